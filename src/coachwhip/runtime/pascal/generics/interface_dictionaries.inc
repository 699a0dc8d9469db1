{ Dictionaries. }

type
  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    class function Create(const AKey: TKey; const AValue: TValue): TPair<TKey, TValue>; static;
  end;

  { Open addressing with linear probing. It grows as Free Pascal's does, for the same order. }
  TDictionary<TKey, TValue> = class(TEnumerable<TPair<TKey, TValue>>)
  public type
    TDictionaryPair = TPair<TKey, TValue>;
    PDictionaryPair = ^TDictionaryPair;
    PKey = ^TKey;
    PValue = ^TValue;
    PPointers = ^TPointers<TDictionaryPair>;
    TPairEnumerator = TEnumerator<TDictionaryPair>;
    TKeyEnumerator = TEnumerator<TKey>;
    TValueEnumerator = TEnumerator<TValue>;
    TKeyCollection = TDictionaryView<TKey>;
    TValueCollection = TDictionaryView<TValue>;
  private
    FPairs: TArray<TDictionaryPair>;
    FHashes: TSlotHashes;
    FCount: SizeInt;
    FLimit: SizeInt; { the count at which one more key makes it grow }
    FComparer: IEqualityComparer<TKey>;
    FKeys: TKeyCollection;
    FValues: TValueCollection;
    FPointers: TPointers<TDictionaryPair>;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
    function Find(constref Key: TKey; out Slot: SizeInt; out Hash: UInt32): Boolean;
    function Take(Slot: SizeInt; Action: TCollectionNotification): TDictionaryPair;
    function FetchKey(var Place: SizeInt; var Key: TKey): Boolean;
    function FetchValue(var Place: SizeInt; var Value: TValue): Boolean;
    function LocatePair(var Place: SizeInt): Pointer;
    function LocateValue(var Place: SizeInt): Pointer;
    function GetPtr: PPointers;
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
    function GetCapacity: SizeInt;
    procedure SetCapacity(Value: SizeInt);
  protected
    function Fetch(var Place: SizeInt; var Item: TDictionaryPair): Boolean; override;
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); virtual;
  public
    constructor Create(ACapacity: SizeInt = 0; const AComparer: IEqualityComparer<TKey> = nil);
      overload;
    constructor Create(const AComparer: IEqualityComparer<TKey>); overload;
    constructor Create(Source: TEnumerable<TDictionaryPair>;
      const AComparer: IEqualityComparer<TKey> = nil); overload;
    destructor Destroy; override;
    procedure Add(constref Key: TKey; constref Value: TValue); overload;
    procedure Add(constref Pair: TDictionaryPair); overload;
    function TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
    procedure AddOrSetValue(constref Key: TKey; constref Value: TValue);
    function TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
    function ContainsKey(constref Key: TKey): Boolean;
    function ContainsValue(constref Value: TValue): Boolean;
    procedure Remove(constref Key: TKey);
    function ExtractPair(constref Key: TKey): TDictionaryPair;
    procedure Clear;
    procedure TrimExcess;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Count: SizeInt read FCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property Keys: TKeyCollection read FKeys;
    property Values: TValueCollection read FValues;
    property Ptr: PPointers read GetPtr;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
  end;

  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TFastHashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);

  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt = 0;
      const AComparer: IEqualityComparer<TKey> = nil); overload;
    constructor Create(Ownerships: TDictionaryOwnerships;
      const AComparer: IEqualityComparer<TKey>); overload;
  end;

  TObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
  TFastObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);

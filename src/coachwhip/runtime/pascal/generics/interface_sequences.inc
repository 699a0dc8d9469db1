{ Lists, stacks and queues. }

type
  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T;
    Action: TCollectionNotification) of object;

  { Its items lie in order, from FFirst on. }
  TCustomList<T> = class(TEnumerable<T>)
  public type
    TEnumerator = TEnumerator<T>;
    PPointers = ^TPointers<T>;
  private
    FPointers: TPointers<T>;
    function Locate(var Place: SizeInt): Pointer;
    function GetPtr: PPointers;
  protected
    FItems: TArray<T>;
    FFirst, FLength: SizeInt;
    FOnNotify: TCollectionNotifyEvent<T>;
    function Fetch(var Place: SizeInt; var Item: T): Boolean; override;
    procedure Notify(constref Item: T; Action: TCollectionNotification); virtual;
    procedure Append(constref Item: T);
    function Take(Index: SizeInt; Action: TCollectionNotification): T;
    procedure Discard(Index, Number: SizeInt);
    function GetItem(Index: SizeInt): T;
    function GetCapacity: SizeInt;
    procedure SetCapacity(Value: SizeInt);
  public
    constructor Create; overload;
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Clear;
    procedure TrimExcess;
    property Count: SizeInt read FLength;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property Ptr: PPointers read GetPtr;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  TCollectionSortStyle = (cssNone, cssUser, cssAuto);

  TList<T> = class(TCustomList<T>)
  private
    FComparer: IComparer<T>;
    FSortStyle: TCollectionSortStyle;
    function Comparer: IComparer<T>;
    procedure RequireUnsorted;
    procedure Place(Index: SizeInt; constref Item: T);
    procedure SetItem(Index: SizeInt; const Item: T);
    procedure SetCount(Value: SizeInt);
  public
    constructor Create(const AComparer: IComparer<T>); overload;
    function Add(constref Item: T): SizeInt; virtual;
    procedure AddRange(const Values: array of T); overload;
    procedure AddRange(Source: TEnumerable<T>); overload;
    procedure AddRange(const Source: IEnumerable<T>); overload;
    procedure Insert(Index: SizeInt; constref Item: T);
    procedure InsertRange(Index: SizeInt; const Values: array of T); overload;
    procedure InsertRange(Index: SizeInt; Source: TEnumerable<T>); overload;
    procedure InsertRange(Index: SizeInt; const Source: IEnumerable<T>); overload;
    function Remove(constref Item: T): SizeInt;
    procedure Delete(Index: SizeInt);
    procedure DeleteRange(Index, Number: SizeInt);
    function Extract(constref Item: T): T;
    function ExtractIndex(Index: SizeInt): T;
    procedure Exchange(Index1, Index2: SizeInt);
    procedure Move(From, Target: SizeInt);
    procedure Reverse;
    function First: T;
    function Last: T;
    function Contains(constref Item: T): Boolean;
    function IndexOf(constref Item: T): SizeInt;
    function LastIndexOf(constref Item: T): SizeInt;
    procedure Sort; overload;
    procedure Sort(const AComparer: IComparer<T>); overload;
    function BinarySearch(constref Item: T; out Index: SizeInt): Boolean; overload;
    function BinarySearch(constref Item: T; out Index: SizeInt;
      const AComparer: IComparer<T>): Boolean; overload;
    property Count: SizeInt read FLength write SetCount;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  TSortedList<T> = class(TList<T>)
  private
    FDuplicates: TDuplicates;
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TCollectionSortStyle);
  public
    class function NewInstance: TObject; override;
    function Add(constref Item: T): SizeInt; override;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TCollectionSortStyle read FSortStyle write SetSortStyle;
  end;

  TThreadList<T> = class
  private
    FList: TList<T>;
    FSection: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    function LockList: TList<T>;
    procedure UnlockList;
    procedure Add(constref Item: T);
    procedure Remove(constref Item: T);
    procedure Clear;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  TStack<T> = class(TCustomList<T>)
  public
    destructor Destroy; override;
    procedure Clear;
    procedure Push(constref Item: T);
    function Pop: T;
    function Extract: T;
    function Peek: T;
  end;

  TQueue<T> = class(TCustomList<T>)
  private
    function TakeFirst(Action: TCollectionNotification): T;
  public
    procedure Enqueue(constref Item: T);
    function Dequeue: T;
    function Extract: T;
    function Peek: T;
  end;

  TObjectList<T: class> = class(TList<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    constructor Create(const AComparer: IComparer<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TObjectStack<T: class> = class(TStack<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TObjectQueue<T: class> = class(TQueue<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

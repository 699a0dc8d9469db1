{ Lists of pointers, interfaces and bits. }

type
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  PPointerList = ^TPointerList;
  TFPList = class;

  TListEnumerator = class
  private
    FList: TFPList;
    FVisited: Integer;
    FCurrent: Pointer;
  public
    function MoveNext: Boolean;
    property Current: Pointer read FCurrent;
  end;
  TFPListEnumerator = TListEnumerator;

  TFPList = class
  private
    FItems: array of Pointer;
    FCount: Integer;
    function GetCapacity: Integer;
    function GetList: PPointerList;
    function Take(Index: Integer; Action: TListNotification): Pointer;
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCount(NewCount: Integer);
    procedure SetCapacity(NewCapacity: Integer);
    procedure Notify(Item: Pointer; Action: TListNotification); virtual;
  public
    destructor Destroy; override;
    class procedure Error(const Message: string; Data: PtrInt);
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TFPList);
    procedure Assign(Source: TFPList);
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Delete(Index: Integer);
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    procedure Clear; virtual;
    procedure Pack;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    function IndexOf(Item: Pointer): Integer;
    function First: Pointer;
    function Last: Pointer;
    procedure Sort(Compare: TListSortCompare);
    function GetEnumerator: TListEnumerator;
    property Count: Integer read FCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property List: PPointerList read GetList;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  TList = class(TFPList);

  TThreadList = class
  private
    FList: TList;
    FSection: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    function LockList: TList;
    procedure UnlockList;
    procedure Add(Item: Pointer);
    procedure Remove(Item: Pointer);
    procedure Clear;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  TInterfaceList = class(TInterfacedObject)
  private
    FItems: array of IUnknown;
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; const Item: IUnknown);
    function GetCount: Integer;
  public
    function Add(const Item: IUnknown): Integer;
    procedure Insert(Index: Integer; const Item: IUnknown);
    procedure Delete(Index: Integer);
    function Remove(const Item: IUnknown): Integer;
    function IndexOf(const Item: IUnknown): Integer;
    procedure Clear;
    property Count: Integer read GetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TBits = class
  private
    FBytes: TBytes;
    FSize: LongInt;
    procedure SetSize(Value: LongInt);
    procedure Put(Index: LongInt; Value: Boolean);
  public
    constructor Create(ASize: LongInt = 0);
    function Get(Index: LongInt): Boolean;
    procedure SetOn(Index: LongInt);
    procedure Clear(Index: LongInt);
    procedure ClearAll;
    function OpenBit: LongInt;
    property Size: LongInt read FSize write SetSize;
    property Bits[Index: LongInt]: Boolean read Get write Put; default;
  end;

{ Lists of pointers, interfaces and bits. }

const
  MaxListSize = MaxInt div 16;

type
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  PPointerList = ^TPointerList;
  TFPList = class;

  TListEnumerator = class
  private
    FList: TFPList;
    FVisited: Integer;
  public
    constructor Create(AList: TFPList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;
  TFPListEnumerator = TListEnumerator;

  TFPList = class
  public type
    TDirection = Types.TDirection;
  private
    FItems: array of Pointer;
    FCount: Integer;
    function GetList: PPointerList;
    function Take(Index: Integer; Action: TListNotification): Pointer;
    procedure Keep(Other: TFPList; IsWantedThere: Boolean);
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    function GetCount: Integer;
    procedure SetCount(NewCount: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
    procedure Notify(Item: Pointer; Action: TListNotification); virtual;
  public
    destructor Destroy; override;
    class procedure Error(const Message: string; Data: PtrInt); virtual;
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TFPList);
    procedure Assign(Source: TFPList; Operation: TListAssignOp = laCopy; Second: TFPList = nil);
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Delete(Index: Integer);
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    procedure Clear; virtual;
    function Expand: TFPList;
    procedure Pack;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    function IndexOf(Item: Pointer): Integer;
    function IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
    function First: Pointer;
    function Last: Pointer;
    procedure Sort(Compare: TListSortCompare);
    procedure ForEachCall(Visit: TListCallback; Argument: Pointer);
    procedure ForEachCall(Visit: TListStaticCallback; Argument: Pointer);
    function GetEnumerator: TListEnumerator;
    property Count: Integer read FCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property List: PPointerList read GetList;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  TList = class(TFPList, IFPObserved)
  private
    FObservers: TObjectDynArray;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  public
    destructor Destroy; override;
    procedure Exchange(Index1, Index2: Integer);
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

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

  IInterfaceList = interface ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    function GetCount: Integer;
    procedure SetCount(NewCount: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
    function Add(Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    procedure Delete(Index: Integer);
    function Remove(Item: IUnknown): Integer;
    procedure Clear;
    procedure Exchange(Index1, Index2: Integer);
    function IndexOf(const Item: IUnknown): Integer;
    function First: IUnknown;
    function Last: IUnknown;
    procedure Lock;
    procedure Unlock;
    property Count: Integer read GetCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TInterfaceListEnumerator = class(TListEnumerator)
    function GetCurrent: IUnknown;
    property Current: IUnknown read GetCurrent;
  end;

  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private
    FList: TFPList;
    FSection: TRTLCriticalSection;
  protected
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    function GetCount: Integer;
    procedure SetCount(NewCount: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    function Add(Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    procedure Delete(Index: Integer);
    function Remove(Item: IUnknown): Integer;
    procedure Clear;
    procedure Exchange(Index1, Index2: Integer);
    function IndexOf(const Item: IUnknown): Integer;
    function First: IUnknown;
    function Last: IUnknown;
    procedure Lock;
    procedure Unlock;
    function GetEnumerator: TInterfaceListEnumerator;
    property Count: Integer read GetCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TBits = class
  private
    FWords: array of DWord;
    FSize, FFound: LongInt;
    FWanted: Boolean;
    procedure SetSize(Value: LongInt);
    procedure Put(Index: LongInt; Value: Boolean);
    function WordAt(Index: LongInt): DWord;
    function Search(Start, Step: LongInt): LongInt;
  public
    constructor Create(ASize: LongInt = 0); virtual;
    function Get(Index: LongInt): Boolean;
    procedure SetOn(Index: LongInt);
    procedure Clear(Index: LongInt);
    procedure ClearAll;
    procedure Grow(Wanted: LongInt);
    function GetFSize: LongInt;
    procedure CopyBits(Other: TBits);
    procedure AndBits(Other: TBits);
    procedure OrBits(Other: TBits);
    procedure XorBits(Other: TBits);
    procedure NotBits(Other: TBits);
    function Equals(Other: TObject): Boolean; override;
    procedure SetIndex(Index: LongInt);
    function FindFirstBit(State: Boolean): LongInt;
    function FindNextBit: LongInt;
    function FindPrevBit: LongInt;
    function OpenBit: LongInt;
    property Size: LongInt read FSize write SetSize;
    property Bits[Index: LongInt]: Boolean read Get write Put; default;
  end;

{ Sets, in a hash table or in order. }

type
  TCustomSet<T> = class(TEnumerable<T>)
  protected
    FOnNotify: TCollectionNotifyEvent<T>;
    function GetCount: SizeInt; virtual; abstract;
    function Admit(constref Item: T): Boolean; virtual; abstract;
    function Dismiss(constref Item: T; out Member: T): Boolean; virtual; abstract;
    procedure Notify(constref Item: T; Action: TCollectionNotification);
  public
    function Add(constref Item: T): Boolean;
    function AddRange(const Items: array of T): Boolean; overload;
    function AddRange(Source: TEnumerable<T>): Boolean; overload;
    function AddRange(const Source: IEnumerable<T>): Boolean; overload;
    function Remove(constref Item: T): Boolean;
    function Extract(constref Item: T): T;
    function Contains(constref Item: T): Boolean; virtual; abstract;
    procedure Clear; virtual;
    procedure TrimExcess; virtual;
    procedure UnionWith(Other: TCustomSet<T>);
    procedure IntersectWith(Other: TCustomSet<T>);
    procedure ExceptWith(Other: TCustomSet<T>);
    procedure SymmetricExceptWith(Other: TCustomSet<T>);
    property Count: SizeInt read GetCount;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  THashSet<T> = class(TCustomSet<T>)
  private
    FMembers: TDictionary<T, Boolean>;
    function GetCapacity: SizeInt;
    procedure SetCapacity(Value: SizeInt);
  protected
    function Fetch(var Place: SizeInt; var Item: T): Boolean; override;
    function GetCount: SizeInt; override;
    function Admit(constref Item: T): Boolean; override;
    function Dismiss(constref Item: T; out Member: T): Boolean; override;
  public
    constructor Create(const Comparer: IEqualityComparer<T> = nil); overload;
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Contains(constref Item: T): Boolean; override;
    procedure Clear; override;
    procedure TrimExcess; override;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
  end;

  TSortedSet<T> = class(TCustomSet<T>)
  private
    FMembers: TAVLTree<T>;
  protected
    function Fetch(var Place: SizeInt; var Item: T): Boolean; override;
    function GetCount: SizeInt; override;
    function Admit(constref Item: T): Boolean; override;
    function Dismiss(constref Item: T; out Member: T): Boolean; override;
  public
    constructor Create(const Comparer: IComparer<T> = nil); overload;
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Contains(constref Item: T): Boolean; override;
    procedure Clear; override;
  end;

  TSortedHashSet<T> = class(TSortedSet<T>);

{ Objects that own others: collections and components. }

type
  TCollection = class;

  TCollectionItem = class(TPersistent)
  private
    FCollection: TCollection;
    FID: Integer;
    function GetIndex: Integer;
  protected
    procedure SetCollection(Value: TCollection); virtual;
    procedure SetIndex(Value: Integer); virtual;
    function GetDisplayName: string; virtual;
    procedure SetDisplayName(const Value: string); virtual;
    function GetOwner: TPersistent; override;
    procedure Changed(AllItems: Boolean);
  public
    constructor Create(ACollection: TCollection); virtual;
    destructor Destroy; override;
    function GetNamePath: string; override;
    property Collection: TCollection read FCollection write SetCollection;
    property ID: Integer read FID;
    property Index: Integer read GetIndex write SetIndex;
    property DisplayName: string read GetDisplayName write SetDisplayName;
  end;
  TCollectionItemClass = class of TCollectionItem;
  TCollectionNotification = (cnAdded, cnExtracting, cnDeleting);
  TCollectionSortCompare = function(Item1, Item2: TCollectionItem): Integer;

  TCollectionEnumerator = class(TListEnumerator)
    constructor Create(ACollection: TCollection);
    function GetCurrent: TCollectionItem;
    property Current: TCollectionItem read GetCurrent;
  end;

  TCollection = class(TPersistent)
  private
    FItemClass: TCollectionItemClass;
    FItems: TFPList;
    FNextID, FUpdateCount: Integer;
    FPropName: string;
    function GetCount: Integer;
    procedure Admit(Item: TCollectionItem);
    procedure Dismiss(Item: TCollectionItem);
  protected
    function GetItem(Index: Integer): TCollectionItem;
    procedure SetItem(Index: Integer; Value: TCollectionItem);
    procedure SetItemName(Item: TCollectionItem); virtual;
    procedure Changed;
    procedure Update(Item: TCollectionItem); virtual;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); virtual;
    property PropName: string read FPropName write FPropName;
    property UpdateCount: Integer read FUpdateCount;
  public
    constructor Create(AItemClass: TCollectionItemClass);
    destructor Destroy; override;
    function Owner: TPersistent;
    function GetNamePath: string; override;
    function Add: TCollectionItem;
    function Insert(Index: Integer): TCollectionItem;
    procedure Delete(Index: Integer);
    procedure Clear;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    function FindItemID(ID: Integer): TCollectionItem;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    procedure Sort(Compare: TCollectionSortCompare);
    function GetEnumerator: TCollectionEnumerator;
    property Count: Integer read GetCount;
    property ItemClass: TCollectionItemClass read FItemClass;
    property Items[Index: Integer]: TCollectionItem read GetItem write SetItem;
  end;

  TOwnedCollection = class(TCollection)
  private
    FOwner: TPersistent;
  protected
    function GetOwner: TPersistent; override;
  public
    constructor Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
  end;

  TComponent = class;
  TComponentClass = class of TComponent;
  TOperation = (opInsert, opRemove);
  TGetChildProc = procedure(Child: TComponent) of object;
  TComponentName = string;
  TComponentState = set of (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor,
    csUpdating, csFixups, csFreeNotification, csInline, csDesignInstance);
  TComponentStyle = set of (csInheritable, csCheckPropAvail, csSubComponent, csTransient);

  TComponentEnumerator = class
  private
    FComponent: TComponent;
    FVisited: Integer;
  public
    constructor Create(AComponent: TComponent);
    function GetCurrent: TComponent;
    function MoveNext: Boolean;
    property Current: TComponent read GetCurrent;
  end;

  { As an interface, it does not count its references. }
  TComponent = class(TPersistent, IUnknown)
  private
    FOwner: TComponent;
    FComponents: array of TComponent;
    FPartners: array of TComponent; { each of two partners is told when the other is freed }
    FName: TComponentName;
    FTag: PtrInt;
    FState: TComponentState;
    function GetComponent(Index: Integer): TComponent;
    function GetComponentCount: Integer;
    function GetComponentIndex: Integer;
    procedure SetComponentIndex(Value: Integer);
  protected
    FComponentStyle: TComponentStyle;
    function GetOwner: TPersistent; override;
    procedure Notification(Component: TComponent; Operation: TOperation); virtual;
    procedure SetName(const Value: TComponentName); virtual;
    procedure GetChildren(Visit: TGetChildProc; Root: TComponent); virtual;
    procedure Loading; virtual;
    procedure Loaded; virtual;
    procedure Updating; virtual;
    procedure Updated; virtual;
    function QueryInterface(constref Guid: TGuid; out Obj): HResult; virtual; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure BeforeDestruction; override;
    procedure Destroying;
    procedure InsertComponent(Component: TComponent);
    procedure RemoveComponent(Component: TComponent);
    procedure DestroyComponents;
    function FindComponent(const AName: string): TComponent;
    procedure FreeNotification(Component: TComponent);
    procedure RemoveFreeNotification(Component: TComponent);
    function GetParentComponent: TComponent; virtual;
    function GetNamePath: string; override;
    function HasParent: Boolean; virtual;
    procedure SetSubComponent(IsSubComponent: Boolean);
    function GetEnumerator: TComponentEnumerator;
    property Owner: TComponent read FOwner;
    property Components[Index: Integer]: TComponent read GetComponent;
    property ComponentCount: Integer read GetComponentCount;
    property ComponentIndex: Integer read GetComponentIndex write SetComponentIndex;
    property ComponentState: TComponentState read FState;
    property ComponentStyle: TComponentStyle read FComponentStyle;
  published
    property Name: TComponentName read FName write SetName stored False;
    property Tag: PtrInt read FTag write FTag default 0;
  end;

{ The path is a chain of names, joined by dots. }
function FindNestedComponent(Root: TComponent; const Path: string): TComponent;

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
  public
    constructor Create(ACollection: TCollection); virtual;
    destructor Destroy; override;
    property Collection: TCollection read FCollection write SetCollection;
    property ID: Integer read FID;
    property Index: Integer read GetIndex write SetIndex;
    property DisplayName: string read GetDisplayName;
  end;
  TCollectionItemClass = class of TCollectionItem;

  TCollectionEnumerator = class(TListEnumerator)
    function Current: TCollectionItem;
  end;

  TCollection = class(TPersistent)
  private
    FItemClass: TCollectionItemClass;
    FItems: TFPList;
    FNextID: Integer;
    function GetCount: Integer;
  protected
    function GetItem(Index: Integer): TCollectionItem;
    procedure SetItem(Index: Integer; Value: TCollectionItem);
  public
    constructor Create(AItemClass: TCollectionItemClass);
    destructor Destroy; override;
    function Add: TCollectionItem;
    function Insert(Index: Integer): TCollectionItem;
    procedure Delete(Index: Integer);
    procedure Clear;
    procedure Assign(Source: TPersistent); override;
    function GetEnumerator: TCollectionEnumerator;
    property Count: Integer read GetCount;
    property ItemClass: TCollectionItemClass read FItemClass;
    property Items[Index: Integer]: TCollectionItem read GetItem write SetItem;
  end;

  TOperation = (opInsert, opRemove);
  TComponentName = string;

  { As an interface, it does not count its references. }
  TComponent = class(TPersistent, IUnknown)
  private
    FOwner: TComponent;
    FComponents: array of TComponent;
    FName: TComponentName;
    FTag: PtrInt;
    function GetComponent(Index: Integer): TComponent;
    function GetComponentCount: Integer;
  protected
    procedure Notification(Component: TComponent; Operation: TOperation); virtual;
    procedure SetName(const Value: TComponentName); virtual;
    function QueryInterface(constref Guid: TGuid; out Obj): LongInt; virtual; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure InsertComponent(Component: TComponent);
    procedure RemoveComponent(Component: TComponent);
    procedure DestroyComponents;
    function FindComponent(const AName: string): TComponent;
    property Owner: TComponent read FOwner;
    property Components[Index: Integer]: TComponent read GetComponent;
    property ComponentCount: Integer read GetComponentCount;
  published
    property Name: TComponentName read FName write SetName;
    property Tag: PtrInt read FTag write FTag;
  end;
  TComponentClass = class of TComponent;

  EClassNotFound = class(Exception);

procedure RegisterClass(Kind: TPersistentClass);
function GetClass(const Name: string): TPersistentClass;
function FindClass(const Name: string): TPersistentClass;

{ Lists that own objects, stacks, queues, and hash tables with strings for keys. }
unit Contnrs;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes;

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);
  TObjectListCallback = procedure(Item: TObject; Argument: Pointer) of object;
  TObjectListStaticCallback = procedure(Item: TObject; Argument: Pointer);

  generic TListOf<T> = class(TList)
  protected
    function GetItem(Index: Integer): T;
    procedure SetItem(Index: Integer; Item: T);
  public
    function Extract(Item: T): T;
    function First: T;
    function Last: T;
    property Items[Index: Integer]: T read GetItem write SetItem; default;
  end;

  TClassList = class(specialize TListOf<TClass>);

  TObjectList = class(specialize TListOf<TObject>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  public
    constructor Create(FreeObjects: Boolean = True);
    function FindInstanceOf(Kind: TClass; IsExact: Boolean = True; Start: Integer = 0): Integer;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  TFPObjectList = class(TObjectList)
  private
    function GetList: TFPList;
    procedure SetCount(NewCount: Integer);
  protected
    procedure SetItem(Index: Integer; Item: TObject);
  public
    procedure ForEachCall(Visit: TObjectListCallback; Argument: Pointer);
    procedure ForEachCall(Visit: TObjectListStaticCallback; Argument: Pointer);
    property Count: Integer read GetCount write SetCount;
    property List: TFPList read GetList;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
  end;

  { A component that is freed leaves it. }
  TComponentList = class(TObjectList)
  private
    FWatcher: TComponent;
  protected
    function GetItems(Index: Integer): TComponent;
    procedure SetItems(Index: Integer; Item: TComponent);
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  public
    destructor Destroy; override;
    function Extract(Item: TComponent): TComponent;
    function First: TComponent;
    function Last: TComponent;
    property Items[Index: Integer]: TComponent read GetItems write SetItems; default;
  end;

  TOrderedList = class
  private
    FList: TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    function PopItem: Pointer; virtual;
    function PeekItem: Pointer; virtual;
    property List: TList read FList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: Integer;
    function AtLeast(Wanted: Integer): Boolean;
    function Push(Item: Pointer): Pointer;
    function Pop: Pointer;
    function Peek: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectQueue = class(TQueue)
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

  { Items in the order of their arrival, which their names find too. }
  TFPHashList = class
  private
    FItems: TFPObjectList;
    FNames: array of string;
    FEarlier: array of Integer; { for each item, 1 + the index of the one before in its chain }
    FChains: array of Integer;
    function ChainOf(const Name: string): PInteger;
    procedure Link(Index: Integer);
    procedure Relink;
    function GetCount: Integer;
    function GetCapacity: Integer;
  protected
    procedure SetCapacity(Value: Integer);
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
  public
    constructor Create;
    destructor Destroy; override;
    function Add(const Name: ShortString; Item: Pointer): Integer;
    function Find(const Name: ShortString): Pointer;
    function FindIndexOf(const Name: ShortString): Integer;
    function NameOfIndex(Index: Integer): ShortString;
    function IndexOf(Item: Pointer): Integer;
    function Rename(const OldName, NewName: ShortString): Integer;
    procedure Delete(Index: Integer);
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    procedure Pack;
    procedure Clear;
    procedure ForEachCall(Visit: TListCallback; Argument: Pointer);
    procedure ForEachCall(Visit: TListStaticCallback; Argument: Pointer);
    property Count: Integer read GetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  TFPHashObjectList = class(TFPHashList)
  private
    function GetOwnsObjects: Boolean;
    procedure SetOwnsObjects(Value: Boolean);
  protected
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Find(const Name: ShortString): TObject;
    function Extract(Item: TObject): TObject;
    function FindInstanceOf(Kind: TClass; IsExact: Boolean; Start: Integer): Integer;
    procedure ForEachCall(Visit: TObjectListCallback; Argument: Pointer);
    procedure ForEachCall(Visit: TObjectListStaticCallback; Argument: Pointer);
    property OwnsObjects: Boolean read GetOwnsObjects write SetOwnsObjects;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
  end;

  TFPHashObject = class
  private
    FOwner: TFPHashObjectList;
    FName: string;
  protected
    function GetName: ShortString; virtual;
  public
    constructor Create(Owner: TFPHashObjectList; const AName: ShortString);
    procedure Rename(const NewName: ShortString);
    property Name: ShortString read GetName;
  end;

  THashFunction = function(const S: string; const TableSize: LongWord): LongWord;

  THTCustomNode = class
  private
    FKey: string;
    FNext: THTCustomNode;
  public
    constructor CreateWith(const AKey: string);
    property Key: string read FKey;
  end;

  { Chains of nodes. Their number changes only when the program asks. }
  TFPCustomHashTable = class
  private type
    PHTCustomNode = ^THTCustomNode;
    THTNodes = array of THTCustomNode;
  private
    FChains: THTNodes;
    FCount: LongWord;
    FHashFunction: THashFunction;
    function GetSize: LongWord;
    procedure SetSize(Wanted: LongWord);
    function LinkTo(const Key: string): PHTCustomNode;
    function Nodes: THTNodes;
    function AddNew(const Key: string): THTCustomNode;
  protected
    function CreateNewNode(const Key: string): THTCustomNode; virtual; abstract;
    function FindOrCreateNew(const Key: string): THTCustomNode; virtual;
  public
    constructor Create;
    constructor CreateWith(Size: LongWord; Hash: THashFunction);
    destructor Destroy; override;
    procedure ChangeTableSize(const NewSize: LongWord); virtual;
    function Find(const Key: string): THTCustomNode;
    procedure Delete(const Key: string); virtual;
    procedure Clear; virtual;
    function IsEmpty: Boolean;
    property Count: LongWord read FCount;
    property HashFunction: THashFunction read FHashFunction write FHashFunction;
    property HashTableSize: LongWord read GetSize write SetSize;
  end;

  generic THTNodeOf<T> = class(THTCustomNode)
    Data: T;
  end;

  generic THashTableOf<T> = class(TFPCustomHashTable)
  public type
    TNode = specialize THTNodeOf<T>;
    TMethodVisitor = procedure(Item: T; const Key: string; var GoesOn: Boolean) of object;
    TVisitor = procedure(Item: T; const Key: string; var GoesOn: Boolean);
  private
    function Visit(Method: TMethodVisitor; Routine: TVisitor): T;
  protected
    function CreateNewNode(const Key: string): THTCustomNode; override;
    function GetData(const Key: string): T; virtual;
    procedure SetData(const Key: string; const Item: T); virtual;
  public
    procedure Add(const Key: string; const Item: T); virtual;
    function Iterate(Method: TMethodVisitor): T; virtual;
    function Iterate(Routine: TVisitor): T; virtual;
    property Items[const Key: string]: T read GetData write SetData; default;
  end;

  TFPDataHashTable = class(specialize THashTableOf<Pointer>);
  THTDataNode = TFPDataHashTable.TNode;
  THTNode = THTDataNode;
  TDataIteratorMethod = TFPDataHashTable.TMethodVisitor;
  TIteratorMethod = TDataIteratorMethod;

  TFPStringHashTable = class(specialize THashTableOf<string>);
  THTStringNode = TFPStringHashTable.TNode;
  TStringIteratorMethod = TFPStringHashTable.TMethodVisitor;

  TFPObjectHashTable = class(specialize THashTableOf<TObject>)
  private
    FOwnsObjects: Boolean;
  protected
    function CreateNewNode(const Key: string): THTCustomNode; override;
  public
    constructor Create(AOwnsObjects: Boolean = True);
    constructor CreateWith(Size: LongWord; Hash: THashFunction; AOwnsObjects: Boolean = True);
    property OwnsObjects: Boolean read FOwnsObjects;
  end;
  THTObjectNode = TFPObjectHashTable.TNode;
  TObjectIteratorMethod = TFPObjectHashTable.TMethodVisitor;

  THTOwnedObjectNode = class(THTObjectNode)
    destructor Destroy; override;
  end;

function RSHash(const S: string; const TableSize: LongWord): LongWord;

implementation

{$i contnrs/lists.inc}
{$i contnrs/hashing.inc}

end.

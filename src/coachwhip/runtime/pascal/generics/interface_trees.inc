{ Maps that keep their keys in order. }

type
  TAVLTreeMap<TKey, TValue> = class(TEnumerable<TPair<TKey, TValue>>)
  public type
    TTreePair = TPair<TKey, TValue>;
    PNode = ^TNode;
    { It starts as WhipTrees.TLinks does. }
    TNode = record
      Parent, Left, Right: PNode;
      Height: SizeInt;
      Data: TTreePair;
      function Successor: PNode;
      function Precessor: PNode;
      property Key: TKey read Data.Key write Data.Key;
      property Value: TValue read Data.Value write Data.Value;
    end;
  private
    FRoot: PNode;
    FCount: SizeInt;
    FComparer: IComparer<TKey>;
    FDuplicates: TDuplicates;
    FKeys: TView<TKey>;
    FValues: TView<TValue>;
    FNodes: TView<PNode>;
    function FetchNode(var Place: SizeInt; var Node: PNode): Boolean;
    function FetchKey(var Place: SizeInt; var Key: TKey): Boolean;
    function FetchValue(var Place: SizeInt; var Value: TValue): Boolean;
    function Require(const Key: TKey): PNode;
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
  protected
    function Fetch(var Place: SizeInt; var Item: TTreePair): Boolean; override;
  public
    constructor Create(const AComparer: IComparer<TKey> = nil);
    destructor Destroy; override;
    function Add(constref Key: TKey; constref Value: TValue): PNode; overload;
    function Add(constref Pair: TTreePair): PNode; overload;
    function Find(constref Key: TKey): PNode;
    function FindLowest: PNode;
    function FindHighest: PNode;
    function ContainsKey(constref Key: TKey): Boolean; overload;
    function ContainsKey(constref Key: TKey; out Node: PNode): Boolean; overload;
    function Remove(constref Key: TKey): Boolean;
    procedure Delete(Node: PNode);
    procedure Clear;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Count: SizeInt read FCount;
    property Root: PNode read FRoot;
    property Keys: TView<TKey> read FKeys;
    property Values: TView<TValue> read FValues;
    property Nodes: TView<PNode> read FNodes;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  TEmptyRecord = record
  end;

  TAVLTree<T> = class(TAVLTreeMap<T, TEmptyRecord>)
  public
    function Add(constref Item: T): PNode; reintroduce;
  end;

  EAVLTree = class(Exception);

var
  EmptyRecord: TEmptyRecord;

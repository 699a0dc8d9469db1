{ Sorting and searching arrays, and going through any collection. }

type
  TBinarySearchResult = record
    FoundIndex, CandidateIndex, CompareResult: SizeInt;
  end;

  TArrayHelper<T> = class
  private
    class procedure SortRange(var Values: array of T; First, Last: SizeInt;
      const Comparer: IComparer<T>); static;
  public
    class procedure Sort(var Values: array of T); overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>); overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>;
      Index, Count: SizeInt); overload; static;
    class function BinarySearch(const Values: array of T; constref Item: T; out Index: SizeInt;
      const Comparer: IComparer<T> = nil; First: SizeInt = 0;
      Count: SizeInt = -1): Boolean; overload; static;
    class function BinarySearch(const Values: array of T; constref Item: T;
      out Outcome: TBinarySearchResult; const Comparer: IComparer<T> = nil; First: SizeInt = 0;
      Count: SizeInt = -1): Boolean; overload; static;
  end;

  { Fetches the item at or after a place, and steps past it. False at the end. }
  TFetchItem<T> = function(var Place: SizeInt; var Item: T): Boolean of object;

  { Likewise, but it gives the item's address, and nil at the end. }
  TLocateItem = function(var Place: SizeInt): Pointer of object;

  { What `for P in Items.Ptr^` goes through, to reach the items without copying them. }
  TPointers<T> = record
  public type
    PT = ^T;
  private
    FLocate: TLocateItem;
    FPlace: SizeInt;
    FCurrent: PT;
  public
    function GetEnumerator: TPointers<T>;
    function MoveNext: Boolean;
    property Current: PT read FCurrent;
  end;

  TEnumerator<T> = class
  private
    FFetch: TFetchItem<T>;
    FPlace: SizeInt;
    FCurrent: T;
  protected
    function DoGetCurrent: T; virtual;
    function DoMoveNext: Boolean; virtual;
  public
    function MoveNext: Boolean;
    property Current: T read DoGetCurrent;
  end;

  { A descendant overrides either Fetch or DoGetEnumerator. }
  TEnumerable<T> = class
  public type
    PT = ^T;
  protected
    function Fetch(var Place: SizeInt; var Item: T): Boolean; virtual;
    function DoGetEnumerator: TEnumerator<T>; virtual;
  public
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>;
  end;

  { The keys or the values of another collection. }
  TView<T> = class(TEnumerable<T>)
  private
    FFetch: TFetchItem<T>;
    FCount: PSizeInt;
    function GetCount: SizeInt;
  protected
    function Fetch(var Place: SizeInt; var Item: T): Boolean; override;
  public
    constructor Create(AFetch: TFetchItem<T>; ACount: PSizeInt);
    property Count: SizeInt read GetCount;
  end;

  TDictionaryView<T> = class(TView<T>)
  public type
    PPointers = ^TPointers<T>;
  private
    FPointers: TPointers<T>;
    function GetPtr: PPointers;
  public
    property Ptr: PPointers read GetPtr;
  end;

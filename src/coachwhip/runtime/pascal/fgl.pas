{ Generic lists, and maps that are lists of keys. They are typed faces on lists of raw items. }
unit FGL;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch nestedprocvars}

interface

uses
  SysUtils, Types;

const
  MaxListSize = MaxInt div 16;
  MaxGListSize = MaxInt div 1024;

type
  EListError = class(Exception);
  TFPSListCompareFunc = function(Key1, Key2: Pointer): Integer of object;

  { The places beyond Count are kept zero, so that an item can be assigned to one. }
  TFPSList = class
  private
    function GetFirst: Pointer;
    function GetLast: Pointer;
    procedure SetFirst(Item: Pointer);
    procedure SetLast(Item: Pointer);
  protected
    FList: PByte;
    FCount, FCapacity, FItemSize: Integer;
    procedure CopyItem(Source, Target: Pointer); virtual;
    procedure Deref(Item: Pointer); virtual;
    procedure CheckIndex(Index: Integer);
    function InternalGet(Index: Integer): Pointer; inline;
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCount(Value: Integer);
    procedure SetCapacity(Value: Integer);
    property InternalItems[Index: Integer]: Pointer read InternalGet;
  public
    constructor Create(AItemSize: Integer = SizeOf(Pointer));
    destructor Destroy; override;
    class procedure Error(const Message: string; Data: PtrInt);
    function Expand: TFPSList;
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TFPSList);
    procedure Assign(Source: TFPSList);
    function Insert(Index: Integer): Pointer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Delete(Index: Integer);
    procedure DeleteRange(FromIndex, ToIndex: Integer);
    function Remove(Item: Pointer): Integer;
    procedure Extract(Item, Target: Pointer);
    procedure Clear;
    procedure Pack;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    function IndexOf(Item: Pointer): Integer;
    procedure Sort(Compare: TFPSListCompareFunc);
    property Count: Integer read FCount write SetCount;
    property Capacity: Integer read FCapacity write SetCapacity;
    property ItemSize: Integer read FItemSize;
    property First: Pointer read GetFirst write SetFirst;
    property Last: Pointer read GetLast write SetLast;
    property List: PByte read FList;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  generic TFPGListEnumerator<T> = class
  protected
    FList: TFPSList;
    FPosition: Integer;
    function GetCurrent: T;
  public
    constructor Create(AList: TFPSList);
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  generic TFPGList<T> = class(TFPSList)
  public type
    TCompareFunc = function(const Item1, Item2: T): Integer;
    PT = ^T;
    TTypeList = array[0..High(LongInt)] of T;
    PTypeList = ^TTypeList;
    TFPGListEnumeratorSpec = specialize TFPGListEnumerator<T>;
  protected
    FOnCompare: TCompareFunc;
    procedure CopyItem(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
    function ItemPtrCompare(Item1, Item2: Pointer): Integer;
    function Get(Index: Integer): T;
    procedure Put(Index: Integer; const Item: T);
    function GetList: PTypeList;
    function GetFirst: T;
    function GetLast: T;
    procedure SetFirst(const Item: T);
    procedure SetLast(const Item: T);
  public
    constructor Create;
    function Add(const Item: T): Integer;
    procedure Insert(Index: Integer; const Item: T);
    function Remove(const Item: T): Integer;
    function Extract(const Item: T): T;
    function IndexOf(const Item: T): Integer;
    procedure Sort(Compare: TCompareFunc);
    function GetEnumerator: TFPGListEnumeratorSpec;
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property List: PTypeList read GetList;
    property Items[Index: Integer]: T read Get write Put; default;
  end;

  generic TFPGObjectList<T: TObject> = class(specialize TFPGList<T>)
  protected
    FFreeObjects: Boolean;
    procedure CopyItem(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  generic TFPGInterfacedObjectList<T> = class(specialize TFPGList<T>);

  { Each item is a key and then its data. }
  TFPSMap = class(TFPSList)
  private
    FKeySize, FDataSize, FDataOffset: Integer;
    FSorted: Boolean;
    FDuplicates: TDuplicates;
    FOnKeyPtrCompare, FOnDataPtrCompare: TFPSListCompareFunc;
    procedure SetSorted(Value: Boolean);
    procedure RequireUnsorted;
    function CompareKeys(Key1, Key2: Pointer): Integer;
  protected
    procedure CopyItem(Source, Target: Pointer); override;
    procedure CopyKey(Source, Target: Pointer); virtual;
    procedure CopyData(Source, Target: Pointer); virtual;
    function GetData(Index: Integer): Pointer;
    function GetKeyData(Key: Pointer): Pointer;
    procedure PutKey(Index: Integer; Key: Pointer);
    procedure PutData(Index: Integer; Value: Pointer);
    procedure PutKeyData(Key, Value: Pointer);
  public
    constructor Create(AKeySize: Integer = SizeOf(Pointer); ADataSize: Integer = SizeOf(Pointer));
    function Add(Key: Pointer): Integer;
    function Add(Key, Value: Pointer): Integer;
    procedure InsertKey(Index: Integer; Key: Pointer);
    procedure InsertKeyData(Index: Integer; Key, Value: Pointer);
    function Find(Key: Pointer; out Index: Integer): Boolean;
    function IndexOf(Key: Pointer): Integer;
    function IndexOfData(Value: Pointer): Integer;
    function Remove(Key: Pointer): Integer;
    procedure Sort;
    property KeySize: Integer read FKeySize;
    property DataSize: Integer read FDataSize;
    property Sorted: Boolean read FSorted write SetSorted;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Keys[Index: Integer]: Pointer read Get write PutKey;
    property Data[Index: Integer]: Pointer read GetData write PutData;
    property KeyData[Key: Pointer]: Pointer read GetKeyData write PutKeyData; default;
    property OnPtrCompare: TFPSListCompareFunc read FOnKeyPtrCompare write FOnKeyPtrCompare;
    property OnKeyPtrCompare: TFPSListCompareFunc read FOnKeyPtrCompare write FOnKeyPtrCompare;
    property OnDataPtrCompare: TFPSListCompareFunc read FOnDataPtrCompare write FOnDataPtrCompare;
  end;

  generic TFPGMap<TKey, TData> = class(TFPSMap)
  public type
    TKeyCompareFunc = function(const Key1, Key2: TKey): Integer;
    TDataCompareFunc = function(const Data1, Data2: TData): Integer;
    PKey = ^TKey;
  protected
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
    procedure CopyKey(Source, Target: Pointer); override;
    procedure CopyData(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
    function KeyCompare(Key1, Key2: Pointer): Integer;
    function DataCompare(Data1, Data2: Pointer): Integer;
    function GetKey(Index: Integer): TKey;
    function GetData(Index: Integer): TData;
    function GetKeyData(const Key: TKey): TData;
    procedure PutKey(Index: Integer; const Key: TKey);
    procedure PutData(Index: Integer; const Value: TData);
  public
    constructor Create;
    function Add(const Key: TKey): Integer;
    function Add(const Key: TKey; const Value: TData): Integer;
    procedure AddOrSetData(const Key: TKey; const Value: TData);
    procedure InsertKey(Index: Integer; const Key: TKey);
    procedure InsertKeyData(Index: Integer; const Key: TKey; const Value: TData);
    function Find(const Key: TKey; out Index: Integer): Boolean;
    function TryGetData(const Key: TKey; out Value: TData): Boolean;
    function IndexOf(const Key: TKey): Integer;
    function IndexOfData(const Value: TData): Integer;
    function Remove(const Key: TKey): Integer;
    property Keys[Index: Integer]: TKey read GetKey write PutKey;
    property Data[Index: Integer]: TData read GetData write PutData;
    property KeyData[const Key: TKey]: TData read GetKeyData write AddOrSetData; default;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write FOnDataCompare;
  end;

  generic TFPGMapObject<TKey; TData: TObject> = class(specialize TFPGMap<TKey, TData>)
  protected
    FFreeObjects: Boolean;
    procedure CopyData(Source, Target: Pointer); override;
    procedure Deref(Item: Pointer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
  end;

  generic TFPGMapInterfacedObjectData<TKey, TData> = class(specialize TFPGMap<TKey, TData>);

implementation

uses
  RtlConsts, WhipItems;

{$i fgl/lists.inc}
{$i fgl/maps.inc}

end.

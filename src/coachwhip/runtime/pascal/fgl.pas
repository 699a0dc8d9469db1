{ Generic lists, and maps that are lists of keys. }
unit FGL;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch nestedprocvars}

interface

uses
  SysUtils, Types, RtlConsts, WhipItems;

type
  EListError = class(Exception);

  generic TFPGListEnumerator<T> = class
  private
    FItems: ^Pointer;
    FCount: PInteger;
    FVisited: Integer;
    function GetCurrent: T;
  public
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  generic TFPGList<T> = class
  public type
    TCompareFunc = function(const Item1, Item2: T): Integer;
    TTypeList = array[0..High(LongInt)] of T;
    PTypeList = ^TTypeList;
    TEnumerator = specialize TFPGListEnumerator<T>;
  private
    FItems: array of T;
    FCount: Integer;
    function GetCapacity: Integer;
    procedure SetCapacity(Value: Integer);
    procedure SetCount(Value: Integer);
    function GetList: PTypeList;
    function GetFirst: T;
    function GetLast: T;
    procedure SetFirst(const Item: T);
    procedure SetLast(const Item: T);
  protected
    function Get(Index: Integer): T;
    procedure Put(Index: Integer; const Item: T);
    procedure Discard(const Item: T); virtual;
  public
    destructor Destroy; override;
    function Add(const Item: T): Integer;
    procedure AddList(Source: TFPGList);
    procedure Assign(Source: TFPGList);
    procedure Insert(Index: Integer; const Item: T);
    procedure Delete(Index: Integer);
    procedure DeleteRange(FromIndex, ToIndex: Integer);
    function Remove(const Item: T): Integer;
    function Extract(const Item: T): T;
    procedure Clear;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    function IndexOf(const Item: T): Integer;
    procedure Sort(Compare: TCompareFunc);
    function GetEnumerator: TEnumerator;
    property Count: Integer read FCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property List: PTypeList read GetList;
    property Items[Index: Integer]: T read Get write Put; default;
  end;

  generic TFPGObjectList<T: TObject> = class(specialize TFPGList<T>)
  private
    FFreeObjects: Boolean;
  protected
    procedure Discard(const Item: T); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  generic TFPGInterfacedObjectList<T> = class(specialize TFPGList<T>);

  generic TFPGMap<TKey, TData> = class
  public type
    TKeyCompareFunc = function(const Key1, Key2: TKey): Integer;
    TDataCompareFunc = function(const Data1, Data2: TData): Integer;
  private
    FKeys: array of TKey;
    FData: array of TData;
    FSorted: Boolean;
    FDuplicates: TDuplicates;
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
    function CompareKeys(const Key1, Key2: TKey): Integer;
    procedure SetSorted(Value: Boolean);
    function GetCount: Integer;
    function GetKey(Index: Integer): TKey;
    procedure PutKey(Index: Integer; const Key: TKey);
    function GetData(Index: Integer): TData;
    procedure PutData(Index: Integer; const Value: TData);
    function GetKeyData(const Key: TKey): TData;
  protected
    procedure Discard(const Value: TData); virtual;
  public
    destructor Destroy; override;
    function Add(const Key: TKey; const Value: TData): Integer;
    function Add(const Key: TKey): Integer;
    procedure AddOrSetData(const Key: TKey; const Value: TData);
    procedure InsertKeyData(Index: Integer; const Key: TKey; const Value: TData);
    function Find(const Key: TKey; out Index: Integer): Boolean;
    function TryGetData(const Key: TKey; out Value: TData): Boolean;
    function IndexOf(const Key: TKey): Integer;
    function IndexOfData(const Value: TData): Integer;
    function Remove(const Key: TKey): Integer;
    procedure Delete(Index: Integer);
    procedure Clear;
    procedure Exchange(Index1, Index2: Integer);
    procedure Sort;
    property Count: Integer read GetCount;
    property Sorted: Boolean read FSorted write SetSorted;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Keys[Index: Integer]: TKey read GetKey write PutKey;
    property Data[Index: Integer]: TData read GetData write PutData;
    property KeyData[const Key: TKey]: TData read GetKeyData write AddOrSetData; default;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write FOnDataCompare;
  end;

  generic TFPGMapObject<TKey; TData: TObject> = class(specialize TFPGMap<TKey, TData>)
  private
    FFreeObjects: Boolean;
  protected
    procedure Discard(const Value: TData); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
  end;

  generic TFPGMapInterfacedObjectData<TKey, TData> = class(specialize TFPGMap<TKey, TData>);

procedure CheckListIndex(Index, Count: Integer);

implementation

procedure CheckListIndex(Index, Count: Integer);
begin
  if (Index < 0) or (Index >= Count) then
    raise EListError.CreateFmt(SListIndexError, [Index]);
end;

function TFPGListEnumerator.GetCurrent: T;
type
  PItem = ^T;
begin
  Result := PItem(FItems^)[FVisited - 1];
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FCount^;
  Inc(FVisited);
end;

destructor TFPGList.Destroy;
begin
  Clear;
end;

function TFPGList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TFPGList.SetCapacity(Value: Integer);
begin
  if Value < FCount then
    raise EListError.CreateFmt(SListCapacityError, [Value]);
  SetLength(FItems, Value);
end;

procedure TFPGList.SetCount(Value: Integer);
begin
  while FCount > Value do
    Delete(FCount - 1);
  SetLength(FItems, FCount);
  SetLength(FItems, Value);
  FCount := Value;
end;

function TFPGList.GetList: PTypeList;
begin
  Result := Pointer(FItems);
end;

function TFPGList.GetFirst: T;
begin
  Result := Default(T);
  if FCount > 0 then
    Result := FItems[0];
end;

function TFPGList.GetLast: T;
begin
  Result := Default(T);
  if FCount > 0 then
    Result := FItems[FCount - 1];
end;

procedure TFPGList.SetFirst(const Item: T);
begin
  Put(0, Item);
end;

procedure TFPGList.SetLast(const Item: T);
begin
  Put(FCount - 1, Item);
end;

function TFPGList.Get(Index: Integer): T;
begin
  CheckListIndex(Index, FCount);
  Result := FItems[Index];
end;

procedure TFPGList.Put(Index: Integer; const Item: T);
var
  Old: T;
begin
  Old := Get(Index);
  FItems[Index] := Item;
  if CompareByte(Old, FItems[Index], SizeOf(T)) <> 0 then
    Discard(Old);
end;

procedure TFPGList.Discard(const Item: T);
begin
end;

function TFPGList.Add(const Item: T): Integer;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TFPGList.AddList(Source: TFPGList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPGList.Assign(Source: TFPGList);
begin
  Clear;
  AddList(Source);
end;

procedure TFPGList.Insert(Index: Integer; const Item: T);
begin
  CheckListIndex(Index, FCount + 1);
  if FCount = Length(FItems) then
    SetLength(FItems, 2 * FCount + 4);
  FItems[FCount] := Item;
  MoveItem(Pointer(FItems), FCount, Index, SizeOf(T));
  Inc(FCount);
end;

procedure TFPGList.Delete(Index: Integer);
begin
  Discard(Get(Index));
  Finalize(FItems[Index]);
  Dec(FCount);
  MoveItem(Pointer(FItems), Index, FCount, SizeOf(T));
end;

procedure TFPGList.DeleteRange(FromIndex, ToIndex: Integer);
begin
  for ToIndex := ToIndex downto FromIndex do
    Delete(ToIndex);
end;

function TFPGList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPGList.Extract(const Item: T): T;
var
  Index: Integer;
begin
  Result := Default(T);
  Index := IndexOf(Item);
  if Index < 0 then
    Exit;
  SwapBytes(Result, FItems[Index], SizeOf(T));
  Delete(Index);
end;

procedure TFPGList.Clear;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    Discard(FItems[I]);
  FItems := nil;
  FCount := 0;
end;

procedure TFPGList.Exchange(Index1, Index2: Integer);
begin
  CheckListIndex(Index1, FCount);
  CheckListIndex(Index2, FCount);
  SwapBytes(FItems[Index1], FItems[Index2], SizeOf(T));
end;

procedure TFPGList.Move(From, Target: Integer);
begin
  CheckListIndex(From, FCount);
  CheckListIndex(Target, FCount);
  MoveItem(Pointer(FItems), From, Target, SizeOf(T));
end;

function TFPGList.IndexOf(const Item: T): Integer;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

procedure TFPGList.Sort(Compare: TCompareFunc);

  function Order(Index1, Index2: Integer): Integer;
  begin
    Result := Compare(FItems[Index1], FItems[Index2]);
  end;

begin
  SortByIndex(0, FCount - 1, @Order, @Exchange);
end;

function TFPGList.GetEnumerator: TEnumerator;
begin
  Result := TEnumerator.Create;
  Result.FItems := @FItems;
  Result.FCount := @FCount;
end;

constructor TFPGObjectList.Create(AFreeObjects: Boolean);
begin
  FFreeObjects := AFreeObjects;
end;

procedure TFPGObjectList.Discard(const Item: T);
begin
  if FFreeObjects then
    Item.Free;
end;

destructor TFPGMap.Destroy;
begin
  Clear;
end;

function TFPGMap.CompareKeys(const Key1, Key2: TKey): Integer;
begin
  if FOnKeyCompare <> nil then
    Result := FOnKeyCompare(Key1, Key2)
  else if Key1 < Key2 then
    Result := -1
  else
    Result := Ord(Key1 > Key2);
end;

procedure TFPGMap.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then
    Sort;
  FSorted := Value;
end;

function TFPGMap.GetCount: Integer;
begin
  Result := Length(FKeys);
end;

function TFPGMap.GetKey(Index: Integer): TKey;
begin
  CheckListIndex(Index, Count);
  Result := FKeys[Index];
end;

procedure TFPGMap.PutKey(Index: Integer; const Key: TKey);
begin
  if FSorted then
    raise EListError.Create(SSortedListError);
  CheckListIndex(Index, Count);
  FKeys[Index] := Key;
end;

function TFPGMap.GetData(Index: Integer): TData;
begin
  CheckListIndex(Index, Count);
  Result := FData[Index];
end;

procedure TFPGMap.PutData(Index: Integer; const Value: TData);
var
  Old: TData;
begin
  Old := GetData(Index);
  FData[Index] := Value;
  if CompareByte(Old, FData[Index], SizeOf(TData)) <> 0 then
    Discard(Old);
end;

function TFPGMap.GetKeyData(const Key: TKey): TData;
begin
  if not TryGetData(Key, Result) then
    raise EListError.CreateFmt(SMapKeyError, [PtrUInt(@Key)]);
end;

procedure TFPGMap.Discard(const Value: TData);
begin
end;

function TFPGMap.Add(const Key: TKey; const Value: TData): Integer;
begin
  Result := Count;
  if FSorted and Find(Key, Result) and (FDuplicates <> dupAccept) then
  begin
    if FDuplicates = dupError then
      raise EListError.CreateFmt(SDuplicateItem, [0]);
    PutData(Result, Value);
    Exit;
  end;
  InsertKeyData(Result, Key, Value);
end;

function TFPGMap.Add(const Key: TKey): Integer;
begin
  if not FSorted or (FDuplicates <> dupIgnore) or not Find(Key, Result) then
    Result := Add(Key, Default(TData));
end;

procedure TFPGMap.AddOrSetData(const Key: TKey; const Value: TData);
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Add(Key, Value)
  else
    PutData(Index, Value);
end;

procedure TFPGMap.InsertKeyData(Index: Integer; const Key: TKey; const Value: TData);
begin
  CheckListIndex(Index, Count + 1);
  Insert([Key], FKeys, Index);
  Insert([Value], FData, Index);
end;

function TFPGMap.Find(const Key: TKey; out Index: Integer): Boolean;
var
  Stop: Integer;
begin
  if not FSorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Index := 0;
  Stop := Count;
  while Index < Stop do
    if CompareKeys(FKeys[(Index + Stop) div 2], Key) < 0 then
      Index := (Index + Stop) div 2 + 1
    else
      Stop := (Index + Stop) div 2;
  Result := (Index < Count) and (CompareKeys(FKeys[Index], Key) = 0);
end;

function TFPGMap.TryGetData(const Key: TKey; out Value: TData): Boolean;
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  Result := Index >= 0;
  if Result then
    Value := FData[Index]
  else
    Value := Default(TData);
end;

function TFPGMap.IndexOf(const Key: TKey): Integer;
begin
  if not FSorted then
  begin
    for Result := 0 to Count - 1 do
      if CompareKeys(FKeys[Result], Key) = 0 then
        Exit;
  end
  else if Find(Key, Result) then
    Exit;
  Result := -1;
end;

function TFPGMap.IndexOfData(const Value: TData): Integer;
begin
  for Result := 0 to Count - 1 do
    if (FOnDataCompare = nil) and (CompareByte(FData[Result], Value, SizeOf(TData)) = 0)
      or (FOnDataCompare <> nil) and (FOnDataCompare(FData[Result], Value) = 0) then
      Exit;
  Result := -1;
end;

function TFPGMap.Remove(const Key: TKey): Integer;
begin
  Result := IndexOf(Key);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPGMap.Delete(Index: Integer);
begin
  Discard(GetData(Index));
  System.Delete(FKeys, Index, 1);
  System.Delete(FData, Index, 1);
end;

procedure TFPGMap.Clear;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Discard(FData[I]);
  FKeys := nil;
  FData := nil;
end;

procedure TFPGMap.Exchange(Index1, Index2: Integer);
begin
  CheckListIndex(Index1, Count);
  CheckListIndex(Index2, Count);
  SwapBytes(FKeys[Index1], FKeys[Index2], SizeOf(TKey));
  SwapBytes(FData[Index1], FData[Index2], SizeOf(TData));
end;

procedure TFPGMap.Sort;

  function Order(Index1, Index2: Integer): Integer;
  begin
    Result := CompareKeys(FKeys[Index1], FKeys[Index2]);
  end;

begin
  SortByIndex(0, Count - 1, @Order, @Exchange);
end;

constructor TFPGMapObject.Create(AFreeObjects: Boolean);
begin
  FFreeObjects := AFreeObjects;
end;

procedure TFPGMapObject.Discard(const Value: TData);
begin
  if FFreeObjects then
    Value.Free;
end;

end.

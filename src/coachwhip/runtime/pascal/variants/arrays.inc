{ Arrays in variants. One with several dimensions holds rows that have one fewer. }

procedure RefuseIndex;
begin
  raise EVariantBadIndexError.Create('Variant array bounds error');
end;

{ Text in an array is wide. }
function AsItem(const Item: Variant; Kind: TVarType): Variant;
begin
  Kind := Kind and varTypeMask;
  if (Kind = varVariant) and VarIsStr(Item) then
    Kind := varOleStr;
  Result := VarAsType(Item, Kind);
end;

function NewArray(Kind: TVarType; Dimensions, First, Count: SizeInt): Variant;
begin
  Result := Whole(varArray or Kind, First);
  Result.FDimensions := Dimensions;
  SetLength(Result.FItems, Count);
end;

function VarArrayCreate(const Bounds: array of SizeInt; Kind: TVarType): Variant;
var
  Item: Variant;
  I: SizeInt;
begin
  if Odd(Length(Bounds)) or (Length(Bounds) = 0) then
    raise EVariantArrayCreateError.Create('Variant array cannot be created');
  Result := NewArray(Kind, Length(Bounds) div 2, Bounds[0], Bounds[1] - Bounds[0] + 1);
  if Length(Bounds) > 2 then
    Item := VarArrayCreate(Bounds[2..High(Bounds)], Kind)
  else
    Item := AsItem(Unassigned, Kind);
  for I := 0 to High(Result.FItems) do
    Result.FItems[I] := Item;
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  I: SizeInt;
begin
  Result := NewArray(varVariant, 1, 0, Length(Values));
  for I := 0 to High(Values) do
    Result.FItems[I] := AsItem(Values[I], varVariant);
end;

function VarArrayDimCount(const V: Variant): LongInt;
begin
  Result := V.FDimensions * Ord(VarIsArray(V));
end;

{ The first row that runs along this dimension. }
function RowOf(const V: Variant; Dimension: LongInt): Variant;
begin
  if not VarIsArray(V) then
    raise EVariantInvalidArgError.Create('Invalid argument');
  if (Dimension < 1) or (Dimension > V.FDimensions) then
    RefuseIndex;
  if Dimension = 1 then
    Result := V
  else if V.FItems = nil then
    Result := Unassigned
  else
    Result := RowOf(V.FItems[0], Dimension - 1);
end;

function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := RowOf(V, Dimension).FBits;
end;

function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  with RowOf(V, Dimension) do
    Result := FBits + High(FItems);
end;

{ It is the last dimension that changes. }
procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
var
  I, Old: SizeInt;
begin
  Old := VarArrayHighBound(V, 1) - V.FBits + 1;
  if V.FDimensions > 1 then
  begin
    SetLength(V.FItems, Old);
    for I := 0 to Old - 1 do
      VarArrayRedim(V.FItems[I], HighBound);
    Exit;
  end;
  SetLength(V.FItems, HighBound - V.FBits + 1);
  for I := Old to High(V.FItems) do
    V.FItems[I] := AsItem(Unassigned, V.FType);
end;

function VarArrayGet(const V: Variant; const Indexes: array of LongInt): Variant;
begin
  Result := V.GetItem(Indexes);
end;

procedure VarArrayPut(var V: Variant; const Item: Variant; const Indexes: array of LongInt);
begin
  V.SetItem(Indexes, Item);
end;

function Variant.Offset(const Indexes: array of LongInt): SizeInt;
begin
  if not VarIsArray(Self) then
    raise EVariantInvalidArgError.Create('Invalid argument: ' + VarTypeAsText(FType));
  if Length(Indexes) <> FDimensions then
    RefuseIndex;
  Result := Indexes[0] - FBits;
  if (Result < 0) or (Result > High(FItems)) then
    RefuseIndex;
end;

function Variant.GetItem(const Indexes: array of LongInt): Variant;
begin
  if Length(Indexes) > 1 then
    Result := FItems[Offset(Indexes)].GetItem(Indexes[1..High(Indexes)])
  else
    Result := FItems[Offset(Indexes)];
end;

{ Setting the length parts the array from any copy of the variant. }
procedure Variant.SetItem(const Indexes: array of LongInt; const Item: Variant);
var
  Kept: Variant;
begin
  Kept := Item;
  SetLength(FItems, Length(FItems));
  if Length(Indexes) > 1 then
    FItems[Offset(Indexes)].SetItem(Indexes[1..High(Indexes)], Kept)
  else
    FItems[Offset(Indexes)] := AsItem(Kept, FType);
end;

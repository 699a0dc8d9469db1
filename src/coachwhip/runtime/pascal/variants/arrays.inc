{ Arrays in variants. }

function VarArrayCreate(const Bounds: array of SizeInt; Kind: TVarType): Variant;
begin
  if Length(Bounds) <> 2 then
    raise EVariantError.Create('Only arrays of variants with one dimension are supported');
  Result := Whole(varArray or Kind, Bounds[0]);
  VarArrayRedim(Result, Bounds[1]);
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  I: SizeInt;
begin
  Result := VarArrayCreate([0, High(Values)], varVariant);
  for I := 0 to High(Values) do
    Result[I] := Values[I];
end;

function VarArrayDimCount(const V: Variant): LongInt;
begin
  Result := Ord(VarIsArray(V));
end;

procedure RefuseIndex;
begin
  raise EVariantBadIndexError.Create('Variant array bounds error');
end;

function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  if not VarIsArray(V) then
    raise EVariantInvalidArgError.Create('Invalid argument');
  if Dimension <> 1 then
    RefuseIndex;
  Result := V.FBits;
end;

function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := VarArrayLowBound(V, Dimension) + High(V.FItems);
end;

procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
var
  I, First: SizeInt;
begin
  First := VarArrayHighBound(V, 1) + 1;
  SetLength(V.FItems, HighBound - V.FBits + 1);
  for I := First to HighBound do
    V[I] := Unassigned;
end;

function VarArrayGet(const V: Variant; const Indexes: array of LongInt): Variant;
begin
  if Length(Indexes) <> 1 then
    RefuseIndex;
  Result := V[Indexes[0]];
end;

procedure VarArrayPut(var V: Variant; const Item: Variant; const Indexes: array of LongInt);
begin
  if Length(Indexes) <> 1 then
    RefuseIndex;
  V[Indexes[0]] := Item;
end;

function Variant.Offset(Index: SizeInt): SizeInt;
begin
  if not VarIsArray(Self) then
    raise EVariantInvalidArgError.Create('Invalid argument: ' + VarTypeAsText(FType));
  Result := Index - FBits;
  if (Result < 0) or (Result > High(FItems)) then
    RefuseIndex;
end;

function Variant.GetItem(Index: SizeInt): Variant;
begin
  Result := FItems[Offset(Index)];
end;

{ Setting the length parts the array from any copy of the variant. Text in an array is wide. }
procedure Variant.SetItem(Index: SizeInt; const Item: Variant);
var
  Kind: TVarType;
begin
  Kind := FType and varTypeMask;
  if (Kind = varVariant) and VarIsStr(Item) then
    Kind := varOleStr;
  SetLength(FItems, Length(FItems));
  FItems[Offset(Index)] := VarAsType(Item, Kind);
end;

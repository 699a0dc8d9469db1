{ What can be done with a value whose type is known by its TypeInfo alone. }

function DescriptionOf(Information: PByte): PDescription;
const
  InTypeData = 72;
begin
  Result := PPointer(Align(Information + 2 + Information[1], SizeOf(Pointer)) + InTypeData)^;
end;

procedure InitializeArray(Place, Information: Pointer; Count: SizeInt);
begin
  _InitializeMany(Place, DescriptionOf(Information), Count);
end;

procedure FinalizeArray(Place, Information: Pointer; Count: SizeInt);
begin
  _FinalizeMany(Place, DescriptionOf(Information), Count);
end;

procedure CopyArray(Target, Source, Information: Pointer; Count: SizeInt);
var
  Element: PDescription;
  I: SizeInt;
begin
  Element := DescriptionOf(Information);
  for I := 0 to Count - 1 do
    _CopyByParts(Target + I * Element^.Size, Source + I * Element^.Size, Element);
end;

function DynArraySize(Items: Pointer): SizeInt;
begin
  Result := CountOf(Items);
end;

function DynArrayDim(Information: Pointer): SizeInt;
var
  Description: PDescription;
begin
  Result := 0;
  Description := DescriptionOf(Information);
  while Description^.Kind = kDynamicArray do
  begin
    Inc(Result);
    Description := PartOf(Description, 0);
  end;
end;

function DynArrayIndex(Items: Pointer; const Indexes: array of SizeInt;
  Information: Pointer): Pointer;
var
  Element: PDescription;
  Index: SizeInt;
begin
  Element := DescriptionOf(Information);
  Result := @Items;
  for Index in Indexes do
  begin
    Element := PartOf(Element, 0);
    Result := PPointer(Result)^ + Index * Element^.Size;
  end;
end;

procedure DynArraySetLength(var Items: Pointer; Information: Pointer; Dimensions: SizeInt;
  Counts: PSizeInt);
begin
  _ResizeArray(Items, DescriptionOf(Information), Counts, Dimensions);
end;

procedure DynArrayClear(var Items: Pointer; Information: Pointer);
begin
  ReplaceArray(Items, nil, DescriptionOf(Information));
end;

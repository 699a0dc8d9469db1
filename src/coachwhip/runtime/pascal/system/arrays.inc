{ Dynamic arrays. Unlike strings, they are shared until their length is set. }

function ArraySize(Element: PDescription; Count: SizeInt): SizeInt;
begin
  if Count < 0 then
    _RunError(RangeError, nil);
  if ((Count or Element^.Size) shr 31 <> 0) and (Count > (1 shl 62) div Most(Element^.Size, 1)) then
    _RunError(OutOfMemory, nil);
  Result := SizeOf(THeader) + Count * Element^.Size;
end;

function NewArray(Element: PDescription; Count: SizeInt): PByte;
var
  Header: PHeader;
begin
  if Count = 0 then
    Exit(nil);
  Header := _NewZeroed(ArraySize(Element, Count));
  Header^.References := 1;
  Header^.Count := Count;
  Result := PByte(Header + 1);
end;

{ Copy elements to where there are none yet. }
procedure CopyElements(Target, Source: PByte; Element: PDescription; Count: SizeInt);
begin
  Move(Source^, Target^, Count * Element^.Size);
  _RetainMany(Target, Element, Count);
end;

procedure _ArrayFrom(var Target: Pointer; Description: PDescription; Source: PByte; Count: SizeInt);
var
  Fresh: PByte;
begin
  Fresh := NewArray(PartOf(Description, 0), Count);
  CopyElements(Fresh, Source, PartOf(Description, 0), Count);
  ReplaceArray(Target, Fresh, Description);
end;

procedure SetArrayLength(var Target: Pointer; Description: PDescription; Count: SizeInt);
var
  Element: PDescription;
  Old, Size: SizeInt;
  Fresh: PByte;
begin
  Element := PartOf(Description, 0);
  Old := CountOf(Target);
  if (Count = 0) or (Target = nil) or (HeaderOf(Target)^.References <> 1) then
  begin
    Fresh := NewArray(Element, Count);
    CopyElements(Fresh, Target, Element, Least(Old, Count));
    ReplaceArray(Target, Fresh, Description);
    Exit;
  end;
  Size := ArraySize(Element, Count);
  _FinalizeMany(Target + Count * Element^.Size, Element, Old - Count);
  Fresh := Resized(HeaderOf(Target), Size) + SizeOf(THeader);
  FillByte(Fresh[Old * Element^.Size], (Count - Old) * Element^.Size, 0);
  HeaderOf(Fresh)^.Count := Count;
  Target := Fresh;
end;

procedure _ResizeArray(var Target: Pointer; Description: PDescription; Counts: PSizeInt;
  Dimensions: SizeInt);
var
  I, Old: SizeInt;
  Element: PDescription;
begin
  Old := CountOf(Target);
  Element := PartOf(Description, 0);
  SetArrayLength(Target, Description, Counts^);
  if Element^.HasOperators then
    _InitializeMany(Target + Old * Element^.Size, Element, Counts^ - Old);
  if Dimensions > 1 then
    for I := 0 to Counts^ - 1 do
      _ResizeArray(PPointer(Target)[I], Element, Counts + 1, Dimensions - 1);
end;

{ Cut a range down to the part that an array has. }
procedure Clip(Source: Pointer; var Start, Count: SizeInt);
begin
  if (Start < 0) and (Count > 0) then
    Inc(Count, Start);
  Start := Most(Start, 0);
  Count := Most(Least(Count, CountOf(Source) - Start), 0);
end;

procedure _CopyArray(var Target: Pointer; Description: PDescription; Source: PByte;
  Start, Count: SizeInt);
begin
  Clip(Source, Start, Count);
  _ArrayFrom(Target, Description, Source + Start * PartOf(Description, 0)^.Size, Count);
end;

procedure _DeleteArray(var Target: Pointer; Description: PDescription; Start, Count: SizeInt);
var
  Element: PDescription;
  Remaining: SizeInt;
  Gap: PByte;
begin
  if Start < 0 then
    Exit;
  Clip(Target, Start, Count);
  if Count = 0 then
    Exit;
  Element := PartOf(Description, 0);
  Remaining := CountOf(Target) - Count;
  SetArrayLength(Target, Description, CountOf(Target));
  Gap := Target + Start * Element^.Size;
  _FinalizeMany(Gap, Element, Count);
  Move(Gap[Count * Element^.Size], Gap^, (Remaining - Start) * Element^.Size);
  HeaderOf(Target)^.Count := Remaining;
  SetArrayLength(Target, Description, Remaining);
end;

procedure _InsertArray(var Target: Pointer; Description: PDescription; Source: PByte;
  Last, Start: SizeInt);
var
  Element: PDescription;
  Old: SizeInt;
  Gap: PByte;
  Kept: Pointer;
begin
  Element := PartOf(Description, 0);
  Old := CountOf(Target);
  Start := Most(Least(Start, Old), 0);
  Kept := nil;
  if PtrUInt(Source - PByte(Target)) < PtrUInt(Old * Element^.Size) then
    _AssignArray(Kept, Target, Description);
  SetArrayLength(Target, Description, Old + Last + 1);
  Gap := Target + Start * Element^.Size;
  Move(Gap^, Gap[(Last + 1) * Element^.Size], (Old - Start) * Element^.Size);
  CopyElements(Gap, Source, Element, Last + 1);
  ReplaceArray(Kept, nil, Description);
end;

procedure _JoinArrays(var Target: Pointer; Description: PDescription; Left, Right: PByte);
var
  Element: PDescription;
  Fresh: PByte;
begin
  Element := PartOf(Description, 0);
  Fresh := NewArray(Element, CountOf(Left) + CountOf(Right));
  CopyElements(Fresh, Left, Element, CountOf(Left));
  CopyElements(Fresh + CountOf(Left) * Element^.Size, Right, Element, CountOf(Right));
  ReplaceArray(Target, Fresh, Description);
end;

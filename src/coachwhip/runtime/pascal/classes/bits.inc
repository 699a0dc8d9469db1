{ Arrays of bits that grow when one is set. }

procedure CheckBit(Index: LongInt; Size: Int64);
begin
  if (Index < 0) or (Index >= Size) then
    raise EBitsError.CreateFmt(SErrInvalidBitIndex, [Index]);
end;

constructor TBits.Create(ASize: LongInt);
begin
  FFound := -1;
  Grow(ASize);
end;

procedure TBits.SetSize(Value: LongInt);
begin
  CheckBit(Value, High(Int64));
  SetLength(FWords, (Value + 31) div 32);
  FSize := Value;
end;

procedure TBits.Grow(Wanted: LongInt);
begin
  if Wanted > FSize then
    SetSize(Wanted);
end;

function TBits.GetFSize: LongInt;
begin
  Result := Length(FWords);
end;

function TBits.Get(Index: LongInt): Boolean;
begin
  CheckBit(Index, FSize);
  Result := Odd(FWords[Index shr 5] shr (Index and 31));
end;

procedure TBits.Put(Index: LongInt; Value: Boolean);
begin
  Grow(Index + 1);
  if Get(Index) <> Value then
    FWords[Index shr 5] := FWords[Index shr 5] xor DWord(1) shl (Index and 31);
end;

procedure TBits.SetOn(Index: LongInt);
begin
  Put(Index, True);
end;

procedure TBits.Clear(Index: LongInt);
begin
  Put(Index, False);
end;

procedure TBits.ClearAll;
begin
  FillDWord(Pointer(FWords)^, Length(FWords), 0);
end;

function TBits.WordAt(Index: LongInt): DWord;
begin
  Result := 0;
  if Index < Length(FWords) then
    Result := FWords[Index];
end;

procedure TBits.CopyBits(Other: TBits);
begin
  FWords := Copy(Other.FWords);
  FSize := Other.FSize;
end;

procedure TBits.AndBits(Other: TBits);
var
  I: Integer;
begin
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] and Other.WordAt(I);
end;

procedure TBits.OrBits(Other: TBits);
var
  I: Integer;
begin
  Grow(Other.Size);
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] or Other.WordAt(I);
end;

procedure TBits.XorBits(Other: TBits);
begin
  Grow(Other.Size);
  NotBits(Other);
end;

{ Inverts the bits that are set in the other. }
procedure TBits.NotBits(Other: TBits);
var
  I: Integer;
begin
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] xor Other.WordAt(I);
end;

function TBits.Equals(Other: TObject): Boolean;
begin
  Result := (Other is TBits) and (TBits(Other).GetFSize = GetFSize)
    and CompareMem(Pointer(FWords), Pointer(TBits(Other).FWords), Length(FWords) * SizeOf(DWord));
end;

procedure TBits.SetIndex(Index: LongInt);
begin
  CheckBit(Index, FSize);
  FFound := Index;
end;

function TBits.Search(Start, Step: LongInt): LongInt;
begin
  Result := Start;
  while (Result >= 0) and (Result < FSize) and (Get(Result) <> FWanted) do
    Inc(Result, Step);
  if Result >= FSize then
    Result := -1;
  FFound := Result;
end;

function TBits.FindFirstBit(State: Boolean): LongInt;
begin
  FWanted := State;
  Result := Search(0, 1);
end;

function TBits.FindNextBit: LongInt;
begin
  Result := -1;
  if FFound >= 0 then
    Result := Search(FFound + 1, 1);
end;

function TBits.FindPrevBit: LongInt;
begin
  Result := -1;
  if FFound >= 0 then
    Result := Search(FFound - 1, -1);
end;

function TBits.OpenBit: LongInt;
begin
  Result := 0;
  while (Result < FSize) and Get(Result) do
    Inc(Result);
end;

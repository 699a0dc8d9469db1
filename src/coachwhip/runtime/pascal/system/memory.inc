{ Copying, filling, comparing and searching memory, a word at a time. }

const
  LowBits = QWord($0101010101010101);
  HighBits = QWord($8080808080808080);
  { From here on, the machine's own loops repay their start. }
  LongBlock = 256;

procedure CopyForwards(Target, Source: PByte; Count: SizeInt); external name 'system.copyforwards';
procedure FillBytes(Target: PByte; Value: QWord; Count: SizeInt); external name 'system.fillbytes';

procedure MoveMany(Source, Target: PByte; Count: SizeInt); noinline;
var
  First, Second, Edge, Inner: QWord;
  Offset: SizeInt;
begin
  if (Count >= LongBlock) and (PtrUInt(Target - Source) >= PtrUInt(Count))
    and (PtrUInt(Source - Target) >= 64) then
    CopyForwards(Target, Source, Count)
  else if PtrUInt(Target - Source) >= PtrUInt(Count) then
  begin
    Dec(Count, 16);
    Inner := PQWord(Source + Count)[0];
    Edge := PQWord(Source + Count)[1];
    Offset := 0;
    repeat
      First := PQWord(Source + Offset)[0];
      Second := PQWord(Source + Offset)[1];
      PQWord(Target + Offset)[0] := First;
      PQWord(Target + Offset)[1] := Second;
      Inc(Offset, 16);
    until Offset >= Count;
    PQWord(Target + Count)[0] := Inner;
    PQWord(Target + Count)[1] := Edge;
  end
  else
  begin
    Edge := PQWord(Source)[0];
    Inner := PQWord(Source)[1];
    repeat
      Dec(Count, 16);
      First := PQWord(Source + Count)[0];
      Second := PQWord(Source + Count)[1];
      PQWord(Target + Count)[0] := First;
      PQWord(Target + Count)[1] := Second;
    until Count <= 16;
    PQWord(Target)[0] := Edge;
    PQWord(Target)[1] := Inner;
  end;
end;

{ A short block is two pieces that may overlap, both read before either is written. }
procedure Move(const Source; var Target; Count: SizeInt);
var
  From, Into: PByte;
  First, Middle, Last: QWord;
begin
  From := @Source;
  Into := @Target;
  if Count > 16 then
    MoveMany(From, Into, Count)
  else if Count >= 8 then
  begin
    First := PQWord(From)^;
    PQWord(Into + Count - 8)^ := PQWord(From + Count - 8)^;
    PQWord(Into)^ := First;
  end
  else if Count >= 4 then
  begin
    First := PDWord(From)^;
    PDWord(Into + Count - 4)^ := PDWord(From + Count - 4)^;
    PDWord(Into)^ := First;
  end
  else if Count > 0 then
  begin
    First := From[0];
    Middle := From[Count shr 1];
    Last := From[Count - 1];
    Into[0] := First;
    Into[Count shr 1] := Middle;
    Into[Count - 1] := Last;
  end;
end;

{ Size is a multiple of the pattern's period. }
procedure Fill(Target: PByte; Size: SizeInt; Pattern: QWord);
var
  Last: PByte;
begin
  if Size >= 8 then
  begin
    Last := Target + Size - 8;
    while Target < Last do
    begin
      PQWord(Target)^ := Pattern;
      Inc(Target, 8);
    end;
    PQWord(Last)^ := Pattern;
  end
  else
    while Size > 0 do
    begin
      Dec(Size);
      Target[Size] := Pattern shr (8 * Size);
    end;
end;

procedure FillByte(var Target; Count: SizeInt; Value: Byte);
begin
  if Count >= LongBlock then
    FillBytes(@Target, Value * LowBits, Count)
  else
    Fill(@Target, Count, Value * LowBits);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Byte);
begin
  FillByte(Target, Count, Value);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Char);
begin
  FillByte(Target, Count, Ord(Value));
end;

procedure FillChar(var Target; Count: SizeInt; Value: Boolean);
begin
  FillByte(Target, Count, Ord(Value));
end;

procedure FillWord(var Target; Count: SizeInt; Value: Word);
begin
  Fill(@Target, 2 * Count, Value * $0001000100010001);
end;

procedure FillDWord(var Target; Count: SizeInt; Value: DWord);
begin
  Fill(@Target, 4 * Count, Value * $0000000100000001);
end;

procedure FillQWord(var Target; Count: SizeInt; Value: QWord);
begin
  Fill(@Target, 8 * Count, Value);
end;

{ The offset of the first byte that differs, or Count. }
function CommonLength(Left, Right: PByte; Count: SizeInt): SizeInt; inline;
begin
  Result := 0;
  while (Result + 8 <= Count) and (PQWord(Left + Result)^ = PQWord(Right + Result)^) do
    Inc(Result, 8);
  while (Result < Count) and (Left[Result] = Right[Result]) do
    Inc(Result);
end;

function CompareByte(const Left, Right; Count: SizeInt): SizeInt;
var
  Same: SizeInt;
begin
  Same := CommonLength(@Left, @Right, Count);
  if Same >= Count then
    Exit(0);
  Result := 2 * Ord(PByte(@Left)[Same] > PByte(@Right)[Same]) - 1;
end;

function CompareChar(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareByte(Left, Right, Count);
end;

function CompareWord(const Left, Right; Count: SizeInt): SizeInt;
var
  Same: SizeInt;
begin
  Same := CommonLength(@Left, @Right, 2 * Count) shr 1;
  if Same >= Count then
    Exit(0);
  Result := 2 * Ord(PWord(@Left)[Same] > PWord(@Right)[Same]) - 1;
end;

function CompareDWord(const Left, Right; Count: SizeInt): SizeInt;
var
  Same: SizeInt;
begin
  Same := CommonLength(@Left, @Right, 4 * Count) shr 2;
  if Same >= Count then
    Exit(0);
  Result := 2 * Ord(PDWord(@Left)[Same] > PDWord(@Right)[Same]) - 1;
end;

{ In the searches, a negative count sets no limit. }
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
var
  Bytes: PByte;
  Difference: QWord;
begin
  Bytes := @Buffer;
  Result := 0;
  while Result + 8 <= Count do
  begin
    Difference := PQWord(Bytes + Result)^ xor (Value * LowBits);
    if (Difference - LowBits) and not Difference and HighBits <> 0 then
      Break;
    Inc(Result, 8);
  end;
  while Result <> Count do
  begin
    if Bytes[Result] = Value then
      Exit;
    Inc(Result);
  end;
  Result := -1;
end;

function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexByte(Buffer, Count, Ord(Value));
end;

function IndexOfItem(Items: PByte; Count: SizeInt; Value: QWord; Size: SizeInt): SizeInt;
begin
  Result := 0;
  while Result <> Count do
  begin
    if CommonLength(Items + Result * Size, @Value, Size) = Size then
      Exit;
    Inc(Result);
  end;
  Result := -1;
end;

function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := IndexOfItem(@Buffer, Count, Value, SizeOf(Value));
end;

function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
begin
  Result := IndexOfItem(@Buffer, Count, Value, SizeOf(Value));
end;

function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := IndexOfItem(@Buffer, Count, Value, SizeOf(Value));
end;

function Align(Address, Alignment: PtrUInt): PtrUInt;
begin
  Result := (Address + Alignment - 1) div Alignment * Alignment;
end;

function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
begin
  Result := Pointer(Align(PtrUInt(Address), Alignment));
end;

function Least(A, B: SizeInt): SizeInt; inline;
begin
  Result := A;
  if B < A then
    Result := B;
end;

function Most(A, B: SizeInt): SizeInt; inline;
begin
  Result := A;
  if B > A then
    Result := B;
end;

function CompareChar0(const Left, Right; Count: SizeInt): SizeInt;
begin
  if IndexByte(Left, Count, 0) >= 0 then
    Count := IndexByte(Left, Count, 0) + 1;
  Result := CompareByte(Left, Right, Count);
end;

function Ptr(Segment, Offset: SizeInt): Pointer;
begin
  Result := Pointer(Segment shl 4 + Offset);
end;

procedure Prefetch(const Place);
begin
end;

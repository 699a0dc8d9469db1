{ Sets that do not fit a register. The operators see them at their full size. }

type
  TLargeSet = array[0..3] of QWord;

procedure _SetUnion(out Target: TLargeSet; constref Left, Right: TLargeSet);
var
  I: SizeInt;
begin
  for I := 0 to High(Target) do
    Target[I] := Left[I] or Right[I];
end;

procedure _SetDifference(out Target: TLargeSet; constref Left, Right: TLargeSet);
var
  I: SizeInt;
begin
  for I := 0 to High(Target) do
    Target[I] := Left[I] and not Right[I];
end;

procedure _SetIntersection(out Target: TLargeSet; constref Left, Right: TLargeSet);
var
  I: SizeInt;
begin
  for I := 0 to High(Target) do
    Target[I] := Left[I] and Right[I];
end;

procedure _SetMismatch(out Target: TLargeSet; constref Left, Right: TLargeSet);
var
  I: SizeInt;
begin
  for I := 0 to High(Target) do
    Target[I] := Left[I] xor Right[I];
end;

function _SetBits(constref Members: TLargeSet): QWord;
begin
  Result := Members[0] or Members[1] or Members[2] or Members[3];
end;

procedure _SetRange(Target: PByte; Size, First, Last: SizeInt);
var
  Member: SizeInt;
begin
  for Member := Most(First, 0) to Least(Last, 8 * Size - 1) do
    Target[Member shr 3] := Target[Member shr 3] or 1 shl (Member and 7);
end;

{ A packed set leaves out the bytes before its first. }
procedure _SetResize(Target: PByte; First, Size: SizeInt; Source: PByte;
  SourceFirst, SourceSize: SizeInt);
var
  Start: SizeInt;
begin
  FillByte(Target^, Size, 0);
  Start := Most(First, SourceFirst);
  Move(Source[Start - SourceFirst], Target[Start - First],
    Least(First + Size, SourceFirst + SourceSize) - Start);
end;

{ Bit-packed fields and elements. These touch no byte that the value has no part in. }

function _Bits(Whole: PByte; First, Width: SizeInt): QWord;
var
  Done: SizeInt;
begin
  Inc(Whole, SarInt64(First, 3));
  Result := Whole^ shr (First and 7);
  Done := 8 - First and 7;
  while Done < Width do
  begin
    Inc(Whole);
    Result := Result or QWord(Whole^) shl Done;
    Inc(Done, 8);
  end;
  Result := Result and (High(QWord) shr (64 - Width));
end;

function _SignedBits(Whole: PByte; First, Width: SizeInt): Int64;
begin
  Result := SarInt64(_Bits(Whole, First, Width) shl (64 - Width), 64 - Width);
end;

procedure _PutBits(Whole: PByte; First, Width: SizeInt; Value: QWord);
var
  Mask: QWord;
begin
  Inc(Whole, SarInt64(First, 3));
  First := First and 7;
  Mask := High(QWord) shr (64 - Width);
  repeat
    Whole^ := Whole^ and not (Mask shl First) or (Value and Mask) shl First;
    Mask := Mask shr (8 - First);
    Value := Value shr (8 - First);
    First := 0;
    Inc(Whole);
  until Mask = 0;
end;

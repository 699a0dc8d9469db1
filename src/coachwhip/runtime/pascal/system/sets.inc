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

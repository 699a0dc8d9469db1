{$mode objfpc}
type
  TRow = array[-1..1] of Integer;
  TGrid = array[1..2, 'a'..'c'] of Byte;

function Reversed(Row: TRow): TRow;
begin
  Result[-1] := Row[1];
  Result[0] := Row[0];
  Result[1] := Row[-1];
  Row[0] := 99;
end;

var
  A, B: TRow;
  Grid: TGrid;
  Names: array[Boolean] of string[3];
  Word5: packed array[1..5] of Char;
  Zeroed: array[0..7] of Char;
  Far: array[1000000..1000002] of Word;
  I: Integer;
  C: Char;
begin
  for I := Low(A) to High(A) do A[I] := 10 + I;
  B := A;
  B[0] := 0;
  A := Reversed(A);
  WriteLn(A[-1], A[0], A[1], ' ', B[0], ' ', Length(A), ' ', SizeOf(TGrid), High(Grid[1]));
  for I := 1 to 2 do
    for C := 'a' to 'c' do Grid[I, C] := I * Ord(C);
  Grid[1] := Grid[2];
  WriteLn(Grid[1]['b']);
  FillChar(Grid, SizeOf(Grid), 7);
  Move(A[0], B[-1], 2 * SizeOf(Integer));
  WriteLn(Grid[2, 'c'], ' ', B[-1], B[0], ' ', CompareByte(A, B, SizeOf(A)) = 0);
  Names[False] := 'never';
  Word5 := 'hello';
  Zeroed := 'abc';
  Far[1000001] := 5;
  WriteLn(Names[1 > 2], Word5, Word5 < 'help!', Zeroed, Ord(Zeroed[7]), Word5 + '!', Far[1000001]);
end.

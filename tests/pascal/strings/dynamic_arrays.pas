{$mode objfpc}{$H+}
type TNumbers = array of Integer;

procedure Show(const Numbers: TNumbers);
var N: Integer;
begin
  Write('[');
  for N in Numbers do Write(N, ' ');
  Write(']');
end;

function Squares(Count: Integer): TNumbers;
var I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to High(Result) do Result[I] := I * I;
end;

var
  A, B: TNumbers;
  Grid: array of array of string;
begin
  WriteLn(Length(A), High(A), A = nil);
  A := Squares(4);
  B := A;
  B[0] := 7;
  Show(A);
  SetLength(B, 6);
  B[1] := 8;
  Show(A); Show(B); Show(Copy(B, 1, 2)); Show(Copy(B, 4, 99)); Show(Copy(A));
  WriteLn;
  Insert(5, A, 1);
  Insert([1, 2], A, 99);
  Delete(A, 2, 2);
  Show(A); Show(Concat(A, TNumbers.Create(3, 4))); Show([9, 8]); Show(nil);
  WriteLn(Squares(5)[4]);
  SetLength(Grid, 2, 3);
  Grid[1, 2] := 'corner';
  SetLength(Grid[0], 1);
  SetLength(Grid, 3);
  WriteLn(Length(Grid[0]), Length(Grid[1]), Length(Grid[2]), Grid[1][2], '[', Grid[1, 0], ']');
end.

{$mode objfpc}{$H+}{$inline on}
var Calls: Integer;

function Next: Integer; inline;
begin
  Inc(Calls);
  Result := Calls;
end;

function Square(N: Integer): Integer; inline;
begin
  N := N * N;
  if N > 50 then Exit(-1);
  Result := N;
end;

procedure Append(var S: string; const Tail: string); inline;
begin
  S := S + Tail + Tail;
end;

var
  N: Integer = 7;
  S: string = 'a';
begin
  Next;
  WriteLn(Square(Next), ' ', Calls, ' ', Square(N), ' ', N, ' ', Square(Square(3)));
  Append(S, 'b');
  WriteLn(S);
end.

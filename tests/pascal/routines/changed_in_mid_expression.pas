{ oracle: -O0 }
{ Pascal leaves the order of operands open, and fpc's own varies with the level. Ours must not. }
{$mode objfpc}{$H+}
var Global: Integer;

function Bump(var N: Integer): Integer;
begin
  Inc(N, 10);
  Result := N;
end;

function Digits(A, B, C: Integer): Integer;
begin
  Result := 10000 * A + 100 * B + C;
end;

procedure Locals;
var
  N: Integer;
  X: Double;
  S: string;
  Table: array[0..99] of Integer;

  function Step: Integer;
  begin
    Inc(N);
    X := X * 2;
    S := S + '+';
    Result := N;
  end;

begin
  N := 1; X := 1; S := 's';
  WriteLn(N + Step, ' ', Step + N, ' ', N * 100 + Step - N, ' ', X + Step + X:0:0);
  WriteLn(Digits(N, Step, N), ' ', N < Step, ' ', N + Bump(N) + N);
  WriteLn(S + Chr(Ord('A') + Step) + S);
  FillChar(Table, SizeOf(Table), 0);
  Table[N] := Step;
  Inc(Table[Step], N);
  N += Step;
  for N in Table do
    if N <> 0 then Write(N, ' ');
  WriteLn;
end;

begin
  Locals;
  WriteLn(Global + Bump(Global), ' ', Digits(Global, Bump(Global), Global));
end.

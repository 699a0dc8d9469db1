{ Records come back, in registers and in memory, from routines with more than eight parameters. }
{$mode objfpc}{$H+}
type
  TPair = record A, B: LongInt end;
  TMixed = record X: Double; N: Int64 end;
  TLarge = record Values: array[1..10] of Int64; Name: string end;

function Pair(A, B, C, D, E, F, G, H: LongInt; I: Byte; J: ShortInt): TPair;
begin
  Result.A := A + B + C + D + E + F + G + H;
  Result.B := I * J;
end;

function Mixed(A, B, C, D, E, F, G, H, I: Double; J: Single; K: TPair; L: TMixed): TMixed;
begin
  Result.X := A + B + C + D + E + F + G + H + I * J + L.X;
  Result.N := K.A * K.B + L.N;
end;

function Large(A, B, C, D, E, F, G, H, I: Int64; const Name: string; Last: TPair): TLarge;

  function Inner(P, Q, R, S, T, U, V, W, X: Int64): TLarge;
  begin
    Result.Values[1] := P + Q + R + S + T + U + V + W + X * I;
    Result.Name := Name + '!';
  end;

begin
  Result := Inner(A, B, C, D, E, F, G, H, I);
  Result.Values[10] := Last.B;
end;

var M: TMixed = (X: 0.25; N: 1000);
begin
  with Pair(1, 2, 3, 4, 5, 6, 7, 8, 200, -3) do WriteLn(A, ' ', B);
  M := Mixed(1, 2, 3, 4, 5, 6, 7, 8, 9, 0.5, Pair(1, 1, 1, 1, 1, 1, 1, 1, 2, 3), M);
  WriteLn(M.X:0:2, ' ', M.N);
  with Large(1, 2, 3, 4, 5, 6, 7, 8, 9, 'large', Pair(0, 0, 0, 0, 0, 0, 0, 0, 6, 7)) do
    WriteLn(Values[1], ' ', Values[10], ' ', Name);
end.

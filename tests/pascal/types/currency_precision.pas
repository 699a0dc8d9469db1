{ Currency is computed in ten-thousandths, and rounded only when it is stored or printed. }
{ needs: Extended }
{$mode objfpc}
const
  Amounts: array[1..6] of Currency = (1, 0.3333, 12.34, -7.0001, 0.1234, 98765.4321);
  Factors: array[1..4] of Double = (3, 100, 0.3333, 0.00001);
var
  A, B, Stored: Currency;
  D: Double;
  S: Single;
  E: Extended;
  N: Integer;
begin
  N := 7;
  for A in Amounts do
  begin
    for D in Factors do
    begin
      S := D;
      Stored := A / D;
      Write(Stored:0:4, ' ', A / D = Stored, ' ', A * D < Stored, ' ', A = D, ' ', A + D > A);
      E := A * S;
      Write(E);
      E := A / D;
      WriteLn(E);
    end;
    for B in Amounts do
      Write(A / B * B = A, ' ');
    E := A / N;
    WriteLn(E, ' ', A * 1.00005:0:4, ' ', A / 0.33333:0:4, ' ', A + 0.00001 = A, ' ', A / 3 * 3 = A);
  end;
end.

{ A constant's declaration may call some functions of System. }
const
  Digits = Trunc(Ln(High(LongInt)) / Ln(10)) + 1;
  Reals: array[1..8] of Double = (
    Ln(0.3), Exp(1), Exp(-20.5), Sin(100), Cos(-2), 4 * ArcTan(1), ArcTan(-7), Frac(2.75) + Int(-3.5));
  Bytes = Lo($1234) + Hi($1234) + Swap($1234);
  Bits = PopCnt(Byte(7)) + BsrDWord(8) + SarLongInt(-8, 1) + RorByte(1) + RolWord($8001, 4);
var
  Table: array[1..Digits] of Byte;
  X: Double;
begin
  WriteLn(SizeOf(Table), ' ', Bytes, ' ', Bits);
  for X in Reals do WriteLn(X:0:14);
end.

{$mode objfpc}{$H+}
uses SysUtils;
const
  Price: Currency = 12.34567;
var
  A, B: Currency;
  X: Double;
  Whole: Comp;
  N: Integer;
begin
  A := 1.23456; B := 3; X := 0.5; N := 7; Whole := 2.5;
  WriteLn(A, A:8:2, A:10, -A:3:0, Price, Whole, Whole:6:2);
  WriteLn(A * B:8:4, A / B:8:4, A * X:8:4, A + X:8:4, A * N:8:4, N / A:8:4, A - B + 1:8:4);
  WriteLn(Round(B / 2), Trunc(A), A = 1.2346, A > X, Abs(-A):7:4, PInt64(@A)^, SizeOf(A));
  X := A / B;
  WriteLn(X:0:8);
  B := 0;
  for N := 1 to 1000 do B := B + 0.1;
  WriteLn(B = 100);
  A := 1234.5;
  WriteLn(CurrToStr(A), Format(' %m %f %n ', [A, A, A]), CurrToStrF(A, ffFixed, 1),
    FormatCurr(' #,##0.00', A), StrToCurr('1.23456'):7:4);
end.

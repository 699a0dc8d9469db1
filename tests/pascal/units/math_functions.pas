{$mode objfpc}
uses Math;

procedure Show(const Name: string; const Values: array of Double);
var X: Double;
begin
  Write(Name);
  for X in Values do
    Write(' ', X:0:10);
  WriteLn;
end;

const
  Sample: array[1..5] of Double = (2, 4, 4.5, 7, -1);
  Counts: array[1..4] of Integer = (3, -8, 12, 5);
var
  X: Double = 0.6;
  Small: Single = 1.5;
  Big: Int64 = 5000000000;
  Mantissa, Sine, Cosine: Float;
  I, Quotient, Remainder: Integer;
begin
  Show('trigonometry', [Tan(X), Cot(X), Sec(X), Csc(X), ArcSin(X), ArcCos(X), ArcSin(-1), ArcCos(-1)]);
  Show('quadrants', [ArcTan2(1, 2), ArcTan2(2, -1), ArcTan2(-1, -2), ArcTan2(-2, 1), ArcTan2(0, -1),
    ArcTan2(1, 0), ArcTan2(0, 0)]);
  Show('hyperbolic', [SinH(X), CosH(X), TanH(X), TanH(-900), ArcSinH(-X), ArcCosH(2), ArcTanH(X)]);
  Show('angles', [DegToRad(90), RadToDeg(X), GradToRad(X), CycleToRad(X), DegNormalize(-X)]);
  Show('powers', [Power(2, 10), Power(2, 0.5), Power(-2, 3), Power(0, 0), Power(0, 2.5),
    IntPower(10, -2), X ** 2, 2 ** 8, Hypot(3, 4), LdExp(3, 4)]);
  Show('logarithms', [Log10(X), Log2(X), LogN(3, 81), LnXP1(X)]);
  for I := 1 to 15 do
    Write(Trunc(Log10(IntPower(10, I))), '/', Floor(Log2(Int64(1) shl (4 * I))), ' ');
  WriteLn;
  WriteLn(Floor(2.5), Floor(-2.5), Floor(-3), Ceil(2.5), Ceil(-2.5), Ceil(3), ' ', Ceil64(Big + X));
  Show('rounding', [RoundTo(1234.567, -2), RoundTo(1250, 2), RoundTo(1350, 2),
    SimpleRoundTo(2.125), SimpleRoundTo(-2.5, 0), FMod(7.5, 2), FMod(-7.5, 2)]);
  WriteLn(Min(3, 4), Max(3, 4), ' ', Max(Big, 1), ' ', Min(X, 1):0:2, ' ', Max(Small, X):0:2);
  WriteLn(Sign(-5), Sign(0), Sign(X), ' ', CompareValue(1, 2), CompareValue(X, 0.5, 0.2), ' ',
    InRange(5, 1, 5), EnsureRange(9, 1, 5), IfThen(False, 1, 2), IfThen(False, 1));
  WriteLn(IsZero(X * 1e-20), IsZero(X), SameValue(X, X + 1e-20), SameValue(X, 0.7, 0.01));
  WriteLn(IsNan(NaN), IsNan(X), IsInfinite(NegInfinity), IsInfinite(X), Infinity > MaxDouble);
  Show('statistics', [Sum(Sample), Mean(Sample), SumOfSquares(Sample), Variance(Sample),
    StdDev(Sample), PopnStdDev(Sample), Norm(Sample), MinValue(Sample), MaxValue(Sample)]);
  WriteLn(MinIntValue(Counts), ' ', MaxValue(Counts), ' ', SumInt(Counts), ' ', Mean(Counts):0:2);
  WriteLn(FutureValue(0.05, 10, -100, -1000, ptEndOfPeriod):0:4, ' ',
    Payment(0.01, 12, 1000, 0, ptStartOfPeriod):0:4, ' ',
    PresentValue(0.05, 10, -100, 0, ptEndOfPeriod):0:4, ' ',
    NumberOfPeriods(0.01, -100, 1000, 0, ptEndOfPeriod):0:4);
  DivMod(-17, 5, Quotient, Remainder);
  FrExp(40, Mantissa, I);
  SinCos(X, Sine, Cosine);
  Show('parts', [Quotient, Remainder, Mantissa, I, Sine, Cosine]);
  RandSeed := 7;
  WriteLn(RandomRange(10, 20), ' ', RandomRange(5, -5), ' ', RandG(0, 1):0:6);
  SetExceptionMask(GetExceptionMask + [exZeroDivide, exInvalidOp]);
  X := 0;
  WriteLn(IsInfinite(1 / X), IsNan(X / X), exOverflow in GetExceptionMask);
  X := 2.5;
  SetRoundMode(rmUp);
  WriteLn(Round(X), ' ', GetRoundMode);
end.

{ Exp, Ln, Sin, Cos and ArcTan for machines with no wider type than Double. The leading terms are
  carried as pairs of doubles, so that a result nearly always equals the rounded one of the x87. }

type
  { The number Head + Tail, where Tail is too small to change Head. }
  TPair = record
    Head, Tail: Double;
  end;

const
  Ln2: TPair = (Head: 0.6931471805599453; Tail: 2.3190468138462996e-17);
  HalfPi: TPair = (Head: 1.5707963267948966; Tail: 6.123233995736766e-17);

{ A * B + C, rounded once. }
function Fused(A, B, C: Double): Double; external name 'system.fused';

function Pair(A, B: Double): TPair;
var
  FromB: Double;
begin
  Result.Head := A + B;
  FromB := Result.Head - A;
  Result.Tail := (A - (Result.Head - FromB)) + (B - FromB);
end;

function Sum(const A, B: TPair): TPair;
begin
  Result := Pair(A.Head, B.Head);
  Result := Pair(Result.Head, Result.Tail + A.Tail + B.Tail);
end;

function Product(const A, B: TPair): TPair;
var
  Head: Double;
begin
  Head := A.Head * B.Head;
  Result := Pair(Head, Fused(A.Head, B.Head, -Head) + A.Head * B.Tail + A.Tail * B.Head);
end;

function Quotient(const A, B: TPair): TPair;
var
  Head: Double;
begin
  Head := A.Head / B.Head;
  Result := Pair(Head, (Fused(-Head, B.Head, A.Head) + A.Tail - Head * B.Tail) / B.Head);
end;

function Exactly(X: Double): TPair; inline;
begin
  Result.Head := X;
  Result.Tail := 0;
end;

function Scaled(const A: TPair; Factor: Double): TPair;
begin
  Result := Product(A, Exactly(Factor));
end;

{ 1 + X/D1 * (1 + X/D2 * (...)), where each divisor is the product of the next Step integers
  from First on. }
function FactorialSeries(const X: TPair; First, Step, Terms: SizeInt): TPair;
var
  Term, Divisor: SizeInt;
begin
  Result := Exactly(1);
  for Term := Terms - 1 downto 0 do
  begin
    Divisor := First + Step * Term;
    if Step = 2 then
      Divisor := Divisor * (Divisor + 1);
    if Term > 2 then
      Result.Head := 1 + Result.Head * X.Head / Divisor
    else
      Result := Sum(Exactly(1), Quotient(Product(Result, X), Exactly(Divisor)));
  end;
end;

{ X + X * Square/3 + X * Square^2/5 + ... }
function OddSeries(const X, Square: TPair; Terms: SizeInt): TPair;
var
  Term: SizeInt;
  Rest: Double;
begin
  Rest := 0;
  for Term := Terms downto 2 do
    Rest := (Rest + 1 / Double(2 * Term + 1)) * Square.Head;
  Result := Product(Square, Sum(Quotient(Exactly(1), Exactly(3)), Exactly(Rest)));
  Result := Sum(X, Product(X, Result));
end;

function PowerOfTwo(Exponent: SizeInt): Double;
begin
  Result := PutTogether(0, Exponent + ExponentMask shr 1);
end;

function Exp(X: ValReal): ValReal;
var
  Whole, Half: SizeInt;
begin
  if (X <> X) or (X = Infinite) then
    Exit(X);
  if X > 709.782712893384 then
    Exit(Trapped(OverflowTrap, RealOverflow, Infinite));
  if X < -746 then
    Exit(0);
  Whole := Round(X / Ln2.Head);
  Half := Whole div 2;
  Result := FactorialSeries(Sum(Exactly(X), Scaled(Ln2, -Whole)), 1, 1, 16).Head;
  Result := Result * PowerOfTwo(Half) * PowerOfTwo(Whole - Half);
end;

function Ln(X: ValReal): ValReal;
var
  Parts: TRealParts;
  Exponent: SizeInt;
  Ratio: TPair;
begin
  if (X <> X) or (X = Infinite) then
    Exit(X);
  if X = 0 then
    Exit(Trapped(ZeroDivideTrap, RealDivisionByZero, -Infinite));
  if X < 0 then
    Exit(Trapped(InvalidTrap, InvalidRealOperation, NotANumber));
  Exponent := -64 * Ord(X < 1e-300);
  TakeApart(X * PowerOfTwo(-Exponent), Parts);
  Inc(Exponent, Parts.Field - ExponentMask shr 1);
  X := PutTogether(Parts.Mantissa, ExponentMask shr 1);
  if X > Sqrt(2) then
  begin
    X := X / 2;
    Inc(Exponent);
  end;
  Ratio := Quotient(Exactly(X - 1), Pair(X, 1));
  Ratio := OddSeries(Ratio, Product(Ratio, Ratio), 13);
  Result := Sum(Scaled(Ln2, Exponent), Scaled(Ratio, 2)).Head;
end;

{ The sine of X and so many right angles. }
function TurnedSine(X: Double; Turns: Int64): Double;
var
  Whole: Int64;
  Angle, Square: TPair;
begin
  if X <> X then
    Exit(X);
  if Abs(X) = Infinite then
    Exit(Trapped(InvalidTrap, InvalidRealOperation, NotANumber));
  Angle := Exactly(X);
  while Abs(Angle.Head) > 1e15 do
    Angle := Sum(Angle, Scaled(HalfPi, -4 * Int(Angle.Head / (4 * HalfPi.Head))));
  Whole := Round(Angle.Head / HalfPi.Head);
  Angle := Sum(Angle, Scaled(Exactly(HalfPi.Head), -Whole));
  Angle := Sum(Angle, Scaled(Exactly(HalfPi.Tail), -Whole));
  Square := Scaled(Product(Angle, Angle), -1);
  Inc(Turns, Whole);
  if Odd(Turns) then
    Result := FactorialSeries(Square, 1, 2, 11).Head
  else
    Result := Product(Angle, FactorialSeries(Square, 2, 2, 11)).Head;
  if Turns and 2 <> 0 then
    Result := -Result;
end;

function Sin(X: ValReal): ValReal;
begin
  if X = 0 then
    Exit(X);
  Result := TurnedSine(X, 0);
end;

function Cos(X: ValReal): ValReal;
begin
  Result := TurnedSine(X, 1);
end;

function ArcTan(X: ValReal): ValReal;
const
  OfQuarters: array[0..4] of TPair = (
    (Head: 0; Tail: 0),
    (Head: 0.24497866312686414; Tail: 1.0698755618734451e-17),
    (Head: 0.4636476090008061; Tail: 2.2698777452961687e-17),
    (Head: 0.6435011087932844; Tail: 1.5834785051444286e-17),
    (Head: 0.7853981633974483; Tail: 3.061616997868383e-17));
var
  Slope, Angle: TPair;
  Quarters: SizeInt;
begin
  if (X <> X) or (X = 0) then
    Exit(X);
  if X < 0 then
    Exit(-ArcTan(-X));
  if X > 1e20 then
    Exit(HalfPi.Head);
  Slope := Exactly(X);
  if X > 1 then
    Slope := Quotient(Exactly(1), Slope);
  Quarters := Trunc(4 * Slope.Head + 0.5);
  Slope := Quotient(Sum(Slope, Exactly(-Quarters / 4)),
    Sum(Exactly(1), Scaled(Slope, Quarters / 4)));
  Angle := Sum(OfQuarters[Quarters], OddSeries(Slope, Scaled(Product(Slope, Slope), -1), 11));
  if X > 1 then
    Angle := Sum(HalfPi, Scaled(Angle, -1));
  Result := Angle.Head;
end;

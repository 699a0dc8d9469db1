{ The elementary functions, in terms of System's Exp, Ln, Sin, Cos, ArcTan and Sqrt. }

const
  Ln2 = 0.69314718055994530942;
  Ln10 = 2.30258509299404568402;

function DegToRad(Degrees: Float): Float;
begin
  Result := Degrees * (Pi / 180);
end;

function RadToDeg(Radians: Float): Float;
begin
  Result := Radians * (180 / Pi);
end;

function GradToRad(Grads: Float): Float;
begin
  Result := Grads * (Pi / 200);
end;

function RadToGrad(Radians: Float): Float;
begin
  Result := Radians * (200 / Pi);
end;

function DegToGrad(Degrees: Float): Float;
begin
  Result := Degrees * 200 / 180;
end;

function GradToDeg(Grads: Float): Float;
begin
  Result := Grads * 180 / 200;
end;

function CycleToRad(Cycles: Float): Float;
begin
  Result := Cycles * (2 * Pi);
end;

function RadToCycle(Radians: Float): Float;
begin
  Result := Radians / (2 * Pi);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function Tangent(X: Float): Float; external name 'system.tangent';
function Angle(Y, X: Float): Float; external name 'system.angle';
{$else}
function Tangent(X: Float): Float;
begin
  Result := Sin(X) / Cos(X);
end;

function Angle(Y, X: Float): Float;
begin
  if Abs(Y) > Abs(X) then
    Result := Sign(Y) * (Pi / 2) - ArcTan(X / Y)
  else if X = 0 then
    Result := 0
  else if X > 0 then
    Result := ArcTan(Y / X)
  else if Y >= 0 then
    Result := ArcTan(Y / X) + Pi
  else
    Result := ArcTan(Y / X) - Pi;
end;
{$endif}

function Tan(X: Float): Float;
begin
  Result := Tangent(X);
end;

function Cotan(X: Float): Float;
begin
  Result := Cos(X) / Sin(X);
end;

function Cot(X: Float): Float;
begin
  Result := Cotan(X);
end;

function Secant(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Float): Float;
begin
  Result := Secant(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := 1 / Sin(X);
end;

function Csc(X: Float): Float;
begin
  Result := Cosecant(X);
end;

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

function ArcTan2(Y, X: Float): Float;
begin
  Result := Angle(Y, X);
end;

function TanH(X: Float): Float;
var
  Small: Float;
begin
  if Abs(X) > 100 then
    Exit(Sign(X));
  Small := Exp(-2 * Abs(X));
  Result := Sign(X) * (1 - Small) / (1 + Small);
end;

function SinH(X: Float): Float;
begin
  Result := (Exp(X) - Exp(-X)) / 2;
end;

function CosH(X: Float): Float;
begin
  Result := (Exp(X) + Exp(-X)) / 2;
end;

function ArcSinH(X: Float): Float;
begin
  Result := Sign(X) * Ln(Abs(X) + Hypot(X, 1));
end;

function ArcCosH(X: Float): Float;
begin
  Result := Ln(X + Sqrt((X - 1) * (X + 1)));
end;

function ArcTanH(X: Float): Float;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

function ArSinH(X: Float): Float;
begin
  Result := ArcSinH(X);
end;

function ArCosH(X: Float): Float;
begin
  Result := ArcCosH(X);
end;

function ArTanH(X: Float): Float;
begin
  Result := ArcTanH(X);
end;

function Hypot(X, Y: Float): Float;
var
  Longer: Float;
begin
  Longer := Max(Abs(X), Abs(Y));
  if (Longer > 1e-150) and (Longer < 1e150) or (Longer = 0) then
    Result := Sqrt(Sqr(X) + Sqr(Y))
  else
    Result := Longer * Sqrt(Sqr(X / Longer) + Sqr(Y / Longer));
end;

{ Programs truncate logarithms to count digits, so that of an exact power must be whole. With
  the x87 they are left as they are, which is as with Free Pascal. }
function WholeIfExact(Logarithm, Base, X: Float): Float;
begin
  Result := Logarithm;
  if (SizeOf(Float) = 8) and (Abs(Result) < 300) and (Abs(Result - Round(Result)) < 1e-12)
    and (IntPower(Base, Round(Result)) = X) then
    Result := Round(Result);
end;

function Log10(X: Float): Float;
begin
  Result := WholeIfExact(Ln(X) * (1 / Ln10), 10, X);
end;

function Log2(X: Float): Float;
begin
  Result := WholeIfExact(Ln(X) * (1 / Ln2), 2, X);
end;

function LogN(Base, X: Float): Float;
begin
  Result := WholeIfExact(Ln(X) / Ln(Base), Base, X);
end;

function LnXP1(X: Float): Float;
var
  Rounded: Float;
begin
  Rounded := 1 + X;
  if Rounded = 1 then
    Result := X
  else
    Result := Ln(Rounded) * (X / (Rounded - 1));
end;

function IntPower(Base: Float; Exponent: Integer): Float;
var
  Remaining: Int64;
begin
  Remaining := Abs(Int64(Exponent));
{$ifndef FPC_HAS_TYPE_EXTENDED}
  { With no bits to spare, divide once at the end, unless the divisor would overflow. }
  if (Exponent < 0) and (Exponent >= -30) and (Abs(Base) < 1e10) and (Abs(Base) > 1e-10) then
    Exit(1 / IntPower(Base, Remaining));
{$endif}
  if Exponent < 0 then
    Base := 1 / Base;
  Result := 1;
  while Remaining > 0 do
  begin
    if Odd(Remaining) then
      Result := Result * Base;
    Remaining := Remaining shr 1;
    if Remaining > 0 then
      Base := Sqr(Base);
  end;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then
    Result := 0
  else
    Result := Exp(Exponent * Ln(Base));
end;

operator ** (Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

{ A remainder that only rounding keeps from the divisor counts as none. }
operator mod (const A, B: Float): Float;
begin
  Result := FMod(A, B);
  if SameValue(Abs(Result), Abs(B)) then
    Result := 0;
end;

function LdExp(X: Float; Exponent: Integer): Float;
begin
  Result := X * IntPower(2, Exponent);
end;

procedure FrExp(X: Float; var Mantissa: Float; var Exponent: Integer);
begin
  Exponent := 0;
  while (Abs(X) >= 1) and not IsInfinite(X) do
  begin
    X := X / 2;
    Inc(Exponent);
  end;
  while (X <> 0) and (Abs(X) < 0.5) do
  begin
    X := X * 2;
    Dec(Exponent);
  end;
  Mantissa := X;
end;

function RandG(Mean, StdDev: Float): Float;
var
  X, Square: Float;
begin
  repeat
    X := 2 * Random - 1;
    Square := Sqr(X) + Sqr(2 * Random - 1);
  until Square < 1;
  Result := Sqrt(-2 * Ln(Square) / Square) * X * StdDev + Mean;
end;

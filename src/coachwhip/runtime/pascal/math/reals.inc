{ Included once for each floating-point type. The macro TNumber names it, and Resolution is the
  relative difference below which two of its values count as the same. }

{ Comparing a NaN may trap, so these read the bits. }
function IsNan(const Value: TNumber): Boolean;
begin
  Result := Classify(Value, SizeOf(Value)) = fcNan;
end;

function IsInfinite(const Value: TNumber): Boolean;
begin
  Result := Classify(Value, SizeOf(Value)) = fcInfinite;
end;

function IsZero(Value: TNumber; Epsilon: TNumber): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Resolution;
  Result := Abs(Value) <= Epsilon;
end;

function SameValue(A, B: TNumber; Epsilon: TNumber): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)), TNumber(1.0)) * Resolution;
  Result := Abs(A - B) <= Epsilon;
end;

function CompareValue(A, B, Delta: TNumber): TValueRelationship;
begin
  if Abs(A - B) <= Delta then
    Result := EqualsValue
  else
    Result := CompareValue(A, B);
end;

function FMod(A, B: TNumber): TNumber;
begin
  Result := A - B * Int(A / B);
end;

function DegNormalize(Degrees: TNumber): TNumber;
var
  Exact: Float;
begin
  Exact := Degrees;
  Result := Exact - 360 * Floor64(Exact / 360);
end;

function RoundTo(Value: TNumber; Digits: TRoundToRange): TNumber;
var
  Step: TNumber;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

function SimpleRoundTo(Value: TNumber; Digits: TRoundToRange): TNumber;
var
  Scale: TNumber;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(Value * Scale + Sign(Value) / 2) / Scale;
end;

procedure SinCos(Angle: TNumber; out Sine, Cosine: TNumber);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

function Sum(const Data: array of TNumber): Float;
var
  Value: TNumber;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Value;
end;

function SumOfSquares(const Data: array of TNumber): Float;
var
  Value: TNumber;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Sqr(Value);
end;

function TotalVariance(const Data: array of TNumber): Float;
var
  Value: TNumber;
  Middle: Float;
begin
  Middle := Mean(Data);
  Result := 0;
  for Value in Data do
    Result := Result + Sqr(Value - Middle);
end;

function Mean(const Data: array of TNumber): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function Norm(const Data: array of TNumber): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function Variance(const Data: array of TNumber): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of TNumber): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of TNumber): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of TNumber): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure SumsAndSquares(const Data: array of TNumber; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

procedure MeanAndStdDev(const Data: array of TNumber; var Middle, Deviation: Float);
begin
  Middle := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure MomentSkewKurtosis(const Data: array of TNumber;
  out Middle, Second, Third, Fourth, Skew, Kurtosis: Float);
var
  Value: TNumber;
begin
  Middle := Mean(Data);
  Second := PopnVariance(Data);
  Third := 0;
  Fourth := 0;
  for Value in Data do
  begin
    Third := Third + IntPower(Value - Middle, 3);
    Fourth := Fourth + IntPower(Value - Middle, 4);
  end;
  Third := Third / Length(Data);
  Fourth := Fourth / Length(Data);
  Skew := Third / (Sqrt(Second) * Second);
  Kurtosis := Fourth / Sqr(Second);
end;

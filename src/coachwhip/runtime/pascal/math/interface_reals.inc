{ Included once for each floating-point type, which the macro TNumber names. }

function IsNan(const Value: TNumber): Boolean;
function IsInfinite(const Value: TNumber): Boolean;
function IsZero(Value: TNumber; Epsilon: TNumber = 0): Boolean;
function SameValue(A, B: TNumber; Epsilon: TNumber = 0): Boolean;
function CompareValue(A, B, Delta: TNumber): TValueRelationship;
function FMod(A, B: TNumber): TNumber;
function DegNormalize(Degrees: TNumber): TNumber;
function RoundTo(Value: TNumber; Digits: TRoundToRange): TNumber;
function SimpleRoundTo(Value: TNumber; Digits: TRoundToRange = -2): TNumber;
procedure SinCos(Angle: TNumber; out Sine, Cosine: TNumber);
function Sum(const Data: array of TNumber): Float;
function SumOfSquares(const Data: array of TNumber): Float;
function TotalVariance(const Data: array of TNumber): Float;
function Mean(const Data: array of TNumber): Float;
function Norm(const Data: array of TNumber): Float;
function Variance(const Data: array of TNumber): Float;
function PopnVariance(const Data: array of TNumber): Float;
function StdDev(const Data: array of TNumber): Float;
function PopnStdDev(const Data: array of TNumber): Float;
procedure SumsAndSquares(const Data: array of TNumber; var Total, Squares: Float);
procedure MeanAndStdDev(const Data: array of TNumber; var Middle, Deviation: Float);
procedure MomentSkewKurtosis(const Data: array of TNumber;
  out Middle, Second, Third, Fourth, Skew, Kurtosis: Float);

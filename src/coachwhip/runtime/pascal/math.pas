{ Powers, logarithms, trigonometry, rounding, statistics and finance. }
unit Math;

{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}

interface

uses
  SysUtils;

type
  Float = Extended;
  PFloat = ^Float;
  PInteger = ^Integer;
  TValueSign = -1..1;
  TValueRelationship = -1..1;
  TRoundToRange = -37..37;
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);
  EInvalidArgument = class(EMathError);

  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;

const
  MinSingle = 1.1754943508e-38;
  MaxSingle = 3.4028234664e+38;
  MinDouble = 2.2250738585072014e-308;
  MaxDouble = 1.7976931348623157e+308;
{$ifdef FPC_HAS_TYPE_EXTENDED}
  MinExtended = 3.36210314311209350626e-4932;
  MaxExtended = 1.18973149535723176502e+4932;
{$else}
  MinExtended = MinDouble;
  MaxExtended = MaxDouble;
{$endif}
  MinFloat = MinExtended;
  MaxFloat = MaxExtended;
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;

  NegativeValue = -1;
  ZeroValue = 0;
  PositiveValue = 1;
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;

function DegToRad(Degrees: Float): Float;
function RadToDeg(Radians: Float): Float;
function GradToRad(Grads: Float): Float;
function RadToGrad(Radians: Float): Float;
function DegToGrad(Degrees: Float): Float;
function GradToDeg(Grads: Float): Float;
function CycleToRad(Cycles: Float): Float;
function RadToCycle(Radians: Float): Float;
function Tan(X: Float): Float;
function Cotan(X: Float): Float;
function Cot(X: Float): Float;
function Secant(X: Float): Float;
function Sec(X: Float): Float;
function Cosecant(X: Float): Float;
function Csc(X: Float): Float;
function ArcSin(X: Float): Float;
function ArcCos(X: Float): Float;
function ArcTan2(Y, X: Float): Float;
function TanH(X: Float): Float;
function SinH(X: Float): Float;
function CosH(X: Float): Float;
function ArcSinH(X: Float): Float;
function ArcCosH(X: Float): Float;
function ArcTanH(X: Float): Float;
function ArSinH(X: Float): Float;
function ArCosH(X: Float): Float;
function ArTanH(X: Float): Float;
function Hypot(X, Y: Float): Float;
function Log10(X: Float): Float;
function Log2(X: Float): Float;
function LogN(Base, X: Float): Float;
function LnXP1(X: Float): Float;
function IntPower(Base: Float; Exponent: Integer): Float;
function Power(Base, Exponent: Float): Float;
function LdExp(X: Float; Exponent: Integer): Float;
procedure FrExp(X: Float; var Mantissa: Float; var Exponent: Integer);
function RandG(Mean, StdDev: Float): Float;

function Ceil64(X: Float): Int64;
function Floor64(X: Float): Int64;
function Ceil(X: Float): Integer;
function Floor(X: Float): Integer;
procedure DivMod(Dividend: Integer; Divisor: Integer; var Quotient, Remainder: Integer);
procedure DivMod(Dividend: Cardinal; Divisor: Cardinal; var Quotient, Remainder: Cardinal);
procedure DivMod(Dividend: Integer; Divisor: Word; var Quotient, Remainder: Word);
procedure DivMod(Dividend: Integer; Divisor: Word; var Quotient, Remainder: SmallInt);
function RandomRange(From, UpTo: Integer): Integer;
function SumInt(const Data: array of Integer): Int64;
function Mean(const Data: array of Integer): Float;
function RandomRange(From, UpTo: Int64): Int64;
function SumInt(const Data: array of Int64): Int64;
function Mean(const Data: array of Int64): Float;
function MinIntValue(const Data: array of Integer): Integer;
function MaxIntValue(const Data: array of Integer): Integer;

function FutureValue(Rate: Float; Periods: Integer; Paid, Present: Float;
  When: TPaymentTime): Float;
function PresentValue(Rate: Float; Periods: Integer; Paid, Future: Float;
  When: TPaymentTime): Float;
function Payment(Rate: Float; Periods: Integer; Present, Future: Float; When: TPaymentTime): Float;
function NumberOfPeriods(Rate, Paid, Present, Future: Float; When: TPaymentTime): Float;
function InterestRate(Periods: Integer; Paid, Present, Future: Float; When: TPaymentTime): Float;

function GetRoundMode: TFPURoundingMode;
function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
function GetExceptionMask: TFPUExceptionMask;
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
procedure ClearExceptions(RaisePending: Boolean = True);

operator ** (Base, Exponent: Float): Float;
operator ** (Base, Exponent: Int64): Int64;
operator mod (const A, B: Float): Float;

{$define TNumber := Integer} {$i math/interface_numbers.inc} {$i math/interface_ranges.inc}
{$define TNumber := Int64} {$i math/interface_numbers.inc} {$i math/interface_ranges.inc}
{$define TNumber := QWord} {$i math/interface_numbers.inc} {$i math/interface_ranges.inc}
{$define TNumber := Single} {$i math/interface_numbers.inc} {$i math/interface_reals.inc}
{$define TNumber := Double} {$i math/interface_numbers.inc} {$i math/interface_reals.inc}
{$i math/interface_ranges.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
  {$define TNumber := Extended} {$i math/interface_numbers.inc} {$i math/interface_reals.inc}
{$endif}

implementation

{$i math/functions.inc}
{$i math/integers.inc}
{$i math/finance.inc}
{$i math/control.inc}

{$define TNumber := Integer} {$i math/numbers.inc} {$i math/ranges.inc}
{$define TNumber := Int64} {$i math/numbers.inc} {$i math/ranges.inc}
{$define TNumber := QWord} {$i math/numbers.inc} {$i math/ranges.inc}
{$define TNumber := Single} {$define Resolution := 1e-4}
{$i math/numbers.inc} {$i math/reals.inc}
{$define TNumber := Double} {$define Resolution := 1e-12}
{$i math/numbers.inc} {$i math/reals.inc} {$i math/ranges.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
  {$define TNumber := Extended} {$define Resolution := 1e-16}
  {$i math/numbers.inc} {$i math/reals.inc}
{$endif}

end.

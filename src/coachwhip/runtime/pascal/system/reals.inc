{ Whole parts of real numbers, and the modes of the floating-point unit. }

function Int(X: ValReal): ValReal;
var
  Parts: TRealParts;
  Fraction: SizeInt;
begin
  TakeApart(X, Parts);
  Fraction := 1 - Parts.Field - LeastExponent;
  if Fraction >= MantissaBits then
    Exit(0 * X);
  if Fraction > 0 then
    PQWord(@X)^ := PQWord(@X)^ shr Fraction shl Fraction;
  Result := X;
end;

function Frac(X: ValReal): ValReal;
begin
  Result := X - Int(X);
end;

function _ToFixedPoint(Count: Extended): Int64;
begin
  Result := Round(Count);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}

{ The two control words have the same masks and rounding modes, in Math's order. }
const
  AllTraps = $3F;

var
  X87Control: Word = $1372;
  SseControl: DWord = $1900;

procedure LoadControls(X87, Sse: DWord); external name 'system.loadcontrols';
function TwoToThe(Fraction, Whole: Extended): Extended; external name 'system.twotothe';

{ A signal's handler starts with the kernel's modes. }
procedure RestoreFloatModes;
begin
  LoadControls(X87Control, SseControl and not AllTraps);
end;

function Get8087CW: Word;
begin
  Result := X87Control;
end;

procedure Set8087CW(Control: Word);
begin
  X87Control := Control;
  RestoreFloatModes;
end;

function GetMXCSR: DWord;
begin
  Result := SseControl;
end;

procedure SetMXCSR(Control: DWord);
begin
  SseControl := Control;
  RestoreFloatModes;
end;

function FloatRounding: Byte;
begin
  Result := X87Control shr 10 and 3;
end;

procedure SetFloatRounding(Mode: Byte);
begin
  X87Control := X87Control and not (3 shl 10) or Mode shl 10;
  SetMXCSR(SseControl and not (3 shl 13) or Mode shl 13);
end;

function FloatTraps: Byte;
begin
  Result := not X87Control and AllTraps;
end;

procedure SetFloatTraps(Traps: Byte);
begin
  X87Control := (X87Control or AllTraps) xor Traps;
  SetMXCSR((SseControl or AllTraps shl 7) xor Traps shl 7);
end;

function Exp(X: ValReal): ValReal;
const
  Log2OfE = 1.44269504088896340736;
  { The first part of ln 2 is short enough for its multiples to be exact. }
  Ln2High = 0.693145751953125;
  Ln2Low = 1.42860682030941723212e-6;
  Limit = 12000;
var
  Whole: Extended;
  Parts: TRealParts;
begin
  TakeApart(X, Parts);
  if Parts.Field = ExponentMask then
    if Parts.IsNegative and (Parts.Mantissa shl 1 = 0) then
      Exit(0)
    else
      Exit(X);
  if Abs(X) > Limit then
    Exit(TwoToThe(0, X * 2));
  Whole := Round(X * Log2OfE);
  Result := TwoToThe((X - Whole * Ln2High - Whole * Ln2Low) * Log2OfE, Whole);
end;

{$else}

{ These machines have no traps. Divisions and functions check for what would cause one. }
const
  Infinite = 1.0 / 0.0;
  NotANumber = 0.0 / 0.0;
  InvalidTrap = 1;
  ZeroDivideTrap = 4;
  OverflowTrap = 8;

var
  RoundingMode: Byte;
  EnabledTraps: Byte = InvalidTrap + ZeroDivideTrap + OverflowTrap;

procedure LoadRounding(Mode: PtrInt); external name 'system.loadrounding';

procedure RestoreFloatModes;
begin
  LoadRounding(RoundingMode);
end;

function FloatRounding: Byte;
begin
  Result := RoundingMode;
end;

procedure SetFloatRounding(Mode: Byte);
begin
  RoundingMode := Mode;
  RestoreFloatModes;
end;

function FloatTraps: Byte;
begin
  Result := EnabledTraps;
end;

procedure SetFloatTraps(Traps: Byte);
begin
  EnabledTraps := Traps;
end;

function SquareRoot(X: Double): Double; external name 'system.squareroot';
function Nearest(X: Double): Int64; external name 'system.nearest';

function Trapped(Trap, Code: SizeInt; Otherwise: Double; Place: PChar = nil): Double;
begin
  if EnabledTraps and Trap <> 0 then
    _RunError(Code, Place);
  Result := Otherwise;
end;

function _DivideByZero(X, Zero: Double; Place: PChar): Double;
begin
  Result := X * Infinite;
  if PInt64(@Zero)^ < 0 then
    Result := -Result;
  if X = 0 then
    Trapped(InvalidTrap, InvalidRealOperation, 0, Place)
  else if Abs(X) < Infinite then
    Trapped(ZeroDivideTrap, RealDivisionByZero, 0, Place);
end;

function _SqrtDouble(X: Double): Double;
begin
  if X < 0 then
    Trapped(InvalidTrap, InvalidRealOperation, 0);
  Result := SquareRoot(X);
end;

function _SqrtSingle(X: Single): Single;
begin
  Result := _SqrtDouble(X);
end;

function _TooLargeToRound(Place: PChar): Int64;
begin
  Trapped(InvalidTrap, InvalidRealOperation, 0, Place);
  Result := Low(Int64);
end;

function _RoundDouble(X: Double): Int64;
begin
  if (X >= Low(Int64)) and (X < High(Int64)) then
    Result := Nearest(X)
  else
    Result := _TooLargeToRound(nil);
end;

{$endif}

{ The floating-point unit's modes, and the special values. }

type
  TFloatClass = (fcFinite, fcInfinite, fcNan);

function Classify(const Value; Size: Integer): TFloatClass;
var
  Special: Boolean;
  Fraction: QWord;
begin
  case Size of
    4:
      begin
        Special := PCardinal(@Value)^ shr 23 and $FF = $FF;
        Fraction := PCardinal(@Value)^ and $7FFFFF;
      end;
    8:
      begin
        Special := PQWord(@Value)^ shr 52 and $7FF = $7FF;
        Fraction := PQWord(@Value)^ shl 12;
      end;
  else
    Special := PWord(@Value)[4] and $7FFF = $7FFF;
    Fraction := PQWord(@Value)^ shl 1;
  end;
  if not Special then
    Result := fcFinite
  else if Fraction = 0 then
    Result := fcInfinite
  else
    Result := fcNan;
end;

function GetRoundMode: TFPURoundingMode;
begin
  Result := TFPURoundingMode(FloatRounding);
end;

function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := GetRoundMode;
  SetFloatRounding(Ord(Mode));
end;

function GetExceptionMask: TFPUExceptionMask;
var
  Kind: TFPUException;
begin
  Result := [];
  for Kind in TFPUException do
    if not Odd(FloatTraps shr Ord(Kind)) then
      Include(Result, Kind);
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
var
  Kind: TFPUException;
  Traps: Byte;
begin
  Traps := 0;
  for Kind in TFPUException do
    if not (Kind in Mask) then
      Inc(Traps, 1 shl Ord(Kind));
  Result := GetExceptionMask;
  SetFloatTraps(Traps);
end;

{ Loading the modes clears the flags. None is ever pending, since a trap is taken at once. }
procedure ClearExceptions(RaisePending: Boolean);
begin
  SetFloatTraps(FloatTraps);
end;

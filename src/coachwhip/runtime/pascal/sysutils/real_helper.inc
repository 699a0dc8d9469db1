{ The helper THelper of the floating-point type TNumber, which has RealSize bytes. }

{$ifndef InBodies}
type
  THelper = type helper for TNumber
  private const
  {$if RealSize = 4}
    FractionBits = 23;
    ExponentBits = 8;
  public const
    Epsilon: TNumber = 1.4012984643248170709E-45;
    MaxValue: TNumber = 3.4028234663852885981E38;
    MinValue: TNumber = -3.4028234663852885981E38;
  {$elseif RealSize = 8}
    FractionBits = 52;
    ExponentBits = 11;
  public const
    Epsilon: TNumber = 4.9406564584124654418E-324;
    MaxValue: TNumber = 1.7976931348623157081E308;
    MinValue: TNumber = -1.7976931348623157081E308;
  {$else}
    FractionBits = 63;
    ExponentBits = 15;
  public const
    Epsilon: TNumber = 3.64519953188247460253E-4951;
    MaxValue: TNumber = 1.18973149535723176502E4932;
    MinValue: TNumber = -1.18973149535723176502E4932;
  {$endif}
    PositiveInfinity: TNumber = 1.0 / 0.0;
    NegativeInfinity: TNumber = -1.0 / 0.0;
    NaN: TNumber = 0.0 / 0.0;
    Size = SizeOf(TNumber);
  public
    class function Parse(const S: string): TNumber; static;
    class function Parse(const S: string; const Settings: TFormatSettings): TNumber; static;
    class function TryParse(const S: string; out Value: TNumber): Boolean; static;
    class function TryParse(const S: string; out Value: TNumber;
      const Settings: TFormatSettings): Boolean; static;
    class function ToString(Value: TNumber): string; static;
    class function ToString(Value: TNumber; const Settings: TFormatSettings): string; static;
    class function ToString(Value: TNumber; Format: TFloatFormat;
      Precision, Digits: Integer): string; static;
    class function IsNan(Value: TNumber): Boolean; static;
    class function IsInfinity(Value: TNumber): Boolean; static;
    class function IsPositiveInfinity(Value: TNumber): Boolean; static;
    class function IsNegativeInfinity(Value: TNumber): Boolean; static;
    function ToString: string;
    function ToString(const Settings: TFormatSettings): string;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer;
      const Settings: TFormatSettings): string;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function IsPositiveInfinity: Boolean;
    function IsNegativeInfinity: Boolean;
    function SpecialType: TFloatSpecial;
    function Sign: Boolean;
    function Exp: QWord;
    function Frac: QWord;
    function Exponent: Integer;
    function Mantissa: QWord;
  end;
{$else}
class function THelper.Parse(const S: string): TNumber;
begin
  Result := StrToFloat(S);
end;

class function THelper.Parse(const S: string; const Settings: TFormatSettings): TNumber;
begin
  Result := StrToFloat(S, Settings);
end;

class function THelper.TryParse(const S: string; out Value: TNumber): Boolean;
begin
  Result := TryStrToFloat(S, Value);
end;

class function THelper.TryParse(const S: string; out Value: TNumber;
  const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(S, Value, Settings);
end;

class function THelper.ToString(Value: TNumber): string;
begin
  Result := FloatToStr(Value);
end;

class function THelper.ToString(Value: TNumber; const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Value, Settings);
end;

class function THelper.ToString(Value: TNumber; Format: TFloatFormat;
  Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits);
end;

class function THelper.IsNan(Value: TNumber): Boolean;
begin
  Result := Value.IsNan;
end;

class function THelper.IsInfinity(Value: TNumber): Boolean;
begin
  Result := Value.IsInfinity;
end;

class function THelper.IsPositiveInfinity(Value: TNumber): Boolean;
begin
  Result := Value.IsPositiveInfinity;
end;

class function THelper.IsNegativeInfinity(Value: TNumber): Boolean;
begin
  Result := Value.IsNegativeInfinity;
end;

function THelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function THelper.ToString(const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, Settings);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits, Settings);
end;

function THelper.IsNan: Boolean;
begin
  Result := SpecialType = fsNaN;
end;

function THelper.IsInfinity: Boolean;
begin
  Result := SpecialType in [fsInf, fsNInf];
end;

function THelper.IsPositiveInfinity: Boolean;
begin
  Result := SpecialType = fsInf;
end;

function THelper.IsNegativeInfinity: Boolean;
begin
  Result := SpecialType = fsNInf;
end;

function THelper.SpecialType: TFloatSpecial;
begin
  if Exp = 1 shl ExponentBits - 1 then
    if Frac = 0 then
      Result := fsInf
    else
      Exit(fsNaN)
  else if Exp > 0 then
    Result := fsPositive
  else if Frac > 0 then
    Result := fsDenormal
  else
    Result := fsZero;
  if Sign then
    Result := Succ(Result);
end;

function THelper.Sign: Boolean;
begin
  Result := PShortInt(@Self)[Size - 1] < 0;
end;

function THelper.Exp: QWord;
begin
  Result := PWord(@Self)[Size div 2 - 1] and $7FFF shr (15 - ExponentBits);
end;

function THelper.Frac: QWord;
begin
  Result := 0;
  Move(Self, Result, (FractionBits + 7) div 8);
  Result := Result and (QWord(1) shl FractionBits - 1);
end;

function THelper.Exponent: Integer;
begin
  Result := 0;
  if SpecialType in [fsDenormal..fsNegative] then
    Result := Integer(Exp) + Ord(Exp = 0) - (1 shl (ExponentBits - 1) - 1);
end;

function THelper.Mantissa: QWord;
begin
  Result := Frac or QWord(Ord(SpecialType > fsNZero)) shl FractionBits;
end;
{$endif}

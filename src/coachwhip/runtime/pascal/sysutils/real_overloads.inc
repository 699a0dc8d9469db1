{ Included once for each floating-point type, which the macro TReal names. }

function FloatToStrF(Value: TReal; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(Value, RealKind, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: TReal; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatText(Value, RealKind, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: TReal; const Settings: TFormatSettings): string;
begin
  Result := FloatText(Value, RealKind, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: TReal): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: TReal; const Settings: TFormatSettings): Boolean;
var
  Number: Extended;
  BadPosition: Word;
begin
  Val(ForVal(S, Settings), Number, BadPosition);
  Result := (BadPosition = 0)
    and (Number.IsNan or Number.IsInfinity or (Abs(Number) <= TReal.MaxValue));
  if Result then
    Value := Number;
end;

function TryStrToFloat(const S: string; out Value: TReal): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

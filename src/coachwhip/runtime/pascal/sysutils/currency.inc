{ Currency, to and from text. }

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  if Format in [ffGeneral, ffExponent] then
    Exit(FloatText(Value, fkExtended, Format, Precision, Digits, Settings));
  Str(Value:0:DecimalsFor(Format, Digits, Settings), Result);
  Result := FixedText(Result, Format, Settings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Currency): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function CurrToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Str(Value:0:4, Result);
  Result := FixedText(Result.TrimRight(['0']).TrimRight(['.']), ffFixed, Settings);
end;

function CurrToStr(Value: Currency): string;
begin
  Result := CurrToStr(Value, DefaultFormatSettings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  if Format = ffGeneral then
    Exit(CurrToStr(Value, Settings));
  Result := FloatToStrF(Value, Format, MostDigits, Digits, Settings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string;
begin
  Result := CurrToStrF(Value, Format, Digits, DefaultFormatSettings);
end;

function FormatCurr(const Format: string; Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := FormatFloat(Format, Value, Settings);
end;

function FormatCurr(const Format: string; Value: Currency): string;
begin
  Result := FormatFloat(Format, Value);
end;

function TryFloatToCurr(Value: Extended; var Amount: Currency): Boolean;
begin
  Result := not Value.IsNan and (Abs(Value) < High(Int64) / 10000);
  if Result then
    Amount := Value;
end;

function FloatToCurr(Value: Extended): Currency;
begin
  if not TryFloatToCurr(Value, Result) then
    raise EConvertError.Create('Invalid currency: "' + FloatToStr(Value) + '"');
end;

function TryStrToCurr(const S: string; out Value: Currency;
  const Settings: TFormatSettings): Boolean;
var
  Number: Extended;
begin
  Result := TryStrToFloat(S, Number, Settings) and TryFloatToCurr(Number, Value);
end;

function TryStrToCurr(const S: string; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, DefaultFormatSettings);
end;

function StrToCurr(const S: string; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Refuse(S, 'float');
end;

function StrToCurr(const S: string): Currency;
begin
  Result := StrToCurr(S, DefaultFormatSettings);
end;

function StrToCurrDef(const S: string; Default: Currency;
  const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Result := Default;
end;

function StrToCurrDef(const S: string; Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, DefaultFormatSettings);
end;

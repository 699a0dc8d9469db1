{ Floating-point numbers, to and from text. The digits are those of Str and Val. }

type
  { The type that a number had, which decides how many digits Str finds in it. }
  TFloatKind = (fkSingle, fkDouble, fkExtended);

  { The number 0.Digits times ten to the power Point. Zero has no digits. }
  TDecimal = record
    Negative: Boolean;
    Digits: ShortString;
    Point: Integer;
  end;

const
  MostDigits = 17;
  MostDecimals = 18;
  MostSingleDigits = 10;
  ExponentWidths: array[TFloatKind] of Integer = (2, 3, 3 + Ord(SizeOf(Extended) > 8));

function StrOfKind(Value: Extended; Kind: TFloatKind; Width, Decimals: Integer): ShortString;
var
  AsSingle: Single;
  AsDouble: Double;
begin
  case Kind of
    fkSingle:
      begin
        AsSingle := Value;
        Str(AsSingle:Width:Decimals, Result);
      end;
    fkDouble:
      begin
        AsDouble := Value;
        Str(AsDouble:Width:Decimals, Result);
      end;
    fkExtended: Str(Value:Width:Decimals, Result);
  end;
end;

{ Str's spelling of an infinity or a NaN; nothing for a number. }
function SpecialName(const Printed: ShortString): string;
begin
  if Printed[Length(Printed)] in ['0'..'9'] then
    Result := ''
  else
    Result := Trim(Printed);
end;

function Scientific(Value: Extended; Kind: TFloatKind; Precision: Integer): ShortString;
begin
  Result := StrOfKind(Value, Kind, Precision + Length('-.E+') + ExponentWidths[Kind], -1);
end;

function DecimalOf(const Scientific: ShortString): TDecimal;
var
  Mark: Integer;
  C: Char;
begin
  Mark := Pos('E', Scientific);
  Result.Digits := '';
  for C in Copy(Scientific, 1, Mark) do
    if C in ['0'..'9'] then
      Result.Digits := Result.Digits + C;
  Result.Point := StrToInt(Copy(Scientific, Mark + 1, 5)) + 1;
  while (Result.Digits <> '') and (Result.Digits[Length(Result.Digits)] = '0') do
    SetLength(Result.Digits, Length(Result.Digits) - 1);
  Result.Negative := (Result.Digits <> '') and (Pos('-', Copy(Scientific, 1, Mark)) > 0);
end;

{ Count digits, from the one at First, with zeros wherever the number has none. }
function DigitsAt(const Number: TDecimal; First, Count: Integer): string;
var
  I: Integer;
begin
  Result := StringOfChar('0', Count);
  for I := 1 to Count do
    if (First + I - 1 >= 1) and (First + I - 1 <= Length(Number.Digits)) then
      Result[I] := Number.Digits[First + I - 1];
end;

function ExponentText(Exponent, Width: Integer; ShowPlus: Boolean): string;
begin
  Result := ZeroPadded(IntToStr(Abs(Exponent)), Width);
  if Exponent < 0 then
    Result := '-' + Result
  else if ShowPlus then
    Result := '+' + Result;
end;

function GeneralText(const Number: TDecimal; Precision: Integer; Separator: Char): string;
var
  Whole, Count: Integer;
  Plain: Boolean;
begin
  Count := Length(Number.Digits);
  Plain := (Number.Point <= Precision) and (Number.Point > -5);
  Whole := 1;
  if Plain then
    Whole := Number.Point;
  if Whole > 0 then
    Result := DigitsAt(Number, 1, Whole)
  else
    Result := '0';
  if Count > Whole then
    Result := Result + Separator + DigitsAt(Number, Whole + 1, Count - Whole);
  if not Plain then
    Result := Result + 'E' + ExponentText(Number.Point - 1, 0, False);
end;

function ExponentialText(const Number: TDecimal; Precision, Width: Integer;
  Separator: Char): string;
begin
  Result := DigitsAt(Number, 1, 1) + Separator + DigitsAt(Number, 2, Precision - 1);
  if (Width > 0) or (Number.Point <> 1) then
    Result := Result + 'E' + ExponentText(Number.Point - 1, Smaller(Width, 4), True);
end;

function InThousands(const Whole: string; Separator: Char): string;
var
  Place: Integer;
begin
  Result := Whole;
  Place := Length(Whole) - 2;
  while (Place > 1) and (Separator <> #0) do
  begin
    Insert(Separator, Result, Place);
    Dec(Place, 3);
  end;
end;

function AsMoney(const Amount: string; Negative: Boolean; const Settings: TFormatSettings): string;
const
  Positives: array[0..3] of string = ('$1', '1$', '$ 1', '1 $');
  Negatives: array[0..15] of string = ('($1)', '-$1', '$-1', '$1-', '(1$)', '-1$', '1-$', '1$-',
    '-1 $', '-$ 1', '1 $-', '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');
var
  Layout: string;
  C: Char;
begin
  Layout := Positives[Settings.CurrencyFormat and 3];
  if Negative then
    Layout := Negatives[Settings.NegCurrFormat and 15];
  Result := '';
  for C in Layout do
    case C of
      '$': Result := Result + Settings.CurrencyString;
      '1': Result := Result + Amount;
    else
      Result := Result + C;
    end;
end;

function FixedText(const Printed: string; Format: TFloatFormat;
  const Settings: TFormatSettings): string;
var
  Negative: Boolean;
  Dot: Integer;
  Fraction: string;
begin
  Negative := (Printed[1] = '-') and (LastDelimiter('123456789', Printed) > 0);
  Result := Copy(Trim(Printed), 1 + Ord(Printed[1] = '-'), Length(Printed));
  Fraction := '';
  Dot := Pos('.', Result);
  if Dot > 0 then
  begin
    Fraction := Settings.DecimalSeparator + Copy(Result, Dot + 1, Length(Result));
    SetLength(Result, Dot - 1);
  end;
  if Format <> ffFixed then
    Result := InThousands(Result, Settings.ThousandSeparator);
  Result := Result + Fraction;
  if Format = ffCurrency then
    Result := AsMoney(Result, Negative, Settings)
  else if Negative then
    Result := '-' + Result;
end;

function DecimalsFor(Format: TFloatFormat; Digits: Integer;
  const Settings: TFormatSettings): Integer;
begin
  if Digits >= 0 then
    Result := Smaller(Digits, MostDecimals - Ord(Format = ffNumber))
  else if Format = ffCurrency then
    Result := Settings.CurrencyDecimals
  else if Format = ffExponent then
    Result := 0
  else
    Result := 2;
end;

function FloatText(Value: Extended; Kind: TFloatKind; Format: TFloatFormat;
  Precision, Digits: Integer; const Settings: TFormatSettings): string;
var
  Printed: ShortString;
  Number: TDecimal;
begin
  if (Precision < 0) or (Precision > MostDigits) then
    Precision := MostDigits
  else if Precision < 2 then
    Precision := 2;
  if Kind = fkSingle then
    Precision := Smaller(Precision, MostSingleDigits);
  Digits := DecimalsFor(Format, Digits, Settings);
  if Format in [ffGeneral, ffExponent] then
    Printed := Scientific(Value, Kind, Precision)
  else
    Printed := StrOfKind(Value, Kind, 0, Digits);
  Result := SpecialName(Printed);
  if Result <> '' then
    Exit;
  if not (Format in [ffGeneral, ffExponent]) then
    Exit(FixedText(Printed, Format, Settings));
  Number := DecimalOf(Printed);
  if Format = ffGeneral then
    Result := GeneralText(Number, Precision, Settings.DecimalSeparator)
  else
    Result := ExponentialText(Number, Precision, Digits, Settings.DecimalSeparator);
  if Number.Negative then
    Result := '-' + Result;
end;

{ What Val should read: the number with a dot for its separator, or nothing that it accepts. }
function ForVal(const S: string; const Settings: TFormatSettings): string;
begin
  Result := Trim(S);
  if Settings.DecimalSeparator <> '.' then
    if Pos('.', Result) > 0 then
      Result := ''
    else
      Result := StringReplace(Result, Settings.DecimalSeparator, '.', []);
end;

{$define TReal := Single} {$define RealKind := fkSingle}
{$i real_overloads.inc}
{$define TReal := Double} {$define RealKind := fkDouble}
{$i real_overloads.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
  {$define TReal := Extended} {$define RealKind := fkExtended}
  {$i real_overloads.inc}
{$endif}

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := FloatText(Value, fkExtended, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Int64; const Settings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Int64): string;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function StrToFloat(const S: string; const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Refuse(S, 'float');
end;

function StrToFloat(const S: string): Extended;
begin
  Result := StrToFloat(S, DefaultFormatSettings);
end;

function StrToFloatDef(const S: string; Default: Extended;
  const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function StrToFloatDef(const S: string; Default: Extended): Extended;
begin
  Result := StrToFloatDef(S, Default, DefaultFormatSettings);
end;

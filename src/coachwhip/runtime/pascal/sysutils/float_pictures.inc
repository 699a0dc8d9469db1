{ FormatFloat, which lays a number out after a picture such as '#,##0.00;(#,##0.00)'. }

type
  { What a picture's placeholders ask for. }
  TPicture = record
    WholePlaces, WholeRequired, Decimals, DecimalsRequired: Integer;
    Grouped, HasPoint, HasExponent: Boolean;
  end;

{ Where the quotation that opens at Start closes. }
function ClosingQuote(const S: string; Start: Integer): Integer;
begin
  Result := Pos(S[Start], S, Start + 1);
  if Result = 0 then
    Result := Length(S) + 1;
end;

{ The part of a picture that follows a number of semicolons. }
function PictureSection(const Picture: string; Number: Integer): string;
var
  I, Start: Integer;
begin
  Start := 1;
  I := 1;
  while I <= Length(Picture) do
  begin
    if Picture[I] in ['''', '"'] then
      I := ClosingQuote(Picture, I)
    else if Picture[I] = ';' then
    begin
      if Number = 0 then
        Break;
      Dec(Number);
      Start := I + 1;
    end;
    Inc(I);
  end;
  if Number = 0 then
    Result := Copy(Picture, Start, I - Start)
  else
    Result := '';
end;

{ The length of the 'E+00' that starts at I, or 0. }
function ExponentLength(const Section: string; I: Integer): Integer;
begin
  if not ((Section[I] in ['E', 'e']) and IsDelimiter('+-', Section, I + 1)) then
    Exit(0);
  Result := 2;
  while IsDelimiter('0', Section, I + Result) do
    Inc(Result);
end;

function ReadPicture(const Section: string): TPicture;
var
  I: Integer;
begin
  FillChar(Result, SizeOf(Result), 0);
  I := 1;
  while I <= Length(Section) do
  begin
    case Section[I] of
      '''', '"': I := ClosingQuote(Section, I);
      ',': Result.Grouped := True;
      '.': Result.HasPoint := True;
      '0', '#':
        if Result.HasPoint then
        begin
          Inc(Result.Decimals);
          if Section[I] = '0' then
            Result.DecimalsRequired := Result.Decimals;
        end
        else
        begin
          Inc(Result.WholePlaces);
          if (Section[I] = '0') or (Result.WholeRequired > 0) then
            Inc(Result.WholeRequired);
        end;
    else
      if ExponentLength(Section, I) > 0 then
      begin
        Result.HasExponent := True;
        Inc(I, ExponentLength(Section, I) - 1);
      end;
    end;
    Inc(I);
  end;
end;

{ Keep Count digits, rounding halves away from zero. }
procedure RoundDecimal(var Number: TDecimal; Count: Integer);
var
  Up: Boolean;
begin
  if Count >= Length(Number.Digits) then
    Exit;
  Up := (Count >= 0) and (Number.Digits[Count + 1] >= '5');
  while (Count > 0) and (Number.Digits[Count] = Chr(Ord('0') + 9 * Ord(Up))) do
    Dec(Count);
  Number.Digits := Copy(Number.Digits, 1, Count);
  if Up and (Count = 0) then
  begin
    Number.Digits := '1';
    Inc(Number.Point);
  end
  else if Up then
    Inc(Number.Digits[Count]);
end;

function FillPicture(const Section: string; const Picture: TPicture; Number: TDecimal;
  const Settings: TFormatSettings): string;
var
  Text: string;
  Exponent, Decimals, I: Integer;
  { Powers of ten: of the next placeholder, and of the next digit to print. }
  Place, Next: Integer;

  procedure PutDigitsDownTo(Last: Integer);
  begin
    while (Next >= Last) and (Next >= -Decimals) do
    begin
      if Next = -1 then
        Text := Text + Settings.DecimalSeparator;
      Text := Text + DigitsAt(Number, Number.Point - Next, 1);
      if Picture.Grouped and (Next > 0) and (Next mod 3 = 0)
        and (Settings.ThousandSeparator <> #0) then
        Text := Text + Settings.ThousandSeparator;
      Dec(Next);
    end;
  end;

begin
  Exponent := 0;
  if Number.Digits = '' then
    Number.Point := Ord(Picture.HasExponent)
  else if Picture.HasExponent then
  begin
    Exponent := Number.Point - Picture.WholePlaces;
    Number.Point := Picture.WholePlaces;
  end;
  Decimals := Length(Number.Digits) - Number.Point;
  if Decimals < Picture.DecimalsRequired then
    Decimals := Picture.DecimalsRequired;
  Next := Number.Point - 1;
  if Next < Picture.WholeRequired - 1 then
    Next := Picture.WholeRequired - 1;
  Place := Picture.WholePlaces - 1;
  Text := '';
  I := 1;
  while I <= Length(Section) do
  begin
    case Section[I] of
      '''', '"':
        begin
          Text := Text + Copy(Section, I + 1, ClosingQuote(Section, I) - I - 1);
          I := ClosingQuote(Section, I);
        end;
      '0', '#':
        begin
          PutDigitsDownTo(Place);
          Dec(Place);
        end;
      ',', '.': ;
    else
      Text := Text + Section[I];
      if ExponentLength(Section, I) > 0 then
      begin
        Text := Text + ExponentText(Exponent, Smaller(ExponentLength(Section, I) - 2, 4),
          Section[I + 1] = '+');
        Inc(I, ExponentLength(Section, I) - 1);
      end;
    end;
    Inc(I);
  end;
  Result := Text;
end;

function FormatFloat(const Format: string; Value: Extended;
  const Settings: TFormatSettings): string;
const
  LongestWhole = 17;
var
  Printed: ShortString;
  Section: string;
  Picture: TPicture;
  Number: TDecimal;
  IsZero: Boolean;
begin
  Printed := Scientific(Value, fkExtended, MostDigits);
  if SpecialName(Printed) <> '' then
    Exit(SpecialName(Printed));
  Number := DecimalOf(Printed);
  IsZero := Number.Digits = '';
  if IsZero and (PictureSection(Format, 2) <> '') then
    Section := PictureSection(Format, 2)
  else if Number.Negative and (PictureSection(Format, 1) + PictureSection(Format, 2) <> '') then
  begin
    Section := PictureSection(Format, 1);
    Number.Negative := False;
  end
  else
    Section := PictureSection(Format, 0);
  Picture := ReadPicture(Section);
  if (Section = '') or ((Number.Point > LongestWhole) and not Picture.HasExponent) then
    Exit(FloatToStr(Value, Settings));
  if Picture.HasExponent then
    RoundDecimal(Number, Picture.WholePlaces + Picture.Decimals)
  else
    RoundDecimal(Number, Number.Point + Picture.Decimals);
  { As in fpc, a number too small to show keeps its sign and all its decimals. }
  if (Number.Digits = '') and not IsZero then
    Picture.DecimalsRequired := Picture.Decimals;
  Result := FillPicture(Section, Picture, Number, Settings);
  if Number.Negative then
    Result := '-' + Result;
end;

function FormatFloat(const Format: string; Value: Extended): string;
begin
  Result := FormatFloat(Format, Value, DefaultFormatSettings);
end;

procedure FloatToDecimal(out Parts: TFloatRec; Value: Extended; Precision, Decimals: Integer);
var
  Number: TDecimal;
  Written: string;
begin
  Written := Scientific(Value, fkExtended, MostDigits);
  if LastDelimiter('0123456789', Written) = 0 then
  begin
    Parts := Default(TFloatRec);
    Parts.Negative := Pos('-', Written) > 0;
    Parts.Exponent := High(SmallInt);
    if Pos('Inf', Written) = 0 then
      Parts.Exponent := Low(SmallInt);
    Exit;
  end;
  Number := DecimalOf(Written);
  if Number.Digits = '' then
    Number.Point := 0;
  RoundDecimal(Number, Smaller(Precision, Int64(Number.Point) + Decimals));
  Parts.Negative := Number.Negative;
  Parts.Exponent := Number.Point;
  Parts.Digits := Number.Digits;
end;

procedure FloatToDecimal(out Parts: TFloatRec; const Value; Kind: TFloatValue;
  Precision, Decimals: Integer);
begin
  case Kind of
    fvExtended: FloatToDecimal(Parts, Extended(Value), Precision, Decimals);
    fvCurrency: FloatToDecimal(Parts, Currency(Value), Precision, Decimals);
    fvSingle: FloatToDecimal(Parts, Single(Value), Smaller(Precision, MostSingleDigits), Decimals);
    fvComp: FloatToDecimal(Parts, Int64(Value), Precision, Decimals);
  else
    FloatToDecimal(Parts, Double(Value), Smaller(Precision, 16), Decimals);
  end;
end;

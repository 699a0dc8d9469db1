{ Real numbers, to and from text, by exact decimal arithmetic. }

const
  LimbDigits = 9;
  LimbBase = 1000000000;
  FiveToTheNinth = 1953125;
  NotGiven = -32767; { a width, or a number of decimals }
{$ifdef FPC_HAS_TYPE_EXTENDED}
  MantissaBits = 64;
  ExponentMask = $7FFF;
  LargestDecimalExponent = 4960;
  ExactDigits = 19;
  ExactPowers = 27;
{$else}
  MantissaBits = 53;
  ExponentMask = $7FF;
  LargestDecimalExponent = 330;
  ExactDigits = 15;
  ExactPowers = 22;
{$endif}
  { The worth of a mantissa's lowest bit where the exponent's field is 0 or 1. }
  LeastExponent = 2 - ExponentMask shr 1 - MantissaBits;
  MostDigitsRead = 800;
  MostDecimals = 216;
  Punctuation = Length('-.E+');

type
  { Limbs of nine digits, the least first. }
  TBigNumber = record
    Count: SizeInt;
    Limbs: array[0..(3 * LargestDecimalExponent + MostDigitsRead) div LimbDigits] of Cardinal;
  end;

  { The number 0.Digits times ten to the power Point. }
  TDecimal = record
    Count, Point: SizeInt;
    Digits: array[0..39] of Char;
  end;

  TRealParts = record
    Mantissa: QWord;
    Field: SizeInt; { of the exponent }
    IsNegative: Boolean;
  end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure TakeApart(Value: Extended; out Parts: TRealParts);
begin
  Parts.Mantissa := PQWord(@Value)^;
  Parts.Field := PWord(@Value)[4] and ExponentMask;
  Parts.IsNegative := PWord(@Value)[4] > ExponentMask;
end;

function PutTogether(Mantissa: QWord; Field: SizeInt): Extended;
begin
  PQWord(@Result)^ := Mantissa;
  PWord(@Result)[4] := Field;
end;
{$else}
procedure TakeApart(Value: Extended; out Parts: TRealParts);
begin
  Parts.Field := PQWord(@Value)^ shr 52 and ExponentMask;
  Parts.Mantissa := PQWord(@Value)^ shl 12 shr 12 + QWord(Parts.Field > 0) shl 52;
  Parts.IsNegative := PInt64(@Value)^ < 0;
end;

function PutTogether(Mantissa: QWord; Field: SizeInt): Extended;
begin
  PQWord(@Result)^ := Mantissa shl 12 shr 12 + QWord(Field) shl 52;
end;
{$endif}

procedure MultiplyAdd(var Number: TBigNumber; Factor, Carry: QWord);
var
  I: SizeInt;
  Sum: QWord;
begin
  I := 0;
  while (I < Number.Count) or (Carry <> 0) do
  begin
    Sum := Carry;
    if I < Number.Count then
      Inc(Sum, Number.Limbs[I] * Factor);
    Carry := Sum div LimbBase;
    Number.Limbs[I] := Sum - Carry * LimbBase;
    Inc(I);
  end;
  Number.Count := I;
end;

procedure MultiplyByPower(var Number: TBigNumber; Base: QWord; Exponent: SizeInt);
var
  Factor: QWord;
begin
  while Exponent > 0 do
  begin
    Factor := 1;
    repeat
      Factor := Factor * Base;
      Dec(Exponent);
    until (Exponent = 0) or (Factor > LimbBase);
    MultiplyAdd(Number, Factor, 0);
  end;
end;

{ Keep so many digits, and perhaps add one to the last. }
procedure Shorten(var Number: TDecimal; Count: SizeInt; GoesUp: Boolean);
begin
  Number.Count := Count;
  if not GoesUp then
    Exit;
  while (Number.Count > 0) and (Number.Digits[Number.Count - 1] = '9') do
    Dec(Number.Count);
  if Number.Count > 0 then
    Inc(Number.Digits[Number.Count - 1])
  else
  begin
    Number.Digits[0] := '1';
    Number.Count := 1;
    Inc(Number.Point);
  end;
end;

{ The nearest decimal of Precision digits, or fewer where they would be zeros. }
procedure ToDecimal(const Parts: TRealParts; Precision: SizeInt; out Number: TDecimal);
var
  Big: TBigNumber;
  Exponent, Zeros, Limb, I: SizeInt;
  Text: array[0..LimbDigits] of Char;
  Start: PChar;
  Rest: QWord;
begin
  Number.Count := 0;
  Number.Point := 1;
  if Parts.Mantissa = 0 then
    Exit;
  Zeros := BsfQWord(Parts.Mantissa);
  Exponent := Most(Parts.Field, 1) - 1 + LeastExponent + Zeros;
  Big.Count := 0;
  MultiplyAdd(Big, 1, Parts.Mantissa shr Zeros);
  MultiplyByPower(Big, 2, Exponent);
  MultiplyByPower(Big, 5, -Exponent);
  Limb := Big.Count;
  while (Limb > 0) and (Number.Count <= Precision) do
  begin
    Dec(Limb);
    { A leading 1 keeps the zeros of all limbs but the first. }
    Zeros := Ord(Number.Count > 0);
    Start := PutDigits(Big.Limbs[Limb] + Zeros * LimbBase, PChar(@Text) + SizeOf(Text)) + Zeros;
    I := PChar(@Text) + SizeOf(Text) - Start;
    Move(Start^, Number.Digits[Number.Count], I);
    Inc(Number.Count, I);
  end;
  Number.Point := Number.Count + Limb * LimbDigits + Least(Exponent, 0);
  if Number.Count > Precision then
  begin
    Rest := Ord(Number.Digits[Precision - 1]) and 1;
    for I := 0 to Limb - 1 do
      Inc(Rest, Big.Limbs[I]);
    for I := Precision + 1 to Number.Count - 1 do
      Inc(Rest, Ord(Number.Digits[I]) - Ord('0'));
    Shorten(Number, Precision, Ord(Number.Digits[Precision]) + Ord(Rest > 0) > Ord('5'));
  end;
end;

{ A half goes up. As with Free Pascal, so does what misses a half only in its last two digits,
  which makes 2.675 come out as 2.68. }
procedure RoundTo(var Number: TDecimal; Count: SizeInt);
var
  Next: SizeInt;
  GoesUp: Boolean;
begin
  if Count < 0 then
    Number.Count := 0;
  if (Count < 0) or (Count >= Number.Count) then
    Exit;
  GoesUp := Number.Digits[Count] >= '5';
  if (Number.Digits[Count] = '4') and (Count < Number.Count - 3) then
  begin
    Next := Count + 1;
    while (Next < Number.Count - 2) and (Number.Digits[Next] = '9') do
      Inc(Next);
    GoesUp := (Next = Number.Count - 2) and (Number.Digits[Next] >= '8');
  end;
  Shorten(Number, Count, GoesUp);
end;

procedure AddCharacter(var Text: ShortString; C: Char); inline;
begin
  Inc(Text[0]);
  Text[Length(Text)] := C;
end;

procedure AddDigits(var Text: ShortString; const Number: TDecimal; First, Count: SizeInt);
var
  I: SizeInt;
begin
  for I := First to First + Count - 1 do
    if (I >= 0) and (I < Number.Count) then
      AddCharacter(Text, Number.Digits[I])
    else
      AddCharacter(Text, '0');
end;

{ False if a short string is too short for it. }
function AddFixed(var Text: ShortString; Number: TDecimal; Decimals: SizeInt): Boolean;
var
  Whole: SizeInt;
begin
  RoundTo(Number, Number.Point + Decimals);
  Whole := Most(Number.Point, 1);
  Result := Length(Text) + Whole + Ord(Decimals > 0) + Decimals <= High(Text);
  if not Result then
    Exit;
  AddDigits(Text, Number, Number.Point - Whole, Whole);
  if Decimals > 0 then
    AddCharacter(Text, '.');
  AddDigits(Text, Number, Number.Point, Decimals);
end;

procedure AddScientific(var Text: ShortString; var Number: TDecimal; Count, ExponentWidth: SizeInt);
const
  Signs: array[Boolean] of Char = '+-';
begin
  RoundTo(Number, Count);
  AddDigits(Text, Number, 0, 1);
  AddCharacter(Text, '.');
  AddDigits(Text, Number, 1, Count - 1);
  AddCharacter(Text, 'E');
  AddCharacter(Text, Signs[Number.Point < 1]);
  FillChar(Text[Length(Text) + 1], ExponentWidth, '0');
  Inc(Text[0], ExponentWidth);
  PutDigits(Abs(Number.Point - 1), @Text[Length(Text) + 1]);
end;

{ Size is that of the number's own type. Width gets the type's own, if it is not given. }
procedure FormatReal(out Text: ShortString; Value: Extended; Size: SizeInt; var Width: SizeInt;
  Decimals: SizeInt);
const
  Precisions: array[2..5] of Byte = (10, 0, 17, 21);
  ExponentWidths: array[2..5] of Byte = (2, 0, 3, 4);
var
  Parts: TRealParts;
  Number: TDecimal;
  Precision, ExponentWidth: SizeInt;
begin
  Precision := Precisions[Size shr 1];
  ExponentWidth := ExponentWidths[Size shr 1];
  if Width = NotGiven then
    Width := Precision + Punctuation + ExponentWidth;
  TakeApart(Value, Parts);
  Text := '';
  if Parts.IsNegative then
    Text := '-';
  if Parts.Field = ExponentMask then
  begin
    if Parts.Mantissa shl (65 - MantissaBits) <> 0 then
      Text := 'Nan'
    else if Parts.IsNegative then
      Text := '-Inf'
    else
      Text := '+Inf';
    Exit;
  end;
  ToDecimal(Parts, Precision, Number);
  if (Decimals >= 0) and AddFixed(Text, Number, Least(Decimals, MostDecimals)) then
    Exit;
  if Text = '' then
    Text := ' ';
  AddScientific(Text, Number, Least(Most(Width - Punctuation - ExponentWidth, 2), Precision),
    ExponentWidth);
end;

procedure FormatFixedPoint(out Text: ShortString; Count, Scale, Width, Decimals: SizeInt);
const
  Precision = 19;
var
  Number: TDecimal;
  Start, Stop: PChar;
  ExponentWidth: SizeInt;
begin
  Stop := PChar(@Number.Digits) + SizeOf(Number.Digits);
  Start := PutDigits(Abs(Count), Stop);
  Number.Count := Stop - Start;
  Move(Start^, Number.Digits, Number.Count);
  Number.Point := Number.Count - 4 * Ord((Scale > 1) and (Count <> 0));
  SetString(Text, '-', Ord(Count < 0));
  if (Decimals >= 0) and AddFixed(Text, Number, Least(Decimals, MostDecimals)) then
    Exit;
  if Text = '' then
    Text := ' ';
  ExponentWidth := 2 + 2 * Ord(Scale = 1);
  if Width = NotGiven then
    Width := Precision + Punctuation + ExponentWidth;
  AddScientific(Text, Number, Least(Most(Width - Punctuation - ExponentWidth, 2), MostDecimals),
    ExponentWidth);
end;

function LimbAt(const Number: TBigNumber; Index: SizeInt): QWord;
begin
  Result := 0;
  if (Index >= 0) and (Index < Number.Count) then
    Result := Number.Limbs[Index];
end;

{ The nearest real to Number times a power of ten. It is halved, and then doubled until the part
  before its point is a mantissa. }
function NearestReal(var Number: TBigNumber; Power: SizeInt): Extended;
const
  TopBit = QWord(1) shl (MantissaBits - 1);
var
  Point, Exponent, Shift, I: SizeInt;
  Mantissa, Rest: QWord;
begin
  Point := (LimbDigits * LargestDecimalExponent - Power + LimbDigits - 1) div LimbDigits
    - LargestDecimalExponent;
  MultiplyByPower(Number, 10, Power + Point * LimbDigits);
  Exponent := 0;
  while Number.Count > Point + 1 do
  begin
    MultiplyAdd(Number, FiveToTheNinth, 0);
    Inc(Point);
    Inc(Exponent, LimbDigits);
  end;
  repeat
    Mantissa := (LimbAt(Number, Point + 2) * LimbBase + LimbAt(Number, Point + 1)) * LimbBase
      + LimbAt(Number, Point);
    Shift := Least(Least(MantissaBits - 1 - BsrQWord(Mantissa or 1), 30), Exponent - LeastExponent);
    MultiplyAdd(Number, 1 shl Shift, 0);
    Dec(Exponent, Shift);
  until Shift = 0;
  Rest := Mantissa and 1;
  for I := 0 to Point - 2 do
    Inc(Rest, LimbAt(Number, I));
  if LimbAt(Number, Point - 1) + Ord(Rest > 0) > LimbBase div 2 then
    if Mantissa = TopBit - 1 + TopBit then
    begin
      Mantissa := TopBit;
      Inc(Exponent);
    end
    else
      Inc(Mantissa);
  Exponent := Exponent - LeastExponent + Ord(Mantissa >= TopBit);
  if Exponent >= ExponentMask then
    Exit(PutTogether(TopBit, ExponentMask));
  Result := PutTogether(Mantissa, Exponent);
end;

function RealOf(var Number: TBigNumber; Digits, Power: SizeInt): Extended;
var
  Scale: Extended;
  I: SizeInt;
begin
  if (Digits = 0) or (Digits + Power < -LargestDecimalExponent) then
    Exit(0);
  if Digits + Power > LargestDecimalExponent then
    Exit(PutTogether(QWord(1) shl (MantissaBits - 1), ExponentMask));
  if (Digits >= ExactDigits) or (Abs(Power) > ExactPowers) then
    Exit(NearestReal(Number, Power));
  Scale := 1;
  for I := 1 to Abs(Power) do
    Scale := Scale * 10;
  Result := Int64(LimbAt(Number, 1) * LimbBase + LimbAt(Number, 0));
  if Power < 0 then
    Result := Result / Scale
  else
    Result := Result * Scale;
end;

function _ValReal(Text: PChar; Count: SizeInt; out Code: SizeInt; Size: SizeInt): Extended;
var
  Number: TBigNumber;
  Next, Digits, Power, Exponent: SizeInt;
  IsNegative, IsSmall: Boolean;

  function Accept(C: Char): Boolean;
  begin
    Result := (Next < Count) and (UpCase(Text[Next]) = C);
    Inc(Next, Ord(Result));
  end;

  function AcceptSign: Boolean;
  begin
    Result := not Accept('+') and Accept('-');
  end;

  function AtDigit: Boolean;
  begin
    Result := (Next < Count) and (Text[Next] in ['0'..'9']);
  end;

  function IsRest(const Word: ShortString): Boolean;
  begin
    Result := (Count - Next = 3) and (UpCase(Text[Next]) = Word[1])
      and (UpCase(Text[Next + 1]) = Word[2]) and (UpCase(Text[Next + 2]) = Word[3]);
  end;

  procedure TakeDigits(Worth: SizeInt);
  begin
    while AtDigit do
    begin
      Inc(Power, Worth);
      if (Number.Count = 1) and (Digits < LimbDigits) then
        Number.Limbs[0] := 10 * Number.Limbs[0] + Ord(Text[Next]) - Ord('0')
      else if Digits < MostDigitsRead then
        MultiplyAdd(Number, 10, Ord(Text[Next]) - Ord('0'))
      else
        Inc(Power);
      Inc(Digits, Ord((Number.Count > 0) and (Digits < MostDigitsRead)));
      Inc(Next);
    end;
  end;

begin
  if IsTooLong(Count, Code) then
    Exit(0);
  Next := 0;
  Digits := 0;
  Power := 0;
  Number.Count := 0;
  while Accept(' ') do;
  IsNegative := AcceptSign;
  Code := 0;
  if IsRest('INF') then
    Result := PutTogether(QWord(1) shl (MantissaBits - 1), ExponentMask)
  else if IsRest('NAN') then
    Result := PutTogether(QWord(3) shl (MantissaBits - 2), ExponentMask)
  else
  begin
    Code := Next + 1;
    if Next = Count then
      Exit(0);
    TakeDigits(0);
    if Accept('.') then
      TakeDigits(-1);
    if Accept('E') then
    begin
      Code := Next + 1;
      if Next = Count then
        Exit(0);
      IsSmall := AcceptSign;
      Exponent := 0;
      while AtDigit do
      begin
        Exponent := Least(10 * Exponent + Ord(Text[Next]) - Ord('0'), LimbBase);
        Inc(Next);
      end;
      Inc(Power, Exponent * (1 - 2 * Ord(IsSmall)));
    end;
    Code := Next + 1;
    if Next < Count then
      Exit(0);
    Code := 0;
    Result := RealOf(Number, Digits, Power);
  end;
  if IsNegative then
    Result := -Result;
end;

{ Numbers in other bases, and Roman ones. }

const
  DigitNames: string = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  RomanValues: array[1..13] of Integer = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
  RomanNames: array[1..13] of string[2] = (
    'M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');

function Dec2Numb(Number: LongInt; Width, Base: Byte): string;
begin
  Result := IfThen(Number = 0, '0');
  while Number > 0 do
  begin
    Result := DigitNames[Number mod Base + 1] + Result;
    Number := Number div Base;
  end;
  Result := AddChar('0', Result, Width);
end;

function Numb2Dec(const S: string; Base: Byte): LongInt;
var
  Digit: Char;
begin
  Result := 0;
  for Digit in UpperCase(S) do
    Result := Result * Base + Pos(Digit, DigitNames) - 1;
end;

function Hex2Dec(const S: string): LongInt;
begin
  Result := StrToInt(IfThen(StartsStr('$', S), S, '$' + S));
end;

function Hex2Dec64(const S: string): Int64;
begin
  Result := StrToInt64(IfThen(StartsStr('$', S), S, '$' + S));
end;

function IntToBin(Value: LongInt; Digits: Integer): string;
begin
  Result := BinStr(Value, Digits);
end;

function IntToBin(Value: Int64; Digits: Integer): string;
begin
  Result := BinStr(Value, Digits);
end;

function IntToBin(Value: LongInt; Digits, Spaces: Integer): string;
var
  Bit: Integer;
begin
  Result := '';
  for Bit := 0 to Digits - 1 do
    if Bit < 32 then
      Result := BinStr(Value shr Bit, 1)
        + IfThen((Bit > 0) and (Spaces > 0) and (Bit mod Spaces = 0), ' ') + Result;
end;

function Numb2USA(const S: string): string;
var
  Place: SizeInt;
begin
  Result := S;
  Place := Length(S) - 2;
  while Place > 1 do
  begin
    Insert(',', Result, Place);
    Dec(Place, 3);
  end;
end;

procedure BinToHex(Bytes, Text: PChar; Size: Integer);
var
  I: Integer;
begin
  for I := 0 to Size - 1 do
  begin
    Text[2 * I] := DigitNames[Ord(Bytes[I]) shr 4 + 1];
    Text[2 * I + 1] := DigitNames[Ord(Bytes[I]) and 15 + 1];
  end;
end;

function HexToBin(Text, Bytes: PChar; Size: Integer): Integer;
const
  Digits = ['0'..'9', 'A'..'F', 'a'..'f'];
begin
  Result := 0;
  while (Result < Size) and (Text[0] in Digits) and (Text[1] in Digits) do
  begin
    Bytes[Result] := Chr(Numb2Dec(Text[0] + Text[1], 16));
    Inc(Text, 2);
    Inc(Result);
  end;
end;

function IntToRoman(Value: LongInt): string;
var
  I: Integer;
begin
  Result := '';
  for I := Low(RomanValues) to High(RomanValues) do
    while Value >= RomanValues[I] do
    begin
      Result := Result + RomanNames[I];
      Dec(Value, RomanValues[I]);
    end;
end;

{ The letters in any order: each is subtracted if the next is greater. }
function TryAnyRoman(const S: string; out Value: LongInt): Boolean;
const
  Letters = 'IVXLCDM';
  Values: array[0..7] of Integer = (0, 1, 5, 10, 50, 100, 500, 1000);
var
  I, Digit, Next: Integer;
begin
  Value := 0;
  Next := 0;
  for I := Length(S) downto 1 do
  begin
    Digit := Values[Pos(S[I], Letters)];
    if (I = 1) and (S[I] = '-') then
      Value := -Value
    else if Digit = 0 then
      Exit(False);
    Inc(Value, Digit * (1 - 2 * Ord(Digit < Next)));
    Next := Digit;
  end;
  Result := True;
end;

function TryRomanToInt(const S: string; out Value: LongInt;
  Strictness: TRomanConversionStrictness): Boolean;
var
  Rest: string;
  I: Integer;
begin
  Rest := UpperCase(S);
  if Strictness = rcsDontCare then
    Exit(TryAnyRoman(Rest, Value));
  Value := 0;
  for I := Low(RomanValues) to High(RomanValues) do
    while StartsStr(RomanNames[I], Rest) do
    begin
      Inc(Value, RomanValues[I]);
      Delete(Rest, 1, Length(RomanNames[I]));
      if I mod 4 <> 1 then { only the powers of ten repeat }
        Break;
    end;
  Result := (Rest = '')
    and ((Strictness = rcsRelaxed) or (Value < 4000) and SameText(S, IntToRoman(Value)));
end;

function RomanToInt(const S: string; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    raise EConvertError.Create(S + ' is not a valid Roman numeral');
end;

function RomanToIntDef(const S: string; Default: LongInt;
  Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    Result := Default;
end;

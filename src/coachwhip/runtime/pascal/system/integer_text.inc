{ Integers and the names of enumerations, to and from text. Code is where reading failed, or 0. }

const
  DigitCharacters: array[0..15] of Char = '0123456789ABCDEF';

{ Put the digits before Stop, and return where they start. }
function PutDigits(Value: QWord; Stop: PChar): PChar;
var
  Rest: QWord;
begin
  Result := Stop;
  repeat
    Rest := Value div 10;
    Dec(Result);
    Result^ := Chr(Ord('0') + Value - 10 * Rest);
    Value := Rest;
  until Value = 0;
end;

function InBase(Value: QWord; Digits, Bits: SizeInt): ShortString;
var
  I: SizeInt;
begin
  Result[0] := Chr(Digits);
  for I := Digits downto 1 do
  begin
    Result[I] := DigitCharacters[Value and (1 shl Bits - 1)];
    Value := Value shr Bits;
  end;
end;

function HexStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InBase(Cardinal(Value), Digits, 4);
end;

function HexStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InBase(Value, Digits, 4);
end;

function HexStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InBase(Value, Digits, 4);
end;

function HexStr(Value: Pointer): ShortString;
begin
  Result := InBase(PtrUInt(Value), 2 * SizeOf(Value), 4);
end;

function OctStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InBase(Cardinal(Value), Digits, 3);
end;

function OctStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InBase(Value, Digits, 3);
end;

function OctStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InBase(Value, Digits, 3);
end;

function BinStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InBase(Cardinal(Value), Digits, 1);
end;

function BinStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InBase(Value, Digits, 1);
end;

function BinStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InBase(Value, Digits, 1);
end;

function DigitValue(C: Char): QWord; inline;
begin
  case C of
    '0'..'9': Result := Ord(C) - Ord('0');
    'A'..'F': Result := Ord(C) - Ord('A') + 10;
    'a'..'f': Result := Ord(C) - Ord('a') + 10;
  else
    Result := 16;
  end;
end;

{ Step over what names a base, if anything does. }
function TakeBase(Text: PChar; Count: SizeInt; var Next: SizeInt): QWord; inline;
begin
  if (Next + 1 < Count) and (Text[Next] = '0') and (Text[Next + 1] in ['x', 'X']) then
    Inc(Next);
  if (Next = Count) or (Text[Next] in ['0'..'9']) then
    Exit(10);
  case Text[Next] of
    '$', 'x', 'X': Result := 16;
    '&': Result := 8;
    '%': Result := 2;
  else
    Exit(10);
  end;
  Inc(Next);
end;

{ As with fpc, Val reads no number from more text than a short string holds. }
function IsTooLong(Count: SizeInt; out Code: SizeInt): Boolean;
begin
  Code := SizeOf(ShortString);
  Result := Count >= Code;
end;

{ A size of 0 stands for any unsigned type. }
function ParseInteger(Text: PChar; Count: SizeInt; out Code: SizeInt; Size: SizeInt): QWord;
var
  Next: SizeInt;
  IsNegative: Boolean;
  Base, Limit, Digit, Value: QWord;
begin
  Result := 0;
  if IsTooLong(Count, Code) then
    Exit;
  Next := 0;
  while (Next < Count) and (Text[Next] in [' ', #9]) do
    Inc(Next);
  IsNegative := (Next < Count) and (Text[Next] = '-');
  if IsNegative or (Next < Count) and (Text[Next] = '+') then
    Inc(Next);
  Base := TakeBase(Text, Count, Next);
  Code := Next + 1;
  if (Next = Count) or (Text[Next] = #0) or IsNegative and (Size = 0) then
    Exit;
  Limit := High(QWord);
  if (Base = 10) and (Size > 0) then
    Limit := QWord(High(Int64)) + Ord(IsNegative);
  Value := 0;
  while (Next < Count) and (Text[Next] <> #0) do
  begin
    Digit := DigitValue(Text[Next]);
    Inc(Next);
    if (Digit >= Base) or (Value shr 58 <> 0) and (Value > (Limit - Digit) div Base) then
    begin
      Code := Next;
      Exit;
    end;
    Value := Value * Base + Digit;
  end;
  Code := 0;
  Result := Value;
  if IsNegative then
    Result := -Value
  else if (Base <> 10) and (Size in [1, 2, 4]) and (Value shr (8 * Size - 1) = 1) then
    Dec(Result, QWord(1) shl (8 * Size));
end;

function _ValInteger(Text: PChar; Count: SizeInt; out Code: SizeInt; Size: SizeInt): Int64;
begin
  Result := ParseInteger(Text, Count, Code, Size);
end;

function _ValUnsigned(Text: PChar; Count: SizeInt; out Code: SizeInt; Size: SizeInt): QWord;
begin
  Result := ParseInteger(Text, Count, Code, 0);
end;

type
  { An enumeration's names are a count and then these, each as long as its name needs. }
  PMember = ^TMember;
  TMember = packed record
    Value: Int64;
    Name: ShortString;
  end;

function NextMember(Member: PMember): PMember;
begin
  Result := Pointer(Member) + SizeOf(Int64) + 1 + Length(Member^.Name);
end;

function _ValName(Text: PChar; Count: SizeInt; out Code: SizeInt; Names: PSizeInt): Int64;
var
  Member: PMember;
  Blanks, Same, I: SizeInt;
begin
  Blanks := 0;
  while (Blanks < Count) and (Text[Blanks] = ' ') do
    Inc(Blanks);
  Code := Blanks + 1;
  Member := PMember(Names + 1);
  for I := 1 to Names^ do
  begin
    Same := 0;
    while (Same < Least(Count - Blanks, Length(Member^.Name)))
      and (UpCase(Text[Blanks + Same]) = UpCase(Member^.Name[Same + 1])) do
      Inc(Same);
    if (Same = Length(Member^.Name)) and (Blanks + Same = Count) then
    begin
      Code := 0;
      Exit(Member^.Value);
    end;
    Code := Most(Code, Blanks + Same + 1);
    Member := NextMember(Member);
  end;
  Result := 0;
end;

{ What Character and CWString share of Unicode. Programs should not use it. }
unit WhipUnicode;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

{ The ordinal of a TUnicodeCategory. }
function CategoryOf(Code: UCS4Char): Byte;
{ Half of a surrogate pair stays as it is. }
function InCase(const S: UnicodeString; IsUpper: Boolean): UnicodeString;
function InCase(C: UnicodeChar; IsUpper: Boolean): UnicodeChar;
{ Of a fraction, a Roman numeral or the like; 0 for a digit. }
function ValueOfNumber(Code: UCS4Char): Double;

implementation

{$i whipunicode/tables.inc}

{ The last entry that is no greater than the bound. }
function EntryUpTo(const Table: array of Cardinal; Bound: Cardinal): Cardinal;
var
  First, Stop: SizeInt;
begin
  First := 0;
  Stop := Length(Table);
  while Stop - First > 1 do
    if Table[(First + Stop) div 2] <= Bound then
      First := (First + Stop) div 2
    else
      Stop := (First + Stop) div 2;
  Result := Table[First];
end;

{ Even codes come first, since capitals and small letters often alternate. }
function Lookup(const Table: array of Cardinal; Code: Word): Word;
begin
  Result := EntryUpTo(Table, Cardinal(RorWord(Code)) shl 16 or $FFFF);
end;

function CategoryOf(Code: UCS4Char): Byte;
begin
  if Code <= $FFFF then
    Result := Lookup(Categories, Code)
  else
    Result := EntryUpTo(HigherCategories, Code shl 8 or $FF);
end;

function InCase(C: UnicodeChar; IsUpper: Boolean): UnicodeChar;
begin
  if IsUpper then
    Result := UnicodeChar(Ord(C) + Lookup(ToCapital, Ord(C)))
  else
    Result := UnicodeChar(Ord(C) + Lookup(ToSmall, Ord(C)));
end;

function HigherInCase(Code: UCS4Char; IsUpper: Boolean): UCS4Char;
begin
  if IsUpper then
    Result := Code + ShortInt(EntryUpTo(HigherToCapital, Code shl 8 or $FF))
  else
    Result := Code + ShortInt(EntryUpTo(HigherToSmall, Code shl 8 or $FF));
end;

function InCase(const S: UnicodeString; IsUpper: Boolean): UnicodeString;
var
  Codes: UCS4String;
  I: SizeInt;
begin
  Codes := UnicodeStringToUCS4String(S);
  for I := 0 to High(Codes) - 1 do
    if Codes[I] > $FFFF then
      Codes[I] := HigherInCase(Codes[I], IsUpper)
    else
      Codes[I] := Ord(InCase(UnicodeChar(Codes[I]), IsUpper));
  Result := UCS4StringToUnicodeString(Codes);
end;

function ValueOfNumber(Code: UCS4Char): Double;
var
  I: SizeInt;
begin
  for I := Low(NumberCodes) to High(NumberCodes) do
    if NumberCodes[I] = Code then
      Exit(NumberValues[I]);
  Result := 0;
end;

end.

{ The classes and cases of Unicode's characters. }
unit Character;

{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}

interface

type
  TUnicodeCategory = (ucUppercaseLetter, ucLowercaseLetter, ucTitlecaseLetter, ucModifierLetter,
    ucOtherLetter, ucNonSpacingMark, ucCombiningMark, ucEnclosingMark, ucDecimalNumber,
    ucLetterNumber, ucOtherNumber, ucConnectPunctuation, ucDashPunctuation, ucOpenPunctuation,
    ucClosePunctuation, ucInitialPunctuation, ucFinalPunctuation, ucOtherPunctuation, ucMathSymbol,
    ucCurrencySymbol, ucModifierSymbol, ucOtherSymbol, ucSpaceSeparator, ucLineSeparator,
    ucParagraphSeparator, ucControl, ucFormat, ucSurrogate, ucPrivateUse, ucUnassigned);
  TUnicodeCategorySet = set of TUnicodeCategory;

  TCharacter = class
    {$define Part := 2} {$i character/each_question.inc}
    class function ToUpper(C: UnicodeChar): UnicodeChar; static;
    class function ToLower(C: UnicodeChar): UnicodeChar; static;
    class function ToUpper(const S: UnicodeString): UnicodeString; static;
    class function ToLower(const S: UnicodeString): UnicodeString; static;
    class function IsSurrogatePair(First, Second: UnicodeChar): Boolean; static; inline;
    class function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean; static; inline;
    class function ConvertFromUtf32(Code: UCS4Char): UnicodeString; static;
    class function ConvertToUtf32(First, Second: UnicodeChar): UCS4Char; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer;
      out Size: Integer): UCS4Char; static;
  end;

{$define Part := 1} {$i character/each_question.inc}
function ToUpper(C: UnicodeChar): UnicodeChar;
function ToLower(C: UnicodeChar): UnicodeChar;
function ToUpper(const S: UnicodeString): UnicodeString;
function ToLower(const S: UnicodeString): UnicodeString;
function IsSurrogatePair(First, Second: UnicodeChar): Boolean; inline;
function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
function ConvertFromUtf32(Code: UCS4Char): UnicodeString;
function ConvertToUtf32(First, Second: UnicodeChar): UCS4Char;
function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
function ConvertToUtf32(const S: UnicodeString; Index: Integer;
  out Size: Integer): UCS4Char;

implementation

uses
  SysUtils, WhipUnicode;

type
  TDescription = record
    Code: UCS4Char;
    Category: TUnicodeCategory;
  end;

const
  Separators = [ucSpaceSeparator..ucParagraphSeparator];

function Described(Code: UCS4Char): TDescription;
begin
  Result.Code := Code;
  Result.Category := TUnicodeCategory(CategoryOf(Code));
end;

procedure RefuseIndex(Index: Integer; Count: SizeInt);
begin
  raise EArgumentOutOfRangeException.CreateFmt('String index %d out of range [1 - %d]',
    [Index, Count]);
end;

procedure RefuseSequence;
begin
  raise EArgumentException.Create('Invalid unicode code point sequence');
end;

function UnitAt(const S: UnicodeString; Index: Integer): UCS4Char; inline;
begin
  if (Index < 1) or (Index > Length(S)) then
    RefuseIndex(Index, Length(S));
  Result := Ord(S[Index]);
end;

function CodeAt(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  if not IsHighSurrogate(S, Index) then
    Exit(UnitAt(S, Index));
  if not IsSurrogatePair(S, Index) then
    RefuseSequence;
  Result := ConvertToUtf32(S[Index], S[Index + 1]);
end;

procedure RequireWholePairs(const S: UnicodeString);
var
  I: SizeInt;
begin
  I := 1;
  while I <= Length(S) do
    if IsSurrogatePair(S, I) then
      Inc(I, 2)
    else if IsHighSurrogate(S[I]) or IsLowSurrogate(S[I]) then
      RefuseSequence
    else
      Inc(I);
end;

{ Decimal digits come in runs from 0 to 9. }
function ValueOf(Code: UCS4Char): Double;
var
  Before: Integer;
begin
  if Described(Code).Category <> ucDecimalNumber then
    Exit(ValueOfNumber(Code));
  Before := 0;
  while Described(Code - Before - 1).Category = ucDecimalNumber do
    Inc(Before);
  Result := Before mod 10;
end;

{$define Part := 3} {$i character/each_question.inc}

function ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := InCase(C, True);
end;

function ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := InCase(C, False);
end;

function ToUpper(const S: UnicodeString): UnicodeString;
begin
  RequireWholePairs(S);
  Result := InCase(S, True);
end;

function ToLower(const S: UnicodeString): UnicodeString;
begin
  RequireWholePairs(S);
  Result := InCase(S, False);
end;

function IsSurrogatePair(First, Second: UnicodeChar): Boolean;
begin
  Result := (Ord(First) shr 10 = $D800 shr 10) and (Ord(Second) shr 10 = $DC00 shr 10);
end;

function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := (UnitAt(S, Index) shr 10 = $D800 shr 10) and IsLowSurrogate(PWideChar(S)[Index]);
end;

function ConvertFromUtf32(Code: UCS4Char): UnicodeString;
begin
  if (Code > $10FFFF) or (Described(Code).Category = ucSurrogate) then
    raise EArgumentOutOfRangeException.CreateFmt('Invalid UTF32 character $%x. Valid UTF32 '
      + 'character must be in range [$0 - $10FFFF] except surrogate range [$D800-$DFFF]', [Code]);
  Result := UCS4StringToUnicodeString([Code, 0]);
end;

function ConvertToUtf32(First, Second: UnicodeChar): UCS4Char;
begin
  if not IsHighSurrogate(First) then
    raise EArgumentOutOfRangeException.CreateFmt('High surrogate $%x out of range [$D800 - $DBFF]',
      [Ord(First)]);
  if not IsLowSurrogate(Second) then
    raise EArgumentOutOfRangeException.CreateFmt('Low surrogate $%x out of range [$DC00 - $DFFF]',
      [Ord(Second)]);
  Result := $10000 + (Ord(First) and $3FF) shl 10 + Ord(Second) and $3FF;
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  Result := CodeAt(S, Index);
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer;
  out Size: Integer): UCS4Char;
begin
  Result := CodeAt(S, Index);
  Size := 1 + Ord(Result > $FFFF);
end;

class function TCharacter.ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToUpper(C);
end;

class function TCharacter.ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToLower(C);
end;

class function TCharacter.ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToUpper(S);
end;

class function TCharacter.ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToLower(S);
end;

class function TCharacter.IsSurrogatePair(First, Second: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogatePair(First, Second);
end;

class function TCharacter.IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSurrogatePair(S, Index);
end;

class function TCharacter.ConvertFromUtf32(Code: UCS4Char): UnicodeString;
begin
  Result := Character.ConvertFromUtf32(Code);
end;

class function TCharacter.ConvertToUtf32(First, Second: UnicodeChar): UCS4Char;
begin
  Result := Character.ConvertToUtf32(First, Second);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer;
  out Size: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index, Size);
end;

end.

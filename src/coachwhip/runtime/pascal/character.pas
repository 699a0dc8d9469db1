{ The classes and cases of Unicode's first 65,536 characters. }
unit Character;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

type
  TUnicodeCategory = (ucUppercaseLetter, ucLowercaseLetter, ucTitlecaseLetter, ucModifierLetter,
    ucOtherLetter, ucNonSpacingMark, ucCombiningMark, ucEnclosingMark, ucDecimalNumber,
    ucLetterNumber, ucOtherNumber, ucConnectPunctuation, ucDashPunctuation, ucOpenPunctuation,
    ucClosePunctuation, ucInitialPunctuation, ucFinalPunctuation, ucOtherPunctuation, ucMathSymbol,
    ucCurrencySymbol, ucModifierSymbol, ucOtherSymbol, ucSpaceSeparator, ucLineSeparator,
    ucParagraphSeparator, ucControl, ucFormat, ucSurrogate, ucPrivateUse, ucUnassigned);

  TCharacter = class
    class function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; static;
    class function IsLetter(C: UnicodeChar): Boolean; static;
    class function IsDigit(C: UnicodeChar): Boolean; static;
    class function IsLetterOrDigit(C: UnicodeChar): Boolean; static;
    class function IsNumber(C: UnicodeChar): Boolean; static;
    class function IsUpper(C: UnicodeChar): Boolean; static;
    class function IsLower(C: UnicodeChar): Boolean; static;
    class function IsPunctuation(C: UnicodeChar): Boolean; static;
    class function IsSymbol(C: UnicodeChar): Boolean; static;
    class function IsSeparator(C: UnicodeChar): Boolean; static;
    class function IsControl(C: UnicodeChar): Boolean; static;
    class function IsSurrogate(C: UnicodeChar): Boolean; static;
    class function IsWhiteSpace(C: UnicodeChar): Boolean; static;
    class function IsHighSurrogate(C: UnicodeChar): Boolean; static;
    class function IsLowSurrogate(C: UnicodeChar): Boolean; static;
    class function ToUpper(C: UnicodeChar): UnicodeChar; static;
    class function ToLower(C: UnicodeChar): UnicodeChar; static;
    class function IsLetter(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsUpper(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLower(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean; static;
    class function ToUpper(const S: UnicodeString): UnicodeString; static;
    class function ToLower(const S: UnicodeString): UnicodeString; static;
  end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
function IsLetter(C: UnicodeChar): Boolean;
function IsDigit(C: UnicodeChar): Boolean;
function IsLetterOrDigit(C: UnicodeChar): Boolean;
function IsNumber(C: UnicodeChar): Boolean;
function IsUpper(C: UnicodeChar): Boolean;
function IsLower(C: UnicodeChar): Boolean;
function IsPunctuation(C: UnicodeChar): Boolean;
function IsSymbol(C: UnicodeChar): Boolean;
function IsSeparator(C: UnicodeChar): Boolean;
function IsControl(C: UnicodeChar): Boolean;
function IsSurrogate(C: UnicodeChar): Boolean;
function IsWhiteSpace(C: UnicodeChar): Boolean;
function IsHighSurrogate(C: UnicodeChar): Boolean;
function IsLowSurrogate(C: UnicodeChar): Boolean;
function ToUpper(C: UnicodeChar): UnicodeChar;
function ToLower(C: UnicodeChar): UnicodeChar;
function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
function IsLower(const S: UnicodeString; Index: Integer): Boolean;
function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
function ToUpper(const S: UnicodeString): UnicodeString;
function ToLower(const S: UnicodeString): UnicodeString;

implementation

{$i character/tables.inc}

{ Even codes come first, since capitals and small letters often alternate. }
function Lookup(const Table: array of Cardinal; C: UnicodeChar): Word;
var
  First, Stop: SizeInt;
begin
  First := 0;
  Stop := Length(Table);
  while Stop - First > 1 do
    if Table[(First + Stop) div 2] shr 16 <= RorWord(Ord(C)) then
      First := (First + Stop) div 2
    else
      Stop := (First + Stop) div 2;
  Result := Table[First];
end;

function Mapped(const Table: array of Cardinal; const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(S) do
    Inc(Result[I], Lookup(Table, S[I]));
end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := TUnicodeCategory(Lookup(Categories, C));
end;

function IsLetter(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucUppercaseLetter..ucOtherLetter];
end;

function IsDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucDecimalNumber];
end;

function IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucUppercaseLetter..ucOtherLetter, ucDecimalNumber];
end;

function IsNumber(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucDecimalNumber..ucOtherNumber];
end;

function IsUpper(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucUppercaseLetter];
end;

function IsLower(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucLowercaseLetter];
end;

function IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucConnectPunctuation..ucOtherPunctuation];
end;

function IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucMathSymbol..ucOtherSymbol];
end;

function IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucSpaceSeparator..ucParagraphSeparator];
end;

function IsControl(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucControl];
end;

function IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in [ucSurrogate];
end;

function IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := IsSeparator(C) or (Ord(C) in [9..13, $85]);
end;

function IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $D800;
end;

function IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $DC00;
end;

function ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := UnicodeChar(Ord(C) + Lookup(ToCapital, C));
end;

function ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := UnicodeChar(Ord(C) + Lookup(ToSmall, C));
end;

function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsLetter(S[Index]);
end;

function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsDigit(S[Index]);
end;

function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsLetterOrDigit(S[Index]);
end;

function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsUpper(S[Index]);
end;

function IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsLower(S[Index]);
end;

function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsWhiteSpace(S[Index]);
end;

function ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := Mapped(ToCapital, S);
end;

function ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := Mapped(ToSmall, S);
end;

class function TCharacter.GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(C);
end;

class function TCharacter.IsLetter(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetter(C);
end;

class function TCharacter.IsDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsDigit(C);
end;

class function TCharacter.IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetterOrDigit(C);
end;

class function TCharacter.IsNumber(C: UnicodeChar): Boolean;
begin
  Result := Character.IsNumber(C);
end;

class function TCharacter.IsUpper(C: UnicodeChar): Boolean;
begin
  Result := Character.IsUpper(C);
end;

class function TCharacter.IsLower(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLower(C);
end;

class function TCharacter.IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := Character.IsPunctuation(C);
end;

class function TCharacter.IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSymbol(C);
end;

class function TCharacter.IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSeparator(C);
end;

class function TCharacter.IsControl(C: UnicodeChar): Boolean;
begin
  Result := Character.IsControl(C);
end;

class function TCharacter.IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogate(C);
end;

class function TCharacter.IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := Character.IsWhiteSpace(C);
end;

class function TCharacter.IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsHighSurrogate(C);
end;

class function TCharacter.IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLowSurrogate(C);
end;

class function TCharacter.ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToUpper(C);
end;

class function TCharacter.ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToLower(C);
end;

class function TCharacter.IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetter(S, Index);
end;

class function TCharacter.IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsDigit(S, Index);
end;

class function TCharacter.IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetterOrDigit(S, Index);
end;

class function TCharacter.IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsUpper(S, Index);
end;

class function TCharacter.IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLower(S, Index);
end;

class function TCharacter.IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsWhiteSpace(S, Index);
end;

class function TCharacter.ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToUpper(S);
end;

class function TCharacter.ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToLower(S);
end;

end.

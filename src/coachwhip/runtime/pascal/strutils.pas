{ More routines on strings than SysUtils has. }
unit StrUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

type
  TRomanConversionStrictness = (rcsStrict, rcsRelaxed, rcsDontCare);
  TStringSearchOption = (soDown, soMatchCase, soWholeWord);
  TStringSearchOptions = set of TStringSearchOption;
  SizeIntArray = array of SizeInt;
  TRawByteStringArray = array of RawByteString;

const
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  DigitChars = ['0'..'9'];
  StdSwitchChars = ['-', '/'];
  WordDelimiters: TSysCharSet = [#0..#255] - ['0'..'9', 'A'..'Z', 'a'..'z'];

function PosEx(const Substr, S: string; Offset: SizeInt = 1): SizeInt;
function RPosEx(const Substr, S: string; Offset: SizeInt): SizeInt;
function NPos(const Substr, S: string; N: Integer): SizeInt;
function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: SizeInt): SizeInt;
function RPos(const Substr, S: string): SizeInt;
function PosSetEx(const Chars, S: string; Offset: SizeInt): SizeInt;
function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
function PosSet(const Chars, S: string): SizeInt;
function ContainsStr(const S, Part: string): Boolean;
function ContainsText(const S, Part: string): Boolean;
function StartsStr(const Part, S: string): Boolean;
function StartsText(const Part, S: string): Boolean;
function EndsStr(const Part, S: string): Boolean;
function EndsText(const Part, S: string): Boolean;
function ReplaceStr(const S, Old, New: string): string;
function ReplaceText(const S, Old, New: string): string;
function IndexStr(const S: string; const Values: array of string): Integer;
function MatchStr(const S: string; const Values: array of string): Boolean;
function IndexText(const S: string; const Values: array of string): Integer;
function MatchText(const S: string; const Values: array of string): Boolean;
function AnsiContainsStr(const S, Part: string): Boolean;
function AnsiStartsStr(const Part, S: string): Boolean;
function AnsiEndsStr(const Part, S: string): Boolean;
function AnsiReplaceStr(const S, Old, New: string): string;
function AnsiIndexStr(const S: string; const Values: array of string): Integer;
function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
function AnsiContainsText(const S, Part: string): Boolean;
function AnsiStartsText(const Part, S: string): Boolean;
function AnsiEndsText(const Part, S: string): Boolean;
function AnsiReplaceText(const S, Old, New: string): string;
function AnsiIndexText(const S: string; const Values: array of string): Integer;
function AnsiMatchText(const S: string; const Values: array of string): Boolean;
function StringsReplace(const S: string; const Old, New: array of string;
  Flags: TReplaceFlags): string;
function IsWild(const S, Pattern: string; IgnoreCase: Boolean): Boolean;
function FindPart(const Pattern, S: string): SizeInt;
function SearchBuf(Text: PChar; Size, SelStart, SelLength: SizeInt; const Wanted: string;
  Options: TStringSearchOptions = [soDown]): PChar;
function FindMatchesBoyerMooreCaseSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
function NaturalCompareText(const S1, S2: string): Integer;
operator in (const S: string; const Values: array of string): Boolean;

function LeftStr(const S: string; Count: SizeInt): string;
function RightStr(const S: string; Count: SizeInt): string;
function MidStr(const S: string; Start, Count: SizeInt): string;
function AnsiLeftStr(const S: string; Count: SizeInt): string;
function AnsiRightStr(const S: string; Count: SizeInt): string;
function AnsiMidStr(const S: string; Start, Count: SizeInt): string;
function IfThen(Condition: Boolean; const IfTrue: string; const IfFalse: string = ''): string;
  overload;
function RandomFrom(const Values: array of string): string; overload;
function AnsiReverseString(const S: string): string;
function ReverseString(const S: string): string;
function DupeString(const S: string; Count: Integer): string;
function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
function AddChar(C: Char; const S: string; Width: Integer): string;
function AddCharR(C: Char; const S: string; Width: Integer): string;
function PadLeft(const S: string; Width: Integer): string;
function PadRight(const S: string; Width: Integer): string;
function PadCenter(const S: string; Width: Integer): string;
function DelChars(const S: string; C: Char): string;
function DelSpace(const S: string): string;
function Tab2Space(const S: string; Width: Byte): string;
function IsEmptyStr(const S: string; const EmptyChars: TSysCharSet): Boolean;
function DelSpace1(const S: string): string;
function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
function TrimSet(const S: string; const Chars: TSysCharSet): string;
procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
function XorString(const Key, Source: ShortString): ShortString;
function LeftBStr(const S: string; Count: SizeInt): string;
function RightBStr(const S: string; Count: SizeInt): string;
function MidBStr(const S: string; Start, Count: SizeInt): string;
function XorEncode(const Key, Source: string): string;
function XorDecode(const Key, Source: string): string;

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
function WordPosition(N: Integer; const S: string; const Delimiters: TSysCharSet): SizeInt;
function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet;
  out Position: Integer): string;
function ExtractWord(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
function IsWordPresent(const Wanted, S: string; const Delimiters: TSysCharSet): Boolean;
function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
function ExtractDelimited(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
function ExtractSubstr(const S: string; var Position: Integer;
  const Delimiters: TSysCharSet): string;
function SplitString(const S, Delimiter: string): TStringArray;
function SplitCommandLine(const Line: string): TRawByteStringArray;
function Copy2SymbDel(var S: string; Symbol: Char): string;
function Copy2Symb(const S: string; Symbol: Char): string;
function Copy2Space(const S: string): string;
function Copy2SpaceDel(var S: string): string;
function Soundex(const S: string; Size: Integer = 4): string;
function SoundexCompare(const A, B: string; Size: Integer = 4): Integer;
function SoundexSimilar(const A, B: string; Size: Integer = 4): Boolean;
function ResemblesText(const A, B: string): Boolean;
function AnsiResemblesText(const A, B: string): Boolean;
function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet;
  out Position: SizeInt): string;
function ExtractSubstr(const S: string; var Position: SizeInt;
  const Delimiters: TSysCharSet): string;

function Dec2Numb(Number: LongInt; Width, Base: Byte): string;
function Numb2Dec(const S: string; Base: Byte): LongInt;
function Hex2Dec(const S: string): LongInt;
function Hex2Dec64(const S: string): Int64;
function IntToBin(Value: LongInt; Digits: Integer): string;
function IntToBin(Value: Int64; Digits: Integer): string;
function IntToBin(Value: LongInt; Digits, Spaces: Integer): string;
function Numb2USA(const S: string): string;
procedure BinToHex(Bytes, Text: PChar; Size: Integer);
function HexToBin(Text, Bytes: PChar; Size: Integer): Integer;
function IntToRoman(Value: LongInt): string;
function TryRomanToInt(const S: string; out Value: LongInt;
  Strictness: TRomanConversionStrictness = rcsRelaxed): Boolean;
function RomanToInt(const S: string; Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function RomanToIntDef(const S: string; Default: LongInt = 0;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;

function LeftStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
function RightStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
function MidStr(const S: UnicodeString; Start, Count: SizeInt): UnicodeString;
function PosEx(const Substr, S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function RPos(const Substr, S: UnicodeString): SizeInt;

implementation

uses
  WhipKernel;

{$i strutils/searching.inc}
{$i strutils/editing.inc}
{$i strutils/words.inc}
{$i strutils/numerals.inc}
{$i strutils/wide.inc}

end.

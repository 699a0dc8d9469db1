{ Memory, strings, bits and real numbers. }

procedure Move(const Source; var Target; Count: SizeInt);
procedure FillChar(var Target; Count: SizeInt; Value: Byte);
procedure FillChar(var Target; Count: SizeInt; Value: Char);
procedure FillChar(var Target; Count: SizeInt; Value: Boolean);
procedure FillByte(var Target; Count: SizeInt; Value: Byte);
procedure FillWord(var Target; Count: SizeInt; Value: Word);
procedure FillDWord(var Target; Count: SizeInt; Value: DWord);
procedure FillQWord(var Target; Count: SizeInt; Value: QWord);
function CompareByte(const Left, Right; Count: SizeInt): SizeInt;
function CompareChar(const Left, Right; Count: SizeInt): SizeInt;
function CompareWord(const Left, Right; Count: SizeInt): SizeInt;
function CompareDWord(const Left, Right; Count: SizeInt): SizeInt;
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
function Align(Address, Alignment: PtrUInt): PtrUInt;
function Align(Address: Pointer; Alignment: PtrUInt): Pointer;

function Pos(const Part, Whole: AnsiString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const Whole: AnsiString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, Whole: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const Whole: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, Whole: UnicodeString; Offset: SizeInt = 1): SizeInt;
function UpCase(C: Char): Char;
function UpCase(const S: AnsiString): AnsiString;
function UpCase(const S: ShortString): ShortString;
function UpCase(C: WideChar): WideChar;
function UpCase(const S: UnicodeString): UnicodeString;
function LowerCase(C: Char): Char; overload;
function LowerCase(const S: AnsiString): AnsiString; overload;
function LowerCase(const S: ShortString): ShortString; overload;
function LowerCase(C: WideChar): WideChar; overload;
function StringOfChar(C: Char; Count: SizeInt): AnsiString;
function Space(Count: Byte): ShortString;
procedure UniqueString(var S: AnsiString);
procedure UniqueString(var S: UnicodeString);
function UTF8Encode(const S: UnicodeString): AnsiString;
function UTF8Encode(const S: AnsiString): AnsiString;
function UTF8Decode(const S: AnsiString): UnicodeString;
function UTF8ToString(const S: AnsiString): UnicodeString;
function AnsiToUtf8(const S: AnsiString): AnsiString;
function Utf8ToAnsi(const S: AnsiString): AnsiString;
function UnicodeToUtf8(Target: PChar; Size: SizeInt; Units: PWideChar; Count: SizeInt): SizeInt;
function Utf8ToUnicode(Target: PWideChar; Size: SizeInt; Text: PChar; Count: SizeInt): SizeInt;
function UnicodeToUtf8(Target: PChar; Units: PWideChar; Size: SizeInt): SizeInt;
function Utf8ToUnicode(Target: PWideChar; Text: PChar; Size: SizeInt): SizeInt;
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToUnicodeString(const Codes: UCS4String): UnicodeString;
function WideStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToWideString(const Codes: UCS4String): UnicodeString;
function StringRefCount(const S: AnsiString): SizeInt;
function CompareChar0(const Left, Right; Count: SizeInt): SizeInt;
function Ptr(Segment, Offset: SizeInt): Pointer;
procedure Prefetch(const Place);
function WideCharToString(Units: PWideChar): AnsiString;
function WideCharLenToString(Units: PWideChar; Count: SizeInt): AnsiString;
function StringToWideChar(const S: AnsiString; Target: PWideChar; Size: SizeInt): PWideChar;
procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
function StrLen(Text: PChar): SizeInt;
function StrPas(Text: PChar): ShortString;
function HexStr(Value: LongInt; Digits: Byte): ShortString;
function HexStr(Value: Int64; Digits: Byte): ShortString;
function HexStr(Value: QWord; Digits: Byte): ShortString;
function HexStr(Value: Pointer): ShortString;
function OctStr(Value: LongInt; Digits: Byte): ShortString;
function OctStr(Value: Int64; Digits: Byte): ShortString;
function OctStr(Value: QWord; Digits: Byte): ShortString;
function BinStr(Value: LongInt; Digits: Byte): ShortString;
function BinStr(Value: Int64; Digits: Byte): ShortString;
function BinStr(Value: QWord; Digits: Byte): ShortString;

const
  CP_ACP = 0;
  CP_UTF16 = 1200;
  CP_UTF16BE = 1201;
  CP_ASCII = 20127;
  CP_UTF8 = 65001;
  CP_NONE = $FFFF;

var
  DefaultSystemCodePage: TSystemCodePage;
  { CWString supplies this, and then conversions follow that code page. }
  _InCase: function(const S: UnicodeString; IsUpper: Boolean): UnicodeString;

function Lo(Value: Byte): Byte;
function Lo(Value: SmallInt): Byte;
function Lo(Value: Word): Byte;
function Lo(Value: LongInt): Word;
function Lo(Value: DWord): Word;
function Lo(Value: Int64): DWord;
function Lo(Value: QWord): DWord;
function Hi(Value: Byte): Byte;
function Hi(Value: SmallInt): Byte;
function Hi(Value: Word): Byte;
function Hi(Value: LongInt): Word;
function Hi(Value: DWord): Word;
function Hi(Value: Int64): DWord;
function Hi(Value: QWord): DWord;

{$define Signed := SmallInt} {$define Unsigned := Word}
{$i interface_bits.inc}
{$define Signed := LongInt} {$define Unsigned := DWord}
{$i interface_bits.inc}
{$define Signed := Int64} {$define Unsigned := QWord}
{$i interface_bits.inc}

function PopCnt(Value: Byte): Byte;
function RolByte(Value: Byte; Count: Byte = 1): Byte;
function RolWord(Value: Word; Count: Byte = 1): Word;
function RolDWord(Value: DWord; Count: Byte = 1): DWord;
function RolQWord(Value: QWord; Count: Byte = 1): QWord;
function RorByte(Value: Byte; Count: Byte = 1): Byte;
function RorWord(Value: Word; Count: Byte = 1): Word;
function RorDWord(Value: DWord; Count: Byte = 1): DWord;
function RorQWord(Value: QWord; Count: Byte = 1): QWord;
function SarShortInt(Value: ShortInt; Count: Byte = 1): ShortInt;
function SarSmallInt(Value: SmallInt; Count: Byte = 1): SmallInt;
function SarLongInt(Value: LongInt; Count: Byte = 1): LongInt;
function SarInt64(Value: Int64; Count: Byte = 1): Int64;
{ The place of the lowest or highest bit that is set, or 255. }
function BsfByte(Value: Byte): Byte;
function BsfWord(Value: Word): Cardinal;
function BsfDWord(Value: DWord): Cardinal;
function BsfQWord(Value: QWord): Cardinal;
function BsrByte(Value: Byte): Byte;
function BsrWord(Value: Word): Cardinal;
function BsrDWord(Value: DWord): Cardinal;
function BsrQWord(Value: QWord): Cardinal;

function Int(X: ValReal): ValReal;
function Frac(X: ValReal): ValReal;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function Sin(X: ValReal): ValReal; external name 'system.sin';
function Cos(X: ValReal): ValReal; external name 'system.cos';
function ArcTan(X: ValReal): ValReal; external name 'system.arctan';
function Ln(X: ValReal): ValReal; external name 'system.ln';
function Get8087CW: Word;
procedure Set8087CW(Control: Word);
function GetMXCSR: DWord;
procedure SetMXCSR(Control: DWord);

var
  Default8087CW: Word = $1372;
  DefaultMXCSR: DWord = $1900;
{$else}
function Sin(X: ValReal): ValReal;
function Cos(X: ValReal): ValReal;
function ArcTan(X: ValReal): ValReal;
function Ln(X: ValReal): ValReal;
{$endif}
function Exp(X: ValReal): ValReal;

{ The ordinal of Math's rounding mode, and a bit for each of its exceptions that is not masked. }
function FloatRounding: Byte;
procedure SetFloatRounding(Mode: Byte);
function FloatTraps: Byte;
procedure SetFloatTraps(Traps: Byte);

var
  RandSeed: Cardinal;

procedure Randomize;
function Random: Extended;
function Random(Limit: LongInt): LongInt;
function Random(Limit: Int64): Int64;

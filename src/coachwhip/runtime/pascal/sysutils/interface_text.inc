{ Strings, and conversions between them and numbers. }

type
  TBytes = array of Byte;
  TStringArray = array of string;
  TCharArray = array of Char;
  TSysCharSet = set of Char;
  PSysCharSet = ^TSysCharSet;
  TProcedure = procedure;
  TIntegerSet = set of 0..31;
  TFileRec = FileRec;
  TTextRec = TextRec;
  TByteArray = array[0..32767] of Byte;
  PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word;
  PWordArray = ^TWordArray;
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TFloatValue = (fvExtended, fvCurrency, fvSingle, fvReal, fvDouble, fvComp);
  TLocaleOptions = (loInvariantLocale, loUserLocale);
  TMbcsByteType = (mbSingleByte, mbLeadByte, mbTrailByte);

  TFloatRec = record
    Exponent: Integer;
    Negative: Boolean;
    Digits: array[0..18] of Char;
  end;

  WordRec = packed record
    Lo, Hi: Byte;
  end;

  LongRec = packed record
    case Integer of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;

  Int64Rec = packed record
    case Integer of
      0: (Lo, Hi: Cardinal);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;

  TMonthNameArray = array[1..12] of string;
  TWeekNameArray = array[1..7] of string;

  TFormatSettings = record
    CurrencyFormat, NegCurrFormat: Byte;
    ThousandSeparator, DecimalSeparator: Char;
    CurrencyDecimals: Byte;
    DateSeparator, TimeSeparator, ListSeparator: Char;
    CurrencyString, ShortDateFormat, LongDateFormat: string;
    TimeAMString, TimePMString, ShortTimeFormat, LongTimeFormat: string;
    ShortMonthNames, LongMonthNames: TMonthNameArray;
    ShortDayNames, LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;

const
  EmptyStr: string = '';
  EmptyWideStr: WideString = '';
  LeadBytes: TSysCharSet = [];
  MaxCurrency: Currency = 922337203685477.5807;
  MinCurrency: Currency = -922337203685477.5808;
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';
  HexDisplayPrefix: string = '$';

var
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1; NegCurrFormat: 5;
    ThousandSeparator: ','; DecimalSeparator: '.';
    CurrencyDecimals: 2;
    DateSeparator: '-'; TimeSeparator: ':'; ListSeparator: ',';
    CurrencyString: '$'; ShortDateFormat: 'd/m/y'; LongDateFormat: 'dd" "mmmm" "yyyy';
    TimeAMString: 'AM'; TimePMString: 'PM'; ShortTimeFormat: 'hh:nn'; LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov',
      'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August',
      'September', 'October', 'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);

  FormatSettings: TFormatSettings absolute DefaultFormatSettings;
  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat;
  ThousandSeparator: Char absolute DefaultFormatSettings.ThousandSeparator;
  DecimalSeparator: Char absolute DefaultFormatSettings.DecimalSeparator;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals;
  DateSeparator: Char absolute DefaultFormatSettings.DateSeparator;
  TimeSeparator: Char absolute DefaultFormatSettings.TimeSeparator;
  ListSeparator: Char absolute DefaultFormatSettings.ListSeparator;
  CurrencyString: string absolute DefaultFormatSettings.CurrencyString;
  ShortDateFormat: string absolute DefaultFormatSettings.ShortDateFormat;
  LongDateFormat: string absolute DefaultFormatSettings.LongDateFormat;
  TimeAMString: string absolute DefaultFormatSettings.TimeAMString;
  TimePMString: string absolute DefaultFormatSettings.TimePMString;
  ShortTimeFormat: string absolute DefaultFormatSettings.ShortTimeFormat;
  LongTimeFormat: string absolute DefaultFormatSettings.LongTimeFormat;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames;
  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;

  { Variants supplies it. }
  VariantToText: function(Value: Pointer): string;

  TrueBoolStrs, FalseBoolStrs: array of string;

function UpperCase(const S: string): string;
function LowerCase(const S: string): string; overload;
function AnsiUpperCase(const S: string): string;
function AnsiLowerCase(const S: string): string;
function CompareStr(const S1, S2: string): Integer;
function CompareText(const S1, S2: string): Integer;
function SameStr(const S1, S2: string): Boolean;
function SameText(const S1, S2: string): Boolean;
function AnsiCompareStr(const S1, S2: string): Integer;
function AnsiCompareText(const S1, S2: string): Integer;
function AnsiSameStr(const S1, S2: string): Boolean;
function AnsiSameText(const S1, S2: string): Boolean;
function UpperCase(const S: string; Locale: TLocaleOptions): string;
function LowerCase(const S: string; Locale: TLocaleOptions): string; overload;
function SameText(const S1, S2: string; Locale: TLocaleOptions): Boolean;
function CompareMem(P1, P2: Pointer; Length: PtrUInt): Boolean;
function CompareMemRange(P1, P2: Pointer; Length: PtrUInt): Integer;
function Trim(const S: string): string;
function TrimLeft(const S: string): string;
function TrimRight(const S: string): string;
function LeftStr(const S: string; Count: Integer): string;
function RightStr(const S: string; Count: Integer): string;
procedure AppendStr(var Dest: string; const S: string);
function AnsiPos(const Substr, S: string): SizeInt;
function CharInSet(C: Char; const CharSet: TSysCharSet): Boolean;
function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
function LastDelimiter(const Delimiters, S: string): SizeInt;
function IsValidIdent(const Ident: string; AllowDots: Boolean = False;
  StrictDots: Boolean = False): Boolean;
function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags;
  out Count: Integer): string;
function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags): string;
function AnsiQuotedStr(const S: string; Quote: Char): string;
function QuotedStr(const S: string): string;
function AnsiExtractQuotedStr(var Src: PChar; Quote: Char): string;
function AnsiDequotedStr(const S: string; Quote: Char): string;
function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle = tlbsLF): string;
function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet;
  MaxCol: Integer): string;
function WrapText(const Line: string; MaxCol: Integer): string;
function BytesOf(const S: string): TBytes;
function ByteType(const S: string; Index: SizeUInt): TMbcsByteType;

function IntToStr(Value: LongInt): string;
function IntToStr(Value: Int64): string;
function IntToStr(Value: QWord): string;
function UIntToStr(Value: QWord): string;
function IntToHex(Value: QWord; Digits: Integer): string;
function IntToHex(Value: Int64; Digits: Integer): string;
function IntToHex(Value: LongInt; Digits: Integer): string;
function IntToHex(Value: ShortInt): string;
function IntToHex(Value: Byte): string;
function IntToHex(Value: SmallInt): string;
function IntToHex(Value: Word): string;
function IntToHex(Value: LongInt): string;
function IntToHex(Value: Cardinal): string;
function IntToHex(Value: Int64): string;
function IntToHex(Value: QWord): string;
function TryStrToInt(const S: string; out Value: LongInt): Boolean;
function StrToInt(const S: string): LongInt;
function StrToIntDef(const S: string; Default: LongInt): LongInt;
function TryStrToInt64(const S: string; out Value: Int64): Boolean;
function StrToInt64(const S: string): Int64;
function StrToInt64Def(const S: string; Default: Int64): Int64;
function TryStrToDWord(const S: string; out Value: Cardinal): Boolean;
function StrToDWord(const S: string): Cardinal;
function StrToDWordDef(const S: string; Default: Cardinal): Cardinal;
function TryStrToQWord(const S: string; out Value: QWord): Boolean;
function StrToQWord(const S: string): QWord;
function StrToQWordDef(const S: string; Default: QWord): QWord;
function TryStrToUInt(const S: string; out Value: Cardinal): Boolean;
function StrToUInt(const S: string): Cardinal;
function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;
function TryStrToUInt64(const S: string; out Value: QWord): Boolean;
function StrToUInt64(const S: string): QWord;
function StrToUInt64Def(const S: string; Default: QWord): QWord;
function BCDToInt(Value: Integer): Integer;
function BoolToStr(B: Boolean; const TrueText, FalseText: string): string;
function BoolToStr(B: Boolean; UseBoolStrs: Boolean = False): string;
function TryStrToBool(const S: string; out Value: Boolean): Boolean;
function StrToBool(const S: string): Boolean;
function StrToBool(const S: string; const Settings: TFormatSettings): Boolean;
function StrToBoolDef(const S: string; Default: Boolean): Boolean;

{$define TReal := Single} {$i interface_reals.inc}
{$define TReal := Double} {$i interface_reals.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
  {$define TReal := Extended} {$i interface_reals.inc}
{$endif}
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Int64; const Settings: TFormatSettings): string;
function FloatToStr(Value: Int64): string;
function StrToFloat(const S: string; const Settings: TFormatSettings): Extended;
function StrToFloat(const S: string): Extended;
function StrToFloatDef(const S: string; Default: Extended;
  const Settings: TFormatSettings): Extended;
function StrToFloatDef(const S: string; Default: Extended): Extended;
function FormatFloat(const Format: string; Value: Extended;
  const Settings: TFormatSettings): string;
function FormatFloat(const Format: string; Value: Extended): string;
procedure FloatToDecimal(out Parts: TFloatRec; Value: Extended; Precision, Decimals: Integer);
procedure FloatToDecimal(out Parts: TFloatRec; const Value; Kind: TFloatValue;
  Precision, Decimals: Integer);
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: Currency; const Settings: TFormatSettings): string;
function FloatToStr(Value: Currency): string;
function CurrToStr(Value: Currency; const Settings: TFormatSettings): string;
function CurrToStr(Value: Currency): string;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer;
  const Settings: TFormatSettings): string;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string;
function FormatCurr(const Format: string; Value: Currency; const Settings: TFormatSettings): string;
function FormatCurr(const Format: string; Value: Currency): string;
function TryFloatToCurr(Value: Extended; var Amount: Currency): Boolean;
function FloatToCurr(Value: Extended): Currency;
function TryStrToCurr(const S: string; out Value: Currency;
  const Settings: TFormatSettings): Boolean;
function TryStrToCurr(const S: string; out Value: Currency): Boolean;
function StrToCurr(const S: string; const Settings: TFormatSettings): Currency;
function StrToCurr(const S: string): Currency;
function StrToCurrDef(const S: string; Default: Currency;
  const Settings: TFormatSettings): Currency;
function StrToCurrDef(const S: string; Default: Currency): Currency;

function Format(const Fmt: string; const Args: array of const;
  const Settings: TFormatSettings): string;
function Format(const Fmt: string; const Args: array of const): string;
procedure FmtStr(var Target: string; const Fmt: string; const Args: array of const);
function SScanf(const S, Fmt: string; const Targets: array of Pointer): Integer;
function NewStr(const S: string): PString;
procedure DisposeStr(S: PString);
procedure DisposeStr(S: PShortString);
procedure AssignStr(var Target: PString; const S: string);
generic function IfThen<T>(Test: Boolean; const IfTrue, IfFalse: T): T; overload;

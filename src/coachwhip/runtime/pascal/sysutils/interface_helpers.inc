{ The methods of the basic types, and the builders of strings. Their indexes count from zero. }

type
  TCompareOption = (coIgnoreCase);
  TCompareOptions = set of TCompareOption;
{$scopedenums on}
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);
  TUseBoolStrs = (False, True);
  TEndian = (Little, Big);
{$scopedenums off}

  TStringHelper = type helper for AnsiString
  private
    function GetChar(Index: SizeInt): Char;
    function GetLength: SizeInt;
  public
    const Empty = '';
    class function Create(C: Char; Count: SizeInt): string; static;
    class function Create(const Letters: array of Char): string; static;
    class function Create(const Letters: array of Char; Start, Count: SizeInt): string; static;
    class function Copy(const S: string): string; static;
    class function Compare(const A, B: string; IgnoreCase: Boolean = False): Integer; static;
    class function Compare(const A, B: string; Options: TCompareOptions): Integer; static;
    class function Compare(const A: string; StartA: SizeInt; const B: string;
      StartB, Count: SizeInt; IgnoreCase: Boolean = False): Integer; static;
    class function CompareOrdinal(const A, B: string): Integer; static;
    class function CompareOrdinal(const A: string; StartA: SizeInt; const B: string;
      StartB, Count: SizeInt): Integer; static;
    class function CompareText(const A, B: string): Integer; static;
    class function EndsText(const Part, S: string): Boolean; static;
    class function Equals(const A, B: string): Boolean; static;
    class function Format(const Fmt: string; const Args: array of const): string; static;
    class function IsNullOrEmpty(const S: string): Boolean; static;
    class function IsNullOrWhiteSpace(const S: string): Boolean; static;
    class function Join(const Separator: string; const Values: array of string): string; static;
    class function Join(const Separator: string; const Values: array of string;
      Start, Count: SizeInt): string; static;
    class function Join(const Separator: string; const Values: array of const): string; static;
    class function LowerCase(const S: string): string; static;
    class function UpperCase(const S: string): string; static;
    class function Parse(Value: Boolean): string; static;
    class function Parse(Value: Int64): string; static;
    class function Parse(Value: Extended): string; static;
    class function ToBoolean(const S: string): Boolean; static;
    class function ToInteger(const S: string): Integer; static;
    class function ToInt64(const S: string): Int64; static;
    class function ToDouble(const S: string): Double; static;
    function Format(const Args: array of const): string;
    function CompareTo(const Other: string): Integer;
    function Equals(const Other: string): Boolean;
    function GetHashCode: Integer;
    function IsEmpty: Boolean;
    function Contains(const Part: string): Boolean;
    function StartsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function EndsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function CountChar(C: Char): SizeInt;
    function IndexOf(const Part: string; Start: SizeInt = 0; Count: SizeInt = MaxInt): SizeInt;
    function IndexOfAny(const Wanted: array of Char; Start: SizeInt = 0;
      Count: SizeInt = MaxInt): SizeInt;
    function IndexOfAny(const Wanted: array of string; Start: SizeInt = 0;
      Count: SizeInt = MaxInt): SizeInt;
    function IndexOfAny(const Wanted: array of string; Start, Count: SizeInt;
      out Which: SizeInt): SizeInt;
    function IndexOfUnQuoted(const Part: string; Open, Close: Char; Start: SizeInt = 0): SizeInt;
    function IndexOfAnyUnquoted(const Wanted: array of Char; Open, Close: Char; Start: SizeInt = 0;
      Count: SizeInt = MaxInt): SizeInt;
    function LastIndexOf(const Part: string; Start: SizeInt = MaxInt;
      Count: SizeInt = MaxInt): SizeInt;
    function LastIndexOfAny(const Wanted: array of Char; Start: SizeInt = MaxInt;
      Count: SizeInt = MaxInt): SizeInt;
    function IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
    function LastDelimiter(const Delimiters: string): SizeInt;
    function Substring(Start: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function Insert(Start: SizeInt; const Part: string): string;
    function Remove(Start: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function Replace(const Old, Fresh: string; Flags: TReplaceFlags = [rfReplaceAll]): string;
    function PadLeft(Width: SizeInt; Padding: Char = ' '): string;
    function PadRight(Width: SizeInt; Padding: Char = ' '): string;
    function QuotedString(Quote: Char = ''''): string;
    function DeQuotedString(Quote: Char = ''''): string;
    {$define TSeparator := Char} {$i split.inc}
    {$define TSeparator := string} {$i split.inc}
    function Trim: string;
    function Trim(const Unwanted: array of Char): string;
    function TrimLeft: string;
    function TrimLeft(const Unwanted: array of Char): string;
    function TrimRight: string;
    function TrimRight(const Unwanted: array of Char): string;
    function TrimStart(const Unwanted: array of Char): string;
    function TrimEnd(const Unwanted: array of Char): string;
    function ToLower: string;
    function ToUpper: string;
    function ToLowerInvariant: string;
    function ToUpperInvariant: string;
    function ToBoolean: Boolean;
    function ToInteger: Integer;
    function ToInt64: Int64;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function ToCharArray(Start: SizeInt = 0; Count: SizeInt = High(SizeInt)): TCharArray;
    procedure CopyTo(Start: SizeInt; var Target: array of Char; TargetStart, Count: SizeInt);
    property Chars[Index: SizeInt]: Char read GetChar;
    property Length: SizeInt read GetLength;
  end;

  TBooleanHelper = type helper for Boolean
    const Size = SizeOf(Boolean);
    class function Parse(const S: string): Boolean; static;
    class function TryToParse(const S: string; out Value: Boolean): Boolean; static;
    class function ToString(Value: Boolean;
      InWords: TUseBoolStrs = TUseBoolStrs.False): string; static;
    function ToString(InWords: TUseBoolStrs = TUseBoolStrs.False): string;
    function ToInteger: Integer;
  end;

  TGuidHelper = type helper for TGuid
    class function Create(const S: string): TGuid; static;
    class function Create(const Bytes: TBytes; Order: TEndian = TEndian.Little): TGuid; static;
    class function Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid; static;
    class function NewGuid: TGuid; static;
    function ToByteArray(Order: TEndian = TEndian.Little): TBytes;
    function ToString(SkipBrackets: Boolean = False): string;
  end;

{$i each_type.inc}

type
  TStringBuilder = TAnsiStringBuilder;

function Supports(const Instance: IUnknown; const Guid: TGuid; out Found): Boolean;
function Supports(Instance: TObject; const Guid: TGuid; out Found): Boolean;
function Supports(const Instance: IUnknown; const Guid: TGuid): Boolean;
function Supports(Instance: TObject; const Guid: TGuid): Boolean;
function Supports(Instance: TObject; const Name: ShortString; out Found): Boolean;
function Supports(Instance: TObject; const Name: ShortString): Boolean;
function Supports(AClass: TClass; const Guid: TGuid): Boolean;
function Supports(AClass: TClass; const Name: ShortString): Boolean;
function GUIDToString(const Guid: TGuid): string;
function TryStringToGUID(const S: string; out Guid: TGuid): Boolean;
function StringToGUID(const S: string): TGuid;
function GuidCase(const Guid: TGuid; const Choices: array of TGuid): Integer;
function IsEqualGUID(const A, B: TGuid): Boolean;
function CreateGUID(out Guid: TGuid): Integer;

{ The methods of the basic types, and TStringBuilder. Their indexes count from zero. }

type
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);

  TStringHelper = type helper for AnsiString
  private
    function GetChar(Index: SizeInt): Char;
    function GetLength: SizeInt;
  public
    const Empty = '';
    class function Create(C: Char; Count: SizeInt): string; static;
    class function Compare(const A, B: string; IgnoreCase: Boolean = False): Integer; static;
    class function CompareText(const A, B: string): Integer; static;
    class function Format(const Fmt: string; const Args: array of const): string; static;
    class function IsNullOrEmpty(const S: string): Boolean; static;
    class function IsNullOrWhiteSpace(const S: string): Boolean; static;
    class function Join(const Separator: string; const Values: array of string): string; static;
    function Format(const Args: array of const): string;
    function CompareTo(const Other: string): Integer;
    function Equals(const Other: string): Boolean;
    function IsEmpty: Boolean;
    function Contains(const Part: string): Boolean;
    function StartsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function EndsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function CountChar(C: Char): SizeInt;
    function IndexOf(const Part: string; Start: SizeInt = 0): SizeInt;
    function IndexOfAny(const Wanted: array of Char; Start: SizeInt = 0): SizeInt;
    function LastIndexOf(const Part: string): SizeInt;
    function LastDelimiter(const Delimiters: string): SizeInt;
    function Substring(Start: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function Insert(Start: SizeInt; const Part: string): string;
    function Remove(Start: SizeInt; Count: SizeInt = High(SizeInt)): string;
    function Replace(const Old, Fresh: string; Flags: TReplaceFlags = [rfReplaceAll]): string;
    function PadLeft(Width: SizeInt; Padding: Char = ' '): string;
    function PadRight(Width: SizeInt; Padding: Char = ' '): string;
    function QuotedString(Quote: Char = ''''): string;
    function DeQuotedString(Quote: Char = ''''): string;
    function Split(const Separators: array of Char;
      Options: TStringSplitOptions = None): TStringArray;
    function Split(const Separators: array of Char; Limit: SizeInt;
      Options: TStringSplitOptions = None): TStringArray;
    function Split(const Separators: array of string;
      Options: TStringSplitOptions = None): TStringArray;
    function Split(const Separators: array of string; Limit: SizeInt;
      Options: TStringSplitOptions = None): TStringArray;
    function Trim: string;
    function Trim(const Unwanted: array of Char): string;
    function TrimLeft: string;
    function TrimLeft(const Unwanted: array of Char): string;
    function TrimRight: string;
    function TrimRight(const Unwanted: array of Char): string;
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
    function ToCharArray: TCharArray;
    property Chars[Index: SizeInt]: Char read GetChar;
    property Length: SizeInt read GetLength;
  end;

  TBooleanHelper = type helper for Boolean
    function ToInteger: Integer;
    function ToString: string;
  end;

  TGuidHelper = type helper for TGuid
    function ToString: string;
  end;

  TStringBuilder = class
  private
    FText: string;
    function GetChar(Index: Integer): Char;
    procedure SetChar(Index: Integer; C: Char);
    function GetLength: Integer;
    procedure SetLength(Count: Integer);
  public
    constructor Create(const Text: string = '');
    constructor Create(Capacity: Integer);
    function Append(const Text: string): TStringBuilder;
    function Append(C: Char; Count: Integer = 1): TStringBuilder;
    function Append(Value: Int64): TStringBuilder;
    function Append(Value: Double): TStringBuilder;
    function Append(Value: Boolean): TStringBuilder;
    function AppendFormat(const Fmt: string; const Args: array of const): TStringBuilder;
    function AppendLine(const Text: string = ''): TStringBuilder;
    function Insert(Index: Integer; const Text: string): TStringBuilder;
    function Remove(Start, Count: Integer): TStringBuilder;
    function Replace(const Old, Fresh: string): TStringBuilder;
    procedure Clear;
    function ToString: string; override;
    property Chars[Index: Integer]: Char read GetChar write SetChar; default;
    property Length: Integer read GetLength write SetLength;
  end;
  TAnsiStringBuilder = TStringBuilder;

{$i each_number.inc}

function Supports(const Instance: IUnknown; const Guid: TGuid; out Found): Boolean;
function Supports(Instance: TObject; const Guid: TGuid; out Found): Boolean;
function Supports(const Instance: IUnknown; const Guid: TGuid): Boolean;
function Supports(Instance: TObject; const Guid: TGuid): Boolean;
function GUIDToString(const Guid: TGuid): string;
function StringToGUID(const S: string): TGuid;
function IsEqualGUID(const A, B: TGuid): Boolean;
function CreateGUID(out Guid: TGuid): Integer;

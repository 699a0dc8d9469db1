{ The ways to write text as bytes. }

type
  TUnicodeCharArray = array of UnicodeChar;

  TEncoding = class
  private
    FCodePage: TSystemCodePage;
    function GetCodePage: Cardinal;
    function GetEncodingName: UnicodeString;
    function GetIsSingleByte: Boolean;
    function IsWide: Boolean;
  public
    class function Default: TEncoding; static;
    class function SystemEncoding: TEncoding; static;
    class function ANSI: TEncoding; static;
    class function ASCII: TEncoding; static;
    class function UTF8: TEncoding; static;
    class function Unicode: TEncoding; static;
    class function BigEndianUnicode: TEncoding; static;
    class function IsStandardEncoding(Encoding: TEncoding): Boolean; static;
    class function GetEncoding(ACodePage: Integer): TEncoding; static;
    class function GetEncoding(const Name: UnicodeString): TEncoding; static;
    class function GetBufferEncoding(const Bytes: TBytes; var Encoding: TEncoding;
      Otherwise: TEncoding): Integer; static;
    class function GetBufferEncoding(const Bytes: TBytes; var Encoding: TEncoding): Integer; static;
    class function Convert(Source, Target: TEncoding; const Bytes: TBytes; Start: Integer = 0;
      Count: Integer = MaxInt): TBytes; static;
    function Clone: TEncoding;
    function GetPreamble: TBytes;
    function GetBytes(const S: UnicodeString): TBytes;
    function GetBytes(const S: UnicodeString; Index, Count: Integer; const Bytes: TBytes;
      Start: Integer): Integer;
    function GetAnsiBytes(const S: string; Index: Integer = 1; Count: Integer = MaxInt): TBytes;
    function GetString(const Bytes: TBytes; Start: Integer = 0;
      Count: Integer = MaxInt): UnicodeString;
    function GetAnsiString(const Bytes: TBytes; Start: Integer = 0;
      Count: Integer = MaxInt): string;
    function GetChars(const Bytes: TBytes; Start: Integer = 0;
      Count: Integer = MaxInt): TUnicodeCharArray;
    function GetByteCount(const S: UnicodeString; Index: Integer = 1;
      Count: Integer = MaxInt): Integer;
    function GetCharCount(const Bytes: TBytes; Start: Integer = 0;
      Count: Integer = MaxInt): Integer;
    function GetMaxByteCount(Count: Integer): Integer; virtual;
    function GetMaxCharCount(Count: Integer): Integer;
    property CodePage: Cardinal read GetCodePage;
    property EncodingName: UnicodeString read GetEncodingName;
    property IsSingleByte: Boolean read GetIsSingleByte;
  end;

  TMBCSEncoding = class(TEncoding)
    constructor Create(ACodePage: Integer = CP_ACP);
  end;

  TUTF8Encoding = class(TMBCSEncoding)
    constructor Create;
    function GetMaxByteCount(Count: Integer): Integer; override;
  end;

  TUnicodeEncoding = class(TEncoding)
    constructor Create;
  end;

  TBigEndianUnicodeEncoding = class(TUnicodeEncoding)
    constructor Create;
  end;

function CodePageToCodePageName(CodePage: TSystemCodePage): string;
function CodePageNameToCodePage(const Name: string): TSystemCodePage;

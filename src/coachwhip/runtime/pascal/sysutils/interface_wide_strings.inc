{ Wide strings, and their encodings. }

type
  TEncoding = class
    class function UTF8: TEncoding; static;
    class function Default: TEncoding; static;
    class function ANSI: TEncoding; static;
    class function ASCII: TEncoding; static;
    function GetBytes(const S: UnicodeString): TBytes;
    function GetString(const Bytes: TBytes): UnicodeString;
    function GetAnsiBytes(const S: string): TBytes;
    function GetAnsiString(const Bytes: TBytes): string;
  end;

function UpperCase(const S: UnicodeString): UnicodeString;
function LowerCase(const S: UnicodeString): UnicodeString; overload;
function TrimLeft(const S: UnicodeString): UnicodeString;
function TrimRight(const S: UnicodeString): UnicodeString;
function Trim(const S: UnicodeString): UnicodeString;
function StringReplace(const S, Old, Fresh: UnicodeString; Flags: TReplaceFlags): UnicodeString;
function CharInSet(C: WideChar; const Wanted: TSysCharSet): Boolean;
function WideUpperCase(const S: UnicodeString): UnicodeString;
function WideLowerCase(const S: UnicodeString): UnicodeString;
function WideCompareStr(const A, B: UnicodeString): PtrInt;
function WideCompareText(const A, B: UnicodeString): PtrInt;
function WideSameStr(const A, B: UnicodeString): Boolean;
function WideSameText(const A, B: UnicodeString): Boolean;
function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
function UnicodeSameStr(const A, B: UnicodeString): Boolean;
function UnicodeSameText(const A, B: UnicodeString): Boolean;

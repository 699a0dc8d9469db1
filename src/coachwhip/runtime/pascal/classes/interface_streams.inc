{ Streams over files and memory. }

type
  TStream = class
  protected
    function GetPosition: Int64;
    procedure SetPosition(NewPosition: Int64);
    function GetSize: Int64; virtual;
    procedure SetSize(const NewSize: Int64); virtual;
  public
    function Read(var Buffer; Count: LongInt): LongInt; virtual;
    function Write(const Buffer; Count: LongInt): LongInt; virtual;
    { A descendant overrides one of these two. }
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; virtual;
    function Seek(Offset: LongInt; Origin: Word): LongInt; virtual;
    procedure ReadBuffer(var Buffer; Count: LongInt);
    procedure WriteBuffer(const Buffer; Count: LongInt);
    function ReadByte: Byte;
    procedure WriteByte(Value: Byte);
    function ReadWord: Word;
    procedure WriteWord(Value: Word);
    function ReadDWord: DWord;
    procedure WriteDWord(Value: DWord);
    function ReadQWord: QWord;
    procedure WriteQWord(Value: QWord);
    function ReadAnsiString: AnsiString;
    procedure WriteAnsiString(Value: AnsiString);
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override; overload;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  private
    FFileName: string;
  public
    constructor Create(const AFileName: string; Mode: Word);
    destructor Destroy; override;
    property FileName: string read FFileName;
  end;

  TMemoryStream = class(TStream)
  private
    FBytes: TBytes;
    FSize, FPosition: Int64;
    function GetMemory: Pointer;
  public
    procedure SetSize(const NewSize: Int64); override;
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override; overload;
    procedure Clear;
    procedure LoadFromStream(Source: TStream);
    procedure SaveToStream(Target: TStream);
    procedure LoadFromFile(const FileName: string);
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer read GetMemory;
  end;

  TCustomMemoryStream = TMemoryStream;

  TBytesStream = class(TMemoryStream)
  public
    constructor Create(const Contents: TBytes = nil);
    property Bytes: TBytes read FBytes;
  end;

  TStringStream = class(TBytesStream)
  private
    function GetDataString: string;
  public
    constructor Create(const Contents: string = '');
    function ReadString(Count: LongInt): string;
    procedure WriteString(const S: string);
    property DataString: string read GetDataString;
  end;

{ Streams over files, memory and other streams. }

const
  fmCreate = $FF00;
  fmOpenRead = SysUtils.fmOpenRead;
  fmOpenWrite = SysUtils.fmOpenWrite;
  fmOpenReadWrite = SysUtils.fmOpenReadWrite;
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;

type
  TSeekOrigin = (soBeginning, soCurrent, soEnd);
  TStreamOwnership = (soReference, soOwned);

  { A descendant overrides either form of Seek and of SetSize. }
  TStream = class
  protected
    function GetPosition: Int64; virtual;
    procedure SetPosition(const NewPosition: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    procedure SetSize(NewSize: LongInt); virtual; overload;
    procedure SetSize(const NewSize: Int64); virtual; overload;
    procedure InvalidSeek; virtual;
    procedure ReadNotImplemented;
    procedure WriteNotImplemented;
    procedure Discard(Count: Int64);
    procedure FakeSeekForward(Offset: Int64; Origin: TSeekOrigin; Current: Int64);
  public
    function Read(var Buffer; Count: LongInt): LongInt; virtual;
    function Write(const Buffer; Count: LongInt): LongInt; virtual;
    function Seek(Offset: LongInt; Origin: Word): LongInt; virtual; overload;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; virtual; overload;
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
    procedure WriteAnsiString(const Value: AnsiString); virtual;
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  IStreamPersist = interface ['{B8CD12A3-267A-11D4-83DA-00C04F60B2DD}']
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  TOwnerStream = class(TStream)
  protected
    FSource: TStream;
    FOwner: Boolean;
  public
    constructor Create(ASource: TStream);
    destructor Destroy; override;
    property Source: TStream read FSource;
    property SourceOwner: Boolean read FOwner write FOwner;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: LongInt); override; overload;
    procedure SetSize(const NewSize: Int64); override; overload;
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
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal = &666);
    destructor Destroy; override;
    property FileName: string read FFileName;
  end;

  TCustomMemoryStream = class(TStream)
  private
    FMemory: Pointer;
    FSize, FPosition: Int64;
  protected
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
    procedure SetPointer(Start: Pointer; ASize: PtrInt);
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override; overload;
    procedure SaveToStream(Target: TStream);
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer read FMemory;
  end;

  TMemoryStream = class(TCustomMemoryStream)
  private
    FCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; virtual;
    property Capacity: PtrInt read FCapacity write SetCapacity;
  public
    destructor Destroy; override;
    procedure SetSize(const NewSize: Int64); override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    procedure Clear;
    procedure LoadFromStream(Source: TStream);
    procedure LoadFromFile(const FileName: string);
  end;

  TBytesStream = class(TMemoryStream)
  private
    FBytes: TBytes;
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
  public
    constructor Create(const Contents: TBytes); virtual; overload;
    property Bytes: TBytes read FBytes;
  end;

  TStringStream = class(TBytesStream)
  private
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    function GetEncoding: TEncoding;
    function GetDataString: string;
    function GetUnicodeDataString: UnicodeString;
  public
    constructor Create(const Contents: string = ''); overload;
    constructor Create(const Contents: string; AEncoding: TEncoding;
      AOwnsEncoding: Boolean = True); overload;
    constructor Create(const Contents: string; CodePage: Integer); overload;
    constructor Create(const Contents: UnicodeString; AEncoding: TEncoding;
      AOwnsEncoding: Boolean = True); overload;
    constructor CreateRaw(const Contents: RawByteString);
    destructor Destroy; override;
    function ReadString(Count: LongInt): string;
    procedure WriteString(const S: string);
    function ReadAnsiString(Count: LongInt): AnsiString;
    procedure WriteAnsiString(const S: AnsiString); override;
    property DataString: string read GetDataString;
    property UnicodeDataString: UnicodeString read GetUnicodeDataString;
    property Encoding: TEncoding read GetEncoding;
    property OwnsEncoding: Boolean read FOwnsEncoding;
  end;

  TRawByteStringStream = class(TStringStream);

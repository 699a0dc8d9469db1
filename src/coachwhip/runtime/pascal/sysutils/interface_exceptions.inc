{ The exception classes. }

type
  Exception = class(TObject)
  private
    FMessage: string;
    FHelpContext: LongInt;
  public
    constructor Create(const Msg: string);
    constructor CreateFmt(const Msg: string; const Args: array of const);
    constructor CreateHelp(const Msg: string; AHelpContext: LongInt);
    constructor CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
    constructor CreateRes(ResString: PString);
    constructor CreateResFmt(ResString: PString; const Args: array of const);
    function ToString: string; override;
    property HelpContext: LongInt read FHelpContext write FHelpContext;
    property Message: string read FMessage write FMessage;
  end;

  ExceptClass = class of Exception;

  EExternal = class(Exception);
  EExternalException = class(EExternal);
  EAccessViolation = class(EExternal);
  EBusError = class(EAccessViolation);
  EStackOverflow = class(EExternal);
  EControlC = class(EExternal);
  EPrivilege = class(EExternal);

  EIntError = class(EExternal);
  EDivByZero = class(EIntError);
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);

  EMathError = class(EExternal);
  EInvalidOp = class(EMathError);
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);

  EHeapMemoryError = class(Exception);
  EHeapException = EHeapMemoryError;
  EOutOfMemory = class(EHeapMemoryError);
  EInvalidPointer = class(EHeapMemoryError);

  EInOutError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EOSError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EArgumentException = class(Exception);
  EArgumentOutOfRangeException = class(EArgumentException);
  EArgumentNilException = class(EArgumentException);

  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EAssertionFailed = class(Exception);
  EConvertError = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EEncodingError = class(Exception);
  EFileNotFoundException = class(Exception);
  EFormatError = class(Exception);
  EIntfCastError = class(Exception);
  EInvalidCast = class(Exception);
  EInvalidContainer = class(Exception);
  EInvalidInsert = class(Exception);
  EInvalidOpException = class(Exception);
  ENoConstructException = class(Exception);
  ENoThreadSupport = class(Exception);
  ENotImplemented = class(Exception);
  ENotSupportedException = class(Exception);
  EObjectCheck = class(Exception);
  EPathNotFoundException = class(Exception);
  EPathTooLongException = class(Exception);
  EProgrammerNotFound = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  EThreadError = class(Exception);

  EVariantError = class(Exception)
  public
    ErrCode: LongInt;
  end;

  TEventType = (etCustom, etInfo, etWarning, etError, etDebug);
  TEventTypes = set of TEventType;

procedure FreeAndNil(var Instance);
procedure FreeMemAndNil(var Block);
procedure Abort;
procedure OutOfMemoryError;
function ExceptObject: TObject;
function ExceptAddr: CodePointer;
procedure ShowException(Raised: TObject; Address: Pointer);

{ An exception records where it arose, but not the callers. }
function ExceptFrameCount: LongInt;
function ExceptFrames: PCodePointer;

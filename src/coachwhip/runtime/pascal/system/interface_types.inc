{ Other names for the basic types, pointers to them, and the root of the classes. }

type
  Cardinal = LongWord;
  DWord = LongWord;
  Int8 = ShortInt;
  Int16 = SmallInt;
  Int32 = LongInt;
  UInt8 = Byte;
  UInt16 = Word;
  UInt32 = LongWord;
  UInt64 = QWord;
  SizeInt = Int64;
  SizeUInt = QWord;
  PtrInt = Int64;
  PtrUInt = QWord;
  IntPtr = Int64;
  UIntPtr = QWord;
  NativeInt = Int64;
  NativeUInt = QWord;
  ValSInt = Int64;
  ValUInt = QWord;
  CodePointer = Pointer;
  CodePtrUInt = QWord;
  CodePtrInt = Int64;
  FarPointer = Pointer;
  THandle = LongInt;
  HResult = type LongInt;
  TError = LongInt;

  Real = type Double;
  ValReal = Extended;
  CExtended = Extended;
  TDateTime = type Double;
  TDate = type TDateTime;
  TTime = type TDateTime;

  AnsiChar = Char;
  UnicodeChar = WideChar;
  WChar = WideChar;
  UCS4Char = type LongWord;
  UCS4String = array of UCS4Char;
  UTF8Char = Char;
  RawByteString = type AnsiString;
  UTF8String = type AnsiString;
  TSystemCodePage = Word;

  PAnsiChar = PChar;
  PPChar = ^PChar;
  PPAnsiChar = PPChar;
  PWideChar = ^WideChar;
  PUnicodeChar = PWideChar;
  PPWideChar = ^PWideChar;
  PUCS4Char = ^UCS4Char;
  PUTF8Char = PChar;
  PWideString = ^WideString;
  PUnicodeString = ^UnicodeString;
  PShortString = ^ShortString;
  PAnsiString = ^AnsiString;
  PString = PAnsiString;
  PUTF8String = PAnsiString;
  PRawByteString = PAnsiString;
  PPointer = ^Pointer;
  PPPointer = ^PPointer;
  PCodePointer = ^CodePointer;
  PBoolean = ^Boolean;
  PWordBool = ^WordBool;
  PLongBool = ^LongBool;
  PShortInt = ^ShortInt;
  PByte = ^Byte;
  PPByte = ^PByte;
  PSmallInt = ^SmallInt;
  PWord = ^Word;
  PLongInt = ^LongInt;
  PLongWord = ^LongWord;
  PCardinal = PLongWord;
  PDWord = PLongWord;
  PInt64 = ^Int64;
  PQWord = ^QWord;
  PInt8 = PShortInt;
  PInt16 = PSmallInt;
  PInt32 = PLongInt;
  PUInt8 = PByte;
  PUInt16 = PWord;
  PUInt32 = PLongWord;
  PUInt64 = PQWord;
  PSizeInt = PInt64;
  PSizeUInt = PQWord;
  PPtrInt = PInt64;
  PPtrUInt = PQWord;
  PNativeInt = PInt64;
  PNativeUInt = PQWord;
  PIntPtr = PInt64;
  PUIntPtr = PQWord;
  PSingle = ^Single;
  PDouble = ^Double;
  PExtended = ^Extended;
  PCurrency = ^Currency;
  PComp = ^Comp;
  PDateTime = ^TDateTime;

  TProcedure = procedure;
  TBoundArray = array of SizeInt;
  TPCharArray = array[0..$FFFFFFE] of PChar;
  PPCharArray = ^TPCharArray;
  IntegerArray = array[0..$EFFFFFF] of LongInt;
  TIntegerArray = IntegerArray;
  PIntegerArray = ^IntegerArray;
  PointerArray = array[0..$FFFFFFE] of Pointer;
  PPointerArray = ^PointerArray;

  TGuid = packed record
    case Byte of
      0: (D1: DWord; D2, D3: Word; D4: array[0..7] of Byte);
      1: (Data1: DWord; Data2, Data3: Word; Data4: array[0..7] of Byte);
      2: (time_low: DWord; time_mid, time_hi_and_version: Word;
        clock_seq_hi_and_reserved, clock_seq_low: Byte; node: array[0..5] of Byte);
  end;
  PGuid = ^TGuid;

{$push}{$packenum 1}
  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkSet, tkMethod, tkSString,
    tkLString, tkAString, tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkClass, tkObject,
    tkWChar, tkBool, tkInt64, tkQWord, tkDynArray, tkInterfaceRaw, tkProcVar, tkUString, tkUChar,
    tkHelper, tkFile, tkClassRef, tkPointer);
{$pop}

  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf,
    fsNaN, fsInvalidOp);

  TMethod = record
    Code: CodePointer;
    Data: Pointer;
  end;
  PMethod = ^TMethod;

  TObject = class;
  TClass = class of TObject;
  PClass = ^TClass;

  TObject = class
    constructor Create;
    destructor Destroy; virtual;
    class function NewInstance: TObject; virtual;
    procedure FreeInstance; virtual;
    procedure AfterConstruction; virtual;
    procedure BeforeDestruction; virtual;
    procedure Dispatch(var Message); virtual;
    procedure DispatchStr(var Message); virtual;
    procedure DefaultHandler(var Message); virtual;
    procedure DefaultHandlerStr(var Message); virtual;
    function Equals(Obj: TObject): Boolean; virtual;
    function GetHashCode: PtrInt; virtual;
    function ToString: AnsiString; virtual;
    procedure Free;
    procedure CleanupInstance;
    class function InitInstance(Instance: Pointer): TObject;
    class function ClassType: TClass;
    class function ClassInfo: Pointer;
    class function ClassName: ShortString;
    class function ClassNameIs(const Name: AnsiString): Boolean;
    class function ClassParent: TClass;
    class function InstanceSize: SizeInt;
    class function InheritsFrom(Ancestor: TClass): Boolean;
    class function UnitName: AnsiString;
    class function QualifiedClassName: AnsiString;
    class function MethodAddress(const Name: ShortString): CodePointer;
    class function MethodName(Address: CodePointer): ShortString;
    function FieldAddress(const Name: ShortString): Pointer;
    function GetInterface(const Guid: TGuid; out Obj): Boolean;
    function GetInterface(const Name: ShortString; out Obj): Boolean;
    function GetInterfaceByStr(const Name: ShortString; out Obj): Boolean;
    function GetInterfaceWeak(const Guid: TGuid; out Obj): Boolean;
  end;

  IUnknown = interface
    ['{00000000-0000-0000-C000-000000000046}']
    function QueryInterface(constref Guid: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  end;
  IInterface = IUnknown;
  PInterface = ^IInterface;

  TInterfacedObject = class(TObject, IUnknown)
  protected
    FRefCount: LongInt;
    FIsDying: Boolean;
    function QueryInterface(constref Guid: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    class function NewInstance: TObject; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property RefCount: LongInt read FRefCount;
  end;
  TInterfacedClass = class of TInterfacedObject;

  IEnumerator = interface
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject read GetCurrent;
  end;

  IEnumerable = interface
    function GetEnumerator: IEnumerator;
  end;

  { A part of another object, whose count of references it shares. }
  TAggregatedObject = class
  private
    FController: Pointer;
    function GetController: IUnknown;
  protected
    function QueryInterface(constref Guid: TGuid; out Obj): LongInt; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    constructor Create(const AController: IUnknown);
    property Controller: IUnknown read GetController;
  end;

  { Such a part, which offers only its own interfaces. }
  TContainedObject = class(TAggregatedObject, IUnknown)
  protected
    function QueryInterface(constref Guid: TGuid; out Obj): LongInt; virtual; cdecl;
  end;

  generic TArray<T> = array of T;

  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;

  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;

const
  S_OK = 0;
  S_FALSE = 1;
  E_NOINTERFACE = HResult($80004002);
  E_UNEXPECTED = HResult($8000FFFF);
  E_NOTIMPL = HResult($80004001);

  MaxSmallInt = 32767;
  MaxLongInt = 2147483647;
  MaxSIntValue = High(Int64);
  MaxUIntValue = High(QWord);

  { What an element of an array of const holds. }
  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtQWord = 17;
  vtUnicodeString = 18;

type
  TVarRec = record
    case VType: SizeInt of
      vtInteger: (VInteger: LongInt);
      vtBoolean: (VBoolean: Boolean);
      vtChar: (VChar: Char);
      vtExtended: (VExtended: PExtended);
      vtString: (VString: PShortString);
      vtPointer: (VPointer: Pointer);
      vtPChar: (VPChar: PChar);
      vtObject: (VObject: TObject);
      vtClass: (VClass: TClass);
      vtWideChar: (VWideChar: WideChar);
      vtPWideChar: (VPWideChar: PWideChar);
      vtAnsiString: (VAnsiString: Pointer);
      vtCurrency: (VCurrency: PCurrency);
      vtVariant: (VVariant: Pointer);
      vtInterface: (VInterface: Pointer);
      vtWideString: (VWideString: Pointer);
      vtInt64: (VInt64: PInt64);
      vtQWord: (VQWord: PQWord);
      vtUnicodeString: (VUnicodeString: Pointer);
  end;
  PVarRec = ^TVarRec;

{ What a variant holds }
const
  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varUInt64 = varQWord;
  varStrArg = $48;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

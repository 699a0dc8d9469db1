{ The command line, the heap, errors and the ways out of a program. }

type
  { Room for the registers that any of the machines keeps across a call. }
  Jmp_Buf = record
    Registers: array[1..26] of QWord;
  end;
  PJmp_Buf = ^Jmp_Buf;

  PExceptObject = ^TExceptObject;
  TExceptObject = record
    FObject: TObject;
    Addr: CodePointer;
    Next: PExceptObject;
    Place: PChar;
    RefCount: LongInt; { how often it has been acquired }
  end;

  TErrorProc = procedure(Code: LongInt; Address: CodePointer; Frame: Pointer);
  TAbstractErrorProc = procedure;
  TAssertErrorProc = procedure(const Text, FileName: ShortString; Line: LongInt; Address: Pointer);
  TExceptProc = procedure(Raised: TObject; Address: CodePointer; Count: LongInt;
    Frames: PCodePointer);

  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow,
    reInvalidOp, reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation,
    rePrivInstruction, reControlBreak, reStackOverflow);

  TFPCHeapStatus = record
    MaxHeapSize, MaxHeapUsed, CurrHeapSize, CurrHeapUsed, CurrHeapFree: PtrUInt;
  end;

  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree: Cardinal;
    FreeSmall, FreeBig, Unused, Overhead, HeapErrorCode: Cardinal;
  end;

  PMemoryManager = ^TMemoryManager;
  TMemoryManager = record
    NeedLock: Boolean;
    GetMem: function(Size: PtrUInt): Pointer;
    FreeMem: function(Block: Pointer): PtrUInt;
    FreeMemSize: function(Block: Pointer; Size: PtrUInt): PtrUInt;
    AllocMem: function(Size: PtrUInt): Pointer;
    ReAllocMem: function(var Block: Pointer; Size: PtrUInt): Pointer;
    MemSize: function(Block: Pointer): PtrUInt;
    InitThread, DoneThread, RelocateHeap: TProcedure;
    GetHeapStatus: function: THeapStatus;
    GetFPCHeapStatus: function: TFPCHeapStatus;
  end;

const
  IsConsole = True;
  IsLibrary = False;

var
  ArgC: LongInt;
  ArgV, EnvP: PPChar;
  ExitCode: LongInt;
  ExitProc, ErrorAddr: CodePointer;
  ErrorCode: Word;
  ErrorProc: TErrorProc;
  AbstractErrorProc: TAbstractErrorProc;
  AssertErrorProc: TAssertErrorProc;
  ExceptProc: TExceptProc;
  ReturnNilIfGrowHeapFails, IsMultiThread: Boolean;

function ParamCount: LongInt;
function ParamStr(Index: LongInt): AnsiString;
function GetProcessID: SizeUInt;

procedure Halt(Code: LongInt = 0);
procedure AddExitProc(Routine: TProcedure);
procedure RunError(Code: Word = 0);
procedure Error(Kind: TRuntimeError);
{ Where the last error or exception arose, such as "prog.pas:12". }
function ErrorPlace: ShortString;

function SetJmp(var Buffer: Jmp_Buf): LongInt; external name 'system.setjmp';
procedure LongJmp(var Buffer: Jmp_Buf; Value: LongInt);
function RaiseList: PExceptObject;
function AcquireExceptionObject: Pointer;
procedure ReleaseExceptionObject;

function GetMem(Size: PtrUInt): Pointer;
procedure GetMem(out Block: Pointer; Size: PtrUInt);
function AllocMem(Size: PtrUInt): Pointer;
function ReAllocMem(var Block: Pointer; Size: PtrUInt): Pointer;
function FreeMem(Block: Pointer): PtrUInt;
procedure FreeMem(Block: Pointer; Size: PtrUInt);
function MemSize(Block: Pointer): PtrUInt;
function GetMemory(Size: PtrUInt): Pointer;
function ReAllocMemory(Block: Pointer; Size: PtrUInt): Pointer;
function FreeMemory(Block: Pointer): PtrUInt;
function GetFPCHeapStatus: TFPCHeapStatus;
function GetHeapStatus: THeapStatus;
procedure GetMemoryManager(out Current: TMemoryManager);
procedure SetMemoryManager(const Fresh: TMemoryManager);
function IsMemoryManagerSet: Boolean;
procedure InitializeArray(Place, Information: Pointer; Count: SizeInt);
procedure FinalizeArray(Place, Information: Pointer; Count: SizeInt);
procedure CopyArray(Target, Source, Information: Pointer; Count: SizeInt);
function DynArraySize(Items: Pointer): SizeInt;
function DynArrayDim(Information: Pointer): SizeInt;
function DynArrayIndex(Items: Pointer; const Indexes: array of SizeInt;
  Information: Pointer): Pointer;
procedure DynArraySetLength(var Items: Pointer; Information: Pointer; Dimensions: SizeInt;
  Counts: PSizeInt);
procedure DynArrayClear(var Items: Pointer; Information: Pointer);
function BackTraceStrFunc(Address: CodePointer): ShortString;
procedure DumpExceptionBackTrace(var F: Text);

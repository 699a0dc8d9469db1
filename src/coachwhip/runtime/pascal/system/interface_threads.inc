{ Threads and what keeps them in step. }

const
  DefaultStackSize = 4 * 1024 * 1024;

type
  TThreadID = PtrUInt;
  TThreadFunc = function(Argument: Pointer): PtrInt;

  PRTLCriticalSection = ^TRTLCriticalSection;
  TRTLCriticalSection = record
    State, Depth: LongInt;
    Owner: TThreadID;
  end;

  PEventState = ^TEventState;
  PRTLEvent = PEventState;
  TEventState = record
    IsSet: LongInt; { 0, 1, or 2 once it is being destroyed }
    Waiters: LongInt;
    IsManual: Boolean;
  end;

var
  { CThreads fills these in. }
  _Threads: record
    Start: function(Routine: CodePointer; Argument: Pointer; var Id: TThreadID;
      StackSize: SizeUInt): TThreadID;
    Join: function(Id: TThreadID): PtrInt;
    Current: function: TThreadID;
    Detach: procedure(Id: TThreadID);
  end;

{ These give the old value, and order all other accesses to memory. }
function InterlockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt;
  external name 'system.exchange32';
function InterlockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64;
  external name 'system.exchange64';
function InterlockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
  external name 'system.exchange64';

function InterlockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt;
function InterlockedExchange(var Target: LongInt; Value: LongInt): LongInt;
function InterlockedIncrement(var Target: LongInt): LongInt;
function InterlockedDecrement(var Target: LongInt): LongInt;
function InterlockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64;
function InterlockedExchange64(var Target: Int64; Value: Int64): Int64;
function InterlockedIncrement64(var Target: Int64): Int64;
function InterlockedDecrement64(var Target: Int64): Int64;
function InterlockedExchangeAdd(var Target: Cardinal; Amount: Cardinal): Cardinal;
function InterlockedExchange(var Target: Cardinal; Value: Cardinal): Cardinal;
function InterlockedCompareExchange(var Target: Cardinal; Value, Expected: Cardinal): Cardinal;
function InterlockedIncrement(var Target: Cardinal): Cardinal;
function InterlockedDecrement(var Target: Cardinal): Cardinal;
function InterlockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord;
function InterlockedExchange64(var Target: QWord; Value: QWord): QWord;
function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
function InterlockedIncrement64(var Target: QWord): QWord;
function InterlockedDecrement64(var Target: QWord): QWord;
function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer;
procedure InitCriticalSection(out Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
function BasicEventCreate(Attributes: Pointer; IsManual, IsSet: Boolean;
  const Name: AnsiString): PEventState;
procedure BasicEventDestroy(Event: PEventState);
procedure BasicEventSetEvent(Event: PEventState);
procedure BasicEventResetEvent(Event: PEventState);
function BasicEventWaitFor(MilliSeconds: Cardinal; Event: PEventState): LongInt;
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(Event: PRTLEvent);
procedure RTLEventSetEvent(Event: PRTLEvent);
procedure RTLEventResetEvent(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent; MilliSeconds: LongInt = -1);
function BeginThread(Routine: TThreadFunc; Argument: Pointer; var Id: TThreadID;
  StackSize: SizeUInt = DefaultStackSize): TThreadID;
function BeginThread(Routine: TThreadFunc; Argument: Pointer = nil): TThreadID;
procedure EndThread(Code: PtrInt = 0);
function WaitForThreadTerminate(Id: TThreadID; MilliSeconds: LongInt): DWord;
function CloseThread(Id: TThreadID): DWord;
function GetCurrentThreadId: TThreadID;
procedure ThreadSwitch;
function GetCPUCount: LongWord;
procedure ReadWriteBarrier;
procedure ReadBarrier;
procedure WriteBarrier;

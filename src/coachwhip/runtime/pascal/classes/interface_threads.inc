{ Threads as objects. A program that starts one needs CThreads. }

type
  EThread = class(Exception);
  EThreadExternalException = class(EThread);
  TThreadMethod = procedure of object;
  TThreadExecuteHandler = TThreadMethod;
  TThreadExecuteCallBack = procedure(Data: Pointer);
  TNotifyCallBack = procedure(Sender: TObject; Data: Pointer);
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  TThread = class
  private
    FThreadID: TThreadID;
    FStarted: TEventState;
    FFinished: LongInt;
    FStartsItself, FSuspended, FTerminated, FFreeOnTerminate, FIsJoined, FIsExternal: Boolean;
    FReturnValue: Integer;
    FOnTerminate: TNotifyEvent;
    FFatalException: TObject;
    function GetFinished: Boolean;
    procedure SetSuspended(Value: Boolean);
    function GetPriority: TThreadPriority;
    procedure SetPriority(Value: TThreadPriority);
    procedure CallOnTerminate;
  protected
    procedure Execute; virtual; abstract;
    procedure DoTerminate; virtual;
    procedure TerminatedSet; virtual;
    property ReturnValue: Integer read FReturnValue write FReturnValue;
  public
    constructor Create(CreateSuspended: Boolean; StackSize: SizeUInt = DefaultStackSize);
    procedure AfterConstruction; override;
    destructor Destroy; override;
    procedure Start;
    procedure Suspend;
    procedure Resume;
    procedure Terminate;
    function WaitFor: Integer;
    procedure Synchronize(Method: TThreadMethod);
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod);
    procedure Queue(Method: TThreadMethod);
    class procedure Queue(Thread: TThread; Method: TThreadMethod);
    procedure ForceQueue(Method: TThreadMethod);
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod);
    class procedure RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod = nil);
    class procedure RemoveQueuedEvents(Method: TThreadMethod);
    class function ExecuteInThread(Method: TThreadMethod; Done: TNotifyEvent = nil): TThread;
    class function ExecuteInThread(Routine: TThreadExecuteCallBack; Data: Pointer = nil;
      Done: TNotifyCallBack = nil): TThread;
    class function CreateAnonymousThread(Routine: TProcedure): TThread;
    class function CurrentThread: TThread;
    class function ProcessorCount: LongWord;
    class function IsSingleProcessor: Boolean;
    class function CheckTerminated: Boolean;
    class procedure SetReturnValue(Value: Integer);
    class procedure NameThreadForDebugging(const Name: string; Id: TThreadID = High(TThreadID));
    class procedure SpinWait(Iterations: LongWord);
    class procedure Sleep(MilliSeconds: Cardinal);
    class procedure Yield;
    class function GetTickCount: LongWord;
    class function GetTickCount64: QWord;
    property Handle: TThreadID read FThreadID;
    property ThreadID: TThreadID read FThreadID;
    property ExternalThread: Boolean read FIsExternal;
    property Priority: TThreadPriority read GetPriority write SetPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property Terminated: Boolean read FTerminated;
    property Finished: Boolean read GetFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
    property FatalException: TObject read FFatalException;
  end;

var
  MainThreadID: TThreadID;
  WakeMainThread: TNotifyEvent;

function CheckSynchronize(MilliSeconds: LongInt = 0): Boolean;

{ Threads as objects. A program that starts one needs CThreads. }

type
  EThread = class(Exception);
  TThreadMethod = procedure of object;

  TThread = class
  private
    FThreadID: TThreadID;
    FStarted: TEventState;
    FFinished: LongInt;
    FSuspended, FTerminated, FFreeOnTerminate, FIsJoined: Boolean;
    FReturnValue: Integer;
    FOnTerminate: TNotifyEvent;
    FFatalException: TObject;
    function GetFinished: Boolean;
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
    procedure Resume;
    procedure Terminate;
    function WaitFor: Integer;
    procedure Synchronize(Method: TThreadMethod);
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod);
    procedure Queue(Method: TThreadMethod);
    class procedure Queue(Thread: TThread; Method: TThreadMethod);
    class function CreateAnonymousThread(Routine: TProcedure): TThread;
    class function CurrentThread: TThread;
    class function ProcessorCount: LongWord;
    class procedure Sleep(MilliSeconds: Cardinal);
    class procedure Yield;
    class function GetTickCount64: QWord;
    property Handle: TThreadID read FThreadID;
    property ThreadID: TThreadID read FThreadID;
    property Suspended: Boolean read FSuspended;
    property Terminated: Boolean read FTerminated;
    property Finished: Boolean read GetFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
    property FatalException: TObject read FFatalException;
  end;

var
  MainThreadID: TThreadID;

function CheckSynchronize(MilliSeconds: LongInt = 0): Boolean;

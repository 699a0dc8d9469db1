{ Threads as objects, and the calls that they leave for the main thread. }

type
  PRequest = ^TRequest;
  TRequest = record
    Thread: TThread;
    Method: TThreadMethod;
    IsAwaited: Boolean; { and then it lies on the stack of the thread that waits }
    Done: TEventState;
    Failure: TObject;
  end;

var
  Requests: array of PRequest;
  RequestsLock: TRTLCriticalSection;
  { Set for a new request, and when a thread ends. }
  MainHasNews: TEventState;
  { Objects for the threads that no TThread started, such as the main one. }
  StandIns: array of TThread;

threadvar
  Running: TThread;

procedure Submit(Request: PRequest);
var
  Thread: TThread;
begin
  Thread := Request^.Thread;
  EnterCriticalSection(RequestsLock);
  Insert(Request, Requests, Length(Requests));
  LeaveCriticalSection(RequestsLock);
  BasicEventSetEvent(@MainHasNews);
  if WakeMainThread <> nil then
    WakeMainThread(Thread);
end;

function NextRequest: PRequest;
begin
  EnterCriticalSection(RequestsLock);
  Result := nil;
  if Requests <> nil then
    Result := Requests[0];
  Delete(Requests, 0, 1);
  LeaveCriticalSection(RequestsLock);
end;

procedure Serve(Request: PRequest);
var
  Method: TThreadMethod;
begin
  Method := Request^.Method;
  if not Request^.IsAwaited then
  begin
    Dispose(Request);
    Method();
    Exit;
  end;
  try
    Method();
  except
    Request^.Failure := TObject(AcquireExceptionObject);
  end;
  BasicEventSetEvent(@Request^.Done);
end;

{ Free Pascal 3.2.2 gives False whether or not there was something to do. }
function CheckSynchronize(MilliSeconds: LongInt): Boolean;
var
  Request: PRequest;
begin
  if GetCurrentThreadId <> MainThreadID then
    raise EThread.CreateFmt(SCheckSynchronizeError, [GetCurrentThreadId]);
  BasicEventWaitFor(MilliSeconds, @MainHasNews);
  Request := NextRequest;
  Result := False;
  while Request <> nil do
  begin
    Serve(Request);
    Request := NextRequest;
  end;
end;

function RunThread(Argument: Pointer): PtrInt;
var
  Thread: TThread absolute Argument;
begin
  Running := Thread;
  BasicEventWaitFor(High(Cardinal), @Thread.FStarted);
  try
    if not Thread.Terminated then
      Thread.Execute;
  except
    Thread.FFatalException := TObject(AcquireExceptionObject);
  end;
  Result := Thread.FReturnValue;
  Thread.DoTerminate;
  if not Thread.FFreeOnTerminate then
    InterlockedExchange(Thread.FFinished, 1)
  else
  begin
    _Threads.Detach(GetCurrentThreadId);
    Thread.FIsJoined := True;
    Thread.Free;
  end;
  BasicEventSetEvent(@MainHasNews);
end;

constructor TThread.Create(CreateSuspended: Boolean; StackSize: SizeUInt);
begin
  FSuspended := CreateSuspended;
  FStartsItself := not CreateSuspended;
  if BeginThread(@RunThread, Self, FThreadID, StackSize) = 0 then
    raise EThread.Create('Failed to create new thread');
end;

procedure TThread.AfterConstruction;
begin
  if FStartsItself then
    BasicEventSetEvent(@FStarted);
end;

destructor TThread.Destroy;
begin
  if (FThreadID <> 0) and not FIsJoined then
  begin
    Terminate;
    BasicEventSetEvent(@FStarted);
    WaitFor;
  end;
  RemoveQueuedEvents(Self);
  FFatalException.Free;
end;

function TThread.GetFinished: Boolean;
begin
  Result := InterlockedExchangeAdd(FFinished, 0) <> 0;
end;

procedure TThread.CallOnTerminate;
begin
  FOnTerminate(Self);
end;

procedure TThread.DoTerminate;
begin
  if FOnTerminate <> nil then
    Synchronize(@CallOnTerminate);
end;

procedure TThread.TerminatedSet;
begin
end;

procedure TThread.Start;
begin
  if not FSuspended then
    Exit;
  FSuspended := False;
  BasicEventSetEvent(@FStarted);
end;

procedure TThread.Suspend;
begin
  if GetCurrentThreadId <> FThreadID then
    raise EThread.Create('Suspending one thread from inside another one is unsupported'
      + ' (because it is unsafe and deadlock prone) by *nix and posix operating systems');
  FSuspended := True;
  BasicEventWaitFor(High(Cardinal), @FStarted);
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if not Value then
    Start
  else if not FSuspended then
    Suspend;
end;

procedure TThread.Resume;
begin
  Start;
end;

procedure TThread.Terminate;
begin
  FTerminated := True;
  TerminatedSet;
end;

function TThread.WaitFor: Integer;
begin
  if GetCurrentThreadId = MainThreadID then
  begin
    while not Finished do
      CheckSynchronize(100);
    CheckSynchronize;
  end;
  if not FIsJoined then
    WaitForThreadTerminate(FThreadID, 0);
  FIsJoined := True;
  Result := FReturnValue;
end;

procedure TThread.Synchronize(Method: TThreadMethod);
begin
  Synchronize(Self, Method);
end;

class procedure TThread.Synchronize(Thread: TThread; Method: TThreadMethod);
var
  Request: TRequest;
begin
  if GetCurrentThreadId = MainThreadID then
  begin
    Method();
    Exit;
  end;
  Request := Default(TRequest);
  Request.Thread := Thread;
  Request.Method := Method;
  Request.IsAwaited := True;
  Submit(@Request);
  BasicEventWaitFor(High(Cardinal), @Request.Done);
  if Request.Failure <> nil then
    raise Request.Failure;
end;

procedure TThread.Queue(Method: TThreadMethod);
begin
  Queue(Self, Method);
end;

class procedure TThread.Queue(Thread: TThread; Method: TThreadMethod);
begin
  if GetCurrentThreadId = MainThreadID then
    Method()
  else
    ForceQueue(Thread, Method);
end;

procedure TThread.ForceQueue(Method: TThreadMethod);
begin
  ForceQueue(Self, Method);
end;

class procedure TThread.ForceQueue(Thread: TThread; Method: TThreadMethod);
var
  Request: PRequest;
begin
  Request := AllocMem(SizeOf(TRequest));
  Request^.Thread := Thread;
  Request^.Method := Method;
  if IsMultiThread then
    Submit(Request)
  else
    Serve(Request);
end;

{ Either may be nil, to stand for any. }
class procedure TThread.RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod);

  function IsMeant(const Request: TRequest): Boolean;
  begin
    Result := not Request.IsAwaited and ((Thread = nil) or (Request.Thread = Thread))
      and ((Method = nil) or CompareMem(@Request.Method, @Method, SizeOf(TMethod)));
  end;

var
  I: Integer;
begin
  if (Thread = nil) and (Method = nil) then
    Exit;
  EnterCriticalSection(RequestsLock);
  for I := High(Requests) downto 0 do
    if IsMeant(Requests[I]^) then
    begin
      Dispose(Requests[I]);
      Delete(Requests, I, 1);
    end;
  LeaveCriticalSection(RequestsLock);
end;

class procedure TThread.RemoveQueuedEvents(Method: TThreadMethod);
begin
  RemoveQueuedEvents(nil, Method);
end;

class function TThread.CurrentThread: TThread;
begin
  if Running = nil then
  begin
    Running := TThread(TThread.NewInstance);
    Running.FThreadID := GetCurrentThreadId;
    Running.FIsExternal := True;
    Running.FIsJoined := True;
    EnterCriticalSection(RequestsLock);
    Insert(Running, StandIns, 0);
    LeaveCriticalSection(RequestsLock);
  end;
  Result := Running;
end;

procedure FreeStandIns;
var
  Thread: TThread;
begin
  for Thread in StandIns do
    Thread.Free;
end;

function OwnThread: TThread;
begin
  Result := Running;
  if Result = nil then
    raise EThreadExternalException.Create(SThreadExternal);
end;

class function TThread.CheckTerminated: Boolean;
begin
  Result := OwnThread.Terminated;
end;

class procedure TThread.SetReturnValue(Value: Integer);
begin
  OwnThread.ReturnValue := Value;
end;

{ Linux gives ordinary threads one priority, and Free Pascal leaves it and their names alone. }
function TThread.GetPriority: TThreadPriority;
begin
  Result := tpNormal;
end;

procedure TThread.SetPriority(Value: TThreadPriority);
begin
end;

class procedure TThread.NameThreadForDebugging(const Name: string; Id: TThreadID);
begin
end;

class function TThread.IsSingleProcessor: Boolean;
begin
  Result := ProcessorCount = 1;
end;

class procedure TThread.SpinWait(Iterations: LongWord);
begin
  for Iterations := Iterations downto 1 do
    ReadWriteBarrier;
end;

class function TThread.GetTickCount: LongWord;
begin
  Result := SysUtils.GetTickCount;
end;

class function TThread.ProcessorCount: LongWord;
begin
  Result := GetCPUCount;
end;

class procedure TThread.Sleep(MilliSeconds: Cardinal);
begin
  SysUtils.Sleep(MilliSeconds);
end;

class procedure TThread.Yield;
begin
  ThreadSwitch;
end;

class function TThread.GetTickCount64: QWord;
begin
  Result := SysUtils.GetTickCount64;
end;

type
  { Runs whichever of the three it was given, and frees itself. }
  TErrand = class(TThread)
  public
    Plain: TProcedure;
    Method: TThreadMethod;
    Routine: TThreadExecuteCallBack;
    Data: Pointer;
    Done: TNotifyCallBack;
    constructor Create;
    procedure Execute; override;
    procedure CallDone(Sender: TObject);
  end;

constructor TErrand.Create;
begin
  FreeOnTerminate := True;
  inherited Create(True);
end;

procedure TErrand.Execute;
begin
  if Plain <> nil then
    Plain()
  else if Method <> nil then
    Method()
  else
    Routine(Data);
end;

procedure TErrand.CallDone(Sender: TObject);
begin
  Done(Sender, Data);
end;

class function TThread.CreateAnonymousThread(Routine: TProcedure): TThread;
begin
  Result := TErrand.Create;
  TErrand(Result).Plain := Routine;
end;

class function TThread.ExecuteInThread(Method: TThreadMethod; Done: TNotifyEvent): TThread;
begin
  Result := TErrand.Create;
  TErrand(Result).Method := Method;
  Result.OnTerminate := Done;
  Result.Start;
end;

class function TThread.ExecuteInThread(Routine: TThreadExecuteCallBack; Data: Pointer;
  Done: TNotifyCallBack): TThread;
var
  Errand: TErrand absolute Result;
begin
  Errand := TErrand.Create;
  Errand.Routine := Routine;
  Errand.Data := Data;
  Errand.Done := Done;
  if Done <> nil then
    Errand.OnTerminate := @Errand.CallDone;
  Errand.Start;
end;

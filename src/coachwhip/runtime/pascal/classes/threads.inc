{ Threads as objects, and the calls that they leave for the main thread. }

type
  PRequest = ^TRequest;
  TRequest = record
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

threadvar
  Running: TThread;

procedure Submit(Request: PRequest);
begin
  EnterCriticalSection(RequestsLock);
  Insert(Request, Requests, Length(Requests));
  LeaveCriticalSection(RequestsLock);
  BasicEventSetEvent(@MainHasNews);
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

function CheckSynchronize(MilliSeconds: LongInt): Boolean;
var
  Request: PRequest;
begin
  BasicEventWaitFor(MilliSeconds, @MainHasNews);
  Request := NextRequest;
  Result := Request <> nil;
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
  if BeginThread(@RunThread, Self, FThreadID, StackSize) = 0 then
    raise EThread.Create('Failed to create new thread');
end;

procedure TThread.AfterConstruction;
begin
  if not FSuspended then
    Start;
end;

destructor TThread.Destroy;
begin
  if (FThreadID <> 0) and not FIsJoined then
  begin
    Terminate;
    Start;
    WaitFor;
  end;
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
  FSuspended := False;
  BasicEventSetEvent(@FStarted);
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
var
  Request: PRequest;
begin
  Request := AllocMem(SizeOf(TRequest));
  Request^.Method := Method;
  if GetCurrentThreadId = MainThreadID then
    Serve(Request)
  else
    Submit(Request);
end;

class function TThread.CurrentThread: TThread;
begin
  Result := Running;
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
  TProcedureThread = class(TThread)
    Routine: TProcedure;
    procedure Execute; override;
  end;

procedure TProcedureThread.Execute;
begin
  Routine();
end;

class function TThread.CreateAnonymousThread(Routine: TProcedure): TThread;
begin
  Result := TProcedureThread.Create(True);
  Result.FreeOnTerminate := True;
  TProcedureThread(Result).Routine := Routine;
end;

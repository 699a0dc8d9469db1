{ Starting and joining threads, by the routines that CThreads supplies. }

type
  PLaunch = ^TLaunch;
  TLaunch = record
    Routine: TThreadFunc;
    Argument: Pointer;
  end;

threadvar
  ThreadExit: PJmp_Buf;
  ThreadResult: PtrInt;

function RunThread(Launch: PLaunch): PtrInt; cdecl;
var
  Wanted: TLaunch;
  Start: Jmp_Buf;
begin
  Wanted := Launch^;
  Dispose(Launch);
  if Manager.InitThread <> nil then
    Manager.InitThread();
  OpenStandardFiles;
  ThreadExit := @Start;
  if SetJmp(Start) = 0 then
    ThreadResult := Wanted.Routine(Wanted.Argument);
  FlushStandardFiles;
  if Manager.DoneThread <> nil then
    Manager.DoneThread();
  Result := ThreadResult;
end;

function BeginThread(Routine: TThreadFunc; Argument: Pointer; var Id: TThreadID;
  StackSize: SizeUInt): TThreadID;
var
  Launch: PLaunch;
begin
  if _Threads.Start = nil then
    RunError(NoThreads);
  IsMultiThread := True;
  New(Launch);
  Launch^.Routine := Routine;
  Launch^.Argument := Argument;
  Result := _Threads.Start(@RunThread, Launch, Result, StackSize);
  Id := Result;
  if Result = 0 then
    Dispose(Launch);
end;

function BeginThread(Routine: TThreadFunc; Argument: Pointer): TThreadID;
var
  Id: TThreadID;
begin
  Result := BeginThread(Routine, Argument, Id);
end;

procedure EndThread(Code: PtrInt);
begin
  if ThreadExit = nil then
    Halt(Code);
  ThreadResult := Code;
  LongJmp(ThreadExit^, 1);
end;
{ As with Free Pascal on Linux, the time has no limit. }
function WaitForThreadTerminate(Id: TThreadID; MilliSeconds: LongInt): DWord;
begin
  Result := _Threads.Join(Id);
end;

function CloseThread(Id: TThreadID): DWord;
begin
  Result := 0;
end;

function GetCurrentThreadId: TThreadID;
begin
  Result := 1;
  if _Threads.Current <> nil then
    Result := _Threads.Current();
end;

procedure ThreadSwitch;
begin
  SystemCall(SysYield);
end;

function GetCPUCount: LongWord;
var
  Allowed: array[0..15] of QWord;
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to SystemCall(SysGetAffinity, 0, SizeOf(Allowed), PtrInt(@Allowed)) div 8 - 1 do
    Inc(Result, BitCount(Allowed[I]));
end;

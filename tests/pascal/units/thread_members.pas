{ oracle: fp-units-fcl }
{$mode objfpc}{$H+}
uses CThreads, SysUtils, Classes, SyncObjs;
type
  TListener = class
    procedure Hear;
    procedure Other;
    procedure Fail;
    procedure Work;
    procedure Ended(Sender: TObject);
    procedure Woken(Sender: TObject);
  end;

  TWorker = class(TThread)
    Task: Integer;
    procedure Execute; override;
  end;

var
  Listener: TListener;
  Reached: TEvent;
  Endings, Wakings: LongInt;

procedure TListener.Hear; begin Write('heard ') end;
procedure TListener.Other; begin Write('other ') end;
procedure TListener.Fail; begin raise EAbort.Create('in main') end;
procedure TListener.Work; begin Reached.SetEvent end;
procedure TListener.Ended(Sender: TObject); begin Write('ended', TThread(Sender).FatalException <> nil, ' '); Inc(Endings) end;
procedure TListener.Woken(Sender: TObject); begin InterlockedIncrement(Wakings) end;
procedure Double(Data: Pointer); begin PInteger(Data)^ := 2 * PInteger(Data)^ end;
procedure Doubled(Sender: TObject; Data: Pointer); begin Write(PInteger(Data)^, ' '); Inc(Endings) end;
procedure Anonymous; begin Reached.SetEvent end;

procedure TWorker.Execute;
begin
  case Task of
    1: begin Reached.SetEvent; while not CheckTerminated do Yield; SetReturnValue(7 + Ord(CurrentThread = Self)) end;
    2: begin Queue(@Listener.Hear); Queue(@Listener.Other); ForceQueue(@Listener.Hear); Reached.SetEvent end;
    3: try Synchronize(@Listener.Fail) except on E: EAbort do ReturnValue := Length(E.Message) end;
    4: CheckSynchronize;
    5: begin Suspended := True; ReturnValue := 5 end;
  end;
end;

function Started(Task: Integer): TWorker;
begin
  Result := TWorker.Create(True);
  Result.Task := Task;
  Result.OnTerminate := @Listener.Ended;
  Write(Result.Suspended, Result.Finished, ' ');
  Result.Start;
end;

procedure Finish(Worker: TWorker);
begin
  Write(Worker.WaitFor);
  WriteLn(Worker.Finished, Worker.ExternalThread);
  Worker.Free;
end;

var
  Worker: TWorker;
  Lock: TSynchroObject;
  Number: Integer = 21;
begin
  Listener := TListener.Create;
  Reached := TEvent.Create(nil, False, False, '');
  try TThread.CheckTerminated except on E: EThread do WriteLn(E.ClassName, E.Message) end;
  TThread.Queue(nil, @Listener.Hear);
  TThread.ForceQueue(nil, @Listener.Other);
  Write(CheckSynchronize, TThread.CurrentThread.ExternalThread, TThread.CurrentThread.ThreadID = MainThreadID, TThread.IsSingleProcessor = (TThread.ProcessorCount = 1));
  WriteLn(TThread.CheckTerminated);
  TThread.NameThreadForDebugging('main');
  TThread.SpinWait(10);

  Worker := Started(1);
  Reached.WaitFor(INFINITE);
  Write(Worker.Priority);
  Worker.Priority := tpLower;
  Write(Worker.Priority);
  Worker.Terminate;
  Finish(Worker);
  WakeMainThread := @Listener.Woken;
  Worker := Started(2);
  Reached.WaitFor(INFINITE);
  TThread.RemoveQueuedEvents(@Listener.Other);
  Finish(Worker);
  WakeMainThread := nil;
  Finish(Started(3));
  Finish(Started(4));
  Worker := Started(5);
  while not Worker.Suspended do TThread.Yield;
  Worker.Suspended := False;
  Finish(Worker);
  Worker := Started(1);
  Reached.WaitFor(INFINITE);
  try Worker.Suspend except on E: EThread do Write(E.Message) end;
  Worker.Terminate;
  Finish(Worker);
  TWorker.Create(True).Free;
  Worker := TWorker.Create(True);
  Write(Worker.FreeOnTerminate, TThread.GetTickCount64 > 0);
  Worker.Resume;
  Finish(Worker);

  TThread.ForceQueue(TThread.CurrentThread, @Listener.Other);
  TThread.RemoveQueuedEvents(TThread.CurrentThread);
  TThread.ForceQueue(nil, @Listener.Hear);
  Write(Wakings, ' ');
  WriteLn(CheckSynchronize);
  Endings := 0;
  TThread.ExecuteInThread(@Double, @Number, @Doubled);
  while Endings < 1 do CheckSynchronize(10);
  TThread.ExecuteInThread(@Listener.Work, @Listener.Ended);
  while Endings < 2 do CheckSynchronize(10);
  Write(Reached.WaitFor(0), Reached.WaitFor(0), Reached.ManualReset);
  TThread.CreateAnonymousThread(@Anonymous).Start;
  WriteLn(Reached.WaitFor(INFINITE));
  Reached.Free;

  Reached := TSimpleEvent.Create;
  Reached.SetEvent;
  Write(Reached.WaitFor(0), Reached.WaitFor(0));
  Reached.ResetEvent;
  Write(Reached.WaitFor(0), Reached.Handle <> nil, Reached is TSynchroObject);
  Reached.Free;
  Lock := TCriticalSection.Create;
  Lock.Acquire;
  WriteLn(TCriticalSection(Lock).TryEnter);
  Lock.Release;
  Lock.Release;
  Lock.Free;
  Listener.Free;
  TThread.Sleep(20);
end.

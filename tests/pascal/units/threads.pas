{ oracle: fp-units-fcl }
{$mode objfpc}{$H+}
uses CThreads, SysUtils, Classes, SyncObjs;
type
  TWorker = class(TThread)
    Caught: Integer;
    class threadvar Reports: Integer;
    procedure Report;
    procedure Execute; override;
  end;

threadvar
  Own: Integer;

var
  Lock: TCriticalSection;
  Go: TEvent;
  Shared: string;
  Guarded, Atomic, Reported: LongInt;

procedure TWorker.Report;
begin
  Inc(Reported, Ord(GetCurrentThreadId = MainThreadID));
end;

procedure TWorker.Execute;
var
  N: Integer;
  S: string;
begin
  Go.WaitFor(Infinite);
  for N := 1 to 5000 do
    try
      S := Shared;
      Inc(Own);
      InterlockedIncrement(Atomic);
      Lock.Enter;
      Inc(Guarded);
      Lock.Leave;
      if N mod 50 = 0 then raise Exception.Create(S + IntToStr(N));
    except
      Inc(Caught);
    end;
  Inc(Reports);
  Synchronize(@Report);
  ReturnValue := Own + Reports;
end;

function Doubled(Argument: Pointer): PtrInt;
begin
  Result := 2 * PtrInt(Argument);
end;

var
  Workers: array[1..4] of TWorker;
  N, Before: Integer;
begin
  Lock := TCriticalSection.Create;
  Go := TEvent.Create(nil, True, False, '');
  Shared := StringOfChar('x', 9);
  Before := StringRefCount(Shared);
  for N := 1 to 4 do Workers[N] := TWorker.Create(False);
  WriteLn(Go.WaitFor(1));
  Go.SetEvent;
  for N := 1 to 4 do
  begin
    Write(Workers[N].WaitFor, ' ');
    WriteLn(Workers[N].Caught);
    Workers[N].Free;
  end;
  WriteLn(Own, ' ', Guarded, ' ', Atomic, ' ', Reported, ' ', StringRefCount(Shared) - Before);
  WriteLn(WaitForThreadTerminate(BeginThread(@Doubled, Pointer(21)), 0));
end.

{$mode objfpc}
uses BaseUnix;
type
  TJob = class
    IsStopped: Boolean;
    procedure Run;
  end;
var
  Flag: Boolean;
  Ticks: Integer;
  Job: TJob;

procedure TJob.Run;
begin
  while not IsStopped do
    ;
end;

procedure Handle(Signal: cint); cdecl;
begin
  Flag := True;
  Inc(Ticks);
  Job.IsStopped := True;
end;

procedure SignalSoon;
var
  Pause: TTimeSpec = (tv_sec: 0; tv_nsec: 20000000);
begin
  Flag := False;
  Job.IsStopped := False;
  if FpFork = 0 then
  begin
    FpNanoSleep(@Pause, nil);
    FpKill(FpGetPPid, SIGUSR1);
    FpExit(0);
  end;
end;

var
  Turns: QWord;
  Seen: Integer;
begin
  Job := TJob.Create;
  FpSignal(SIGUSR1, @Handle);
  SignalSoon;
  while not Flag do
    ;
  SignalSoon;
  repeat
    Inc(Turns);
  until (Ticks > 1) or (Turns = 0);
  SignalSoon;
  for Turns := 1 to High(Int64) do
    if Flag then
      Break;
  SignalSoon;
  Job.Run;
  SignalSoon;
  while Seen < 2 do
    if Flag then
    begin
      Inc(Seen);
      Flag := False;
      if Seen < 2 then
        SignalSoon;
    end;
  SignalSoon;
  while Seen < 3 do
    if Flag then
    begin
      Flag := False;
      Inc(Seen);
    end;
  SignalSoon;
  while Seen < 4 do
    if Flag then
      Inc(Seen);
  WriteLn(Ticks);
end.

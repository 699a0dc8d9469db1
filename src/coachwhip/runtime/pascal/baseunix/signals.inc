{ Signals. }

const
  KernelMaskSize = SizeOf(QWord);

function FpKill(Process: TPid; Signal: cint): cint;
begin
  Result := Checked(SystemCall(SysKill, Process, Signal));
end;

{$ifdef CPUX86_64}
procedure ReturnFromSignal; external name 'system.returnfromsignal';
{$endif}

function FpSigAction(Signal: cint; Action, Old: PSigActionRec): cint;
var
  Given, Found: record
    Handler: SigActionHandler;
    Flags: QWord;
  {$ifndef CPURISCV64}
    Restorer: CodePointer;
  {$endif}
    Mask: QWord;
  end;
begin
  FillChar(Given, SizeOf(Given), 0);
  if Action <> nil then
  begin
    Given.Handler := Action^.sa_handler;
    Given.Flags := Action^.sa_flags and not SA_RESTORER;
    Given.Mask := Action^.sa_mask[0];
  end;
{$ifdef CPUX86_64}
  Given.Flags := Given.Flags or SA_RESTORER;
  Given.Restorer := @ReturnFromSignal;
{$endif}
  Result := Checked(SystemCall(SysSigAction, Signal, PtrInt(@Given) * Ord(Action <> nil),
    PtrInt(@Found), KernelMaskSize));
  if (Result < 0) or (Old = nil) then
    Exit;
  Old^ := Default(SigActionRec);
  Old^.sa_handler := Found.Handler;
  Old^.sa_flags := Found.Flags;
  Old^.sa_mask[0] := Found.Mask;
end;

function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
var
  Action: SigActionRec;
begin
  Action := Default(SigActionRec);
  Action.sa_handler := SigActionHandler(Handler);
  if FpSigAction(Signal, @Action, @Action) < 0 then
    Exit(SignalHandler(SIG_ERR));
  Result := SignalHandler(Action.sa_handler);
end;

function FpSigEmptySet(var Signals: TSigSet): cint;
begin
  FillChar(Signals, SizeOf(Signals), 0);
  Result := 0;
end;

function FpSigFillSet(var Signals: TSigSet): cint;
begin
  FillChar(Signals, SizeOf(Signals), $FF);
  Result := 0;
end;

function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := PutBit(Signals, BitSizeOf(Signals), Signal - 1, True);
end;

function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := PutBit(Signals, BitSizeOf(Signals), Signal - 1, False);
end;

function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
begin
  Result := BitAt(Signals, BitSizeOf(Signals), Signal - 1);
end;

function FpSigProcMask(How: cint; Signals, Old: PSigSet): cint;
begin
  Result := Checked(SystemCall(SysSigProcMask, How, PtrInt(Signals), PtrInt(Old), KernelMaskSize));
end;

function FpSigProcMask(How: cint; const Signals: TSigSet; var Old: TSigSet): cint;
begin
  Result := FpSigProcMask(How, @Signals, @Old);
end;

function FpSigPending(var Signals: TSigSet): cint;
begin
  Result := Checked(SystemCall(SysSigPending, PtrInt(@Signals), KernelMaskSize));
end;

function FpSigSuspend(const Blocked: TSigSet): cint;
begin
  Result := Checked(SystemCall(SysSigSuspend, PtrInt(@Blocked), KernelMaskSize));
end;

function FpPause: cint;
begin
  Result := FpPoll(nil, 0, -1);
end;

function FpAlarm(Seconds: cuint): cuint;
const
  RealTimer = 0;
var
  Timer: record
    Period, Next: TimeVal;
  end;
begin
  FillChar(Timer, SizeOf(Timer), 0);
  Timer.Next.tv_sec := Seconds;
  SystemCall(SysSetITimer, RealTimer, PtrInt(@Timer), PtrInt(@Timer));
  Result := Timer.Next.tv_sec + Ord(Timer.Next.tv_usec > 0);
end;

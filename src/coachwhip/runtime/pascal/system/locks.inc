{ Atomic operations, and locks and events that wait in the kernel. }

const
  Unlocked = 0;
  Locked = 1;
  LockedWithWaiters = 2;

function InterlockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Result + Amount, Result) = Result;
end;

function InterlockedExchange(var Target: LongInt; Value: LongInt): LongInt;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Value, Result) = Result;
end;

function InterlockedIncrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, -1) - 1;
end;

function InterlockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange64(Target, Result + Amount, Result) = Result;
end;

function InterlockedExchange64(var Target: Int64; Value: Int64): Int64;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange64(Target, Value, Result) = Result;
end;

function InterlockedIncrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, -1) - 1;
end;

function InterlockedExchangeAdd(var Target: Cardinal; Amount: Cardinal): Cardinal;
begin
  Result := InterlockedExchangeAdd(LongInt(Target), LongInt(Amount));
end;

function InterlockedExchange(var Target: Cardinal; Value: Cardinal): Cardinal;
begin
  Result := InterlockedExchange(LongInt(Target), LongInt(Value));
end;

function InterlockedCompareExchange(var Target: Cardinal; Value, Expected: Cardinal): Cardinal;
begin
  Result := InterlockedCompareExchange(LongInt(Target), LongInt(Value), LongInt(Expected));
end;

function InterlockedIncrement(var Target: Cardinal): Cardinal;
begin
  Result := InterlockedIncrement(LongInt(Target));
end;

function InterlockedDecrement(var Target: Cardinal): Cardinal;
begin
  Result := InterlockedDecrement(LongInt(Target));
end;

function InterlockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Int64(Target), Int64(Amount));
end;

function InterlockedExchange64(var Target: QWord; Value: QWord): QWord;
begin
  Result := InterlockedExchange64(Int64(Target), Int64(Value));
end;

function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
begin
  Result := InterlockedCompareExchange64(Int64(Target), Int64(Value), Int64(Expected));
end;

function InterlockedIncrement64(var Target: QWord): QWord;
begin
  Result := InterlockedIncrement64(Int64(Target));
end;

function InterlockedDecrement64(var Target: QWord): QWord;
begin
  Result := InterlockedDecrement64(Int64(Target));
end;

function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer;
begin
  Result := Pointer(InterlockedExchange64(Int64(Target), Int64(Value)));
end;

{ Sleep while the word holds this value. False if the time ran out; a negative one never does. }
function WaitOn(var Word: LongInt; Value: LongInt; MilliSeconds: Int64): Boolean;
const
  PrivateWait = 128;
  TimedOut = -110;
var
  Time: array[0..1] of Int64;
begin
  Time[0] := MilliSeconds div 1000;
  Time[1] := MilliSeconds mod 1000 * 1000000;
  Result := SystemCall(SysFutex, PtrInt(@Word), PrivateWait, Value,
    PtrInt(@Time) * Ord(MilliSeconds >= 0)) <> TimedOut;
end;

procedure Wake(var Word: LongInt; Count: LongInt);
const
  PrivateWake = 129;
begin
  SystemCall(SysFutex, PtrInt(@Word), PrivateWake, Count);
end;

procedure Lock(var State: LongInt);
begin
  if InterlockedCompareExchange(State, Locked, Unlocked) <> Unlocked then
    while InterlockedExchange(State, LockedWithWaiters) <> Unlocked do
      WaitOn(State, LockedWithWaiters, -1);
end;

procedure Unlock(var State: LongInt);
begin
  if InterlockedExchange(State, Unlocked) = LockedWithWaiters then
    Wake(State, 1);
end;

procedure InitCriticalSection(out Section: TRTLCriticalSection);
begin
  FillByte(Section, SizeOf(Section), 0);
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  if Section.Owner <> GetCurrentThreadId then
    Lock(Section.State);
  Section.Owner := GetCurrentThreadId;
  Inc(Section.Depth);
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
begin
  if InterlockedCompareExchange(Section.State, Locked, Unlocked) = Unlocked then
    Section.Owner := GetCurrentThreadId;
  Result := Ord(Section.Owner = GetCurrentThreadId);
  if Result <> 0 then
    Inc(Section.Depth);
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  Dec(Section.Depth);
  if Section.Depth > 0 then
    Exit;
  Section.Owner := 0;
  Unlock(Section.State);
end;

function BasicEventCreate(Attributes: Pointer; IsManual, IsSet: Boolean;
  const Name: AnsiString): PEventState;
begin
  Result := AllocMem(SizeOf(TEventState));
  Result^.IsManual := IsManual;
  Result^.IsSet := Ord(IsSet);
end;

const
  Abandoned = 2;

procedure BasicEventDestroy(Event: PEventState);
begin
  InterlockedExchange(Event^.IsSet, Abandoned);
  Wake(Event^.IsSet, High(LongInt));
  while InterlockedExchangeAdd(Event^.Waiters, 0) > 0 do
    ThreadSwitch;
  Dispose(Event);
end;

procedure BasicEventSetEvent(Event: PEventState);
begin
  InterlockedExchange(Event^.IsSet, 1);
  Wake(Event^.IsSet, High(LongInt));
end;

procedure BasicEventResetEvent(Event: PEventState);
begin
  InterlockedExchange(Event^.IsSet, 0);
end;

{ 0 if it was set, 1 if the time ran out, and 2 if it was destroyed. }
function BasicEventWaitFor(MilliSeconds: Cardinal; Event: PEventState): LongInt;
const
  Outcomes: array[0..Abandoned] of Byte = (1, 0, 2);
var
  Limit, State: Int64;
begin
  Limit := MilliSeconds;
  if MilliSeconds = High(Cardinal) then
    Limit := -1;
  InterlockedIncrement(Event^.Waiters);
  repeat
    State := InterlockedCompareExchange(Event^.IsSet, Ord(Event^.IsManual), 1);
  until (State <> 0) or not WaitOn(Event^.IsSet, 0, Limit);
  InterlockedDecrement(Event^.Waiters);
  Result := Outcomes[State];
end;

function RTLEventCreate: PRTLEvent;
begin
  Result := BasicEventCreate(nil, False, False, '');
end;

procedure RTLEventDestroy(Event: PRTLEvent);
begin
  BasicEventDestroy(Event);
end;

procedure RTLEventSetEvent(Event: PRTLEvent);
begin
  BasicEventSetEvent(Event);
end;

procedure RTLEventResetEvent(Event: PRTLEvent);
begin
  BasicEventResetEvent(Event);
end;

procedure RTLEventWaitFor(Event: PRTLEvent; MilliSeconds: LongInt);
begin
  BasicEventWaitFor(MilliSeconds, Event);
end;

procedure ReadWriteBarrier;
var
  Unused: LongInt = 0;
begin
  InterlockedExchange(Unused, 0);
end;

procedure ReadBarrier;
begin
  ReadWriteBarrier;
end;

procedure WriteBarrier;
begin
  ReadWriteBarrier;
end;

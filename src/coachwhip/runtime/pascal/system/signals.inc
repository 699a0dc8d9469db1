{ Faults become run-time errors. The handler has a stack of its own, and never returns. }

const
  IllegalInstruction = 4;
  BusError = 7;
  ArithmeticFault = 8;
  SegmentationFault = 11;
  { Words of ucontext_t }
{$if defined(CPUX86_64)}
  SavedFrame = 15;
  SavedStack = 20;
  SavedCode = 21;
{$elseif defined(CPUAARCH64)}
  SavedFrame = 52;
  SavedReturn = 53;
  SavedStack = 54;
  SavedCode = 55;
{$else}
  SavedFrame = 30;
  SavedReturn = 23;
  SavedStack = 24;
  SavedCode = 22;
{$endif}

type
  TSignalInformation = record
    Number, Errno, Cause: LongInt;
    Address: PtrInt;
  end;

var
  SignalStack: array[1..32768] of QWord;

function ErrorOfSignal(constref Information: TSignalInformation; Stack, Code: PtrInt): SizeInt;
const
  { From FPE_INTDIV to FPE_FLTUND }
  ArithmeticErrors: array[1..5] of Byte = (200, 215, RealDivisionByZero, RealOverflow, 206);
  RedZone = 4096;
begin
  Result := AccessViolation;
  case Information.Number of
    BusError: Result := 214;
    ArithmeticFault:
      if Information.Cause in [1..5] then
        Result := ArithmeticErrors[Information.Cause]
      else
        Result := InvalidRealOperation;
    SegmentationFault:
      if (Information.Address >= Stack - RedZone) and (Information.Address < PtrInt(ArgV))
        and (Information.Address <> Code) then
        Result := StackOverflow;
  end;
end;

{ The machine's own routines have no frames, and neither has a call of nil. }
function UsersFault(Context: PPointer): CodePointer;
const
  NilPage = Pointer(4096);
begin
  Result := Context[SavedCode];
{$ifndef WRITTEN_AS_C}
  if Result > Pointer(@EndOfLibrary) then
    Exit;
  if (Result < NilPage) or (Result >= Pointer(@OwnCallRecord)) then
    Result := {$ifdef CPUX86_64} PPointer(Context[SavedStack])^
      {$else} Context[SavedReturn] {$endif};
  if Result > Pointer(@EndOfLibrary) then
    Dec(Result)
  else
    Result := UsersCall(Context[SavedFrame]);
{$endif}
end;

procedure HandleSignal(Number: LongInt; constref Information: TSignalInformation;
  Context: PPointer);
begin
  RestoreFloatModes;
  NoteError(nil, UsersFault(Context));
  HandleError(ErrorOfSignal(Information, PtrInt(Context[SavedStack]), PtrInt(Context[SavedCode])));
end;

procedure CatchFaults;
const
  Faults: array[1..4] of Byte = (IllegalInstruction, BusError, ArithmeticFault, SegmentationFault);
  { SA_SIGINFO, SA_ONSTACK and SA_NODEFER. x86-64 also insists on SA_RESTORER. }
  Flags = $48000004 {$ifdef CPUX86_64} + $04000000 {$endif};
var
  Words: array[0..3] of PtrInt;
  I: SizeInt;
begin
  Words[0] := PtrInt(@SignalStack);
  Words[1] := 0;
  Words[2] := SizeOf(SignalStack);
  SystemCall(SysSigAltStack, PtrInt(@Words));
  Words[0] := PtrInt(@HandleSignal);
  Words[1] := Flags;
  Words[2] := 0;
  Words[3] := 0;
  for I := Low(Faults) to High(Faults) do
    SystemCall(SysSigAction, Faults[I], PtrInt(@Words), 0, SizeOf(QWord));
end;

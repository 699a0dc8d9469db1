{ Exceptions. The compiler links a frame for each try statement, and one for each routine with
  managed locals. Raising finalises the second kind, and jumps to the nearest of the first. }

type
  PFrame = ^TFrame;
  TFrame = record
    Previous: PFrame;
    Locals: PDescription; { nil for a try statement, which alone has the other fields }
    Handling: PExceptObject;
    Resume: Jmp_Buf;
  end;

threadvar
  _Frames: PFrame;
  { The exception that is on its way or being handled, and then those whose handlers it arose in. }
  Raised: PExceptObject;

procedure Jump(var Buffer: Jmp_Buf; Value: LongInt); external name 'system.jump';

function _EnterTry(Frame: PFrame): PJmp_Buf;
begin
  Frame^.Previous := _Frames;
  Frame^.Locals := nil;
  Frame^.Handling := Raised;
  _Frames := Frame;
  Result := @Frame^.Resume;
end;

{ The frames that lie below the caller of SetJmp on the stack are gone. }
procedure LongJmp(var Buffer: Jmp_Buf; Value: LongInt);
begin
  while (_Frames <> nil) and (PtrUInt(_Frames) < Buffer.Registers[1]) do
    _Frames := _Frames^.Previous;
  Jump(Buffer, Value + Ord(Value = 0));
end;

{ Take an entry out of the list. Its object goes with it, unless that was raised again. }
procedure Retire(var Link: PExceptObject);
var
  Entry, Other: PExceptObject;
  Instance: TObject;
begin
  Entry := Link;
  Link := Entry^.Next;
  Instance := Entry^.FObject;
  Other := Raised;
  while (Other <> nil) and (Other^.FObject <> Instance) do
    Other := Other^.Next;
  if (Other <> nil) or (Entry^.RefCount > 0) then
    Instance := nil;
  Release(Entry);
  Instance.Free;
end;

procedure _EndHandler;
begin
  Retire(Raised);
end;

procedure ReportUnhandled;
begin
  NoteError(Raised^.Place, Raised^.Addr);
  Flush(Output);
  if ExceptProc = nil then
    StopWithError(UnhandledException);
  InOutRes := 0;
  ExceptProc(Raised^.FObject, Raised^.Addr, 0, nil);
  Halt(UnhandledException);
end;

procedure _Unwind;
var
  Frame: PFrame;
begin
  repeat
    Frame := _Frames;
    if Frame = nil then
      ReportUnhandled;
    _Frames := Frame^.Previous;
    if Frame^.Locals = nil then
      Break;
    _Finalize(PByte(Frame), Frame^.Locals);
  until False;
  while Raised^.Next <> Frame^.Handling do
    Retire(Raised^.Next);
  Jump(Frame^.Resume, 1);
end;

procedure _Raise(Instance: TObject; Address: CodePointer; Place: PChar);
var
  Entry: PExceptObject;
begin
  if IsTranslating then
  begin
    IsTranslating := False;
    Place := LastPlace;
    Address := LastAddress;
  end;
  Entry := _New(SizeOf(TExceptObject));
  Entry^.FObject := Instance;
  Entry^.Addr := Address;
  if Address = nil then
    Entry^.Addr := UsersCall(OwnCallRecord);
  Entry^.Place := Place;
  Entry^.RefCount := 0;
  Entry^.Next := Raised;
  Raised := Entry;
  _Unwind;
end;

procedure _RaiseAgain;
begin
  _Raise(Raised^.FObject, Raised^.Addr, Raised^.Place);
end;

function _Caught(Kind: PTable): TObject;
begin
  Result := Raised^.FObject;
  if not _Is(Result, Kind) then
    Result := nil;
end;

function RaiseList: PExceptObject;
begin
  Result := Raised;
end;

function AcquireExceptionObject: Pointer;
begin
  if Raised = nil then
    RunError(NoException);
  Inc(Raised^.RefCount);
  Result := Raised^.FObject;
end;

procedure ReleaseExceptionObject;
begin
  if Raised = nil then
    RunError(NoException);
  Dec(Raised^.RefCount, Ord(Raised^.RefCount > 0));
end;

{ Pipes as Pascal's files. A file that POpen made keeps the child's number in its UserData. }

{ A file without a name opens on a standard handle, which is then replaced. }
procedure OpenOn(var F: Text; Handle: cint; Writes: Boolean);
begin
  Assign(F, '');
  if Writes then
    Rewrite(F)
  else
    Reset(F);
  TextRec(F).Handle := Handle;
end;

procedure OpenOn(var F: file; Handle: cint; Writes: Boolean);
begin
  Assign(F, '');
  if Writes then
    Rewrite(F, 1)
  else
    Reset(F, 1);
  FileRec(F).Handle := Handle;
end;

function AssignPipe(var Reading, Writing: cint): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  Reading := Ends[0];
  Writing := Ends[1];
end;

function AssignPipe(var Reading, Writing: Text): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  OpenOn(Reading, Ends[0], False);
  OpenOn(Writing, Ends[1], True);
end;

{ Start a shell, and give our end of a pipe to its input or from its output; or -1. }
function PipeTo(const Command: string; Writes: Boolean; out Child: TPid): cint;
const
  CloseOnExec = 1;
var
  Ends: TFilDes;
  Theirs: cint;
begin
  if FpPipe(Ends) < 0 then
    Exit(-1);
  Result := Ends[Ord(Writes)];
  Theirs := Ends[Ord(not Writes)];
  FpFcntl(Result, F_SetFd, CloseOnExec);
  Child := FpFork;
  if Child = 0 then
    FpDup2(Theirs, Ord(not Writes));
  FpClose(Theirs);
  if Child = 0 then
    BecomeShell(Command);
  if Child > 0 then
    Exit;
  FpClose(Result);
  Result := -1;
end;

function POpen(var F: Text; const Command: string; Direction: Char): cint;
var
  Child: TPid;
begin
  Result := PipeTo(Command, UpCase(Direction) = 'W', Child);
  if Result < 0 then
    Exit;
  OpenOn(F, Result, UpCase(Direction) = 'W');
  pPid(@TextRec(F).UserData)^ := Child;
  Result := 0;
end;

function PClose(var F: Text): cint;
begin
  Close(F);
  Result := WaitProcess(pPid(@TextRec(F).UserData)^);
end;

function POpen(var F: file; const Command: string; Direction: Char): cint;
var
  Child: TPid;
begin
  Result := PipeTo(Command, UpCase(Direction) = 'W', Child);
  if Result < 0 then
    Exit;
  OpenOn(F, Result, UpCase(Direction) = 'W');
  pPid(@FileRec(F).UserData)^ := Child;
  Result := 0;
end;

function PClose(var F: file): cint;
begin
  Close(F);
  Result := WaitProcess(pPid(@FileRec(F).UserData)^);
end;

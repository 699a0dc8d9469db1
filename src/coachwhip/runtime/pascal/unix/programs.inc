{ Running other programs. In the names, L takes a list, P searches the path and E gives the
  environment. }

type
  TVector = array of PChar;

function VectorOf(const Path: string; const Arguments: array of string): TVector;
var
  I: Integer;
begin
  SetLength(Result, Length(Arguments) + 2);
  Result[0] := PChar(Path);
  for I := 0 to High(Arguments) do
    Result[I + 1] := PChar(Arguments[I]);
end;

function FpExecVPE(const Name: string; Arguments, Environment: PPChar): cint;
begin
  if Pos('/', Name) > 0 then
    Exit(FpExecve(Name, Arguments, Environment));
  Result := FpExecve(SearchFolders(Name, EnvironmentValue('PATH')), Arguments, Environment);
end;

function FpExecVP(const Name: string; Arguments: PPChar): cint;
begin
  Result := FpExecVPE(Name, Arguments, EnvP);
end;

function FpExecLE(const Path: string; const Arguments: array of string; Environment: PPChar): cint;
begin
  Result := FpExecve(Path, PPChar(VectorOf(Path, Arguments)), Environment);
end;

function FpExecL(const Path: string; const Arguments: array of string): cint;
begin
  Result := FpExecLE(Path, Arguments, EnvP);
end;

function FpExecLPE(const Name: string; const Arguments: array of string; Environment: PPChar): cint;
begin
  Result := FpExecVPE(Name, PPChar(VectorOf(Name, Arguments)), Environment);
end;

function FpExecLP(const Name: string; const Arguments: array of string): cint;
begin
  Result := FpExecLPE(Name, Arguments, EnvP);
end;

function WIfStopped(Status: cint): Boolean;
begin
  Result := Status and $FF = $7F;
end;

function W_ExitCode(Code, Signal: cint): cint;
begin
  Result := Code shl 8 or Signal;
end;

{ As FpWaitPid gives it, or -1. }
function FinalStatus(Child: TPid): cint;
begin
  Result := -1;
  while (Child > 0) and (FpWaitPid(Child, Result, 0) < 0) and (Errno = ESysEINTR) do;
end;

{ The exit code, or the negated status if a signal ended the child. }
function WaitProcess(Child: TPid): cint;
begin
  Result := FinalStatus(Child);
  if WIfExited(Result) then
    Result := WExitStatus(Result)
  else
    Result := -Abs(Result);
end;

procedure BecomeShell(const Command: string);
begin
  FpExecL('/bin/sh', ['-c', Command]);
  FpExit(127);
end;

function FpSystem(const Command: string): cint;
var
  Child: TPid;
begin
  Child := FpFork;
  if Child = 0 then
    BecomeShell(Command);
  Result := FinalStatus(Child);
end;

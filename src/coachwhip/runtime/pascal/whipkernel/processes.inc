{ The environment, and other programs. }

function EnvironmentCount: Integer;
begin
  Result := 0;
  while envp[Result] <> nil do
    Inc(Result);
end;

function EnvironmentEntry(Index: Integer): string;
begin
  if (Index >= 1) and (Index <= EnvironmentCount) then
    Result := envp[Index - 1]
  else
    Result := '';
end;

function EnvironmentValue(const Name: string): string;
var
  I: Integer;
begin
  for I := 0 to EnvironmentCount - 1 do
  begin
    Result := envp[I];
    if TakeUntil('=', Result) = Name then
      Exit;
  end;
  Result := '';
end;

function SplitCommandLine(const Line: string): TWords;
var
  Rest: string;
  Closer: Char;
begin
  Result := nil;
  Rest := Line;
  while Rest <> '' do
    if Rest[1] <= ' ' then
      Delete(Rest, 1, 1)
    else
    begin
      Closer := ' ';
      if Rest[1] in ['"', ''''] then
      begin
        Closer := Rest[1];
        Delete(Rest, 1, 1);
      end;
      SetLength(Result, Length(Result) + 1);
      Result[High(Result)] := TakeUntil(Closer, Rest);
    end;
end;

function RunProgram(const Path: string; const Arguments: array of string): Integer;
const
  SignalChild = 17;
  Interrupted = -4;
  CannotStart = 127;
var
  Words: array of PChar;
  Child, Outcome: PtrInt;
  I, Status: Integer;
begin
  SetLength(Words, Length(Arguments) + 2);
  Words[0] := PChar(Path);
  for I := 0 to High(Arguments) do
    Words[I + 1] := PChar(Arguments[I]);
  Child := Checked(SystemCall(SysClone, SignalChild));
  if Child < 0 then
    Exit(-1);
  if Child = 0 then
  begin
    SystemCall(SysExecve, PtrInt(Words[0]), PtrInt(@Words[0]), PtrInt(envp));
    SystemCall(SysExitGroup, CannotStart);
  end;
  repeat
    Outcome := SystemCall(SysWait4, Child, PtrInt(@Status));
  until Outcome <> Interrupted;
  Result := Status shr 8 and $FF;
  if (Checked(Outcome) < 0) or (Status and $7F <> 0) or (Result = CannotStart) then
    Result := -1;
end;

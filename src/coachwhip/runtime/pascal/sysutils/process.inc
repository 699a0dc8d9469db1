{ The command line, the environment, and other programs. }

function GetEnvironmentVariable(const Name: string): string;
begin
  Result := EnvironmentValue(Name);
end;

function GetEnvironmentVariableCount: Integer;
begin
  Result := EnvironmentCount;
end;

function GetEnvironmentString(Index: Integer): string;
begin
  Result := EnvironmentEntry(Larger(Index, 1));
end;

function ApplicationName: string;
begin
  if OnGetApplicationName <> nil then
    Exit(OnGetApplicationName());
  Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function VendorName: string;
begin
  if OnGetVendorName <> nil then
    Result := OnGetVendorName();
end;

function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet;
  IgnoreCase: Boolean): Boolean;
var
  I: Integer;
  Name: string;
begin
  for I := 1 to ParamCount do
  begin
    Name := Copy(ParamStr(I), 2, MaxInt);
    if (argv[I]^ in Chars) and ((Name = Switch) or (IgnoreCase and SameText(Name, Switch))) then
      Exit(True);
  end;
  Result := False;
end;

function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, IgnoreCase);
end;

function ExecuteProcess(const Path: string; const Arguments: array of string;
  Flags: TExecuteFlags): Integer;
var
  Error: EOSError;
begin
  Result := RunProgram(Path, Arguments);
  if Result >= 0 then
    Exit;
  Error := EOSError.Create('Failed to execute "' + Path + '", error code: 127');
  Error.ErrorCode := 127;
  raise Error;
end;

function ExecuteProcess(const Path, CommandLine: string; Flags: TExecuteFlags): Integer;
begin
  Result := ExecuteProcess(Path, SplitCommandLine(CommandLine));
end;

var
  TerminateProcs: array of TTerminateProc;

procedure AddTerminateProc(Routine: TTerminateProc);
begin
  Insert(Routine, TerminateProcs, Length(TerminateProcs));
end;

function CallTerminateProcs: Boolean;
var
  I: SizeInt;
begin
  for I := High(TerminateProcs) downto 0 do
    if not TerminateProcs[I]() then
      Exit(False);
  Result := True;
end;

procedure Beep;
begin
  Write(#7);
  Flush(Output);
end;

{ The command line, the environment, other programs, and the system's errors. }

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
  Result := EnvironmentEntry(Index);
end;

function ApplicationName: string;
begin
  Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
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

function ExecuteProcess(const Path: string; const Arguments: array of string): Integer;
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

function ExecuteProcess(const Path, CommandLine: string): Integer;
begin
  Result := ExecuteProcess(Path, SplitCommandLine(CommandLine));
end;

procedure Beep;
begin
  Write(#7);
  Flush(Output);
end;

function GetLastOSError: Integer;
begin
  Result := LastError;
end;

function SysErrorMessage(ErrorCode: Integer): string;
const
  Messages: array[0..40] of PChar = (
    'Success', 'Operation not permitted', 'No such file or directory', 'No such process',
    'Interrupted system call', 'I/O error', 'No such device or address', 'Arg list too long',
    'Exec format error', 'Bad file number', 'No child processes', 'Try again', 'Out of memory',
    'Permission denied', 'Bad address', 'Block device required', 'Device or resource busy',
    'File exists', 'Cross-device link', 'No such device', 'Not a directory', 'Is a directory',
    'Invalid argument', 'File table overflow', 'Too many open files', 'Not a typewriter',
    'Text (code segment) file busy', 'File too large', 'No space left on device', 'Illegal seek',
    'Read-only file system', 'Too many links', 'Broken pipe', 'Math argument out of domain of func',
    'Math result not representable', 'Resource deadlock would occur', 'File name too long',
    'No record locks available', 'Function not implemented', 'Directory not empty',
    'Too many symbolic links encountered');
begin
  if (ErrorCode >= 0) and (ErrorCode <= High(Messages)) then
    Result := Messages[ErrorCode]
  else
    Result := 'Unknown Error (' + IntToStr(ErrorCode) + ')';
end;

procedure RaiseLastOSError;
var
  Error: EOSError;
begin
  Error := EOSError.CreateFmt('System error, (OS Code %d):' + LineEnding + '%s',
    [LastError, SysErrorMessage(LastError)]);
  Error.ErrorCode := LastError;
  raise Error;
end;

{ The errors that the kernel reports. }

function GetLastOSError: Integer;
begin
  Result := LastError;
end;

function SysErrorMessage(ErrorCode: Integer): string;
begin
  Result := ErrorMessage(ErrorCode);
end;

procedure RaiseLastOSError(Code: Integer);
var
  Error: EOSError;
begin
  if Code = 0 then
    Error := EOSError.Create('An operating system call failed.')
  else
    Error := EOSError.CreateFmt('System error, (OS Code %d):' + LineEnding + '%s',
      [Code, SysErrorMessage(Code)]);
  Error.ErrorCode := Code;
  raise Error;
end;

procedure RaiseLastOSError;
begin
  RaiseLastOSError(LastError);
end;

procedure CheckOSError(Code: Integer);
begin
  if Code <> 0 then
    RaiseLastOSError(Code);
end;

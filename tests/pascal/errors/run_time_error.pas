{ status: 201 }
{$R+}
var
  Before: CodePointer;
  Table: array[1..3] of Integer;
  I: Integer;

procedure Farewell;
begin
  ExitProc := Before;
  WriteLn('leaving with ', ExitCode, ' ', ErrorAddr <> nil);
  ErrorAddr := nil;
end;

begin
  Before := ExitProc;
  ExitProc := @Farewell;
  for I := 1 to 4 do Table[I] := I;
  WriteLn('not reached');
end.

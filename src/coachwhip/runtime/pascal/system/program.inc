{ The start and the end of a program. }

type
  PExitEntry = ^TExitEntry;
  TExitEntry = record
    Next: PExitEntry;
    Routine: TProcedure;
  end;

var
  Finalizations, AddedExits: PExitEntry;
  _Leave: procedure(Code: LongInt); { the C library's way out, if the program uses that }

procedure Main; external name 'PASCALMAIN';

function ParamCount: LongInt;
begin
  Result := ArgC - 1;
end;

function ParamStr(Index: LongInt): AnsiString;
const
  OwnFile: PChar = '/proc/self/exe';
var
  Path: array[1..MaxPathLen] of Char;
begin
  if Index = 0 then
    SetString(Result, @Path,
      SystemCall(SysReadLinkAt, AtCurrentFolder, PtrInt(OwnFile), PtrInt(@Path), SizeOf(Path)));
  if (Result = '') and (Index >= 0) and (Index < ArgC) then
    Result := ArgV[Index];
end;

function GetProcessID: SizeUInt;
begin
  Result := SystemCall(SysGetPid);
end;

procedure _AtExit(Entry: PExitEntry; Routine: TProcedure);
begin
  Entry^.Next := Finalizations;
  Entry^.Routine := Routine;
  Finalizations := Entry;
end;

{ An added routine takes its turn in the chain of ExitProc, so it has two entries. }
procedure RunAddedExit;
var
  Entries: PExitEntry;
  Routine: TProcedure;
begin
  Entries := AddedExits;
  AddedExits := Entries^.Next;
  Routine := Entries[0].Routine;
  ExitProc := Entries[1].Routine;
  _Dispose(Entries);
  Routine();
end;

procedure AddExitProc(Routine: TProcedure);
var
  Entries: PExitEntry;
begin
  Entries := GetMem(2 * SizeOf(TExitEntry));
  Entries^.Next := AddedExits;
  Entries[0].Routine := Routine;
  Entries[1].Routine := TProcedure(ExitProc);
  AddedExits := Entries;
  ExitProc := @RunAddedExit;
end;

procedure FlushStandardFiles;
begin
  FlushIfWriting(Output);
  FlushIfWriting(StdOut);
  FlushIfWriting(ErrOutput);
  FlushIfWriting(StdErr);
end;

{ Each routine is taken off its list before it runs, since it may halt too. }
procedure _Stop;
var
  Routine: TProcedure;
begin
  _Frames := nil;
  while ExitProc <> nil do
  begin
    InOutRes := 0;
    Routine := TProcedure(ExitProc);
    ExitProc := nil;
    Routine();
  end;
  InOutRes := 0;
  if ErrorAddr <> nil then
  begin
    ErrorAddr := nil;
    FlushStandardFiles;
    InOutRes := 0;
    WriteLn(StdErr, ErrorPlace, ': run-time error ', ErrorCode, ': ', ErrorText(ErrorCode));
  end;
  while Finalizations <> nil do
  begin
    Routine := Finalizations^.Routine;
    Finalizations := Finalizations^.Next;
    Routine();
  end;
  FlushStandardFiles;
  if ReportLeaks <> nil then
    ReportLeaks();
end;

procedure Halt(Code: LongInt);
begin
  ExitCode := Code;
  _Stop;
  if ExitCode > 255 then
    ExitCode := 255;
  if _Leave <> nil then
    _Leave(ExitCode);
  SystemCall(SysExitGroup, ExitCode);
end;

{ A library starts here, and leaves signals and the floating-point modes to its host. }
procedure _StartLibrary(Count: LongInt; Arguments, Environment: PPChar);
begin
  ArgC := Count;
  ArgV := Arguments;
  EnvP := Environment;
  IsMainThread := True;
  OpenStandardFiles;
  Main;
end;

{ The kernel leaves the number of arguments on the stack, then those, then the environment. }
procedure _Start(Stack: PPChar);
begin
  RestoreFloatModes;
  CatchFaults;
  _StartLibrary(PtrInt(Stack^), Stack + 1, Stack + PtrInt(Stack^) + 2);
  Halt(ExitCode);
end;

{ Running other programs, the time of day, and locks on files. }
unit Unix;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  BaseUnix;

const
  LOCK_SH = 1;
  LOCK_EX = 2;
  LOCK_NB = 4;
  LOCK_UN = 8;

type
  TimeVal = BaseUnix.TimeVal;
  TTimeVal = TimeVal;
  PTimeVal = BaseUnix.PTimeVal;

function FpGetTimeOfDay(Time: PTimeVal; Zone: Pointer): cint;
function FpFsync(Handle: cint): cint;
function FpFlock(Handle, Mode: cint): cint;
function GetHostName: string;
function FpExecL(const Path: string; const Arguments: array of string): cint;
function FpExecLP(const Name: string; const Arguments: array of string): cint;
function FpSystem(const Command: string): cint;

implementation

uses
  WhipKernel;

function FpGetTimeOfDay(Time: PTimeVal; Zone: Pointer): cint;
begin
  Result := Checked(SystemCall(SysClockGetTime, RealTimeClock, PtrInt(Time)));
  Time^.tv_usec := Time^.tv_usec div 1000;
end;

function FpFsync(Handle: cint): cint;
begin
  Result := Checked(SystemCall(SysFsync, Handle));
end;

function FpFlock(Handle, Mode: cint): cint;
begin
  Result := Checked(SystemCall(SysFlock, Handle, Mode));
end;

function GetHostName: string;
var
  Names: UtsName;
begin
  FpUname(Names);
  Result := Names.NodeName;
end;

function FpExecL(const Path: string; const Arguments: array of string): cint;
var
  Words: array of PChar;
  I: Integer;
begin
  SetLength(Words, Length(Arguments) + 2);
  Words[0] := PChar(Path);
  for I := 0 to High(Arguments) do
    Words[I + 1] := PChar(Arguments[I]);
  Result := FpExecv(Path, @Words[0]);
end;

function FpExecLP(const Name: string; const Arguments: array of string): cint;
begin
  Result := FpExecL(SearchFolders(Name, EnvironmentValue('PATH')), Arguments);
end;

{ The shell's status, as FpWaitPid gives it. }
function FpSystem(const Command: string): cint;
var
  Child: TPid;
begin
  Child := FpFork;
  if Child = 0 then
  begin
    FpExecL('/bin/sh', ['-c', Command]);
    FpExit(127);
  end;
  Result := -1;
  while (Child > 0) and (FpWaitPid(Child, Result, 0) < 0) and (Errno = ESysEINTR) do;
end;

end.

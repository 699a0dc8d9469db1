{ Running other programs, pipes to them, the time of day, and locks on files. }
unit Unix;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  BaseUnix, UnixType;

{$i unixtype/aliases.inc}
{$i baseunix/mapping.inc}

const
  LOCK_SH = 1;
  LOCK_EX = 2;
  LOCK_NB = 4;
  LOCK_UN = 8;

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
function FpFsync(Handle: cint): cint;
function FpFlock(Handle, Mode: cint): cint;
function FpStatFS(const Path: string; Disk: PStatFS): cint;
function FSearch(const Name, Folders: string): string;
function GetHostName: string;
function FpExecVPE(const Name: string; Arguments, Environment: PPChar): cint;
function FpExecVP(const Name: string; Arguments: PPChar): cint;
function FpExecLE(const Path: string; const Arguments: array of string; Environment: PPChar): cint;
function FpExecL(const Path: string; const Arguments: array of string): cint;
function FpExecLPE(const Name: string; const Arguments: array of string;
  Environment: PPChar): cint;
function FpExecLP(const Name: string; const Arguments: array of string): cint;
function WIfStopped(Status: cint): Boolean;
function W_ExitCode(Code, Signal: cint): cint;
function WaitProcess(Child: TPid): cint;
function FpSystem(const Command: string): cint;
function AssignPipe(var Reading, Writing: cint): cint;
function AssignPipe(var Reading, Writing: Text): cint;
function POpen(var F: Text; const Command: string; Direction: Char): cint;
function PClose(var F: Text): cint;
function POpen(var F: file; const Command: string; Direction: Char): cint;
function PClose(var F: file): cint;

implementation

uses
  WhipKernel;

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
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

function FpStatFS(const Path: string; Disk: PStatFS): cint;
begin
  Result := Checked(SystemCall(SysStatFs, PtrInt(PChar(Path)), PtrInt(Disk)));
end;

function FSearch(const Name, Folders: string): string;
begin
  Result := SearchFolders(Name, Folders);
end;

function GetHostName: string;
var
  Names: UtsName;
begin
  FpUname(Names);
  Result := Names.NodeName;
end;

{$i unix/programs.inc}
{$i unix/pipes.inc}

end.

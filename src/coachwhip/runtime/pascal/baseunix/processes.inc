{ Processes and time. }

function FpGetPid: cint;
begin
  Result := SystemCall(SysGetPid);
end;

function FpGetPPid: cint;
begin
  Result := SystemCall(SysGetPPid);
end;

function FpGetUid: cint;
begin
  Result := SystemCall(SysGetUid);
end;

function FpGetEUid: cint;
begin
  Result := SystemCall(SysGetEUid);
end;

function FpGetGid: cint;
begin
  Result := SystemCall(SysGetGid);
end;

function FpGetEGid: cint;
begin
  Result := SystemCall(SysGetEGid);
end;

function FpSetUid(User: TUid): cint;
begin
  Result := Checked(SystemCall(SysSetUid, User));
end;

function FpSetGid(Group: TGid): cint;
begin
  Result := Checked(SystemCall(SysSetGid, Group));
end;

function FpGetPgrp: TPid;
begin
  Result := SystemCall(SysGetPgid);
end;

function FpGetSid(Process: TPid): TPid;
begin
  Result := Checked(SystemCall(SysGetSid, Process));
end;

function FpSetSid: TPid;
begin
  Result := Checked(SystemCall(SysSetSid));
end;

function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
begin
  Result := Checked(SystemCall(SysPrLimit, 0, Resource, 0, PtrInt(Limit)));
end;

function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
begin
  Result := Checked(SystemCall(SysPrLimit, 0, Resource, PtrInt(Limit)));
end;

function WStopSig(Status: cint): cint;
begin
  Result := WExitStatus(Status);
end;

function FpTime(var Seconds: TTime): TTime;
begin
  Seconds := FpTime();
  Result := Seconds;
end;

function FpTimes(var Used: TMS): TClock;
begin
  Result := SystemCall(SysTimes, PtrInt(@Used));
end;

function FpGetEnv(const Name: string): PChar;
var
  I: Integer;
begin
  for I := 0 to EnvironmentCount - 1 do
    if Pos(Name + '=', EnvironmentEntry(I + 1)) = 1 then
      Exit(EnvP[I] + Length(Name) + 1);
  Result := nil;
end;

function FpUname(var Names: UtsName): cint;
begin
  Result := Checked(SystemCall(SysUname, PtrInt(@Names)));
end;

function FpFork: TPid;
begin
  Result := Checked(SystemCall(SysClone, SIGCHLD));
end;

function FpExecve(const Path: string; Arguments, Environment: PPChar): cint;
begin
  Result := Checked(SystemCall(SysExecve, PtrInt(PChar(Path)), PtrInt(Arguments),
    PtrInt(Environment)));
end;

function FpExecv(const Path: string; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, EnvP);
end;

procedure FpExit(Status: cint);
begin
  SystemCall(SysExitGroup, Status);
end;

function FpWaitPid(Child: TPid; Status: pcint; Options: cint): TPid;
begin
  Result := Checked(SystemCall(SysWait4, Child, PtrInt(Status), Options));
end;

function FpWaitPid(Child: TPid; var Status: cint; Options: cint): TPid;
begin
  Result := FpWaitPid(Child, @Status, Options);
end;

function FpWait(var Status: cint): TPid;
begin
  Result := FpWaitPid(-1, Status, 0);
end;

function WIfExited(Status: cint): Boolean;
begin
  Result := WTermSig(Status) = 0;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  Result := WTermSig(Status) in [1..$7E];
end;

function WExitStatus(Status: cint): cint;
begin
  Result := Status shr 8 and $FF;
end;

function WTermSig(Status: cint): cint;
begin
  Result := Status and $7F;
end;

function FpTime: TTime;
begin
  Result := ReadClock(RealTimeClock).Seconds;
end;

function FpNanoSleep(Wanted, Remaining: PTimeSpec): cint;
begin
  Result := Checked(SystemCall(SysNanoSleep, PtrInt(Wanted), PtrInt(Remaining)));
end;

function FpSleep(Seconds: cuint): cuint;
var
  Left: TimeSpec;
begin
  Left.tv_sec := Seconds;
  Left.tv_nsec := 0;
  if FpNanoSleep(@Left, @Left) = 0 then
    Exit(0);
  Result := Left.tv_sec;
end;

{$mode objfpc}{$H+}
uses BaseUnix, Unix;
var
  Ends: TFilDes;
  Buffer: array[0..15] of Char;
  Status, Handle: cint;
  Info: Stat;
  Caught: Integer;
  Names: UtsName;
  Moment: TimeVal;
  Waiting: PollFd;
  Environment: array[0..1] of PChar = ('WORD=last', nil);

procedure Note(Signal: LongInt); cdecl;
begin
  Caught := Signal;
end;

begin
  FpPipe(Ends);
  if FpFork = 0 then
  begin
    FpWrite(Ends[1], PChar('child'), 5);
    FpExit(7);
  end;
  FpWait(Status);
  WriteLn(FpRead(Ends[0], Buffer, SizeOf(Buffer)), Buffer, WIfExited(Status), WExitStatus(Status));
  WriteLn(FpOpen('missing', O_RDONLY), FpGetErrno = ESysENOENT);
  Handle := FpOpen('made', O_WRONLY or O_CREAT, &600);
  FpWrite(Handle, Buffer, 3);
  FpClose(Handle);
  FpSymlink('made', 'link');
  WriteLn(FpStat('link', Info), Info.st_size, FpS_ISREG(Info.st_mode), FpReadLink('link'));
  WriteLn(FpUnlink('link'), FpUnlink('made'), WExitStatus(FpSystem('exit 3')));
  FpSignal(SIGUSR1, @Note);
  FpKill(FpGetPid, SIGUSR1);
  WriteLn(Caught);
  FpUmask(&77);
  FpMkdir('inner', &777); FpChdir('inner');
  Handle := FpOpen('first', O_RDWR or O_CREAT, &666);
  Write(FpFtruncate(Handle, 9), FpLseek(FpDup(Handle), -2, SEEK_END), FpDup2(Handle, 40), FpFsync(Handle),
    FpFlock(Handle, LOCK_EX), FpIOCtl(Handle, $5401, @Buffer), FpLink('first', 'second'));
  FpRename('second', 'third'); FpStat('third', Info);
  Write(' ', OctStr(Info.st_mode, 6), Info.st_nlink, FpS_ISDIR(Info.st_mode), FpS_ISLNK(Info.st_mode),
    FpChmod('first', &700), FpAccess('third', X_OK), Copy(FpGetCwd, Length(FpGetCwd) - 5));
  FpChdir('..');
  WriteLn(FpRmdir('inner'), FpGetErrno = ESysENOTEMPTY, FpGetEnv('NOT_SET') = nil, FpUname(Names),
    Names.SysName, FpGetEUid = FpGetUid, FpGetEGid = FpGetGid, FpSetUid(FpGetUid), FpSetGid(FpGetGid));
  Flush(Output);
  Handle := FpFork;
  if Handle = 0 then
    repeat FpPause until False;
  FpKill(Handle, SIGKILL);
  FpWaitPid(Handle, Status, 0);
  FpGetTimeOfDay(@Moment, nil);
  Waiting.fd := Ends[1]; Waiting.events := POLLOUT;
  WriteLn(WIfSignaled(Status), WTermSig(Status), Abs(FpTime - Moment.tv_sec) < 60, FpSleep(0),
    FpPoll(@Waiting, 1, 0), Waiting.revents);
  Flush(Output);
  FpExecLPE('sh', ['-c', 'echo $WORD'], @Environment[0]);
end.

{$mode objfpc}{$H+}
uses BaseUnix, Unix, UnixType, Errors;
var
  Caught: cint;

procedure Note(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
begin
  Caught := 100 * Signal + Info^.si_signo;
end;

var
  Action, Old: SigActionRec;
  Mask, Before: TSigSet;
  Ends: TFilDes;
  Ready: TFDSet;
  Parts: array[0..1] of TIOVec;
  Buffer: array[0..15] of Char;
  Handle, Child: cint;
  Info: Stat;
  Times: UTimBuf;
  Lock: FLock;
  Limit: TRLimit;
  Used: TMS;
  Disk: TStatFS;
  Mapped: PChar;
  Folder: PDir;
  Entry: PDirEnt;
  Pipe, Other: Text;
  Line: string;
  Words: array[0..3] of PChar = ('sh', '-c', 'exit 5', nil);
begin
  Action := Default(SigActionRec);
  Action.sa_handler := @Note;
  Action.sa_flags := SA_SIGINFO or SA_RESTART;
  FpSigEmptySet(Mask);
  FpSigAddSet(Mask, SIGUSR2);
  FpSigAction(SIGUSR2, @Action, nil);
  FpSigProcMask(SIG_BLOCK, Mask, Before);
  FpKill(FpGetPid, SIGUSR2);
  FpSigPending(Mask);
  Write(Caught, FpSigIsMember(Mask, SIGUSR2), FpSigIsMember(Mask, SIGINT), ' ');
  FpSigSuspend(Before);
  FpSigAction(SIGUSR2, nil, @Old);
  FpSigFillSet(Mask);
  FpSigDelSet(Mask, SIGINT);
  WriteLn(Caught, Old.sa_handler = Action.sa_handler, FpSigIsMember(Mask, SIGINT),
    FpSigAddSet(Mask, 0), FpAlarm(50), FpAlarm(0) > 0, FpSigAction(SIGKILL, @Action, nil),
    StrError(Errno));

  FpPipe(Ends);
  FpFD_ZERO(Ready);
  FpFD_SET(Ends[0], Ready);
  Write(FpSelect(Ends[0] + 1, @Ready, nil, nil, 1), FpFD_ISSET(Ends[0], Ready));
  Parts[0].iov_base := PChar('ab'); Parts[0].iov_len := 2;
  Parts[1].iov_base := PChar('cde'); Parts[1].iov_len := 3;
  FpFD_SET(Ends[0], Ready);
  Write(FpWriteV(Ends[1], @Parts[0], 2));
  Write(FpSelect(Ends[0] + 1, @Ready, nil, nil, nil), FpFD_ISSET(Ends[0], Ready));
  FpFD_CLR(Ends[0], Ready);
  Parts[0].iov_base := @Buffer;
  WriteLn(FpFD_ISSET(Ends[0], Ready), FpReadV(Ends[0], @Parts[0], 1), Buffer);

  FpMkdir('folder', &700);
  Handle := FpOpen('folder/file', O_RDWR or O_CREAT, &600);
  FpPWrite(Handle, PChar('far'), 3, 65536);
  Mapped := FpMmap(nil, 3, PROT_READ, MAP_SHARED, Handle, 65536);
  Write(Mapped, FpMprotect(Mapped, 3, PROT_READ or PROT_WRITE));
  Mapped^ := 'j';
  WriteLn(FpMunmap(Mapped, 3), FpPRead(Handle, Buffer, 9, 65536), Buffer,
    FpMmap(nil, 0, 0, 0, -1, 0) = MAP_FAILED, FpOpen('folder/file', O_DIRECTORY), Errno = ESysENOTDIR);
  Lock := Default(FLock);
  Times.actime := 1000; Times.modtime := 2000;
  FpUtime('folder/file', @Times);
  FpFStat(Handle, Info);
  WriteLn(FpFcntl(Handle, F_SetLk, Lock), ' ', Info.st_atime, Info.st_mtime, Info.st_mtime_nsec,
    Info.st_dev > 0, FpChown('folder/file', FpGetUid, FpGetGid), FpMkfifo('fifo', &600),
    FpLStat('fifo', @Info), FpS_ISFIFO(Info.st_mode), FpS_ISSOCK(Info.st_mode), FpS_ISBLK(Info.st_mode));
  Folder := FpOpenDir('folder');
  repeat
    Entry := FpReadDir(Folder^);
    if (Entry <> nil) and (Entry^.d_name[0] <> '.') then
      Write(PChar(Entry^.d_name), Entry^.d_fileno > 0);
  until Entry = nil;
  Errno := 0;
  WriteLn(FpCloseDir(Folder^), Errno, FpOpenDir('fifo/x') = nil, FpGetRLimit(RLIMIT_NOFILE, @Limit),
    FpSetRLimit(RLIMIT_NOFILE, @Limit), Limit.rlim_cur > 8, FpTimes(Used) > 0, FpStatFS('.', @Disk),
    Disk.bsize > 0, FpGetPgrp > 0, FpGetSid(0) >= 0);

  Flush(Output);
  POpen(Pipe, 'echo one; exit 3', 'r');
  ReadLn(Pipe, Line);
  WriteLn(Line, Eof(Pipe), PClose(Pipe));
  Flush(Output);
  POpen(Pipe, 'tr a-z A-Z', 'W');
  WriteLn(Pipe, 'two');
  WriteLn(PClose(Pipe));
  AssignPipe(Pipe, Other);
  WriteLn(Other, 'three');
  Close(Other);
  ReadLn(Pipe, Line);
  Flush(Output);
  Child := FpFork;
  if Child = 0 then
    FpExit(FpExecVP('sh', @Words[0]));
  WriteLn(Line, WaitProcess(Child), WIfStopped($137F), WStopSig($137F), W_EXITCODE(2, 0),
    FSearch('file', '/missing:folder'), SizeOf(cuint16), SizeOf(mode_t), SizeOf(clock_t));
end.

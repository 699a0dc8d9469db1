{$mode objfpc}{$H+}
uses BaseUnix, Unix;
var
  Ends: TFilDes;
  Buffer: array[0..15] of Char;
  Status, Handle: cint;
  Info: Stat;
  Caught: Integer;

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
end.

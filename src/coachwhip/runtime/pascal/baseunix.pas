{ The common calls of POSIX. A failure gives -1, and FpGetErrno then says why. }
unit BaseUnix;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  CTypes;

const
  O_RDONLY = 0;
  O_WRONLY = 1;
  O_RDWR = 2;
  O_CREAT = $40;
  O_EXCL = $80;
  O_NOCTTY = $100;
  O_TRUNC = $200;
  O_APPEND = $400;
  O_NONBLOCK = $800;
  SEEK_SET = 0;
  SEEK_CUR = 1;
  SEEK_END = 2;
  F_OK = 0;
  X_OK = 1;
  W_OK = 2;
  R_OK = 4;
  F_DupFd = 0;
  F_GetFd = 1;
  F_SetFd = 2;
  F_GetFl = 3;
  F_SetFl = 4;
  WNOHANG = 1;
  POLLIN = 1;
  POLLOUT = 4;
  POLLHUP = 16;

  S_IFMT = &170000;
  S_IFIFO = &10000;
  S_IFCHR = &20000;
  S_IFDIR = &40000;
  S_IFREG = &100000;
  S_IFLNK = &120000;
  S_IRWXU = &700;
  S_IRUSR = &400;
  S_IWUSR = &200;
  S_IXUSR = &100;
  S_IRWXG = &70;
  S_IRGRP = &40;
  S_IWGRP = &20;
  S_IXGRP = &10;
  S_IRWXO = 7;
  S_IROTH = 4;
  S_IWOTH = 2;
  S_IXOTH = 1;

  SIGHUP = 1;
  SIGINT = 2;
  SIGQUIT = 3;
  SIGABRT = 6;
  SIGKILL = 9;
  SIGUSR1 = 10;
  SIGUSR2 = 12;
  SIGPIPE = 13;
  SIGALRM = 14;
  SIGTERM = 15;
  SIGCHLD = 17;
  SIGCONT = 18;
  SIGSTOP = 19;
  SIG_DFL = 0;
  SIG_IGN = 1;

  ESysEPERM = 1;
  ESysENOENT = 2;
  ESysESRCH = 3;
  ESysEINTR = 4;
  ESysEIO = 5;
  ESysEBADF = 9;
  ESysECHILD = 10;
  ESysEAGAIN = 11;
  ESysENOMEM = 12;
  ESysEACCES = 13;
  ESysEEXIST = 17;
  ESysENOTDIR = 20;
  ESysEISDIR = 21;
  ESysEINVAL = 22;
  ESysENOSPC = 28;
  ESysEPIPE = 32;
  ESysENOTEMPTY = 39;

type
  cint = CTypes.cint;
  cuint = CTypes.cuint;
  clong = CTypes.clong;
  culong = CTypes.culong;
  cchar = CTypes.cchar;
  cuchar = CTypes.cuchar;
  cshort = CTypes.cshort;
  cushort = CTypes.cushort;
  cint64 = CTypes.cint64;
  pcint = CTypes.pcint;
  TPid = cint;
  pid_t = TPid;
  TMode = cuint;
  TSize = PtrUInt;
  size_t = TSize;
  TSSize = PtrInt;
  TOff = Int64;
  TTime = Int64;
  time_t = TTime;
  TFilDes = array[0..1] of cint;
  SignalHandler = procedure(Signal: LongInt); cdecl;

  TimeSpec = record
    tv_sec, tv_nsec: Int64;
  end;
  TTimeSpec = TimeSpec;
  PTimeSpec = ^TimeSpec;

  TimeVal = record
    tv_sec, tv_usec: Int64;
  end;
  TTimeVal = TimeVal;
  PTimeVal = ^TimeVal;

  Stat = record
    st_ino, st_nlink: QWord;
    st_mode, st_uid, st_gid: Cardinal;
    st_size, st_blksize, st_blocks, st_atime, st_mtime, st_ctime: Int64;
  end;
  TStat = Stat;

  UtsName = record
    SysName, NodeName, Release, Version, Machine, Domain: array[0..64] of Char;
  end;
  TUtsName = UtsName;

  PollFd = record
    fd: cint;
    events, revents: cshort;
  end;
  TPollFd = PollFd;
  PPollFd = ^PollFd;

  DirEnt = record
    d_name: array[0..255] of Char;
  end;
  PDirEnt = ^DirEnt;

  Dir = record
    Search: Pointer;
    Entry: DirEnt;
  end;
  PDir = ^Dir;

function FpGetErrno: cint;
procedure FpSetErrno(Value: cint);
function Errno: cint;
function FpOpen(const Path: string; Flags: cint; Mode: TMode = &666): cint;
function FpClose(Handle: cint): cint;
function FpRead(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
function FpRead(Handle: cint; var Buffer; Count: TSize): TSSize;
function FpWrite(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
function FpWrite(Handle: cint; const Buffer; Count: TSize): TSSize;
function FpWrite(Handle: cint; const Text: string): TSSize;
function FpLseek(Handle: cint; Offset: TOff; Origin: cint): TOff;
function FpFtruncate(Handle: cint; Size: TOff): cint;
function FpPipe(var Ends: TFilDes): cint;
function FpDup(Handle: cint): cint;
function FpDup2(Handle, Target: cint): cint;
function FpFcntl(Handle, Command: cint; Argument: cint = 0): cint;
function FpIOCtl(Handle: cint; Request: culong; Data: Pointer): cint;
function FpPoll(Handles: PPollFd; Count: cuint; MilliSeconds: clong): cint;
function FpStat(const Path: string; var Target: Stat): cint;
function FpLStat(const Path: string; var Target: Stat): cint;
function FpFStat(Handle: cint; var Target: Stat): cint;
function FpS_ISDIR(Mode: TMode): Boolean;
function FpS_ISREG(Mode: TMode): Boolean;
function FpS_ISLNK(Mode: TMode): Boolean;
function FpS_ISCHR(Mode: TMode): Boolean;
function FpS_ISFIFO(Mode: TMode): Boolean;
function FpAccess(const Path: string; Wanted: cint): cint;
function FpChmod(const Path: string; Mode: TMode): cint;
function FpUmask(Mask: TMode): TMode;
function FpUnlink(const Path: string): cint;
function FpMkdir(const Path: string; Mode: TMode): cint;
function FpRmdir(const Path: string): cint;
function FpChdir(const Path: string): cint;
function FpGetCwd: string;
function FpRename(const Old, Path: string): cint;
function FpLink(const Old, Path: string): cint;
function FpSymlink(Target, Path: PChar): cint;
function FpReadLink(const Path: string): string;
function FpCloseDir(var Folder: Dir): cint;
function FpOpenDir(const Path: string): PDir;
function FpReadDir(var Folder: Dir): PDirEnt;
function FpGetPid: cint;
function FpGetPPid: cint;
function FpGetUid: cint;
function FpGetEUid: cint;
function FpGetGid: cint;
function FpGetEGid: cint;
function FpGetEnv(const Name: string): PChar;
function FpUname(var Names: UtsName): cint;
function FpFork: TPid;
function FpExecve(const Path: string; Arguments, Environment: PPChar): cint;
function FpExecv(const Path: string; Arguments: PPChar): cint;
procedure FpExit(Status: cint);
function FpWaitPid(Child: TPid; Status: pcint; Options: cint): TPid;
function FpWaitPid(Child: TPid; var Status: cint; Options: cint): TPid;
function FpWait(var Status: cint): TPid;
function WIfExited(Status: cint): Boolean;
function WIfSignaled(Status: cint): Boolean;
function WExitStatus(Status: cint): cint;
function WTermSig(Status: cint): cint;
function FpKill(Process: TPid; Signal: cint): cint;
function FpSignal(Signal: LongInt; Handler: SignalHandler): SignalHandler;
function FpTime: TTime;
function FpNanoSleep(Wanted, Remaining: PTimeSpec): cint;
function FpSleep(Seconds: cuint): cuint;

implementation

uses
  WhipKernel;

function FpGetErrno: cint;
begin
  Result := LastError;
end;

procedure FpSetErrno(Value: cint);
begin
  LastError := Value;
end;

function Errno: cint;
begin
  Result := LastError;
end;

function FpOpen(const Path: string; Flags: cint; Mode: TMode): cint;
begin
  Result := PathCall(SysOpenAt, Path, Flags, Mode);
end;

function FpClose(Handle: cint): cint;
begin
  Result := Checked(SystemCall(SysClose, Handle));
end;

function FpRead(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(SystemCall(SysRead, Handle, PtrInt(Buffer), Count));
end;

function FpRead(Handle: cint; var Buffer; Count: TSize): TSSize;
begin
  Result := FpRead(Handle, PChar(@Buffer), Count);
end;

function FpWrite(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(SystemCall(SysWrite, Handle, PtrInt(Buffer), Count));
end;

function FpWrite(Handle: cint; const Buffer; Count: TSize): TSSize;
begin
  Result := FpWrite(Handle, PChar(@Buffer), Count);
end;

function FpWrite(Handle: cint; const Text: string): TSSize;
begin
  Result := FpWrite(Handle, PChar(Text), Length(Text));
end;

function FpLseek(Handle: cint; Offset: TOff; Origin: cint): TOff;
begin
  Result := Checked(SystemCall(SysSeek, Handle, Offset, Origin));
end;

function FpFtruncate(Handle: cint; Size: TOff): cint;
begin
  Result := Checked(SystemCall(SysFtruncate, Handle, Size));
end;

function FpPipe(var Ends: TFilDes): cint;
begin
  Result := Checked(SystemCall(SysPipe2, PtrInt(@Ends)));
end;

function FpDup(Handle: cint): cint;
begin
  Result := Checked(SystemCall(SysDup, Handle));
end;

function FpDup2(Handle, Target: cint): cint;
begin
  Result := Target;
  if Handle <> Target then
    Result := Checked(SystemCall(SysDup3, Handle, Target));
end;

function FpFcntl(Handle, Command: cint; Argument: cint): cint;
begin
  Result := Checked(SystemCall(SysFcntl, Handle, Command, Argument));
end;

function FpIOCtl(Handle: cint; Request: culong; Data: Pointer): cint;
begin
  Result := Checked(SystemCall(SysIoctl, Handle, Request, PtrInt(Data)));
end;

function FpPoll(Handles: PPollFd; Count: cuint; MilliSeconds: clong): cint;
var
  Limit: TimeSpec;
begin
  Limit.tv_sec := MilliSeconds div 1000;
  Limit.tv_nsec := MilliSeconds mod 1000 * 1000000;
  Result := Checked(SystemCall(SysPPoll, PtrInt(Handles), Count,
    PtrInt(@Limit) * Ord(MilliSeconds >= 0)));
end;

function Converted(IsFound: Boolean; constref Status: TFileStatus; var Target: Stat): cint;
begin
  if not IsFound then
    Exit(-1);
  Target.st_ino := Status.Inode;
  Target.st_nlink := Status.Links;
  Target.st_mode := Status.Mode;
  Target.st_uid := Status.User;
  Target.st_gid := Status.Group;
  Target.st_size := Status.Size;
  Target.st_blksize := Status.BlockSize;
  Target.st_blocks := Status.Blocks;
  Target.st_atime := Status.Accessed.Seconds;
  Target.st_mtime := Status.Modified.Seconds;
  Target.st_ctime := Status.Changed.Seconds;
  Result := 0;
end;

function FpStat(const Path: string; var Target: Stat): cint;
var
  Status: TFileStatus;
begin
  Result := Converted(StatusOfPath(Path, True, Status), Status, Target);
end;

function FpLStat(const Path: string; var Target: Stat): cint;
var
  Status: TFileStatus;
begin
  Result := Converted(StatusOfPath(Path, False, Status), Status, Target);
end;

function FpFStat(Handle: cint; var Target: Stat): cint;
var
  Status: TFileStatus;
begin
  Result := Converted(StatusOfHandle(Handle, Status), Status, Target);
end;

function FpS_ISDIR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFDIR;
end;

function FpS_ISREG(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFREG;
end;

function FpS_ISLNK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFLNK;
end;

function FpS_ISCHR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFCHR;
end;

function FpS_ISFIFO(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFIFO;
end;

function FpAccess(const Path: string; Wanted: cint): cint;
begin
  Result := PathCall(SysFAccessAt, Path, Wanted);
end;

function FpChmod(const Path: string; Mode: TMode): cint;
begin
  Result := PathCall(SysFchmodAt, Path, Mode);
end;

function FpUmask(Mask: TMode): TMode;
begin
  Result := SystemCall(SysUmask, Mask);
end;

function FpUnlink(const Path: string): cint;
begin
  Result := PathCall(SysUnlinkAt, Path);
end;

function FpMkdir(const Path: string; Mode: TMode): cint;
begin
  Result := PathCall(SysMkdirAt, Path, Mode);
end;

function FpRmdir(const Path: string): cint;
const
  RemoveFolder = $200;
begin
  Result := PathCall(SysUnlinkAt, Path, RemoveFolder);
end;

function FpChdir(const Path: string): cint;
begin
  Result := Checked(SystemCall(SysChdir, PtrInt(PChar(Path))));
end;

function FpGetCwd: string;
begin
  GetDir(0, Result);
end;

function FpRename(const Old, Path: string): cint;
begin
  Result := PathCall(SysRenameAt2, Old, AtCurrentFolder, PtrInt(PChar(Path)));
end;

function FpLink(const Old, Path: string): cint;
begin
  Result := PathCall(SysLinkAt, Old, AtCurrentFolder, PtrInt(PChar(Path)));
end;

function FpSymlink(Target, Path: PChar): cint;
begin
  Result := Checked(SystemCall(SysSymlinkAt, PtrInt(Target), AtCurrentFolder, PtrInt(Path)));
end;

function FpReadLink(const Path: string): string;
var
  Target: array[1..MaxPathLen] of Char;
begin
  SetString(Result, @Target, PathCall(SysReadLinkAt, Path, PtrInt(@Target), SizeOf(Target)));
end;

function FpCloseDir(var Folder: Dir): cint;
begin
  CloseSearch(PSearch(Folder.Search));
  Dispose(PDir(@Folder));
  Result := 0;
end;

function FpOpenDir(const Path: string): PDir;
begin
  New(Result);
  Result^.Search := OpenSearch(Path + '/*');
  if PSearch(Result^.Search)^.Handle >= 0 then
    Exit;
  FpCloseDir(Result^);
  Result := nil;
end;

function FpReadDir(var Folder: Dir): PDirEnt;
var
  Name: string;
begin
  if not NextMatch(PSearch(Folder.Search)^, Name) then
    Exit(nil);
  Folder.Entry.d_name := Name;
  Result := @Folder.Entry;
end;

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

function FpKill(Process: TPid; Signal: cint): cint;
begin
  Result := Checked(SystemCall(SysKill, Process, Signal));
end;

{$ifdef CPUX86_64}
procedure ReturnFromSignal; external name 'system.returnfromsignal';
{$endif}

function FpSignal(Signal: LongInt; Handler: SignalHandler): SignalHandler;
const
  HasRestorer = $04000000;
var
  Action, Old: array[0..3] of PtrInt;
begin
  FillChar(Action, SizeOf(Action), 0);
  Action[0] := PtrInt(Handler);
{$ifdef CPUX86_64}
  Action[1] := HasRestorer;
  Action[2] := PtrInt(@ReturnFromSignal);
{$endif}
  Old[0] := -1;
  Checked(SystemCall(SysSigAction, Signal, PtrInt(@Action), PtrInt(@Old), SizeOf(QWord)));
  Result := SignalHandler(Old[0]);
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
begin
  Pause(1000 * Seconds);
  Result := 0;
end;

end.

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

{$i baseunix/files.inc}
{$i baseunix/processes.inc}

end.

{ The common calls of POSIX. A failure gives -1, and FpGetErrno then says why. }
unit BaseUnix;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  UnixType;

{$i unixtype/aliases.inc}
{$i baseunix/constants.inc}
{$i baseunix/mapping.inc}
{$i baseunix/errors.inc}
{$i baseunix/records.inc}

function FpGetErrno: cint;
procedure FpSetErrno(Value: cint);
property Errno: cint read FpGetErrno write FpSetErrno;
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
function FpPRead(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
function FpPRead(Handle: cint; var Buffer; Count: TSize; Offset: TOff): TSSize;
function FpPWrite(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
function FpPWrite(Handle: cint; const Buffer; Count: TSize; Offset: TOff): TSSize;
function FpReadV(Handle: cint; Parts: PIOVec; Count: cint): TSSize;
function FpWriteV(Handle: cint; Parts: PIOVec; Count: cint): TSSize;
function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
function FpFD_ZERO(out Handles: TFDSet): cint;
function FpFD_SET(Handle: cint; var Handles: TFDSet): cint;
function FpFD_CLR(Handle: cint; var Handles: TFDSet): cint;
function FpFD_ISSET(Handle: cint; const Handles: TFDSet): cint;
function FpSelect(Count: cint; Readers, Writers, Urgent: PFDSet; Limit: PTimeVal): cint;
function FpSelect(Count: cint; Readers, Writers, Urgent: PFDSet; MilliSeconds: cint): cint;
function FpMmap(Start: Pointer; Size: TSize; Access, Flags, Handle: cint; Offset: TOff): Pointer;
function FpMunmap(Start: Pointer; Size: TSize): cint;
function FpMprotect(Start: Pointer; Size: TSize; Access: cint): cint;
function FpStat(const Path: string; var Target: Stat): cint;
function FpLStat(const Path: string; var Target: Stat): cint;
function FpFStat(Handle: cint; var Target: Stat): cint;
function FpS_ISDIR(Mode: TMode): Boolean;
function FpS_ISREG(Mode: TMode): Boolean;
function FpS_ISLNK(Mode: TMode): Boolean;
function FpS_ISCHR(Mode: TMode): Boolean;
function FpS_ISFIFO(Mode: TMode): Boolean;
function FpS_ISBLK(Mode: TMode): Boolean;
function FpS_ISSOCK(Mode: TMode): Boolean;
function FpLStat(const Path: string; Target: PStat): cint;
function FpChown(const Path: string; User: TUid; Group: TGid): cint;
function FpMkfifo(const Path: string; Mode: TMode): cint;
function FpUtime(const Path: string; Times: PUTimBuf): cint;
function FpReadLink(Path, Buffer: PChar; Size: TSize): cint;
function FpGetCwd(Buffer: PChar; Size: TSize): PChar;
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
function FpSetUid(User: TUid): cint;
function FpSetGid(Group: TGid): cint;
function FpGetPgrp: TPid;
function FpGetSid(Process: TPid): TPid;
function FpSetSid: TPid;
function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
function FpTimes(var Used: TMS): TClock;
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
function WStopSig(Status: cint): cint;
function FpTime(var Seconds: TTime): TTime;
function FpTime: TTime;
function FpNanoSleep(Wanted, Remaining: PTimeSpec): cint;
function FpSleep(Seconds: cuint): cuint;
function FpKill(Process: TPid; Signal: cint): cint;
function FpSigAction(Signal: cint; Action, Old: PSigActionRec): cint;
function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
function FpSigEmptySet(var Signals: TSigSet): cint;
function FpSigFillSet(var Signals: TSigSet): cint;
function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
function FpSigProcMask(How: cint; Signals, Old: PSigSet): cint;
function FpSigProcMask(How: cint; const Signals: TSigSet; var Old: TSigSet): cint;
function FpSigPending(var Signals: TSigSet): cint;
function FpSigSuspend(const Blocked: TSigSet): cint;
function FpPause: cint;
function FpAlarm(Seconds: cuint): cuint;

implementation

uses
  WhipKernel;

{$i baseunix/calls.inc}
{$i baseunix/handles.inc}
{$i baseunix/files.inc}
{$i baseunix/processes.inc}
{$i baseunix/signals.inc}

end.

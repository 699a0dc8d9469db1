{ Files, pipes and folders. }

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

{ Files by name, and folders. }

function DeviceNumber(const Device: TDevice): QWord;
begin
  Result := QWord(Device.Major) shl 8 or Device.Minor and $FF or QWord(Device.Minor shr 8) shl 20;
end;

function Converted(IsFound: Boolean; constref Status: TFileStatus; var Target: Stat): cint;
begin
  if not IsFound then
    Exit(-1);
  Target.st_dev := DeviceNumber(Status.HoldingDevice);
  Target.st_rdev := DeviceNumber(Status.OwnDevice);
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
  Target.st_atime_nsec := Status.Accessed.NanoSeconds;
  Target.st_mtime_nsec := Status.Modified.NanoSeconds;
  Target.st_ctime_nsec := Status.Changed.NanoSeconds;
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

function FpS_ISBLK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFBLK;
end;

function FpS_ISSOCK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFSOCK;
end;

function FpLStat(const Path: string; Target: PStat): cint;
begin
  Result := FpLStat(Path, Target^);
end;

function FpChown(const Path: string; User: TUid; Group: TGid): cint;
begin
  Result := PathCall(SysFchownAt, Path, User, Group);
end;

function FpMkfifo(const Path: string; Mode: TMode): cint;
begin
  Result := PathCall(SysMknodAt, Path, Mode or S_IFIFO);
end;

function FpUtime(const Path: string; Times: PUTimBuf): cint;
var
  Precise: array[0..1] of TimeSpec;
begin
  if Times = nil then
    Exit(PathCall(SysUtimensAt, Path));
  FillChar(Precise, SizeOf(Precise), 0);
  Precise[0].tv_sec := Times^.actime;
  Precise[1].tv_sec := Times^.modtime;
  Result := PathCall(SysUtimensAt, Path, PtrInt(@Precise));
end;

function FpReadLink(Path, Buffer: PChar; Size: TSize): cint;
begin
  Result := PathCall(SysReadLinkAt, Path, PtrInt(Buffer), Size);
end;

function FpGetCwd(Buffer: PChar; Size: TSize): PChar;
begin
  Result := Buffer;
  if Checked(SystemCall(SysGetCwd, PtrInt(Buffer), Size)) < 0 then
    Result := nil;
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

function FpOpenDir(const Path: string): PDir;
var
  Handle: cint;
begin
  Handle := FpOpen(Path, O_DIRECTORY);
  if Handle < 0 then
    Exit(nil);
  Result := AllocMem(SizeOf(Dir));
  Result^.dd_fd := Handle;
end;

function FpReadDir(var Folder: Dir): PDirEnt;
begin
  with Folder do
  begin
    if dd_loc >= dd_size then
    begin
      dd_loc := 0;
      dd_size := Checked(SystemCall(SysGetDents64, dd_fd, PtrInt(@Entries), SizeOf(Entries)));
    end;
    if dd_size <= 0 then
      Exit(nil);
    Result := Pointer(@Entries) + dd_loc;
    Inc(dd_loc, Result^.d_reclen);
  end;
end;

function FpCloseDir(var Folder: Dir): cint;
begin
  Result := FpClose(Folder.dd_fd);
  FreeMem(@Folder);
end;

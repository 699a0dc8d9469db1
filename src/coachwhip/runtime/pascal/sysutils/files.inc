{ Files by handle and by name, and folders. }

{ Lock an open file as its mode of sharing asks. If another holds the lock, close it and give -1. }
function Locked(Handle: THandle; Mode: Integer): THandle;
const
  Shared = 1;
  Exclusive = 2;
  WithoutWaiting = 4;
  WouldWait = 11;
var
  Lock: Integer;
begin
  Result := Handle;
  case Mode and $F0 of
    fmShareCompat, fmShareExclusive: Lock := Exclusive;
    fmShareDenyWrite, fmShareDenyNone: Lock := Shared;
  else
    Exit;
  end;
  if (Handle >= 0) and (SystemCall(SysFlock, Handle, Lock or WithoutWaiting) = -WouldWait) then
  begin
    FileClose(Handle);
    Result := Checked(-WouldWait);
  end;
end;

function FileOpen(const FileName: string; Mode: Integer): THandle;
begin
  if DirectoryExists(FileName) then
    Exit(feInvalidHandle);
  Result := Locked(PathCall(SysOpenAt, FileName, Mode and (fmOpenWrite or fmOpenReadWrite)), Mode);
end;

function FileCreate(const FileName: string; Rights: Integer): THandle;
begin
  Result := PathCall(SysOpenAt, FileName, OpenReadWrite or OpenCreate or OpenTruncate, Rights);
end;

{ A file that another has locked keeps its contents. }
function FileCreate(const FileName: string; ShareMode, Rights: Integer): THandle;
begin
  Result := Locked(PathCall(SysOpenAt, FileName, OpenReadWrite or OpenCreate, Rights), ShareMode);
  if Result >= 0 then
    SystemCall(SysFtruncate, Result, 0);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  Result := Checked(SystemCall(SysRead, Handle, PtrInt(@Buffer), Count));
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  Result := Checked(SystemCall(SysWrite, Handle, PtrInt(@Buffer), Count));
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := Checked(SystemCall(SysSeek, Handle, Offset, Origin));
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := Checked(SystemCall(SysFtruncate, Handle, Size)) = 0;
end;

function FileFlush(Handle: THandle): Boolean;
begin
  Result := Checked(SystemCall(SysFsync, Handle)) = 0;
end;

procedure FileClose(Handle: THandle);
begin
  SystemCall(SysClose, Handle);
end;

function GetFileHandle(var F: file): THandle;
begin
  Result := FileRec(F).Handle;
end;

function GetFileHandle(var F: Text): THandle;
begin
  Result := TextRec(F).Handle;
end;

function FileExists(const FileName: string; FollowLink: Boolean): Boolean;
var
  Status: TFileStatus;
begin
  Result := StatusOfPath(FileName, FollowLink, Status) and (Status.Mode and ModeKind <> ModeFolder);
end;

function DirectoryExists(const Directory: string; FollowLink: Boolean): Boolean;
var
  Status: TFileStatus;
begin
  Result := StatusOfPath(Directory, FollowLink, Status) and (Status.Mode and ModeKind = ModeFolder);
end;

function DeleteFile(const FileName: string): Boolean;
begin
  Result := PathCall(SysUnlinkAt, FileName) = 0;
end;

function RenameFile(const OldName, NewName: string): Boolean;
begin
  Result := PathCall(SysRenameAt2, OldName, AtCurrentFolder, PtrInt(PChar(NewName))) = 0;
end;

function FileAge(const FileName: string): LongInt;
var
  Status: TFileStatus;
begin
  Result := -1;
  if StatusOfPath(FileName, True, Status) and (Status.Mode and ModeKind <> ModeFolder) then
    Result := Status.Modified.Seconds;
end;

function FileGetDate(Handle: THandle): LongInt;
var
  Status: TFileStatus;
begin
  Result := -1;
  if StatusOfHandle(Handle, Status) then
    Result := Status.Modified.Seconds;
end;

function FileSetDate(const FileName: string; Age: LongInt): LongInt;
begin
  Result := 0;
  if not SetModified(AtCurrentFolder, PChar(FileName), Age) then
    Result := LastError;
end;

function FileGetAttr(const FileName: string): LongInt;
var
  Status: TFileStatus;
begin
  Result := -1;
  if StatusOfPath(FileName, False, Status) then
    Result := AttributesOf(FileName, Status);
end;

{ Linux has no such attributes to set. }
function FileSetAttr(const FileName: string; Attr: LongInt): LongInt;
begin
  Result := -1;
end;

function FileIsReadOnly(const FileName: string): Boolean;
const
  MayWrite = 2;
begin
  Result := PathCall(SysFAccessAt, FileName, MayWrite) <> 0;
end;

function FileAge(const FileName: string; out FileDateTime: TDateTime; FollowLink: Boolean): Boolean;
var
  Status: TFileStatus;
begin
  Result := StatusOfPath(FileName, FollowLink, Status) and (Status.Mode and ModeKind <> ModeFolder);
  if Result then
    FileDateTime := FileDateToDateTime(Status.Modified.Seconds);
end;

{ fpc can set a date only by name. }
function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
begin
  Result := -1;
end;

function FileGetSymLinkTarget(const FileName: string; out Target: string): Boolean;
var
  Buffer: array[1..MaxPathLen] of Char;
begin
  SetString(Target, @Buffer, PathCall(SysReadLinkAt, FileName, PtrInt(@Buffer), SizeOf(Buffer)));
  Result := (Target <> '') and (FileExists(FileName) or DirectoryExists(FileName));
end;

function GetFileContents(Handle: THandle): TBytes;
var
  Used, Count: SizeInt;
begin
  Used := 0;
  repeat
    if Used = Length(Result) then
      SetLength(Result, 2 * Used + 4096);
    Count := FileRead(Handle, Result[Used], Smaller(Length(Result) - Used, MaxInt));
    Inc(Used, Larger(Count, 0));
  until Count <= 0;
  SetLength(Result, Used);
end;

function GetFileContents(const FileName: string): TBytes;
var
  Handle: THandle;
begin
  Handle := FileOpen(FileName, fmOpenRead or fmShareDenyWrite);
  if Handle < 0 then
    raise EFileNotFoundException.Create('File not found');
  try
    Result := GetFileContents(Handle);
  finally
    FileClose(Handle);
  end;
end;

function GetFileAsString(const FileName: string; Encoding: TEncoding): string;
begin
  if Encoding = nil then
    Encoding := TEncoding.Default;
  Result := Encoding.GetAnsiString(GetFileContents(FileName));
end;

function FileSearch(const Name, DirList: string; HereFirst: Boolean): string;
var
  Folder: string;
begin
  if HereFirst or Name.StartsWith(PathDelim) then
    Exit(SearchFolders(Name, DirList));
  for Folder in DirList.Split([PathSep, ';'], TStringSplitOptions.ExcludeEmpty) do
    if FileExists(ConcatPaths([Folder, Name])) then
      Exit(ConcatPaths([Folder, Name]));
end;

function FileSearch(const Name, DirList: string; Options: TFileSearchOptions): string;
begin
  Result := FileSearch(Name, DirList, sfoImplicitCurrentDir in Options);
end;

function ExeSearch(const Name: string; const DirList: string): string;
begin
  Result := SearchFolders(Name, BoolToStr(DirList = '', EnvironmentValue('PATH'), DirList));
end;

function TSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function FindNext(var Found: TSearchRec): LongInt;
var
  Search: PSearch;
  Name: string;
  Status: TFileStatus;
begin
  Search := Found.FindHandle;
  while (Search <> nil) and NextMatch(Search^, Name) do
    if StatusOfPath(Search^.Folder + Name, Found.ExcludeAttr and faSymLink <> 0, Status)
      and (AttributesOf(Search^.Folder + Name, Status) and Found.ExcludeAttr = 0) then
    begin
      Found.Name := Name;
      Found.Attr := AttributesOf(Search^.Folder + Name, Status);
      Found.Time := Status.Modified.Seconds;
      Found.Size := Status.Size;
      Found.Mode := Status.Mode;
      Exit(0);
    end;
  Result := -1;
end;

function FindFirst(const Path: string; Attr: LongInt; out Found: TSearchRec): LongInt;
begin
  Found.FindHandle := OpenSearch(Path);
  Found.ExcludeAttr := not (Attr or faArchive or faReadOnly);
  Result := FindNext(Found);
  if Result <> 0 then
    FindClose(Found);
end;

procedure FindClose(var Found: TSearchRec);
begin
  CloseSearch(PSearch(Found.FindHandle));
end;

function GetCurrentDir: string;
begin
  GetDir(0, Result);
end;

function SetCurrentDir(const Dir: string): Boolean;
begin
  Result := Checked(SystemCall(SysChdir, PtrInt(PChar(Dir)))) = 0;
end;

function CreateDir(const Dir: string): Boolean;
begin
  Result := PathCall(SysMkdirAt, Dir, &777) = 0;
end;

function RemoveDir(const Dir: string): Boolean;
const
  IsFolder = $200;
begin
  Result := PathCall(SysUnlinkAt, Dir, IsFolder) = 0;
end;

function ForceDirectories(const Dir: string): Boolean;
var
  I: SizeInt;
begin
  if Dir = '' then
    raise EInOutError.Create('Cannot create empty directory');
  for I := 2 to Length(Dir) + 1 do
    if (I > Length(Dir)) or (Dir[I] = PathDelim) then
      CreateDir(Copy(Dir, 1, I - 1));
  Result := DirectoryExists(Dir);
end;

var
  Disks: TDisks;

function AddDisk(const Path: string): Byte;
begin
  Result := NumberDisk(Disks, Path);
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := DiskSpace(Disks, Drive, True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := DiskSpace(Disks, Drive, False);
end;

function GetTempDir(Global: Boolean): string;
const
  Variables: array[1..3] of string = ('TEMP', 'TMP', 'TMPDIR');
var
  Variable: string;
begin
  for Variable in Variables do
    if EnvironmentValue(Variable) <> '' then
      Exit(IncludeTrailingPathDelimiter(EnvironmentValue(Variable)));
  Result := '/tmp/';
end;

function GetTempFileName(const Dir: string; const Prefix: string): string;
var
  Start: string;
  Number: Integer;
begin
  Start := IncludeTrailingPathDelimiter(BoolToStr(Dir = '', GetTempDir, Dir))
    + BoolToStr(Prefix = '', 'TMP', Prefix);
  Number := 0;
  repeat
    Result := Format('%s%.5d.tmp', [Start, Number]);
    Inc(Number);
  until FileGetAttr(Result) < 0;
end;

function GetUserDir: string;
begin
  Result := IncludeTrailingPathDelimiter(EnvironmentValue('HOME'));
end;

function ConfigRoot(Global: Boolean): string;
begin
  Result := BoolToStr(Global, SysConfigDir, GetEnvironmentVariable('XDG_CONFIG_HOME'));
  if Result = '' then
    Result := GetUserDir + '.config';
  Result := IncludeTrailingPathDelimiter(Result);
end;

function GetAppConfigDir(Global: Boolean): string;
begin
  Result := IncludeTrailingPathDelimiter(ConfigRoot(Global) + VendorName) + ApplicationName
    + PathDelim;
end;

function GetAppConfigFile(Global: Boolean; InOwnFolder: Boolean): string;
begin
  Result := BoolToStr(InOwnFolder, GetAppConfigDir(Global), ConfigRoot(Global)) + ApplicationName
    + ConfigExtension;
end;

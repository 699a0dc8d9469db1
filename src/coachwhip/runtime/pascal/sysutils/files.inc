{ Files by handle and by name, and folders. }

function FileOpen(const FileName: string; Mode: Integer): THandle;
begin
  Result := PathCall(SysOpenAt, FileName, Mode and (fmOpenWrite or fmOpenReadWrite));
end;

function FileCreate(const FileName: string; Rights: Integer): THandle;
begin
  Result := PathCall(SysOpenAt, FileName, OpenReadWrite or OpenCreate or OpenTruncate, Rights);
end;

function FileCreate(const FileName: string; ShareMode, Rights: Integer): THandle;
begin
  Result := FileCreate(FileName, Rights);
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

function FileAge(const FileName: string; out FileDateTime: TDateTime): Boolean;
begin
  Result := FileExists(FileName);
  FileDateTime := FileDateToDateTime(FileAge(FileName));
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

function FileSearch(const Name, DirList: string): string;
begin
  Result := SearchFolders(Name, DirList);
end;

function ExeSearch(const Name: string; const DirList: string): string;
begin
  Result := SearchFolders(Name, BoolToStr(DirList = '', EnvironmentValue('PATH'), DirList));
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

function DiskFree(Drive: Byte): Int64;
begin
  Result := DiskSpace(True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := DiskSpace(False);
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

function GetAppConfigDir(Global: Boolean): string;
begin
  Result := GetEnvironmentVariable('XDG_CONFIG_HOME');
  if Global then
    Result := '/etc'
  else if Result = '' then
    Result := GetUserDir + '.config';
  Result := IncludeTrailingPathDelimiter(Result) + ApplicationName + PathDelim;
end;

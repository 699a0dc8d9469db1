{ Files, paths and folders. }

const
  BasicStatus = $7FF;

function StatusOfPath(const Path: string; FollowLink: Boolean; out Status: TFileStatus): Boolean;
const
  NoFollow = $100;
begin
  Result := Checked(SystemCall(SysStatx, AtCurrentFolder, PtrInt(PChar(Path)),
    NoFollow * Ord(not FollowLink), BasicStatus, PtrInt(@Status))) = 0;
end;

function StatusOfHandle(Handle: PtrInt; out Status: TFileStatus): Boolean;
const
  EmptyPath = $1000;
  NoPath: Char = #0;
begin
  Result := Checked(SystemCall(SysStatx, Handle, PtrInt(@NoPath), EmptyPath, BasicStatus,
    PtrInt(@Status))) = 0;
end;

function LastSlash(const Path: string): SizeInt;
begin
  Result := Length(Path);
  while (Result > 0) and (Path[Result] <> '/') do
    Dec(Result);
end;

function AttributesOf(const Path: string; const Status: TFileStatus): Integer;
var
  Name: string;
  Target: TFileStatus;
begin
  Result := AttributeArchive;
  case Status.Mode and ModeKind of
    ModeRegular: ;
    ModeFolder: Inc(Result, AttributeFolder);
    ModeLink:
      begin
        Inc(Result, AttributeLink);
        if StatusOfPath(Path, True, Target) and (Target.Mode and ModeKind = ModeFolder) then
          Inc(Result, AttributeFolder);
      end;
  else
    Inc(Result, AttributeSystem);
  end;
  Name := Copy(Path, LastSlash(Path) + 1, 2);
  if (Length(Name) = 2) and (Name[1] = '.') and (Name[2] <> '.') then
    Inc(Result, AttributeHidden);
  if Status.Mode and ModeOwnerWrites = 0 then
    Inc(Result, AttributeReadOnly);
end;

{ With no path, Folder is the handle of the file itself. }
function SetModified(Folder: PtrInt; Path: PChar; Seconds: Int64): Boolean;
var
  Times: array[0..1] of TTimeSpec;
begin
  Times[0].Seconds := Seconds;
  Times[0].NanoSeconds := 0;
  Times[1] := Times[0];
  Result := Checked(SystemCall(SysUtimensAt, Folder, PtrInt(Path), PtrInt(@Times), 0)) = 0;
end;

function NumberDisk(var Disks: TDisks; const Path: string): Byte;
begin
  Result := FirstAddedDisk + Disks.Count mod Length(Disks.Paths);
  Disks.Paths[Result] := Path;
  Inc(Disks.Count);
end;

function PathOfDisk(const Disks: TDisks; Drive: Byte): PChar;
const
  Standard: array[0..FirstAddedDisk - 1] of PChar = ('.', '/fd0', '/fd1', '/');
begin
  if Drive < FirstAddedDisk then
    Result := Standard[Drive]
  else if Drive <= LastDisk then
    Result := PChar(Disks.Paths[Drive])
  else
    Result := '';
end;

function DiskSpace(const Disks: TDisks; Drive: Byte; OnlyFree: Boolean): Int64;
var
  Disk: record
    Kind, BlockSize, Blocks, Free, Available: Int64;
    Rest: array[1..10] of Int64;
  end;
begin
  if Checked(SystemCall(SysStatFs, PtrInt(PathOfDisk(Disks, Drive)), PtrInt(@Disk))) < 0 then
    Result := -1
  else if OnlyFree then
    Result := Disk.Available * Disk.BlockSize
  else
    Result := Disk.Blocks * Disk.BlockSize;
end;

{ Remove and return what stands before the first separator. }
function TakeUntil(const Separators: string; var Text: string): string;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < Length(Text)) and (Pos(Text[Count + 1], Separators) = 0) do
    Inc(Count);
  Result := Copy(Text, 1, Count);
  Delete(Text, 1, Count + 1);
end;

function AbsolutePath(const Path: string): string;
var
  Rest, Step: string;
  NamesFolder: Boolean;
begin
  Rest := Path;
  if (Rest = '~') or (Copy(Rest, 1, 2) = '~/') then
    Rest := EnvironmentValue('HOME') + Copy(Rest, 2, Length(Rest));
  if (Rest = '') or not (Rest[1] in ['/', '\']) then
  begin
    GetDir(0, Step);
    Rest := Step + '/' + Rest;
  end;
  NamesFolder := Rest[Length(Rest)] in ['/', '\'];
  Result := '';
  while Rest <> '' do
  begin
    Step := TakeUntil('/\', Rest);
    if Step = '..' then
      Result := Copy(Result, 1, LastSlash(Result) - 1)
    else if (Step <> '') and (Step <> '.') then
      Result := Result + '/' + Step;
  end;
  if NamesFolder or (Result = '') then
    Result := Result + '/';
end;

function SearchFolders(const Name, Folders: string): string;
var
  Rest: string;
  Status: TFileStatus;
begin
  Rest := Folders;
  Result := Name;
  while not StatusOfPath(Result, True, Status) or (Status.Mode and ModeKind = ModeFolder) do
  begin
    if Rest = '' then
      Exit('');
    Result := TakeUntil(':;', Rest);
    if LastSlash(Result) < Length(Result) then
      Result := Result + '/';
    Result := Result + Name;
  end;
end;

function Matches(Name, Pattern: PChar): Boolean;
var
  AfterStar, Retry: PChar;
begin
  AfterStar := nil;
  Retry := nil;
  while Name^ <> #0 do
    if Pattern^ = '*' then
    begin
      Inc(Pattern);
      AfterStar := Pattern;
      Retry := Name;
    end
    else if (Pattern^ = '?') or (Pattern^ = Name^) then
    begin
      Inc(Pattern);
      Inc(Name);
    end
    else if AfterStar = nil then
      Exit(False)
    else
    begin
      Inc(Retry);
      Name := Retry;
      Pattern := AfterStar;
    end;
  while Pattern^ = '*' do
    Inc(Pattern);
  Result := Pattern^ = #0;
end;

function OpenSearch(const Path: string): PSearch;
begin
  New(Result);
  with Result^ do
  begin
    Folder := Copy(Path, 1, LastSlash(Path));
    Pattern := Copy(Path, Length(Folder) + 1, Length(Path));
    Handle := PathCall(SysOpenAt, Folder + '.', OpenReadOnly);
    Next := 0;
    Filled := 0;
  end;
end;

function NextMatch(var Search: TSearch; out Name: string): Boolean;
const
  { Offsets in struct linux_dirent64. }
  SizeField = 16;
  NameField = 19;
begin
  with Search do
    repeat
      if Next >= Filled then
      begin
        Next := 0;
        Filled := SystemCall(SysGetDents64, Handle, PtrInt(@Entries), SizeOf(Entries));
        if Filled <= 0 then
          Exit(False);
      end;
      Name := PChar(@Entries[Next + NameField]);
      Inc(Next, PWord(@Entries[Next + SizeField])^);
    until Matches(PChar(Name), PChar(Pattern));
  Result := True;
end;

procedure CloseSearch(var Search: PSearch);
begin
  if Search = nil then
    Exit;
  SystemCall(SysClose, Search^.Handle);
  Dispose(Search);
  Search := nil;
end;

{ Typed and untyped files, folders, and what text files share with them. A routine does nothing
  while InOutRes holds an error that the program has not asked for. }

const
  ReadPastEnd = 100;
  WriteFailed = 101;
  NotAssigned = 102;
  NotOpen = 103;
  NotOpenForInput = 104;
  NotOpenForOutput = 105;

  ForReading = 0;
  ForWriting = 1;
  ForBoth = 2;
  Creating = $40;
  Truncating = $200;
  Appending = $400;

  FromStart = 0;
  FromHere = 1;
  FromEnd = 2;

type
  TFileName = array[0..255] of Char;

{ A system call's result, or 0 with its failure in InOutRes. }
function Checked(Outcome: PtrInt): PtrInt;
begin
  if Outcome >= 0 then
    Exit(Outcome);
  case -Outcome of
    2: InOutRes := 2; { ENOENT }
    36: InOutRes := 3; { ENAMETOOLONG }
    23, 24: InOutRes := 4; { ENFILE, EMFILE }
    9: InOutRes := 6; { EBADF }
    5, 11, 28, 32: InOutRes := WriteFailed; { EIO, EAGAIN, ENOSPC, EPIPE }
    22: InOutRes := 218; { EINVAL }
  else
    InOutRes := 5;
  end;
  Result := 0;
end;

function Transfer(Call, Handle: PtrInt; Buffer: Pointer; Count: SizeInt): SizeInt;
const
  Interrupted = -4;
begin
  repeat
    Result := SystemCall(Call, Handle, PtrInt(Buffer), Count);
  until Result <> Interrupted;
  Result := Checked(Result);
end;

{ A pipe may take or give less than was asked. }
function TransferAll(Call, Handle: PtrInt; Buffer: Pointer; Count: SizeInt): SizeInt;
var
  Done: SizeInt;
begin
  Result := 0;
  while Result < Count do
  begin
    Done := Transfer(Call, Handle, Buffer + Result, Count - Result);
    if Done = 0 then
      Break;
    Inc(Result, Done);
  end;
end;

procedure SetName(out Target: TFileName; const Name: AnsiString);
var
  I: SizeInt;
begin
  FillByte(Target, SizeOf(Target), 0);
  for I := 1 to Least(Length(Name), High(Target)) do
    if Name[I] in AllowDirectorySeparators then
      Target[I - 1] := DirectorySeparator
    else
      Target[I - 1] := Name[I];
end;

{ With no name, a file is the standard input or output. }
function OpenHandle(constref Name: TFileName; Flags: PtrInt): THandle;
begin
  if Name[0] <> #0 then
    Result := Checked(SystemCall(SysOpenAt, AtCurrentFolder, PtrInt(@Name), Flags, &666))
  else if (Flags and Creating <> 0) or (Flags and ForWriting <> 0) then
    Result := StdOutputHandle
  else
    Result := StdInputHandle;
end;

procedure CloseHandle(Handle: THandle);
begin
  if Handle > StdErrorHandle then
    Checked(SystemCall(SysClose, Handle));
end;

function IsClosed(Mode: LongInt): Boolean;
begin
  if (InOutRes = 0) and (Mode <> fmClosed) then
    InOutRes := NotAssigned;
  Result := InOutRes = 0;
end;

procedure EraseNamed(Mode: LongInt; constref Name: TFileName);
const
  NotFound = -2;
  IsFolder = -21;
var
  Outcome: PtrInt;
begin
  if not IsClosed(Mode) then
    Exit;
  Outcome := SystemCall(SysUnlinkAt, AtCurrentFolder, PtrInt(@Name));
  if Outcome = IsFolder then
    Outcome := NotFound;
  Checked(Outcome);
end;

procedure RenameNamed(Mode: LongInt; var Name: TFileName; const NewName: AnsiString);
var
  Target: TFileName;
begin
  SetName(Target, NewName);
  if IsClosed(Mode) then
    Checked(SystemCall(SysRenameAt2, AtCurrentFolder, PtrInt(@Name), AtCurrentFolder,
      PtrInt(@Target)));
  if InOutRes = 0 then
    Name := Target;
end;

{ Refused is a mode that is open, but not for this. }
function IsOpen(var F: file; Refused: LongInt = 0): Boolean;
begin
  if InOutRes <> 0 then
    Exit(False);
  if (FileRec(F).Mode < fmInput) or (FileRec(F).Mode > fmInOut) then
    InOutRes := NotOpen
  else if FileRec(F).Mode = Refused then
    InOutRes := NotOpenForInput + Ord(Refused = fmInput);
  Result := InOutRes = 0;
end;

procedure Assign(out F: file; const Name: AnsiString);
begin
  FillByte(F, SizeOf(F), 0);
  FileRec(F).Handle := UnusedHandle;
  FileRec(F).Mode := fmClosed;
  SetName(FileRec(F).Name, Name);
end;

procedure AssignFile(out F: file; const Name: AnsiString);
begin
  Assign(F, Name);
end;

procedure Close(var F: file);
begin
  if not IsOpen(F) then
    Exit;
  CloseHandle(FileRec(F).Handle);
  FileRec(F).Mode := fmClosed;
end;

procedure CloseFile(var F: file);
begin
  Close(F);
end;

procedure OpenFile(var F: file; RecordSize, Flags: SizeInt);
begin
  if (FileRec(F).Mode >= fmInput) and (FileRec(F).Mode <= fmInOut) then
    Close(F);
  if IsClosed(FileRec(F).Mode) and (RecordSize = 0) then
    InOutRes := 2;
  if InOutRes <> 0 then
    Exit;
  FileRec(F).Handle := OpenHandle(FileRec(F).Name, Flags);
  FileRec(F).RecSize := RecordSize;
  if InOutRes = 0 then
    FileRec(F).Mode := fmInput + Flags and 3;
end;

procedure _ResetFile(var F: file; RecordSize: SizeInt);
begin
  OpenFile(F, RecordSize, Least(FileMode and 3, ForBoth));
end;

procedure _RewriteFile(var F: file; RecordSize: SizeInt);
begin
  OpenFile(F, RecordSize, ForBoth + Creating + Truncating);
end;

procedure Erase(var F: file);
begin
  EraseNamed(FileRec(F).Mode, FileRec(F).Name);
end;

procedure Rename(var F: file; const Name: AnsiString);
begin
  RenameNamed(FileRec(F).Mode, FileRec(F).Name, Name);
end;

function SeekBytes(var F: file; Offset, Origin: Int64): Int64;
begin
  Result := Checked(SystemCall(SysSeek, FileRec(F).Handle, Offset, Origin));
end;

procedure Seek(var F: file; Position: Int64);
begin
  if IsOpen(F) then
    SeekBytes(F, Position * FileRec(F).RecSize, FromStart);
end;

procedure Truncate(var F: file);
begin
  if IsOpen(F) then
    Checked(SystemCall(SysFtruncate, FileRec(F).Handle, FilePos(F) * FileRec(F).RecSize));
end;

function FilePos(var F: file): Int64;
begin
  Result := 0;
  if IsOpen(F) then
    Result := SeekBytes(F, 0, FromHere) div FileRec(F).RecSize;
end;

function FileSize(var F: file): Int64;
var
  Here: Int64;
begin
  if not IsOpen(F) then
    Exit(0);
  Here := SeekBytes(F, 0, FromHere);
  Result := SeekBytes(F, 0, FromEnd) div FileRec(F).RecSize;
  SeekBytes(F, Here, FromStart);
end;

function Eof(var F: file): Boolean;
begin
  Result := IsOpen(F) and (FilePos(F) >= FileSize(F));
end;

function ReadRecords(var F: file; var Buffer; Count: Int64): Int64;
begin
  Result := 0;
  if IsOpen(F, fmOutput) then
    with FileRec(F) do
      Result := TransferAll(SysRead, Handle, @Buffer, Count * RecSize) div RecSize;
end;

function WriteRecords(var F: file; const Buffer; Count: Int64): Int64;
begin
  Result := 0;
  if IsOpen(F, fmInput) then
    with FileRec(F) do
      Result := TransferAll(SysWrite, Handle, @Buffer, Count * RecSize) div RecSize;
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64);
begin
  if (ReadRecords(F, Buffer, Count) < Count) and (InOutRes = 0) then
    InOutRes := ReadPastEnd;
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64);
begin
  if (WriteRecords(F, Buffer, Count) < Count) and (InOutRes = 0) then
    InOutRes := WriteFailed;
end;

procedure _ReadRecord(var F: file; var Buffer);
begin
  BlockRead(F, Buffer, 1);
end;

procedure _WriteRecord(var F: file; const Buffer);
begin
  BlockWrite(F, Buffer, 1);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongInt);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Cardinal);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongInt);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Cardinal);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure MkDir(const Path: AnsiString);
begin
  if (InOutRes = 0) and (Path <> '') then
    Checked(SystemCall(SysMkdirAt, AtCurrentFolder, PtrInt(Path), &777));
end;

procedure RmDir(const Path: AnsiString);
const
  RemoveFolder = $200;
  IsCurrentFolder = 16;
begin
  if (InOutRes = 0) and (Path = '.') then
    InOutRes := IsCurrentFolder;
  if (InOutRes = 0) and (Path <> '') then
    Checked(SystemCall(SysUnlinkAt, AtCurrentFolder, PtrInt(Path), RemoveFolder));
end;

procedure ChDir(const Path: AnsiString);
begin
  if (InOutRes <> 0) or (Path = '') then
    Exit;
  Checked(SystemCall(SysChdir, PtrInt(Path)));
  if InOutRes = 2 then
    InOutRes := 3;
end;

procedure GetDir(Drive: Byte; var Path: AnsiString);
var
  Buffer: array[1..MaxPathLen] of Char;
begin
  SetString(Path, @Buffer, SystemCall(SysGetCwd, PtrInt(@Buffer), SizeOf(Buffer)) - 1);
end;

procedure GetDir(Drive: Byte; var Path: OpenString);
var
  Whole: AnsiString;
begin
  GetDir(Drive, Whole);
  Path := Whole;
end;

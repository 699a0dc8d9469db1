{ Turbo Pascal's interface to the operating system. }
unit Dos;

{$mode objfpc}{$H-}{$R-}{$Q-}

interface

const
  ReadOnly = $01;
  Hidden = $02;
  SysFile = $04;
  VolumeID = $08;
  Directory = $10;
  Archive = $20;
  AnyFile = $3F;
  FileNameLen = 255;

type
  ComStr = string[FileNameLen];
  PathStr = string[FileNameLen];
  DirStr = string[FileNameLen];
  NameStr = string[FileNameLen];
  ExtStr = string[FileNameLen];

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  SearchRec = record
    Search: Pointer;
    SearchAttr, Attr: Byte;
    Time, Size: LongInt;
    Mode: Word;
    Name: string[FileNameLen];
  end;

var
  DosError: SmallInt;

procedure GetDate(var Year, Month, Day, WeekDay: Word);
procedure GetTime(var Hour, Minute, Second, Sec100: Word);
function GetMsCount: Int64;
procedure PackTime(var Parts: DateTime; var Stamp: LongInt);
procedure UnpackTime(Stamp: LongInt; var Parts: DateTime);

procedure FindFirst(const Path: PathStr; Attr: Word; var Found: SearchRec);
procedure FindNext(var Found: SearchRec);
procedure FindClose(var Found: SearchRec);
procedure GetFAttr(var F; var Attr: Word);
{ Of the attributes, Linux can keep only ReadOnly. }
procedure SetFAttr(var F; Attr: Word);
procedure GetFTime(var F; var Stamp: LongInt);
procedure SetFTime(var F; Stamp: LongInt);
{ Drive 0 is the current folder's, 3 is the root's, and AddDisk numbers others. }
function AddDisk(const Path: string): Byte;
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;

procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
function FExpand(const Path: PathStr): PathStr;
function FSearch(const Path: PathStr; const DirList: string): PathStr;

function EnvCount: LongInt;
function EnvStr(Index: LongInt): string;
function GetEnv(const Name: string): string;
procedure Exec(const Path: PathStr; const CommandLine: ComStr);
function DosExitCode: Word;
{ Linux's version, with the major number in the low byte. }
function DosVersion: Word;

{ Linux lets Ctrl-C interrupt at any moment, so this switch of DOS stays on. }
procedure GetCBreak(var IsOn: Boolean);
procedure SetCBreak(IsOn: Boolean);
{ This one is remembered, but Linux does not read back what it writes. }
procedure GetVerify(var IsOn: Boolean);
procedure SetVerify(IsOn: Boolean);
{ DOS needed this around Exec. Linux has no vectors to swap. }
procedure SwapVectors;

implementation

uses
  WhipKernel;

const
  SecondsPerDay = 24 * 60 * 60;
  PathNotFound = 3;
  AccessDenied = 5;
  InvalidHandle = 6;
  CannotRun = 8;
  NoMoreFiles = 18;

var
  LastExitCode: Word;
  Verifies: Boolean;

function LocalParts(Moment: Int64): DateTime;
begin
  Inc(Moment, UtcOffset(Moment));
  DateOfDay(Moment div SecondsPerDay, Result.Year, Result.Month, Result.Day);
  Result.Hour := Moment mod SecondsPerDay div 3600;
  Result.Min := Moment div 60 mod 60;
  Result.Sec := Moment mod 60;
end;

procedure GetDate(var Year, Month, Day, WeekDay: Word);
const
  Thursday = 4;
var
  Today: DateTime;
begin
  Today := LocalParts(ReadClock(RealTimeClock).Seconds);
  Year := Today.Year;
  Month := Today.Month;
  Day := Today.Day;
  WeekDay := (DaysSinceEpoch(Today.Year, Today.Month, Today.Day) + Thursday) mod 7;
end;

procedure GetTime(var Hour, Minute, Second, Sec100: Word);
var
  Clock: TTimeSpec;
  Parts: DateTime;
begin
  Clock := ReadClock(RealTimeClock);
  Parts := LocalParts(Clock.Seconds);
  Hour := Parts.Hour;
  Minute := Parts.Min;
  Second := Parts.Sec;
  Sec100 := Clock.NanoSeconds div 10000000;
end;

function GetMsCount: Int64;
begin
  with ReadClock(RealTimeClock) do
    Result := Seconds * 1000 + NanoSeconds div 1000000;
end;

procedure PackTime(var Parts: DateTime; var Stamp: LongInt);
begin
  with Parts do
    Stamp := (Year - 1980) shl 25 + Month shl 21 + Day shl 16 + Hour shl 11 + Min shl 5 + Sec div 2;
end;

procedure UnpackTime(Stamp: LongInt; var Parts: DateTime);
begin
  with Parts do
  begin
    Year := 1980 + Stamp shr 25 and 127;
    Month := Stamp shr 21 and 15;
    Day := Stamp shr 16 and 31;
    Hour := Stamp shr 11 and 31;
    Min := Stamp shr 5 and 63;
    Sec := 2 * (Stamp and 31);
  end;
end;

function StampOf(const Status: TFileStatus): LongInt;
var
  Parts: DateTime;
begin
  Parts := LocalParts(Status.Modified.Seconds);
  PackTime(Parts, Result);
end;

{ Unlike in SysUtils, nothing counts as an archive. }
function DosAttributes(const Path: AnsiString; const Status: TFileStatus): Byte;
begin
  Result := AttributesOf(Path, Status) and AnyFile and not Archive;
end;

procedure FindFirst(const Path: PathStr; Attr: Word; var Found: SearchRec);
begin
  Found.Search := OpenSearch(Path);
  Found.SearchAttr := Attr or Archive or ReadOnly;
  FindNext(Found);
end;

procedure FindNext(var Found: SearchRec);
var
  Search: PSearch;
  Name: AnsiString;
  Status: TFileStatus;
begin
  Search := Found.Search;
  while (Search <> nil) and NextMatch(Search^, Name) do
    if StatusOfPath(Search^.Folder + Name, True, Status)
      and (DosAttributes(Name, Status) and not Found.SearchAttr = 0) then
    begin
      Found.Name := Name;
      Found.Attr := DosAttributes(Name, Status);
      Found.Time := StampOf(Status);
      Found.Size := Status.Size;
      Found.Mode := Status.Mode;
      DosError := 0;
      Exit;
    end;
  { Programs for DOS do not call FindClose. }
  FindClose(Found);
  DosError := NoMoreFiles;
end;

procedure FindClose(var Found: SearchRec);
begin
  CloseSearch(PSearch(Found.Search));
end;

function NameOf(var F): AnsiString;
begin
  Result := PChar(@FileRec(F).Name);
end;

procedure GetFAttr(var F; var Attr: Word);
var
  Status: TFileStatus;
begin
  Attr := 0;
  DosError := 0;
  if StatusOfPath(NameOf(F), True, Status) then
    Attr := DosAttributes(NameOf(F), Status)
  else
    DosError := PathNotFound;
end;

procedure SetFAttr(var F; Attr: Word);
const
  AnyoneWrites = &222;
var
  Status: TFileStatus;
  Mode: Word;
begin
  DosError := PathNotFound;
  if not StatusOfPath(NameOf(F), True, Status) then
    Exit;
  Mode := Status.Mode or ModeOwnerWrites;
  if Attr and ReadOnly <> 0 then
    Mode := Mode and not AnyoneWrites;
  DosError := 0;
  if (Attr and (VolumeID or Directory) <> 0)
    or (Mode <> Status.Mode) and (PathCall(SysFchmodAt, NameOf(F), Mode and not ModeKind) < 0) then
    DosError := AccessDenied;
end;

procedure GetFTime(var F; var Stamp: LongInt);
var
  Status: TFileStatus;
begin
  Stamp := 0;
  DosError := 0;
  if StatusOfHandle(FileRec(F).Handle, Status) then
    Stamp := StampOf(Status)
  else
    DosError := InvalidHandle;
end;

procedure SetFTime(var F; Stamp: LongInt);
var
  Parts: DateTime;
  Moment: Int64;
begin
  UnpackTime(Stamp, Parts);
  with Parts do
    Moment := Int64(DaysSinceEpoch(Year, Month, Day)) * SecondsPerDay
      + (Hour * 60 + Min) * 60 + Sec;
  DosError := 0;
  if not SetModified(FileRec(F).Handle, nil, LocalToUtc(Moment)) then
    DosError := InvalidHandle;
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

procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
var
  I, NameStart, ExtStart: Integer;
begin
  NameStart := 1;
  ExtStart := 0;
  for I := 1 to Length(Path) do
    if Path[I] in ['/', '\'] then
      NameStart := I + 1
    else if Path[I] = '.' then
      ExtStart := I;
  if ExtStart < NameStart then
    ExtStart := Length(Path) + 1;
  Dir := Copy(Path, 1, NameStart - 1);
  Name := Copy(Path, NameStart, ExtStart - NameStart);
  Ext := Copy(Path, ExtStart, Length(Path));
end;

function FExpand(const Path: PathStr): PathStr;
begin
  Result := AbsolutePath(Path);
end;

function FSearch(const Path: PathStr; const DirList: string): PathStr;
begin
  Result := SearchFolders(Path, DirList);
end;

function EnvCount: LongInt;
begin
  Result := EnvironmentCount;
end;

function EnvStr(Index: LongInt): string;
begin
  Result := EnvironmentEntry(Index);
end;

function GetEnv(const Name: string): string;
begin
  Result := EnvironmentValue(Name);
end;

procedure Exec(const Path: PathStr; const CommandLine: ComStr);
var
  Code: Integer;
begin
  Code := RunProgram(Path, SplitCommandLine(CommandLine));
  DosError := 0;
  LastExitCode := Code;
  if Code < 0 then
  begin
    DosError := CannotRun;
    LastExitCode := 127;
  end;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

function DosVersion: Word;
var
  Names: record
    System, Node, Release, Version, Machine, Domain: array[0..64] of Char;
  end;
  Numbers: array[0..1] of Byte = (0, 0);
  Next: PChar;
  I: Integer;
begin
  SystemCall(SysUname, PtrInt(@Names));
  Next := @Names.Release;
  for I := 0 to 1 do
  begin
    while Next^ in ['0'..'9'] do
    begin
      Numbers[I] := 10 * Numbers[I] + Ord(Next^) - Ord('0');
      Inc(Next);
    end;
    Inc(Next);
  end;
  Result := Numbers[0] + Numbers[1] shl 8;
end;

procedure GetCBreak(var IsOn: Boolean);
begin
  IsOn := True;
end;

procedure SetCBreak(IsOn: Boolean);
begin
end;

procedure GetVerify(var IsOn: Boolean);
begin
  IsOn := Verifies;
end;

procedure SetVerify(IsOn: Boolean);
begin
  Verifies := IsOn;
end;

procedure SwapVectors;
begin
end;

end.

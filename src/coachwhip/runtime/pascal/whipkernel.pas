{ What the other units share of Linux: files, folders, processes, clocks and the time zone.
  Programs should not use it. }
unit WhipKernel;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

{$i system/calls.inc}

const
  RealTimeClock = 0;
  MonotonicClock = 1;

  OpenReadOnly = 0;
  OpenReadWrite = 2;
  OpenCreate = $40;
  OpenTruncate = $200;

  ModeKind = &170000;
  ModeFolder = &040000;
  ModeRegular = &100000;
  ModeLink = &120000;
  ModeOwnerWrites = &200;

  { The attributes of DOS, which SysUtils and Dos each name in their own way. }
  AttributeReadOnly = $01;
  AttributeHidden = $02;
  AttributeSystem = $04;
  AttributeFolder = $10;
  AttributeArchive = $20;
  AttributeLink = $400;

  FirstAddedDisk = 4;
  LastDisk = 26;

type
  TWords = array of string;

  TTimeSpec = record
    Seconds, NanoSeconds: Int64;
  end;

  TDevice = record
    Major, Minor: Cardinal;
  end;

  { struct statx }
  TFileStatus = record
    Mask, BlockSize: Cardinal;
    Attributes: QWord;
    Links, User, Group: Cardinal;
    Mode: Word;
    Inode, Size, Blocks, AttributesMask: QWord;
    Accessed, Born, Changed, Modified: TTimeSpec;
    OwnDevice, HoldingDevice: TDevice;
    Rest: array[1..14] of QWord;
  end;

  { A search of one folder for the names that match a pattern. }
  TSearch = record
    Folder, Pattern: string;
    Handle, Next, Filled: PtrInt;
    Entries: array[0..4095] of Byte;
  end;
  PSearch = ^TSearch;

  { The folders that AddDisk has given the numbers from FirstAddedDisk on. }
  TDisks = record
    Paths: array[FirstAddedDisk..LastDisk] of string;
    Count: Integer;
  end;

threadvar
  { The errno of the last call that failed. }
  LastError: Integer;

{ A system call's result, or -1 with LastError set. }
function Checked(Outcome: PtrInt): PtrInt;
function PathCall(Number: PtrInt; const Path: string; A: PtrInt = 0; B: PtrInt = 0): PtrInt;
function ErrorMessage(Code: Integer): string;

function StatusOfPath(const Path: string; FollowLink: Boolean; out Status: TFileStatus): Boolean;
function StatusOfHandle(Handle: PtrInt; out Status: TFileStatus): Boolean;
function AttributesOf(const Path: string; const Status: TFileStatus): Integer;
function SetModified(Folder: PtrInt; Path: PChar; Seconds: Int64): Boolean;
{ When all the numbers are taken, they are used again. }
function NumberDisk(var Disks: TDisks; const Path: string): Byte;
function DiskSpace(const Disks: TDisks; Drive: Byte; OnlyFree: Boolean): Int64;
function AbsolutePath(const Path: string): string;
function SearchFolders(const Name, Folders: string): string;

{ In the pattern, * stands for any characters and ? for one. }
function Matches(Name, Pattern: PChar): Boolean;
function OpenSearch(const Path: string): PSearch;
function NextMatch(var Search: TSearch; out Name: string): Boolean;
procedure CloseSearch(var Search: PSearch);

function EnvironmentCount: Integer;
function EnvironmentEntry(Index: Integer): string;
function EnvironmentValue(const Name: string): string;

{ Words are separated by spaces, and may be quoted. }
function SplitCommandLine(const Line: string): TWords;
{ Run a program, and return its exit code; -1 if it could not start or a signal ended it. }
function RunProgram(const Path: string; const Arguments: array of string): Integer;

function ReadClock(Clock: Integer): TTimeSpec;
procedure Pause(MilliSeconds: Cardinal);

{ Days are counted from 1 January 1970. }
function DaysSinceEpoch(Year, Month, Day: Integer): Integer;
procedure DateOfDay(Days: Integer; out Year, Month, Day: Word);

{ The seconds by which local time is ahead at a moment. }
function UtcOffset(Moment: Int64): Integer;
function LocalToUtc(LocalSeconds: Int64): Int64;

implementation

function Checked(Outcome: PtrInt): PtrInt;
begin
  Result := Outcome;
  if Outcome < 0 then
  begin
    LastError := -Outcome;
    Result := -1;
  end;
end;

function PathCall(Number: PtrInt; const Path: string; A, B: PtrInt): PtrInt;
begin
  Result := Checked(SystemCall(Number, AtCurrentFolder, PtrInt(PChar(Path)), A, B));
end;

{$i whipkernel/errors.inc}
{$i whipkernel/files.inc}
{$i whipkernel/processes.inc}
{$i whipkernel/time.inc}

end.

{ Files, folders and the process. }

type
  TFileName = string;
  THandle = System.THandle;
  TFileSearchOption = (sfoImplicitCurrentDir, sfoStripQuotes);
  TFileSearchOptions = set of TFileSearchOption;
  TExecuteFlags = set of (ExecInheritsHandles);
  TTerminateProc = function: Boolean;
  TGetAppNameEvent = function: string;
  TGetVendorNameEvent = TGetAppNameEvent;

  TSearchRec = record
    Time: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: TFileName;
    ExcludeAttr: LongInt;
    FindHandle: Pointer;
    Mode: Cardinal;
    function TimeStamp: TDateTime;
  end;
  TRawByteSearchRec = TSearchRec;

const
  PathDelim = '/';
  DriveDelim = '';
  PathSep = ':';
  MAX_PATH = 4096;
  SwitchChars = ['-'];

  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeId = $08;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faSymLink = $400;
  faAnyFile = $1FF;

  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;

  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = -1;

var
  ConfigExtension: string = '.cfg';
  SysConfigDir: string = '/etc';
  OnGetApplicationName: TGetAppNameEvent;
  OnGetVendorName: TGetVendorNameEvent;

function ExtractFilePath(const FileName: string): string;
function ExtractFileDir(const FileName: string): string;
function ExtractFileDrive(const FileName: string): string;
function ExtractFileName(const FileName: string): string;
function ExtractFileExt(const FileName: string): string;
function ChangeFileExt(const FileName, Extension: string): string;
function IsPathDelimiter(const Path: string; Index: Integer): Boolean;
function IncludeTrailingPathDelimiter(const Path: string): string;
function ExcludeTrailingPathDelimiter(const Path: string): string;
function IncludeTrailingBackslash(const Path: string): string;
function ExcludeTrailingBackslash(const Path: string): string;
function IncludeLeadingPathDelimiter(const Path: string): string;
function ExcludeLeadingPathDelimiter(const Path: string): string;
function ConcatPaths(const Paths: array of string): string;
function SetDirSeparators(const FileName: string): string;
function ExpandFileName(const FileName: string): string;
function ExtractRelativePath(const BaseName, DestName: string): string;
function SameFileName(const S1, S2: string): Boolean;
function AnsiCompareFileName(const S1, S2: string): SizeInt;
function AnsiLowerCaseFileName(const FileName: string): string;
function AnsiUpperCaseFileName(const FileName: string): string;
function ExpandUNCFileName(const FileName: string): string;
procedure DoDirSeparators(var FileName: string);

function FileOpen(const FileName: string; Mode: Integer): THandle;
function FileCreate(const FileName: string; Rights: Integer = &666): THandle;
function FileCreate(const FileName: string; ShareMode, Rights: Integer): THandle;
function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
function FileTruncate(Handle: THandle; Size: Int64): Boolean;
function FileFlush(Handle: THandle): Boolean;
procedure FileClose(Handle: THandle);
function GetFileHandle(var F: file): THandle;
function GetFileHandle(var F: Text): THandle;
function FileExists(const FileName: string; FollowLink: Boolean = True): Boolean;
function DirectoryExists(const Directory: string; FollowLink: Boolean = True): Boolean;
function DeleteFile(const FileName: string): Boolean;
function RenameFile(const OldName, NewName: string): Boolean;
function FileAge(const FileName: string): LongInt;
function FileGetDate(Handle: THandle): LongInt;
function FileSetDate(const FileName: string; Age: LongInt): LongInt;
function FileGetAttr(const FileName: string): LongInt;
function FileSetAttr(const FileName: string; Attr: LongInt): LongInt;
function FileIsReadOnly(const FileName: string): Boolean;
function FileAge(const FileName: string; out FileDateTime: TDateTime;
  FollowLink: Boolean = True): Boolean;
function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
function FileGetSymLinkTarget(const FileName: string; out Target: string): Boolean;
function GetFileContents(Handle: THandle): TBytes;
function GetFileContents(const FileName: string): TBytes;
function GetFileAsString(const FileName: string; Encoding: TEncoding = nil): string;
function FileSearch(const Name, DirList: string; HereFirst: Boolean = True): string;
function FileSearch(const Name, DirList: string; Options: TFileSearchOptions): string;
function ExeSearch(const Name: string; const DirList: string = ''): string;
function FindNext(var Found: TSearchRec): LongInt;
function FindFirst(const Path: string; Attr: LongInt; out Found: TSearchRec): LongInt;
procedure FindClose(var Found: TSearchRec);
function GetCurrentDir: string;
function SetCurrentDir(const Dir: string): Boolean;
function CreateDir(const Dir: string): Boolean;
function RemoveDir(const Dir: string): Boolean;
function ForceDirectories(const Dir: string): Boolean;
{ Drive 0 is the current folder's, 3 is the root's, and AddDisk numbers others. }
function AddDisk(const Path: string): Byte;
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;
function GetTempDir(Global: Boolean = True): string;
function GetTempFileName(const Dir: string = ''; const Prefix: string = ''): string;
function GetUserDir: string;
function GetAppConfigDir(Global: Boolean): string;
function GetAppConfigFile(Global: Boolean; InOwnFolder: Boolean = False): string;

function GetEnvironmentVariable(const Name: string): string;
function GetEnvironmentVariableCount: Integer;
function GetEnvironmentString(Index: Integer): string;
function ApplicationName: string;
function VendorName: string;
function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet;
  IgnoreCase: Boolean): Boolean;
function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean = False): Boolean;
function ExecuteProcess(const Path: string; const Arguments: array of string;
  Flags: TExecuteFlags = []): Integer;
function ExecuteProcess(const Path, CommandLine: string; Flags: TExecuteFlags = []): Integer;
procedure AddTerminateProc(Routine: TTerminateProc);
{ Asks them, the newest first, until one refuses. }
function CallTerminateProcs: Boolean;
procedure Beep;
function GetLastOSError: Integer;
function SysErrorMessage(ErrorCode: Integer): string;
procedure RaiseLastOSError(Code: Integer);
procedure RaiseLastOSError;
procedure CheckOSError(Code: Integer);

{ Text, typed and untyped files, and folders. }

const
  LineEnding = #10;
  sLineBreak = LineEnding;
  DirectorySeparator = '/';
  DriveSeparator = '';
  ExtensionSeparator = '.';
  PathSeparator = ':';
  AllFilesMask = '*';
  LFNSupport = True;
  FileNameCaseSensitive = True;
  MaxPathLen = 4096;

  UnusedHandle = -1;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;

  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  fmAppend = $D7B4;

type
  TextFile = Text;
  PText = ^Text;
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);
  TextBuf = array[0..255] of Char;
  TTextBuf = TextBuf;

  { The compiler knows the sizes of these two. Their names lie at the same offset. }
  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    BufSize, _Private, BufPos, BufEnd: SizeInt;
    BufPtr: ^TextBuf;
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: CodePointer;
    UserData: array[1..32] of Byte;
    Name: array[0..255] of Char;
    LineEnd: string[15];
    Buffer: TextBuf;
  end;

  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    _Private: array[1..64] of Byte;
    UserData: array[1..32] of Byte;
    Name: array[0..255] of Char;
    _Unused: SizeInt;
  end;

threadvar
  Input, Output, ErrOutput, StdOut, StdErr: Text;
  InOutRes: Word;

var
  FileMode: Byte = 2;
  DefaultTextLineBreakStyle: TTextLineBreakStyle;
  AllowDirectorySeparators: set of Char = ['\', '/'];
  AllowDriveSeparators: set of Char;

function IOResult: Word;

procedure Assign(out F: Text; const Name: AnsiString);
procedure AssignFile(out F: Text; const Name: AnsiString);
procedure Append(var F: Text); iocheck;
procedure Flush(var F: Text); iocheck;
procedure Close(var F: Text); iocheck;
procedure CloseFile(var F: Text); iocheck;
procedure Erase(var F: Text); iocheck;
procedure Rename(var F: Text; const Name: AnsiString); iocheck;
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt = 0);
procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
function Eof: Boolean; iocheck;
function Eof(var F: Text): Boolean; iocheck;
function Eoln: Boolean; iocheck;
function Eoln(var F: Text): Boolean; iocheck;
function SeekEof: Boolean; iocheck;
function SeekEof(var F: Text): Boolean; iocheck;
function SeekEoln: Boolean; iocheck;
function SeekEoln(var F: Text): Boolean; iocheck;

procedure Assign(out F: file; const Name: AnsiString);
procedure AssignFile(out F: file; const Name: AnsiString);
procedure Close(var F: file); iocheck;
procedure CloseFile(var F: file); iocheck;
procedure Erase(var F: file); iocheck;
procedure Rename(var F: file; const Name: AnsiString); iocheck;
procedure Seek(var F: file; Position: Int64); iocheck;
procedure Truncate(var F: file); iocheck;
function FilePos(var F: file): Int64; iocheck;
function FileSize(var F: file): Int64; iocheck;
function Eof(var F: file): Boolean; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongInt); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Cardinal); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongInt); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Cardinal); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word); iocheck;

procedure MkDir(const Path: AnsiString); iocheck;
procedure RmDir(const Path: AnsiString); iocheck;
procedure ChDir(const Path: AnsiString); iocheck;
procedure GetDir(Drive: Byte; var Path: AnsiString);
procedure GetDir(Drive: Byte; var Path: OpenString);

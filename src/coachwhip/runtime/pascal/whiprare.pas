{ The names of Free Pascal's System that few programs use. The compiler looks here for a name that
  nothing else declares, so the others do not pay for reading them. }
unit WhipRare;

{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}{$modeswitch advancedrecords}

interface

type
  Boolean8 = Boolean;
  TAnsiChar = Char;
  UCS2Char = WideChar;
  PUCS2Char = PWideChar;
  PPPChar = ^PPChar;
  PPDouble = ^PDouble;
  PPLongInt = ^PLongInt;
  PDate = ^TDateTime;
  PUnknown = ^IUnknown;
  TVarType = Word;
  ALUSInt = Int64;
  ALUUInt = QWord;
  TDynArrayIndex = SizeInt;
  PDynArrayIndex = ^TDynArrayIndex;
  IInvokable = interface end;
  TOpaqueData = record end;
  POpaqueData = ^TOpaqueData;
  OpaquePointer = type POpaqueData;

  { The parts of System's TTable that mean the same in Free Pascal. }
  PVmt = ^TVmt;
  TVmt = record
    vInstanceSize, vInstanceSize2: SizeInt;
    vParent: PVmt;
    vClassName: PShortString;
  private
    Fields, Interfaces: Pointer;
  public
    vTypeInfo: Pointer;
  private
    Handlers: Pointer;
  public
    vMethodTable: Pointer;
  end;

const
  tkAnsiChar = tkChar;
  tkWideChar = tkWChar;
  tkShortString = tkSString;
  tkAnsiString = tkAString;
  tkWideString = tkWString;
  tkUnicodeString = tkUString;
  CP_OEMCP = 1;
  CP_UTF7 = 65000;
  MaxExitCode = 255;
  FileNameCasePreserving = True;

{$i whiprare/each_real.inc}

function Utf8CodePointLen(Text: PChar; Room: SizeInt; WithAccents: Boolean): SizeInt;
function StringToUnicodeChar(const S: string; Target: PWideChar; Size: SizeInt): PWideChar;
function UnicodeCharToString(Units: PWideChar): UnicodeString;
function UnicodeCharLenToString(Units: PWideChar; Count: SizeInt): UnicodeString;
procedure WideCharToStrVar(Units: PWideChar; out Target: string);
procedure WideCharLenToStrVar(Units: PWideChar; Count: SizeInt; out Target: string);
function StringElementSize(const S: RawByteString): Word;
function StringElementSize(const S: UnicodeString): Word;
procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
function ShortCompareText(const A, B: ShortString): SizeInt;
function IndexChar0(const Buffer; Count: SizeInt; Wanted: Char): SizeInt;
procedure MoveChar0(const Source; var Target; Count: SizeInt);
function Hash(const S: ShortString): LongWord;
function CmdLine: PChar;
{ File names are converted as any other string is, so a program cannot set these. }
function DefaultFileSystemCodePage: TSystemCodePage;
function DefaultRTLFileSystemCodePage: TSystemCodePage;
function CPUCount: LongWord;
function ThreadID: TThreadID;
function GetThreadID: TThreadID;
function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;

implementation

{$define InBodies}
{$i whiprare/each_real.inc}

{ The bytes of the first character: 0 if they are cut short, and negated if they are invalid. }
function Utf8CodePointLen(Text: PChar; Room: SizeInt; WithAccents: Boolean): SizeInt;
var
  Lead: Byte;
  Size, I: SizeInt;
  Next: string;
begin
  if Room <= 0 then
    Exit(0);
  Lead := Ord(Text^);
  if Lead in [$80..$BF, $F8..$FF] then
    Exit(-1);
  Size := 1 + Ord(Lead >= $C0) + Ord(Lead >= $E0) + Ord(Lead >= $F0);
  for I := 1 to Size - 1 do
    if I = Room then
      Exit(0)
    else if Ord(Text[I]) shr 6 <> 2 then
      Exit(-I);
  Result := Size;
  while WithAccents and (Result < Room) and (Text[Result] in [#$CC, #$CD, #$E1, #$E2, #$EF]) do
  begin
    Size := Utf8CodePointLen(Text + Result, Room - Result, False);
    if Size <= 0 then
      Exit(Result * Ord(Size < 0));
    SetString(Next, Text + Result, Size);
    case Ord(UTF8Decode(Next)[1]) of
      $300..$36F, $1AB0..$1AFF, $1DC0..$1DFF, $20D0..$20FF, $FE20..$FE2F: Inc(Result, Size);
    else
      Exit;
    end;
  end;
end;

function StringToUnicodeChar(const S: string; Target: PWideChar; Size: SizeInt): PWideChar;
begin
  Result := StringToWideChar(S, Target, Size);
end;

function UnicodeCharToString(Units: PWideChar): UnicodeString;
begin
  Result := Units;
end;

function UnicodeCharLenToString(Units: PWideChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, Units, Count);
end;

procedure WideCharToStrVar(Units: PWideChar; out Target: string);
begin
  Target := Units;
end;

procedure WideCharLenToStrVar(Units: PWideChar; Count: SizeInt; out Target: string);
begin
  Target := UnicodeCharLenToString(Units, Count);
end;

function StringElementSize(const S: RawByteString): Word;
begin
  Result := SizeOf(Char);
end;

function StringElementSize(const S: UnicodeString): Word;
begin
  Result := SizeOf(WideChar);
end;

function ShortCompareText(const A, B: ShortString): SizeInt;
begin
  Result := Ord(UpCase(A) > UpCase(B)) - Ord(UpCase(A) < UpCase(B));
end;

function IndexChar0(const Buffer; Count: SizeInt; Wanted: Char): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PChar(@Buffer)[Result] <> #0) do
    if PChar(@Buffer)[Result] = Wanted then
      Exit
    else
      Inc(Result);
  Result := -1;
end;

{ It stops before a zero. }
procedure MoveChar0(const Source; var Target; Count: SizeInt);
var
  Zero: SizeInt;
begin
  if Count <= 0 then
    Exit;
  Zero := IndexByte(Source, Count, 0);
  if Zero >= 0 then
    Count := Zero;
  Move(Source, Target, Count);
end;

{ The hash of ELF's symbol tables (System V ABI, "Hash Table"), but never 0. }
function Hash(const S: ShortString): LongWord;
var
  C: Char;
begin
  Result := 0;
  for C in S do
  begin
    Result := Result shl 4 + Ord(C);
    Result := (Result xor Result shr 24 and $F0) and $0FFFFFFF;
  end;
  if Result = 0 then
    Result := High(LongWord);
end;

var
  JoinedArguments: string;

function CmdLine: PChar;
var
  Argument: string;
  I: Integer;
begin
  if JoinedArguments = '' then
    for I := 0 to ArgC - 1 do
    begin
      Argument := ArgV[I];
      if (Argument = '') or (Pos(' ', Argument) > 0) then
        Argument := '"' + Argument + '"';
      JoinedArguments := JoinedArguments + Copy(' ', 1, I) + Argument;
    end;
  Result := PChar(JoinedArguments);
end;

function DefaultFileSystemCodePage: TSystemCodePage;
begin
  Result := DefaultSystemCodePage;
end;

function DefaultRTLFileSystemCodePage: TSystemCodePage;
begin
  Result := DefaultSystemCodePage;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;

function ThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
begin
  Address := Get_Caller_Addr(Frame);
  Frame := Get_Caller_Frame(Frame);
end;

function GetThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;
begin
  Result := InterlockedCompareExchange(Target, Value, Expected);
end;

end.

{ Run-time errors, and the multiplications that check for overflow. }

const
  InvalidNumber = 106;
  RangeError = 201;
  StackOverflow = 202;
  OutOfMemory = 203;
  InvalidPointer = 204;
  RealOverflow = 205;
  InvalidRealOperation = 207;
  RealDivisionByZero = 208;
  AbstractMethod = 211;
  IntegerOverflow = 215;
  AccessViolation = 216;
  UnhandledException = 217;
  InvalidCast = 219;
  AssertionFailure = 227;
  NoException = 231;
  NoThreads = 232;

threadvar
  { Of the last error: the compiler's "file:line" if it gave one, and the code's address. }
  LastPlace: PChar;
  LastAddress: CodePointer;
  { A hook is turning that error into an exception, which therefore keeps its place. }
  IsTranslating: Boolean;

type
  PCallRecord = ^TCallRecord;
  TCallRecord = record
    Before, Return: Pointer;
  end;

function OwnCallRecord: PCallRecord; external name 'system.frame';
procedure EndOfLibrary; external name 'system.endoflibrary';

{ The call by which the user's code entered our units, all of which keep frame pointers. }
function UsersCall(Call: PCallRecord): CodePointer;
{$ifdef WRITTEN_AS_C}
begin
  Result := @UsersCall; { a C compiler keeps neither the frames nor the order of the code }
end;
{$else}
const
  LargestFrame = 1 shl 20;
begin
  while (Call^.Return < Pointer(@EndOfLibrary))
    and (PtrUInt(Call^.Before - Pointer(Call) - 1) < LargestFrame) do
    Call := Call^.Before;
  Result := Call^.Return - 1;
end;
{$endif}

function _Get_Pc_Addr: CodePointer; noinline;
begin
  Result := OwnCallRecord^.Return;
end;

{ An optimised caller may keep anything in the register for frames. A walk ends there. }
function IsOnStack(Frame: PCallRecord): Boolean;
const
  LargestStack = 1 shl 26;
begin
  Result := PtrUInt(Frame) - PtrUInt(@Frame) < LargestStack;
end;

function _Get_Caller_Addr(Frame: PCallRecord): CodePointer;
begin
  Result := nil;
  if IsOnStack(Frame) then
    Result := Frame^.Return;
end;

function _Get_Caller_Frame(Frame: PCallRecord): Pointer;
begin
  Result := nil;
  if IsOnStack(Frame) and IsOnStack(Frame^.Before) and (Frame^.Before > Frame) then
    Result := Frame^.Before;
end;

function ErrorText(Code: SizeInt): PChar;
begin
  case Code of
    2: Result := 'file not found';
    3: Result := 'path not found';
    4: Result := 'too many open files';
    5: Result := 'file access denied';
    6: Result := 'invalid file handle';
    100: Result := 'read past the end of a file';
    101: Result := 'a write failed';
    102: Result := 'file not assigned';
    103: Result := 'file not open';
    104: Result := 'file not open for input';
    105: Result := 'file not open for output';
    InvalidNumber: Result := 'the input is not a valid number';
    107: Result := 'invalid value of an enumeration';
    200: Result := 'division by zero';
    RangeError: Result := 'value out of range';
    StackOverflow: Result := 'stack overflow';
    OutOfMemory: Result := 'out of memory';
    InvalidPointer: Result := 'invalid pointer operation';
    RealOverflow: Result := 'floating-point overflow';
    206: Result := 'floating-point underflow';
    InvalidRealOperation: Result := 'invalid floating-point operation';
    RealDivisionByZero: Result := 'floating-point division by zero';
    210: Result := 'object not initialised';
    AbstractMethod: Result := 'call of an abstract method';
    214: Result := 'bus error';
    IntegerOverflow: Result := 'arithmetic overflow';
    AccessViolation: Result := 'access to an invalid address';
    UnhandledException: Result := 'unhandled exception';
    InvalidCast: Result := 'invalid type cast';
    AssertionFailure: Result := 'assertion failed';
    NoException: Result := 'no exception is being handled';
    NoThreads: Result := 'threads need CThreads first among the program''s units';
  else
    Result := 'stopped by the program';
  end;
end;

procedure StopWithError(Code: SizeInt);
begin
  ErrorCode := Code;
  ErrorAddr := LastAddress;
  Halt(Code);
end;

procedure NoteError(Place: PChar; Address: CodePointer);
begin
  LastPlace := Place;
  LastAddress := Address;
  if Address = nil then
    LastAddress := UsersCall(OwnCallRecord);
end;

procedure HandleError(Code: SizeInt);
begin
  IsTranslating := True;
  if ErrorProc <> nil then
    ErrorProc(Code, LastAddress, nil);
  IsTranslating := False;
  StopWithError(Code);
end;

procedure _RunError(Code: SizeInt; Place: PChar); noinline;
begin
  NoteError(Place, nil);
  HandleError(Code);
end;

procedure RunError(Code: Word);
begin
  NoteError(nil, nil);
  StopWithError(Code);
end;

procedure Error(Kind: TRuntimeError);
const
  Codes: array[TRuntimeError] of Byte = (
    0, 203, 204, 200, 201, 215, 207, 200, 205, 206, 219, 216, 218, 217, 202);
begin
  RunError(Codes[Kind]);
end;

procedure _AbstractError;
begin
  NoteError(nil, nil);
  IsTranslating := True;
  if AbstractErrorProc <> nil then
    AbstractErrorProc();
  HandleError(AbstractMethod);
end;

procedure _AssertionFailed(Text: PChar; Count: SizeInt; Place: PChar);
var
  Message, Where: ShortString;
  Colon, Line: SizeInt;
begin
  NoteError(Place, nil);
  SetString(Message, Text, Count);
  Where := Place;
  Colon := Length(Where);
  while Where[Colon] <> ':' do
    Dec(Colon);
  Val(Copy(Where, Colon + 1, 20), Line);
  SetLength(Where, Colon - 1);
  if AssertErrorProc = nil then
  begin
    if Message = '' then
      Message := 'Assertion failed';
    Flush(Output);
    WriteLn(StdErr, Message, ' (', Where, ', line ', Line, ').');
    Halt(AssertionFailure);
  end;
  IsTranslating := True;
  AssertErrorProc(Message, Where, Line, LastAddress);
  IsTranslating := False;
end;

function IOResult: Word;
begin
  Result := InOutRes;
  InOutRes := 0;
end;

procedure _CheckIO(Place: PChar);
begin
  if InOutRes <> 0 then
    _RunError(IOResult, Place);
end;

function _Multiply(A, B: Int64; Place: PChar): Int64;
begin
  Result := A * B;
  if (A = LongInt(A)) and (B = LongInt(B)) or (A = 0) then
    Exit;
  if (A = -1) and (B = Low(Int64)) or (Result div A <> B) then
    _RunError(IntegerOverflow, Place);
end;

function _MultiplyUnsigned(A, B: QWord; Place: PChar): QWord;
begin
  Result := A * B;
  if ((A or B) shr 32 <> 0) and (A <> 0) and (Result div A <> B) then
    _RunError(IntegerOverflow, Place);
end;

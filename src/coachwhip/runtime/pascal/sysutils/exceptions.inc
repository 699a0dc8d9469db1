{ The exception class, and the hooks by which run-time errors become exceptions. }

constructor Exception.Create(const Msg: string);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: string; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateHelp(const Msg: string; AHelpContext: LongInt);
begin
  FMessage := Msg;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateFmtHelp(const Msg: string; const Args: array of const;
  AHelpContext: LongInt);
begin
  FMessage := Format(Msg, Args);
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateRes(ResString: PString);
begin
  FMessage := ResString^;
end;

constructor Exception.CreateResFmt(ResString: PString; const Args: array of const);
begin
  FMessage := Format(ResString^, Args);
end;

function Exception.ToString: string;
begin
  Result := ClassName + ': ' + Message;
end;

procedure FreeAndNil(var Instance);
var
  Freed: TObject;
begin
  Freed := TObject(Instance);
  TObject(Instance) := nil;
  Freed.Free;
end;

procedure FreeMemAndNil(var Block);
begin
  FreeMem(Pointer(Block));
  Pointer(Block) := nil;
end;

procedure Abort;
begin
  raise EAbort.Create('Operation aborted');
end;

procedure OutOfMemoryError;
begin
  raise EOutOfMemory.Create('Out of memory');
end;

function ExceptObject: TObject;
begin
  if RaiseList = nil then
    Result := nil
  else
    Result := RaiseList^.FObject;
end;

function ExceptAddr: CodePointer;
begin
  if RaiseList = nil then
    Result := nil
  else
    Result := RaiseList^.Addr;
end;

function Described(Raised: TObject): string;
begin
  Result := Raised.ClassName;
  if Raised is Exception then
    Result := Result + ': ' + Exception(Raised).Message;
end;

procedure ShowException(Raised: TObject; Address: Pointer);
begin
  WriteLn('Exception at ', HexStr(Address), ': ', Raised.ClassName, ':');
  if Raised is Exception then
    WriteLn(Exception(Raised).Message.TrimRight(['.']), '.');
end;

function InOutError(Code: LongInt): EInOutError;
var
  Text: string;
begin
  case Code of
    2: Text := 'File not found';
    3: Text := 'Invalid filename';
    4: Text := 'Too many open files';
    5: Text := 'Access denied';
    6: Text := 'Invalid file handle';
    15: Text := 'Invalid drive specified';
    100: Text := 'Read past end of file';
    101: Text := 'Disk Full';
    102: Text := 'File not assigned';
    103: Text := 'File not open';
    104: Text := 'File not open for input';
    105: Text := 'File not open for output';
    106: Text := 'Invalid input';
  else
    Text := 'Unknown Run-Time error : ' + ZeroPadded(IntToStr(Code), 3);
  end;
  Result := EInOutError.Create(Text);
  Result.ErrorCode := Code;
end;

function ExceptionFor(Code: LongInt): Exception;
begin
  case Code of
    1, 203: Result := EOutOfMemory.Create('Out of memory');
    200: Result := EDivByZero.Create('Division by zero');
    201: Result := ERangeError.Create('Range check error');
    202: Result := EStackOverflow.Create('Stack overflow');
    204: Result := EInvalidPointer.Create('Invalid pointer operation');
    205: Result := EOverflow.Create('Floating point overflow');
    206: Result := EUnderflow.Create('Floating point underflow');
    207: Result := EInvalidOp.Create('Invalid floating point operation');
    208: Result := EZeroDivide.Create('Floating point division by zero');
    210: Result := EObjectCheck.Create('Object reference is Nil');
    211: Result := EAbstractError.Create('Abstract method called');
    214: Result := EBusError.Create('Bus error or misaligned data access');
    215: Result := EIntOverflow.Create('Arithmetic overflow');
    216: Result := EAccessViolation.Create('Access violation');
    217: Result := EControlC.Create('Control-C hit');
    218: Result := EPrivilege.Create('Privileged instruction');
    219: Result := EInvalidCast.Create('Invalid type cast');
    227: Result := EAssertionFailed.Create('Assertion failed');
  else
    Result := InOutError(Code);
  end;
end;

procedure RaiseRunTimeError(Code: LongInt; Address: CodePointer; Frame: Pointer);
begin
  InOutRes := 0;
  raise ExceptionFor(Code);
end;

procedure RaiseAbstractError;
begin
  raise ExceptionFor(211);
end;

procedure RaiseAssertion(const Text, FileName: ShortString; Line: LongInt; Address: Pointer);
begin
  raise EAssertionFailed.Create(BoolToStr(Text = '', 'Assertion failed', Text)
    + ' (' + FileName + ', line ' + IntToStr(Line) + ')');
end;

procedure ReportUnhandled(Raised: TObject; Address: CodePointer; Count: LongInt;
  Frames: PCodePointer);
begin
  {$push}{$I-} { a failure would be reported here in turn, without end }
  WriteLn(StdErr, ErrorPlace, ': unhandled exception ', Described(Raised));
  {$pop}
end;

procedure InstallErrorHooks;
begin
  ErrorProc := @RaiseRunTimeError;
  AbstractErrorProc := @RaiseAbstractError;
  AssertErrorProc := @RaiseAssertion;
  ExceptProc := @ReportUnhandled;
end;

function ExceptFrameCount: LongInt;
begin
  Result := 0;
end;

function ExceptFrames: PCodePointer;
begin
  Result := nil;
end;

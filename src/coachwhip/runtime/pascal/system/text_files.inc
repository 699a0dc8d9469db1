{ Opening and closing text files. The routines in a TextRec move its buffer's contents, so a unit
  such as Crt can put another device behind it. }

type
  TTextRoutine = procedure(var F: TextRec);

procedure Perform(Routine: CodePointer; var F: TextRec); inline;
begin
  if Routine <> nil then
    TTextRoutine(Routine)(F);
end;

procedure WriteBuffer(var F: TextRec);
begin
  if (TransferAll(SysWrite, F.Handle, F.BufPtr, F.BufPos) < F.BufPos) and (InOutRes = 0) then
    InOutRes := WriteFailed;
  F.BufPos := 0;
end;

procedure FlushIfWriting(var F: Text);
begin
  if TextRec(F).Mode = fmOutput then
    Perform(TextRec(F).InOutFunc, TextRec(F));
end;

{ Whoever is to type the input needs to see the question. }
procedure ReadBuffer(var F: TextRec);
begin
  if F.Handle = StdInputHandle then
    FlushIfWriting(Output);
  F.BufEnd := Transfer(SysRead, F.Handle, F.BufPtr, F.BufSize);
  F.BufPos := 0;
end;

procedure CloseDevice(var F: TextRec);
begin
  CloseHandle(F.Handle);
end;

function IsTerminal(Handle: THandle): Boolean;
const
  GetAttributes = $5401;
var
  Attributes: array[1..64] of Byte;
begin
  Result := SystemCall(SysIoctl, Handle, GetAttributes, PtrInt(@Attributes)) = 0;
end;

procedure Attach(var F: TextRec; Handle: THandle);
begin
  F.Handle := Handle;
  F.CloseFunc := @CloseDevice;
  F.InOutFunc := @ReadBuffer;
  F.FlushFunc := nil;
  if F.Mode = fmInput then
    Exit;
  F.Mode := fmOutput;
  F.InOutFunc := @WriteBuffer;
  if (Handle = StdErrorHandle) or _HasThreads and (Handle = StdOutputHandle)
    or IsTerminal(Handle) then
    F.FlushFunc := @WriteBuffer;
end;

procedure OpenDevice(var F: TextRec);
begin
  case F.Mode of
    fmInput: Attach(F, OpenHandle(F.Name, ForReading));
    fmOutput: Attach(F, OpenHandle(F.Name, ForWriting + Creating + Truncating));
  else
    Attach(F, OpenHandle(F.Name, ForWriting + Appending));
  end;
end;

var
  InputBuffer, OutputBuffer: array[1..65536] of Char;

threadvar
  IsMainThread: Boolean; { which has those buffers }

procedure Assign(out F: Text; const Name: AnsiString);
const
  Endings: array[TTextLineBreakStyle] of string[2] = (#10, #13#10, #13);
begin
  FillByte(F, SizeOf(F), 0);
  with TextRec(F) do
  begin
    Handle := UnusedHandle;
    Mode := fmClosed;
    BufPtr := @Buffer;
    BufSize := SizeOf(Buffer);
    OpenFunc := @OpenDevice;
    LineEnd := Endings[DefaultTextLineBreakStyle];
  end;
  SetName(TextRec(F).Name, Name);
  if IsMainThread and (@F = @Input) then
    SetTextBuf(F, InputBuffer, SizeOf(InputBuffer))
  else if IsMainThread and (@F = @Output) then
    SetTextBuf(F, OutputBuffer, SizeOf(OutputBuffer));
end;

procedure AssignFile(out F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
end;

{ Without a size, the file keeps its own buffer. }
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt);
begin
  if Size <= 0 then
    Exit;
  FlushIfWriting(F);
  TextRec(F).BufPtr := @Buffer;
  TextRec(F).BufSize := Size;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
begin
  TextRec(F).LineEnd := Ending;
end;

procedure OpenStandard(var F: Text; Handle: THandle; Mode: LongInt);
begin
  if TextRec(F).Mode <> 0 then
    Exit;
  Assign(F, '');
  TextRec(F).Mode := Mode;
  Attach(TextRec(F), Handle);
end;

{ Those that this thread has not assigned. }
procedure OpenStandardFiles;
begin
  OpenStandard(Input, StdInputHandle, fmInput);
  OpenStandard(Output, StdOutputHandle, fmOutput);
  OpenStandard(StdOut, StdOutputHandle, fmOutput);
  OpenStandard(ErrOutput, StdErrorHandle, fmOutput);
  OpenStandard(StdErr, StdErrorHandle, fmOutput);
end;

{ If the file cannot be used in this mode, InOutRes says why. A thread that C started gets its
  standard files here, when it first uses one. }
function IsOpenFor(var F: TextRec; Wanted: LongInt): Boolean; noinline;
begin
  if _HasThreads and (F.Mode = 0) then
    OpenStandardFiles;
  Result := (F.Mode = Wanted) and (InOutRes = 0);
  if Result or (InOutRes <> 0) then
    Exit;
  if (F.Mode = fmInput) or (F.Mode = fmOutput) then
    InOutRes := NotOpenForInput + Ord(Wanted = fmOutput)
  else
    InOutRes := NotOpen;
end;

procedure Flush(var F: Text);
begin
  if IsOpenFor(TextRec(F), fmOutput) then
    FlushIfWriting(F);
end;

procedure Close(var F: Text);
begin
  with TextRec(F) do
    if (Mode = fmInput) and (InOutRes = 0) or IsOpenFor(TextRec(F), fmOutput) then
    begin
      FlushIfWriting(F);
      Perform(CloseFunc, TextRec(F));
      Mode := fmClosed;
      BufPos := 0;
      BufEnd := 0;
    end;
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

procedure OpenText(var F: Text; Wanted: LongInt);
begin
  with TextRec(F) do
  begin
    if (Mode = fmInput) or (Mode = fmOutput) then
      Close(F);
    if not IsClosed(Mode) then
      Exit;
    Mode := Wanted;
    BufPos := 0;
    BufEnd := 0;
    Perform(OpenFunc, TextRec(F));
    if InOutRes <> 0 then
      Mode := fmClosed;
  end;
end;

procedure _ResetText(var F: Text);
begin
  OpenText(F, fmInput);
end;

procedure _RewriteText(var F: Text);
begin
  OpenText(F, fmOutput);
end;

procedure Append(var F: Text);
begin
  OpenText(F, fmAppend);
end;

procedure Erase(var F: Text);
begin
  EraseNamed(TextRec(F).Mode, TextRec(F).Name);
end;

procedure Rename(var F: Text; const Name: AnsiString);
begin
  RenameNamed(TextRec(F).Mode, TextRec(F).Name, Name);
end;

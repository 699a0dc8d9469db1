{ What any stream can do, and streams over files. }

function TStream.GetPosition: Int64;
begin
  Result := Seek(0, soCurrent);
end;

procedure TStream.SetPosition(const NewPosition: Int64);
begin
  Seek(NewPosition, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Before: Int64;
begin
  Before := Seek(0, soCurrent);
  Result := Seek(0, soEnd);
  Seek(Before, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  SetSize(LongInt(NewSize));
end;

procedure TStream.SetSize(NewSize: LongInt);
begin
end;

procedure TStream.InvalidSeek;
begin
  raise EStreamError.CreateFmt(SStreamInvalidSeek, [ClassName]);
end;

procedure TStream.ReadNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoReading, [ClassName]);
end;

procedure TStream.WriteNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoWriting, [ClassName]);
end;

procedure TStream.Discard(Count: Int64);
var
  Block: array[0..1023] of Byte;
begin
  while Count > SizeOf(Block) do
  begin
    ReadBuffer(Block, SizeOf(Block));
    Dec(Count, SizeOf(Block));
  end;
  ReadBuffer(Block, Count);
end;

procedure TStream.FakeSeekForward(Offset: Int64; Origin: TSeekOrigin; Current: Int64);
begin
  if Origin = soBeginning then
    Dec(Offset, Current);
  if (Offset < 0) or (Origin = soEnd) then
    InvalidSeek;
  Discard(Offset);
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  ReadNotImplemented;
  Result := 0;
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  WriteNotImplemented;
  Result := 0;
end;

{ Each form calls the other, so one of them must have been overridden. }
function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;

  function NarrowSeekOf(Stream: TStream): CodePointer;
  var
    Narrow: function(Offset: LongInt; Origin: Word): LongInt of object;
  begin
    Narrow := @Stream.Seek;
    Result := TMethod(Narrow).Code;
  end;

const
  Plain: TClass = TStream; { its address serves as an instance without fields }
begin
  if NarrowSeekOf(Self) = NarrowSeekOf(TStream(@Plain)) then
    raise EStreamError.CreateFmt(SSeekNotImplemented, [ClassName]);
  Result := Seek(LongInt(Offset), Word(Origin));
end;

function TStream.Seek(Offset: LongInt; Origin: Word): LongInt;
begin
  Result := Seek(Int64(Offset), TSeekOrigin(Origin));
end;

procedure TStream.ReadBuffer(var Buffer; Count: LongInt);
var
  Done, More: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    More := Read(PByte(@Buffer)[Done], Count - Done);
    if More <= 0 then
      raise EReadError.Create(SReadError);
    Inc(Done, More);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
var
  Done, More: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    More := Write(PByte(@Buffer)[Done], Count - Done);
    if More <= 0 then
      raise EWriteError.Create(SWriteError);
    Inc(Done, More);
  end;
end;

function TStream.ReadByte: Byte;
begin
  ReadBuffer(Result, 1);
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, 1);
end;

function TStream.ReadWord: Word;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadDWord: DWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteDWord(Value: DWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadQWord: QWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadAnsiString: AnsiString;
begin
  SetLength(Result, ReadDWord);
  ReadBuffer(Pointer(Result)^, Length(Result));
end;

procedure TStream.WriteAnsiString(const Value: AnsiString);
begin
  WriteDWord(Length(Value));
  WriteBuffer(Pointer(Value)^, Length(Value));
end;

{ A count of 0 means all of the source. }
function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
var
  Block: array[0..8191] of Byte;
  Filled: LongInt;
begin
  if Count = 0 then
    Source.Position := 0;
  Result := 0;
  if Count < 0 then
    Exit;
  repeat
    Filled := SizeOf(Block);
    if (Count > 0) and (Count - Result < Filled) then
      Filled := Count - Result;
    if Count = 0 then
      Filled := Source.Read(Block, Filled)
    else
      Source.ReadBuffer(Block, Filled);
    WriteBuffer(Block, Filled);
    Inc(Result, Filled);
  until Filled = 0;
end;

constructor TOwnerStream.Create(ASource: TStream);
begin
  FSource := ASource;
end;

destructor TOwnerStream.Destroy;
begin
  if FOwner then
    FreeAndNil(FSource);
end;

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

procedure THandleStream.SetSize(NewSize: LongInt);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  Position := NewSize;
  if not FileTruncate(FHandle, NewSize) then
    raise EInOutError.Create(SStreamSetSize);
end;

function THandleStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := FileRead(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := FileWrite(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

constructor TFileStream.Create(const AFileName: string; Mode: Word; Rights: Cardinal);
begin
  FFileName := AFileName;
  if Mode and fmCreate = fmCreate then
  begin
    FHandle := FileCreate(FileName, Mode, Rights);
    if FHandle < 0 then
      raise EFCreateError.CreateFmt(SFCreateErrorEx, [FileName, SysErrorMessage(GetLastOSError)]);
  end
  else
  begin
    FHandle := FileOpen(FileName, Mode);
    if FHandle < 0 then
      raise EFOpenError.CreateFmt(SFOpenErrorEx, [FileName, SysErrorMessage(GetLastOSError)]);
  end;
end;

destructor TFileStream.Destroy;
begin
  FileClose(FHandle);
end;

type
  TStreamUse = procedure(Stream: TStream) is nested;

procedure UseAndFree(Stream: TStream; Use: TStreamUse);
begin
  try
    Use(Stream);
  finally
    Stream.Free;
  end;
end;

procedure ReadFile(const FileName: string; Load: TStreamUse);
begin
  UseAndFree(TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite), Load);
end;

procedure WriteFile(const FileName: string; Save: TStreamUse);
begin
  UseAndFree(TFileStream.Create(FileName, fmCreate), Save);
end;

procedure WriteBytes(Stream: TStream; const Bytes: TBytes);
begin
  Stream.WriteBuffer(Pointer(Bytes)^, Length(Bytes));
end;

{ Whether the encoding's bytes are those of a string. }
function IsNative(Encoding: TEncoding): Boolean;
begin
  Result := (Encoding = nil) or (Encoding = TEncoding.Default);
end;

function Decoded(const Bytes: string; Encoding: TEncoding): string;
begin
  Result := Bytes;
  if not IsNative(Encoding) then
    Result := Encoding.GetAnsiString(BytesOf(Bytes));
end;

procedure WriteEncoded(Stream: TStream; const Text: string; Encoding: TEncoding);
begin
  if IsNative(Encoding) then
    Stream.WriteBuffer(Pointer(Text)^, Length(Text))
  else
    WriteBytes(Stream, Encoding.GetAnsiBytes(Text));
end;

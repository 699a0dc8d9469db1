{ Streams over files and memory. }

function TStream.GetPosition: Int64;
begin
  Result := Seek(0, soCurrent);
end;

procedure TStream.SetPosition(NewPosition: Int64);
begin
  Seek(NewPosition, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Before: Int64;
begin
  Before := Position;
  Result := Seek(0, soEnd);
  Position := Before;
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  raise EStreamError.CreateFmt('Reading from %s is not supported', [ClassName]);
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  raise EStreamError.CreateFmt('Writing to %s is not supported', [ClassName]);
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
var
  Narrow: function(Offset: LongInt; Origin: Word): LongInt of object;
  Plain: TStream;
begin
  Plain := TStream.Create;
  Narrow := @Plain.Seek;
  Result := PtrInt(TMethod(Narrow).Code);
  Plain.Free;
  Narrow := @Self.Seek;
  if PtrInt(TMethod(Narrow).Code) = Result then
    raise EStreamError.CreateFmt('%s.Seek not implemented', [ClassName]);
  Result := Narrow(Offset, Ord(Origin));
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
      raise EReadError.Create('Stream read error');
    Inc(Done, More);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
begin
  if (Count > 0) and (Write(Buffer, Count) <> Count) then
    raise EWriteError.Create('Stream write error');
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

procedure TStream.WriteAnsiString(Value: AnsiString);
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

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  FileTruncate(FHandle, NewSize);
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

constructor TFileStream.Create(const AFileName: string; Mode: Word);
const
  Failure = 'Unable to %s file "%s": %s';
begin
  FFileName := AFileName;
  if Mode and fmCreate = fmCreate then
  begin
    FHandle := FileCreate(FileName);
    if FHandle < 0 then
      raise EFCreateError.CreateFmt(Failure, ['create', FileName, SysErrorMessage(GetLastOSError)]);
  end
  else
  begin
    FHandle := FileOpen(FileName, Mode);
    if FHandle < 0 then
      raise EFOpenError.CreateFmt(Failure, ['open', FileName, SysErrorMessage(GetLastOSError)]);
  end;
end;

destructor TFileStream.Destroy;
begin
  FileClose(FHandle);
end;

function TMemoryStream.GetMemory: Pointer;
begin
  Result := Pointer(FBytes);
end;

procedure TMemoryStream.SetSize(const NewSize: Int64);
begin
  if NewSize > Length(FBytes) then
    SetLength(FBytes, NewSize + NewSize div 2);
  FSize := NewSize;
  if FPosition > FSize then
    FPosition := FSize;
end;

function TMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  if (FPosition < 0) or (FPosition >= FSize) then
    Exit(0);
  Result := Count;
  if Count > FSize - FPosition then
    Result := FSize - FPosition;
  Move(FBytes[FPosition], Buffer, Result);
  Inc(FPosition, Result);
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  if (FPosition < 0) or (Count <= 0) then
    Exit(0);
  if FPosition + Count > FSize then
    SetSize(FPosition + Count);
  Move(Buffer, FBytes[FPosition], Count);
  Inc(FPosition, Count);
  Result := Count;
end;

function TMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TMemoryStream.Clear;
begin
  FBytes := nil;
  SetSize(0);
end;

procedure TMemoryStream.LoadFromFile(const FileName: string);
var
  Source: TStream;
begin
  Source := TFileStream.Create(FileName, fmOpenRead);
  try
    LoadFromStream(Source);
  finally
    Source.Free;
  end;
end;

procedure TMemoryStream.SaveToFile(const FileName: string);
var
  Target: TStream;
begin
  Target := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Target);
  finally
    Target.Free;
  end;
end;

constructor TStringStream.Create(const Contents: string);
begin
  WriteString(Contents);
  FPosition := 0;
end;

function TStringStream.GetDataString: string;
begin
  SetString(Result, PChar(Memory), FSize);
end;

procedure TStringStream.WriteString(const S: string);
begin
  Write(PChar(S)^, Length(S));
end;

function TStringStream.ReadString(Count: LongInt): string;
begin
  SetLength(Result, Count);
  SetLength(Result, Read(Pointer(Result)^, Count));
end;

constructor TBytesStream.Create(const Contents: TBytes);
begin
  FBytes := Contents;
  FSize := Length(Contents);
end;

procedure TMemoryStream.LoadFromStream(Source: TStream);
begin
  Clear;
  CopyFrom(Source, 0);
  FPosition := 0;
end;

procedure TMemoryStream.SaveToStream(Target: TStream);
begin
  Target.WriteBuffer(Memory^, FSize);
end;

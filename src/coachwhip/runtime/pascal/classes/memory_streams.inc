{ Streams over memory. }

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

procedure TCustomMemoryStream.SetPointer(Start: Pointer; ASize: PtrInt);
begin
  FMemory := Start;
  FSize := ASize;
end;

function TCustomMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  if (FPosition < 0) or (FPosition >= FSize) then
    Exit(0);
  Result := Count;
  if Count > FSize - FPosition then
    Result := FSize - FPosition;
  Move(PByte(FMemory)[FPosition], Buffer, Result);
  Inc(FPosition, Result);
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Target: TStream);
begin
  Target.WriteBuffer(Memory^, FSize);
end;

procedure TCustomMemoryStream.SaveToFile(const FileName: string);

  procedure Save(Target: TStream);
  begin
    SaveToStream(Target);
  end;

begin
  WriteFile(FileName, @Save);
end;

destructor TMemoryStream.Destroy;
begin
  Clear;
end;

{ Whole pages, and a quarter more than before if it grows at all. }
function RoomFor(Wanted, Capacity: PtrInt): PtrInt;
const
  PageSize = 4096;
begin
  if Wanted <= 0 then
    Exit(0);
  if (Wanted > Capacity) and (Wanted < Capacity + Capacity div 4) then
    Wanted := Capacity + Capacity div 4;
  Result := (Wanted + PageSize - 1) and -PageSize;
end;

function TMemoryStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoomFor(NewCapacity, FCapacity);
  Result := FMemory;
  if NewCapacity <> FCapacity then
    ReallocMem(Result, NewCapacity);
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
begin
  FMemory := Realloc(NewCapacity);
  FCapacity := NewCapacity;
end;

procedure TMemoryStream.SetSize(const NewSize: Int64);
begin
  SetCapacity(NewSize);
  FSize := NewSize;
  if FPosition > FSize then
    FPosition := FSize;
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  if (FPosition < 0) or (Count <= 0) then
    Exit(0);
  if FPosition + Count > FSize then
  begin
    if FPosition + Count > FCapacity then
      SetCapacity(FPosition + Count);
    FSize := FPosition + Count;
  end;
  Move(Buffer, PByte(FMemory)[FPosition], Count);
  Inc(FPosition, Count);
  Result := Count;
end;

procedure TMemoryStream.Clear;
begin
  FSize := 0;
  FPosition := 0;
  SetCapacity(0);
end;

procedure TMemoryStream.LoadFromStream(Source: TStream);
begin
  Source.Position := 0;
  SetSize(Source.Size);
  Source.ReadBuffer(FMemory^, FSize);
end;

procedure TMemoryStream.LoadFromFile(const FileName: string);

  procedure Load(Source: TStream);
  begin
    LoadFromStream(Source);
  end;

begin
  ReadFile(FileName, @Load);
end;

constructor TBytesStream.Create(const Contents: TBytes);
begin
  FBytes := Contents;
  FCapacity := Length(FBytes);
  SetPointer(Pointer(FBytes), FCapacity);
end;

function TBytesStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoomFor(NewCapacity, FCapacity);
  SetLength(FBytes, NewCapacity);
  Result := Pointer(FBytes);
end;

constructor TStringStream.Create(const Contents: string);
begin
  inherited Create(BytesOf(Contents));
end;

constructor TStringStream.CreateRaw(const Contents: RawByteString);
begin
  Create(Contents);
end;

constructor TStringStream.Create(const Contents: string; AEncoding: TEncoding;
  AOwnsEncoding: Boolean);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding and not TEncoding.IsStandardEncoding(AEncoding);
  inherited Create(Encoding.GetAnsiBytes(Contents));
end;

constructor TStringStream.Create(const Contents: string; CodePage: Integer);
begin
  Create(Contents, TEncoding.GetEncoding(CodePage));
end;

constructor TStringStream.Create(const Contents: UnicodeString; AEncoding: TEncoding;
  AOwnsEncoding: Boolean);
begin
  Create('', AEncoding, AOwnsEncoding);
  inherited Create(Encoding.GetBytes(Contents));
end;

destructor TStringStream.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited Destroy;
end;

function TStringStream.GetEncoding: TEncoding;
begin
  Result := FEncoding;
  if Result = nil then
    Result := TEncoding.Default;
end;

function TStringStream.GetDataString: string;
begin
  SetString(Result, PChar(Memory), FSize);
  Result := Decoded(Result, FEncoding);
end;

function TStringStream.GetUnicodeDataString: UnicodeString;
begin
  Result := Encoding.GetString(Copy(FBytes, 0, FSize));
end;

function TStringStream.ReadString(Count: LongInt): string;
begin
  if Count > FSize then
    Count := FSize;
  SetLength(Result, Count);
  SetLength(Result, Read(Pointer(Result)^, Count));
  Result := Decoded(Result, FEncoding);
end;

procedure TStringStream.WriteString(const S: string);
begin
  WriteEncoded(Self, S, FEncoding);
end;

function TStringStream.ReadAnsiString(Count: LongInt): AnsiString;
begin
  Result := ReadString(Count);
end;

procedure TStringStream.WriteAnsiString(const S: AnsiString);
begin
  WriteString(S);
end;

{ The ways to write text as bytes. As in fpc, all but UTF-16 act as Latin-1 without CWString. }

const
  CP_WINDOWS = 1252;
  CP_LATIN1 = 28591;

  CodePages: array[0..5] of record
    Number: TSystemCodePage;
    Name: PChar;
  end = (
    (Number: CP_UTF8; Name: 'utf-8'), (Number: CP_UTF16; Name: 'utf-16'),
    (Number: CP_UTF16BE; Name: 'unicodefffe'), (Number: CP_ASCII; Name: 'us-ascii'),
    (Number: CP_LATIN1; Name: 'iso-8859-1'), (Number: CP_WINDOWS; Name: 'windows-1252'));

  { Where Windows-1252 differs from Latin-1. }
  WindowsCharacters: array[$80..$9F] of Word = (
    $20AC, $3F, $201A, $192, $201E, $2026, $2020, $2021, $2C6, $2030, $160, $2039, $152, $3F, $17D,
    $3F, $3F, $2018, $2019, $201C, $201D, $2022, $2013, $2014, $2DC, $2122, $161, $203A, $153, $3F,
    $17E, $178);

type
  TStandardEncoding = (seDefault, seAscii, seUtf8, seUnicode, seBigEndian);

var
  Encodings: array[TStandardEncoding] of TEncoding;

function Standard(Which: TStandardEncoding): TEncoding;
const
  Numbers: array[TStandardEncoding] of Word = (CP_ACP, CP_ASCII, CP_UTF8, CP_UTF16, CP_UTF16BE);
begin
  if Encodings[Which] = nil then
  begin
    Result := TEncoding.GetEncoding(Numbers[Which]);
    if InterlockedCompareExchange(Pointer(Encodings[Which]), Result, nil) <> nil then
      Result.Free;
  end;
  Result := Encodings[Which];
end;

procedure FreeEncodings;
var
  Which: TStandardEncoding;
begin
  for Which in TStandardEncoding do
    FreeAndNil(Encodings[Which]);
end;

function CodePageToCodePageName(CodePage: TSystemCodePage): string;
var
  I: Integer;
begin
  for I := 0 to High(CodePages) do
    if CodePages[I].Number = CodePage then
      Result := CodePages[I].Name;
end;

function CodePageNameToCodePage(const Name: string): TSystemCodePage;
var
  I: Integer;
begin
  for I := 0 to High(CodePages) do
    if SameText(CodePages[I].Name, Name) then
      Exit(CodePages[I].Number);
  Result := CP_NONE;
end;

function CharacterOf(Code: Byte; CodePage: TSystemCodePage): WideChar;
begin
  Result := WideChar(Code);
  if _InCase = nil then
    Exit;
  if (CodePage = CP_ASCII) and (Code >= $80) then
    Result := '?'
  else if (CodePage = CP_WINDOWS) and (Code in [$80..$9F]) then
    Result := WideChar(WindowsCharacters[Code]);
end;

function CodeOf(C: WideChar; CodePage: TSystemCodePage): Byte;
begin
  if CharacterOf(Byte(Ord(C)), CodePage) = C then
    Exit(Ord(C));
  for Result := Low(WindowsCharacters) to High(WindowsCharacters) do
    if CharacterOf(Result, CodePage) = C then
      Exit;
  Result := Ord('?');
end;

function SliceOf(const Bytes: TBytes; Start, Count: Integer): TBytes;
begin
  if (Start < 0) or (Start > Length(Bytes)) then
    raise EEncodingError.CreateFmt('invalid destination index [%d]', [Start]);
  Result := Copy(Bytes, Start, Count);
end;

procedure SwapPairs(const Bytes: TBytes);
var
  I: SizeInt;
begin
  for I := 0 to Length(Bytes) div 2 - 1 do
    PWord(Bytes)[I] := Swap(PWord(Bytes)[I]);
end;

constructor TMBCSEncoding.Create(ACodePage: Integer);
begin
  if (ACodePage <> CP_ACP) and (CodePageToCodePageName(ACodePage) = '') then
    raise EEncodingError.CreateFmt('the code page %d is not supported', [ACodePage]);
  FCodePage := ACodePage;
end;

constructor TUTF8Encoding.Create;
begin
  FCodePage := CP_UTF8;
end;

function TUTF8Encoding.GetMaxByteCount(Count: Integer): Integer;
begin
  Result := 3 * Count;
end;

constructor TUnicodeEncoding.Create;
begin
  FCodePage := CP_UTF16;
end;

constructor TBigEndianUnicodeEncoding.Create;
begin
  FCodePage := CP_UTF16BE;
end;

function TEncoding.GetCodePage: Cardinal;
begin
  Result := FCodePage;
  if Result = CP_ACP then
    Result := DefaultSystemCodePage;
end;

function TEncoding.GetEncodingName: UnicodeString;
begin
  Result := CodePageToCodePageName(CodePage);
end;

function TEncoding.GetIsSingleByte: Boolean;
begin
  Result := not IsWide and (CodePage <> CP_UTF8);
end;

function TEncoding.IsWide: Boolean;
begin
  Result := (FCodePage = CP_UTF16) or (FCodePage = CP_UTF16BE);
end;

class function TEncoding.Default: TEncoding;
begin
  Result := Standard(seDefault);
end;

class function TEncoding.SystemEncoding: TEncoding;
begin
  Result := Default;
end;

class function TEncoding.ANSI: TEncoding;
begin
  Result := Default;
end;

class function TEncoding.ASCII: TEncoding;
begin
  Result := Standard(seAscii);
end;

class function TEncoding.UTF8: TEncoding;
begin
  Result := Standard(seUtf8);
end;

class function TEncoding.Unicode: TEncoding;
begin
  Result := Standard(seUnicode);
end;

class function TEncoding.BigEndianUnicode: TEncoding;
begin
  Result := Standard(seBigEndian);
end;

class function TEncoding.IsStandardEncoding(Encoding: TEncoding): Boolean;
begin
  Result := (Encoding <> nil)
    and (IndexQWord(Encodings, Length(Encodings), PtrUInt(Encoding)) >= 0);
end;

class function TEncoding.GetEncoding(ACodePage: Integer): TEncoding;
begin
  case ACodePage of
    CP_UTF8: Result := TUTF8Encoding.Create;
    CP_UTF16: Result := TUnicodeEncoding.Create;
    CP_UTF16BE: Result := TBigEndianUnicodeEncoding.Create;
  else
    Result := TMBCSEncoding.Create(ACodePage);
  end;
end;

class function TEncoding.GetEncoding(const Name: UnicodeString): TEncoding;
begin
  if CodePageNameToCodePage(Name) = CP_NONE then
    raise EEncodingError.Create(Name + ' is not a valid code page name');
  Result := TMBCSEncoding.Create(CodePageNameToCodePage(Name));
end;

class function TEncoding.GetBufferEncoding(const Bytes: TBytes; var Encoding: TEncoding;
  Otherwise: TEncoding): Integer;

  function MarkLength(Candidate: TEncoding): Integer;
  begin
    Result := Length(Candidate.GetPreamble);
    if TextOf(Copy(Bytes, 0, Result)) <> TextOf(Candidate.GetPreamble) then
      Result := 0;
  end;

var
  Which: TStandardEncoding;
begin
  for Which := seUtf8 to seBigEndian do
    if (Encoding = nil) and (MarkLength(Standard(Which)) > 0) then
      Encoding := Standard(Which);
  if Encoding <> nil then
    Exit(MarkLength(Encoding));
  Encoding := Otherwise;
  Result := 0;
end;

class function TEncoding.GetBufferEncoding(const Bytes: TBytes; var Encoding: TEncoding): Integer;
begin
  Result := GetBufferEncoding(Bytes, Encoding, Default);
end;

class function TEncoding.Convert(Source, Target: TEncoding; const Bytes: TBytes;
  Start, Count: Integer): TBytes;
begin
  Result := Target.GetBytes(Source.GetString(Bytes, Start, Count));
end;

function TEncoding.Clone: TEncoding;
begin
  Result := GetEncoding(FCodePage);
end;

function TEncoding.GetPreamble: TBytes;
begin
  case CodePage of
    CP_UTF8: Result := [$EF, $BB, $BF];
    CP_UTF16: Result := [$FF, $FE];
    CP_UTF16BE: Result := [$FE, $FF];
  end;
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
var
  I: SizeInt;
begin
  if IsWide then
    Result := WideBytesOf(S)
  else if (CodePage = CP_UTF8) and (_InCase <> nil) then
    Result := BytesOf(UTF8Encode(S))
  else
  begin
    SetLength(Result, Length(S));
    for I := 0 to High(Result) do
      Result[I] := CodeOf(S[I + 1], CodePage);
  end;
  if CodePage = CP_UTF16BE then
    SwapPairs(Result);
end;

function TEncoding.GetBytes(const S: UnicodeString; Index, Count: Integer; const Bytes: TBytes;
  Start: Integer): Integer;
var
  Encoded: TBytes;
begin
  if (Bytes = nil) and (S <> '') then
    raise EEncodingError.Create('invalid destination array');
  if (Count < 0) or (Index + Count - 1 > Length(S)) then
    raise EEncodingError.CreateFmt('invalid count [%d]', [Count]);
  if Index < 1 then
    raise EEncodingError.CreateFmt('character index out of bounds [%d]', [Index]);
  Encoded := GetBytes(Copy(S, Index, Count));
  Result := Length(Encoded);
  if Length(SliceOf(Bytes, Start, Result)) < Result then
    raise EEncodingError.Create('invalid destination array');
  Move(Pointer(Encoded)^, Bytes[Start], Result);
end;

function TEncoding.GetAnsiBytes(const S: string; Index, Count: Integer): TBytes;
begin
  if (CodePage = CP_UTF8) or (FCodePage = CP_ACP) then
    Result := BytesOf(Copy(S, Index, Count))
  else
    Result := GetBytes(Copy(S, Index, Count));
end;

function TEncoding.GetString(const Bytes: TBytes; Start, Count: Integer): UnicodeString;
var
  Part: TBytes;
  I: SizeInt;
begin
  Part := SliceOf(Bytes, Start, Count);
  if CodePage = CP_UTF16BE then
    SwapPairs(Part);
  if IsWide then
    Exit(WideStringOf(Part));
  if (CodePage = CP_UTF8) and (_InCase <> nil) then
    Exit(UTF8Decode(TextOf(Part)));
  SetLength(Result, Length(Part));
  for I := 0 to High(Part) do
    Result[I + 1] := CharacterOf(Part[I], CodePage);
end;

function TEncoding.GetAnsiString(const Bytes: TBytes; Start, Count: Integer): string;
begin
  if (CodePage = CP_UTF8) or (FCodePage = CP_ACP) then
    Result := TextOf(SliceOf(Bytes, Start, Count))
  else
    Result := GetString(Bytes, Start, Count);
end;

function TEncoding.GetChars(const Bytes: TBytes; Start, Count: Integer): TUnicodeCharArray;
var
  Text: UnicodeString;
begin
  Text := GetString(Bytes, Start, Count);
  SetLength(Result, Length(Text));
  Move(Pointer(Text)^, Pointer(Result)^, ByteLength(Text));
end;

function TEncoding.GetByteCount(const S: UnicodeString; Index, Count: Integer): Integer;
begin
  Result := Length(GetBytes(Copy(S, Index, Count)));
end;

function TEncoding.GetCharCount(const Bytes: TBytes; Start, Count: Integer): Integer;
begin
  Result := Length(GetString(Bytes, Start, Count));
end;

function TEncoding.GetMaxByteCount(Count: Integer): Integer;
begin
  Result := Count shl Ord(IsWide);
end;

function TEncoding.GetMaxCharCount(Count: Integer): Integer;
begin
  Result := Count shr Ord(IsWide);
end;

{ Values of any type, kept as strings. }

const
  LineFeedOptions: array[Boolean] of TIniFileOptions = ([], [ifoEscapeLineFeeds]);

constructor TCustomIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  FFileName := AFileName;
  FOptions := AOptions;
  FormatSettings := DefaultFormatSettings;
  with FormatSettings do
  begin
    DecimalSeparator := '.';
    ThousandSeparator := ',';
    ListSeparator := ';';
    DateSeparator := '/';
    TimeSeparator := ':';
    ShortDateFormat := 'yyyy/mm/dd';
    ShortTimeFormat := 'hh:nn';
    LongTimeFormat := 'hh:nn:ss';
  end;
end;

constructor TCustomIniFile.Create(const AFileName: string; AEscapeLineFeeds: Boolean);
begin
  Create(AFileName, LineFeedOptions[AEscapeLineFeeds]);
end;

constructor TCustomIniFile.Create(const AFileName: string; AEncoding: TEncoding;
  AOptions: TIniFileOptions);
begin
  FEncoding := AEncoding;
  Create(AFileName, AOptions);
end;

function TCustomIniFile.HasOption(Option: TIniFileOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TCustomIniFile.SetOption(Option: TIniFileOption; Value: Boolean);
begin
  if Value then
    Include(FOptions, Option)
  else
    Exclude(FOptions, Option);
end;

function TCustomIniFile.Formats: TFormatSettings;
begin
  if FormatSettingsActive then
    Result := FormatSettings
  else
    Result := DefaultFormatSettings;
end;

function IsComment(const Text: string): Boolean;
begin
  Result := (Text <> '') and (Text[1] = ';');
end;

function TCustomIniFile.Same(const Wanted, Name: string): Boolean;
begin
  Result := (Wanted <> '') and not IsComment(Wanted)
    and ((Wanted = Name) or not CaseSensitive and SameText(Wanted, Name));
end;

function KeysOf(Ini: TCustomIniFile; const Section: string): TStringArray;
var
  Keys: TStringList;
begin
  Keys := TStringList.Create;
  try
    Ini.ReadSection(Section, Keys);
    Result := Keys.ToStringArray;
  finally
    Keys.Free;
  end;
end;

function IsAmong(const Wanted: string; const Words: array of string): Boolean;
var
  Candidate: string;
begin
  for Candidate in Words do
    if SameText(Candidate, Wanted) then
      Exit(True);
  Result := False;
end;

function TCustomIniFile.SectionExists(const Section: string): Boolean;
begin
  Result := KeysOf(Self, Section) <> nil;
end;

function TCustomIniFile.ValueExists(const Section, Key: string): Boolean;
var
  Name: string;
begin
  for Name in KeysOf(Self, Section) do
    if Same(Key, Name) then
      Exit(True);
  Result := False;
end;

procedure TCustomIniFile.ReadSectionValues(const Section: string; Target: TStrings;
  Wanted: TSectionValuesOptions);
var
  Key: string;
begin
  Target.Clear;
  for Key in KeysOf(Self, Section) do
    Target.Add(Key + '=' + ReadString(Section, Key, ''));
end;

procedure TCustomIniFile.ReadSectionValues(const Section: string; Target: TStrings);
begin
  ReadSectionValues(Section, Target, [svoIncludeInvalid]);
end;

function TCustomIniFile.ReadInteger(const Section, Key: string; Default: LongInt): LongInt;
begin
  Result := StrToIntDef(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteInteger(const Section, Key: string; Value: LongInt);
begin
  WriteString(Section, Key, IntToStr(Value));
end;

function TCustomIniFile.ReadInt64(const Section, Key: string; Default: Int64): Int64;
begin
  Result := StrToInt64Def(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteInt64(const Section, Key: string; Value: Int64);
begin
  WriteString(Section, Key, IntToStr(Value));
end;

function TCustomIniFile.ReadFloat(const Section, Key: string; Default: Double): Double;
begin
  Result := StrToFloatDef(ReadString(Section, Key, ''), Default, Formats);
end;

procedure TCustomIniFile.WriteFloat(const Section, Key: string; Value: Double);
begin
  WriteString(Section, Key, FloatToStr(Value, Formats));
end;

function TCustomIniFile.ReadDate(const Section, Key: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToDate(ReadString(Section, Key, ''), Result, Formats) then
    Result := Default;
end;

procedure TCustomIniFile.WriteDate(const Section, Key: string; Value: TDateTime);
begin
  WriteString(Section, Key, DateToStr(Value, Formats));
end;

function TCustomIniFile.ReadTime(const Section, Key: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToTime(ReadString(Section, Key, ''), Result, Formats) then
    Result := Default;
end;

procedure TCustomIniFile.WriteTime(const Section, Key: string; Value: TDateTime);
begin
  WriteString(Section, Key, TimeToStr(Value, Formats));
end;

function TCustomIniFile.ReadDateTime(const Section, Key: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToDateTime(ReadString(Section, Key, ''), Result, Formats) then
    Result := Default;
end;

procedure TCustomIniFile.WriteDateTime(const Section, Key: string; Value: TDateTime);
begin
  WriteString(Section, Key, DateTimeToStr(Value, Formats));
end;

function TCustomIniFile.ReadBool(const Section, Key: string; Default: Boolean): Boolean;
var
  Text: string;
begin
  Text := ReadString(Section, Key, '');
  if Text = '' then
    Result := Default
  else if (FTrueStrings = nil) and (FFalseStrings = nil) then
    Result := Text[1] = '1'
  else
    Result := IsAmong(Text, FTrueStrings) or Default and not IsAmong(Text, FFalseStrings);
end;

procedure TCustomIniFile.WriteBool(const Section, Key: string; Value: Boolean);
var
  Words: TStringArray;
begin
  Words := FFalseStrings;
  if Value then
    Words := FTrueStrings;
  if not (ifoWriteStringBoolean in FOptions) then
    WriteString(Section, Key, BoolToStr(Value, '1', '0'))
  else if Words = nil then
    WriteString(Section, Key, BoolToStr(Value, 'true', 'false'))
  else
    WriteString(Section, Key, Words[0]);
end;

procedure TCustomIniFile.SetBoolStringValues(Value: Boolean; const Words: array of string);
var
  Kept: TStringArray;
  Text: string;
begin
  for Text in Words do
    Insert(Text, Kept, Length(Kept));
  if Value then
    FTrueStrings := Kept
  else
    FFalseStrings := Kept;
end;

function TCustomIniFile.ReadBinaryStream(const Section, Key: string; Target: TStream): Integer;
var
  Digits, Bytes: string;
begin
  Digits := ReadString(Section, Key, '');
  SetLength(Bytes, Length(Digits) div 2);
  Result := HexToBin(PChar(Digits), PChar(Bytes), Length(Bytes));
  Target.WriteBuffer(PChar(Bytes)^, Result);
end;

procedure TCustomIniFile.WriteBinaryStream(const Section, Key: string; Source: TStream);
var
  Digits, Bytes: string;
begin
  SetLength(Bytes, Source.Size);
  Source.Position := 0;
  Source.ReadBuffer(PChar(Bytes)^, Length(Bytes));
  SetLength(Digits, 2 * Length(Bytes));
  BinToHex(PChar(Bytes), PChar(Digits), Length(Bytes));
  WriteString(Section, Key, Digits);
end;

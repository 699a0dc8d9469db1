{ Sections of strings, read from a file or a stream and written back with their comments. }

function Entry(const Name, Value: string): TIniFile.TEntry;
begin
  Result.Name := Name;
  Result.Value := Value;
end;

function EmptySection(const Name: string): TIniFile.TSection;
begin
  Result.Name := Name;
  Result.Entries := nil;
end;

constructor TIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  if not (Self is TMemIniFile) then
    Include(AOptions, ifoStripQuotes);
  inherited Create(AFileName, AOptions);
  ReadIniValues;
end;

constructor TIniFile.Create(AStream: TStream; AOptions: TIniFileOptions);
begin
  inherited Create('', AOptions);
  FStream := AStream;
  ReadIniValues;
end;

constructor TIniFile.Create(AStream: TStream; AEscapeLineFeeds: Boolean);
begin
  Create(AStream, LineFeedOptions[AEscapeLineFeeds]);
end;

destructor TIniFile.Destroy;
begin
  try
    if FDirty and FCacheUpdates then
      UpdateFile;
  except
    on EStreamError do; { a program that wants to know calls UpdateFile itself }
  end;
end;

procedure TIniFile.ReadIniValues;
var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  try
    if FEncoding <> nil then
      Lines.DefaultEncoding := FEncoding;
    if FStream <> nil then
      Lines.LoadFromStream(FStream)
    else if FileExists(FFileName) then
      Lines.LoadFromFile(FFileName);
    if Lines.Encoding <> nil then
      FEncoding := Lines.Encoding;
    FWriteBOM := Lines.WriteBOM;
    Parse(Lines);
  finally
    Lines.Free;
  end;
end;

procedure TIniFile.Parse(Lines: TStrings);

  procedure Keep(const Key, Value: string);
  begin
    if FSections <> nil then
      with FSections[High(FSections)] do
        Insert(Entry(Key, Value), Entries, Length(Entries));
  end;

  procedure Take(const Line: string);
  begin
    if (Line = '') or IsComment(Line) and (ifoStripComments in FOptions) then
      Exit;
    if IsComment(Line) and (FSections = nil) then
      FSections := [EmptySection(Line)]
    else if IsComment(Line) then
      Keep(Line, '')
    else if Line.StartsWith('[') and Line.EndsWith(']') then
      Insert(EmptySection(Copy(Line, 2, Length(Line) - 2)), FSections, Length(FSections))
    else if Pos('=', Line) > 0 then
      Keep(Trim(Copy(Line, 1, Pos('=', Line) - 1)), Trim(Copy(Line, Pos('=', Line) + 1, MaxInt)))
    else if not (ifoStripInvalid in FOptions) then
      Keep('', Line);
  end;

var
  Line, Whole: string;
begin
  FSections := nil;
  for Line in Lines do
  begin
    Whole := Whole + Line;
    if EscapeLineFeeds and Line.EndsWith('\') then
      SetLength(Whole, Length(Whole) - 1)
    else
    begin
      Take(Trim(Whole));
      Whole := '';
    end;
  end;
  Take(Trim(Whole));
end;

{ An empty line parts the sections, and perhaps the opening comments from the first. }
procedure TIniFile.Print(Lines: TStrings; PartsComments: Boolean);
var
  I: Integer;
  Line: TEntry;
begin
  for I := 0 to High(FSections) do
    with FSections[I] do
    begin
      Lines.Add(BoolToStr(IsComment(Name), Name, '[' + Name + ']'));
      for Line in Entries do
        Lines.Add(BoolToStr(IsComment(Line.Name), Line.Name, Line.Name + '=' + Line.Value));
      if (I < High(FSections)) and (PartsComments or not IsComment(Name)) then
        Lines.Add('');
    end;
end;

procedure TIniFile.UpdateFile;
var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  try
    Print(Lines, False);
    Lines.WriteBOM := FWriteBOM;
    if FFileName <> '' then
    begin
      if ExtractFileDir(FFileName) <> '' then
        ForceDirectories(ExtractFileDir(FFileName));
      Lines.SaveToFile(FFileName, FEncoding);
    end
    else if FStream <> nil then
    begin
      FStream.Size := 0;
      Lines.SaveToStream(FStream, FEncoding);
    end;
    Parse(Lines);
    FDirty := False;
  finally
    Lines.Free;
  end;
end;

procedure TIniFile.MaybeUpdateFile;
begin
  FDirty := True;
  if not FCacheUpdates then
    UpdateFile;
end;

procedure TIniFile.SetCacheUpdates(Value: Boolean);
begin
  if FDirty and not Value then
    UpdateFile;
  FCacheUpdates := Value;
end;

procedure TIniFile.SetWriteBOM(Value: Boolean);
begin
  if Value = FWriteBOM then
    Exit;
  FWriteBOM := Value;
  MaybeUpdateFile;
end;

function TIniFile.IndexOfSection(const Section: string): Integer;
begin
  for Result := 0 to High(FSections) do
    if Same(Section, FSections[Result].Name) then
      Exit;
  Result := -1;
end;

function TIniFile.EntriesOf(const Section: string): TEntries;
var
  Index: Integer;
begin
  Result := nil;
  Index := IndexOfSection(Section);
  if Index >= 0 then
    Result := FSections[Index].Entries;
end;

function TIniFile.IndexOfKey(const Section, Key: string): Integer;
var
  Entries: TEntries;
begin
  Entries := EntriesOf(Section);
  for Result := 0 to High(Entries) do
    if Same(Key, Entries[Result].Name) then
      Exit;
  Result := -1;
end;

function TIniFile.Unquoted(const Value: string): string;
begin
  Result := Value;
  if StripQuotes and (Length(Value) > 1) and (Value[1] in ['"', ''''])
    and (Value[Length(Value)] = Value[1]) then
    Result := Copy(Value, 2, Length(Value) - 2);
end;

function TIniFile.ReadString(const Section, Key, Default: string): string;
var
  Index: Integer;
begin
  Result := Default;
  Index := IndexOfKey(Section, Key);
  if Index >= 0 then
    Result := Unquoted(EntriesOf(Section)[Index].Value);
end;

procedure TIniFile.WriteString(const Section, Key, Value: string);
var
  Place, Index: Integer;
begin
  if (Section <> '') and (Key <> '') then
  begin
    Place := IndexOfSection(Section);
    Index := IndexOfKey(Section, Key);
    if Place < 0 then
    begin
      Place := Length(FSections);
      Insert(EmptySection(Section), FSections, Place);
    end;
    with FSections[Place] do
      if Index < 0 then
        Insert(Entry(Key, Value), Entries, Length(Entries))
      else
        Entries[Index].Value := Value;
  end;
  MaybeUpdateFile;
end;

procedure TIniFile.ReadSections(Target: TStrings);
var
  Section: TSection;
begin
  Target.Clear;
  for Section in FSections do
    if not IsComment(Section.Name) then
      Target.Add(Section.Name);
end;

procedure TIniFile.ReadSection(const Section: string; Target: TStrings);
var
  Line: TEntry;
begin
  Target.Clear;
  for Line in EntriesOf(Section) do
    if not IsComment(Line.Name) then
      Target.Add(Line.Name);
end;

function Paired(const Name, Value: string): string;
begin
  Result := Value;
  if Name <> '' then
    Result := Name + '=' + Value;
end;

procedure TIniFile.ReadSectionRaw(const Section: string; Target: TStrings);
var
  Line: TEntry;
begin
  Target.Clear;
  for Line in EntriesOf(Section) do
    Target.Add(Paired(Line.Name, Line.Value));
end;

procedure TIniFile.ReadSectionValues(const Section: string; Target: TStrings;
  Wanted: TSectionValuesOptions);
var
  Line: TEntry;
begin
  if ifoStripInvalid in FOptions then
    Include(Wanted, svoIncludeInvalid);
  Target.Clear;
  for Line in EntriesOf(Section) do
    if IsComment(Line.Name) then
    begin
      if svoIncludeComments in Wanted then
        Target.Add(Line.Name);
    end
    else if (Line.Name <> '') or (svoIncludeInvalid in Wanted) then
      if svoIncludeQuotes in Wanted then
        Target.Add(Paired(Line.Name, Line.Value))
      else
        Target.Add(Paired(Line.Name, Unquoted(Line.Value)));
end;

procedure TIniFile.DeleteKey(const Section, Key: string);
var
  Index: Integer;
begin
  Index := IndexOfKey(Section, Key);
  if Index < 0 then
    Exit;
  Delete(FSections[IndexOfSection(Section)].Entries, Index, 1);
  MaybeUpdateFile;
end;

procedure TIniFile.EraseSection(const Section: string);
begin
  if IndexOfSection(Section) < 0 then
    Exit;
  Delete(FSections, IndexOfSection(Section), 1);
  MaybeUpdateFile;
end;

constructor TMemIniFile.Create(const AFileName: string; AOptions: TIniFileOptions);
begin
  inherited Create(AFileName, AOptions);
  FCacheUpdates := True;
end;

procedure TMemIniFile.Clear;
begin
  FSections := nil;
end;

procedure TMemIniFile.GetStrings(Target: TStrings);
begin
  Print(Target, True);
end;

procedure TMemIniFile.SetStrings(Source: TStrings);
begin
  Parse(Source);
end;

procedure TMemIniFile.Rename(const AFileName: string; Reload: Boolean);
begin
  FFileName := AFileName;
  FStream := nil;
  if Reload then
    ReadIniValues;
end;

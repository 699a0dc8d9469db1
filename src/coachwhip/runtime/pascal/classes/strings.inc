{ What any sequence of strings can do: text, delimited fields, name=value pairs, and files. }

function TStringsEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FStrings.Count;
  if Result then
    FCurrent := FStrings[FVisited];
  Inc(FVisited);
end;

constructor TStrings.Create;
begin
  FDelimiter := ',';
  FQuoteChar := '"';
  FNameValueSeparator := '=';
  FLineBreak := LineEnding;
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create;
  Result.FStrings := Self;
end;

function TStrings.DoCompareText(const S1, S2: string): PtrInt;
begin
  Result := CompareText(S1, S2);
end;

function TStrings.Add(const S: string): Integer;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.AddObject(const S: string; Item: TObject): Integer;
begin
  Result := Add(S);
  Objects[Result] := Item;
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

procedure TStrings.AddStrings(Source: TStrings);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    AddObject(Source[I], Source.Objects[I]);
end;

procedure TStrings.AddStrings(const Source: array of string);
var
  S: string;
begin
  for S in Source do
    Add(S);
end;

procedure TStrings.Assign(Source: TPersistent);
begin
  if not (Source is TStrings) then
    inherited Assign(Source);
  Clear;
  AddStrings(TStrings(Source));
end;

function TStrings.IndexOf(const S: string): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if DoCompareText(Strings[I], S) = 0 then
      Exit(I);
  Result := -1;
end;

function TStrings.IndexOfObject(Item: TObject): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if Objects[I] = Item then
      Exit(I);
  Result := -1;
end;

function TStrings.GetText: string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to Count - 1 do
    Result := Result + Strings[I] + FLineBreak;
end;

procedure TStrings.SetText(const Value: string);
var
  Lines: string;
  Start, Stop: SizeInt;
begin
  Lines := Value;
  if FLineBreak = LineEnding then
    Lines := AdjustLineBreaks(Value);
  Clear;
  Start := 1;
  while Start <= Length(Lines) do
  begin
    Stop := Pos(FLineBreak, Lines, Start);
    if Stop = 0 then
      Stop := Length(Lines) + 1;
    Add(Copy(Lines, Start, Stop - Start));
    Start := Stop + Length(FLineBreak);
  end;
end;

function TStrings.Joined(Separator: Char): string;
var
  I: Integer;
  Field, NeedQuotes: string;
begin
  NeedQuotes := Separator + FQuoteChar + BoolToStr(FStrictDelimiter, '', ' '#9#10#13);
  Result := '';
  for I := 0 to Count - 1 do
  begin
    Field := Strings[I];
    if (FQuoteChar <> #0) and ((LastDelimiter(NeedQuotes, Field) > 0)
      or (Count = 1) and (Field = '')) then
      Field := AnsiQuotedStr(Field, FQuoteChar);
    if I > 0 then
      Result := Result + Separator;
    Result := Result + Field;
  end;
end;

procedure TStrings.Split(const Value: string; Separator: Char);
var
  Cursor, Start: PChar;
  Field: string;
  Blanks: TSysCharSet;

  procedure SkipBlanks;
  begin
    while Cursor^ in Blanks do
      Inc(Cursor);
  end;

begin
  Blanks := [];
  if not FStrictDelimiter then
    Blanks := [#1..' '];
  Clear;
  Cursor := PChar(Value);
  SkipBlanks;
  while Cursor^ <> #0 do
  begin
    if (Count > 0) and (Cursor^ = Separator) then
      Inc(Cursor);
    SkipBlanks;
    Start := Cursor;
    if (Cursor^ = FQuoteChar) and (FQuoteChar <> #0) then
      Field := AnsiExtractQuotedStr(Cursor, FQuoteChar)
    else
    begin
      while not (Cursor^ in Blanks) and (Cursor^ <> #0) and (Cursor^ <> Separator) do
        Inc(Cursor);
      SetString(Field, Start, Cursor - Start);
    end;
    Add(Field);
    SkipBlanks;
  end;
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',');
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  Split(Value, ',');
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: string);
begin
  Split(Value, FDelimiter);
end;

function TStrings.GetName(Index: Integer): string;
begin
  Result := Copy(Strings[Index], 1, Pos(FNameValueSeparator, Strings[Index]) - 1);
end;

function TStrings.GetValueFromIndex(Index: Integer): string;
begin
  Result := Copy(Strings[Index], Pos(FNameValueSeparator, Strings[Index]) + 1, MaxInt);
end;

function TStrings.IndexOfName(const Name: string): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if (Pos(FNameValueSeparator, Strings[I]) > 0) and (DoCompareText(Names[I], Name) = 0) then
      Exit(I);
  Result := -1;
end;

function TStrings.GetValue(const Name: string): string;
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Result := ''
  else
    Result := ValueFromIndex[Index];
end;

procedure TStrings.SetValue(const Name, Value: string);
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Add(Name + FNameValueSeparator + Value)
  else
    Strings[Index] := Name + FNameValueSeparator + Value;
end;

procedure TStrings.LoadFromStream(Stream: TStream);
const
  BlockSize = 65536;
  ByteOrderMark = #$EF#$BB#$BF;
var
  Contents: string;
  Filled, More: SizeInt;
begin
  Filled := 0;
  repeat
    SetLength(Contents, Filled + BlockSize);
    More := Stream.Read(Contents[Filled + 1], BlockSize);
    Inc(Filled, More);
  until More = 0;
  SetLength(Contents, Filled);
  if Copy(Contents, 1, Length(ByteOrderMark)) = ByteOrderMark then
    System.Delete(Contents, 1, Length(ByteOrderMark));
  Text := Contents;
end;

procedure TStrings.SaveToStream(Stream: TStream);
var
  Contents: string;
begin
  Contents := Text;
  Stream.WriteBuffer(PChar(Contents)^, Length(Contents));
end;

procedure TStrings.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

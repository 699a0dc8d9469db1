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
    inherited Assign(Source)
  else
  begin
    Clear;
    AddStrings(TStrings(Source));
  end;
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
  if FSkipLastLineBreak and (Count > 0) then
    SetLength(Result, Length(Result) - Length(FLineBreak));
end;

procedure TStrings.SetText(const Value: string);
begin
  Clear;
  AddText(Value);
end;

procedure TStrings.AddText(const Value: string);
var
  Lines: string;
  Start, Stop: SizeInt;
begin
  Lines := Value;
  if FLineBreak = LineEnding then
    Lines := AdjustLineBreaks(Value);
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

function TStrings.Joined(Separator: Char; IsStrict: Boolean): string;
var
  I: Integer;
  Field, NeedQuotes: string;
begin
  NeedQuotes := Separator + FQuoteChar + BoolToStr(IsStrict, '', ' '#9#10#13);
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
  Result := Joined(',', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  Split(Value, ',');
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FStrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: string);
begin
  Split(Value, FDelimiter);
end;

function TStrings.GetName(Index: Integer): string;
begin
  Result := ExtractName(Strings[Index]);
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

procedure TStrings.Put(Index: Integer; const S: string);
var
  Item: TObject;
begin
  Item := Objects[Index];
  Delete(Index);
  InsertObject(Index, S, Item);
end;

function TStrings.GetObject(Index: Integer): TObject;
begin
  Result := nil;
end;

procedure TStrings.PutObject(Index: Integer; Item: TObject);
begin
end;

function TStrings.GetCapacity: Integer;
begin
  Result := Count;
end;

procedure TStrings.SetCapacity(Value: Integer);
begin
end;

procedure TStrings.Changed;
begin
end;

procedure TStrings.SetValueFromIndex(Index: Integer; const Value: string);
begin
  if Value = '' then
    Delete(Index)
  else
    Strings[Index] := Names[Index] + FNameValueSeparator + Value;
end;

function TStrings.Add(const Fmt: string; const Args: array of const): Integer;
begin
  Result := Add(Format(Fmt, Args));
end;

function TStrings.AddPair(const Name, Value: string): TStrings;
begin
  Add(Name + FNameValueSeparator + Value);
  Result := Self;
end;

procedure TStrings.InsertObject(Index: Integer; const S: string; Item: TObject);
begin
  Insert(Index, S);
  Objects[Index] := Item;
end;

procedure TStrings.Exchange(Index1, Index2: Integer);
var
  S: string;
  Item: TObject;
begin
  S := Strings[Index1];
  Item := Objects[Index1];
  Strings[Index1] := Strings[Index2];
  Objects[Index1] := Objects[Index2];
  Strings[Index2] := S;
  Objects[Index2] := Item;
end;

procedure TStrings.Move(From, Target: Integer);
var
  Index: Integer;
begin
  for Index := From to Target - 1 do
    Exchange(Index, Index + 1);
  for Index := From downto Target + 1 do
    Exchange(Index, Index - 1);
end;

procedure TStrings.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  Dec(FUpdateCount);
  Changed;
end;

function TStrings.Equals(Other: TObject): Boolean;
var
  I: Integer;
begin
  Result := (Other is TStrings) and (TStrings(Other).Count = Count);
  for I := 0 to Count - 1 do
    Result := Result and (TStrings(Other)[I] = Strings[I]);
end;

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

procedure TStrings.GetNameValue(Index: Integer; out Name, Value: string);
begin
  Name := Names[Index];
  Value := ValueFromIndex[Index];
end;

function TStrings.ToStringArray: TStringArray;
var
  I: Integer;
begin
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
    Result[I] := Strings[I];
end;

{ A sequence of strings as text: lines, delimited fields, name=value pairs, and files. }

function TStrings.GetSkipLastLineBreak: Boolean;
begin
  Result := not TrailingLineBreak;
end;

procedure TStrings.SetSkipLastLineBreak(Value: Boolean);
begin
  TrailingLineBreak := not Value;
end;

function TStrings.GetTextStr: string;
const
  Endings: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
var
  I: Integer;
  Ending: string;
begin
  Ending := FLineBreak;
  if Ending = LineEnding then
    Ending := Endings[FLineBreakStyle];
  Result := '';
  for I := 0 to Count - 1 do
    Result := Result + Strings[I] + Ending;
  if SkipLastLineBreak and (Count > 0) then
    SetLength(Result, Length(Result) - Length(Ending));
end;

procedure TStrings.SetTextStr(const Value: string);
var
  Lines: string;
begin
  Lines := Value; { which may be one of our own strings }
  BeginUpdate;
  try
    Clear;
    AddText(Lines);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddText(const Value: string);
var
  Lines: string;
  Start, Stop: SizeInt;
begin
  Lines := Value;
  if FLineBreak = LineEnding then
    Lines := AdjustLineBreaks(Value, tlbsLF);
  Start := 1;
  BeginUpdate;
  try
    while Start <= Length(Lines) do
    begin
      Stop := Pos(FLineBreak, Lines, Start);
      if Stop = 0 then
        Stop := Length(Lines) + 1;
      Add(Copy(Lines, Start, Stop - Start));
      Start := Stop + Length(FLineBreak);
    end;
  finally
    EndUpdate;
  end;
end;

function TStrings.GetText: PChar;
begin
  Result := StrNew(PChar(Text));
end;

procedure TStrings.SetText(Value: PChar);
begin
  Text := Value;
end;

{ Delimited fields }

const
  FieldBlanks: array[Boolean] of TSysCharSet = ([#0..' '], []); { by StrictDelimiter }

function HasAny(const S: string; const Wanted: TSysCharSet): Boolean;
var
  C: Char;
begin
  for C in S do
    if C in Wanted then
      Exit(True);
  Result := False;
end;

function Joined(List: TStrings; Separator, Quote: Char; IsStrict: Boolean): string;
var
  I: Integer;
  Field: string;
begin
  Result := '';
  for I := 0 to List.Count - 1 do
  begin
    Field := List[I];
    if (Quote <> #0) and (List.AlwaysQuote or (List.Count = 1) and (Field = '')
      or HasAny(Field, FieldBlanks[IsStrict] + [Separator, Quote])) then
      Field := AnsiQuotedStr(Field, Quote);
    if I > 0 then
      Result := Result + Separator;
    Result := Result + Field;
  end;
end;

function Fields(const Text: string; Separator, Quote: Char; IsStrict: Boolean): TStringDynArray;
var
  Cursor, Start, Stop: PChar;
  Count: SizeInt;

  procedure SkipBlanks;
  begin
    while (Cursor < Stop) and (Cursor^ in FieldBlanks[IsStrict]) do
      Inc(Cursor);
  end;

begin
  Cursor := PChar(Text);
  Stop := Cursor + Length(Text);
  Count := 0;
  SkipBlanks;
  while Cursor < Stop do
  begin
    if (Count > 0) and (Cursor^ = Separator) then
      Inc(Cursor);
    SkipBlanks;
    if Count = Length(Result) then
      SetLength(Result, 2 * Count + 8);
    Start := Cursor;
    if (Cursor^ = Quote) and (Quote <> #0) then
      Result[Count] := AnsiExtractQuotedStr(Cursor, Quote)
    else
    begin
      while (Cursor < Stop) and (Cursor^ <> Separator) and not (Cursor^ in FieldBlanks[IsStrict]) do
        Inc(Cursor);
      SetString(Result[Count], Start, Cursor - Start);
    end;
    Inc(Count);
    SkipBlanks;
  end;
  SetLength(Result, Count);
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(Self, ',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  AddStrings(Fields(Value, ',', '"', StrictDelimiter), True);
end;

procedure TStrings.AddCommaText(const Value: string);
begin
  AddStrings(Fields(Value, ',', '"', StrictDelimiter), False);
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(Self, FDelimiter, FQuoteChar, StrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: string);
begin
  AddStrings(Fields(Value, FDelimiter, FQuoteChar, StrictDelimiter), True);
end;

procedure TStrings.AddDelimitedText(const Value: string);
begin
  AddDelimitedText(Value, FDelimiter, StrictDelimiter);
end;

procedure TStrings.AddDelimitedText(const Value: string; Separator: Char; IsStrict: Boolean);
begin
  AddStrings(Fields(Value, Separator, FQuoteChar, IsStrict), False);
end;

{ The pieces lose their leading blanks and keep their quotes. }
function ExtractStrings(Separators, Blanks: TSysCharSet; Text: PChar; Target: TStrings;
  KeepsEmpty: Boolean): Integer;
var
  Start: PChar;
  Quote: Char;
  Piece: string;
begin
  Result := 0;
  Separators := Separators + [#10, #13];
  while (Text <> nil) and (Text^ <> #0) do
  begin
    while Text^ in Blanks - Separators - [#0] do
      Inc(Text);
    Start := Text;
    Quote := #0;
    while (Text^ <> #0) and ((Quote <> #0) or not (Text^ in Separators)) do
    begin
      if Text^ = Quote then
        Quote := #0
      else if (Quote = #0) and (Text^ in ['"', '''']) then
        Quote := Text^;
      Inc(Text);
    end;
    SetString(Piece, Start, Text - Start);
    if KeepsEmpty or (Piece <> '') then
    begin
      Inc(Result);
      if Target <> nil then
        Target.Add(Piece);
    end;
    Inc(Text, Ord(Text^ <> #0));
  end;
end;

{ Names and values }

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

procedure TStrings.GetNameValue(Index: Integer; out Name, Value: string);
var
  Pair: string;
  Separator: SizeInt;
begin
  Pair := Strings[Index];
  Separator := Pos(FNameValueSeparator, Pair);
  if Separator > 0 then
  begin
    Name := Copy(Pair, 1, Separator - 1);
    Value := Copy(Pair, Separator + 1, Length(Pair));
  end
  else
    case FMissingSeparatorAction of
      mnvaValue: Value := Pair;
      mnvaName: Name := Pair;
      mnvaError: Error(SErrNoNameValuePairAt, Index);
    end;
end;

function TStrings.GetName(Index: Integer): string;
var
  Value: string;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValueFromIndex(Index: Integer): string;
var
  Name: string;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: Integer; const Value: string);
begin
  if Value = '' then
    Delete(Index)
  else if Index < 0 then
    Add(FNameValueSeparator + Value)
  else
    Strings[Index] := Names[Index] + FNameValueSeparator + Value;
end;

function TStrings.IndexOfName(const Name: string): Integer;
var
  Pair: string;
begin
  for Result := 0 to Count - 1 do
  begin
    Pair := Strings[Result];
    if (Pos(FNameValueSeparator, Pair) > 0) and (DoCompareText(Name, ExtractName(Pair)) = 0) then
      Exit;
  end;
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

function TStrings.AddPair(const Name, Value: string; Item: TObject): TStrings;
begin
  AddObject(Name + FNameValueSeparator + Value, Item);
  Result := Self;
end;

{ Streams and files }

function RestOf(Stream: TStream): string;
const
  BlockSize = 65536;
var
  Filled, More: SizeInt;
begin
  Filled := 0;
  repeat
    SetLength(Result, Filled + BlockSize);
    More := Stream.Read(Result[Filled + 1], BlockSize);
    Inc(Filled, More);
  until More <= 0;
  SetLength(Result, Filled);
end;

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, False);
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    Text := RestOf(Stream)
  else
    LoadFromStream(Stream, TEncoding(nil));
end;

{ With no encoding, a byte order mark chooses one. }
procedure TStrings.LoadFromStream(Stream: TStream; AEncoding: TEncoding);
const
  LongestMark = 4;
var
  Contents: string;
  MarkSize: Integer;
begin
  Contents := RestOf(Stream);
  MarkSize := TEncoding.GetBufferEncoding(BytesOf(Copy(Contents, 1, LongestMark)), AEncoding,
    FDefaultEncoding);
  if soPreserveBOM in FOptions then
    WriteBOM := MarkSize > 0;
  FEncoding := AEncoding;
  System.Delete(Contents, 1, MarkSize);
  Text := Decoded(Contents, AEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, False);
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    WriteEncoded(Stream, Text, nil)
  else
    SaveToStream(Stream, FEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream; AEncoding: TEncoding);
begin
  if AEncoding = nil then
    AEncoding := FDefaultEncoding;
  if WriteBOM and (AEncoding <> nil) then
    WriteBytes(Stream, AEncoding.GetPreamble);
  WriteEncoded(Stream, Text, AEncoding);
end;

procedure TStrings.LoadFromFile(const FileName: string);
begin
  LoadFromFile(FileName, False);
end;

procedure TStrings.LoadFromFile(const FileName: string; IgnoreEncoding: Boolean);

  procedure Load(Stream: TStream);
  begin
    LoadFromStream(Stream, IgnoreEncoding);
  end;

begin
  ReadFile(FileName, @Load);
end;

procedure TStrings.LoadFromFile(const FileName: string; AEncoding: TEncoding);

  procedure Load(Stream: TStream);
  begin
    LoadFromStream(Stream, AEncoding);
  end;

begin
  ReadFile(FileName, @Load);
end;

procedure TStrings.SaveToFile(const FileName: string);

  procedure Save(Stream: TStream);
  begin
    SaveToStream(Stream);
  end;

begin
  WriteFile(FileName, @Save);
end;

procedure TStrings.SaveToFile(const FileName: string; IgnoreEncoding: Boolean);

  procedure Save(Stream: TStream);
  begin
    SaveToStream(Stream, IgnoreEncoding);
  end;

begin
  WriteFile(FileName, @Save);
end;

procedure TStrings.SaveToFile(const FileName: string; AEncoding: TEncoding);

  procedure Save(Stream: TStream);
  begin
    SaveToStream(Stream, AEncoding);
  end;

begin
  WriteFile(FileName, @Save);
end;

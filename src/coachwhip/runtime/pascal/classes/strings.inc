{ What any sequence of strings can do with its items, given a few methods of its own. }

constructor TStringsEnumerator.Create(AStrings: TStrings);
begin
  FStrings := AStrings;
end;

function TStringsEnumerator.GetCurrent: string;
begin
  Result := FStrings[FVisited - 1];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FStrings.Count;
  Inc(FVisited);
end;

{ These hold even if a descendant's constructor does not call ours. }
class function TStrings.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  with TStrings(Result) do
  begin
    FDelimiter := ',';
    FQuoteChar := '"';
    FNameValueSeparator := '=';
    FLineBreak := LineEnding;
    FLineBreakStyle := DefaultTextLineBreakStyle;
  end;
end;

constructor TStrings.Create;
begin
  FOptions := [soTrailingLineBreak, soUseLocale, soPreserveBOM];
  FDefaultEncoding := TEncoding.Default;
end;

function TStrings.HasOption(Option: TStringsOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TStrings.SetOption(Option: TStringsOption; Value: Boolean);
begin
  if Value then
    Include(FOptions, Option)
  else
    Exclude(FOptions, Option);
end;

procedure TStrings.Error(const Message: string; Data: Integer);
begin
  raise EStringListError.CreateFmt(Message, [Data]);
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

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then
    SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  if FUpdateCount = 0 then
    SetUpdateState(False);
end;

{ Adding and removing }

function TStrings.Add(const S: string): Integer;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Fmt: string; const Args: array of const): Integer;
begin
  Result := Add(Format(Fmt, Args));
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

function TStrings.AddObject(const S: string; Item: TObject): Integer;
begin
  Result := Add(S);
  Objects[Result] := Item;
end;

function TStrings.AddObject(const Fmt: string; const Args: array of const; Item: TObject): Integer;
begin
  Result := AddObject(Format(Fmt, Args), Item);
end;

procedure TStrings.InsertObject(Index: Integer; const S: string; Item: TObject);
begin
  Insert(Index, S);
  Objects[Index] := Item;
end;

procedure TStrings.AddStrings(Source: TStrings);
begin
  AddStrings(Source, False);
end;

procedure TStrings.AddStrings(Source: TStrings; ClearFirst: Boolean);
var
  I: Integer;
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    for I := 0 to Source.Count - 1 do
      AddObject(Source[I], Source.Objects[I]);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(const Source: array of string);
begin
  AddStrings(Source, False);
end;

procedure TStrings.AddStrings(const Source: array of string; ClearFirst: Boolean);
var
  S: string;
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    for S in Source do
      Add(S);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetStrings(Source: TStrings);
begin
  AddStrings(Source, True);
end;

procedure TStrings.SetStrings(Source: array of string);
begin
  AddStrings(Source, True);
end;

procedure TStrings.Assign(Source: TPersistent);
var
  Other: TStrings absolute Source;
begin
  if not (Source is TStrings) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  FDelimiter := Other.FDelimiter;
  FQuoteChar := Other.FQuoteChar;
  FNameValueSeparator := Other.FNameValueSeparator;
  FLineBreak := Other.FLineBreak;
  FLineBreakStyle := Other.FLineBreakStyle;
  FOptions := Other.FOptions;
  FEncoding := Other.FEncoding;
  FDefaultEncoding := Other.FDefaultEncoding;
  AddStrings(Other, True);
end;

function Taken(List: TStrings; Index: Integer): string;
begin
  if List.Count = 0 then
    Exit('');
  Result := List[Index];
  List.Delete(Index);
end;

function TStrings.Pop: string;
begin
  Result := Taken(Self, Count - 1);
end;

function TStrings.Shift: string;
begin
  Result := Taken(Self, 0);
end;

{ Rearranging }

procedure TStrings.Exchange(Index1, Index2: Integer);
var
  S: string;
  Item: TObject;
begin
  BeginUpdate;
  try
    S := Strings[Index1];
    Item := Objects[Index1];
    Objects[Index1] := Objects[Index2];
    Strings[Index1] := Strings[Index2];
    Objects[Index2] := Item;
    Strings[Index2] := S;
  finally
    EndUpdate;
  end;
end;

procedure TStrings.Move(From, Target: Integer);
var
  S: string;
  Item: TObject;
begin
  BeginUpdate;
  try
    S := Strings[From];
    Item := Objects[From];
    Objects[From] := nil; { lest a list that owns it free it }
    Delete(From);
    InsertObject(Target, S, Item);
  finally
    EndUpdate;
  end;
end;

{ A negative index counts from the end. }
function FromEitherEnd(Index, Count: Integer): Integer;
begin
  Result := Index;
  if Index < 0 then
    Result := Count + Index;
  if Result < 0 then
    Result := 0;
end;

procedure TStrings.Fill(const Value: string; Start, Stop: Integer);
var
  I: Integer;
begin
  for I := Start to FromEitherEnd(Stop, Count) do
    if I < Count then
      Strings[I] := Value;
end;

{ Searching }

function TStrings.DoCompareText(const S1, S2: string): PtrInt;
begin
  if UseLocale then
    Result := AnsiCompareText(S1, S2)
  else
    Result := CompareText(S1, S2);
end;

function TStrings.CompareStrings(const S1, S2: string): Integer;
begin
  Result := DoCompareText(S1, S2);
end;

function TStrings.IndexOf(const S: string): Integer;
begin
  Result := IndexOf(S, 0);
end;

function TStrings.IndexOf(const S: string; Start: Integer): Integer;
begin
  for Result := FromEitherEnd(Start, Count) to Count - 1 do
    if DoCompareText(Strings[Result], S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string; Start: Integer): Integer;
begin
  Result := FromEitherEnd(Start, Count);
  if Result >= Count then
    Result := Count - 1;
  while (Result >= 0) and (DoCompareText(Strings[Result], S) <> 0) do
    Dec(Result);
end;

function TStrings.IndexOfObject(Item: TObject): Integer;
begin
  for Result := 0 to Count - 1 do
    if Objects[Result] = Item then
      Exit;
  Result := -1;
end;

function TStrings.Equals(Other: TObject): Boolean;
var
  I: Integer;
begin
  Result := (Other is TStrings) and (TStrings(Other).Count = Count);
  for I := 0 to Count - 1 do
    Result := Result and (TStrings(Other)[I] = Strings[I]);
end;

{ Going through all the items }

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

function TStrings.ToStringArray: TStringDynArray;
begin
  Result := ToStringArray(0, Count - 1);
end;

function TStrings.ToStringArray(Start, Stop: Integer): TStringDynArray;
var
  I: Integer;
begin
  if Start <= Stop then
    SetLength(Result, Stop - Start + 1);
  for I := Start to Stop do
    Result[I - Start] := Strings[I];
end;

function TStrings.ToObjectArray: TObjectDynArray;
begin
  Result := ToObjectArray(0, Count - 1);
end;

function TStrings.ToObjectArray(Start, Stop: Integer): TObjectDynArray;
var
  I: Integer;
begin
  if Start <= Stop then
    SetLength(Result, Stop - Start + 1);
  for I := Start to Stop do
    Result[I - Start] := Objects[I];
end;

function TStrings.Filter(IsWanted: TStringsFilterMethod): TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Filter(IsWanted, Result);
end;

procedure TStrings.Filter(IsWanted: TStringsFilterMethod; Target: TStrings);
var
  S: string;
begin
  for S in Self do
    if IsWanted(S) then
      Target.Add(S);
end;

function TStrings.Map(Convert: TStringsMapMethod): TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Map(Convert, Result);
end;

procedure TStrings.Map(Convert: TStringsMapMethod; Target: TStrings);
var
  S: string;
begin
  for S in Self do
    Target.Add(Convert(S));
end;

function TStrings.Reverse: TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Reverse(Result);
end;

procedure TStrings.Reverse(Target: TStrings);
var
  I: Integer;
begin
  for I := Count - 1 downto 0 do
    Target.Add(Strings[I]);
end;

function TStrings.Slice(Start: Integer): TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Slice(Start, Result);
end;

procedure TStrings.Slice(Start: Integer; Target: TStrings);
var
  I: Integer;
begin
  for I := Start to Count - 1 do
    Target.Add(Strings[I]);
end;

function TStrings.Reduce(Combine: TStringsReduceMethod; const Initial: string): string;
var
  S: string;
begin
  Result := Initial;
  for S in Self do
    Result := Combine(Result, S);
end;

procedure TStrings.ForEach(Visit: TStringsForEachMethod);
var
  S: string;
begin
  for S in Self do
    Visit(S);
end;

procedure TStrings.ForEach(Visit: TStringsForEachMethodEx);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Visit(Strings[I], I);
end;

procedure TStrings.ForEach(Visit: TStringsForEachMethodExObj);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Visit(Strings[I], I, Objects[I]);
end;

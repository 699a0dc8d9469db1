{ Strings in memory, each with an object, and perhaps kept sorted. }

type
  PEntry = ^TEntry;
  TEntry = record
    Text: string;
    Item: TObject;
  end;

function EntryAt(List: TStringList; Index: Integer): PEntry;
begin
  CheckIndex(Index, List.FEntries.Count, EStringListError);
  Result := List.FEntries.FItems[Index];
end;

{ A descendant's constructor need not call ours. }
class function TStringList.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  TStringList(Result).FEntries := TFPList.Create;
end;

destructor TStringList.Destroy;
begin
  FOnChange := nil;
  Clear;
  FEntries.Free;
end;

function TStringList.Get(Index: Integer): string;
begin
  Result := EntryAt(Self, Index)^.Text;
end;

procedure TStringList.Put(Index: Integer; const S: string);
begin
  RequireUnsorted;
  EntryAt(Self, Index)^.Text := S;
  Changed;
end;

function TStringList.GetCount: Integer;
begin
  Result := FEntries.Count;
end;

function TStringList.GetObject(Index: Integer): TObject;
begin
  Result := EntryAt(Self, Index)^.Item;
end;

procedure TStringList.PutObject(Index: Integer; Item: TObject);
begin
  EntryAt(Self, Index)^.Item := Item;
end;

function TStringList.DoCompareText(const S1, S2: string): PtrInt;
begin
  if FCaseSensitive then
    Result := AnsiCompareStr(S1, S2)
  else
    Result := AnsiCompareText(S1, S2);
end;

procedure TStringList.RequireUnsorted;
begin
  if FSorted then
    raise EStringListError.Create(SSortedListError);
end;

procedure TStringList.Clear;
begin
  if Count = 0 then
    Exit;
  BeginUpdate;
  while Count > 0 do
    Delete(Count - 1);
  EndUpdate;
end;

procedure TStringList.Delete(Index: Integer);
begin
  if FOwnsObjects then
    Objects[Index].Free;
  Dispose(EntryAt(Self, Index));
  FEntries.Delete(Index);
  Changed;
end;

procedure TStringList.InsertEntry(Index: Integer; const S: string);
var
  Entry: PEntry;
begin
  CheckIndex(Index, Count + 1, EStringListError);
  New(Entry);
  Entry^.Text := S;
  Entry^.Item := nil;
  FEntries.Insert(Index, Entry);
  Changed;
end;

procedure TStringList.Insert(Index: Integer; const S: string);
begin
  RequireUnsorted;
  InsertEntry(Index, S);
end;

function TStringList.Add(const S: string): Integer;
begin
  Result := Count;
  if FSorted and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: raise EStringListError.Create(SDuplicateString);
    end;
  InsertEntry(Result, S);
end;

function TStringList.Find(const S: string; out Index: Integer): Boolean;
var
  Stop, Middle: Integer;
begin
  if not FSorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Index := 0;
  Stop := Count;
  while Index < Stop do
  begin
    Middle := (Index + Stop) div 2;
    if DoCompareText(EntryAt(Self, Middle)^.Text, S) < 0 then
      Index := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Index < Count) and (DoCompareText(Strings[Index], S) = 0);
end;

function TStringList.IndexOf(const S: string): Integer;
begin
  if not FSorted then
    Result := inherited IndexOf(S)
  else if not Find(S, Result) then
    Result := -1;
end;

procedure TStringList.Exchange(Index1, Index2: Integer);
begin
  FEntries.Exchange(Index1, Index2);
  Changed;
end;

procedure TStringList.Move(From, Target: Integer);
begin
  FEntries.Move(From, Target);
  Changed;
end;

procedure TStringList.Changed;
begin
  if (FOnChange <> nil) and (FUpdateCount = 0) then
    FOnChange(Self);
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);

  function Order(Index1, Index2: Integer): Integer;
  begin
    Result := -Compare(Self, Index2, Index1);
  end;

begin
  if FSorted then
    Exit;
  SortByIndex(0, Count - 1, @Order, @FEntries.Exchange);
  Changed;
end;

function Alphabetically(List: TStringList; Index1, Index2: Integer): Integer;
begin
  Result := List.DoCompareText(EntryAt(List, Index1)^.Text, EntryAt(List, Index2)^.Text);
end;

procedure TStringList.Sort;
begin
  CustomSort(@Alphabetically);
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then
    Sort;
  FSorted := Value;
end;

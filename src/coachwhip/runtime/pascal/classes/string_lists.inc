{ Strings in memory, each with an object, and perhaps kept sorted. }

destructor TStringList.Destroy;
begin
  Truncate(0);
  inherited Destroy;
end;

procedure TStringList.Changing;
begin
  if (FOnChanging <> nil) and (FUpdateCount = 0) then
    FOnChanging(Self);
end;

procedure TStringList.Changed;
begin
  if FUpdateCount > 0 then
    Exit;
  if FOnChange <> nil then
    FOnChange(Self);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStringList.SetUpdateState(Updating: Boolean);
begin
  if Updating then
    Changing
  else
    Changed;
end;

function TStringList.Get(Index: Integer): string;
begin
  CheckIndex(Index, FCount, EStringListError);
  Result := FItems[Index].FString;
end;

procedure TStringList.Put(Index: Integer; const S: string);
begin
  if Sorted then
    Error(SSortedListError, 0);
  CheckIndex(Index, FCount, EStringListError);
  Changing;
  FItems[Index].FString := S;
  Changed;
end;

function TStringList.GetObject(Index: Integer): TObject;
begin
  CheckIndex(Index, FCount, EStringListError);
  Result := FItems[Index].FObject;
end;

procedure TStringList.PutObject(Index: Integer; Item: TObject);
begin
  CheckIndex(Index, FCount, EStringListError);
  Changing;
  FItems[Index].FObject := Item;
  Changed;
end;

function TStringList.GetCount: Integer;
begin
  Result := FCount;
end;

function TStringList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TStringList.SetCapacity(Value: Integer);
begin
  if Value < 0 then
    Error(SListCapacityError, Value);
  if Value < FCount then
    Truncate(Value)
  else
    SetLength(FItems, Value);
end;

procedure TStringList.Truncate(NewCount: Integer);
var
  I: Integer;
begin
  if FOwnsObjects then
    for I := NewCount to FCount - 1 do
      FreeAndNil(FItems[I].FObject);
  FCount := NewCount;
  SetLength(FItems, NewCount);
end;

procedure TStringList.Clear;
begin
  if FCount = 0 then
    Exit;
  Changing;
  Truncate(0);
  Changed;
end;

procedure TStringList.Delete(Index: Integer);
begin
  CheckIndex(Index, FCount, EStringListError);
  Changing;
  if FOwnsObjects then
    FreeAndNil(FItems[Index].FObject);
  FItems[Index].FString := '';
  Dec(FCount);
  MoveItem(Pointer(FItems), Index, FCount, SizeOf(TStringItem));
  Changed;
end;

procedure TStringList.InsertItem(Index: Integer; const S: string);
begin
  InsertItem(Index, S, nil);
end;

procedure TStringList.InsertItem(Index: Integer; const S: string; Item: TObject);
begin
  Changing;
  if FCount = Length(FItems) then
    case FCount of
      0: SetCapacity(4);
      1..255: SetCapacity(4 * FCount);
    else
      SetCapacity(FCount + FCount div 4);
    end;
  FItems[FCount].FString := S;
  FItems[FCount].FObject := Item;
  MoveItem(Pointer(FItems), FCount, Index, SizeOf(TStringItem));
  Inc(FCount);
  Changed;
end;

procedure TStringList.Insert(Index: Integer; const S: string);
begin
  if FSortStyle = sslAuto then
    Error(SSortedListError, 0);
  CheckIndex(Index, FCount + 1, EStringListError);
  InsertItem(Index, S);
end;

function TStringList.Add(const S: string): Integer;
begin
  Result := FCount;
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateString, 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.ExchangeItems(Index1, Index2: Integer);
begin
  SwapBytes(FItems[Index1], FItems[Index2], SizeOf(TStringItem));
end;

procedure TStringList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1, FCount, EStringListError);
  CheckIndex(Index2, FCount, EStringListError);
  Changing;
  ExchangeItems(Index1, Index2);
  Changed;
end;

function TStringList.DoCompareText(const S1, S2: string): PtrInt;
begin
  if not FCaseSensitive then
    Result := inherited DoCompareText(S1, S2)
  else if UseLocale then
    Result := AnsiCompareStr(S1, S2)
  else
    Result := CompareStr(S1, S2);
end;

function TStringList.Find(const S: string; out Index: Integer): Boolean;

  function Order(Place: Integer): Integer;
  begin
    Result := DoCompareText(S, FItems[Place].FString);
  end;

begin
  if not Sorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Result := Bisect(FCount, @Order, FDuplicates = dupAccept, Index);
end;

function TStringList.IndexOf(const S: string): Integer;
begin
  if not Sorted then
    Result := inherited IndexOf(S)
  else if not Find(S, Result) then
    Result := -1;
end;

{ Quicksort about a pivot that Random picks. Programs see which one it is, by the order of equal
  items and by their next random numbers, so the draws and the swaps are those of Free Pascal. }
procedure SortRange(List: TStringList; First, Last: Integer; Compare: TStringListSortCompare);
var
  Left, Right, Pivot: Integer;
begin
  while Last - First > 1 do
  begin
    Left := First;
    Right := Last;
    Pivot := First + Random(Int64(Last - First));
    repeat
      while (Left < Pivot) and (Compare(List, Left, Pivot) <= 0) do
        Inc(Left);
      while (Right > Pivot) and (Compare(List, Right, Pivot) > 0) do
        Dec(Right);
      List.ExchangeItems(Left, Right);
      if (Pivot = Left) or (Pivot = Right) then
        Pivot := Left + Right - Pivot;
    until Left = Right;
    SortRange(List, First, Pivot - 1, Compare);
    First := Pivot + 1;
  end;
  if (First < Last) and (Compare(List, First, Last) > 0) then
    List.ExchangeItems(First, Last);
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);
begin
  if (FSortStyle = sslAuto) or (FCount < 2) then
    Exit;
  Changing;
  SortRange(Self, 0, FCount - 1, Compare);
  Changed;
end;

function Alphabetically(List: TStringList; Index1, Index2: Integer): Integer;
begin
  Result := List.DoCompareText(List.FItems[Index1].FString, List.FItems[Index2].FString);
end;

procedure TStringList.Sort;
begin
  CustomSort(@Alphabetically);
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
const
  Styles: array[Boolean] of TStringsSortStyle = (sslNone, sslAuto);
begin
  SortStyle := Styles[Value];
end;

procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if (Value = sslAuto) and (FSortStyle <> sslAuto) then
    Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  if Value = FCaseSensitive then
    Exit;
  FCaseSensitive := Value;
  if FSortStyle = sslAuto then
  begin
    FSortStyle := sslNone;
    SortStyle := sslAuto;
  end;
end;

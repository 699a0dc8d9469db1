{ Lists of pointers. }

procedure CheckIndex(Index, Count: Integer; Kind: ExceptClass);
begin
  if (Index < 0) or (Index >= Count) then
    raise Kind.CreateFmt(SListIndexError, [Index]);
end;

constructor TListEnumerator.Create(AList: TFPList);
begin
  FList := AList;
end;

function TListEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FVisited - 1];
end;

function TListEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FList.Count;
  Inc(FVisited);
end;

destructor TFPList.Destroy;
begin
  Clear;
end;

class procedure TFPList.Error(const Message: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Message, [Data]);
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index, FCount, EListError);
  Result := FItems[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
var
  Old: Pointer;
begin
  Old := Get(Index);
  FItems[Index] := Item;
  if Old <> nil then
    Notify(Old, lnDeleted);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

function TFPList.GetCount: Integer;
begin
  Result := FCount;
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  if NewCount < 0 then
    Error(SListCountError, NewCount);
  while FCount > NewCount do
    Delete(FCount - 1);
  if NewCount > Capacity then
    Capacity := NewCount;
  FillChar(FItems[FCount], (NewCount - FCount) * SizeOf(Pointer), 0);
  FCount := NewCount;
end;

function TFPList.GetList: PPointerList;
begin
  Result := Pointer(FItems);
end;

procedure TFPList.Notify(Item: Pointer; Action: TListNotification);
begin
end;

function TFPList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < FCount then
    Error(SListCapacityError, NewCapacity);
  SetLength(FItems, NewCapacity);
end;

function TFPList.Expand: TFPList;
begin
  if FCount = Length(FItems) then
    SetLength(FItems, GrownCapacity(FCount));
  Result := Self;
end;

function TFPList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TFPList.Insert(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index, FCount + 1, EListError);
  Expand;
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(Pointer));
  FItems[Index] := Item;
  Inc(FCount);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

procedure TFPList.AddList(Source: TFPList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPList.Keep(Other: TFPList; IsWantedThere: Boolean);
var
  I: Integer;
begin
  for I := FCount - 1 downto 0 do
    if (Other.IndexOf(FItems[I]) >= 0) <> IsWantedThere then
      Delete(I);
end;

{ With a second list, the operation is between the two that are given. }
procedure TFPList.Assign(Source: TFPList; Operation: TListAssignOp; Second: TFPList);
var
  Item: Pointer;
  Lacking: TFPList;
begin
  if Second <> nil then
  begin
    Assign(Source);
    Source := Second;
  end;
  Lacking := TFPList.Create;
  try
    Lacking.AddList(Source);
    if Operation <> laCopy then
      Lacking.Keep(Self, False);
    case Operation of
      laCopy, laDestUnique: Clear;
      laAnd: Keep(Source, True);
      laXor, laSrcUnique: Keep(Source, False);
    end;
    if not (Operation in [laAnd, laSrcUnique]) then
      for Item in Lacking do
        if (Operation <> laOr) or (IndexOf(Item) < 0) then
          Add(Item);
  finally
    Lacking.Free;
  end;
end;

function TFPList.Take(Index: Integer; Action: TListNotification): Pointer;
begin
  Result := Get(Index);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(Pointer));
  if Result <> nil then
    Notify(Result, Action);
end;

procedure TFPList.Delete(Index: Integer);
begin
  Take(Index, lnDeleted);
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if IndexOf(Item) >= 0 then
    Result := Take(IndexOf(Item), lnExtracted);
end;

procedure TFPList.Pack;
var
  I, Kept: Integer;
begin
  Kept := 0;
  for I := 0 to FCount - 1 do
  begin
    FItems[Kept] := FItems[I];
    Inc(Kept, Ord(FItems[I] <> nil));
  end;
  FCount := Kept;
end;

function TFPList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPList.Clear;
begin
  Count := 0;
  FItems := nil;
end;

procedure TFPList.Exchange(Index1, Index2: Integer);
begin
  Get(Index1);
  Get(Index2);
  SwapBytes(FItems[Index1], FItems[Index2], SizeOf(Pointer));
end;

procedure TFPList.Move(From, Target: Integer);
begin
  Get(From);
  Get(Target);
  MoveItem(Pointer(FItems), From, Target, SizeOf(Pointer));
end;

function TFPList.IndexOf(Item: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if FItems[I] = Item then
      Exit(I);
  Result := -1;
end;

function TFPList.IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
begin
  if Direction = FromBeginning then
    Exit(IndexOf(Item));
  Result := FCount - 1;
  while (Result >= 0) and (FItems[Result] <> Item) do
    Dec(Result);
end;

function TFPList.First: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[0];
end;

function TFPList.Last: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[FCount - 1];
end;

procedure TFPList.Sort(Compare: TListSortCompare);

  function Order(Index1, Index2: Integer): Integer;
  begin
    Result := Compare(FItems[Index1], FItems[Index2]);
  end;

begin
  SortByIndex(0, FCount - 1, @Order, @Exchange);
end;

procedure TFPList.ForEachCall(Visit: TListCallback; Argument: Pointer);
var
  Item: Pointer;
begin
  for Item in Self do
    if Item <> nil then
      Visit(Item, Argument);
end;

procedure TFPList.ForEachCall(Visit: TListStaticCallback; Argument: Pointer);
var
  Item: Pointer;
begin
  for Item in Self do
    if Item <> nil then
      Visit(Item, Argument);
end;

function TFPList.GetEnumerator: TListEnumerator;
begin
  Result := TListEnumerator.Create(Self);
end;

destructor TList.Destroy;
begin
  inherited Destroy;
  FPONotifyObservers(Self, ooFree, nil);
end;

procedure TList.Notify(Item: Pointer; Action: TListNotification);
const
  Operations: array[TListNotification] of TFPObservedOperation =
    (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  FPONotifyObservers(Self, Operations[Action], Item);
end;

procedure TList.Exchange(Index1, Index2: Integer);
begin
  inherited Exchange(Index1, Index2);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TList.FPOAttachObserver(Observer: TObject);
begin
  Attach(FObservers, Observer);
end;

procedure TList.FPODetachObserver(Observer: TObject);
begin
  Detach(FObservers, Observer);
end;

procedure TList.FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
begin
  if FObservers <> nil then
    Tell(FObservers, Sender, Operation, Data);
end;

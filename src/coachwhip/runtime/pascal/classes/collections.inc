{ Collections, which make and own their items. }

constructor TCollectionItem.Create(ACollection: TCollection);
begin
  SetCollection(ACollection);
end;

destructor TCollectionItem.Destroy;
begin
  SetCollection(nil);
  inherited Destroy;
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if Value = FCollection then
    Exit;
  if FCollection <> nil then
    FCollection.Dismiss(Self);
  if (Value <> nil) and InheritsFrom(Value.ItemClass) then
    Value.Admit(Self);
end;

function TCollectionItem.GetIndex: Integer;
begin
  Result := -1;
  if FCollection <> nil then
    Result := FCollection.FItems.IndexOf(Self);
end;

procedure TCollectionItem.SetIndex(Value: Integer);
begin
  if (FCollection = nil) or (Index = Value) then
    Exit;
  FCollection.FItems.Move(Index, Value);
  Changed(True);
end;

function TCollectionItem.GetDisplayName: string;
begin
  Result := ClassName;
end;

procedure TCollectionItem.SetDisplayName(const Value: string);
begin
  Changed(False);
end;

function TCollectionItem.GetOwner: TPersistent;
begin
  Result := FCollection;
end;

function TCollectionItem.GetNamePath: string;
begin
  if FCollection = nil then
    Exit(ClassName);
  Result := FCollection.GetNamePath + '[' + IntToStr(Index) + ']';
end;

procedure TCollectionItem.Changed(AllItems: Boolean);
begin
  if (FCollection = nil) or (FCollection.UpdateCount > 0) then
    Exit;
  if AllItems then
    FCollection.Update(nil)
  else
    FCollection.Update(Self);
end;

constructor TCollectionEnumerator.Create(ACollection: TCollection);
begin
  inherited Create(ACollection.FItems);
end;

function TCollectionEnumerator.GetCurrent: TCollectionItem;
begin
  Result := TCollectionItem(inherited GetCurrent);
end;

constructor TCollection.Create(AItemClass: TCollectionItemClass);
begin
  FItemClass := AItemClass;
  FItems := TFPList.Create;
end;

procedure FreeItems(Items: TFPList);
begin
  while (Items <> nil) and (Items.Count > 0) do
    TObject(Items.Last).Free;
end;

destructor TCollection.Destroy;
begin
  FUpdateCount := 1;
  FreeItems(FItems);
  FItems.Free;
  inherited Destroy;
end;

procedure TCollection.Admit(Item: TCollectionItem);
begin
  FItems.Add(Item);
  Item.FCollection := Self;
  Item.FID := FNextID;
  Inc(FNextID);
  SetItemName(Item);
  Notify(Item, cnAdded);
  Changed;
end;

procedure TCollection.Dismiss(Item: TCollectionItem);
begin
  Notify(Item, cnExtracting);
  FItems.Delete(FItems.IndexOfItem(Item, FromEnd));
  Item.FCollection := nil;
  Changed;
end;

function TCollection.GetCount: Integer;
begin
  Result := FItems.Count;
end;

function TCollection.GetItem(Index: Integer): TCollectionItem;
begin
  Result := TCollectionItem(FItems[Index]);
end;

procedure TCollection.SetItem(Index: Integer; Value: TCollectionItem);
begin
  Items[Index].Assign(Value);
end;

procedure TCollection.SetItemName(Item: TCollectionItem);
begin
end;

procedure TCollection.Changed;
begin
  if FUpdateCount = 0 then
    Update(nil);
end;

procedure TCollection.Update(Item: TCollectionItem);
begin
  FPONotifyObservers(Self, ooChange, Item);
end;

procedure TCollection.Notify(Item: TCollectionItem; Action: TCollectionNotification);
const
  Operations: array[TCollectionNotification] of TFPObservedOperation =
    (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  if FUpdateCount = 0 then
    FPONotifyObservers(Self, Operations[Action], Item);
end;

procedure TCollection.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TCollection.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  Changed;
end;

function TCollection.Owner: TPersistent;
begin
  Result := GetOwner;
end;

function TCollection.GetNamePath: string;
begin
  if (GetOwner = nil) or (PropName = '') or (GetOwner.GetNamePath = '') then
    Exit(ClassName);
  Result := GetOwner.GetNamePath + '.' + PropName;
end;

function TCollection.Add: TCollectionItem;
begin
  Result := FItemClass.Create(Self);
end;

function TCollection.Insert(Index: Integer): TCollectionItem;
begin
  Result := Add;
  Result.Index := Index;
end;

procedure TCollection.Delete(Index: Integer);
var
  Item: TCollectionItem;
begin
  Item := Items[Index];
  Notify(Item, cnDeleting);
  Item.Free;
end;

procedure TCollection.Clear;
begin
  if Count = 0 then
    Exit;
  BeginUpdate;
  try
    FreeItems(FItems);
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Assign(Source: TPersistent);
var
  Item: TCollectionItem;
begin
  if not (Source is TCollection) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  BeginUpdate;
  try
    Clear;
    for Item in TCollection(Source) do
      Add.Assign(Item);
  finally
    EndUpdate;
  end;
end;

function TCollection.FindItemID(ID: Integer): TCollectionItem;
begin
  for Result in Self do
    if Result.ID = ID then
      Exit;
  Result := nil;
end;

procedure TCollection.Exchange(Index1, Index2: Integer);
begin
  FItems.Exchange(Index1, Index2);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TCollection.Move(From, Target: Integer);
begin
  Items[From].Index := Target;
end;

procedure TCollection.Sort(Compare: TCollectionSortCompare);
begin
  BeginUpdate;
  try
    FItems.Sort(TListSortCompare(Compare));
  finally
    EndUpdate;
  end;
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create(Self);
end;

constructor TOwnedCollection.Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
begin
  FOwner := AOwner;
  inherited Create(AItemClass);
end;

function TOwnedCollection.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

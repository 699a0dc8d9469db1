{ Objects that own others: collections and components. }

constructor TCollectionItem.Create(ACollection: TCollection);
begin
  SetCollection(ACollection);
end;

destructor TCollectionItem.Destroy;
begin
  SetCollection(nil);
end;

function TCollectionItem.GetIndex: Integer;
begin
  Result := -1;
  if FCollection <> nil then
    Result := FCollection.FItems.IndexOf(Self);
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if (FCollection <> nil) and (FCollection.FItems.Last = Pointer(Self)) then
    FCollection.FItems.Delete(FCollection.Count - 1)
  else if FCollection <> nil then
    FCollection.FItems.Remove(Self);
  FCollection := Value;
  if Value = nil then
    Exit;
  Value.FItems.Add(Self);
  FID := Value.FNextID;
  Inc(Value.FNextID);
end;

procedure TCollectionItem.SetIndex(Value: Integer);
begin
  FCollection.FItems.Move(Index, Value);
end;

function TCollectionItem.GetDisplayName: string;
begin
  Result := ClassName;
end;

constructor TCollection.Create(AItemClass: TCollectionItemClass);
begin
  FItemClass := AItemClass;
  FItems := TFPList.Create;
end;

destructor TCollection.Destroy;
begin
  Clear;
  FItems.Free;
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
begin
  Items[Index].Free;
end;

procedure TCollection.Clear;
begin
  while (FItems <> nil) and (Count > 0) do
    Delete(Count - 1);
end;

procedure TCollection.Assign(Source: TPersistent);
var
  I: Integer;
begin
  if not (Source is TCollection) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  Clear;
  for I := 0 to TCollection(Source).Count - 1 do
    Add.Assign(TCollection(Source).Items[I]);
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  if AOwner <> nil then
    AOwner.InsertComponent(Self);
end;

destructor TComponent.Destroy;
begin
  DestroyComponents;
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
end;

function TComponent.GetComponent(Index: Integer): TComponent;
begin
  CheckIndex(Index, ComponentCount, EListError);
  Result := FComponents[Index];
end;

function TComponent.GetComponentCount: Integer;
begin
  Result := Length(FComponents);
end;

procedure TComponent.Notification(Component: TComponent; Operation: TOperation);
var
  Owned: TComponent;
begin
  for Owned in FComponents do
    Owned.Notification(Component, Operation);
end;

procedure TComponent.SetName(const Value: TComponentName);
begin
  FName := Value;
end;

function TComponent.QueryInterface(constref Guid: TGuid; out Obj): LongInt;
begin
  Result := E_NOINTERFACE * Ord(not GetInterface(Guid, Obj));
end;

function TComponent._AddRef: LongInt;
begin
  Result := -1;
end;

function TComponent._Release: LongInt;
begin
  Result := -1;
end;

procedure TComponent.InsertComponent(Component: TComponent);
begin
  Insert(Component, FComponents, ComponentCount);
  Component.FOwner := Self;
  Notification(Component, opInsert);
end;

procedure TComponent.RemoveComponent(Component: TComponent);
begin
  Notification(Component, opRemove);
  Delete(FComponents, IndexQWord(Pointer(FComponents)^, ComponentCount, PtrUInt(Component)), 1);
  Component.FOwner := nil;
end;

procedure TComponent.DestroyComponents;
begin
  while FComponents <> nil do
    FComponents[High(FComponents)].Free;
end;

function TComponent.FindComponent(const AName: string): TComponent;
begin
  for Result in FComponents do
    if (AName <> '') and SameText(Result.Name, AName) then
      Exit;
  Result := nil;
end;

function TCollectionEnumerator.Current: TCollectionItem;
begin
  Result := TCollectionItem(FCurrent);
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create;
  Result.FList := FItems;
end;

var
  Registered: array of TPersistentClass;

procedure RegisterClass(Kind: TPersistentClass);
begin
  Insert(Kind, Registered, 0);
end;

function GetClass(const Name: string): TPersistentClass;
begin
  for Result in Registered do
    if Result.ClassNameIs(Name) then
      Exit;
  Result := nil;
end;

function FindClass(const Name: string): TPersistentClass;
begin
  Result := GetClass(Name);
  if Result = nil then
    raise EClassNotFound.CreateFmt('Class "%s" not found', [Name]);
end;

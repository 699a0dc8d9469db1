{ Components, which have names, own each other, and hear of each other's comings and goings. }

function IndexAmong(const Components: array of TComponent; Wanted: TComponent): Integer;
begin
  Result := High(Components);
  while (Result >= 0) and (Components[Result] <> Wanted) do
    Dec(Result);
end;

constructor TComponentEnumerator.Create(AComponent: TComponent);
begin
  FComponent := AComponent;
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := FComponent.Components[FVisited - 1];
end;

function TComponentEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FComponent.ComponentCount;
  Inc(FVisited);
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponentStyle := [csInheritable];
  if AOwner <> nil then
    AOwner.InsertComponent(Self);
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

destructor TComponent.Destroy;
var
  Partner: TComponent;
begin
  Destroying;
  while FPartners <> nil do
  begin
    Partner := FPartners[High(FPartners)];
    RemoveFreeNotification(Partner);
    Partner.Notification(Self, opRemove);
  end;
  DestroyComponents;
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
  inherited Destroy;
end;

procedure TComponent.Destroying;
var
  Owned: TComponent;
begin
  if csDestroying in FState then
    Exit;
  Include(FState, csDestroying);
  for Owned in FComponents do
    Owned.Destroying;
end;

procedure TComponent.DestroyComponents;
var
  Owned: TComponent;
begin
  while FComponents <> nil do
  begin
    Owned := FComponents[High(FComponents)];
    SetLength(FComponents, High(FComponents));
    Owned.FOwner := nil;
    Owned.Free;
  end;
end;

function TComponent.GetComponent(Index: Integer): TComponent;
begin
  if FComponents = nil then
    Exit(nil);
  CheckIndex(Index, ComponentCount, EListError);
  Result := FComponents[Index];
end;

function TComponent.GetComponentCount: Integer;
begin
  Result := Length(FComponents);
end;

function TComponent.GetComponentIndex: Integer;
begin
  Result := -1;
  if FOwner <> nil then
    Result := IndexAmong(FOwner.FComponents, Self);
end;

procedure TComponent.SetComponentIndex(Value: Integer);
begin
  if FOwner = nil then
    Exit;
  Delete(FOwner.FComponents, ComponentIndex, 1);
  Insert(Self, FOwner.FComponents, Value);
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(Self);
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

function TComponent.GetNamePath: string;
begin
  Result := FName;
end;

procedure TComponent.GetChildren(Visit: TGetChildProc; Root: TComponent);
begin
end;

function TComponent.GetParentComponent: TComponent;
begin
  Result := nil;
end;

function TComponent.HasParent: Boolean;
begin
  Result := False;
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
  Delete(FComponents, IndexAmong(FComponents, Component), 1);
  Component.FOwner := nil;
end;

procedure TComponent.Notification(Component: TComponent; Operation: TOperation);
var
  I: Integer;
begin
  if Operation = opRemove then
    RemoveFreeNotification(Component);
  for I := High(FComponents) downto 0 do
    if I < ComponentCount then { one that is told may free others }
      FComponents[I].Notification(Component, Operation);
end;

procedure TComponent.FreeNotification(Component: TComponent);
begin
  if (Component = FOwner) or (IndexAmong(FPartners, Component) >= 0) then
    Exit;
  Insert(Component, FPartners, Length(FPartners));
  Component.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(Component: TComponent);
begin
  Delete(FPartners, IndexAmong(FPartners, Component), 1);
  Delete(Component.FPartners, IndexAmong(Component.FPartners, Self), 1);
end;

procedure TComponent.SetName(const Value: TComponentName);
begin
  if Value = FName then
    Exit;
  if (Value <> '') and not IsValidIdent(Value) then
    raise EComponentError.CreateFmt(SInvalidName, [Value]);
  if (FOwner <> nil) and not SameText(Value, FName) and (FOwner.FindComponent(Value) <> nil) then
    raise EComponentError.CreateFmt(SDuplicateName, [Value]);
  FName := Value;
end;

function TComponent.FindComponent(const AName: string): TComponent;
begin
  for Result in FComponents do
    if (AName <> '') and SameText(Result.Name, AName) then
      Exit;
  Result := nil;
end;

procedure TComponent.Loading;
begin
  Include(FState, csLoading);
end;

procedure TComponent.Loaded;
begin
  Exclude(FState, csLoading);
end;

procedure TComponent.Updating;
begin
  Include(FState, csUpdating);
end;

procedure TComponent.Updated;
begin
  Exclude(FState, csUpdating);
end;

procedure TComponent.SetSubComponent(IsSubComponent: Boolean);
begin
  if IsSubComponent then
    Include(FComponentStyle, csSubComponent)
  else
    Exclude(FComponentStyle, csSubComponent);
end;

function TComponent.QueryInterface(constref Guid: TGuid; out Obj): HResult;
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

function FindNestedComponent(Root: TComponent; const Path: string): TComponent;
var
  Name: string;
begin
  if Path = '' then
    Exit(nil);
  Result := Root;
  for Name in Path.Split(['.']) do
    if Result <> nil then
      Result := Result.FindComponent(Name);
end;

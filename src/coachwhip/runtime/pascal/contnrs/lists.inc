{ Lists of objects and classes, stacks and queues. }

function TListOf.GetItem(Index: Integer): T;
begin
  Result := T(Get(Index));
end;

procedure TListOf.SetItem(Index: Integer; Item: T);
begin
  Put(Index, Pointer(Item));
end;

function TListOf.Extract(Item: T): T;
begin
  Result := T(inherited Extract(Pointer(Item)));
end;

function TListOf.First: T;
begin
  Result := T(inherited First);
end;

function TListOf.Last: T;
begin
  Result := T(inherited Last);
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  FOwnsObjects := FreeObjects;
end;

procedure TObjectList.Notify(Item: Pointer; Action: TListNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Item).Free;
end;

function TObjectList.FindInstanceOf(Kind: TClass; IsExact: Boolean; Start: Integer): Integer;
begin
  for Result := Start to Count - 1 do
    if (Items[Result] is Kind) and (not IsExact or (Items[Result].ClassType = Kind)) then
      Exit;
  Result := -1;
end;

function TFPObjectList.GetList: TFPList;
begin
  Result := Self;
end;

{ What is cut off is not freed. }
procedure TFPObjectList.SetCount(NewCount: Integer);
var
  Owned: Boolean;
begin
  Owned := FOwnsObjects;
  FOwnsObjects := False;
  try
    inherited SetCount(NewCount);
  finally
    FOwnsObjects := Owned;
  end;
end;

procedure TFPObjectList.SetItem(Index: Integer; Item: TObject);
begin
  if GetItem(Index) <> Item then
    Put(Index, Item);
end;

procedure TFPObjectList.ForEachCall(Visit: TObjectListCallback; Argument: Pointer);
begin
  List.ForEachCall(TListCallback(Visit), Argument);
end;

procedure TFPObjectList.ForEachCall(Visit: TObjectListStaticCallback; Argument: Pointer);
begin
  List.ForEachCall(TListStaticCallback(Visit), Argument);
end;

type
  TWatcher = class(TComponent)
  public
    List: TComponentList;
    procedure Notification(Component: TComponent; Operation: TOperation); override;
  end;

procedure TWatcher.Notification(Component: TComponent; Operation: TOperation);
begin
  if Operation = opRemove then
    List.Extract(Component);
  inherited Notification(Component, Operation);
end;

destructor TComponentList.Destroy;
begin
  inherited Destroy;
  FWatcher.Free;
end;

procedure TComponentList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FWatcher = nil then
  begin
    FWatcher := TWatcher.Create(nil);
    TWatcher(FWatcher).List := Self;
  end;
  if Action = lnAdded then
    TComponent(Item).FreeNotification(FWatcher)
  else
    TComponent(Item).RemoveFreeNotification(FWatcher);
  inherited Notify(Item, Action);
end;

function TComponentList.GetItems(Index: Integer): TComponent;
begin
  Result := TComponent(Get(Index));
end;

procedure TComponentList.SetItems(Index: Integer; Item: TComponent);
begin
  Put(Index, Item);
end;

function TComponentList.Extract(Item: TComponent): TComponent;
begin
  Result := TComponent(inherited Extract(Item));
end;

function TComponentList.First: TComponent;
begin
  Result := TComponent(inherited First);
end;

function TComponentList.Last: TComponent;
begin
  Result := TComponent(inherited Last);
end;

constructor TOrderedList.Create;
begin
  FList := TList.Create;
end;

destructor TOrderedList.Destroy;
begin
  FList.Free;
end;

function TOrderedList.Count: Integer;
begin
  Result := FList.Count;
end;

function TOrderedList.AtLeast(Wanted: Integer): Boolean;
begin
  Result := Count >= Wanted;
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  PushItem(Item);
  Result := Item;
end;

function TOrderedList.PopItem: Pointer;
begin
  Result := FList.Last;
  if Count > 0 then
    FList.Delete(Count - 1);
end;

function TOrderedList.PeekItem: Pointer;
begin
  Result := FList.Last;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := nil;
  if Count > 0 then
    Result := PopItem;
end;

function TOrderedList.Peek: Pointer;
begin
  Result := nil;
  if Count > 0 then
    Result := PeekItem;
end;

procedure TStack.PushItem(Item: Pointer);
begin
  List.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  List.Insert(0, Item);
end;

function TObjectStack.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

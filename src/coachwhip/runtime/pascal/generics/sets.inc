{ Sets, in a hash table or in order. }

procedure TCustomSet<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

function TCustomSet<T>.Add(constref Item: T): Boolean;
begin
  Result := Admit(Item);
  if Result then
    Notify(Item, cnAdded);
end;

function TCustomSet<T>.AddRange(const Items: array of T): Boolean;
var
  Item: T;
begin
  Result := True;
  for Item in Items do
    Result := Add(Item) and Result;
end;

function TCustomSet<T>.AddRange(Source: TEnumerable<T>): Boolean;
begin
  Result := AddRange(Source.ToArray);
end;

function TCustomSet<T>.AddRange(const Source: IEnumerable<T>): Boolean;
var
  Item: T;
begin
  Result := True;
  for Item in Source do
    Result := Add(Item) and Result;
end;

function TCustomSet<T>.Remove(constref Item: T): Boolean;
var
  Member: T;
begin
  Result := Dismiss(Item, Member);
  if Result then
    Notify(Member, cnRemoved);
end;

function TCustomSet<T>.Extract(constref Item: T): T;
begin
  if Dismiss(Item, Result) then
    Notify(Result, cnExtracted)
  else
    Result := System.Default(T);
end;

{ Only tells of it. A descendant then drops the members. }
procedure TCustomSet<T>.Clear;
var
  Item: T;
begin
  if Assigned(FOnNotify) then
    for Item in Self do
      Notify(Item, cnRemoved);
end;

procedure TCustomSet<T>.TrimExcess;
begin
end;

procedure TCustomSet<T>.UnionWith(Other: TCustomSet<T>);
begin
  AddRange(Other);
end;

procedure TCustomSet<T>.IntersectWith(Other: TCustomSet<T>);
var
  Item: T;
begin
  for Item in ToArray do
    if not Other.Contains(Item) then
      Remove(Item);
end;

procedure TCustomSet<T>.ExceptWith(Other: TCustomSet<T>);
var
  Item: T;
begin
  for Item in Other.ToArray do
    Remove(Item);
end;

procedure TCustomSet<T>.SymmetricExceptWith(Other: TCustomSet<T>);
var
  Item: T;
  Shared: TArray<T>;
begin
  for Item in Other.ToArray do
    if not Add(Item) then
      Insert([Item], Shared, Length(Shared));
  for Item in Shared do
    Remove(Item);
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FMembers := TDictionary<T, Boolean>.Create(Comparer);
end;

constructor THashSet<T>.Create(Source: TEnumerable<T>);
begin
  Create;
  AddRange(Source);
end;

destructor THashSet<T>.Destroy;
begin
  inherited Clear;
  FMembers.Free;
end;

function THashSet<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := FMembers.FetchKey(Place, Item);
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := FMembers.Count;
end;

function THashSet<T>.GetCapacity: SizeInt;
begin
  Result := FMembers.Capacity;
end;

procedure THashSet<T>.SetCapacity(Value: SizeInt);
begin
  FMembers.Capacity := Value;
end;

function THashSet<T>.Admit(constref Item: T): Boolean;
begin
  Result := FMembers.TryAdd(Item, True);
end;

function THashSet<T>.Dismiss(constref Item: T; out Member: T): Boolean;
begin
  with FMembers.ExtractPair(Item) do
  begin
    Member := Key;
    Result := Value;
  end;
end;

function THashSet<T>.Contains(constref Item: T): Boolean;
begin
  Result := FMembers.ContainsKey(Item);
end;

procedure THashSet<T>.Clear;
begin
  inherited Clear;
  FMembers.Clear;
end;

procedure THashSet<T>.TrimExcess;
begin
  FMembers.TrimExcess;
end;

constructor TSortedSet<T>.Create(const Comparer: IComparer<T>);
begin
  FMembers := TAVLTree<T>.Create(Comparer);
end;

constructor TSortedSet<T>.Create(Source: TEnumerable<T>);
begin
  Create;
  AddRange(Source);
end;

destructor TSortedSet<T>.Destroy;
begin
  inherited Clear;
  FMembers.Free;
end;

function TSortedSet<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := FMembers.FetchKey(Place, Item);
end;

function TSortedSet<T>.GetCount: SizeInt;
begin
  Result := FMembers.Count;
end;

function TSortedSet<T>.Admit(constref Item: T): Boolean;
var
  Before: SizeInt;
begin
  Before := Count;
  FMembers.Add(Item);
  Result := Count > Before;
end;

function TSortedSet<T>.Dismiss(constref Item: T; out Member: T): Boolean;
var
  Node: TAVLTree<T>.PNode;
begin
  Result := FMembers.ContainsKey(Item, Node);
  if not Result then
    Exit;
  Member := Node.Key;
  FMembers.Delete(Node);
end;

function TSortedSet<T>.Contains(constref Item: T): Boolean;
begin
  Result := FMembers.ContainsKey(Item);
end;

procedure TSortedSet<T>.Clear;
begin
  inherited Clear;
  FMembers.Clear;
end;

{ Maps that keep their keys in order. }

function TAVLTreeMap<TKey, TValue>.TNode.Successor: PNode;
begin
  Result := Neighbour(PLinks(@Self), sdRight);
end;

function TAVLTreeMap<TKey, TValue>.TNode.Precessor: PNode;
begin
  Result := Neighbour(PLinks(@Self), sdLeft);
end;

constructor TAVLTreeMap<TKey, TValue>.Create(const AComparer: IComparer<TKey>);
begin
  FComparer := AComparer;
  if FComparer = nil then
    FComparer := TComparer<TKey>.Default;
  FKeys := TView<TKey>.Create(FetchKey, @FCount);
  FValues := TView<TValue>.Create(FetchValue, @FCount);
  FNodes := TView<PNode>.Create(FetchNode, @FCount);
end;

destructor TAVLTreeMap<TKey, TValue>.Destroy;
begin
  Clear;
  FKeys.Free;
  FValues.Free;
  FNodes.Free;
end;

{ The place is the address of the last node fetched. }
function TAVLTreeMap<TKey, TValue>.FetchNode(var Place: SizeInt; var Node: PNode): Boolean;
begin
  if Place = 0 then
    Node := FindLowest
  else
    Node := PNode(Place).Successor;
  Result := Node <> nil;
  if Result then
    Place := SizeInt(Node);
end;

function TAVLTreeMap<TKey, TValue>.Fetch(var Place: SizeInt; var Item: TTreePair): Boolean;
var
  Node: PNode;
begin
  Result := FetchNode(Place, Node);
  if Result then
    Item := Node.Data;
end;

function TAVLTreeMap<TKey, TValue>.FetchKey(var Place: SizeInt; var Key: TKey): Boolean;
var
  Node: PNode;
begin
  Result := FetchNode(Place, Node);
  if Result then
    Key := Node.Key;
end;

function TAVLTreeMap<TKey, TValue>.FetchValue(var Place: SizeInt; var Value: TValue): Boolean;
var
  Node: PNode;
begin
  Result := FetchNode(Place, Node);
  if Result then
    Value := Node.Value;
end;

function TAVLTreeMap<TKey, TValue>.Require(const Key: TKey): PNode;
begin
  if not ContainsKey(Key, Result) then
    raise EAVLTree.Create(SNoSuchKey);
end;

function TAVLTreeMap<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  Result := Require(Key).Value;
end;

procedure TAVLTreeMap<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
begin
  Require(Key).Value := Value;
end;

{ A duplicate that is ignored gives the node that was there. One that is accepted goes last. }
function TAVLTreeMap<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue): PNode;
var
  Parent: PNode;
  Order: Integer;
  Side: TSide;
begin
  Parent := nil;
  Side := sdLeft;
  Result := FRoot;
  while Result <> nil do
  begin
    Order := FComparer.Compare(Key, Result.Data.Key);
    if (Order = 0) and not AdmitsDuplicate(FDuplicates) then
      Exit;
    Parent := Result;
    Side := TSide(Order >= 0);
    Result := Pointer(PLinks(Parent).Children[Side]);
  end;
  New(Result);
  Result.Key := Key;
  Result.Value := Value;
  LinkLeaf(PLinks(FRoot), PLinks(Result), PLinks(Parent), Side);
  Inc(FCount);
end;

function TAVLTreeMap<TKey, TValue>.Add(constref Pair: TTreePair): PNode;
begin
  Result := Add(Pair.Key, Pair.Value);
end;

function TAVLTreeMap<TKey, TValue>.Find(constref Key: TKey): PNode;
var
  Order: Integer;
begin
  Result := FRoot;
  while Result <> nil do
  begin
    Order := FComparer.Compare(Key, Result.Data.Key);
    if Order = 0 then
      Exit;
    Result := Pointer(PLinks(Result).Children[TSide(Order > 0)]);
  end;
end;

function TAVLTreeMap<TKey, TValue>.FindLowest: PNode;
begin
  Result := Outermost(PLinks(FRoot), sdLeft);
end;

function TAVLTreeMap<TKey, TValue>.FindHighest: PNode;
begin
  Result := Outermost(PLinks(FRoot), sdRight);
end;

function TAVLTreeMap<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
begin
  Result := Find(Key) <> nil;
end;

function TAVLTreeMap<TKey, TValue>.ContainsKey(constref Key: TKey; out Node: PNode): Boolean;
begin
  Node := Find(Key);
  Result := Node <> nil;
end;

function TAVLTreeMap<TKey, TValue>.Remove(constref Key: TKey): Boolean;
var
  Node: PNode;
begin
  Result := ContainsKey(Key, Node);
  if Result then
    Delete(Node);
end;

procedure TAVLTreeMap<TKey, TValue>.Delete(Node: PNode);
begin
  Unlink(PLinks(FRoot), PLinks(Node));
  Dec(FCount);
  Dispose(Node);
end;

procedure TAVLTreeMap<TKey, TValue>.Clear;
begin
  while FRoot <> nil do
    Delete(FindLowest);
end;

function TAVLTree<T>.Add(constref Item: T): PNode;
var
  Nothing: TEmptyRecord;
begin
  Result := inherited Add(Item, Nothing);
end;

{ Dictionaries and sets. }

class function TPair<TKey, TValue>.Create(const AKey: TKey;
  const AValue: TValue): TPair<TKey, TValue>;
begin
  Result.Key := AKey;
  Result.Value := AValue;
end;

function TDictionaryView<T>.GetCount: SizeInt;
begin
  Result := FCount^;
end;

function TDictionaryView<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := FFetch(Place, Item);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt;
  const AComparer: IEqualityComparer<TKey>);
begin
  FComparer := AComparer;
  if FComparer = nil then
    FComparer := TEqualityComparer<TKey>.Default;
  SetCapacity(ACapacity);
  FKeys := TKeyCollection.Create;
  FKeys.FFetch := FetchKey;
  FKeys.FCount := @FCount;
  FValues := TValueCollection.Create;
  FValues.FFetch := FetchValue;
  FValues.FCount := @FCount;
end;

constructor TDictionary<TKey, TValue>.Create(const AComparer: IEqualityComparer<TKey>);
begin
  Create(0, AComparer);
end;

constructor TDictionary<TKey, TValue>.Create(Source: TEnumerable<TDictionaryPair>);
var
  Pair: TDictionaryPair;
begin
  Create(0);
  for Pair in Source do
    Add(Pair);
end;

destructor TDictionary<TKey, TValue>.Destroy;
begin
  Clear;
  FKeys.Free;
  FValues.Free;
end;

{ Slot is where the key is, or would go. }
function TDictionary<TKey, TValue>.Find(constref Key: TKey; out Slot: SizeInt;
  out Hash: UInt32): Boolean;
begin
  Hash := FComparer.GetHashCode(Key) or SlotInUse;
  Slot := Hash and High(FHashes);
  if FHashes <> nil then
    while FHashes[Slot] <> 0 do
    begin
      if (FHashes[Slot] = Hash) and FComparer.Equals(FPairs[Slot].Key, Key) then
        Exit(True);
      Slot := (Slot + 1) and High(FHashes);
    end;
  Result := False;
end;

function TDictionary<TKey, TValue>.Take(Slot: SizeInt;
  Action: TCollectionNotification): TDictionaryPair;
begin
  Result := FPairs[Slot];
  Finalize(FPairs[Slot]);
  VacateSlot(FHashes, Pointer(FPairs), Slot, SizeOf(TDictionaryPair));
  Dec(FCount);
  KeyNotify(Result.Key, Action);
  ValueNotify(Result.Value, Action);
end;

function TDictionary<TKey, TValue>.Fetch(var Place: SizeInt; var Item: TDictionaryPair): Boolean;
begin
  Result := PassUsedSlot(FHashes, Place);
  if Result then
    Item := FPairs[Place - 1];
end;

function TDictionary<TKey, TValue>.FetchKey(var Place: SizeInt; var Key: TKey): Boolean;
begin
  Result := PassUsedSlot(FHashes, Place);
  if Result then
    Key := FPairs[Place - 1].Key;
end;

function TDictionary<TKey, TValue>.FetchValue(var Place: SizeInt; var Value: TValue): Boolean;
begin
  Result := PassUsedSlot(FHashes, Place);
  if Result then
    Value := FPairs[Place - 1].Value;
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  if not TryGetValue(Key, Result) then
    raise EListError.Create('Dictionary key does not exist');
end;

procedure TDictionary<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
begin
  if not ContainsKey(Key) then
    raise EListError.Create('Item not found');
  AddOrSetValue(Key, Value);
end;

function TDictionary<TKey, TValue>.GetCapacity: SizeInt;
begin
  Result := Length(FHashes);
end;

procedure TDictionary<TKey, TValue>.SetCapacity(Value: SizeInt);
var
  Old: TArray<TDictionaryPair>;
begin
  Old := FPairs;
  FPairs := nil;
  SetLength(FPairs, SlotsFor(Value, FCount));
  Rehash(FHashes, Pointer(Old), Pointer(FPairs), Length(FPairs), SizeOf(TDictionaryPair));
end;

procedure TDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
end;

procedure TDictionary<TKey, TValue>.ValueNotify(constref Value: TValue;
  Action: TCollectionNotification);
begin
end;

procedure TDictionary<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue);
begin
  if not TryAdd(Key, Value) then
    raise EListError.Create('Duplicates not allowed in dictionary');
end;

procedure TDictionary<TKey, TValue>.Add(constref Pair: TDictionaryPair);
begin
  Add(Pair.Key, Pair.Value);
end;

function TDictionary<TKey, TValue>.TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
var
  Slot: SizeInt;
  Hash: UInt32;
begin
  if 4 * FCount >= 3 * Length(FHashes) then
    SetCapacity(Length(FHashes) + 1);
  Result := not Find(Key, Slot, Hash);
  if not Result then
    Exit;
  FHashes[Slot] := Hash;
  FPairs[Slot].Key := Key;
  FPairs[Slot].Value := Value;
  Inc(FCount);
  KeyNotify(Key, cnAdded);
  ValueNotify(Value, cnAdded);
end;

procedure TDictionary<TKey, TValue>.AddOrSetValue(constref Key: TKey; constref Value: TValue);
var
  Slot: SizeInt;
  Hash: UInt32;
  Old: TValue;
begin
  if not Find(Key, Slot, Hash) then
  begin
    TryAdd(Key, Value);
    Exit;
  end;
  Old := FPairs[Slot].Value;
  FPairs[Slot].Value := Value;
  ValueNotify(Old, cnRemoved);
  ValueNotify(Value, cnAdded);
end;

function TDictionary<TKey, TValue>.TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
var
  Slot: SizeInt;
  Hash: UInt32;
begin
  Result := Find(Key, Slot, Hash);
  if Result then
    Value := FPairs[Slot].Value
  else
    Value := System.Default(TValue);
end;

function TDictionary<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
var
  Slot: SizeInt;
  Hash: UInt32;
begin
  Result := Find(Key, Slot, Hash);
end;

function TDictionary<TKey, TValue>.ContainsValue(constref Value: TValue): Boolean;
var
  Comparer: IEqualityComparer<TValue>;
  Place: SizeInt;
begin
  Comparer := TEqualityComparer<TValue>.Default;
  Place := 0;
  repeat
    Result := PassUsedSlot(FHashes, Place);
  until not Result or Comparer.Equals(FPairs[Place - 1].Value, Value);
end;

procedure TDictionary<TKey, TValue>.Remove(constref Key: TKey);
var
  Slot: SizeInt;
  Hash: UInt32;
begin
  if Find(Key, Slot, Hash) then
    Take(Slot, cnRemoved);
end;

function TDictionary<TKey, TValue>.ExtractPair(constref Key: TKey): TDictionaryPair;
var
  Slot: SizeInt;
  Hash: UInt32;
begin
  if Find(Key, Slot, Hash) then
    Result := Take(Slot, cnExtracted)
  else
    Result := System.Default(TDictionaryPair);
end;

procedure TDictionary<TKey, TValue>.Clear;
var
  Place: SizeInt;
begin
  Place := 0;
  while PassUsedSlot(FHashes, Place) do
  begin
    KeyNotify(FPairs[Place - 1].Key, cnRemoved);
    ValueNotify(FPairs[Place - 1].Value, cnRemoved);
  end;
  FPairs := nil;
  FHashes := nil;
  FCount := 0;
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  SetCapacity(0);
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  ACapacity: SizeInt);
begin
  inherited Create(ACapacity);
  FOwnerships := Ownerships;
end;

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey;
  Action: TCollectionNotification);
begin
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue;
  Action: TCollectionNotification);
begin
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Value)^).Free;
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FMembers := TDictionary<T, Boolean>.Create(Comparer);
end;

constructor THashSet<T>.Create(Source: TEnumerable<T>);
begin
  Create;
  AddRange(Source.ToArray);
end;

destructor THashSet<T>.Destroy;
begin
  FMembers.Free;
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := FMembers.Count;
end;

function THashSet<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := FMembers.FetchKey(Place, Item);
end;

function THashSet<T>.Add(constref Item: T): Boolean;
begin
  Result := not Contains(Item) and FMembers.TryAdd(Item, True);
end;

function THashSet<T>.AddRange(const Items: array of T): Boolean;
var
  Item: T;
begin
  Result := True;
  for Item in Items do
    Result := Add(Item) and Result;
end;

function THashSet<T>.Remove(constref Item: T): Boolean;
begin
  Result := FMembers.ExtractPair(Item).Value;
end;

function THashSet<T>.Contains(constref Item: T): Boolean;
begin
  Result := FMembers.ContainsKey(Item);
end;

procedure THashSet<T>.Clear;
begin
  FMembers.Clear;
end;

procedure THashSet<T>.UnionWith(Other: THashSet<T>);
begin
  AddRange(Other.ToArray);
end;

procedure THashSet<T>.IntersectWith(Other: THashSet<T>);
var
  Item: T;
begin
  for Item in ToArray do
    if not Other.Contains(Item) then
      Remove(Item);
end;

procedure THashSet<T>.ExceptWith(Other: THashSet<T>);
var
  Item: T;
begin
  for Item in Other.ToArray do
    Remove(Item);
end;

procedure THashSet<T>.SymmetricExceptWith(Other: THashSet<T>);
var
  Item: T;
begin
  for Item in Other.ToArray do
    if not Remove(Item) then
      Add(Item);
end;

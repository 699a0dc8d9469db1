{ Dictionaries. }

class function TPair<TKey, TValue>.Create(const AKey: TKey;
  const AValue: TValue): TPair<TKey, TValue>;
begin
  Result.Key := AKey;
  Result.Value := AValue;
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt;
  const AComparer: IEqualityComparer<TKey>);
begin
  FComparer := AComparer;
  if FComparer = nil then
    FComparer := TEqualityComparer<TKey>.Default;
  SetCapacity(ACapacity);
  FLimit := 0; { Free Pascal doubles the capacity at the first key }
  FKeys := TKeyCollection.Create(FetchKey, @FCount);
  FValues := TValueCollection.Create(FetchValue, @FCount);
  FPointers.FLocate := LocatePair;
  FKeys.FPointers.FLocate := LocatePair; { a pair starts with its key }
  FValues.FPointers.FLocate := LocateValue;
end;

constructor TDictionary<TKey, TValue>.Create(const AComparer: IEqualityComparer<TKey>);
begin
  Create(0, AComparer);
end;

constructor TDictionary<TKey, TValue>.Create(Source: TEnumerable<TDictionaryPair>;
  const AComparer: IEqualityComparer<TKey>);
var
  Pair: TDictionaryPair;
begin
  Create(0, AComparer);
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

function TDictionary<TKey, TValue>.LocatePair(var Place: SizeInt): Pointer;
begin
  Result := nil;
  if PassUsedSlot(FHashes, Place) then
    Result := @FPairs[Place - 1];
end;

function TDictionary<TKey, TValue>.LocateValue(var Place: SizeInt): Pointer;
begin
  Result := nil;
  if PassUsedSlot(FHashes, Place) then
    Result := @FPairs[Place - 1].Value;
end;

function TDictionary<TKey, TValue>.GetPtr: PPointers;
begin
  Result := @FPointers;
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  if not TryGetValue(Key, Result) then
    raise EListError.Create(SNoSuchKey);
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
  FLimit := 3 * Length(FPairs) div 4;
end;

procedure TDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

procedure TDictionary<TKey, TValue>.ValueNotify(constref Value: TValue;
  Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

procedure TDictionary<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue);
begin
  if not TryAdd(Key, Value) then
    raise EListError.Create(SDuplicateKey);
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
  Result := not Find(Key, Slot, Hash);
  if not Result then
    Exit;
  if FCount >= FLimit then
  begin
    SetCapacity(Length(FHashes) + 1);
    Find(Key, Slot, Hash);
  end;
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
  Given: TKey; { which is returned, although the stored one may be spelled otherwise }
  Slot: SizeInt;
  Hash: UInt32;
begin
  if not Find(Key, Slot, Hash) then
    Exit(System.Default(TDictionaryPair));
  Given := Key;
  Result := Take(Slot, cnExtracted);
  Result.Key := Given;
end;

{ It is empty before anyone is told, since what an owned object's destructor does may come here. }
procedure TDictionary<TKey, TValue>.Clear;
var
  Pairs: TArray<TDictionaryPair>;
  Hashes: TSlotHashes;
  Place: SizeInt;
begin
  Pairs := FPairs;
  Hashes := FHashes;
  FPairs := nil;
  FHashes := nil;
  FCount := 0;
  FLimit := 0;
  Place := 0;
  while PassUsedSlot(Hashes, Place) do
  begin
    KeyNotify(Pairs[Place - 1].Key, cnRemoved);
    ValueNotify(Pairs[Place - 1].Value, cnRemoved);
  end;
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  SetCapacity(0);
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  ACapacity: SizeInt; const AComparer: IEqualityComparer<TKey>);
begin
  inherited Create(ACapacity, AComparer);
  FOwnerships := Ownerships;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const AComparer: IEqualityComparer<TKey>);
begin
  Create(Ownerships, 0, AComparer);
end;

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey;
  Action: TCollectionNotification);
begin
  inherited KeyNotify(Key, Action);
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue;
  Action: TCollectionNotification);
begin
  inherited ValueNotify(Value, Action);
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Value)^).Free;
end;

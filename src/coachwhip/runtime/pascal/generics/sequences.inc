{ Lists, stacks and queues. }

function HalfAsManyAgain(Count: SizeInt): SizeInt;
begin
  Result := Count + Count div 2;
  if Result < 4 then
    Result := 4;
end;

constructor TCustomList<T>.Create;
begin
end;

constructor TCustomList<T>.Create(Source: TEnumerable<T>);
begin
  FItems := Source.ToArray;
  FLength := Length(FItems);
end;

destructor TCustomList<T>.Destroy;
begin
  Clear;
end;

function TCustomList<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := Place < FLength;
  if Result then
    Item := FItems[FFirst + Place];
  Inc(Place);
end;

function TCustomList<T>.Locate(var Place: SizeInt): Pointer;
begin
  if Place >= FLength then
    Exit(nil);
  Result := @FItems[FFirst + Place];
  Inc(Place);
end;

function TCustomList<T>.GetPtr: PPointers;
begin
  FPointers.FLocate := Locate;
  Result := @FPointers;
end;

procedure TCustomList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

procedure TCustomList<T>.Append(constref Item: T);
var
  Held: T;
begin
  Held := Item;
  if FFirst + FLength = Length(FItems) then
    SetCapacity(HalfAsManyAgain(FLength));
  SwapBytes(FItems[FFirst + FLength], Held, SizeOf(T));
  Inc(FLength);
  Notify(FItems[FFirst + FLength - 1], cnAdded);
end;

function TCustomList<T>.Take(Index: SizeInt; Action: TCollectionNotification): T;
begin
  Result := GetItem(Index);
  Dec(FLength);
  Finalize(FItems[Index]);
  MoveItem(Pointer(FItems), Index, FLength, SizeOf(T));
  Notify(Result, Action);
end;

function TCustomList<T>.GetItem(Index: SizeInt): T;
begin
  if SizeUInt(Index) >= SizeUInt(FLength) then
    RaiseOutOfRange;
  Result := FItems[FFirst + Index];
end;

function TCustomList<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TCustomList<T>.SetCapacity(Value: SizeInt);
begin
  if Value < FLength then
    Discard(Value, FLength - Value);
  System.Delete(FItems, 0, FFirst);
  FFirst := 0;
  SetLength(FItems, Value);
end;

procedure TCustomList<T>.Discard(Index, Number: SizeInt);
var
  Removed: TArray<T>;
begin
  if (Index < 0) or (Number < 0) or (Index + Number > FLength) then
    RaiseOutOfRange;
  Removed := Copy(FItems, FFirst + Index, Number);
  System.Delete(FItems, FFirst + Index, Number);
  Dec(FLength, Number);
  for Index := 0 to Number - 1 do
    Notify(Removed[Index], cnRemoved);
end;

procedure TCustomList<T>.Clear;
begin
  SetCapacity(0);
end;

procedure TCustomList<T>.TrimExcess;
begin
  SetCapacity(FLength);
end;

constructor TList<T>.Create(const AComparer: IComparer<T>);
begin
  FComparer := AComparer;
end;

function TList<T>.Comparer: IComparer<T>;
begin
  if FComparer = nil then
    FComparer := TComparer<T>.Default;
  Result := FComparer;
end;

procedure TList<T>.SetItem(Index: SizeInt; const Item: T);
var
  Old: T;
begin
  Old := GetItem(Index);
  FItems[Index] := Item;
  Notify(Old, cnRemoved);
  Notify(Item, cnAdded);
end;

procedure TList<T>.SetCount(Value: SizeInt);
begin
  TrimExcess;
  SetCapacity(Value);
  FLength := Value;
end;

function TList<T>.Add(constref Item: T): SizeInt;
begin
  Result := FLength;
  Append(Item);
end;

procedure TList<T>.AddRange(const Values: array of T);
var
  Item: T;
begin
  if FSortStyle <> cssAuto then
    InsertRange(FLength, Values)
  else
    for Item in Values do
      Add(Item);
end;

procedure TList<T>.AddRange(Source: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Source.ToArray do
    Add(Item);
end;

procedure TList<T>.AddRange(const Source: IEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
    Add(Item);
end;

procedure TList<T>.RequireUnsorted;
begin
  if FSortStyle = cssAuto then
    raise EListError.Create(SSortedListError);
end;

procedure TList<T>.Place(Index: SizeInt; constref Item: T);
begin
  if SizeUInt(Index) > SizeUInt(FLength) then
    RaiseOutOfRange;
  Append(Item);
  MoveItem(Pointer(FItems), FLength - 1, Index, SizeOf(T));
end;

procedure TList<T>.Insert(Index: SizeInt; constref Item: T);
begin
  RequireUnsorted;
  Place(Index, Item);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: array of T);
var
  I: SizeInt;
begin
  RequireUnsorted;
  if SizeUInt(Index) > SizeUInt(FLength) then
    RaiseOutOfRange;
  if FLength + Length(Values) > Length(FItems) then
    SetCapacity(HalfAsManyAgain(FLength + Length(Values)));
  for I := FLength - 1 downto Index do
    SwapBytes(FItems[I], FItems[I + Length(Values)], SizeOf(T));
  for I := 0 to High(Values) do
    FItems[Index + I] := Values[I];
  Inc(FLength, Length(Values));
  for I := 0 to High(Values) do
    Notify(Values[I], cnAdded);
end;

procedure TList<T>.InsertRange(Index: SizeInt; Source: TEnumerable<T>);
begin
  InsertRange(Index, Source.ToArray);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Source: IEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
  begin
    Insert(Index, Item);
    Inc(Index);
  end;
end;

function TList<T>.Remove(constref Item: T): SizeInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TList<T>.Delete(Index: SizeInt);
begin
  Take(Index, cnRemoved);
end;

procedure TList<T>.DeleteRange(Index, Number: SizeInt);
begin
  Discard(Index, Number);
end;

function TList<T>.Extract(constref Item: T): T;
begin
  if Contains(Item) then
    Result := ExtractIndex(IndexOf(Item))
  else
    Result := System.Default(T);
end;

function TList<T>.ExtractIndex(Index: SizeInt): T;
begin
  Result := Take(Index, cnExtracted);
end;

procedure TList<T>.Exchange(Index1, Index2: SizeInt);
begin
  RequireUnsorted;
  GetItem(Index1);
  GetItem(Index2);
  SwapBytes(FItems[Index1], FItems[Index2], SizeOf(T));
end;

procedure TList<T>.Move(From, Target: SizeInt);
begin
  RequireUnsorted;
  GetItem(From);
  GetItem(Target);
  MoveItem(Pointer(FItems), From, Target, SizeOf(T));
end;

procedure TList<T>.Reverse;
var
  I: SizeInt;
begin
  for I := 1 to FLength div 2 do
    SwapBytes(FItems[I - 1], FItems[FLength - I], SizeOf(T));
end;

function TList<T>.First: T;
begin
  Result := GetItem(0);
end;

function TList<T>.Last: T;
begin
  Result := GetItem(FLength - 1);
end;

function TList<T>.Contains(constref Item: T): Boolean;
begin
  Result := IndexOf(Item) >= 0;
end;

function TList<T>.IndexOf(constref Item: T): SizeInt;
begin
  Comparer;
  for Result := 0 to FLength - 1 do
    if FComparer.Compare(FItems[Result], Item) = 0 then
      Exit;
  Result := -1;
end;

function TList<T>.LastIndexOf(constref Item: T): SizeInt;
begin
  Comparer;
  Result := FLength - 1;
  while (Result >= 0) and (FComparer.Compare(FItems[Result], Item) <> 0) do
    Dec(Result);
end;

procedure TList<T>.Sort;
begin
  Sort(Comparer);
end;

procedure TList<T>.Sort(const AComparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(FItems, AComparer, 0, FLength);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Item, Index, Comparer);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt;
  const AComparer: IComparer<T>): Boolean;
begin
  Result := TArrayHelper<T>.BinarySearch(Slice(FItems, FLength), Item, Index, AComparer);
end;

class function TSortedList<T>.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  TSortedList<T>(Result).FSortStyle := cssAuto;
end;

function TSortedList<T>.GetSorted: Boolean;
begin
  Result := FSortStyle <> cssNone;
end;

procedure TSortedList<T>.SetSorted(Value: Boolean);
begin
  if Value then
    SortStyle := cssAuto
  else
    SortStyle := cssNone;
end;

procedure TSortedList<T>.SetSortStyle(Value: TCollectionSortStyle);
begin
  if (Value = cssAuto) and (FSortStyle <> cssAuto) then
    Sort;
  FSortStyle := Value;
end;

function TSortedList<T>.Add(constref Item: T): SizeInt;
var
  Outcome: TBinarySearchResult;
begin
  if (FSortStyle <> cssAuto) or (FLength = 0) then
    Exit(inherited Add(Item));
  if TArrayHelper<T>.BinarySearch(FItems, Item, Outcome, Comparer, 0, FLength)
    and not AdmitsDuplicate(FDuplicates) then
    Exit(Outcome.FoundIndex);
  Result := Outcome.CandidateIndex + Ord(Outcome.CompareResult < 0);
  Place(Result, Item);
end;

constructor TThreadList<T>.Create;
begin
  FList := TList<T>.Create;
end;

destructor TThreadList<T>.Destroy;
begin
  FList.Free;
end;

function TThreadList<T>.LockList: TList<T>;
begin
  EnterCriticalSection(FSection);
  Result := FList;
end;

procedure TThreadList<T>.UnlockList;
begin
  LeaveCriticalSection(FSection);
end;

procedure TThreadList<T>.Add(constref Item: T);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or not FList.Contains(Item) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      raise EArgumentException.Create(SDuplicateKey);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Remove(constref Item: T);
begin
  try
    LockList.Remove(Item);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Clear;
begin
  try
    LockList.Clear;
  finally
    UnlockList;
  end;
end;

destructor TStack<T>.Destroy;
begin
  Clear;
end;

procedure TStack<T>.Clear;
begin
  while FLength > 0 do
    Pop;
  FItems := nil;
end;

procedure TStack<T>.Push(constref Item: T);
begin
  Append(Item);
end;

function TStack<T>.Pop: T;
begin
  Result := Take(FLength - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := Take(FLength - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  Result := GetItem(FLength - 1);
end;

function TQueue<T>.TakeFirst(Action: TCollectionNotification): T;
begin
  Result := GetItem(0);
  Finalize(FItems[FFirst]);
  Inc(FFirst);
  Dec(FLength);
  Notify(Result, Action);
end;

procedure TQueue<T>.Enqueue(constref Item: T);
begin
  Append(Item);
end;

function TQueue<T>.Dequeue: T;
begin
  Result := TakeFirst(cnRemoved);
end;

function TQueue<T>.Extract: T;
begin
  Result := TakeFirst(cnExtracted);
end;

function TQueue<T>.Peek: T;
begin
  Result := GetItem(0);
end;

constructor TObjectList<T>.Create(const AComparer: IComparer<T>; AOwnsObjects: Boolean);
begin
  FComparer := AComparer;
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectList<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectList<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectStack<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectStack<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectStack<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectQueue<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectQueue<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectQueue<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

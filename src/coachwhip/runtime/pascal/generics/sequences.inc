{ Arrays, lists, stacks and queues. }

{ Hoare's quicksort about the middle item, which leaves equal items as Free Pascal's does. }
class procedure TArrayHelper<T>.SortRange(var Values: array of T; First, Last: SizeInt;
  const Comparer: IComparer<T>);
var
  Left, Right: SizeInt;
  Pivot: T;
begin
  while First < Last do
  begin
    Left := First;
    Right := Last;
    Pivot := Values[(First + Last) shr 1];
    repeat
      while (Left < Last) and (Comparer.Compare(Values[Left], Pivot) < 0) do
        Inc(Left);
      while (Right > First) and (Comparer.Compare(Values[Right], Pivot) > 0) do
        Dec(Right);
      if Left <= Right then
      begin
        SwapBytes(Values[Left], Values[Right], SizeOf(T));
        Inc(Left);
        Dec(Right);
      end;
    until Left > Right;
    SortRange(Values, First, Right, Comparer);
    First := Left;
  end;
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T);
begin
  Sort(Values, TComparer<T>.Default);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>);
begin
  SortRange(Values, 0, High(Values), Comparer);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>;
  Index, Count: SizeInt);
begin
  SortRange(Values, Index, Index + Count - 1, Comparer);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T;
  out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Values, Item, Index, TComparer<T>.Default);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T;
  out Index: SizeInt; const Comparer: IComparer<T>): Boolean;
var
  Stop, Middle: SizeInt;
begin
  Index := 0;
  Stop := Length(Values);
  while Index < Stop do
  begin
    Middle := (Index + Stop) shr 1;
    if Comparer.Compare(Values[Middle], Item) < 0 then
      Index := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Index < Length(Values)) and (Comparer.Compare(Values[Index], Item) = 0);
  if not Result then
    Index := -1;
end;

function TEnumerator<T>.DoGetCurrent: T;
begin
  Result := FCurrent;
end;

function TEnumerator<T>.DoMoveNext: Boolean;
begin
  Result := FFetch(FPlace, FCurrent);
end;

function TEnumerator<T>.MoveNext: Boolean;
begin
  Result := DoMoveNext;
end;

function TEnumerable<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TEnumerator<T>.Create;
  Result.FFetch := Fetch;
end;

function TEnumerable<T>.GetEnumerator: TEnumerator<T>;
begin
  Result := DoGetEnumerator;
end;

function TEnumerable<T>.ToArray: TArray<T>;
var
  Item: T;
begin
  for Item in Self do
  begin
    SetLength(Result, Length(Result) + 1);
    Result[High(Result)] := Item;
  end;
end;

constructor TCustomList<T>.Create;
begin
end;

constructor TCustomList<T>.Create(Source: TEnumerable<T>);
begin
  FItems := Source.ToArray;
  FCount := Length(FItems);
end;

destructor TCustomList<T>.Destroy;
begin
  Clear;
end;

function TCustomList<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := Place < FCount;
  if Result then
    Item := FItems[FFirst + Place];
  Inc(Place);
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
  if FFirst + FCount = Length(FItems) then
    SetCapacity(2 * FCount + 4);
  SwapBytes(FItems[FFirst + FCount], Held, SizeOf(T));
  Inc(FCount);
  Notify(FItems[FFirst + FCount - 1], cnAdded);
end;

function TCustomList<T>.Take(Index: SizeInt; Action: TCollectionNotification): T;
begin
  Result := GetItem(Index);
  Dec(FCount);
  Finalize(FItems[Index]);
  MoveItem(Pointer(FItems), Index, FCount, SizeOf(T));
  Notify(Result, Action);
end;

function TCustomList<T>.GetItem(Index: SizeInt): T;
begin
  if SizeUInt(Index) >= SizeUInt(FCount) then
    RaiseOutOfRange;
  Result := FItems[FFirst + Index];
end;

function TCustomList<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TCustomList<T>.SetCapacity(Value: SizeInt);
begin
  while FCount > Value do
    Take(FCount - 1, cnRemoved);
  System.Delete(FItems, 0, FFirst);
  FFirst := 0;
  SetLength(FItems, Value);
end;

procedure TCustomList<T>.Clear;
var
  Removed: TArray<T>;
  I: SizeInt;
begin
  TrimExcess;
  Removed := FItems;
  FItems := nil;
  FCount := 0;
  for I := 0 to High(Removed) do
    Notify(Removed[I], cnRemoved);
end;

procedure TCustomList<T>.TrimExcess;
begin
  SetCapacity(FCount);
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
  FCount := Value;
end;

function TList<T>.Add(constref Item: T): SizeInt;
begin
  Result := FCount;
  Append(Item);
end;

procedure TList<T>.AddRange(const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    Add(Values[I]);
end;

procedure TList<T>.AddRange(Source: TEnumerable<T>);
begin
  AddRange(Source.ToArray);
end;

procedure TList<T>.Insert(Index: SizeInt; constref Item: T);
begin
  if SizeUInt(Index) > SizeUInt(FCount) then
    RaiseOutOfRange;
  Append(Item);
  Move(FCount - 1, Index);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    Insert(Index + I, Values[I]);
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
var
  Removed: TArray<T>;
begin
  if (Index < 0) or (Number < 0) or (Index + Number > FCount) then
    RaiseOutOfRange;
  Removed := Copy(FItems, Index, Number);
  System.Delete(FItems, Index, Number);
  Dec(FCount, Number);
  for Index := 0 to Number - 1 do
    Notify(Removed[Index], cnRemoved);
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
  GetItem(Index1);
  GetItem(Index2);
  SwapBytes(FItems[Index1], FItems[Index2], SizeOf(T));
end;

procedure TList<T>.Move(From, Target: SizeInt);
begin
  GetItem(From);
  GetItem(Target);
  MoveItem(Pointer(FItems), From, Target, SizeOf(T));
end;

procedure TList<T>.Reverse;
var
  I: SizeInt;
begin
  for I := 1 to FCount div 2 do
    Exchange(I - 1, FCount - I);
end;

function TList<T>.First: T;
begin
  Result := GetItem(0);
end;

function TList<T>.Last: T;
begin
  Result := GetItem(FCount - 1);
end;

function TList<T>.Contains(constref Item: T): Boolean;
begin
  Result := IndexOf(Item) >= 0;
end;

function TList<T>.IndexOf(constref Item: T): SizeInt;
begin
  Comparer;
  for Result := 0 to FCount - 1 do
    if FComparer.Compare(FItems[Result], Item) = 0 then
      Exit;
  Result := -1;
end;

function TList<T>.LastIndexOf(constref Item: T): SizeInt;
begin
  Comparer;
  Result := FCount - 1;
  while (Result >= 0) and (FComparer.Compare(FItems[Result], Item) <> 0) do
    Dec(Result);
end;

procedure TList<T>.Sort;
begin
  Sort(Comparer);
end;

procedure TList<T>.Sort(const AComparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(FItems, AComparer, 0, FCount);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Item, Index, Comparer);
end;

function TList<T>.BinarySearch(constref Item: T; out Index: SizeInt;
  const AComparer: IComparer<T>): Boolean;
begin
  Result := TArrayHelper<T>.BinarySearch(Slice(FItems, FCount), Item, Index, AComparer);
end;

function TSortedList<T>.Add(constref Item: T): SizeInt;
var
  Stop: SizeInt;
begin
  Result := 0;
  Stop := FCount;
  while Result < Stop do
    if Comparer.Compare(FItems[(Result + Stop) shr 1], Item) <= 0 then
      Result := (Result + Stop) shr 1 + 1
    else
      Stop := (Result + Stop) shr 1;
  Insert(Result, Item);
end;

procedure TStack<T>.Push(constref Item: T);
begin
  Append(Item);
end;

function TStack<T>.Pop: T;
begin
  Result := Take(FCount - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := Take(FCount - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  Result := GetItem(FCount - 1);
end;

function TQueue<T>.TakeFirst(Action: TCollectionNotification): T;
begin
  Result := GetItem(0);
  Finalize(FItems[FFirst]);
  Inc(FFirst);
  Dec(FCount);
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

procedure TObjectQueue<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

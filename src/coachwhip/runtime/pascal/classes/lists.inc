{ Lists of pointers, interfaces and bits. }

procedure CheckIndex(Index, Count: Integer; Kind: ExceptClass);
begin
  if (Index < 0) or (Index >= Count) then
    raise Kind.CreateFmt(SListIndexError, [Index]);
end;

destructor TFPList.Destroy;
begin
  Clear;
end;

class procedure TFPList.Error(const Message: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Message, [Data]);
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index, FCount, EListError);
  Result := FItems[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
var
  Old: Pointer;
begin
  Old := Get(Index);
  FItems[Index] := Item;
  if (Old <> nil) and (Old <> Item) then
    Notify(Old, lnDeleted);
  if (Item <> nil) and (Old <> Item) then
    Notify(Item, lnAdded);
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  if NewCount < 0 then
    Error(SListCountError, NewCount);
  while FCount > NewCount do
    Delete(FCount - 1);
  SetLength(FItems, FCount);
  SetLength(FItems, NewCount);
  FCount := NewCount;
end;

function TFPList.GetList: PPointerList;
begin
  Result := Pointer(FItems);
end;

procedure TFPList.Notify(Item: Pointer; Action: TListNotification);
begin
end;

function TFPList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < FCount then
    Error(SListCapacityError, NewCapacity);
  SetLength(FItems, NewCapacity);
end;

function TFPList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TFPList.Insert(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index, FCount + 1, EListError);
  if FCount = Length(FItems) then
    SetLength(FItems, 2 * FCount + 4);
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(Pointer));
  FItems[Index] := Item;
  Inc(FCount);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

procedure TFPList.AddList(Source: TFPList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPList.Assign(Source: TFPList);
begin
  Clear;
  AddList(Source);
end;

function TFPList.Take(Index: Integer; Action: TListNotification): Pointer;
begin
  Result := Get(Index);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(Pointer));
  if Result <> nil then
    Notify(Result, Action);
end;

procedure TFPList.Delete(Index: Integer);
begin
  Take(Index, lnDeleted);
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if IndexOf(Item) >= 0 then
    Result := Take(IndexOf(Item), lnExtracted);
end;

procedure TFPList.Pack;
var
  I, Kept: Integer;
begin
  Kept := 0;
  for I := 0 to FCount - 1 do
  begin
    FItems[Kept] := FItems[I];
    Inc(Kept, Ord(FItems[I] <> nil));
  end;
  FCount := Kept;
end;

function TFPList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPList.Clear;
begin
  Count := 0;
end;

procedure TFPList.Exchange(Index1, Index2: Integer);
begin
  Get(Index1);
  Get(Index2);
  SwapBytes(FItems[Index1], FItems[Index2], SizeOf(Pointer));
end;

procedure TFPList.Move(From, Target: Integer);
begin
  Get(From);
  Get(Target);
  MoveItem(Pointer(FItems), From, Target, SizeOf(Pointer));
end;

function TFPList.IndexOf(Item: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if FItems[I] = Item then
      Exit(I);
  Result := -1;
end;

function TFPList.First: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[0];
end;

function TFPList.Last: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[FCount - 1];
end;

procedure TFPList.Sort(Compare: TListSortCompare);

  function Order(Index1, Index2: Integer): Integer;
  begin
    Result := Compare(FItems[Index1], FItems[Index2]);
  end;

begin
  SortByIndex(0, FCount - 1, @Order, @Exchange);
end;

function TListEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FList.Count;
  if Result then
    FCurrent := FList[FVisited];
  Inc(FVisited);
end;

function TFPList.GetEnumerator: TListEnumerator;
begin
  Result := TListEnumerator.Create;
  Result.FList := Self;
end;

constructor TThreadList.Create;
begin
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  FList.Free;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FSection);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FSection);
end;

procedure TThreadList.Add(Item: Pointer);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or (FList.IndexOf(Item) < 0) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      FList.Error(SDuplicateItem, PtrInt(Item));
  finally
    UnlockList;
  end;
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;

function TInterfaceList.Get(Index: Integer): IUnknown;
begin
  CheckIndex(Index, Count, EListError);
  Result := FItems[Index];
end;

procedure TInterfaceList.Put(Index: Integer; const Item: IUnknown);
begin
  CheckIndex(Index, Count, EListError);
  FItems[Index] := Item;
end;

function TInterfaceList.GetCount: Integer;
begin
  Result := Length(FItems);
end;

function TInterfaceList.Add(const Item: IUnknown): Integer;
begin
  Result := Count;
  Insert(Result, Item);
end;

procedure TInterfaceList.Insert(Index: Integer; const Item: IUnknown);
begin
  CheckIndex(Index, Count + 1, EListError);
  System.Insert(Item, FItems, Index);
end;

procedure TInterfaceList.Delete(Index: Integer);
begin
  CheckIndex(Index, Count, EListError);
  System.Delete(FItems, Index, 1);
end;

function TInterfaceList.Remove(const Item: IUnknown): Integer;
begin
  Result := IndexOf(Item);
  System.Delete(FItems, Result, 1);
end;

function TInterfaceList.IndexOf(const Item: IUnknown): Integer;
begin
  Result := IndexQWord(Pointer(FItems)^, Count, PtrUInt(Pointer(Item)));
end;

procedure TInterfaceList.Clear;
begin
  FItems := nil;
end;

constructor TBits.Create(ASize: LongInt);
begin
  SetSize(ASize);
end;

procedure TBits.SetSize(Value: LongInt);
begin
  SetLength(FBytes, Value div 8 + 1);
  FBytes[Value div 8] := FBytes[Value div 8] and (1 shl (Value mod 8) - 1);
  FSize := Value;
end;

procedure TBits.Put(Index: LongInt; Value: Boolean);
begin
  if Index >= FSize then
    SetSize(Index + 1);
  if Get(Index) <> Value then
    FBytes[Index shr 3] := FBytes[Index shr 3] xor 1 shl (Index and 7);
end;

function TBits.Get(Index: LongInt): Boolean;
begin
  if Index < 0 then
    raise EBitsError.Create(SBitsIndexError);
  Result := (Index < FSize) and Odd(FBytes[Index shr 3] shr (Index and 7));
end;

procedure TBits.SetOn(Index: LongInt);
begin
  Put(Index, True);
end;

procedure TBits.Clear(Index: LongInt);
begin
  Put(Index, False);
end;

procedure TBits.ClearAll;
begin
  FillChar(Pointer(FBytes)^, Length(FBytes), 0);
end;

function TBits.OpenBit: LongInt;
begin
  Result := 0;
  while Get(Result) do
    Inc(Result);
end;

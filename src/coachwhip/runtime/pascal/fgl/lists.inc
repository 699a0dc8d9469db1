{ Lists of raw items, and their typed faces. }

constructor TFPSList.Create(AItemSize: Integer);
begin
  FItemSize := AItemSize;
end;

destructor TFPSList.Destroy;
begin
  Clear;
end;

class procedure TFPSList.Error(const Message: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Message, [Data]);
end;

procedure TFPSList.CheckIndex(Index: Integer);
begin
  if (Index < 0) or (Index >= FCount) then
    Error(SListIndexError, Index);
end;

procedure TFPSList.CopyItem(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FItemSize);
end;

procedure TFPSList.Deref(Item: Pointer);
begin
end;

function TFPSList.InternalGet(Index: Integer): Pointer;
begin
  Result := FList + SizeInt(Index) * FItemSize;
end;

function TFPSList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := InternalGet(Index);
end;

procedure TFPSList.Put(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Get(Index));
end;

function TFPSList.GetFirst: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FList;
end;

function TFPSList.GetLast: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := InternalGet(FCount - 1);
end;

procedure TFPSList.SetFirst(Item: Pointer);
begin
  Put(0, Item);
end;

procedure TFPSList.SetLast(Item: Pointer);
begin
  Put(FCount - 1, Item);
end;

procedure TFPSList.SetCapacity(Value: Integer);
begin
  if Value < FCount then
    Error(SListCapacityError, Value);
  ReallocMem(FList, SizeInt(Value) * FItemSize);
  if Value > FCapacity then
    FillChar(InternalGet(FCapacity)^, SizeInt(Value - FCapacity) * FItemSize, 0);
  FCapacity := Value;
end;

procedure TFPSList.SetCount(Value: Integer);
begin
  if Value < 0 then
    Error(SListCountError, Value);
  if Value < FCount then
    DeleteRange(Value, FCount - 1)
  else if Value > FCapacity then
    SetCapacity(Value);
  FCount := Value;
end;

function TFPSList.Expand: TFPSList;
begin
  if FCount = FCapacity then
    SetCapacity(GrownCapacity(FCapacity));
  Result := Self;
end;

function TFPSList.Insert(Index: Integer): Pointer;
begin
  if Index <> FCount then
    CheckIndex(Index);
  Expand;
  MoveItem(FList, FCount, Index, FItemSize);
  Inc(FCount);
  Result := InternalGet(Index);
end;

procedure TFPSList.Insert(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Insert(Index));
end;

function TFPSList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TFPSList.AddList(Source: TFPSList);
var
  I: Integer;
  Place: Pointer;
begin
  if Source.ItemSize <> FItemSize then
    Error(SListItemSizeError, 0);
  for I := 0 to Source.Count - 1 do
  begin
    Place := Insert(FCount); { first, since the source may be this list }
    CopyItem(Source[I], Place);
  end;
end;

procedure TFPSList.Assign(Source: TFPSList);
begin
  Clear;
  AddList(Source);
end;

procedure TFPSList.Delete(Index: Integer);
begin
  DeleteRange(Index, Index);
end;

procedure TFPSList.DeleteRange(FromIndex, ToIndex: Integer);
var
  I: Integer;
  Number: SizeInt;
begin
  CheckIndex(FromIndex);
  CheckIndex(ToIndex);
  Number := ToIndex - FromIndex + 1;
  if Number <= 0 then
    Exit;
  for I := FromIndex to ToIndex do
    Deref(InternalGet(I));
  Dec(FCount, Number);
  System.Move(InternalGet(ToIndex + 1)^, InternalGet(FromIndex)^,
    SizeInt(FCount - FromIndex) * FItemSize);
  FillChar(InternalGet(FCount)^, Number * FItemSize, 0);
end;

function TFPSList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

{ The item's bytes go to the target, and with them whatever they own. }
procedure HandOver(List: TFPSList; Index: Integer; Target: Pointer);
begin
  FillChar(Target^, List.ItemSize, 0);
  if Index < 0 then
    Exit;
  SwapBytes(Target^, List[Index]^, List.ItemSize);
  List.Delete(Index);
end;

procedure TFPSList.Extract(Item, Target: Pointer);
begin
  HandOver(Self, IndexOf(Item), Target);
end;

procedure TFPSList.Clear;
begin
  Count := 0;
  Capacity := 0;
end;

{ Drops the items whose bytes are all zero. }
procedure TFPSList.Pack;

  function IsZero(Item: PByte): Boolean;
  begin
    Result := (Item^ = 0) and CompareMem(Item, Item + 1, FItemSize - 1);
  end;

var
  I, Kept: Integer;
begin
  Kept := 0;
  for I := 0 to FCount - 1 do
    if not IsZero(InternalGet(I)) then
    begin
      Exchange(Kept, I);
      Inc(Kept);
    end;
  FCount := Kept;
end;

procedure TFPSList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  SwapBytes(InternalGet(Index1)^, InternalGet(Index2)^, FItemSize);
end;

procedure TFPSList.Move(From, Target: Integer);
begin
  CheckIndex(From);
  CheckIndex(Target);
  MoveItem(FList, From, Target, FItemSize);
end;

function TFPSList.IndexOf(Item: Pointer): Integer;
begin
  for Result := 0 to FCount - 1 do
    if CompareMem(InternalGet(Result), Item, FItemSize) then
      Exit;
  Result := -1;
end;

procedure TFPSList.Sort(Compare: TFPSListCompareFunc);

  function Order(Index1, Index2: Integer): Integer;
  begin
    Result := Compare(InternalGet(Index1), InternalGet(Index2));
  end;

begin
  SortByIndex(0, FCount - 1, @Order, @Exchange);
end;

constructor TFPGListEnumerator.Create(AList: TFPSList);
begin
  FList := AList;
  FPosition := -1;
end;

function TFPGListEnumerator.GetCurrent: T;
begin
  Result := T(FList[FPosition]^);
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

constructor TFPGList.Create;
begin
  inherited Create(SizeOf(T));
end;

procedure TFPGList.CopyItem(Source, Target: Pointer);
begin
  PT(Target)^ := PT(Source)^;
end;

procedure TFPGList.Deref(Item: Pointer);
begin
  Finalize(PT(Item)^);
end;

function TFPGList.ItemPtrCompare(Item1, Item2: Pointer): Integer;
begin
  Result := FOnCompare(PT(Item1)^, PT(Item2)^);
end;

function TFPGList.Get(Index: Integer): T;
begin
  Result := PT(inherited Get(Index))^;
end;

procedure TFPGList.Put(Index: Integer; const Item: T);
begin
  inherited Put(Index, @Item);
end;

function TFPGList.GetList: PTypeList;
begin
  Result := PTypeList(FList);
end;

function TFPGList.GetFirst: T;
begin
  Result := Default(T);
  if FCount > 0 then
    Result := Get(0);
end;

function TFPGList.GetLast: T;
begin
  Result := Default(T);
  if FCount > 0 then
    Result := Get(FCount - 1);
end;

procedure TFPGList.SetFirst(const Item: T);
begin
  Put(0, Item);
end;

procedure TFPGList.SetLast(const Item: T);
begin
  Put(FCount - 1, Item);
end;

function TFPGList.Add(const Item: T): Integer;
begin
  Result := inherited Add(@Item);
end;

procedure TFPGList.Insert(Index: Integer; const Item: T);
begin
  inherited Insert(Index, @Item);
end;

function TFPGList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPGList.Extract(const Item: T): T;
begin
  Result := Default(T);
  HandOver(Self, IndexOf(Item), @Result);
end;

function TFPGList.IndexOf(const Item: T): Integer;
begin
  for Result := 0 to FCount - 1 do
    if PT(FList)[Result] = Item then
      Exit;
  Result := -1;
end;

procedure TFPGList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  inherited Sort(@ItemPtrCompare);
end;

function TFPGList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;

{ Puts an object in a place, and frees the one that it displaces if that is owned. }
procedure Displace(var Place: TObject; Fresh: TObject; IsOwned: Boolean);
begin
  if IsOwned and (Place <> Fresh) then
    Place.Free;
  Place := Fresh;
end;

constructor TFPGObjectList.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

procedure TFPGObjectList.CopyItem(Source, Target: Pointer);
begin
  Displace(TObject(Target^), TObject(Source^), FFreeObjects);
end;

procedure TFPGObjectList.Deref(Item: Pointer);
begin
  Displace(TObject(Item^), nil, FFreeObjects);
end;

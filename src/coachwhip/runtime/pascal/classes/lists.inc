{ Lists of pointers. }

type
  { Compares the items that stood at two indexes when the sort began. }
  TIndexCompare = function(List, Compare: Pointer; Index1, Index2: Integer): Integer;

procedure CheckIndex(Index, Count: Integer; Kind: ExceptClass);
begin
  if (Index < 0) or (Index >= Count) then
    raise Kind.CreateFmt('List index (%d) out of bounds', [Index]);
end;

{ A stable merge sort. It moves nothing until the order is known, since a string list's
  comparison takes indexes. }
procedure SortItems(Items: TFPList; ByIndex: TIndexCompare; List, Compare: Pointer);
var
  Order, Merged: array of Integer;
  Unsorted: array of Pointer;
  I: Integer;

  procedure SortRange(First, Stop: Integer);
  var
    Middle, Left, Right, Next: Integer;
  begin
    if Stop - First < 2 then
      Exit;
    Middle := (First + Stop) div 2;
    SortRange(First, Middle);
    SortRange(Middle, Stop);
    Left := First;
    Right := Middle;
    for Next := First to Stop - 1 do
      if (Right = Stop)
        or (Left < Middle) and (ByIndex(List, Compare, Order[Left], Order[Right]) <= 0) then
      begin
        Merged[Next] := Order[Left];
        Inc(Left);
      end
      else
      begin
        Merged[Next] := Order[Right];
        Inc(Right);
      end;
    Move(Merged[First], Order[First], (Stop - First) * SizeOf(Integer));
  end;

begin
  SetLength(Order, Items.Count);
  SetLength(Merged, Items.Count);
  for I := 0 to High(Order) do
    Order[I] := I;
  SortRange(0, Items.Count);
  Unsorted := Copy(Items.FItems);
  for I := 0 to High(Order) do
    Items.FItems[I] := Unsorted[Order[I]];
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index, FCount, EListError);
  Result := FItems[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index, FCount, EListError);
  FItems[Index] := Item;
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  SetLength(FItems, FCount);
  SetLength(FItems, NewCount);
  FCount := NewCount;
end;

function TFPList.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < FCount then
    raise EListError.CreateFmt('List capacity (%d) exceeded.', [NewCapacity]);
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
end;

procedure TFPList.Delete(Index: Integer);
begin
  CheckIndex(Index, FCount, EListError);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(Pointer));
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
var
  Held: Pointer;
begin
  Held := Items[Index1];
  Items[Index1] := Items[Index2];
  Items[Index2] := Held;
end;

procedure TFPList.Move(From, Target: Integer);
var
  Held: Pointer;
begin
  CheckIndex(Target, FCount, EListError);
  Held := Items[From];
  Delete(From);
  Insert(Target, Held);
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

function CompareItems(List, Compare: Pointer; Index1, Index2: Integer): Integer;
begin
  Result := TListSortCompare(Compare)(TFPList(List)[Index1], TFPList(List)[Index2]);
end;

procedure TFPList.Sort(Compare: TListSortCompare);
begin
  SortItems(Self, @CompareItems, Self, Compare);
end;

function TListEnumerator.MoveNext: Boolean;
begin
  Result := FVisited < FList.Count;
  if Result then
    FCurrent := FList[FVisited];
  Inc(FVisited);
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := TListEnumerator.Create;
  Result.FList := Self;
end;

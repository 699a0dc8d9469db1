{ Sorting and searching arrays, and going through any collection. }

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
  out Index: SizeInt; const Comparer: IComparer<T>; First, Count: SizeInt): Boolean;
var
  Outcome: TBinarySearchResult;
begin
  Result := BinarySearch(Values, Item, Outcome, Comparer, First, Count);
  Index := Outcome.FoundIndex;
end;

{ The candidate is the last item looked at, which is next to where the one sought would go. }
class function TArrayHelper<T>.BinarySearch(const Values: array of T; constref Item: T;
  out Outcome: TBinarySearchResult; const Comparer: IComparer<T>; First, Count: SizeInt): Boolean;
var
  Last: SizeInt;
  IsLastLook: Boolean;
begin
  if Comparer = nil then
    Exit(BinarySearch(Values, Item, Outcome, TComparer<T>.Default, First, Count));
  if Count < 0 then
    Count := Length(Values);
  Last := First + Count - 1;
  with Outcome do
  begin
    FoundIndex := -1;
    CandidateIndex := -1;
    CompareResult := -1;
    IsLastLook := Count = 0;
    while not IsLastLook and (CompareResult <> 0) do
    begin
      IsLastLook := First = Last;
      CandidateIndex := (First + Last) shr 1;
      CompareResult := Comparer.Compare(Values[CandidateIndex], Item);
      if CompareResult < 0 then
        First := CandidateIndex + 1
      else
        Last := CandidateIndex;
    end;
    Result := CompareResult = 0;
    if Result then
      FoundIndex := CandidateIndex
    else if Count = 0 then
      CompareResult := 0;
  end;
end;

function TPointers<T>.GetEnumerator: TPointers<T>;
begin
  Result := Self;
end;

function TPointers<T>.MoveNext: Boolean;
begin
  FCurrent := FLocate(FPlace);
  Result := FCurrent <> nil;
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

function TEnumerable<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := False;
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
  Count: SizeInt;
begin
  Count := 0;
  for Item in Self do
  begin
    if Count = Length(Result) then
      SetLength(Result, 2 * Count + 4);
    Result[Count] := Item;
    Inc(Count);
  end;
  SetLength(Result, Count);
end;

constructor TView<T>.Create(AFetch: TFetchItem<T>; ACount: PSizeInt);
begin
  FFetch := AFetch;
  FCount := ACount;
end;

function TView<T>.GetCount: SizeInt;
begin
  Result := FCount^;
end;

function TView<T>.Fetch(var Place: SizeInt; var Item: T): Boolean;
begin
  Result := FFetch(Place, Item);
end;

function TDictionaryView<T>.GetPtr: PPointers;
begin
  Result := @FPointers;
end;

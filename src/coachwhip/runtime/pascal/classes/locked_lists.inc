{ Lists that threads can share. }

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

type
  { Holds a reference to each of its items, which are interfaces. }
  TCountingList = class(TFPList)
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  end;

procedure TCountingList.Notify(Item: Pointer; Action: TListNotification);
begin
  if Action = lnAdded then
    IUnknown(Item)._AddRef
  else
    IUnknown(Item)._Release;
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := IUnknown(inherited GetCurrent);
end;

constructor TInterfaceList.Create;
begin
  FList := TCountingList.Create;
end;

destructor TInterfaceList.Destroy;
begin
  Clear;
  FList.Free;
end;

procedure TInterfaceList.Lock;
begin
  EnterCriticalSection(FSection);
end;

procedure TInterfaceList.Unlock;
begin
  LeaveCriticalSection(FSection);
end;

function TInterfaceList.GetCount: Integer;
begin
  Result := FList.Count;
end;

function TInterfaceList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

function TInterfaceList.Get(Index: Integer): IUnknown;
begin
  Lock;
  try
    Result := IUnknown(FList[Index]);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Put(Index: Integer; Item: IUnknown);
begin
  Lock;
  try
    FList[Index] := Pointer(Item);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.SetCount(NewCount: Integer);
begin
  Lock;
  try
    FList.Count := NewCount;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.SetCapacity(NewCapacity: Integer);
begin
  Lock;
  try
    FList.Capacity := NewCapacity;
  finally
    Unlock;
  end;
end;

function TInterfaceList.Add(Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := FList.Add(Pointer(Item));
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Insert(Index: Integer; Item: IUnknown);
begin
  Lock;
  try
    FList.Insert(Index, Pointer(Item));
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Delete(Index: Integer);
begin
  Lock;
  try
    FList.Delete(Index);
  finally
    Unlock;
  end;
end;

function TInterfaceList.Remove(Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := FList.Remove(Pointer(Item));
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Clear;
var
  I: Integer;
begin
  Lock;
  try
    for I := 0 to Count - 1 do
      FList[I] := nil;
    FList.Clear;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Exchange(Index1, Index2: Integer);
begin
  Lock;
  try
    FList.Exchange(Index1, Index2);
  finally
    Unlock;
  end;
end;

function TInterfaceList.IndexOf(const Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := FList.IndexOf(Pointer(Item));
  finally
    Unlock;
  end;
end;

function TInterfaceList.Last: IUnknown;
begin
  Lock;
  try
    Result := Get(Count - 1);
  finally
    Unlock;
  end;
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create(FList);
end;

{ Maps of raw keys and data, and their typed faces. }

constructor TFPSMap.Create(AKeySize, ADataSize: Integer);
var
  Alignment: Integer;
begin
  FKeySize := AKeySize;
  FDataSize := ADataSize;
  Alignment := 4 shl Ord((AKeySize > 4) or (ADataSize > 4));
  FDataOffset := Align(AKeySize, Alignment);
  inherited Create(FDataOffset + Align(ADataSize, Alignment));
end;

procedure TFPSMap.CopyItem(Source, Target: Pointer);
begin
  CopyKey(Source, Target);
  CopyData(Source + FDataOffset, Target + FDataOffset);
end;

procedure TFPSMap.CopyKey(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FKeySize);
end;

procedure TFPSMap.CopyData(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FDataSize);
end;

function TFPSMap.CompareKeys(Key1, Key2: Pointer): Integer;
begin
  if FOnKeyPtrCompare <> nil then
    Result := FOnKeyPtrCompare(Key1, Key2)
  else
    Result := CompareByte(Key1^, Key2^, FKeySize);
end;

procedure TFPSMap.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then
    Sort;
  FSorted := Value;
end;

procedure TFPSMap.Sort;
begin
  inherited Sort(@CompareKeys);
end;

procedure TFPSMap.RequireUnsorted;
begin
  if FSorted then
    Error(SSortedListError, 0);
end;

function TFPSMap.GetData(Index: Integer): Pointer;
begin
  Result := Get(Index) + FDataOffset;
end;

function TFPSMap.GetKeyData(Key: Pointer): Pointer;
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Error(SMapKeyError, PtrInt(Key));
  Result := GetData(Index);
end;

procedure TFPSMap.PutKey(Index: Integer; Key: Pointer);
begin
  RequireUnsorted;
  CopyKey(Key, Get(Index));
end;

procedure TFPSMap.PutData(Index: Integer; Value: Pointer);
begin
  CopyData(Value, GetData(Index));
end;

procedure TFPSMap.PutKeyData(Key, Value: Pointer);
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Index := Add(Key);
  PutData(Index, Value);
end;

function TFPSMap.Add(Key: Pointer): Integer;
begin
  Result := FCount;
  if FSorted and Find(Key, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateItem, 0);
    end;
  CopyKey(Key, Insert(Result));
end;

function TFPSMap.Add(Key, Value: Pointer): Integer;
begin
  Result := Add(Key);
  PutData(Result, Value);
end;

procedure TFPSMap.InsertKey(Index: Integer; Key: Pointer);
begin
  RequireUnsorted;
  CopyKey(Key, Insert(Index));
end;

procedure TFPSMap.InsertKeyData(Index: Integer; Key, Value: Pointer);
begin
  InsertKey(Index, Key);
  PutData(Index, Value);
end;

function TFPSMap.Find(Key: Pointer; out Index: Integer): Boolean;

  function Order(Place: Integer): Integer;
  begin
    Result := -CompareKeys(InternalGet(Place), Key);
  end;

begin
  if not FSorted then
    Error(SErrFindNeedsSortedList, 0);
  Result := Bisect(FCount, @Order, FDuplicates = dupAccept, Index);
end;

function TFPSMap.IndexOf(Key: Pointer): Integer;
begin
  if not FSorted then
  begin
    for Result := 0 to FCount - 1 do
      if CompareKeys(InternalGet(Result), Key) = 0 then
        Exit;
  end
  else if Find(Key, Result) then
    Exit;
  Result := -1;
end;

function TFPSMap.IndexOfData(Value: Pointer): Integer;
begin
  for Result := 0 to FCount - 1 do
    if (FOnDataPtrCompare = nil) and CompareMem(GetData(Result), Value, FDataSize)
      or (FOnDataPtrCompare <> nil) and (FOnDataPtrCompare(GetData(Result), Value) = 0) then
      Exit;
  Result := -1;
end;

function TFPSMap.Remove(Key: Pointer): Integer;
begin
  Result := IndexOf(Key);
  if Result >= 0 then
    Delete(Result);
end;

constructor TFPGMap.Create;
begin
  inherited Create(SizeOf(TKey), SizeOf(TData));
  OnKeyPtrCompare := @KeyCompare;
  OnDataPtrCompare := @DataCompare;
end;

procedure TFPGMap.CopyKey(Source, Target: Pointer);
begin
  PKey(Target)^ := PKey(Source)^;
end;

procedure TFPGMap.CopyData(Source, Target: Pointer);
begin
  TData(Target^) := TData(Source^);
end;

procedure TFPGMap.Deref(Item: Pointer);
begin
  Finalize(PKey(Item)^);
  Finalize(TData((Item + FDataOffset)^));
end;

function TFPGMap.KeyCompare(Key1, Key2: Pointer): Integer;
begin
  if FOnKeyCompare <> nil then
    Result := FOnKeyCompare(PKey(Key1)^, PKey(Key2)^)
  else if PKey(Key1)^ < PKey(Key2)^ then
    Result := -1
  else
    Result := Ord(PKey(Key1)^ > PKey(Key2)^);
end;

function TFPGMap.DataCompare(Data1, Data2: Pointer): Integer;
begin
  if FOnDataCompare <> nil then
    Result := FOnDataCompare(TData(Data1^), TData(Data2^))
  else
    Result := CompareByte(Data1^, Data2^, DataSize);
end;

function TFPGMap.GetKey(Index: Integer): TKey;
begin
  Result := PKey(Get(Index))^;
end;

function TFPGMap.GetData(Index: Integer): TData;
begin
  Result := TData(inherited GetData(Index)^);
end;

function TFPGMap.GetKeyData(const Key: TKey): TData;
begin
  Result := TData(inherited GetKeyData(@Key)^);
end;

procedure TFPGMap.PutKey(Index: Integer; const Key: TKey);
begin
  inherited PutKey(Index, @Key);
end;

procedure TFPGMap.PutData(Index: Integer; const Value: TData);
begin
  inherited PutData(Index, @Value);
end;

function TFPGMap.Add(const Key: TKey): Integer;
begin
  Result := inherited Add(@Key);
end;

function TFPGMap.Add(const Key: TKey; const Value: TData): Integer;
begin
  Result := inherited Add(@Key, @Value);
end;

procedure TFPGMap.AddOrSetData(const Key: TKey; const Value: TData);
begin
  PutKeyData(@Key, @Value);
end;

procedure TFPGMap.InsertKey(Index: Integer; const Key: TKey);
begin
  inherited InsertKey(Index, @Key);
end;

procedure TFPGMap.InsertKeyData(Index: Integer; const Key: TKey; const Value: TData);
begin
  inherited InsertKeyData(Index, @Key, @Value);
end;

function TFPGMap.Find(const Key: TKey; out Index: Integer): Boolean;
begin
  Result := inherited Find(@Key, Index);
end;

function TFPGMap.TryGetData(const Key: TKey; out Value: TData): Boolean;
var
  Index: Integer;
begin
  Index := IndexOf(Key);
  Result := Index >= 0;
  if Result then
    Value := GetData(Index)
  else
    Value := Default(TData);
end;

function TFPGMap.IndexOf(const Key: TKey): Integer;
begin
  Result := inherited IndexOf(@Key);
end;

function TFPGMap.IndexOfData(const Value: TData): Integer;
begin
  Result := inherited IndexOfData(@Value);
end;

function TFPGMap.Remove(const Key: TKey): Integer;
begin
  Result := inherited Remove(@Key);
end;

constructor TFPGMapObject.Create(AFreeObjects: Boolean);
begin
  inherited Create;
  FFreeObjects := AFreeObjects;
end;

procedure TFPGMapObject.CopyData(Source, Target: Pointer);
begin
  Displace(TObject(Target^), TObject(Source^), FFreeObjects);
end;

procedure TFPGMapObject.Deref(Item: Pointer);
begin
  Displace(TObject((Item + FDataOffset)^), nil, FFreeObjects);
  inherited Deref(Item);
end;

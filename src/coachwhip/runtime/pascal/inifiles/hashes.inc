{ Integers that are found by a string, and string lists that find their items so. }

function TableOf(Hash: TStringHash): TFPDataHashTable;
begin
  Result := TFPDataHashTable(Hash.FTable);
end;

constructor TStringHash.Create(Capacity: Cardinal);
begin
  FTable := TFPDataHashTable.CreateWith(Capacity, @RSHash);
end;

destructor TStringHash.Destroy;
begin
  FTable.Free;
end;

procedure TStringHash.Add(const Key: string; Value: Integer);
begin
  if FAddReplacesExisting and Modify(Key, Value) then
    Exit;
  with TableOf(Self) do
  begin
    if Count > HashTableSize then
      HashTableSize := 2 * Count;
    Add(Key, Pointer(PtrInt(Value)));
  end;
end;

function TStringHash.Modify(const Key: string; Value: Integer): Boolean;
begin
  Result := TableOf(Self).Find(Key) <> nil;
  if Result then
    TableOf(Self)[Key] := Pointer(PtrInt(Value));
end;

function TStringHash.ValueOf(const Key: string): Integer;
var
  Node: THTCustomNode;
begin
  Result := -1;
  Node := TableOf(Self).Find(Key);
  if Node <> nil then
    Result := PtrInt(THTDataNode(Node).Data);
end;

procedure TStringHash.Remove(const Key: string);
begin
  TableOf(Self).Delete(Key);
end;

procedure TStringHash.Clear;
begin
  TableOf(Self).Clear;
end;

destructor THashedStringList.Destroy;
begin
  FIndexes[False].Free;
  FIndexes[True].Free;
  inherited Destroy;
end;

procedure THashedStringList.Changed;
begin
  FreeAndNil(FIndexes[False]);
  FreeAndNil(FIndexes[True]);
  inherited Changed;
end;

function THashedStringList.Lookup(const Key: string; IsName: Boolean): Integer;

  function Folded(const S: string): string;
  begin
    Result := S;
    if not CaseSensitive then
      Result := AnsiUpperCase(S);
  end;

var
  I: Integer;
begin
  if FIndexes[IsName] = nil then
  begin
    FIndexes[IsName] := TStringHash.Create(Count);
    FIndexes[IsName].AddReplacesExisting := True;
    for I := 0 to Count - 1 do
      if IsName then
        FIndexes[IsName].Add(Folded(Names[I]), I)
      else
        FIndexes[IsName].Add(Folded(Strings[I]), I);
  end;
  Result := FIndexes[IsName].ValueOf(Folded(Key));
end;

function THashedStringList.IndexOf(const S: string): Integer;
begin
  Result := Lookup(S, False);
end;

function THashedStringList.IndexOfName(const Name: string): Integer;
begin
  Result := Lookup(Name, True);
end;

{ Lists and tables whose items are found by a string. }

{ Robert Sedgewick's hash, with a multiplier that changes at each step. }
function RSHash(const S: string; const TableSize: LongWord): LongWord;
var
  Multiplier: LongWord = 63689;
  C: Char;
begin
  Result := 0;
  for C in S do
  begin
    Result := LongWord(Result * Multiplier + Ord(C));
    Multiplier := LongWord(Multiplier * 378551);
  end;
  Result := (Result and $7FFFFFFF) mod TableSize;
end;

constructor TFPHashList.Create;
begin
  FItems := TFPObjectList.Create(False);
  Relink;
end;

destructor TFPHashList.Destroy;
begin
  if FItems <> nil then
    Clear;
  FItems.Free;
end;

function TFPHashList.ChainOf(const Name: string): PInteger;
begin
  Result := @FChains[RSHash(Name, Length(FChains))];
end;

procedure TFPHashList.Link(Index: Integer);
var
  Chain: PInteger;
begin
  Chain := ChainOf(FNames[Index]);
  FEarlier[Index] := Chain^;
  Chain^ := Index + 1;
end;

procedure TFPHashList.Relink;
var
  I: Integer;
begin
  FChains := nil;
  SetLength(FChains, 2 * Count + 3);
  SetLength(FEarlier, Length(FChains));
  SetLength(FNames, Length(FChains));
  for I := 0 to Count - 1 do
    Link(I);
end;

function TFPHashList.GetCount: Integer;
begin
  Result := FItems.Count;
end;

function TFPHashList.GetCapacity: Integer;
begin
  Result := FItems.Capacity;
end;

procedure TFPHashList.SetCapacity(Value: Integer);
begin
  FItems.Capacity := Value;
end;

function TFPHashList.Get(Index: Integer): Pointer;
begin
  Result := FItems[Index];
end;

procedure TFPHashList.Put(Index: Integer; Item: Pointer);
begin
  FItems[Index] := TObject(Item);
end;

function TFPHashList.Add(const Name: ShortString; Item: Pointer): Integer;
begin
  if Count = Length(FChains) then
    Relink;
  Result := FItems.Add(Item);
  FNames[Result] := Name;
  Link(Result);
end;

function TFPHashList.Find(const Name: ShortString): Pointer;
var
  Index: Integer;
begin
  Index := FindIndexOf(Name);
  if Index < 0 then
    Exit(nil);
  Result := FItems[Index];
end;

{ The latest item of that name that is not nil. }
function TFPHashList.FindIndexOf(const Name: ShortString): Integer;
var
  Wanted: string;
begin
  Wanted := Name;
  Result := ChainOf(Wanted)^ - 1;
  while (Result >= 0) and ((FNames[Result] <> Wanted) or (FItems[Result] = nil)) do
    Result := FEarlier[Result] - 1;
end;

function TFPHashList.NameOfIndex(Index: Integer): ShortString;
begin
  Get(Index);
  Result := FNames[Index];
end;

function TFPHashList.IndexOf(Item: Pointer): Integer;
begin
  Result := FItems.IndexOf(Item);
end;

function TFPHashList.Rename(const OldName, NewName: ShortString): Integer;
begin
  Result := FindIndexOf(OldName);
  if Result < 0 then
    Exit;
  FNames[Result] := NewName;
  Relink;
end;

procedure TFPHashList.Delete(Index: Integer);
begin
  FItems.Delete(Index);
  System.Delete(FNames, Index, 1);
  Relink;
end;

function TFPHashList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
begin
  System.Delete(FNames, IndexOf(Item), 1);
  Result := FItems.Extract(TObject(Item));
  Relink;
end;

procedure TFPHashList.Pack;
var
  I, Kept: Integer;
begin
  Kept := 0;
  for I := 0 to Count - 1 do
  begin
    FNames[Kept] := FNames[I];
    Inc(Kept, Ord(FItems[I] <> nil));
  end;
  FItems.Pack;
  Relink;
end;

procedure TFPHashList.Clear;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    FItems[I] := nil;
  FItems.Clear;
  Relink;
end;

procedure TFPHashList.ForEachCall(Visit: TListCallback; Argument: Pointer);
begin
  FItems.List.ForEachCall(Visit, Argument);
end;

procedure TFPHashList.ForEachCall(Visit: TListStaticCallback; Argument: Pointer);
begin
  FItems.List.ForEachCall(Visit, Argument);
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  OwnsObjects := FreeObjects;
end;

function TFPHashObjectList.GetItem(Index: Integer): TObject;
begin
  Result := FItems[Index];
end;

procedure TFPHashObjectList.SetItem(Index: Integer; Item: TObject);
begin
  FItems[Index] := Item;
end;

function TFPHashObjectList.GetOwnsObjects: Boolean;
begin
  Result := FItems.OwnsObjects;
end;

procedure TFPHashObjectList.SetOwnsObjects(Value: Boolean);
begin
  FItems.OwnsObjects := Value;
end;

function TFPHashObjectList.Find(const Name: ShortString): TObject;
begin
  Result := TObject(inherited Find(Name));
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TFPHashObjectList.FindInstanceOf(Kind: TClass; IsExact: Boolean; Start: Integer): Integer;
begin
  Result := FItems.FindInstanceOf(Kind, IsExact, Start);
end;

procedure TFPHashObjectList.ForEachCall(Visit: TObjectListCallback; Argument: Pointer);
begin
  FItems.ForEachCall(Visit, Argument);
end;

procedure TFPHashObjectList.ForEachCall(Visit: TObjectListStaticCallback; Argument: Pointer);
begin
  FItems.ForEachCall(Visit, Argument);
end;

constructor TFPHashObject.Create(Owner: TFPHashObjectList; const AName: ShortString);
begin
  FOwner := Owner;
  FName := AName;
  Owner.Add(AName, Self);
end;

function TFPHashObject.GetName: ShortString;
begin
  Result := FName;
end;

procedure TFPHashObject.Rename(const NewName: ShortString);
begin
  if FOwner.Rename(FName, NewName) >= 0 then
    FName := NewName;
end;

constructor TFPCustomHashTable.Create;
const
  DefaultSize = 196613;
begin
  CreateWith(DefaultSize, @RSHash);
end;

constructor TFPCustomHashTable.CreateWith(Size: LongWord; Hash: THashFunction);
begin
  FHashFunction := Hash;
  SetSize(Size);
end;

destructor TFPCustomHashTable.Destroy;
begin
  Clear;
end;

function TFPCustomHashTable.GetSize: LongWord;
begin
  Result := Length(FChains);
end;

{ The sizes decide the order of iteration, so they are the primes that Free Pascal uses. }
procedure TFPCustomHashTable.SetSize(Wanted: LongWord);
const
  Primes: array[1..26] of LongWord = (53, 97, 193, 389, 769, 1543, 3079, 6151, 12289, 24593, 49157,
    98317, 196613, 393241, 786433, 1572869, 3145739, 6291469, 12582917, 25165843, 50331653,
    100663319, 201326611, 402653189, 805306457, 1610612741);
var
  I: Integer = 1;
begin
  while (I < High(Primes)) and (Primes[I] < Wanted) do
    Inc(I);
  ChangeTableSize(Primes[I]);
end;

procedure TFPCustomHashTable.ChangeTableSize(const NewSize: LongWord);
var
  Node: THTCustomNode;
  Everyone: THTNodes;
begin
  Everyone := Nodes;
  FChains := nil;
  SetLength(FChains, NewSize);
  for Node in Everyone do
  begin
    Node.FNext := nil;
    LinkTo(Node.Key)^ := Node;
  end;
end;

{ The link that leads to the key's node, or else the one that ends its chain. }
function TFPCustomHashTable.LinkTo(const Key: string): PHTCustomNode;
begin
  Result := @FChains[FHashFunction(Key, Length(FChains))];
  while (Result^ <> nil) and (Result^.Key <> Key) do
    Result := @Result^.FNext;
end;

function TFPCustomHashTable.Nodes: THTNodes;
var
  Node: THTCustomNode;
  Chain, Found: SizeInt;
begin
  SetLength(Result, FCount);
  Chain := 0;
  Found := 0;
  while Found < FCount do
  begin
    Node := FChains[Chain];
    while Node <> nil do
    begin
      Result[Found] := Node;
      Inc(Found);
      Node := Node.FNext;
    end;
    Inc(Chain);
  end;
end;

function TFPCustomHashTable.Find(const Key: string): THTCustomNode;
begin
  Result := LinkTo(Key)^;
end;

function TFPCustomHashTable.FindOrCreateNew(const Key: string): THTCustomNode;
var
  Link: PHTCustomNode;
begin
  Link := LinkTo(Key);
  if Link^ = nil then
  begin
    Link^ := CreateNewNode(Key);
    Inc(FCount);
  end;
  Result := Link^;
end;

function TFPCustomHashTable.AddNew(const Key: string): THTCustomNode;
var
  Before: LongWord;
begin
  Before := FCount;
  Result := FindOrCreateNew(Key);
  if FCount = Before then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
end;

procedure TFPCustomHashTable.Delete(const Key: string);
var
  Link: PHTCustomNode;
  Node: THTCustomNode;
begin
  Link := LinkTo(Key);
  Node := Link^;
  if Node = nil then
    Exit;
  Link^ := Node.FNext;
  Dec(FCount);
  Node.Free;
end;

procedure TFPCustomHashTable.Clear;
var
  Everyone: THTNodes;
  I: SizeInt;
begin
  Everyone := Nodes;
  for I := High(Everyone) downto 0 do
    Delete(Everyone[I].Key);
end;

function TFPCustomHashTable.IsEmpty: Boolean;
begin
  Result := FCount = 0;
end;

constructor THTCustomNode.CreateWith(const AKey: string);
begin
  FKey := AKey;
end;

function THashTableOf.CreateNewNode(const Key: string): THTCustomNode;
begin
  Result := TNode.CreateWith(Key);
end;

function THashTableOf.GetData(const Key: string): T;
var
  Node: THTCustomNode;
begin
  Result := Default(T);
  Node := Find(Key);
  if Node <> nil then
    Result := TNode(Node).Data;
end;

procedure THashTableOf.SetData(const Key: string; const Item: T);
begin
  TNode(FindOrCreateNew(Key)).Data := Item;
end;

procedure THashTableOf.Add(const Key: string; const Item: T);
begin
  TNode(AddNew(Key)).Data := Item;
end;

{ Gives the item at which the visitor stopped, if it did. }
function THashTableOf.Visit(Method: TMethodVisitor; Routine: TVisitor): T;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := Default(T);
  for Node in Nodes do
  begin
    if Method <> nil then
      Method(TNode(Node).Data, Node.Key, GoesOn)
    else
      Routine(TNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(TNode(Node).Data);
  end;
end;

function THashTableOf.Iterate(Method: TMethodVisitor): T;
begin
  Result := Visit(Method, nil);
end;

function THashTableOf.Iterate(Routine: TVisitor): T;
begin
  Result := Visit(nil, Routine);
end;

destructor THTOwnedObjectNode.Destroy;
begin
  Data.Free;
end;

constructor TFPObjectHashTable.Create(AOwnsObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := AOwnsObjects;
end;

constructor TFPObjectHashTable.CreateWith(Size: LongWord; Hash: THashFunction;
  AOwnsObjects: Boolean);
begin
  inherited CreateWith(Size, Hash);
  FOwnsObjects := AOwnsObjects;
end;

function TFPObjectHashTable.CreateNewNode(const Key: string): THTCustomNode;
begin
  if FOwnsObjects then
    Result := THTOwnedObjectNode.CreateWith(Key)
  else
    Result := inherited CreateNewNode(Key);
end;

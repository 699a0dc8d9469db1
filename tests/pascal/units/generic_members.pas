{$mode delphi}{$H+}
uses SysUtils, Classes, Generics.Defaults, Generics.Collections;
type
  TAge = TPair<string, Integer>;
  TListener = class
    procedure Number(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
    procedure Text(Sender: TObject; constref Item: string; Action: TCollectionNotification);
    function Odder(constref A, B: Integer): Integer;
    function Same(constref A, B: string): Boolean;
    function Hash(constref S: string): UInt32;
  end;

  TByTens = class(TComparer<Integer>)
    function Compare(constref A, B: Integer): Integer; override;
  end;

  TCaseless = class(TEqualityComparer<string>)
    function Equals(constref A, B: string): Boolean; override;
    function GetHashCode(constref S: string): UInt32; override;
  end;

  TEvens = class(TEnumerable<Integer>)
    function DoGetEnumerator: TEnumerator<Integer>; override;
  end;

  TEvensEnumerator = class(TEnumerator<Integer>)
    Last: Integer;
    function DoGetCurrent: Integer; override;
    function DoMoveNext: Boolean; override;
  end;

  TNoisy = class
    Number: Integer;
    constructor Create(ANumber: Integer);
    destructor Destroy; override;
  end;

procedure TListener.Number(Sender: TObject; constref Item: Integer; Action: TCollectionNotification); begin Write('+-^'[Ord(Action) + 1], Item, ' ') end;
procedure TListener.Text(Sender: TObject; constref Item: string; Action: TCollectionNotification); begin Write('+-^'[Ord(Action) + 1], Item, ' ') end;
function TListener.Odder(constref A, B: Integer): Integer; begin Result := B mod 2 - A mod 2 end;
function TListener.Same(constref A, B: string): Boolean; begin Result := Length(A) = Length(B) end;
function TListener.Hash(constref S: string): UInt32; begin Result := Length(S) end;
function TByTens.Compare(constref A, B: Integer): Integer; begin Result := A div 10 - B div 10 end;
function TCaseless.Equals(constref A, B: string): Boolean; begin Result := SameText(A, B) end;
function TCaseless.GetHashCode(constref S: string): UInt32; begin Result := Ord(UpCase(S[1])) end;
function TEvens.DoGetEnumerator: TEnumerator<Integer>; begin Result := TEvensEnumerator.Create end;
function TEvensEnumerator.DoGetCurrent: Integer; begin Result := Last end;
function TEvensEnumerator.DoMoveNext: Boolean; begin Inc(Last, 2); Result := Last < 9 end;
constructor TNoisy.Create(ANumber: Integer); begin Number := ANumber end;
destructor TNoisy.Destroy; begin Write('freed', Number, ' ') end;
function Descending(constref A, B: Integer): Integer; begin Result := B - A end;

procedure Show(Items: TEnumerable<Integer>);
var
  Item: Integer;
begin
  Write('(');
  for Item in Items do Write(Item, ' ');
  Write(') ');
end;

var
  Listener: TListener;
  Evens: TEvens;
  List, More: TList<Integer>;
  Sorted: TSortedList<Integer>;
  Queue: TQueue<Integer>;
  Stack: TStack<Integer>;
  Locked: TThreadList<Integer>;
  Ages, Copied: TDictionary<string, Integer>;
  Pair: TPair<string, Integer>;
  Pairs: TList<TAge>;
  Sets: array[1..3] of TCustomSet<Integer>;
  Members, Others: TCustomSet<Integer>;
  Tree: TAVLTreeMap<string, Integer>;
  Node: TAVLTreeMap<string, Integer>.PNode;
  Bag: TAVLTree<Integer>;
  Owners: TObjectDictionary<string, TNoisy>;
  Waiting: TObjectQueue<TNoisy>;
  Piled: TObjectStack<TNoisy>;
  Owned, Borrowed: TObjectList<TNoisy>;
  Names: TList<string>;
  Found: TBinarySearchResult;
  Walker: TList<Integer>.TEnumerator;
  Step, I: Integer;
  Place: SizeInt;
  Order: IComparer<Integer>;
  Map: THashMap<string, Integer>;
  OwningMap: TObjectHashMap<Integer, TNoisy>;
  S: string;
begin
  Order := TByTens.Create;
  Listener := TListener.Create;
  Evens := TEvens.Create;
  for Step := 1 to 38 do
  begin
    Write(Step, ': ');
    List := TList<Integer>.Create;
    List.AddRange([30, 11, 25, 12, 30]);
    Ages := TDictionary<string, Integer>.Create;
    for S in TArray<string>.Create('one', 'two', 'three', 'four') do Ages.Add(S, Length(S));
    Sorted := TSortedList<Integer>.Create(TByTens.Create);
    Tree := TAVLTreeMap<string, Integer>.Create;
    if Step in [23..26] then for S in TArray<string>.Create('d', 'b', 'f', 'a', 'c', 'e', 'g', 'h', 'i') do Tree.Add(S, Ord(S[1]));
    try
      case Step of
        1: begin List.OnNotify := Listener.Number; List[0] := 1; List.Insert(1, 2); List.InsertRange(2, Evens); List.InsertRange(0, [7, 8]); List.DeleteRange(1, 2); List.Extract(25); List.ExtractIndex(0); List.Count := 5; List.Capacity := 4; Show(List) end;
        2: begin List.Move(0, 3); List.Exchange(0, 4); List.Reverse; List.Count := 7; List.TrimExcess; Write(List.Capacity, List.LastIndexOf(30), List.Extract(99)); Show(List) end;
        3: begin More := TList<Integer>.Create(Evens); More.AddRange(List); Show(More); More.Clear; for I := 1 to 70 do begin More.Add(I); if More.Count = More.Capacity then Write(I, ' ') end; More.Free end;
        4: begin List.Sort(Order); Show(List); for I in [5, 19, 29, 30, 45] do Write(List.BinarySearch(I, Place, Order), Place, ' ') end;
        5: for I in [0, 1, 2, 3, 5, 9] do Write(TArrayHelper<Integer>.BinarySearch([1, 3, 3, 3, 3, 3, 7], I, Found), Found.FoundIndex, '/', Found.CandidateIndex, '/', Found.CompareResult, ' ');
        6: Write(TArrayHelper<Integer>.BinarySearch([9, 7, 5, 3], 5, Place, TComparer<Integer>.Construct(Descending), 1, 3), Place);
        7: List.Insert(6, 0);
        8: List.Move(0, 5);
        9: begin List.Clear; Write(List.First) end;
        10: begin Write(Sorted.Duplicates); Sorted.Duplicates := dupAccept; for I in List do Write(Sorted.Add(I)); Sorted.AddRange([13, 31, 14]); Show(Sorted); Write(Sorted.IndexOf(19), Sorted.Sorted, Sorted.SortStyle); Sorted.Insert(0, 1) end;
        11: begin Sorted.Duplicates := dupIgnore; for I in List do Write(Sorted.Add(I)); Show(Sorted); Sorted.Duplicates := dupError; Sorted.Add(10) end;
        12: begin Sorted.Sorted := False; Sorted.AddRange(List); Sorted.Exchange(0, 1); Show(Sorted); Sorted.Sorted := True; Show(Sorted); Sorted.Move(0, 1) end;
        13: begin Queue := TQueue<Integer>.Create(List); Queue.OnNotify := Listener.Number; Queue.Dequeue; Queue.Extract; Queue.Enqueue(1); Show(Queue); Write(Queue.Count, Length(Queue.ToArray), Queue.Peek); Queue.Clear;
              try Queue.Dequeue finally Queue.Free end end;
        14: begin Stack := TStack<Integer>.Create(List); Stack.OnNotify := Listener.Number; Stack.Pop; Stack.Extract; Stack.Push(1); Show(Stack); Stack.Clear; try Stack.Pop finally Stack.Free end end;
        15: begin Locked := TThreadList<Integer>.Create; for I in List do Locked.Add(I); Locked.Remove(11); Show(Locked.LockList); Locked.UnlockList; Locked.Duplicates := dupError; try Locked.Add(30) finally Locked.Clear; Locked.Free end end;
        16: begin Ages.OnKeyNotify := Listener.Text; Ages.OnValueNotify := Listener.Number; Ages['one'] := 1; Ages.AddOrSetValue('five', 5); Ages.Remove('two'); Pair := Ages.ExtractPair('four'); Write(Pair.Key, Ages.ExtractPair('none').Value) end;
        17: begin Pairs := TList<TAge>.Create; Pairs.AddRange(Ages.ToArray); Copied := TDictionary<string, Integer>.Create(Pairs, TCaseless.Create); Pairs.Free; Write(Copied['ONE'], Copied.TryAdd('Two', 0), Copied.ContainsValue(5), Copied.Keys.Count, Length(Copied.Values.ToArray)); for Pair in Copied do Write(Pair.Key); Copied.Free end;
        18: begin Copied := TDictionary<string, Integer>.Create(TEqualityComparer<string>.Construct(Listener.Same, Listener.Hash)); for Pair in Ages.ToArray do Copied.AddOrSetValue(Pair.Key, 0); for S in Copied.Keys do Write(S); Copied.Free end;
        19: begin for I in [0, 1, 6, 8, 9, 100] do begin Copied := TDictionary<string, Integer>.Create(I); Write(Copied.Capacity, '/'); Copied.Add('k', 1); Write(Copied.Capacity, ' '); Copied.Free end;
              for I := 1 to 30 do begin Ages.Add(IntToStr(I), I); Write(Ages.Capacity, ' ') end; for I := 1 to 28 do Ages.Remove(IntToStr(I)); Ages.TrimExcess; Write(Ages.Capacity); for S in Ages.Keys do Write(S); Ages.Clear; Write(Ages.Capacity) end;
        20: Ages['five'] := 5;
        21:
          begin
            Sets[1] := THashSet<Integer>.Create; Sets[2] := TSortedSet<Integer>.Create; Sets[3] := TSortedHashSet<Integer>.Create;
            Others := TSortedSet<Integer>.Create(Evens);
            for Members in Sets do
            begin
              Write(LineEnding, Members.AddRange(List), Members.AddRange([4, 8]), Members.Add(4), Members.Remove(11), Members.Remove(11), Members.Extract(12), Members.Extract(13), Members.Contains(25), Members.Count);
              Show(Members);
              Members.OnNotify := Listener.Number;
              Members.SymmetricExceptWith(Others); Members.UnionWith(Others); Members.IntersectWith(Others); Others.Remove(4); Members.ExceptWith(Others); Others.Add(4); Members.Add(2); Members.TrimExcess; Show(Members);
              Members.Remove(4);
              Members.Free;
            end;
            Others.Free;
          end;
        22: begin Members := TSortedSet<Integer>.Create(TByTens.Create); Members.AddRange(List); Show(Members); Members.Free; Members := TSortedHashSet<Integer>.Create(TComparer<Integer>.Construct(Descending)); Members.AddRange(List); Show(Members); Members.Free end;
        23: begin Tree['a'] := 1; Write(Tree['a'], Tree.Remove('d'), Tree.Remove('d'), Tree.Count, Tree.ContainsKey('c'), Tree.Root <> nil); for Pair in Tree do Write(' ', Pair.Key, Pair.Value); for S in Tree.Keys do Write(S); Show(Tree.Values); Write(Tree['z']) end;
        24: begin Node := Tree.FindLowest; while Node <> nil do begin Write(Node.Key); Node := Node.Successor end; Write(Tree.FindHighest.Precessor.Key, Tree.Find('z') = nil, Tree.ContainsKey('e', Node)); Node.Value := 5; Tree.Delete(Tree.Find('a')); for Node in Tree.Nodes do Write(Node.Value, ' ') end;
        25: begin Write(Tree.Duplicates); Tree.Duplicates := dupAccept; for I := 1 to 3 do Tree.Add('c', I); Show(Tree.Values); Tree.Duplicates := dupIgnore; Write(Tree.Add('c', 4) = nil); Tree.Duplicates := dupError; Tree.Add('c', 5) end;
        26: begin Tree.Add(TAge.Create('j', 1)); Write(Length(Tree.Keys.ToArray), Tree.Keys.Count, Tree.FindHighest.Data.Value) end;
        27: begin Bag := TAVLTree<Integer>.Create; for I := 1 to 502 do Bag.Add(I * 77 mod 503); for I := 1 to 400 do Bag.Remove(I * 31 mod 503); Write(Bag.Count, ' ', Bag.FindLowest.Key, ' ', Bag.FindHighest.Key); Bag.Clear; Write(Bag.Count); Bag.Free end;
        28: begin Owners := TObjectDictionary<string, TNoisy>.Create([doOwnsValues], TCaseless.Create); Owners.Add('a', TNoisy.Create(1)); Owners.AddOrSetValue('A', TNoisy.Create(2)); Owners.Add('b', TNoisy.Create(3)); with Owners.ExtractPair('B') do begin Write(Key); Value.Free end; Owners.Free end;
        29:
          begin
            Waiting := TObjectQueue<TNoisy>.Create; Piled := TObjectStack<TNoisy>.Create; Owned := TObjectList<TNoisy>.Create;
            for I := 1 to 4 do begin Waiting.Enqueue(TNoisy.Create(I)); Piled.Push(TNoisy.Create(I)); Owned.Add(TNoisy.Create(I)) end;
            Borrowed := TObjectList<TNoisy>.Create(Owned, False); Borrowed.Delete(0); Borrowed.Free;
            Waiting.Dequeue; Waiting.Extract.Free; Waiting.Free; Piled.Pop; Piled.Free; Owned.Count := 2; Owned.Free;
          end;
        30: begin Names := TList<string>.Create(TIStringComparer.Ordinal); Names.AddRange(['b', 'C', '_', 'a']); Names.Sort; Write(Names.IndexOf('c'), string.Join('', Names.ToArray)); Names.Sort(TStringComparer.Ordinal); Write(string.Join('', Names.ToArray)); Names.Free end;
        31: begin S := 'Four score and seven years ago'; for I in [0, 1, 5, 12, 13, 30] do Write(BobJenkinsHash(S[1], I, I mod 2), ' '); Write(BinaryCompare(@S[1], @S[2], 2) < 0) end;
        32: Write(TComparer<string>.Default.Compare('a', 'd'), TComparer<string>.Default.Compare('abc', 'a'), ' ', TComparer<Integer>.Default.Compare(9, 2), TComparer<Byte>.Default.Compare(9, 2), TComparer<Char>.Default.Compare('a', 'e'),
              TComparer<Word>.Default.Compare(1, 9), TComparer<ShortInt>.Default.Compare(-9, 2), TComparer<Double>.Default.Compare(9, 2), TComparer<Int64>.Default.Compare(2, 9), TComparer<Boolean>.Default.Compare(True, False));
        33: Write(TEqualityComparer<string>.Default.GetHashCode('key'), ' ', TEqualityComparer<Integer>.Default.GetHashCode(5), ' ', TEqualityComparer<Double>.Default.GetHashCode(-12.5), ' ', TEqualityComparer<Char>.Default.GetHashCode('c'), ' ', TEqualityComparer<UnicodeString>.Default.GetHashCode('key'));
        34: begin Walker := List.GetEnumerator; while Walker.MoveNext do Write(Walker.Current); Walker.Free; with Ages.Keys.GetEnumerator do begin MoveNext; Write(Current); Free end end;
        35: begin Order := TDelegatedComparerFunc<Integer>.Create(Descending); List.Sort(Order); Show(List); List.DeleteRange(3, 3) end;
        36: Ages.Add('one', 1);
        37: begin Map := THashMap<string, Integer>.Create; Map.Add('k', 1); Write(Map['k']); Map.Free; OwningMap := TObjectHashMap<Integer, TNoisy>.Create([doOwnsValues]); OwningMap.Add(1, TNoisy.Create(1)); OwningMap.Free end;
        38: begin List.Sort(TComparer<Integer>.Construct(Listener.Odder)); Show(List) end;
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    Write(' | ');
    List.Free; Ages.Free; Sorted.Free; Tree.Free;
    WriteLn;
  end;
  Evens.Free;
  Listener.Free;
end.

{$mode delphi}
uses SysUtils, Generics.Collections, Generics.Defaults;
type
  TScore = record Name: string; Points: Integer end;
  TNoisy = class destructor Destroy; override; end;

destructor TNoisy.Destroy;
begin
  Write('freed ');
end;

function ByPoints(constref A, B: TScore): Integer;
begin
  Result := A.Points - B.Points;
end;

procedure Lists;
var
  Numbers: TList<Integer>;
  Scores: TList<TScore>;
  Score: TScore;
  Words: TArray<string>;
  N: Integer;
  Found: SizeInt;
begin
  Numbers := TList<Integer>.Create;
  Numbers.AddRange([5, -2, 8, 1]);
  Numbers.Insert(1, 7);
  Numbers.Remove(8);
  Numbers.Reverse;
  for N in Numbers do Write(N, ' ');
  Numbers.Sort;
  WriteLn(Numbers.First, Numbers.Last, Numbers.IndexOf(5), Numbers.BinarySearch(5, Found), Found);
  try Numbers[9] := 0 except on E: Exception do WriteLn(E.ClassName, E.Message) end;
  Numbers.Free;
  Scores := TList<TScore>.Create;
  for N := 1 to 30 do
  begin
    Score.Name := IntToStr(N);
    Score.Points := N * 7 mod 4;
    Scores.Add(Score);
  end;
  Scores.DeleteRange(2, 3);
  Scores.Sort(TComparer<TScore>.Construct(ByPoints));
  for Score in Scores do Write(Score.Name, ' ');
  Scores.Free;
  Words := ['pear', 'Fig', 'apple', ''];
  TArrayHelper<string>.Sort(Words);
  WriteLn(string.Join(',', Words));
end;

procedure Dictionaries;
var
  Counts: TDictionary<string, Integer>;
  Pair: TPair<string, Integer>;
  Seen: THashSet<Integer>;
  Owner: TObjectDictionary<Integer, TNoisy>;
  N, Count: Integer;
begin
  Counts := TDictionary<string, Integer>.Create;
  for N := 1 to 90 do
  begin
    Counts.TryGetValue(IntToStr(N * N mod 53), Count);
    Counts.AddOrSetValue(IntToStr(N * N mod 53), Count + 1);
    if N mod 5 = 0 then Counts.Remove(IntToStr(N mod 53));
  end;
  for Pair in Counts do Write(Pair.Key, ':', Pair.Value, ' ');
  WriteLn(Counts.Count, Counts.ContainsKey('2'), Counts.ContainsValue(4), Length(Counts.Keys.ToArray));
  try Counts.Add('1', 1) except on E: Exception do WriteLn(E.ClassName, E.Message) end;
  try N := Counts['x'] except on E: Exception do WriteLn(E.ClassName, E.Message) end;
  Counts.Free;
  Seen := THashSet<Integer>.Create;
  for N := 1 to 12 do Write(Ord(Seen.Add(N * N mod 11)));
  for N in Seen do Write(' ', N);
  Seen.Free;
  Owner := TObjectDictionary<Integer, TNoisy>.Create([doOwnsValues]);
  Owner.Add(1, TNoisy.Create);
  Owner.AddOrSetValue(1, TNoisy.Create);
  Owner.Free;
  WriteLn;
end;

procedure Queues;
var
  Queue: TQueue<string>;
  Stack: TStack<Char>;
  Owner: TObjectList<TNoisy>;
  N: Integer;
begin
  Queue := TQueue<string>.Create;
  for N := 1 to 40 do
  begin
    Queue.Enqueue(IntToStr(N));
    if N mod 3 > 0 then Queue.Dequeue;
  end;
  Write(Queue.Peek, Queue.Count);
  Queue.Free;
  Stack := TStack<Char>.Create;
  Stack.Push('a');
  Stack.Push('b');
  Write(Stack.Pop, Stack.Count);
  Stack.Free;
  Owner := TObjectList<TNoisy>.Create;
  Owner.Add(TNoisy.Create);
  Owner.Add(TNoisy.Create);
  Owner.Delete(0);
  WriteLn(Owner.Count);
  Owner.Free;
end;

begin
  Lists;
  Dictionaries;
  Queues;
end.

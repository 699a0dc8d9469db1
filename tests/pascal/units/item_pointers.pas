{ Ptr reaches the items of a collection where they lie. }
{$mode delphi}
uses
  Generics.Collections;

var
  List: TList<Integer>;
  Queue: TQueue<Integer>;
  Ages: TDictionary<string, Integer>;
  Item: TList<Integer>.PT;
  Number, Other: PInteger;
  Name: TDictionary<string, Integer>.PKey;
  Pair: TDictionary<string, Integer>.PDictionaryPair;
begin
  List := TList<Integer>.Create;
  for Item in List.Ptr^ do
    WriteLn('never');
  List.AddRange([1, 2]);
  for Item in List.Ptr^ do
    Item^ := 10 * Item^;
  for Number in List.Ptr^ do
    for Other in List.Ptr^ do
      WriteLn(Number^ + Other^);
  List.Free;

  Queue := TQueue<Integer>.Create;
  Queue.Enqueue(5);
  Queue.Enqueue(6);
  Queue.Dequeue;
  for Number in Queue.Ptr^ do
    WriteLn(Number^);
  Queue.Free;

  Ages := TDictionary<string, Integer>.Create;
  Ages.Add('Ada', 36);
  for Number in Ages.Values.Ptr^ do
    Inc(Number^);
  for Name in Ages.Keys.Ptr^ do
    WriteLn(Name^);
  for Pair in Ages.Ptr^ do
    WriteLn(Pair.Key, ' ', Pair.Value);
  Ages.Free;
end.

{ oracle: fp-units-fcl }
{$mode objfpc}{$H+}
uses SysUtils, Classes, Contnrs;
type
  TNoisy = class
    Number: Integer;
    constructor Create(ANumber: Integer);
    destructor Destroy; override;
    procedure Visit(Item: TObject; Argument: Pointer);
    procedure VisitText(Item: string; const Key: string; var GoesOn: Boolean);
  end;
  TLouder = class(TNoisy);

constructor TNoisy.Create(ANumber: Integer); begin Number := ANumber end;
destructor TNoisy.Destroy; begin Write('freed', Number, ' ') end;
procedure TNoisy.Visit(Item: TObject; Argument: Pointer); begin Write(TNoisy(Item).Number + Number, ' ') end;
procedure TNoisy.VisitText(Item: string; const Key: string; var GoesOn: Boolean); begin Write(Key, '=', Item, ' ') end;
procedure Visit(Item: TObject; Argument: Pointer); begin Write(TNoisy(Item).Number, ' ') end;
procedure VisitPointer(Item, Argument: Pointer); begin Write(PtrInt(Item), ' ') end;
procedure StopAtSeven(Item: Pointer; const Key: string; var GoesOn: Boolean); begin Write(Key, ' '); GoesOn := Key <> '7' end;
procedure VisitObject(Item: TObject; const Key: string; var GoesOn: Boolean); begin Write(Key, TNoisy(Item).Number, ' ') end;
function Descending(A, B: Pointer): Integer; begin Result := TNoisy(B).Number - TNoisy(A).Number end;
function ByLength(const S: string; const TableSize: LongWord): LongWord; begin Result := Length(S) mod TableSize end;

const
  Words: array[1..9] of string = ('pear', 'fig', 'apple', 'kiwi', 'plum', 'Fig', 'banana', '', 'date');
var
  Fast, Other: TFPObjectList;
  Owner: TObjectList;
  Parts: TComponentList;
  Kinds: TClassList;
  Stack: TObjectStack;
  Queue: TObjectQueue;
  Named: TFPHashList;
  Objects: TFPHashObjectList;
  Entry: TFPHashObject;
  Data: TFPDataHashTable;
  Texts: TFPStringHashTable;
  Table: TFPObjectHashTable;
  Part: TComponent;
  Adder: TNoisy;
  S: string;
  I: Integer;
begin
  Adder := TNoisy.Create(100);
  Fast := TFPObjectList.Create;
  Owner := TObjectList.Create;
  for I := 1 to 7 do begin Fast.Add(TNoisy.Create(I)); Owner.Add(TNoisy.Create(I)) end;
  with Fast do
  begin
    Insert(1, TLouder.Create(8)); Sort(@Descending); Exchange(0, 1); Move(0, 3); Delete(0); Items[1] := nil; Pack;
    ForEachCall(@Visit, nil); ForEachCall(@Adder.Visit, nil); Extract(First).Free; Last.Free; Count := 4; Add(TLouder.Create(9));
    Write(FindInstanceOf(TLouder, True, 0), FindInstanceOf(TNoisy, False, 4), FindInstanceOf(TNoisy, True, 4), List.Count, Remove(Last), ' ');
    Other := TFPObjectList.Create(False); Other.Assign(Fast); Write(Other.Count, Other.OwnsObjects); Other.Free;
    Free;
  end;
  WriteLn;
  with Owner do
  begin
    Items[1] := TLouder.Create(8); Remove(Items[0]); Extract(Last).Free; Count := 4;
    Write(FindInstanceOf(TLouder, True, 0), FindInstanceOf(TNoisy, False, 1), IndexOf(First), ' ');
    Free;
  end;
  WriteLn;

  Parts := TComponentList.Create(False);
  Part := TComponent.Create(nil);
  for I := 1 to 4 do Parts.Add(TComponent.Create(Part));
  Parts.Items[0].Free;
  Write(Parts.Count, Parts.First.ComponentIndex, Parts.Extract(Parts.Last).ComponentIndex);
  Parts.OwnsObjects := True;
  Parts.Delete(0);
  Write(Part.ComponentCount);
  Part.Free;
  Write(Parts.Count);
  Parts.Free;
  Kinds := TClassList.Create;
  Kinds.Add(TNoisy); Kinds.Insert(0, TLouder); Kinds.Add(TObject); Kinds[2] := TList;
  Write(Kinds.First.ClassName, Kinds.Last.ClassName, Kinds.IndexOf(TNoisy), Kinds.Extract(TNoisy).ClassName, Kinds.Remove(TList));
  Kinds.Free;
  Stack := TObjectStack.Create;
  Queue := TObjectQueue.Create;
  Queue.Push(Stack.Push(Adder)); Queue.Push(Stack.Push(Stack));
  WriteLn(Stack.Peek.ClassName, Queue.Peek.ClassName, Queue.Pop = Adder, Queue.AtLeast(2), Stack.Pop = Queue.Pop, Queue.Pop = nil, Stack.Count);
  Stack.Free;
  Queue.Free;

  Named := TFPHashList.Create;
  for I := 1 to 9 do Named.Add(Words[I], Pointer(PtrInt(I)));
  Named.Add('fig', Pointer(10));
  Named.Add('none', nil);
  Named.Add(StringOfChar('x', 300), Pointer(11));
  Write(PtrInt(Named.Find('fig')), ' ', Named.FindIndexOf('none'), Named.FindIndexOf(''), Named.FindIndexOf(StringOfChar('x', 255)), ' ');
  Write(Named.Rename('kiwi', 'lime'), Named.Rename('kiwi', 'x'), Named.FindIndexOf('lime'), Named.Remove(Pointer(10)), PtrInt(Named.Find('fig')), ' ');
  Named[0] := nil;
  Write(Named.FindIndexOf('pear'), Named.Count, PtrInt(Named.Extract(Pointer(3))), ' ');
  Named.ForEachCall(@VisitPointer, nil);
  Named.Pack;
  Named.Capacity := 50;
  Write(Named.Count, Named.NameOfIndex(1), Named.FindIndexOf('date'), Named.IndexOf(Pointer(4)), Named.Capacity);
  try Named.Delete(20) except on E: EListError do WriteLn(E.Message) end;
  Named.Free;
  Objects := TFPHashObjectList.Create;
  for I := 1 to 6 do Objects.Add(Words[I], TNoisy.Create(I));
  Entry := TFPHashObject.Create(Objects, 'entry');
  Entry.Rename('renamed');
  Write(Entry.Name, Objects.Find('renamed') = Entry, Objects.FindInstanceOf(TFPHashObject, True, 0), Objects.Remove(Entry));
  Objects[0] := TNoisy.Create(7);
  Objects.Delete(1);
  Objects.Extract(Objects.Find('kiwi')).Free;
  Objects.ForEachCall(@Visit, nil);
  Objects.Clear;
  Objects.Add('last', TNoisy.Create(8));
  Objects.Free;
  WriteLn;

  for S in Words do Write(RSHash(S, 1000003), ' ');
  WriteLn(RSHash('a', 1000003), ' ', RSHash('b', 1000003), ' ', RSHash('aa', 1000003), ' ', RSHash(#200#200, 1000003));
  Texts := TFPStringHashTable.Create;
  for S in Words do Texts.Add(S, UpperCase(S));
  Texts['fig'] := 'new';
  Texts.Delete('kiwi');
  Texts.Delete('kiwi');
  Write(Texts.Iterate(@Adder.VisitText), Texts.Count, ' ', Texts.HashTableSize, Texts['none'], Texts.Find('none') = nil, THTStringNode(Texts.Find('plum')).Data, Texts.Find('plum').Key);
  try Texts.Add('fig', '') except on E: EDuplicate do WriteLn(E.Message) end;
  Texts.Clear;
  WriteLn(Texts.IsEmpty);
  Texts.Free;
  Data := TFPDataHashTable.CreateWith(60, @ByLength);
  for I := 12 downto 1 do Data[IntToStr(I)] := Pointer(PtrInt(I));
  WriteLn(PtrInt(Data.Iterate(@StopAtSeven)), ' ', Data.HashTableSize, ' ', PtrInt(THTDataNode(Data.Find('3')).Data));
  Data.Free;
  Table := TFPObjectHashTable.CreateWith(10, @RSHash);
  for I := 1 to 6 do Table.Add(Words[I], TNoisy.Create(I));
  Table.Delete('fig');
  Table['kiwi'].Free;
  Table['kiwi'] := nil;
  Table['kiwi'] := TNoisy.Create(7);
  Table.Iterate(@VisitObject);
  Write(Table.OwnsObjects);
  Table.Free;
  Table := TFPObjectHashTable.Create(False);
  Table['adder'] := Adder;
  Table.Free;
  Adder.Free;
  WriteLn;
end.

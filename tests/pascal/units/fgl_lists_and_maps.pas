{$mode objfpc}{$H+}
uses SysUtils, Classes, FGL;
type
  TNoisy = class(TInterfacedObject)
    Number: Integer;
    constructor Create(ANumber: Integer);
    destructor Destroy; override;
    function Order(A, B: Pointer): Integer;
  end;
  TNames = specialize TFPGList<string>;
  TOwner = specialize TFPGObjectList<TNoisy>;
  TCounted = specialize TFPGInterfacedObjectList<IUnknown>;
  TAges = specialize TFPGMap<string, Integer>;
  TObjects = specialize TFPGMapObject<Integer, TNoisy>;
  TInterfaces = specialize TFPGMapInterfacedObjectData<string, IUnknown>;

constructor TNoisy.Create(ANumber: Integer); begin Number := ANumber end;
destructor TNoisy.Destroy; begin Write('freed', Number, ' ') end;
function TNoisy.Order(A, B: Pointer): Integer; begin Result := PWord(B)^ - PWord(A)^ end;
function ByLength(const A, B: string): Integer; begin Result := Length(A) - Length(B) end;
function Caseless(const A, B: string): Integer; begin Result := CompareText(A, B) end;
function ByDigit(const A, B: Integer): Integer; begin Result := A mod 10 - B mod 10 end;

procedure UseInterfaces;
var
  List: TCounted;
  Map: TInterfaces;
  Item: IUnknown;
  I: Integer;
begin
  List := TCounted.Create;
  Map := TInterfaces.Create;
  for I := 1 to 4 do
  begin
    Item := TNoisy.Create(I);
    List.Add(Item);
  end;
  List.Delete(0);
  List[0] := Item;
  Write(List.IndexOf(Item));
  List.Free;
  Item := TInterfacedObject.Create;
  Map.Add('3', Item);
  Write(Map.IndexOfData(Item));
  Map.Remove('3');
  Map.Free;
end;

var
  Names, More: TNames;
  Owner: TOwner;
  Ages: TAges;
  Objects: TObjects;
  Raw: TFPSList;
  RawMap: TFPSMap;
  Sorter: TNoisy;
  Step, I: Integer;
  Small: Word;
  S: string;
begin
  Sorter := TNoisy.Create(0);
  for Step := 1 to 28 do
  begin
    Write(Step, ': ');
    Names := TNames.Create;
    for S in 'pear fig apple kiwi plum ox date'.Split(' ') do Names.Add(S);
    Ages := TAges.Create;
    Ages.Add('bo', 12); Ages.Add('Al', 31); Ages['cy'] := 22;
    Owner := TOwner.Create;
    Objects := TObjects.Create;
    if Step in [9..12] then for I := 1 to 4 do Owner.Add(TNoisy.Create(I));
    if Step in [23..25] then for I := 1 to 3 do Objects.Add(I, TNoisy.Create(I));
    try
      case Step of
        1: Names.Sort(@ByLength);
        2: begin Names.Move(0, 2); Names.Exchange(0, 6); Names.Insert(1, 'new'); Names.DeleteRange(3, 4); Names.First := 'a'; Names.Last := 'z'; Write(Names.Extract('new'), Names.Extract('none'), Names.Remove('ox'), Names.List^[1]) end;
        3: begin Names.Count := 2; Names.Count := 4; Names.Add('x'); Write(Names.ItemSize); Names.Pack end;
        4: begin More := TNames.Create; More.Assign(Names); More.Delete(0); Names.AddList(More); More.Clear; Write(More.Capacity, More.First); More.Free end;
        5: Names[7] := '';
        6: Names.Capacity := 1;
        7: Names.Count := -1;
        8: begin Names.Clear; Write(Names.Last); Names.First := 'a' end;
        9: begin Owner[0] := TNoisy.Create(5); Owner.Delete(1); Owner.Extract(Owner.Last).Free; Write(Owner.Remove(Owner.First)) end;
        10: begin Owner.Count := 2; Write('|'); Owner.Clear end;
        11: begin Owner.DeleteRange(1, 2); Write(Owner.FreeObjects) end;
        12: begin Owner.Exchange(0, 1); Owner[2] := nil; Owner.Pack; Write(Owner.Count) end;
        13: begin Write(Ages.Add('bo', 1), Ages['bo'], Ages.Add('di'), Ages.IndexOfData(22), Ages.TryGetData('x', I), I); Ages.Keys[0] := 'Bo'; Ages.Data[1] := 5; Ages.InsertKey(0, 'k'); Ages.InsertKeyData(1, 'l', 9) end;
        14: begin Ages.Sorted := True; Write(Ages.Add('bo', 1), Ages.Add('bo'), Ages.Find('c', I), I); Ages.AddOrSetData('b', 2); Ages.Keys[0] := 'x' end;
        15: begin Ages.Sorted := True; Ages.Duplicates := dupAccept; for I := 1 to 4 do Write(Ages.Add('bo', I)); Write(Ages.IndexOf('bo'), Ages.Remove('bo')) end;
        16: begin Ages.Sorted := True; Ages.Duplicates := dupError; Ages['bo'] := 3; Ages.Add('bo', 1) end;
        17: begin Ages.OnKeyCompare := @Caseless; Ages.OnDataCompare := @ByDigit; Ages.Sort; Write(Ages.Sorted, Ages['AL'], Ages.IndexOfData(2)) end;
        18: Ages.Find('a', I);
        19: begin Ages.Move(0, 2); Ages.Exchange(0, 1); Ages.Capacity := 9; Write(Ages.Capacity, Ages.KeySize, Ages.DataSize); Ages.Count := 2; Ages.Delete(0) end;
        20: begin Ages.Sorted := True; Ages.InsertKeyData(0, 'z', 1) end;
        21: try Write(Ages['none']) except on E: FGL.EListError do Write(Copy(E.Message, 1, 18)) end;
        22: Write(Ages.Keys[3]);
        23: begin Objects[1] := TNoisy.Create(4); Objects.Remove(2); Objects.Data[0] := TNoisy.Create(5) end;
        24: begin Objects.Sorted := True; Objects.Add(2, TNoisy.Create(4)); Objects.Delete(0) end;
        25: begin Objects.Clear; Objects.Free; Objects := TObjects.Create(False); Objects.Add(1, Sorter) end;
        26: UseInterfaces;
        27:
          begin
            Raw := TFPSList.Create(SizeOf(Word));
            for Small := 0 to 4 do Raw.Add(@Small);
            Raw.Sort(@Sorter.Order);
            Small := 2;
            Write(Raw.IndexOf(@Small), Raw.Remove(@Small), PWord(Raw.First)^, PWord(Raw.Last)^, PWord(Raw.List)[1], ' ');
            Raw[0] := @Small;
            PWord(Raw.Insert(1))^ := 7;
            Raw.Pack;
            Raw.Extract(Raw.Last, @Small);
            Raw.First := @Small;
            for I := 0 to Raw.Count - 1 do Write(PWord(Raw[I])^);
            Raw.Free;
          end;
        28:
          begin
            RawMap := TFPSMap.Create(SizeOf(Word), SizeOf(Integer));
            for Small := 1 to 3 do begin I := 10 * Small; RawMap.Add(@Small, @I) end;
            RawMap.OnKeyPtrCompare := @Sorter.Order;
            RawMap.Sorted := True;
            Small := 1;
            Write(PInteger(RawMap[@Small])^, RawMap.IndexOf(@Small), RawMap.IndexOfData(@I), PWord(RawMap.Keys[1])^, RawMap.Remove(@Small), RawMap.Count);
            RawMap.Free;
          end;
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    Write(' | ');
    if Step <= 8 then for S in Names do Write(S, ',');
    if Step in [13..20] then for I := 0 to Ages.Count - 1 do Write(Ages.Keys[I], '=', Ages.Data[I], ',');
    Names.Free; Ages.Free; Owner.Free; Objects.Free;
    WriteLn;
  end;
  Sorter.Free;
end.

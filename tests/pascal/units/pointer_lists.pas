{$mode objfpc}{$H+}
uses Classes, SysUtils;
type
  TTraced = class(TList)
    procedure Notify(Item: Pointer; Action: TListNotification); override;
    procedure Clear; override;
    procedure Visit(Item, Argument: Pointer);
  end;

  TWatcher = class(TObject, IFPObserver)
    procedure FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;

procedure TTraced.Notify(Item: Pointer; Action: TListNotification); begin Write(Action, PtrInt(Item), '/', Count, ' '); inherited end;
procedure TTraced.Clear; begin Write('clear '); inherited end;
procedure TTraced.Visit(Item, Argument: Pointer); begin Write(PtrInt(Item) * PtrInt(Argument), ' ') end;
procedure TWatcher.FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer); begin Write(Operation, ' ') end;
destructor TNoisy.Destroy; begin Write('freed ') end;
procedure Visit(Item, Argument: Pointer); begin Write(PtrInt(Item) + PtrInt(Argument), ' ') end;

function ListOf(const Items: array of PtrInt): TFPList;
var
  Item: PtrInt;
begin
  Result := TFPList.Create;
  for Item in Items do Result.Add(Pointer(Item));
end;

procedure Show(List: TFPList);
var
  Item: Pointer;
begin
  for Item in List do Write(PtrInt(Item));
  Write(' ');
  List.Free;
end;

procedure Show(Bits: TBits);
var
  I: Integer;
begin
  Write(Bits.Size, ':');
  for I := 0 to Bits.Size - 1 do if Bits[I] then Write(I, ',');
  Write(' ');
end;

procedure UseInterfaces;
var
  List: IInterfaceList;
  Item, Other: IUnknown;
begin
  List := TInterfaceList.Create;
  Item := TNoisy.Create;
  Other := TNoisy.Create;
  List.Add(Item);
  List.Insert(0, Other);
  List.Lock;
  List.Exchange(0, 1);
  List.Unlock;
  List.Capacity := 9;
  List.Count := 3;
  Write(List.IndexOf(Other), List.First = Item, List.Last = nil, List.Capacity, List.Remove(Item), List.Remove(Item));
  List[1] := Other;
  with TInterfaceList.Create do
  begin
    Add(Other);
    with GetEnumerator do begin while MoveNext do Write(Current = Other); Free end;
    Delete(0);
    try Delete(0) except on E: EListError do Write(E.Message) end;
    Free;
  end;
  List.Clear;
  Write(List.Count);
end;

var
  Fast, A, B: TFPList;
  List: TTraced;
  Plain: TList;
  Locked: TThreadList;
  Bits, Other: TBits;
  Watcher: TWatcher;
  Operation: TListAssignOp;
  Step, I: Integer;
begin
  A := ListOf([2, 5, 3, 5]);
  B := ListOf([3, 6, 2]);
  for Operation in TListAssignOp do
  begin
    Fast := ListOf([1, 2, 3, 2, 4]); Fast.Assign(A, Operation); Show(Fast);
    Fast := ListOf([1, 2]); Fast.Assign(A, Operation, B); Show(Fast);
    WriteLn(Operation);
  end;
  A.Free;
  B.Free;
  Watcher := TWatcher.Create;
  for Step := 1 to 33 do
  begin
    Write(Step, ': ');
    Fast := ListOf([1, 0, 2, 1]);
    List := TTraced.Create;
    Bits := TBits.Create(10);
    Bits[1] := True; Bits.SetOn(3);
    Other := TBits.Create(40);
    Other[3] := True; Other[4] := True; Other[35] := True;
    try
      case Step of
        1: begin Fast.AddList(Fast); Fast.ForEachCall(@Visit, Pointer(10)); Fast.ForEachCall(@List.Visit, Pointer(10)); Fast.Pack; Write(Fast.IndexOfItem(Pointer(1), TFPList.TDirection.FromEnd)) end;
        2: begin for I := 1 to 300 do begin if Fast.Count = Fast.Capacity then Write(Fast.Expand.Capacity, ' '); Fast.Add(nil) end; Fast.Count := 2 end;
        3: begin Fast.Count := 1; Fast.Count := 6; Write(Fast.Capacity, PtrInt(Fast.List^[0]), ' '); Fast.Capacity := 2 end;
        4: Fast.Count := -1;
        5: Fast.Insert(5, nil);
        6: Fast.Move(0, 4);
        7: begin Write(PtrInt(Fast.Extract(Pointer(2))), PtrInt(Fast.Extract(Pointer(7))), PtrInt(Fast.First), PtrInt(Fast.Last), ' '); Fast.Clear; Write(Fast.Capacity, Fast.Last = nil) end;
        8: with List do begin Add(Pointer(1)); Add(nil); Insert(0, Pointer(2)); Items[1] := Pointer(3); Items[1] := Pointer(3); Items[2] := nil; Extract(Pointer(2)); Extract(Pointer(9)); Delete(1); Add(Pointer(4)) end;
        9: with List do begin Count := 2; Items[0] := Pointer(1); Add(Pointer(2)); Add(Pointer(3)); Exchange(0, 3); Move(0, 1); Pack; Count := 1; Remove(Pointer(3)) end;
        10: begin Plain := TList.Create; Plain.Add(Pointer(1)); Plain.Add(Pointer(2)); List.Add(Pointer(3)); List.Assign(Plain); List.Add(Pointer(4)); List.Assign(Plain, laXor); List.Assign(Plain, laOr); List.Assign(Plain, laAnd); Plain.Free end;
        11: begin List.FPOAttachObserver(Watcher); List.Add(Pointer(1)); List.Add(Pointer(2)); List.Exchange(0, 1); List.Move(0, 1); List.Extract(Pointer(1)) end;
        12: List.FPOAttachObserver(Fast);
        13: begin Locked := TThreadList.Create; Locked.Add(Pointer(1)); Locked.Add(Pointer(1)); Write(Locked.LockList.Count); Locked.UnlockList; Locked.Remove(Pointer(1)); Locked.Add(Pointer(26)); Locked.Duplicates := dupError;
              try Locked.Add(Pointer(26)) finally Locked.Clear; Locked.Free end end;
        14: begin Bits.AndBits(Other); Show(Bits); Other.AndBits(Bits); Show(Other) end;
        15: begin Bits.OrBits(Other); Show(Bits) end;
        16: begin Bits.XorBits(Other); Show(Bits) end;
        17: begin Bits.NotBits(Other); Show(Bits); Other.NotBits(Bits); Show(Other) end;
        18: begin Bits.CopyBits(Other); Show(Bits); Write(Bits.Equals(Other), Bits.Equals(Fast)); Bits.Size := 90; Write(Bits.Equals(Other)); Bits[80] := True; Write(Bits.Equals(Other)) end;
        19: Write(Other.FindFirstBit(True), Other.FindNextBit, Other.FindNextBit, Other.FindPrevBit, Other.FindNextBit, Other.FindNextBit, Other.FindPrevBit, ' ', Other.FindFirstBit(False), Other.FindPrevBit, Other.FindNextBit);
        20: begin Bits.Grow(5); Write(Bits.Size, Bits.GetFSize, ' '); Bits.Grow(70); Write(Bits.Size, Bits.GetFSize, ' '); Bits[99] := False; Bits.Clear(3); Show(Bits); Bits.ClearAll; Show(Bits) end;
        21: Write(Bits[10]);
        22: begin Bits.CopyBits(Other); Bits.Size := 41; Write(Bits.Equals(Other)) end;
        23: begin Bits.Size := 2; Bits.Size := 9; Show(Bits); Bits.Size := -1 end;
        24: begin for I := 0 to 9 do Bits[I] := True; Write(Bits.OpenBit, Bits.FindFirstBit(False)); for I := 0 to 31 do Bits[I] := True; Write(' ', Bits.OpenBit, ' ', Bits.Size) end;
        25: begin Bits.FindFirstBit(True); Bits.SetIndex(2); Write(Bits.FindNextBit); Bits.SetIndex(10) end;
        26: Write(Bits.FindNextBit, Bits.FindPrevBit);
        27: List.Error('No %d', 7);
        28: Write(List[0] = nil);
        29: Write(Bits[64]);
        30: begin Bits.SetOn(10); Bits.Clear(12); Show(Bits) end;
        31: with Bounds(1, 2, 3, 4) do Write(Right, Bottom, Rect(1, 2, 3, 4).Right, PointsEqual(Point(1, 2), TopLeft));
        32: begin List.FPOAttachObserver(Watcher); List.FPODetachObserver(Watcher); List.Add(List.First) end;
        33: Fast.Exchange(4, 5);
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message, ' ');
    end;
    Show(Fast);
    List.Free;
    Bits.Free;
    Other.Free;
    WriteLn;
  end;
  Watcher.Free;
  UseInterfaces;
  WriteLn;
end.

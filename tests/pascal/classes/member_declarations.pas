{$mode delphi}
uses Variants;

type
  TCell = Byte;
  TGrid = class
  type
    TCell = Int64;
  var
    Current: ^TCell;
    Cells: array[1..2, 3..4] of Integer;
    property Corner: Integer read Cells[2, 4];
  end;

  INode = interface
    function Next: INode;
  end;
  ILeaf = interface(INode)
    function Next: Integer;
  end;
  TLeaf = class(TInterfacedObject, ILeaf)
    function ILeaf.Next = Number;
    function Next: INode;
    function Number: Integer;
  end;

  TPlain = object end;
  TBox<T: record> = record Item: T end;

function TLeaf.Next: INode;
begin
  Result := nil;
end;

function TLeaf.Number: Integer;
begin
  Result := 7;
end;

var
  Grid: TGrid;
  Leaf, Again: ILeaf;
  Held: Variant;
  Box: TBox<TPlain>;
  Hook: procedure(Code: Integer); cdecl = nil;
  Name: System.String;
begin
  Grid := TGrid.Create;
  Grid.Cells[2, 4] := 9;
  WriteLn(SizeOf(Grid.Current^), ' ', Grid.Corner);
  Grid.Free;
  Leaf := TLeaf.Create;
  Held := Leaf;
  Again := Held;
  WriteLn(Again.Next, ' ', INode(Leaf).Next = nil);
  WriteLn(SizeOf(Box), ' ', Assigned(Hook), ' ', SizeOf(Name));
end.

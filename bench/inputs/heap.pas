{ Allocates and frees records, objects and dynamic arrays of many sizes. }
program Heap;

{$mode objfpc}

type
  PTree = ^TTree;
  TTree = record
    Left, Right: PTree;
  end;

  TBag = class
    Items: array of Integer;
  end;

function Grow(Depth: Integer): PTree;
begin
  if Depth = 0 then
    Exit(nil);
  New(Result);
  Result^.Left := Grow(Depth - 1);
  Result^.Right := Grow(Depth - 1);
end;

function Fell(Tree: PTree): Integer;
begin
  if Tree = nil then
    Exit(0);
  Result := 1 + Fell(Tree^.Left) + Fell(Tree^.Right);
  Dispose(Tree);
end;

var
  Bags: array[0..4999] of TBag;
  I, Slot: Integer;
  Total: Int64;
begin
  for I := 1 to 200 do
    Inc(Total, Fell(Grow(10 + I mod 7)));
  for I := 1 to 1000000 do
  begin
    Slot := Random(Length(Bags));
    if (Bags[Slot] = nil) or Odd(I) then
    begin
      Bags[Slot].Free;
      Bags[Slot] := TBag.Create;
    end;
    SetLength(Bags[Slot].Items, Length(Bags[Slot].Items) + Random(100));
    Inc(Total, Length(Bags[Slot].Items));
  end;
  WriteLn(Total);
end.

{ AVL trees without their keys, compiled once for all the generic trees. Programs should not use
  it. }
unit WhipTrees;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

type
  TSide = (sdLeft, sdRight);

  { How every node starts. }
  PLinks = ^TLinks;
  TLinks = record
    Parent: PLinks;
    Children: array[TSide] of PLinks;
    Height: SizeInt;
  end;

function Outermost(Node: PLinks; Side: TSide): Pointer;
function Neighbour(Node: PLinks; Side: TSide): Pointer;
procedure LinkLeaf(var Root: PLinks; Leaf, Parent: PLinks; Side: TSide);
procedure Unlink(var Root: PLinks; Node: PLinks);

implementation

const
  Opposite: array[TSide] of TSide = (sdRight, sdLeft);

function Outermost(Node: PLinks; Side: TSide): Pointer;
begin
  while (Node <> nil) and (Node^.Children[Side] <> nil) do
    Node := Node^.Children[Side];
  Result := Node;
end;

{ The next node in order on that side, or nil. }
function Neighbour(Node: PLinks; Side: TSide): Pointer;
begin
  if Node^.Children[Side] <> nil then
    Exit(Outermost(Node^.Children[Side], Opposite[Side]));
  while (Node^.Parent <> nil) and (Node^.Parent^.Children[Side] = Node) do
    Node := Node^.Parent;
  Result := Node^.Parent;
end;

function HeightOf(Node: PLinks): SizeInt;
begin
  Result := 0;
  if Node <> nil then
    Result := Node^.Height;
end;

{ How much higher the subtree on that side is than the other. }
function Lean(Node: PLinks; Side: TSide): SizeInt;
begin
  Result := HeightOf(Node^.Children[Side]) - HeightOf(Node^.Children[Opposite[Side]]);
end;

function HigherSide(Node: PLinks): TSide;
begin
  Result := TSide(Lean(Node, sdRight) > 0);
end;

procedure Measure(Node: PLinks);
begin
  Node^.Height := 1 + HeightOf(Node^.Children[HigherSide(Node)]);
end;

procedure Adopt(Parent: PLinks; Side: TSide; Child: PLinks);
begin
  Parent^.Children[Side] := Child;
  if Child <> nil then
    Child^.Parent := Parent;
end;

procedure Replace(var Root: PLinks; Old, Fresh: PLinks);
begin
  if Old^.Parent <> nil then
    Adopt(Old^.Parent, TSide(Old^.Parent^.Children[sdRight] = Old), Fresh)
  else
  begin
    Root := Fresh;
    if Fresh <> nil then
      Fresh^.Parent := nil;
  end;
end;

{ The child on that side takes the node's place, and is given back. }
function Rotate(var Root: PLinks; Node: PLinks; Side: TSide): PLinks;
begin
  Result := Node^.Children[Side];
  Replace(Root, Node, Result);
  Adopt(Node, Side, Result^.Children[Opposite[Side]]);
  Adopt(Result, Opposite[Side], Node);
  Measure(Node);
  Measure(Result);
end;

{ From the node up, until a subtree is as high as it was. }
procedure Rebalance(var Root: PLinks; Node: PLinks);
var
  Side: TSide;
  Before: SizeInt;
begin
  while Node <> nil do
  begin
    Before := Node^.Height;
    Measure(Node);
    Side := HigherSide(Node);
    if Lean(Node, Side) > 1 then
    begin
      if Lean(Node^.Children[Side], Side) < 0 then
        Rotate(Root, Node^.Children[Side], Opposite[Side]);
      Node := Rotate(Root, Node, Side);
    end;
    if Node^.Height = Before then
      Exit;
    Node := Node^.Parent;
  end;
end;

procedure LinkLeaf(var Root: PLinks; Leaf, Parent: PLinks; Side: TSide);
begin
  Leaf^ := Default(TLinks);
  Leaf^.Height := 1;
  if Parent = nil then
    Root := Leaf
  else
    Adopt(Parent, Side, Leaf);
  Rebalance(Root, Parent);
end;

{ A node with two children gives its place to its successor. No other node moves in memory. }
procedure Unlink(var Root: PLinks; Node: PLinks);
var
  Heir: PLinks;
begin
  if (Node^.Children[sdLeft] = nil) or (Node^.Children[sdRight] = nil) then
  begin
    Replace(Root, Node, Node^.Children[HigherSide(Node)]);
    Rebalance(Root, Node^.Parent);
    Exit;
  end;
  Heir := Neighbour(Node, sdRight);
  Unlink(Root, Heir);
  Replace(Root, Node, Heir);
  Adopt(Heir, sdLeft, Node^.Children[sdLeft]);
  Adopt(Heir, sdRight, Node^.Children[sdRight]);
  Heir^.Height := Node^.Height;
end;

end.

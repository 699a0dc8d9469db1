{$mode objfpc}
type
  PNode = ^TNode;
  TNode = record Value: Integer; Next: PNode end;

procedure InsertSorted(var List: PNode; Value: Integer);
var
  Link: ^PNode;
  Node: PNode;
begin
  Link := @List;
  while (Link^ <> nil) and (Link^^.Value < Value) do Link := @Link^^.Next;
  New(Node);
  Node^.Value := Value;
  Node^.Next := Link^;
  Link^ := Node;
end;

var
  List, Node: PNode;
  Block, Cursor: PLongInt;
  Text: PChar;
  I: Integer;
begin
  for I := 1 to 6 do InsertSorted(List, I * 5 mod 7);
  while Assigned(List) do
  begin
    Write(List^.Value);
    Node := List;
    List := List^.Next;
    Dispose(Node);
  end;
  WriteLn;
  Block := AllocMem(4 * SizeOf(LongInt));
  Block[2] := 22;
  ReAllocMem(Block, 100000);
  Cursor := Block;
  Inc(Cursor, 3);
  (Cursor - 2)^ := 11;
  WriteLn(Block^, Block[1], Cursor[-1], ' ', Cursor - Block, ' ', Pointer(Cursor) - Pointer(Block), Cursor > Block);
  FreeMem(Block);
  Text := 'pointer';
  WriteLn(Text + 3, Text[1], Text^, StrLen(Text), PByte(Text)^, Addr(I) = @I);
end.

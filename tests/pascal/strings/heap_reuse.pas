{ oracle: the figures are those of our heap }
{ Memory that small blocks gave back serves large ones, and contents survive the sweeps. }
{$mode objfpc}
var
  Blocks: array of array of Integer;
  Size, I, Damaged: Integer;
begin
  Size := 1;
  while Size < 500000 do
  begin
    SetLength(Blocks, 1000000 div (Size + 8));
    for I := 0 to High(Blocks) do
    begin
      if (Blocks[I] <> nil) and (Blocks[I][High(Blocks[I])] <> I) then Inc(Damaged);
      if I mod 1000 <> 1 then Blocks[I] := nil;
    end;
    for I := 0 to High(Blocks) do
    begin
      SetLength(Blocks[I], Size);
      Blocks[I][Size - 1] := I;
    end;
    Size := Size * 3 div 2 + 1;
  end;
  Blocks := nil;
  with GetFPCHeapStatus do WriteLn(Damaged, ' ', CurrHeapUsed, ' ', MaxHeapSize < 20000000);
end.

var I: Integer;
begin
  RandSeed := 42;
  for I := 1 to 5 do Write(Random(100), ' ');
  WriteLn(Random:0:9, ' ', Random(Int64(1) shl 50), ' ', Random(0), ' ', Random(-10));
  for I := 1 to 2000 do Random(2);
  WriteLn(Random(1000000));
  RandSeed := 42;
  WriteLn(Random(100));
end.

var
  Count, I, N: LongInt;
  Total: Int64;
  X: Real;
  Line: string;
begin
  ReadLn(Count);
  Total := 0;
  for I := 1 to Count do
  begin
    Read(N);
    Total := Total + N;
  end;
  ReadLn;
  ReadLn(Input, X, Line);
  WriteLn(Output, Total, X:6:1, Line);
  {$I-} ReadLn(N); {$I+}
  N := IOResult;
  WriteLn(N, ' ', ParamCount);
  while not Eof do
  begin
    ReadLn(Line);
    WriteLn('[', Line, ']');
  end;
end.

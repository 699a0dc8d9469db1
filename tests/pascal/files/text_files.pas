{$mode objfpc}{$H+}
var
  F: Text;
  Line: string;
  Short: string[3];
  A, B: Integer;
  X: Double;
  C: Char;
begin
  Assign(F, 'notes.txt');
  Rewrite(F);
  WriteLn(F, 12, -5:4, 2.5:6:2, 'z');
  Write(F, 'abcdef'#13#10#10'  7'#9'8  '#10'  '#10);
  Close(F);
  Append(F);
  Write(F, 'no newline');
  Close(F);
  Reset(F);
  Read(F, A, B);
  Read(F, C, C, Short);
  WriteLn(A, B, '[', C, Short, ']', Eoln(F));
  ReadLn(F);
  ReadLn(F, Short);
  ReadLn(F, Line);
  WriteLn(Short, '[', Line, ']');
  while not SeekEoln(F) do
  begin
    Read(F, X);
    Write(X:4:1);
  end;
  WriteLn(SeekEof(F));
  ReadLn(F, Line);
  WriteLn(Line, Eof(F));
  Read(F, A, C);
  WriteLn(A, ' ', Ord(C));
  Close(F);
  Rename(F, 'other.txt');
  Erase(F);
  {$I-}
  Reset(F);
  Write('skipped while an error is pending');
  A := IOResult;
  WriteLn(A, ' ', IOResult);
  Close(F);
  A := IOResult;
  ChDir('no such folder');
  B := IOResult;
  WriteLn(A, ' ', B);
end.

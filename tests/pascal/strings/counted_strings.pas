{$mode objfpc}{$H+}
procedure Shout(S: string);
begin
  S[1] := 'Z';
  Write(S, ' ');
end;

procedure Change(var C: Char);
begin
  C := '#';
end;

function Wrapped(const S: string): string;
begin
  Result := '(';
  Result := Result + S + ')';
end;

var
  A, B: string;
  Short: string[4];
  I: Integer;
begin
  WriteLn(Length(A), Pointer(A) = nil, PChar(A)^ = #0);
  A := 'copy';
  A := A + ' on write';
  B := A;
  Write(Pointer(A) = Pointer(B));
  B[1] := 'C';
  WriteLn(Pointer(A) = Pointer(B), ' ', A, ' ', B);
  B := A;
  Shout(A);
  Change(B[2]);
  WriteLn(A, ' ', B);
  B := A;
  SetLength(B, 4);
  Delete(A, 1, 5);
  Insert(B, B, 3);
  A := B + A + A;
  A := Wrapped(A);
  A := A + A;
  WriteLn(A, ' ', B, ' ', Pos('write', A), ' ', Pos('write', A, 20));
  Short := A;
  B := Short + 'x' + PChar('yz') + #0'!';
  WriteLn(Length(B), ' ', PChar(B), ' ', B > Short, ' ', B = B + '', ' ', Low(B), High(B));
  A := '';
  for I := 1 to 100000 do A := A + Chr(Ord('a') + I mod 26);
  SetString(B, PChar(A) + 25, 3);
  WriteLn(Length(A), Copy(A, 99998, 100), B, StringOfChar('-', 3), UpCase(B));
  WriteStr(A, 1:3, 'x', 2.5:4:1, True);
  ReadStr('12 rest', I, B);
  WriteLn(A, I, B);
end.

type Name = string[5];

function Framed(S: string): Name;
begin
  S[1] := UpCase(S[1]);
  Framed := '<' + S + '>';
end;

procedure Stretch(var S: OpenString);
begin
  S := S + '..........';
  Write(High(S), ' ');
end;

var
  S, T: string;
  N: Name;
  I, Code: Integer;
begin
  S := 'pascal';
  N := S;
  WriteLn(N, Length(N), Ord(N[0]), SizeOf(N), High(N), ' ', Framed('ab'), Framed(S), S);
  T := '';
  for I := 1 to 100 do T := T + 'abc';
  WriteLn(Length(T), Copy(T, 254, 10), Copy(S, 0, 2), Copy(S, 7, 1), Copy(S, 4));
  Insert('--', S, 3);
  Delete(S, 6, 100);
  Insert(S, S, 2);
  Insert('xyz', N, 2);
  WriteLn(S, ' ', N, ' ', Pos('--', S), Pos('q', S), Pos('', S), Concat(N, '+', N));
  WriteLn('abc' < 'abd', N > 'p', N = 'pxyza', 'a' < N, '' < N, UpCase(N), LowerCase('ABC'));
  N[0] := #2;
  Stretch(N);
  WriteLn(N:8, '|', N:2, '|');
  Str(-42:5, S);
  Val('12a', I, Code);
  WriteLn(S, ' ', I, ' ', Code);
  Val(' $1F', I, Code);
  WriteLn(I, ' ', Code, ' ', HexStr(I, 4), BinStr(5, 4), OctStr(8, 3), '[', Space(2), ']');
end.

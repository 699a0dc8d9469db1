{$mode objfpc}{$H+}
type TBig = array[1..100] of Integer;

procedure Modes(Value: TBig; const Fixed: TBig; var Changed: TBig; out Name: string; constref N: Integer);
begin
  Value[1] := 5;
  Changed[1] := Value[1] + Fixed[2] + N;
  Write('[', Name, ']');
  Name := 'set';
end;

procedure Exchange(var A, B; Size: Integer);
var Spare: array[0..63] of Byte;
begin
  Move(A, Spare, Size);
  Move(B, A, Size);
  Move(Spare, B, Size);
end;

function FirstByte(const Data): Byte;
begin
  Result := Byte(Data);
end;

function Greet(const Name: string = 'world'; Times: Integer = 2; Mark: Char = '!'; Scale: Double = 0.5): string;
begin
  Result := Name + StringOfChar(Mark, Round(Times * Scale * 2));
end;

var
  A, B: TBig;
  S: string = 'old';
  X: Double = 1;
  Y: Double = 2;
begin
  A[2] := 20;
  Modes(A, A, B, S, 300);
  WriteLn(A[1], ' ', B[1], ' ', S);
  Exchange(X, Y, SizeOf(X));
  WriteLn(X:0:0, Y:0:0, ' ', FirstByte(S[2]));
  WriteLn(Greet, Greet(), Greet('you'), Greet('me', 1), Greet('all', 3, '?', 1));
end.

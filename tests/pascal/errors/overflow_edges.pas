{$mode objfpc}{$Q+}
uses SysUtils, Math;
const
  Signed: array[1..8] of Int64 = (0, 1, -1, 2147483648, -3037000500, 3037000499, High(Int64), Low(Int64));
  Unsigned: array[1..5] of QWord = (0, 1, 4294967295, 4294967297, High(QWord));
var
  A, B: Int64;
  U, V: QWord;
  Calls: Integer;
  X: Double;

function Next: Integer;
begin
  Inc(Calls);
  Result := Calls;
end;

begin
  for A in Signed do
  begin
    for B in Signed do
    begin
      try Write((A + B) and 7) except Write('!') end;
      try Write((A - B) and 7) except Write('!') end;
      try Write(A * B and 7, ' ') except Write('! ') end;
    end;
    WriteLn;
  end;
  for U in Unsigned do
    for V in Unsigned do
    begin
      try Write((U + V) and 7) except Write('!') end;
      try Write((U - V) and 7) except Write('!') end;
      try Write(U * V and 7, ' ') except Write('! ') end;
    end;
  X := NaN;
  WriteLn(Max(Next, 0), Min(Next, Next), Calls, IsNan(Abs(X)));
end.

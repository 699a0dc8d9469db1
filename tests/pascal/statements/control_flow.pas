{$mode objfpc}{$H+}{$goto on}
label Again, 99;

function Kind(N: Int64): string;
begin
  case N of
    Low(Int64)..-1: Result := 'negative';
    0: Result := 'zero';
    1, 3, 5..7: Result := 'listed';
    5000000000: Result := 'huge';
  otherwise
    Result := 'other';
    Result := Result + '!';
  end;
end;

function Noisy(B: Boolean): Boolean;
begin
  Write('*');
  Result := B;
end;

var
  I, Last: Integer;
  B: Byte;
  S: string;
begin
  WriteLn(Kind(-9), Kind(0), Kind(6), Kind(4), Kind(5000000000));
  for S in ['add', 'sum', 'dog', 'zebra'] do
    case S of
      'add', 'sum': Write('plus ');
      'c'..'e': Write('between ');
    else
      WriteLn('else');
    end;
  Last := 3;
  for I := 1 to Last do Inc(Last);
  for I := 1 to 0 do Write('never');
  for B := 254 to 255 do Write(B, ' ');
  for B := 1 downto 0 do Write(B, ' ');
  WriteLn(Last);
  I := 0;
  repeat
    Inc(I);
    if Odd(I) then Continue;
    while True do Break;
    Write(I);
  until I >= 7;
  if I = 7 then if I = 8 then Write('no') else WriteLn(' inner else');
Again:
  Dec(I, 2);
  for Last := 1 to 2 do
    if I < 0 then goto 99;
  goto Again;
99:
  WriteLn(I, Noisy(False) and Noisy(True), Noisy(True) or Noisy(True));
  {$B+}
  WriteLn(Noisy(False) and Noisy(True));
end.

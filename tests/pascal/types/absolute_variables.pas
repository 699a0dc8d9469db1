{$mode objfpc}
function Checksum(const Data; Size: Integer): Integer;
var
  Bytes: array[0..255] of Byte absolute Data;
  I: Integer;
begin
  Result := 0;
  for I := 0 to Size - 1 do Inc(Result, Bytes[I]);
end;

function BitsOf(X: Single): Cardinal;
var Bits: Cardinal absolute X;
begin
  X := X * 2;
  Result := Bits;
end;

var
  S: string[20];
  Size: Byte absolute S;
  Pair: record A, B: Word end;
  Second: Word absolute Pair.B;
begin
  S := 'overlay';
  Dec(Size, 3);
  Second := 258;
  WriteLn(S, ' ', Pair.B, ' ', Checksum(Pair, SizeOf(Pair)), ' ', HexStr(BitsOf(0.5), 8));
end.

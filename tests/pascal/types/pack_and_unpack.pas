{$mode objfpc}{$R+}
uses SysUtils;
type TDigit = 0..9;
var
  Loose: array['a'..'f'] of TDigit = (1, 2, 3, 4, 5, 6);
  Tight: bitpacked array[10..12] of TDigit;
  Start: Char;
begin
  Pack(Loose, 'd', Tight);
  WriteLn(Tight[10], Tight[11], Tight[12]);
  Start := 'b';
  Unpack(Tight, Loose, Start);
  for Start in ['a'..'f'] do Write(Loose[Start]);
  WriteLn;
  Start := 'e';
  try
    Pack(Loose, Start, Tight);
  except
    on ERangeError do WriteLn('past the end');
  end;
end.

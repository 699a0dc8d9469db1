{ The type of an argument decides how wide the result is. }
program ArgumentWidths;
uses Math, StrUtils;
var
  Narrow: LongInt = -3;
  Wide: Int64 = -3;
  Angle: Single = -1.5;
begin
  WriteLn(HexStr(Narrow, 16), ' ', HexStr(Wide, 16));
  WriteLn(OctStr(Narrow, 14), ' ', BinStr(Narrow, 34));
  WriteLn(IntToBin(Narrow, 34), ' ', IntToBin(Wide, 34));
  WriteLn(DegNormalize(Angle));
  WriteLn(Sum([1, 2]):0:1, ' ', SumInt([Narrow, Narrow]));
end.

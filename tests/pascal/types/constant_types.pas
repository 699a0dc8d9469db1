{ The type of a folded constant decides whether a QWord beside it stays unsigned. }
const
  Mask = not 5;
var
  Zero: QWord = 0;
  Count: Byte = 33;
begin
  WriteLn(Zero xor Mask, ' ', Zero - (not -7), ' ', Zero xor not QWord(5));
  WriteLn(Zero - (Int64(5) and 7), ' ', Zero - (Int64(5) shl 2), ' ', Zero - (QWord(1) shl 40));
  WriteLn(Zero - Abs(Int64(5)), ' ', Zero - Abs(-5), ' ', Zero - (Int64(5) div 1));
  WriteLn(SizeOf(Mask), SizeOf(Abs(-3)), SizeOf(QWord(5) or 2), ' ', (Int64(1) shl 1) shl Count);
end.

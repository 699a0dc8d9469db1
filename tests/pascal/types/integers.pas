{$mode objfpc}
var
  B: Byte = 200; S: ShortInt = -100; W: Word = 65535; I: LongInt = High(LongInt);
  C: Cardinal = High(Cardinal); L: Int64 = -7; Q: QWord = High(QWord); M: LongInt = -8;
begin
  WriteLn(B + B, ' ', B * S, ' ', W * W, ' ', I + 1, ' ', I * I, ' ', C + 1, ' ', C + S, ' ', B - W);
  WriteLn(SizeOf(B + B), SizeOf(I + I), SizeOf(B and B), SizeOf(not B), SizeOf(-B), SizeOf(I shl 1));
  WriteLn(not B, ' ', not S, ' ', not C, ' ', -C, ' ', B xor S, ' ', C and S, ' ', C or 1);
  WriteLn(B shl 24, ' ', I shl 1, ' ', M shr 1, ' ', S shr 1, ' ', L shr 1, ' ', SarLongint(M, 1));
  WriteLn(L div 2, ' ', L mod 2, ' ', 7 mod M, ' ', Q div 10, ' ', Q mod 10, ' ', C div 2, ' ', L / 2:0:1);
  WriteLn(C > S, ' ', Q > 0, ' ', Q - 1, ' ', C = M, ' ', Low(Int64), ' ', 1 shl 40, ' ', $FFFFFFFF);
  WriteLn(Byte(W), ' ', ShortInt(B), ' ', Word(S), ' ', Cardinal(M), ' ', Int64(Q), ' ', QWord(M));
  WriteLn(Lo(W), ' ', Hi(I), ' ', Swap(Word($1234)), ' ', Abs(S), ' ', Sqr(B), ' ', Odd(L));
  WriteLn(RolByte(B, 1), ' ', RorDWord(1, 1), ' ', PopCnt(C), ' ', BsrDWord(B), ' ', BsfByte(B), ' ',
    SwapEndian(I));
  Inc(B, 100);
  Dec(S, 100);
  I := I + 1;
  WriteLn(B, ' ', S, ' ', I, ' ', Succ(I), ' ', Pred(W));
end.

program UnsignedAtomics;
var
  Count: Cardinal = $F0000000;
begin
  WriteLn(InterlockedExchangeAdd(Count, 5));
  WriteLn(InterlockedCompareExchange(Count, $FFFFFFFF, $F0000005));
  WriteLn(InterlockedExchange(Count, 7));
  WriteLn(Count);
end.

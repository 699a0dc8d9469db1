program UnsignedAtomics;
var
  Count: Cardinal = $F0000000;
  Wide: QWord = High(QWord);
begin
  WriteLn(InterlockedExchangeAdd(Count, 5));
  WriteLn(InterlockedCompareExchange(Count, $FFFFFFFF, $F0000005));
  WriteLn(InterlockedExchange(Count, 7));
  WriteLn(Count);
  WriteLn(InterlockedDecrement64(Wide), ' ', InterlockedIncrement64(Wide));
  WriteLn(InterlockedCompareExchange64(Wide, 3, High(QWord)));
  WriteLn(InterlockedExchangeAdd64(Wide, 4), ' ', InterlockedExchange64(Wide, 0));
end.

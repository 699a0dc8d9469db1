{ With Int64 and QWord together, even a constant makes the result signed. }
var
  Large: QWord = High(QWord) - 6;
  Small: QWord = 3;
  Signed: Int64 = -2;
begin
  WriteLn(Large + 5000000000, ' ', Large * 1099511628211, ' ', Large xor 5000000000);
  WriteLn(Large + 3, ' ', Large and Signed, ' ', Large mod 5000000000, ' ', Large div -3);
  WriteLn(Small < -1, ' ', Large > -100, ' ', Small < -5000000000, ' ', Large < -5000000000);
  WriteLn(Large > 5000000000, ' ', Large > Signed, ' ', Signed < High(QWord), ' ', Large = -7);
end.

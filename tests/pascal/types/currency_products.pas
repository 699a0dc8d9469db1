{ needs: Extended }
{ A product may pass Currency's range on its way to another type. }
var
  Money: Currency;
  Factor: LongInt;
begin
  Money := 800000000000.25;
  Factor := 10000;
  WriteLn(Trunc(Money * 10000), ' ', Round(Factor * Money));
  Money := Money * 3;
  WriteLn(Money:0:4);
end.

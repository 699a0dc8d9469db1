type
  TSmall = -4..3;
  TFlags = bitpacked record
    Ready: Boolean;
    Level: TSmall;
    Wide: 0..70000;
    Name: string[2];
    case Byte of
      0: (Low, High: 0..15);
      1: (Both: Byte);
  end;
  TSieve = bitpacked array[3..40] of Boolean;
const
  Start: TFlags = (Ready: True; Level: 3; Wide: 65537; Name: 'ab'; Low: 1; High: 2);
  Steps: bitpacked array[1..5] of TSmall = (1, 1, 0, 2, 3);
var
  Flags: TFlags;
  Sieve: TSieve;
  Step: TSmall;
  I: Integer;
begin
  WriteLn(SizeOf(TFlags), ' ', SizeOf(TSieve), ' ', SizeOf(Steps), ' ', BitSizeOf(Flags.Wide));
  Flags := Start;
  Flags.Level := Flags.Level - 5;
  with Flags do
  begin
    Wide := Wide + 1;
    WriteLn(Ready, ' ', Level, ' ', Wide, ' ', Name, ' ', Both);
  end;
  for I := 3 to 40 do Sieve[I] := I mod 7 = 0;
  for I in TSieve do
    if Sieve[I] then Write(I, ' ');
  Steps[3] := -2;
  for Step in Steps do Write(Step, ' ');
  WriteLn;
end.

{$packset 1}
type
  TUpper = set of 16..31;
  TSix = set of 0..47;
  TTen = set of 0..79;
var
  Upper: TUpper = [17, 31];
  Member: Byte;
  Pair: array[1..2] of TSix = ([1], [47]);
  Six: record First: Byte; Members: TSix end;
  Ten: record First: Byte; Members: TTen end;
begin
  WriteLn(SizeOf(Upper), ' ', SizeOf(Six), ' ', SizeOf(Ten), ' ', HexStr(Word(Upper), 4));
  Include(Upper, 16);
  for Member in Upper - [17] do
    Write(Member, ' ');
  WriteLn(Upper = [16, 17, 31], ' ', 31 in Upper);
  WriteLn(SizeOf(Pair), ' ', 47 in Pair[2]);
end.

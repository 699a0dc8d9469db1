{$mode objfpc}
type
  TSuit = (Clubs, Diamonds, Hearts, Spades);
  TRed = Diamonds..Hearts;
  TCode = (Ok = 200, Missing = 404);
  TDigit = 0..9;
  TWide = -1..40000;
  TLetter = 'a'..'z';
{$packenum 1}
  TTiny = (No, Yes);
{$scopedenums on}
  TDoor = (Open, Shut);
var
  Suit: TSuit;
  Name: string;
  Wide: LongBool;
  Code: Word;
begin
  WriteLn(SizeOf(TSuit), SizeOf(TDigit), SizeOf(TWide), SizeOf(TLetter), SizeOf(TTiny), SizeOf(Boolean));
  for Suit := High(TSuit) downto Low(TSuit) do
    Write(Suit, '=', Ord(Suit), ' ');
  WriteLn(Succ(Clubs), Pred(Spades):8, '|', Low(TRed), TSuit(3), ' ', Missing, Ord(Missing), TDoor.Shut);
  Suit := Clubs;
  Inc(Suit, 2);
  Str(Suit, Name);
  Val('spades', Suit, Code);
  WriteLn(Name, ' ', Suit, Code, ' ', Suit > Hearts);
  WriteLn(High(TLetter), Chr(65), Ord('a'), Succ('a'), UpCase('q'), ' ', High(TDigit), Low(TWide));
  Wide := True;
  WriteLn(False < True, ' ', Ord(True), ' ', True xor Wide, ' ', Ord(Wide), ' ', not Wide, True:6);
end.

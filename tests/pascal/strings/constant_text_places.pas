{$mode objfpc}{$H+}
{ A character of constant text has an address, where the rest of the text follows it. }
const
  Magic = 'RIFFWAVE';

procedure Show(const Data; Count: Integer);
var
  Text: string;
begin
  SetString(Text, @Data, Count);
  WriteLn(Text);
end;

procedure ShowEach(const Letters: array of Char);
begin
  Show(Letters[0], Length(Letters));
end;

begin
  Show(Magic[1], 4);
  Show(Magic[5], 4);
  Show('literal'[2], 3);
  ShowEach(Magic[2..4]);
  WriteLn(PChar(@Magic[3]));
end.

program TextSearches;
{$mode objfpc}{$H+}
uses StrUtils;

const
  Text = 'cat concat Cat cat';

procedure Search(Start, Selected: Integer; Options: TStringSearchOptions);
var
  Buffer, Found: PChar;
begin
  Buffer := Text;
  Found := SearchBuf(Buffer, Length(Text), Start, Selected, 'cat', Options);
  if Found = nil then
    WriteLn('none')
  else
    WriteLn(Found - Buffer);
end;

var
  Matches: SizeIntArray;
  Place: SizeInt;
  Argument: RawByteString;
begin
  Search(1, 0, [soDown]);
  Search(1, 0, [soDown, soWholeWord]);
  Search(1, 0, [soDown, soWholeWord, soMatchCase]);
  Search(15, 3, [soDown]);
  Search(7, 3, []);
  Search(7, 3, [soWholeWord]);
  FindMatchesBoyerMooreCaseSensitive('ababab cab aba', 'aba', Matches, True);
  for Place in Matches do
    Write(Place, ' ');
  WriteLn(FindMatchesBoyerMooreCaseInSensitive('xAbab', 'ab', Matches, False), Length(Matches));
  for Argument in SplitCommandLine(RawByteString(' "a b"  ''c"'' e"f g"h "" "open')) do
    WriteLn('[', Argument, ']');
end.

{$mode objfpc}{$H+}
uses SysUtils, StrUtils, Math;

procedure Show(const Parts: array of string);
var Part: string;
begin
  for Part in Parts do
    Write('[', Part, ']');
  WriteLn;
end;

const
  Line = '  the quick,brown  fox ';
var
  S: string;
  I: Integer;
begin
  WriteLn(PosEx('a', 'banana', 3), PosEx('x', 'banana', 1), PosEx('an', 'banana'), RPos('an', 'banana'),
    RPos('x', 'banana'), RPosEx('a', 'banana', 5), NPos('a', 'banana', 3), PosSet(['n', 'x'], 'banana'));
  WriteLn(ContainsStr('abc', 'B'), ContainsText('abc', 'B'), StartsStr('ab', 'abc'), StartsStr('', 'a'),
    EndsText('BC', 'abc'), AnsiEndsStr('abcd', 'bcd'), AnsiStartsText('A', 'abc'));
  WriteLn(IndexStr('b', ['a', 'b']), AnsiIndexText('B', ['a', 'c']), MatchStr('a', ['a']),
    IsWild('readme.txt', 'READ*.t?t', True), IsWild('a', 'b*', False));
  Show([LeftStr('abcdef', 2), RightStr('abcdef', 2), MidStr('abcdef', 2, 3), ReverseString('abc'),
    DupeString('ab', 3), DupeString('ab', -1), StuffString('abcdef', 2, 3, '-')]);
  Show([ReplaceStr('aAa', 'a', 'x'), ReplaceText('aAa', 'a', 'x'),
    StringsReplace('a<b>', ['<', '>'], ['&lt;', '&gt;'], [rfReplaceAll])]);
  Show([PadLeft('ab', 5), PadRight('ab', 5), PadCenter('ab', 5), PadCenter('abc', 6), PadLeft('abc', 1),
    AddChar('0', '7', 3), AddCharR('.', '7', 3)]);
  Show([DelSpace(Line), DelSpace1(Line), DelChars(Line, 'o'), Tab2Space('a'#9'b', 2),
    TrimSet('xxaxx', ['x']), TrimLeftSet('007', ['0']), AnsiProperCase(Line, StdWordDelims)]);
  Show([IfThen(True, 'yes', 'no'), IfThen(False, 'yes'), IntToStr(IfThen(True, 1, 2))]);
  WriteLn(WordCount(Line, [' ']), WordCount(Line, StdWordDelims), WordPosition(2, Line, [' ']),
    IsWordPresent('fox', Line, [' ']), IsEmptyStr('  ', [' ']));
  for I := 0 to 4 do
    Show([ExtractWord(I, Line, [' ']), ExtractDelimited(I, 'a,,b', [','])]);
  Show(SplitString('a,b,,c,', ','));
  Show(SplitString('a b,c, d', ', '));
  Show(SplitString('', ','));
  S := 'first second  third';
  I := 1;
  while I <= Length(S) do
    Show([ExtractSubstr(S, I, [' '])]);
  Show([Copy2Space(S), Copy2Symb(S, '#')]);
  Show([Copy2SpaceDel(S)]);
  Show([S]);
  Show([Soundex('Robert'), Soundex('Tymczak'), Soundex('Ashcraft'), Soundex('Lee')]);
  Show([IntToRoman(1994), IntToBin(10, 8), IntToBin(165, 8, 4), Dec2Numb(255, 4, 16), Dec2Numb(0, 1, 2),
    Numb2USA('1234567')]);
  WriteLn(RomanToInt('MCMXCIV'), ' ', RomanToIntDef('Q', -1), ' ', Hex2Dec('ff'), ' ', Numb2Dec('z', 36));
end.

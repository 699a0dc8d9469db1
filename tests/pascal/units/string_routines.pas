{$mode objfpc}{$H+}
uses SysUtils;

var
  S: string;
  Count: Integer;
begin
  S := 'Mixed Case 123 [z]';
  WriteLn(UpperCase(S), LowerCase(S), AnsiUpperCase(S), AnsiLowerCase(S), LowerCase('Q'), S);
  WriteLn(CompareStr('a', 'c'), ' ', CompareStr('ab', 'a'), ' ', CompareStr('', ''), ' ',
    CompareStr('a', 'abcd'), ' ', CompareStr('Z', 'a'));
  WriteLn(CompareText('a', 'C'), ' ', CompareText('AB', 'ab'), ' ', CompareText('_', 'a'), ' ',
    CompareText('a', 'abcd'), ' ',
    AnsiCompareStr('b', 'a') > 0, ' ', AnsiCompareText('B', 'a') > 0);
  WriteLn(SameText('abc', 'ABC'), SameStr('abc', 'ABC'), AnsiSameText('a', 'ab'));
  S := #9'  both ends '#13#10;
  WriteLn('[', Trim(S), '][', TrimRight(S), '][', Length(TrimLeft(S)), '][', Trim('   '), ']');
  WriteLn(LeftStr('abcdef', 2), RightStr('abcdef', 2), LeftStr('ab', 9), RightStr('ab', 9));
  WriteLn(QuotedStr('it''s'), AnsiQuotedStr('a"b', '"'), AnsiDequotedStr('"a""b"', '"'));
  S := 'one One one';
  WriteLn(StringReplace(S, 'one', '1', []), '|', StringReplace(S, 'one', '', [rfReplaceAll]), '|',
    StringReplace(S, 'ONE', 'three', [rfReplaceAll, rfIgnoreCase]), '|',
    StringReplace(S, '', 'x', [rfReplaceAll]), '|', StringReplace('aaaaa', 'aa', 'a', [rfReplaceAll]));
  S := StringReplace(S, 'e', S, [rfReplaceAll], Count);
  WriteLn(S, ' ', Count);
  WriteLn(LastDelimiter('.,', 'a.b,c'), IsDelimiter('.,', 'a.b', 2), CharInSet('b', ['a'..'c']));
  WriteLn(IsValidIdent('_a1'), IsValidIdent('1a'), IsValidIdent(''), IsValidIdent('a.b'),
    IsValidIdent('a.b', True));
  WriteLn(Length(AdjustLineBreaks('a'#13#10'b'#13'c'#10)), ' ',
    Length(AdjustLineBreaks('a'#10'b', tlbsCRLF)));
  WriteLn(WrapText('The quick brown fox jumps over the lazy dog, and a well-known cat.', 20));
  WriteLn(CompareMem(PChar('abc'), PChar('abd'), 2), CompareMem(PChar('abc'), PChar('abd'), 3));
end.

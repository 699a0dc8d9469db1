{$mode objfpc}{$H+}
uses SysUtils;

procedure Show(const Parts: TStringArray);
var
  Part: string;
begin
  for Part in Parts do Write('[', Part, ']');
  WriteLn;
end;

const
  Quoted: array[1..7] of string = ('', '''', '''a', '''a''''b''', '''a''b''', 'a''', '"a"');
var
  S: string;
  Start, Count: Integer;
  Which: SizeInt;
  Letters: TCharArray;
begin
  S := 'abcabcab';
  for Start := 0 to 9 do
  begin
    Write(S.IndexOf('b', Start):3, S.IndexOf('ca', Start):3, S.IndexOfAny(['c', 'x'], Start):3,
      S.IndexOfAny(['ca', 'bc'], Start):3);
    if Start < 8 then
      Write(S.LastIndexOf('b', Start):3, S.LastIndexOf('ab', Start):3,
        S.LastIndexOfAny(['a', 'x'], Start):3);
    for Count := 0 to 3 do
      if Start + Count < 8 then
        Write(' |', S.IndexOf('b', Start, Count):3, S.IndexOf('bc', Start, Count):3,
          S.IndexOfAny(['c', 'x'], Start, Count):3, S.LastIndexOf('b', Start, Count):3,
          S.LastIndexOf('ab', Start, Count):3, S.LastIndexOfAny(['a', 'x'], Start, Count):3);
    WriteLn;
  end;
  WriteLn(S.IndexOf(''):3, S.LastIndexOf(''):3, S.Contains(''), S.StartsWith(''), S.EndsWith(''),
    S.LastIndexOf('ab'):3, S.LastIndexOf('c'):3, S.LastIndexOfAny(['a', 'c']):3,
    S.IndexOfAny(['ca', 'bc'], 0, 8, Which):3, Which:3, S.IndexOf('b', -2):3);
  WriteLn(string.Compare('a', 'C'):4, string.Compare('a', 'C', True):4, string.Compare('ab', 'a'):4,
    string.Compare('a', 'abc'):4, string.Compare('a', 'A', [coIgnoreCase]):4,
    string.Compare('xab', 1, 'abc', 0, 2):4, string.Compare('xAd', 1, 'abc', 0, 3, True):4,
    string.Compare('xab', 1, 'abc', 0, 9):4, string.CompareOrdinal('a', 'd'):4,
    string.CompareOrdinal('abc', 'a'):4, string.CompareOrdinal('xab', 1, 'ad', 0, 2):4,
    S.CompareTo('abz'):4, S.CompareTo('a'):4, string.CompareText('a', 'D'):4);
  WriteLn(string.Copy(S), string.Create(['x', 'y', 'z']), string.Create(['x', 'y', 'z'], 1, 2),
    string.EndsText('AB', S), string.EndsText('', S), string.Equals('a', 'a'),
    string.LowerCase('Q'), string.UpperCase('q'), string.ToInteger('4'), string.ToBoolean('true'),
    string.ToInt64('5'), string.ToDouble('1.5'):4:1);
  WriteLn(string.Parse(True), ' ', string.Parse(12), ' ', string.Parse(1.5), ' ',
    string.Join('-', ['a', 1, 'bc', True]), ' ', string.Join('-', ['a', 'b', 'c'], 1, 2), ' ',
    string.Join('-', ['a', 'b', 'c'], 1, 9));
  WriteLn(S.GetHashCode, ' ', string('').GetHashCode, ' ', string(#200'z').GetHashCode, ' ',
    S.IsDelimiter('a', 0), S.IsDelimiter('a', 1), S.TrimStart(['a']), ' ', S.TrimEnd(['b']));
  Letters := S.ToCharArray(1, 3);
  S.CopyTo(0, Letters, 1, 2);
  WriteLn(string.Create(Letters), ' ', S.Substring(-1, 3), ' ', S.Substring(20), ' ', S.Remove(3));
  for S in Quoted do
    Write('[', S.DeQuotedString, ' ', S.DeQuotedString('"'), ' ', S.QuotedString, ']');
  WriteLn;
  S := ' a'#9#10;
  WriteLn(S.Trim.Length, S.TrimLeft.Length, S.TrimRight.Length, string.IsNullOrWhiteSpace(#9));
  S := 'a,"b,c",(d,(e,f),g),,h,';
  WriteLn(S.IndexOfUnQuoted('c', '"', '"'):3, S.IndexOfUnQuoted(',', '(', ')', 8):3,
    S.IndexOfAnyUnquoted(['c', 'd'], '"', '"'):3, S.IndexOfAnyUnquoted([','], '"', '"', 2):3,
    S.IndexOfAnyUnquoted([','], '"', '"', 2, 3):3);
  Show(S.Split([','], '"'));
  Show(S.Split([','], '(', ')'));
  Show(S.Split([','], '"', '"', TStringSplitOptions.ExcludeEmpty));
  Show(S.Split([','], '"', '"', 2));
  Show(S.Split([',,', ',('], '"'));
  Show(S.Split([',,', 'a,'], '"', '"', 5, TStringSplitOptions.ExcludeEmpty));
  Show(S.Split([','], TStringSplitOptions.ExcludeLastEmpty));
  Show(S.Split([','], 3));
  Show(S.Split(','));
  Show(S.Split(',"'));
  Show(string(',,a,,').Split([','], 2, TStringSplitOptions.ExcludeLastEmpty));
  Show(string('').Split([',']));
  Show(string('a--b-c').Split(TStringArray.Create('-', '--')));
end.

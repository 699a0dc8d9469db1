{$mode objfpc}{$H+}
uses CWString, SysUtils, StrUtils, Math, Strings;
const
  Pairs: array[0..19] of string = ('a2', 'a10', 'a02', 'a2', 'A1b', 'a1B', 'x', 'x1', '1.5', '1.10',
    'b', 'A', 'a 1', 'a1', '10', '9', 'a1b2', 'a1b10', '_', 'a');
  Romans: array[0..8] of string = ('XIV', 'iiii', 'IIX', 'IC', 'MMMM', 'VV', '', '-V', 'XM');
var
  I: Integer;
  S: string;
  At: SizeInt;
  Strictness: TRomanConversionStrictness;
  Data: array[0..3] of Double = (1, 2, 4, 9);
  M1, M2, M3, M4, Skew, Kurtosis: Float;
  U: UnicodeString;
begin
  for I := 0 to 9 do Write(NaturalCompareText(Pairs[2 * I], Pairs[2 * I + 1]):3);
  WriteLn(LeftBStr('abc', 2), RightBStr('abc', 2), MidBStr('abc', 2, 1));
  S := 'bc';
  WriteLn(S in Romans, AnsiResemblesText('Robert', 'Rupert'), ResemblesText('a', 'b'),
    SoundexSimilar('Smith', 'Smyth'), Soundex('%s|5s'), SoundexCompare('Smith', 'Jones'), ' ', Hex2Dec64('1FFFFFFFF'),
    ' ', FindPart('b?d', 'abcd'), FindPart('x', 'abc'), XorEncode('key', 'text'),
    XorDecode('key', XorEncode('key', 'text')), XorEncode('', 'a'));
  for Strictness in TRomanConversionStrictness do
  begin
    for S in Romans do Write(RomanToIntDef(S, -1, Strictness), ' ');
    WriteLn;
  end;
  At := 1;
  WriteLn(ExtractSubstr('a,b', At, [',']), At, ExtractWordPos(2, 'a b', [' '], At), At,
    'a' in WordDelimiters, '_' in WordDelimiters, #200 in WordDelimiters);
  U := 'a' + WideChar($20AC) + 'bc';
  WriteLn(Ord(LeftStr(U, 2)[2]), Ord(RightStr(U, 3)[1]), Ord(MidStr(U, 2, 1)[1]),
    PosEx(U[2], U, 1), RPos(U[2], U));
  WriteLn(Strings.StrIPos('heLLo', 'll'), StrIScan('heLlo', 'l'), StrRIScan('hLeLo', 'l'));
  MomentSkewKurtosis(Data, M1, M2, M3, M4, Skew, Kurtosis);
  WriteLn(M1:0:4, M2:8:4, M3:8:4, M4:9:4, Skew:7:4, Kurtosis:7:4,
    InterestRate(10, -100, 800, 0, ptEndOfPeriod):9:6);
  S := '--a-b--';
  WriteLn(PosSetEx(['a', 'b'], S, 4), StartsText('A', 'ab'), EndsStr('B', 'ab'), AnsiIndexStr('b', ['a', 'b']),
    AnsiMatchText('B', ['a', 'bb']), AnsiContainsText('abc', 'B'), AnsiReplaceText('aA', 'a', 'b'),
    AnsiMidStr('abc', 2, 1), AnsiReverseString('ab'), TrimRightSet(S, ['-']), XorString('!', 'AB'),
    RandomFrom(['only', 'only']));
  RemovePadChars(S, ['-']);
  Write(Copy2SymbDel(S, '-'));
  MeanAndStdDev(Data, M1, M2);
  SumsAndSquares(Data, M3, M4);
  WriteLn(S, M1:4:1, M2:6:3, M3:5:1, M4:6:1, TotalVariance(Data):5:1, PopnVariance(Data):5:1,
    RadToGrad(1):7:3, DegToGrad(9):6:2, RadToCycle(1):6:3, Cotan(1):6:3, Secant(1):6:3, Cosecant(1):6:3,
    ArSinH(1):6:3, ArCosH(2):6:3, ArTanH(0.5):6:3, Floor64(-1E10 - 0.5), MaxIntValue([1, 3, 2]));
end.

{$mode objfpc}{$H+}
uses CWString, SysUtils;

procedure Show(const Bytes: TBytes);
var
  B: Byte;
begin
  for B in Bytes do Write(IntToHex(B, 2));
  Write(' ');
end;

procedure Show(const Text: UnicodeString);
var
  C: WideChar;
begin
  for C in Text do Write(IntToHex(Ord(C), 2), '.');
  Write(' ');
end;

var
  U: UnicodeString;
  Encoding, Found: TEncoding;
  Bytes: TBytes;
  Codes: UCS4String;
  Units: array[0..15] of WideChar;
  Chars: array[0..15] of Char;
  P: PWideChar;
  S: string;
  Count: Integer;
begin
  SetMultiByteConversionCodePage(CP_UTF8);
  U := 'a' + WideChar($E9) + WideChar($20AC) + WideChar($D83D) + WideChar($DE00);
  for Encoding in [TEncoding.UTF8, TEncoding.Unicode, TEncoding.BigEndianUnicode, TEncoding.ASCII,
    TEncoding.ANSI, TEncoding.Default, TEncoding.GetEncoding(1200), TEncoding.GetEncoding('utf-8'),
    TEncoding.GetEncoding(28591)] do
  begin
    Write(Encoding.ClassName, ' ', Encoding.CodePage, ' ', Encoding.EncodingName, ' ',
      Encoding.IsSingleByte, TEncoding.IsStandardEncoding(Encoding), ' ', Encoding.GetByteCount(U),
      ' ', Encoding.GetMaxByteCount(3), ' ', Encoding.GetMaxCharCount(3), ' ');
    Bytes := Encoding.GetBytes(U);
    Show(Encoding.GetPreamble);
    Show(Bytes);
    Show(Encoding.GetString(Bytes));
    Show(Encoding.GetString(Bytes, 0, 2));
    Show(Encoding.GetAnsiBytes('x'#$C3#$A9));
    Show(BytesOf(Encoding.GetAnsiString(Bytes)));
    Found := nil;
    Write(Encoding.GetCharCount(Bytes), Length(Encoding.GetChars(Bytes)), ' ');
    WriteLn(TEncoding.GetBufferEncoding(Concat(Encoding.GetPreamble, Bytes), Found), Found.CodePage:6);
  end;
  Show(TEncoding.Convert(TEncoding.UTF8, TEncoding.Unicode, TEncoding.UTF8.GetBytes(U)));
  Found := TEncoding.Unicode;
  WriteLn(TEncoding.GetBufferEncoding(TEncoding.UTF8.GetPreamble, Found), Found.CodePage:6);
  try TEncoding.UTF8.GetString(Bytes, 9, 1) except on E: Exception do WriteLn(E.ToString) end;
  Show(UnicodeFormat('%s|%3s|%.1s|%d|%s', [U, U[3], U, 5, 'b'#$C3#$A9]));
  Show(WideFormat(U[3] + '%-3.1f', [1.5]));
  WriteLn;
  Show(Trim(UnicodeString(' ') + WideChar($D800) + ' '));
  Show(UnicodeStringReplace(U + 'A', 'a', U[4], [rfReplaceAll, rfIgnoreCase], Count));
  Show(WideStringReplace(U, U[4], '', []));
  Show(UpperCase(U)); Show(WideLowerCase(UnicodeUpperCase(U[1] + 'B')));
  Show(WideBytesOf(U));
  Show(WideStringOf(WideBytesOf(U)));
  Show(StringOf(BytesOf(U)));
  WriteLn(Count, ' ', ByteLength(U), IsLeadChar(U[4]), WideCompareStr('a', 'd'):3,
    UnicodeCompareText('ab', 'A'):3);
  Codes := UnicodeStringToUCS4String(U);
  WriteLn(Length(Codes), ' ', Codes[3], ' ', UCS4StringToUnicodeString(Codes) = U,
    Length(WideStringToUCS4String('')), UCS4StringToWideString(Codes) = U);
  S := UTF8Encode(U);
  WriteLn(UTF8ToString(S) = U, Utf8ToUnicode(Units, PChar(S), 16), Units = U,
    Utf8ToUnicode(nil, 0, PChar(S), 3), Utf8ToUnicode(Units, 3, PChar(S), 10), ' ',
    UnicodeToUtf8(Chars, PWideChar(U), 16), ' ', UnicodeToUtf8(nil, 0, PWideChar(U), 2), ' ',
    UnicodeToUtf8(Chars, 5, PWideChar(U), 5), StrLen(Chars));
  Show(BytesOf(AnsiToUtf8(S)));
  Show(BytesOf(Utf8ToAnsi(S)));
  WriteLn;
  P := StrNew(StringToWideChar('Hello there', Units, 6));
  WriteLn(StrLen(P), StrPas(P), StrComp(P, 'Hellp'), StrIComp(P, 'hello'), StrScan(P, 'l') - P,
    StrRScan(P, 'l') - P, StrEnd(P) - P, StrPos(P, 'lo') - P, StrBufSize(P),
    StrPas(StrCat(StrPCopy(Units, 'x'), StrUpper(P))), StrPas(StrPLCopy(Units, 'abc', 2)));
  StrDispose(P);
end.

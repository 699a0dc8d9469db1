{$mode objfpc}{$H+}
uses CWString, SysUtils;
var
  U: UnicodeString;
  S: string;
  B: Byte;
begin
  SetMultiByteConversionCodePage(CP_UTF8);
  S := #$C3#$A9't'#$C3#$A9;
  U := S;
  WriteLn(Length(U), ' ', Ord(U[1]), ' ', Ord(WideUpperCase(U)[2]), ' ', Length(Trim(' ' + U + ' ')));
  U := U + #$20AC;
  S := U;
  WriteLn(Length(S), UnicodeSameText('a', 'A'), WideCompareStr('a', 'b') < 0);
  for B in TEncoding.UTF8.GetBytes(U) do Write(B, ' ');
  WriteLn(TEncoding.UTF8.GetString(BytesOf(S)) = U);
end.

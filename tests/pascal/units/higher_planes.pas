{ Characters beyond 16 bits, and the halves of their pairs. }
{$mode objfpc}{$H+}
uses
  SysUtils, Character;

procedure Show(const S: UnicodeString);
var
  C: WideChar;
begin
  for C in S do
    Write(HexStr(Ord(C), 4), ' ');
  WriteLn;
end;

procedure ShowCapitals(const S: UnicodeString);
begin
  try
    Show(ToUpper(S));
  except
    on E: EArgumentException do
      WriteLn(E.Message);
  end;
end;

begin
  ShowCapitals('a' + ConvertFromUtf32($10428) + ConvertFromUtf32($1F600) + 'b');
  Show(ToLower(ConvertFromUtf32($118A0) + ConvertFromUtf32($10400) + 'Z'));
  ShowCapitals(UnicodeString(WideChar($D801)) + 'a');
  ShowCapitals('a' + UnicodeString(WideChar($DC28)));
  WriteLn(GetNumericValue(ConvertFromUtf32($10111), 1):0:0);
  WriteLn(IsLetterOrDigit(WideChar($2163)), ' ', IsLetterOrDigit(WideChar($BD)));
  Show(UTF8Decode(#$ED#$A0#$81#$ED#$B0#$A8'a'));
  Show(UTF8Decode(#$F8#$88#$80#$80#$80'a'#$FC#$84#$80#$80#$80#$80));
end.

{ A width counts wide characters, whatever bytes they become. }
{$mode objfpc}{$H+}
var Wide: UnicodeString; Line: string;
begin
  Wide := #$00DC'n'#$20AC;
  WriteStr(Line, Wide:6);
  WriteLn(Pos('   ', Line), ' ', Pos('    ', Line));
  WriteStr(Line, Wide[3]:3);
  WriteLn(Pos('  ', Line), ' ', Pos('   ', Line));
  Wide := 'b';
  WriteLn('[', Wide:2, WideChar('a'):2, ']');
end.

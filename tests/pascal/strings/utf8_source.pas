{ In a file that is marked as UTF-8, a literal with other than ASCII is wide. }
{$mode objfpc}{$H+}{$codepage utf8}
procedure Show(Text: PChar); begin WriteLn('bytes ', StrLen(Text)) end;
procedure Show(Text: PWideChar); begin WriteLn('units') end;
procedure Pick(const Text: AnsiString); begin WriteLn('long') end;
procedure Pick(const Text: ShortString); begin WriteLn('short') end;
const
  Word = 'żółw';
var
  Wide: UnicodeString;
  Narrow: string;
  Terminated: array[0..5] of Char;
begin
  WriteLn(Length(Word), ' ', Ord('ł'), ' ', SizeOf('ł'));
  Wide := 'ż'#$20AC'ó';
  WriteLn(Length(Wide), ' ', Ord(Wide[1]), ' ', Ord(Wide[2]), ' ', Wide[3] = 'ó');
  Narrow := Word;
  WriteLn(Length(Narrow));
  Show(#$1234);
  Show(PWideChar(Wide));
  Pick('a');
  Pick('ab');
  Terminated := PChar('abc');
  WriteLn(Terminated, ' ', Terminated = nil);
end.

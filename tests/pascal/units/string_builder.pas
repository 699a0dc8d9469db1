{$mode objfpc}{$H+}
uses SysUtils;
var
  Text, Other: TStringBuilder;
  Wide: TUnicodeStringBuilder;
  Step: Integer;
  Money: Currency = 1.25;
  Third: Single = 0.3;
  Letters: TCharArray;
begin
  Text := TStringBuilder.Create;
  Write(Text.Capacity, ' ', Text.MaxCapacity, ' ');
  for Step := 1 to 4 do Write(Text.Append('x', 50).Capacity, ' ');
  Write(Text.EnsureCapacity(1000), ' ');
  Text.Clear;
  WriteLn(Text.Capacity);
  Text.Append(True).Append(Money).Append(Third).Append(High(QWord)).Append(-1).Append(Text);
  WriteLn(Text.Append('abcdef', 1, 2).Append('%d', [5]).Append(PChar('p')).ToString);
  Text.Length := 4;
  Text.Insert(0, 12).Insert(1, 'ab', 2).Insert(0, 'c').Insert(0, False).Insert(0, 1.5);
  WriteLn(Text.ToString, ' ', Text.ToString(2, 3));
  WriteLn(Text.Replace('a', 'A').Replace('Ab', '<>', 0, 12).Replace('e', 'E', 10, 9).ToString);
  SetLength(Letters, 3);
  Text.CopyTo(3, Letters, 0, 3);
  Other := TStringBuilder.Create('abcdef', 1, 3, 20);
  WriteLn(Other.Append(Letters).ToString, Other.Capacity, Other.Equals(Text), Other.Equals(Other));
  Other.Free;
  for Step := 1 to 11 do
    try
      Other := TStringBuilder.Create(2, 4);
      Other.Append('abc');
      case Step of
        1: Write(Other.Chars[4]);
        2: Other.Chars[-1] := 'x';
        3: Other.Insert(4, 'x');
        4: Other.Remove(2, 2);
        5: Other.Remove(-1, 1);
        6: Other.Append('de');
        7: Other.Length := -1;
        8: Write(Other.ToString(2, 5));
        9: Other.Capacity := 1;
        10: Other.Remove(3, 0);
        11: Other.Replace('a', 'bb', 1, 7);
      end;
      WriteLn(Other.ToString);
    except
      on E: Exception do WriteLn(Step, ' ', E.ClassName, ': ', E.Message);
    end;
  Wide := TUnicodeStringBuilder.Create;
  Wide.Append(WideChar($20AC)).Append(12).Append(UnicodeString('ab')).AppendLine.Insert(1, 'q');
  WriteLn(Wide.Length, ' ', Ord(Wide.Chars[0]), ' ', Wide.ToString(1, 5));
end.

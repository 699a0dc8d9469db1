{$mode objfpc}{$H+}
uses Classes, SysUtils;

function Descending(A, B: Pointer): Integer;
begin
  Result := PtrInt(B) - PtrInt(A);
end;

function ByLength(List: TStringList; A, B: Integer): Integer;
begin
  Result := Length(List[A]) - Length(List[B]);
end;

const
  CommaTexts: array[1..4] of string = ('a,b c, "d ""e""",,f,', ' ', ',', '""');
var
  Numbers: TList;
  Words: TStringList;
  Stream: TStream;
  Memory: TStringStream;
  P: Pointer;
  S: string;
  I: Integer;
begin
  Numbers := TList.Create;
  for I := 1 to 9 do Numbers.Add(Pointer(PtrInt(I * 4 mod 9)));
  Numbers.Sort(@Descending);
  Numbers.Remove(Pointer(5));
  Numbers.Move(0, 2);
  for P in Numbers do Write(PtrInt(P));
  try Numbers.Delete(8) except on E: EListError do WriteLn(' ', E.Message) end;
  Numbers.Free;

  Words := TStringList.Create;
  for S in CommaTexts do
  begin
    Words.CommaText := S;
    WriteLn(Words.Count, ' ', Words.CommaText);
  end;
  Words.Delimiter := ' ';
  Words.DelimitedText := ' two  words ';
  Write(Words.Count);
  Words.Delimiter := ';';
  Words.StrictDelimiter := True;
  Words.DelimitedText := 'pear;Apple pie;;fig';
  Words.Sort;
  WriteLn(Words.DelimitedText, Words.IndexOf('FIG'));
  Words.CustomSort(@ByLength);
  WriteLn(Words.DelimitedText);
  Words.Sorted := True;
  WriteLn(Words.Add('fig'), Words.AddObject('kiwi', Words), Words.Count, Words.Find('g', I), I,
    Words.IndexOfObject(Words));
  try Words.Insert(0, 'z') except on E: EStringListError do WriteLn(E.Message) end;
  try S := Words[9] except on E: EStringListError do WriteLn(E.Message) end;
  Words.Sorted := False;
  Words.Text := 'a=1'#13#10#10'plain'#10'b=2';
  Words.Values['B'] := '3';
  Words.Values['c'] := '4';
  Words.SaveToFile('words.txt');
  Words.Clear;
  Words.LoadFromFile('words.txt');
  for S in Words do Write('[', S, ']');
  WriteLn(Words.Values['a'], Words.Names[3], Words.Names[2], Words.ValueFromIndex[4]);
  try Words.LoadFromFile('none') except on E: EFOpenError do WriteLn(E.Message) end;
  Words.Free;

  Stream := TFileStream.Create('words.txt', fmOpenRead);
  Memory := TStringStream.Create('12');
  Stream.Seek(-4, soFromEnd);
  Memory.Position := 1;
  Memory.CopyFrom(Stream, 3);
  Memory.WriteString('!');
  WriteLn(Memory.DataString, Memory.Size, ' ', Stream.Size, ' ', Stream.ReadByte);
  try Stream.ReadBuffer(I, 4) except on E: EReadError do WriteLn(E.Message) end;
  Memory.Free;
  Stream.Free;
end.

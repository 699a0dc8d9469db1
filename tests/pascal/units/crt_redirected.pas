{ With no terminal, Crt writes only the text, but still follows the cursor. }
uses Crt;

var
  I, Number: Integer;
  Line: string;
begin
  ClrScr;
  WriteLn(WhereX, ' ', WhereY, ' ', TextAttr, ' ', WindMin, ' ', WindMax, ' ', LastMode);
  TextColor(Yellow + Blink);
  TextBackground(Blue);
  Write(TextAttr, ' ');
  LowVideo;
  Write(TextAttr, ' ');
  HighVideo;
  Write(TextAttr, ' ');
  NormVideo;
  WriteLn(TextAttr);
  GotoXY(10, 5);
  Write('at ');
  GotoXY(3, 6);
  ClrEol;
  WriteLn(WhereX, ',', WhereY);
  for I := 1 to 10 do
    Write('0123456789');
  WriteLn;
  ReadLn(Line);
  ReadLn(Number);
  WriteLn(Line, Number + 1, Eof);
  for I := 1 to 16 do
    WriteLn(WhereY);
  Delay(1);
  WriteLn(Ord(ReadKey));
end.

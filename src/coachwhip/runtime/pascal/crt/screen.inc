{ The cursor, the window and the colours. }

type
  TCell = record
    { The bytes of one character in UTF-8 }
    Glyph: string[4];
    Attribute: Byte;
  end;

var
  { On the screen, not in the window }
  CursorX: Integer = 1;
  CursorY: Integer = 1;
  CursorIsHidden: Boolean;
  ShownAttribute: Byte = LightGray;
  { What the screen shows, since a terminal cannot scroll a part of its width }
  Cells: array[Byte, Byte] of TCell;

procedure ShowAttribute(Attribute: Byte);
const
  AnsiColors: array[0..7] of Char = '04261537';
var
  Command: ShortString;
begin
  if Attribute = ShownAttribute then
    Exit;
  Command := '0';
  if Attribute and DarkGray <> 0 then
    Command := Command + ';1';
  if Attribute and Blink <> 0 then
    Command := Command + ';5';
  if Attribute and 7 <> LightGray then
    Command := Command + ';3' + AnsiColors[Attribute and 7];
  if Attribute shr 4 and 7 <> Black then
    Command := Command + ';4' + AnsiColors[Attribute shr 4 and 7];
  SendControl(Command + 'm');
  ShownAttribute := Attribute;
end;

procedure PlaceCursor(X, Y: Integer);
begin
  SendControl(Decimal(Y) + ';' + Decimal(X) + 'H');
end;

procedure MoveCursor(X, Y: Integer);
begin
  if (Y = CursorY + 1) and ((X = 1) or not OnTerminal) then
    Send(#10)
  else
    PlaceCursor(X, Y);
  CursorX := X;
  CursorY := Y;
end;

procedure SetWindow(X1, Y1, X2, Y2: Integer);
begin
  WindMinX := X1;
  WindMinY := Y1;
  WindMaxX := X2;
  WindMaxY := Y2;
  WindMin := Byte(Y1 - 1) shl 8 + Byte(X1 - 1);
  WindMax := Byte(Y2 - 1) shl 8 + Byte(X2 - 1);
end;

function WindowIsScreen: Boolean;
begin
  Result := (WindMin = 0) and (WindMaxX = ScreenWidth) and (WindMaxY = ScreenHeight);
end;

procedure Blank(FromX, Y: Integer);
var
  X: Integer;
begin
  for X := FromX to WindMaxX do
    with Cells[Byte(Y), Byte(X)] do
    begin
      Glyph := '';
      Attribute := TextAttr;
    end;
end;

procedure Repaint(FromX, FromY, ToY: Integer);
var
  X, Y: Integer;
begin
  if not OnTerminal then
    Exit;
  for Y := FromY to ToY do
  begin
    PlaceCursor(FromX, Y);
    for X := FromX to WindMaxX do
      with Cells[Byte(Y), Byte(X)] do
      begin
        ShowAttribute(Attribute);
        if Glyph = '' then
          Send(' ')
        else
          Send(Glyph);
      end;
  end;
  PlaceCursor(CursorX, CursorY);
end;

{ Move the window's rows by one, so that row Lost goes and row Opened is blank. }
procedure ShiftRows(Lost, Opened: Integer);
var
  Source, X: Integer;
begin
  while Lost <> Opened do
  begin
    Source := Lost + Ord(Opened > Lost) - Ord(Opened < Lost);
    if OnTerminal then
      for X := WindMinX to WindMaxX do
        Cells[Byte(Lost), Byte(X)] := Cells[Byte(Source), Byte(X)];
    Lost := Source;
  end;
  Blank(WindMinX, Opened);
end;

procedure NewLine;
begin
  if CursorY < WindMaxY then
  begin
    MoveCursor(WindMinX, CursorY + 1);
    Exit;
  end;
  CursorX := WindMinX;
  ShiftRows(WindMinY, WindMaxY);
  if WindowIsScreen or not OnTerminal then
    Send(#10#13)
  else
    Repaint(WindMinX, WindMinY, WindMaxY);
end;

procedure PutChar(C: Char);
begin
  ShowAttribute(TextAttr);
  case C of
    #7: Send(C);
    #8:
      if CursorX > WindMinX then
      begin
        Send(C);
        Dec(CursorX);
      end;
    #9:
      repeat
        PutChar(' ');
      until (CursorX - WindMinX) mod 8 = 0;
    #10: NewLine;
    #13: MoveCursor(WindMinX, CursorY);
  else
    Send(C);
    if OnTerminal and (C in [#$80..#$BF]) then
      with Cells[Byte(CursorY), Byte(CursorX - 1)] do
        Glyph := Glyph + C
    else
    begin
      Cells[Byte(CursorY), Byte(CursorX)].Glyph := C;
      Cells[Byte(CursorY), Byte(CursorX)].Attribute := TextAttr;
      Inc(CursorX);
      if CursorX > WindMaxX then
        NewLine;
    end;
  end;
end;

procedure GotoXY(X, Y: TCrtCoord);
begin
  if (X >= 1) and (Y >= 1) and (WindMinX + X - 1 <= WindMaxX)
    and (WindMinY + Y - 1 <= WindMaxY) then
    MoveCursor(WindMinX + X - 1, WindMinY + Y - 1);
  SendPending;
end;

function WhereX: TCrtCoord;
begin
  Result := CursorX - WindMinX + 1;
end;

function WhereY: TCrtCoord;
begin
  Result := CursorY - WindMinY + 1;
end;

procedure Window(X1, Y1, X2, Y2: Byte);
begin
  if (X1 < 1) or (X1 > X2) or (X2 > ScreenWidth)
    or (Y1 < 1) or (Y1 > Y2) or (Y2 > ScreenHeight) then
    Exit;
  SetWindow(X1, Y1, X2, Y2);
  GotoXY(1, 1);
end;

procedure ClrScr;
var
  Y: Integer;
begin
  CursorX := WindMinX;
  CursorY := WindMinY;
  for Y := WindMinY to WindMaxY do
    Blank(WindMinX, Y);
  ShowAttribute(TextAttr);
  if WindowIsScreen then
    SendControl('H' + Escape + '[2J')
  else
    Repaint(WindMinX, WindMinY, WindMaxY);
  SendPending;
end;

procedure ClrEol;
begin
  Blank(CursorX, CursorY);
  ShowAttribute(TextAttr);
  if WindMaxX = ScreenWidth then
    SendControl('K')
  else
    Repaint(CursorX, CursorY, CursorY);
  SendPending;
end;

procedure InsLine;
begin
  ShiftRows(WindMaxY, CursorY);
  Repaint(WindMinX, CursorY, WindMaxY);
  SendPending;
end;

procedure DelLine;
begin
  ShiftRows(CursorY, WindMaxY);
  Repaint(WindMinX, CursorY, WindMaxY);
  SendPending;
end;

procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  TextAttr := LightGray;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  ClrScr;
end;

procedure TextColor(Color: Byte);
begin
  TextAttr := TextAttr and $70 or Color and $0F or Blink * Ord(Color > White);
end;

procedure TextBackground(Color: Byte);
begin
  TextAttr := TextAttr and $8F or Byte(Color shl 4);
end;

procedure LowVideo;
begin
  TextColor(TextAttr and $77);
end;

procedure HighVideo;
begin
  TextColor(TextAttr or DarkGray);
end;

procedure NormVideo;
begin
  TextAttr := LightGray;
end;

procedure ShowCursor(Shown: Boolean);
const
  Commands: array[Boolean] of ShortString = ('?25l', '?25h');
begin
  CursorIsHidden := not Shown;
  SendControl(Commands[Shown]);
  SendPending;
end;

procedure CursorOn;
begin
  ShowCursor(True);
end;

procedure CursorOff;
begin
  ShowCursor(False);
end;

procedure CursorBig;
begin
  ShowCursor(True);
end;

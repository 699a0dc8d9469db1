{ Colours, the cursor and single keys, on an ANSI terminal. When the output is not a terminal,
  only the text is written. }
unit Crt;

{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

const
  BW40 = 0;
  CO40 = 1;
  BW80 = 2;
  CO80 = 3;
  Mono = 7;
  Font8x8 = 256;
  C40 = CO40;
  C80 = CO80;

  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  Blink = 128;

type
  TCrtCoord = 1..255;

var
  CheckBreak: Boolean = True;
  CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode: Word = CO80;
  TextAttr: Byte = LightGray;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;
  { The window's corners: from 0 with the row in the high byte, and from 1. }
  WindMin, WindMax: Word;
  WindMinX, WindMinY, WindMaxX, WindMaxY: DWord;

procedure AssignCrt(var F: Text);
function KeyPressed: Boolean;
function ReadKey: Char;

procedure TextMode(Mode: Word);
procedure Window(X1, Y1, X2, Y2: Byte);
procedure GotoXY(X, Y: TCrtCoord);
function WhereX: TCrtCoord;
function WhereY: TCrtCoord;
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;

procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure LowVideo;
procedure HighVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;

procedure Delay(MilliSeconds: Word);

{ A terminal has no speaker to drive: these are silent. }
procedure Sound(Hz: Word);
procedure NoSound;

implementation

uses
  WhipKernel;

{$i crt/terminal.inc}
{$i crt/screen.inc}
{$i crt/keyboard.inc}

procedure Delay(MilliSeconds: Word);
begin
  Pause(MilliSeconds);
end;

procedure Sound(Hz: Word);
begin
end;

procedure NoSound;
begin
end;

procedure WriteBuffer(var F: TextRec);
var
  I: SizeInt;
begin
  for I := 0 to F.BufPos - 1 do
    PutChar(F.BufPtr^[I]);
  F.BufPos := 0;
  SendPending;
end;

procedure ReadBuffer(var F: TextRec);
var
  Line: string;
begin
  F.BufPos := 0;
  if not KeysAreRaw then
    F.BufEnd := ReadInput(F.BufPtr^, F.BufSize)
  else
  begin
    Line := EditLine(F.BufSize - 1);
    Move(PChar(Line)^, F.BufPtr^, Length(Line));
    F.BufEnd := Length(Line);
  end;
end;

procedure CloseConsole(var F: TextRec);
begin
  F.Mode := fmClosed;
end;

procedure OpenConsole(var F: TextRec);
begin
  F.CloseFunc := @CloseConsole;
  if F.Mode = fmInput then
  begin
    F.Handle := StdInputHandle;
    F.InOutFunc := @ReadBuffer;
    F.FlushFunc := nil;
  end
  else
  begin
    F.Mode := fmOutput;
    F.Handle := StdOutputHandle;
    F.InOutFunc := @WriteBuffer;
    F.FlushFunc := @WriteBuffer;
  end;
end;

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
  TextRec(F).OpenFunc := @OpenConsole;
end;

initialization
  Flush(Output);
  OpenTerminal;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  FindCursor;
  AssignCrt(Output);
  Rewrite(Output);
  AssignCrt(Input);
  Reset(Input);

finalization
  Flush(Output);
  ShowAttribute(LightGray);
  if CursorIsHidden then
    CursorOn;
  SendPending;
  CloseTerminal;
end.

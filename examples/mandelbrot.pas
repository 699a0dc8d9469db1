{ Draw the Mandelbrot set in text.

      whip run examples/mandelbrot.pas                      the whole set
      whip run examples/mandelbrot.pas -0.745 0.113 0.02    a centre and a width }
program Mandelbrot;

{$mode objfpc}

const
  Columns = 78;
  Rows = 29;
  MostSteps = 500;

{ How many steps of z := z * z + c it takes to leave the disc of radius 2. }
function EscapeTime(CRe, CIm: Double): Integer;
var
  Re, Im, NextRe: Double;
begin
  Re := 0;
  Im := 0;
  Result := 0;
  while (Result < MostSteps) and (Re * Re + Im * Im <= 4) do
  begin
    NextRe := Re * Re - Im * Im + CRe;
    Im := 2 * Re * Im + CIm;
    Re := NextRe;
    Inc(Result);
  end;
end;

function Shade(Steps: Integer): Char;
const
  Shades = ' .,:;=+*%';
var
  Level, Limit: Integer;
begin
  if Steps = MostSteps then
    Exit('@');
  Level := 1;
  Limit := 4;
  while (Steps > Limit) and (Level < Length(Shades)) do
  begin
    Inc(Level);
    Inc(Limit, Limit div 2);
  end;
  Result := Shades[Level];
end;

function Argument(Index: Integer; Default: Double): Double;
var
  BadPosition: Integer;
begin
  if ParamCount = 0 then
    Exit(Default);
  Val(ParamStr(Index), Result, BadPosition);
  if (ParamCount <> 3) or (BadPosition <> 0) then
  begin
    WriteLn(StdErr, 'usage: mandelbrot [X Y WIDTH]');
    Halt(2);
  end;
end;

var
  X, Y, Step, Im: Double;
  Row, Column: Integer;
begin
  X := Argument(1, -0.65);
  Y := Argument(2, 0);
  Step := Argument(3, 3.1) / Columns;
  for Row := 0 to Rows - 1 do
  begin
    { A character is about twice as tall as it is wide. }
    Im := Y + (Rows div 2 - Row) * 2 * Step;
    for Column := 0 to Columns - 1 do
      Write(Shade(EscapeTime(X + (Column - Columns div 2) * Step, Im)));
    WriteLn;
  end;
end.

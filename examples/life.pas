{ Conway's Game of Life, starting from Gosper's glider gun. It prints the last generation.

      whip run examples/life.pas [GENERATIONS] }
program Life;

{$mode objfpc}{$H+}

uses
  SysUtils;

const
  Width = 60;
  Height = 22;
  Gun: array[1..9] of string = (
    '                        #           ',
    '                      # #           ',
    '            ##      ##            ##',
    '           #   #    ##            ##',
    '##        #     #   ##              ',
    '##        #   # ##    # #           ',
    '          #     #       #           ',
    '           #   #                    ',
    '            ##                      ');

type
  TWorld = array[0..Height + 1, 0..Width + 1] of Boolean; { with a border that stays dead }

function Neighbours(const World: TWorld; Y, X: Integer): Integer;
var
  DY, DX: Integer;
begin
  Result := -Ord(World[Y, X]);
  for DY := -1 to 1 do
    for DX := -1 to 1 do
      Inc(Result, Ord(World[Y + DY, X + DX]));
end;

function NextGeneration(const World: TWorld): TWorld;
var
  Y, X, Count: Integer;
begin
  Result := Default(TWorld);
  for Y := 1 to Height do
    for X := 1 to Width do
    begin
      Count := Neighbours(World, Y, X);
      Result[Y, X] := (Count = 3) or ((Count = 2) and World[Y, X]);
    end;
end;

procedure Show(const World: TWorld);
const
  Marks: array[Boolean] of Char = '.#';
var
  Y, X: Integer;
begin
  for Y := 1 to Height do
  begin
    for X := 1 to Width do
      Write(Marks[World[Y, X]]);
    WriteLn;
  end;
end;

var
  World: TWorld;
  Generations, Generation, Y, X: Integer;
begin
  Generations := StrToIntDef(ParamStr(1), 150);
  for Y := Low(Gun) to High(Gun) do
    for X := 1 to Length(Gun[Y]) do
      World[Y + 1, X + 1] := Gun[Y, X] = '#';
  for Generation := 1 to Generations do
    World := NextGeneration(World);
  Show(World);
  WriteLn('generation ', Generations);
end.

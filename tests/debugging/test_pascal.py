"""gdb steps through Pascal, and shows its values in Pascal's terms."""

import re

SOURCE = """{$mode objfpc}
type
  TColour = (Red, Green, Blue);
  TPoint = record X, Y: Integer end;
  TThing = class Size: Double; procedure Grow(By: Integer); end;
var Table: array[5..7] of Integer = (1, 2, 3);
procedure TThing.Grow(By: Integer);
begin
  Size := Size + By;
end;
function Outer(var Point: TPoint; Short: string): Integer;
var Long: AnsiString; Colours: set of TColour; Shared: Integer;
  procedure Inner;
  begin
    Shared := 9;
  end;
begin
  Long := 'long';
  Colours := [Red, Blue];
  Inner;
  Result := Shared;
end;
var Point: TPoint; Thing: TThing;
begin
  Point.Y := Table[7] + 1;
  Outer(Point, 'short');
  Thing := TThing.Create;
  Thing.Grow(2);
end.
"""


def session(whip, write, gdb, *commands):
    whip("pc", "-g", write("test.pas", SOURCE).name)
    return [re.sub(r"^\$\d+ = |0x[0-9a-f]+ ?", "", answer) for answer in gdb("./test", *commands)]


def test_values(whip, write, gdb):
    expected = {
        "Point": "{X = 0, Y = 4}",
        "Short": "'short'",
        "Long": "(^Char) 'long'",
        "Colours": "[Red, Blue]",
        "Shared": "9",
        "Table[6]": "2",
    }
    commands = [f"print {name}" for name in expected]
    answers = session(whip, write, gdb, "break 21", "run", *commands)
    assert answers[2:] == list(expected.values())


def test_stepping(whip, write, gdb):
    steps = ["next", "step", "next", "next", "step", "bt", "break TThing.Grow", "continue"]
    answers = session(whip, write, gdb, "break main", "run", *steps, "next", "print Self^")
    stops = [answer.splitlines()[-1].split()[0] for answer in answers[1:7]]
    assert stops == ["25", "26", "18", "19", "20", "15"]
    assert re.findall(r"#\d +(?:in )?(\w+)", answers[7]) == ["Inner", "Outer", "main"]
    assert answers[-1] == "{Size = 2}"

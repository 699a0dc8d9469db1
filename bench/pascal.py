"""How fast Pascal compiles, and how fast it runs at -O2, beside Free Pascal."""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

from bench import measure, workloads

EXAMPLES = workloads.ROOT / "examples"

# One part of the generated program; `#` stands for its number.
PART = """
type
  TPoint# = record
    X, Y: Integer;
    Weight: Double;
  end;

  TStore# = class
  private
    FPoints: array of TPoint#;
    FName: string;
  public
    procedure Add(X, Y: Integer);
    function Describe: string; virtual;
    property Name: string read FName write FName;
  end;

procedure TStore#.Add(X, Y: Integer);
begin
  SetLength(FPoints, Length(FPoints) + 1);
  FPoints[High(FPoints)].X := X;
  FPoints[High(FPoints)].Y := Y;
  FPoints[High(FPoints)].Weight := X / (Abs(Y) + 1);
end;

function TStore#.Describe: string;
var
  I: Integer;
begin
  Result := FName;
  for I := 0 to High(FPoints) do
    with FPoints[I] do
      if (Weight > 1) and (X in [1..9, 20]) then
        Result := Result + ' ' + IntToStr(X + Y);
end;

function Mix#(Seed: Integer): Integer;
var
  Table: array[0..15] of Integer;
  I, J, Held: Integer;
begin
  for I := 0 to 15 do
    Table[I] := (Seed * (I + #) + I * I) mod 101;
  for I := 1 to 15 do
  begin
    Held := Table[I];
    J := I;
    while (J > 0) and (Table[J - 1] > Held) do
    begin
      Table[J] := Table[J - 1];
      Dec(J);
    end;
    Table[J] := Held;
  end;
  case Seed mod 4 of
    0: Result := Table[3] xor Table[12];
    1: Result := Table[7] + Table[8] div 2;
    2: Result := Table[15] - Table[0];
  else
    Result := Table[Seed and 15];
  end;
end;

procedure Run#;
var
  Store: TStore#;
  I: Integer;
begin
  Store := TStore#.Create;
  try
    Store.Name := 'store #';
    for I := 1 to 10 do
      Store.Add(Mix#(I), I);
    WriteLn(Store.Describe, Mix#(#):5);
  finally
    Store.Free;
  end;
end;
"""


def large_program(lines: int = 20_000) -> str:
    numbers = [str(number) for number in range(lines // (PART.count("\n") + 1) + 1)]
    parts = "".join(PART.replace("#", number) for number in numbers)
    calls = "".join(f"  Run{number};\n" for number in numbers)
    return f"{{$mode objfpc}}{{$H+}}\nuses SysUtils;\n{parts}\nbegin\n{calls}end.\n"


def builds(whip: Path, source: Path, folder: Path, *flags: str) -> dict[str, measure.Words]:
    """The commands that make `folder`/whip and `folder`/fpc."""
    compilers = {"whip": [str(whip), "pc"], "fpc": [measure.need("fpc")]}
    return {
        name: [*words, *flags, f"-FE{folder}", f"-o{folder / name}", source]
        for name, words in compilers.items()
    }


def agreeing_jobs(folder: Path, *arguments: str) -> dict[str, measure.Words]:
    jobs: dict[str, measure.Words] = {name: [folder / name, *arguments] for name in ("whip", "fpc")}
    if measure.run(jobs["whip"]) != measure.run(jobs["fpc"]):
        raise SystemExit("our build and fpc's print different results")
    return jobs


def compiling(whip: Path, folder: Path) -> None:
    large = folder / "20000_lines.pas"
    large.write_text(large_program())
    rows = [["compile", "whip ms", "fpc ms", "ratio", "whip KB", "fpc KB", "cold units, ms"]]
    for source in (EXAMPLES / "hello.pas", workloads.INPUTS / "collections.pas", large):
        os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=folder)
        commands = builds(whip, source, folder)
        started = time.perf_counter()
        measure.run(commands["whip"])
        cold = time.perf_counter() - started
        times = measure.wall_times(commands)
        agreeing_jobs(folder)
        sizes = [f"{(folder / name).stat().st_size / 1024:.0f}" for name in commands]
        speeds = measure.beside(times["whip"], times["fpc"])
        rows.append([source.stem, *speeds, *sizes, f"{cold * 1e3:.0f}"])
    measure.print_table(rows)


def running(whip: Path, folder: Path) -> None:
    document = folder / "document.json"
    item = '{"name": "a \\"quoted\\" word", "values": [1.5e3, -27, true, null]}'
    document.write_text("[" + ",\n".join([item] * 30_000) + "]")
    programs = {
        EXAMPLES / "json.pas": [str(document)],
        EXAMPLES / "life.pas": ["10000"],
        EXAMPLES / "mandelbrot.pas": ["-0.1", "0", "0.1"],
        EXAMPLES / "perft.pas": ["5"],
        **{workloads.INPUTS / f"{name}.pas": [] for name in ("strings", "heap", "exceptions")},
    }
    rows, ratios = [["run at -O2", "whip ms", "fpc ms", "ratio"]], []
    for source, arguments in programs.items():
        for command in builds(whip, source, folder, "-O2").values():
            measure.run(command)
        times = measure.wall_times(agreeing_jobs(folder, *arguments))
        rows.append([source.stem, *measure.beside(times["whip"], times["fpc"])])
        ratios.append(times["whip"] / times["fpc"])
    measure.print_table([*rows, ["geometric mean", "", "", f"{geometric_mean(ratios):.2f}"]])


def main() -> None:
    parts = {"compiling": compiling, "running": running}
    parser = argparse.ArgumentParser(prog="python -m bench.pascal", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="only this table")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    for name in [arguments.part] if arguments.part else parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](arguments.whip, Path(folder))


if __name__ == "__main__":
    main()

"""How fast another build of coachwhip compiles, such as a bootstrapped one, beside this one."""

import argparse
import os
import tempfile
from pathlib import Path

from bench import measure, workloads
from bench.pascal import large_program


def compare(whip: Path, other: Path, folder: Path) -> None:
    sqlite, pascal = workloads.source_file("sqlite"), folder / "large.pas"
    pascal.write_text(large_program())
    jobs: dict[str, measure.Words] = {
        "SQLite, -O0": ["cc", "-c", sqlite, "-o", os.devnull],
        "SQLite, -O2": ["cc", "-O2", "-c", sqlite, "-o", os.devnull],
        "20,000 lines of Pascal": ["pc", pascal],
    }
    rows = [["compile", "the other, ms", "this, ms", "ratio"]]
    for name, job in jobs.items():
        times = measure.wall_times({"other": [other, *job], "this": [whip, *job]})
        rows.append([name, *measure.beside(times["other"], times["this"])])
    measure.print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.builds", description=__doc__)
    parser.add_argument("other", type=Path, help="the other build's whip")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.other), "beside", measure.describe(arguments.whip), end="\n\n")
    with tempfile.TemporaryDirectory() as folder:
        compare(arguments.whip, arguments.other, Path(folder))


if __name__ == "__main__":
    main()

"""The time to link SQLite's shell, beside gcc with GNU ld, from our objects and from gcc's."""

import argparse
import shlex
import tempfile
from pathlib import Path

from bench import measure, workloads


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.linking", description=__doc__)
    parser.add_argument("--flags", default="", help="for compiling: --flags=-g")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    drivers = {"whip": [str(arguments.whip), "cc"], "gcc": [measure.need("gcc")]}
    *sources, library = workloads.program_arguments("sqlite")
    rows = [["objects from", "whip ms", "gcc ms", "ratio"]]
    with tempfile.TemporaryDirectory() as folder:
        objects = [f"{folder}/{Path(source).stem}.o" for source in sources]
        for name, compiler in drivers.items():
            for source, output in zip(sources, objects, strict=True):
                measure.run([*compiler, *shlex.split(arguments.flags), "-c", source, "-o", output])
            job = [*objects, library, "-o", f"{folder}/shell"]
            times = measure.wall_times({key: [*words, *job] for key, words in drivers.items()})
            ours, theirs = times["whip"], times["gcc"]
            rows.append([name, f"{ours * 1e3:.1f}", f"{theirs * 1e3:.1f}", f"{ours / theirs:.2f}"])
    measure.print_table(rows)


if __name__ == "__main__":
    main()

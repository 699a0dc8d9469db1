"""How fast SQLite and Lua run when each compiler builds them at -O0."""

import argparse
import tempfile
from pathlib import Path

from bench import measure, workloads

JOBS = {
    "sqlite": [":memory:", f".read '{workloads.INPUTS / 'queries.sql'}'"],
    "lua": [str(workloads.INPUTS / "mixture.lua")],
}


def compare(name: str, whip: Path, folder: Path) -> None:
    compilers = {"whip": [str(whip), "cc"], "tcc": [measure.need("tcc")], "gcc": ["gcc", "-O0"]}
    for label, compiler in compilers.items():
        measure.run([*compiler, *workloads.program_arguments(name), "-o", folder / label])
    jobs: dict[str, measure.Words] = {label: [folder / label, *JOBS[name]] for label in compilers}
    if measure.run(jobs["whip"]) != measure.run(jobs["gcc"]):
        raise SystemExit(f"our build of {name} and gcc's print different results")
    times = measure.wall_times(jobs)
    rows = [[label, f"{t:.3f}", f"{t / times['gcc']:.2f}"] for label, t in times.items()]
    measure.print_table([[name, "seconds", "ratio to gcc -O0"], *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    measure.add_whip_option(parser)
    whip = parser.parse_args().whip
    print(measure.describe(whip), end="\n\n")
    for name in JOBS:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, whip, Path(folder))


if __name__ == "__main__":
    main()

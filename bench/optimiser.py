"""The optimiser beside gcc: how fast the code runs, how fast it is made, and how large it is.

Run time is against gcc -O2's whatever the level. `--program` adds any program to SQLite, Lua and
zstd, as a name, what the compiler needs to build it, and the arguments to run it with.
"""

import argparse
import itertools
import os
import shlex
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench import measure, workloads
from bench.runtime import JOBS

OTHER_MACHINES = ("aarch64-linux-gnu", "riscv64-linux-gnu")
FIGURES = ("run", "compile", "size")
COMPILE_TURNS = 2  # each takes gcc most of a minute


@dataclass(frozen=True)
class Program:
    build: list[str]
    runs: dict[str, list[str]]
    has_steady_output: bool = True


def standard_programs() -> list[Program]:
    library, text = workloads.source_file("zstd"), str(workloads.source_file("sqlite"))
    zstd = Program(
        [str(library), str(workloads.INPUTS / "zstd_rounds.c"), f"-I{library.parent}"],
        {"zstd compress": ["compress", text, "1"], "zstd decompress": ["decompress", text, "50"]},
    )
    return [
        *[Program(workloads.program_arguments(name), {name: JOBS[name]}) for name in JOBS],
        zstd,
    ]


def time_program(program: Program, whip: Path, levels: list[str]) -> dict[str, list[float]]:
    """For each of its runs: gcc's seconds, and then our ratio at each level."""
    compilers = {
        "gcc": ["gcc", "-O2"],
        **{level: [str(whip), "cc", f"-O{level}"] for level in levels},
    }
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for label, compiler in compilers.items():
            measure.run([*compiler, "-w", *program.build, "-o", Path(folder, label)])
        for name, arguments in program.runs.items():
            jobs: dict[str, measure.Words] = {c: [Path(folder, c), *arguments] for c in compilers}
            if program.has_steady_output and len({measure.run(job) for job in jobs.values()}) > 1:
                raise SystemExit(f"our build of {name} and gcc's print different results")
            times = measure.wall_times(jobs)
            results[name] = [times["gcc"], *[times[level] / times["gcc"] for level in levels]]
    return results


def compare_run_times(programs: list[Program], whip: Path, levels: list[str]) -> None:
    results: dict[str, list[float]] = {}
    for program in programs:
        results |= time_program(program, whip, levels)
    means = [statistics.geometric_mean(column) for column in zip(*results.values(), strict=True)]
    rows = [[name, *[f"{figure:.2f}" for figure in row]] for name, row in results.items()]
    rows.append(["geometric mean", "", *[f"{mean:.2f}" for mean in means[1:]]])
    measure.print_table([["run time", "gcc -O2, s", *[f"-O{level}" for level in levels]], *rows])


def time_and_memory(command: measure.Words) -> tuple[float, int]:
    started = time.perf_counter()
    memory = measure.peak_memory(command)
    return time.perf_counter() - started, memory


def compare_compile_times(whip: Path, levels: list[str]) -> None:
    rows = [["-c sqlite3.c", "seconds", "gcc's", "times as fast", "MB", "gcc's"]]
    for level in levels:
        job = [f"-O{level}", "-w", "-c", str(workloads.source_file("sqlite")), "-o", os.devnull]
        commands: list[measure.Words] = [[whip, "cc", *job], ["gcc", *job]]
        turns = [[time_and_memory(command) for command in commands] for _ in range(COMPILE_TURNS)]
        (ours, our_bytes), (theirs, their_bytes) = map(min, zip(*turns, strict=True))
        memory = [f"{our_bytes / 1e6:.0f}", f"{their_bytes / 1e6:.0f}"]
        rows.append([f"-O{level}", f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.1f}", *memory])
    measure.print_table(rows)


def size_row(whip: Path, triple: str, name: str) -> list[str]:
    sizes = []
    with tempfile.TemporaryDirectory() as folder:
        for compiler in [str(whip), "cc", f"--target={triple}"], [f"{triple}-gcc"]:
            output = Path(folder, "size.o")
            measure.run([*compiler, "-O2", "-c", workloads.source_file(name), "-o", output])
            sizes.append(measure.text_size(output))
    figures = [f"{size / 1e3:.0f}" for size in sizes]
    return [f"{name}, {triple}", *figures, f"{sizes[0] / sizes[1]:.2f}"]


def compare_sizes(whip: Path) -> None:
    jobs = itertools.product(OTHER_MACHINES, ("sqlite", "lua", "zstd"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = pool.map(lambda job: size_row(whip, *job), jobs)
        measure.print_table([[".text at -O2", "KB", "gcc's", "ratio"], *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="*", help=f"any of: {', '.join(FIGURES)}")
    parser.add_argument("--levels", default="1,2", help="such as 1,2,3,s")
    parser.add_argument(
        "--program", nargs=3, action="append", default=[], metavar=("NAME", "BUILD", "ARGUMENTS")
    )
    parser.add_argument("--only-named", action="store_true", help="run no SQLite, Lua or zstd")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    figures, levels = arguments.figures or FIGURES, arguments.levels.split(",")
    if unknown := set(figures) - set(FIGURES):
        parser.error(f"there is no figure '{min(unknown)}'")
    if arguments.only_named and not arguments.program:
        parser.error("--only-named needs a --program")
    print(measure.describe(arguments.whip), end="\n\n")
    if "run" in figures:
        programs = [] if arguments.only_named else standard_programs()
        for name, build, words in arguments.program:
            programs.append(Program(shlex.split(build), {name: shlex.split(words)}, False))
        compare_run_times(programs, arguments.whip, levels)
    if "compile" in figures:
        compare_compile_times(arguments.whip, levels)
    if "size" in figures:
        compare_sizes(arguments.whip)


if __name__ == "__main__":
    main()

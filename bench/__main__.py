"""Compile time, peak memory, instructions and code size, beside tcc, gcc and clang at -O0.

Each file is compiled with -c, except `hello`, which is linked too. A ratio is to tcc, or to gcc for
`hello`. A net ratio first takes a bare interpreter's start off our figure.
"""

import argparse
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from bench import measure, workloads

PEERS = ("tcc", "gcc", "clang")
BARE = "bare Python"
SLOW_UNDER_CALLGRIND = 0.3  # seconds


def commands_for(name: str, whip: Path, flags: list[str], folder: Path) -> dict[str, measure.Words]:
    """One command for each compiler that accepts the file; each writes a file of its own name."""
    job = [*flags, str(workloads.source_file(name)), *([] if name == "hello" else ["-c"])]
    commands: dict[str, measure.Words] = {"whip": [whip, "cc", *job, "-o", folder / "whip"]}
    for peer in PEERS:
        command = [peer, *job, "-o", str(folder / peer)]
        if not shutil.which(peer):
            print(f"{peer} is not installed")
        elif subprocess.run(command, capture_output=True).returncode != 0:
            print(f"{peer} cannot compile {name}")
        else:
            commands[peer] = command
    commands[BARE] = measure.bare_interpreter(whip)
    return commands


def cells(values: dict[str, float], name: str, unit: float, baseline: str) -> list[str]:
    """The figure, its ratio and its net ratio."""
    if name not in values:
        return ["-", "", ""]
    figure = f"{values[name] / unit:,.1f}"
    if baseline not in values or name == BARE:
        return [figure, "", ""]
    net = f"{(values[name] - values.get(BARE, 0)) / values[baseline]:.2f}" if name == "whip" else ""
    return [figure, f"{values[name] / values[baseline]:.2f}", net]


def compare(name: str, arguments: argparse.Namespace, folder: Path) -> None:
    commands = commands_for(name, arguments.whip, shlex.split(arguments.flags), folder)
    times = measure.wall_times(commands)
    counts: dict[str, float] = {
        compiler: measure.instructions(command)
        for compiler, command in commands.items()
        if arguments.count_all
        or compiler in ("whip", "tcc")
        or times[compiler] < SLOW_UNDER_CALLGRIND
    }
    sizes: dict[str, float] = {c: measure.text_size(folder / c) for c in commands if c != BARE}
    baseline = "gcc" if name == "hello" else "tcc"
    rows = [[name, "ms", "ratio", "net", "M instr.", "ratio", "net", "MB", ".text KB", "ratio"]]
    for compiler, command in commands.items():
        rows.append(
            [
                compiler,
                *cells(times, compiler, 1e-3, baseline),
                *cells(counts, compiler, 1e6, baseline),
                f"{measure.peak_memory(command) / 1e6:.1f}",
                *cells(sizes, compiler, 1e3, baseline)[:2],
            ]
        )
    measure.print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("files", nargs="*", default=workloads.NAMES, help="workloads or C files")
    parser.add_argument("--flags", default="", help="for every compiler: --flags='-g -fPIC'")
    parser.add_argument(
        "--count-all", action="store_true", help="count gcc's and clang's instructions too (slow)"
    )
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    for name in arguments.files:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, arguments, Path(folder))


if __name__ == "__main__":
    main()

"""What writing a file out as C costs, beside compiling it at -O0."""

import argparse
import tempfile
from pathlib import Path

from bench import measure, workloads


def compare(name: str, whip: Path, output: Path) -> None:
    job = [str(workloads.source_file(name)), "-o", str(output)]
    commands: dict[str, measure.Words] = {
        flag: [whip, "cc", flag, *job] for flag in ("-c", "--emit=c")
    }
    times = measure.wall_times(commands)
    rows = [[name, "s", "ratio", "M instr.", "ratio", "peak MB", "output MB"]]
    counts = {flag: measure.instructions(command) for flag, command in commands.items()}
    for flag, command in commands.items():
        time = [f"{times[flag]:.2f}", f"{times[flag] / times['-c']:.2f}"]
        cost = [f"{counts[flag] / 1e6:,.0f}", f"{counts[flag] / counts['-c']:.2f}"]
        sizes = [measure.peak_memory(command), output.stat().st_size]
        rows.append([flag, *time, *cost, *[f"{size / 1e6:.1f}" for size in sizes]])
    measure.print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.c_output", description=__doc__)
    parser.add_argument("files", nargs="*", default=["sqlite"], help="workloads or C files")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    for name in arguments.files:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, arguments.whip, Path(folder, "output"))


if __name__ == "__main__":
    main()

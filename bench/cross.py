"""What compiling for each machine costs in instructions, and its code size beside gcc -O0's."""

import argparse
import tempfile
from pathlib import Path

from bench import measure, workloads

MACHINES = ("x86_64", "aarch64", "riscv64")


def compare(name: str, whip: Path, output: Path) -> None:
    job = ["-c", str(workloads.source_file(name)), "-o", str(output)]
    rows = [[name, "M instr.", "ratio to x86-64", ".text KB", "gcc's", "ratio"]]
    counts = []
    for machine in MACHINES:
        triple = f"{machine}-linux-gnu"
        counts.append(measure.instructions([whip, "cc", f"--target={triple}", *job]))
        ours = measure.text_size(output)
        measure.run([measure.need(f"{triple}-gcc"), "-w", *job])
        theirs = measure.text_size(output)
        cost = [f"{counts[-1] / 1e6:,.1f}", f"{counts[-1] / counts[0]:.3f}"]
        size = [f"{ours / 1e3:,.1f}", f"{theirs / 1e3:,.1f}", f"{ours / theirs:.3f}"]
        rows.append([machine, *cost, *size])
    measure.print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.cross", description=__doc__)
    parser.add_argument("files", nargs="*", default=["sqlite"], help="workloads or C files")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    for name in arguments.files:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, arguments.whip, Path(folder, "output.o"))


if __name__ == "__main__":
    main()

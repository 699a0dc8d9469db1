"""What compiling for each machine costs in instructions, and its code size beside gcc -O0's."""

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


if __name__ == "__main__":
    measure.compare_named_files("python -m bench.cross", __doc__, compare)

"""What writing a file out as C costs, beside compiling it at -O0."""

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


if __name__ == "__main__":
    measure.compare_named_files("python -m bench.c_output", __doc__, compare)

"""Draw compile time against run time for SQLite, beside tcc, gcc and clang at each level."""

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from bench import measure, workloads
from bench.runtime import JOBS

LEVELS = ("-O0", "-O1", "-O2")
COLOURS = {"coachwhip": "#d1495b", "tcc": "#b07d12", "gcc": "#00798c", "clang": "#66718a"}
BASELINE = "gcc -O2"
# The curves of gcc and clang lie close, so their labels go to different sides.
LABEL_OFFSETS = {"coachwhip": (-7, -12), "tcc": (0, 7), "gcc": (8, 7), "clang": (-7, -12)}


@dataclass(frozen=True)
class Point:
    compiler: str
    level: str
    compile_seconds: float
    run_ratio: float


def measure_points(whip: Path, folder: Path) -> list[Point]:
    compilers = {"tcc": [measure.need("tcc")]}
    for level in LEVELS:
        compilers[f"coachwhip {level}"] = [str(whip), "cc", level]
        compilers |= {f"{peer} {level}": [measure.need(peer), level] for peer in ("gcc", "clang")}
    library = workloads.source_file("sqlite")
    compile_times = measure.wall_times(
        {
            name: [*compiler, "-w", "-c", library, "-o", folder / f"{name}.o"]
            for name, compiler in compilers.items()
        },
        fewest_runs=1,
    )
    # The shell only reads the script, so one build of it serves them all.
    shell = folder / "shell.o"
    measure.run([whip, "cc", "-c", library.with_name("shell.c"), "-o", shell])
    jobs: dict[str, measure.Words] = {}
    for name, compiler in compilers.items():
        measure.run([*compiler, folder / f"{name}.o", shell, "-lm", "-o", folder / name])
        jobs[name] = [folder / name, *JOBS["sqlite"]]
    if len({measure.run(job) for job in jobs.values()}) > 1:
        raise SystemExit("the builds of SQLite print different results")
    run_times = measure.wall_times(jobs)
    return [
        Point(compiler, level, compile_times[name], run_times[name] / run_times[BASELINE])
        for name in compilers
        for compiler, _, level in [name.partition(" ")]
    ]


def draw(points: list[Point], output: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for compiler, colour in COLOURS.items():
        own = [point for point in points if point.compiler == compiler]
        places = [(point.compile_seconds, point.run_ratio) for point in own]
        axes.plot(*zip(*places, strict=True), "o-", color=colour, label=compiler, linewidth=1)
        for point, place in zip(own, places, strict=True):
            axes.annotate(
                point.level or compiler,
                place,
                LABEL_OFFSETS[compiler],
                textcoords="offset points",
                horizontalalignment="center",
                color=colour,
                fontsize=9,
            )
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_ylim(0, max(point.run_ratio for point in points) * 1.15)
    axes.set_xlabel("seconds to compile sqlite3.c")
    axes.set_ylabel(f"run time, to {BASELINE}'s")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e8e8e8")
    axes.legend(loc="lower left", frameon=False, ncols=len(COLOURS))
    # Text stays text, and the same figures give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "coachwhip"}):
        figure.savefig(output, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.chart", description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=workloads.ROOT / "docs" / "chart.svg")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    with tempfile.TemporaryDirectory() as folder:
        points = measure_points(arguments.whip, Path(folder))
    rows = [
        [
            f"{point.compiler} {point.level}",
            f"{point.compile_seconds:.2f}",
            f"{point.run_ratio:.2f}",
        ]
        for point in points
    ]
    measure.print_table([["SQLite", "compile, s", f"run, to {BASELINE}"], *sorted(rows)])
    draw(points, arguments.output)


if __name__ == "__main__":
    main()

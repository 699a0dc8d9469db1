"""Measure one command, and print tables of the results."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from elftools.elf.elffile import ELFFile

Words = Sequence[str | Path]

SECONDS_PER_COMMAND = 2.0
MOST_RUNS = 50


def add_whip_option(parser: argparse.ArgumentParser) -> None:
    installed = Path(sys.executable).with_name("whip")
    parser.add_argument("--whip", type=Path, default=installed, help="the build to measure")


def compare_named_files(
    command: str, description: str | None, compare: Callable[[str, Path, Path], None]
) -> None:
    """Call `compare(name, whip, output)` for each workload or file on the command line."""
    parser = argparse.ArgumentParser(prog=command, description=description)
    parser.add_argument("files", nargs="*", default=["sqlite"], help="workloads or C files")
    add_whip_option(parser)
    arguments = parser.parse_args()
    print(describe(arguments.whip), end="\n\n")
    for name in arguments.files:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, arguments.whip, Path(folder, "output.o"))


def describe(whip: Path) -> str:
    if not whip.is_file():
        raise SystemExit(f"there is no {whip}: install the package, or name a build with --whip")
    return subprocess.run([whip, "--version"], capture_output=True, text=True).stdout.strip()


def bare_interpreter(whip: Path) -> list[str]:
    """A command that starts the Python that `whip` uses, and does nothing."""
    interpreter = whip.read_text().splitlines()[0].removeprefix("#!")
    return [sys.executable if interpreter == "/bin/sh" else interpreter, "-c", ""]


def need(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise SystemExit(f"this benchmark needs `{program}`, which is not installed")
    return path


def run(command: Words) -> bytes:
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    result = subprocess.run(command, input=b"", capture_output=True, env=environment)
    if result.returncode != 0:
        message = result.stderr.decode(errors="replace")[-2000:]
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{message}")
    return result.stdout


def wall_times(commands: dict[str, Words], fewest_runs: int = 3) -> dict[str, float]:
    """The least time of each, in seconds. They take turns, so that noise falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for turn in range(MOST_RUNS):
        for name, command in commands.items():
            if turn < fewest_runs or sum(times[name]) < SECONDS_PER_COMMAND:
                started = time.perf_counter()
                run(command)
                times[name].append(time.perf_counter() - started)
    return {name: min(samples) for name, samples in times.items()}


def beside(seconds: float, peers_seconds: float) -> list[str]:
    """Cells for both times in milliseconds, and their ratio."""
    return [f"{seconds * 1e3:.0f}", f"{peers_seconds * 1e3:.0f}", f"{seconds / peers_seconds:.2f}"]


def peak_memory(command: Words) -> int:
    """Resident bytes. A child of ours would start with our own peak, so GNU time starts it."""
    with tempfile.NamedTemporaryFile("r") as result:
        run([need("time"), "-f", "%M", "-o", result.name, *command])
        return int(result.read()) * 1024


def profiles(command: Words) -> Iterator[list[str]]:
    """The lines of callgrind's profile for each process that the command starts."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--trace-children=yes", "--compress-strings=no", "--compress-pos=no"]
        output = f"--callgrind-out-file={folder}/%p"
        run([need("valgrind"), "--tool=callgrind", *flags, output, *command])
        for profile in Path(folder).iterdir():
            yield profile.read_text(errors="replace").splitlines()


def total_of(profile: list[str]) -> int:
    return next(int(line.split()[1]) for line in profile if line.startswith("summary:"))


def instructions(command: Words) -> int:
    return sum(total_of(profile) for profile in profiles(command))


def text_size(path: Path) -> int:
    with open(path, "rb") as file:
        sections = ELFFile(file).iter_sections()
        return sum(section["sh_size"] for section in sections if section.name.startswith(".text"))


def print_table(rows: list[list[str]]) -> None:
    """The first row is the heading. The result is also a Markdown table."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    for row in [rows[0], rule, *rows[1:]]:
        cells = [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]
        print(f"| {' | '.join(cells)} |")
    print(flush=True)

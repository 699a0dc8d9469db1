"""Check that a compiler and gcc agree, as caller and as callee, on random signatures.

Each file of signatures is compiled by both, linked by both, and run. A file that fails is kept.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts import signatures
from scripts.run_programs import HOST, emulator_for

SIGNATURES_PER_FILE = 100
SECONDS_UNTIL_HUNG = 600


def disagreements(compiler: list[str], machine: str, text: str, count: int) -> str:
    """What went wrong with a file of `count` signatures, or nothing."""
    ours = [*compiler, f"--target={machine}-linux-gnu", "-w"]
    # An optimised callee relies on all that the convention promises.
    gcc = [f"{machine}-linux-gnu-gcc", "-O1", "-w", "-Wno-psabi"]
    steps = [
        [*ours, "-c", "calls.c", "-o", "ours.o"],
        [*gcc, "-c", "calls.c", "-o", "gcc.o", "-DIS_ORACLE"],
    ]
    run = [*emulator_for(machine), "./calls"]
    for linker in gcc, ours:
        steps += [[*linker, "ours.o", "gcc.o", "-o", "calls"], run]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "calls.c").write_text(text)
        for step in steps:
            result = subprocess.run(
                step, cwd=folder, capture_output=True, text=True, timeout=SECONDS_UNTIL_HUNG
            )
            if result.returncode or (step is run and result.stdout != f"{2 * count} calls\n"):
                status = f"{shlex.join(step)} gave status {result.returncode}"
                return f"{status}\n{result.stdout}{result.stderr}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cc", default="whip-cc", help="the compiler, with any flags")
    parser.add_argument("--machine", default=HOST, help="qemu runs any but the host's")
    parser.add_argument("--count", type=int, default=2000, help="how many signatures")
    parser.add_argument("--seed", type=int, default=0, help="of the first file; the rest count up")
    arguments = parser.parse_args()
    agreed = 0
    starts = range(0, arguments.count, SIGNATURES_PER_FILE)
    for seed, start in enumerate(starts, arguments.seed):
        count = min(SIGNATURES_PER_FILE, arguments.count - start)
        text = signatures.program(seed, count)
        if report := disagreements(shlex.split(arguments.cc), arguments.machine, text, count):
            kept = Path(f"signatures-{seed}.c")
            kept.write_text(text)
            print(f"{kept}: {report}", flush=True)
        else:
            agreed += count
    print(f"{agreed} of {arguments.count} signatures are in files that agree with gcc")
    return 0 if agreed == arguments.count else 1


if __name__ == "__main__":
    sys.exit(main())

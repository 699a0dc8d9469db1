"""Compile and run every C program in some folders, and report passed, failed and skipped.

A program passes by exiting with 0 and, if NAME.expected or NAME.c.expected lies beside it, by
printing exactly that. A compile that fails is a failure. Comments in the program may hold

    flags: -std=c23 -lm                     more flags for the compiler
    { dg-options "-fwrapv" }                the same, as gcc's torture tests put it
    { dg-skip-if "why" { x86_64-*-* } }     a reason to skip it on this machine
    { dg-require-effective-target int16 }   the same
"""

import argparse
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from scripts.commands import compiler_command

HOST = platform.machine()
WASM = "wasm32"
ABSENT_FEATURES = {"int16", "ia32", "ilp32", "llp64", "newlib", "freestanding", "vxworks_kernel"}

OWN_FLAGS = re.compile(r"^\s*(?://|/\*) *flags:(.*?)(?:\*/)?\s*$", re.MULTILINE)
DEJAGNU_FLAGS = re.compile(r'dg-(?:additional-)?options\s+(?:\{\s*)?"([^"]*)"(.*)')
DEJAGNU_SKIP = re.compile(r'dg-skip-if\s+"([^"]*)"\s+\{([^{}]*)\}\s*(?:\{?\s*"\*"|\})')
DEJAGNU_NEEDS = re.compile(r"dg-require-effective-target\s+(\w+)")


@dataclass(frozen=True)
class Outcome:
    verdict: str  # "passed", "failed" or "skipped"
    reason: str = ""


def selects(machine: str, selector: str) -> bool:
    """Evaluate a DejaGnu list of target patterns, which `!` may negate."""
    words = re.findall(r"[^\s{}]+", selector)
    matches = any(fnmatch(f"{machine}-pc-linux-gnu", word) or word == "lp64" for word in words)
    return matches != ("!" in words)


def flags_of(text: str, machine: str = HOST) -> list[str]:
    flags = [flag for line in OWN_FLAGS.findall(text) for flag in shlex.split(line)]
    for options, rest in DEJAGNU_FLAGS.findall(text):
        _, conditional, selector = rest.partition("target")
        if not conditional or selects(machine, selector):
            flags += shlex.split(options)
    return flags


def reason_to_skip(text: str, machine: str = HOST) -> str:
    for reason, selector in DEJAGNU_SKIP.findall(text):
        if "-" in selector and selects(machine, selector):
            return str(reason or "not for this machine")
    absent = ABSENT_FEATURES.intersection(DEJAGNU_NEEDS.findall(text))
    return f"needs {min(absent)}" if absent else ""


def expected_output(program: Path) -> Path | None:
    candidates = (program.with_suffix(".expected"), program.with_suffix(".c.expected"))
    return next((path for path in candidates if path.exists()), None)


def first_error(output: bytes) -> str:
    lines = output.decode(errors="replace").splitlines() or ["no message"]
    return next((line for line in lines if "error" in line), lines[0])


def emulator_for(machine: str) -> list[str]:
    return [] if machine == HOST else [f"qemu-{machine}", "-L", f"/usr/{machine}-linux-gnu"]


def check(program: Path, compiler: list[str], seconds: float = 60, machine: str = HOST) -> Outcome:
    text = program.read_text("latin-1")
    if reason := reason_to_skip(text, machine):
        return Outcome("skipped", reason)
    name = "program.wasm" if machine == WASM else "program"
    with tempfile.TemporaryDirectory() as folder:
        build = [
            *compiler,
            str(program),
            *flags_of(text, machine),
            "-lm",
            "-o",
            f"{folder}/{name}",
        ]
        try:
            built = subprocess.run(build, capture_output=True, timeout=seconds)
            if built.returncode != 0:
                return Outcome("failed", f"compile: {first_error(built.stderr)}")
            runner = emulator_for(machine)
            if machine == WASM:
                validated = subprocess.run(["wasm-validate", build[-1]], capture_output=True)
                if validated.returncode != 0:
                    return Outcome("failed", f"validate: {first_error(validated.stderr)}")
                runner = [compiler[0].removesuffix("-cc"), "run"]
            ran = subprocess.run(
                [*runner, f"./{name}"],
                cwd=folder,
                input=b"",
                capture_output=True,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired as hung:
            return Outcome("failed", f"{hung.cmd[0]} took more than {seconds:g} s")
    if ran.returncode != 0:
        how = f"signal {-ran.returncode}" if ran.returncode < 0 else f"status {ran.returncode}"
        return Outcome("failed", f"run: {how} {ran.stderr[-200:].decode(errors='replace')}".strip())
    expected = expected_output(program)
    if expected and expected.read_bytes() not in (ran.stdout, ran.stdout + ran.stderr):
        return Outcome("failed", f"run: the output differs from {expected.name}")
    return Outcome("passed")


def find_programs(paths: list[Path], recursive: bool) -> list[Path]:
    pattern = "**/*.c" if recursive else "*.c"
    return [file for path in paths for file in (sorted(path.glob(pattern)) or [path])]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path, help="folders or single programs")
    parser.add_argument(
        "--cc", type=compiler_command, default="whip-cc", help="the compiler, with any flags"
    )
    parser.add_argument("-r", "--recursive", action="store_true", help="look in subfolders too")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each step")
    parser.add_argument(
        "--machine", default=HOST, help="what --cc compiles for; qemu or `whip run` runs another"
    )
    arguments = parser.parse_args()
    programs = find_programs(arguments.paths, arguments.recursive)
    for program in programs:
        if not program.is_file():
            parser.error(f"there is no C program at {program}")

    counts: Counter[str] = Counter()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        outcomes = pool.map(
            lambda program: check(program, arguments.cc, arguments.timeout, arguments.machine),
            programs,
        )
        for program, outcome in zip(programs, outcomes, strict=True):
            counts[outcome.verdict] += 1
            if outcome.verdict != "passed":
                print(f"{outcome.verdict} {program}: {outcome.reason}", flush=True)
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in ("passed", "failed", "skipped")))
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())

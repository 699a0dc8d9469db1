"""Compile and run every test in folders laid out like Free Pascal's suite, and count the verdicts.

    passed    it exited with the expected status, or only had to compile, or had to be rejected
    refused   the compiler gave an error message, which is shown; for %FAIL, not the one wanted
    wrong     it ran to another status, or was accepted in spite of %FAIL
    crashed   the compiler or the program died or hung
    skipped   it is meant for another machine or version, or needs a person

The tests are the files t*.pp and t*.pas; the others are their units. Directives stand in a test's
first comments, as in { %OPT=-O2 -Sg }: OPT, RESULT, FAIL, NORUN, RECOMPILE, CPU, SKIPCPU, TARGET,
SKIPTARGET, VERSION, MAXVERSION, INTERACTIVE, GRAPH, KNOWNRUNERROR and KNOWNCOMPILEERROR.

With --fpc, a %FAIL test passes only if the compiler's first error is on a line where fpc has one,
and does not say "not supported". A test that fpc accepts is skipped.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from scripts.commands import compiler_command
from scripts.run_programs import HOST, Outcome, emulator_for

FPC_VERSION = (3, 2, 2)
VERDICTS = ("passed", "refused", "wrong", "crashed", "skipped")
NEVER_RUN = ("INTERACTIVE", "GRAPH", "KNOWNRUNERROR", "KNOWNCOMPILEERROR")

FIRST_COMMENTS = re.compile(r"(?:\xef\xbb\xbf)?(?:\s*(?:\{[^}]*\}|//.*|\(\*[\s\S]*?\*\)))*")
DIRECTIVE = re.compile(r"\{\s*%(\w+)\s*=?([^}]*)\}")
COMPILER_FAULT = re.compile(r"(?im)^[^|\n]*internal error|Traceback \(most recent")
FPC_PLACE = r"(?m)^(.+?)\((\d+)(?:,\d+)?\) "
FPC_ERROR = re.compile(FPC_PLACE + "(?:Error|Fatal): (?!There were)")
FPC_WARNING = re.compile(FPC_PLACE + "Warning: ")  # which -Sew makes an error
OUR_ERROR = re.compile(r"(.+?):(\d+):\d+: error: ")


def directives_of(text: str) -> dict[str, str]:
    head = FIRST_COMMENTS.match(text)
    found = DIRECTIVE.findall(head[0] if head else "")
    return {name.upper(): value.strip().strip('"') for name, value in found}


def reason_to_skip(directives: dict[str, str], machine: str = HOST) -> str:
    def lists(name: str, word: str) -> bool:
        return word in re.split(r"[,\s]+", directives.get(name, "").lower())

    def version(name: str) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", directives.get(name, "")))) or FPC_VERSION

    excluded = {
        "CPU": not lists("CPU", machine),
        "SKIPCPU": lists("SKIPCPU", machine),
        "TARGET": not lists("TARGET", "linux"),
        "SKIPTARGET": lists("SKIPTARGET", "linux"),
        "VERSION": version("VERSION") > FPC_VERSION,
        "MAXVERSION": version("MAXVERSION") < FPC_VERSION,
        **dict.fromkeys(NEVER_RUN, True),
    }
    reasons = (name for name in directives if excluded.get(name))
    return next((f"%{name} {directives[name]}".strip() for name in reasons), "")


def first_error(output: str) -> str:
    lines = output.splitlines() or ["no message"]
    return next((line for line in lines if re.search("error|fatal", line, re.I)), lines[-1])


def compare_rejections(ours: str, theirs: str) -> Outcome:
    error = first_error(ours)
    place = OUR_ERROR.match(error)
    found = FPC_ERROR.findall(theirs) or FPC_WARNING.findall(theirs)
    places = {(Path(path).name, line) for path, line in found}
    if place and (Path(place[1]).name, place[2]) in places and "not supported" not in error:
        return Outcome("passed")
    return Outcome("refused", f"{error}; fpc says {first_error(theirs)}")


def directives_in(test: Path) -> dict[str, str]:
    return directives_of(test.read_text("latin-1"))


def flags_for(directives: dict[str, str], program: Path) -> list[str]:
    """A flag such as `win32,win64%-WN` is for those systems alone."""
    parts = [word.rpartition("%") for word in shlex.split(directives.get("OPT", ""))]
    flags = [flag for systems, _, flag in parts if not systems or "linux" in systems.split(",")]
    return [*flags, f"-FE{program.parent}", f"-o{program}"]


@dataclass(frozen=True)
class Runner:
    compiler: list[str]
    machine: str = HOST
    seconds: float = 60
    fpc: list[str] | None = None
    fpc_messages: Path | None = None

    def check(self, test: Path) -> Outcome:
        directives = directives_in(test)
        if reason := reason_to_skip(directives, self.machine):
            return Outcome("skipped", reason)
        with tempfile.TemporaryDirectory() as folder:
            try:
                return self.build_and_run(test.resolve(), directives, Path(folder))
            except subprocess.TimeoutExpired as hung:
                return Outcome("crashed", f"{hung.cmd[0]} took more than {self.seconds:g} s")

    def fpc_errors(self, test: Path, directives: dict[str, str]) -> str:
        """What fpc says in rejecting the test, or nothing."""
        saved = self.fpc_messages and self.fpc_messages / test.parent.name / f"{test.name}.txt"
        if saved and saved.exists():
            return saved.read_text()
        with tempfile.TemporaryDirectory() as folder:
            flags = flags_for(directives, Path(folder, "program"))
            status, output = self.execute([*(self.fpc or []), *flags, str(test)], Path(folder))
        errors = output if status else ""
        if saved:
            saved.parent.mkdir(parents=True, exist_ok=True)
            saved.write_text(errors)
        return errors

    def build_and_run(self, test: Path, directives: dict[str, str], folder: Path) -> Outcome:
        is_compared = self.fpc and "FAIL" in directives
        if is_compared and not (fpc_errors := self.fpc_errors(test, directives)):
            return Outcome("skipped", "fpc accepts it")
        program = folder / "program"
        flags = flags_for(directives, program)
        status, output = self.execute([*self.compiler, *flags, str(test)], folder)
        if status == 0 and "RECOMPILE" in directives:
            flags += shlex.split(directives["RECOMPILE"])
            status, output = self.execute([*self.compiler, *flags, str(test)], folder)
        if status < 0 or COMPILER_FAULT.search(output):
            return Outcome("crashed", f"compile: {first_error(output)}")
        if "FAIL" in directives:
            if not status:
                return Outcome("wrong", "it should be rejected")
            return compare_rejections(output, fpc_errors) if is_compared else Outcome("passed")
        if status:
            return Outcome("refused", first_error(output))
        is_unit = not program.exists() and re.search(r"(?i)\bunit\s", test.read_text("latin-1"))
        if "NORUN" in directives or is_unit:
            return Outcome("passed")
        status, output = self.execute([*emulator_for(self.machine), str(program)], folder)
        if status < 0:
            return Outcome("crashed", f"run: signal {-status}")
        if status != int(directives.get("RESULT", 0)):
            return Outcome("wrong", f"run: status {status}: {output[-160:].strip()!r}")
        return Outcome("passed")

    def execute(self, words: list[str], folder: Path) -> tuple[int, str]:
        done = subprocess.run(
            words, cwd=folder, input=b"", capture_output=True, timeout=self.seconds
        )
        return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def find_tests(path: Path) -> list[Path]:
    return sorted([*path.glob("t*.pp"), *path.glob("t*.pas")]) or [path]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path, help="folders or single tests")
    parser.add_argument(
        "--pc", type=compiler_command, default="whip pc", help="the compiler, with any flags"
    )
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each step")
    parser.add_argument("--machine", default=HOST, help="what --pc compiles for; qemu runs another")
    parser.add_argument("--only", choices=("must-fail", "must-compile"), help="one kind of test")
    parser.add_argument(
        "--fpc", type=compiler_command, help="fpc, with any flags, to judge rejections"
    )
    parser.add_argument("--fpc-messages", type=Path, help="a folder that keeps them between runs")
    arguments = parser.parse_args()
    tests = [test for path in arguments.paths for test in find_tests(path)]
    for test in tests:
        if not test.is_file():
            parser.error(f"there is no test at {test}")
    if arguments.only:
        must_fail = arguments.only == "must-fail"
        tests = [test for test in tests if ("FAIL" in directives_in(test)) == must_fail]

    runner = Runner(
        arguments.pc,
        arguments.machine,
        arguments.timeout,
        arguments.fpc,
        arguments.fpc_messages,
    )
    counts: Counter[str] = Counter()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for test, outcome in zip(tests, pool.map(runner.check, tests), strict=True):
            counts[outcome.verdict] += 1
            if outcome.verdict != "passed":
                print(f"{outcome.verdict} {test}: {outcome.reason}", flush=True)
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS))
    return 1 if counts["wrong"] or counts["crashed"] else 0


if __name__ == "__main__":
    sys.exit(main())

"""Make a program that differs as small as it can be while it still differs in the same way.

cvise shrinks C, and runs this module to judge each candidate.
"""

import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from scripts.differential import comparisons
from scripts.differential.generators import GENERATORS, Generator
from scripts.differential.pascal_frame import INDENT
from scripts.differential.trials import Differed, Skipped, Trial, ask_oracle
from scripts.run_programs import flags_of

ROOT = Path(__file__).parents[2]
SIGNS_OF_UNDEFINED = [
    *("uninitialized", "maybe-uninitialized", "return-type", "implicit", "int-conversion"),
    *("format", "sequence-point", "return-local-addr", "builtin-declaration-mismatch"),
]
SANITISED = [
    *("-fsanitize=undefined", "-fno-sanitize=alignment", "-fsanitize-undefined-trap-on-error"),
    "-ftrivial-auto-var-init=pattern",
]


def shows(symptom: str, generator: Generator, text: str, trial: Trial) -> bool:
    try:
        with suppress(Skipped):
            generator.compare(text, trial)
    except Differed as difference:
        return difference.symptom == symptom
    return False


def seems_defined(generator: Generator, source: Path) -> bool:
    """gcc warns of nothing undefined, and its sanitised build agrees with its plain one."""
    if generator.comparison is comparisons.c_tokens:
        return True
    text = source.read_text()
    errors = [f"-Werror={warning}" for warning in SIGNS_OF_UNDEFINED]
    strict = ["gcc", "-O1", "-S", "-o-", *errors, "-Wno-format-zero-length", *flags_of(text)]
    # A file of signatures is also linked by plain gcc, which would leave this library out.
    address = ["-fsanitize=address"] * (generator.comparison is comparisons.c_output)
    try:
        ask_oracle([*strict, source.name], source.parent)
        generator.compare(text, Trial(("gcc", *SANITISED, *address)))
    except (Differed, Skipped):
        return False
    return True


def without_statements(text: str, is_interesting: Callable[[str], bool]) -> str:
    """Drop runs of a Pascal program's statements: long runs first, and at last single ones."""
    lines = text.splitlines(keepends=True)
    kept = [number for number, line in enumerate(lines) if line.startswith(INDENT)]
    frame = set(range(len(lines))).difference(kept)

    def program(statements: list[int]) -> str:
        return "".join(lines[number] for number in sorted(frame.union(statements)))

    length = len(kept)
    while length > 1:
        length = (length + 1) // 2
        for start in reversed(range(0, len(kept), length)):
            fewer = kept[:start] + kept[start + length :]
            if is_interesting(program(fewer)):
                kept = fewer
    return program(kept)


def shrunk(name: str, text: str, trial: Trial, symptom: str) -> str | None:
    """None if a C program seems undefined as it stands."""
    generator = GENERATORS[name]
    if generator.suffix == ".pas":
        return without_statements(text, lambda fewer: shows(symptom, generator, fewer, trial))
    judge = [sys.executable, "-m", __name__, name, symptom, trial.machine, trial.level]
    command = shlex.join(["env", f"PYTHONPATH={ROOT}", *judge, *trial.compiler])
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "random.c")
        source.write_text(text)
        if not seems_defined(generator, source):
            return None
        cvise = ["cvise", "--tidy", "--commands", command, source.name]
        subprocess.run(cvise, cwd=folder, check=True, capture_output=True)
        return source.read_text()


def judge_candidate(name: str, symptom: str, machine: str, level: str, *compiler: str) -> bool:
    generator, source = GENERATORS[name], Path("random.c")
    trial = Trial(compiler, machine, level)
    return shows(symptom, generator, source.read_text(), trial) and seems_defined(generator, source)


if __name__ == "__main__":
    sys.exit(not judge_candidate(*sys.argv[1:]))

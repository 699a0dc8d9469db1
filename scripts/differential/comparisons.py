"""The ways to compare our compilers with an oracle. Each raises `Differed` or `Skipped`."""

import re
from itertools import zip_longest
from pathlib import Path

from scripts.differential.trials import RUN_SECONDS, Differed, Skipped, Trial, ask_oracle, ask_ours
from scripts.run_programs import flags_of

ORACLE_RUN_SECONDS = 0.25  # a tenth of Csmith's programs never end
C_TOKEN = re.compile(
    r"""(?:u8|[uUL])?"(?:\\.|[^"\\\n])*" | [uUL]?'(?:\\.|[^'\\\n])*'
    | \.?\d(?:[eEpP][+-]|[\w.])* | \w+
    | \.\.\. | <<= | >>= | -> | \+\+ | -- | << | >> | && | \|\| | \#\# | [-+*/%&|^<>=!]= | \S""",
    re.VERBOSE,
)


def require_same_lines(found: list[str], expected: list[str]) -> None:
    for ours, theirs in zip_longest(found, expected, fillvalue="nothing"):
        if ours != theirs:
            raise Differed("the output differs", f"{ours[:200]!r} should be {theirs[:200]!r}")


def c_output(source: Path, trial: Trial) -> None:
    """Both builds of a C program print the same. A comment `// flags:` in it adds flags."""
    folder = source.parent
    arguments = ["-w", source.name, *flags_of(source.read_text())]
    ask_oracle([*trial.gcc, *arguments, "-o", "theirs"], folder)
    expected = ask_oracle(trial.running("theirs"), folder, ORACLE_RUN_SECONDS)
    ask_ours("build", [*trial.ours, *arguments, "-o", "ours"], folder)
    found = ask_ours("run", trial.running("ours"), folder, RUN_SECONDS)
    require_same_lines(found.splitlines(), expected.splitlines())


def c_calls(source: Path, trial: Trial) -> None:
    """A file of signatures, compiled by both, passes its own checks whichever of them links it."""
    folder = source.parent
    # An optimised callee relies on all that the convention promises.
    gcc = [*trial.gcc, "-O1", "-w", "-Wno-psabi"]
    ask_oracle([*gcc, "-c", source.name, "-o", "theirs.o", "-DIS_ORACLE"], folder)
    ask_ours("build", [*trial.ours, "-w", "-c", source.name, "-o", "ours.o"], folder)
    calls = 2 * source.read_text().count("begin(WHO")
    try:
        for linker in gcc, trial.ours:
            ask_ours("link", [*linker, "ours.o", "theirs.o", "-o", "calls"], folder)
            found = ask_ours("run", trial.running("calls"), folder, RUN_SECONDS)
            require_same_lines(found.splitlines(), [f"{calls} calls"])
    except Differed:
        # The seed is skipped if gcc cannot call its own code either.
        ask_oracle([*gcc, source.name, "theirs.o", "-o", "calls"], folder)
        ask_oracle(trial.running("calls"), folder, ORACLE_RUN_SECONDS)
        raise


def c_tokens(source: Path, trial: Trial) -> None:
    """Both preprocessors give the same tokens, whatever the space between them.

    The standard leaves open which spaces `#` sees where macros have expanded. A difference in
    those is skipped if gcc and clang differ there too.
    """

    def statements(text: str) -> list[str]:
        return " ".join(C_TOKEN.findall(text)).split(";")

    arguments = ["-w", "-E", "-P", source.name, *flags_of(source.read_text())]
    expected = ask_oracle([*trial.gcc, *arguments], source.parent)
    found = ask_ours("build", [*trial.ours, *arguments], source.parent)
    ours, theirs = statements(found), statements(expected)
    if ours != theirs and "".join(ours).replace(" ", "") == "".join(theirs).replace(" ", ""):
        second = statements(ask_oracle(["clang", *arguments], source.parent))
        if all(
            gcc == own or gcc != clang
            for own, gcc, clang in zip(ours, theirs, second, strict=False)
        ):
            raise Skipped("gcc and clang differ about the spaces in a string")
    require_same_lines(ours, theirs)


def pascal_output(source: Path, trial: Trial) -> None:
    """Both builds of a Pascal program print the same. The oracle runs on the host."""
    folder = source.parent
    ask_oracle(["fpc", "-v0", "-l-", source.name, "-otheirs"], folder)
    expected = ask_oracle(["./theirs"], folder, ORACLE_RUN_SECONDS)
    ask_ours("build", [*trial.ours, "-vw-", source.name, "-oours"], folder)
    found = ask_ours("run", trial.running("ours"), folder, RUN_SECONDS)
    require_same_lines(found.split("\n"), expected.split("\n"))

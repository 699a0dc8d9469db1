"""Pascal programs print what x86-64 fpc's builds print, on every machine and at every level.

Beside NAME.pas lie NAME.expected and perhaps NAME.input. Units are *.pp. A comment may say

    { flags: -Mobjfpc -Fuparts }    more flags, with paths from the program's folder
    { status: 201 }                 the exit status, if not 0
    { needs: Extended }             the output shows 80-bit arithmetic, which only x86-64 has
    { oracle: -O0 }                 Pascal leaves the output open; ours is the same everywhere
    { oracle: fp-units-fcl }        fpc printed it with that Debian package, which tests lack
"""

import re
from pathlib import Path

import pytest

from scripts.run_programs import HOST, emulator_for

ROOT = Path(__file__).parents[2]
PROGRAMS = sorted([*ROOT.glob("tests/pascal/*/*.pas"), *ROOT.glob("examples/*.pas")])


def marks_of(program):
    return dict(re.findall(r"^\{ (\w+): (.*) \}$", program.read_text(), re.MULTILINE))


def name_of(program):
    return f"{program.parent.name}/{program.stem}"


def builds():
    for program in PROGRAMS:
        portable = "needs" not in marks_of(program)
        for machine in ("x86_64", "aarch64", "riscv64") if portable else ("x86_64",):
            for level in ("-O0", "-O2"):
                is_quick = (machine, level) == (HOST, "-O0") and program.parent.name != "units"
                marks = [] if is_quick else [pytest.mark.slow]
                name = f"{name_of(program)}-{machine}{level}"
                yield pytest.param(program, machine, level, id=name, marks=marks)


@pytest.fixture
def check(run, tmp_path):
    def build_and_compare(program, compiler, machine):
        marks = marks_of(program)
        flags = [*marks.get("flags", "").split(), f"-FE{tmp_path}", f"-o{tmp_path}/program"]
        run(*compiler, *flags, program.name, cwd=program.parent)
        given = program.with_suffix(".input")
        result = run(
            *emulator_for(machine),
            "./program",
            input=given.read_bytes() if given.exists() else b"",
            text=False,
            check=False,
        )
        expected = program.with_suffix(".expected").read_bytes()
        assert result.stdout.decode("latin-1") == expected.decode("latin-1"), result.stderr
        assert result.returncode == int(marks.get("status", 0)), result.stderr

    return build_and_compare


@pytest.mark.parametrize(("program", "machine", "level"), list(builds()))
def test_program(program, machine, level, check, whip_bin):
    check(program, [whip_bin / "whip", "pc", level, f"--target={machine}-linux-gnu"], machine)


@pytest.mark.slow
@pytest.mark.parametrize(
    "program", [program for program in PROGRAMS if "oracle" not in marks_of(program)], ids=name_of
)
def test_expected_output_is_fpcs(program, check):
    check(program, ["fpc"], "x86_64")

"""Every C file under tests/programs and examples, by the rules of scripts/run_programs.py."""

from pathlib import Path

import pytest

from scripts.run_programs import Outcome, check

ROOT = Path(__file__).parent.parent
PROGRAMS = sorted([*ROOT.glob("tests/programs/**/*.c"), *ROOT.glob("examples/*.c")])


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: str(path.relative_to(ROOT)))
def test_program(program, whip_bin):
    assert check(program, [str(whip_bin / "whip-cc")]) == Outcome("passed")

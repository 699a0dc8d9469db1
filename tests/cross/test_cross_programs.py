"""The test programs and the examples, on the other machines."""

from pathlib import Path

import pytest

from scripts.run_programs import check

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PROGRAMS = sorted([*ROOT.glob("tests/programs/**/*.c"), *ROOT.glob("examples/*.c")])


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: str(path.relative_to(ROOT)))
def test_program(program, target, whip_bin):
    outcome = check(program, [str(whip_bin / "whip-cc"), target.flag], machine=target.machine)
    if outcome.verdict == "skipped":
        pytest.skip(outcome.reason)
    assert outcome.verdict == "passed", outcome.reason

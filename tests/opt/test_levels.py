"""Programs give the same results at every level on every machine, with both checkers on."""

from pathlib import Path

import pytest

from scripts.run_programs import Outcome, check

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent.parent
OWN = sorted(ROOT.glob("tests/opt/programs/*.c"))
COMMON = sorted([*ROOT.glob("tests/programs/**/*.c"), *ROOT.glob("examples/*.c")])


def name_of(path):
    return str(path.relative_to(ROOT))


def passes(program, whip_bin, *flags, machine="x86_64"):
    compiler = [str(whip_bin / "whip-cc"), f"--target={machine}-linux-gnu", "-fverify-passes"]
    return check(program, [*compiler, *flags], machine=machine) == Outcome("passed")


@pytest.mark.parametrize("level", ["-O1", "-O2", "-O3", "-Os"])
@pytest.mark.parametrize("program", OWN, ids=name_of)
def test_hazards(program, level, whip_bin):
    assert passes(program, whip_bin, level)


@pytest.mark.parametrize("program", OWN, ids=name_of)
def test_hazards_with_other_frames(program, whip_bin):
    flags = ["-O2", "-g", "-fPIC", "-fno-omit-frame-pointer", "-fstack-protector-all"]
    assert passes(program, whip_bin, *flags)


@pytest.mark.parametrize("program", COMMON, ids=name_of)
def test_language(program, whip_bin):
    assert passes(program, whip_bin, "-O2")


@pytest.mark.parametrize("machine", ["aarch64", "riscv64"])
@pytest.mark.parametrize("program", OWN + COMMON, ids=name_of)
def test_other_machines(program, machine, whip_bin):
    assert passes(program, whip_bin, "-O3", machine=machine)

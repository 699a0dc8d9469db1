"""A slice of the random programs, and the command that runs them."""

import sys
from pathlib import Path

import pytest

from scripts.differential.generators import GENERATORS
from scripts.differential.shrinking import seems_defined
from scripts.differential.trials import Differed, Skipped, Trial

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture
def differential(run, whip_bin):
    def command(*arguments):
        compilers = ["--cc", f"{whip_bin}/whip cc", "--pc", f"{whip_bin}/whip pc"]
        module = [sys.executable, "-m", "scripts.differential"]
        return run(*module, *compilers, *arguments, check=False, env={"PYTHONPATH": str(ROOT)})

    return command


@pytest.mark.parametrize("name", GENERATORS)
def test_programs_agree_with_the_oracle(differential, name):
    result = differential(name, "--seed", 4, "--count", 6, "--no-shrink")
    assert result.stdout == f"{name}, seeds 4 to 9: 6 agreed, 0 differed, 0 skipped\n"
    assert result.returncode == 0


def test_pascal_difference_is_kept_and_shrunk(differential, write, tmp_path):
    faulty = write("faulty", 'sed -i "s/|/!/" random.pas; exec fpc "$@"\n')
    flags = ["--pc", f"sh {faulty}", "--machine", "x86_64", "--level", 0, "--count", 1]
    result = differential("pascal-strings", *flags)
    assert result.returncode == 1
    assert result.stdout.endswith("0 agreed, 1 differed, 0 skipped\n")
    small = (tmp_path / "pascal-strings-0-small.pas").read_text()
    assert "|" in small
    assert (
        small.count("\n    ") <= 3 < (tmp_path / "pascal-strings-0.pas").read_text().count("\n    ")
    )


def test_wrong_output_is_a_difference():
    text = 'int printf(const char *, ...); int main(void) { printf("%d", (char)200); }'
    with pytest.raises(Differed, match="'200' should be '-56'"):
        GENERATORS["constants"].compare(text, Trial(("gcc", "-funsigned-char")))


def test_program_that_never_ends_is_skipped():
    with pytest.raises(Skipped, match="too slow"):
        GENERATORS["csmith"].compare("int main(void) { for (;;); }", Trial(("gcc",)))


@pytest.mark.parametrize(
    ("body", "is_defined"),
    [
        ("return big - big;", True),
        ("int n; return n & !big;", False),
        ("return big + 1 == 0;", False),
        ("int a[2] = {0}, *volatile p = a; return p[2] == big;", False),
    ],
)
def test_shrinking_turns_away_undefined_programs(write, body, is_defined):
    source = write("random.c", f"volatile int big = 0x7fffffff; int main(void) {{ {body} }}")
    assert seems_defined(GENERATORS["csmith"], source) == is_defined

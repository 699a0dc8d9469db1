"""SQLite answers the same when its assembly crosses between the two toolchains."""

from pathlib import Path

import pytest

from bench import workloads

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).parent.parent / "workloads" / "features.sql"


def test_through_our_listing_and_gnu_as_and_through_gccs_and_ours(cc, gcc, whip, run):
    library, shell, *flags = workloads.program_arguments("sqlite")
    gcc("-c", shell, "-o", "shell.o")

    def answers(name):
        gcc(f"{name}.o", "shell.o", *flags, "-o", name)
        return run(f"./{name}", "-bail", f"{name}.db", input=SCRIPT.read_text()).stdout

    gcc("-S", "-g", "-fPIC", library, "-o", "gcc.s")
    run("as", "gcc.s", "-o", "reference.o")
    expected = answers("reference")
    assert expected.endswith("integrity_check\nok\n")

    whip("as", "gcc.s", "-o", "assembled.o")
    assert answers("assembled") == expected

    cc("-S", library, "-o", "ours.s")
    run("as", "ours.s", "-o", "listed.o")
    assert answers("listed") == expected

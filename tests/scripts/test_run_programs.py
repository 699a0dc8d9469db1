import sys
from pathlib import Path

import pytest

from scripts.run_programs import flags_of, reason_to_skip

ROOT = Path(__file__).parents[2]


def test_each_way_to_fail_is_counted(write, run, tmp_path):
    write("passes.c", '// flags: -DN=0\nint main(void) { __builtin_puts("a"); return N; }')
    write("passes.c.expected", "a\n")
    write("differs.c", "int main(void) { return 0; }")
    write("differs.expected", "a\n")
    write("status.c", "int main(void) { return 3; }")
    write("rejected.c", "int main(void) { return missing; }")
    write("elsewhere.c", "/* { dg-require-effective-target int16 } */")
    command = [sys.executable, "-m", "scripts.run_programs", "--cc=gcc", tmp_path]
    result = run(*command, cwd=ROOT, check=False)
    assert result.returncode == 1
    assert result.stdout.splitlines()[-1] == "1 passed, 3 failed, 1 skipped"


@pytest.mark.parametrize(
    ("comment", "flags"),
    [
        ('/* { dg-options "-fwrapv -w" } */', ["-fwrapv", "-w"]),
        ('/* { dg-additional-options "-DA" { target { x86_64-*-* } } } */', ["-DA"]),
        ('/* { dg-options "-mieee" { target alpha*-*-* } } */', []),
        ('/* { dg-options "-DA" { target { ! x86_64-*-* } } } */', []),
        ("/* flags: -std=c23 */", ["-std=c23"]),
    ],
)
def test_flags_in_comments(comment, flags):
    assert flags_of(comment) == flags


def test_skip_applies_only_to_its_machines():
    assert reason_to_skip('{ dg-skip-if "why" { x86_64-*-* } }') == "why"
    assert reason_to_skip('{ dg-skip-if "why" { avr-*-* } }') == ""
    assert reason_to_skip('{ dg-skip-if "why" { *-*-* } { "-O2" } }') == ""

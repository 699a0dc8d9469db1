import sys
from pathlib import Path

import pytest

from scripts.run_pascal_suite import compare_rejections, directives_of, reason_to_skip

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_each_verdict_is_counted(write, run, tmp_path):
    write(
        "tpasses.pp",
        "{ %OPT=linux%-dN os2%-Z }\n{ %result=3 }\nuses u; begin {$ifdef N}Halt(3){$endif} end.",
    )
    write("u.pp", "unit u; interface implementation end.")
    write("tunit.pp", "unit tunit; interface implementation end.")
    write("tcompiles.pp", "{ %NORUN } begin Halt(1) end.")
    write("trejected.pp", "{ %FAIL } begin missing end.")
    write("trefused.pp", "begin missing end.")
    write("twrong.pp", "begin Halt(1) end.")
    write("taccepted.pp", "{ %FAIL } begin end.")
    write("tkilled.pp", "uses BaseUnix; begin FpKill(FpGetPid, SIGKILL) end.")
    write("telsewhere.pp", "{ %CPU=m68k } begin end.")
    command = [sys.executable, "-m", "scripts.run_pascal_suite", "--pc=fpc", tmp_path]
    result = run(*command, cwd=ROOT, check=False)
    assert result.returncode == 1
    assert result.stdout.splitlines()[-1] == "4 passed, 1 refused, 2 wrong, 1 crashed, 1 skipped"


@pytest.mark.parametrize(
    ("comments", "reason"),
    [
        ("{ %CPU=i386,x86_64 }", ""),
        ("{%skipcpu=x86_64}", "%SKIPCPU x86_64"),
        ("{ %TARGET=win32,win64 }", "%TARGET win32,win64"),
        ("// why\n{ %SKIPTARGET=linux }", "%SKIPTARGET linux"),
        ("{ %VERSION=1.1 }", ""),
        ("{ %MAXVERSION=1.0.99 }", "%MAXVERSION 1.0.99"),
        ("program late; { %INTERACTIVE }", ""),
    ],
)
def test_first_comments_say_where_a_test_applies(comments, reason):
    assert reason_to_skip(directives_of(comments), "x86_64") == reason


@pytest.mark.parametrize(
    ("ours", "verdict"),
    [
        ("/tests/t.pp:4:1: error: 'x' is not declared", "passed"),
        ("/tests/t.pp:9:1: error: 'x' is not declared", "refused"),
        ("/tests/u.pp:4:1: error: 'x' is not declared", "refused"),
        ("/tests/t.pp:4:1: error: 'asm' blocks are not supported", "refused"),
    ],
)
def test_rejection_counts_only_at_a_line_of_fpc(ours, verdict):
    theirs = "t.pp(4,3) Error: Identifier not found\nt.pp(9) Fatal: There were 1 errors\n"
    assert compare_rejections(ours, theirs).verdict == verdict

"""The flags that steer the optimiser, and those that show its work."""

import re
import sys

import pytest

from coachwhip.backend.opt.pipeline import PASSES


def test_the_census_has_firings_and_refusals_only_when_optimising(cc, write, squares):
    write("a.c", squares + "__attribute__((noinline)) int g(void) { return 1; } int h() { g(); }")
    census = cc("-O2", "-c", "a.c", "--stats").stderr
    assert "inline.calls 1\n" in census
    assert "inline.declined.noinline" in census
    assert "inline." not in cc("-O0", "-c", "a.c", "--stats").stderr


def test_a_long_chain_of_single_calls_is_inlined_in_pieces(cc, write):
    links = [f"static void f{n + 1}(void) {{ v += {n}; f{n}(); }}" for n in range(100)]
    first, last = "volatile int v; void f0(void);", "void run(void) { f100(); }"
    write("a.c", "\n".join([first, *links, last]))
    census = cc("-O2", "-c", "a.c", "--stats").stderr
    assert "inline.calls 97\n" in census
    assert "inline.declined.too-deep" in census


def test_level_zero_loads_none_of_the_optimiser(whip_bin, run, write, squares):
    write("a.c", squares)
    command = [sys.executable, "-v", whip_bin / "whip-cc", "-c", "a.c"]
    assert not re.search(r"backend.opt|optimiser", run(*command).stderr)
    assert re.search(r"backend.opt|optimiser", run(*command, "-O1").stderr)


def test_the_ir_is_shown_after_a_pass(cc, write, squares):
    write("a.c", squares)
    assert "call @square" in cc("-O2", "-c", "a.c", "--dump-ir=record").stderr
    final = cc("-O2", "-c", "a.c", "--dump-ir").stderr
    assert "function sum" in final
    assert "call" not in final
    assert 'digraph "sum after last"' in cc("-O2", "-c", "a.c", "--dump-cfg").stderr


@pytest.mark.parametrize("flag", ["--dump-ir=nothing", "-fdisable-pass=inline,nothing"])
def test_an_unknown_pass_is_named(cc, write, flag, squares):
    write("a.c", squares)
    result = cc("-O2", "-c", "a.c", flag, check=False)
    assert result.returncode == 1
    assert "there is no pass 'nothing'" in result.stderr


@pytest.mark.parametrize("name", PASSES)
def test_any_pass_can_be_switched_off(run_c, name, squares):
    source = (
        squares
        + "int main() { int a[] = {10, 20}; switch (sum(a, 2)) case 50: return 0; return 1; }"
    )
    assert run_c(source, "-O2", "-fverify-passes", f"-fdisable-pass={name}").returncode == 0


def test_a_pass_that_is_switched_off_does_nothing(code, squares):
    assert "idiv" not in code(squares, "-O2")
    assert "idiv" in code(squares, "-O2", "-fdisable-pass=divide-constants")
    assert "idiv" in code(squares, "-Os")

import pytest

from bench import budget, phases, scaling

PROFILE = """\
summary: 1000
fl=c/__native_coachwhip___frontend___c___statements.c
fn=CPyDef_statements___Statements___parse
1 10
cfn=PyList_Append
calls=1 1
2 5
cfn=CPyDef_stack___Stack___push
calls=1 1
3 30
fi=c/__native_coachwhip___backend___direct___loader.c
4 7
fl=c/__native_coachwhip___codegen___stack.c
fn=CPyDef_stack___Stack___push
1 30
fl=listobject.c
fn=PyList_Append
1 5
"""


def test_phase_pays_for_the_interpreter_but_not_for_other_phases():
    counts = phases.split(PROFILE.splitlines(), "phase")
    assert counts == {"parser and types": 15, "back end": 7, "value stack": 30, phases.REST: 948}


def test_budget_allows_five_percent():
    assert budget.over_budget({"a": 105, "b": 106}, {"a": 100, "b": 100}) == ["b"]


@pytest.mark.parametrize("dimension", sorted(scaling.DIMENSIONS.keys() - {"headers"}))
def test_scaling_input_compiles(dimension, cc):
    result = cc("-c", "-", "-o", "-", input=scaling.DIMENSIONS[dimension](50).encode(), text=False)
    assert result.stdout.startswith(b"\x7fELF")

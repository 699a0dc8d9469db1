"""Runs the cases in `ir/PASS.ir`. Each is a piece of text IR that starts with `; case: NAME`.

`; passes:` names the passes to run, if not just the file's; `; machine:` chooses that.
Afterwards the last function must have each `; has:` line's text and no `; lacks:` line's, and the
census must have each `; counts:` line's event.
"""

import re
from pathlib import Path

import pytest

from coachwhip.arch.machines import create_machine
from coachwhip.backend.opt.ir.parser import parse
from coachwhip.backend.opt.ir.text import function_text
from coachwhip.backend.opt.ir.verifier import verify
from coachwhip.backend.opt.passes.dead_code import count_uses
from coachwhip.backend.opt.passes.inline import obstacle_to_inlining, size_of_body
from coachwhip.backend.opt.pipeline import PASSES
from coachwhip.backend.opt.unit import Unit
from coachwhip.codegen.options import CodeOptions
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.targets import platform_named
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.positions import SourceMap
from coachwhip.support.warning_options import WarningOptions

FOLDER = Path(__file__).parent / "ir"
CASES = {
    f"{path.stem}: {case.splitlines()[0]}": (path.stem, case.partition("\n")[2])
    for path in sorted(FOLDER.glob("*.ir"))
    for case in path.read_text().split("; case: ")[1:]
}


def directives(word, text):
    return re.findall(rf"^; {word}: (.*)$", text, re.MULTILINE)


def context_for(text):
    platform = platform_named((directives("machine", text) or ["x86_64"])[0] + "-linux-gnu")
    object_file, options = ObjectFile(platform.elf_machine, b"test"), CodeOptions()
    options.level = 2
    diagnostics = Diagnostics(SourceMap(), WarningOptions())
    return Unit(create_machine(platform, object_file), object_file, options, diagnostics).context


def define_callee(function, context):
    context.define(function)
    definition = context.definition_of(function.symbol)
    definition.is_ready = definition.is_root = True
    definition.size = size_of_body(function)
    definition.obstacle = obstacle_to_inlining(function, context)


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    default_pass, text = CASES[name]
    context = context_for(text)
    *callees, function = parse(text)
    for callee in callees:
        define_callee(callee, context)
    if default_pass == "unroll-recursion":
        define_callee(function, context)
    verify(function, "parsing")
    for step in " ".join(directives("passes", text) or [default_pass]).split():
        if step != "literals":
            count_uses(function)
        PASSES[step](function, context)
        verify(function, step)
    result = function_text(function)
    assert directives("has", text) or directives("lacks", text), "the case expects nothing"
    for wanted in directives("has", text):
        assert wanted in result
    for unwanted in directives("lacks", text):
        assert unwanted not in result
    for event in directives("counts", text):
        assert event in context.census


@pytest.mark.parametrize("name", PASSES)
def test_each_pass_has_a_case_that_fires_and_one_that_declines(name):
    titles = [title for title in CASES if CASES[title][0] == name]
    assert any(title.startswith(f"{name}: declines") for title in titles)
    assert any(not title.startswith(f"{name}: declines") for title in titles)


@pytest.mark.parametrize("name", CASES)
def test_printed_text_reads_back_the_same(name):
    printed = function_text(parse(CASES[name][1])[-1])
    assert function_text(parse(printed)[0]) == printed


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("%a:i32 = add %b, 1\n%b:i32 = receive #7\nreturn", "nothing to receive"),
        ("%a:i32 = add %a, 1\nreturn", "a use precedes its value"),
        ("%a:i32 = add 1L, 1\nreturn", "inputs of the wrong types"),
        ("branch.i32 equal 1, 2 -> x, x\nx:\nreturn", "wrong successors"),
        ("%a:i32 = add 1, 1", "a terminator is out of place"),
        (
            "branch.i32 equal 1, 2 -> x, y\nx:\n%a:i32 = add 1, 1\njump -> y\ny:\nreturn %a in 0",
            "does not dominate",
        ),
    ],
)
def test_the_verifier_refuses(body, problem):
    with pytest.raises(AssertionError, match=problem):
        verify(parse(f"function f\nstart:\n{body}")[0], "parsing")

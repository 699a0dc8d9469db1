"""examples/toy, and the tutorial in docs/builder.md."""

import ast
import doctest
import os
import re
import sys
import textwrap
from pathlib import Path

import pytest

import coachwhip
from coachwhip import builder
from scripts.run_programs import HOST, emulator_for

ROOT = Path(__file__).parents[2]
TOY = ROOT / "examples" / "toy" / "toy.py"
PROGRAMS = pytest.mark.parametrize(
    "program", sorted(TOY.parent.glob("*.toy")), ids=lambda p: p.stem
)
PAGE = (ROOT / "docs" / "builder.md").read_text()


@pytest.fixture
def toy(run):
    path = {"PYTHONPATH": os.path.dirname(coachwhip.__path__[0])}
    return lambda *words, **options: run(sys.executable, TOY, *words, env=path, **options)


def expected(program):
    return program.with_suffix(".expected").read_text()


@PROGRAMS
def test_runs_in_memory(program, toy):
    assert toy(program).stdout == expected(program)


@pytest.mark.slow
@PROGRAMS
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("machine", [HOST, "aarch64", "riscv64"])
def test_runs_on_each_machine(program, machine, level, toy, run):
    toy(program, level, "-g", f"--target={machine}-linux-gnu", "-o", "a.out")
    assert run(*emulator_for(machine), "./a.out").stdout == expected(program)


@PROGRAMS
def test_runs_as_webassembly(program, toy, whip):
    toy(program, "--target=wasm32-wasi", "-o", "a.wasm")
    assert whip("run", "a.wasm").stdout == expected(program)


@PROGRAMS
def test_runs_as_c(program, toy, gcc, run, tmp_path):
    toy(program, "-o", "a.c")
    assert f'"{program}"\n' in (tmp_path / "a.c").read_text()
    gcc("-O2", "-fsanitize=undefined", "-fno-sanitize-recover=all", "a.c", "-lm")
    assert run("./a.out").stdout == expected(program)


@pytest.mark.slow
def test_debugger_stops_at_a_line(toy, run):
    toy(TOY.with_name("primes.toy"), "-g", "-o", "a.out")
    commands = ["-ex", "break primes.toy:21", "-ex", "run", "-ex", "backtrace"]
    printed = run("gdb", "-batch", "-nx", *commands, "a.out").stdout
    assert re.search(r"#0 +gcd .*primes.toy:21\n#1 .* main .*primes.toy:34", printed)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("fn main() -> int {\n return 1 + 2.0; }", "2: error: expected int, not float"),
        ("fn main() -> int { print 1;", "1: error: expected 'name' before 'the end'"),
        ("fn main() -> int { }", "control can get here without a return"),
    ],
)
def test_error_has_a_line(source, message, toy, write):
    result = toy(write("a.toy", source).name, check=False)
    assert (
        result.returncode == 1 and result.stderr.startswith("a.toy:") and message in result.stderr
    )


def test_toy_uses_only_the_public_api():
    imports = [n for n in ast.walk(ast.parse(TOY.read_text())) if isinstance(n, ast.ImportFrom)]
    ours = {node.module for node in imports if node.module.startswith("coachwhip")}
    assert ours == {"coachwhip", "coachwhip.builder"}


def test_tutorial_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(TOY.parent)
    text = re.sub(r"^```.*$", "", PAGE, flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, "builder.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, text.count(">>> "))


def test_tutorial_quotes_the_toy_truly():
    quotations = re.findall(r"^```python\n(def .*?)^```", PAGE, re.MULTILINE | re.DOTALL)
    assert len(quotations) >= 3
    assert [
        text for text in quotations if textwrap.indent(text, " " * 4) not in TOY.read_text()
    ] == []


def test_page_names_everything_public():
    methods = [name for kind in (builder.Module, builder.Code) for name in vars(kind)]
    public = [name for name in builder.__all__ + methods if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", PAGE)] == []

"""Programs that are written out as C behave as before, with no undefined behaviour."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from asm.test_inline import BODIES, HEAD

from bench import workloads
from scripts.run_programs import Outcome, check, emulator_for

ROOT = workloads.ROOT
SANITISED = ["-O2", "-fsanitize=undefined", "-fno-sanitize-recover=all"]
HARD_CASES = Path(__file__).with_name("hard_cases.c")
C_PROGRAMS = sorted([*ROOT.glob("tests/programs/**/*.c"), *ROOT.glob("examples/*.c")])

PASCAL_PROGRAMS = [
    *sorted(ROOT.glob("examples/*.pas")),
    ROOT / "tests/pascal/types/extended_precision.pas",
    ROOT / "tests/pascal/errors/exceptions.pas",
]


@pytest.fixture
def through_c(whip_bin):
    def compiler(builder, *flags):
        writer = shlex.join([str(whip_bin / "whip-cc"), *flags])
        return [sys.executable, str(ROOT / "scripts" / "through_c.py"), writer, shlex.join(builder)]

    return compiler


@pytest.mark.slow
@pytest.mark.parametrize("program", C_PROGRAMS, ids=lambda path: str(path.relative_to(ROOT)))
def test_program_is_clean(program, through_c):
    assert check(program, through_c(["gcc", *SANITISED])) == Outcome("passed")


@pytest.mark.parametrize("builder", ["gcc", "clang", "whip-cc"])
def test_each_compiler_builds_it(builder, through_c, whip_bin):
    command = {"gcc": ["gcc", *SANITISED], "clang": ["clang", "-O2"]}
    words = command.get(builder, [str(whip_bin / builder)])
    assert check(HARD_CASES, through_c([*words, "-Werror"])) == Outcome("passed")


@pytest.mark.slow
@pytest.mark.parametrize("machine", ["aarch64", "riscv64"])
def test_for_another_machine(machine, through_c, cc, gcc):
    flag = f"--target={machine}-linux-gnu"
    compiler = through_c([f"{machine}-linux-gnu-gcc", "-O2"], flag)
    assert check(HARD_CASES, compiler, machine=machine) == Outcome("passed")
    cc(flag, "--emit=c", ROOT / "examples" / "hello.c", "-o", "a.c")
    assert f"written for {machine}-linux-gnu" in gcc("-c", "a.c", check=False).stderr


@pytest.mark.parametrize("builder", ["clang", "whip-cc"])
def test_for_webassembly(builder, cc, whip, whip_bin, run, write):
    lines = [
        "#include <stdio.h>",
        "static int (*volatile show)(const char *) = puts;",
        'struct pair { char *name; long number; } pairs[] = {{0, 1}, {"two", 2}};',
        '__attribute__((export_name("outside"))) int inside(void) { return 1; }',
        "int main(int count, char **words) {",
        "    show(pairs[count].name);",
        '    printf("%ld %lld %g", pairs[count].number, -1ll << 40, 0.5);',
        "}",
    ]
    cc("--emit=c", "--target=wasm32-wasi", write("a.c", "\n".join(lines)), "-o", "b.c")
    command = whip_bin / builder if builder == "whip-cc" else builder
    run(command, "--target=wasm32-wasi", "-O2", "-c", "b.c")
    cc("--target=wasm32-wasi", "b.o", "-o", "a.wasm")
    assert whip("run", "a.wasm").stdout == f"two\n2 {-1 << 40} 0.5"
    assert '"outside"' in run("wasm-objdump", "-x", "-j", "Export", "a.wasm").stdout


def test_inline_assembly_is_passed_on(run_c, cc, gcc, run):
    # gcc -O2 refuses that one in the source too.
    blocks = [f"{{ {body} }}" for name, body in BODIES.items() if name != "alternatives"]
    expected = run_c(f"{HEAD} int main(void) {{ {''.join(blocks)} }}", compiler=gcc).stdout
    cc("--emit=c", "test.c", "-o", "a.c")
    gcc(*SANITISED, "a.c")
    assert run("./a.out").stdout == expected != ""


def test_several_sources_make_one_file(cc, gcc, run, write):
    write("a.c", "static int n = 1; int get(void); __attribute__((weak)) int w = 100;")
    write("b.c", "static int n = 2; int w = 4; int get(void) { return n; }")
    write("c.c", "static int n = 8; extern int w; int get(); int main() { return n + get() + w; }")
    gcc(write("all.c", cc("--emit=c", "a.c", "b.c", "c.c").stdout))
    assert run("./a.out", check=False).returncode == 14
    assert "multiple definition of 'w'" in cc("--emit=c", "b.c", "b.c", check=False).stderr


def test_marks_lead_back_to_the_source(cc, gcc, run, write):
    source = "#include <limits.h>\nint main(int n, char **v) {\n  n--;\n\n\n\n  return 1 / n;\n}\n"
    cc("--emit=c", write('odd "name".c', source).name, "-o", "a.c")
    gcc(*SANITISED, "a.c")
    assert re.match(r'odd "name".c:7:\d+: .* division by zero', run("./a.out", check=False).stderr)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "\nvoid *f(void) { return __builtin_return_address(0); }",
            "a.c:2:.*return address cannot",
        ),
        ('void *r(void) { return 0; } void f(void) __attribute__((ifunc("r")));', "'ifunc' cannot"),
        ("int f(void) { return x; }", "a.c:1:22: error"),
    ],
)
def test_error_leaves_no_file(source, message, cc, write, tmp_path):
    result = cc("--emit=c", "--target=riscv64", write("a.c", source).name, "-o", "b.c", check=False)
    assert result.returncode == 1 and re.search(message, result.stderr)
    assert not (tmp_path / "b.c").exists()


def test_source_is_not_overwritten(cc, whip, write):
    assert "same as output" in cc("--emit=c", write("a.c", ""), "-o", "a.c", check=False).stderr
    write("a.pas", "begin end.")
    assert "same as output" in whip("pc", "--emit=c", "a.pas", "-oa.pas", check=False).stderr


@pytest.mark.slow
@pytest.mark.parametrize("program", PASCAL_PROGRAMS, ids=lambda path: path.stem)
def test_pascal_program_is_clean(program, whip, gcc, run):
    whip("pc", "--emit=c", program, "-o", "./a.c")
    gcc(*SANITISED, "a.c")
    assert run("./a.out").stdout == program.with_suffix(".expected").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("builder", "machine"),
    [("clang", "x86_64"), ("whip-cc", "x86_64"), ("riscv64-linux-gnu-gcc", "riscv64")],
)
def test_pascal_with_exceptions_and_c(builder, machine, whip, whip_bin, run, write):
    write("zero.c", "int zero(void) { return 0; }")
    lines = [
        "{$mode objfpc}{$L zero.c} uses SysUtils; function zero: LongInt; cdecl; external;",
        "begin try WriteLn(1 div zero) except on E: EDivByZero do WriteLn(E.Message) end end.",
    ]
    write("a.pas", "\n".join(lines))
    write("a.c", whip("pc", "--emit=c", f"--target={machine}-linux-gnu", "a.pas").stdout)
    run(whip_bin / builder if builder == "whip-cc" else builder, "-O1", "a.c")
    assert run(*emulator_for(machine), "./a.out").stdout == "Division by zero\n"


@pytest.mark.slow
def test_pascal_library(whip, gcc, run, write):
    routine = "function twice(n: LongInt): LongInt; cdecl; begin twice := 2 * n end;"
    whip("pc", "--emit=c", write("a.pas", f"library a; {routine} exports twice; end."), "-o", "a.c")
    gcc("-fPIC", "-shared", "a.c", "-o", "a.so")
    gcc(write("b.c", "int twice(int); int main() { return twice(21); }"), "./a.so")
    assert run("./a.out", check=False).returncode == 42


@pytest.mark.slow
def test_sqlite_answers_as_before(cc, gcc, run):
    script = (ROOT / "tests" / "workloads" / "features.sql").read_text()
    cc(*workloads.program_arguments("sqlite"), "-o", "native")
    cc("--emit=c", *workloads.program_arguments("sqlite"), "-o", "sqlite.c")
    gcc("sqlite.c", "-lm")  # -O2 would take minutes
    assert (
        run("./a.out", "a.db", input=script).stdout == run("./native", "b.db", input=script).stdout
    )


@pytest.mark.slow
def test_lua_passes_its_own_suite(cc, gcc, run, tmp_path):
    cc("--emit=c", *workloads.program_arguments("lua"), "-o", "lua.c")
    gcc("-O2", "lua.c", "-lm")
    suite = shutil.copytree(workloads.fetch(workloads.LUA) / "testes", tmp_path / "testes")
    assert "final OK" in run(tmp_path / "a.out", "-e_U=true", "all.lua", cwd=suite).stdout

r"""The syntax rules and constraints of the standard's clause 6, from the tables beside this file.

A row is a program, ` => ` and its one error. `@` marks the error's place, and `\n` is a line break.
The clauses are C17's, except in c23.txt.
"""

import subprocess
from pathlib import Path

import pytest

from coachwhip.api.compilation import Compilation
from coachwhip.api.settings import Settings
from coachwhip.support.diagnostics import CompileError

FOLDER = Path(__file__).parent


def clauses():
    for path in sorted(FOLDER.glob("*.txt")):
        for block in path.read_text().split("\n\n"):
            heading, *rows = block.splitlines()
            year = 2023 if path.stem == "c23" else 2017
            rows = [row.replace("\\n", "\n").split("  => ") for row in rows]
            yield pytest.param(year, rows, id=f"{path.stem} {heading.removeprefix('// ')}")


def errors_in(source, year):
    """Each error, as the source with its place marked, and its message."""
    settings = Settings()
    settings.dialect.year = year
    settings.dialect.check_unused_inline = True
    compilation = Compilation(settings, "test.c", source.encode())
    try:
        compilation.check()
    except CompileError:
        for error in compilation.diagnostics.reported:
            if error.severity == "error":
                before = source.splitlines(keepends=True)[: error.line - 1]
                offset = len("".join(before)) + error.column - 1
                yield [f"{source[:offset]}@{source[offset:]}", error.message]


@pytest.mark.parametrize("year, rows", list(clauses()))
def test_each_violation_gets_its_message_at_its_place(year, rows):
    found = [list(errors_in(marked.replace("@", ""), year)) for marked, _ in rows]
    assert found == [[row] for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize("year, rows", [row for row in clauses() if row.values[0] == 2017])
def test_gcc_rejects_them_too(year, rows):
    """The oracle predates most of C23, so it has no say on that table."""
    command = ["gcc", "-std=gnu17", "-w", "-S", "-o", "-", "-xc", "-"]

    def accepts(marked):
        source = marked.replace("@", "").encode()
        return subprocess.run(command, input=source, capture_output=True).returncode == 0

    assert accepts("int main(void) {}")
    assert [marked for marked, _ in rows if accepts(marked)] == []


@pytest.mark.parametrize(
    "source",
    [
        "void f(int n) { if (n) (enum { A })0; else (enum { A })0; }",
        "int f(void) { register int a[2], *p = 0; int b[2]; p = b; return a[0] + sizeof a; }",
        "int f(int n) { return ({ goto in; in: if (n--) goto in; if (n) goto out; 1; }); out:; }",
        "void f(void) { int measured_first[] = {({ goto in; in: 1; })}; }",
        "void f(void) { __extension__ __extension__ int n; __extension__ n++; }",
        "typedef int (*t)[2]; typedef int (*t)[2]; typedef int g(int); typedef int g(int n);",
        "void f(c, x) char c; float x; {} void f(int, double);",
        'struct s { int n; char m[]; }; union { struct s s; } u = {{1, "ab"}};',
        "struct s { int m; } s = {m: 1}; int a[2] = {[1] 1};",
        "void f(void) { static struct s { int m; } s = (struct s){1}; }",
        "_Static_assert(sizeof(_Alignas(16) char[3]){0} == 3);",
    ],
)
def test_near_misses_are_accepted(source):
    assert list(errors_in(source, 2017)) == []


@pytest.mark.parametrize(
    "source",
    [
        "constexpr int a = 2, b = a * 2; constexpr double d = 0.5f, e = b; constexpr float x = d;",
        'constexpr struct s { int m : 3; char t[3]; } s = {-4, "ab"}, copy = s;',
        "constexpr int v[] = {1, 2}, first = v[0]; constexpr bool b = 1;",
        "constexpr int *p = nullptr; static_assert(_Generic(&p, int *const *: 1));",
        "bool f(int *p) { bool b = nullptr; return p == nullptr || nullptr != 0; }",
        "enum e : long; enum e : long { A }; enum e v; struct s { enum e : 3; };",
        "int *f(void) { static int *p = (static int[]){1, 2}; return p; }",
        "void f(int n) { switch (n) { case 1: [[fallthrough]]; case 2: } }",
    ],
)
def test_near_misses_of_c23_are_accepted(source):
    assert list(errors_in(source, 2023)) == []


def test_syntax_only_checks_inline_bodies_that_nothing_calls(reject_c):
    assert "'n' undeclared" in reject_c("static inline int f(void) { return n; }")

"""A run reports the errors that stand on their own, and none that only follows from another."""

import re

import pytest


@pytest.mark.parametrize("flags", [[], ["-g"]])
def test_several_errors_in_one_run(cc, write, tmp_path, flags):
    source = """
    struct point { int x; };
    int first(void) { for (int i = 0;;) { return missing; } }
    int fine(struct point p) { return p.x; }
    int second(struct point p) { return p.y; }
    void third(void) { fine(); }
    """
    write("test.c", source)
    result = cc("-c", "test.c", *flags, check=False)
    assert re.findall(r"test\.c:(\d+):\d+: error", result.stderr) == ["3", "5", "6"]
    assert result.returncode == 1 and not (tmp_path / "test.o").exists()


def test_an_error_has_no_echoes(reject_c):
    source = """
    int f(int n) {
        int used = 0;
        n = missing + used;
        n += missing;
        n = _Generic(n, long: n.m, default: 1);
        return missing;
    }
    int g(void) { FILE *p; p = 0; return 1; }
    int h(void) { return 2; }
    """
    found = re.findall(r"test\.c:(\d+):\d+: (?:error|warning)", reject_c(source, "-Wall"))
    assert found == ["4", "6", "9"]


def places(diagnostics):
    return [int(line) for line in re.findall(r"test\.c:(\d+):\d+: (?:error|warning)", diagnostics)]


@pytest.mark.parametrize(
    "fault, dependants",
    [
        ("unknown value;", "int f(void) { return value; }"),
        ("typedef unknown t;", "t a; int f(void) { return a; }"),
        ("struct s { unknown n; };", "typedef struct s t; int f(t *p) { return p->n; }"),
        ("enum { A = 1.5, B };", "int a[B];"),
        ("int a[] = {1, missing};", "int size = sizeof a;"),
        ("int f(unknown n) { return n; }", "int g(void) { return f(1); }"),
        ("int (*f)(unknown n);", "int g(void) { return f(1); }"),
        ("int f(a) unknown a; { return a; }", ""),
        ("struct __attribute__((packed)) { unknown n; } s;", "void *p = &s;"),
        ("static int a int b;", "int *p = &b;"),
        ('_Static_assert(0, "no");', ""),
    ],
)
def test_file_scope_goes_on_without_what_failed(reject_c, fault, dependants):
    source = f"{fault}\n{dependants}\nint other(int n) {{ return n.m; }}\nvoid last[2];"
    assert places(reject_c(source, "-Wall")) == [1, 3, 4]


@pytest.mark.parametrize(
    "source",
    [
        "int f(int n {}\nint g(void) { return f(1); }",
        "typedef struct s t; struct s { unknown n; };\nt a;",
        'int a\n#include "absent.h"\n;',
    ],
)
def test_run_ends_where_later_errors_could_be_echoes(reject_c, source):
    assert len(places(reject_c(source))) == 1


def test_run_ends_at_the_fiftieth_error(reject_c):
    source = "".join(f"void a{number}[2];\n" for number in range(60))
    assert len(places(reject_c(source))) == 50

import signal

import pytest

OVERRUN = """
#include <stdlib.h>
#include <string.h>
struct pair { long a, b; };
struct large { long v[8]; };
struct text { char c[16]; };
%s
int main(int count, char **words) { victim(atoi(words[1])); return 0; }
"""

VICTIMS = {
    "falling off the end": "void victim(int n) { char b[16]; memset(b, 1, 16 + n); }",
    "a large array": "void victim(int n) { char b[4096]; memset(b, 1, 4096 + n); }",
    "an early return": """
        int victim(int n) { char b[16]; memset(b, 1, 16 + n); if (n >= 0) return 1; return 2; }""",
    "an inner block": "void victim(int n) { { char b[32]; memset(b, 1, 32 + n); } }",
    "a result in two registers": """
        struct pair victim(int n) { char b[16]; memset(b, 1, 16 + n); return (struct pair){0}; }""",
    "a result in memory": """
        struct large victim(int n) {
            static struct large l; char b[16]; memset(b, 1, 16 + n); return l; }""",
    "a parameter": """
        void inner(struct text t, int n) { memset(t.c, 1, 16 + n); }
        void victim(int n) { inner((struct text){0}, n); }""",
    "a variable-length array": """
        void victim(int n) { int size = 16; char b[size]; memset(b, 1, 16 + n * 12); }""",
    "alloca": "void victim(int n) { memset(__builtin_alloca(16), 1, 16 + n * 12); }",
}


@pytest.mark.parametrize("victim", VICTIMS)
def test_overrun_aborts(cc, write, run, victim):
    write("test.c", OVERRUN % VICTIMS[victim])
    cc("-fstack-protector-strong", "test.c", "-o", "test")
    run("./test", 0)
    result = run("./test", 24, check=False)
    assert result.returncode == -signal.SIGABRT
    assert "stack smashing detected" in result.stderr


@pytest.mark.parametrize("flag", ["-static", "-g", "-fPIC"])
def test_overrun_aborts_in_other_kinds_of_build(cc, write, run, flag):
    write("test.c", OVERRUN % VICTIMS["an early return"])
    cc("-fstack-protector", flag, "test.c", "-o", "test")
    assert run("./test", 8, check=False).returncode == -signal.SIGABRT


@pytest.mark.parametrize(
    "level",
    ["no-stack-protector", "stack-protector", "stack-protector-strong", "stack-protector-all"],
)
def test_functions_that_gcc_protects_are_protected(cc, gcc, write, run, level):
    write(
        "test.c",
        """
        void use(void *);
        int scalars(int n) { return n + 1; }
        void text(void) { char b[8]; use(b); }
        void numbers(void) { int b[4]; use(b); }
        void address(void) { int n; use(&n); }
        void member(void) { struct { int n; char b[20]; } s; use(&s); }
        typedef char line[80];
        typedef struct { struct { line text; } inner; } nested;
        struct tagged { nested n; };
        void named(void) { line b; use(b); }
        void behind_typedefs(void) { nested *p = 0, s; use(s.inner.text); }
        void behind_tag(void) { struct tagged s; use(s.n.inner.text); }
        void literal(void) { use((line){0}); }
        void allocated(int n) { use(__builtin_alloca(n)); }
        int subscripts(nested *p, int *q) { static line kept; int n = q[1] & *q; return kept[n]; }
        void varying(int n) { int b[n]; use(b); }
        __attribute__((no_stack_protector)) void exempt(void) { char b[64]; use(b); }
        """,
    )

    def protected(compiler):
        compiler(f"-f{level}", "-c", "test.c")
        functions = run("objdump", "-dr", "test.o").stdout.split("\n\n")
        return {text.split()[1] for text in functions if "__stack_chk_fail" in text}

    ours, theirs = protected(cc), protected(gcc)
    assert ours >= theirs
    assert "<exempt>:" not in ours
    assert ("<scalars>:" in ours) == ("<subscripts>:" in ours) == level.endswith("all")


def test_check_leaves_arguments_and_results_alone(agrees_with_gcc):
    source = r"""
    #include <stdarg.h>
    #include <stdio.h>
    struct mixed { long n; double d; };
    struct mixed mix(int a, int b, int c, int d, int e, int f, double x) {
        return (struct mixed){a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f, x};
    }
    long double sum(int count, ...) {
        va_list list; va_start(list, count); long double total = 0;
        while (count--) total += va_arg(list, double);
        return total;
    }
    int less(int a, int b) { return a < b; }
    int main(void) {
        struct mixed m = mix(1, 2, 3, 4, 5, 6, 7.5);
        printf("%ld %g %Lg %d %d\n", m.n, m.d, sum(2, 1.5, 2.0), less(1, 2), less(2, 1));
    }
    """
    agrees_with_gcc(source, "-fstack-protector-all")

"""The warnings that catch most bugs appear where gcc's do, under gcc's names."""

import re

import pytest

from bench import workloads

UNUSED = "int main(void) { int idle; return 0; }"


def test_implicit_declarations(warns_as_marked):
    source = """
    static count; // -Wimplicit-int
    int f(void) {
        first(count); // -Wimplicit-function-declaration
        return first(2);
    }
    """
    warns_as_marked(source)


def test_pointer_mismatches(warns_as_marked):
    source = """
    struct a; struct b;
    void take(int *);
    int *f(long *l, const int *c, void *v, struct a *a, struct b *b, int n, unsigned *u) {
        int *p = l; // -Wincompatible-pointer-types
        a = b; // -Wincompatible-pointer-types
        take(l); // -Wincompatible-pointer-types
        void (*call)(long) = take; // -Wincompatible-pointer-types
        p = c; // -Wdiscarded-qualifiers
        v = c; // -Wdiscarded-qualifiers
        p = n; // -Wint-conversion
        n = p; // -Wint-conversion
        take(1); // -Wint-conversion
        p = u; // -Wpointer-sign
        n = (int)p; // -Wpointer-to-int-cast
        p = (int *)n; // -Wint-to-pointer-cast
        p = v; v = a; c = p; p = 0; take((void *)0); _Bool set = p;
        return l; // -Wincompatible-pointer-types
    }
    """
    warns_as_marked(source, "-Wpointer-sign")


@pytest.mark.parametrize("expression", ["p == l", "p < l", "p == 1", "n ? p : l", "n ? p : n"])
def test_pointer_mismatches_in_operators(warnings_of, expression):
    assert len(warnings_of(f"void f(int *p, long *l, int n) {{ (void)({expression}); }}")) == 1


def test_missing_returns(warns_as_marked):
    source = """
    #include <assert.h>
    #include <stdlib.h>
    _Noreturn void die(void);
    int empty(void) {} // -Wreturn-type
    int one_arm(int n) { if (n) return 1; } // -Wreturn-type
    int no_default(int n) { switch (n) { case 1: return 1; } } // -Wreturn-type
    int leaves_loop(int n) { for (;;) if (n) break; } // -Wreturn-type
    int no_value(void) { return; } // -Wreturn-type
    void a_value(void) { return 1; } // -Wreturn-type
    int both_arms(int n) { if (n) return 1; else return 2; }
    int with_default(int n) { switch (n) { case 1: return 1; default: return 2; } }
    int endless(int n) { while (1) if (n) return 1; }
    int once(void) { do { return 1; } while (0); }
    int jumps(int n) { again: if (n--) return 1; goto again; }
    int exits(void) { exit(1); }
    int dies(void) { die(); }
    int asserts(void) { assert(0); }
    int unreachable(void) { __builtin_unreachable(); }
    int main(void) {}
    """
    warns_as_marked(source, "-Wall")


def test_library_functions_that_never_return_need_no_attribute(warns_as_marked):
    source = "void abort(void), exit(); int f(void) { abort(); } int g(void) { exit(1); }"
    warns_as_marked(source, "-Wall")


def test_unused_names(warns_as_marked):
    source = """
    static int idle; // -Wunused-variable
    static int busy, excused __attribute__((unused));
    static void never(void) {} // -Wunused-function
    static int helper(void) { return 1; }
    static inline int offered(void) { return helper(); }
    static void pointed_at(void) {}
    __attribute__((constructor)) static void early(void) {}
    static void release(int *p) { *p = 0; }
    void (*hook)(void) = pointed_at;
    int f(int read,
          int ignored) { // -Wunused-parameter
        int plain; // -Wunused-variable
        int initialised = 1; // -Wunused-variable
        static int kept; // -Wunused-variable
        int cast, measured, in_dead_code = 0, guard __attribute__((cleanup(release)));
        (void)cast;
        if (0) return in_dead_code;
    nowhere: // -Wunused-label
        return read + busy + sizeof measured;
    }
    """
    warns_as_marked(source, "-Wall", "-Wextra")


def test_pragmas_and_system_headers_silence_warnings(warns_as_marked, write):
    write("system/noisy.h", "int noisy(void) { int idle; return 0; }")
    source = """
    #include <noisy.h>
    #pragma GCC diagnostic push
    #pragma GCC diagnostic ignored "-Wunused-variable"
    void quiet(void) { int idle; }
    #pragma GCC diagnostic pop
    void loud(void) { int idle; } // -Wunused-variable
    """
    warns_as_marked(source, "-Wall", "-isystem", "system")


@pytest.mark.parametrize(
    "flags, severity",
    [
        ("", None),
        ("-Wall", "warning"),
        ("-Wunused-variable", "warning"),
        ("-Wall -Wno-unused-variable", None),
        ("-Wno-unused -Wall", None),
        ("-Wall -w -Werror", None),
        ("-Werror", None),
        ("-Wall -Werror", "error"),
        ("-Werror=unused-variable", "error"),
        ("-Wall -Werror -Wno-error=unused-variable", "warning"),
    ],
)
def test_flags_choose_the_severity(cc, write, tmp_path, flags, severity):
    write("test.c", UNUSED)
    result = cc("-c", "test.c", *flags.split(), check=False)
    found = re.findall(r"test\.c:1:22: (\w+): unused variable 'idle'", result.stderr)
    assert found == ([severity] if severity else [])
    assert result.returncode == (severity == "error")
    assert (tmp_path / "test.o").exists() == (severity != "error")


def test_message_shows_the_include_and_macro_chain(reject_c, write):
    write("inner.h", "#define NEXT(p) p->nxt\nint f(struct node *p) { return NEXT(p); }\n")
    write("outer.h", 'struct node { int next; };\n#include "inner.h"\n')
    assert reject_c('#include "outer.h"\n').splitlines() == [
        "In file included from outer.h:2,",
        "                 from test.c:1:",
        "inner.h:1:20: error: 'struct node' has no member named 'nxt'; did you mean 'next'?",
        "    1 | #define NEXT(p) p->nxt",
        "      |                    ^~~",
        "inner.h:2:32: note: in expansion of macro 'NEXT'",
        "    2 | int f(struct node *p) { return NEXT(p); }",
        "      |                                ^~~~",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sqlite", "lua", "zstd"])
def test_real_programs_get_no_warnings(cc, name):
    flags = ["-Wall", "-Wextra", "-Wformat-security", "-fsyntax-only"]
    assert cc(*flags, workloads.source_file(name)).stderr == ""

"""gdb shows our variables and types as it shows gcc's."""

import pytest

pytestmark = pytest.mark.slow


def prints(*expressions):
    return [f"print {expression}" for expression in expressions]


def test_scalars(debugs_as_gcc):
    source = """
    int main(void) {
        char c = 'x'; signed char sc = -3; unsigned char uc = 200; _Bool b = 5;
        short s = -2; unsigned short us = 65535; int i = -7; unsigned u = -1;
        long l = -1L << 40; unsigned long long ull = -1; __int128 wide = (__int128)1 << 100;
        float f = 1.5f; double d = -2.25; long double ld = 1e100L; _Complex double z = 1 + 2.0i;
        const char *text = "hello"; void *nothing = 0; int (*function)(void) = main;
        return 0; // stop
    }
    """
    names = "c sc uc b s us i u l ull wide f d ld z text nothing function".split()
    answers = debugs_as_gcc(source, *prints(*names), *[f"whatis {name}" for name in names])
    assert answers[:3] == ["120 'x'", "-3 '\\375'", "200 '\\310'"]


def test_structures_unions_arrays_and_enumerations(debugs_as_gcc):
    source = """
    enum colour { RED, GREEN = 5, BLUE = -1 };
    enum { LIMIT = 12 };
    struct opaque;
    struct node {
        int key;
        struct node *next;
        union { float real; unsigned bits; };
        struct { unsigned low : 3; int : 2; int high : 11; long far : 40; } flags;
        enum colour colour;
        struct opaque *handle;
        short grid[2][3];
        char tail[];
    };
    struct __attribute__((packed)) tight { char c; int n; unsigned odd : 9; };
    typedef int lanes __attribute__((vector_size(16)));
    int main(void) {
        static struct node last = {LIMIT};
        struct node first = {1, &last, {1.0f}, {5, -9, -77}, BLUE, 0, {{1, 2, 3}, {4, 5, 6}}};
        struct tight tight = {'t', 70000, 300};
        lanes vector = {1, 2, 3, 4};
        return 0; // stop
    }
    """
    answers = debugs_as_gcc(
        source,
        *prints("first.next->key", "first.flags", "first.grid", "first.bits", "first.colour"),
        *prints("tight", "vector", "sizeof first", "LIMIT", "(int)GREEN", "*first.handle"),
        "ptype/o struct node",
        "ptype enum colour",
    )
    assert answers[:2] == ["12", "{low = 5, high = -9, far = -77}"]


def test_typedef_names_and_qualifiers(debugs_as_gcc):
    source = """
    #include <stddef.h>
    typedef struct { size_t length; const char *text; } string;
    typedef string *handle, pair[2];
    typedef int callback(handle, ...);
    size_t measure(const string *restrict s, pair both, callback *each) {
        volatile handle h = both; const size_t sizes[2] = {1, 2}; _Atomic int count = 3;
        return s->length; // stop
    }
    int main(void) { pair p = {{2, "ab"}, {1, "c"}}; return measure(p, p, 0); }
    """
    names = "s h sizes each measure s->length handle".split()
    answers = debugs_as_gcc(
        source, *[f"whatis {name}" for name in names], "ptype string", *prints("h[1]", "count")
    )
    assert answers[0] == "type = const string * restrict"


def test_parameters_in_registers_and_on_the_stack(debugs_as_gcc):
    source = """
    struct small { int a; float b; };
    struct large { long v[4]; };
    struct large f(char c, struct small s, double d, struct large l, long double x,
                   int p, int q, int r, short last, ...) {
        return l; // stop
    }
    int main(void) { f(-1, (struct small){1, 2}, 3, (struct large){4, 5}, 6, 7, 8, 9, -10, 11); }
    """
    assert "last = -10" in debugs_as_gcc(source, "info args", "whatis f")[0]


def test_objects_of_static_and_thread_duration(debugs_as_gcc):
    source = """
    int tentative, initialised = 4;
    static const char name[] = "own";
    _Thread_local int first = 1, second = 2;
    int table[];
    int table[3] = {7, 8, 9};
    int other(void) { static int calls = 100; return calls; }
    int main(void) {
        static int calls = 5; static _Thread_local int mine = 6;
        tentative = name[0]; second += calls++ + mine;
        return 0; // stop
    }
    """
    names = "tentative initialised name second table[2] calls other::calls mine".split()
    assert debugs_as_gcc(source, *prints(*names))[3] == "13"


def test_variable_length_arrays(debugs_as_gcc):
    source = """
    void f(int n, int (*rows)[n]) {
        int line[n]; short grid[2][n]; char square[n][n + 1];
        for (int i = 0; i < n; i++) line[i] = grid[0][i] = grid[1][i] = i * i;
        return; // stop
    }
    int main(void) { int rows[2][3] = {{1, 2, 3}, {4, 5, 6}}; f(3, rows); }
    """
    answers = debugs_as_gcc(source, *prints("line", "grid", "sizeof square[0]", "*rows"))
    assert answers[0] == "{0, 1, 4}"


def test_strictly_aligned_local(debugs_as_gcc):
    source = """
    int main(void) {
        _Alignas(256) int page[2] = {3, 4};
        return page[0]; // stop
    }
    """
    assert debugs_as_gcc(source, *prints("page", "(long)&page % 256")) == ["{3, 4}", "0"]


def test_inner_names_hide_outer_ones_only_in_their_blocks(debugs_as_gcc):
    source = """
    int n = 1;
    int main(void) {
        int before = n; // stop
        {
            int n = 2;
            for (int n = 3; n < 4; n++)
                before += n;
            before += n;
        }
        return before;
    }
    """
    stops = [word for line in (8, 9, 11) for word in (f"advance {line}", "print n")]
    assert debugs_as_gcc(source, "print n", *stops)[::2] == ["1", "3", "2", "1"]


def test_values_are_current_at_every_statement(debug_c):
    source = """
    int main(int count, char **words) {
        int a = count + 1;
        double d = a * 1.5; // stop
        a = a * a;
        d += a;
        a++;
        return 0;
    }
    """
    answers = debug_c(source, *["next", 'printf "%d %g", a, d'] * 4)
    assert answers[1::2] == ["2 3", "4 3", "4 7", "5 7"]


def test_callers_values_are_right_in_the_middle_of_a_statement(debugs_as_gcc):
    source = """
    int leaf(int a, int b) {
        return a / b; // stop
    }
    int middle(int x, double scale) {
        int y = x + 1; float half = scale / 2;
        return (y = x * 7) && leaf(y, x) + half;
    }
    int main(void) { return middle(3, 5); }
    """
    assert debugs_as_gcc(source, "info args", "up", "info args", "info locals")[3].startswith(
        "y = 21"
    )


def test_program_sees_what_the_debugger_assigns(debug_c):
    source = """
    #include <stdio.h>
    void show(signed char given) {
        int n = given + 1; short narrow = 2; double d = n;
        printf("%d %d %d %g\\n", given, n, narrow, d); // stop
    }
    int main(void) { show(1); }
    """
    changes = [f"set var {change}" for change in ("given = -5", "n = 40", "narrow = -6", "d = .5")]
    assert "-5 40 -6 0.5" in debug_c(source, *changes, "continue", flags=["-Og"])[-1]

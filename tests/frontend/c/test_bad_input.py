"""Mangled and extreme programs get a located error, never a crash or a hang."""

import random
import re

import pytest

from coachwhip.api.compilation import Compilation
from coachwhip.api.settings import Settings
from coachwhip.support.diagnostics import CompileError

TOKEN = re.compile(r'"[^"]*"|[\w.]+|->|\+\+|--|&&|[-+*<>=!]=?|\S')
PROGRAM = r"""
typedef struct node { int key : 5; union { float x; char *name; }; struct node *next; } node;
enum { SIZE = 2 * sizeof(node) };
static node table[] = {[1] = {.key = 3, .name = "a"}, {1, {2.5}}};
int printf(const char *, ...);
static inline long twice(long n) { return _Generic(n, long: n * 2, default: 0); }
int old(a, b) char *b; { return a + *b; }
double walk(node *p, int n, int (*call)(int, char *)) {
    double sum[n], z = (double){0};
    for (int i = 0; i < n && p; i++, p = p->next)
        switch (p->key) { case 1: continue; default: sum[i] = p->x ? twice(i) : SIZE; }
    do { if (!call(n--, table[1].name)) goto end; } while (({ n > 0; }));
end:
    printf("%f", z += *sum);
    return z;
}
"""
DEEP = 30000


def mangled(tokens, choice):
    tokens = list(tokens)
    at, other = choice.randrange(len(tokens)), choice.randrange(len(tokens))
    action = choice.choice(["drop", "swap", "repeat", "replace", "truncate"])
    if action == "swap":
        tokens[at - 1], tokens[at] = tokens[at], tokens[at - 1]
    elif action == "truncate":
        del tokens[at:]
    else:
        tokens[at : at + 1] = {"drop": [], "repeat": [tokens[at]] * 2}.get(action, [tokens[other]])
    return " ".join(tokens)


def errors_in(source):
    settings = Settings()
    settings.code.debug = True
    settings.warnings.apply("-Wall")
    compilation = Compilation(settings, "test.c", source.encode())
    try:
        compilation.compile()
    except CompileError:
        errors = [d for d in compilation.diagnostics.reported if d.severity == "error"]
        assert errors and all(error.line for error in errors), source
        return errors
    return []


@pytest.mark.slow
def test_mangled_program_compiles_or_gets_a_located_error():
    tokens, choice = TOKEN.findall(PROGRAM), random.Random(1)
    assert errors_in(" ".join(tokens)) == []
    assert sum(bool(errors_in(mangled(tokens, choice))) for _ in range(1000)) > 800


def nested(opening, middle, closing="", depth=DEEP):
    return opening * depth + middle + closing * depth


def chain(link):
    return "".join(link.format(old=f"t{index}", new=f"t{index + 1}") for index in range(2000))


TOO_DEEP = {
    "parentheses": f"int n = {nested('(', '1', ')')};",
    "unary operators": f"int n = {nested('!', '1')};",
    "conditionals": f"int n = {nested('1 ? ', '1', ' : 0')};",
    "assignments": f"void f(int n) {{ {nested('n = ', '1')}; }}",
    "blocks": f"void f(void) {nested('{', '', '}')}",
    "statements": f"void f(int n) {{ {nested('if (n) ', ';')} }}",
    "extensions": f"void f(void) {{ {nested('__extension__ [[]] ', '1')}; }}",
    "initializers": f"int n = {nested('{', '1', '}')};",
    "excess initializers": f"int a[1] = {{1, {nested('{', '1', '}')}}};",
    "pointers": f"int {nested('*', 'p')};",
    "alignments": f"{nested('_Alignas(', 'int', ') int')} n;",
    "structures": nested("struct {", "int m;", "} m;"),
    "named arrays": "typedef int t0;" + chain("typedef {old} {new}[1];"),
    "named functions": "typedef int t0;" + chain("typedef void {new}({old} *);"),
    "named structures": "struct t0 { int m; };" + chain("struct {new} {{ struct {old} m; }};"),
}


@pytest.mark.parametrize("kind", TOO_DEEP)
def test_deep_nesting_is_refused(reject_c, kind):
    assert "error: nesting is too deep" in reject_c(TOO_DEEP[kind])


@pytest.mark.parametrize(
    "source",
    [
        "struct t0;" + chain("struct {new} {{ struct {old} *p; }};"),
        f"int n = {nested('_Generic(1, default: ', '1', ')', depth=30)};",
        f"int f(void) {{ return {nested('(int[]){', '1', '}[0]', depth=30)}; }}",
        "struct {} a[1000000000] = {[0 ... 999999999] = {}};",
    ],
    ids=["linked structures", "selections", "literals", "range"],
)
def test_large_program_compiles(source):
    assert errors_in(source) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "#define A0\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(60)) + "A60",
        "#define A60(x) x x\n" + "\n" * 60 + "A60(" * 60 + "1" + ")" * 60,
    ],
    ids=["bodies", "arguments"],
)
def test_macro_that_doubles_sixty_times_is_refused(reject_c, source):
    assert re.search("test.c:62:.*'A60' expands to more than 20,000,000 tokens", reject_c(source))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("__builtin_assume_aligned(s, 8)", "incompatible types"),
        ("__builtin_alloca_with_align(1, (__int128)1 << 100)", "alignment"),
        ("__builtin_va_arg((void *)&s, int)", "needs a 'va_list'"),
    ],
)
def test_built_in_function_checks_its_arguments(reject_c, call, message):
    source = f"struct {{ int m; }} s; void f(void) {{ {call}; }}"
    assert message in reject_c(source, "--target=riscv64")


def test_long_chain_of_conditionals(agrees_with_gcc):
    arms = ["n == {0} ? {0} : ", "0 ? 1L : ", "n == {0} ? 0.5 + n : ", "n == {0} ? (char)-n : "]
    links = "".join(arms[index % 4].format(index) for index in range(1500))
    agrees_with_gcc(f"""#include <stdio.h>
        int main(void) {{
            for (int n = 0; n < 1600; n += 7) printf("%g ", {links} 1 ? n : {links} 0);
        }}""")


def test_deep_nest_of_loops_is_optimised(run_c):
    loops = "for (int i = 0; i < n; i++) " * 60
    run_c(f"int main(int n, char **v) {{ int s = 0; {loops} s += !v[i]; return s; }}", "-O2")


@pytest.mark.slow
def test_endless_inclusion_is_refused(reject_c, write):
    for number in range(10):
        write(f"{number}.h", f'#include "{number + 1}.h"\n' * 8 * (number < 9))
    assert re.search(r"\.h:\d+:.*more than a million times", reject_c('#include "0.h"'))


def test_ranges_fill_just_their_elements(agrees_with_gcc):
    source = r"""
    #include <stdio.h>
    #define VALUES {[1 ... 3][0 ... 6] = {1, 2}, [4 ... 5][2 ... 4] = {3}, [2 ... 4][5 ... 6].b = 4}
    struct pair { char a, b; } kept[7][7] = VALUES;
    int main(void) {
        struct pair local[7][7] = VALUES;
        for (int i = 0; i < 98; i++) printf("%d%d", ((char *)kept)[i], ((char *)local)[i]);
    }
    """
    agrees_with_gcc(source)


@pytest.mark.parametrize(("keyword", "innermost"), [("struct", ""), ("union", "double x;")])
def test_type_that_doubles_sixty_times_is_walked_once(run_c, keyword, innermost):
    source = f"typedef {keyword} {{ {innermost} }} T0;\n"
    source += "".join(f"typedef {keyword} {{ T{n} a, b; }} T{n + 1};\n" for n in range(60))
    source += """
        T60 same(T60 value) { return value; }
        union { int n; T60 deep; } repeated[3] = {[0].deep = {}, [0 ... 2] = {.deep = {}}};
        int main(void) { same(repeated[1].deep); }
    """
    assert run_c(source).returncode == 0

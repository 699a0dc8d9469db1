import pytest

from coachwhip.frontend.c.preprocessor.inputs import BATCH

# C17 6.10.3.5, examples 3 to 7
RESCANNING = """
#define x 3
#define f(a) f(x * (a))
#undef x
#define x 2
#define g f
#define z z[0]
#define h g(~
#define m(a) a(w)
#define w 0,1
#define t(a) a
#define p() int
#define q(x) x
#define r(x,y) x ## y
#define str(x) # x
f(y+1) + f(f(z)) % t(t(g)(0) + t)(1);
g(x+(3,4)-w) | h 5) & m
(f)^m(m);
p() i[q()] = { q(1), r(2,3), r(4,), r(,5), r(,) };
char c[2][6] = { str(hello), str() };
"""
OPERATORS = r"""
#define str(s) # s
#define xstr(s) str(s)
#define debug(s, t) printf("x" # s "= %d, x" # t "= %s", \
 x ## s, x ## t)
#define INCFILE(n) vers ## n
#define glue(a, b) a ## b
#define xglue(a, b) glue(a, b)
#define HIGHLOW "hello"
#define LOW LOW ", world"
debug(1, 2);
fputs(str(strncmp("abc\0d", "abc", '\4') // this goes away
 == 0) str(: @\n), s);
xstr(INCFILE(2).h) glue(HIGH, LOW); xglue(HIGH, LOW)
"""
PLACEMARKERS = """
#define t(x,y,z) x ## y ## z
int j[] = { t(1,2,3), t(,4,5), t(6,,7), t(8,9,), t(10,,), t(,11,), t(,,12), t(,,) };
"""
VARIADICS = """
#define debug(...) fprintf(stderr, __VA_ARGS__)
#define showlist(...) puts(#__VA_ARGS__)
#define report(test, ...) ((test)?puts(#test): printf(__VA_ARGS__))
debug("X = %d", x); showlist(The first, second, and third items.);
report(x>y, "x is %d but y is %d", x, y);
"""
STRINGIFY = "#define S(...) #__VA_ARGS__\n#define X(...) S(__VA_ARGS__)\n#define E\n"

AS_IN_GCC = {
    "rescanning": RESCANNING,
    "operators": OPERATORS,
    "placemarkers": PLACEMARKERS,
    "variadics": VARIADICS,
    "space_left_by_empty_macros": STRINGIFY
    + "#define F(a) [a]\n#define G(a) a x\nX(F(E y) F(y E) F( y ) (G()))",
    "space_around_elidable_comma": STRINGIFY
    + "#define F(a, ...) (a , ## __VA_ARGS__)\nX(F(1) F(1,) F(1,2) F(1, 2))",
    "hash_hash": "#define h # ## #\n" + STRINGIFY + "#define j(c, d) X(c h d)\nj(x, y)",
    "mutual_recursion": "#define a b\n#define b a\na b",
    "name_finished_by_the_file": "#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)",
    "painted_in_an_argument": "#define f(x) x\n#define a f(a\na) f(f)(1)",
    "deferred": "#define E\n#define D(x) x E\n#define V(x) x\n#define A() 1\nD(A)() V(D(A)())",
    "name_without_arguments": "#define f(x) x\nf + f\n;f",
    "directive_before_the_parenthesis": "#define f(x) x\nf\n#define g\n(1)",
    "directive_in_arguments": "#define f(x,y) x y\nf(1,\n#if f(,0)\n2\n#else\n3\n#endif\n)",
    "undefined_in_its_arguments": "#define f(x) x x\nf(1\n#undef f\n#define f 2\nf)",
    "keyword_as_macro": "#define int long\n#define if(x) x\nint if(1)",
    "named_variadic": "#define f(a, rest...) rest a\nf(1, 2, 3) f(1)",
    "comma_elision": "#define f(a, ...) g(a, ## __VA_ARGS__)\nf(1) f(1,) f(1, 2) f(1, f(2))",
    "comma_elision_alone": "#define f(...) g(0, ## __VA_ARGS__)\nf() f(1)",
    "optional": "#define E\n#define f(a, ...) a __VA_OPT__(, (a)) z\nf(1) f(1,) f(1, E) f(1, 2)",
    "optional_spacing": "#define E\n#define Q(a) #a\n#define X(a) Q(a)\n"
    "#define f(a, ...) [x]__VA_OPT__(a y)z\nX(f(E 2, 1)) X(f(2 E, 1)) X(f(E, 1))",
    "optional_pasted": "#define f(a, ...) a ## __VA_OPT__(b a) ## c\nf(x) f(x, 1) f(, 1) f()",
    "optional_stringified": "#define f(a, ...) #__VA_OPT__(a##a  a)\nf(x) f(x, 1) f(, 1)",
    "pasted_punctuators": "#define p(a, b) a ## b\np(<<, =) p(-, >) p(., 5) p(L, 'a') p(1e, +)",
    "pasted_name_expands": "#define ab 1\n#define p(a, b) a ## b\n#define o a ## b\np(a, b) o",
    "spacing": STRINGIFY + "#define I(x) x\nX(a E b) X(a E+b) X(I( a )I(b)) X(-I()- I()-) X(a\nb)",
    "digraph_spelling": STRINGIFY + "S(<: %> [)",
    "counter": "#define f(a, b) b a b\nf(__COUNTER__, __COUNTER__) __COUNTER__",
    "line": "#define L __LINE__\n#define f(x) x L\n\nL f(\n__LINE__\n)\n__LINE__",
    "line_directive": '#define N 40\n#line N "a\\\\b.c"\n__LINE__ __FILE__\n#line 7\n\n__LINE__',
    "pushed_macro": '#define A 1\n#pragma push_macro("A")\n#undef A\nA\n'
    '_Pragma("pop_macro(\\"A\\")") A',
    "poison_in_an_older_macro": "#define A b\n#pragma GCC poison b\nA",
}


@pytest.mark.parametrize("name", AS_IN_GCC)
def test_expands_as_gcc_does(expand, gcc, name):
    expected = gcc("-E", "-P", "-", input=AS_IN_GCC[name]).stdout
    assert expand(AS_IN_GCC[name]) == expand(expected)


def test_an_invocation_may_straddle_batches(expand):
    for padding in range(BATCH - 5, BATCH + 2):
        assert expand("#define f(a) [a]\n" + "; " * padding + "f (1)").endswith("; [ 1 ]")


def test_very_many_parameters(expand):
    names = [f"p{index}" for index in range(5000)]
    source = f"#define f({','.join(names)}) {' '.join(reversed(names))}\nf({','.join(names)})"
    assert expand(source).split() == names[::-1]


def test_a_long_chain_of_macros_needs_no_recursion(expand):
    chain = "".join(f"#define m{index} m{index + 1}\n" for index in range(25000))
    assert expand(chain + "m0") == "m25000"


def test_command_line_macros_apply_in_order(expand):
    macros = [("D", "A"), ("D", "B=2"), ("U", "B"), ("D", "F(x)=x=x"), ("D", "E=")]
    assert expand("A B F(3) E", macros=macros) == "1 B 3 = 3"


def test_date_and_time_come_from_the_options(expand):
    assert expand("__DATE__ __TIME__ __TIMESTAMP__", source_date=(2024, 3, 5, 6, 7, 8)) == (
        '"Mar  5 2024" "06:07:08" "Tue Mar  5 06:07:08 2024"'
    )


def test_predefined_macros_have_gccs_values(begin, gcc):
    from coachwhip.frontend.c.preprocessor.printer import macro_definitions

    def table(text):
        return dict(line.removeprefix("#define ").split(" ", 1) for line in text.splitlines())

    ours = table(macro_definitions(begin("")).decode())
    theirs = table(gcc("-std=gnu17", "-dM", "-E", "-").stdout)
    shared = {name for name in ours.keys() & theirs.keys() if "GNUC" not in name} - {"__VERSION__"}
    assert len(shared) > 280
    assert {name: ours[name] for name in shared} == {name: theirs[name] for name in shared}


def test_strict_c_leaves_the_users_names_alone(expand):
    assert expand("linux __linux__ __STRICT_ANSI__", gnu=False) == "linux 1 1"


def test_only_a_different_redefinition_warns(messages):
    assert messages("#define f(a) ( a )\n#define f( a )  (/**/a  )") == []
    for again in ["f(b) ( b )", "f(a) (a)", "f ( a )", "f(a...) ( a )"]:
        assert messages(f"#define f(a) ( a )\n#define {again}") == [
            "test.c:2:9: warning: 'f' redefined"
        ]

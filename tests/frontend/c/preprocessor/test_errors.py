import pytest

from coachwhip.support.diagnostics import CompileError

# Each source is rejected by gcc too.
REJECTED = [
    ("a /* b", "1:3", "unterminated comment"),
    ("#if 0\n/* b", "2:1", "unterminated comment"),
    ("#defin A", "1:2", "invalid preprocessing directive #defin; did you mean 'define'?"),
    ("#define", "1:8", "no macro name given in #define"),
    ("#undef 1", "1:8", "macro names must be identifiers"),
    ("#ifdef\n#endif", "1:7", "no macro name given in #ifdef"),
    ("#define defined", "1:9", "'defined' cannot be used as a macro name"),
    ("#define f(a, a)", "1:14", "duplicate macro parameter 'a'"),
    ("#define f(a,)", "1:13", "expected a parameter name, found ')'"),
    ("#define f(a b)", "1:13", "expected ',' or ')', found 'b'"),
    ("#define f(a", "1:12", "expected ',' or ')' before the end of the line"),
    ("#define f(..., a)", "1:14", "expected ')'"),
    ("#define f(a) #b", "1:14", "'#' is not followed by a macro parameter"),
    ("#define f ## a", "1:11", "'##' cannot appear at either end"),
    ("#define f(a) a ##", "1:16", "'##' cannot appear at either end"),
    ("#define f(...) __VA_OPT__", "1:16", "followed by an open parenthesis"),
    ("#define f(...) __VA_OPT__(", "1:16", "unterminated __VA_OPT__"),
    ("#define f(...) __VA_OPT__(__VA_OPT__())", "1:27", "may not appear in a __VA_OPT__"),
    ("#define f(...) __VA_OPT__(a ##)", "1:29", "either end of __VA_OPT__"),
    ("#define f(a) a\nf(1, 2)", "2:1", "passed 2 arguments, but takes just 1"),
    ("#define f() a\nf(1)", "2:1", "passed 1 arguments, but takes just 0"),
    ("#define f(a, b) a\nf(1)", "2:1", "requires 2 arguments, but only 1 given"),
    ("#define f(a) a\nf((1)", "2:1", "unterminated argument list invoking macro 'f'"),
    ("#define f(a) a\n#if f(\n#endif", "2:5", "unterminated argument list"),
    ("#define f(a) a ## +\nf(x)", "1:16", "pasting 'x' and '+' does not give"),
    ("#define f(a) a ## a\nf(/)", "1:16", "pasting '/' and '/' does not give"),
    ("#if 1", "1:2", "unterminated #if"),
    ("#if 1\n#else", "2:2", "unterminated #else"),
    ("#endif", "1:2", "#endif without #if"),
    ("#else", "1:2", "#else without #if"),
    ("#elif 1", "1:2", "#elif without #if"),
    ("#if 1\n#else\n#else\n#endif", "3:2", "#else after #else"),
    ("#if 0\n#else\n#elif 1\n#endif", "3:2", "#elif after #else"),
    ("#if\n#endif", "1:4", "#if with no expression"),
    ("#if 1 +\n#endif", "1:8", "expected a value before the end of the line"),
    ("#if * 1\n#endif", "1:5", "expected a value before '*'"),
    ("#if (1\n#endif", "1:7", "missing ')'"),
    ("#if 1)\n#endif", "1:6", "missing '('"),
    ("#if f(1)\n#endif", "1:6", "missing binary operator before token '('"),
    ("#if 1 ? 2\n#endif", "1:10", "'?' without following ':'"),
    ("#if 1 : 2\n#endif", "1:7", "':' without preceding '?'"),
    ("#if 1 % 0\n#endif", "1:7", "division by zero"),
    ("#if 1.0\n#endif", "1:5", "floating constant"),
    ("#if 1i\n#endif", "1:5", "imaginary constant"),
    ("#if 09\n#endif", "1:5", "invalid digit '9' in octal constant"),
    ("#if ''\n#endif", "1:5", "empty character constant"),
    ('#if "a"\n#endif', "1:5", "is not valid in preprocessor expressions"),
    ("#if a = 1\n#endif", "1:7", "token '=' is not valid"),
    ("#if defined\n#endif", "1:5", "requires an identifier"),
    ("#if defined(a\n#endif", "1:13", "missing ')' after 'defined'"),
    ("#if __has_include\n#endif", "1:5", "missing '(' after '__has_include'"),
    ("#if __has_builtin(1)\n#endif", "1:5", "requires an identifier"),
    ("__has_include(<a>)", "1:1", "used outside a preprocessing directive"),
    ("#include", "1:9", 'expects "FILENAME" or <FILENAME>'),
    ("#include <a.h", "1:10", "missing terminating >"),
    ('#include ""', "1:10", "empty file name"),
    ('#include "missing.h"', "1:10", "missing.h: No such file or directory"),
    ("#line x", "1:7", "'x' after #line is not a positive integer"),
    ("#line 0x1", "1:7", "is not a positive integer"),
    ("#line 1 x", "1:9", "'x' is not a valid file name"),
    ('# 1 "a" 7', "1:9", "invalid flag '7'"),
    ("#error don't  stop", "1:2", "#error don't  stop"),
    ("#ident 1", "1:2", "expects a string literal"),
    ("_Pragma(1)", "1:1", "_Pragma takes a parenthesized string literal"),
    ("#pragma push_macro(A)", "1:2", "invalid #pragma push_macro"),
    ('#pragma GCC error "no"', "1:2", "no"),
    ("#pragma GCC poison a\na", "2:1", "attempt to use poisoned 'a'"),
    ("#pragma GCC poison a\n#define b a", "2:11", "attempt to use poisoned 'a'"),
]


@pytest.mark.parametrize(("source", "place", "message"), REJECTED)
def test_rejected(reject, gcc, source, place, message):
    error = reject(source)
    assert error.place() == f"test.c:{place}"
    assert message in error.message
    assert gcc("-E", "-", input=source, check=False).returncode == 1


def test_deep_arguments_are_an_error_not_a_crash(reject):
    source = "#define f(x) x\n" + "f(" * 1002 + ")" * 1002
    assert "nested more than 1000 deep" in reject(source).message


@pytest.mark.parametrize("opener", ["(", "!", "1?1:"])
def test_deep_conditions_are_an_error_not_a_crash(reject, opener):
    assert "nested too deeply" in reject("#if " + opener * 5000).message


@pytest.mark.parametrize("trouble", ["\n#error stop", "/* stop"])
def test_tokens_before_an_error_are_delivered_first(begin, trouble):
    preprocessor = begin("a b " + trouble)
    preprocessor.fill()
    assert (preprocessor.output.count, preprocessor.diagnostics.reported) == (2, [])
    with pytest.raises(CompileError):
        preprocessor.fill()
    assert preprocessor.diagnostics.failed()


def test_an_error_shows_its_include_and_macro_chain(begin, drain, write):
    write("a.h", '#include "b.h"\n')
    write("b.h", "#define JOIN(a) a ## +\n#define USE JOIN(x)\n\tUSE\n")
    preprocessor = begin('\n#include "a.h"\n')
    with pytest.raises(CompileError) as raised:
        drain(preprocessor)
    assert preprocessor.diagnostics.render(raised.value.diagnostics[0], False).splitlines() == [
        "In file included from a.h:1,",
        "                 from test.c:2:",
        "b.h:1:19: error: pasting 'x' and '+' does not give a valid preprocessing token",
        "    1 | #define JOIN(a) a ## +",
        "      |                   ^~",
        "b.h:2:13: note: in expansion of macro 'JOIN'",
        "    2 | #define USE JOIN(x)",
        "      |             ^~~~",
        "b.h:3:2: note: in expansion of macro 'USE'",
        "    3 |         USE",
        "      |         ^~~",
    ]

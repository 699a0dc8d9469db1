import pytest


@pytest.mark.parametrize(
    "condition",
    [
        "1 + 2 * 3 == 7 && (1 | 2 ^ 3 & 4) == 3",
        "-1 < 0 && -1 > 0u",
        "(1 ? -1 : 0u) > 0",
        "-7 / 2 == -3 && -7 % 2 == -1",
        "0xffffffffffffffff == -1 && 0x7fffffffffffffff > 0 && ~0u >> 63 == 1",
        "-1 >> 70 == -1 && 1 << 64 == 0 && 4 << -1 == 2",
        "(-1 >> 1u) < 0",
        "!(0 && 1 / 0) && (1 || 1 / 0) && (1 ? 1 : 1 / 0)",
        "(0, 1)",
        "0 ? 0 : 1 ? 1 : 0",
        "'a' == 97 && '\\377' < 0 && 'ab' == 24930 && u'a' - 98 > 0",
        "unknown == 0 && !sizeof",
        "defined A && defined(A) && !defined B && !defined(defined)",
        "HAS_A",
        "defined __has_include && defined __LINE__",
        "0b11 == 3 && 010 == 8",
        "__has_attribute(packed) && !__has_attribute(nonsense) && !__has_builtin(nonsense)",
    ],
)
def test_condition_holds(expand, gcc, condition):
    source = f"#define A 0\n#define HAS_A defined(A)\n#if {condition}\nyes\n#endif\n"
    assert expand(source) == gcc("-E", "-P", "-", input=source).stdout.strip() == "yes"


def test_true_is_one_only_in_c23(expand):
    source = "#if true\nyes\n#endif"
    assert (expand(source, year=2023), expand(source)) == ("yes", "")


@pytest.mark.parametrize(
    "source",
    [
        "#if 0\na\n#elif 1\nyes\n#elif 1/0\nb\n#else\nc\n#endif",
        "#if 0\n#if 1\na\n#else\nb\n#endif\n#else\nyes\n#endif",
        "#ifdef A\n#elifdef A\n#elifndef A\nyes\n#endif",
        "#if 0\n#nonsense\n#if\n#include <\n#endif\n#endif\nyes",
        "#if 0\n/*\n#endif\n*/\n#endif\nyes",
        "#if 0\n\"/*\" '\"' don't /*\n#endif\nyes",
        "#if 0\na \\\n#endif\n// \\\n#endif\n#endif\nyes",
        "#if 0\na /*\n*/ #endif\n## endif\n /**/ %: end\\\nif\nyes",
        "#if 0\n#\n#endif\nyes",
    ],
)
def test_groups_are_skipped(expand, source):
    assert expand(source) == "yes"


def test_conditionals_nest_without_limit(expand):
    assert expand("#if 1\n" * 3000 + "yes\n" + "#endif\n" * 3000) == "yes"


def test_undefined_name_warns_on_request(messages):
    source = "#if A || (0 && B)\n#endif"
    assert messages(source) == []
    assert messages(source, "-Wundef") == [
        "test.c:1:5: warning: 'A' is not defined, evaluates to 0"
    ]


def test_one_character_is_unsigned_where_char_is(expand, gcc):
    source = "#if 'a' - 98 > 0 && 'ab' - 30000 < 0\nyes\n#endif\n"
    expected = gcc("-E", "-P", "-funsigned-char", "-", input=source).stdout.strip()
    assert expand(source, char_is_signed=False) == expected == "yes"

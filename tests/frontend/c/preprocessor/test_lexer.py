import random

import pytest

from coachwhip.frontend.c import tokens
from coachwhip.frontend.c.preprocessor.markers import MARKER

SAMPLE = """int a_rather_long_name = 0x1p-3 + 12 + 1.e+5f; /* c */ x <<= y->z ... // d
L"w\\"" u8"s" '\\'' a %:%: b <: 1234567 017 .5"""


def test_kinds_leave_room_for_the_markers():
    assert tokens.KIND_COUNT <= MARKER


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a+++++b", "a ++ ++ + b"),
        ("a<<=b>>=c<<d>>e", "a <<= b >>= c << d >> e"),
        ("a..b...c", "a . . b ... c"),
        ("0xe+1 1e+1 1+1 1.2.3 1_a", "0xe+1 1e+1 1 + 1 1.2.3 1_a"),
        ("a/**/b/*/*/c/***/d//e", "a b c d"),
        ('"/*" a "*/"', '"/*" a "*/"'),
        ("a$b $", "a$b $"),
        ('u8\'a\' u8"a" Lx"a" u8x', 'u8 \'a\' u8"a" Lx "a" u8x'),
        ("a // b \\\n c\nd", "a d"),
        ("a\\  \nb", "ab"),
        ("#!/usr/bin/env whip\na", "a"),
        ("%:define A 1\nA", "1"),
        ("/* a\n */ # /* b\n */ define A 1\nA", "1"),
        ("a # define", "a # define"),
        ("#\n# \na", "a"),
        ("", ""),
    ],
)
def test_tokens(expand, source, expected):
    assert expand(source) == expected


@pytest.mark.parametrize("splice", ["\\\n", "\\\r\n"])
def test_a_splice_may_stand_anywhere(expand, splice):
    expected = expand(SAMPLE)
    for at in range(len(SAMPLE) + 1):
        assert expand(SAMPLE[:at] + splice + SAMPLE[at:], preprocessed=True) == expected, at


def test_short_cuts_agree_with_the_careful_reader(expand):
    generator = random.Random(1)
    pieces = [*"abeLuU_0189.+-<>=&|%:!^ ;\"'$", "u8", "0x", "long_name", "é"]
    lines = ["; " + "".join(generator.choices(pieces, k=12)) for _ in range(1500)]
    spliced = ["\\\n".join(line) for line in lines]
    assert expand("\n".join(lines)) == expand("\n".join(spliced))


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("0", tokens.SMALL_INTEGER),
        ("8388607", tokens.SMALL_INTEGER),
        ("8388608", tokens.NUMBER),
        ("00", tokens.NUMBER),
        ("1u", tokens.NUMBER),
        ("@", tokens.STRAY),
        ("\\", tokens.STRAY),
        ("“", tokens.STRAY),
        ("'a b", tokens.STRAY),
        ('"a b', tokens.STRAY),
        ("<%", tokens.LEFT_BRACE),
        ("while", tokens.WHILE),
        ("bool", tokens.IDENTIFIER),
    ],
)
def test_kind(begin, drain, source, kind):
    assert [token & tokens.KIND_MASK for token in drain(begin(source))] == [kind]


def test_a_universal_character_name_is_the_same_name(expand):
    assert expand("#define caf\\u00e9 1\ncafé caf\\U000000E9") == "1 1"


def test_digit_separators_are_c23(expand):
    assert expand("1'0'0", year=2023) == "1'0'0"
    assert expand("1'0'0") == "1 '0' 0"


def test_trigraphs_need_a_strict_standard(expand):
    assert expand("??=define A ??( ??/\n ??)\nA", gnu=False) == "[ ]"
    assert expand("??(") == "? ? ("


@pytest.mark.parametrize(
    "source",
    [
        b"\xef\xbb\xbf#define A 1\nA",
        b"#define A \\\r\n 1\r\n#if A\r\nA\r\n#endif\r\n",
        b"#define A 1\rA\r",
        b"/* \xe9 */ 1 // \xff",
        b"#if 1\n1\n#endif",
    ],
)
def test_files_as_people_save_them(expand, source):
    assert expand(source) == "1"


def test_utf16_is_named(reject):
    assert "UTF-16" in reject("int x;".encode("utf-16")).message

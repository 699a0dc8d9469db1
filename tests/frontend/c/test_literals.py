import pytest

from coachwhip.frontend.c.literals import (
    LiteralError,
    character_value,
    decode_quoted,
    encoding_prefix,
    parse_number,
)


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        (b"10", (10, False, 0)),
        (b"010u", (8, True, 0)),
        (b"0XfFLL", (255, False, 2)),
        (b"0b101lU", (5, True, 1)),
        (b"1'000", (1000, False, 0)),
        (b"0xffffffffffffffffull", (2**64 - 1, True, 2)),
        (b"1" + b"0" * 30, (10**30, False, 0)),
    ],
)
def test_integer(spelling, expected):
    number = parse_number(spelling)
    assert not number.is_float
    assert (number.digits, number.is_unsigned, number.longs) == expected


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        (b"1.25", (125, True, -2, b"", False)),
        (b"09.e+3F", (9, True, 3, b"f", False)),
        (b".5e-1'0L", (5, True, -11, b"l", False)),
        (b"0x1.8p1f128", (24, False, -3, b"f128", False)),
        (b"0x.8P0F64x", (8, False, -4, b"f64x", False)),
        (b"1e0if", (1, True, 0, b"f", True)),
    ],
)
def test_float(spelling, expected):
    n = parse_number(spelling)
    assert n.is_float
    assert (n.digits, n.is_decimal, n.exponent, n.float_suffix, n.is_imaginary) == expected


@pytest.mark.parametrize(
    "spelling", b"08 0b12 0x 1uu 1lL 1lul 1f 1e 1e+ 0x1.0 0x.p1 1.0u 1.2.3 1.0ii 0b1.0 1'u".split()
)
def test_malformed_number(spelling):
    with pytest.raises(LiteralError):
        parse_number(spelling)


def test_escapes_become_code_units():
    assert decode_quoted(rb'"a\n\0\1234\x41\e\"\u00e9"', 1) == b'a\n\0S4A\x1b"\xc3\xa9'
    assert decode_quoted('u"é\\U0001F600\\xffff"'.encode(), 2) == "é😀\uffff".encode("utf-16-le")
    assert decode_quoted('L"é"'.encode(), 4) == b"\xe9\0\0\0"
    assert [encoding_prefix(s) for s in (b'""', b'u8""', b"L'8'")] == [b"", b"u8", b"L"]


@pytest.mark.parametrize("spelling", [rb'"\x"', rb'"\u12"', rb'"\u0041"', rb'"\ud800"', b'L"\xe9"'])
def test_malformed_string(spelling):
    with pytest.raises(LiteralError):
        decode_quoted(spelling, 4)


@pytest.mark.parametrize(
    ("spelling", "if_signed", "if_unsigned"),
    [
        (b"'a'", 97, 97),
        (rb"'\377'", -1, 255),
        (rb"'\377a'", 0xFF61, 0xFF61),
        (rb"'a\377\377\377\377'", -1, -1),
        (rb"L'\xffffffff'", -1, 2**32 - 1),
        (rb"u'\xffff'", 65535, 65535),
    ],
)
def test_character(spelling, if_signed, if_unsigned):
    assert character_value(spelling, True, True) == if_signed
    assert character_value(spelling, False, False) == if_unsigned

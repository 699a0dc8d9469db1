"""The values of numbers, character constants and string literals (C17 6.4.4, 6.4.5)."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.support.native import Final, final, i64, mypyc_attr, u8

# What each byte is worth as a digit; 99 for those that are none.
DIGIT_VALUES: Final = (
    b"\x63" * 48
    + bytes(range(10))
    + b"\x63" * 7
    + bytes(range(10, 16))
    + b"\x63" * 26
    + bytes(range(10, 16))
    + b"\x63" * 153
)
FLOAT_SUFFIXES: Final = b" f l d q w f16 f32 f64 f128 f32x f64x df dd dl".split(b" ")
SIMPLE_ESCAPES: Final = dict(zip(b"abefnrtvE", b"\a\b\x1b\f\n\r\t\v\x1b", strict=True))
LONGEST_NATIVE_RUN: Final = 15  # digits that fit an i64 in any radix


class LiteralError(Exception):
    """A malformed literal. The caller knows where it stands."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Number:
    """A constant worth `digits * (10 if is_decimal else 2) ** exponent`, and its suffixes."""

    def __init__(self, digits: int, is_decimal: bool) -> None:
        self.digits = digits
        self.exponent = 0
        self.is_decimal = is_decimal
        self.is_float = False
        self.is_imaginary = False
        self.is_unsigned = False
        self.longs: i64 = 0
        self.float_suffix = b""


def parse_number(spelling: bytes) -> Number:
    size: i64 = len(spelling)
    radix = _radix(spelling)
    start: i64 = 2 if radix in (2, 16) else 0
    end = _digits_end(spelling, start, radix)
    if end < size:
        following: i64 = spelling[end]
        if following == ord("'"):
            return parse_number(_without_separators(spelling, radix))
        if following == ord(".") or following | 0x20 == (ord("p") if radix == 16 else ord("e")):
            return _parse_float(spelling, start, end, radix)
    number = Number(_digits_value(spelling, start, end, radix), radix == 10)
    if end < size:
        _read_integer_suffix(number, spelling, end)
    return number


def _radix(spelling: bytes) -> i64:
    if spelling[0] != ord("0"):
        return 10
    if len(spelling) > 2:
        letter: i64 = spelling[1] | 0x20
        if letter == ord("x") and (DIGIT_VALUES[spelling[2]] < 16 or spelling[2] == ord(".")):
            return 16
        if letter == ord("b") and DIGIT_VALUES[spelling[2]] < 2:
            return 2
    return 8


def _digits_end(spelling: bytes, at: i64, radix: i64) -> i64:
    limit: i64 = 16 if radix == 16 else 10
    while at < len(spelling) and DIGIT_VALUES[spelling[at]] < limit:
        at += 1
    return at


def _digits_value(spelling: bytes, start: i64, end: i64, radix: i64) -> int:
    if end - start > LONGEST_NATIVE_RUN:
        middle = (start + end) >> 1
        scale: int = int(radix) ** int(end - middle)
        high = _digits_value(spelling, start, middle, radix)
        return high * scale + _digits_value(spelling, middle, end, radix)
    value: i64 = 0
    while start < end:
        digit: i64 = DIGIT_VALUES[spelling[start]]
        if digit >= radix:
            system = "octal" if radix == 8 else "binary"
            raise LiteralError(f"invalid digit '{digit}' in {system} constant")
        value = value * radix + digit
        start += 1
    return value


def _without_separators(spelling: bytes, radix: i64) -> bytes:
    groups = spelling.split(b"'")
    limit = 16 if radix == 16 else 10
    for index in range(1, len(groups)):
        neighbours = groups[index - 1][-1:] + groups[index][:1]
        if len(neighbours) < 2 or any(DIGIT_VALUES[byte] >= limit for byte in neighbours):
            raise LiteralError("a digit separator must stand between two digits")
    return b"".join(groups)


def _read_integer_suffix(number: Number, spelling: bytes, start: i64) -> None:
    at = start
    while at < len(spelling):
        letter: i64 = spelling[at] | 0x20
        if letter == ord("u") and not number.is_unsigned:
            number.is_unsigned = True
        elif letter == ord("l") and number.longs == 0:
            number.longs = 2 if at + 1 < len(spelling) and spelling[at + 1] == spelling[at] else 1
            at += number.longs - 1
        elif letter in (ord("i"), ord("j")) and not number.is_imaginary:
            number.is_imaginary = True
        else:
            raise LiteralError(f"invalid suffix '{_text(spelling[start:])}' on integer constant")
        at += 1


def _parse_float(spelling: bytes, start: i64, point: i64, radix: i64) -> Number:
    if b"'" in spelling:
        return parse_number(_without_separators(spelling, radix))
    if radix == 2:
        raise LiteralError("invalid prefix '0b' for floating constant")
    is_decimal = radix != 16
    end = _digits_end(spelling, point + 1, radix) if spelling[point] == ord(".") else point
    fraction = spelling[point + 1 : end]
    digits = spelling[start:point] + fraction
    if not digits:
        raise LiteralError("no digits in hexadecimal floating constant")
    number = Number(_digits_value(digits, 0, len(digits), 10 if is_decimal else 16), is_decimal)
    number.is_float = True
    number.exponent = -len(fraction) * (1 if is_decimal else 4)
    if spelling[end : end + 1].lower() == (b"e" if is_decimal else b"p"):
        end = _read_exponent(number, spelling, end + 1)
    elif not is_decimal:
        raise LiteralError("hexadecimal floating constants require an exponent")
    if end < len(spelling):
        _read_float_suffix(number, spelling[end:])
    return number


def _read_exponent(number: Number, spelling: bytes, start: i64) -> i64:
    sign = spelling[start : start + 1]
    if sign in (b"+", b"-"):
        start += 1
    end = _digits_end(spelling, start, 10)
    if end == start:
        raise LiteralError("exponent has no digits")
    magnitude = _digits_value(spelling, start, end, 10)
    number.exponent += -magnitude if sign == b"-" else magnitude
    return end


def _read_float_suffix(number: Number, written: bytes) -> None:
    suffix = written.lower()
    number.float_suffix = suffix.strip(b"ij")
    number.is_imaginary = number.float_suffix != suffix
    if number.float_suffix not in FLOAT_SUFFIXES or len(suffix) > len(number.float_suffix) + 1:
        raise LiteralError(f"invalid suffix '{_text(written)}' on floating constant")
    if number.float_suffix in (b"df", b"dd", b"dl"):
        raise LiteralError("decimal floating-point constants are not supported")
    if number.float_suffix == b"d":
        number.float_suffix = b""


def encoding_prefix(spelling: bytes) -> bytes:
    length = _prefix_length(spelling)
    return spelling[:length] if length else b""


def _prefix_length(spelling: bytes) -> i64:
    if spelling[0] < ord("A"):
        return 0
    return 2 if spelling[1] == ord("8") else 1


def decode_quoted(spelling: bytes, unit_size: i64) -> bytes:
    """Return the little-endian code units between the quotes, without a terminator."""
    at = _prefix_length(spelling) + 1
    end: i64 = len(spelling) - 1
    backslash = _next_backslash(spelling, at, end)
    if backslash == end:
        return _encoded(spelling[at:end], unit_size)
    units = BytesWriter()
    while at < end:
        if backslash > at:
            units.write(_encoded(spelling[at:backslash], unit_size))
        if backslash == end:
            break
        at = _decode_escape(spelling, backslash + 1, units, unit_size)
        backslash = _next_backslash(spelling, at, end)
    return units.getvalue()


def _next_backslash(spelling: bytes, at: i64, end: i64) -> i64:
    while at < end and spelling[at] != ord("\\"):
        at += 1
    return at


def _encoded(utf8: bytes, unit_size: i64) -> bytes:
    if unit_size == 1:
        return utf8
    try:
        return utf8.decode().encode("utf-16" if unit_size == 2 else "utf-32")[unit_size:]
    except UnicodeDecodeError:
        raise LiteralError("a wide literal must be written in UTF-8") from None


def _decode_escape(spelling: bytes, at: i64, units: BytesWriter, unit_size: i64) -> i64:
    """Write the value of the escape whose backslash precedes `at`, and return where it ends."""
    letter: i64 = spelling[at]
    end = at + 1
    value: i64 = 0
    if letter | 0x20 == ord("u"):
        end += 4 if letter == ord("u") else 8
        units.write(_encoded(universal_character(spelling[at - 1 : end]), unit_size))
        return end
    if letter == ord("x"):
        end = _digits_end(spelling, end, 16)
        if end == at + 1:
            raise LiteralError("\\x used with no following hex digits")
        value = _digits_value(spelling, max(at + 1, end - 8), end, 16)
    elif DIGIT_VALUES[letter] < 8:
        while end < at + 3 and DIGIT_VALUES[spelling[end]] < 8:
            end += 1
        value = _digits_value(spelling, at, end, 8)
    else:
        value = SIMPLE_ESCAPES.get(letter, letter)
    for index in range(unit_size):
        units.append(u8(value >> 8 * index & 0xFF))
    return end


def universal_character(escape: bytes) -> bytes:
    """Return the UTF-8 for a universal character name (C17 6.4.3)."""
    size: i64 = 6 if escape[1] == ord("u") else 10
    end = _digits_end(escape, 2, 16)
    if end < size:
        raise LiteralError(f"incomplete universal character name {_text(escape[:end])}")
    code = _digits_value(escape, 2, size, 16)
    if (code < 0xA0 and code not in b"$@`") or 0xD800 <= code <= 0xDFFF or code > 0x10FFFF:
        raise LiteralError(f"{_text(escape)} is not a valid universal character")
    return chr(code).encode()


def character_value(spelling: bytes, char_is_signed: bool, wchar_is_signed: bool) -> int:
    """Return the value of a character constant; several characters make a big-endian `int`."""
    if len(spelling) == 3 and spelling[0] == ord("'") and spelling[1] < 0x80:
        return spelling[1]
    prefix = encoding_prefix(spelling)
    size = 2 if prefix == b"u" else 4 if prefix in (b"U", b"L") else 1
    units = decode_quoted(spelling, size)
    if not units:
        raise LiteralError("empty character constant")
    if not prefix:
        return int.from_bytes(
            units[-4:], "big", signed=len(units) > 3 or (len(units) == 1 and char_is_signed)
        )
    if prefix == b"u8" and len(units) > 1:
        raise LiteralError("character constant too long for its type")
    return int.from_bytes(units[-size:], "little", signed=prefix == b"L" and wchar_is_signed)


def _text(spelling: bytes) -> str:
    return spelling.decode("utf-8", "replace")

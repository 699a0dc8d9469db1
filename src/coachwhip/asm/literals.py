"""Numbers, strings and names as they are written."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, bytes_of, is_digit, text_of
from coachwhip.support.native import Final

ESCAPES: Final = {"b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13}
OCTAL_DIGITS: Final = "01234567"
HEX_DIGITS: Final = "0123456789abcdefABCDEF"


def integer(word: str) -> int:
    digits = word.lower().rstrip("ul")  # C's suffixes arrive through shared headers
    try:
        if "_" not in digits:
            return int(digits, 8 if digits.startswith("0") and digits.isdigit() else 0)
    except ValueError:
        pass
    raise StatementError(f"'{word}' is not an integer")


def read_name(cursor: Cursor) -> str:
    """A symbol's name, which may be quoted."""
    if cursor.at('"'):
        name = text_of(read_string(cursor))
    else:
        name = "" if is_digit(cursor.peek()) else cursor.word()
    if not name:
        raise cursor.expected("a name")
    return name


def read_string(cursor: Cursor) -> bytes:
    if not cursor.accept('"'):
        raise cursor.expected("a string")
    text = cursor.text
    pieces: list[bytes] = []
    end = -1
    while True:
        if end < cursor.index:
            end = text.find('"', cursor.index)
        if end < 0:
            raise StatementError("the string has no closing quote")
        escape = text.find("\\", cursor.index, end)
        pieces.append(bytes_of(text[cursor.index : end if escape < 0 else escape]))
        if escape < 0:
            cursor.index = end + 1
            return b"".join(pieces)
        cursor.index = escape + 1
        pieces.append(bytes([_read_escape(cursor)]))


def read_character(cursor: Cursor) -> int:
    """What follows the quote of `'a` or `'a'`."""
    character = _next_character(cursor)
    value = _read_escape(cursor) if character == "\\" else bytes_of(character)[0]
    if cursor.text[cursor.index : cursor.index + 1] == "'":
        cursor.index += 1
    return value


def _next_character(cursor: Cursor) -> str:
    if cursor.index >= len(cursor.text):
        raise cursor.expected("a character")
    cursor.index += 1
    return cursor.text[cursor.index - 1]


def _read_escape(cursor: Cursor) -> int:
    digits = _read_digits(cursor, OCTAL_DIGITS, 3)
    if digits:
        return int(digits, 8) & 0xFF
    letter = _next_character(cursor)
    if letter in "xX":
        return int("0" + _read_digits(cursor, HEX_DIGITS, len(cursor.text)), 16) & 0xFF
    return ESCAPES.get(letter, bytes_of(letter)[0])


def _read_digits(cursor: Cursor, allowed: str, most: int) -> str:
    text = cursor.text
    start = cursor.index
    while cursor.index < min(len(text), start + most) and text[cursor.index] in allowed:
        cursor.index += 1
    return text[start : cursor.index]


def read_float(cursor: Cursor, size: int) -> bytes:
    from struct import pack

    word = cursor.until(",")
    digits = word[2:] if word[:2].lower() in ("0d", "0f", "0r") else word
    try:
        value = float.fromhex(digits) if "x" in digits.lower() else float(digits)
        return pack("<f" if size == 4 else "<d", value)
    except (ValueError, OverflowError):
        raise StatementError(f"'{word}' is not a {size}-byte floating-point number") from None

"""Reading any one preprocessing token (C17 6.4), a character at a time.

This is the whole lexical grammar, splices included. The lexer has short cuts for the common tokens
and comes here for the rest; so does `##`, to learn what it has made.
"""

from __future__ import annotations

from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.literals import LiteralError, universal_character
from coachwhip.frontend.c.names import USUAL_SPELLINGS, NameTable
from coachwhip.frontend.c.preprocessor.skipping import (
    BACKSLASH,
    LINE_FEED,
    after_splices,
    byte_at,
    closing_quote,
)
from coachwhip.frontend.c.tokens import (
    CHARACTER,
    IDENTIFIER,
    KIND_MASK,
    NAME_MASK,
    NAME_SHIFT,
    NUMBER,
    PUNCTUATORS,
    SMALL_INTEGER,
    STRAY,
    STRING,
)
from coachwhip.support.native import Final, final, i64


def is_digit(byte: i64) -> bool:
    return ord("0") <= byte <= ord("9")


def is_alphanumeric(byte: i64) -> bool:
    return ord("a") <= byte | 0x20 <= ord("z") or is_digit(byte) or byte == ord("_")


def without_splices(text: bytes) -> bytes:
    lines = text.split(b"\n")
    return b"".join([line[: line.rfind(b"\\")] for line in lines[:-1]]) + lines[-1]


@final
class TokenReader:
    def __init__(self, names: NameTable, dialect: Dialect, assembler: bool) -> None:
        self.names: Final = names
        self.end: i64 = 0  # where the token last read ends
        self._character = b""  # the last extended character found, in UTF-8
        self._allows_dollar: Final = not assembler
        self._allows_separators: Final = dialect.year >= 2023 and not assembler
        self._prefixes: Final = [b'L"', b"L'"]
        if dialect.year >= (1999 if dialect.gnu else 2011):
            self._prefixes.extend([b'u"', b"u'", b'U"', b"U'", b'u8"'])
        if dialect.year >= 2023:
            self._prefixes.append(b"u8'")

    def read(self, text: bytes, start: i64) -> i64:
        """Return the token at `start`, where there must be no blank, comment or splice."""
        byte: i64 = text[start]
        if byte == ord('"') or byte == ord("'"):
            return self.quoted(text, start, start)
        if is_digit(byte) or (
            byte == ord(".") and is_digit(byte_at(text, after_splices(text, start + 1)))
        ):
            return self._number(text, start)
        if is_alphanumeric(byte) or self._extended_end(text, start) > start:
            return self._word(text, start)
        return self._punctuator(text, start)

    def quoted(self, text: bytes, start: i64, opening: i64) -> i64:
        closing = closing_quote(text, opening)
        if byte_at(text, closing) == LINE_FEED:
            self.end = closing
            return self.names.token(STRAY, without_splices(text[start:closing]).rstrip())
        self.end = closing + 1
        return self._literal(STRING if text[opening] == ord('"') else CHARACTER, text, start)

    def _literal(self, kind: i64, text: bytes, start: i64) -> i64:
        for at in range(start, self.end):
            if text[at] == LINE_FEED:
                return self.names.token(kind, without_splices(text[start : self.end]))
        return self.names.word_token(text, start, self.end, IDENTIFIER) & ~KIND_MASK | kind

    def _number(self, text: bytes, start: i64) -> i64:
        previous: i64 = 0
        at = start
        while True:
            byte = byte_at(text, at)
            following = after_splices(text, at + 1)
            if is_alphanumeric(byte) or byte == ord("."):
                self.end = at + 1
            elif byte == ord("+") or byte == ord("-"):
                if previous | 0x20 != ord("e") and previous | 0x20 != ord("p"):
                    break
                self.end = at + 1
            elif byte == ord("'"):
                if not (self._allows_separators and is_alphanumeric(byte_at(text, following))):
                    break
            elif self._extended_end(text, at) > at:
                self.end = self._extended_end(text, at)
                following = after_splices(text, self.end)
            else:
                break
            previous = byte
            at = following
        return self._shrunk(self._literal(NUMBER, text, start))

    def _shrunk(self, number: i64) -> i64:
        spelling = self.names.spelling_of(number)
        if len(spelling) < 8 and spelling.isdigit() and (len(spelling) == 1 or spelling[0] > 48):
            value: i64 = int(spelling)
            if value <= NAME_MASK:
                return value << NAME_SHIFT | SMALL_INTEGER
        return number

    def _word(self, text: bytes, start: i64) -> i64:
        pieces: list[bytes] = []
        at = start
        while True:
            end = at
            while is_alphanumeric(byte_at(text, end)):
                end += 1
            if end > at:
                pieces.append(text[at:end])
            else:
                end = self._extended_end(text, at)
                if end == at:
                    break
                pieces.append(self._character)
            self.end = end
            at = after_splices(text, end)
        spelling = b"".join(pieces)
        if len(spelling) <= 2 and spelling + text[at : at + 1] in self._prefixes:
            return self.quoted(text, start, at)
        return self.names.word_token(spelling, 0, len(spelling), IDENTIFIER)

    def _extended_end(self, text: bytes, at: i64) -> i64:
        """Skip a `$`, or a letter in UTF-8 or as a universal character name, if there is one."""
        byte = byte_at(text, at)
        if byte == ord("$") and self._allows_dollar:
            self._character = b"$"
            return at + 1
        if byte >= 0x80:
            self._character = _utf8_character(text, at)
            end = at + len(self._character)
        elif byte == BACKSLASH:
            end = self._universal_end(text, at)
        else:
            return at
        return end if end > at and _may_be_in_identifier(self._character) else at

    def _universal_end(self, text: bytes, start: i64) -> i64:
        end = after_splices(text, start + 1)
        letter = byte_at(text, end)
        if letter | 0x20 != ord("u"):
            return start
        for _ in range(4 if letter == ord("u") else 8):
            end = after_splices(text, end + 1)
            if not is_alphanumeric(byte_at(text, end)):
                return start
        try:
            self._character = universal_character(without_splices(text[start : end + 1]))
        except LiteralError:
            return start
        return end + 1

    def _punctuator(self, text: bytes, start: i64) -> i64:
        longest = b""
        candidate = b""
        at = start
        while len(candidate) < 4 and at < len(text):
            candidate += text[at : at + 1]
            if candidate in PUNCTUATORS:
                longest = candidate
                self.end = at + 1
            at = after_splices(text, at + 1)
        if not longest:
            stray = _utf8_character(text, start)
            self.end = start + len(stray)
            return self.names.token(STRAY, stray)
        kind = PUNCTUATORS[longest]
        return kind if USUAL_SPELLINGS[kind] == longest else self.names.token(kind, longest)


def _utf8_character(text: bytes, at: i64) -> bytes:
    """Return the bytes of the character at `at`; one byte if they are not UTF-8."""
    return (
        text[at : at + 4].decode("utf-8", "surrogateescape")[0].encode("utf-8", "surrogateescape")
    )


def _may_be_in_identifier(utf8: bytes) -> bool:
    character = utf8.decode("utf-8", "replace")
    return ("_" + character).isidentifier() or ord(character) >= 0x10000

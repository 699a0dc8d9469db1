"""Reads one statement of assembly, for the assembler and for each machine's operand syntax."""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

SPACE: Final = " \t\r\f\v"
END: Final = -1


class StatementError(Exception):
    """Something wrong with the statement in hand. The assembler knows where that is."""


def text_of(data: bytes) -> str:
    """Assembly as text, one character for each byte, whatever its encoding."""
    return data.decode("ascii", "surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode("ascii", "surrogateescape")


def is_digit(code: i64) -> bool:
    return ord("0") <= code <= ord("9")


def is_name_character(code: i64) -> bool:
    if ord("a") <= code <= ord("z") or ord("A") <= code <= ord("Z") or is_digit(code):
        return True
    return code == ord("_") or code == ord(".") or code == ord("$") or code >= 0x80


@final
class Cursor:
    """A place in a statement. Every method skips the space before what it reads."""

    def __init__(self, text: str) -> None:
        self.text: Final = text
        self.index: i64 = 0

    def peek(self) -> i64:
        """The code of the next character, or END."""
        text = self.text
        index = self.index
        while index < len(text):
            code: i64 = ord(text[index])
            if code > ord(" "):
                self.index = index
                return code
            index += 1
        self.index = index
        return END

    def at_end(self) -> bool:
        return self.peek() == END

    def at(self, character: str) -> bool:
        return self.peek() == ord(character)

    def accept(self, spelling: str) -> bool:
        if self.peek() != ord(spelling[0]):
            return False
        if len(spelling) > 1 and self.text[self.index : self.index + len(spelling)] != spelling:
            return False
        self.index += len(spelling)
        return True

    def expect(self, spelling: str) -> None:
        if not self.accept(spelling):
            raise self.expected(f"'{spelling}'")

    def expect_end(self) -> None:
        if not self.at_end():
            raise StatementError(f"unexpected '{self.rest()}' at the end of the statement")

    def expected(self, what: str) -> StatementError:
        rest = self.rest()
        return StatementError(f"expected {what} " + (f"before '{rest}'" if rest else "at the end"))

    def word(self) -> str:
        """A name or a number; empty if there is neither."""
        self.peek()
        text = self.text
        start = end = self.index
        while end < len(text) and is_name_character(ord(text[end])):
            end += 1
        self.index = end
        return text[start:end]

    def until(self, stops: str) -> str:
        """The text before the first of these characters, or before the end."""
        self.peek()
        text = self.text
        start = end = self.index
        while end < len(text) and text[end] not in stops:
            end += 1
        self.index = end
        return text[start:end].rstrip(SPACE)

    def rest(self) -> str:
        rest = self.text[self.index :].strip(SPACE)
        self.index = len(self.text)
        return rest

"""Splits an instruction's operands into words, which each candidate form then reads in its way.

A word is a bracket, a `!`, or the text between commas. Only a form can tell a name from a symbol,
so no word is parsed as an expression until one asks for that.
"""

from __future__ import annotations

from coachwhip.arch.aarch64.assembly.fields import SPELLINGS, InstructionField
from coachwhip.arch.aarch64.assembly.names import EXTENSIONS, REGISTER_NAMES, REGISTERS, SHIFTS
from coachwhip.arch.aarch64.relocations import RULES, Bits
from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Expression, Field, Host
from coachwhip.support.native import Final, final

_LITERAL_SIZES: Final = {"w": 4, "s": 4}  # by the register's letter; the rest take 8
_PUNCTUATION: Final = ("", "[", "]", "!", "{", "}")


class MismatchError(Exception):
    """The operands are not those of the form in hand."""


def require(condition: bool) -> None:
    if not condition:
        raise MismatchError


def split_words(cursor: Cursor) -> list[str]:
    words: list[str] = []
    while not cursor.at_end():
        if words and not cursor.at("]") and not cursor.at("}") and words[-1] not in ("[", "{"):
            if words[-1] == "]" and cursor.accept("!"):
                words.append("!")
                continue
            if not cursor.at("["):
                cursor.expect(",")
        if cursor.at_end() or cursor.at(","):
            raise cursor.expected("an operand")
        mark = chr(cursor.peek())
        if mark in "[]{}":
            cursor.expect(mark)
            words.append(mark)
        else:
            words.append(cursor.until(",[]{}"))
    return words


@final
class Operands:
    def __init__(self, host: Host, words: list[str], aliases: dict[str, str]) -> None:
        self._host: Final = host
        self._words: Final = words
        self._names: Final = [_resolved(word, aliases) for word in words]
        self._index = 0
        self.late: tuple[Field, Expression] | None = None

    def restart(self) -> None:
        self._index = 0
        self.late = None

    def at_end(self) -> bool:
        return self._index == len(self._words)

    def peek(self) -> str:
        return "" if self.at_end() else self._names[self._index]

    def take(self) -> str:
        require(not self.at_end())
        self._index += 1
        return self._names[self._index - 1]

    def accept(self, name: str) -> bool:
        is_next = self.peek() == name
        self._index += is_next
        return is_next

    def expect(self, name: str) -> None:
        require(self.accept(name))

    def option(self, table: dict[str, int]) -> int:
        require(self.peek() in table)
        return table[self.take()]

    def at_register(self, kind: str) -> bool:
        return self.peek() in REGISTERS[kind]

    def register(self, kind: str) -> int:
        if kind.endswith("."):
            return vector_number(self.take(), kind[:-1])
        return self.option(REGISTERS[kind])

    def lane_index(self, count: int) -> int:
        self.expect("[")
        index = self.number(0, count - 1)
        self.expect("]")
        return index

    def modifier(self, allowed: list[str]) -> tuple[str, int]:
        """An optional shift or extension: its name, and its amount or -1."""
        name = "" if self.at_end() else Cursor(self.peek()).word()
        if name not in allowed:
            return "", -1
        self._index += 1
        text = self._words[self._index - 1][len(name) :].strip()
        require(text != "" or name in EXTENSIONS)
        amount = self._host.constant(self._parse(text)) if text else -1
        if amount is None or (text and amount < 0):
            raise MismatchError
        return name, amount

    def _parse(self, text: str) -> Expression:
        cursor = Cursor(text)
        cursor.accept("#")
        expression = self._host.expression(cursor)
        cursor.expect_end()
        return expression

    def _value_text(self) -> str:
        name = self.take()
        require(name not in _PUNCTUATION and name.partition(".")[0] not in REGISTER_NAMES)
        require(Cursor(name).word() not in SHIFTS or name in SHIFTS)
        require(not name.startswith("="))
        return self._words[self._index - 1].removeprefix("#").lstrip()

    def at_operator(self) -> bool:
        return self.peek().lstrip("# ").startswith(":")

    def any_number(self) -> int:
        require(not self.at_operator())
        value = self._host.constant(self._parse(self._value_text()))
        if value is None:
            raise MismatchError
        return value

    def number(self, lowest: int, highest: int) -> int:
        value = self.any_number()
        require(lowest <= value <= highest)
        return value

    def number_or_late(self, bits: Bits) -> int:
        """A number that is not known yet goes to these bits later, and reads as 0."""
        require(not self.at_operator())
        expression = self._parse(self._value_text())
        value = self._host.constant(expression)
        if value is None:
            self.late = (InstructionField(bits), expression)
        return value or 0

    def symbol(self, use: str) -> Bits:
        """Read `:operator:expression`, or a plain one, and say where its value will go."""
        if use == "literal" and self.peek().startswith("="):
            return self._pooled()
        text = self._value_text()
        operator = ""
        if text.startswith(":"):
            operator, _, text = text[1:].partition(":")
        type_ = SPELLINGS.get((use, operator.lower()))
        if type_ is None:
            raise StatementError(f"':{operator}:' is not supported in this instruction")
        self.late = (InstructionField(RULES[type_].bits, type_), self._parse(text))
        return RULES[type_].bits

    def _pooled(self) -> Bits:
        """Read `=value`, which is as wide as the register that it is loaded into."""
        require(not self._names[0].startswith("q"))
        size = _LITERAL_SIZES.get(self._names[0][0], 8)
        self.take()
        place = self._host.literal(size, self._parse(self._words[self._index - 1][1:]))
        type_ = SPELLINGS["literal", ""]
        self.late = (InstructionField(RULES[type_].bits, type_), place)
        return RULES[type_].bits


def _resolved(word: str, aliases: dict[str, str]) -> str:
    name, dot, rest = word.lower().partition(".")
    return aliases.get(name, name) + dot + rest


def vector_number(name: str, arrangement: str) -> int:
    register, _, suffix = name.partition(".")
    require(suffix == arrangement and register in REGISTERS["v"])
    return REGISTERS["v"][register]

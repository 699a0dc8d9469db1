"""Decides whether operands fit a form, and at what size."""

from __future__ import annotations

from coachwhip.arch.x86_64.assembly.forms import DEFAULT_64, EXCHANGE, Form
from coachwhip.arch.x86_64.assembly.operands import Operand
from coachwhip.arch.x86_64.assembly.registers import (
    CONTROL,
    DEBUG,
    GENERAL,
    HIGH_BYTE,
    MMX,
    SEGMENT,
    VECTOR,
    X87,
    Register,
)
from coachwhip.support.native import Final, final, i64

FILES: Final = {
    "GERBZFA": GENERAL,
    "VWUHL": VECTOR,
    "PQN": MMX,
    "T": X87,
    "S": SEGMENT,
    "C": CONTROL,
    "D": DEBUG,
}
FILE_OF_LETTER: Final = {letter: file for letters, file in FILES.items() for letter in letters}
FIXED_SIZES: Final = {"b": 1, "s": 1, "w": 2, "d": 4, "q": 8, "o": 16, "h": 32}
SOURCE_INDEX: Final = 6
DESTINATION_INDEX: Final = 7


def wrapped(value: int, size: int) -> int:
    """The signed number that has the same low `size` bytes."""
    sign = 1 << (8 * size - 1)
    return ((value + sign) & (2 * sign - 1)) - sign


@final
class Match:
    """A form and operands, and the sizes that they agree on."""

    def __init__(self, form: Form, operands: list[Operand], suffix_size: i64) -> None:
        self.form: Final = form
        self.operands: Final = operands
        self.size: i64 = suffix_size
        self.vector_size: i64 = 0
        self.size_is_guessed = False

    def fits(self) -> bool:
        kinds = self.form.operands
        operands = self.operands
        for index in range(len(kinds)):
            if not self._operand_fits(kinds[index], operands[index]):
                return False
        if not self._settle_size():
            return False
        for index in range(len(kinds)):
            if kinds[index][0] == "I" and not self._value_fits(kinds[index], operands[index]):
                return False
        if self.form.flags & EXCHANGE:
            return not all(item.register and item.register.name == "eax" for item in operands)
        return True

    def immediate_size(self, kind: str) -> i64:
        if kind == "Iv":
            return self.size
        return min(self.size, 4) if kind == "Iz" else FIXED_SIZES[kind[1]]

    def _settle_size(self) -> bool:
        sizes = self.form.sizes
        if self.size or not sizes:
            return not sizes or self.size in sizes
        if len(sizes) == 1 or self.form.flags & DEFAULT_64:
            self.size = sizes[-1]
        else:
            self.size = 4
            self.size_is_guessed = 2 in sizes
        return True

    def _operand_fits(self, kind: str, operand: Operand) -> bool:
        letter = kind[0]
        if letter == "*":
            if operand.is_bare_address() and not operand.is_indirect:
                return False
            kind = kind[1:]
            letter = kind[0]
        elif operand.is_indirect:
            return False
        register = operand.register
        if register is not None:
            return (
                kind[1:] == register.name if letter == "%" else self._register_fits(kind, register)
            )
        if operand.is_immediate:
            return operand.constant == int(kind[1:]) if letter == "$" else letter == "I"
        index = operand.index
        if index is not None and index.file == VECTOR:
            return letter == "K" and self._size_fits(kind, index.size)
        if letter in "XY":
            return _is_string_operand(operand, SOURCE_INDEX if letter == "X" else DESTINATION_INDEX)
        if letter in "JO":
            return operand.is_bare_address() and (letter == "O" or operand.segment is None)
        return letter in "EWQM"

    def _register_fits(self, kind: str, register: Register) -> bool:
        file = GENERAL if register.file == HIGH_BYTE else register.file
        if FILE_OF_LETTER.get(kind[0], -1) != file or (kind[0] == "A" and register.number):
            return False
        return len(kind) == 1 or self._size_fits(kind, register.size)

    def _size_fits(self, kind: str, size: i64) -> bool:
        if kind[1] == "v":
            self.size = self.size or size
            return self.size == size
        if kind[1] == "x":
            self.vector_size = self.vector_size or size
            return self.vector_size == size
        return FIXED_SIZES[kind[1]] == size

    def _value_fits(self, kind: str, operand: Operand) -> bool:
        value = operand.constant
        if value is None:
            return kind != "Is"
        size = int(self.size if kind[1] in "svz" else self.immediate_size(kind))
        if 1 << 63 <= value < 1 << 64:
            value = wrapped(value, 8)
        if not -(1 << 8 * size) < value < 1 << 8 * size:
            return False
        value = wrapped(value, size)
        return value == wrapped(value, self.immediate_size(kind))


def _is_string_operand(operand: Operand, base: i64) -> bool:
    if operand.base is None or operand.base.number != base or operand.index is not None:
        return False
    if base == DESTINATION_INDEX and operand.segment is not None and operand.segment.name != "es":
        return False
    return operand.constant == 0

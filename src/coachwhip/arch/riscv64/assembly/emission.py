"""Encodes one instruction of the table from its operands."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import relocation_types as r
from coachwhip.arch.riscv64.assembly.names import ROUNDING_MODES, STATUS_REGISTERS
from coachwhip.arch.riscv64.assembly.operands import NO_RELOCATION, OPERATORS, Bits, Operand
from coachwhip.arch.riscv64.compression import (
    C_BEQZ,
    C_BNEZ,
    C_J,
    NO_SHORT_FORM,
    cb_immediate,
    compressed,
    short_branch,
)
from coachwhip.arch.riscv64.fields import B_TYPE, CB_TYPE, CJ_TYPE, I_TYPE, J_TYPE, S_TYPE, U_TYPE
from coachwhip.arch.riscv64.formats import b_immediate
from coachwhip.arch.syntax import Branch, Expression, Field, Host
from coachwhip.support.native import Final, final, i64

# How an instruction's length is chosen
LONG: Final = 0
SHORTEST: Final = 1
SHORT: Final = 2

_REGISTER_SHIFTS: Final = {"d": 7, "s": 15, "t": 20, "D": 7, "S": 15, "T": 20, "R": 27}
# The limit and the shift of each plain number
_NUMBERS: Final = {">": (64, 20), "<": (32, 20), "z": (32, 15), "c": (1 << 12, 20)}

_BRANCH: Final = Bits(B_TYPE, r.R_BRANCH)
_JUMP: Final = Bits(J_TYPE, r.R_JAL)
_SHORT_BRANCH: Final = Bits(CB_TYPE, r.R_RVC_BRANCH)
_SHORT_JUMP: Final = Bits(CJ_TYPE, r.R_RVC_JUMP)


def accepts(letters: str, operands: list[Operand]) -> bool:
    if len(operands) != len(letters) and len(operands) != len(letters.removesuffix("m")):
        return False
    for letter, operand in zip(letters, operands, strict=False):
        kind = (
            "r" if letter in "dst" else "f" if letter in "DSTR" else "m" if letter in "lwa" else "e"
        )
        if operand.kind != kind:
            return False
    return True


def expression_in(host: Host, text: str) -> Expression:
    cursor = Cursor(text)
    expression = host.expression(cursor)
    cursor.expect_end()
    return expression


def number_in(host: Host, text: str) -> int:
    value = host.constant(expression_in(host, text))
    if value is None:
        raise StatementError(f"a number is needed here, and '{text}' is not known to be one")
    return value


def _long(word: i64) -> bytes:
    return int(word).to_bytes(4, "little")


def _short(half: i64) -> bytes:
    return int(half).to_bytes(2, "little")


@final
class Instruction:
    def __init__(self, host: Host, word: i64, length: i64) -> None:
        self._host: Final = host
        self._word = word
        self._length: Final = length
        self._waiting: tuple[Field, Expression] | None = None

    def take(self, letters: str, operands: list[Operand]) -> None:
        if len(operands) < len(letters):
            self._word |= rv.ROUND_DYNAMIC
        for letter, operand in zip(letters, operands, strict=False):
            self._take(letter, operand)

    def _take(self, letter: str, operand: Operand) -> None:
        text = operand.text
        if operand.kind == "m":
            self._word |= operand.register << 15
        if letter in _REGISTER_SHIFTS:
            self._word |= (operand.register & 31) << _REGISTER_SHIFTS[letter]
        elif letter in "ilwu":
            self._immediate(U_TYPE if letter == "u" else S_TYPE if letter == "w" else I_TYPE, text)
        elif letter == "a":
            self._number(text, 1, 0)
        elif letter == "c" and text in STATUS_REGISTERS:
            self._word |= STATUS_REGISTERS[text] << 20
        elif letter in _NUMBERS:
            self._number(text, _NUMBERS[letter][0], _NUMBERS[letter][1])
        elif letter == "m":
            if text not in ROUNDING_MODES:
                raise StatementError(f"'{text}' is not a rounding mode")
            self._word |= ROUNDING_MODES[text] << 12
        elif letter in "pq":
            if "".join([access for access in "iorw" if access in text]) != text:
                raise StatementError(f"a fence orders some of 'iorw', not '{text}'")
            accesses = sum([8 >> "iorw".index(access) for access in text])
            self._word |= accesses << (24 if letter == "p" else 20)
        else:
            self._waiting = (_BRANCH if letter == "b" else _JUMP, expression_in(self._host, text))

    def _number(self, text: str, limit: int, shift: int) -> None:
        value = number_in(self._host, text)
        if not 0 <= value < limit:
            raise StatementError(f"this operand must be from 0 to {limit - 1}, not {value}")
        self._word |= value << shift

    def _immediate(self, place: i64, text: str) -> None:
        if text.startswith("%"):
            operator, parenthesis, rest = text[1:].partition("(")
            relocation = OPERATORS.get((operator.strip(), int(place)))
            if relocation is None:
                raise StatementError(f"'%{operator}' cannot be used in this instruction")
            self.fill(Bits(place, relocation), expression_in(self._host, parenthesis + rest))
        elif place == U_TYPE:
            self._number(text, 1 << 20, 12)
        else:
            self.fill(Bits(place, NO_RELOCATION), expression_in(self._host, text))

    def fill(self, field: Field, expression: Expression) -> None:
        value = self._host.constant(expression)
        if value is None:
            self._waiting = (field, expression)
            return
        if 1 << 63 <= value < 1 << 64:
            value -= 1 << 64
        if not field.holds(value):
            raise StatementError(f"the value {value} does not fit in this instruction")
        self._word = field.merged(self._word, value)

    def emit(self) -> None:
        host, waiting = self._host, self._waiting
        if waiting is not None and waiting[0].is_branch:
            host.branch(Branch(self._jump_forms()), waiting[1])
            return
        half = compressed(self._word) if waiting is None and self._length != LONG else NO_SHORT_FORM
        self._check_length(half)
        host.output().data.write(_long(self._word) if half == NO_SHORT_FORM else _short(half))
        if waiting is not None:
            host.fill_later(waiting[0], waiting[1])

    def _check_length(self, half: i64) -> None:
        if half == NO_SHORT_FORM and self._length == SHORT:
            raise StatementError("these operands do not fit in a compressed instruction")

    def _jump_forms(self) -> list[tuple[bytes, Field]]:
        """A branch that is too far becomes the opposite branch, over a jump."""
        word = self._word
        is_jump = word & rv.OPCODE_MASK == rv.JAL
        half: i64 = NO_SHORT_FORM
        if self._length != LONG and is_jump:
            half = C_J if word == rv.JAL else NO_SHORT_FORM
        elif self._length != LONG:
            half = short_branch(word & rv.FUNCT3_MASK, word >> 15 & 31, word >> 20 & 31)
        self._check_length(half)
        forms: list[tuple[bytes, Field]] = []
        opposite = _long(word ^ rv.INVERTED | b_immediate(8))
        if half != NO_SHORT_FORM:
            forms.append((_short(half), _SHORT_JUMP if is_jump else _SHORT_BRANCH))
            opposite = _short(half ^ C_BEQZ ^ C_BNEZ | cb_immediate(6))
        if self._length != SHORT:
            forms.append((_long(word), _JUMP if is_jump else _BRANCH))
            if not is_jump:
                forms.append((opposite + _long(rv.JAL), _JUMP))
        return forms

"""Comparisons. There are no flags, so one only notes two registers for the branch that follows."""

from __future__ import annotations

from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.floats import in_format
from coachwhip.arch.riscv64.formats import b_type
from coachwhip.arch.riscv64.integers import binary_constant, in_register_form
from coachwhip.arch.riscv64.registers import OPERAND, ZERO
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, is_signed
from coachwhip.support.native import Final, final, i64


def _is_mirrored(condition: i64) -> bool:
    """Whether an integer ordering is BLT or BGE with the operands exchanged."""
    return op.GREATER <= condition <= op.NOT_LESS_EQUAL


def _branch_opcode(condition: i64, type_: i64) -> i64:
    plain = condition & ~1
    if type_ >= F32:
        opcode: i64 = rv.BNE
    elif plain == op.EQUAL or plain == op.NO_COMMON_BITS:
        opcode = rv.BEQ
    else:
        opcode = rv.BLT if plain <= op.GREATER else rv.BGE
        if not is_signed(type_):
            opcode |= rv.UNSIGNED_BRANCH
    return opcode ^ rv.INVERTED if condition & 1 else opcode


@final
class Conditions:
    def __init__(self, code: Encoder) -> None:
        self._code: Final = code
        self._left: i64 = ZERO
        self._right: i64 = ZERO

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        if type_ >= F32:
            self._compare_floats(condition & ~1, type_, left, right)
        elif condition >= op.NO_COMMON_BITS:
            self._code.registers(rv.AND, OPERAND, left, right)
            self._note(OPERAND, ZERO)
        elif _is_mirrored(condition):
            self._note(right, left)
        else:
            self._note(left, right)

    def compare_constant(self, condition: i64, type_: i64, left: i64, number: i64) -> None:
        if condition >= op.NO_COMMON_BITS:
            binary_constant(self._code, op.AND, type_, OPERAND, left, number)
            self._note(OPERAND, ZERO)
        else:
            right = self._code.constant_register(OPERAND, in_register_form(type_, number))
            self.compare(condition, type_, left, right)

    def _compare_floats(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        if condition == op.EQUAL:
            opcode: i64 = rv.FEQ_S
        else:
            opcode = rv.FLT_S if condition <= op.GREATER else rv.FLE_S
        if condition == op.GREATER or condition == op.GREATER_EQUAL:
            left, right = right, left
        self._code.registers(in_format(opcode, type_), OPERAND, left, right)
        self._note(OPERAND, ZERO)

    def _note(self, left: i64, right: i64) -> None:
        self._left = left
        self._right = right

    def branch(self, condition: i64, type_: i64, destination: i64) -> None:
        self._code.branch(_branch_opcode(condition, type_), self._left, self._right, destination)

    def branch_form(self, condition: i64, type_: i64) -> i64:
        """The instruction for `branch`, without its distance."""
        return b_type(_branch_opcode(condition, type_), self._left, self._right, 0)

    def set_if(self, condition: i64, type_: i64, destination: i64) -> None:
        code, left = self._code, self._left
        opcode = _branch_opcode(condition, type_)
        if opcode >= rv.BLT:
            less: i64 = rv.SLTU if opcode & rv.UNSIGNED_BRANCH else rv.SLT
            code.registers(less, destination, left, self._right)
            if opcode & rv.INVERTED:
                code.immediate(rv.XORI, destination, destination, 1)
            return
        if self._right != ZERO:
            code.registers(rv.XOR, destination, left, self._right)
            left = destination
        if opcode == rv.BEQ:
            code.immediate(rv.SLTIU, destination, left, 1)
        else:
            code.registers(rv.SLTU, destination, ZERO, left)

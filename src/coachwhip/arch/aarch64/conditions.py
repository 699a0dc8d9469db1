"""Comparisons. One with zero waits, since a branch can make it by itself."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.arithmetic import precision_flag, size_flag
from coachwhip.arch.aarch64.encoder import Encoder
from coachwhip.arch.aarch64.immediates import DOES_NOT_FIT, bit_mask
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, as_i32, is_signed
from coachwhip.support.native import Final, final, i64


def condition_code(condition: i64, type_: i64) -> i64:
    """Each of those for floats is false of a NaN, so its negation is true."""
    plain = condition & ~1
    is_float = type_ >= F32
    signed = not is_float and is_signed(type_)
    if plain == op.EQUAL or plain == op.NO_COMMON_BITS:
        code: i64 = a.EQ
    elif plain == op.LESS:
        code = a.MI if is_float else a.LT if signed else a.LO
    elif plain == op.GREATER:
        code = a.GT if is_float or signed else a.HI
    elif plain == op.LESS_EQUAL:
        code = a.LE if signed else a.LS
    else:
        code = a.GE if is_float or signed else a.HS
    return code ^ condition & 1


@final
class Conditions:
    def __init__(self, code: Encoder) -> None:
        self._code: Final = code
        self._waiting: i64 = NO_REGISTER

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        self._waiting = NO_REGISTER
        if type_ >= F32:
            form: i64 = a.FCMP if condition <= op.NOT_EQUAL else a.FCMPE
            self._code.three(form | precision_flag(type_), 0, left, right)
        else:
            form = a.ANDS if condition >= op.NO_COMMON_BITS else a.SUB | a.SET_FLAGS
            self._code.three(form | size_flag(type_), a.ZR, left, right)

    def compare_constant(self, condition: i64, type_: i64, left: i64, number: i64) -> None:
        code = self._code
        size = size_flag(type_)
        self._waiting = NO_REGISTER
        if not size:
            number = as_i32(number)
        if condition >= op.NO_COMMON_BITS:
            mask = bit_mask(number, size != 0)
            if mask != DOES_NOT_FIT:
                code.logical_immediate(a.ANDS | size, a.ZR, left, mask)
                return
        elif number == 0 and condition <= op.NOT_EQUAL:
            self._waiting = left
            return
        elif -0xFFF <= number <= 0xFFF:
            form: i64 = a.ADD_IMMEDIATE if number < 0 else a.SUB_IMMEDIATE
            code.immediate(form | a.SET_FLAGS | size, a.ZR, left, -number if number < 0 else number)
            return
        code.move_constant(size, a.IP0, number)
        self.compare(condition, type_, left, a.IP0)

    def set_flags(self, condition: i64, type_: i64) -> None:
        """Make the comparison that is waiting, if one is."""
        if self._waiting != NO_REGISTER:
            self.compare(condition, type_, self._waiting, a.ZR)

    def set_if(self, condition: i64, type_: i64, destination: i64) -> None:
        self.set_flags(condition, type_)
        self._code.set_if(destination, condition_code(condition, type_))

    def branch_form(self, condition: i64, type_: i64) -> i64:
        if self._waiting == NO_REGISTER:
            return a.B_COND | condition_code(condition, type_)
        return (a.CBZ if condition == op.EQUAL else a.CBNZ) | size_flag(type_) | self._waiting

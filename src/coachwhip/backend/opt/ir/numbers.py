"""Arithmetic on the IR's integer constants, which are kept sign-extended to 64 bits."""

from __future__ import annotations

from coachwhip.codegen.folding import fold_integers, signed_word, wrapped
from coachwhip.codegen.values import Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I64, U32, U64, is_signed, size_of
from coachwhip.support.native import i64


def width_of(mode: i64) -> i64:
    return size_of(mode) * 8


def low_mask(width: i64) -> i64:
    if width >= 64:
        return -1
    return ~(i64(-1) << width)


def magnitude(mode: i64, number: i64) -> int:
    """The mathematical value of a constant, read in a mode."""
    if mode == U64 and number < 0:
        return int(number) + (1 << 64)
    return wrapped(mode, number)


def range_of_mode(mode: i64) -> tuple[int, int]:
    width: int = width_of(mode)
    least = -(1 << (width - 1)) if is_signed(mode) else 0
    return least, least + (1 << width) - 1


def fits(low: int, high: int, mode: i64) -> bool:
    least, most = range_of_mode(mode)
    return least <= low and high <= most


def operand_of(mode: i64, number: i64) -> Operand:
    """A constant as `codegen.folding` takes it."""
    operand = Operand()
    operand.set_constant(mode, wrapped(U32 if mode == F32 else mode, number))
    return operand


def shifted_left(number: i64, count: i64) -> i64:
    return signed_word(int(number) << int(count))


def shifted_right(number: i64, count: i64) -> i64:
    """Without sign."""
    return number >> count & low_mask(64 - count)


def sum_of(first: i64, second: i64) -> i64:
    return signed_word(int(first) + int(second))


def folded(operation: i64, mode: i64, left: i64, right: i64) -> i64:
    """A divisor must not be zero. Like the machines, a shift uses the low bits of its count."""
    width = width_of(mode)
    if operation == op.SHIFT_LEFT or operation == op.SHIFT_RIGHT:
        right &= width - 1
    return signed_word(
        fold_integers(operation, magnitude(mode, left), magnitude(mode, right), width)
    )


def holds(condition: i64, mode: i64, left: i64, right: i64) -> bool:
    plain = condition & ~1
    if plain == op.EQUAL:
        outcome = left == right
    elif plain == op.NO_COMMON_BITS:
        outcome = left & right == 0
    else:
        is_less = magnitude(mode, left) < magnitude(mode, right)
        if plain == op.LESS:
            outcome = is_less
        elif plain == op.GREATER_EQUAL:
            outcome = not is_less
        else:
            outcome = (is_less or left == right) == (plain == op.LESS_EQUAL)
    return outcome != (condition & 1 != 0)


def bit_length(number: i64) -> i64:
    return 64 if number < 0 else int(number).bit_length()


def log2(mode: i64, number: i64) -> i64:
    """The power of two that a constant is when read without sign, or -1."""
    if mode < I64:
        number &= 0xFFFF_FFFF
    if number < 0:
        return 63 if number >> 1 == -(1 << 62) and not number & 1 else -1
    return bit_length(number) - 1 if number & (number - 1) == 0 else -1

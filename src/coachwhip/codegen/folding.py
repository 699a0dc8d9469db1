"""Operations on constants. They are done in Python's integers, which wrap nowhere by accident."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.codegen.reals import FORMATS, Real
from coachwhip.codegen.values import Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F80, I64, I128, U64, is_float, is_signed, size_of
from coachwhip.support.native import Final, i64

_WORD_MASK: Final = (1 << 64) - 1
_WORD_SIGN: Final = 1 << 63
_CHEAP_LIMIT: Final = 1 << 61  # mypyc keeps smaller integers unboxed


def signed_word(value: int) -> i64:
    """The low 64 bits of a number."""
    if -_CHEAP_LIMIT < value < _CHEAP_LIMIT:
        return value
    return ((value & _WORD_MASK) ^ _WORD_SIGN) - _WORD_SIGN


def wrapped(type_: i64, number: i64) -> i64:
    """Truncate to an integer type of at most 64 bits, and extend again."""
    if type_ >= I64:
        return number
    sign = i64(1) << (size_of(type_) * 8 - 1)
    number &= sign * 2 - 1
    return (number ^ sign) - sign if is_signed(type_) else number


def bits_of(constant: Operand) -> int:
    low = int(constant.number) & _WORD_MASK
    return low | (int(constant.high) & _WORD_MASK) << 64 if constant.type >= F80 else low


def integer_of(constant: Operand) -> int:
    """The mathematical value of an integer constant."""
    type_ = constant.type
    if type_ < U64 or (type_ == U64 and constant.number >= 0):
        return constant.number
    bits = bits_of(constant)
    return bits - (1 << 128) if type_ == I128 and constant.high < 0 else bits


def set_bits(constant: Operand, type_: i64, value: int) -> None:
    """Make a constant from an integer, which wraps, or from a float's bit pattern."""
    constant.set_constant(type_, wrapped(type_, signed_word(value)))
    if type_ >= F80:
        constant.high = signed_word(value >> 64)


def real_of(constant: Operand) -> Real:
    if is_float(constant.type):
        return FORMATS[constant.type].decode(bits_of(constant))
    return reals.from_integer(integer_of(constant))


def set_real(constant: Operand, type_: i64, real: Real) -> None:
    set_bits(constant, type_, FORMATS[type_].encode(real))


def is_nonzero(constant: Operand) -> bool:
    return constant.number != 0 if constant.type <= U64 else not real_of(constant).is_zero()


def fold_conversion(constant: Operand, type_: i64) -> None:
    if constant.type <= U64 and type_ <= U64:
        constant.set_constant(type_, wrapped(type_, constant.number))
    elif is_float(type_):
        set_real(constant, type_, real_of(constant))
    elif is_float(constant.type):
        lowest, highest = _limits(type_)
        set_bits(constant, type_, reals.truncated(real_of(constant), lowest, highest))
    else:
        set_bits(constant, type_, integer_of(constant))


def _limits(type_: i64) -> tuple[int, int]:
    width: int = size_of(type_) * 8
    lowest = -(1 << (width - 1)) if is_signed(type_) else 0
    return lowest, lowest + (1 << width) - 1


def is_in_range(real: Real, type_: i64) -> bool:
    """Whether it is finite, and converts to a type with no overflow."""
    if real.kind != reals.FINITE:
        return False
    if is_float(type_):
        return FORMATS[type_].rounded(real).kind == reals.FINITE
    lowest, highest = _limits(type_)
    return lowest <= reals.truncated(real, lowest - 1, highest + 1) <= highest


def needs_rounding(real: Real, type_: i64) -> bool:
    return is_float(type_) and bool(reals.order(FORMATS[type_].rounded(real), real))


def fold_unary(operation: i64, constant: Operand) -> None:
    type_ = constant.type
    if is_float(type_):
        set_real(constant, type_, real_of(constant).negated())
        return
    value = integer_of(constant)
    if operation == op.NEGATE:
        value = -value
    elif operation == op.COMPLEMENT:
        value = ~value
    else:
        value = _fold_bit_operation(operation, size_of(type_), value)
    set_bits(constant, type_, value)


def _fold_bit_operation(operation: i64, size: int, value: int) -> int:
    value &= (1 << size * 8) - 1
    if operation == op.SWAP_BYTES:
        return int.from_bytes(value.to_bytes(size, "little"), "big")
    if operation == op.LEADING_ZEROS:
        return size * 8 - value.bit_length()
    return (value & -value).bit_length() - 1 if value else size * 8


def fold_binary(operation: i64, left: Operand, right: Operand, will_run: bool) -> bool:
    """Leave the result in `left`. Decline what should trap, or raise a flag when it runs."""
    type_ = left.type
    if is_float(type_):
        result = reals.combine(operation, real_of(left), real_of(right))
        if will_run and not is_in_range(result, type_):
            return False
        set_real(left, type_, result)
        return True
    second = integer_of(right)
    if second == 0 and op.DIVIDE <= operation <= op.REMAINDER:
        return False
    set_bits(left, type_, fold_integers(operation, integer_of(left), second, size_of(type_) * 8))
    return True


def fold_integers(operation: i64, left: int, right: int, width: int) -> int:
    if operation == op.ADD:
        return left + right
    if operation == op.SUBTRACT:
        return left - right
    if operation == op.MULTIPLY:
        return left * right
    if operation == op.AND:
        return left & right
    if operation == op.OR:
        return left | right
    if operation == op.XOR:
        return left ^ right
    if operation == op.SHIFT_LEFT:
        return left << right if 0 <= right < width else 0
    if operation == op.SHIFT_RIGHT:
        return left >> (right if 0 <= right < width else width)
    if operation == op.MULTIPLY_HIGH:
        return left * right >> width
    quotient = abs(left) // abs(right)
    if (left < 0) != (right < 0):
        quotient = -quotient
    return quotient if operation == op.DIVIDE else left - quotient * right


def fold_comparison(condition: i64, left: Operand, right: Operand) -> bool:
    if not is_float(left.type):
        return order_satisfies(integer_of(left) - integer_of(right), condition)
    order = reals.order(real_of(left), real_of(right))
    return condition & 1 != 0 if order is None else order_satisfies(order, condition)


def order_satisfies(order: int, condition: i64) -> bool:
    """`order` has the sign of the left operand less the right."""
    is_negated = condition & 1 != 0
    condition &= ~1
    if condition == op.EQUAL:
        holds = order == 0
    elif condition == op.LESS:
        holds = order < 0
    elif condition == op.GREATER:
        holds = order > 0
    elif condition == op.LESS_EQUAL:
        holds = order <= 0
    else:
        holds = order >= 0
    return holds != is_negated

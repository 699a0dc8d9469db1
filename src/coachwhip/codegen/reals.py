"""Exact arithmetic on the bit patterns of IEEE 754 numbers, for constants of any format.

The host's floats would do for neither `long double` nor a cross-compiler.
"""

from __future__ import annotations

from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, F80, F128
from coachwhip.support.native import Final, final, i64

FINITE: Final = 0
INFINITE: Final = 1
NOT_A_NUMBER: Final = 2

# Past this power of two, every format has overflowed or underflowed.
_EXPONENT_LIMIT: Final = 20_000
_PAYLOAD_BITS: Final = 112


@final
class Real:
    """`numerator / denominator` with a sign, an infinity, or a NaN.

    A NaN's numerator is its fraction field, aligned as in the widest format.
    """

    def __init__(self, kind: i64, negative: bool, numerator: int, denominator: int = 1) -> None:
        self.kind: Final = kind
        self.negative: Final = negative
        self.numerator: Final = numerator
        self.denominator: Final = denominator

    def is_zero(self) -> bool:
        return self.kind == FINITE and self.numerator == 0

    def signed_numerator(self) -> int:
        return -self.numerator if self.negative else self.numerator

    def negated(self) -> Real:
        return Real(self.kind, not self.negative, self.numerator, self.denominator)


@final
class Format:
    def __init__(self, precision: int, exponent_bits: int, stores_leading_bit: bool) -> None:
        self.precision: Final = precision
        self.field_bits: Final = precision if stores_leading_bit else precision - 1
        self.sign_position: Final = self.field_bits + exponent_bits
        self.leading_bit: Final = 1 << (precision - 1)
        self.top_exponent: Final = (1 << exponent_bits) - 1
        # The power of two that the last bit of a subnormal number is worth.
        self.least_power: Final = 3 - (1 << (exponent_bits - 1)) - precision

    def decode(self, bits: int) -> Real:
        negative = bits >> self.sign_position & 1 != 0
        exponent = bits >> self.field_bits & self.top_exponent
        fraction = bits & (self.leading_bit - 1)
        if exponent == self.top_exponent:
            payload = fraction << (_PAYLOAD_BITS + 1 - self.precision)
            return Real(NOT_A_NUMBER if fraction else INFINITE, negative, payload)
        if exponent:
            fraction |= self.leading_bit
        return scaled(negative, fraction, 2, self.least_power + max(exponent - 1, 0))

    def encode(self, real: Real) -> int:
        exponent, significand = self.top_exponent, self.leading_bit
        if real.kind == NOT_A_NUMBER:
            significand |= real.numerator >> (_PAYLOAD_BITS + 1 - self.precision) or 1
        elif real.kind == FINITE:
            exponent, significand = self._round(real.numerator, real.denominator)
        field = significand & ((1 << self.field_bits) - 1)
        return int(real.negative) << self.sign_position | exponent << self.field_bits | field

    def rounded(self, real: Real) -> Real:
        return self.decode(self.encode(real))

    def _round(self, numerator: int, denominator: int) -> tuple[int, int]:
        """Round to nearest, ties to even. Give the biased exponent and the significand."""
        power = numerator.bit_length() - denominator.bit_length() - self.precision
        power = max(power, self.least_power)
        if power < 0:
            numerator <<= -power
        else:
            denominator <<= power
        if numerator >= denominator << self.precision:
            denominator <<= 1
            power += 1
        significand = numerator // denominator
        twice_remainder = 2 * (numerator - significand * denominator)
        if twice_remainder + (significand & 1) > denominator:
            significand += 1
        if significand >> self.precision:
            significand >>= 1
            power += 1
        exponent = power - self.least_power + 1 if significand & self.leading_bit else 0
        if exponent >= self.top_exponent:
            return self.top_exponent, self.leading_bit
        return exponent, significand


FORMATS: Final[dict[int, Format]] = {
    F32: Format(24, 8, False),
    F64: Format(53, 11, False),
    F80: Format(64, 15, True),
    F128: Format(113, 15, False),
}


def scaled(negative: bool, digits: int, base: int, exponent: int) -> Real:
    """The number `digits * base ** exponent`."""
    exponent = max(-_EXPONENT_LIMIT - digits.bit_length(), min(exponent, _EXPONENT_LIMIT))
    factor: int = base ** abs(exponent)
    if exponent < 0:
        return Real(FINITE, negative, digits, factor)
    return Real(FINITE, negative, digits * factor)


def from_integer(value: int) -> Real:
    return Real(FINITE, value < 0, abs(value))


def infinity(negative: bool = False) -> Real:
    return Real(INFINITE, negative, 0)


def not_a_number(type_: i64 = F128, payload: int = 0, quiet: bool = True) -> Real:
    width = FORMATS[type_].precision - 1
    payload &= (1 << (width - 1)) - 1
    fraction = payload | 1 << (width - 1) if quiet else payload or 1 << (width - 2)
    return Real(NOT_A_NUMBER, False, fraction << (_PAYLOAD_BITS - width))


def truncated(real: Real, lowest: int, highest: int) -> int:
    """Convert to an integer, saturating as gcc does."""
    if real.kind == NOT_A_NUMBER:
        return 0
    magnitude = highest + 1 if real.kind == INFINITE else real.numerator // real.denominator
    return max(lowest, min(-magnitude if real.negative else magnitude, highest))


def order(left: Real, right: Real) -> int | None:
    """Negative, zero or positive as `left` is below, at or above `right`; None if unordered."""
    if left.kind == NOT_A_NUMBER or right.kind == NOT_A_NUMBER:
        return None
    if left.kind == INFINITE or right.kind == INFINITE:
        return _infinite_sign(left) - _infinite_sign(right)
    return left.signed_numerator() * right.denominator - right.signed_numerator() * left.denominator


def _infinite_sign(real: Real) -> int:
    if real.kind != INFINITE:
        return 0
    return -1 if real.negative else 1


def combine(operation: i64, left: Real, right: Real) -> Real:
    if left.kind == NOT_A_NUMBER:
        return left
    if right.kind == NOT_A_NUMBER:
        return right
    if operation == op.ADD:
        return _add(left, right)
    if operation == op.SUBTRACT:
        return _add(left, right.negated())
    return _multiply(left, right if operation == op.MULTIPLY else _reciprocal(right))


def _add(left: Real, right: Real) -> Real:
    if left.kind == INFINITE or right.kind == INFINITE:
        sign = _infinite_sign(left) + _infinite_sign(right)
        return infinity(sign < 0) if sign else not_a_number()
    total = left.signed_numerator() * right.denominator
    total += right.signed_numerator() * left.denominator
    negative = total < 0 or (left.negative and right.negative)
    return Real(FINITE, negative, abs(total), left.denominator * right.denominator)


def _multiply(left: Real, right: Real) -> Real:
    negative = left.negative != right.negative
    if left.kind == INFINITE or right.kind == INFINITE:
        return not_a_number() if left.is_zero() or right.is_zero() else infinity(negative)
    numerator = left.numerator * right.numerator
    return Real(FINITE, negative, numerator, left.denominator * right.denominator)


def _reciprocal(real: Real) -> Real:
    if real.kind == INFINITE:
        return Real(FINITE, real.negative, 0)
    if real.is_zero():
        return infinity(real.negative)
    return Real(FINITE, real.negative, real.denominator, real.numerator)

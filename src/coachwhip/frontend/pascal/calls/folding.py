"""The functions of System that a constant's declaration may call."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.codegen.reals import Real
from coachwhip.support.native import Final

# Series are summed in fixed point, with far more bits than any real type has.
_BITS: Final = 320
_ONE: Final = 1 << _BITS
_LARGEST_ARGUMENT: Final = 10_000 << _BITS


def integer_function(name: str, arguments: list[int], size: int) -> int | None:
    """`size` is that of the first parameter."""
    value, width = arguments[0], 8 * size
    bits, count = value & (1 << width) - 1, arguments[-1] % width
    half = max(width, 16) // 2
    low, high = value & (1 << half) - 1, value >> half & (1 << half) - 1
    by_prefix = {
        "rol": bits << count | bits >> width - count,
        "ror": bits >> count | bits << width - count,
        "sar": value >> count,
        "bsf": (bits & -bits).bit_length() - 1 & 255,
        "bsr": bits.bit_length() - 1 & 255,
    }
    by_name = {
        **{"lo": low, "hi": high, "swap": low << half | high},
        **{"popcnt": bits.bit_count(), "ptr": (value << 4) + arguments[-1]},
    }
    return by_name.get(name, by_prefix.get(name[:3]))


def real_function(name: str, real: Real) -> Real | None:
    if real.kind != reals.FINITE:
        return None
    if name == "int" or name == "frac":
        rest = real.numerator % real.denominator
        kept = rest if name == "frac" else real.numerator - rest
        return Real(reals.FINITE, real.negative, kept, real.denominator)
    if name == "ln":
        return None if real.negative or real.is_zero() else _from_fixed(_logarithm(real))
    x = (real.numerator << _BITS) // real.denominator
    if x > _LARGEST_ARGUMENT:
        return None
    sign = -1 if real.negative else 1
    if name == "exp":
        power = _taylor(x, 0, 1, 1)
        return Real(reals.FINITE, False, _ONE, power) if real.negative else _from_fixed(power)
    if name == "arctan":
        return _from_fixed(sign * _arc_tangent(x))
    x %= 8 * _arc_tangent(_ONE)
    if name == "sin":
        return _from_fixed(sign * _taylor(x, 1, 2, -1))
    return _from_fixed(_taylor(x, 0, 2, -1)) if name == "cos" else None


def _from_fixed(number: int) -> Real:
    return Real(reals.FINITE, number < 0, abs(number), _ONE)


def _taylor(x: int, first: int, step: int, sign: int) -> int:
    """The sum of x^n / n! for every `step`th n from `first`, alternating if `sign` is -1."""
    total, term, n = 0, _ONE, 0
    while term:
        if n >= first and (n - first) % step == 0:
            total += term * sign ** ((n - first) // step)
        n += 1
        term = (term * x >> _BITS) // n
    return total


def _arc_tangent(x: int) -> int:
    """By Euler's series."""
    if x > _ONE:
        return 2 * _arc_tangent(_ONE) - _arc_tangent((_ONE << _BITS) // x)
    square = x * x >> _BITS
    total, term, n = 0, (x << _BITS) // (_ONE + square), 0
    while term:
        total += term
        n += 1
        term = term * square * 2 * n // ((_ONE + square) * (2 * n + 1))
    return total


def _logarithm(real: Real) -> int:
    power = real.numerator.bit_length() - real.denominator.bit_length()
    top, bottom = real.numerator << max(-power, 0), real.denominator << max(power, 0)
    near_one = _log_of_ratio(top, bottom) if top >= bottom else -_log_of_ratio(bottom, top)
    return near_one + power * _log_of_ratio(2, 1)


def _log_of_ratio(top: int, bottom: int) -> int:
    """Twice the inverse hyperbolic tangent of (top - bottom) / (top + bottom)."""
    y = ((top - bottom) << _BITS) // (top + bottom)
    total, term, n = 0, y, 1
    while term:
        total += term // n
        term = term * y * y >> 2 * _BITS
        n += 2
    return 2 * total

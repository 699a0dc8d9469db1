"""Folds <math.h>'s functions of constants, as gcc does.

Programs rely on it to initialize static data with `acos(-1)`, and to link without libm.
"""

from __future__ import annotations

import math

from coachwhip.codegen import folding, reals
from coachwhip.frontend.c.builtins import library
from coachwhip.frontend.c.scopes import Binding
from coachwhip.platform.scalars import F64
from coachwhip.support.native import TYPE_CHECKING, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def fold(parser: Parser, function: Binding, count: i64) -> bool:
    """Replace a function and its arguments with the result, unless that could raise a flag."""
    stack = parser.generator.stack
    if parser.generator.rounding_varies and stack.reach.is_live:
        return False
    values = [stack.slots[stack.depth - back] for back in reversed(range(count))]
    if not all(value.is_constant() and value.type == F64 for value in values):
        return False
    arguments = [folding.real_of(value) for value in values]
    if any(real.kind != reals.FINITE for real in arguments):
        return False
    if not library.is_declared_by(parser, function):
        return False
    try:
        result = getattr(math, function.name.text())(*[_as_float(real) for real in arguments])
    except (ArithmeticError, TypeError, ValueError):
        return False
    if result == 0 and any(real.negative for real in arguments):
        return False  # an underflow, or a zero whose sign Python drops
    numerator, denominator = result.as_integer_ratio()
    stack.push_constant(F64, 0)
    real = reals.Real(reals.FINITE, numerator < 0, abs(numerator), denominator)
    folding.set_real(stack.top, F64, real)
    stack.drop_under(count + 1)
    return True


def _as_float(real: reals.Real) -> float:
    magnitude = real.numerator / real.denominator
    return -magnitude if real.negative else magnitude

"""The exact product and quotient of two complex constants, a + bi and c + di.

As in gcc, nothing is rounded or overflows on the way. Where the textbook formula makes both parts
NaN, an infinite or zero result is recovered from the operands' directions (C17 G.5.1).
"""

from __future__ import annotations

from coachwhip.codegen.reals import FINITE, INFINITE, NOT_A_NUMBER, Real, combine, infinity
from coachwhip.platform import operations as op


def product(a: Real, b: Real, c: Real, d: Real) -> list[Real]:
    result = _textbook_product(a, b, c, d)
    if not _is_lost(result) or not (_is_infinite(a, b) or _is_infinite(c, d)):
        return result
    a, b = _direction(a, b)
    c, d = _direction(c, d)
    return _scaled(_textbook_product(a, b, c, d), infinity())


def quotient(a: Real, b: Real, c: Real, d: Real) -> list[Real]:
    if c.is_zero() and d.is_zero():
        return _scaled([a, b], infinity(c.negative))
    if _is_infinite(a, b) and c.kind == FINITE and d.kind == FINITE:
        a, b = _direction(a, b)
        return _scaled(_textbook_product(a, b, c, d.negated()), infinity())
    if _is_infinite(c, d) and a.kind == FINITE and b.kind == FINITE:
        c, d = _direction(c, d)
        return _scaled(_textbook_product(a, b, c, d.negated()), Real(FINITE, False, 0))
    norm = _dot(c, c, d, d)
    return [combine(op.DIVIDE, part, norm) for part in _textbook_product(a, b, c, d.negated())]


def _textbook_product(a: Real, b: Real, c: Real, d: Real) -> list[Real]:
    return [_dot(a, c, b.negated(), d), _dot(a, d, b, c)]


def _dot(a: Real, b: Real, c: Real, d: Real) -> Real:
    return combine(op.ADD, combine(op.MULTIPLY, a, b), combine(op.MULTIPLY, c, d))


def _scaled(parts: list[Real], factor: Real) -> list[Real]:
    return [combine(op.MULTIPLY, part, factor) for part in parts]


def _is_lost(parts: list[Real]) -> bool:
    return all(part.kind == NOT_A_NUMBER for part in parts)


def _is_infinite(real: Real, imaginary: Real) -> bool:
    return INFINITE in (real.kind, imaginary.kind)


def _direction(real: Real, imaginary: Real) -> list[Real]:
    """A finite number that points the same way. A NaN counts as zero."""
    if _is_infinite(real, imaginary):
        return [Real(FINITE, x.negative, int(x.kind == INFINITE)) for x in (real, imaginary)]
    return [x if x.kind == FINITE else Real(FINITE, x.negative, 0) for x in (real, imaginary)]

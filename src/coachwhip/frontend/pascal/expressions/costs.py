"""What an implicit conversion costs an overload. The grades are those that fpc's choices show.

The cheapest overload wins, and of two that cost the same, the one at the lesser distance.
"""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.support.native import Final

# One conversion of a dearer grade outweighs up to 63 of a cheaper one.
IMPOSSIBLE: Final = -1
EXACT: Final = 0
EQUAL: Final = 1
FIRST: Final = 1 << 6
SECOND: Final = 1 << 12
THIRD: Final = 1 << 18
FOURTH: Final = 1 << 24
FIFTH: Final = 1 << 30
SIXTH: Final = 1 << 36
UNTYPED: Final = 1 << 42
BY_OPERATOR: Final = 1 << 48

_REAL_RANKS: Final = {"Single": 1, "Double": 2, "Extended": 3}
_NARROWING: Final = 16  # a step down in precision, as against one up
_UNIT: Final = 64  # of distance; a change of sign counts for less


def ordinal_cost(source: Type, target: Type) -> int:
    """For two that are related."""
    if source.kind == ty.ENUMERATION:
        return FIRST
    if target.includes(source):
        is_same_kind = source.kind == ty.INTEGER or source.size == target.size
        return EQUAL if is_same_kind else FIRST
    is_stored_alike = source.size == target.size and source.fits_signed() == target.fits_signed()
    return FIRST if is_stored_alike else THIRD


def real_cost(source: Type, target: Type) -> int:
    if source.kind == ty.INTEGER:
        return THIRD if target.size == 4 else FOURTH
    if source.kind != ty.REAL:
        return IMPOSSIBLE
    if target.scale:
        return SECOND if _rank(source) == 3 else FIRST
    if source.scale > 1:
        return [THIRD, SECOND, FIRST][_rank(target) - 1]
    if source.scale:
        return SECOND if target.size == 4 else FIRST
    return EQUAL


def _rank(real: Type) -> int:
    """By name, since `Extended` has the size of `Double` on some machines."""
    return _REAL_RANKS.get(real.original.name, 0)


def variant_rank(target: Type) -> int:
    """A variant goes to the overload with the least: small integers, reals, truth, then text."""
    if target.is_variant():
        return 0
    if target.kind == ty.INTEGER and target.size < 8:
        return 2 * target.size + int(target.is_signed())
    if target.kind == ty.REAL:
        return 10 + (_rank(target) or 2)
    if target.is_wide_string():
        return 15 if target.name == "WideString" else 16
    return {ty.BOOLEAN: 14, ty.LONG_STRING: 17, ty.SHORT_STRING: 18}.get(target.kind, 19)


def distance(source: Type, target: Type) -> int:
    if source.kind != target.kind:
        return 0
    if source.is_ordinal() and target.includes(source):
        spare = (source.low - target.low) + (target.high - source.high)
        return spare * _UNIT + int(source.is_signed() != target.is_signed())
    if source.kind == ty.REAL and not source.scale and not target.scale:
        steps = _rank(target) - _rank(source)
        return (steps if steps >= 0 else -steps * _NARROWING) * _UNIT
    if source.kind == ty.POINTER or source.kind == ty.CLASS_REFERENCE:
        source, target = element_of(source), element_of(target)
    if isinstance(source, Structure):
        return max(source.distance_to(target.original), 0) * _UNIT
    return 0

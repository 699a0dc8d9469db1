"""`Currency` and `Comp`: real types that are stored as a count of ten-thousandths, or of ones."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import library_call, retyped
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    Call,
    Constant,
    Convert,
    Expression,
    RealConstant,
)
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F80


def _count(real: reals.Real, scale: int) -> int:
    """The product is an `Extended`, so that 1.00005 gives a half, which goes to the even count."""
    if real.kind == reals.FINITE:
        format_, exact = reals.FORMATS[F80], reals.from_integer(scale)
        real = format_.decode(format_.encode(reals.combine(op.MULTIPLY, real, exact)))
    whole, rest = divmod(real.numerator, real.denominator)
    whole += int(2 * rest + (whole & 1) > real.denominator)
    return -whole if real.negative else whole


def count_of(constant: RealConstant) -> Constant:
    """What is stored for a constant."""
    count = _count(constant.value, constant.type.scale)
    return Constant(constant.type, max(min(count, constant.type.high), constant.type.low))


def convert(standard: Standard, node: Expression, target: Type) -> Expression:
    """From a number that is no constant, where either type is fixed-point."""
    source, int64 = node.type, standard.int64
    if source.scale == target.scale:
        return retyped(node, target)
    if source.kind == ty.INTEGER:
        scaled = Binary(int64, op.MULTIPLY, retyped(node, int64), Constant(int64, target.scale))
        return retyped(scaled, target)
    if target.scale:
        return rounded(real_count(standard, node, target.scale), target)
    return Convert(target, real_count(standard, node, 1))


def rounded(count: Expression, type_: Type) -> Expression:
    """As with Free Pascal, a result stays unrounded for as long as it is computed with."""
    call = library_call("ToFixedPoint", [count], type_)
    call.unrounded = count
    return call


def real_count(standard: Standard, node: Expression, scale: int) -> Expression:
    """Any number times `scale`, as an `Extended`."""
    source, extended = node.type, standard.extended
    if isinstance(node, Constant):
        return RealConstant(extended, reals.from_integer(node.value * scale))
    if isinstance(node, RealConstant):
        return RealConstant(extended, reals.from_integer(_count(node.value, scale)))
    if not source.scale:
        real = node if source.kind == ty.REAL else Convert(extended, node)
        return Convert(extended, rescaled(op.MULTIPLY, real, scale))
    count = node.unrounded if isinstance(node, Call) else None
    count = count or Convert(extended, retyped(node, standard.int64))
    if scale >= source.scale:
        return rescaled(op.MULTIPLY, count, scale // source.scale)
    return rescaled(op.DIVIDE, count, source.scale // scale)


def rescaled(operation: int, real: Expression, factor: int) -> Expression:
    if factor == 1:
        return real
    return Binary(real.type, operation, real, RealConstant(real.type, reals.from_integer(factor)))


def result_type(standard: Standard, first: Type, second: Type) -> Type:
    type_ = first if first.scale >= second.scale else second
    return type_ if type_.scale > 1 else standard.extended


def is_held_by_extended(standard: Standard) -> bool:
    """Whether `Extended` holds every count exactly, and so can carry a product that is no count."""
    return standard.extended.scalar == F80


def is_exact(node: Expression) -> bool:
    """Whether the number is a whole count in a fixed-point type. A constant is rounded to one."""
    if isinstance(node, Call) and node.unrounded is not None:
        return False
    return isinstance(node, RealConstant) or node.type.kind == ty.INTEGER or node.type.scale > 0

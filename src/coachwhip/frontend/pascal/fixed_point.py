"""`Currency` and `Comp`: real types that are stored as a count of ten-thousandths, or of ones."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.building import library_call, retyped
from coachwhip.frontend.pascal.standard import Standard
from coachwhip.frontend.pascal.tree import Binary, Call, Constant, Convert, Expression, RealConstant
from coachwhip.frontend.pascal.types import Type
from coachwhip.platform import operations as op


def count_of(constant: RealConstant) -> Constant:
    """What is stored for a constant. A half goes to the even count."""
    real = constant.value
    whole, rest = divmod(real.numerator * constant.type.scale, real.denominator)
    whole += int(2 * rest + (whole & 1) > real.denominator)
    return Constant(
        constant.type, -min(whole, 1 << 63) if real.negative else min(whole, ~(-1 << 63))
    )


def convert(standard: Standard, node: Expression, target: Type) -> Expression:
    """From a number that is no constant, where either type is fixed-point."""
    source, int64, extended = node.type, standard.int64, standard.extended
    if source.scale == target.scale:
        return retyped(node, target)
    if source.kind == ty.INTEGER:
        scaled = Binary(int64, op.MULTIPLY, retyped(node, int64), Constant(int64, target.scale))
        return retyped(scaled, target)
    exact = _unrounded(standard, node) if source.scale else Convert(extended, node)
    if not target.scale:
        return Convert(target, exact)
    scale = Constant(int64, target.scale)
    rounded = library_call("ToFixedPoint", [exact, scale], target)
    rounded.unrounded = exact
    return rounded


def _unrounded(standard: Standard, node: Expression) -> Expression:
    """As with Free Pascal, a product or quotient is rounded only where fixed-point is wanted."""
    if isinstance(node, Call) and node.unrounded is not None:
        return node.unrounded
    extended = standard.extended
    scale = RealConstant(extended, reals.from_integer(node.type.scale))
    return Binary(extended, op.DIVIDE, Convert(extended, retyped(node, standard.int64)), scale)


def result_type(standard: Standard, first: Type, second: Type) -> Type:
    type_ = first if first.scale >= second.scale else second
    return type_ if type_.scale > 1 else standard.extended


def is_exact(node: Expression, type_: Type) -> bool:
    """Whether the number is a whole count in a fixed-point type."""
    if isinstance(node, RealConstant):
        scaled = node.value.numerator * type_.scale
        return bool(node.type.scale) or scaled % node.value.denominator == 0
    if isinstance(node, Call) and node.unrounded is not None:
        return False
    return node.type.kind == ty.INTEGER or node.type.scale > 0

"""GNU vector types, as scalar code."""

from __future__ import annotations

from coachwhip.codegen.values import Value
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.lanes import join, push_lane
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import FLOAT, INTEGER, VECTOR, CType
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def unary(parser: Parser, operator: i64, type_: CType, position: i64) -> CType:
    whole = parser.generator.stack.top
    for index in range(type_.length):
        push_lane(parser, whole, type_.base, index)
        result = parser.operators.unary(operator, type_.base, position)
        parser.conversions.convert(result, type_.base)
    return join(parser, type_, 1)


def binary(parser: Parser, operator: i64, left: CType, right: CType, position: i64) -> CType:
    """A scalar operand stands for a vector full of it. A comparison gives lanes of -1 or 0."""
    vector, other = (left, right) if left.kind == VECTOR else (right, left)
    lane = vector.base
    if other.kind == VECTOR:
        fits = other.length == vector.length and other.size == vector.size
        fits = fits and other.base.kind == lane.kind
    else:
        fits = other.is_integer() or (other.kind == FLOAT and lane.kind == FLOAT)
    if not fits:
        raise parser.operators.invalid_operands(operator, left, right, position)
    result = vector
    if operator >= tk.LESS:
        result = parser.types.vector_of(
            parser.types.integer_of_size(lane.size, True), vector.length
        )
    first, second = parser.generator.stack.under(), parser.generator.stack.top
    for index in range(vector.length):
        _push_operand(parser, first, left, lane, index)
        _push_operand(parser, second, right, lane, index)
        type_ = parser.operators.binary(operator, lane, lane, position)
        if operator >= tk.LESS:
            parser.generator.arithmetic.unary(op.NEGATE)
        parser.conversions.convert(type_, result.base)
    return join(parser, result, 2)


def _push_operand(parser: Parser, value: Value, type_: CType, lane: CType, index: i64) -> None:
    if type_.kind == VECTOR:
        push_lane(parser, value, lane, index)
    else:
        parser.generator.stack.push_copy(value)
        parser.conversions.convert(type_, lane)


def reinterpret(parser: Parser, source: CType, target: CType, position: i64) -> None:
    """A cast to or from a vector keeps the bits."""
    if source.size != target.size or any(t.kind not in (INTEGER, VECTOR) for t in (source, target)):
        raise parser.error(position, f"cannot cast {quoted(source)} to {quoted(target)}")
    if target.kind == INTEGER:
        push_lane(parser, parser.generator.stack.top, target, 0)
        parser.generator.stack.drop_under(1)
    elif source.kind == INTEGER:
        join(parser, parser.types.vector_of(source, 1), 0)
    else:
        parser.generator.stack.top.type = BLOCK

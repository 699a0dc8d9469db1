"""Complex arithmetic (C17 6.3.1.6, 6.3.1.7, G.5), and GNU's complex integers."""

from __future__ import annotations

from coachwhip.codegen.values import PLACE, Value
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.complex_products import multiply_or_divide
from coachwhip.frontend.c.lanes import join, push_lane
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import BOOL, COMPLEX, CType, qualified
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_REAL: Final = 0
_IMAGINARY: Final = 1


@final
class Operand:
    """A real or complex value on the stack, read in parts of the type `part`."""

    def __init__(self, parser: Parser, value: Value, type_: CType, part: CType) -> None:
        self._parser: Final = parser
        self._value: Final = value
        self._type: Final = type_
        self._part: Final = part
        self.is_real: Final = type_.kind != COMPLEX

    def push(self, index: i64) -> None:
        stack = self._parser.generator.stack
        if not self.is_real:
            push_lane(self._parser, self._value, self._type.base, index)
        elif index == _REAL:
            stack.push_copy(self._value)
        else:
            stack.push_constant(self._type.scalar, 0)
        self._parser.conversions.convert(self._type.base, self._part)


def _top(parser: Parser, type_: CType, part: CType) -> Operand:
    return Operand(parser, parser.generator.stack.top, type_, part)


def make_imaginary(parser: Parser, part: CType) -> CType:
    parser.generator.stack.push_constant(part.scalar, 0)
    parser.generator.stack.swap()
    return join(parser, parser.types.complex_of(part), 0)


def part(parser: Parser, type_: CType, is_imaginary: bool, position: i64) -> CType:
    """`__real__` and `__imag__`"""
    stack = parser.generator.stack
    if not type_.is_arithmetic():
        raise parser.error(position, f"{quoted(type_)} has no real and imaginary parts")
    if type_.kind == COMPLEX and stack.top.flags & PLACE:
        parser.generator.places.select(type_.base.size * i64(is_imaginary), type_.base.scalar)
        return qualified(type_.base, type_.qualifiers)
    if type_.kind != COMPLEX and not is_imaginary:
        return type_
    type_ = parser.conversions.value(type_)
    _top(parser, type_, type_.base).push(i64(is_imaginary))
    stack.drop_under(1)
    return type_.base


def test(parser: Parser, type_: CType) -> None:
    arithmetic = parser.generator.arithmetic
    operand = _top(parser, type_, type_.base)
    for index in _REAL, _IMAGINARY:
        operand.push(index)
        arithmetic.test()
    arithmetic.binary(op.OR)
    parser.generator.stack.drop_under(1)


def convert(parser: Parser, source: CType, target: CType) -> None:
    if source is target:
        return
    if target.kind == BOOL:
        test(parser, source)
        parser.conversions.convert(parser.types.integer, target)
        return
    operand = _top(parser, source, target.base)
    operand.push(_REAL)
    if target.kind == COMPLEX:
        operand.push(_IMAGINARY)
        join(parser, target, 1)
    else:
        parser.generator.stack.drop_under(1)


def unary(parser: Parser, operator: i64, type_: CType) -> CType:
    """`~` gives the conjugate."""
    work = parser.types.promoted(type_.base)
    operand = _top(parser, type_, work)
    for index in _REAL, _IMAGINARY:
        operand.push(index)
        if operator == tk.MINUS or (operator == tk.TILDE and index == _IMAGINARY):
            parser.generator.arithmetic.unary(op.NEGATE)
        parser.conversions.convert(work, type_.base)
    return join(parser, type_, 1)


def binary(
    parser: Parser, operator: i64, left_type: CType, right_type: CType, position: i64
) -> CType:
    if operator not in (tk.PLUS, tk.MINUS, tk.STAR, tk.SLASH, tk.EQUAL, tk.NOT_EQUAL):
        raise parser.operators.invalid_operands(operator, left_type, right_type, position)
    generator = parser.generator
    arithmetic = generator.arithmetic
    result = parser.types.complex_of(parser.types.common_part(left_type, right_type))
    work = parser.types.promoted(result.base)
    if work is not result.base:
        for type_ in right_type, left_type:
            convert(parser, type_, result)
            generator.stack.swap()
        left_type = right_type = result
    left = Operand(parser, generator.stack.under(), left_type, work)
    right = _top(parser, right_type, work)
    if operator >= tk.EQUAL:
        for index in _REAL, _IMAGINARY:
            left.push(index)
            right.push(index)
            arithmetic.compare(op.EQUAL if operator == tk.EQUAL else op.NOT_EQUAL)
        arithmetic.binary(op.AND if operator == tk.EQUAL else op.OR)
        generator.stack.drop_under(2)
        return parser.types.integer
    promoted = parser.types.complex_of(work)
    if operator >= tk.PLUS:
        _add(parser, left, right, op.ADD if operator == tk.PLUS else op.SUBTRACT)
        join(parser, promoted, 2)
    elif right.is_real or (left.is_real and operator == tk.STAR):
        for index in _REAL, _IMAGINARY:
            left.push(_REAL if left.is_real else index)
            right.push(_REAL if right.is_real else index)
            arithmetic.binary(op.MULTIPLY if operator == tk.STAR else op.DIVIDE)
        join(parser, promoted, 2)
    else:
        for operand in left, right:
            operand.push(_REAL)
            operand.push(_IMAGINARY)
        multiply_or_divide(parser, result.base, operator == tk.SLASH)
        generator.stack.drop_under(2)
    convert(parser, promoted, result)
    return result


def _add(parser: Parser, left: Operand, right: Operand, operation: i64) -> None:
    """A real operand has no imaginary part, not a zero one, which matters to the sign of zero."""
    arithmetic = parser.generator.arithmetic
    left.push(_REAL)
    right.push(_REAL)
    arithmetic.binary(operation)
    for operand in left, right:
        if not operand.is_real:
            operand.push(_IMAGINARY)
    if not left.is_real and not right.is_real:
        arithmetic.binary(operation)
    elif left.is_real and operation == op.SUBTRACT:
        arithmetic.unary(op.NEGATE)

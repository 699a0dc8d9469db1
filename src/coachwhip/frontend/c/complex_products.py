"""The product and the quotient of two complex numbers, a + bi and c + di."""

from __future__ import annotations

from coachwhip.codegen import complex_reals
from coachwhip.codegen.folding import is_in_range, real_of, set_real
from coachwhip.codegen.reals import Real
from coachwhip.codegen.values import Value
from coachwhip.frontend.c.lanes import join, push_lane
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.types import FLOAT, CType
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, F32, F64, I32
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_ROUTINE_SUFFIXES: Final = (b"sc3", b"dc3", b"xc3", b"tc3")


def multiply_or_divide(parser: Parser, part: CType, divides: bool) -> None:
    """Replace a, b, c and d with a complex number. All have parts of the promoted type."""
    generator = parser.generator
    stack = generator.stack
    result = parser.types.complex_of(parser.types.promoted(part))
    first = stack.depth - 3
    parts = [stack.slots[first + index] for index in range(4)]
    folded = _folded(parser, parts, divides) if part.kind == FLOAT else None
    if part.kind != FLOAT and divides:
        _Formulas(parser, part).integer_quotient(parts)
    elif folded is not None:
        for real in folded:
            stack.push_constant(part.scalar, 0)
            set_real(stack.top, part.scalar, real)
    elif part.kind != FLOAT or not generator.reach.is_live:
        _Formulas(parser, part).textbook(parts, divides)
    elif generator.optimises and not divides and part.scalar <= F64:
        _Formulas(parser, part).checked_product(parts)
    else:
        _call_routine(parser, part, divides)
        return
    join(parser, result, stack.depth - first - 1)


def _call_routine(parser: Parser, part: CType, divides: bool) -> None:
    """The routines look after infinities and avoid needless overflow."""
    name = (b"__div" if divides else b"__mul") + _ROUTINE_SUFFIXES[part.scalar - F32]
    parser.generator.calls.call_routine(name, 4, BLOCK, shape_of(parser.types.complex_of(part)))


def _folded(parser: Parser, parts: list[Value], divides: bool) -> list[Real] | None:
    """The result, if it is constant and need not wait to raise a flag or to be rounded."""
    if not all(value.is_constant() for value in parts):
        return None
    a, b, c, d = [real_of(value) for value in parts]
    result = complex_reals.quotient(a, b, c, d) if divides else complex_reals.product(a, b, c, d)
    generator = parser.generator
    is_plain = all(is_in_range(real, parts[0].type) for real in [a, b, c, d, *result])
    may_fold = not generator.reach.is_live or (is_plain and not generator.rounding_varies)
    return result if may_fold else None


@final
class _Formulas:
    """Each step pushes its result and returns it. Without a branch, constants fold."""

    def __init__(self, parser: Parser, part: CType) -> None:
        self._parser: Final = parser
        self._stack: Final = parser.generator.stack
        self._arithmetic: Final = parser.generator.arithmetic
        self._part: Final = part
        self._work: Final = parser.types.promoted(part)

    def textbook(self, parts: list[Value], divides: bool) -> None:
        """Dividing is multiplying by the conjugate, over the square of the magnitude."""
        a, b, c, d = parts
        real = self._products(a, c, op.ADD if divides else op.SUBTRACT, b, d)
        imaginary = self._products(b, c, op.SUBTRACT if divides else op.ADD, a, d)
        if divides:
            norm = self._products(c, c, op.ADD, d, d)
            self._apply(real, op.DIVIDE, norm)
            self._apply(imaginary, op.DIVIDE, norm)

    def checked_product(self, parts: list[Value]) -> None:
        """The routine differs from the formula only where that gives a NaN (C17 G.5.1p6)."""
        stack, flow = self._stack, self._parser.generator.flow
        self.textbook(parts, False)
        for index, plain in enumerate([stack.under(), stack.top]):
            stack.push_copy(plain)
            stack.push_copy(plain)
            self._arithmetic.compare(op.NOT_EQUAL)
            stack.push_constant(I32, 0)
            flow.expect()
            if_number = flow.begin_choice()
            for value in parts:
                stack.push_copy(value)
            _call_routine(self._parser, self._part, False)
            push_lane(self._parser, stack.top, self._part, index)
            stack.drop_under(1)
            end = flow.otherwise(if_number)
            stack.push_copy(plain)
            flow.end_choice(end)

    def integer_quotient(self, parts: list[Value]) -> None:
        """As gcc does: Smith's method, though its ratio is truncated to -1, 0 or 1."""
        a, b, c, d = parts
        one = self._number(1)
        steep = self._is_less(self._magnitude(c), self._magnitude(d))
        flat = self._apply(one, op.SUBTRACT, steep)
        # One of `flat` and `steep` is 1 and the other 0, so each of these sums is a choice.
        x = self._products(a, flat, op.ADD, b, steep)
        y = self._products(b, flat, op.SUBTRACT, a, steep)
        small = self._products(d, flat, op.ADD, c, steep)
        large = self._products(c, flat, op.ADD, d, steep)
        ratio = self._apply(small, op.DIVIDE, large)
        divisor = self._wrapped(self._products(small, ratio, op.ADD, large, one))
        ratio = self._products(ratio, flat, op.SUBTRACT, ratio, steep)
        real = self._wrapped(self._products(x, one, op.ADD, y, ratio))
        imaginary = self._wrapped(self._products(y, one, op.SUBTRACT, x, ratio))
        self._apply(real, op.DIVIDE, divisor)
        self._apply(imaginary, op.DIVIDE, divisor)

    def _number(self, number: i64) -> Value:
        self._stack.push_constant(self._work.scalar, number)
        return self._stack.top

    def _apply(self, left: Value, operation: i64, right: Value) -> Value:
        self._stack.push_copy(left)
        self._stack.push_copy(right)
        self._arithmetic.binary(operation)
        return self._stack.top

    def _products(self, a: Value, b: Value, operation: i64, c: Value, d: Value) -> Value:
        """The sum or the difference of ab and cd."""
        self._apply(a, op.MULTIPLY, b)
        self._apply(c, op.MULTIPLY, d)
        self._arithmetic.binary(operation)
        return self._stack.top

    def _is_less(self, left: Value, right: Value) -> Value:
        self._stack.push_copy(left)
        self._stack.push_copy(right)
        self._arithmetic.compare(op.LESS)
        self._parser.conversions.convert(self._parser.types.integer, self._work)
        return self._stack.top

    def _magnitude(self, value: Value) -> Value:
        twice = self._apply(self._is_less(value, self._number(0)), op.MULTIPLY, self._number(2))
        return self._products(value, self._number(1), op.SUBTRACT, value, twice)

    def _wrapped(self, top: Value) -> Value:
        """A complex `char` or `short` is divided in its own width."""
        self._parser.conversions.convert(self._work, self._part)
        self._parser.conversions.convert(self._part, self._work)
        return top

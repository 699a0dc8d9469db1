"""What is cheaper in line than as a call: overflow checks, and the smallest library routines."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import Builder, after, library_call, retyped
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    Checked,
    Choice,
    Constant,
    Convert,
    Expression,
    RealConstant,
    ShortCircuit,
    Store,
    Unary,
)
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, final

_OVERFLOW: Final = 215


@final
class Expansions:
    def __init__(self, build: Builder, standard: Standard) -> None:
        self._build: Final = build
        self._standard: Final = standard

    def _both(
        self, left: Expression, right: Expression, steps: list[Expression]
    ) -> tuple[Expression, Expression]:
        """Evaluate two operands once, one with a call before one without."""
        if right.has_call and not left.has_call:
            right = self._build.hold(right, steps)
            return self._build.hold(left, steps), right
        return self._build.hold(left, steps), self._build.hold(right, steps)

    def extreme(self, condition: int, first: Expression, second: Expression) -> Expression:
        """Math's `Min` or `Max`. As in any call, the last argument is evaluated first."""
        steps: list[Expression] = []
        second, first = self._both(second, first, steps)
        test = Binary(self._standard.boolean, condition, first, second)
        return after(steps, Choice(test, first, second))

    def checked(self, operation: int, left: Expression, right: Expression, at: int) -> Expression:
        """Add, subtract or multiply in 64 bits, under `{$Q+}`."""
        build, type_ = self._build, left.type
        steps: list[Expression] = []
        left, right = self._both(left, right, steps)
        result: Expression = Binary(type_, operation, left, right)
        if operation == op.MULTIPLY:
            small = self._standard.longint if type_.is_signed() else self._standard.longword
            fit = [build.compare(op.EQUAL, each, retyped(each, small)) for each in (left, right)]
            name = "Multiply" if type_.is_signed() else "MultiplyUnsigned"
            slowly = library_call(name, [left, right, build.source_place(at)], type_)
            both = ShortCircuit(fit[0].type, False, fit[0], fit[1])
            return after(steps, Choice(both, result, slowly))
        result = build.hold(result, steps)
        if not type_.is_signed():
            condition = op.GREATER_EQUAL if operation == op.ADD else op.LESS_EQUAL
            test = build.compare(condition, result, left)
        else:
            # The result has another sign than the left operand, though the right one forbids it.
            other = Binary(type_, op.XOR, right, result if operation == op.ADD else left)
            signs = Binary(type_, op.AND, Binary(type_, op.XOR, left, result), other)
            test = build.compare(op.GREATER_EQUAL, signs, build.word(0))
        return after(steps, Checked(test, result, _OVERFLOW, at))

    def unshared(self, string: Expression) -> Expression:
        """The characters of a string that no other variable refers to."""
        build, standard = self._build, self._standard
        steps: list[Expression] = []
        string = build.hold_place(string, steps)
        routine = "UniqueWide" if string.type.is_wide_string() else "Unique"
        copied = library_call(routine, [build.address(string)], standard.pchar)
        characters = retyped(string, standard.pchar)
        references = build.pointed_to(standard.int64, characters, -2 * ty.WORD)
        is_there = build.compare(op.NOT_EQUAL, characters, build.nil())
        is_only = build.compare(op.EQUAL, references, build.word(1))
        test = ShortCircuit(standard.boolean, False, is_there, is_only)
        return after(steps, Choice(test, characters, copied))

    def magnitude(self, real: Expression) -> Expression:
        """Clear the sign bit, since comparing a NaN would trap."""
        build, size = self._build, real.type.size
        copy = build.temporary(real.type)
        top = self._standard.word if size > 8 else self._standard.integer(size, False)
        bits = build.part(top, copy, size - top.size)
        cleared = Binary(top, op.AND, bits, Constant(top, top.high >> 1))
        return after([Store(copy, real), Store(bits, cleared)], copy)

    # Where floating-point instructions do not trap, the commonest faults are looked for.

    def quotient(self, left: Expression, right: Expression, at: int) -> Expression:
        standard, type_ = self._standard, left.type
        is_safe = isinstance(right, RealConstant) and right.value.numerator != 0
        if standard.has_real_traps or is_safe:
            return Binary(type_, op.DIVIDE, left, right)
        steps: list[Expression] = []
        left, right = self._both(left, right, steps)
        test = Binary(standard.boolean, op.NOT_EQUAL, right, Convert(type_, self._build.word(0)))
        operands: list[Expression] = [
            Convert(standard.double, left),
            Convert(standard.double, right),
        ]
        fault = self._fault("DivideByZero", operands, standard.double, at)
        return after(steps, Choice(test, Binary(type_, op.DIVIDE, left, right), fault))

    def truncated(self, real: Expression, at: int) -> Expression:
        standard = self._standard
        if standard.has_real_traps:
            return Convert(standard.int64, real)
        steps: list[Expression] = []
        real = self._build.hold(real, steps)
        limit = RealConstant(real.type, reals.from_integer(1 << 63))
        above = Binary(standard.boolean, op.GREATER_EQUAL, real, Unary(op.NEGATE, limit))
        below = Binary(standard.boolean, op.LESS, real, limit)
        fits = ShortCircuit(standard.boolean, False, above, below)
        fault = self._fault("TooLargeToRound", [], standard.int64, at)
        return after(steps, Choice(fits, Convert(standard.int64, real), fault))

    def _fault(self, name: str, operands: list[Expression], type_: Type, at: int) -> Expression:
        return library_call(name, [*operands, self._build.source_place(at)], type_)

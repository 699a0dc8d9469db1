"""The operators that may leave an operand unevaluated: `&&`, `||` and `?:` (C17 6.5.13-15)."""

from __future__ import annotations

from coachwhip.codegen.cells import Label
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.compatibility import composite, match_unqualified
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ATOMIC,
    COMPLEX,
    INTEGER,
    POINTER,
    VOID,
    CType,
    qualified,
    unqualified,
)
from coachwhip.platform.scalars import F128, I32
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Choices:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._types: Final = parser.types
        self._constants: Final = parser.constants
        self._conversions: Final = parser.conversions
        self._generator: Final = parser.generator
        self._stack: Final = parser.generator.stack
        self._flow: Final = parser.generator.flow

    def logical(self, left: CType, decisive: bool, precedence: i64, position: i64) -> CType:
        """Parse the right operand, which does not run if the left one is `decisive`."""
        stack, conversions = self._stack, self._conversions
        expressions = self._parser.expressions
        conversions.test(left, position)
        if not stack.top.is_constant():
            label = stack.branch(decisive, None)
            conversions.test(expressions.operand(precedence), position)
            stack.add_exit(decisive, label)
        elif (stack.top.number != 0) == decisive:
            outer = self._constants.begin_unevaluated()
            conversions.check_scalar(expressions.operand(precedence), position)
            self._constants.end_unevaluated(outer)
        else:
            stack.drop()
            conversions.test(expressions.operand(precedence), position)
        return self._types.integer

    def conditional(self, condition: CType) -> CType:
        cursor, stack = self._cursor, self._stack
        position = cursor.position()
        cursor.descend()
        cursor.advance()
        kept = condition if cursor.kind == tk.COLON else None  # GNU's `a ?: b`
        if kept is not None:
            self._conversions.hold(kept)
            stack.duplicate()
        self._conversions.test(condition, position)
        if not stack.top.is_constant():
            result = self._both_arms(kept, position)
        else:
            is_true = stack.top.number != 0
            stack.drop()
            result = (
                self._first_only(kept, position) if is_true else self._second_only(kept, position)
            )
        cursor.ascend()
        return result

    def _first_arm(self, kept: CType | None) -> CType:
        type_ = self._parser.expressions.expression_value() if kept is None else kept
        self._cursor.expect(tk.COLON)
        return type_

    def _second_arm(self) -> CType:
        return self._conversions.value(self._parser.expressions.conditional())

    def _is_null(self, type_: CType) -> bool:
        return self._constants.is_null_pointer(type_, self._stack.depth)

    def _first_only(self, kept: CType | None, position: i64) -> CType:
        first = self._first_arm(kept)
        first_is_null = self._is_null(first)
        outer = self._constants.begin_unevaluated()
        second = self._second_arm()
        result = self._result(first, first_is_null, second, self._is_null(second), position)
        self._constants.end_unevaluated(outer)
        self._convert(first, result)
        return result

    def _second_only(self, kept: CType | None, position: i64) -> CType:
        outer = self._constants.begin_unevaluated()
        first = self._first_arm(kept)
        first_is_null = self._is_null(first)
        self._constants.end_unevaluated(outer)
        second = self._second_arm()
        result = self._result(first, first_is_null, second, self._is_null(second), position)
        self._convert(second, result)
        return result

    def _both_arms(self, kept: CType | None, position: i64) -> CType:
        """The first arm is emitted before the result's type is known, so may need a detour."""
        stack, flow = self._stack, self._flow
        otherwise = stack.branch(False, None)
        first = self._first_arm(kept)
        first_is_null = self._is_null(first)
        carried = first
        # A small constant has the same bits in every integer type that a pointer can hold.
        is_universal = False
        if VOID < first.kind <= INTEGER:
            carried = self._conversions.promote(first)
            is_universal = (
                carried.scalar == I32 and stack.top.is_constant() and stack.top.number >= 0
            )
            if is_universal:
                self._conversions.convert(carried, self._types.size)
        after_first = Label()
        self._carry(carried)
        flow.jump(after_first)
        self._generator.reach.place(otherwise)

        second = self._second_arm()
        result = self._result(first, first_is_null, second, self._is_null(second), position)
        self._convert(second, result)
        self._carry(result)
        end = after_first
        if is_universal:
            is_integral = result.kind == INTEGER or result.kind == POINTER
            needs_detour = not is_integral or result.size > self._types.size.size
        else:
            needs_detour = carried.scalar != result.scalar or (
                result.kind == COMPLEX and carried is not result
            )
        if needs_detour or result.precision:
            end = Label()
            flow.jump(end)
            self._receive(after_first, carried)
            self._convert(carried, result)
            self._carry(result)
        self._receive(end, result)
        return result

    def _convert(self, source: CType, target: CType) -> None:
        if target.kind == VOID:
            self._conversions.discard()
        elif source is not target and target.kind <= COMPLEX:
            self._conversions.convert(source, target)

    def _carry(self, type_: CType) -> None:
        """Pop a value of any type, to be received at the label that comes or is jumped to next."""
        if type_.kind == VOID:
            self._stack.drop()
            return
        if type_.scalar >= F128:
            self._generator.wide.to_memory(self._stack.top)
            self._generator.places.take_address()
        self._flow.carry()

    def _receive(self, label: Label, type_: CType) -> None:
        if type_.kind == VOID:
            self._generator.reach.place(label)
            self._stack.push_void()
        elif type_.scalar >= F128:
            self._flow.receive(label, self._types.size.scalar)
            self._generator.places.dereference(type_.scalar)
            self._generator.places.load()
        else:
            self._flow.receive(label, type_.scalar)

    def _result(
        self, first: CType, first_is_null: bool, second: CType, second_is_null: bool, position: i64
    ) -> CType:
        types = self._types
        if first.is_real() and second.is_real():
            return types.common(first, second)
        if first is second:
            return first
        if first.kind == VOID or second.kind == VOID:
            return types.void
        if first.kind == POINTER and second_is_null and first is not types.null_pointer:
            return first
        if second.kind == POINTER and first_is_null:
            return second
        if first.kind == POINTER and second.kind == POINTER:
            return self._common_pointer(first.base, second.base, position)
        if first.is_arithmetic() and second.is_arithmetic():
            return types.complex_of(types.common(first.base, second.base))
        for pointer, other in (first, second), (second, first):
            if pointer.kind == POINTER and other.is_integer() and pointer is not types.null_pointer:
                self._parser.warn(position, "", "pointer/integer type mismatch in '?:'")
                return pointer
        message = f"type mismatch in conditional expression ({quoted(first)} and {quoted(second)})"
        raise self._parser.error(position, message)

    def _common_pointer(self, first: CType, second: CType, position: i64) -> CType:
        qualifiers = (first.element().qualifiers | second.element().qualifiers) & ~ATOMIC
        target = self._types.void
        if match_unqualified(unqualified(first), unqualified(second)):
            target = composite(self._types, first, second)
        elif first.kind != VOID and second.kind != VOID:
            self._parser.warn(position, "", "pointer type mismatch in '?:'")
        return self._types.pointer_to(qualified(target, qualifiers))

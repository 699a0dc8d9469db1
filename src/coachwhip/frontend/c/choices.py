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

# Which arms of a `?:` can run
_BOTH: Final = 0
_FIRST_ONLY: Final = 1
_SECOND_ONLY: Final = 2


@final
class _Choice:
    """A `?:` whose second arm is still to be read."""

    def __init__(self, arms: i64, first: CType, first_is_null: bool) -> None:
        self.arms: Final = arms
        self.first: Final = first
        self.first_is_null: Final = first_is_null
        self.position: i64 = 0
        self.unevaluated: tuple[bool, bool, i64] = (False, False, 0)  # to restore after that arm
        self.carried = first  # the type in which the first arm's value goes to `after_first`
        self.is_universal = False  # that value has the same bits in every integer up to a pointer
        self.after_first: Label | None = None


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
        """A chain such as `a ? b : c ? d : e` may be of any length, so is read by a loop."""
        waiting: list[_Choice] = []
        type_ = condition
        while self._cursor.kind == tk.QUESTION:
            waiting.append(self._begin(type_))
            type_ = self._parser.expressions.operand(0)
        while len(waiting) > 1:
            type_ = self._conversions.value(self._finish(waiting.pop(), type_))
        return self._finish(waiting[0], type_)

    def _begin(self, condition: CType) -> _Choice:
        """Read from the `?` to the `:`."""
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
            choice = self._begin_both(kept)
        else:
            is_true = stack.top.number != 0
            stack.drop()
            choice = self._begin_first_only(kept) if is_true else self._begin_second_only(kept)
        choice.position = position
        cursor.ascend()
        return choice

    def _first_arm(self, arms: i64, kept: CType | None) -> _Choice:
        type_ = self._parser.expressions.expression_value() if kept is None else kept
        self._cursor.expect(tk.COLON)
        return _Choice(arms, type_, self._is_null(type_))

    def _is_null(self, type_: CType) -> bool:
        return self._constants.is_null_pointer(type_, self._stack.depth)

    def _begin_first_only(self, kept: CType | None) -> _Choice:
        choice = self._first_arm(_FIRST_ONLY, kept)
        choice.unevaluated = self._constants.begin_unevaluated()
        return choice

    def _begin_second_only(self, kept: CType | None) -> _Choice:
        outer = self._constants.begin_unevaluated()
        choice = self._first_arm(_SECOND_ONLY, kept)
        self._constants.end_unevaluated(outer)
        return choice

    def _begin_both(self, kept: CType | None) -> _Choice:
        stack = self._stack
        otherwise = stack.branch(False, None)
        choice = self._first_arm(_BOTH, kept)
        if VOID < choice.first.kind <= INTEGER:
            carried = choice.carried = self._conversions.promote(choice.first)
            if carried.scalar == I32 and stack.top.is_constant() and stack.top.number >= 0:
                choice.is_universal = True
                self._conversions.convert(carried, self._types.size)
        after_first = choice.after_first = Label()
        self._carry(choice.carried)
        self._flow.jump(after_first)
        self._generator.reach.place(otherwise)
        return choice

    def _finish(self, choice: _Choice, second: CType) -> CType:
        is_null = self._is_null(second)
        result = self._result(choice.first, choice.first_is_null, second, is_null, choice.position)
        if choice.arms == _FIRST_ONLY:
            self._constants.end_unevaluated(choice.unevaluated)
            self._convert(choice.first, result)
        else:
            self._convert(second, result)
            if choice.arms == _BOTH:
                self._join(choice, result)
        return result

    def _join(self, choice: _Choice, result: CType) -> None:
        """The first arm was emitted before the result's type was known, so may need a detour."""
        carried, after_first = choice.carried, choice.after_first
        assert after_first is not None
        self._carry(result)
        end = after_first
        if choice.is_universal:
            is_integral = result.kind == INTEGER or result.kind == POINTER
            needs_detour = not is_integral or result.size > self._types.size.size
        else:
            needs_detour = carried.scalar != result.scalar or (
                result.kind == COMPLEX and carried is not result
            )
        if needs_detour or result.precision:
            end = Label()
            self._flow.jump(end)
            self._receive(after_first, carried)
            self._convert(carried, result)
            self._carry(result)
        self._receive(end, result)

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
            return types.complex_of(types.common_part(first, second))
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

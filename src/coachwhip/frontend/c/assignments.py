"""Assignment, increment and decrement (C17 6.5.2.4, 6.5.3.1, 6.5.16)."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.values import BIT_FIELD, PLACE
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.conversions import ASSIGNMENT
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    COMPLEX,
    CONST,
    FUNCTION,
    INTEGER,
    POINTER,
    RECORD,
    VECTOR,
    VOLATILE,
    CType,
    tag_of,
)
from coachwhip.platform.scalars import BLOCK, F128, I32
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_SELECTORS: Final = (tk.DOT, tk.ARROW)


@final
class Assignments:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._types: Final = parser.types
        self._constants: Final = parser.constants
        self._conversions: Final = parser.conversions
        self._operators: Final = parser.operators
        self._stack: Final = parser.generator.stack
        self._places: Final = parser.generator.places

    def check_modifiable(self, type_: CType, action: str, position: i64) -> None:
        """Check that the top of the stack is a modifiable lvalue (C17 6.3.2.1p1)."""
        self._constants.effects += 1
        is_place = self._stack.top.flags & PLACE != 0
        if is_place and not type_.qualifiers and type_.kind < RECORD and type_.size > 0:
            return
        if not is_place or type_.kind == FUNCTION:
            message = f"lvalue required as operand of {action}"
        elif type_.kind == ARRAY:
            message = f"{action} of an expression with array type"
        elif not type_.is_complete():
            message = f"{action} of an expression with incomplete type {quoted(type_)}"
        elif type_.qualifiers & CONST or (type_.kind == RECORD and tag_of(type_).has_const_member):
            message = f"{action} of read-only {self._described_target(type_)}"
        else:
            if type_.qualifiers & VOLATILE:
                self._places.mark_volatile()
            return
        raise self._parser.error(position, message)

    def _described_target(self, type_: CType) -> str:
        cursor = self._parser.cursor
        last = cursor.at - 1
        if cursor.kind_at(last) == tk.IDENTIFIER and cursor.kind_at(last - 1) not in _SELECTORS:
            name = self._parser.names.name_of(cursor.token_at(last))
            if name.binding is not None and name.binding.type is type_:
                return f"variable '{name.text()}'"
        return "location"

    def store(self, type_: CType) -> CType:
        """Replace a place and a value of its type with the value that it then has."""
        if type_.scalar == BLOCK:
            self._places.store_block(type_.size)
            return type_
        place = self._stack.under()
        width = place.bit_width if place.flags & BIT_FIELD else 0
        self._places.store()
        return self._conversions.bit_field_value(type_, width) if width else type_

    def initialize(self, cell: Cell, type_: CType) -> None:
        """Pop a value of this unqualified type into a whole local."""
        self._places.push(cell, type_.scalar)
        self._stack.swap()
        self.store(type_)
        self._stack.drop()

    def simple(self, target: CType, source: CType, position: i64) -> CType:
        plain = target.plain
        if source is not plain:
            self._conversions.assign(source, plain, ASSIGNMENT, position)
        if target.qualifiers & ATOMIC:
            from coachwhip.frontend.c import atomics

            atomics.store(self._parser, target)
            return plain
        result = self.store(plain)
        if plain.scalar >= F128 and self._may_precede_call():
            self._conversions.hold(plain)  # the value is still the place, which a call may change
        return result

    def _may_precede_call(self) -> bool:
        cursor = self._parser.cursor
        if self._stack.depth == 1 and cursor.kind != tk.RIGHT_PAREN:
            return False
        following = cursor.find(cursor.at, tk.LEFT_PAREN, tk.SEMICOLON, tk.SEMICOLON)
        return cursor.kind_at(following) == tk.LEFT_PAREN

    def compound(self, operator: i64, target: CType, right: CType, position: i64) -> CType:
        """The place is read after the right operand has been evaluated."""
        stack = self._stack
        if target.qualifiers & ATOMIC:
            from coachwhip.frontend.c import atomics

            atomics.update(self._parser, operator, target, right, False, position)
            return target.plain
        stack.push_copy(stack.under())
        left = self._conversions.value(target)
        stack.swap()
        return self.simple(
            target, self._operators.binary(operator, left, right, position), position
        )

    def step(self, token: i64, type_: CType, is_postfix: bool) -> CType:
        """`++` or `--`"""
        stack = self._stack
        position = tk.position_of(token)
        is_up = token & tk.KIND_MASK == tk.PLUS_PLUS
        operator: i64 = tk.PLUS if is_up else tk.MINUS
        one = self._types.integer
        self.check_modifiable(type_, "increment" if is_up else "decrement", position)
        if type_.kind > COMPLEX and type_.kind != VECTOR:
            raise self._parser.error(position, f"cannot increment or decrement {quoted(type_)}")
        if is_postfix and type_.qualifiers & ATOMIC:
            from coachwhip.frontend.c import atomics

            stack.push_constant(I32, 1)
            atomics.update(self._parser, operator, type_, one, True, position)
            return type_.plain
        is_reversible = type_.kind == POINTER or (type_.kind == INTEGER and type_.size <= 8)
        if is_postfix and (not is_reversible or stack.top.flags & BIT_FIELD):
            return self._step_from_copy(operator, type_, position)
        stack.push_constant(I32, 1)
        result = self.compound(operator, type_, one, position)
        if is_postfix:
            # Undoing the step costs nothing when the value is not used.
            stack.push_constant(I32, 1)
            undone = self._operators.binary(tk.MINUS if is_up else tk.PLUS, result, one, position)
            if undone is not result:
                self._conversions.convert(undone, result)
        return result

    def _step_from_copy(self, operator: i64, type_: CType, position: i64) -> CType:
        stack = self._stack
        stack.duplicate()
        old = self._conversions.value(type_)
        self._conversions.hold(old)
        stack.swap()
        stack.push_copy(stack.under())
        stack.push_constant(I32, 1)
        new = self._operators.binary(operator, old, self._types.integer, position)
        self.simple(type_, new, position)
        stack.drop()
        return old

"""Constant expressions (C17 6.6) and operands that are not evaluated.

Both are parsed like any other expression, with the generator silenced. It folds what it can, so an
expression is constant if a constant comes out and nothing with an effect was met on the way.
"""

from __future__ import annotations

from coachwhip.codegen.folding import integer_of
from coachwhip.frontend.c.types import POINTER, CType
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_LARGEST_SIZE: Final = 1 << 60


@final
class Constants:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._stack: Final = parser.generator.stack
        self._reach: Final = parser.generator.reach
        self._types: Final = parser.types
        self.effects: i64 = 0  # assignments, calls and commas so far
        self.in_static_initializer = False

    def silence(self) -> bool:
        if self._stack.is_open:
            self._stack.evaluate(self._stack.top)
        return self._reach.silence()

    def begin_unevaluated(self) -> tuple[bool, bool, i64]:
        """Return what `end_unevaluated` needs."""
        outer = (self.silence(), self.in_static_initializer, self.effects)
        self.in_static_initializer = False
        return outer

    def end_unevaluated(self, outer: tuple[bool, bool, i64]) -> None:
        """Drop the operand, and go back to emitting code."""
        self._stack.drop()
        self.restore(outer)

    def restore(self, outer: tuple[bool, bool, i64]) -> None:
        was_live, self.in_static_initializer, self.effects = outer
        self._reach.unsilence(was_live)

    def integer(self, what: str) -> int:
        """Parse an integer constant expression."""
        parser = self._parser
        position = parser.cursor.position()
        outer = self.begin_unevaluated()
        type_ = parser.conversions.value(parser.expressions.conditional())
        if not type_.is_integer() or not self._stack.top.is_constant() or self.effects != outer[2]:
            raise parser.error(position, f"{what} is not an integer constant")
        value = integer_of(self._stack.top)
        self.end_unevaluated(outer)
        return value

    def size(self, what: str) -> i64:
        """Like `integer`, with a value too large for any use cut down to one that still is."""
        return max(-_LARGEST_SIZE, min(self.integer(what), _LARGEST_SIZE))

    def is_null_pointer(self, type_: CType, depth: i64) -> bool:
        """Whether the value in a slot is a null pointer constant (C17 6.3.2.3p3)."""
        value = self._stack.slots[depth]
        if type_ is self._types.null_pointer:
            return True
        if not value.is_constant() or value.number != 0:
            return False
        return type_.is_integer() or (type_.kind == POINTER and type_.base is self._types.void)

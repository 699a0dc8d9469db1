"""A call of a built-in function, whose arguments are parsed as its expansion asks for them."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.types import POINTER, CType
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Call:
    def __init__(self, parser: Parser, name: str, position: i64) -> None:
        self.parser: Final = parser
        self.name: Final = name
        self.word: Final = name.removeprefix("__builtin_")
        self.position: Final = position
        self.types: Final = parser.types
        self.generator: Final = parser.generator
        self.stack: Final = parser.generator.stack
        self.arithmetic: Final = parser.generator.arithmetic
        self.places: Final = parser.generator.places
        self._count: i64 = 0

    def error(self, problem: str) -> CompileError:
        return self.parser.error(self.position, f"'{self.name}' {problem}")

    def has_more(self) -> bool:
        return self.parser.cursor.kind != tk.RIGHT_PAREN

    def next(self) -> None:
        if not self.has_more():
            raise self.error("is given too few arguments")
        if self._count:
            self.parser.cursor.expect(tk.COMMA)
        self._count += 1

    def value(self) -> CType:
        self.next()
        return self.parser.expressions.assignment_value()

    def converted(self, type_: CType) -> CType:
        self.parser.conversions.assign(self.value(), type_, self._count, self.position)
        return type_

    def place(self) -> CType:
        """Push what a pointer argument points to."""
        pointer = self.value()
        if pointer.kind != POINTER:
            raise self.error(f"needs a pointer as argument {self._count}")
        self.places.dereference(pointer.base.scalar)
        return pointer.base

    def constant(self) -> i64:
        self.next()
        return self.parser.constants.size(f"argument {self._count} of '{self.name}'")

    def type_name(self) -> CType:
        self.next()
        return self.parser.declarators.type_name()

    def unevaluated(self) -> CType:
        self.next()
        return self.parser.primaries.skip_operand()

    def drop_the_rest(self) -> None:
        while self.has_more():
            self.value()
            self.stack.drop()

    def give(self, type_: CType, number: i64) -> CType:
        self.stack.push_constant(type_.scalar, number)
        return type_

    def give_nothing(self) -> CType:
        self.parser.constants.effects += 1
        return self.give(self.types.void, 0)

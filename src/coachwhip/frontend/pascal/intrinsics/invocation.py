"""One use of an intrinsic, and the checking of its arguments."""

from __future__ import annotations

from coachwhip.frontend.pascal.model.tree import Expression, TypeUse
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Invocation:
    def __init__(
        self, parser: Parser, name: str, arguments: list[Expression], position: int
    ) -> None:
        self._parser: Final = parser
        self.name: Final = name
        self.arguments: Final = arguments
        self.position: Final = position

    def error(self, message: str) -> CompileError:
        return self._parser.error(self.position, message)

    def mismatch(self, argument: Expression, wanted: str) -> CompileError:
        what = f"{wanted} for '{self.name.capitalize()}'"
        return self._parser.conversions.mismatch(argument, what, self.position)

    def count(self, least: int, most: int) -> None:
        given = len(self.arguments)
        if not least <= given <= most:
            amount = "few" if given < least else "many"
            raise self.error(f"too {amount} arguments for '{self.name.capitalize()}'")

    def value(self, index: int) -> Expression:
        return self._parser.conversions.operand(self.arguments[index], self.position)

    def only_value(self) -> Expression:
        self.count(1, 1)
        return self.value(0)

    def only_type_or_value(self) -> Expression:
        """For a type, a stand-in that has it and must not be evaluated."""
        self.count(1, 1)
        argument = self.arguments[0]
        if isinstance(argument, TypeUse):
            return Expression(argument.named, False)
        return self._parser.conversions.value(argument, self.position)

    def is_about_type(self) -> bool:
        return isinstance(self.arguments[0], TypeUse)

    def converted(self, index: int, type_: Type) -> Expression:
        return self._parser.conversions.convert(self.arguments[index], type_, self.position)

    def integer(self, index: int) -> Expression:
        return self.converted(index, self._parser.standard.int64)

    def variable(self, index: int) -> Expression:
        return self._parser.assignments.writable(self.arguments[index], self.position)

    def text(self, index: int) -> Expression:
        return self._parser.strings.characters(self.arguments[index], self.position)

"""Fills the operands into the template of an extended assembly statement."""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError, text_of
from coachwhip.arch.inline_assembly import InlineRules, Location
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.support.native import Final, final


def exit_label(serial: int, number: int) -> str:
    return f".Lexit.{serial}.{number}"


@final
class Template:
    def __init__(
        self,
        rules: InlineRules,
        statement: AssemblyStatement,
        locations: list[Location],
        serial: int,
    ) -> None:
        self._rules: Final = rules
        self._text: Final = text_of(statement.template)
        self._serial: Final = serial
        # Numbers go to the operands, to the input that each `+` implies, and then to the labels.
        operands = statement.operands
        implied = [i for i, operand in enumerate(operands) if operand.constraint.startswith("+")]
        self._locations: Final = locations + [locations[index] for index in implied]
        self._names: Final = (
            [item.name for item in operands] + [""] * len(implied) + statement.exits
        )
        self._index = 0

    def filled(self) -> str:
        """Of `{first|second}`, which offers a choice of dialects, only the first is kept."""
        pieces: list[str] = []
        in_choice = is_skipping = False
        while self._index < len(self._text):
            piece = self._next()
            if piece == "%":
                piece = self._reference()
            elif (piece == "{" and self._rules.has_dialects) or (in_choice and piece in "|}"):
                in_choice = piece != "}"
                is_skipping = piece == "|"
                continue
            if not is_skipping:
                pieces.append(piece)
        return "".join(pieces)

    def _next(self) -> str:
        if self._index == len(self._text):
            raise StatementError("the template ends in the middle of a '%' reference")
        self._index += 1
        return self._text[self._index - 1]

    def _reference(self) -> str:
        character = self._next()
        if character in "%{|}":
            return character
        if character == "=":
            return str(self._serial)
        modifier = character if character.isalpha() else ""
        number = self._operand_number(self._next() if modifier else character)
        if number >= len(self._locations):
            return exit_label(self._serial, number - len(self._locations) + 1)
        return self._rules.operand_text(self._locations[number], modifier)

    def _operand_number(self, first: str) -> int:
        text = self._text
        start = self._index
        if first == "[":
            while self._next() != "]":
                pass
            name = text[start : self._index - 1]
            if not name or name not in self._names:
                raise StatementError(f"no operand is named '{name}'")
            return self._names.index(name)
        if not first.isdigit():
            raise StatementError("'%' is followed by no operand; write '%%' for a register")
        while text[self._index : self._index + 1].isdigit():
            self._index += 1
        digits = text[start - 1 : self._index]
        if len(digits) > 4 or int(digits) >= len(self._names):
            raise StatementError(f"there is no operand number {digits}")
        return int(digits)

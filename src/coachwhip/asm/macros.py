"""A macro's parameters, its arguments, and their substitution into its body."""

from __future__ import annotations

from coachwhip.arch.cursor import SPACE, Cursor, StatementError, is_name_character
from coachwhip.asm.literals import read_name
from coachwhip.asm.source import Statement, end_of_quotation, statements_at
from coachwhip.support.native import Final, final, i64

OPERATORS: Final = "+-*/&|^<>=!"
LONGEST_STATEMENT: Final = 1 << 20


@final
class Macro:
    def __init__(self, name: str, cursor: Cursor, body: list[Statement]) -> None:
        """Read the parameters: `name[:req|:vararg][=default]`, apart by commas or spaces."""
        self.name: Final = name
        self.body: Final = body
        self._defaults: Final[dict[str, str]] = {}
        self._required: Final[list[str]] = []
        self._takes_rest = ""
        cursor.accept(",")
        while not cursor.at_end():
            parameter = read_name(cursor)
            if cursor.accept(":"):
                self._qualify(parameter, read_name(cursor))
            self._defaults[parameter] = read_argument(cursor) if cursor.accept("=") else ""
            cursor.accept(",")

    def _qualify(self, parameter: str, qualifier: str) -> None:
        if qualifier == "req":
            self._required.append(parameter)
        elif qualifier == "vararg":
            self._takes_rest = parameter
        else:
            raise StatementError(f"unknown qualifier ':{qualifier}' of a macro's parameter")

    def read_arguments(self, cursor: Cursor) -> dict[str, str]:
        values = dict(self._defaults)
        positional = list(values)
        while not cursor.at_end():
            parameter = self._keyword(cursor)
            if not parameter:
                if not positional:
                    raise StatementError(f"too many arguments for the macro '{self.name}'")
                parameter = positional.pop(0)
            value = cursor.rest() if parameter == self._takes_rest else read_argument(cursor)
            values[parameter] = value or values[parameter]
            cursor.accept(",")
        for parameter in self._required:
            if not values[parameter]:
                raise StatementError(f"the macro '{self.name}' needs a value for '{parameter}'")
        return values

    def _keyword(self, cursor: Cursor) -> str:
        start = cursor.index
        name = cursor.word()
        if name in self._defaults and cursor.accept("=") and not cursor.at("="):
            return name
        cursor.index = start
        return ""


def read_argument(cursor: Cursor) -> str:
    """Read to a comma, or to a space that no operator touches. Quotes around it are dropped."""
    text = cursor.text
    is_quoted = cursor.at('"')
    start = index = cursor.index
    if is_quoted:
        cursor.index = min(end_of_quotation(text, start), len(text))
        return text[start + 1 : cursor.index - 1]
    depth = 0
    while index < len(text):
        character = text[index]
        if depth == 0 and (character == "," or _is_separating_space(text, start, index)):
            break
        depth += (character == "(") - (character == ")")
        index = end_of_quotation(text, index) if character in "\"'" else index + 1
    cursor.index = min(index, len(text))
    return text[start:index].rstrip(SPACE)


def _is_separating_space(text: str, start: i64, index: i64) -> bool:
    if text[index] not in SPACE or text[index - 1] in SPACE + OPERATORS:
        return False
    while index < len(text) and text[index] in SPACE:
        index += 1
    return index == len(text) or text[index] not in OPERATORS


def substitute(body: list[Statement], values: dict[str, str], comment: str) -> list[Statement]:
    """Replace `\\name` by its value, and drop `\\()`, which only ends a name."""
    result: list[Statement] = []
    for statement in body:
        if "\\" in statement.text:
            result += statements_at(
                _substituted(statement.text, values), statement.position, comment
            )
        else:
            result.append(statement)
    return result


def _substituted(text: str, values: dict[str, str]) -> str:
    pieces = text.split("\\")
    for index in range(1, len(pieces)):
        piece = pieces[index]
        end = 0
        while end < len(piece) and is_name_character(ord(piece[end])):
            end += 1
        name = piece[: end or 1]
        if name in values:
            pieces[index] = values[name] + piece[len(name) :]
        else:
            pieces[index] = piece[2:] if piece.startswith("()") else "\\" + piece
    result = "".join(pieces)
    if len(result) > LONGEST_STATEMENT:
        raise StatementError("macros expand to a statement of more than a megabyte")
    return result

"""-Wformat: whether the arguments of `printf` and its kin suit the format string."""

from __future__ import annotations

from coachwhip.codegen.cells import INTERNAL
from coachwhip.frontend.c.basic_types import BasicTypes
from coachwhip.frontend.c.format_sources import FormatSources
from coachwhip.frontend.c.format_strings import NEXT, FormatString, Use
from coachwhip.frontend.c.scopes import Binding, symbol_of
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import CONST, INTEGER, POINTER, VOID, CType, signature_of
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

# The standard functions, whose declarations need no attribute. Their last parameter is the format.
_STANDARD: Final = {
    b"printf": "printf",
    b"fprintf": "printf",
    b"sprintf": "printf",
    b"snprintf": "printf",
    b"scanf": "scanf",
    b"fscanf": "scanf",
    b"sscanf": "scanf",
}
_STYLES: Final = ("printf", "gnu_printf", "scanf", "gnu_scanf")


def begin_check(parser: Parser, function: Binding) -> FormatCheck | None:
    """The cursor is at the call's opening parenthesis."""
    if parser.functions.inlined is not None:
        return None
    if function.attributes is not None and function.attributes.format is not None:
        style, string, first = function.attributes.format
    else:
        signature = signature_of(function.type)
        style = _STANDARD.get(function.name.spelling, "")
        if not signature.is_variadic or not parser.dialect.hosted:
            return None
        if symbol_of(function).linkage == INTERNAL:
            return None
        string = len(signature.parameters)
        first = string + 1
    return FormatCheck(parser, style, string, first) if style in _STYLES else None


@final
class FormatCheck:
    """Arguments are numbered from 1. `first` is 0 if the format's come in a `va_list`."""

    def __init__(self, parser: Parser, style: str, string: int, first: int) -> None:
        self._parser: Final = parser
        self._is_scanf: Final = style.endswith("scanf")
        self._string: Final = string
        self._first: Final = first
        self._arguments: Final[list[tuple[CType, i64]]] = []
        self._separators: Final[list[i64]] = [parser.cursor.at]  # token indexes
        self._position: i64 = 0  # of the format

    def argument(self, type_: CType, position: i64) -> None:
        """Note the argument that has just been parsed, and converted or promoted."""
        self._arguments.append((type_, position))
        self._separators.append(self._parser.cursor.at)

    def finish(self) -> None:
        number = self._string
        if not 0 < number <= len(self._arguments):
            return
        self._position = self._arguments[number - 1][1]
        start, end = self._separators[number - 1] + 1, self._separators[number]
        sources = FormatSources(self._parser, start, end)
        if sources.may_vary and self._first:
            self._warn_of_variable_format()
        leftovers = [self._check_literal(literal) for literal in sources.literals]
        # Of alternative formats, one may well ignore what another needs.
        if sources.are_all_literals and leftovers and all(leftovers):
            self._warn(leftovers[0], "format-extra-args")

    def _warn(self, message: str, option: str = "format") -> None:
        self._parser.warn(self._position, option, message)

    def _warn_of_variable_format(self) -> None:
        if len(self._arguments) >= self._first:
            message = "format not a string literal, argument types not checked"
            self._warn(message, "format-nonliteral")
        else:
            is_wanted = self._parser.diagnostics.enabled("format-security")
            message = "format not a string literal and no format arguments"
            self._warn(message, "format-security" if is_wanted else "format-nonliteral")

    def _check_literal(self, literal: bytes) -> str:
        """Return the complaint about arguments that it never reads, if there are any."""
        text, nul, _ = literal.decode("latin-1").partition("\0")
        parsed = FormatString(text, self._is_scanf)
        if nul:
            self._warn("embedded '\\0' in format", "format-contains-nul")
        elif not text:
            self._warn(f"zero-length {parsed.family} format string", "format-zero-length")
        for problem in parsed.problems:
            self._warn(problem)
        if self._first <= 0:
            return ""
        given = len(self._arguments) - self._first + 1
        if any([use.operand != NEXT for use in parsed.uses]):
            return self._check_numbered(parsed.uses, given)
        for index, use in enumerate(parsed.uses):
            if index < given:
                self._check_use(use, self._first + index)
            elif use.type_name:
                self._warn(f"{use.subject} expects a matching {use.expected()} argument")
        return "too many arguments for format" if given > len(parsed.uses) else ""

    def _check_numbered(self, uses: list[Use], given: int) -> str:
        """POSIX's `%1$d`"""
        for use in uses:
            if use.operand == NEXT:
                self._warn("missing $ operand number in format")
                return ""
            if not 0 < use.operand <= given:
                self._warn("operand number out of range in format")
                return ""
            self._check_use(use, self._first + use.operand - 1)
        used = {use.operand for use in uses}
        last = max(used)
        for number in range(1, last):
            if number not in used and not self._is_scanf:
                self._warn(
                    f"format argument {number} unused before used argument {last}"
                    " in '$'-style format"
                )
        return "unused arguments in '$'-style format" if last < given else ""

    def _check_use(self, use: Use, number: int) -> None:
        type_, position = self._arguments[number - 1]
        if not use.type_name:
            return
        if use.is_written and type_.kind == POINTER and type_.base.qualifiers & CONST:
            self._parser.warn(
                position, "format", f"writing into constant object (argument {number})"
            )
        if not _suits(type_, _named_type(self._parser.types, use.type_name), use.stars):
            message = (
                f"{use.subject} expects argument of type {use.expected()},"
                f" but argument {number} has type {quoted(type_)}"
            )
            self._parser.warn(position, "format", message)


def _suits(given: CType, wanted: CType, stars: int) -> bool:
    """As in gcc, signedness does not matter, and any pointer will do for `void *`."""
    for _ in range(stars):
        if given.kind != POINTER:
            return False
        given = given.base
    if wanted.kind == VOID:
        return True
    if wanted.kind != INTEGER:
        return given.kind == wanted.kind and given.scalar == wanted.scalar
    if given.precision:
        return given.size == wanted.size
    return given.kind == INTEGER and given.rank == wanted.rank


def _named_type(types: BasicTypes, name: str) -> CType:
    name = name.removeprefix("unsigned ").removeprefix("signed ")
    for type_ in (
        *(types.integer, types.char, types.long, types.long_long, types.short, types.void),
        *(types.double, types.single, types.long_double),
    ):
        if type_.name == name:
            return type_
    if name in ("wchar_t", "wint_t"):
        return types.wide_char
    return types.integer_of_size(8, True) if name.endswith("intmax_t") else types.size

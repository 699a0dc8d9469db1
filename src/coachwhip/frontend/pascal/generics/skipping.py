"""Steps over the text of a generic, knowing only how its parts nest."""

from __future__ import annotations

from coachwhip.frontend.pascal.generics.templates import TypeParameters
from coachwhip.frontend.pascal.rules.generics import check_variant_field
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_BLOCK_OPENERS: Final = (tk.BEGIN, tk.CASE, tk.TRY, tk.ASM)
_ROUTINE_STARTS: Final = (tk.PROCEDURE, tk.FUNCTION)


def _step(parser: Parser) -> int:
    """Step over a token, and give its kind."""
    kind = parser.scanner.kind
    if kind == tk.END_OF_FILE:
        raise parser.expected("the rest of the generic")
    parser.scanner.advance()
    return kind


def skip_parameters(parser: Parser) -> TypeParameters:
    """Step over `<...>`."""
    parser.expect(tk.LESS)
    parameters = TypeParameters()
    while not parameters.names or parser.accept(tk.SEMICOLON):
        parameters.names.extend(parser.identifiers())
        if parser.accept(tk.COLON):
            parameters.is_constrained = True
            while parser.scanner.kind != tk.SEMICOLON and not parser.scanner.at_closing_angle():
                if _step(parser) == tk.LESS:
                    _skip_arguments(parser)
    parser.close_angle()
    return parameters


def _skip_arguments(parser: Parser) -> None:
    depth = 1
    while depth:
        if parser.scanner.at_closing_angle():
            parser.close_angle()
            depth -= 1
        elif _step(parser) == tk.LESS:
            depth += 1


def skip_to_semicolon(parser: Parser, of_type: TypeParameters | None = None) -> None:
    """Stop at the one that ends a declaration, past those of any structures and parameters."""
    scanner = parser.scanner
    depth, earlier, previous = 0, tk.EQUAL, tk.EQUAL
    variant_depth = 0  # inside the parentheses of a record's variant
    while depth > 0 or scanner.kind != tk.SEMICOLON:
        if of_type is not None and (previous == tk.EQUAL or previous == tk.COLON):
            if _at_enumeration(parser):
                parser.types.share_enumeration()
                previous = tk.CLOSE
                continue
            if scanner.kind == tk.OPEN and previous == tk.COLON:
                variant_depth = variant_depth or depth + 1
            elif variant_depth == depth > 0 and earlier == tk.IDENTIFIER:
                check_variant_field(parser, of_type)
        is_marked = scanner.key == "generic" and depth > 0
        kind = _step(parser)
        if is_marked and scanner.kind == tk.IDENTIFIER and scanner.next_is((b"<",)):
            parser.error(scanner.position, "a generic type cannot be declared inside a generic")
        if kind == tk.CLASS or kind == tk.OBJECT or kind == tk.INTERFACE:
            if previous == tk.EQUAL or previous == tk.PACKED:
                depth += int(_has_members(parser))
        elif kind == tk.OPEN or (kind == tk.RECORD and not scanner.at_closing_angle()):
            depth += 1
        elif kind == tk.CLOSE or kind == tk.END:
            depth -= 1
            variant_depth = variant_depth if depth >= variant_depth else 0
        earlier, previous = previous, kind


def _at_enumeration(parser: Parser) -> bool:
    """Whether two or more new names in parentheses come next."""
    if parser.scanner.kind != tk.OPEN:
        return False
    ahead, count = parser.scanner.fork(), 0
    while count == 0 or ahead.kind == tk.COMMA:
        ahead.advance()
        if ahead.kind != tk.IDENTIFIER or parser.find(ahead.key) is not None:
            return False
        ahead.advance()
        count += 1
    return count > 1 and ahead.kind == tk.CLOSE


def _has_members(parser: Parser) -> bool:
    """After `class` or the like: whether an `end` belongs to it."""
    if parser.scanner.key == "abstract" or parser.scanner.key == "sealed":
        _step(parser)
    if parser.accept(tk.OPEN):
        while _step(parser) != tk.CLOSE:
            pass
    return parser.scanner.kind != tk.SEMICOLON and parser.scanner.kind != tk.OF


def skip_block(parser: Parser) -> None:
    """Step over a routine's declarations and statements, and the semicolon after them."""
    scanner = parser.scanner
    bodies = 1
    while bodies:
        if scanner.kind in _BLOCK_OPENERS:
            depth = 0
            while True:
                kind = _step(parser)
                depth += int(kind in _BLOCK_OPENERS) - int(kind == tk.END)
                if depth == 0:
                    break
            bodies -= 1
        else:
            bodies += int(scanner.kind in _ROUTINE_STARTS)
            bodies -= int(scanner.key == "forward" or scanner.key == "external")
            skip_to_semicolon(parser)
        parser.expect(tk.SEMICOLON)

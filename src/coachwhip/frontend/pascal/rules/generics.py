"""What can be told of a generic from its headings, before it is specialised."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.generics.templates import Generic, TypeParameters
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def check_type_parameters(parser: Parser, parameters: TypeParameters) -> None:
    keys = parameters.keys()
    for index, (name, position) in enumerate(parameters.names):
        if keys.index(keys[index]) != index:
            parser.error(position, f"'{name}' is already declared")


def check_same_names(parser: Parser, declared: TypeParameters, repeated: TypeParameters) -> None:
    for index, (name, position) in enumerate(repeated.names):
        first = declared.names[index][0]
        if name.lower() != first.lower():
            parser.error(position, f"this type parameter was declared as '{first}', not '{name}'")


def check_repeated(parser: Parser, declared: list[Generic], repeated: TypeParameters) -> None:
    """For the heading of a generic routine's body. `declared` are those that it may belong to."""
    if not declared:
        return
    if repeated.is_constrained and not parser.is_on(sw.DELPHI):
        message = "constraints belong to the first heading, and are not repeated"
        parser.error(repeated.names[0][1], message)
    elif all([each.template.parameters.keys() != repeated.keys() for each in declared]):
        check_same_names(parser, declared[0].template.parameters, repeated)


def check_directives(parser: Parser, directives: set[str], position: int) -> None:
    if "virtual" in directives or "override" in directives:
        parser.error(position, "a generic method cannot be virtual")


def check_type(parser: Parser, earlier: list[Generic], position: int) -> None:
    """The scanner is after the `=`. `earlier` have the same name and as many parameters."""
    if earlier:
        parser.error(position, f"the generic '{earlier[0].name[:-1]}' is already declared")
    ahead = parser.scanner.fork()
    ahead.advance()
    if ahead.key == "helper" and not ahead.next_is((b":", b",", b";")):
        parser.error(position, "a helper cannot be generic")


def check_variant_field(parser: Parser, parameters: TypeParameters) -> None:
    """The scanner is at the type of a field in a record's variant."""
    scanner = parser.scanner
    if scanner.key in parameters.keys() and not parameters.is_constrained:
        message = f"'{scanner.word.text}' may be reference-counted, so a variant cannot hold it"
        parser.error(scanner.position, message)

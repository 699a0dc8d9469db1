"""The parameters of an old-style function definition (C17 6.9.1p6)."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.declarators import PARAMETER, Declarator
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import FUNCTION, Binding
from coachwhip.frontend.c.types import CType, Signature, function_returning, signature_of
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def declaration_list(parser: Parser, declarator: Declarator, name: Name) -> CType:
    """Parse the declarations before the body, and return the type that the body sees."""
    listed = signature_of(declarator.type).parameters
    parser.scopes.enter()
    parser.declarators.prototype_depth += 1
    while parser.cursor.kind != tk.LEFT_BRACE:
        _declaration(parser, listed)
    parser.declarators.prototype_depth -= 1
    parameters = [parser.scopes.declared_here(entry.name) or entry for entry in listed]
    parser.scopes.leave()
    if len({parameter.name for parameter in parameters}) < len(parameters):
        raise parser.error(declarator.position, "two parameters have the same name")

    earlier = parser.linkage.find(name)
    if (
        earlier is not None
        and earlier.kind == FUNCTION
        and signature_of(earlier.type).has_prototype
    ):
        prototype = signature_of(earlier.type)
        _match_prototype(parser, parameters, earlier, declarator)
        declarator.type = function_returning(declarator.type.base, prototype)
        signature = Signature(parameters, False, prototype.is_variadic)
        return function_returning(declarator.type.base, signature)
    for parameter in parameters:
        if parameter.type.plain is parser.types.single:
            parameter.passed_as = parser.types.double
    declarator.type = function_returning(declarator.type.base, Signature(parameters, False, False))
    return declarator.type


def _declaration(parser: Parser, listed: list[Binding]) -> None:
    specifiers = parser.specifiers.parse()
    if not specifiers.has_type:
        parser.declarators.check_missing_type(specifiers, "'{' or ';'")
    while True:
        declarator = parser.declarators.parse(specifiers, PARAMETER)
        if not any(entry.name is declarator.name for entry in listed):
            message = f"declaration of {declarator.label()}, which is not a parameter"
            raise parser.error(declarator.position, message)
        parser.declarations.declare_once(parser.declarators.parameter(specifiers, declarator))
        if not parser.cursor.accept(tk.COMMA):
            break
    parser.cursor.expect(tk.SEMICOLON)


def _match_prototype(
    parser: Parser, parameters: list[Binding], earlier: Binding, declarator: Declarator
) -> None:
    """GNU C lets the prototype give a parameter's type either as written or as promoted."""
    declared = signature_of(earlier.type).parameters
    mismatch = "has parameters that do not match its prototype"
    if len(declared) != len(parameters):
        raise parser.linkage.conflict(earlier, declarator.position, mismatch)
    for index, parameter in enumerate(parameters):
        own, expected = parameter.type.plain, declared[index].type.plain
        if match_unqualified(own, expected):
            continue
        if not match_unqualified(_promoted(parser, own), expected):
            raise parser.linkage.conflict(earlier, parameter.position, mismatch)
        parameter.passed_as = expected


def are_passed_alike(parser: Parser, defined: list[Binding], declared: list[Binding]) -> bool:
    return len(defined) == len(declared) and all(
        match_unqualified(_promoted(parser, parameter.type.plain), declared[index].type.plain)
        for index, parameter in enumerate(defined)
    )


def _promoted(parser: Parser, type_: CType) -> CType:
    if type_ is parser.types.single:
        return parser.types.double
    return parser.types.promoted(type_) if type_.is_integer() else type_

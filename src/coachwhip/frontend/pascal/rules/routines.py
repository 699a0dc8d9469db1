"""The directives and parameters of a routine, and how its second heading must match the first."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine
from coachwhip.frontend.pascal.model.tree import Constant, Expression, StringConstant
from coachwhip.frontend.pascal.model.types import Type, element_of
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_EXCLUSIVE: Final = (
    ("static", "virtual"),
    ("static", "override"),
    ("virtual", "override"),
    ("inline", "external"),
)
_OF_DECLARATIONS: Final = ("virtual", "override", "abstract", "reintroduce", "final", "overload")
_KINDS: Final = {
    sy.METHOD: "an ordinary method",
    sy.CONSTRUCTOR: "a constructor",
    sy.DESTRUCTOR: "a destructor",
    sy.CLASS_METHOD: "a class method",
    sy.STATIC_METHOD: "a class method",
}


def check_heading(parser: Parser, routine: Routine, is_of_class: bool) -> None:
    """For the first heading of a method, and for every heading of another routine."""
    problem = _directive_problem(parser, routine, is_of_class) if routine.directives else ""
    signature = routine.signature
    if routine.kind == sy.DESTRUCTOR and signature.parameters and not parser.is_on(sw.BORLAND):
        problem = "a destructor cannot have parameters"
    elif signature.result.kind == ty.FILE or signature.result.kind == ty.TEXT:
        problem = "a function cannot give a file"
    elif signature.follows_c and routine.owner is None and signature.parameters:
        problem = problem or _c_problem(parser, routine)
    if problem:
        parser.error(routine.position, problem)


def _directive_problem(parser: Parser, routine: Routine, is_of_class: bool) -> str:
    directives, owner = routine.directives, routine.owner
    for first, second in _EXCLUSIVE:
        if first in directives and second in directives:
            return f"a routine cannot be both '{first}' and '{second}'"
    if "static" in directives:
        if routine.name.startswith("operator "):
            return "an operator cannot be marked 'static'"
        if not is_of_class and (owner is None or owner.kind != ty.OBJECT):
            return "only a class method can be static"
    if "cdecl" in directives and routine.takes_table():
        return "a constructor or destructor cannot be 'cdecl'"
    if "local" in directives and (parser.in_interface or routine.public_names):
        return "a routine that others can see cannot be 'local'"
    if "forward" in directives and parser.in_interface:
        return "a heading in the interface cannot be marked 'forward'"
    return _dispatch_problem(parser, routine)


def _dispatch_problem(parser: Parser, routine: Routine) -> str:
    directives, owner = routine.directives, routine.owner
    is_virtual = "virtual" in directives or "override" in directives
    if owner is None or owner.kind == ty.RECORD:
        is_ignored = owner is not None and owner.extended is not None and parser.is_on(sw.DELPHI)
        if is_virtual and not is_ignored:
            return "only a method of a class or object can be virtual"
        if "abstract" in directives:
            return "only a method of a class or object can be abstract"
    elif not is_virtual:
        for directive in ("abstract", "final"):
            if directive in directives:
                return f"only a virtual method can be {directive}"
    elif owner.kind == ty.OBJECT:
        if "override" in directives:
            return "an object's method says 'virtual' again, not 'override'"
        if routine.kind == sy.CONSTRUCTOR:
            return "an object's constructor cannot be virtual"
    return ""


def _c_problem(parser: Parser, routine: Routine) -> str:
    """C takes an `array of const` as its `...`, which Pascal has no way to read."""
    parameters = routine.signature.parameters
    for parameter in parameters:
        if parameter.type.kind != ty.OPEN_ARRAY:
            continue
        if parser.conversions.is_array_of_const(parameter.type):
            if parameter is not parameters[-1]:
                return "a 'cdecl' routine can have an array of const only as its last parameter"
            if "external" not in routine.directives and not parser.in_interface:
                return "a 'cdecl' routine with an array of const must be external"
    return ""


def check_parameter(parser: Parser, type_: Type, mode: int, position: int) -> None:
    if mode <= ty.CONST and (type_.kind == ty.FILE or type_.kind == ty.TEXT):
        parser.error(position, "a file must be passed as a 'var' parameter")


def check_repeated(parser: Parser, first: Routine, second: Routine) -> None:
    """`second` is the heading of the body, and has parameters of the same types or none."""
    problem = _changed_directive(parser, first, second) or _changed_parameter(first, second)
    owner = first.owner
    if owner is not None and _KINDS[first.kind] != _KINDS[second.kind]:
        if owner.kind != ty.OBJECT or "static" not in first.directives:
            problem = f"was declared as {_KINDS[first.kind]}"
    if problem:
        message = f"'{second.name}' {problem}"
        parser.scanner.diagnostics.error(second.position, message, first.position, "declared here")


def _changed_directive(parser: Parser, first: Routine, second: Routine) -> str:
    for directive in _OF_DECLARATIONS:
        if directive in second.directives and directive not in first.directives:
            return f"was not marked '{directive}' where it was declared"
    if "forward" in second.directives:
        return "is already declared, and needs no 'forward'"
    if "local" in second.directives and first.is_exported:
        return "is in the interface, so it cannot be 'local'"
    was, now = first.convention, second.convention
    if now and was != now and (was or not parser.is_on(sw.BORLAND)):
        return f"was declared as '{was}'" if was else f"was not declared as '{now}'"
    return ""


def _changed_parameter(first: Routine, second: Routine) -> str:
    for index, now in enumerate(second.signature.parameters):
        was = first.signature.parameters[index]
        if was.name != now.name and was.name.lower() != now.name.lower():
            return f"was declared with a parameter '{was.name}', not '{now.name}'"
        if now.default is not None and _differ(was.default, now.default):
            which = "no" if was.default is None else "another"
            return f"was declared with {which} default for '{now.name}'"
    return ""


def _differ(first: Expression | None, second: Expression) -> bool:
    if isinstance(first, Constant) and isinstance(second, Constant):
        return first.value != second.value
    if isinstance(first, StringConstant) and isinstance(second, StringConstant):
        return first.value != second.value
    return first is None


def check_overload(parser: Parser, routine: Routine, last: Routine) -> None:
    """`last` leads the earlier routines of this name in this scope."""
    if parser.is_on(sw.DELPHI) and not routine.name.startswith("operator "):
        if routine.owner is None or routine.owner.kind != ty.INTERFACE:
            if not _is_marked(routine):
                message = f"'{routine.name}' is declared again without 'overload'"
                parser.error(routine.position, message)
            elif not _is_marked(last):
                message = f"the earlier '{routine.name}' is not marked 'overload'"
                parser.error(routine.position, message)
    mine = routine.signature
    other: Routine | None = last
    while other is not None:
        theirs = other.signature
        if mine.takes_same_as(theirs, False) and ty.are_equal(mine.result, theirs.result):
            if not names_other_types(routine, other) and ty.UNKNOWN.name not in mine.described():
                message = f"'{routine.name}' is already declared with parameters of these types"
                parser.error(routine.position, message)
        other = other.previous


def _is_marked(routine: Routine) -> bool:
    return "overload" in routine.directives or "override" in routine.directives


def names_other_types(first: Routine, second: Routine) -> bool:
    """Whether equal parameter lists still name different types. A conversion's result counts."""
    result = first.signature.result
    if first.name in ("operator :=", "operator explicit") and result.name:
        if result is not second.signature.result:
            return True
    others = second.signature.parameters
    for index, parameter in enumerate(first.signature.parameters):
        mine, theirs = parameter.type, others[index].type
        if mine.kind == ty.OPEN_ARRAY:
            mine, theirs = element_of(mine), element_of(theirs)
        if mine is not theirs and mine.name:
            return True
    return False

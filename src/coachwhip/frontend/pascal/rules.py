"""Rules that a declaration can break although its meaning is clear."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal import symbols as sy
from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.symbols import Routine, Symbol
from coachwhip.frontend.pascal.types import NO_TYPE, Structure
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_NUMBERS: Final = (ty.INTEGER, ty.BOOLEAN)
_UNARY_OPERATORS: Final = ("not", ":=", "explicit", "inc", "dec", "enumerator")


def check_not_member(parser: Parser, name: str, position: int, owner: Structure | None) -> None:
    """A field, parameter or local hides no member, except in Delphi's classes."""
    if owner is None or (owner.kind != ty.CLASS and owner.kind != ty.OBJECT):
        return
    if parser.is_on(sw.DELPHI) or parser.is_turbo():
        return
    member = owner.find(name.lower())
    if member is not None and member.position and parser.can_see(member, owner):
        if not isinstance(member, Routine) and member.owner is not None:
            message = f"'{name}' is already declared, in {member.owner.name}"
            parser.error(position, message)


def check_heading(parser: Parser, routine: Routine, is_of_class: bool) -> None:
    problem = _directive_problem(parser, routine, is_of_class)
    if not problem and routine.name.startswith("operator "):
        problem = _operator_problem(parser, routine)
    if problem:
        parser.error(routine.position, problem)


def _directive_problem(parser: Parser, routine: Routine, is_of_class: bool) -> str:
    directives, owner = routine.directives, routine.owner
    if not directives:
        return ""
    is_virtual = "virtual" in directives or "override" in directives
    if "static" in directives and is_virtual:
        return "a static method cannot be virtual"
    if "static" in directives and not is_of_class and (owner is None or owner.kind != ty.OBJECT):
        return "only a class method can be static"
    if "cdecl" in directives and routine.takes_table():
        return "a constructor or destructor cannot be 'cdecl'"
    if "local" in directives and (parser.in_interface or routine.public_names):
        return "a routine that others can see cannot be 'local'"
    if owner is None or owner.kind == ty.RECORD:
        is_ignored = owner is not None and owner.extended is not None and parser.is_on(sw.DELPHI)
        if is_virtual and not is_ignored:
            return "only a method of a class or object can be virtual"
        if "abstract" in directives:
            return "only a method of a class or object can be abstract"
    elif "abstract" in directives and not is_virtual:
        return "only a virtual method can be abstract"
    return ""


def _operator_problem(parser: Parser, routine: Routine) -> str:
    symbol, signature = routine.name.removeprefix("operator "), routine.signature
    types = [parameter.type for parameter in signature.parameters]
    if routine.name in ty.MANAGEMENT:
        return _management_problem(routine, symbol)
    counts = [1] if symbol in _UNARY_OPERATORS else [1, 2] if symbol in ("+", "-") else [2]
    if len(types) not in counts:
        return f"the operator '{symbol}' cannot take {len(types)} operands"
    if symbol == ":=":
        is_built_in = types[0].kind == signature.result.kind and types[0].kind in _NUMBERS
    else:
        is_built_in = symbol in tk.KINDS and parser.operators.is_built_in(tk.KINDS[symbol], types)
    if is_built_in:
        return f"the operator '{symbol}' already has a meaning for these types"
    if signature.result is NO_TYPE:
        return "an operator needs a result"
    return ""


def _management_problem(routine: Routine, symbol: str) -> str:
    owner, signature = routine.owner, routine.signature
    if owner is None or owner.kind != ty.RECORD or owner.extended is not None:
        return f"only a record has the operator '{symbol}'"
    modes = [ty.CONST_REFERENCE, ty.VAR] if symbol == "copy" else [ty.VAR]
    given = [each.mode if each.type is owner else -1 for each in signature.parameters]
    if given != modes or signature.result is not NO_TYPE:
        source = f"constref Source: {owner.name}; " * (symbol == "copy")
        return (
            f"the operator '{symbol}' takes ({source}var Target: {owner.name}), and has no result"
        )
    return ""


def check_method(parser: Parser, method: Routine, owner: Structure) -> None:
    is_constructor = method.kind == sy.CONSTRUCTOR
    problem = ""
    if owner.kind == ty.INTERFACE and method.kind != sy.METHOD:
        problem = "an interface has only ordinary methods"
    elif owner.kind == ty.RECORD and method.kind == sy.DESTRUCTOR:
        problem = "a record cannot have a destructor"
    elif owner.kind == ty.RECORD and owner.extended is None:
        if is_constructor and not method.signature.needs_arguments():
            problem = "a record's constructor needs a parameter"
        elif method.kind == sy.CLASS_METHOD:
            problem = "a record's class method must be static"
    elif owner.is_sealed and "abstract" in method.directives:
        problem = "a sealed class cannot have abstract methods"
    if problem:
        parser.error(method.position, problem)


def check_member_allowed(parser: Parser, owner: Structure) -> None:
    """The scanner is at a member that is no field."""
    if owner.kind == ty.RECORD and owner.extended is None:
        if not owner.name or parser.body is not parser.main:
            parser.error(parser.scanner.position, "a local or unnamed record has only fields")


def check_accessor(parser: Parser, accessor: Symbol, is_of_class: bool, position: int) -> None:
    is_static = isinstance(accessor, sy.Variable) or (
        isinstance(accessor, Routine) and not accessor.has_self()
    )
    if is_of_class and not is_static:
        parser.error(position, "a class property needs a class variable or a static method")

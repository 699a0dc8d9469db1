"""Which operators can be overloaded."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine
from coachwhip.frontend.pascal.model.types import NO_TYPE, Structure, Type
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_NUMBERS: Final = (ty.INTEGER, ty.BOOLEAN)
_UNARY: Final = ("not", ":=", "explicit", "inc", "dec", "enumerator")


def check_operator(parser: Parser, routine: Routine) -> None:
    problem = _problem(parser, routine, routine.name.removeprefix("operator "))
    if problem:
        parser.error(routine.position, problem)


def _problem(parser: Parser, routine: Routine, symbol: str) -> str:
    if routine.name in ty.MANAGEMENT:
        return _management_problem(routine, symbol)
    result, owner = routine.signature.result, routine.owner
    types = [parameter.type for parameter in routine.signature.parameters]
    counts = [1] if symbol in _UNARY else [1, 2] if symbol in ("+", "-") else [2]
    if len(types) not in counts:
        wanted = " or ".join([str(count) for count in counts])
        noun = "operand" if counts == [1] else "operands"
        return f"the operator '{symbol}' takes {wanted} {noun}, not {len(types)}"
    if _is_built_in(parser, symbol, types, result):
        return f"the operator '{symbol}' already has a meaning for these types"
    if result is NO_TYPE:
        return "an operator needs a result"
    if symbol in ("<", ">") and types[0].kind == ty.SET and types[1].kind == ty.SET:
        return f"the operator '{symbol}' cannot be overloaded for two sets"
    if owner is not None and owner not in types and owner is not result:
        return f"an operator of {owner.name} needs an operand or a result of that type"
    if symbol == "enumerator" and not isinstance(result, Structure):
        return f"an enumerator is a class, object, record or interface, not {result.described()}"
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


def _is_built_in(parser: Parser, symbol: str, types: list[Type], result: Type) -> bool:
    source = types[0]
    if symbol == ":=":
        return source.kind == result.kind and source.kind in _NUMBERS
    if symbol == "explicit":
        return source.is_ordinal() and result.is_ordinal()
    return symbol in tk.KINDS and parser.operators.is_built_in(tk.KINDS[symbol], types)

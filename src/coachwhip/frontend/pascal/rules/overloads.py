"""Calls that two overloads fit equally well. One is reported only where fpc surely does so."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import is_place, is_result
from coachwhip.frontend.pascal.model.symbols import Routine
from coachwhip.frontend.pascal.model.tree import Constant, Expression, RealConstant, StringConstant
from coachwhip.frontend.pascal.model.types import Ordinal, Parameter, Type
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

# The kinds of type whose costs have been compared with fpc's, pair by pair
_GRADED: Final = (
    *(ty.INTEGER, ty.REAL, ty.CHARACTER, ty.SHORT_STRING, ty.LONG_STRING, ty.LITERAL),
    *(ty.POINTER, ty.NIL, ty.CLASS, ty.INTERFACE),
)


def check_tie(
    parser: Parser, chosen: Routine, rival: Routine, arguments: list[Expression], position: int
) -> None:
    """The two have the same cost and distance."""
    mine, theirs = chosen.signature.parameters, rival.signature.parameters
    if len(arguments) > min(len(mine), len(theirs)) or not _are_neighbours(chosen, rival):
        return
    differing = [n for n in range(len(arguments)) if mine[n].type is not theirs[n].type]
    if not differing or parser.is_ours(chosen):  # our units do not have exactly fpc's overloads
        return
    for index in differing:
        argument = arguments[index]
        if not _has_certain_type(parser, argument):
            return
        for parameter in (mine[index], theirs[index]):
            if not _is_graded(parameter) or _widens_across_signs(argument.type, parameter.type):
                return
    both = f"{chosen.signature.described()} and {rival.signature.described()}"
    parser.error(position, f"this call fits two overloads of '{chosen.name}' equally well: {both}")


def _are_neighbours(first: Routine, second: Routine) -> bool:
    """Between two scopes, the nearer wins."""
    other = first.previous
    while other is not None and other is not second:
        other = other.previous
    return other is not None and first.is_exported == second.is_exported


def _widens_across_signs(source: Type, target: Type) -> bool:
    """What this adds to a distance in fpc depends on the order of the arguments."""
    is_wider = source.kind == target.kind == ty.INTEGER and target.includes(source)
    return is_wider and source.is_signed() != target.is_signed()


def _is_graded(parameter: Parameter) -> bool:
    type_ = parameter.type
    is_subrange = isinstance(type_, Ordinal) and type_.base is not type_.original
    return parameter.mode < ty.VAR and _is_plain(type_) and not is_subrange


def _is_plain(type_: Type) -> bool:
    """fpc also tells long strings apart by their code pages."""
    if type_.kind == ty.LONG_STRING:
        return type_.original is type_ and type_.name != "WideString"
    return type_.kind in _GRADED


def _has_certain_type(parser: Parser, argument: Expression) -> bool:
    """fpc may give a computed number a narrower type than we do."""
    type_ = argument.type
    if isinstance(argument, Constant) and type_.kind == ty.INTEGER:
        return type_ is parser.standard.smallest_integer(argument.value, argument.value)
    is_constant = isinstance(argument, (Constant, RealConstant, StringConstant))
    return _is_plain(type_) and (is_constant or (is_place(argument) and not is_result(argument)))


def check_defaults(parser: Parser, chosen: Routine, count: int, position: int) -> None:
    """Defaults can leave two overloads alike in the `count` parameters that a call gives."""
    mine = chosen.signature.parameters
    other = chosen.previous
    while other is not None:
        theirs = other.signature.parameters
        if len(theirs) != len(mine) and len(theirs) >= count and len(mine) >= count:
            is_callable = len(theirs) == count or theirs[count].default is not None
            if is_callable and all([mine[n].type is theirs[n].type for n in range(count)]):
                message = f"this call fits two overloads of '{chosen.name}', given their defaults"
                parser.error(position, message)
                return
        other = other.previous

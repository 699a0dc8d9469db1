"""Names that are taken, although no declaration in the same scope has them."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine, Unit
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Structure
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def check_field_name(parser: Parser, name: str, position: int, owner: Structure) -> None:
    if owner.parent is not None and (owner.kind == ty.OBJECT or not parser.is_on(sw.BORLAND)):
        _check_not_member(parser, name, position, owner.parent)


def check_local_name(parser: Parser, name: str, position: int, routine: Routine) -> None:
    _check_not_result(parser, name, position, routine)
    owner = routine.owner
    if owner is not None and (owner.kind == ty.OBJECT or not parser.is_on(sw.BORLAND)):
        _check_not_member(parser, name, position, owner)


def check_parameter_names(parser: Parser, routine: Routine) -> None:
    if not parser.is_on(sw.BORLAND):
        for parameter in routine.signature.parameters:
            check_local_name(parser, parameter.name, parameter.position, routine)


def check_distinct(parser: Parser, parameters: list[Parameter]) -> None:
    if len(parameters) > 1:
        seen: set[str] = set()
        for parameter in parameters:
            key = parameter.name.lower()
            if key in seen:
                parser.is_lost = True
                raise parser.error(parameter.position, f"'{parameter.name}' is already declared")
            seen.add(key)


def check_not_namespace(parser: Parser, unit: Unit) -> None:
    """The scanner is at the `B` of `A.B.C`, which a unit called `A.B.Something` hides."""
    scanner, user = parser.scanner, parser.unit
    if scanner.next_is((b".",)):
        start = f"{unit.name}.{scanner.word.text}."
        for other in [user, *user.interface_uses, *user.implementation_uses]:
            if other.name.lower().startswith(start.lower()):
                message = f"no unit has this name, and '{start}' is taken by {other.name}"
                parser.error(scanner.position, message)
                return


def _check_not_result(parser: Parser, name: str, position: int, routine: Routine) -> None:
    if routine.signature.result is NO_TYPE or routine.takes_table() or parser.is_on(sw.BORLAND):
        return
    key = name.lower()
    is_own_name = routine.owner is None and key == routine.name.lower()
    if is_own_name or (key == "result" and parser.is_on(sw.RESULT)):
        parser.error(position, f"'{name}' already stands for the result of '{routine.name}'")


def _check_not_member(parser: Parser, name: str, position: int, owner: Structure) -> None:
    member = owner.find(name.lower()) if owner.kind in (ty.CLASS, ty.OBJECT) else None
    if member is None or member.owner is None or not member.position:
        return
    # Our own classes have some methods that Free Pascal's lack, and those must take no name away.
    is_foreign = isinstance(member, Routine) and member.owner.unit != parser.unit.key
    if not is_foreign and parser.can_see(member, owner):
        parser.error(position, f"'{name}' is already declared, in {member.owner.name}")

"""What each kind of structure can have in it, and which method another overrides."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine
from coachwhip.frontend.pascal.model.types import Structure, Type
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def _is_record(owner: Structure) -> bool:
    return owner.kind == ty.RECORD and owner.extended is None


def _check_advanced(parser: Parser, what: str) -> None:
    if not parser.is_on(sw.ADVANCED_RECORDS):
        parser.error(parser.scanner.position, f"{what} needs {{$modeswitch advancedrecords}}")


def check_visibility(parser: Parser, owner: Structure) -> None:
    """The scanner is at the word, which `strict` may have come before."""
    key = parser.scanner.key
    if owner.kind == ty.INTERFACE or (_is_record(owner) and key in ("protected", "published")):
        parser.error(parser.scanner.position, f"'{key}' is not allowed here")
    elif _is_record(owner):
        _check_advanced(parser, f"'{key}' in a record")


def check_member(parser: Parser, owner: Structure, is_of_class: bool) -> None:
    """The scanner is at a member that is no field."""
    token, position = parser.scanner.kind, parser.scanner.position
    if token == tk.THREADVAR and not is_of_class:
        parser.error(position, "a 'threadvar' here must be a 'class threadvar'")
    elif owner.kind == ty.INTERFACE and (token == tk.CONST or token == tk.TYPE):
        parser.error(position, "an interface has only methods and properties")
    elif _is_record(owner):
        if not owner.name or parser.body is not parser.main:
            parser.error(position, "a local or unnamed record has only fields")
        else:
            _check_advanced(parser, "a record with more than fields")


def check_method(parser: Parser, method: Routine, owner: Structure) -> None:
    problem = ""
    extended = owner.extended
    is_of_value = owner.kind == ty.RECORD and not _is_reference(extended)
    if owner.kind == ty.INTERFACE and method.kind != sy.METHOD:
        problem = "an interface has only ordinary methods"
    elif extended is not None and method.name in ("class constructor", "class destructor"):
        problem = f"a helper cannot have a {method.name}"
    elif owner.kind == ty.RECORD and method.kind == sy.DESTRUCTOR:
        problem = f"a {'record' if extended is None else 'helper'} cannot have a destructor"
    elif is_of_value and method.kind == sy.CONSTRUCTOR and not method.signature.needs_arguments():
        problem = "a record's constructor needs a parameter, and so does a simple type's"
    elif is_of_value and method.kind == sy.CLASS_METHOD:
        problem = "a class method of a record or simple type must be static"
    elif owner.is_sealed and "abstract" in method.directives:
        problem = "a sealed class cannot have abstract methods"
    elif extended is not None and "override" in method.directives and parser.is_on(sw.DELPHI):
        if owner.parent is None or owner.parent.find(method.name.lower()) is None:
            problem = f"no parent of this helper has a '{method.name}' to override"
    if problem:
        parser.error(method.position, problem)


def _is_reference(type_: Type | None) -> bool:
    return type_ is not None and (type_.kind == ty.CLASS or type_.kind == ty.INTERFACE)


def overridden(parser: Parser, method: Routine, owner: Structure) -> Routine | None:
    """The inherited method whose slot this one takes."""
    key, mine = method.name.lower(), method.signature
    namesake: Routine | None = None
    for inherited in reversed(owner.virtuals):
        if inherited.kind != method.kind or inherited.name.lower() != key:
            continue
        if not _is_slot_visible(parser, inherited, owner):
            continue
        namesake, theirs = inherited, inherited.signature
        if mine.takes_same_as(theirs, True) and _can_give(mine.result, theirs.result):
            _check_override(parser, method, inherited, owner)
            return inherited
    if "override" in method.directives:
        message = f"no ancestor has a virtual '{method.name}' like this to override"
        raise parser.error(method.position, message)
    if namesake is not None and namesake.owner is not owner and not _is_overloaded(namesake):
        if "overload" not in method.directives and "reintroduce" not in method.directives:
            parser.error(method.position, f"'{method.name}' differs from the one that it overrides")
    return None


def _is_slot_visible(parser: Parser, method: Routine, owner: Structure) -> bool:
    """An override that is private does not hide what an ancestor shows of the same method."""
    ancestor = method.owner
    while ancestor is not None and method.slot < len(ancestor.virtuals):
        if parser.can_see(ancestor.virtuals[method.slot], owner):
            return True
        ancestor = ancestor.parent
    return False


def _can_give(mine: Type, theirs: Type) -> bool:
    return ty.are_equal(mine, theirs) or (_is_reference(mine) and ty.descends(mine, theirs))


def _is_overloaded(routine: Routine) -> bool:
    return routine.previous is not None or "overload" in routine.directives


def _check_override(parser: Parser, method: Routine, inherited: Routine, owner: Structure) -> None:
    if "final" in inherited.directives:
        parser.error(method.position, f"'{method.name}' is final")
    elif not method.signature.passes_like(inherited.signature):
        parser.error(method.position, f"'{method.name}' needs its ancestor's calling convention")
    between = None if "overload" in inherited.directives else owner.parent
    while between is not None and between is not inherited.owner and inherited.owner is not owner:
        member = between.members.get(method.name.lower())
        if isinstance(member, Routine) and hides_overloads(member, "override"):
            if parser.can_see(member, owner):
                message = f"the '{member.name}' of {between.name} hides the one that this overrides"
                parser.error(method.position, message)
        between = between.parent


def hides_overloads(method: Routine | None, exception: str = "") -> bool:
    """Whether a class's methods of one name, led by this one, hide those of its ancestors."""
    while method is not None:
        if "overload" in method.directives or exception in method.directives:
            return False
        method = method.previous
    return True

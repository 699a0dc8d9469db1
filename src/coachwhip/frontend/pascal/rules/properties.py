"""What a property can be read and written through."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Property, Routine, Symbol, Variable
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Signature, Structure, Type
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def check_property(
    parser: Parser, property_: Property, owner: Structure | None, is_of_class: bool
) -> None:
    reader, writer = property_.reader, property_.writer
    problem = ""
    if reader is None and writer is None and (owner is None or owner.kind != ty.INTERFACE):
        problem = f"the property '{property_.name}' needs 'read' or 'write'"
    if reader is not None:
        problem = _accessor_problem(parser, property_, reader, True)
        problem = problem or _instance_problem(reader, owner, is_of_class)
    if writer is not None and not problem:
        problem = _accessor_problem(parser, property_, writer, False)
        problem = problem or _instance_problem(writer, owner, is_of_class)
    if problem:
        parser.error(property_.position, problem)


def _instance_problem(accessor: Symbol, owner: Structure | None, is_of_class: bool) -> str:
    is_static = isinstance(accessor, Variable) or (
        isinstance(accessor, Routine) and not accessor.has_self()
    )
    if is_of_class and not is_static:
        return "a class property needs a class variable or a static method"
    if is_static and not is_of_class and owner is not None and owner.kind == ty.CLASS:
        return f"'{accessor.name}' belongs to the class, so this must be a 'class property'"
    return ""


def _accessor_problem(
    parser: Parser, property_: Property, accessor: Symbol, is_reader: bool
) -> str:
    wanted = property_.signature.parameters
    if not isinstance(accessor, Routine):
        return "an array property needs a method, not a field" if wanted else ""
    if property_.index is not None:
        index = property_.index.type
        index = parser.standard.longint if index.kind == ty.INTEGER else index
        wanted = [*wanted, Parameter("", index, ty.BY_VALUE, 0)]
    if not is_reader:
        wanted = [*wanted, Parameter("", property_.type, ty.BY_VALUE, 0)]
    result = property_.type if is_reader else NO_TYPE
    if _serves(accessor.signature, wanted, result):
        return ""
    for routine in parser.overloads.candidates(accessor, None):
        if _serves(routine.signature, wanted, result):
            return ""
    needed = Signature(wanted, result, ty.PLAIN).described()
    found = accessor.signature.described()
    return f"this property needs a {needed}, but '{accessor.name}' is a {found}"


def _serves(signature: Signature, wanted: list[Parameter], result: Type) -> bool:
    given, count = signature.parameters, len(wanted)
    if len(given) < count or (len(given) > count and given[count].default is None):
        return False
    for index, parameter in enumerate(wanted):
        if not ty.are_equal(given[index].type, parameter.type):
            return False
    return ty.are_equal(signature.result, result)


def check_default(parser: Parser, property_: Property, owner: Structure) -> None:
    """The scanner is at the `default` that lets an instance be indexed."""
    earlier, position = owner.members.get(sy.DEFAULT_PROPERTY), parser.scanner.position
    if not property_.signature.parameters:
        parser.error(position, "only an array property can be the default")
    elif earlier is not None:
        parser.error(position, f"'{earlier.name}' is already the default property")


def can_have_default(type_: Type) -> bool:
    if type_.kind == ty.REAL or type_.kind == ty.SET:
        return type_.size <= 4
    return type_.kind <= ty.CLASS_REFERENCE

"""What the unit Variants cannot declare itself, such as the conversion of any dynamic array."""

from __future__ import annotations

from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.building import retyped
from coachwhip.frontend.pascal.symbols import Field, Routine
from coachwhip.frontend.pascal.tree import Expression, RoutineUse, Sequence, TypeInformation
from coachwhip.frontend.pascal.types import Structure, Type
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def converter(source: Type, target: Type) -> Routine | None:
    """The method of `Variant` for it."""
    is_into = target.is_variant()
    variant, other = (target, source) if is_into else (source, target)
    if not isinstance(variant, Structure) or not variant.is_variant():
        return None
    if other.kind == ty.DYNAMIC_ARRAY:
        method = variant.members.get("fromarray" if is_into else "toarray")
    elif other.kind == ty.INTERFACE and (other.is_managed if is_into else other.name == "IUnknown"):
        method = variant.members.get("frominterface" if is_into else "tointerface")
    else:
        return None
    return method if isinstance(method, Routine) else None


def convert(parser: Parser, method: Routine, node: Expression, target: Type, at: int) -> Expression:
    build, pointer = parser.build, parser.standard.pointer
    if node.type.kind == ty.INTERFACE:
        return parser.calls.call_routine(method, [node], at)
    if node.type.kind == ty.DYNAMIC_ARRAY:
        arguments = [retyped(node, pointer), TypeInformation(pointer, node.type)]
        return parser.calls.call_routine(method, arguments, at)
    use = RoutineUse([method], node, at)
    if target.kind == ty.INTERFACE:
        return parser.calls.call(use, [])
    result = build.temporary(target)
    arguments = [build.part(pointer, result, 0), TypeInformation(pointer, target)]
    return Sequence(parser.calls.call(use, arguments), result)


def field_type(parser: Parser, field: Field, position: int) -> Type:
    """System cannot name the type of `TVarRec.VVariant`."""
    is_ours = field.owner is not None and field.owner.unit == "system"
    pointer = parser.module.unasked("pvariant", position) if is_ours and parser.module else None
    return field.type if pointer is None else pointer.type


def renamed(variant: Structure) -> Structure:
    copy = Structure(ty.RECORD, "", variant.unit)
    copy.members.update(variant.members)
    copy.fields.extend(variant.fields)
    copy.size, copy.alignment = variant.size, variant.alignment
    copy.is_managed = copy.is_complete = True
    return copy


def as_stored(parser: Parser, value: Expression, target: Type, position: int) -> Expression:
    """A variant, as a variable of the type holds it."""
    is_ole = target.name == "OleVariant" and value.type is not target
    method = target.members.get("forole") if is_ole and isinstance(target, Structure) else None
    if not isinstance(method, Routine):
        return value
    return parser.calls.call_routine(method, [value], position)

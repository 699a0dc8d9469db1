"""What the unit Variants cannot declare itself, such as the conversion of any dynamic array."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import retyped
from coachwhip.frontend.pascal.model.symbols import Field, Routine
from coachwhip.frontend.pascal.model.tree import Expression, RoutineUse, Sequence, TypeInformation
from coachwhip.frontend.pascal.model.types import Structure, Type
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def can_convert(source: Type, target: Type) -> bool:
    if target.is_variant():
        is_counted = source.kind == ty.INTERFACE and source.is_managed
        return is_counted or source.kind in (ty.DYNAMIC_ARRAY, ty.ENUMERATION)
    is_counted = target.kind == ty.INTERFACE and target.is_managed
    return source.is_variant() and (is_counted or target.kind in (ty.DYNAMIC_ARRAY, ty.ENUMERATION))


def convert(parser: Parser, node: Expression, target: Type, at: int) -> Expression:
    build, standard, source = parser.build, parser.standard, node.type
    if source.kind == ty.ENUMERATION:
        return parser.conversions.convert(retyped(node, standard.longint), target, at)
    if target.kind == ty.ENUMERATION:
        return retyped(parser.conversions.convert(node, standard.longint, at), target)
    if source.kind == ty.INTERFACE:
        return parser.calls.call_routine(_method(target, "frominterface"), [node], at)
    if source.kind == ty.DYNAMIC_ARRAY:
        arguments = [retyped(node, standard.pointer), TypeInformation(standard.pointer, source)]
        return parser.calls.call_routine(_method(target, "fromarray"), arguments, at)
    if target.kind == ty.INTERFACE:
        held = parser.calls.call(RoutineUse([_method(source, "tointerface")], node, at), [])
        return retyped(held, target)
    result = build.temporary(target)
    arguments = [build.part(standard.pointer, result, 0), TypeInformation(standard.pointer, target)]
    filling = parser.calls.call(RoutineUse([_method(source, "toarray")], node, at), arguments)
    return Sequence(filling, result)


def _method(variant: Type, key: str) -> Routine:
    assert isinstance(variant, Structure)
    method = variant.members[key]
    assert isinstance(method, Routine)
    return method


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
    if target.name != "OleVariant" or value.type is target or not target.is_variant():
        return value
    return parser.calls.call_routine(_method(target, "forole"), [value], position)

"""Conversions of `Variant` that no operator could declare: of any dynamic array or interface."""

from __future__ import annotations

from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.building import retyped
from coachwhip.frontend.pascal.symbols import Routine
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

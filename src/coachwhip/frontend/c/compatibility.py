"""Compatible and composite types (C17 6.2.7)."""

from __future__ import annotations

from coachwhip.frontend.c.scopes import LOCAL, Binding
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    FLOAT,
    FUNCTION,
    INCOMPLETE,
    INT_RANK,
    INTEGER,
    POINTER,
    CType,
    Signature,
    function_returning,
    qualified,
    signature_of,
    with_element,
)
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.c.basic_types import BasicTypes


def are_compatible(left: CType, right: CType) -> bool:
    return left.qualifiers == right.qualifiers and match_unqualified(left.plain, right.plain)


def match_unqualified(left: CType, right: CType) -> bool:
    while left is not right:
        kind = left.kind
        if kind != right.kind:
            return False
        if kind == INTEGER:
            return _underlying(left) is right or left is _underlying(right)
        if kind == FUNCTION:
            if not _parameters_match(signature_of(left), signature_of(right)):
                return False
        elif kind == ARRAY:
            if left.length >= 0 and right.length >= 0 and left.length != right.length:
                return False
        elif kind != POINTER or left.name != right.name:
            return False
        if left.base.qualifiers != right.base.qualifiers:
            return False
        left, right = left.base.plain, right.base.plain
    return True


def _underlying(type_: CType) -> CType | None:
    return None if type_.tag is None else type_.tag.underlying


def _parameters_match(left: Signature, right: Signature) -> bool:
    """C17 6.7.6.3p15"""
    if not left.has_prototype:
        left, right = right, left
    if not left.has_prototype:
        return True
    if not right.has_prototype:
        return not left.is_variadic and not any(_is_promotable(p.type) for p in left.parameters)
    if left.is_variadic != right.is_variadic or len(left.parameters) != len(right.parameters):
        return False
    for index, parameter in enumerate(left.parameters):
        first, second = parameter.type, right.parameters[index].type
        if first is not second:
            if (first.qualifiers ^ second.qualifiers) & ATOMIC:
                return False
            if not _parameter_matches(first.plain, second.plain):
                return False
    return True


def _parameter_matches(left: CType, right: CType) -> bool:
    """A transparent union stands for any of its members."""
    for union, other in (left, right), (right, left):
        if union.tag is not None and union.tag.is_transparent:
            if any(match_unqualified(member.type.plain, other) for member in union.tag.members):
                return True
    return match_unqualified(left, right)


def _is_promotable(type_: CType) -> bool:
    if type_.kind == FLOAT:
        return type_.name == "float"
    return type_.is_integer() and type_.rank < INT_RANK


def composite(types: BasicTypes, old: CType, new: CType) -> CType:
    """Combine what two compatible types say."""
    if old is new or old.kind != new.kind:
        return new
    if new.kind == POINTER and not new.name:
        target = composite(types, old.base, new.base)
        return new if target is new.base else qualified(types.pointer_to(target), new.qualifiers)
    if new.kind == ARRAY:
        sized = old if new.length == INCOMPLETE or old.length >= 0 else new
        return with_element(sized, composite(types, old.base, new.base))
    if new.kind != FUNCTION:
        return new
    result = composite(types, old.base, new.base)
    signature = _composite_signature(types, signature_of(old), signature_of(new))
    if result is new.base and signature is new.signature:
        return new
    return function_returning(result, signature)


def _composite_signature(types: BasicTypes, old: Signature, new: Signature) -> Signature:
    if not old.has_prototype or not new.has_prototype:
        return old if old.has_prototype else new
    parameters = new.parameters
    for index, parameter in enumerate(new.parameters):
        type_ = composite(types, old.parameters[index].type, parameter.type)
        if type_ is not parameter.type:
            parameters = list(parameters)
            parameters[index] = Binding(LOCAL, parameter.name, type_, parameter.position)
    return new if parameters is new.parameters else Signature(parameters, True, new.is_variadic)

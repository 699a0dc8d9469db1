"""Describes C's types for a debugger.

A `CType` does not know the typedef that it was written with, but a declaration does. Where that
typedef's type turns up inside the declared one, the description uses the name.
"""

from __future__ import annotations

from coachwhip.codegen import debug
from coachwhip.codegen.debug import DebugType
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c import types
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import Binding, Tag
from coachwhip.frontend.c.types import CType, signature_of
from coachwhip.support.native import Final, final, i64

# Innermost first, as gcc has them.
_QUALIFIER_KINDS: Final = [
    (types.CONST, debug.CONST),
    (types.VOLATILE, debug.VOLATILE),
    (types.RESTRICT, debug.RESTRICT),
    (types.ATOMIC, debug.ATOMIC),
]


@final
class DebugTypes:
    """Descriptions start empty and are filled in at the end, when every type is complete."""

    def __init__(self) -> None:
        self._known: Final[dict[tuple[CType, Binding | None], DebugType | None]] = {}
        self._aliases: Final[dict[Binding, DebugType]] = {}
        self._unfilled: Final[list[tuple[DebugType, CType, Binding | None]]] = []

    def of_binding(self, binding: Binding) -> DebugType | None:
        typedef = binding.written_as
        while typedef is not None and typedef.type is binding.written_type:
            if typedef.type.kind == types.FUNCTION:
                break
            typedef = typedef.written_as  # an array parameter points to the elements
        return self.describe(binding.type, typedef)

    def describe(self, type_: CType, typedef: Binding | None) -> DebugType | None:
        key = (type_, typedef)
        described = self._known.get(key)
        if described is None:
            described = self._known[key] = self._new_description(type_, typedef)
        return described

    def alias(self, typedef: Binding) -> DebugType:
        alias = self._aliases.get(typedef)
        if alias is None:
            alias = self._aliases[typedef] = DebugType(debug.ALIAS, typedef.name.spelling)
            self._unfilled.append((alias, typedef.type, typedef.written_as))
        return alias

    def _new_description(self, type_: CType, typedef: Binding | None) -> DebugType | None:
        if typedef is not None and type_.plain is typedef.type.plain:
            if not typedef.type.qualifiers & ~type_.qualifiers:
                return _qualified(self.alias(typedef), type_.qualifiers & ~typedef.type.qualifiers)
        if type_ is not type_.plain:
            return _qualified(self.describe(type_.plain, typedef), type_.qualifiers)
        if type_.base is type_ and typedef is not None:
            return self.describe(type_, None)
        if type_.kind == types.VOID:
            return None
        described = _empty_description(type_)
        self._unfilled.append((described, type_, typedef))
        return described

    def fill_in(self) -> None:
        while self._unfilled:
            described, type_, typedef = self._unfilled.pop()
            if described.kind == debug.ALIAS:
                described.base = self.describe(type_, typedef)
            elif type_.tag is not None:
                self._fill_tag(described, type_.tag)
            elif described.kind >= debug.POINTER:
                described.base = self.describe(type_.base, typedef)
                if type_.kind == types.FUNCTION:
                    self._fill_signature(described, type_)
                elif type_.kind != types.POINTER:
                    _fill_length(described, type_)

    def _fill_tag(self, described: DebugType, tag: Tag) -> None:
        if tag.type.is_complete():
            described.size = tag.type.size
        if tag.underlying is not None:
            described.base = self.describe(tag.underlying, None)
        for enumerator in tag.enumerators:
            described.members.append(
                debug.Member(enumerator.name.spelling, None, enumerator.number)
            )
        for member in tag.members:
            if member.width < 0 or member.name is not None:
                described.members.append(self._field(member))

    def _field(self, member: types.Member) -> debug.Member:
        offset = member.offset if member.width < 0 else member.offset * 8 + member.first_bit
        type_ = self.describe(member.type, member.written_as)
        field = debug.Member(_spelling(member.name), type_, offset)
        field.bit_width = max(member.width, i64(0))
        return field

    def _fill_signature(self, described: DebugType, function: CType) -> None:
        signature = signature_of(function)
        described.is_prototyped = signature.has_prototype
        described.is_variadic = signature.is_variadic
        if signature.has_prototype:
            for parameter in signature.parameters:
                described.members.append(debug.Member(b"", self.of_binding(parameter), 0))


def _spelling(name: Name | None) -> bytes:
    return b"" if name is None else name.spelling


def _qualified(described: DebugType | None, qualifiers: i64) -> DebugType | None:
    for qualifier, kind in _QUALIFIER_KINDS:
        if qualifiers & qualifier:
            outer = DebugType(kind)
            outer.base = described
            described = outer
    return described


def _empty_description(type_: CType) -> DebugType:
    kind, tag = type_.kind, type_.tag
    if tag is not None:
        if tag.keyword == tk.ENUM:
            return DebugType(debug.ENUMERATION, _spelling(tag.name))
        return DebugType(
            debug.UNION if tag.keyword == tk.UNION else debug.RECORD, _spelling(tag.name)
        )
    if kind == types.POINTER:
        return DebugType(debug.POINTER, b"", type_.size)
    if kind == types.ARRAY:
        return DebugType(debug.ARRAY)
    if kind == types.VECTOR:
        return DebugType(debug.VECTOR)
    if kind == types.FUNCTION:
        return DebugType(debug.FUNCTION)
    if kind == types.COMPLEX:
        return DebugType(debug.COMPLEX, f"complex {type_.base.name}".encode(), type_.size)
    return DebugType(_real_kind(type_), type_.name.encode(), type_.size)


def _real_kind(type_: CType) -> i64:
    if type_.kind == types.BOOL:
        return debug.BOOLEAN
    if type_.kind == types.FLOAT:
        return debug.REAL
    if type_.size == 1:
        return debug.SIGNED_CHARACTER if type_.is_signed() else debug.UNSIGNED_CHARACTER
    return debug.SIGNED if type_.is_signed() else debug.UNSIGNED


def _fill_length(described: DebugType, array: CType) -> None:
    if array.length >= 0:
        described.count = array.length
    elif array.bound is not None:
        described.size_cell = array.bound.size
        described.element_size = array.base.size
        if array.base.bound is not None:
            described.element_size_cell = array.base.bound.size

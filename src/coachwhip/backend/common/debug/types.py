"""Writes the entries for the types that something has referred to."""

from __future__ import annotations

from coachwhip.backend.common.debug.locations import Locations
from coachwhip.codegen import debug
from coachwhip.codegen.debug import UNKNOWN, DebugType, Member
from coachwhip.objfile import dwarf
from coachwhip.objfile.dwarf_unit import DwarfUnit
from coachwhip.support.native import Final, final, i64

_ENCODINGS: Final[dict[int, int]] = {
    debug.BOOLEAN: dwarf.ATE_BOOLEAN,
    debug.SIGNED: dwarf.ATE_SIGNED,
    debug.UNSIGNED: dwarf.ATE_UNSIGNED,
    debug.SIGNED_CHARACTER: dwarf.ATE_SIGNED_CHAR,
    debug.UNSIGNED_CHARACTER: dwarf.ATE_UNSIGNED_CHAR,
    debug.REAL: dwarf.ATE_FLOAT,
    debug.COMPLEX: dwarf.ATE_COMPLEX_FLOAT,
}
_TAGS: Final[dict[int, int]] = {
    debug.POINTER: dwarf.TAG_POINTER_TYPE,
    debug.ALIAS: dwarf.TAG_TYPEDEF,
    debug.CONST: dwarf.TAG_CONST_TYPE,
    debug.VOLATILE: dwarf.TAG_VOLATILE_TYPE,
    debug.RESTRICT: dwarf.TAG_RESTRICT_TYPE,
    debug.ATOMIC: dwarf.TAG_ATOMIC_TYPE,
    debug.SUBRANGE: dwarf.TAG_SUBRANGE_TYPE,
    debug.SET: dwarf.TAG_SET_TYPE,
    debug.ARRAY: dwarf.TAG_ARRAY_TYPE,
    debug.VECTOR: dwarf.TAG_ARRAY_TYPE,
    debug.RECORD: dwarf.TAG_STRUCTURE_TYPE,
    debug.UNION: dwarf.TAG_UNION_TYPE,
    debug.ENUMERATION: dwarf.TAG_ENUMERATION_TYPE,
    debug.FUNCTION: dwarf.TAG_SUBROUTINE_TYPE,
}


@final
class TypeEntries:
    def __init__(self, unit: DwarfUnit, locations: Locations) -> None:
        self._unit: Final = unit
        self._locations: Final = locations
        self._waiting: Final[list[tuple[i64, DebugType]]] = []  # a field, and what it refers to

    def refer_to(self, type_: DebugType | None) -> None:
        """Give the entry being written its type."""
        if type_ is not None:
            field = self._unit.reference(dwarf.AT_TYPE, type_.place)
            if type_.place == UNKNOWN:
                self._waiting.append((field, type_))

    def write_waiting(self) -> None:
        """Write the types referred to so far, and those that they refer to in turn."""
        while self._waiting:
            field, type_ = self._waiting.pop()
            self.write(type_)
            self._unit.patch_reference(field, type_.place)

    def write(self, type_: DebugType) -> None:
        if type_.place != UNKNOWN:
            return
        unit, kind = self._unit, type_.kind
        has_children = kind >= debug.ARRAY
        type_.place = unit.begin(_TAGS.get(kind, dwarf.TAG_BASE_TYPE), has_children)
        if type_.name:
            unit.string(dwarf.AT_NAME, type_.name)
        if type_.size != UNKNOWN:
            unit.unsigned(dwarf.AT_BYTE_SIZE, type_.size)
        elif debug.RECORD <= kind <= debug.ENUMERATION:
            unit.flag(dwarf.AT_DECLARATION)
        if kind in _ENCODINGS:
            unit.unsigned(dwarf.AT_ENCODING, _ENCODINGS[kind])
        elif kind == debug.SUBRANGE:
            self._write_range(type_)
        elif kind == debug.VECTOR:
            unit.flag(dwarf.AT_GNU_VECTOR)
        elif kind == debug.FUNCTION and type_.is_prototyped:
            unit.flag(dwarf.AT_PROTOTYPED)
        self.refer_to(type_.base)
        unit.end()
        if has_children:
            self._write_children(type_)
            unit.end_children()

    def _write_children(self, type_: DebugType) -> None:
        if type_.kind <= debug.VECTOR:
            self._write_bounds(type_)
        for member in type_.members:
            if type_.kind == debug.ENUMERATION:
                self._write_enumerator(member)
            elif type_.kind == debug.FUNCTION:
                self._write_parameter(member)
            else:
                self._write_field(member)
        self.write_ellipsis(type_)

    def write_ellipsis(self, signature: DebugType) -> None:
        if signature.is_variadic:
            self._unit.begin(dwarf.TAG_UNSPECIFIED_PARAMETERS, False)
            self._unit.end()

    def _write_bounds(self, array: DebugType) -> None:
        self._unit.begin(dwarf.TAG_SUBRANGE_TYPE, False)
        self._write_range(array)
        self._unit.end()

    def _write_range(self, array: DebugType) -> None:
        if array.first is not None:
            self._unit.signed(dwarf.AT_LOWER_BOUND, array.first)
        if array.count != UNKNOWN:
            self._unit.unsigned(dwarf.AT_COUNT, array.count)
        else:
            self._locations.write_upper_bound(array)

    def _write_enumerator(self, member: Member) -> None:
        self._unit.begin(dwarf.TAG_ENUMERATOR, False)
        self._unit.string(dwarf.AT_NAME, member.name)
        self._unit.signed(dwarf.AT_CONST_VALUE, member.number)
        self._unit.end()

    def _write_parameter(self, member: Member) -> None:
        self._unit.begin(dwarf.TAG_FORMAL_PARAMETER, False)
        self.refer_to(member.type)
        self._unit.end()

    def _write_field(self, member: Member) -> None:
        unit = self._unit
        unit.begin(dwarf.TAG_MEMBER, False)
        if member.name:
            unit.string(dwarf.AT_NAME, member.name)
        self.refer_to(member.type)
        if member.bit_width:
            unit.unsigned(dwarf.AT_BIT_SIZE, member.bit_width)
            unit.unsigned(dwarf.AT_DATA_BIT_OFFSET, member.number)
        else:
            unit.unsigned(dwarf.AT_DATA_MEMBER_LOCATION, member.number)
        unit.end()

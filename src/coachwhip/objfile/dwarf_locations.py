"""Writes `.debug_loc`, for variables whose place depends on the address (DWARF 4, 2.6.2, 7.7.3)."""

from __future__ import annotations

from librt.strings import write_i16_le, write_i32_le, write_i64_le

from coachwhip.objfile import dwarf
from coachwhip.objfile.dwarf_unit import DwarfUnit
from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.support.native import Final, final, i32, i64, u8

_SELECTS_BASE: Final = -1


@final
class LocationLists:
    """With `is_indirect`, the place that is named holds the variable's address."""

    def __init__(self, unit: DwarfUnit) -> None:
        self._unit: Final = unit
        self._section: Final = unit.table(b".debug_loc")
        self._out: Final = self._section.data

    def begin(self, code_symbol: i64) -> None:
        """Give the current entry a list, whose addresses are offsets in a section of code."""
        self._unit.offset(dwarf.AT_LOCATION_LIST, self._section, len(self._out))
        self._put_word(_SELECTS_BASE)
        self._unit.put_address(self._section, code_symbol, 0)

    def in_frame(self, start: i64, end: i64, offset: i64, is_indirect: bool) -> None:
        if start < end:
            expression = self._begin_range(start, end)
            self._out.append(dwarf.OP_FBREG)
            write_sleb128(self._out, offset)
            if is_indirect:
                self._out.append(dwarf.OP_DEREF)
            self._end_range(expression)

    def in_register(self, start: i64, end: i64, register: i64, is_indirect: bool) -> None:
        expression = self._begin_range(start, end)
        self._out.append(u8(dwarf.OP_BREGX) if is_indirect else u8(dwarf.OP_REGX))
        write_uleb128(self._out, register)
        if is_indirect:
            write_sleb128(self._out, 0)
        self._end_range(expression)

    def end(self) -> None:
        self._put_word(0)
        self._put_word(0)

    def _begin_range(self, start: i64, end: i64) -> i64:
        self._put_word(start)
        self._put_word(end)
        write_i16_le(self._out, 0)
        return len(self._out)

    def _end_range(self, expression: i64) -> None:
        self._out[expression - 2] = u8(len(self._out) - expression)

    def _put_word(self, number: i64) -> None:
        if self._unit.address_size == 8:
            write_i64_le(self._out, number)
        else:
            write_i32_le(self._out, i32(number))

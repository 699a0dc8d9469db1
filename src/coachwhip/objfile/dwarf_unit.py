"""Writes one compilation unit of `.debug_info`, and the tables that go with it (DWARF 4, 7.5).

An entry is `begin`, its attributes, and `end`. Abbreviations are made as new layouts appear.
"""

from __future__ import annotations

from librt.strings import BytesWriter, write_i32_le

from coachwhip.objfile import dwarf
from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.objfile.model import PROGBITS, ObjectFile, Section
from coachwhip.support.native import Final, final, i32, i64, u8

_LARGEST_ONE_BYTE_NUMBER: Final = 0x7F
_ADDRESS_TABLE_VERSION: Final = 2


@final
class _Layout:
    """A node in the tree of the attribute lists seen so far."""

    def __init__(self, attribute: i64, specification: bytes) -> None:
        self.attribute: Final = attribute
        self.specification: Final = specification
        self.code: i64 = 0
        self._longer: Final[list[_Layout]] = []

    def followed_by(self, attribute: i64) -> _Layout:
        for layout in self._longer:
            if layout.attribute == attribute:
                return layout
        out = BytesWriter()
        write_uleb128(out, attribute >> dwarf.FORM_BITS)
        out.append(u8(attribute & 0xFF))
        layout = _Layout(attribute, self.specification + out.getvalue())
        self._longer.append(layout)
        return layout


@final
class DwarfUnit:
    def __init__(
        self, object_file: ObjectFile, address_size: i64, address_type: i64, offset_type: i64
    ) -> None:
        """The last two are the relocations for an address and for an offset in a section."""
        self._object_file: Final = object_file
        self.address_size: Final = address_size
        self._address_type: Final = address_type
        self._offset_type: Final = offset_type
        self._abbreviations: Final = self.table(b".debug_abbrev")
        self._section: Final = self.table(b".debug_info")
        self._out: Final = self._section.data
        self._start: Final = self._section.size()
        self._empty: Final = _Layout(0, b"")
        self._layout = self._empty
        self._code_count: i64 = 0
        self._entry: i64 = 0
        self._expression: i64 = 0
        self._section.pad(4)
        self._out.write(bytes([dwarf.VERSION, 0]))
        self._put_offset(self._section, self._abbreviations, self._abbreviations.size())
        self._out.append(u8(address_size))

    def table(self, name: bytes) -> Section:
        return self._object_file.section(name, PROGBITS, 0)

    def _put_offset(self, section: Section, target: Section, offset: i64) -> None:
        section.relocate(section.size(), self._offset_type, target.symbol, offset)
        section.pad(4)

    def put_address(self, section: Section, symbol: i64, addend: i64) -> None:
        section.relocate(section.size(), self._address_type, symbol, addend)
        section.pad(self.address_size)

    # Entries

    def begin(self, tag: i64, has_children: bool) -> i64:
        """Return the entry's offset, for references to it."""
        # In an abbreviation these two are laid out just as an attribute and its form are.
        self._layout = self._empty.followed_by(tag << dwarf.FORM_BITS | i64(has_children))
        self._entry = len(self._out)
        self._out.append(0)
        return self._entry - self._start

    def end(self) -> None:
        layout = self._layout
        if not layout.code:
            layout.code = self._code_count = self._code_count + 1
            assert layout.code <= _LARGEST_ONE_BYTE_NUMBER
            self._abbreviations.data.write(bytes([layout.code]) + layout.specification + b"\0\0")
        self._out[self._entry] = u8(layout.code)

    def end_children(self) -> None:
        self._out.append(0)

    # Attributes

    def flag(self, attribute: i64) -> None:
        self._layout = self._layout.followed_by(attribute)

    def string(self, attribute: i64, text: bytes) -> None:
        self.flag(attribute)
        self._out.write(text)
        self._out.append(0)

    def unsigned(self, attribute: i64, number: i64) -> None:
        self.flag(attribute)
        write_uleb128(self._out, number)

    def signed(self, attribute: i64, number: i64) -> None:
        self.flag(attribute)
        write_sleb128(self._out, number)

    def reference(self, attribute: i64, entry: i64) -> i64:
        """Return where the field is, for `patch_reference`."""
        self.flag(attribute)
        write_i32_le(self._out, i32(entry))
        return len(self._out) - 4

    def patch_reference(self, field: i64, entry: i64) -> None:
        self._section.patch32(field, entry)

    def offset(self, attribute: i64, target: Section, offset: i64) -> None:
        self.flag(attribute)
        self._put_offset(self._section, target, offset)

    def code_range(self, code: Section, start: i64, end: i64) -> None:
        self.flag(dwarf.AT_LOW_PC)
        self.put_address(self._section, code.symbol, start)
        self.unsigned(dwarf.AT_HIGH_PC, end - start)

    def code_ranges(self, code: Section, spans: list[tuple[int, int]]) -> None:
        """The list begins by choosing the section as its base (section 2.17.3)."""
        ranges, size = self.table(b".debug_ranges"), self.address_size
        self.offset(dwarf.AT_RANGES, ranges, ranges.size())
        ranges.data.write(b"\xff" * size)
        self.put_address(ranges, code.symbol, 0)
        for start, end in spans:
            ranges.data.write(start.to_bytes(size, "little") + end.to_bytes(size, "little"))
        ranges.pad(2 * size)

    def whole_sections(self, code: list[Section]) -> None:
        """Say that the unit's own entry covers these, there and in the look-up table."""
        self._write_address_table(code)
        if len(code) == 1:
            self.code_range(code[0], 0, code[0].size())
        elif code:
            ranges = self.table(b".debug_ranges")
            self.flag(dwarf.AT_LOW_PC)
            self._section.pad(self.address_size)
            self.offset(dwarf.AT_RANGES, ranges, ranges.size())
            for section in code:
                self.put_address(ranges, section.symbol, 0)
                self.put_address(ranges, section.symbol, section.size())
            ranges.pad(2 * self.address_size)

    def _write_address_table(self, code: list[Section]) -> None:
        table = self.table(b".debug_aranges")
        start = table.size()
        pair_size = 2 * self.address_size
        table.pad(4)
        table.data.write(bytes([_ADDRESS_TABLE_VERSION, 0]))
        self._put_offset(table, self._section, self._start)
        table.data.write(bytes([self.address_size, 0]))
        table.pad((start - table.size()) & (pair_size - 1))
        for section in code:
            self.put_address(table, section.symbol, 0)
            table.data.write(int(section.size()).to_bytes(self.address_size, "little"))
        table.pad(pair_size)
        table.patch32(start, table.size() - start - 4)

    # Expressions

    def begin_expression(self, attribute: i64) -> None:
        self.flag(attribute)
        self._expression = len(self._out)
        self._out.append(0)

    def operation(self, operation: i64) -> None:
        self._out.append(u8(operation))

    def signed_operation(self, operation: i64, number: i64) -> None:
        self.operation(operation)
        write_sleb128(self._out, number)

    def push_address(self, symbol: i64) -> None:
        self.operation(dwarf.OP_ADDR)
        self.put_address(self._section, symbol, 0)

    def push_thread_address(self, symbol: i64, relocation: i64, addend: i64) -> None:
        self.operation(dwarf.OP_CONST8U if self.address_size == 8 else dwarf.OP_CONST4U)
        self._section.relocate(len(self._out), relocation, symbol, addend)
        self._section.pad(self.address_size)
        self.operation(dwarf.OP_GNU_PUSH_TLS_ADDRESS)

    def end_expression(self) -> None:
        size = len(self._out) - self._expression - 1
        assert size <= _LARGEST_ONE_BYTE_NUMBER
        self._out[self._expression] = u8(size)

    def finish(self) -> None:
        self._abbreviations.data.append(0)
        self._section.patch32(self._start, len(self._out) - self._start - 4)

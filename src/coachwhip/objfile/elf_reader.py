"""Read the headers and symbols of a 64-bit little-endian ELF file."""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import get16, get32
from coachwhip.objfile.elf import SectionHeader
from coachwhip.objfile.model import Symbol
from coachwhip.objfile.source import ByteSource
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import Final, final, i64

_SHN_LARGE_COMMON: Final = 0xFF02
_SMALL_SECTION: Final = 16384


@final
class ElfFile:
    """An object, shared library or program. Only its section headers are read at once."""

    def __init__(self, source: ByteSource) -> None:
        if not source.head.startswith(elf.MAGIC):
            raise source.error("file format not recognized")
        if not source.head.startswith(elf.MAGIC + b"\2\1") and source.size >= 6:
            raise source.error("not a 64-bit little-endian ELF file")
        header = source.read(0, elf.HEADER_SIZE)
        self.source: Final = source
        self.type: Final = get16(header, 16)
        self.machine: Final = get16(header, 18)
        self.sections: Final[list[SectionHeader]] = []
        self._read_sections(read_i64_le(header, 40), get16(header, 60), get16(header, 62))
        # One read serves many small sections best; large ones would be copied twice.
        if self.type == elf.ET_REL and source.size < _SMALL_SECTION * len(self.sections):
            source.load()

    def corrupt(self, what: str) -> CompileError:
        return self.source.error(f"file is corrupt: {what}")

    def section(self, index: i64) -> SectionHeader:
        if not 0 <= index < len(self.sections):
            raise self.corrupt(f"there is no section {index}")
        return self.sections[index]

    def find(self, type_: i64) -> SectionHeader | None:
        for header in self.sections:
            if header.type == type_:
                return header
        return None

    def contents(self, header: SectionHeader | None) -> bytes:
        if header is None or header.type == model.NOBITS:
            return b""
        return self.source.read(header.offset, header.size)

    def string(self, table: bytes, offset: i64) -> bytes:
        end = offset
        while 0 <= end < len(table) and table[end] != 0:
            end += 1
        if not 0 <= end < len(table):
            raise self.corrupt("a name lies outside its string table")
        return table[offset:end]

    def symbols(self, table_type: i64 = elf.SHT_SYMTAB) -> list[Symbol]:
        """Every symbol, the null one included. `Symbol.section` is an index into `sections`."""
        header = self.find(table_type)
        if header is None:
            return []
        table = self.contents(header)
        names = self.contents(self.section(header.link))
        wide = self.contents(self.find(elf.SHT_SYMTAB_SHNDX))
        count: i64 = len(table) // elf.SYMBOL_SIZE
        return [self.symbol(table, names, number, wide) for number in range(count)]

    def symbol(self, table: bytes, names: bytes, number: i64, wide_indices: bytes = b"") -> Symbol:
        at = number * elf.SYMBOL_SIZE
        if at + elf.SYMBOL_SIZE > len(table):
            raise self.corrupt(f"there is no symbol {number}")
        symbol = Symbol(self.string(names, get32(table, at)), number)
        fields = get32(table, at + 4)
        symbol.kind = fields & 15
        symbol.binding = fields >> 4 & 15
        symbol.visibility = fields >> 8 & 3
        symbol.value = read_i64_le(table, at + 8)
        symbol.size = read_i64_le(table, at + 16)
        index = fields >> 16
        if index == elf.SHN_ABS:
            symbol.section = model.ABSOLUTE
        elif index in (elf.SHN_COMMON, _SHN_LARGE_COMMON):
            symbol.section = model.COMMON
        elif index != elf.SHN_UNDEF:
            if index == elf.SHN_XINDEX and 4 * number + 4 <= len(wide_indices):
                index = get32(wide_indices, 4 * number)
            if index >= len(self.sections):
                raise self.corrupt(f"symbol {number} is in no section")
            symbol.section = index
        return symbol

    def _read_sections(self, offset: i64, count: i64, names_index: i64) -> None:
        if offset == 0:
            raise self.source.error("file has no section headers")
        if count == 0 or names_index == elf.SHN_XINDEX:
            null = self.source.read(offset, elf.SECTION_HEADER_SIZE)
            count = count or get32(null, 32)
            names_index = get32(null, 40) if names_index == elf.SHN_XINDEX else names_index
        table = self.source.read(offset, count * elf.SECTION_HEADER_SIZE)
        for index in range(count):
            self.sections.append(_section_header(table, index * elf.SECTION_HEADER_SIZE))
        names = self.contents(self.section(names_index))
        for index in range(count):
            name_offset = get32(table, index * elf.SECTION_HEADER_SIZE)
            self.sections[index].name = self.string(names, name_offset)


def _section_header(table: bytes, at: i64) -> SectionHeader:
    flags = read_i64_le(table, at + 8)
    header = SectionHeader(b"", get32(table, at + 4), flags, read_i64_le(table, at + 48))
    header.address = read_i64_le(table, at + 16)
    header.offset = read_i64_le(table, at + 24)
    header.size = read_i64_le(table, at + 32)
    header.link = get32(table, at + 40)
    header.info = get32(table, at + 44)
    header.entry_size = read_i64_le(table, at + 56)
    return header

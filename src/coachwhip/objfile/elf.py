"""The records of 64-bit little-endian ELF (System V gABI, chapters 4 and 5), for every writer.

The numbers that the object model uses are in `model`; the rest are here.
"""

from __future__ import annotations

from librt.strings import BytesWriter, write_i64_le

from coachwhip.objfile.binary import put16, put32
from coachwhip.platform.linking import elf_flags
from coachwhip.support.native import Final, final, i64, mypyc_attr

MAGIC: Final = b"\x7fELF"

HEADER_SIZE: Final = 64
SECTION_HEADER_SIZE: Final = 64
PROGRAM_HEADER_SIZE: Final = 56
SYMBOL_SIZE: Final = 24
RELOCATION_SIZE: Final = 24

# File types
ET_REL: Final = 1
ET_EXEC: Final = 2
ET_DYN: Final = 3

# Section types
SHT_NULL: Final = 0
SHT_SYMTAB: Final = 2
SHT_STRTAB: Final = 3
SHT_RELA: Final = 4
SHT_HASH: Final = 5
SHT_DYNAMIC: Final = 6
SHT_REL: Final = 9
SHT_DYNSYM: Final = 11
SHT_GROUP: Final = 17
SHT_SYMTAB_SHNDX: Final = 18
SHT_GNU_HASH: Final = 0x6FFFFFF6
SHT_GNU_VERDEF: Final = 0x6FFFFFFD
SHT_GNU_VERNEED: Final = 0x6FFFFFFE
SHT_GNU_VERSYM: Final = 0x6FFFFFFF

# Section flags
SHF_INFO_LINK: Final = 0x40
SHF_LINK_ORDER: Final = 0x80
SHF_GROUP: Final = 0x200
SHF_COMPRESSED: Final = 0x800
SHF_GNU_RETAIN: Final = 0x200000
SHF_EXCLUDE: Final = 0x80000000

GRP_COMDAT: Final = 1

# Reserved section indices
SHN_UNDEF: Final = 0
SHN_LORESERVE: Final = 0xFF00
SHN_ABS: Final = 0xFFF1
SHN_COMMON: Final = 0xFFF2
SHN_XINDEX: Final = 0xFFFF

STT_FILE: Final = 4
STB_GNU_UNIQUE: Final = 10

# In a symbol's version number: it binds only to references that name the version.
VERSION_HIDDEN: Final = 0x8000

STACK_NOTE: Final = b".note.GNU-stack"


@final
@mypyc_attr(acyclic=True)
class SectionHeader:
    """Elf64_Shdr, with its name spelled out."""

    def __init__(self, name: bytes, type_: i64, flags: i64, alignment: i64) -> None:
        self.name = name
        self.type = type_
        self.flags = flags
        self.address: i64 = 0
        self.offset: i64 = 0
        self.size: i64 = 0
        self.link: i64 = 0
        self.info: i64 = 0
        self.alignment = alignment
        self.entry_size: i64 = 0


@final
class StringTable:
    """Names laid end to end, each known by its offset."""

    def __init__(self) -> None:
        self.data: Final = BytesWriter()
        self.data.write(b"\0")

    def add(self, name: bytes) -> i64:
        if not name:
            return 0
        offset = len(self.data)
        self.data.write(name)
        self.data.write(b"\0")
        return offset


@final
class SymbolTableWriter:
    """Builds a symbol table, its names, and the side table for section indices past 16 bits."""

    def __init__(self) -> None:
        self.entries: Final = BytesWriter()
        self.names: Final = StringTable()
        self.count: i64 = 0
        self.uses_gnu_extensions = False
        self._wide_indices: Final = BytesWriter()
        self._has_wide_index = False
        self.add(b"", 0, 0, 0, SHN_UNDEF, 0, 0)

    def add(
        self, name: bytes, binding: i64, kind: i64, other: i64, index: i64, value: i64, size: i64
    ) -> i64:
        """Add a symbol and return its number. A reserved section index is given negated."""
        wide: i64 = 0
        if index < 0:
            index = -index
        elif index >= SHN_LORESERVE:
            wide = index
            index = SHN_XINDEX
            self._has_wide_index = True
        if binding >= STB_GNU_UNIQUE or kind >= STB_GNU_UNIQUE:  # both kinds of range start here
            self.uses_gnu_extensions = True
        put32(self._wide_indices, wide)
        put32(self.entries, self.names.add(name))
        put32(self.entries, kind | binding << 4 | other << 8 | index << 16)
        write_i64_le(self.entries, value)
        write_i64_le(self.entries, size)
        self.count += 1
        return self.count - 1

    def sections(self, index: i64, first_global: i64) -> list[tuple[SectionHeader, bytes]]:
        """The sections that hold the table, for a file in which the first gets `index`."""
        table = SectionHeader(b".symtab", SHT_SYMTAB, 0, 8)
        table.link = index + 1
        table.info = first_global
        table.entry_size = SYMBOL_SIZE
        names = SectionHeader(b".strtab", SHT_STRTAB, 0, 1)
        result = [(table, self.entries.getvalue()), (names, self.names.data.getvalue())]
        if self._has_wide_index:
            wide = SectionHeader(b".symtab_shndx", SHT_SYMTAB_SHNDX, 0, 4)
            wide.link = index
            wide.entry_size = 4
            result.append((wide, self._wide_indices.getvalue()))
        return result


def write_relocation(out: BytesWriter, offset: i64, type_: i64, symbol: i64, addend: i64) -> None:
    write_i64_le(out, offset)
    write_i64_le(out, symbol << 32 | type_)
    write_i64_le(out, addend)


def section_table(headers: list[SectionHeader], offset: i64) -> tuple[bytes, i64]:
    """The end of a file from `offset` on: section names, then headers; and where the headers start.

    The null section and the one for the names are added here.
    """
    null = SectionHeader(b"", SHT_NULL, 0, 0)
    names_header = SectionHeader(b".shstrtab", SHT_STRTAB, 0, 1)
    headers = [null, *headers, names_header]
    names = StringTable()
    name_offsets = [names.add(header.name) for header in headers]
    names_header.offset = offset
    names_header.size = len(names.data)
    if len(headers) >= SHN_LORESERVE:
        null.size = len(headers)
        null.link = len(headers) - 1
    out = names.data
    out.write(bytes(-(offset + len(out)) & 7))
    start = offset + len(out)
    for index, header in enumerate(headers):
        put32(out, name_offsets[index])
        put32(out, header.type)
        write_i64_le(out, header.flags)
        write_i64_le(out, header.address)
        write_i64_le(out, header.offset)
        write_i64_le(out, header.size)
        put32(out, header.link)
        put32(out, header.info)
        write_i64_le(out, header.alignment)
        write_i64_le(out, header.entry_size)
    return out.getvalue(), start


def file_header(
    type_: i64,
    machine: i64,
    uses_gnu_extensions: bool,
    sections_offset: i64,
    section_count: i64,
    entry: i64 = 0,
    segment_count: i64 = 0,
) -> bytes:
    """Elf64_Ehdr. `section_count` is the number of headers given to `section_table`."""
    section_count += 2
    is_wide = section_count >= SHN_LORESERVE
    out = BytesWriter()
    out.write(MAGIC + b"\2\1\1" + (b"\3" if uses_gnu_extensions else b"\0") + bytes(8))
    put16(out, type_)
    put16(out, machine)
    put32(out, 1)
    write_i64_le(out, entry)
    write_i64_le(out, HEADER_SIZE if segment_count else 0)
    write_i64_le(out, sections_offset)
    put32(out, elf_flags(machine))
    put16(out, HEADER_SIZE)
    put16(out, PROGRAM_HEADER_SIZE if segment_count else 0)
    put16(out, segment_count)
    put16(out, SECTION_HEADER_SIZE)
    put16(out, 0 if is_wide else section_count)
    put16(out, SHN_XINDEX if is_wide else section_count - 1)
    return out.getvalue()

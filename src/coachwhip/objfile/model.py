"""A relocatable object in memory: what the back ends and the assembler write.

The numbers are ELF's, so that the writer has nothing to translate.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.support.native import Final, append, final, i64, mypyc_attr, u8, vec

# Section types
PROGBITS: Final = 1
NOTE: Final = 7
NOBITS: Final = 8
INIT_ARRAY: Final = 14
FINI_ARRAY: Final = 15
PREINIT_ARRAY: Final = 16

# Section flags
WRITE: Final = 0x1
ALLOC: Final = 0x2
EXECUTE: Final = 0x4
MERGE: Final = 0x10
STRINGS: Final = 0x20
TLS: Final = 0x400

# Symbol bindings
LOCAL: Final = 0
GLOBAL: Final = 1
WEAK: Final = 2

# Symbol kinds
NO_KIND: Final = 0
OBJECT: Final = 1
FUNCTION: Final = 2
SECTION: Final = 3
THREAD_LOCAL: Final = 6
INDIRECT_FUNCTION: Final = 10

# Symbol visibilities
DEFAULT: Final = 0
INTERNAL: Final = 1
HIDDEN: Final = 2
PROTECTED: Final = 3

# What a symbol has in place of a section's number
UNDEFINED: Final = -1
ABSOLUTE: Final = -2
COMMON: Final = -3

RELOCATION_WORDS: Final = 4


@final
@mypyc_attr(acyclic=True)
class Symbol:
    """A name for a place. Relocations refer to it by its number in `ObjectFile.symbols`.

    A local symbol with no name stands for a place alone, such as a string literal: the writer
    leaves it out and refers to its section instead.
    """

    def __init__(self, name: bytes, number: i64) -> None:
        self.name = name
        self.number: Final = number
        self.section: i64 = UNDEFINED
        self.value: i64 = 0  # the alignment, for a common symbol
        self.size: i64 = 0
        self.binding: i64 = LOCAL
        self.kind: i64 = NO_KIND
        self.visibility: i64 = DEFAULT


@final
@mypyc_attr(acyclic=True)
class Section:
    """Bytes that are laid out as one piece, and the relocations that apply to them."""

    def __init__(self, name: bytes, number: i64, type_: i64, flags: i64, symbol: i64) -> None:
        self.name: Final = name
        self.number: Final = number
        self.type: Final = type_
        self.flags = flags
        self.symbol: Final = symbol  # the number of the symbol for its first byte
        self.alignment: i64 = 1
        self.entry_size: i64 = 0
        self.group = b""  # the signature of its COMDAT group, if it is in one
        self.data: Final = BytesWriter()
        self.reserved: i64 = 0  # the size of a NOBITS section, which has no data
        # Offset, type, symbol number and addend of each, flat.
        self.relocations = vec[i64]()

    def size(self) -> i64:
        return self.reserved if self.type == NOBITS else i64(len(self.data))

    def pad(self, count: i64) -> None:
        """Add `count` zero bytes."""
        if self.type == NOBITS:
            self.reserved += count
        elif count > 0:
            self.data.write(b"\0" * count)

    def align(self, alignment: i64) -> i64:
        """Pad with zeros to a multiple of `alignment`, and return the new size."""
        if alignment > self.alignment:
            self.alignment = alignment
        self.pad(-self.size() & (alignment - 1))
        return self.size()

    def relocate(self, offset: i64, type_: i64, symbol: i64, addend: i64) -> None:
        self.relocations = append(
            append(append(append(self.relocations, offset), type_), symbol), addend
        )

    def patch32(self, offset: i64, value: i64) -> None:
        data = self.data
        data[offset] = u8(value & 0xFF)
        data[offset + 1] = u8(value >> 8 & 0xFF)
        data[offset + 2] = u8(value >> 16 & 0xFF)
        data[offset + 3] = u8(value >> 24 & 0xFF)


@final
class ObjectFile:
    """The sections and symbols of one translation unit."""

    def __init__(self, elf_machine: i64, source_name: bytes) -> None:
        self.elf_machine: Final = elf_machine
        self.source_name = source_name
        self.sections: Final[list[Section]] = []
        self.symbols: Final[list[Symbol]] = []
        # By section, the start and end of each stretch that the assembler wrote.
        self.assembled: Final[dict[int, dict[int, int]]] = {}
        self._sections_by_name: Final[dict[bytes, Section]] = {}
        self._symbols_by_name: Final[dict[bytes, Symbol]] = {}

    def section(self, name: bytes, type_: i64, flags: i64, group: bytes = b"") -> Section:
        """Find the section of this name and group, or make it with this type and these flags."""
        key = name + b"\0" + group if group else name
        section = self._sections_by_name.get(key)
        if section is None:
            start = self.unnamed_symbol()
            start.kind = SECTION
            start.section = len(self.sections)
            section = Section(name, start.section, type_, flags, start.number)
            section.group = group
            self.sections.append(section)
            self._sections_by_name[key] = section
        return section

    def symbol(self, name: bytes) -> Symbol:
        """Find the symbol of this name, or make it, undefined."""
        symbol = self._symbols_by_name.get(name)
        if symbol is None:
            symbol = self._symbols_by_name[name] = self.unnamed_symbol()
            symbol.name = name
        return symbol

    def unnamed_symbol(self) -> Symbol:
        symbol = Symbol(b"", len(self.symbols))
        self.symbols.append(symbol)
        return symbol

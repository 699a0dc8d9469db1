"""The files, sections and symbols that the linker's stages hand to each other."""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.objfile import model
from coachwhip.objfile.binary import get32
from coachwhip.objfile.elf import RELOCATION_SIZE, SectionHeader
from coachwhip.objfile.model import Symbol
from coachwhip.objfile.shared_library import SharedLibrary
from coachwhip.objfile.source import readable
from coachwhip.support.native import Final, final, i64

# What is known of a symbol
UNDEFINED: Final = 0
IMPORTED: Final = 1  # a shared library defines it
COMMON: Final = 2
DEFINED: Final = 3

NO_SLOT: Final = -1

# No address, size or alignment comes near these in a sound file.
MAX_SIZE: Final = 1 << 47
MAX_ALIGNMENT: Final = 1 << 28


@final
class InputObject:
    """A relocatable object, or the linker itself as the owner of what it makes."""

    def __init__(self, name: str, archive: str = "") -> None:
        self.name: Final = name
        self.archive: Final = archive  # the file name of the archive that it came from
        self.sections: Final[list[InputSection]] = []
        self.symbols: Final[list[LinkSymbol]] = []  # by the numbers that relocations use
        self.wants_executable_stack = False
        self.elf_flags: i64 = 0

    def add_section(self, name: bytes, type_: i64, flags: i64, alignment: i64) -> InputSection:
        section = InputSection(self, name, type_, flags, alignment)
        self.sections.append(section)
        return section


@final
class InputLibrary:
    """A shared library on the command line."""

    def __init__(self, contents: SharedLibrary, soname: bytes) -> None:
        self.contents: Final = contents
        self.name: Final = contents.file.source.name
        self.soname: Final = soname
        self.is_needed = False
        self.references: list[Symbol] = []  # what it leaves undefined, once it is needed


@final
class InputSection:
    """The unit of layout. Its relocations stay in their ELF form, and are known by position."""

    def __init__(
        self, file: InputObject, name: bytes, type_: i64, flags: i64, alignment: i64
    ) -> None:
        self.file: Final = file
        self.name = name
        self.type = type_
        self.flags = flags
        self.alignment = alignment
        self.entry_size: i64 = 0
        self.group = b""
        self.size: i64 = 0
        self.data = b""
        self.relocations = b""
        self.actions = b""  # for each relocation, what the scan decided to do
        self.veneers: dict[int, int] | None = None  # for some, where one may be written
        self.is_live = True
        self.output: OutputSection | None = None
        self.address: i64 = 0
        self.file_offset: i64 = 0

    def set_data(self, data: bytes) -> None:
        self.data = data
        self.size = len(data)

    def reserve(self, size: i64, alignment: i64) -> i64:
        """Make room for a variable that starts as zeros, and return its offset."""
        self.alignment = max(self.alignment, alignment)
        offset = (self.size + alignment - 1) & -alignment
        self.size = offset + size
        return offset

    def relocation_count(self) -> i64:
        return len(self.relocations) // RELOCATION_SIZE

    def relocation_offset(self, index: i64) -> i64:
        return read_i64_le(self.relocations, index * RELOCATION_SIZE)

    def relocation_type(self, index: i64) -> i64:
        return get32(self.relocations, index * RELOCATION_SIZE + 8)

    def relocation_symbol_number(self, index: i64) -> i64:
        return get32(self.relocations, index * RELOCATION_SIZE + 12)

    def relocation_symbol(self, index: i64) -> LinkSymbol:
        return self.file.symbols[self.relocation_symbol_number(index)]

    def relocation_addend(self, index: i64) -> i64:
        return read_i64_le(self.relocations, index * RELOCATION_SIZE + 16)

    def describe(self, offset: i64) -> str:
        """Name a place for a message, by the function or variable that holds it if one does."""
        place = f"{self.file.name} ({readable(self.name)}+{hex(offset)})"
        for symbol in self.file.symbols:
            if symbol.section is self and symbol.value <= offset < symbol.value + symbol.size:
                noun = "function" if symbol.kind == model.FUNCTION else "variable"
                return f"{noun} '{symbol.describe()}' in {place}"
        return place


@final
class OutputSection:
    def __init__(self, header: SectionHeader) -> None:
        self.header: Final = header
        self.members: Final[list[InputSection]] = []
        self.index: i64 = 0
        self.is_relro = False  # made read-only once the loader has relocated it


@final
class LinkSymbol:
    """A local symbol of one object, or the one global symbol of its name."""

    def __init__(self, name: bytes, file: InputObject) -> None:
        self.name: Final = name  # `name@version`, for any but a default version
        self.file = file  # the one that defines it, or else the first that wanted it
        self.state: i64 = UNDEFINED
        self.section: InputSection | None = None  # None too for an absolute value
        self.value: i64 = 0  # the alignment, while it is common
        self.size: i64 = 0
        self.binding: i64 = model.GLOBAL
        self.kind: i64 = model.NO_KIND
        self.visibility: i64 = model.DEFAULT
        self.version = b""
        self.library: InputLibrary | None = None
        self.library_symbol: Symbol | None = None

        # Set by resolution
        self.is_referenced = False  # by an object
        self.is_required = False  # by an object, and not weakly
        self.is_wanted_by_library = False
        self.is_exported = False
        self.is_preemptible = False  # the dynamic loader decides what it means
        self.is_localized = False  # global in its object, local in the output

        # Set by the relocation scan
        self.is_dynamic = False  # a dynamic relocation names it
        self.address_is_plt = False
        self.plt_index: i64 = NO_SLOT
        self.got_slot: i64 = NO_SLOT
        self.tls_pair_slot: i64 = NO_SLOT
        self.tls_descriptor_slot: i64 = NO_SLOT
        self.dynamic_index: i64 = 0

    def define(self, section: InputSection | None, value: i64) -> None:
        self.state = DEFINED
        self.section = section
        self.value = value

    def address(self) -> i64:
        section = self.section
        return self.value if section is None else section.address + self.value

    def is_dropped(self) -> bool:
        section = self.section
        return section is not None and not section.is_live

    def is_thread_local(self) -> bool:
        section = self.section
        if section is None:
            return self.kind == model.THREAD_LOCAL
        return section.flags & model.TLS != 0

    def plain_name(self) -> bytes:
        return self.name.partition(b"@")[0]

    def describe(self) -> str:
        section = self.section
        return readable(self.name if self.name or section is None else section.name)

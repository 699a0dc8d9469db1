"""Write the object model as a relocatable ELF file.

Sections come in this order: COMDAT groups, the model's sections, their relocations, the stack
note, the symbol table.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import put32
from coachwhip.objfile.elf import SectionHeader, SymbolTableWriter
from coachwhip.objfile.model import ObjectFile, Section, Symbol
from coachwhip.platform.linking import additive_relocations
from coachwhip.support.native import Final, final, i64, vec

# How relocations use a symbol. Each implies those before it.
_UNUSED: Final = 0
_AS_ADDRESS: Final = 1
_BY_IDENTITY: Final = 2


def write_object(obj: ObjectFile) -> bytes:
    """The bytes of `obj` as a `.o` file."""
    return _ObjectWriter(obj).write()


def _zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)


@final
class _ObjectWriter:
    def __init__(self, obj: ObjectFile) -> None:
        self.obj: Final = obj
        self.groups: Final[dict[bytes, list[Section]]] = {}
        for section in obj.sections:
            if section.group:
                self.groups.setdefault(section.group, []).append(section)
        self.first_section: Final[i64] = 1 + len(self.groups)
        self.table: Final = SymbolTableWriter()
        self.signatures: Final[dict[bytes, int]] = {}
        # By the model's symbol number: its number in the file, and what to add to an addend.
        self.numbers: Final = _zeros(len(obj.symbols))
        self.displacements: Final = _zeros(len(obj.symbols))
        self.headers: Final[list[SectionHeader]] = []
        self.chunks: Final[list[bytes]] = []
        self.offset: i64 = elf.HEADER_SIZE

    def write(self) -> bytes:
        obj = self.obj
        first_global = self._add_symbols()
        relocated = [section for section in obj.sections if len(section.relocations)]
        needs_note = not any(section.name == elf.STACK_NOTE for section in obj.sections)
        first_relocations = self.first_section + len(obj.sections)
        table_index = first_relocations + len(relocated) + (1 if needs_note else 0)

        self._add_groups(relocated, first_relocations, table_index)
        for section in obj.sections:
            self._add_contents(section)
        for section in relocated:
            self._add_relocations(section, table_index)
        if needs_note:
            self._add(SectionHeader(elf.STACK_NOTE, model.PROGBITS, 0, 1), b"")
        for header, data in self.table.sections(table_index, first_global):
            self._add(header, data)

        tail, headers_offset = elf.section_table(self.headers, self.offset)
        is_gnu = self.table.uses_gnu_extensions or any(
            section.flags & elf.SHF_GNU_RETAIN for section in obj.sections
        )
        head = elf.file_header(
            elf.ET_REL, obj.elf_machine, is_gnu, headers_offset, len(self.headers)
        )
        return b"".join([head, *self.chunks, tail])

    def _symbol_uses(self) -> vec[i64]:
        additive = additive_relocations(self.obj.elf_machine)
        is_additive = _zeros(max(additive, default=0) + 1)
        for additive_type in additive:
            is_additive[additive_type] = 1
        uses = _zeros(len(self.obj.symbols))
        for section in self.obj.sections:
            words = section.relocations
            at: i64 = 0
            while at < len(words):
                type_ = words[at + 1]
                number = words[at + 2]
                if type_ >= len(is_additive) or is_additive[type_] == 0:
                    uses[number] = _BY_IDENTITY
                elif uses[number] == _UNUSED:
                    uses[number] = _AS_ADDRESS
                at += model.RELOCATION_WORDS
        return uses

    def _add_symbols(self) -> i64:
        """Fill the symbol table, locals first, and return the number of the first global."""
        obj = self.obj
        if obj.source_name:
            self.table.add(obj.source_name, model.LOCAL, elf.STT_FILE, 0, -elf.SHN_ABS, 0, 0)
        uses = self._symbol_uses()
        globals_: list[Symbol] = []
        for symbol in obj.symbols:
            use = uses[symbol.number]
            if symbol.section == model.UNDEFINED:
                if use != _UNUSED or symbol.binding == model.GLOBAL:
                    assert symbol.name, "a relocation refers to a place that was never defined"
                    globals_.append(symbol)
            elif symbol.binding != model.LOCAL or symbol.section == model.COMMON:
                globals_.append(symbol)
            elif symbol.kind == model.SECTION:
                if use != _UNUSED:
                    self._section_symbol(symbol.section)
            elif symbol.name and not symbol.name.startswith(b".L"):
                self._add_symbol(symbol, model.LOCAL)
            elif use != _UNUSED:
                self._add_place(symbol, use)
        self._add_missing_signatures(globals_)
        first_global = self.table.count
        for symbol in globals_:
            is_implicit = symbol.binding == model.LOCAL
            self._add_symbol(symbol, model.GLOBAL if is_implicit else symbol.binding)
        return first_global

    def _add_place(self, symbol: Symbol, use: i64) -> None:
        """Express a temporary label as an offset in its section, where that means the same."""
        # In a mergeable section the symbol, and not the addend, says which piece is meant.
        if (
            use == _BY_IDENTITY
            or symbol.section < 0
            or symbol.kind == model.INDIRECT_FUNCTION
            or self.obj.sections[symbol.section].flags & model.MERGE
        ):
            self._add_symbol(symbol, model.LOCAL)
        else:
            self.numbers[symbol.number] = self._section_symbol(symbol.section)
            self.displacements[symbol.number] = symbol.value

    def _section_symbol(self, section: i64) -> i64:
        number = self.obj.sections[section].symbol
        if self.numbers[number] == 0:
            self._add_symbol(self.obj.symbols[number], model.LOCAL)
        return self.numbers[number]

    def _add_symbol(self, symbol: Symbol, binding: i64) -> None:
        index: i64 = elf.SHN_UNDEF
        kind = symbol.kind
        if symbol.section >= 0:
            index = self.first_section + symbol.section
            if kind != model.SECTION and self.obj.sections[symbol.section].flags & model.TLS:
                kind = model.THREAD_LOCAL
        elif symbol.section == model.ABSOLUTE:
            index = -elf.SHN_ABS
        elif symbol.section == model.COMMON:
            index = -elf.SHN_COMMON
        number = self.table.add(
            symbol.name, binding, kind, symbol.visibility, index, symbol.value, symbol.size
        )
        self.numbers[symbol.number] = number
        if self.first_section > 1 and symbol.name in self.groups:
            self.signatures[symbol.name] = number

    def _add_missing_signatures(self, globals_: list[Symbol]) -> None:
        """A group is named by a symbol. Where there is none, it gets a local one."""
        if not self.groups:
            return
        global_names = {symbol.name for symbol in globals_}
        for index, name in enumerate(self.groups):
            if name not in self.signatures and name not in global_names:
                self.signatures[name] = self.table.add(name, model.LOCAL, 0, 0, index + 1, 0, 0)

    def _add_groups(self, relocated: list[Section], first_index: i64, table_index: i64) -> None:
        relocation_indices = {
            section.number: first_index + position for position, section in enumerate(relocated)
        }
        for name, members in self.groups.items():
            out = BytesWriter()
            put32(out, elf.GRP_COMDAT)
            for section in members:
                put32(out, self.first_section + section.number)
                if len(section.relocations):
                    put32(out, relocation_indices[section.number])
            header = SectionHeader(b".group", elf.SHT_GROUP, 0, 4)
            header.link = table_index
            header.info = self.signatures[name]
            header.entry_size = 4
            self._add(header, out.getvalue())

    def _add_contents(self, section: Section) -> None:
        flags = section.flags | elf.SHF_GROUP if section.group else section.flags
        header = SectionHeader(section.name, section.type, flags, section.alignment)
        header.entry_size = section.entry_size
        self._add(header, b"" if section.type == model.NOBITS else section.data.getvalue())
        header.size = section.size()

    def _add_relocations(self, section: Section, table_index: i64) -> None:
        out = BytesWriter()
        words = section.relocations
        at: i64 = 0
        while at < len(words):
            number = words[at + 2]
            addend = words[at + 3] + self.displacements[number]
            elf.write_relocation(out, words[at], words[at + 1], self.numbers[number], addend)
            at += model.RELOCATION_WORDS
        flags = elf.SHF_INFO_LINK | (elf.SHF_GROUP if section.group else 0)
        header = SectionHeader(b".rela" + section.name, elf.SHT_RELA, flags, 8)
        header.link = table_index
        header.info = self.first_section + section.number
        header.entry_size = elf.RELOCATION_SIZE
        self._add(header, out.getvalue())

    def _add(self, header: SectionHeader, data: bytes) -> None:
        # Alignment is a matter for the linker; in the file, that of a cache line is plenty.
        padding = -self.offset & (min(max(header.alignment, 1), 64) - 1)
        self.chunks.append(bytes(padding))
        self.chunks.append(data)
        header.offset = self.offset + padding
        header.size = len(data)
        self.offset = header.offset + header.size
        self.headers.append(header)

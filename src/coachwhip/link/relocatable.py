"""`-r`: combine the inputs into one object, whose relocations are left for a later link."""

from __future__ import annotations

from coachwhip.arch.linking import LinkingMachine
from coachwhip.link.model import COMMON, DEFINED, InputSection, LinkSymbol
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import elf, model
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.model import ObjectFile, Section, Symbol
from coachwhip.objfile.source import readable
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

_MERGEABLE: Final = model.MERGE | model.STRINGS


def combine_objects(table: SymbolTable, machine: LinkingMachine) -> bytes:
    return _Combiner(table, machine).run()


@final
class _Combiner:
    def __init__(self, table: SymbolTable, machine: LinkingMachine) -> None:
        self.table: Final = table
        self.machine: Final = machine
        self.result: Final = ObjectFile(machine.elf_machine, b"")
        self.homes: Final[dict[InputSection, Section]] = {}  # `address` is the offset there
        self.symbols: Final[dict[LinkSymbol, Symbol]] = {}

    def run(self) -> bytes:
        files = self.table.objects
        sections = [section for file in files for section in file.sections]
        for section in sections:
            self._append(section)
        if any(file.wants_executable_stack for file in files):
            self.result.section(elf.STACK_NOTE, model.PROGBITS, model.EXECUTE)
        for file in files:
            for symbol in file.symbols[1:]:
                if symbol.binding == model.LOCAL and not symbol.is_dropped():
                    self._add_symbol(symbol)
        for symbol in self.table.globals.values():
            self._add_symbol(symbol)
        for section in sections:
            self._copy_relocations(section)
        return write_object(self.result)

    def _append(self, section: InputSection) -> None:
        flags = section.flags & ~(elf.SHF_LINK_ORDER | elf.SHF_INFO_LINK)
        home = self.result.section(section.name, section.type, flags, section.group)
        if home.size() == 0:
            home.entry_size = section.entry_size
        if home.type == model.NOBITS and section.type != model.NOBITS:
            raise plain_error(
                f"{section.file.name}: section {readable(section.name)} has contents here"
                " and none in an earlier object"
            )
        if home.entry_size != section.entry_size or (home.flags ^ flags) & _MERGEABLE:
            home.flags &= ~_MERGEABLE
        home.flags |= flags & ~_MERGEABLE
        if flags & model.EXECUTE:
            gap = -home.size() & (section.alignment - 1)
            home.data.write((self.machine.code_padding * gap)[:gap])
        section.address = home.align(section.alignment)
        home.data.write(section.data)
        home.pad(section.size - len(section.data))
        self.homes[section] = home

    def _add_symbol(self, symbol: LinkSymbol) -> None:
        if symbol.kind == model.SECTION and symbol.section is not None:
            return
        entry = self.symbols[symbol] = self.result.unnamed_symbol()
        entry.name = symbol.name
        entry.size = symbol.size
        entry.kind = symbol.kind
        entry.binding = symbol.binding
        entry.visibility = symbol.visibility
        entry.value = symbol.address()
        if symbol.state == COMMON:
            entry.section = model.COMMON
        elif symbol.state != DEFINED:
            entry.binding = model.GLOBAL if symbol.is_required else model.WEAK
        else:
            section = symbol.section
            entry.section = model.ABSOLUTE if section is None else self.homes[section].number
            if symbol.version and b"@" not in symbol.name:
                entry.name += b"@@" + symbol.version

    def _copy_relocations(self, section: InputSection) -> None:
        home = self.homes[section]
        for index in range(section.relocation_count()):
            symbol = section.relocation_symbol(index)
            if symbol.is_dropped():
                continue
            addend = section.relocation_addend(index)
            target = symbol.section
            number: i64
            if symbol.kind == model.SECTION and target is not None:
                number = self.homes[target].symbol
                addend += target.address
            else:
                if symbol not in self.symbols:  # the null symbol
                    self._add_symbol(symbol)
                number = self.symbols[symbol].number
            offset = section.address + section.relocation_offset(index)
            home.relocate(offset, section.relocation_type(index), number, addend)

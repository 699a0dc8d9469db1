"""The dynamic section: the loader's directory of everything else in the output."""

from __future__ import annotations

import os

from librt.strings import BytesWriter, write_i64_le

from coachwhip.link.dynamic_symbols import DynamicSymbols
from coachwhip.link.layout import Layout
from coachwhip.link.model import DEFINED
from coachwhip.link.options import PIE, SHARED, LinkOptions
from coachwhip.link.symbols import SymbolTable
from coachwhip.link.tables import Tables
from coachwhip.objfile import elf, model
from coachwhip.support.native import Final, final

DT_NEEDED: Final = 1
DT_PLTRELSZ: Final = 2
DT_PLTGOT: Final = 3
DT_HASH: Final = 4
DT_STRTAB: Final = 5
DT_SYMTAB: Final = 6
DT_RELA: Final = 7
DT_RELASZ: Final = 8
DT_RELAENT: Final = 9
DT_STRSZ: Final = 10
DT_SYMENT: Final = 11
DT_INIT: Final = 12
DT_FINI: Final = 13
DT_SONAME: Final = 14
DT_RPATH: Final = 15
DT_PLTREL: Final = 20
DT_DEBUG: Final = 21
DT_TEXTREL: Final = 22
DT_JMPREL: Final = 23
DT_INIT_ARRAY: Final = 25
DT_FINI_ARRAY: Final = 26
DT_INIT_ARRAYSZ: Final = 27
DT_FINI_ARRAYSZ: Final = 28
DT_RUNPATH: Final = 29
DT_FLAGS: Final = 30
DT_PREINIT_ARRAY: Final = 32
DT_PREINIT_ARRAYSZ: Final = 33
DT_GNU_HASH: Final = 0x6FFFFEF5
DT_VERSYM: Final = 0x6FFFFFF0
DT_RELACOUNT: Final = 0x6FFFFFF9
DT_FLAGS_1: Final = 0x6FFFFFFB
DT_VERDEF: Final = 0x6FFFFFFC
DT_VERDEFNUM: Final = 0x6FFFFFFD
DT_VERNEED: Final = 0x6FFFFFFE
DT_VERNEEDNUM: Final = 0x6FFFFFFF

DF_SYMBOLIC: Final = 0x2
DF_TEXTREL: Final = 0x4
DF_BIND_NOW: Final = 0x8
DF_STATIC_TLS: Final = 0x10
DF_1_NOW: Final = 0x1
DF_1_PIE: Final = 0x8000000

_ENTRY_SIZE: Final = 16
_ARRAY_TAGS: Final = (
    (b".preinit_array", DT_PREINIT_ARRAY, DT_PREINIT_ARRAYSZ),
    (b".init_array", DT_INIT_ARRAY, DT_INIT_ARRAYSZ),
    (b".fini_array", DT_FINI_ARRAY, DT_FINI_ARRAYSZ),
)


@final
class DynamicSection:
    def __init__(
        self,
        options: LinkOptions,
        table: SymbolTable,
        tables: Tables,
        versions: dict[bytes, list[bytes]],
    ) -> None:
        self.options: Final = options
        self.table: Final = table
        self.tables: Final = tables
        self.symbols: Final = DynamicSymbols(options, table, versions)
        owner = table.internal
        if options.kind != SHARED and options.dynamic_linker:
            interpreter = owner.add_section(b".interp", model.PROGBITS, model.ALLOC, 1)
            interpreter.set_data(os.fsencode(options.dynamic_linker) + b"\0")
        self.names: Final = self._name_entries()
        self.symbols.strings.set_data(self.symbols.names.data.getvalue())
        self.section: Final = owner.add_section(
            b".dynamic", elf.SHT_DYNAMIC, model.ALLOC | model.WRITE, 8
        )
        self.section.entry_size = _ENTRY_SIZE
        # Which arrays exist is known only later. Entries that go unused read as the end.
        self.section.size = (len(self._entries()) + 2 * len(_ARRAY_TAGS) + 1) * _ENTRY_SIZE

    def fill(self, layout: Layout) -> None:
        tables = self.tables
        self.symbols.fill(tables)
        self.symbols.link_headers([tables.relocations, tables.plt_relocations], self.section)
        entries = self._entries()
        for name, address_tag, size_tag in _ARRAY_TAGS:
            array = layout.find(name)
            if array is not None and not self.options.host_runs_constructors:
                entries += [(address_tag, array.header.address), (size_tag, array.header.size)]
        out = BytesWriter()
        for tag, value in entries:
            write_i64_le(out, tag)
            write_i64_le(out, value)
        self.section.data = out.getvalue()

    def _name_entries(self) -> list[tuple[int, int]]:
        options = self.options
        names = [(DT_NEEDED, library.soname) for library in self.table.needed_libraries()]
        if options.soname:
            names.append((DT_SONAME, os.fsencode(options.soname)))
        # glibc crashes on a run path in a program that relocates itself.
        if options.run_paths and (options.kind == SHARED or options.dynamic_linker):
            tag = DT_RUNPATH if options.use_runpath else DT_RPATH
            names.append((tag, os.fsencode(":".join(options.run_paths))))
        return [(tag, self.symbols.names.add(name)) for tag, name in names]

    def _entries(self) -> list[tuple[int, int]]:
        entries = self.names + self._symbol_entries() + self._relocation_entries()
        options = self.options
        for tag, name in ((DT_INIT, options.init_function), (DT_FINI, options.fini_function)):
            function = self.table.globals.get(name)
            if function is not None and function.state == DEFINED:
                entries.append((tag, function.address()))
        if options.kind != SHARED:
            entries.append((DT_DEBUG, 0))
        return entries + self._flag_entries()

    def _symbol_entries(self) -> list[tuple[int, int]]:
        symbols = self.symbols
        tagged = [
            (DT_HASH, symbols.sysv_hash),
            (DT_GNU_HASH, symbols.gnu_hash),
            (DT_STRTAB, symbols.strings),
            (DT_SYMTAB, symbols.entries),
            (DT_VERSYM, symbols.version_numbers),
            (DT_VERDEF, symbols.defined_versions),
            (DT_VERNEED, symbols.needed_versions),
        ]
        entries: list[tuple[int, int]] = [
            (tag, section.address) for tag, section in tagged if section.size
        ]
        entries += [(DT_STRSZ, symbols.strings.size), (DT_SYMENT, elf.SYMBOL_SIZE)]
        if symbols.defined_versions.size:
            entries.append((DT_VERDEFNUM, symbols.defined_version_count))
        if symbols.needed_versions.size:
            entries.append((DT_VERNEEDNUM, symbols.versioned_library_count))
        return entries

    def _relocation_entries(self) -> list[tuple[int, int]]:
        tables = self.tables
        entries: list[tuple[int, int]] = [(DT_PLTGOT, tables.plt_slots.address)]
        if tables.relocations.size:
            entries += [
                (DT_RELA, tables.relocations.address),
                (DT_RELASZ, tables.relocations.size),
                (DT_RELAENT, elf.RELOCATION_SIZE),
                (DT_RELACOUNT, tables.relative_count()),
            ]
        if tables.plt_relocations.size:
            entries += [
                (DT_JMPREL, tables.plt_relocations.address),
                (DT_PLTRELSZ, tables.plt_relocations.size),
                (DT_PLTREL, DT_RELA),
            ]
        if tables.has_text_relocations:
            entries.append((DT_TEXTREL, 0))
        return entries

    def _flag_entries(self) -> list[tuple[int, int]]:
        options = self.options
        is_symbolic = options.symbolic and options.kind == SHARED and not options.exported_patterns
        flags = (
            (DF_SYMBOLIC if is_symbolic and not options.dynamic_lists else 0)
            | (DF_TEXTREL if self.tables.has_text_relocations else 0)
            | (DF_BIND_NOW if options.bind_now else 0)
            | (DF_STATIC_TLS if self.tables.uses_static_tls else 0)
        )
        more_flags = (
            int(options.loader_flags)
            | (DF_1_NOW if options.bind_now else 0)
            | (DF_1_PIE if options.kind == PIE else 0)
        )
        return [entry for entry in [(DT_FLAGS, flags), (DT_FLAGS_1, more_flags)] if entry[1]]

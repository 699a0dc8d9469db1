"""`--gc-sections`: keep only the loaded sections that the roots lead to through relocations."""

from __future__ import annotations

from coachwhip.link.frames import SECTION_NAME, Frames, Record
from coachwhip.link.model import InputSection, LinkSymbol
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import elf, model
from coachwhip.support.native import Final, final


def collect_garbage(table: SymbolTable, frames: Frames, roots: list[bytes]) -> list[InputSection]:
    """Mark what is unreachable as dead, and return it. Exported symbols are roots too."""
    return _Collector(table, frames).run(roots)


def _is_root(section: InputSection) -> bool:
    """Whether the loader or the C library reaches the section without a symbol."""
    return (
        section.type in (model.NOTE, model.INIT_ARRAY, model.FINI_ARRAY, model.PREINIT_ARRAY)
        or section.flags & elf.SHF_GNU_RETAIN != 0
        or section.name in (b".init", b".fini")
        or section.name.startswith((b".init_array", b".fini_array", b".ctors", b".dtors"))
    )


@final
class _Collector:
    def __init__(self, table: SymbolTable, frames: Frames) -> None:
        self.table: Final = table
        self.unreached: Final[dict[InputSection, None]] = {}  # a set that keeps its order
        self.pending: Final[list[InputSection]] = []
        self.by_name: Final[dict[bytes, list[InputSection]]] = {}
        self.descriptions: Final[dict[InputSection, list[Record]]] = {}
        for file in table.objects:
            for section in file.sections:
                if section.flags & model.ALLOC and section.name != SECTION_NAME:
                    self.unreached[section] = None
                    self.by_name.setdefault(section.name, []).append(section)
        for _, records in frames.tables:
            for record in records:
                if record.code is not None:
                    self.descriptions.setdefault(record.code, []).append(record)

    def run(self, roots: list[bytes]) -> list[InputSection]:
        for section in list(self.unreached):
            if _is_root(section):
                self._reach(section)
        root_names = set(roots)
        for symbol in self.table.globals.values():
            if symbol.is_exported or symbol.name in root_names:
                self._follow(symbol)
        while self.pending:
            self._visit(self.pending.pop())
        for section in self.unreached:
            section.is_live = False
        return list(self.unreached)

    def _visit(self, section: InputSection) -> None:
        for index in range(section.relocation_count()):
            self._follow(section.relocation_symbol(index))
        for record in self.descriptions.get(section, []):
            for symbol in record.dependencies():
                self._follow(symbol)

    def _follow(self, symbol: LinkSymbol) -> None:
        if symbol.section is not None:
            self._reach(symbol.section)
        if symbol.file is self.table.internal and symbol.name.startswith((b"__start_", b"__stop_")):
            for section in self.by_name.pop(symbol.name[2:].partition(b"_")[2], []):
                self._reach(section)

    def _reach(self, section: InputSection) -> None:
        if section in self.unreached:
            del self.unreached[section]
            self.pending.append(section)

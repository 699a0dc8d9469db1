"""Turns globals into the object's symbols, and puts their data in its sections."""

from __future__ import annotations

from coachwhip.arch.machine import Description
from coachwhip.codegen import cells
from coachwhip.codegen.cells import UNPLACED, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.folding import bits_of
from coachwhip.codegen.options import CodeOptions
from coachwhip.codegen.values import Operand
from coachwhip.objfile import model
from coachwhip.objfile.elf import SHF_GNU_RETAIN
from coachwhip.objfile.model import (
    ALLOC,
    EXECUTE,
    NOBITS,
    PROGBITS,
    TLS,
    WRITE,
    ObjectFile,
    Section,
    Symbol,
)
from coachwhip.platform.scalars import size_of
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

_MOST_DATA: Final = 1 << 31  # in a section whose bytes are in the file
_MOST_ZEROS: Final = 1 << 47  # a process has no more addresses
_VISIBILITIES: Final = {
    "internal": model.INTERNAL,
    "hidden": model.HIDDEN,
    "protected": model.PROTECTED,
}
# What a name in a section attribute says of the section's type.
_SECTION_TYPES: Final = {
    b".bss": NOBITS,
    b".tbss": NOBITS,
    b".init_array": model.INIT_ARRAY,
    b".fini_array": model.FINI_ARRAY,
    b".preinit_array": model.PREINIT_ARRAY,
    b".note": model.NOTE,
}


@final
class Symbols:
    def __init__(
        self, object_file: ObjectFile, description: Description, options: CodeOptions
    ) -> None:
        self.object_file: Final = object_file
        self._description: Final = description
        self._options: Final = options
        self._named: Final[list[Global]] = []
        self._aliases: Final[list[tuple[Symbol, Symbol, bool]]] = []
        self._literals: Final[dict[bytes, Symbol]] = {}
        self._text: Final = object_file.section(b".text", PROGBITS, ALLOC | EXECUTE)
        self._read_only: Section | None = None

    def number(self, symbol: Global) -> i64:
        if symbol.home == UNPLACED:
            if symbol.literal is not None:
                symbol.home = self._literal(symbol.literal, symbol.alignment)
            elif symbol.name:
                symbol.home = self.object_file.symbol(symbol.name).number
                self._named.append(symbol)
            else:
                symbol.home = self.object_file.unnamed_symbol().number
        return symbol.home

    def symbol(self, symbol: Global) -> Symbol:
        number = self.number(symbol)
        return self.object_file.symbols[number]

    def may_be_imported(self, symbol: Global) -> bool:
        """Whether the symbol may end up in another module, or nowhere."""
        if symbol.linkage == cells.INTERNAL:
            return False
        if symbol.is_defined:
            return self._options.shared and symbol.visibility in ("default", "protected")
        return symbol.linkage == cells.WEAK or symbol.visibility in ("default", "protected")

    def float_constant(self, constant: Operand) -> i64:
        size = size_of(constant.type)
        return self._literal(bits_of(constant).to_bytes(size, "little"), size)

    def _literal(self, contents: bytes, alignment: i64) -> i64:
        symbol = self._literals.get(contents)
        if symbol is None or symbol.value & (alignment - 1):
            section = self.read_only_data()
            symbol = self._literals[contents] = self.object_file.unnamed_symbol()
            symbol.section = section.number
            symbol.value = section.align(alignment)
            section.data.write(contents)
        elif alignment > 1:
            self.read_only_data().align(alignment)
        return symbol.number

    def read_only_data(self) -> Section:
        if self._read_only is None:
            self._read_only = self.object_file.section(b".rodata", PROGBITS, ALLOC)
        return self._read_only

    def code_section(self, function: Global) -> Section:
        name = function.section
        if not name and self._options.function_sections:
            name = b".text." + function.name
        return self.object_file.section(name, PROGBITS, ALLOC | EXECUTE) if name else self._text

    def define(self, symbol: Global, section: Section, offset: i64, size: i64) -> None:
        defined = self.symbol(symbol)
        defined.section = section.number
        defined.value = offset
        defined.size = size
        if symbol.is_retained:
            section.flags |= SHF_GNU_RETAIN
        if symbol.name:
            defined.kind = model.FUNCTION if symbol.is_function else model.OBJECT

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        contents = b"" if data is None else data.contents.getvalue()
        addresses = (
            []
            if data is None
            else [
                (offset, self.number(target), addend)
                for offset, (target, addend) in data.addresses.items()
            ]
        )
        is_zero = not addresses and not contents.strip(b"\0")
        section = self._data_section(symbol, is_zero, read_only, bool(addresses))
        start = section.align(symbol.alignment)
        if start + size > _MOST_DATA and section.type != NOBITS:
            raise plain_error("initialized data exceeds the limit of 2 GB")
        if start + size >= _MOST_ZEROS:
            raise plain_error("static data exceeds the limit of 128 TB")
        if not is_zero:
            section.data.write(contents)
        section.pad(start + size - section.size())
        for offset, number, addend in addresses:
            section.relocate(start + offset, self._description.absolute_relocation, number, addend)
        self.define(symbol, section, start, size)

    def _data_section(
        self, symbol: Global, is_zero: bool, read_only: bool, has_addresses: bool
    ) -> Section:
        flags: i64 = ALLOC | WRITE
        if symbol.is_thread_local:
            name = b".tbss" if is_zero else b".tdata"
            flags |= TLS
        elif not read_only:
            name = b".bss" if is_zero else b".data"
        elif has_addresses:
            name = b".data.rel.ro"
        else:
            name, flags = b".rodata", ALLOC
        if symbol.section:
            name = symbol.section
        elif self._options.data_sections and symbol.name:
            name += b"." + symbol.name
        type_ = _SECTION_TYPES.get(b".".join(name.split(b".")[:2]), PROGBITS)
        if type_ == NOBITS and not is_zero:
            type_ = PROGBITS
        section = self.object_file.section(name, type_, flags)
        section.flags |= flags
        return section

    def define_common(self, symbol: Global, size: i64) -> None:
        common = self.symbol(symbol)
        common.section = model.COMMON
        common.value = symbol.alignment
        common.size = size
        common.kind = model.OBJECT

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        self._aliases.append((self.symbol(symbol), self.symbol(original), is_resolver))

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        size = size_of(self._description.pointer)
        entry = Global(b"", cells.INTERNAL, False)
        entry.alignment = size
        entry.section = b".fini_array" if at_exit else b".init_array"
        if priority >= 0:
            entry.section += f".{priority:05}".encode()
        data = Data()
        data.put_address(0, size, function, 0)
        self.define_data(entry, size, data, False)

    def finish(self) -> None:
        """Give each symbol the attributes that its declarations ended up with."""
        for alias, original, is_resolver in self._aliases:
            alias.section = original.section
            alias.value = original.value
            alias.size = original.size
            alias.kind = model.INDIRECT_FUNCTION if is_resolver else original.kind
        for symbol in self._named:
            entry = self.symbol(symbol)
            if symbol.linkage == cells.WEAK:
                entry.binding = model.WEAK
            elif symbol.linkage == cells.EXTERNAL and entry.binding == model.LOCAL:
                if symbol.is_defined or entry.section == model.UNDEFINED:
                    entry.binding = model.GLOBAL
            if symbol.linkage != cells.INTERNAL and symbol.visibility != "default":
                entry.visibility = _VISIBILITIES[symbol.visibility]
            if symbol.is_thread_local:
                entry.kind = model.THREAD_LOCAL

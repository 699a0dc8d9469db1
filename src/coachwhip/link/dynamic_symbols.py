"""The symbols that the dynamic loader sees, with their hash tables and versions."""

from __future__ import annotations

import os

from librt.strings import BytesWriter

from coachwhip.link.model import DEFINED, InputLibrary, InputSection, LinkSymbol
from coachwhip.link.options import LinkOptions
from coachwhip.link.symbol_output import write_symbol
from coachwhip.link.symbols import SymbolTable
from coachwhip.link.tables import Tables
from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import put16, put32
from coachwhip.objfile.elf import StringTable, SymbolTableWriter
from coachwhip.objfile.shared_library import gnu_hash
from coachwhip.support.native import Final, final, i64

_UNVERSIONED: Final = 1
_VER_FLG_BASE: Final = 1
_BLOOM_SHIFT: Final = 26


def sysv_hash(name: bytes) -> i64:
    result: i64 = 0
    for index in range(len(name)):
        result = (result << 4) + name[index]
        result = (result ^ result >> 24 & 0xF0) & 0x0FFFFFFF
    return result


def _has_address(symbol: LinkSymbol) -> bool:
    """Whether other modules can bind to it, so that the hash table must find it."""
    return symbol.state == DEFINED or symbol.section is not None or symbol.address_is_plt


def _words(values: list[int]) -> bytes:
    out = BytesWriter()
    for value in values:
        put32(out, value)
    return out.getvalue()


@final
class DynamicSymbols:
    """Everything but the symbols' values is settled on construction, before layout."""

    def __init__(
        self, options: LinkOptions, table: SymbolTable, versions: dict[bytes, list[bytes]]
    ) -> None:
        owner = table.internal
        self.sysv_hash: Final = owner.add_section(b".hash", elf.SHT_HASH, model.ALLOC, 8)
        self.gnu_hash: Final = owner.add_section(b".gnu.hash", elf.SHT_GNU_HASH, model.ALLOC, 8)
        self.entries: Final = owner.add_section(b".dynsym", elf.SHT_DYNSYM, model.ALLOC, 8)
        self.strings: Final = owner.add_section(b".dynstr", elf.SHT_STRTAB, model.ALLOC, 1)
        self.version_numbers: Final = owner.add_section(
            b".gnu.version", elf.SHT_GNU_VERSYM, model.ALLOC, 2
        )
        self.defined_versions: Final = owner.add_section(
            b".gnu.version_d", elf.SHT_GNU_VERDEF, model.ALLOC, 8
        )
        self.needed_versions: Final = owner.add_section(
            b".gnu.version_r", elf.SHT_GNU_VERNEED, model.ALLOC, 8
        )
        self.sysv_hash.entry_size = 4
        self.entries.entry_size = elf.SYMBOL_SIZE
        self.version_numbers.entry_size = 2
        self.defined_version_count: Final[i64] = len(versions) + 1
        self.versioned_library_count: i64 = 0

        self.symbols: Final[list[LinkSymbol]] = []
        # The symbols' names come first, in order, where `fill` will expect them.
        self.names: Final = StringTable()
        self._order(table, options.gnu_hash)
        if options.sysv_hash:
            self._write_sysv_hash()
        if versions:
            self._define_versions(options.soname or os.path.basename(options.output), versions)
        self._number_versions(list(versions))

    def fill(self, tables: Tables) -> None:
        writer = SymbolTableWriter()
        for symbol in self.symbols:
            write_symbol(writer, symbol.plain_name(), symbol, tables, True)
        self.entries.data = writer.entries.getvalue()

    def link_headers(self, relocation_tables: list[InputSection], dynamic: InputSection) -> None:
        """Say in each section's header which table its numbers refer to."""
        for section in [self.sysv_hash, self.gnu_hash, self.version_numbers, *relocation_tables]:
            _link(section, self.entries, 0)
        _link(dynamic, self.strings, 0)
        _link(self.entries, self.strings, 1)
        _link(self.defined_versions, self.strings, self.defined_version_count)
        _link(self.needed_versions, self.strings, self.versioned_library_count)

    def _order(self, table: SymbolTable, with_gnu_hash: bool) -> None:
        """Imports come first. The rest are grouped by hash bucket, which is how chains are kept."""
        chosen = [item for item in table.globals.values() if item.is_exported or item.is_dynamic]
        self.symbols.extend([symbol for symbol in chosen if not _has_address(symbol)])
        hashed = [(gnu_hash(item.plain_name()), item) for item in chosen if _has_address(item)]
        bucket_count = len(hashed) // 2 | 1
        hashed.sort(key=lambda pair: pair[0] % bucket_count)
        if with_gnu_hash:
            self._write_gnu_hash([pair[0] for pair in hashed], bucket_count)
        self.symbols.extend([pair[1] for pair in hashed])
        for index, symbol in enumerate(self.symbols):
            symbol.dynamic_index = index + 1
            self.names.add(symbol.plain_name())
        self.entries.size = (len(self.symbols) + 1) * elf.SYMBOL_SIZE

    def _write_gnu_hash(self, codes: list[int], bucket_count: int) -> None:
        first = len(self.symbols) + 1
        filter_words = 1 << (len(codes) // 8).bit_length()
        bloom = [0] * (2 * filter_words)  # 64-bit words, kept as halves
        buckets = [0] * bucket_count
        chains: list[int] = []
        for position, code in enumerate(codes):
            word = 2 * (code // 64 % filter_words)
            for bit in (code % 64, (code >> _BLOOM_SHIFT) % 64):
                bloom[word + bit // 32] |= 1 << bit % 32
            bucket = code % bucket_count
            buckets[bucket] = buckets[bucket] or first + position
            is_last = position + 1 == len(codes) or codes[position + 1] % bucket_count != bucket
            chains.append(code | 1 if is_last else code & ~1)
        header = [bucket_count, first, filter_words, _BLOOM_SHIFT]
        self.gnu_hash.set_data(_words(header + bloom + buckets + chains))

    def _write_sysv_hash(self) -> None:
        buckets = [0] * (len(self.symbols) | 1)
        chains = [0]
        for symbol in self.symbols:
            bucket = sysv_hash(symbol.plain_name()) % len(buckets)
            chains.append(buckets[bucket])
            buckets[bucket] = symbol.dynamic_index
        self.sysv_hash.set_data(_words([len(buckets), len(chains), *buckets, *chains]))

    def _define_versions(self, own_name: str, versions: dict[bytes, list[bytes]]) -> None:
        """Write an Elf64_Verdef for each, with an Elf64_Verdaux for its name and each parent."""
        definitions = [[os.fsencode(own_name)], *[[name, *versions[name]] for name in versions]]
        out = BytesWriter()
        for position, names in enumerate(definitions):
            put16(out, 1)
            put16(out, 0 if position else _VER_FLG_BASE)
            put16(out, position + 1)
            put16(out, len(names))
            put32(out, sysv_hash(names[0]))
            put32(out, 20)
            put32(out, 0 if position + 1 == len(definitions) else 20 + 8 * len(names))
            for index, name in enumerate(names):
                put32(out, self.names.add(name))
                put32(out, 0 if index + 1 == len(names) else 8)
        self.defined_versions.set_data(out.getvalue())

    def _number_versions(self, defined: list[bytes]) -> None:
        own = {name: position + 2 for position, name in enumerate(defined)}
        needed: dict[InputLibrary, dict[bytes, int]] = {}
        next_number = len(own) + 2
        out = BytesWriter()
        put16(out, 0)
        for symbol in self.symbols:
            library = symbol.library
            if not symbol.version:
                put16(out, _UNVERSIONED)
            elif library is None:
                put16(out, own[symbol.version] | (elf.VERSION_HIDDEN if b"@" in symbol.name else 0))
            else:
                numbers = needed.setdefault(library, {})
                if symbol.version not in numbers:
                    numbers[symbol.version] = next_number
                    next_number += 1
                put16(out, numbers[symbol.version])
        if own or needed:
            self.version_numbers.set_data(out.getvalue())
        self._write_needed_versions(needed)

    def _write_needed_versions(self, needed: dict[InputLibrary, dict[bytes, int]]) -> None:
        """Write an Elf64_Verneed for each library, with an Elf64_Vernaux for each version."""
        out = BytesWriter()
        for position, library in enumerate(needed):
            numbers = needed[library]
            put16(out, 1)
            put16(out, len(numbers))
            put32(out, self.names.add(library.soname))
            put32(out, 16)
            put32(out, 0 if position + 1 == len(needed) else 16 + 16 * len(numbers))
            for index, name in enumerate(numbers):
                put32(out, sysv_hash(name))
                put16(out, 0)
                put16(out, numbers[name])
                put32(out, self.names.add(name))
                put32(out, 0 if index + 1 == len(numbers) else 16)
        self.versioned_library_count = len(needed)
        self.needed_versions.set_data(out.getvalue())


def _link(section: InputSection, target: InputSection, info: i64) -> None:
    if section.output is not None and target.output is not None:
        section.output.header.link = target.output.index
        section.output.header.info = info

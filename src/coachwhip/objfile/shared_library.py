"""Look names up in a shared library the way the dynamic loader does, through its hash table.

A program uses a few of the C library's thousands of symbols, so the rest are never decoded.
"""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import get16, get32
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.model import Symbol
from coachwhip.support.native import Final, final, i64

_DT_NEEDED: Final = 1
_DT_SONAME: Final = 14
_DT_RPATH: Final = 15
_DT_RUNPATH: Final = 29
_DT_FLAGS_1: Final = 0x6FFFFFFB
_DF_1_PIE: Final = 0x8000000


def gnu_hash(name: bytes) -> i64:
    result: i64 = 5381
    for index in range(len(name)):
        result = (result * 33 + name[index]) & 0xFFFFFFFF
    return result


@final
class SharedLibrary:
    """The dynamic symbols of a library or program, with their versions."""

    def __init__(self, file: ElfFile) -> None:
        header = file.find(elf.SHT_DYNSYM)
        if header is None:
            raise file.source.error("file has no dynamic symbol table")
        self.file: Final = file
        self.soname = b""
        self.needed: Final[list[bytes]] = []
        self.run_path = b""
        self.is_program = False
        self._table: Final = file.contents(header)
        self._names: Final = file.contents(file.section(header.link))
        self._count: Final[i64] = len(self._table) // elf.SYMBOL_SIZE
        self._hash: Final = file.contents(file.find(elf.SHT_GNU_HASH))
        self._versions: Final = file.contents(file.find(elf.SHT_GNU_VERSYM))
        self._version_names: Final[dict[int, bytes]] = {}
        self.own_versions: Final[list[bytes]] = []
        self._by_name: Final[dict[bytes, list[int]]] = {}  # only without a GNU hash table
        self._data_by_address: Final[dict[int, list[int]]] = {}
        try:
            self._read_tables()
        except IndexError:
            raise file.corrupt("a dynamic table is cut short") from None

    def find(self, name: bytes, version: bytes) -> Symbol | None:
        """The definition of `name` with this version, or with its default one."""
        for number in self._candidates(name):
            symbol = self._symbol(number)
            if (
                symbol.name == name
                and symbol.section != model.UNDEFINED
                and symbol.binding != model.LOCAL
                and (self.version(symbol) == version if version else self.is_default(symbol))
            ):
                return symbol
        return None

    def undefined(self) -> list[Symbol]:
        # The hash table covers the end of the symbol table, and a library hashes no imports.
        # One that exports nothing may start its empty table anywhere.
        end = self._count
        if self._hash and get32(self._hash, 4) > 1:
            end = min(end, get32(self._hash, 4))
        symbols = [self._symbol(number) for number in range(1, end)]
        return [symbol for symbol in symbols if symbol.section == model.UNDEFINED and symbol.name]

    def aliases(self, symbol: Symbol) -> list[Symbol]:
        """The variables at the address of `symbol`, such as `environ` and `__environ`."""
        if not self._data_by_address:
            for number in range(self._count):
                at = number * elf.SYMBOL_SIZE
                if self._table[at + 4] & 15 == model.OBJECT:
                    address = read_i64_le(self._table, at + 8)
                    self._data_by_address.setdefault(address, []).append(number)
        found = [self._symbol(other) for other in self._data_by_address.get(symbol.value, [])]
        return [alias for alias in found if alias.section == symbol.section]

    def version(self, symbol: Symbol) -> bytes:
        return self._version_names.get(self._version_field(symbol) & ~elf.VERSION_HIDDEN, b"")

    def is_default(self, symbol: Symbol) -> bool:
        return self._version_field(symbol) & elf.VERSION_HIDDEN == 0

    def _version_field(self, symbol: Symbol) -> i64:
        at = 2 * symbol.number
        return get16(self._versions, at) if at + 2 <= len(self._versions) else 1

    def _symbol(self, number: i64) -> Symbol:
        return self.file.symbol(self._table, self._names, number)

    def _candidates(self, name: bytes) -> list[int]:
        table = self._hash
        if not table:
            return self._by_name.get(name, [])
        code = gnu_hash(name)
        bucket_count = get32(table, 0)
        first_hashed = get32(table, 4)
        buckets = 16 + 8 * get32(table, 8)
        number = get32(table, buckets + 4 * (code % bucket_count))
        found: list[int] = []
        at = buckets + 4 * (bucket_count + number - first_hashed)
        while number != 0 and number >= first_hashed and at + 4 <= len(table):
            link = get32(table, at)
            if link | 1 == code | 1:
                found.append(number)
            if link & 1:
                break
            number += 1
            at += 4
        return found

    def _read_tables(self) -> None:
        self._read_dynamic_section()
        self._read_defined_versions()
        self._read_needed_versions()
        table = self._hash
        if not table:
            for number in range(1, self._count):
                self._by_name.setdefault(self._symbol(number).name, []).append(number)
        elif get32(table, 0) == 0 or 16 + 8 * get32(table, 8) + 4 * get32(table, 0) > len(table):
            raise self.file.corrupt("the symbol hash table is cut short")

    def _read_dynamic_section(self) -> None:
        data = self.file.contents(self.file.find(elf.SHT_DYNAMIC))
        for at in range(0, len(data), 16):
            tag = read_i64_le(data, at)
            value = read_i64_le(data, at + 8)
            if tag == _DT_NEEDED:
                self.needed.append(self.file.string(self._names, value))
            elif tag == _DT_SONAME:
                self.soname = self.file.string(self._names, value)
            elif tag in (_DT_RPATH, _DT_RUNPATH):
                self.run_path = self.file.string(self._names, value)
            elif tag == _DT_FLAGS_1:
                self.is_program = value & _DF_1_PIE != 0

    def _read_defined_versions(self) -> None:
        data = self.file.contents(self.file.find(elf.SHT_GNU_VERDEF))
        for at in _chain(data, 0, 16):
            number = get16(data, at + 4)
            if number > 1:  # the first names the library itself
                name_offset = get32(data, at + get32(data, at + 12))
                self._version_names[number] = self.file.string(self._names, name_offset)
                self.own_versions.append(self._version_names[number])

    def _read_needed_versions(self) -> None:
        data = self.file.contents(self.file.find(elf.SHT_GNU_VERNEED))
        for library in _chain(data, 0, 12):
            for at in _chain(data, library + get32(data, library + 8), 12):
                name = self.file.string(self._names, get32(data, at + 8))
                self._version_names[get16(data, at + 6)] = name


def _chain(data: bytes, at: i64, link_field: i64) -> list[int]:
    """The offsets of records that each give the distance to the next."""
    offsets: list[int] = []
    while at < len(data):
        offsets.append(at)
        step = get32(data, at + link_field)
        if step == 0:
            break
        at += step
    return offsets

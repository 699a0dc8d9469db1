"""Turn a relocatable ELF file into sections and symbols, checking what later stages rely on."""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.link.model import MAX_ALIGNMENT, MAX_SIZE, InputObject, InputSection, LinkSymbol
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import get32
from coachwhip.objfile.elf import SectionHeader
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.model import Symbol
from coachwhip.objfile.source import readable
from coachwhip.support.native import Final, final, i64

_SHT_LLVM_ADDRSIG: Final = 0x6FFF4C03
_FLAGS_OFFSET: Final = 48  # of `e_flags`
_ELFCOMPRESS_ZLIB: Final = 1
_COMPRESSION_HEADER_SIZE: Final = 24
_WARNING_PREFIX: Final = b".gnu.warning."


def read_object(file: ElfFile, archive: str, table: SymbolTable, strip_debug: bool) -> InputObject:
    """Add an object to the link."""
    return _ObjectReader(file, archive, table, strip_debug).read()


def _is_bookkeeping(type_: i64) -> bool:
    return type_ in (
        elf.SHT_NULL,
        elf.SHT_SYMTAB,
        elf.SHT_STRTAB,
        elf.SHT_RELA,
        elf.SHT_GROUP,
        elf.SHT_SYMTAB_SHNDX,
        _SHT_LLVM_ADDRSIG,
    )


def _is_alignment(value: i64) -> bool:
    return 0 <= value <= MAX_ALIGNMENT and value & (value - 1) == 0


@final
class _ObjectReader:
    def __init__(self, file: ElfFile, archive: str, table: SymbolTable, strip_debug: bool) -> None:
        self.file: Final = file
        self.table: Final = table
        self.strip_debug: Final = strip_debug
        self.result: Final = InputObject(file.source.name, archive)
        self.entries: Final = file.symbols()
        # By section index. Those that are left out of the link are not in `result`.
        self.sections: Final = [
            InputSection(self.result, header.name, header.type, header.flags, header.alignment)
            for header in file.sections
        ]

    def read(self) -> InputObject:
        headers = self.file.sections
        self.result.elf_flags = get32(self.file.source.head, _FLAGS_OFFSET)
        for header in headers:
            if header.type == elf.SHT_GROUP:
                self._claim_group(header)
        for index, header in enumerate(headers):
            section = self.sections[index]
            section.is_live = section.is_live and self._is_linked(header)
            if section.is_live:
                self._read_contents(header, section)
        for entry in self.entries:
            self.result.symbols.append(self._symbol(entry))
        for header in headers:
            if header.type == elf.SHT_RELA:
                self._attach_relocations(header)
        self.table.objects.append(self.result)
        return self.result

    def _claim_group(self, header: SectionHeader) -> None:
        """Keep the first COMDAT group of each signature, and discard the members of the others."""
        words = self.file.contents(header)
        if len(words) < 4 or header.info >= len(self.entries):
            raise self.file.corrupt("a section group has no signature")
        if not get32(words, 0) & elf.GRP_COMDAT:
            return
        entry = self.entries[header.info]
        signature = entry.name or self.file.section(entry.section).name
        is_first = self.table.groups.setdefault(signature, self.result) is self.result
        for at in range(4, len(words) - 3, 4):
            index = get32(words, at)
            if index >= len(self.sections):
                raise self.file.corrupt(f"there is no section {index}")
            self.sections[index].group = signature
            self.sections[index].is_live = is_first

    def _is_linked(self, header: SectionHeader) -> bool:
        name = header.name
        if header.type == elf.SHT_REL:
            raise self.file.source.error("relocations without addends are not supported")
        if _is_bookkeeping(header.type) or header.flags & elf.SHF_EXCLUDE:
            return False
        if name == elf.STACK_NOTE:
            self.result.wants_executable_stack = header.flags & model.EXECUTE != 0
            return False
        if name.startswith(_WARNING_PREFIX):
            text = self.file.contents(header).rstrip(b"\0")
            self.table.use_warnings[name[len(_WARNING_PREFIX) :]] = text
            return False
        if name.startswith(b".gnu.linkonce."):  # what COMDAT groups replaced
            return self.table.groups.setdefault(name, self.result) is self.result
        # These notes describe one object, and would be untrue of the output.
        if name in (b".note.gnu.property", b".note.gnu.build-id", b".riscv.attributes"):
            return False
        return not (self.strip_debug and name.startswith(b".debug"))

    def _read_contents(self, header: SectionHeader, section: InputSection) -> None:
        section.data = self.file.contents(header)
        section.size = header.size
        section.entry_size = header.entry_size
        section.flags &= ~elf.SHF_GROUP
        if header.flags & elf.SHF_COMPRESSED:
            self._decompress(section)
        if not (0 <= section.size < MAX_SIZE and _is_alignment(section.alignment)):
            raise self.file.corrupt(f"section {readable(header.name)} has a bad size or alignment")
        section.alignment = max(section.alignment, 1)
        self.result.sections.append(section)

    def _decompress(self, section: InputSection) -> None:
        import zlib

        data = section.data
        name = readable(section.name)
        if len(data) < _COMPRESSION_HEADER_SIZE or get32(data, 0) != _ELFCOMPRESS_ZLIB:
            raise self.file.source.error(f"section {name} is compressed, and not with zlib")
        try:
            section.set_data(zlib.decompress(data[_COMPRESSION_HEADER_SIZE:]))
        except zlib.error:
            raise self.file.corrupt(f"section {name} does not decompress") from None
        section.alignment = read_i64_le(data, 16)
        section.flags &= ~elf.SHF_COMPRESSED

    def _symbol(self, entry: Symbol) -> LinkSymbol:
        section = self.sections[entry.section] if entry.section >= 0 else None
        if not 0 <= entry.size < MAX_SIZE or (
            section is not None and not -MAX_SIZE < entry.value < MAX_SIZE
        ):
            raise self.file.corrupt(f"symbol '{readable(entry.name)}' has a bad size or place")
        if entry.binding == model.LOCAL:
            return self._local_symbol(entry, section)
        if not entry.name or entry.name.startswith(b"@@"):
            raise self.file.corrupt(f"global symbol {entry.number} has no name")
        if entry.section == model.COMMON:
            return self._common_symbol(entry)
        if entry.section == model.UNDEFINED or (section is not None and not section.is_live):
            return self.table.add_reference(self.result, entry)
        return self.table.add_definition(self.result, entry, section)

    def _local_symbol(self, entry: Symbol, section: InputSection | None) -> LinkSymbol:
        symbol = LinkSymbol(entry.name, self.result)
        symbol.define(section, entry.value)
        symbol.size = entry.size
        symbol.binding = model.LOCAL
        symbol.kind = entry.kind
        symbol.visibility = entry.visibility
        return symbol

    def _common_symbol(self, entry: Symbol) -> LinkSymbol:
        if entry.name == b"__gnu_lto_slim":
            raise self.file.source.error(
                "object holds only gcc's intermediate code; compile it without -flto"
            )
        if not _is_alignment(entry.value):
            raise self.file.corrupt(f"symbol '{readable(entry.name)}' has a bad alignment")
        return self.table.add_common(self.result, entry)

    def _attach_relocations(self, header: SectionHeader) -> None:
        if header.info >= len(self.sections):
            raise self.file.corrupt(f"there is no section {header.info}")
        section = self.sections[header.info]
        if not section.is_live:
            return
        section.relocations += self.file.contents(header)
        symbol_count: i64 = len(self.entries)
        size: i64 = len(section.data)
        for index in range(section.relocation_count()):
            offset = section.relocation_offset(index)
            if section.relocation_symbol_number(index) >= symbol_count or not 0 <= offset <= size:
                raise self.file.corrupt(f"a relocation of {readable(section.name)} is out of range")

"""`whip objdump`: show and disassemble ELF files, laid out as by GNU objdump."""

from __future__ import annotations

import os
import struct
from bisect import bisect_left, bisect_right
from itertools import pairwise

from coachwhip.arch.disassembly import Decoded, Disassembler, disassembler_for
from coachwhip.arch.syntax import syntax_for
from coachwhip.driver.terminal import PROGRAM, report, show
from coachwhip.objfile import elf, model
from coachwhip.objfile.archive import Archive, is_archive
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.model import Symbol
from coachwhip.objfile.source import ByteSource, file_source
from coachwhip.platform.targets import platform_of_elf
from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final
from coachwhip.support.version import VERSION

USAGE: Final = """\
usage: whip objdump FLAGS [FILE...]

  -d, --disassemble       the code
  -r, --reloc             relocations; with -d, among the instructions
  -h, --section-headers   the sections
  -t, --syms              the symbols
  -s, --full-contents     the bytes of each section
  -j, --section=NAME      only this section
  --no-show-raw-insn      leave out each instruction's bytes
"""

ACTIONS: Final = {
    "--disassemble": "d",
    "--reloc": "r",
    "--section-headers": "h",
    "--headers": "h",
    "--syms": "t",
    "--full-contents": "s",
    "--wide": "w",
}
BOOKKEEPING: Final = (elf.SHT_NULL, elf.SHT_SYMTAB, elf.SHT_STRTAB, elf.SHT_RELA)
SPECIAL_SECTIONS: Final = {model.UNDEFINED: "*UND*", model.ABSOLUTE: "*ABS*", model.COMMON: "*COM*"}
KIND_LETTERS: Final = {model.FUNCTION: "F", model.OBJECT: "O", elf.STT_FILE: "f"}
VISIBILITIES: Final = ["", ".internal ", ".hidden ", ".protected "]
WORD: Final = 1 << 64


class Options:
    def __init__(self, arguments: list[str]) -> None:
        self.letters = ""
        self.sections: list[bytes] = []
        self.shows_bytes = "--no-show-raw-insn" not in arguments
        self.paths: list[str] = []
        rest = [argument for argument in reversed(arguments) if argument != "--no-show-raw-insn"]
        while rest:
            self._take(rest.pop(), rest)
        if not self.letters.strip("w"):
            raise plain_error("objdump needs one of -d, -r, -h, -t and -s")

    def _take(self, argument: str, rest: list[str]) -> None:
        if argument.startswith(("-j", "--section=")):
            name = argument.removeprefix("-j").removeprefix("--section=")
            if not name and not rest:
                raise plain_error(f"missing argument to '{argument}'")
            self.sections.append(os.fsencode(name or rest.pop()))
        elif not argument.startswith("-"):
            self.paths.append(argument)
        elif set(letters := ACTIONS.get(argument, argument[1:])) <= set(ACTIONS.values()):
            self.letters += letters
        else:
            raise plain_error(f"objdump does not support '{argument}'")


def main(arguments: list[str]) -> int:
    if "--help" in arguments or "--version" in arguments:
        show(USAGE if "--help" in arguments else f"coachwhip objdump {VERSION}\n")
        return 0
    options = Options(arguments)
    status = 0
    for path in options.paths or ["a.out"]:
        try:
            _dump_file(file_source(path), options)
        except CompileError as error:
            report(f"{PROGRAM}: {error}\n")
            status = 1
    return status


def _dump_file(source: ByteSource, options: Options) -> None:
    sources = [source]
    if is_archive(source):
        archive = Archive(source)
        sources = [archive.open(member) for member in archive.members()]
    for each in sources:
        show("\n".join(Dump(ElfFile(each), options).lines()) + "\n")


class Dump:
    def __init__(self, file: ElfFile, options: Options) -> None:
        if platform_of_elf(file.machine) is None:
            raise file.source.error(f"ELF machine {file.machine} is not supported")
        self._file = file
        self._options = options
        self._syntax = syntax_for(file.machine)
        self._symbols = file.symbols() or file.symbols(elf.SHT_DYNSYM)
        self._shown = [
            index
            for index, header in enumerate(file.sections)
            if header.type not in BOOKKEEPING or header.flags & model.ALLOC
            if not options.sections or header.name in options.sections
        ]
        self._relocation_tables = {
            header.info: header
            for header in file.sections
            if header.type == elf.SHT_RELA and not header.flags & model.ALLOC
        }

    def lines(self) -> list[str]:
        letters = self._options.letters
        lines = ["", f"{self._file.source.name}:"]
        if "h" in letters:
            lines += self._headers()
        if "t" in letters:
            lines += ["", "SYMBOL TABLE:", *map(self._symbol_line, self._symbols[1:])]
        for index in self._shown:
            if "r" in letters and "d" not in letters:
                lines += self._relocation_lines(index)
            if "s" in letters:
                lines += self._contents(index)
        for index in self._shown:
            if "d" in letters and self._file.sections[index].flags & model.EXECUTE:
                lines += self._disassembly(index)
        return lines

    def _section_name(self, index: int) -> str:
        return SPECIAL_SECTIONS.get(index) or os.fsdecode(self._file.sections[index].name)

    def _symbol_name(self, symbol: Symbol) -> str:
        return os.fsdecode(symbol.name) or self._section_name(symbol.section)

    def _headers(self) -> list[str]:
        lines = ["", "Sections:", "Idx Name          Size      VMA               File off  Algn"]
        for position, index in enumerate(self._shown):
            header = self._file.sections[index]
            lines.append(
                f"{position:3} {self._section_name(index):13} {header.size:08x}"
                f"  {header.address % WORD:016x}  {header.offset:08x}"
                f"  2**{max(int(header.alignment), 1).bit_length() - 1}  {_attributes(header)}"
            )
        return lines

    def _symbol_line(self, symbol: Symbol) -> str:
        value, size = symbol.value % WORD, symbol.size % WORD
        if symbol.section == model.COMMON:
            value, size = size, value
        name = f"{VISIBILITIES[symbol.visibility]}{self._symbol_name(symbol)}"
        section = self._section_name(symbol.section)
        return f"{value:016x} {_symbol_flags(symbol)} {section}\t{size:016x} {name}"

    def _relocations(self, index: int) -> list[tuple[int, str, str]]:
        """The offset, type and target of each, in order."""
        table = self._file.contents(self._relocation_tables.get(index))
        if len(table) % elf.RELOCATION_SIZE:
            raise self._file.corrupt("a relocation is cut short")
        rows = []
        for offset, type_, number, addend in sorted(struct.iter_unpack("<QIIq", table)):
            if number >= len(self._symbols):
                raise self._file.corrupt(f"there is no symbol {number}")
            target = self._symbol_name(self._symbols[number]) + (f"{addend:+#x}" if addend else "")
            rows.append((offset, self._syntax.relocation_name(type_), target))
        return rows

    def _relocation_lines(self, index: int) -> list[str]:
        rows = [f"{at:016x} {type_:17} {target}" for at, type_, target in self._relocations(index)]
        title = f"RELOCATION RECORDS FOR [{self._section_name(index)}]:"
        return ["", title, f"{'OFFSET':16} {'TYPE':17} VALUE", *rows] if rows else []

    def _contents(self, index: int) -> list[str]:
        header = self._file.sections[index]
        data = self._file.contents(header)
        lines = [f"Contents of section {self._section_name(index)}:"] if data else []
        for start in range(0, len(data), 16):
            row = data[start : start + 16]
            text = "".join(chr(byte) if 0x20 <= byte < 0x7F else "." for byte in row)
            lines.append(f" {header.address + start:04x} {row.hex(' ', -4):35}  {text:16}")
        return lines

    def _names(self, index: int) -> dict[int, str]:
        """What to call the addresses that this section's code may refer to; globals win."""
        is_linked = self._file.type != elf.ET_REL
        names = {int(self._file.sections[index].address): self._section_name(index)}
        for symbol in sorted(self._symbols, key=lambda symbol: symbol.binding != model.LOCAL):
            is_visible = symbol.section == index or (is_linked and symbol.section >= 0)
            if symbol.name and is_visible and symbol.kind != model.THREAD_LOCAL:
                names[symbol.value] = self._symbol_name(symbol)
        return names

    def _disassembly(self, index: int) -> list[str]:
        header = self._file.sections[index]
        code, base = self._file.contents(header), header.address
        if base < 0:
            base += WORD
        names = {address % WORD: name for address, name in self._names(index).items()}
        printer = _Printer(disassembler_for(self._file.machine), names, self._options.shows_bytes)
        relocations = self._relocations(index)
        offsets = [offset for offset, _, _ in relocations]
        lines = ["", f"Disassembly of section {self._section_name(index)}:"] if code else []
        starts = sorted(address for address in names if base <= address < base + len(code))
        for start, end in pairwise([*starts, base + len(code)]):
            lines += ["", f"{start:016x} <{names[start]}>:"]
            for instruction in printer.disassembler.decode(code[start - base : end - base], start):
                first = bisect_left(offsets, instruction.address)
                inside = relocations[first : bisect_left(offsets, instruction.end)]
                lines.append(printer.line(instruction, inside[0][2] if inside else ""))
                if "r" in self._options.letters:
                    lines += [f"\t\t\t{at:x}: {type_}\t{target}" for at, type_, target in inside]
        return lines


class _Printer:
    def __init__(
        self, disassembler: Disassembler, names: dict[int, str], shows_bytes: bool
    ) -> None:
        self.disassembler = disassembler
        self._names = names
        self._addresses = sorted(names)
        self._shows_bytes = shows_bytes

    def line(self, instruction: Decoded, relocated_to: str) -> str:
        text = f"{instruction.mnemonic or '(bad)':6} {instruction.operands}".rstrip()
        branch = self.disassembler.branch_target(instruction)
        data = self.disassembler.data_target(instruction)
        if relocated_to:
            text += f"\t# {relocated_to}"
        elif branch is not None:
            text += self._describe(branch)
        elif data is not None:
            text += f"\t# {data:#x}{self._describe(data)}"
        raw = f"{instruction.code.hex(' '):21}\t" if self._shows_bytes else ""
        return f"{instruction.address:4x}:\t{raw}{text}"

    def _describe(self, address: int) -> str:
        index = bisect_right(self._addresses, address)
        if index == 0:
            return ""
        start = self._addresses[index - 1]
        return f" <{self._names[start]}{f'+{address - start:#x}' if address > start else ''}>"


def _attributes(header: elf.SectionHeader) -> str:
    words = {
        "CONTENTS": header.type != model.NOBITS,
        "ALLOC": header.flags & model.ALLOC,
        "READONLY": not header.flags & model.WRITE,
        "CODE": header.flags & model.EXECUTE,
        "THREAD_LOCAL": header.flags & model.TLS,
    }
    return ", ".join(word for word, applies in words.items() if applies)


def _symbol_flags(symbol: Symbol) -> str:
    is_defined = symbol.section not in (model.UNDEFINED, model.COMMON)
    scopes = {model.LOCAL: "l", model.GLOBAL: "g" if is_defined else " ", elf.STB_GNU_UNIQUE: "u"}
    return (
        scopes.get(symbol.binding, " ")
        + ("w" if symbol.binding == model.WEAK else " ")
        + ("  i" if symbol.kind == model.INDIRECT_FUNCTION else "   ")
        + ("d" if symbol.kind in (model.SECTION, elf.STT_FILE) else " ")
        + KIND_LETTERS.get(symbol.kind, " ")
    )

"""Compares what we assemble with what GNU as does."""

import io
import subprocess

from elftools.elf.elffile import ELFFile

from coachwhip.asm.assembler import assemble
from coachwhip.objfile.elf_writer import write_object
from coachwhip.platform.x86_64 import X86_64_LINUX
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.positions import SourceMap
from coachwhip.support.warning_options import WarningOptions

# What is encoded differently, or is only a table about the other sections.
UNCOMPARED = (".debug_line", ".eh_frame", ".comment", ".note.gnu", ".rela", ".symtab", ".group")


def model_of(source, include_directories=()):
    text = source.encode() if isinstance(source, str) else source
    diagnostics = Diagnostics(SourceMap(), WarningOptions())
    files = [("test.s", text)]
    return assemble(files, X86_64_LINUX, diagnostics, list(include_directories))


def ours(source, include_directories=()):
    return write_object(model_of(source, include_directories))


def gnu(source, folder):
    (folder / "gnu.s").write_bytes(source.encode() if isinstance(source, str) else source)
    result = subprocess.run(["as", "gnu.s", "-o", "gnu.o"], cwd=folder, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return (folder / "gnu.o").read_bytes()


def section_data(image, name):
    return ELFFile(io.BytesIO(image)).get_section_by_name(name).data()


def meaning(image):
    """An object's sections, relocations and symbols, free of their order and numbering."""
    elf = ELFFile(io.BytesIO(image))
    sections = list(elf.iter_sections())
    table = elf.get_section_by_name(".symtab")
    symbols = list(table.iter_symbols()) if table else []

    def home(symbol):
        index = symbol["st_shndx"]
        return index if isinstance(index, str) else sections[index].name

    def target(relocation):
        symbol, addend = symbols[relocation["r_info_sym"]], relocation["r_addend"]
        if symbol["st_info"]["bind"] == "STB_LOCAL":
            return home(symbol), symbol["st_value"] + addend
        return symbol.name, addend

    def kind(relocation):
        is_local = symbols[relocation["r_info_sym"]]["st_info"]["bind"] == "STB_LOCAL"
        plt32, pc32 = 4, 2
        return (
            pc32 if is_local and relocation["r_info_type"] == plt32 else relocation["r_info_type"]
        )

    result = {}
    for section in sections:
        if section["sh_type"] == "SHT_RELA" and not section.name[5:].startswith(UNCOMPARED):
            rows = [(r["r_offset"], kind(r), *target(r)) for r in section.iter_relocations()]
            result[section.name] = sorted(rows)
        elif section["sh_size"] and section["sh_type"] != "SHT_STRTAB":
            if not section.name.startswith(UNCOMPARED):
                fields = ("sh_type", "sh_flags", "sh_addralign", "sh_size")
                data = b"" if section["sh_type"] == "SHT_NOBITS" else section.data()
                result[section.name] = (*[section[field] for field in fields], data)
    for symbol in symbols:
        info = symbol["st_info"]
        if symbol.name and not symbol.name.startswith((".L", "_GLOBAL_OFFSET_TABLE_")):
            place = (home(symbol), symbol["st_value"], symbol["st_size"])
            visibility = symbol["st_other"]["visibility"]
            result["symbol " + symbol.name] = (*place, info["bind"], info["type"], visibility)
    return result


def assert_same_as_gnu(source, folder):
    expected = meaning(gnu(source, folder))
    assert expected, "the source makes nothing to compare"
    assert meaning(ours(source, [str(folder)])) == expected

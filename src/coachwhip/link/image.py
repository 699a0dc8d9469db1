"""Write the laid-out sections as an ELF executable or shared library."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.link.layout import Layout
from coachwhip.link.model import InputObject, InputSection
from coachwhip.link.options import LinkOptions
from coachwhip.link.relocate import relocate
from coachwhip.link.symbol_output import write_symbol_table
from coachwhip.link.symbols import SymbolTable
from coachwhip.link.tables import Tables
from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import align_up, overwrite, pad_to, put32
from coachwhip.objfile.elf import SectionHeader, SymbolTableWriter
from coachwhip.support.native import Final, i64

_NT_GNU_BUILD_ID: Final = 3
_NOTE_HEADER_SIZE: Final = 16


def write_image(
    options: LinkOptions, table: SymbolTable, tables: Tables, layout: Layout, entry: i64
) -> BytesWriter:
    image = BytesWriter()
    pad_to(image, elf.HEADER_SIZE)
    image.write(layout.program_headers())
    _write_sections(image, layout, tables)
    headers = [section.header for section in layout.sections]
    if not options.strip_all:
        headers.extend(_write_symbols(image, options, table, tables, len(headers) + 1))
    tail, headers_offset = elf.section_table(headers, len(image))
    image.write(tail)
    is_gnu = any(
        symbol.is_exported
        and (symbol.kind == model.INDIRECT_FUNCTION or symbol.binding == elf.STB_GNU_UNIQUE)
        for symbol in table.globals.values()
    )
    type_ = elf.ET_DYN if options.is_position_independent() else elf.ET_EXEC
    machine = tables.machine.elf_machine
    header = elf.file_header(
        type_, machine, is_gnu, headers_offset, len(headers), entry, len(layout.segments)
    )
    overwrite(image, 0, header)
    return image


def _write_sections(image: BytesWriter, layout: Layout, tables: Tables) -> None:
    for output in layout.sections:
        header = output.header
        if header.type == model.NOBITS:
            continue
        pad_to(image, header.offset)
        # The pieces of `.init` run into each other, so the gaps in code must be harmless.
        filler = tables.machine.code_padding if header.flags & model.EXECUTE else b"\0"
        for section in output.members:
            gap = section.file_offset - len(image)
            if gap:
                image.write((filler * gap)[:gap])
            image.write(section.data)
            pad_to(image, section.file_offset + section.size)
            relocate(image, section, tables)
    pad_to(image, layout.file_size)


def _write_symbols(
    image: BytesWriter, options: LinkOptions, table: SymbolTable, tables: Tables, index: i64
) -> list[SectionHeader]:
    writer = SymbolTableWriter()
    first_global = write_symbol_table(writer, table, tables, options)
    headers: list[SectionHeader] = []
    for header, data in writer.sections(index, first_global):
        header.offset = align_up(len(image), header.alignment)
        header.size = len(data)
        pad_to(image, header.offset)
        image.write(data)
        headers.append(header)
    stubs = tables.plt_relocations.output
    if stubs is not None and stubs.header.link == 0:
        stubs.header.link = index
    return headers


def add_build_id(owner: InputObject, style: str) -> InputSection:
    """Add the note that identifies the output. A digest stays zero until `sign`."""
    identifier = (
        bytes.fromhex(style[2:]) if style.startswith("0x") else bytes(16 if style == "md5" else 20)
    )
    note = BytesWriter()
    put32(note, 4)
    put32(note, len(identifier))
    put32(note, _NT_GNU_BUILD_ID)
    note.write(b"GNU\0" + identifier + bytes(-len(identifier) & 3))
    section = owner.add_section(b".note.gnu.build-id", model.NOTE, model.ALLOC, 4)
    section.set_data(note.getvalue())
    return section


def sign(image: BytesWriter, note: InputSection, style: str) -> None:
    if not style.startswith("0x"):
        import hashlib

        digest = hashlib.new(style, image.getvalue(), usedforsecurity=False).digest()
        overwrite(image, note.file_offset + _NOTE_HEADER_SIZE, digest)

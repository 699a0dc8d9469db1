"""Writes a finished object as assembly, for `-S`. The compiler itself never makes text."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from coachwhip.arch.cursor import bytes_of
from coachwhip.arch.disassembly import MARKER, Decoded, disassembler_for
from coachwhip.arch.syntax import syntax_for
from coachwhip.asm.directives.sections import FLAGS, TYPES
from coachwhip.asm.listing_code import LATE, Speller, placeholder
from coachwhip.asm.listing_names import Names, quoted, spelled
from coachwhip.objfile.elf import SHF_GROUP, STACK_NOTE
from coachwhip.objfile.model import EXECUTE, MERGE, NOBITS, RELOCATION_WORDS, ObjectFile, Section
from coachwhip.support.native import Final

DATA_DIRECTIVES: Final = {1: ".byte", 2: ".short", 4: ".long", 8: ".quad"}
TEXT: Final = rb"[\t\n -~]"
DATA_PIECE: Final = re.compile(
    rb"(?P<zeros>\0{8,})|(?P<text>%b{3,72}\0?)|(?:(?!\0{8}|%b{3}).){1,16}" % (TEXT, TEXT), re.DOTALL
)
REFERENCE: Final = re.compile(r"reference_\d(@\w+)?")


def listing(object_file: ObjectFile) -> bytes:
    return bytes_of("\n".join(_Listing(object_file).lines()) + "\n")


class _Relocation:
    def __init__(self, offset: int, type_: int, symbol: int, addend: int) -> None:
        self.offset = offset
        self.type = type_
        self.symbol = symbol
        self.addend = addend


class _Piece:
    """Some bytes of a section, and their text. Plain data has none yet, as labels may divide it."""

    def __init__(self, start: int, end: int, lines: list[str] | None) -> None:
        self.start = start
        self.end = end
        self.lines = lines


class _Listing:
    def __init__(self, object_file: ObjectFile) -> None:
        self._object_file = object_file
        self._syntax = syntax_for(object_file.elf_machine)
        self._disassembler = disassembler_for(object_file.elf_machine)
        self._speller = Speller(self._syntax, self._disassembler)
        self._names = Names(object_file)
        self._late_count = 0

    def lines(self) -> list[str]:
        sections = self._object_file.sections
        # Every reference must have made its label before any section is written.
        pieces = [self._pieces(section) for section in sections]
        lines = [f"\t.file\t{quoted(self._object_file.source_name)}"]
        lines += ["\t" + directive for directive in self._disassembler.preamble]
        for section in sections:
            lines += _section_header(section) + self._contents(section, pieces[section.number])
        lines += self._names.declarations_without_section()
        if all(section.name != STACK_NOTE for section in sections):
            lines.append(f'\t.section\t{STACK_NOTE.decode()},"",@progbits')
        return lines

    def _pieces(self, section: Section) -> list[_Piece]:
        words = list(section.relocations)
        rows = [words[at : at + RELOCATION_WORDS] for at in range(0, len(words), RELOCATION_WORDS)]
        relocations = [_Relocation(*row) for row in sorted(rows)]
        if section.flags & EXECUTE and section.type != NOBITS:
            return self._code(section, relocations)
        return self._data(section, relocations)

    def _data(self, section: Section, relocations: list[_Relocation]) -> list[_Piece]:
        pieces = []
        reached = 0
        for relocation in relocations:
            offset = relocation.offset
            meaning = self._syntax.relocation_meaning(relocation.type)
            pieces.append(_Piece(reached, max(offset, reached), None))
            reached = max(offset, reached)
            if meaning is None or offset < reached or (meaning[0] and meaning[2]):
                pieces.append(_Piece(reached, reached, [self._explicit(relocation, reached)]))
                continue
            operator, size, pc_relative = meaning
            name, rest = self._names.reference(relocation.symbol, relocation.addend)
            text = name + (f"@{operator}" if operator else "") + rest + "-." * pc_relative
            reached += size
            pieces.append(_Piece(offset, reached, [f"\t{DATA_DIRECTIVES[size]}\t{text}"]))
        return [*pieces, _Piece(reached, section.size(), None)]

    def _explicit(self, relocation: _Relocation, here: int) -> str:
        target = "".join(self._names.reference(relocation.symbol, relocation.addend))
        type_ = self._syntax.relocation_name(relocation.type)
        return f"\t.reloc\t.{relocation.offset - here:+}, {type_}, {target}"

    def _code(self, section: Section, relocations: list[_Relocation]) -> list[_Piece]:
        data = section.data.getvalue()
        marked = bytearray(data)
        for relocation in relocations:
            meaning = self._syntax.relocation_meaning(relocation.type)
            if meaning is not None and meaning[1] >= 4:
                marked[relocation.offset : relocation.offset + 4] = MARKER.to_bytes(4, "little")
        offsets = [relocation.offset for relocation in relocations]
        # What came from inline assembly may be data, so only the very same bytes will do there.
        assembled = self._object_file.assembled.get(section.number, {})
        starts = {0, len(data), *self._names.symbols[section.number]}
        boundaries = starts | set(assembled) | set(assembled.values())
        pieces = []
        exact_until = 0
        for start, end in pairwise(sorted(at for at in boundaries if 0 <= at <= len(data))):
            exact_until = max(exact_until, assembled.get(start, 0))
            for instruction in self._disassembler.decode(bytes(marked[start:end]), start):
                first, last = instruction.address, instruction.end
                inside = relocations[bisect_left(offsets, first) : bisect_left(offsets, last)]
                lines = None
                if inside or instruction.code == data[first:last]:  # or a marker spills into it
                    lines = self._text(section, instruction, inside, first < exact_until)
                if lines is None:
                    lines = [self._explicit(relocation, first) for relocation in inside]
                    remark = f"{self._syntax.comment} {instruction.mnemonic}"
                    lines.append(f"{_bytes_line(data[first:last])}\t{remark}")
                pieces.append(_Piece(first, last, lines))
        return pieces

    def _text(
        self, section: Section, instruction: Decoded, inside: list[_Relocation], exactly: bool
    ) -> list[str] | None:
        target = self._disassembler.branch_target(instruction)
        if target is not None and not inside:
            if not 0 <= target <= section.size():
                return None
            label = self._names.label(section.number, target)
            text = self._disassembler.branch_text(instruction, label)
            return ["\t" + text] if text else None
        if len(inside) == 1 and inside[0].offset == instruction.address:
            reference = "".join(self._names.reference(inside[0].symbol, inside[0].addend))
            text = self._disassembler.relocated_text(instruction, inside[0].type, reference)
            if text:
                return ["\t" + text]
        fields = tuple((item.offset - instruction.address, item.type) for item in inside)
        spelling = self._speller.spell(instruction, fields, exactly)
        if spelling is None or not instruction.mnemonic:
            return None
        text = "\t" + "; ".join(spelling.statements)
        definitions = []
        if spelling.late_value is not None:
            self._late_count += 1
            text = text.replace(LATE, f".Lwide{self._late_count}")
            definitions.append(f"\t.set\t.Lwide{self._late_count}, {spelling.late_value}")
        if inside:
            text = REFERENCE.sub(lambda found: self._operand(found[0], instruction, inside), text)
        return [text, *definitions]

    def _operand(self, reference: str, instruction: Decoded, inside: list[_Relocation]) -> str:
        stem, at, operator = reference.partition("@")
        relocation = next(item for i, item in enumerate(inside) if placeholder(i) == stem)
        meaning = self._syntax.relocation_meaning(relocation.type)
        assert meaning is not None
        addend = relocation.addend + (instruction.end - relocation.offset if meaning[2] else 0)
        name, rest = self._names.reference(relocation.symbol, addend)
        return name + at + operator + rest

    def _contents(self, section: Section, pieces: list[_Piece]) -> list[str]:
        data = section.data.getvalue()
        places = sorted({*self._names.symbols[section.number], *self._names.labels[section.number]})
        lines: list[str] = []
        done = 0  # how many places are defined
        for piece in pieces:
            count = max(bisect_left(places, piece.end), bisect_right(places, piece.start))
            here = piece.start
            for place in places[done:count]:
                if piece.lines is None and place > here:
                    lines += _data_lines(section, data, here, place)
                    here = place
                lines += self._definitions(section, place, here)
            done = max(done, count)
            lines += _data_lines(section, data, here, piece.end) if piece.lines is None else []
            lines += piece.lines or []
        for place in places[done:]:
            lines += self._definitions(section, place, section.size())
        return lines

    def _definitions(self, section: Section, place: int, here: int) -> list[str]:
        symbols = self._names.symbols[section.number].get(place, [])
        label = self._names.labels[section.number].get(place)
        lines = [line for symbol in symbols for line in self._names.declarations(symbol)]
        for name in [*map(self._names.name, symbols), *([label] if label else [])]:
            lines.append(f"{name}:" if place == here else f"\t.set\t{name}, .{place - here:+}")
        return lines


def _section_header(section: Section) -> list[str]:
    flags = section.flags | (SHF_GROUP if section.group else 0)
    letters = "".join(letter for letter, flag in FLAGS.items() if flags & flag)
    type_ = next((name for name, number in TYPES.items() if number == section.type), section.type)
    line = f'\t.section\t{spelled(section.name)},"{letters}",@{type_}'
    if flags & MERGE:
        line += f",{section.entry_size}"
    if section.group:
        line += f",{spelled(section.group)},comdat"
    return ["", line, f"\t.balign\t{section.alignment}"]


def _bytes_line(data: bytes) -> str:
    return "\t.byte\t" + ", ".join(f"{byte:#x}" for byte in data)


def _data_lines(section: Section, data: bytes, start: int, end: int) -> list[str]:
    if section.type == NOBITS:
        return [f"\t.zero\t{end - start}"] if end > start else []
    lines = []
    for piece in DATA_PIECE.finditer(data, start, end):
        if piece["zeros"]:
            lines.append(f"\t.zero\t{len(piece[0])}")
        elif piece["text"]:
            directive = ".string" if piece[0].endswith(b"\0") else ".ascii"
            lines.append(f"\t{directive}\t" + quoted(piece[0].removesuffix(b"\0")))
        else:
            lines.append(_bytes_line(piece[0]))
    return lines

"""Keep one copy of each string in sections that allow it, such as `.debug_str`.

The first such section of a kind takes all the strings. Symbols and relocations that point into
the others are redirected here, so later stages see ordinary sections.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.linking import ABSOLUTE, LinkingMachine
from coachwhip.link.model import InputObject, InputSection
from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import align_up, pad_to, patch
from coachwhip.support.native import Final, final, i64


@final
class _Moves:
    """Where the strings of one section went."""

    def __init__(self, home: InputSection, old_data: bytes) -> None:
        self.home: Final = home
        self.old_data: Final = old_data
        self.starts: Final[dict[int, int]] = {}

    def new_offset(self, offset: i64) -> i64:
        new = self.starts.get(offset)
        if new is not None:
            return new
        inside = min(max(offset, 0), len(self.old_data) - 1)
        start = self.old_data.rfind(b"\0", 0, inside) + 1
        return self.starts[start] + offset - start


def merge_strings(kinds: list[list[InputSection]], machine: LinkingMachine) -> None:
    """Merge each list of sections, which have the same name, flags and alignment."""
    files = list(dict.fromkeys([section.file for kind in kinds for section in kind]))
    fixed: set[InputSection] = set()
    for file in files:
        _find_fixed(file, machine, fixed)
    moves: dict[InputSection, _Moves] = {}
    for kind in kinds:
        movable = [section for section in kind if section not in fixed]
        if movable:
            _merge(movable, moves)
    for file in files:
        for section in file.sections:
            if section.is_live and section.relocations:
                _redirect_relocations(section, moves)
        _redirect_symbols(file, moves)


def _find_fixed(file: InputObject, machine: LinkingMachine, fixed: set[InputSection]) -> None:
    """An offset from a section's start names a string only if no instruction's length is in it."""
    for section in file.sections:
        if section.flags & model.ALLOC:
            for index in range(section.relocation_count()):
                symbol = section.relocation_symbol(index)
                if (
                    symbol.kind == model.SECTION
                    and symbol.section is not None
                    and machine.formula(section.relocation_type(index)) != ABSOLUTE
                ):
                    fixed.add(symbol.section)


def _merge(sections: list[InputSection], moves: dict[InputSection, _Moves]) -> None:
    home = sections[0]
    offsets: dict[bytes, int] = {}
    out = BytesWriter()
    for section in sections:
        moved = moves[section] = _Moves(home, section.data)
        old = 0
        for text in section.data[:-1].split(b"\0"):
            new = offsets.get(text)
            if new is None:
                pad_to(out, align_up(len(out), home.alignment))
                new = offsets[text] = len(out)
                out.write(text)
                out.write(b"\0")
            moved.starts[old] = new
            old += len(text) + 1
        section.is_live = section is home
    home.set_data(out.getvalue())


def _redirect_relocations(section: InputSection, moves: dict[InputSection, _Moves]) -> None:
    table = BytesWriter()
    table.write(section.relocations)
    for index in range(section.relocation_count()):
        symbol = section.relocation_symbol(index)
        target = symbol.section
        if symbol.kind == model.SECTION and target is not None and target.flags & model.STRINGS:
            moved = moves.get(target)
            if moved is not None:
                addend = moved.new_offset(section.relocation_addend(index))
                patch(table, index * elf.RELOCATION_SIZE + 16, 8, addend)
    section.relocations = table.getvalue()


def _redirect_symbols(file: InputObject, moves: dict[InputSection, _Moves]) -> None:
    for symbol in dict.fromkeys(file.symbols):
        if symbol.file is file and symbol.section is not None:
            moved = moves.get(symbol.section)
            if moved is not None:
                is_start = symbol.kind == model.SECTION
                symbol.define(moved.home, 0 if is_start else moved.new_offset(symbol.value))

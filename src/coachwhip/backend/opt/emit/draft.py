"""A function's code before its jumps have their sizes.

The code goes into a section of its own, with gaps noted for jumps, labels, padding and inline
assembly. Every jump starts at its shortest and grows until all of them reach. Then the code is
copied to its real section with the gaps filled, and whatever pointed into it is moved to match.
"""

from __future__ import annotations

from coachwhip.arch.extension import Extension
from coachwhip.backend.opt.ir.graph import Fragment
from coachwhip.objfile.model import RELOCATION_WORDS, ObjectFile, Section
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

# Kinds of gap
_LABEL: Final = 0
_JUMP: Final = 1
_PADDING: Final = 2
_ASSEMBLY: Final = 3

_ASSUMED_ASSEMBLY_SIZE: Final = 1 << 15


@final
class Gap:
    def __init__(self, kind: i64, size: i64) -> None:
        self.kind: Final = kind
        self.size = size  # at most, until it is filled
        self.offset: i64 = 0  # in the draft
        self.position: i64 = 0  # in the real section; a guess, until it is filled
        self.form: i64 = 0
        self.target: Gap | None = None
        self.assembly: tuple[Fragment, list[int], list[int]] | None = None


def new_label() -> Gap:
    return Gap(_LABEL, 0)


@final
class Draft:
    def __init__(self, extension: Extension, object_file: ObjectFile, section: Section) -> None:
        self._extension: Final = extension
        self._object_file: Final = object_file
        self._section: Final = section
        self._code: Final = Section(section.name, section.number, section.type, section.flags, 0)
        self._first_symbol: Final = len(object_file.symbols)
        self._gaps: Final[list[Gap]] = []
        self.start: i64 = 0
        extension.machine.switch_to(self._code)

    def add(self, gap: Gap) -> None:
        gap.offset = self._code.size()
        self._gaps.append(gap)

    def jump(self, form: i64, label: Gap) -> None:
        gap = Gap(_JUMP, self._extension.jump_size(form, 0))
        gap.form, gap.target = form, label
        self.add(gap)

    def align(self, alignment: i64) -> None:
        self.add(Gap(_PADDING, alignment - 1))

    def assemble(self, fragment: Fragment, registers: list[int], offsets: list[int]) -> None:
        gap = Gap(_ASSEMBLY, _ASSUMED_ASSEMBLY_SIZE)
        gap.assembly = (fragment, registers, offsets)
        self.add(gap)

    def finish(self, alignment: i64) -> None:
        machine, section = self._extension.machine, self._section
        symbols = self._object_file.symbols[self._first_symbol :]
        while self._grow_jumps():
            pass
        machine.switch_to(section)
        self._pad_to(alignment)
        self.start = section.size()
        self._copy()
        for gap in self._gaps:
            if gap.target is not None:
                self._write_jump(gap, gap.target.position - gap.position)
        words = self._code.relocations
        for index in range(0, len(words), RELOCATION_WORDS):
            at = self.position_of(words[index], True)
            section.relocate(at, words[index + 1], words[index + 2], words[index + 3])
        for symbol in symbols:
            if symbol.section == section.number:
                symbol.value = self.position_of(symbol.value, True)

    def _grow_jumps(self) -> bool:
        added: i64 = 0
        for gap in self._gaps:
            gap.position = gap.offset + added
            added += gap.size
        has_grown = False
        for gap in self._gaps:
            if gap.target is not None:
                size = self._extension.jump_size(gap.form, gap.target.position - gap.position)
                if size > gap.size:
                    gap.size = size
                    has_grown = True
        return has_grown

    def _pad_to(self, alignment: i64) -> None:
        section = self._section
        section.align(self._extension.machine.description.code_unit)
        self._extension.pad(-section.size() & (alignment - 1))
        section.align(alignment)

    def _copy(self) -> None:
        section, code = self._section, self._code.data.getvalue()
        copied: i64 = 0
        for gap in self._gaps:
            if gap.offset > copied:
                section.data.write(code[copied : gap.offset])
                copied = gap.offset
            gap.position = section.size()
            if gap.kind == _JUMP:
                for _ in range(gap.size):
                    section.data.append(0)
            elif gap.kind == _PADDING:
                self._pad_to(gap.size + 1)
            elif gap.assembly is not None:
                fragment, registers, offsets = gap.assembly
                fragment.write(section, registers, offsets)
            gap.size = section.size() - gap.position
        section.data.write(code[copied:])

    def _write_jump(self, jump: Gap, distance: i64) -> None:
        if self._extension.jump_size(jump.form, distance) > jump.size:
            raise plain_error("a function's inline assembly is too long to jump over")
        self._extension.write_jump(self._section, jump.position, jump.form, jump.size, distance)

    def position_of(self, offset: i64, is_after_gaps: bool) -> i64:
        """Where a place in the draft ended up: before the gaps that are at it, or after them."""
        gaps, bound = self._gaps, offset + i64(is_after_gaps)
        low: i64 = 0
        high: i64 = len(gaps)
        while low < high:
            middle = (low + high) >> 1
            if gaps[middle].offset < bound:
                low = middle + 1
            else:
                high = middle
        if low == 0:
            return self.start + offset
        last = gaps[low - 1]
        return last.position + last.size + offset - last.offset

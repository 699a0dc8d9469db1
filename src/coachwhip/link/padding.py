"""Delete the spare no-ops of an alignment that the assembler left to the linker.

Where a linker may shorten code, the assembler pads for the worst case and marks the padding with a
relocation. Every distance in such code is a relocation too, so its bytes are free to move.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.linking import LinkingMachine
from coachwhip.link.model import MAX_ALIGNMENT, InputObject, InputSection
from coachwhip.objfile import elf, model
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64


@final
class _Cuts:
    """The stretches deleted from one section, in order."""

    def __init__(self) -> None:
        self.starts: Final[list[int]] = []
        self.totals: Final[list[int]] = [0]  # the bytes deleted by the first so many

    def add(self, start: i64, size: i64) -> None:
        self.starts.append(start)
        self.totals.append(self.totals[-1] + size)

    def new_offset(self, offset: i64) -> i64:
        from bisect import bisect_left

        count = bisect_left(self.starts, offset)
        if count == 0:
            return offset
        return max(
            int(offset) - self.totals[count], self.starts[count - 1] - self.totals[count - 1]
        )


def trim_padding(file: InputObject, machine: LinkingMachine) -> None:
    moves: dict[InputSection, _Cuts] = {}
    for section in file.sections:
        if section.flags & model.EXECUTE:
            marks = [
                (int(section.relocation_offset(index)), int(section.relocation_addend(index)))
                for index in range(section.relocation_count())
                if section.relocation_type(index) == machine.padding_type
            ]
            if marks:
                moves[section] = _cut(section, sorted(marks), machine.code_padding)
    if moves:
        for section in file.sections:
            _move_relocations(section, moves)
        _move_symbols(file, moves)


def _cut(section: InputSection, marks: list[tuple[int, int]], filler: bytes) -> _Cuts:
    cuts = _Cuts()
    out = BytesWriter()
    copied = 0
    for offset, size in marks:
        out.write(section.data[copied:offset])
        alignment = 1 << size.bit_length()
        needed = -len(out) & (alignment - 1)
        fits = copied <= offset <= len(section.data) - size and alignment <= MAX_ALIGNMENT
        if not fits or needed > size:
            raise plain_error(f"{section.describe(offset)}: the padding cannot align what follows")
        section.alignment = max(section.alignment, i64(alignment))
        out.write((filler * needed)[:needed])
        cuts.add(offset + needed, size - needed)
        copied = offset + size
    out.write(section.data[copied:])
    section.set_data(out.getvalue())
    return cuts


def _move_relocations(section: InputSection, moves: dict[InputSection, _Cuts]) -> None:
    own = moves.get(section)
    out = BytesWriter()
    for index in range(section.relocation_count()):
        offset = section.relocation_offset(index)
        symbol = section.relocation_symbol(index)
        addend = section.relocation_addend(index)
        if symbol.kind == model.SECTION and symbol.section is not None and symbol.section in moves:
            addend = moves[symbol.section].new_offset(addend)
        elf.write_relocation(
            out,
            offset if own is None else own.new_offset(offset),
            section.relocation_type(index),
            section.relocation_symbol_number(index),
            addend,
        )
    section.relocations = out.getvalue()


def _move_symbols(file: InputObject, moves: dict[InputSection, _Cuts]) -> None:
    for symbol in dict.fromkeys(file.symbols):
        cuts = None if symbol.section is None else moves.get(symbol.section)
        if cuts is not None:
            end = cuts.new_offset(symbol.value + symbol.size)
            symbol.value = cuts.new_offset(symbol.value)
            symbol.size = end - symbol.value

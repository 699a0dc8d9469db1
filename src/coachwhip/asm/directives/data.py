"""Directives that write data or padding."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Expression, Field
from coachwhip.asm.gaps import Alignment, Origin, Repetition, VariableInteger
from coachwhip.asm.literals import read_float, read_string
from coachwhip.asm.unit import Unit, out_of_range
from coachwhip.objfile.leb128 import leb128
from coachwhip.objfile.model import EXECUTE, NOBITS
from coachwhip.support.native import Final, final

INTEGER_FIELDS: Final = {
    name: Field(size)
    for size, names in [
        (1, ".byte"),
        (2, ".short .word .value .hword .2byte"),
        (4, ".long .int .4byte"),
        (8, ".quad .8byte"),
        (16, ".octa"),
    ]
    for name in names.split()
}
FLOAT_SIZES: Final = {".float": 4, ".single": 4, ".double": 8}
# The size of each one's filling.
ALIGNMENTS: Final = {
    ".align": 1,
    ".balign": 1,
    ".balignw": 2,
    ".balignl": 4,
    ".p2align": 1,
    ".p2alignw": 2,
    ".p2alignl": 4,
}
LARGEST_ALIGNMENT_POWER: Final = 30
LONGEST_WRITTEN_AT_ONCE: Final = 1 << 16


def checked_alignment(alignment: int) -> int:
    if alignment & (alignment - 1) or not 0 <= alignment <= 1 << LARGEST_ALIGNMENT_POWER:
        raise StatementError(f"the alignment {alignment} is not a power of two up to 2^30")
    return max(alignment, 1)


def _low_bytes(value: int, size: int) -> bytes:
    return (value & ((1 << 8 * size) - 1)).to_bytes(size, "little")


@final
class DataDirectives:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit

    def obey(self, name: str, cursor: Cursor) -> bool:
        if name in INTEGER_FIELDS:
            self._integers(INTEGER_FIELDS[name], cursor)
        elif name in (".uleb128", ".sleb128"):
            self._variable_integers(name == ".sleb128", cursor)
        elif name in (".ascii", ".asciz", ".string"):
            self._strings(b"" if name == ".ascii" else b"\0", cursor)
        elif name in ALIGNMENTS:
            self._align(name, cursor)
        elif name in (".zero", ".skip", ".space"):
            self._repeat(self._unit.expression(cursor), self._filling(cursor, 1) or b"\0")
        elif name == ".fill":
            self._fill(cursor)
        elif name == ".nops":
            size = self._unit.number_between(cursor, 0, LONGEST_WRITTEN_AT_ONCE, "the size")
            self._unit.write(self._unit.syntax.padding(size))
        elif name == ".org":
            self.move_to(self._unit.expression(cursor), self._filling(cursor, 1) or b"\0")
        elif name in FLOAT_SIZES:
            self._floats(FLOAT_SIZES[name], cursor)
        elif name == ".incbin":
            self._include_binary(cursor)
        else:
            return False
        return True

    def move_to(self, target: Expression, pattern: bytes) -> None:
        stream = self._unit.stream()
        stream.add(Origin(self._unit.position, stream.section.number, target, pattern))

    def _integers(self, field: Field, cursor: Cursor) -> None:
        unit = self._unit
        more = not cursor.at_end()
        while more:
            expression = unit.expression(cursor)
            value = unit.constant(expression)
            if value is not None and not field.holds(value):
                unit.warn(f"{out_of_range(value, field)}; truncated")
            unit.write(_low_bytes(value or 0, field.size))
            if value is None:
                unit.fill_later(field, expression)
            more = cursor.accept(",")

    def _variable_integers(self, signed: bool, cursor: Cursor) -> None:
        unit = self._unit
        more = not cursor.at_end()
        while more:
            expression = unit.expression(cursor)
            value = unit.constant(expression)
            if value is None:
                unit.stream().add(VariableInteger(unit.position, expression, signed))
            else:
                unit.write(leb128(value, signed))
            more = cursor.accept(",")

    def _strings(self, terminator: bytes, cursor: Cursor) -> None:
        more = not cursor.at_end()
        while more:
            self._unit.write(read_string(cursor))
            while cursor.at('"'):
                self._unit.write(read_string(cursor))
            self._unit.write(terminator)
            more = cursor.accept(",")

    def _floats(self, size: int, cursor: Cursor) -> None:
        more = not cursor.at_end()
        while more:
            self._unit.write(read_float(cursor, size))
            more = cursor.accept(",")

    def _filling(self, cursor: Cursor, size: int) -> bytes:
        """Read `, value`. The result is empty if that is left out."""
        if not cursor.accept(",") or cursor.at(",") or cursor.at_end():
            return b""
        return _low_bytes(self._unit.number(cursor), size)

    def _align(self, name: str, cursor: Cursor) -> None:
        """`alignment[, filling[, most bytes to skip]]`"""
        unit = self._unit
        if name.startswith(".p2"):
            alignment = 1 << unit.number_between(cursor, 0, LARGEST_ALIGNMENT_POWER, "the power")
        else:
            alignment = checked_alignment(unit.number(cursor))
        pattern = self._filling(cursor, ALIGNMENTS[name])
        most = unit.number_between(cursor, 0, 1 << 31, "the limit") if cursor.accept(",") else 0
        section = unit.stream().section
        section.alignment = max(section.alignment, alignment)
        is_code = section.flags & EXECUTE != 0 and section.type != NOBITS
        syntax = unit.syntax if is_code and pattern in (b"", unit.syntax.padding(1)) else None
        gap = Alignment(unit.position, alignment, most or alignment, pattern or b"\0", syntax)
        unit.stream().add(gap)

    def _fill(self, cursor: Cursor) -> None:
        """`count[, size[, value]]`, where only four bytes of the value count."""
        count = self._unit.expression(cursor)
        size = self._unit.number_between(cursor, 0, 8, "the size") if cursor.accept(",") else 1
        pattern = (self._filling(cursor, 4) + b"\0" * 8)[:size]
        if pattern:
            self._repeat(count, pattern)

    def _repeat(self, count: Expression, pattern: bytes) -> None:
        unit = self._unit
        known = unit.constant(count)
        if known is not None and 0 <= known <= LONGEST_WRITTEN_AT_ONCE:
            unit.write(pattern * known)
        else:
            unit.stream().add(Repetition(unit.position, count, pattern))

    def _include_binary(self, cursor: Cursor) -> None:
        """`"file"[, bytes to skip[, count]]`"""
        unit = self._unit
        path, data = unit.read_file(read_string(cursor))
        unit.diagnostics.sources.other_paths.append(path)
        if cursor.accept(","):
            data = data[unit.number_between(cursor, 0, len(data), "the number to skip") :]
        if cursor.accept(","):
            data = data[: unit.number_between(cursor, 0, len(data), "the count")]
        unit.write(data)

"""Finds text that assembles to an instruction, by trying it.

The text must give the same size and the same relocations. Tables that hold distances in the code,
for unwinding and debugging, can then be listed as they are.
"""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.disassembly import MARKER, Decoded, Disassembler, Spelling
from coachwhip.arch.syntax import Syntax
from coachwhip.asm.expressions import final_value
from coachwhip.asm.stream import Stream
from coachwhip.asm.unit import Unit
from coachwhip.objfile.model import PROGBITS, ObjectFile
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final
from coachwhip.support.positions import SourceMap
from coachwhip.support.warning_options import WarningOptions

LATE: Final = "late_number"

# The offset in its instruction, and the type, of each relocation.
Fields = tuple[tuple[int, int], ...]


def placeholder(index: int) -> str:
    return f"reference_{index}"


class Speller:
    def __init__(self, syntax: Syntax, disassembler: Disassembler) -> None:
        self._syntax = syntax
        self._disassembler = disassembler
        scratch = ObjectFile(syntax.elf_machine, b"")
        self._section = scratch.section(b".text", PROGBITS, 0)
        self._unit = Unit(scratch, syntax, Diagnostics(SourceMap(), WarningOptions()), [])
        self._known: dict[tuple[bytes, Fields, bool], Spelling | None] = {}

    def spell(self, instruction: Decoded, fields: Fields, exactly: bool) -> Spelling | None:
        """Unless `exactly`, another encoding of the same instruction will do."""
        key = (instruction.code, fields, exactly)
        if key not in self._known:
            self._known[key] = self._search(instruction, fields, exactly)
        return self._known[key]

    def _search(self, instruction: Decoded, fields: Fields, exactly: bool) -> Spelling | None:
        references = []
        for index, (_, type_) in enumerate(fields):
            meaning = self._syntax.relocation_meaning(type_)
            if meaning is None:
                return None
            operator = meaning[0]
            references.append(placeholder(index) + (f"@{operator.upper()}" if operator else ""))
        for spelling in self._disassembler.spellings(instruction, references, LATE):
            code = self._assemble(spelling, fields)
            if code == instruction.code:
                return spelling
            if not exactly and len(code) == len(instruction.code):
                decoded = self._disassembler.decode(code, instruction.address)
                if [item.text() for item in decoded] == [instruction.text()]:
                    return spelling
        return None

    def _assemble(self, spelling: Spelling, fields: Fields) -> bytes:
        """The bytes, with markers in their fields; empty unless those fields are the expected."""
        unit = self._unit
        stream = Stream(self._section, 0, 0)
        unit.switch_to(stream)
        unit.fixups.clear()
        try:
            for statement in spelling.statements:
                if statement.startswith(".byte "):
                    stream.fixed.data.write(bytes([int(statement.split()[1], 0)]))
                else:
                    self._syntax.instruction(unit, Cursor(statement))
            code = bytearray(stream.fixed.data.getvalue())
            found = self._fill(code, spelling.late_value)
        except StatementError:
            return b""
        expected = {placeholder(index): field for index, field in enumerate(fields)}
        return bytes(code) if found == expected and not stream.gaps else b""

    def _fill(self, code: bytearray, late_value: int | None) -> dict[str, tuple[int, int]]:
        found = {}
        for fixup in self._unit.fixups:
            value, field, start = final_value(fixup.expression), fixup.field, fixup.place.offset
            name = value.plus.name if value.plus else ""
            number = MARKER
            if name == LATE and late_value is not None and field.holds(late_value):
                number = late_value
            else:
                type_ = self._syntax.relocation(field, value.operator, field.pc_relative)
                found[name] = (start, type_)
            number &= (1 << 8 * field.size) - 1
            code[start : start + field.size] = number.to_bytes(field.size, "little")
        return found

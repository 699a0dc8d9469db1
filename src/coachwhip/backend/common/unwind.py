"""Writes `.eh_frame`, so that debuggers, profilers and exceptions can unwind our functions."""

from __future__ import annotations

from librt.strings import write_i32_le

from coachwhip.arch.machine import UNWIND_DATA_UNIT, Machine
from coachwhip.objfile.model import ALLOC, PROGBITS, ObjectFile, Section
from coachwhip.support.native import Final, final, i32, i64, vec

# A CIE's id, its version, and an augmentation that says how addresses are encoded.
_CIE_HEADER: Final = b"\0\0\0\0\x01zR\0"


@final
class UnwindTable:
    def __init__(self, machine: Machine, object_file: ObjectFile) -> None:
        self._machine: Final = machine
        self._object_file: Final = object_file
        self._section: Section | None = None
        self._common_entry: i64 = 0

    def add_function(self, code: Section, start: i64, size: i64, epilogue_ends: vec[i64]) -> None:
        section = self._section or self._begin()
        entry = self._open_entry(section, code, start, size)
        self._machine.describe_unwinding(section.data, epilogue_ends)
        _close_entry(section, entry)

    def add_described_function(
        self, code: Section, start: i64, size: i64, instructions: bytes
    ) -> None:
        """Add a function that has its own call frame instructions."""
        section = self._section or self._begin()
        entry = self._open_entry(section, code, start, size)
        section.data.write(instructions)
        _close_entry(section, entry)

    def _open_entry(self, section: Section, code: Section, start: i64, size: i64) -> i64:
        out = section.data
        entry = section.size()
        write_i32_le(out, 0)
        write_i32_le(out, i32(entry + 4 - self._common_entry))
        section.relocate(
            entry + 8, self._machine.description.relative_relocation, code.symbol, start
        )
        write_i32_le(out, 0)
        write_i32_le(out, i32(size))
        out.append(0)  # no augmentation data
        return entry

    def _begin(self) -> Section:
        section = self._section = self._object_file.section(b".eh_frame", PROGBITS, ALLOC)
        self._common_entry = section.size()
        write_i32_le(section.data, 0)
        description = self._machine.description
        factors = bytes([description.code_unit, UNWIND_DATA_UNIT & 0x7F])  # in LEB128
        section.data.write(_CIE_HEADER + factors + description.unwind_preamble)
        _close_entry(section, self._common_entry)
        return section


def _close_entry(section: Section, entry: i64) -> None:
    """Pad with DW_CFA_nop, which is zero, and fill in the length."""
    section.patch32(entry, section.align(8) - entry - 4)

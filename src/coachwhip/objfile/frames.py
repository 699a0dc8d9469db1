"""Writes unwind tables: DWARF call frame information (DWARF 5, section 6.4) as `.eh_frame`.

The section differs from `.debug_frame` as the Linux Standard Base describes: an entry points back
to its common part by a distance, and an augmentation string announces extra fields.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.objfile.leb128 import leb128
from coachwhip.objfile.model import ALLOC, PROGBITS, ObjectFile
from coachwhip.support.native import Final, final, i64

# Pointer encodings
FORMAT_MASK: Final = 0x07
APPLICATION_MASK: Final = 0x70
SIGNED_4: Final = 0x0B
PC_RELATIVE: Final = 0x10
OMITTED: Final = 0xFF


@final
class FrameConventions:
    """What a machine's ABI fixes about call frames."""

    def __init__(
        self,
        *,
        pointer_size: i64,
        data_alignment: i64,
        return_column: i64,
        entry_offset: i64,
        entry_rules: bytes,
        pc_relative_32: i64,
    ) -> None:
        self.pointer_size: Final = pointer_size
        self.data_alignment: Final = data_alignment
        self.return_column: Final = return_column
        # The frame's distance from the stack pointer, and the rules, as a function is entered.
        self.entry_offset: Final = entry_offset
        self.entry_rules: Final = entry_rules
        self.pc_relative_32: Final = pc_relative_32  # the relocation's type


@final
class Pointer:
    """A symbol's address in one of the pointer encodings."""

    def __init__(self, encoding: i64, size: i64, relocation: i64, symbol: i64, addend: i64) -> None:
        self.encoding: Final = encoding
        self.size: Final = size
        self.relocation: Final = relocation
        self.symbol: Final = symbol
        self.addend: Final = addend


@final
class Procedure:
    """How to unwind one stretch of code."""

    def __init__(self, conventions: FrameConventions) -> None:
        self.entry_rules = conventions.entry_rules
        self.return_column: i64 = conventions.return_column
        self.is_signal_frame = False
        self.personality: Pointer | None = None
        self.language_data: Pointer | None = None
        self.rules: Final = BytesWriter()
        self._offset: i64 = 0

    def add(self, offset: i64, rule: bytes) -> None:
        """Add a rule that holds from this offset in the procedure."""
        distance = int(offset - self._offset)
        self._offset = offset
        if distance > 0xFFFF:
            self.rules.write(bytes([cfa.ADVANCE_LOC4]) + distance.to_bytes(4, "little"))
        elif distance > 0xFF:
            self.rules.write(bytes([cfa.ADVANCE_LOC2]) + distance.to_bytes(2, "little"))
        elif distance >= cfa.INLINE_OPERAND_LIMIT:
            self.rules.write(bytes([cfa.ADVANCE_LOC1, distance]))
        elif distance:
            self.rules.write(bytes([cfa.ADVANCE_LOC | distance]))
        self.rules.write(rule)


def register_rule(opcode: int, register: int) -> bytes:
    if opcode == cfa.RESTORE_EXTENDED and register < cfa.INLINE_OPERAND_LIMIT:
        return bytes([cfa.RESTORE | register])
    return bytes([opcode]) + leb128(register, False)


def saved_at_rule(register: int, factored_offset: int) -> bytes:
    if factored_offset >= 0 and register < cfa.INLINE_OPERAND_LIMIT:
        return bytes([cfa.OFFSET | register]) + leb128(factored_offset, False)
    return register_rule(cfa.OFFSET_EXTENDED_SF, register) + leb128(factored_offset, True)


@final
class FrameTable:
    """Appends entries to an object's `.eh_frame`."""

    def __init__(self, object_file: ObjectFile, conventions: FrameConventions) -> None:
        self._section: Final = object_file.section(b".eh_frame", PROGBITS, ALLOC)
        self._section.alignment = max(self._section.alignment, conventions.pointer_size)
        self._conventions: Final = conventions
        self._common_parts: Final[dict[tuple[bytes, int, int], int]] = {}

    def add(self, procedure: Procedure, symbol: i64, addend: i64, size: i64) -> None:
        """Describe the `size` bytes of code at `symbol + addend`."""
        common = self._common_part(procedure)
        section = self._section
        start = section.size()
        section.pad(8)
        section.patch32(start + 4, start + 4 - common)
        self._pointer(Pointer(0, 4, self._conventions.pc_relative_32, symbol, addend))
        section.data.write(int(size).to_bytes(4, "little"))
        language_data = procedure.language_data
        section.data.write(bytes([language_data.size if language_data else 0]))
        if language_data:
            self._pointer(language_data)
        section.data.write(procedure.rules.getvalue())
        self._close(start)

    def _common_part(self, procedure: Procedure) -> i64:
        """Find or write the common information entry, and return its offset."""
        personality = procedure.personality
        head, tail = self._common_fields(procedure)
        key = (head + tail, -1, 0)
        if personality:
            key = (head + tail, personality.symbol, personality.addend)
        if key not in self._common_parts:
            start = self._common_parts[key] = self._section.size()
            self._section.pad(8)
            self._section.data.write(head)
            if personality:
                self._pointer(personality)
            self._section.data.write(tail)
            self._close(start)
        return self._common_parts[key]

    def _common_fields(self, procedure: Procedure) -> tuple[bytes, bytes]:
        """The bytes before and after the place of the personality routine's address."""
        letters, before, after, pointer_size = b"z", b"", b"", 0
        if procedure.personality:
            letters += b"P"
            before = bytes([procedure.personality.encoding])
            pointer_size = procedure.personality.size
        if procedure.language_data:
            letters += b"L"
            after = bytes([procedure.language_data.encoding])
        letters += b"RS" if procedure.is_signal_frame else b"R"
        after += bytes([PC_RELATIVE | SIGNED_4])
        version, code_alignment = b"\1", b"\1"
        head = version + letters + b"\0" + code_alignment
        head += leb128(self._conventions.data_alignment, True)
        head += bytes([procedure.return_column, len(before) + pointer_size + len(after)])
        return head + before, after + procedure.entry_rules

    def _pointer(self, pointer: Pointer) -> None:
        section = self._section
        section.relocate(section.size(), pointer.relocation, pointer.symbol, pointer.addend)
        section.pad(pointer.size)

    def _close(self, start: i64) -> None:
        self._section.patch32(start, self._section.align(4) - start - 4)

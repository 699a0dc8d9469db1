"""Writes `.debug_line`, the map from addresses to source lines (DWARF 5, section 6.2)."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.objfile.model import PROGBITS, ObjectFile, Section
from coachwhip.support.native import Final, final, i64, u8

# Standard opcodes
ADVANCE_PC: Final = 2
ADVANCE_LINE: Final = 3
SET_FILE: Final = 4
SET_COLUMN: Final = 5
NEGATE_STMT: Final = 6
SET_BASIC_BLOCK: Final = 7
SET_PROLOGUE_END: Final = 10
SET_EPILOGUE_BEGIN: Final = 11
OPERAND_COUNTS: Final = b"\0\1\1\1\1\0\0\0\1\0\0\1"

# Extended opcodes
END_SEQUENCE: Final = 1
SET_ADDRESS: Final = 2
SET_DISCRIMINATOR: Final = 4

# A special opcode adds to both line and address, and makes a row.
OPCODE_BASE: Final = 13
LINE_BASE: Final = -5
LINE_RANGE: Final = 14

# Version 5 describes its own entries: a path as a string; for a file, also its directory's index.
DIRECTORY_FORMAT: Final = b"\1\1\x08"
FILE_FORMAT: Final = b"\2\1\x08\2\x0f"


@final
class LineSequence:
    """The rows for one section, encoded as they come. Addresses must not decrease."""

    def __init__(self, section: Section) -> None:
        self.section: Final = section
        self.program: Final = BytesWriter()
        self.start: i64 = -1
        self._address: i64 = 0
        self._file: i64 = 1
        self._line: i64 = 1
        self._column: i64 = 0
        self._is_statement = True

    def add(self, address: i64, file: i64, line: i64, column: i64) -> None:
        out = self.program
        if self.start < 0:
            self.start = self._address = address
        if file != self._file:
            out.append(SET_FILE)
            write_uleb128(out, file)
        if column != self._column:
            out.append(SET_COLUMN)
            write_uleb128(out, column)
        lines = line - self._line
        if not LINE_BASE <= lines < LINE_BASE + LINE_RANGE:
            out.append(ADVANCE_LINE)
            write_sleb128(out, lines)
            lines = 0
        special = OPCODE_BASE + lines - LINE_BASE
        distance = address - self._address
        if special + distance * LINE_RANGE > 0xFF:
            out.append(ADVANCE_PC)
            write_uleb128(out, distance)
            distance = 0
        out.append(u8(special + distance * LINE_RANGE))
        self._address = address
        self._file = file
        self._line = line
        self._column = column

    def set_statement(self, is_statement: bool) -> None:
        """Say whether the rows that follow are good places for a breakpoint."""
        if is_statement != self._is_statement:
            self.program.append(NEGATE_STMT)
            self._is_statement = is_statement

    def mark(self, opcode: i64) -> None:
        """Flag the next row with SET_BASIC_BLOCK, SET_PROLOGUE_END or SET_EPILOGUE_BEGIN."""
        self.program.append(u8(opcode))

    def set_discriminator(self, discriminator: i64) -> None:
        operand = BytesWriter()
        write_uleb128(operand, discriminator)
        self.program.write(bytes([0, 1 + len(operand), SET_DISCRIMINATOR]) + operand.getvalue())

    def close(self) -> None:
        """End the sequence at the end of its section."""
        self.program.append(ADVANCE_PC)
        write_uleb128(self.program, self.section.size() - self._address)
        self.program.write(bytes([0, 1, END_SEQUENCE]))


@final
class LineTable:
    """One compilation unit's files and rows.

    Files are numbered from 1. Version 5 also has a file 0, the unit's own, by default file 1.
    """

    def __init__(self, version: i64) -> None:
        self.version = version
        self.directory = b""  # that of the compilation, which version 5 records
        self.files: Final[dict[int, bytes]] = {}
        self._sequences: Final[dict[int, LineSequence]] = {}

    def sequence(self, section: Section) -> LineSequence:
        sequence = self._sequences.get(section.number)
        if sequence is None:
            sequence = self._sequences[section.number] = LineSequence(section)
        return sequence

    def write(self, object_file: ObjectFile, pointer_size: i64, pointer_relocation: i64) -> Section:
        """Append the table to `.debug_line`, once the code is complete, and return that section."""
        section = object_file.section(b".debug_line", PROGBITS, 0)
        out = section.data
        start = section.size()
        section.pad(4)
        out.write(bytes([self.version, 0, pointer_size, 0] if self.version >= 5 else [4, 0]))
        header = self._header()
        out.write(len(header).to_bytes(4, "little") + header)
        for sequence in self._sequences.values():
            if sequence.start >= 0:
                out.write(bytes([0, 1 + pointer_size, SET_ADDRESS]))
                code = sequence.section.symbol
                section.relocate(len(out), pointer_relocation, code, sequence.start)
                section.pad(pointer_size)
                sequence.close()
                out.write(sequence.program.getvalue())
        section.patch32(start, len(out) - start - 4)
        return section

    def _header(self) -> bytes:
        out = BytesWriter()
        # Instructions are counted in bytes, hold one operation and begin as statements.
        out.write(bytes([1, 1, 1, LINE_BASE & 0xFF, LINE_RANGE, OPCODE_BASE]) + OPERAND_COUNTS)
        count = max(self.files, default=0)
        paths = [self.files.get(number) or b"<unknown>" for number in range(1, count + 1)]
        if self.version >= 5:
            paths.insert(0, self.files.get(0) or self.files.get(1) or b"<unknown>")
            out.write(DIRECTORY_FORMAT + b"\1" + self.directory + b"\0" + FILE_FORMAT)
            write_uleb128(out, len(paths))
            out.write(b"".join([path + b"\0\0" for path in paths]))
        else:
            # No directories; each file has no directory, time or size.
            out.write(b"\0" + b"".join([path + b"\0\0\0\0" for path in paths]) + b"\0")
        return out.getvalue()

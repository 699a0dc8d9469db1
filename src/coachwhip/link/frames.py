"""Unwind tables: drop the records of dropped code, and index the rest for the unwinder.

`.eh_frame` is a run of records, each a length and an identifier. Identifier 0 marks common
information (a CIE). Any other is a function's description (an FDE): the distance back to its CIE,
followed by the function's address and length.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.linking import LinkingMachine
from coachwhip.link.model import InputObject, InputSection, LinkSymbol
from coachwhip.objfile.binary import get32, put32
from coachwhip.objfile.elf import write_relocation
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

SECTION_NAME: Final = b".eh_frame"

_ADDRESS_FIELD: Final = 8
_BIAS: Final = 1 << 31
# Version 1; a pc-relative pointer to .eh_frame; a 4-byte count; entries relative to the index.
_INDEX_HEADER: Final = b"\x01\x1b\x03\x3b"


@final
class Record:
    def __init__(
        self, section: InputSection, offset: i64, size: i64, common: Record | None
    ) -> None:
        self.section: Final = section
        self.offset = offset
        self.size: Final = size
        self.common: Final = common
        self.relocations: Final[list[int]] = []  # positions in the section's table, as it was read
        self.code: InputSection | None = None  # what an FDE describes
        self.code_offset: i64 = 0
        self.is_live = False

    def dependencies(self) -> list[LinkSymbol]:
        """What an FDE's code needs in order to unwind: its handlers' tables and routine."""
        common = self.common
        positions = self.relocations if common is None else self.relocations + common.relocations
        return [self.section.relocation_symbol(position) for position in positions]


@final
class Frames:
    def __init__(self, objects: list[InputObject]) -> None:
        self.tables: Final = [
            (section, _split(section))
            for file in objects
            for section in file.sections
            if section.name == SECTION_NAME
        ]
        self._indexed: Final[list[Record]] = []

    def prune(self, machine: LinkingMachine) -> None:
        for section, records in self.tables:
            # A gap between two objects' tables would read as the end of them all.
            section.alignment = min(section.alignment, 4)
            for record in records:
                code = record.code
                common = record.common
                if code is not None and common is not None and code.is_live:
                    record.is_live = common.is_live = True
                    # An empty function shares its address with the next, and would hide it.
                    if not _is_empty(record, machine):
                        self._indexed.append(record)
            live = [record for record in records if record.is_live]
            if sum([record.size for record in live]) != section.size:
                _rebuild(section, live)

    def index_size(self) -> i64:
        return 12 + 8 * len(self._indexed)

    def index(self, address: i64) -> bytes:
        """The contents of `.eh_frame_hdr`: each function's address and FDE, sorted."""
        entries: list[i64] = []
        for record in self._indexed:
            code = record.code
            assert code is not None
            # Two 32-bit distances in one number sort faster than a pair.
            start = ((code.address + record.code_offset - address + _BIAS) & 0xFFFFFFFF) - _BIAS
            description = (record.section.address + record.offset - address) & 0xFFFFFFFF
            entries.append(start * (1 << 32) + description)
        entries.sort()
        out = BytesWriter()
        out.write(_INDEX_HEADER)
        put32(out, self.tables[0][0].address - (address + 4))
        put32(out, len(entries))
        for entry in entries:
            put32(out, entry >> 32)
            put32(out, entry)
        return out.getvalue()


def _is_empty(record: Record, machine: LinkingMachine) -> bool:
    """Whether an FDE covers no code. Its length follows its address, and is as wide."""
    width = machine.width(record.section.relocation_type(record.relocations[0]))
    at = record.offset + _ADDRESS_FIELD + width
    section = record.section
    if width >= 4 and at + 4 <= len(section.data) and get32(section.data, at):
        return False
    # Where code may shrink, relocations give the length as the difference of two places.
    ends = [
        section.relocation_symbol(position).value + section.relocation_addend(position)
        for position in record.relocations
        if section.relocation_offset(position) == at
    ]
    return len(set(ends)) < 2 and not section.data[at : at + width].strip(b"\0")


def _split(section: InputSection) -> list[Record]:
    data = section.data
    records: list[Record] = []
    commons: dict[int, Record] = {}
    offset: i64 = 0
    while offset + 4 <= len(data):
        size = get32(data, offset) + 4
        if size > 4:  # otherwise an end marker
            fits = size >= 8 and offset + size <= len(data)
            distance = get32(data, offset + 4) if fits else 0
            common = commons.get(offset + 4 - distance)
            if not fits or (distance != 0 and (common is None or size < 16)):
                raise plain_error(f"{section.describe(offset)}: malformed unwind table")
            records.append(Record(section, offset, size, common))
            if distance == 0:
                commons[offset] = records[-1]
        offset += size
    _assign_relocations(section, records)
    return records


def _assign_relocations(section: InputSection, records: list[Record]) -> None:
    current: i64 = 0
    for position in _in_order_of_place(section):
        offset = section.relocation_offset(position)
        while current < len(records) and offset >= records[current].offset + records[current].size:
            current += 1
        if current == len(records) or offset < records[current].offset:
            raise plain_error(f"{section.describe(offset)}: malformed unwind table")
        record = records[current]
        record.relocations.append(position)
        if record.common is not None and offset == record.offset + _ADDRESS_FIELD:
            symbol = section.relocation_symbol(position)
            if symbol.file is section.file:  # or else another object's function replaced it
                record.code = symbol.section
                record.code_offset = symbol.value + section.relocation_addend(position)


def _in_order_of_place(section: InputSection) -> list[int]:
    """The positions of a section's relocations, which assemblers nearly always write in order."""
    positions = list(range(section.relocation_count()))
    for index in range(1, section.relocation_count()):
        if section.relocation_offset(index) < section.relocation_offset(index - 1):
            return sorted(positions, key=lambda position: section.relocation_offset(position))
    return positions


def _rebuild(section: InputSection, records: list[Record]) -> None:
    data = BytesWriter()
    relocations = BytesWriter()
    for record in records:
        old = record.offset
        record.offset = len(data)
        common = record.common
        put32(data, record.size - 4)
        put32(data, 0 if common is None else record.offset + 4 - common.offset)
        data.write(section.data[old + 8 : old + record.size])
        for position in record.relocations:
            write_relocation(
                relocations,
                section.relocation_offset(position) - old + record.offset,
                section.relocation_type(position),
                section.relocation_symbol_number(position),
                section.relocation_addend(position),
            )
    section.set_data(data.getvalue())
    section.relocations = relocations.getvalue()

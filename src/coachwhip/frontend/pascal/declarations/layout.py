"""Gives the fields of a record, object or class their offsets."""

from __future__ import annotations

from coachwhip.frontend.pascal.model.symbols import Field
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.frontend.pascal.values.bit_packing import bits_for
from coachwhip.support.native import Final, final


def aligned(offset: int, alignment: int) -> int:
    return (offset + alignment - 1) & -alignment


@final
class Layout:
    """Fields that lie one after another."""

    def __init__(self, size: int, alignment: int, limit: int) -> None:
        self.size = size
        self.alignment = alignment
        self.limit: Final = limit
        self.packs_bits = False
        self.spare_bits = 0  # at the end of the last byte

    def field(self, name: str, type_: Type, position: int) -> Field:
        width = bits_for(type_) if self.packs_bits else 0
        if not width or (width == 8 * type_.size and not self.spare_bits):
            return Field(name, type_, position, self.place(type_.size, type_.alignment))
        first = 8 * self.size - self.spare_bits
        field = Field(name, type_, position, first >> 3)
        field.first_bit, field.width = first & 7, width
        self.size, self.spare_bits = (first + width + 7) >> 3, -(first + width) & 7
        return field

    def place(self, size: int, alignment: int) -> int:
        alignment = min(alignment, self.limit)
        self.alignment = max(self.alignment, alignment)
        offset = aligned(self.size, alignment)
        self.size, self.spare_bits = offset + size, 0
        return offset

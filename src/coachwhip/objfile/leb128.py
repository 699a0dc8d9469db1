"""DWARF's variable-length integers (DWARF 5, section 7.6)."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.support.native import i64, u8


def write_uleb128(out: BytesWriter, value: i64) -> None:
    while value >= 0x80:
        out.append(u8(value & 0x7F | 0x80))
        value >>= 7
    out.append(u8(value))


def write_sleb128(out: BytesWriter, value: i64) -> None:
    while not -0x40 <= value < 0x40:
        out.append(u8(value & 0x7F | 0x80))
        value >>= 7
    out.append(u8(value & 0x7F))


def leb128(value: int, signed: bool, size: int = 1) -> bytes:
    """Encode a number of any magnitude, in at least `size` bytes."""
    lowest, limit = (-0x40, 0x40) if signed else (0, 0x80)
    if value < 0 and not signed:
        value &= 0xFFFF_FFFF_FFFF_FFFF
    digits: list[int] = []
    while len(digits) + 1 < size or not lowest <= value < limit:
        digits.append(value & 0x7F | 0x80)
        value >>= 7
    digits.append(value & 0x7F)
    return bytes(digits)

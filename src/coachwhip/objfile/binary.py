"""Little-endian fields, read and written as `i64` whatever their width."""

from __future__ import annotations

from librt.strings import (
    BytesWriter,
    read_u16_le,
    read_u32_le,
    write_u16_le,
    write_u32_le,
)

from coachwhip.support.native import i64, u8, u16, u32


def get16(data: bytes, offset: i64) -> i64:
    return i64(read_u16_le(data, offset))


def get32(data: bytes, offset: i64) -> i64:
    return i64(read_u32_le(data, offset))


def put16(out: BytesWriter, value: i64) -> None:
    write_u16_le(out, u16(value & 0xFFFF))


def put32(out: BytesWriter, value: i64) -> None:
    write_u32_le(out, u32(value & 0xFFFFFFFF))


def patch(out: BytesWriter, offset: i64, width: i64, value: i64) -> None:
    """Overwrite `width` bytes with the low bytes of `value`."""
    end = offset + width
    while offset < end:
        out[offset] = u8(value & 0xFF)
        value >>= 8
        offset += 1


def overwrite(out: BytesWriter, offset: i64, data: bytes) -> None:
    for index in range(len(data)):
        out[offset + index] = u8(data[index])


def pad_to(out: BytesWriter, size: i64) -> None:
    if size > len(out):
        out.write(bytes(size - len(out)))


def align_up(value: i64, alignment: i64) -> i64:
    return (value + alignment - 1) & -alignment

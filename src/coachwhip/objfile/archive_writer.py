"""Write `ar` archives in the GNU format. Times and owners are zero, so builds are repeatable."""

from __future__ import annotations

import os

from coachwhip.objfile import elf
from coachwhip.objfile.archive import HEADER_SIZE, MAGIC, THIN_MAGIC, WASM_MAGIC, indexed_names
from coachwhip.objfile.source import ByteSource
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

_LONGEST_SHORT_NAME: Final = 15


def write_archive(members: list[tuple[str, ByteSource]], is_thin: bool, with_index: bool) -> bytes:
    """The bytes of an archive of these (name, contents). A thin one names its members only."""
    long_names = bytearray()
    bodies: list[bytes] = []
    for name, source in members:
        field = os.fsencode(name) + b"/"
        if is_thin or len(field) > _LONGEST_SHORT_NAME + 1:
            field, long_name = b"/%d" % len(long_names), field
            long_names += long_name + b"\n"
        header = _header(field, b"644", source.size)
        bodies.append(header if is_thin else header + _padded(source.load(), b"\n"))
    name_table = b""
    if long_names:
        text = _padded(bytes(long_names), b"\n")
        name_table = b"%-48s%-10d`\n" % (b"//", len(text)) + text
    index = b""
    if with_index and any(source.head.startswith((elf.MAGIC, WASM_MAGIC)) for _, source in members):
        index = _index([source for _, source in members], bodies, len(name_table))
    return b"".join([THIN_MAGIC if is_thin else MAGIC, index, name_table, *bodies])


def _index(sources: list[ByteSource], bodies: list[bytes], name_table_size: int) -> bytes:
    """A count, the offset of each symbol's member, and then the symbols' names."""
    symbols = [indexed_names(source) for source in sources]
    count = sum(len(names) for names in symbols)
    text = _padded(b"".join([name + b"\0" for names in symbols for name in names]), b"\0")
    size = 4 + 4 * count + len(text)
    offset = len(MAGIC) + HEADER_SIZE + size + name_table_size
    parts = [_header(b"/", b"0", size), count.to_bytes(4, "big")]
    for names, body in zip(symbols, bodies, strict=True):
        if offset >= 1 << 32:
            raise plain_error("the archive would be larger than 4 GB")
        parts.append(offset.to_bytes(4, "big") * len(names))
        offset += len(body)
    return b"".join([*parts, text])


def _header(name: bytes, mode: bytes, size: int) -> bytes:
    return b"%-16s%-12d%-6d%-6d%-8s%-10d`\n" % (name, 0, 0, 0, mode, size)


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler if len(data) & 1 else data

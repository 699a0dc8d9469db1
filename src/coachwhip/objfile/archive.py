"""Read `ar` archives in the GNU format, thin ones included.

A member has a 60-byte text header and is padded to an even length. Two special members may come
first: `/`, the symbol index, and `//`, the names that don't fit in a header. A thin archive holds
only those two; its other headers name files beside it.
"""

from __future__ import annotations

import os

from librt.strings import read_u32_be

from coachwhip.objfile import elf, model
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.source import ByteSource, file_source, memory_source
from coachwhip.support.native import Final, final, i64

MAGIC: Final = b"!<arch>\n"
THIN_MAGIC: Final = b"!<thin>\n"
WASM_MAGIC: Final = b"\0asm"
HEADER_SIZE: Final = 60


def is_archive(source: ByteSource) -> bool:
    return source.head.startswith(MAGIC) or source.head.startswith(THIN_MAGIC)


def indexed_names(member: ByteSource) -> list[bytes]:
    """The names that an archive's index lists for a member."""
    if member.head.startswith(WASM_MAGIC):
        from coachwhip.objfile.wasm.reader import defined_names

        return defined_names(member)
    if not member.head.startswith(elf.MAGIC):
        return []
    return [
        symbol.name
        for symbol in ElfFile(member).symbols()
        if symbol.binding != model.LOCAL and symbol.section != model.UNDEFINED
    ]


@final
class Member:
    def __init__(self, name: str, offset: i64, size: i64) -> None:
        self.name: Final = name
        self.offset: Final = offset  # of its header
        self.size: Final = size


@final
class Archive:
    def __init__(self, source: ByteSource) -> None:
        if not is_archive(source):
            raise source.error("file is not an archive")
        self.source: Final = source
        self.is_thin: Final = source.head.startswith(THIN_MAGIC)
        self._index = b""
        self._index_width: i64 = 4
        self._long_names = b""
        self._first_member: i64 = len(MAGIC)
        self._read_special_members()

    def members(self) -> list[Member]:
        self.source.load()
        result: list[Member] = []
        offset = self._first_member
        while offset < self.source.size:
            member = self.member_at(offset)
            result.append(member)
            offset += HEADER_SIZE + (0 if self.is_thin else member.size + (member.size & 1))
        return result

    def start_of_first_member(self) -> bytes:
        """Enough to tell its format by, if the archive holds it."""
        start = self._first_member + HEADER_SIZE
        if self.is_thin or start + elf.HEADER_SIZE > self.source.size:
            return b""
        return self.source.read(start, elf.HEADER_SIZE)

    def member_at(self, offset: i64) -> Member:
        name, size = self._header(offset)
        if name.startswith(b"/") and name[1:].isdigit():
            start = int(name[1:])
            end = self._long_names.find(b"/\n", start)
            if end < 0:
                raise self.source.error("archive is corrupt: a member's name is missing")
            name = self._long_names[start:end]
        elif name.startswith(b"#1/"):
            raise self.source.error("archives in the BSD format are not supported")
        return Member(os.fsdecode(name.removesuffix(b"/")), offset, size)

    def path_of(self, member: Member) -> str:
        """Where a thin archive's member is."""
        return os.path.join(os.path.dirname(self.source.name), member.name)

    def open(self, member: Member) -> ByteSource:
        if self.is_thin:
            data = file_source(self.path_of(member)).load()
        else:
            data = self.source.read(member.offset + HEADER_SIZE, member.size)
        return memory_source(f"{self.source.name}({member.name})", data)

    def index(self) -> dict[bytes, int]:
        """For each symbol, the offset of the first member that defines it."""
        result: dict[bytes, int] = {}
        if not self._index:
            for member in self.members():
                for name in indexed_names(self.open(member)):
                    result.setdefault(name, member.offset)
            return result
        data = self._index
        width = self._index_width
        count = int.from_bytes(data[:width], "big")
        names = data[width * (count + 1) :].split(b"\0")
        if len(names) <= count:
            raise self.source.error("archive is corrupt: its symbol index is cut short")
        for position in range(count - 1, -1, -1):
            at = width * (position + 1)
            if width == 4:
                result[names[position]] = i64(read_u32_be(data, at))
            else:
                result[names[position]] = int.from_bytes(data[at : at + 8], "big", signed=True)
        return result

    def _header(self, offset: i64) -> tuple[bytes, i64]:
        header = self.source.read(offset, HEADER_SIZE)
        size = header[48:58].strip()
        if not header.endswith(b"`\n") or not size.isdigit():
            raise self.source.error(f"archive is corrupt: no member starts at offset {offset}")
        return header[:16].rstrip(b" "), int(size)

    def _read_special_members(self) -> None:
        while self._first_member < self.source.size:
            name, size = self._header(self._first_member)
            if name not in (b"/", b"//", b"/SYM64/"):
                break
            data = self.source.read(self._first_member + HEADER_SIZE, size)
            if name == b"//":
                self._long_names = data
            else:
                self._index = data
                self._index_width = 4 if name == b"/" else 8
            self._first_member += HEADER_SIZE + size + (size & 1)

"""The initial contents of an object of static duration."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.codegen.cells import Global
from coachwhip.support.native import Final, final, i64, u8


@final
class Data:
    """Bytes and addresses, written in any order. What lies past the last of them is zero."""

    def __init__(self) -> None:
        self.contents: Final = BytesWriter()
        self.addresses: Final[dict[i64, tuple[Global, i64]]] = {}  # offset: global and addend

    def put_integer(self, offset: i64, size: i64, value: i64) -> None:
        contents = self.contents
        if offset == len(contents):
            for byte in range(size):
                contents.append(u8(value >> byte * 8 & 0xFF))
            return
        self._make_room(offset, size)
        for byte in range(size):
            contents[offset + byte] = u8(value >> byte * 8 & 0xFF)

    def put_bits(self, first_bit: i64, width: i64, value: i64) -> None:
        contents = self.contents
        self._extend_to((first_bit + width + 7) >> 3)
        for bit in range(width):
            index = (first_bit + bit) >> 3
            shift = (first_bit + bit) & 7
            cleared = i64(contents[index]) & ~(i64(1) << shift)
            contents[index] = u8(cleared | (value >> bit & 1) << shift)

    def bits(self, first_bit: i64, width: i64) -> i64:
        """Those that `put_bits` put there."""
        value: i64 = 0
        for bit in range(width):
            at = first_bit + bit
            value |= (i64(self.contents[at >> 3]) >> (at & 7) & 1) << bit
        return value

    def put_bytes(self, offset: i64, text: bytes) -> None:
        if offset >= len(self.contents):
            self._make_room(offset, 0)
            self.contents.write(text)
            return
        self._make_room(offset, len(text))
        for index in range(i64(len(text))):
            self.contents[offset + index] = u8(text[index])

    def put_address(self, offset: i64, size: i64, target: Global, addend: i64) -> None:
        self.put_integer(offset, size, 0)
        self.addresses[offset] = (target, addend)

    def put_data(self, offset: i64, size: i64, other: Data) -> None:
        self._make_room(offset, size)
        self.put_bytes(offset, other.contents.getvalue())
        for inner, address in other.addresses.items():
            self.addresses[offset + inner] = address

    def part(self, offset: i64, size: i64) -> Data:
        part = Data()
        for index in range(offset, min(offset + size, i64(len(self.contents)))):
            part.contents.append(self.contents[index])
            if self.addresses and index in self.addresses:
                part.addresses[index - offset] = self.addresses[index]
        return part

    def clear(self, offset: i64, size: i64) -> None:
        for index in range(offset, min(offset + size, i64(len(self.contents)))):
            self.contents[index] = 0
            if self.addresses:
                self.addresses.pop(index, None)

    def _make_room(self, offset: i64, size: i64) -> None:
        self.clear(offset, size)
        self._extend_to(offset + size)

    def _extend_to(self, end: i64) -> None:
        missing = end - len(self.contents)
        if missing > 0:
            self.contents.write(b"\0" * missing)

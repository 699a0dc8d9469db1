"""Damage the bytes of any file, or the fields of ELF files, archives and WebAssembly objects."""

import struct
from collections.abc import Callable
from random import Random

ODD_BYTES = b"\0\1\x7f\x80\xff\xe9\r\n\f\\\"'"
ARCHIVE_FIELDS = [(0, 16), (0, 16), (16, 12), (40, 8), (48, 10), (48, 10), (58, 2)]
ARCHIVE_WORDS = b"/ // /0 /1 /99999 /-1 /SYM64/ #1/8 #1/x 0 1 7 -1 -60 1_0 +4 9999999999 ../a/ \xff"
SHT_PROGBITS, SHT_NOBITS = 1, 8


def mutate_bytes(data: bytes, chance: Random) -> bytes:
    result = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 8])):
        index = chance.randrange(len(result) + 1)
        byte = bytes([chance.choice([chance.randrange(256), chance.choice(ODD_BYTES)])])
        replaced, replacement = chance.choice([(1, byte)] * 4 + [(0, byte), (1, b"")])
        result[index : index + replaced] = replacement
    is_cut = chance.random() < 0.4
    return data[: chance.randrange(len(data) + 1)] if is_cut else bytes(result)


def mutate_binary(data: bytes, chance: Random) -> bytes:
    return mutate_bytes(data, chance) if chance.random() < 0.15 else _mutate_fields(data, chance)


def _mutate_fields(data: bytes, chance: Random) -> bytes:
    formats: dict[bytes, Callable[[bytes, Random], bytes]] = {
        b"\x7fELF": _mutate_elf,
        b"!<ar": _mutate_archive,
        b"\0asm": _mutate_wasm,
    }
    return formats.get(data[:4], mutate_bytes)(data, chance)


def _other_number(old: int, bits: int, chance: Random) -> int:
    near = old + chance.choice([-24, -8, -1, 1, 2, 8, 24])
    edge = (1 << chance.choice([0, bits // 2, bits - 2, bits - 1, bits])) - chance.randrange(2)
    flipped = old ^ 1 << chance.randrange(bits)
    return chance.choice([near, edge, flipped, chance.randrange(48)]) % (1 << bits)


def _mutate_elf(data: bytes, chance: Random) -> bytes:
    segments, sections, segment_count, section_count = struct.unpack_from("<32x2Q8xH2xH", data)
    # Each table's offset and size, and the widths of a row's fields
    tables = [(16, 48, "2248884222222"), (segments, 56 * segment_count, "44888888")]
    tables += [(sections, 64 * section_count, "4488884488")] * 6
    rows = {2: "411288", 11: "411288", 4: "8448", 6: "88"}  # symbols, relocations, dynamic tags
    for index in range(section_count):
        kind, flags, offset, size = struct.unpack_from("<4xIQ8x2Q", data, sections + 64 * index)
        if kind != SHT_NOBITS and (kind != SHT_PROGBITS or chance.random() < 0.5):
            tables.append((offset, size, rows.get(kind) or chance.choice("1244")))
    result = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 4])):
        offset, size, row = chance.choice([table for table in tables if table[1]])
        widths = [int(digit) for digit in row]
        column = chance.randrange(len(widths))
        start = offset + chance.randrange(0, size, sum(widths)) + sum(widths[:column])
        field = slice(start, start + widths[column])
        number = _other_number(int.from_bytes(data[field], "little"), 8 * widths[column], chance)
        result[field] = number.to_bytes(widths[column], "little")
    return bytes(result)


def _mutate_archive(data: bytes, chance: Random) -> bytes:
    members, offset = [], 8
    while offset < len(data):
        members.append((offset, int(data[offset + 48 : offset + 58])))
        offset += 60 + members[-1][1] + members[-1][1] % 2
    header, size = chance.choice([*members, members[0]])
    if chance.random() < 0.5:
        start, size = chance.choice(ARCHIVE_FIELDS)
        start += header
        number = b"%d" % _other_number(members[-1][1], 16, chance)
        new = chance.choice([*ARCHIVE_WORDS.split(), b"", number, number])
    elif data[header : header + 2] == b"/ ":
        count = int.from_bytes(data[header + 60 : header + 64], "big")
        start, size = header + 60 + 4 * chance.randint(0, count + 1), 4
        number_there = int.from_bytes(data[start : start + 4], "big")
        value = chance.choice([_other_number(number_there, 32, chance), chance.choice(members)[0]])
        new = value.to_bytes(4, "big")
    else:
        start = header + 60
        new = _mutate_fields(data[start : start + size], chance)
    return data[:start] + new[:size].ljust(size) + data[start + size :]


def _mutate_wasm(data: bytes, chance: Random) -> bytes:
    return data[:8] + _mutate_section(data[8:], chance)


def _mutate_section(data: bytes, chance: Random) -> bytes:
    """Change one number in one of a run of sections, and make the section's size agree."""
    sections, offset = [], 0
    while offset < len(data):
        size, start = _read_leb128(data, offset + 1)
        is_linking = data.startswith(b"\7linking", start)
        sections += [(offset + 1, start, start + size)] * (5 if is_linking else 1)
        offset = start + size
    size_field, start, end = chance.choice(sections)
    body = data[start:end]
    if body.startswith(b"\7linking") and len(body) > 9:
        body = body[:9] + _mutate_section(body[9:], chance)
    else:
        index = chance.randrange(len(body))
        old, after = _read_leb128(body + b"\0", index)
        number = _other_number(old, chance.choice([3, 7, 7, 32, 35]), chance)
        body = body[:index] + _leb128(number) + body[after:]
    return data[:size_field] + _leb128(len(body)) + body + data[end:]


def _read_leb128(data: bytes, start: int) -> tuple[int, int]:
    end = next(index for index in range(start, len(data)) if data[index] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[start:end])), end


def _leb128(number: int) -> bytes:
    return (
        bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _leb128(number >> 7)
    )

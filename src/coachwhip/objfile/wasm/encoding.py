"""The parts of the binary format that objects and linked modules share."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.objfile.binary import patch
from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.objfile.wasm import model, opcodes
from coachwhip.objfile.wasm.model import Chunk, Symbol
from coachwhip.support.native import Final, final, i64, u8

MAGIC: Final = b"\0asm\1\0\0\0"

CUSTOM_SECTION: Final = 0
TYPE_SECTION: Final = 1
IMPORT_SECTION: Final = 2
FUNCTION_SECTION: Final = 3
TABLE_SECTION: Final = 4
MEMORY_SECTION: Final = 5
GLOBAL_SECTION: Final = 6
EXPORT_SECTION: Final = 7
ELEMENT_SECTION: Final = 9
CODE_SECTION: Final = 10
DATA_SECTION: Final = 11

# What is imported or exported
EXTERNAL_FUNCTION: Final = 0
EXTERNAL_TABLE: Final = 1
EXTERNAL_MEMORY: Final = 2
EXTERNAL_GLOBAL: Final = 3

# The parts of the section called "linking"
LINKING_VERSION: Final = 2
SEGMENT_INFO: Final = 5
INIT_FUNCS: Final = 6
SYMBOL_TABLE: Final = 8

PAGE_SIZE: Final = 1 << 16


def unsigned(value: i64) -> bytes:
    out = BytesWriter()
    write_uleb128(out, value)
    return out.getvalue()


def sized(contents: bytes) -> bytes:
    return unsigned(len(contents)) + contents


def vector(items: list[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def section(identifier: i64, contents: bytes) -> bytes:
    return unsigned(identifier) + sized(contents)


def custom_section(name: bytes, contents: bytes) -> bytes:
    return section(CUSTOM_SECTION, sized(name) + contents)


def signed_32(value: i64) -> i64:
    return ((value & 0xFFFF_FFFF) ^ 0x8000_0000) - 0x8000_0000


def constant_expression(value: i64) -> bytes:
    out = BytesWriter()
    out.append(opcodes.I32_CONST)
    write_sleb128(out, signed_32(value))
    out.append(opcodes.END)
    return out.getvalue()


def signature_of(parameters: bytes, result: i64) -> bytes:
    out = BytesWriter()
    out.append(opcodes.FUNCTION_TYPE)
    write_uleb128(out, len(parameters))
    out.write(parameters)
    out.append(u8(result != opcodes.NO_TYPE))
    if result != opcodes.NO_TYPE:
        out.append(u8(result))
    return out.getvalue()


def element_section(functions: list[Symbol]) -> bytes:
    """Slot 0 stays empty, so that a call through a null pointer traps."""
    indices = vector([unsigned(function.index) for function in functions])
    return section(ELEMENT_SECTION, vector([b"\0" + constant_expression(1) + indices]))


@final
class Encoder:
    """Writes what refers to symbols and types, once the symbols have their values."""

    def __init__(self) -> None:
        self._types: Final[dict[bytes, int]] = {}

    def type_index(self, signature: bytes) -> i64:
        return self._types.setdefault(signature, len(self._types))

    def type_section(self) -> bytes:
        """Ask for this last."""
        return section(TYPE_SECTION, vector(list(self._types)))

    def function_import(self, function: Symbol) -> bytes:
        names = sized(function.module) + sized(function.host_name or function.name)
        return names + unsigned(EXTERNAL_FUNCTION) + unsigned(self.type_index(function.signature))

    def function_section(self, functions: list[Chunk]) -> bytes:
        indices = [unsigned(self.type_index(function.signature)) for function in functions]
        return section(FUNCTION_SECTION, vector(indices))

    def code_section(self, functions: list[Chunk]) -> bytes:
        out = BytesWriter()
        write_uleb128(out, len(functions))
        for function in functions:
            write_uleb128(out, len(function.contents))
            self.write_chunk(out, function)
        return section(CODE_SECTION, out.getvalue())

    def write_chunk(self, out: BytesWriter, chunk: Chunk) -> None:
        start = chunk.position = len(out)
        out.write(chunk.contents)
        for relocation in chunk.relocations:
            type_, symbol = relocation.type, relocation.symbol
            if type_ == model.TYPE_INDEX_LEB:
                value = self.type_index(relocation.signature)
            elif model.TABLE_INDEX_SLEB <= type_ <= model.MEMORY_ADDR_I32:
                value = (symbol.address + relocation.addend) & 0xFFFF_FFFF
            else:
                value = symbol.index
            at = start + relocation.offset
            if type_ == model.TABLE_INDEX_I32 or type_ == model.MEMORY_ADDR_I32:
                patch(out, at, 4, value)
                continue
            if type_ == model.MEMORY_ADDR_SLEB:
                value = signed_32(value)
            for digit in range(4):
                out[at + digit] = u8(value >> 7 * digit & 0x7F | 0x80)
            out[at + 4] = u8(value >> 28 & 0x7F)

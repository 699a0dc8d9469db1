"""An object as its writer, its reader and the linker see it (tool conventions, Linking.md).

A signature is the bytes of a function type, as the type section has them.
"""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

# Kinds of symbol
FUNCTION: Final = 0
DATA: Final = 1
GLOBAL: Final = 2
SECTION: Final = 3
TABLE: Final = 5

# Their flags
WEAK: Final = 0x1
LOCAL: Final = 0x2
HIDDEN: Final = 0x4
UNDEFINED: Final = 0x10
EXPORTED: Final = 0x20
EXPLICIT_NAME: Final = 0x40
NO_STRIP: Final = 0x80

# Relocations. A field in code is padded to five bytes, and one in data has four.
FUNCTION_INDEX_LEB: Final = 0
TABLE_INDEX_SLEB: Final = 1
TABLE_INDEX_I32: Final = 2
MEMORY_ADDR_LEB: Final = 3
MEMORY_ADDR_SLEB: Final = 4
MEMORY_ADDR_I32: Final = 5
TYPE_INDEX_LEB: Final = 6
GLOBAL_INDEX_LEB: Final = 7
TABLE_NUMBER_LEB: Final = 20
PADDED_ZERO: Final = b"\x80\x80\x80\x80\0"

DEFAULT_MODULE: Final = b"env"
STACK_POINTER: Final = b"__stack_pointer"
FUNCTION_TABLE: Final = b"__indirect_function_table"
DEFAULT_PRIORITY: Final = 65535


@final
class Symbol:
    def __init__(self, kind: i64, name: bytes, flags: i64) -> None:
        self.kind = kind
        self.name = name
        self.flags = flags
        self.signature = b""
        self.chunk: Chunk | None = None  # if it is defined
        self.offset: i64 = 0
        self.size: i64 = 0
        # What the host calls an import or an export
        self.module = DEFAULT_MODULE
        self.host_name = b""
        # Set for writing: its place in the symbol table, and what relocations are to hold.
        self.number: i64 = 0
        self.index: i64 = 0
        self.address: i64 = 0  # for a function, its slot in the table

    def define(self, chunk: Chunk) -> None:
        self.chunk = chunk
        self.signature = chunk.signature
        self.size = len(chunk.contents)


@final
class Relocation:
    def __init__(
        self, type_: i64, offset: i64, symbol: Symbol, addend: i64 = 0, signature: bytes = b""
    ) -> None:
        self.type = type_
        self.offset = offset  # in its chunk
        self.symbol = symbol  # for a type's index, the table
        self.addend: Final = addend
        self.signature: Final = signature  # what a call expects


@final
class Chunk:
    """A function's body or a data segment, which a linker keeps or drops as a whole."""

    def __init__(
        self, name: bytes, contents: bytes, relocations: list[Relocation], signature: bytes = b""
    ) -> None:
        self.name = name
        self.contents: Final = contents
        self.relocations: Final = relocations
        self.signature: Final = signature
        self.alignment: i64 = 1
        self.place: i64 = 0  # a function's index, or a segment's address
        self.position: i64 = 0  # in the section that it was written to


@final
class WasmObject:
    def __init__(self, name: str) -> None:
        self.name: Final = name
        self.symbols: Final[list[Symbol]] = []
        self.functions: Final[list[Chunk]] = []
        self.segments: Final[list[Chunk]] = []
        self.constructors: Final[list[tuple[int, Symbol]]] = []  # with their priorities


def has_addend(relocation_type: i64) -> bool:
    return MEMORY_ADDR_LEB <= relocation_type <= MEMORY_ADDR_I32

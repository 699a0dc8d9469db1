"""Machine types: all that the code generator and the machines know of a value's type.

A scalar type is a small number. Their order matters, since classes of them are tested by range.
"""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

VOID: Final = 0
I8: Final = 1
U8: Final = 2
I16: Final = 3
U16: Final = 4
I32: Final = 5
U32: Final = 6
I64: Final = 7
U64: Final = 8
F32: Final = 9
F64: Final = 10
F80: Final = 11
# A Target does no arithmetic on the types from here on; it only copies and passes them.
F128: Final = 12
I128: Final = 13
U128: Final = 14
BLOCK: Final = 15

_LOG_SIZES: Final = 0x0444_4323_3221_1000  # a hexadecimal digit for each type


def size_of(type_: i64) -> i64:
    return i64(1) << (_LOG_SIZES >> type_ * 4 & 0xF)


def is_signed(type_: i64) -> bool:
    """Whether an integer type is signed."""
    return type_ & 1 != 0


def is_float(type_: i64) -> bool:
    return F32 <= type_ <= F128


def is_narrow(type_: i64) -> bool:
    return type_ < I32


def as_i32(number: i64) -> i64:
    """The low 32 bits, extended by their sign."""
    return ((number & 0xFFFF_FFFF) ^ 0x8000_0000) - 0x8000_0000


def unsigned_of_size(size: i64) -> i64:
    """The widest unsigned type that is no larger than `size` bytes."""
    if size >= 8:
        return U64
    if size >= 4:
        return U32
    return U16 if size >= 2 else U8


# No calling convention looks at the fields of anything larger, unless padding makes it so.
LARGEST_DESCRIBED_SHAPE: Final = 64

# The bits of `Shape.contents`: what there is anywhere inside, that its fields do not show
HAS_UNION: Final = 1
HAS_POINTER: Final = 2
HAS_FLEXIBLE_ARRAY: Final = 4
HAS_ZERO_LENGTH_ARRAY: Final = 8
HAS_EMPTY_ELEMENTS: Final = 16  # or an empty union
HAS_COMPLEX: Final = 32
HAS_PACKED_RECORD: Final = 64  # one whose alignment is below the size of the first field


@final
class Shape:
    """An aggregate as a calling convention sees it: its scalar leaves, by offset and type."""

    def __init__(self, size: i64, alignment: i64, fields: list[tuple[i64, i64]]) -> None:
        self.size: Final = size
        self.alignment: Final = alignment
        self.fields: Final = fields
        self.bit_fields: Final[list[tuple[i64, i64]]] = []  # the offset and number of their bytes
        self.unnamed_bit_fields: i64 = 0  # how many of those are only padding
        self.vector_count: i64 = 0  # how many of the fields stand for vectors
        self.is_complex = False
        self.is_padding = False  # all through: it has no member that can hold a value
        # What it would have without an `aligned` attribute on the whole.
        self.natural_alignment = alignment
        self.contents: i64 = 0

    def is_one_value(self) -> bool:
        """Whether one scalar, vector or complex number fills it. gcc then overlooks the rest."""
        count = 2 if self.contents & HAS_COMPLEX else 1
        if len(self.fields) != count or self.contents & (HAS_UNION | HAS_FLEXIBLE_ARRAY):
            return False
        return size_of(self.fields[0][1]) * count == self.size


def scalar_shape(type_: i64) -> Shape:
    return Shape(size_of(type_), size_of(type_), [(0, type_)])

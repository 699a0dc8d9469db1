"""The calling convention (AAPCS64, section 6.8)."""

from __future__ import annotations

from coachwhip.arch.aarch64.opcodes import RESULT_ADDRESS, V0, X0
from coachwhip.arch.convention import ON_STACK, Convention, Piece
from coachwhip.platform.scalars import (
    HAS_COMPLEX,
    HAS_FLEXIBLE_ARRAY,
    HAS_ZERO_LENGTH_ARRAY,
    U64,
    VOID,
    Shape,
    is_float,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64

ARGUMENT_REGISTERS: Final = 8  # of each class
_MOST_MEMBERS: Final = 4


def homogeneous_type(shape: Shape) -> i64:
    """The type of an aggregate of up to four floats or vectors without padding, or VOID."""
    if not shape.fields or shape.bit_fields or 0 < shape.vector_count < len(shape.fields):
        return VOID
    if shape.contents & (HAS_FLEXIBLE_ARRAY | HAS_ZERO_LENGTH_ARRAY):
        if not shape.is_one_value() or not (shape.vector_count or shape.contents & HAS_COMPLEX):
            return VOID
    type_ = shape.fields[0][1]
    size = size_of(type_)
    if not is_float(type_) or shape.size > size * _MOST_MEMBERS:
        return VOID
    covered: i64 = 0
    for offset, member in shape.fields:
        if member != type_ or offset % size:
            return VOID
        covered |= i64(1) << offset // size
    is_full = shape.size % size == 0 and covered == (i64(1) << shape.size // size) - 1
    return type_ if is_full else VOID


@final
class Aapcs64(Convention):
    def __init__(self) -> None:
        super().__init__(stack_alignment=16)

    def scalar(self, type_: i64) -> i64:
        if type_ <= U64:
            if self.integers_used < ARGUMENT_REGISTERS:
                self.integers_used += 1
                return X0 + self.integers_used - 1
        elif self.floats_used < ARGUMENT_REGISTERS:
            self.floats_used += 1
            return V0 + self.floats_used - 1
        return ON_STACK

    def by_reference(self, shape: Shape) -> bool:
        return shape.size > 16 and homogeneous_type(shape) == VOID

    def stack_alignment_of(self, shape: Shape) -> i64:
        return 16 if shape.natural_alignment >= 16 else 8

    def aggregate(self, shape: Shape) -> list[Piece] | None:
        """One that does not fit in the registers that are left uses those up."""
        type_ = homogeneous_type(shape)
        if type_ != VOID:
            size = size_of(type_)
            if self.floats_used + shape.size // size > ARGUMENT_REGISTERS:
                self.floats_used = ARGUMENT_REGISTERS
                return None
            members = range(shape.size // size)
            return [Piece(index * size, type_, self.scalar(type_)) for index in members]
        words = (shape.size + 7) >> 3
        if words == 2 and shape.natural_alignment >= 16:
            self.integers_used += self.integers_used & 1
        if self.integers_used + words > ARGUMENT_REGISTERS:
            self.integers_used = ARGUMENT_REGISTERS
            return None
        return [
            Piece(word * 8, unsigned_of_size((shape.size - word * 8) * 2 - 1), self.scalar(U64))
            for word in range(words)
        ]

    def scalar_result(self, type_: i64) -> i64:
        return X0 if type_ <= U64 else V0

    def aggregate_result(self, shape: Shape) -> list[Piece] | None:
        return None if self.by_reference(shape) else Aapcs64().aggregate(shape)

    def result_address(self) -> i64:
        return RESULT_ADDRESS

"""The LP64D calling convention (RISC-V ELF psABI, sections 2.1 and 2.2)."""

from __future__ import annotations

from coachwhip.arch.convention import ON_STACK, Convention, Piece
from coachwhip.arch.riscv64.registers import A0, ARGUMENT_COUNT, FA0
from coachwhip.platform.scalars import (
    F32,
    F64,
    HAS_EMPTY_ELEMENTS,
    HAS_FLEXIBLE_ARRAY,
    HAS_PACKED_RECORD,
    HAS_POINTER,
    HAS_UNION,
    HAS_ZERO_LENGTH_ARRAY,
    U64,
    Shape,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64

WORD_SIZE: Final = 8
PAIR_SIZE: Final = 16  # anything larger that cannot use the float registers goes by reference


def _float_count(shape: Shape) -> i64:
    """How many floats a structure has, if it is one float, two, or one and an integer; else 0."""
    if len(shape.fields) + len(shape.bit_fields) > 2 or shape.vector_count:
        return 0
    if shape.contents & (HAS_UNION | HAS_POINTER | HAS_FLEXIBLE_ARRAY):
        return 0
    if shape.contents & (HAS_ZERO_LENGTH_ARRAY | HAS_EMPTY_ELEMENTS):
        # gcc passes it as its one value only if that is sure to be aligned.
        if not shape.is_one_value() or shape.contents & HAS_PACKED_RECORD:
            return 0
    count: i64 = 0
    for _, type_ in shape.fields:
        if type_ > F64:
            return 0
        count += i64(type_ >= F32)
    return count


def _leaves(shape: Shape) -> list[tuple[i64, i64]]:
    bit_fields = [(offset, unsigned_of_size(2 * size - 1)) for offset, size in shape.bit_fields]
    return shape.fields + bit_fields


@final
class Lp64d(Convention):
    def __init__(self) -> None:
        super().__init__(stack_alignment=PAIR_SIZE)

    def scalar(self, type_: i64) -> i64:
        if type_ >= F32 and self.floats_used < ARGUMENT_COUNT and not self.is_unnamed:
            self.floats_used += 1
            return FA0 + self.floats_used - 1
        if self.integers_used == ARGUMENT_COUNT:
            return ON_STACK
        self.integers_used += 1
        return A0 + self.integers_used - 1

    def _is_flattened(self, shape: Shape) -> bool:
        floats = _float_count(shape)
        return (
            floats > 0
            and not self.is_unnamed
            and self.floats_used + floats <= ARGUMENT_COUNT
            and self.integers_used + len(_leaves(shape)) - floats <= ARGUMENT_COUNT
        )

    def by_reference(self, shape: Shape) -> bool:
        return shape.size > PAIR_SIZE and not self._is_flattened(shape)

    def aggregate(self, shape: Shape) -> list[Piece] | None:
        if self._is_flattened(shape):
            return [Piece(offset, type_, self.scalar(type_)) for offset, type_ in _leaves(shape)]
        if shape.size == 0 and self.is_unnamed:
            return []
        if self.is_unnamed and shape.alignment >= PAIR_SIZE:
            self.integers_used += self.integers_used & 1
        if self.integers_used == ARGUMENT_COUNT:
            return None
        return [
            Piece(offset, unsigned_of_size(2 * (shape.size - offset) - 1), self.scalar(U64))
            for offset in range(0, shape.size, WORD_SIZE)
        ]

    def stack_alignment_of(self, shape: Shape) -> i64:
        return min(shape.alignment, i64(PAIR_SIZE))

    def scalar_result(self, type_: i64) -> i64:
        return A0 if type_ <= U64 else FA0

    def aggregate_result(self, shape: Shape) -> list[Piece] | None:
        """A result goes where a first argument would."""
        first = Lp64d()
        return None if first.by_reference(shape) else first.aggregate(shape)

"""A calling convention: one classifier a machine, for caller, callee and `va_arg` alike."""

from __future__ import annotations

from coachwhip.platform.scalars import U64, Shape
from coachwhip.support.native import Final, final, i64

ON_STACK: Final = -1
_STACK_SLOT: Final = 8


@final
class Piece:
    """The part of an aggregate that travels in one register. An F80 has no numbered register.

    The last piece may be ON_STACK, where it takes a word.
    """

    def __init__(self, offset: i64, type_: i64, register: i64) -> None:
        self.offset: Final = offset
        self.type: Final = type_
        self.register: Final = register


class Convention:
    """Hands out the locations of one signature's arguments, in order, after `begin`."""

    def __init__(self, stack_alignment: i64) -> None:
        self.least_stack_alignment: Final = stack_alignment
        self.integers_used: i64 = 0
        self.floats_used: i64 = 0
        self.stack_size: i64 = 0
        self.stack_alignment = stack_alignment
        self.is_unnamed = False  # the arguments from here on match `...`

    def begin(self) -> None:
        self.integers_used = 0
        self.floats_used = 0
        self.stack_size = 0
        self.stack_alignment = self.least_stack_alignment
        self.is_unnamed = False

    def scalar(self, type_: i64) -> i64:
        """The register of the next argument, or ON_STACK. It may be of the other class."""
        raise NotImplementedError

    def by_reference(self, shape: Shape) -> bool:
        """Whether the caller passes the address of a copy in place of this argument."""
        return False

    def stack_alignment_of(self, shape: Shape) -> i64:
        return shape.alignment

    def aggregate(self, shape: Shape) -> list[Piece] | None:
        """The registers of the next argument, or None if it goes on the stack."""
        raise NotImplementedError

    def on_stack(self, size: i64, alignment: i64) -> i64:
        """The offset of the next stack argument from the stack pointer at the call."""
        if alignment > self.stack_alignment:
            self.stack_alignment = alignment
        offset = (self.stack_size + alignment - 1) & -alignment
        self.stack_size = (offset + size + _STACK_SLOT - 1) & -_STACK_SLOT
        return offset

    def scalar_result(self, type_: i64) -> i64:
        raise NotImplementedError

    def aggregate_result(self, shape: Shape) -> list[Piece] | None:
        """None if the caller passes an address for it, first, and gets that back."""
        raise NotImplementedError

    def result_address(self) -> i64:
        """The register for that address."""
        return self.scalar(U64)

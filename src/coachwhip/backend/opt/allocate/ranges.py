"""What the allocator works on: the points of a function, and where each value is live.

Each instruction has two points: it reads at an even one and writes at the next. A block begins with
a pair of its own, where its phis are written; RECEIVEs share the pair of what they follow.
"""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Instruction
from coachwhip.support.native import Final, final, i64, mypyc_attr, vec

IN_MEMORY: Final = -1  # as a register
NO_VALUE: Final = -1


@final
@mypyc_attr(acyclic=True)
class Segment:
    """The points from `start` up to `end` of the value with this index."""

    def __init__(self, start: i64, end: i64, value: i64) -> None:
        self.start: Final = start
        self.end = end
        self.value: Final = value
        self.owner: i64 = IN_MEMORY  # the index of its bundle, and in the end its register


@final
@mypyc_attr(acyclic=True)
class Use:
    """A read of a value, or its definition."""

    def __init__(self, point: i64, value: i64, weight: i64, needs_register: bool) -> None:
        self.point: Final = point
        self.end = point + 1
        self.value: Final = value
        self.weight = weight  # what one more instruction here would cost
        self.needs_register: Final = needs_register
        # A move is saved by being in this register, or in the same one as this value.
        self.register: i64 = NO_REGISTER
        self.partner: i64 = NO_VALUE
        self.is_on_edge = False
        self.avoids: i64 = 0  # registers


@final
class Web:
    """Values that phis join and that are never live together. They share one spill slot."""

    def __init__(self, first: Life) -> None:
        self.lives: Final = [first]
        self.segments = first.segments  # shared with that life, until another joins
        self.register: i64 = IN_MEMORY  # the one that a part of it was last given
        self.slot: i64 = -1


@final
class Life:
    """One value's segments and uses, in order, and the registers that it gets."""

    def __init__(self, instruction: Instruction, index: i64, born: i64) -> None:
        self.instruction: Final = instruction
        self.index: Final = index
        self.born: Final = born
        self.is_literal: Final = instruction.opcode == ir.LITERAL  # made again, and never stored
        self.segments: Final[list[Segment]] = []
        self.uses: Final[list[Use]] = []
        self.web: i64 = index
        self.preferred: i64 = NO_REGISTER  # the register that it, or what it feeds, must end in
        self.register: i64 = IN_MEMORY
        self.pieces: list[Segment] | None = None  # if it is split: those that have registers
        self.is_stored_at_birth = False

    def register_at(self, point: i64) -> i64:
        pieces = self.pieces
        if pieces is None:
            return self.register
        index = first_ending_after(pieces, point)
        if index < len(pieces) and pieces[index].start <= point:
            return pieces[index].owner
        return IN_MEMORY


def first_ending_after(segments: list[Segment], point: i64) -> i64:
    low: i64 = 0
    high: i64 = len(segments)
    while low < high:
        middle = (low + high) >> 1
        if segments[middle].end > point:
            high = middle
        else:
            low = middle + 1
    return low


def extend(segments: list[Segment], start: i64, end: i64, value: i64) -> None:
    """Add a segment at the end, as a part of the last one if they touch."""
    if segments:
        last = segments[len(segments) - 1]
        if last.end == start and last.value == value:
            last.end = end
            return
    segments.append(Segment(start, end, value))


@final
class Timeline:
    """The tables by pair have one entry for each pair of points, and one more."""

    def __init__(self, blocks: list[Block], pairs: i64) -> None:
        self.blocks: Final = blocks
        self.pairs: Final = pairs
        self.starts = vec[i64]([0] * (len(blocks) + 1))  # by block: its first point
        # By block: the first point after it whose innermost loop is another.
        self.loop_changes = vec[i64]([pairs * 2] * len(blocks))
        self.weights = vec[i64]([0] * len(blocks))
        self.block_numbers = vec[i64]([0] * (pairs + 1))
        self.clobbers = vec[i64]([0] * (pairs + 1))
        self.ever_clobbered: i64 = 0
        self.next_clobber = vec[i64]([pairs] * (pairs + 1))  # the first pair from here with any
        self.next_call = vec[i64]([pairs] * (pairs + 1))

    def block_at(self, point: i64) -> i64:
        return self.block_numbers[point >> 1]

    def begins_block(self, point: i64) -> bool:
        return self.starts[self.block_at(point)] == point

    def has_call_between(self, start: i64, end: i64) -> bool:
        """Whether a call comes after a read at `start` or later, and ends before `end`."""
        return self.next_call[start >> 1] * 2 + 1 < end

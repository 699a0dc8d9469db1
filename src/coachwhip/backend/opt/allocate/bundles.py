"""A bundle is what gets one register: a web at first, and then the parts that it is split into."""

from __future__ import annotations

from coachwhip.backend.opt.allocate.ranges import IN_MEMORY, Segment, Timeline, Use
from coachwhip.backend.opt.ir.graph import Loop
from coachwhip.support.native import Final, final, i64

# How a bundle may still be split, from the least drastic way on.
BY_LOOPS: Final = 0
AROUND_CALLS: Final = 1
BY_PATHS: Final = 2
BY_USES: Final = 3
NO_FURTHER: Final = 4

IRRESISTIBLE: Final = 1 << 60  # the priority of what cannot do without a register


@final
class Bundle:
    def __init__(self, web: i64, stage: i64, segments: list[Segment], uses: list[Use]) -> None:
        self.web: Final = web
        self.stage = stage
        self.segments = segments
        self.uses: Final = uses
        self.loop: Loop | None = None  # one that it lies within
        self.index: i64 = 0
        self.register: i64 = IN_MEMORY
        self.stamp: i64 = 0
        # From `measure`
        self.size: i64 = 0
        self.forbidden: i64 = 0  # the registers that are clobbered while it is live
        self.spill_cost: i64 = 0  # of having no register
        self.crossing_cost: i64 = 0  # of having one that calls clobber, as far as that is less
        self.needs_register = False
        self.priority: i64 = 0

    def measure(self, timeline: Timeline, is_literal: bool) -> None:
        for use in self.uses:
            self.forbidden |= use.avoids
            self.needs_register = self.needs_register or use.needs_register
            self.spill_cost += use.weight * (3 if use.needs_register and not is_literal else 2)
        for segment in self.segments:
            self.size += segment.end - segment.start
            self._measure_crossings(segment, timeline)
        if is_literal:
            self.spill_cost //= 2
            self.crossing_cost //= 2
        is_adjacent = self.size == 2 and self.segments[0].start & 1 != 0
        if self.needs_register and (self.stage == NO_FURTHER or is_adjacent or self.size == 1):
            self.priority = IRRESISTIBLE
        else:
            self.priority = self.priority_for(self.spill_cost)

    def _measure_crossings(self, segment: Segment, timeline: Timeline) -> None:
        pair = timeline.next_clobber[(segment.start + 1) >> 1]
        last_block: i64 = -1
        while pair * 2 + 1 < segment.end:
            if self.crossing_cost > self.spill_cost and self.forbidden == timeline.ever_clobbered:
                return
            self.forbidden |= timeline.clobbers[pair]
            if timeline.next_call[pair] == pair:
                block = timeline.block_numbers[pair]
                self.crossing_cost += timeline.weights[block] * (2 if block == last_block else 5)
                last_block = block
            pair = timeline.next_clobber[pair + 1]

    def priority_for(self, cost: i64) -> i64:
        """A long bundle keeps its register from more rivals, but not in proportion."""
        digits: i64 = int(self.size).bit_length()
        return cost * 16 // (16 + digits * digits)

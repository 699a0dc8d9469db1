"""Gives registers to bundles, the longest first.

A bundle takes a free register if there is one, and otherwise evicts rivals that matter less. If it
can do neither, it is split and its parts queue again. So a variable that matters keeps one register
for its whole life, and the cost of a shortage falls on what runs least.
"""

from __future__ import annotations

from coachwhip.arch.machine import REGISTER_LIMIT, bit, lowest
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.allocate import bundles, splitting
from coachwhip.backend.opt.allocate.bundles import IRRESISTIBLE, Bundle
from coachwhip.backend.opt.allocate.occupancy import Masks, Occupancy
from coachwhip.backend.opt.allocate.ranges import (
    IN_MEMORY,
    NO_VALUE,
    Life,
    Segment,
    Timeline,
    Use,
    Web,
)
from coachwhip.backend.opt.context import Context
from coachwhip.platform.scalars import F32, F64
from coachwhip.support.native import Final, final, i64, vec

_QUEUES: Final = 32  # by the number of digits in a bundle's size
_SHORT: Final = 64  # points, for a value whose preferred register others should avoid


@final
class Assignment:
    def __init__(
        self, timeline: Timeline, lives: list[Life], webs: list[Web], usable: i64, context: Context
    ) -> None:
        self._timeline: Final = timeline
        self._lives: Final = lives
        self._webs: Final = webs
        self._usable: Final = usable
        self._context: Final = context
        self._preserved: Final = context.extension.preserved
        self._order = vec[i64](context.extension.order)
        self._bundles: Final[list[Bundle]] = []
        self._queues: Final[list[list[Bundle]]] = [[] for _ in range(_QUEUES)]
        self._highest: i64 = 0
        self._occupancy: Final = Occupancy(timeline.pairs * 2, self._bundles)
        self._wanted: Final = Masks(timeline.pairs * 2)
        self._scores = vec[i64]([0] * REGISTER_LIMIT)
        self._unsaved = self._preserved  # using one of these costs a save and a restore
        self._forgone: i64 = 0

    def run(self) -> None:
        for life in self._lives:
            segment = life.segments[0]
            if life.preferred != NO_REGISTER and segment.end - segment.start < _SHORT:
                self._wanted.add(segment, bit(life.preferred))
        for index in range(i64(len(self._webs)) - 1, -1, -1):
            web = self._webs[index]
            if web.lives:
                self._add(Bundle(index, bundles.BY_LOOPS, web.segments, _uses_of(web)))
        while self._highest >= 0:
            queue = self._queues[self._highest]
            if queue:
                self._allocate(queue.pop())
            else:
                self._highest -= 1
        self._record()

    def _add(self, bundle: Bundle) -> None:
        bundle.measure(self._timeline, self._webs[bundle.web].lives[0].is_literal)
        bundle.index = len(self._bundles)
        self._bundles.append(bundle)
        self._enqueue(bundle)

    def _enqueue(self, bundle: Bundle) -> None:
        level: i64 = int(bundle.size).bit_length() if bundle.spill_cost else 0
        self._queues[level].append(bundle)
        self._highest = max(self._highest, level)

    def _allocate(self, bundle: Bundle) -> None:
        web = self._webs[bundle.web]
        allowed = self._usable & ~bundle.forbidden
        floats = self._context.extension.float_registers
        type_ = web.lives[0].instruction.type
        allowed &= floats if type_ >= F32 else ~floats
        if type_ > F64:
            allowed &= ~self._preserved  # a callee keeps only 64 bits of those
        if not bundle.spill_cost and web.lives[0].pieces is not None:
            # A part with no uses is worth a register only if that saves moving in and out.
            allowed &= 0 if web.register == IN_MEMORY else bit(web.register)
        fallback_cost = min(bundle.spill_cost, bundle.crossing_cost or bundle.spill_cost)
        free = self._occupancy.taken.absent_from(bundle.segments, allowed)
        if free and not free & ~self._unsaved and not self._is_worth_saving(bundle, fallback_cost):
            free = 0
        if free:
            self._take(bundle, self._best_of(free, bundle))
        elif not self._evict_for(bundle, allowed & ~self._unsaved, fallback_cost):
            self._split(bundle)

    def _is_worth_saving(self, bundle: Bundle, fallback_cost: i64) -> bool:
        """Another preserved register is, once going without has cost as much as saving it."""
        self._forgone += fallback_cost
        if bundle.priority != IRRESISTIBLE and self._forgone < self._timeline.weights[0] * 3:
            return False
        self._forgone = 0
        return True

    def _take(self, bundle: Bundle, register: i64) -> None:
        self._occupancy.take(bundle, register)
        self._unsaved &= ~bit(register)
        self._webs[bundle.web].register = register

    def _best_of(self, free: i64, bundle: Bundle) -> i64:
        if free & (free - 1) == 0:
            return lowest(free)
        hinted = self._most_hinted(free, bundle)
        if hinted != NO_REGISTER:
            return hinted
        free = free & ~self._unsaved or free
        free = self._wanted.absent_from(bundle.segments, free) or free
        for register in self._order:
            if free & bit(register):
                return register
        raise AssertionError("a register that is free has a place in the order")

    def _most_hinted(self, free: i64, bundle: Bundle) -> i64:
        scores, webs = self._scores, self._webs
        web = webs[bundle.web]
        scored = self._score(web.register, 2, free, 0)
        scored = self._score(web.lives[0].preferred, 1, free, scored)
        for use in bundle.uses:
            scored = self._score(use.register, use.weight, free, scored)
            if use.partner != NO_VALUE and use.weight:
                register = webs[self._lives[use.partner].web].register
                scored = self._score(register, use.weight, free, scored)
        best: i64 = NO_REGISTER
        while scored:
            register = lowest(scored)
            scored &= scored - 1
            if best == NO_REGISTER or scores[register] > scores[best]:
                best = register
        return best

    def _score(self, register: i64, weight: i64, free: i64, scored: i64) -> i64:
        """Give the registers that have a score now."""
        if register < 0 or not free & bit(register):
            return scored
        earlier: i64 = self._scores[register] if scored & bit(register) else 0
        self._scores[register] = earlier + weight
        return scored | bit(register)

    def _evict_for(self, bundle: Bundle, allowed: i64, fallback_cost: i64) -> bool:
        limit = bundle.priority
        if limit != IRRESISTIBLE:
            limit = bundle.priority_for(fallback_cost)
        best: i64 = NO_REGISTER
        losers: list[Bundle] = []
        while allowed and limit:
            register = lowest(allowed)
            allowed &= allowed - 1
            rivals: list[Bundle] = []
            total = self._occupancy.find_rivals(bundle, register, limit, rivals)
            if total < limit:
                best, limit, losers = register, total, rivals
        if best == NO_REGISTER:
            return False
        for loser in losers:
            self._occupancy.release(loser)
            loser.register = self._webs[loser.web].register = IN_MEMORY
            self._enqueue(loser)
        self._take(bundle, best)
        self._context.count("allocate.evictions")
        return True

    def _split(self, bundle: Bundle) -> None:
        assert bundle.priority != IRRESISTIBLE, "an instruction needs more registers than there are"
        web = self._webs[bundle.web]
        if web.lives[0].pieces is None:
            for life in web.lives:
                life.pieces = []
        for part in self._parts_of(bundle)[::-1]:
            self._add(part)

    def _parts_of(self, bundle: Bundle) -> list[Bundle]:
        timeline, context = self._timeline, self._context
        if not bundle.spill_cost:
            return []
        if bundle.stage == bundles.BY_LOOPS:
            parts = splitting.split_by_loops(bundle, timeline)
            if parts:
                context.count("allocate.split.by-loops")
                return parts
        if bundle.stage <= bundles.AROUND_CALLS and 0 < bundle.crossing_cost < bundle.spill_cost:
            context.count("allocate.split.around-calls")
            return [splitting.split_around_calls(bundle, timeline)]
        if bundle.stage <= bundles.BY_PATHS:
            context.count("allocate.split.by-paths")
            return splitting.split_by_paths(bundle, timeline)
        context.count("allocate.split.by-uses")
        return splitting.split_by_uses(bundle)

    def _record(self) -> None:
        for bundle in self._bundles:
            if bundle.register != IN_MEMORY:
                for segment in bundle.segments:
                    life = self._lives[segment.value]
                    life.register = segment.owner = bundle.register
                    if life.pieces is not None:
                        life.pieces.append(segment)
        for life in self._lives:
            if life.pieces is not None:
                life.pieces.sort(key=_start_of)


def _start_of(segment: Segment) -> int:
    return segment.start


def _point_of(use: Use) -> int:
    return use.point


def _uses_of(web: Web) -> list[Use]:
    if len(web.lives) == 1:
        return web.lives[0].uses
    return sorted([use for life in web.lives for use in life.uses], key=_point_of)

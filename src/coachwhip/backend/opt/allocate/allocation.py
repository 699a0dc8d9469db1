"""Allocates a function's registers, and works out the moves that join the parts of each value.

A value never changes, so it is stored either once, where it is defined, or wherever it leaves a
register, whichever runs less often.
"""

from __future__ import annotations

from coachwhip.arch.machine import bit
from coachwhip.backend.opt.allocate.assignment import Assignment
from coachwhip.backend.opt.allocate.liveness import Liveness
from coachwhip.backend.opt.allocate.ranges import IN_MEMORY, Life, Web, first_ending_after
from coachwhip.backend.opt.allocate.webs import join_webs
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform.scalars import F64
from coachwhip.support.native import Final, final, i64

# A location is a register, or one of these, or FIRST_SLOT less the index of a spill slot.
NOWHERE: Final = -1  # the value is made afresh
FIRST_SLOT: Final = -2

SLOT_SIZE: Final = 8

_SLOTS_TRIED: Final = 32


@final
class Move:
    def __init__(self, source: i64, destination: i64, value: Instruction) -> None:
        self.source: Final = source
        self.destination: Final = destination
        self.value: Final = value


@final
class Allocation:
    """The moves of each list happen at once. Those at either point precede the instruction."""

    def __init__(self, function: Function, usable: i64, context: Context) -> None:
        liveness = Liveness(function, context)
        liveness.analyse()
        self._context: Final = context
        self._timeline: Final = liveness.timeline
        self._lives: Final = liveness.lives
        self._webs: Final = (
            # A second return from `setjmp` needs each spill slot as the first one found it.
            [Web(life) for life in liveness.lives]
            if function.calls_setjmp
            else join_webs(liveness.lives, function.gate, context)
        )
        self._usable: Final = usable
        self._may_share_slots: Final = not function.calls_setjmp
        self.moves_at: Final[list[list[Move] | None]] = [None] * (liveness.timeline.pairs * 2)
        self.on_entry: Final[list[list[Move]]] = [[] for _ in function.blocks]
        self.on_exit: Final[list[list[Move]]] = [[] for _ in function.blocks]
        self._early: Final = _born_before_frame(function, liveness.lives)
        self.slot_count: i64 = 0
        self.changed: i64 = 0  # the registers that the function changes

    def run(self) -> None:
        timeline = self._timeline
        for life in self._early:
            for use in life.uses:
                use.avoids |= self._context.extension.preserved
        Assignment(timeline, self._lives, self._webs, self._usable, self._context).run()
        self._share_slots()
        for life in self._lives:
            if life.pieces is None:
                self.changed |= bit(life.register)
            else:
                self._join_pieces(life)
        for block in timeline.blocks:
            for phi in block.phis:
                self._feed(phi, block)
        self.changed |= timeline.ever_clobbered

    def needs_frame_early(self) -> bool:
        """Whether something before the gate was spilled, or is in a preserved register."""
        preserved = self._context.extension.preserved
        for life in self._early:
            if life.pieces is not None or bit(life.register) & preserved:
                return True
        return False

    def location(self, value: Instruction, point: i64) -> i64:
        if value.is_floating():
            return NOWHERE
        life = self._lives[value.mark]
        register = life.register_at(point)
        if register != IN_MEMORY:
            return register
        if life.is_literal:
            return NOWHERE
        return FIRST_SLOT - self._webs[life.web].slot

    def _share_slots(self) -> None:
        """Webs share a slot if one has ended before the other begins."""
        spilled = [w for w in self._webs if w.lives and w.lives[0].pieces is not None]
        ends: list[int] = []
        turn: i64 = 0
        for web in sorted(spilled, key=_first_point):
            first = web.lives[0]
            if first.is_literal:
                continue
            if first.instruction.type > F64:
                web.slot = len(ends)
                ends += [self._timeline.pairs * 2] * 2
                continue
            for _ in range(min(len(ends), _SLOTS_TRIED) if self._may_share_slots else 0):
                turn = (turn + 1) % len(ends)
                if ends[turn] < web.segments[0].start:
                    web.slot = turn
                    break
            if web.slot < 0:
                web.slot = len(ends)
                ends.append(0)
            ends[web.slot] = web.segments[-1].end
        self.slot_count = len(ends)
        self._context.add("allocate.spilled", len(spilled))

    def _moves_at(self, point: i64) -> list[Move]:
        moves = self.moves_at[point]
        if moves is None:
            moves = []
            self.moves_at[point] = moves
        return moves

    def _moves_on(self, block: Block, successor: Block) -> list[Move]:
        if block.terminator().opcode == ir.JUMP:
            return self.on_exit[block.number]
        return self.on_entry[successor.number]

    def _join_pieces(self, life: Life) -> None:
        """A store is noted as the list that it would go in, and the register that it is from."""
        timeline, value = self._timeline, life.instruction
        stores: list[tuple[list[Move], i64]] = []
        cost: i64 = 0
        for piece in life.pieces or []:
            self.changed |= bit(piece.owner)
            start, end = piece.start, piece.end
            is_in_slot = False
            if start != life.born and not timeline.begins_block(start):
                source = self.location(value, start - 1)
                is_in_slot = source < 0 and timeline.block_at(start) == timeline.block_at(end)
                if source != piece.owner:
                    self._moves_at(start).append(Move(source, piece.owner, value))
            if not is_in_slot and not timeline.begins_block(end) and _is_live_at(life, end):
                if life.register_at(end) == IN_MEMORY:
                    stores.append((self._moves_at(end), piece.owner))
                    cost += timeline.weights[timeline.block_at(end)]
        for segment in life.segments if life.pieces else []:
            number: i64 = timeline.block_at(segment.start - 1) + 1 if segment.start else 0
            while timeline.starts[number] < segment.end:
                cost += self._join_edges(life, timeline.blocks[number], stores)
                number += 1
        if not life.is_literal:
            self._store(life, stores, cost)

    def _join_edges(self, life: Life, block: Block, stores: list[tuple[list[Move], i64]]) -> i64:
        timeline, value = self._timeline, life.instruction
        destination = self.location(value, timeline.starts[block.number])
        cost: i64 = 0
        for predecessor in block.predecessors:
            source = self.location(value, timeline.starts[predecessor.number + 1] - 1)
            if source == destination:
                continue
            moves = self._moves_on(predecessor, block)
            if destination >= 0:
                moves.append(Move(source, destination, value))
            else:
                stores.append((moves, source))
                cost += min(timeline.weights[block.number], timeline.weights[predecessor.number])
        return cost

    def _store(self, life: Life, stores: list[tuple[list[Move], i64]], cost: i64) -> None:
        timeline, value = self._timeline, life.instruction
        slot = FIRST_SLOT - self._webs[life.web].slot
        first = life.register_at(life.born)
        if first == IN_MEMORY:
            life.is_stored_at_birth = True
        elif stores and timeline.weights[timeline.block_at(life.born)] <= cost:
            life.is_stored_at_birth = True
            self._moves_at(life.born + 1).append(Move(first, slot, value))
        else:
            for moves, register in stores:
                moves.append(Move(register, slot, value))

    def _feed(self, phi: Instruction, block: Block) -> None:
        life = self._lives[phi.mark]
        destination = self.location(phi, life.born)
        for index in range(i64(len(phi.inputs))):
            value, predecessor = phi.inputs[index], block.predecessors[index]
            source = self.location(value, self._timeline.starts[predecessor.number + 1] - 1)
            if source == destination or value.opcode == ir.UNDEFINED:
                continue
            if destination < 0 and not value.is_floating():
                other = self._lives[value.mark]
                if other.web == life.web and other.is_stored_at_birth:
                    continue
            self._moves_on(predecessor, block).append(Move(source, destination, value))


def _born_before_frame(function: Function, lives: list[Life]) -> list[Life]:
    if function.gate is None:
        return []
    return [life for life in lives if function.is_before_frame(life.instruction.block)]


def _first_point(web: Web) -> int:
    return web.segments[0].start


def _is_live_at(life: Life, point: i64) -> bool:
    index = first_ending_after(life.segments, point)
    return index < len(life.segments) and life.segments[index].start <= point

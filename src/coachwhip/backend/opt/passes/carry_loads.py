"""Keeps in a register a place in memory that each round of an inner loop loads.

A new slot mirrors the place, and `promote` makes that a value. Stores to the place stay, so memory
is always up to date, but the next round need not wait for them. After anything else that may change
the place it is loaded again, which must happen less often than the loads that are saved.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import (
    find_escapes,
    is_barrier,
    is_plain_write,
    is_private,
    may_overlap,
    may_write_anything,
)
from coachwhip.backend.opt.analysis.frequency import estimate_frequencies
from coachwhip.backend.opt.analysis.loops import add_preheaders, preheader_of
from coachwhip.backend.opt.analysis.speculation import cannot_fault
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Loop
from coachwhip.backend.opt.ir.storage import Slot
from coachwhip.backend.opt.passes.promote import promote_slots
from coachwhip.platform.scalars import F64, size_of
from coachwhip.support.native import Final, final, i64

_LARGEST_LOOP: Final = 300  # in instructions
_MOST_TRIED: Final = 12
_MOST_CARRIED: Final = 5


def carry_loads(function: Function, context: Context) -> None:
    add_preheaders(function)
    if not function.loops or context.options.favours_size:
        return
    estimate_frequencies(function)
    find_escapes(function)
    carried: i64 = 0
    for loop in function.loops:
        preheader = preheader_of(loop)
        if preheader is not None and loop.is_innermost:
            carried += _carry_in(function, loop, preheader, context)
    if carried:
        context.add("carry-loads.carried", carried)
        promote_slots(function, context)


def _carry_in(function: Function, loop: Loop, preheader: Block, context: Context) -> i64:
    carried: i64 = 0
    for load in _candidates(loop):
        place = _Place(load, loop, preheader, context)
        reason = place.objection()
        if reason:
            context.count("carry-loads.declined." + reason)
        elif carried < _MOST_CARRIED:
            place.mirror(Builder(function))
            carried += 1
    return carried


def _candidates(loop: Loop) -> list[Instruction]:
    """One load of each place whose address does not change."""
    loads: list[Instruction] = []
    size: i64 = 0
    for block in loop.blocks:
        size += len(block.instructions)
        if size > _LARGEST_LOOP:
            return []
        for load in block.instructions:
            if load.opcode != ir.LOAD or load.is_volatile or load.mode > F64:
                continue
            if len(loads) < _MOST_TRIED and not loop.contains(load.inputs[0].block):
                if not any(_is_at(load, earlier) for earlier in loads):
                    loads.append(load)
    return loads


def _is_at(access: Instruction, load: Instruction) -> bool:
    if (access.opcode != ir.LOAD and access.opcode != ir.STORE) or access.is_volatile:
        return False
    if access.inputs[0] is not load.inputs[0] or access.number != load.number:
        return False
    return size_of(access.mode) == size_of(load.mode)


@final
class _Place:
    def __init__(self, load: Instruction, loop: Loop, preheader: Block, context: Context) -> None:
        self._load: Final = load.copy_to(preheader)
        self._loop: Final = loop
        self._preheader: Final = preheader
        self._aliased: Final = context.aliased

    def _is_changed_by(self, instruction: Instruction) -> bool:
        if is_plain_write(instruction):
            return may_overlap(self._load, instruction, self._aliased)
        return may_write_anything(instruction) and not is_private(self._load.inputs[0])

    def objection(self) -> str:
        saved: i64 = 0
        reloads: i64 = 0
        has_barrier = is_sure = False
        for block in self._loop.blocks:
            is_stale = False
            for instruction in block.instructions:
                if _is_at(instruction, self._load):
                    if instruction.opcode == ir.LOAD and not is_stale:
                        saved += block.frequency
                    is_sure = is_sure or (block is self._loop.header and not has_barrier)
                    is_stale = False
                elif instruction.has_effect():
                    is_stale = is_stale or self._is_changed_by(instruction)
                    has_barrier = has_barrier or is_barrier(instruction)
            reloads += block.frequency if is_stale else 0
        if saved < (reloads + self._preheader.frequency) * 2:
            return "often-changed"
        # A call may free the memory.
        is_safe = cannot_fault(self._load) or (is_sure and not (has_barrier and reloads))
        return "" if is_safe else "may-fault"

    def mirror(self, builder: Builder) -> None:
        function, size = builder.function, size_of(self._load.mode)
        mirror = function.add_slot(Slot(size, size, function.scope))
        mirror.slot.escapes = False
        self._reload(self._preheader, mirror, builder)
        for block in self._loop.blocks:
            is_stale = False
            for instruction in builder.rebuild(block):
                builder.keep(instruction)
                if not _is_at(instruction, self._load):
                    is_stale = is_stale or self._is_changed_by(instruction)
                    continue
                if instruction.opcode == ir.STORE:
                    builder.store(instruction.mode, mirror, 0, instruction.inputs[1])
                elif is_stale:
                    builder.store(instruction.mode, mirror, 0, instruction)
                else:
                    instruction.inputs[0], instruction.number = mirror, 0
                is_stale = False
            if is_stale:
                self._reload(block, mirror, builder)

    def _reload(self, block: Block, mirror: Instruction, builder: Builder) -> None:
        load, terminator = self._load, block.instructions.pop()
        builder.block = block
        builder.store(load.mode, mirror, 0, builder.load(load.mode, load.inputs[0], load.number))
        builder.keep(terminator)

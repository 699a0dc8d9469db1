"""Keeps in a register what each round of a loop loads from the place where the last one stored it.

The store stays, so memory is always up to date, but the next round need not wait for it. The load
must come first thing in the loop, since it is also made once before the loop.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import (
    find_escapes,
    is_barrier,
    is_plain_write,
    may_overlap,
)
from coachwhip.backend.opt.analysis.loops import add_preheaders, preheader_of
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Loop
from coachwhip.backend.opt.ir.opcodes import signless
from coachwhip.platform.scalars import I32
from coachwhip.support.native import Final, i64

_LONGEST_BLOCK: Final = 200


def carry_loads(function: Function, context: Context) -> None:
    add_preheaders(function)
    if not function.loops:
        return
    find_escapes(function)
    carried: i64 = 0
    for loop in function.loops:
        preheader = preheader_of(loop)
        if preheader is not None and len(loop.header.predecessors) == 2:
            carried += _carry_in(loop, preheader, context)
    if carried:
        function.sweep()
        context.add("carry-loads.carried", carried)


def _carry_in(loop: Loop, preheader: Block, context: Context) -> i64:
    header = loop.header
    entry = header.predecessor_index(preheader)
    latch = header.predecessors[1 - entry]
    writes: list[Instruction] = []
    carried: i64 = 0
    for load in header.instructions[:_LONGEST_BLOCK]:
        if is_barrier(load):
            break
        if is_plain_write(load):
            writes.append(load)
        if load.opcode != ir.LOAD or load.mode < I32 or loop.contains(load.inputs[0].block):
            continue
        store = _last_store(load, latch, context)
        if store is None or any(may_overlap(load, write, context.aliased) for write in writes):
            context.count("carry-loads.declined.not-just-stored")
            continue
        first = load.copy_to(preheader)
        preheader.append(first)
        phi = Instruction(ir.PHI, load.type, [first, first], header)
        phi.inputs[1 - entry] = store.inputs[1]
        header.phis.append(phi)
        load.replace_with(phi)
        carried += 1
    return carried


def _last_store(load: Instruction, latch: Block, context: Context) -> Instruction | None:
    """The one in the latch that leaves the load's place as it is when the round ends."""
    for write in latch.instructions[:-_LONGEST_BLOCK:-1]:
        if is_barrier(write):
            break
        if is_plain_write(write) and may_overlap(load, write, context.aliased):
            is_same = write.inputs[0] is load.inputs[0] and write.number == load.number
            fits = write.opcode == ir.STORE and write.mode == signless(load.mode)
            return write if is_same and fits else None
    return None

"""Moves a loop's test from its head to its end, by copying it for the way in.

Each round then takes one branch, not a branch and a jump, and what is hoisted from the body runs
only if the body does.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.frequency import ONCE, estimate_frequencies
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.duplication import copy_region, cost_of_copying, isolate
from coachwhip.backend.opt.ir.graph import Block, Function, Loop
from coachwhip.backend.opt.passes.promote import promote_slots
from coachwhip.support.native import Final

_LARGEST: Final = 10
_COLD: Final = ONCE // 20


def rotate_loops(function: Function, context: Context) -> None:
    estimate_frequencies(function)
    plans: list[tuple[Block, list[Block]]] = []
    for loop in function.loops:
        header = loop.header
        if not _may_leave(header, loop) or _is_tested_at_its_end(loop):
            continue
        if cost_of_copying(header) > _LARGEST:
            context.count("rotate-loops.declined.too-large")
        elif header.frequency < _COLD or context.options.favours_size:
            context.count("rotate-loops.declined.cold")
        else:
            plans.append((header, [b for b in header.predecessors if not header.dominates(b)]))
    if not plans:
        return
    isolate(function, [[header] for header, _ in plans])
    for header, entries in plans:
        copy_region(function, [header], entries)
        context.count("rotate-loops.rotated")
    promote_slots(function, context)


def _may_leave(block: Block, loop: Loop) -> bool:
    if block.terminator().opcode != ir.BRANCH:
        return False
    return loop.contains(block.successors[0]) != loop.contains(block.successors[1])


def _is_tested_at_its_end(loop: Loop) -> bool:
    for latch in loop.header.predecessors:
        if loop.contains(latch) and not _may_leave(latch, loop):
            return False
    return True

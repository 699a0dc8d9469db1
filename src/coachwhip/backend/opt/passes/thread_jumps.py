"""Sends an edge straight on, where the branch that it leads to is decided by coming that way.

The small block with the branch is copied for those edges. A loop's head is left alone, since the
loop would gain a second entry.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.conditions import UNKNOWN, outcome_in, outcome_on_edge
from coachwhip.backend.opt.analysis.loops import find_loops
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.duplication import copy_region, cost_of_copying, isolate
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.passes.promote import promote_slots
from coachwhip.backend.opt.rules.comparisons import outcome_of
from coachwhip.platform.scalars import F32
from coachwhip.support.native import Final, i64

_LARGEST: Final = 5  # with the branch
_WIDEST_JOIN: Final = 64


def thread_jumps(function: Function, context: Context) -> None:
    find_loops(function)
    largest: i64 = 1 if context.options.favours_size else _LARGEST
    plans: list[tuple[Block, list[list[Block]]]] = []
    for block in function.blocks:
        if not 1 < len(block.predecessors) <= _WIDEST_JOIN:
            continue
        branch = block.terminator()
        if branch.opcode != ir.BRANCH or branch.mode >= F32:
            continue
        by_outcome = _sources_by_outcome(block, branch)
        if not by_outcome[0] and not by_outcome[1]:
            continue
        if block.is_header():
            context.count("thread-jumps.declined.loop-head")
        elif cost_of_copying(block) > largest:
            context.count("thread-jumps.declined.too-large")
        else:
            plans.append((block, by_outcome))
    if not plans:
        return
    isolate(function, [[block] for block, _ in plans])
    # Later blocks first: a copy of an earlier one then takes over its edges as they have become.
    for block, by_outcome in reversed(plans):
        for outcome, sources in enumerate(by_outcome):
            if sources:
                copy = copy_region(function, [block], sources)[0]
                function.keep_successor(copy, copy.successors[1 - outcome])
                context.add("thread-jumps.threaded", len(sources))
    promote_slots(function, context)


def _sources_by_outcome(block: Block, branch: Instruction) -> list[list[Block]]:
    by_outcome: list[list[Block]] = [[], []]
    left, right = branch.inputs[0], branch.inputs[1]
    for operand in branch.inputs:
        if operand.block is block and operand.opcode != ir.PHI:
            return by_outcome
    for index in range(i64(len(block.predecessors))):
        source = block.predecessors[index]
        if source.number >= block.number:
            return [[], []]
        first = left.inputs[index] if left.block is block else left
        second = right.inputs[index] if right.block is block else right
        outcome = outcome_of(branch, first, second)
        if outcome == UNKNOWN:
            outcome = outcome_on_edge(source, block, branch, first, second)
        if outcome == UNKNOWN:
            outcome = outcome_in(source, branch, first, second)
        if outcome != UNKNOWN:
            by_outcome[outcome].append(source)
    return by_outcome

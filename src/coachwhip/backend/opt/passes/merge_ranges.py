"""Turns two branches that test one value against two bounds into one test of its distance."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function
from coachwhip.backend.opt.ir.opcodes import unsigned
from coachwhip.backend.opt.rules.bounds import common_range, distance_into
from coachwhip.platform import operations as op


def merge_ranges(function: Function, context: Context) -> None:
    order_blocks(function)
    builder = Builder(function)
    for block in function.blocks:
        if len(block.instructions) == 1 and len(block.predecessors) == 1 and not block.phis:
            if _merge(block.predecessors[0], block, builder, context):
                context.count("merge-ranges.merged")
    order_blocks(function)


def _merge(first: Block, second: Block, builder: Builder, context: Context) -> bool:
    outer, inner = first.terminator(), second.terminator()
    if outer.opcode != ir.BRANCH or inner.opcode != ir.BRANCH:
        return False
    onward = first.successor_index(second)
    outside = first.successors[1 - onward]
    leaving = second.successor_index(outside)
    if leaving < 0:
        return False
    found = common_range(outer, outer.condition ^ onward, inner, inner.condition ^ (1 - leaving))
    if found is None:
        return False
    one, other = outside.predecessor_index(first), outside.predecessor_index(second)
    if any(phi.inputs[one] is not phi.inputs[other] for phi in outside.phis):
        context.count("merge-ranges.declined.different-values")
        return False
    builder.rebuild(second)
    builder.position = inner.position
    distance, last = distance_into(inner.inputs[0], found, builder)
    inner.become(ir.BRANCH, unsigned(distance.type), [distance, last])
    inner.condition = op.LESS_EQUAL ^ (1 - leaving)
    builder.keep(inner)
    builder.function.keep_successor(first, second)
    return True

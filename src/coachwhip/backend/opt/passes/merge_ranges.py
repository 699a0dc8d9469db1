"""Turns two branches that test one value against two bounds into one test of its distance."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.conditions import range_where
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder, is_ordering
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.opcodes import unsigned
from coachwhip.codegen.folding import signed_word
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32
from coachwhip.support.native import i64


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


def common_range(
    first: Instruction, first_condition: i64, second: Instruction, second_condition: i64
) -> tuple[int, int] | None:
    """The values for which two orderings of one integer with constants both hold."""
    if first.inputs[0] is not second.inputs[0] or first.mode != second.mode or first.mode >= F32:
        return None
    if first.inputs[1].opcode != ir.CONSTANT or second.inputs[1].opcode != ir.CONSTANT:
        return None
    if not is_ordering(first_condition) or not is_ordering(second_condition):
        return None
    low, high = range_where(first_condition, first.mode, first.inputs[1].number)
    least, most = range_where(second_condition, second.mode, second.inputs[1].number)
    return (max(low, least), min(high, most)) if max(low, least) <= min(high, most) else None


def distance_into(
    value: Instruction, bounds: tuple[int, int], builder: Builder
) -> tuple[Instruction, Instruction]:
    """How far a value is past the first bound, and how far the second is."""
    low, high = bounds
    distance = builder.with_number(op.ADD, value.type, value, signed_word(-low)) if low else value
    return distance, builder.function.constant(value.type, signed_word(high - low))

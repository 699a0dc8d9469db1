"""Two comparisons of one integer with constants, as one test of its distance from a bound."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.conditions import range_where
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder, is_ordering
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.codegen.folding import signed_word
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32
from coachwhip.support.native import i64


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

"""Works out the least and the greatest value that an integer may have."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import possible_bits
from coachwhip.backend.opt.analysis.conditions import outcome_in, range_where
from coachwhip.backend.opt.analysis.induction import Counter
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import is_ordering
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.numbers import magnitude, range_of_mode, width_of
from coachwhip.codegen.folding import signed_word
from coachwhip.platform.scalars import I32, is_signed
from coachwhip.support.native import i64


def range_of(value: Instruction, mode: i64) -> tuple[int, int]:
    """When it is read in this mode."""
    if value.opcode == ir.CONSTANT:
        return magnitude(mode, value.number), magnitude(mode, value.number)
    bits = possible_bits(value)
    if not bits >> (width_of(mode) - 1):
        return 0, bits
    is_narrow = (value.opcode == ir.LOAD or value.opcode == ir.EXTEND) and value.mode < I32
    return range_of_mode(value.mode if is_narrow and is_signed(mode) else mode)


def range_to_repeat(counter: Counter, test: Instruction) -> tuple[int, int]:
    """Of the value that a loop's test compares, whenever the loop goes round again."""
    condition, mode = counter.repeats_while(), test.mode
    if not is_ordering(condition):
        return range_of_mode(mode)
    least, most = range_of(test.inputs[1], mode)
    return _where(condition, mode, least)[0], _where(condition, mode, most)[1]


def _where(ordering: i64, mode: i64, bound: int) -> tuple[int, int]:
    return range_where(ordering, mode, signed_word(bound))


def range_at_start(counter: Counter, test: Instruction) -> tuple[int, int]:
    """A rotated loop is entered only if its first value passes the same test."""
    low, high = range_of(counter.start, test.mode)
    guard = Instruction(ir.COMPARE, I32, [], counter.preheader)
    guard.condition, guard.mode = counter.repeats_while(), test.mode
    if outcome_in(counter.preheader, guard, counter.start, test.inputs[1]) != 1:
        return low, high
    least, most = range_to_repeat(counter, test)
    return max(low, least), min(high, most)

"""Decides a comparison from the branches that were taken on the way to it."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Instruction, current
from coachwhip.backend.opt.ir.numbers import holds, magnitude, range_of_mode
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32
from coachwhip.support.native import Final, i64

UNKNOWN: Final = -1

_FURTHEST: Final = 12  # how many dominators are searched

# The orders that two integers may be in
_BELOW: Final = 1
_SAME: Final = 2
_ABOVE: Final = 4


def outcome_in(block: Block, test: Instruction, left: Instruction, right: Instruction) -> i64:
    """1 or 0 if `test`'s condition is known of these operands throughout the block."""
    for _ in range(i64(_FURTHEST)):
        dominator = block.dominator
        if dominator is None or (dominator.number < left.block.number and not left.is_floating()):
            break
        if len(block.predecessors) == 1 and block.predecessors[0] is dominator:
            outcome = outcome_on_edge(dominator, block, test, left, right)
            if outcome != UNKNOWN:
                return outcome
        block = dominator
    return UNKNOWN


def outcome_on_edge(
    block: Block, successor: Block, test: Instruction, left: Instruction, right: Instruction
) -> i64:
    """Like `outcome_in`, but by the one branch that ends `block`."""
    branch = block.terminator()
    if branch.opcode != ir.BRANCH or left.type >= F32:
        return UNKNOWN
    subject, bound = current(branch.inputs[0]), current(branch.inputs[1])
    if subject is not left and (subject is not right or bound is not left):
        return UNKNOWN
    fact = branch.condition if block.successors[0] is successor else op.negated(branch.condition)
    if subject is not left:
        fact, bound = op.mirrored(fact), subject
    condition = test.condition
    if bound is right and fact & ~1 == condition & ~1 and branch.mode == test.mode:
        return i64(fact == condition)
    are_constant = bound.opcode == ir.CONSTANT and right.opcode == ir.CONSTANT
    if fact == op.EQUAL and are_constant:
        return i64(holds(condition, test.mode, bound.number, right.number))
    if fact >= op.NO_COMMON_BITS or condition >= op.NO_COMMON_BITS:
        return UNKNOWN
    if branch.mode != test.mode and fact > op.NOT_EQUAL and condition > op.NOT_EQUAL:
        return UNKNOWN
    if bound is right:
        return _outcome(_orders(fact), condition)
    if not are_constant or fact == op.NOT_EQUAL:
        return UNKNOWN
    low, high = range_where(fact, branch.mode, bound.number)
    return outcome_in_range(low, high, condition, magnitude(branch.mode, right.number))


def range_where(ordering: i64, mode: i64, number: i64) -> tuple[int, int]:
    """The least and the greatest value that is in this order with a constant."""
    limit = magnitude(mode, number)
    least, most = range_of_mode(mode)
    orders = _orders(ordering)
    if orders & _BELOW:
        return least, limit if orders & _SAME else limit - 1
    return limit if orders & _SAME else limit + 1, most


def outcome_in_range(low: int, high: int, condition: i64, number: int) -> i64:
    """Of comparing something from `low` to `high` with a number."""
    orders: i64 = _SAME if low <= number <= high else 0
    if low < number:
        orders |= _BELOW
    if high > number:
        orders |= _ABOVE
    return _outcome(orders, condition)


def _outcome(orders: i64, condition: i64) -> i64:
    if not orders & ~_orders(condition):
        return 1
    return UNKNOWN if orders & _orders(condition) else 0


def _orders(condition: i64) -> i64:
    plain = condition & ~1
    if plain == op.EQUAL:
        orders: i64 = _SAME
    else:
        orders = _BELOW if plain == op.LESS or plain == op.LESS_EQUAL else _ABOVE
        if plain >= op.LESS_EQUAL:
            orders |= _SAME
    return orders ^ (_BELOW | _SAME | _ABOVE) if condition & 1 else orders

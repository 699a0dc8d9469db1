"""Gives a loop new counters in place of what it computes from its old ones.

A counter times an invariant becomes a counter that steps by that. A 32-bit counter that is extended
to 64 bits becomes a 64-bit one, if the loop's test shows that it cannot wrap.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import is_never_negative
from coachwhip.backend.opt.analysis.conditions import outcome_in
from coachwhip.backend.opt.analysis.induction import Counter, counters_of
from coachwhip.backend.opt.analysis.loops import add_preheaders
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Function, Instruction, Loop
from coachwhip.backend.opt.ir.numbers import holds
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, U32, VOID
from coachwhip.support.native import Final, i64

_LARGEST_LOOP: Final = 64  # in blocks
_MOST_NEW_COUNTERS: Final = 2


def reduce_strength(function: Function, context: Context) -> None:
    add_preheaders(function)
    builder = Builder(function)
    for loop in function.loops:
        if len(loop.blocks) <= _LARGEST_LOOP:
            for counter in counters_of(loop):
                users = _users(loop, counter.phi)
                if loop.is_innermost:
                    _reduce_products(loop, counter, users, builder, context)
                if not context.description.extends_words:
                    _widen(counter, users, builder, context)
    if function.loops:
        function.sweep()


def _users(loop: Loop, phi: Instruction) -> list[Instruction]:
    return [
        instruction
        for block in loop.blocks
        for instruction in block.instructions
        if instruction.opcode in (op.MULTIPLY, ir.EXTEND)
        and (instruction.inputs[0] is phi or instruction.inputs[-1] is phi)
    ]


def _new_counter(
    counter: Counter, start: Instruction, step: Instruction, builder: Builder
) -> tuple[Instruction, Instruction]:
    """Give its phi and its next value, which the caller puts in a block."""
    header = counter.phi.block
    phi = Instruction(ir.PHI, start.type, [start, start], header)
    following = Instruction(op.ADD, start.type, [phi, step], counter.latch)
    phi.inputs[1 - counter.entry] = following
    header.phis.append(phi)
    return phi, following


def _reduce_products(
    loop: Loop, counter: Counter, users: list[Instruction], builder: Builder, context: Context
) -> None:
    room: i64 = _MOST_NEW_COUNTERS
    for product in users:
        if product.opcode != op.MULTIPLY:
            continue
        factor = product.inputs[1 if product.inputs[0] is counter.phi else 0]
        if loop.contains(factor.block) or not product.block.dominates(counter.latch) or not room:
            context.count("reduce-strength.declined.not-every-round")
            continue
        builder.block = counter.preheader
        jump = counter.preheader.instructions.pop()
        start = builder.binary(op.MULTIPLY, product.type, counter.start, factor)
        step = builder.with_number(op.MULTIPLY, product.type, factor, counter.step)
        builder.keep(jump)
        phi, following = _new_counter(counter, start, step, builder)
        counter.latch.append(following)
        product.replace_with(phi)
        room -= 1
        context.count("reduce-strength.products")


def _widen(counter: Counter, users: list[Instruction], builder: Builder, context: Context) -> None:
    extensions = [user for user in users if user.opcode == ir.EXTEND and user.mode >= I32]
    if counter.phi.type != I32 or not extensions:
        return
    mode = _mode_without_wrapping(counter)
    if mode == VOID:
        context.count("reduce-strength.declined.may-wrap")
        return
    fits_both = mode == I32 and counter.step > 0 and is_never_negative(counter.start)
    extensions = [user for user in extensions if user.mode == mode or fits_both]
    if not extensions:
        return
    builder.block = counter.preheader
    jump = counter.preheader.instructions.pop()
    start = builder.extend(I64, mode, counter.start)
    builder.keep(jump)
    step = builder.function.constant(I64, counter.step)
    phi, following = _new_counter(counter, start, step, builder)
    for extension in extensions:
        extension.replace_with(phi)
    old = counter.next
    following.block = old.block
    old.block.instructions.insert(old.block.instructions.index(old), following)
    old.become(ir.TRUNCATE, I32, [following])
    narrow = Instruction(ir.TRUNCATE, I32, [phi], phi.block)
    phi.block.instructions.insert(0, narrow)
    counter.phi.replace_with(narrow)
    context.count("reduce-strength.widened")


def _mode_without_wrapping(counter: Counter) -> i64:
    """A step of one from a value that is short of some bound cannot wrap."""
    test = counter.test()
    if test is None or test.mode > U32 or counter.step not in (1, -1):
        return VOID
    condition, bound = counter.repeats_while(), test.inputs[1]
    strict: i64 = op.LESS if counter.step == 1 else op.GREATER
    opposite: i64 = op.NOT_GREATER_EQUAL if counter.step == 1 else op.NOT_LESS_EQUAL
    if condition != strict and condition != opposite:
        return VOID
    if counter.start.opcode == ir.CONSTANT:
        number = counter.start.number
        following = counter.start.number + counter.step
        return test.mode if holds(strict, test.mode, number, following) else VOID
    guard = Instruction(ir.COMPARE, I32, [], counter.preheader)
    guard.condition, guard.mode = strict, test.mode
    return test.mode if outcome_in(counter.preheader, guard, counter.start, bound) == 1 else VOID

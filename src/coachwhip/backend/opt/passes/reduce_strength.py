"""Gives a loop new counters in place of what it computes from its old ones.

A counter times an invariant becomes a counter that steps by that. A 32-bit counter that is extended
to 64 bits becomes a 64-bit one, if the loop's test shows that it cannot wrap.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.induction import Counter, counters_of
from coachwhip.backend.opt.analysis.loops import add_preheaders
from coachwhip.backend.opt.analysis.ranges import range_at_start, range_to_repeat
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Function, Instruction, Loop
from coachwhip.backend.opt.ir.numbers import fits, range_of_mode
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64
from coachwhip.support.native import Final, i64

_LARGEST_LOOP: Final = 64  # in blocks
_MOST_NEW_COUNTERS: Final = 2


def reduce_strength(function: Function, context: Context) -> None:
    add_preheaders(function)
    builder = Builder(function)
    for loop in function.loops:
        if len(loop.blocks) <= _LARGEST_LOOP:
            for counter in counters_of(loop):
                if loop.is_innermost:
                    _reduce_products(loop, counter, builder, context)
                if counter.phi.type == I32 and not context.description.extends_words:
                    _widen(loop, counter, builder, context)
    if function.loops:
        function.sweep()


def _products(loop: Loop, phi: Instruction) -> list[Instruction]:
    return [
        instruction
        for block in loop.blocks
        for instruction in block.instructions
        if instruction.opcode == op.MULTIPLY
        and (instruction.inputs[0] is phi or instruction.inputs[1] is phi)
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


def _reduce_products(loop: Loop, counter: Counter, builder: Builder, context: Context) -> None:
    room: i64 = _MOST_NEW_COUNTERS
    for product in _products(loop, counter.phi):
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


def _widen(loop: Loop, counter: Counter, builder: Builder, context: Context) -> None:
    test = counter.test()
    extensions = _extensions(loop, counter.phi)
    if test is None or not extensions:
        return
    low, high = _range_of_next(counter, test)
    exact: list[tuple[Instruction, i64]] = []
    for extension, offset in extensions:
        past_next = int(offset) - int(counter.step)
        if low <= high and fits(low + past_next, high + past_next, extension.mode):
            exact.append((extension, offset))
    if not exact:
        context.count("reduce-strength.declined.may-wrap")
        return
    function = builder.function
    step = function.constant(I64, counter.step)
    phi, following = _new_counter(counter, _wide_start(counter, test, builder), step, builder)
    for extension, offset in exact:
        extension.become(op.ADD, I64, [phi, function.constant(I64, offset)])
        extension.uses = 1
    old = counter.next
    following.block = old.block
    old.block.instructions.insert(old.block.instructions.index(old), following)
    old.become(ir.TRUNCATE, I32, [following])
    narrow = Instruction(ir.TRUNCATE, I32, [phi], phi.block)
    phi.block.instructions.insert(0, narrow)
    counter.phi.replace_with(narrow)
    context.count("reduce-strength.widened")


def _extensions(loop: Loop, phi: Instruction) -> list[tuple[Instruction, i64]]:
    """Those of the phi plus some constant to 64 bits, each with its constant."""
    found: list[tuple[Instruction, i64]] = []
    for block in loop.blocks:
        for instruction in block.instructions:
            if instruction.opcode == ir.EXTEND and instruction.type == I64:
                value = instruction.inputs[0]
                if value is phi:
                    found.append((instruction, 0))
                elif value.has_constant(op.ADD) and value.inputs[0] is phi:
                    found.append((instruction, value.inputs[1].number))
    return found


def _range_of_next(counter: Counter, test: Instruction) -> tuple[int, int]:
    """It is empty if any step but the first might wrap."""
    step: int = counter.step
    low, high = range_at_start(counter, test)
    low, high = low + step, high + step
    if not fits(low, high, test.mode):
        low, high = range_of_mode(test.mode)
    least, most = range_to_repeat(counter, test)
    if step > 0:
        high = max(high, most + step)
    else:
        low = min(low, least + step)
    return (low, high) if fits(low, high, test.mode) else (1, 0)


def _wide_start(counter: Counter, test: Instruction, builder: Builder) -> Instruction:
    """One step short of the first value that is tested, even if that step wraps."""
    low, high = range_at_start(counter, test)
    step: int = counter.step
    first_step: i64 = 0 if fits(low + step, high + step, test.mode) else counter.step
    builder.block = counter.preheader
    jump = counter.preheader.instructions.pop()
    first = builder.with_number(op.ADD, I32, counter.start, first_step)
    start = builder.offset(builder.extend(I64, test.mode, first), -first_step)
    builder.keep(jump)
    return start

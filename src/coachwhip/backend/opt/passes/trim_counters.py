"""Tidies the counters of loops, for the passes that look for them and for the allocator.

A narrow counter that the loop's test keeps within its type is not extended after each step. A test
of the old value, as in `while (n--)`, becomes one of the new, so that the two are never both live.
Any variable that is always narrow is noted as such.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import note_if_narrow
from coachwhip.backend.opt.analysis.induction import Counter, counters_of
from coachwhip.backend.opt.analysis.loops import add_preheaders
from coachwhip.backend.opt.analysis.ranges import range_at_start, range_to_repeat
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function
from coachwhip.backend.opt.ir.numbers import fits, sum_of
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32


def trim_counters(function: Function, context: Context) -> None:
    add_preheaders(function)
    needless: list[Counter] = []
    for loop in function.loops:
        for phi in loop.header.phis:
            if phi.type == I32 and not phi.number and note_if_narrow(phi):
                context.count("trim-counters.narrow-variables")
        for counter in counters_of(loop):
            _test_new_value(counter, function, context)
        for counter in counters_of(loop, True):
            if _stays_within_its_type(counter):
                needless.append(counter)
            else:
                context.count("trim-counters.declined.may-wrap")
    for counter in needless:
        counter.next.replace_with(counter.next.inputs[0])
    if needless:
        function.sweep()
        context.add("trim-counters.extensions", len(needless))


def _test_new_value(counter: Counter, function: Function, context: Context) -> None:
    branch = counter.latch.terminator()
    if branch.opcode != ir.BRANCH or branch.condition > op.NOT_EQUAL:
        return
    if branch.inputs[0] is counter.phi and branch.inputs[1].opcode == ir.CONSTANT:
        bound = function.constant(counter.phi.type, sum_of(branch.inputs[1].number, counter.step))
        branch.inputs = [counter.next, bound]
        context.count("trim-counters.tests")


def _stays_within_its_type(counter: Counter) -> bool:
    test = counter.test()
    if test is None:
        return False
    low, high = range_at_start(counter, test)
    least, most = range_to_repeat(counter, test)
    step: int = counter.step
    if step > 0:
        low, high = low + step, max(high, most) + step
    else:
        low, high = min(low, least) + step, high + step
    return fits(low, high, counter.next.mode) and fits(low, high, test.mode)

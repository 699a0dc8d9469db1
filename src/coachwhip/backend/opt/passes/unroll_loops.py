"""Writes out every round of a small loop that runs a known few times.

Each round is peeled off the front. `simplify` then decides the tests, and so removes the loop.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.induction import Counter, counters_of
from coachwhip.backend.opt.analysis.loops import add_preheaders
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.duplication import copy_region, cost_of_copying, isolate
from coachwhip.backend.opt.ir.graph import Function, Loop
from coachwhip.backend.opt.ir.numbers import folded, holds
from coachwhip.backend.opt.passes.promote import promote_slots
from coachwhip.codegen.folding import wrapped
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, i64

_MOST_ROUNDS: Final = 16
_LARGEST_AT_O2: Final = 32  # all the rounds together
_LARGEST_AT_O3: Final = 240


def unroll_loops(function: Function, context: Context) -> None:
    if context.options.favours_size:
        return
    add_preheaders(function)
    largest: i64 = _LARGEST_AT_O3 if context.options.level >= 3 else _LARGEST_AT_O2
    plans: list[tuple[Loop, i64]] = []
    for loop in function.loops:
        rounds = max([0, *[_rounds(c) for c in counters_of(loop)]]) if loop.is_innermost else 0
        if not rounds:
            continue
        # The step and the test of each round fold away.
        if (sum([cost_of_copying(block) for block in loop.blocks]) - 2) * rounds > largest:
            context.count("unroll-loops.declined.too-large")
        elif all(cost_of_copying(block) <= largest for block in loop.blocks):
            plans.append((loop, rounds))
    if not plans:
        return
    isolate(function, [loop.blocks for loop, _ in plans])
    for loop, rounds in plans:
        for _ in range(rounds):
            entries = [block for block in loop.header.predecessors if not loop.contains(block)]
            copy_region(function, loop.blocks, entries)
        context.count("unroll-loops.unrolled")
    promote_slots(function, context)


def _rounds(counter: Counter) -> i64:
    """How many times the body runs at most, or 0 if that is unknown or large."""
    test = counter.test()
    if test is None or test.inputs[1].opcode != ir.CONSTANT or counter.start.opcode != ir.CONSTANT:
        return 0
    type_, value = counter.phi.type, counter.start.number
    for rounds in range(1, i64(_MOST_ROUNDS + 1)):
        value = wrapped(type_, folded(op.ADD, type_, value, counter.step))
        if not holds(counter.repeats_while(), test.mode, value, test.inputs[1].number):
            return rounds
    return 0

"""Inlines a small function into itself, so that one call does the work of several levels.

Each round doubles the levels. Calls that the copies have in common are left for `share-calls`.
A function with variables in memory is left alone, since each level would add to its frame.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.effects import calls_itself
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir.graph import Function
from coachwhip.backend.opt.passes.body_copies import BodyCopy, fits_parameters
from coachwhip.backend.opt.passes.inline import RECURSIVE, size_of_body
from coachwhip.codegen.cells import COLD
from coachwhip.support.native import Final, i64

_LARGEST: Final = 100  # instructions afterwards; -O3 allows twice as many
_ROUNDS: Final = 2


def unroll_recursion(function: Function, context: Context) -> None:
    options, definition = context.options, context.definition_of(function.symbol)
    if definition is None or definition.obstacle != RECURSIVE:
        return
    if options.favours_size or not options.inlines or function.symbol.traits & COLD:
        return
    if function.slots:
        context.count("unroll-recursion.declined.frame-in-use")
        return
    largest: i64 = _LARGEST * 2 if options.level > 2 else _LARGEST
    for _ in range(_ROUNDS):
        order_blocks(function)
        blocks = function.blocks[:]
        calls = [
            call
            for block in blocks
            for call in block.instructions
            if calls_itself(function, call) and fits_parameters(call, function)
        ]
        if size_of_body(function) * (len(calls) + 1) > largest:
            context.count("unroll-recursion.declined.too-large")
            return
        copies = [BodyCopy(function, call, function, blocks, context) for call in calls]
        for copy in reversed(copies):
            copy.replace_call()
            context.count("unroll-recursion.calls")
        function.sweep()

"""Removes the instructions whose values nothing needs, and counts the uses of the rest.

It marks from the instructions that have effects, so a cycle of unused phis goes too. A slot that
nothing names any more is forgotten.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.support.native import Final, i64

_DEEPEST: Final = 16  # recursion, before the rest of a chain is put off


def remove_dead_code(function: Function, context: Context) -> None:
    order_blocks(function)
    count_uses(function)
    removed: i64 = 0
    for block in function.blocks:
        if block.phis:
            removed += _remove_unused(block.phis)
        removed += _remove_unused(block.instructions)
    function.slots = [s for s in function.slots if s.uses or s is function.variadic_area]
    context.add("dead-code.removed", removed)


def count_uses(function: Function) -> None:
    """Only uses by what is needed count. An instruction with an effect starts with one."""
    for address in function.slots:
        address.uses = 0
    for block in function.blocks:
        for phi in block.phis:
            phi.uses = 0
        for instruction in block.instructions:
            instruction.uses = i64(instruction.has_effect())
    waiting: list[Instruction] = []
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.has_effect():
                _count_inputs(instruction, waiting, _DEEPEST)
    while waiting:
        _count_inputs(waiting.pop(), waiting, _DEEPEST)


def _count_inputs(user: Instruction, waiting: list[Instruction], depth: i64) -> None:
    for value in user.inputs:
        value.uses += 1
        if value.uses == 1 and not value.is_floating():
            if depth:
                _count_inputs(value, waiting, depth - 1)
            else:
                waiting.append(value)


def _remove_unused(instructions: list[Instruction]) -> i64:
    unused: i64 = 0
    for instruction in instructions:
        if not instruction.uses:
            instruction.delete()
            unused += 1
    if unused:
        instructions[:] = [each for each in instructions if each.uses]
    return unused

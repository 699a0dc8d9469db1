"""Removes the instructions whose values nothing needs, and counts the uses of the rest.

It marks from the instructions that have effects, so a cycle of unused phis goes too. A slot that
nothing names any more is forgotten.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.support.native import i64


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
    waiting: list[Instruction] = []
    for address in function.slots:
        address.uses = 0
    for block in function.blocks:
        for phi in block.phis:
            phi.uses = 0
        for instruction in block.instructions:
            if instruction.has_effect():
                instruction.uses = 1
                waiting.append(instruction)
            else:
                instruction.uses = 0
    while waiting:
        for value in waiting.pop().inputs:
            value.uses += 1
            if value.uses == 1 and value.inputs:
                waiting.append(value)


def _remove_unused(instructions: list[Instruction]) -> i64:
    count: i64 = len(instructions)
    kept: i64 = 0
    for index in range(count):
        instruction = instructions[index]
        if not instruction.uses:
            instruction.delete()
            continue
        if kept != index:
            instructions[kept] = instruction
        kept += 1
    while len(instructions) > kept:
        instructions.pop()
    return count - kept

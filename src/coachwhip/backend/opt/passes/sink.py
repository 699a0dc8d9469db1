"""Moves a computation down to where it is needed.

One whose uses are all under a block that runs less often moves there. A step such as `p + 1` also
waits within its block, so that the old and the new value can share a register.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.frequency import estimate_frequencies
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, i64

_UNUSED: Final = -1
_FURTHEST: Final = 24  # steps up the dominator tree
_MOST_WAITING: Final = 8


def sink_computations(function: Function, context: Context) -> None:
    """An instruction's mark is the number of a block that dominates the uses seen so far."""
    estimate_frequencies(function)
    blocks = function.blocks
    for block in blocks:
        for instruction in block.instructions:
            instruction.mark = _UNUSED
    for block in blocks:
        for phi in block.phis:
            for index in range(i64(len(phi.inputs))):
                _note_use(phi.inputs[index], block.predecessors[index], blocks)
    arrivals: list[list[Instruction]] = [[] for _ in blocks]
    for number in range(i64(len(blocks)) - 1, -1, -1):
        _sink_from(blocks[number], blocks, arrivals, context)
    for block in blocks:
        if arrivals[block.number]:
            block.instructions = arrivals[block.number][::-1] + block.instructions
        _delay_steps(block)


def _note_use(value: Instruction, user: Block, blocks: list[Block]) -> None:
    if not ir.is_computation(value.opcode):
        return
    if value.mark == _UNUSED:
        value.mark = user.number
        return
    common = blocks[value.mark]
    for _ in range(i64(_FURTHEST)):
        if common.dominates(user) or common.dominator is None:
            value.mark = common.number
            return
        common = common.dominator
    value.mark = value.block.number


def _sink_from(
    block: Block, blocks: list[Block], arrivals: list[list[Instruction]], context: Context
) -> None:
    instructions = block.instructions
    has_sunk = False
    for index in range(i64(len(instructions)) - 1, -1, -1):
        instruction = instructions[index]
        if instruction.mark != _UNUSED and _is_better_in(instruction, blocks[instruction.mark]):
            instruction.block = blocks[instruction.mark]
            arrivals[instruction.mark].append(instruction)
            context.count("sink.moved")
            has_sunk = True
        for value in instruction.inputs:
            _note_use(value, instruction.block, blocks)
    if has_sunk:
        block.instructions = [each for each in instructions if each.block is block]


def _is_better_in(instruction: Instruction, target: Block) -> bool:
    block = instruction.block
    if target is block or target.loop is not block.loop or target.frequency > block.frequency:
        return False
    if instruction.opcode == op.DIVIDE or instruction.opcode == op.REMAINDER:
        return False
    if _is_step(instruction):
        return instruction.inputs[0].uses > 1
    is_rarer = target.frequency * 4 < block.frequency * 3
    return is_rarer and (len(instruction.inputs) == 1 or instruction.inputs[1].is_floating())


def _is_step(instruction: Instruction) -> bool:
    return instruction.has_constant(op.ADD)


def _delay_steps(block: Block) -> None:
    """Not past a call, which would have to keep one value or the other all the same."""
    waiting: list[Instruction] = []
    ordered: list[Instruction] = []
    for instruction in block.instructions:
        if waiting:
            opcode = instruction.opcode
            is_last_chance = opcode >= ir.CALL or len(waiting) == _MOST_WAITING
            if opcode == ir.TRUNCATE and not is_last_chance and instruction.inputs[0] in waiting:
                waiting.append(instruction)
                continue
            for step in waiting[:]:
                if is_last_chance or _is_needed_by(instruction, step):
                    ordered.append(step)
                    waiting.remove(step)
        if _is_step(instruction) and instruction.inputs[0].uses > 1:
            waiting.append(instruction)
        else:
            ordered.append(instruction)
    block.instructions = ordered


def _is_needed_by(instruction: Instruction, value: Instruction) -> bool:
    for candidate in instruction.inputs:
        if candidate is value or (candidate.opcode == ir.TRUNCATE and candidate.inputs[0] is value):
            return True
    return False

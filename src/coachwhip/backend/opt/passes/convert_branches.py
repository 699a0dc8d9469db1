"""Turns a branch that only chooses between cheap integers, or the lesser of two floats, into moves.

Both arms then always run, so they must be short and unable to trap. A branch that is said to be
predictable stays.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.analysis.speculation import may_trap
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32
from coachwhip.support.native import Final, i64

_MOST_WORK: Final = 7  # the instructions of both arms, and the moves
_MOST_MOVES: Final = 2
_NEVER: Final = 1 << 20


def convert_branches(function: Function, context: Context) -> None:
    order_blocks(function)
    builder = Builder(function)
    for block in function.blocks[::-1]:
        branch = block.terminator()
        if branch.opcode != ir.BRANCH:
            continue
        first, second = block.successors[0], block.successors[1]
        join = _after_arm(first)
        if join is not _after_arm(second) or len(join.phis) > 8:
            continue
        arms = [block if arm is join else arm for arm in block.successors]
        reason = _objection(branch, arms, join, context)
        if reason:
            context.count("convert-branches.declined." + reason)
        else:
            _convert(block, arms, join, builder)
            context.count("convert-branches.converted")
    order_blocks(function)


def _after_arm(block: Block) -> Block:
    is_arm = len(block.predecessors) == 1 and block.terminator().opcode == ir.JUMP
    return block.successors[0] if is_arm and not block.phis else block


def _objection(branch: Instruction, arms: list[Block], join: Block, context: Context) -> str:
    work: i64 = 0
    for arm in arms:
        if arm is not branch.block:
            if arm.is_unlikely:
                return "predictable"
            work += _work_in(arm)
    if work >= _NEVER:
        return "effects"
    moves: i64 = 0
    one, other = join.predecessor_index(arms[0]), join.predecessor_index(arms[1])
    for phi in join.phis:
        if_true, if_false = phi.inputs[one], phi.inputs[other]
        if if_true is if_false or _is_truth(if_true, if_false):
            continue
        if context.extension.has_extremes and _is_extreme(branch, if_true, if_false):
            work += 1
            continue
        if phi.type >= F32 or branch.mode >= F32 or not context.extension.selects:
            return "no-instruction"
        moves += 1
    return "too-large" if moves > _MOST_MOVES or work + moves > _MOST_WORK else ""


def _work_in(arm: Block) -> i64:
    work: i64 = 0
    for instruction in arm.instructions:
        opcode = instruction.opcode
        if opcode == ir.JUMP or opcode == ir.TRUNCATE:
            continue
        if not ir.is_computation(opcode) or may_trap(instruction):
            return _NEVER
        is_slow = opcode == op.MULTIPLY or op.DIVIDE <= opcode <= op.MULTIPLY_HIGH
        is_shift_and_add = instruction.has_constant(op.MULTIPLY) and (
            instruction.inputs[1].number in (3, 5, 9)
        )
        work += 3 if is_slow and not is_shift_and_add else 1
    return work


def _is_truth(first: Instruction, second: Instruction) -> bool:
    if first.type >= F32:
        return False
    return (first.is_number(1) and second.is_number(0)) or (
        first.is_number(0) and second.is_number(1)
    )


def _is_extreme(branch: Instruction, if_true: Instruction, if_false: Instruction) -> bool:
    """Whether it chooses the lesser or the greater of the two floats that it compares."""
    left, right = branch.inputs[0], branch.inputs[1]
    if not F32 <= branch.mode <= F64 or branch.condition & ~1 not in (op.LESS, op.GREATER):
        return False
    return (if_true is left and if_false is right) or (if_true is right and if_false is left)


def _convert(block: Block, arms: list[Block], join: Block, builder: Builder) -> None:
    branch = block.instructions.pop()
    builder.block, builder.position = block, branch.position
    for arm in arms:
        if arm is not block:
            for instruction in arm.instructions[:-1]:
                instruction.block = block
                builder.keep(instruction)
            del arm.instructions[:-1]
    one, other = join.predecessor_index(arms[0]), join.predecessor_index(arms[1])
    for phi in join.phis:
        chosen = _choice(branch, phi.inputs[one], phi.inputs[other], builder)
        phi.inputs[one] = phi.inputs[other] = chosen
    builder.keep(branch)
    builder.function.keep_successor(block, block.successors[0])


def _choice(
    branch: Instruction, if_true: Instruction, if_false: Instruction, builder: Builder
) -> Instruction:
    if if_true is if_false:
        return if_true
    left, right = branch.inputs[0], branch.inputs[1]
    if _is_truth(if_true, if_false):
        condition = branch.condition if if_true.number else op.negated(branch.condition)
        truth = builder.add(ir.COMPARE, I32, branch.mode, [left, right])
        truth.condition = condition
        return builder.as_type(if_true.type, truth)
    if if_true.type >= F32:
        chosen, other = (if_false, if_true) if branch.condition & 1 else (if_true, if_false)
        extreme = builder.add(ir.EXTREME, chosen.type, chosen.type, [chosen, other])
        plain = branch.condition & ~1
        extreme.condition = plain if chosen is left else op.mirrored(plain)
        return extreme
    selection = builder.add(ir.SELECT, if_true.type, branch.mode, [left, right, if_true, if_false])
    selection.condition = branch.condition
    return selection

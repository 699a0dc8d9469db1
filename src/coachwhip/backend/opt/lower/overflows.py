"""Lowers each test for overflow to plain arithmetic (Hacker's Delight, section 2-13)."""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.numbers import width_of
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import is_signed


def lower_overflows(function: Function, context: Context) -> None:
    builder = Builder(function)
    has_lowered = False
    for block in function.blocks:
        if any(instruction.opcode == ir.OVERFLOWS for instruction in block.instructions):
            for instruction in builder.rebuild(block):
                if instruction.opcode == ir.OVERFLOWS:
                    instruction.replace_with(_plain_test(instruction, builder))
                    context.count("overflows.lowered")
                else:
                    builder.keep(instruction)
            has_lowered = True
    if has_lowered:
        function.sweep()


def _plain_test(test: Instruction, builder: Builder) -> Instruction:
    operation, mode, left, right = test.number, test.mode, test.inputs[0], test.inputs[1]
    builder.position = test.position
    result = builder.binary(operation, mode, left, right)
    zero = builder.function.constant(result.type, 0)
    if operation == op.MULTIPLY:
        high = builder.binary(op.MULTIPLY_HIGH, mode, left, right)
        if is_signed(mode):
            zero = builder.with_number(op.SHIFT_RIGHT, mode, result, width_of(mode) - 1)
        return builder.compare(op.NOT_EQUAL, mode, high, zero)
    if not is_signed(mode):
        if operation == op.ADD:
            return builder.compare(op.LESS, mode, result, left)
        return builder.compare(op.LESS, mode, left, right)
    changed = builder.binary(op.XOR, mode, result, left)
    other = builder.binary(op.XOR, mode, result if operation == op.ADD else left, right)
    return builder.compare(op.LESS, mode, builder.binary(op.AND, mode, changed, other), zero)

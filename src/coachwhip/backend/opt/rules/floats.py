"""The rules by which `simplify` rewrites floating-point operations. See `identities.py`."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.numbers import low_mask, operand_of, width_of
from coachwhip.codegen.folding import fold_conversion
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64


def simplify_float(it: Instruction, builder: Builder) -> Instruction | None:
    value = it.inputs[0]
    if it.opcode == op.CONVERT and it.mode == F64 and it.type == F32:
        return _narrow(it, value, builder)
    if it.opcode == ir.REINTERPRET and value.opcode == op.AND:
        bits = value.inputs[0]
        clears_sign = value.inputs[1].is_number(low_mask(width_of(it.type) - 1))
        if clears_sign and bits.opcode == ir.REINTERPRET:
            it.become(ir.ABSOLUTE, it.type, [bits.inputs[0]])
            return it
    return None


def _narrow(it: Instruction, value: Instruction, builder: Builder) -> Instruction | None:
    """A double has over twice a float's digits, so one operation rounds the same (Figueroa)."""
    opcode = value.opcode
    if opcode != op.NEGATE and opcode != ir.ABSOLUTE and not ir.is_binary(opcode):
        return _as_float(value, builder)
    operands: list[Instruction] = []
    for operand in value.inputs:
        narrow = _as_float(operand, builder)
        if narrow is None:
            return None
        operands.append(narrow)
    it.become(opcode, F32, operands)
    return it


def _as_float(double: Instruction, builder: Builder) -> Instruction | None:
    """The float that has exactly its value."""
    if double.opcode == op.CONVERT and double.mode == F32:
        return double.inputs[0]
    if double.opcode != ir.CONSTANT:
        return None
    operand = operand_of(F64, double.number)
    fold_conversion(operand, F32)
    bits = operand.number
    fold_conversion(operand, F64)
    return builder.function.constant(F32, bits) if operand.number == double.number else None

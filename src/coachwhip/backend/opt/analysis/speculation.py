"""Says what may be run even though the program might not have got to it."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.codegen.cells import WEAK
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, U32, size_of


def may_trap(computation: Instruction) -> bool:
    """Or raise a floating-point exception."""
    opcode = computation.opcode
    if opcode == op.DIVIDE or opcode == op.REMAINDER:
        divisor = computation.inputs[1]
        if divisor.opcode != ir.CONSTANT or divisor.number == 0 or divisor.number == -1:
            return True
    if opcode == op.CONVERT:  # only a 32-bit integer is sure to become a double exactly
        return computation.type != F64 or computation.mode > U32
    return computation.mode >= F32 and opcode not in (ir.REINTERPRET, op.NEGATE, ir.ABSOLUTE)


def cannot_fault(load: Instruction) -> bool:
    address = load.inputs[0]
    end = load.number + size_of(load.mode)
    if address.opcode == ir.SLOT:
        return load.number >= 0 and end <= address.slot.size
    if address.opcode != ir.GLOBAL or address.symbol.linkage == WEAK:
        return False
    return load.number >= 0 and end <= address.symbol.extent

"""Removes the changes of width that the machine's registers make unnecessary.

Registers are moved and spilled whole. Most machines ignore the upper half when they read 32 bits,
and clear it when they write them; one that `extends_words` keeps it equal to the sign.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import is_never_negative
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, U32, is_signed
from coachwhip.support.native import Final, i64

_MOST_PHIS: Final = 12


def remove_free_conversions(function: Function, context: Context) -> None:
    extends_words = context.description.extends_words
    free: list[Instruction] = []
    for block in function.blocks:
        for instruction in block.instructions:
            if _keeps_sign(instruction) if extends_words else _keeps_zeros(instruction):
                free.append(instruction)
            elif extends_words and _reads_low_halves(instruction):
                _skip_truncations(instruction)
    for instruction in free:
        instruction.replace_with(instruction.inputs[0])
    if free:
        function.sweep()
        context.add("widths.free", len(free))


def _keeps_zeros(it: Instruction) -> bool:
    if it.opcode == ir.EXTEND and it.mode == U32:
        return _clears_upper_half(it.inputs[0], [])
    return it.opcode == ir.TRUNCATE


def _clears_upper_half(value: Instruction, assumed: list[Instruction]) -> bool:
    opcode = value.opcode
    if value.type != I32:
        return False
    if opcode == ir.PHI:
        if value in assumed:
            return True
        assumed.append(value)
        if len(assumed) > _MOST_PHIS:
            return False
        return all(_clears_upper_half(source, assumed) for source in value.inputs)
    if opcode == ir.CONSTANT:
        return value.number >= 0
    is_plain = opcode != ir.TRUNCATE and opcode != op.CONVERT and opcode != ir.REINTERPRET
    return opcode == ir.LOAD or (ir.is_computation(opcode) and is_plain)


def _keeps_sign(it: Instruction) -> bool:
    if it.opcode == ir.EXTEND and it.mode >= I32 and it.inputs[0].type == I32:
        return is_signed(it.mode) or is_never_negative(it.inputs[0])
    return False


def _reads_low_halves(it: Instruction) -> bool:
    opcode: i64 = it.opcode
    if opcode == ir.STORE:
        return it.mode <= I32
    is_word_operation = op.SUBTRACT <= opcode <= op.SHIFT_RIGHT or op.ADD <= opcode <= op.MULTIPLY
    return is_word_operation and it.type == I32


def _skip_truncations(it: Instruction) -> None:
    for index in range(i64(len(it.inputs))):
        if it.inputs[index].opcode == ir.TRUNCATE:
            it.inputs[index] = it.inputs[index].inputs[0]

"""Loads apart two floats that were loaded as one word, as for an argument that has been inlined.

Taking the word apart would move each through an integer register.
"""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, size_of
from coachwhip.support.native import i64


def split_loads(function: Function, context: Context) -> None:
    halves: dict[Instruction, list[tuple[Instruction, i64]]] = {}  # by load, with their offsets
    for block in function.blocks:
        for it in block.instructions:
            if it.opcode == ir.REINTERPRET and it.inputs[0].opcode == ir.TRUNCATE:
                word, offset = _source_of(it.inputs[0].inputs[0])
                if word.opcode == ir.LOAD and not word.is_volatile and size_of(word.mode) == 8:
                    halves.setdefault(word, []).append((it, offset))
    if not halves:
        return
    builder = Builder(function)
    for block in dict.fromkeys([word.block for word in halves]):
        for instruction in builder.rebuild(block):
            builder.position = instruction.position
            for half, offset in halves.get(instruction, []):
                half.replace_with(
                    builder.load(F32, instruction.inputs[0], instruction.number + offset)
                )
                context.count("split-loads.halves")
            builder.keep(instruction)
    function.sweep()


def _source_of(value: Instruction) -> tuple[Instruction, i64]:
    """The word that the low half of a value comes from, and how many bytes into it."""
    offset: i64 = 0
    if value.has_constant(op.SHIFT_RIGHT) and value.inputs[1].number == 32:
        value, offset = value.inputs[0], 4
    return value.inputs[0] if value.opcode == ir.REINTERPRET else value, offset

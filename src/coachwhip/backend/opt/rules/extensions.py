"""The rules by which `simplify` removes needless changes of width. See `identities.py`."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import possible_bits
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.numbers import low_mask, width_of
from coachwhip.backend.opt.ir.opcodes import unsigned
from coachwhip.codegen.folding import wrapped
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, U32, is_signed, size_of
from coachwhip.support.native import Final, i64

_WIDEST_PHI: Final = 8


def simplify_extension(it: Instruction, builder: Builder) -> Instruction | None:
    value, mode = it.inputs[0], it.mode
    if value.opcode == ir.CONSTANT:
        return builder.function.constant(it.type, wrapped(mode, value.number))
    if value.opcode == ir.TRUNCATE:
        it.inputs[0] = value.inputs[0]
        return it
    if value.opcode == ir.EXTEND and size_of(value.mode) >= size_of(mode):
        it.inputs[0] = value.inputs[0]
        return it
    if _drop_high_part(it, width_of(mode)):
        return it
    if value.type == it.type and is_extended(value, mode):
        return value
    if value.opcode == ir.EXTEND and (is_signed(mode) or not is_signed(value.mode)):
        it.mode = value.mode
        it.inputs[0] = value.inputs[0]
        return it
    if is_signed(mode) and not possible_bits(value) >> (width_of(mode) - 1) & 1:
        it.mode = unsigned(mode)
        return it
    if mode < I32 and value.type == I32 and it.type == I64 and is_extended(value, mode):
        it.mode = I32 if is_signed(mode) else U32
        return it
    return None


def _drop_high_part(it: Instruction, width: i64) -> bool:
    """Look past what changes only the bits of the input that are not read."""
    value, mask = it.inputs[0], low_mask(width)
    if value.has_constant(op.AND):
        if value.inputs[1].number & mask == mask:
            it.inputs[0] = value.inputs[0]
    elif value.opcode == op.OR:
        if not possible_bits(value.inputs[1]) & mask:
            it.inputs[0] = value.inputs[0]
        elif not possible_bits(value.inputs[0]) & mask:
            it.inputs[0] = value.inputs[1]
    return it.inputs[0] is not value


def is_extended(value: Instruction, mode: i64) -> bool:
    """Whether the value is within the range of a narrower type."""
    width = width_of(mode)
    if not possible_bits(value) & ~low_mask(width - 1 if is_signed(mode) else width):
        return True
    if value.opcode != ir.PHI or len(value.inputs) > _WIDEST_PHI:
        return _is_plainly_extended(value, mode)
    for source in value.inputs:
        if source is not value and not _is_plainly_extended(source, mode):
            return False
    return True


def _is_plainly_extended(value: Instruction, mode: i64) -> bool:
    if value.opcode == ir.CONSTANT:
        return wrapped(mode, value.number) == value.number
    if value.opcode != ir.LOAD and value.opcode != ir.EXTEND:
        return False
    if size_of(value.mode) < size_of(mode):
        return is_signed(mode) or not is_signed(value.mode)
    return value.mode == mode


def simplify_truncation(it: Instruction, builder: Builder) -> Instruction | None:
    value = it.inputs[0]
    if value.opcode == ir.CONSTANT:
        return builder.function.constant(I32, value.number)
    if value.opcode == ir.EXTEND:
        source = value.inputs[0]
        if value.mode < I32:
            it.become(ir.EXTEND, value.mode, [source])
        elif source.type == I32:
            return source
        else:
            it.inputs[0] = source
        return it
    if _drop_high_part(it, width_of(I32)):
        return it
    if op.ADD <= value.opcode <= op.SUBTRACT and value.uses == 1:
        left, right = value.inputs[0], value.inputs[1]
        if _narrows_freely(left) and _narrows_freely(right):
            it.become(value.opcode, I32, [_narrowed(left, builder), _narrowed(right, builder)])
            return it
    return None


def _narrows_freely(value: Instruction) -> bool:
    if value.opcode == ir.EXTEND:
        return value.mode >= I32 and value.inputs[0].type == I32
    return value.opcode == ir.CONSTANT


def _narrowed(value: Instruction, builder: Builder) -> Instruction:
    if value.opcode == ir.CONSTANT:
        return builder.function.constant(I32, value.number)
    return value.inputs[0]

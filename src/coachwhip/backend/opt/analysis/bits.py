"""Works out which bits of an integer may be set, by a short look at what computes it."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Instruction, current
from coachwhip.backend.opt.ir.numbers import (
    bit_length,
    low_mask,
    shifted_left,
    shifted_right,
    width_of,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, is_signed
from coachwhip.support.native import Final, i64

_DEEPEST: Final = 4
_WIDEST_PHI: Final = 4


def all_bits(type_: i64) -> i64:
    return 0xFFFF_FFFF if type_ < I64 else -1


def possible_bits(value: Instruction) -> i64:
    """Those of an I32 are within the low 32."""
    return _bits(value, _DEEPEST)


def note_if_narrow(phi: Instruction) -> bool:
    """If a phi is a byte or a half-word whenever it was one before, then it always is."""
    for width in 8, 16:
        phi.number = ~low_mask(width)
        if not any(_bits(source, 2 * _DEEPEST) & phi.number for source in phi.inputs):
            return True
    phi.number = 0
    return False


def is_never_negative(value: Instruction) -> bool:
    return possible_bits(value) >> (width_of(value.type) - 1) == 0


def _bits(value: Instruction, depth: i64) -> i64:
    if value.replacement is not None:
        value = current(value)
    opcode, mode = value.opcode, value.mode
    everything = all_bits(value.type)
    if opcode == ir.CONSTANT:
        return value.number & everything
    if opcode == ir.COMPARE:
        return 1
    if opcode == ir.PHI and value.number:
        return everything & ~value.number
    if opcode == ir.LOAD:
        return low_mask(width_of(mode)) if mode < I32 and not is_signed(mode) else everything
    if opcode == op.LEADING_ZEROS or opcode == op.TRAILING_ZEROS:
        return everything  # the result for zero is whatever the machine leaves
    if opcode == ir.EXTEND:
        field = low_mask(width_of(mode))
        bits = _bits(value.inputs[0], depth - 1) & field if depth > 0 else field
        return everything if is_signed(mode) and bits > field >> 1 else bits
    if depth <= 0:
        return everything
    if opcode == ir.TRUNCATE:
        return _bits(value.inputs[0], depth - 1) & everything
    if opcode == ir.SELECT:
        return _bits(value.inputs[2], depth - 1) | _bits(value.inputs[3], depth - 1)
    if opcode == ir.PHI and len(value.inputs) <= _WIDEST_PHI:
        bits = 0
        for source in value.inputs:
            bits |= _bits(source, depth - 3)
        return bits
    return _arithmetic_bits(value, depth - 1) & everything if ir.is_binary(opcode) else everything


def _arithmetic_bits(value: Instruction, depth: i64) -> i64:
    opcode = value.opcode
    if opcode == op.SUBTRACT or opcode == op.MULTIPLY_HIGH:
        return -1
    left, right = _bits(value.inputs[0], depth), _bits(value.inputs[1], depth)
    if opcode == op.AND:
        return left & right
    if opcode == op.OR or opcode == op.XOR:
        return left | right
    if opcode == op.ADD:
        return -1 if left | right < 0 else low_mask(bit_length(left | right) + 1)
    if opcode == op.MULTIPLY:
        return low_mask(bit_length(left) + bit_length(right))
    last = width_of(value.type) - 1
    is_constant = value.inputs[1].opcode == ir.CONSTANT
    if opcode == op.SHIFT_LEFT:
        return shifted_left(left, right & last) if is_constant else -1
    if is_signed(value.mode) and (left >> last or (right >> last and opcode != op.SHIFT_RIGHT)):
        return -1
    if opcode == op.SHIFT_RIGHT and is_constant:
        return shifted_right(left, right & last)
    return low_mask(bit_length(right if opcode == op.REMAINDER else left))

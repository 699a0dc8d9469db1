"""Makes one load of neighbouring bytes that are loaded apart and then shifted together."""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, U8, U32, is_signed, size_of, unsigned_of_size
from coachwhip.support.native import Final, i64

_DEEPEST: Final = 12

# For each byte of a value, from the lowest: the load that it comes from, or None if it is zero.
Bytes = list[Instruction | None]


def merge_loads(function: Function, context: Context) -> None:
    """It needs the counts of uses."""
    if not context.extension.loads_unaligned:
        return
    merged: i64 = 0
    for block in function.blocks:
        byte_loads: i64 = 0
        for instruction in block.instructions:
            byte_loads += i64(instruction.opcode == ir.LOAD and instruction.mode == U8)
        if byte_loads > 1:
            merged += _merge_in(block, Builder(function))
    if merged:
        function.sweep()
        context.add("merge-loads.merged", merged)


def _merge_in(block: Block, builder: Builder) -> i64:
    """A mark counts the effects before. What a wider load replaces in turn is dead code."""
    effects: i64 = 0
    words: dict[Instruction, Instruction] = {}
    for instruction in builder.rebuild(block):
        instruction.mark = effects
        effects += i64(instruction.has_effect())
        builder.keep(instruction)
        if instruction.opcode in (op.OR, op.ADD) and instruction.type < F32:
            builder.position = instruction.position
            word = _word_for(instruction, builder)
            if word is not None:
                words[instruction] = word
    for instruction, word in words.items():
        instruction.replace_with(word)
    return len(words)


def _word_for(root: Instruction, builder: Builder) -> Instruction | None:
    found = _bytes_of(root, root, _DEEPEST) or []
    loads = [load for load in found if load is not None]
    size = len(loads)
    if size not in (2, 4, 8) or found[:size] != loads:
        return None
    address, first = loads[0].inputs[0], min([int(load.number) for load in loads])
    if any(load.inputs[0] is not address for load in loads):
        return None
    order = [int(load.number) - first for load in loads]
    is_swapped = order[0] != 0
    if (order[::-1] if is_swapped else order) != list(range(size)):
        return None
    word = builder.load(unsigned_of_size(size), address, first)
    if is_swapped:
        word = builder.unary(op.SWAP_BYTES, word)
        if size == 2:
            word = builder.with_number(op.SHIFT_RIGHT, U32, word, 16)
    return builder.as_type(root.type, word)


def _bytes_of(value: Instruction, root: Instruction, depth: i64) -> Bytes | None:
    if value.block is not root.block or not depth or (value.uses > 1 and value is not root):
        return None
    opcode, size = value.opcode, size_of(value.type)
    zeros: Bytes = [None] * size
    if opcode == ir.LOAD:
        is_plain = value.mode == U8 and not value.is_volatile and value.mark == root.mark
        return [value, *zeros[1:]] if is_plain else None
    if opcode == ir.EXTEND:
        inner, kept = _bytes_of(value.inputs[0], root, depth - 1), size_of(value.mode)
        if inner is None or (is_signed(value.mode) and inner[kept - 1] is not None):
            return None
        return inner[:kept] + zeros[kept:]
    if value.has_constant(op.SHIFT_LEFT):
        count = value.inputs[1].number
        if count & 7 or not 0 < count < size * 8:
            return None
        inner = _bytes_of(value.inputs[0], root, depth - 1)
        return None if inner is None else (zeros[: count >> 3] + inner)[:size]
    if opcode != op.OR and opcode != op.ADD:
        return None
    left = _bytes_of(value.inputs[0], root, depth - 1)
    right = None if left is None else _bytes_of(value.inputs[1], root, depth - 1)
    if left is None or right is None:
        return None
    pairs = list(zip(left, right, strict=True))
    if any(one is not None and other is not None for one, other in pairs):
        return None
    return [other if one is None else one for one, other in pairs]

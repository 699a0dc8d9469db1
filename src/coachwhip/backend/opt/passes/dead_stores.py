"""Removes the stores that nothing can read.

Those are a store that a later one in its block covers, with no possible read between; one to the
frame that only a return follows; and any to a private slot that is never read.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import (
    find_escapes,
    is_barrier,
    is_plain_write,
    is_private,
    may_overlap,
    may_share_object,
    object_of,
    offset_of,
    size_accessed,
)
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.support.native import Final, i64

_MOST_WRITES: Final = 16


def remove_dead_stores(function: Function, context: Context) -> None:
    find_escapes(function)
    _mark_slots_that_are_read(function)
    removed: i64 = 0
    for block in function.blocks:
        removed += _remove_from(block, context)
    if removed:
        function.sweep()
        context.add("dead-stores.removed", removed)


def _mark_slots_that_are_read(function: Function) -> None:
    if not function.slots:
        return
    for address in function.slots:
        address.mark = i64(address.slot.escapes)
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.opcode == ir.LOAD or instruction.opcode == ir.COPY_BLOCK:
                root = object_of(instruction.inputs[-1])
                if root.opcode == ir.SLOT:
                    root.mark = 1


def _remove_from(block: Block, context: Context) -> i64:
    later: list[Instruction] = []
    frame_is_dead = block.terminator().opcode == ir.RETURN
    removed: i64 = 0
    for index in range(i64(len(block.instructions)) - 2, -1, -1):
        instruction = block.instructions[index]
        if is_plain_write(instruction):
            root = object_of(instruction.inputs[0])
            is_unread = root.opcode == ir.SLOT and not root.mark
            is_in_frame = instruction.inputs[0].opcode == ir.SLOT
            if is_unread or (frame_is_dead and is_in_frame) or _is_covered(instruction, later):
                instruction.delete()
                removed += 1
                continue
            if len(later) < _MOST_WRITES:
                later.append(instruction)
            if instruction.opcode == ir.COPY_BLOCK:
                source = instruction.inputs[1]
                later = [
                    w for w in later if not may_share_object(w.inputs[0], source, context.aliased)
                ]
                frame_is_dead = False
        elif is_barrier(instruction):
            later = [write for write in later if is_private(write.inputs[0])]
            frame_is_dead = False
        elif instruction.opcode == ir.LOAD:
            if later:
                later = [w for w in later if not may_overlap(w, instruction, context.aliased)]
            frame_is_dead = False
    return removed


def _is_covered(write: Instruction, later: list[Instruction]) -> bool:
    start = offset_of(write)
    for other in later:
        if other.inputs[0] is write.inputs[0] and offset_of(other) <= start:
            if start + size_accessed(write) <= offset_of(other) + size_accessed(other):
                return True
    return False

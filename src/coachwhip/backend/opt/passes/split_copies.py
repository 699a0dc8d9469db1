"""Turns copies and clears of small aggregates into loads and stores, which `promote` can take.

A copy is split where either side's slot is accessed by fields, and those places pass on to the
slots that it is copied to or from. A copy that is the size of one register is always a scalar's.
"""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.opcodes import value_type
from coachwhip.backend.opt.ir.storage import LOCAL
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import size_of, unsigned_of_size
from coachwhip.support.native import Final, i64

_LARGEST: Final = 128
_MOST_PARTS: Final = 16
_ROUNDS: Final = 2


def split_copies(function: Function, context: Context) -> None:
    copies = [
        instruction
        for block in function.blocks
        for instruction in block.instructions
        if instruction.opcode in (ir.COPY_BLOCK, ir.ZERO_BLOCK) and not instruction.is_volatile
    ]
    if not copies:
        return
    fields = _fields_of_private_slots(function)
    for _ in range(_ROUNDS):
        for copy in copies + copies[::-1]:
            _share_fields(copy, fields)
    builder = Builder(function)
    for block in dict.fromkeys([copy.block for copy in copies]):
        for instruction in builder.rebuild(block):
            is_copy = instruction.opcode in (ir.COPY_BLOCK, ir.ZERO_BLOCK)
            if not is_copy or not _split(instruction, fields, builder, context):
                builder.keep(instruction)


def _base_and_offset(address: Instruction) -> tuple[Instruction, i64]:
    if address.has_constant(op.ADD):
        if -(1 << 30) < address.inputs[1].number < 1 << 30:
            return address.inputs[0], address.inputs[1].number
    return address, 0


def _fields_of_private_slots(function: Function) -> dict[Instruction, dict[int, int]]:
    """For each slot that is only accessed and copied, the modes of its accesses by offset."""
    fields: dict[Instruction, dict[int, int]] = {
        address: {} for address in function.slots if address.slot.kind == LOCAL
    }
    for block in function.blocks:
        for instruction in block.phis + block.instructions:
            for index in range(i64(len(instruction.inputs))):
                base, offset = _base_and_offset(instruction.inputs[index])
                if base.opcode == ir.SLOT and base in fields:
                    if not _note_use(instruction, index, fields[base], offset):
                        del fields[base]
    return fields


def _note_use(user: Instruction, index: i64, modes: dict[int, int], offset: i64) -> bool:
    opcode = user.opcode
    if user.is_volatile:
        return False
    if opcode == ir.COPY_BLOCK or opcode == ir.ZERO_BLOCK:
        return user.number <= _LARGEST
    if opcode == op.ADD:
        return _base_and_offset(user)[0].opcode == ir.SLOT
    if index > 0 or (opcode != ir.LOAD and opcode != ir.STORE):
        return False
    known = modes.get(offset + user.number)
    if known is None or size_of(user.mode) < size_of(known):
        modes[offset + user.number] = user.mode
    return True


def _parts(copy: Instruction, fields: dict[Instruction, dict[int, int]]) -> dict[int, int]:
    """The modes of both sides' fields, by their offsets in the copy."""
    parts: dict[int, int] = {}
    for address in copy.inputs:
        base, start = _base_and_offset(address)
        for offset, mode in fields.get(base, {}).items():
            if start <= offset and offset + size_of(mode) <= start + copy.number:
                parts.setdefault(offset - start, mode)
    return parts


def _share_fields(copy: Instruction, fields: dict[Instruction, dict[int, int]]) -> None:
    parts = _parts(copy, fields)
    for address in copy.inputs:
        base, start = _base_and_offset(address)
        if base in fields:
            for offset, mode in parts.items():
                fields[base].setdefault(start + offset, mode)


def _cover(size: i64, parts: dict[int, int]) -> list[tuple[i64, i64]]:
    """Offsets and modes that cover `size` bytes: the fields, and aligned integers between them."""
    cover: list[tuple[i64, i64]] = []
    offset: i64 = 0
    while offset < size:
        room: i64 = 1
        while room < 8 and offset + room < size and offset + room not in parts:
            room += 1
        mode: i64 = parts.get(offset, 0)
        if not mode:
            mode = unsigned_of_size(min(room, offset & -offset) if offset else room)
        cover.append((offset, mode))
        offset += size_of(mode)
    return cover


def _split(
    copy: Instruction, fields: dict[Instruction, dict[int, int]], builder: Builder, context: Context
) -> bool:
    size = copy.number
    is_scalar = size <= 8 and size & (size - 1) == 0
    is_private = any(_base_and_offset(address)[0] in fields for address in copy.inputs)
    if copy.is_volatile or not (is_scalar or is_private):
        context.count("split-copies.declined.address-is-used")
        return False
    cover = _cover(size, _parts(copy, fields))
    if len(cover) > _MOST_PARTS:
        context.count("split-copies.declined.too-many-fields")
        return False
    builder.position = copy.position
    if copy.opcode == ir.ZERO_BLOCK:
        values = [builder.function.constant(value_type(mode), 0) for _, mode in cover]
    else:
        source, start = _base_and_offset(copy.inputs[1])
        values = [builder.load(mode, source, start + offset) for offset, mode in cover]
    destination, start = _base_and_offset(copy.inputs[0])
    for index, (offset, mode) in enumerate(cover):
        builder.store(mode, destination, start + offset, values[index])
    context.count("split-copies.split")
    return True

"""Decides whether two accesses may touch the same memory.

It never reasons from the source's types, so `-fno-strict-aliasing` always holds. Accesses are apart
if they are at different offsets from one address, if they are in different objects, or if one is in
a slot or a static variable whose address nothing else can have.
"""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.storage import LOCAL
from coachwhip.codegen.cells import Global
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import size_of
from coachwhip.support.native import Final, i64

_LONGEST_CHAIN: Final = 4

# What a call may do to memory, as its `number`
WRITES: Final = 0
ONLY_READS: Final = 1
LEAVES_ALONE: Final = 2


def object_of(address: Instruction) -> Instruction:
    """The address that this one is reached from by indexing.

    Adding the difference of two addresses can lead to another object, so only what looks like a
    subscript counts.
    """
    steps: i64 = 0
    while address.opcode == op.ADD and steps < _LONGEST_CHAIN:
        steps += 1
        if _is_subscript(address.inputs[1]):
            address = address.inputs[0]
        elif _is_subscript(address.inputs[0]):
            address = address.inputs[1]
        else:
            break
    return address


def _is_subscript(value: Instruction) -> bool:
    opcode = value.opcode
    return opcode in (ir.CONSTANT, ir.EXTEND, op.SHIFT_LEFT, op.MULTIPLY)


def find_escapes(function: Function) -> None:
    if not function.slots:
        return
    for address in function.slots:
        address.slot.escapes = address.slot.kind != LOCAL or function.calls_setjmp
    for block in function.blocks:
        for phi in block.phis:
            _note_escapes(phi, 0)
        for instruction in block.instructions:
            opcode = instruction.opcode
            if opcode == op.ADD:
                if object_of(instruction).opcode != ir.SLOT:
                    _note_escapes(instruction, 0)
                else:
                    _note_escapes_of_index(instruction)
            elif opcode == ir.LOAD or opcode == ir.STORE:
                _note_escapes(instruction, 0 if instruction.is_volatile else 1)
            elif instruction.is_volatile or not _is_block_write(opcode):
                _note_escapes(instruction, 0)


def _is_block_write(opcode: i64) -> bool:
    return opcode == ir.COPY_BLOCK or opcode == ir.ZERO_BLOCK


def _note_escapes(user: Instruction, first: i64) -> None:
    for index in range(first, i64(len(user.inputs))):
        root = object_of(user.inputs[index])
        if root.opcode == ir.SLOT:
            root.slot.escapes = True


def _note_escapes_of_index(addition: Instruction) -> None:
    own = object_of(addition)
    for value in addition.inputs:
        root = object_of(value)
        if root.opcode == ir.SLOT and root is not own:
            root.slot.escapes = True


def is_private(address: Instruction) -> bool:
    """Whether only the function's own visible accesses can reach it. Needs `find_escapes`."""
    root = object_of(address)
    return root.opcode == ir.SLOT and not root.slot.escapes


def is_plain_write(instruction: Instruction) -> bool:
    """Whether its only effect is on the memory at its first input."""
    opcode = instruction.opcode
    return (opcode == ir.STORE or _is_block_write(opcode)) and not instruction.is_volatile


def is_barrier(instruction: Instruction) -> bool:
    """Whether it may read or write any memory but private slots."""
    if instruction.opcode == ir.FREE_ASSEMBLY or instruction.opcode == ir.ASSEMBLY:
        return instruction.is_volatile
    return (
        instruction.has_effect()
        and instruction.opcode < ir.JUMP
        and instruction.opcode != ir.PREFETCH
        and not is_plain_write(instruction)
    )


def may_write_anything(instruction: Instruction) -> bool:
    """But private slots."""
    if instruction.opcode == ir.CALL:
        return instruction.number == WRITES
    return is_barrier(instruction)


def offset_of(access: Instruction) -> i64:
    return 0 if _is_block_write(access.opcode) else access.number


def size_accessed(access: Instruction) -> i64:
    return access.number if _is_block_write(access.opcode) else size_of(access.mode)


def may_overlap(first: Instruction, second: Instruction, shared: set[Global]) -> bool:
    """Each is a load or a plain write. `shared` has the globals that have several names."""
    one, other = first.inputs[0], second.inputs[0]
    if one is other:
        distance = offset_of(second) - offset_of(first)
        return -size_accessed(second) < distance < size_accessed(first)
    return may_share_object(one, other, shared)


def may_share_object(first: Instruction, second: Instruction, shared: set[Global]) -> bool:
    one, other = object_of(first), object_of(second)
    if one is other:
        return True
    if one.symbol.is_unaddressed or other.symbol.is_unaddressed:
        return False
    if one.opcode == ir.SLOT:
        return one.slot.escapes and other.opcode != ir.SLOT and other.opcode != ir.GLOBAL
    if other.opcode == ir.SLOT:
        return other.slot.escapes and one.opcode != ir.GLOBAL
    if one.opcode == ir.GLOBAL and other.opcode == ir.GLOBAL:
        symbol, rival = one.symbol, other.symbol
        if not symbol.is_defined and not rival.is_defined:
            return True
        return symbol.name == rival.name or symbol in shared or rival in shared
    return True

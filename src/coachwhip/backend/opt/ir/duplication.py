"""Copies blocks, for the passes that thread jumps and reshape loops.

A value that is used outside the region being copied would have two definitions. So it first goes
through a new slot, and `promote` afterwards makes whatever phis that needs.
"""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.storage import OUTGOING, Slot
from coachwhip.platform.scalars import size_of
from coachwhip.support.native import Final, i64

NOT_COPYABLE: Final = 1 << 20


def cost_of_copying(block: Block) -> i64:
    if block.label is not None:
        return NOT_COPYABLE
    cost: i64 = 0
    for instruction in block.instructions:
        opcode = instruction.opcode
        if opcode == ir.SWITCH or opcode == ir.JUMP_INDIRECT:
            return NOT_COPYABLE
        if instruction.fragment is not None and not instruction.fragment.may_be_copied():
            return NOT_COPYABLE
        if opcode == ir.CALL:
            if instruction.inputs[-1].slot.kind == OUTGOING:
                return NOT_COPYABLE
            cost += len(instruction.inputs) + 2
        elif opcode not in (ir.JUMP, ir.RECEIVE, ir.TRUNCATE):
            cost += 1
    return cost


def isolate(function: Function, regions: list[list[Block]]) -> None:
    """Leave no use of a region's values outside it, but by the phis on the edges that leave it."""
    for block in function.blocks:
        block.mark = 0
    for index, region in enumerate(regions):
        for block in region:
            block.mark = index + 1
    slots: dict[Instruction, Instruction] = {}
    builder = Builder(function)
    for block in function.blocks:
        for phi in block.phis:
            for index in range(i64(len(phi.inputs))):
                source = block.predecessors[index]
                if _is_foreign(phi.inputs[index], source):
                    builder.block = source
                    terminator = source.instructions.pop()
                    phi.inputs[index] = _reloaded(phi.inputs[index], slots, builder)
                    builder.keep(terminator)
        if _uses_foreign_value(block):
            for instruction in builder.rebuild(block):
                for index in range(i64(len(instruction.inputs))):
                    if _is_foreign(instruction.inputs[index], block):
                        value = instruction.inputs[index]
                        instruction.inputs[index] = _reloaded(value, slots, builder)
                builder.keep(instruction)
    for value, address in slots.items():
        builder.block = value.block
        terminator = value.block.instructions.pop()
        builder.store(value.type, address, 0, value)
        builder.keep(terminator)


def _is_foreign(value: Instruction, user: Block) -> bool:
    region = value.block.mark
    return region != 0 and region != user.mark


def _uses_foreign_value(block: Block) -> bool:
    for instruction in block.instructions:
        for value in instruction.inputs:
            if _is_foreign(value, block):
                return True
    return False


def _reloaded(
    value: Instruction, slots: dict[Instruction, Instruction], builder: Builder
) -> Instruction:
    address = slots.get(value)
    if address is None:
        slot = Slot(size_of(value.type), size_of(value.type), builder.function.scope)
        address = slots[value] = builder.function.add_slot(slot)
    return builder.load(value.type, address, 0)


def copy_region(function: Function, region: list[Block], sources: list[Block]) -> list[Block]:
    """Copy isolated blocks, and send the edges from `sources` to the copy of the first.

    No other block of the region has a predecessor outside it. A jump in the copy to the first
    block goes to the original.
    """
    head = region[0]
    blocks = {original: function.new_block() for original in region}
    values: dict[Instruction, Instruction] = {}
    for original, block in blocks.items():
        block.is_unlikely = original.is_unlikely
        for phi in original.phis:
            twin = values[phi] = Instruction(ir.PHI, phi.type, [], block)
            block.phis.append(twin)
        for instruction in original.instructions:
            twin = values[instruction] = instruction.copy_to(block)
            twin.inputs = [values.get(value, value) for value in twin.inputs]
            block.instructions.append(twin)
    for original, block in blocks.items():
        for successor in original.successors:
            target = successor if successor is head else blocks.get(successor, successor)
            place = successor.predecessor_index(original)
            function.link(block, target)
            for index, phi in enumerate(successor.phis):
                value = phi.inputs[place]
                target.phis[index].inputs.append(values.get(value, value))
    for source in sources:
        place = head.predecessor_index(source)
        for phi in head.phis:
            values[phi].inputs.append(phi.inputs[place])
        function.redirect(source, head, blocks[head])
    return list(blocks.values())

"""Turns a call whose result is returned as it is into a jump, made after the epilogue.

The frame is gone by then, so the function must have no slot whose address may have been passed on,
and the call must have no stack arguments.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import find_escapes
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import graph
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.storage import INCOMING, OUTGOING
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, i64

_FURTHEST: Final = 4  # how many empty blocks may lie between the call and the return


def make_tail_calls(function: Function, context: Context) -> None:
    if not context.options.tail_calls:
        return
    order_blocks(function)
    found: list[tuple[Block, i64]] = []
    for block in function.blocks:
        index: i64 = len(block.instructions) - 2
        while index >= 0 and block.instructions[index].opcode == ir.RECEIVE:
            index -= 1
        if index >= 0 and block.instructions[index].opcode == ir.CALL:
            if _returns_unchanged(block, block.instructions[index + 1 : -1]):
                found.append((block, index))
    if not found:
        return
    is_bound = needs_frame(function)
    for block, index in found:
        call = block.instructions[index]
        assert call.site is not None
        if is_bound:
            context.count("tail-calls.declined.frame-in-use")
        elif call.inputs[-1].slot.kind == OUTGOING or call.site.variadic_floats >= 0:
            context.count("tail-calls.declined.arguments")
        else:
            for successor in block.successors:
                successor.remove_predecessor(block)
            block.successors = []
            del block.instructions[index + 1 :]
            call.opcode = ir.TAIL_CALL
            function.known = graph.NOTHING
            context.count("tail-calls.made")
    order_blocks(function)


def _returns_unchanged(block: Block, receivers: list[Instruction]) -> bool:
    """Whether only a return follows, of no more than the call leaves in the same registers."""
    results = results_after(block)
    if results is None:
        return False
    return all(value in receivers and value.number == register for value, register in results)


def results_after(block: Block) -> list[tuple[Instruction, int]] | None:
    """If only a return follows the block: what it gives, each with its register."""
    sources: dict[Instruction, Instruction] = {}
    for _ in range(i64(_FURTHEST)):
        if block.terminator().opcode != ir.JUMP or len(block.successors[0].instructions) > 1:
            break
        successor = block.successors[0]
        place = successor.predecessor_index(block)
        sources.update({p: sources.get(p.inputs[place], p.inputs[place]) for p in successor.phis})
        block = successor
    return_ = block.terminator()
    if return_.opcode != ir.RETURN or return_.site is None:
        return None
    values = [sources.get(value, value) for value in return_.inputs]
    return list(zip(values, return_.site.registers, strict=True))


def needs_frame(function: Function) -> bool:
    if function.calls_setjmp or function.variadic_area is not None:
        return True
    if function.is_protected and function.slots:
        return True
    find_escapes(function)
    for address in function.slots:
        if address.slot.kind == INCOMING or (
            address.slot.escapes and address.slot.kind != OUTGOING
        ):
            return True
    return any(
        instruction.opcode in (op.ALLOCATE, op.FRAME_ADDRESS)
        for block in function.blocks
        for instruction in block.instructions
    )

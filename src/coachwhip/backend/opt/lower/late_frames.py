"""Puts off making the frame until a path needs it, so that an early return pays nothing for it.

The paths that need it all pass one gate, an empty block where the prologue goes. Each earlier value
is copied there by a phi, so what comes before the gate needs no preserved register or spill slot.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.frequency import ONCE, estimate_frequencies
from coachwhip.backend.opt.analysis.loops import gather_edges, preheader_of
from coachwhip.backend.opt.analysis.order import find_dominators
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.duplication import copy_region
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.support.native import Final, i64

_USUALLY: Final = ONCE * 7 // 8
_LONGEST_RETURN: Final = 5  # in instructions


def put_off_frame(function: Function, context: Context) -> None:
    options = context.options
    if options.favours_size or options.keeps_frame_pointer or function.is_protected:
        return
    if function.calls_setjmp or function.variadic_area is not None or function.labels:
        return
    estimate_frequencies(function)
    first = _first_to_need_frame(function)
    if first is None:
        return
    if first is function.entry or first.frequency > _USUALLY:
        context.count("late-frames.declined.usually-needed")
        return
    shared = _shared_blocks(function, first)
    if len(shared) > 1 or (shared and not _is_short_return(shared[0])):
        context.count("late-frames.declined.paths-rejoin")
        return
    for block in shared:
        copy_region(function, [block], [b for b in block.predecessors if not first.dominates(b)])
    gate = gather_edges(function, first.predecessors[:], first)
    gate.is_unlikely = first.is_unlikely
    function.gate = gate
    body = function.split_edge(gate, 0)
    find_dominators(function)
    _copy_values(function, body)
    context.count("late-frames.put-off")


def _first_to_need_frame(function: Function) -> Block | None:
    """The last block that dominates all that do, and is in no loop."""
    first: Block | None = None
    for block in function.blocks:
        if (first is None or not first.dominates(block)) and _needs_frame(block):
            first = first or block
            while first.dominator is not None and not first.dominates(block):
                first = first.dominator
    if first is None or first.loop is None:
        return first
    loop = first.loop
    while loop.parent is not None:
        loop = loop.parent
    return preheader_of(loop) or function.entry


def _needs_frame(block: Block) -> bool:
    for instruction in block.instructions:
        opcode = instruction.opcode
        is_simple = ir.is_computation(opcode) or ir.is_terminator(opcode)
        if not is_simple and opcode not in (ir.LOAD, ir.STORE, ir.UPDATE, ir.RECEIVE):
            return True
        if _names_slot(instruction):
            return True
    for successor in block.successors:
        for phi in successor.phis:
            if phi.inputs[successor.predecessor_index(block)].opcode == ir.SLOT:
                return True
    return False


def _names_slot(user: Instruction) -> bool:
    for value in user.inputs:
        if value.opcode == ir.SLOT or (value.is_folded and _names_slot(value)):
            return True
    return False


def _shared_blocks(function: Function, first: Block) -> list[Block]:
    """Where the paths through `first` join the others."""
    shared: dict[Block, None] = {}
    for block in function.blocks:
        if first.dominates(block):
            for successor in block.successors:
                if not first.dominates(successor):
                    shared[successor] = None
    return list(shared)


def _is_short_return(block: Block) -> bool:
    if block.terminator().opcode != ir.RETURN or len(block.instructions) > _LONGEST_RETURN:
        return False
    return not any(value.is_folded for each in block.instructions for value in each.inputs)


def _copy_values(function: Function, body: Block) -> None:
    copies: dict[Instruction, Instruction] = {}
    for block in function.blocks:
        if body.dominates(block):
            for phi in block.phis:
                _use_copies(phi, body, copies)
            for instruction in block.instructions:
                _use_copies(instruction, body, copies)
    body.phis = list(copies.values())


def _use_copies(user: Instruction, body: Block, copies: dict[Instruction, Instruction]) -> None:
    for index in range(i64(len(user.inputs))):
        value = user.inputs[index]
        if value.is_folded:
            _use_copies(value, body, copies)
        elif not value.is_floating() and not body.dominates(value.block):
            if value not in copies:
                copies[value] = Instruction(ir.PHI, value.type, [value], body)
            user.inputs[index] = copies[value]

"""Tidies the graph: joins blocks that always run together, and steps over empty ones.

An empty block stays if it has a label, if it says that its edge is unlikely, or if it tells apart
two edges to one block that bring different values.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import order_blocks, set_order
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import graph
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, current
from coachwhip.support.native import i64


def clean_control_flow(function: Function, context: Context) -> None:
    order_blocks(function)
    blocks = function.blocks
    for index in range(i64(len(blocks)) - 1, 0, -1):
        block = blocks[index]
        if block.is_only_a_jump() and block.label is None:
            _step_over(function, block, context)
    order_blocks(function)
    has_replaced = False
    for block in function.blocks:
        while block.instructions and block.terminator().opcode == ir.JUMP:
            successor = block.successors[0]
            if len(successor.predecessors) > 1:
                break
            has_replaced = has_replaced or len(successor.phis) > 0
            _join(block, successor)
            function.known = graph.NOTHING
            context.count("control-flow.joined")
    if function.known == graph.NOTHING:  # joining leaves the rest in order
        set_order(function, [block for block in function.blocks if block.instructions])
    if has_replaced:
        function.sweep()


def _join(block: Block, successor: Block) -> None:
    for phi in successor.phis:
        phi.replace_with(current(phi.inputs[0]))
    block.instructions.pop()
    for instruction in successor.instructions:
        instruction.block = block
        block.instructions.append(instruction)
    successor.hand_successors_to(block)
    successor.phis.clear()
    successor.discard()


def _step_over(function: Function, block: Block, context: Context) -> None:
    target = block.successors[0]
    if target is block:
        return
    for predecessor in block.predecessors[::-1]:
        opcode = predecessor.terminator().opcode
        if opcode != ir.JUMP and opcode != ir.BRANCH:
            continue
        if predecessor.successor_index(target) >= 0:
            if _bring_the_same(target, block, predecessor):
                function.keep_successor(predecessor, target)
                context.count("control-flow.needless-branches")
        elif not block.is_unlikely:
            place = target.predecessor_index(block)
            function.redirect(predecessor, block, target)
            for phi in target.phis:
                phi.inputs.append(phi.inputs[place])
            context.count("control-flow.stepped-over")


def _bring_the_same(target: Block, first: Block, second: Block) -> bool:
    if not target.phis:
        return True
    one, other = target.predecessor_index(first), target.predecessor_index(second)
    return all(phi.inputs[one] is phi.inputs[other] for phi in target.phis)

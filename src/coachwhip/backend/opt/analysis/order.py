"""Puts a function's blocks in reverse postorder, and finds their dominators.

Dominators come from Cooper, Harvey and Kennedy's iteration, which takes two rounds unless a loop
has several entries. Walks up the tree take Myers's jump pointers, so a deep one costs a logarithm.
"""

from __future__ import annotations

from coachwhip.backend.opt.ir import graph
from coachwhip.backend.opt.ir.graph import Block, Function
from coachwhip.support.native import Final, i64, vec

_UNSEEN: Final = -1


def order_blocks(function: Function) -> None:
    """Also removes the blocks that cannot be reached. A block's last successor comes next."""
    if function.known >= graph.ORDER:
        return
    for block in function.blocks:
        block.number = _UNSEEN
    ordered = _reverse_postorder(function)
    if len(ordered) < len(function.blocks):
        _remove_unseen(function.blocks)
    set_order(function, ordered)


def set_order(function: Function, ordered: list[Block]) -> None:
    number: i64 = 0
    for block in ordered:
        block.number = number
        number += 1
    function.blocks = ordered
    function.known = graph.ORDER


def _reverse_postorder(function: Function) -> list[Block]:
    """One list has the path at its start, and the finished blocks at its end.

    While a block is on the path, its number counts the successors that have been tried.
    """
    blocks = function.blocks[:]
    depth: i64 = 0
    finished: i64 = len(blocks)
    block = function.entry
    block.number = 0
    while True:
        if block.number < len(block.successors):
            successor = block.successors[block.number]
            block.number += 1
            if successor.number == _UNSEEN:
                successor.number = 0
                blocks[depth] = block
                depth += 1
                block = successor
            continue
        finished -= 1
        blocks[finished] = block
        if not depth:
            return blocks[finished:] if finished else blocks
        depth -= 1
        block = blocks[depth]


def _remove_unseen(blocks: list[Block]) -> None:
    for block in blocks:
        if block.number == _UNSEEN:
            for successor in block.successors:
                if successor.number != _UNSEEN:
                    successor.remove_predecessor(block)
            block.discard()


def find_dominators(function: Function) -> None:
    if function.known >= graph.DOMINATORS:
        return
    order_blocks(function)
    blocks = function.blocks
    count: i64 = len(blocks)
    parents = _immediate_dominators(blocks)
    sizes = vec[i64]([1] * count)
    for number in range(count - 1, 0, -1):
        sizes[parents[number]] += sizes[number]
    # A block's `tree_end` grows as its children take their places after it.
    function.entry.dominator = None
    function.entry.tree_start = 0
    function.entry.tree_end = 1
    for number in range(1, count):
        block, parent = blocks[number], blocks[parents[number]]
        block.dominator = parent
        block.tree_start = parent.tree_end
        block.tree_end = block.tree_start + 1
        parent.tree_end += sizes[number]
    function.known = graph.DOMINATORS


def _immediate_dominators(blocks: list[Block]) -> vec[i64]:
    count: i64 = len(blocks)
    parents = vec[i64]([_UNSEEN] * count)
    parents[0] = 0
    # A walk up from a predecessor stops where an earlier one passed, so a wide join is linear.
    passed = vec[i64]([0] * count)
    depths = vec[i64]([0] * count)
    jumps = vec[i64]([0] * count)  # to some ancestor; only those from this round are true
    stamp: i64 = 0
    has_changed = True
    has_back_edge = False
    while has_changed:
        has_changed = False
        for number in range(1, count):
            stamp += 1
            common: i64 = _UNSEEN
            for predecessor in blocks[number].predecessors:
                finger = predecessor.number
                has_back_edge = has_back_edge or finger >= number
                if parents[finger] == _UNSEEN:
                    continue
                if common == _UNSEEN:
                    common = finger
                while finger != common and passed[finger] != stamp:
                    if finger > common:
                        passed[finger] = stamp
                        may_jump = finger < number and jumps[finger] >= common
                        finger = jumps[finger] if may_jump else parents[finger]
                    else:
                        passed[common] = stamp
                        may_jump = common < number and jumps[common] >= finger
                        common = jumps[common] if may_jump else parents[common]
            if parents[number] != common:
                parents[number] = common
                has_changed = True
            depths[number] = depths[common] + 1
            far = jumps[common]
            is_even = depths[common] - depths[far] == depths[far] - depths[jumps[far]]
            jumps[number] = jumps[far] if is_even else common
        has_changed = has_changed and has_back_edge
    return parents


def dominance_preorder(function: Function) -> list[Block]:
    find_dominators(function)
    ordered = function.blocks[:]
    for block in function.blocks:
        ordered[block.tree_start] = block
    return ordered

"""Guesses how often each block runs, from the shape of the graph and of each branch.

Likelihoods become frequencies as in Wu and Larus: each loop, from the inside out, is found to
repeat as often as its back edges are taken.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.loops import find_loops
from coachwhip.backend.opt.ir import graph
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function
from coachwhip.codegen.cells import COLD
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I64
from coachwhip.support.native import Final, i64, vec

ONCE: Final = 1 << 18  # the frequency of the entry
CERTAIN: Final = 1 << 10  # as a likelihood

_MOST_OFTEN: Final = 1 << 36
_MOST_REPEATS: Final = 24
_RARELY: Final = CERTAIN // 100
_LEAVES_LOOP: Final = CERTAIN // 14


def estimate_frequencies(function: Function) -> None:
    if function.known >= graph.FREQUENCIES:
        return
    find_loops(function)
    blocks = function.blocks
    is_cold = _find_cold_blocks(blocks)
    for block in blocks:
        if len(block.successors) == 2:
            block.likelihood = _likelihood(block, is_cold)
    # By header: how many times it runs for each entry, times CERTAIN.
    repeats = vec[i64]([CERTAIN] * len(blocks))
    for loop in function.loops:
        header = loop.header
        _spread(loop.blocks, repeats)
        leaving: i64 = ONCE
        for latch in header.predecessors:
            if latch.number >= header.number and header.dominates(latch):
                leaving -= edge_frequency(latch, header)
        repeats[header.number] = CERTAIN * ONCE // max(leaving, i64(ONCE // _MOST_REPEATS))
    _spread(blocks, repeats)
    function.known = graph.FREQUENCIES


def _spread(blocks: list[Block], repeats: vec[i64]) -> None:
    blocks[0].frequency = ONCE
    for index in range(1, i64(len(blocks))):
        block = blocks[index]
        arriving: i64 = 0
        for predecessor in block.predecessors:
            if predecessor.number < block.number:
                arriving += edge_frequency(predecessor, block)
        frequency = min(arriving, i64(_MOST_OFTEN)) * repeats[block.number] // CERTAIN
        block.frequency = max(min(frequency, i64(_MOST_OFTEN)), i64(1))


def edge_frequency(block: Block, successor: Block) -> i64:
    count: i64 = len(block.successors)
    if count != 2:
        return block.frequency // count
    is_first = block.successors[0] is successor
    return block.frequency * (block.likelihood if is_first else CERTAIN - block.likelihood) >> 10


def _find_cold_blocks(blocks: list[Block]) -> vec[i64]:
    """A block is cold if it is said to be, or if it can only lead to a trap or a cold call."""
    is_cold = vec[i64]([0] * len(blocks))
    is_doomed = vec[i64]([0] * len(blocks))
    for number in range(i64(len(blocks)) - 1, -1, -1):
        block = blocks[number]
        doomed: i64 = 1 if block.successors else i64(block.terminator().opcode == ir.UNREACHABLE)
        for successor in block.successors:
            doomed &= is_doomed[successor.number]
        for instruction in block.instructions:
            if instruction.opcode == ir.CALL and instruction.inputs[0].symbol.traits & COLD:
                doomed = 1
        is_doomed[number] = doomed
        is_cold[number] = doomed | i64(block.is_unlikely)
    return is_cold


def _likelihood(block: Block, is_cold: vec[i64]) -> i64:
    """Of going to the first successor."""
    first, second = block.successors[0], block.successors[1]
    terminator = block.terminator()
    if is_cold[first.number] != is_cold[second.number]:
        return _RARELY if is_cold[first.number] else CERTAIN - _RARELY
    if terminator.opcode == ir.BRANCH and terminator.number:
        return terminator.number
    loop = block.loop
    if loop is not None and loop.contains(first) != loop.contains(second):
        return CERTAIN - _LEAVES_LOOP if loop.contains(first) else _LEAVES_LOOP
    likelihood: i64 = CERTAIN // 2
    if terminator.opcode == ir.BRANCH:
        likelihood = _likelihood_of_test(block)
    if _calls(first) != _calls(second):
        likelihood = _combined(likelihood, 33 if _calls(first) else 67)
    if _enters_loop(block, first) != _enters_loop(block, second):
        likelihood = _combined(likelihood, 75 if _enters_loop(block, first) else 25)
    return likelihood


def _likelihood_of_test(block: Block) -> i64:
    """Pointers are seldom null or equal, and numbers are seldom negative or one given number."""
    branch = block.terminator()
    right = branch.inputs[1]
    plain = branch.condition & ~1
    percent: i64 = 50
    if plain == op.EQUAL:
        percent = 50 if right.is_number(0) and branch.mode != I64 else 32
    elif right.is_number(0) and plain != op.NO_COMMON_BITS:
        percent = 36 if plain == op.LESS or plain == op.LESS_EQUAL else 64
    return CERTAIN * (100 - percent if branch.condition & 1 else percent) // 100


def _combined(likelihood: i64, percent: i64) -> i64:
    """Two independent pieces of evidence."""
    agreeing = likelihood * percent
    return CERTAIN * agreeing // (agreeing + (CERTAIN - likelihood) * (100 - percent))


def _calls(block: Block) -> bool:
    if len(block.predecessors) == 1:
        for instruction in block.instructions:
            if instruction.opcode == ir.CALL:
                return True
    return False


def _enters_loop(block: Block, successor: Block) -> bool:
    if len(successor.successors) == 1 and len(successor.predecessors) == 1:
        successor = successor.successors[0]
    return successor.is_header() and successor.number > block.number

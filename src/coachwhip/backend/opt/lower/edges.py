"""Gives every edge a place for moves: the end of its source, or the start of its target."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.frequency import edge_frequency, estimate_frequencies
from coachwhip.backend.opt.analysis.loops import find_loops
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import graph
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function
from coachwhip.support.native import i64


def split_critical_edges(function: Function, context: Context) -> None:
    """The new blocks would mislead a fresh estimate, so the frequencies are kept."""
    estimate_frequencies(function)
    for block in function.blocks[:]:
        if block.terminator().opcode != ir.JUMP:
            for index in range(i64(len(block.successors))):
                successor = block.successors[index]
                if len(successor.predecessors) > 1:
                    frequency = edge_frequency(block, successor)
                    function.split_edge(block, index).frequency = frequency
                    context.count("edges.split")
    find_loops(function)
    function.known = graph.FREQUENCIES

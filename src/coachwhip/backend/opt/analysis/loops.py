"""Finds natural loops. A cycle with several entries is not one."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import find_dominators
from coachwhip.backend.opt.ir import graph
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Loop
from coachwhip.support.native import i64


def find_loops(function: Function) -> None:
    if function.known >= graph.LOOPS:
        return
    find_dominators(function)
    blocks = function.blocks
    function.loops = []
    for block in blocks:
        block.loop = None
    for number in range(i64(len(blocks)) - 1, -1, -1):
        header = blocks[number]
        if len(header.predecessors) > 1:
            latches = [block for block in header.predecessors if header.dominates(block)]
            if latches:
                function.loops.append(_gather(header, latches))
    for block in blocks:
        loop = block.loop
        if loop is not None and loop.header is block and loop.parent is not None:
            loop.depth = loop.parent.depth + 1
        while loop is not None:
            loop.blocks.append(block)
            loop = loop.parent
    function.known = graph.LOOPS


def _gather(header: Block, waiting: list[Block]) -> Loop:
    """Walk back from the latches. Inner loops have been found already, and are stepped over."""
    loop = header.loop = Loop(header)
    for block in waiting:  # which grows
        inner = block.loop
        if inner is None:
            block.loop = loop
            waiting.extend(block.predecessors)
            continue
        while inner.parent is not None:
            inner = inner.parent
        if inner is not loop:
            inner.parent = loop
            loop.is_innermost = False
            waiting.extend(inner.header.predecessors)
    return loop


def preheader_of(loop: Loop) -> Block | None:
    """The only block that enters the loop, if it does nothing else."""
    found: Block | None = None
    for block in loop.header.predecessors:
        if not loop.header.dominates(block):
            if found is not None or block.terminator().opcode != ir.JUMP:
                return None
            found = block
    return found


def add_preheaders(function: Function) -> None:
    find_loops(function)
    for loop in function.loops:
        if preheader_of(loop) is None:
            header = loop.header
            entries = [block for block in header.predecessors if not header.dominates(block)]
            gather_edges(function, entries, header)
    find_loops(function)


def gather_edges(function: Function, sources: list[Block], target: Block) -> Block:
    """Send some of the edges into a block through one new block."""
    funnel = function.new_block()
    funnel.phis = [Instruction(ir.PHI, phi.type, [], funnel) for phi in target.phis]
    for source in sources:
        place = target.predecessor_index(source)
        for index in range(i64(len(target.phis))):
            funnel.phis[index].inputs.append(target.phis[index].inputs[place])
        function.redirect(source, target, funnel)
    function.end_with_jump(funnel, target)
    for index in range(i64(len(target.phis))):
        phi = funnel.phis[index]
        target.phis[index].inputs.append(phi if len(sources) > 1 else phi.inputs[0])
    if len(sources) == 1:
        funnel.phis.clear()
    return funnel

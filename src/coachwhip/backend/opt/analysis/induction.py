"""Finds the variables that change by a constant in each round of a loop."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.loops import preheader_of
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Instruction, Loop
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32
from coachwhip.support.native import Final, final, i64


@final
class Counter:
    """A phi at the head of a loop that has a preheader and one latch."""

    def __init__(self, phi: Instruction, preheader: Block, entry: i64, step: i64) -> None:
        self.phi: Final = phi
        self.preheader: Final = preheader
        self.entry: Final = entry  # the preheader's index among the predecessors
        self.start: Final = phi.inputs[entry]
        self.next: Final = phi.inputs[1 - entry]
        self.step: Final = step
        self.latch: Final = phi.block.predecessors[1 - entry]

    def test(self) -> Instruction | None:
        """The branch at the end of the loop, if it compares the next value."""
        branch = self.latch.terminator()
        return branch if branch.opcode == ir.BRANCH and branch.inputs[0] is self.next else None

    def repeats_while(self) -> i64:
        """The condition under which that branch goes round again."""
        condition = self.latch.terminator().condition
        return condition if self.latch.successors[0] is self.phi.block else op.negated(condition)


def counters_of(loop: Loop, are_narrow: bool = False) -> list[Counter]:
    """The next value of a narrow one is an extension of its sum."""
    header, preheader = loop.header, preheader_of(loop)
    if preheader is None or len(header.predecessors) != 2:
        return []
    entry = header.predecessor_index(preheader)
    counters: list[Counter] = []
    for phi in header.phis:
        if phi.opcode != ir.PHI or phi.type >= F32:
            continue
        total = phi.inputs[1 - entry]
        if are_narrow:
            if total.opcode != ir.EXTEND:
                continue
            total = total.inputs[0]
        if total.has_constant(op.ADD) and total.inputs[0] is phi:
            counters.append(Counter(phi, preheader, entry, total.inputs[1].number))
    return counters

"""Moves out of a loop what gives the same value in every round.

Only what runs more often than the loop is entered moves, so the cases of an interpreter keep their
own. A load moves if nothing in the loop may write its place, and either it cannot fault or the
first round is sure to reach it.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import find_escapes
from coachwhip.backend.opt.analysis.frequency import estimate_frequencies
from coachwhip.backend.opt.analysis.loops import add_preheaders, preheader_of
from coachwhip.backend.opt.analysis.speculation import cannot_fault, may_trap
from coachwhip.backend.opt.analysis.writes import Writes
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Loop
from coachwhip.backend.opt.rules.constant_memory import is_read_only
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, final

_MOST_EXITS: Final = 32


def hoist_invariants(function: Function, context: Context) -> None:
    add_preheaders(function)
    if not function.loops:
        return
    estimate_frequencies(function)
    find_escapes(function)
    for loop in function.loops:
        preheader = preheader_of(loop)
        if preheader is not None:
            _Hoister(loop, preheader, context).run()


@final
class _Hoister:
    def __init__(self, loop: Loop, preheader: Block, context: Context) -> None:
        self._loop: Final = loop
        self._preheader: Final = preheader
        self._context: Final = context
        self._writes: Final = Writes(loop, context.aliased)
        self._ends: Final[list[Block]] = []  # the blocks where a round may end

    def run(self) -> None:
        loop = self._loop
        for block in loop.blocks:
            for successor in block.successors:
                if successor is loop.header or not loop.contains(successor):
                    self._ends.append(block)
        for block in loop.blocks:
            if block.frequency > self._preheader.frequency * 3 // 2:
                self._hoist_from(block)

    def _hoist_from(self, block: Block) -> None:
        staying: list[Instruction] = []
        for instruction in block.instructions:
            if self._is_invariant(instruction) and self._may_move(instruction):
                self._preheader.append(instruction)
                self._context.count("hoist-invariants.hoisted")
            else:
                staying.append(instruction)
        block.instructions = staying

    def _is_invariant(self, instruction: Instruction) -> bool:
        opcode = instruction.opcode
        if not ir.is_computation(opcode) and (opcode != ir.LOAD or instruction.is_volatile):
            return False
        for value in instruction.inputs:
            if self._loop.contains(value.block):
                return False
        return True

    def _may_move(self, instruction: Instruction) -> bool:
        context = self._context
        if instruction.opcode == ir.LOAD:
            is_fixed = is_read_only(instruction.inputs[0], context)
            if not is_fixed and self._writes.may_change(instruction):
                context.count("hoist-invariants.declined.may-be-written")
                return False
            is_safe = cannot_fault(instruction)
        elif self._writes.has_barrier and _is_as_cheap_as_a_reload(instruction):
            return False
        else:
            is_safe = not may_trap(instruction)
        if is_safe or self._is_always_reached(instruction.block):
            return True
        context.count("hoist-invariants.declined.may-trap")
        return False

    def _is_always_reached(self, block: Block) -> bool:
        if self._writes.has_barrier or len(self._ends) > _MOST_EXITS:
            return False
        if not self._loop.is_innermost and block is not self._loop.header:
            return False
        for end in self._ends:
            if not block.dominates(end):
                return False
        return True


def _is_as_cheap_as_a_reload(instruction: Instruction) -> bool:
    """Across calls, its value would hold on to one of the few preserved registers."""
    return instruction.has_constant(op.ADD)

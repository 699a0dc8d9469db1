"""Replaces a load with the value that an earlier load or store of the same place had.

Each block passes on the last few accesses that are still true of memory. Where paths join with
different values for one place, a phi joins those. A store, call or volatile access forgets whatever
it may change, and a loop forgets at its head whatever its body may. A narrow store is forwarded
through an extension, since its value was not truncated.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import (
    find_escapes,
    is_plain_write,
    is_private,
    may_overlap,
    may_write_anything,
)
from coachwhip.backend.opt.analysis.loops import find_loops
from coachwhip.backend.opt.analysis.writes import Writes
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, current
from coachwhip.backend.opt.ir.opcodes import signless, unsigned
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, VOID, size_of
from coachwhip.support.native import Final, final, i64

_MOST_FACTS: Final = 24
_WIDEST_JOIN: Final = 4  # for a new phi


def forward_loads(function: Function, context: Context) -> None:
    find_loops(function)
    find_escapes(function)
    forwarder = _Forwarder(function, context)
    for block in function.blocks:
        forwarder.visit(block)
    function.sweep_phis()


@final
class _Forwarder:
    """A fact is a load or a store. One that a join made up is in no block."""

    def __init__(self, function: Function, context: Context) -> None:
        self._context: Final = context
        self._builder: Final = Builder(function)
        self._at_end: Final[list[list[Instruction]]] = []

    def visit(self, block: Block) -> None:
        builder = self._builder
        facts = self._on_entry(block)
        for instruction in builder.rebuild(block):
            opcode = instruction.opcode
            if opcode == ir.LOAD and not instruction.is_volatile:
                instruction.update_inputs()
                if self._forward(instruction, facts):
                    continue
                _remember(facts, instruction)
            elif is_plain_write(instruction):
                instruction.update_inputs()
                self._forget_overlapping(facts, instruction)
                if opcode == ir.STORE:
                    _remember(facts, instruction)
            else:
                instruction.update_inputs()
                if facts and may_write_anything(instruction):
                    facts = [fact for fact in facts if is_private(fact.inputs[0])]
            builder.keep(instruction)
        self._at_end.append(facts)

    def _forget_overlapping(self, facts: list[Instruction], write: Instruction) -> None:
        for index in range(i64(len(facts)) - 1, -1, -1):
            if may_overlap(facts[index], write, self._context.aliased):
                facts.pop(index)

    def _on_entry(self, block: Block) -> list[Instruction]:
        if len(block.predecessors) == 1:
            return self._at_end[block.predecessors[0].number][:]
        earlier = [other for other in block.predecessors if other.number < block.number]
        if not earlier:
            return []
        facts = self._at_end[earlier[0].number]
        is_reentered = len(earlier) < len(block.predecessors)
        if len(earlier) > 1:
            facts = self._join(block, earlier, not is_reentered and len(earlier) <= _WIDEST_JOIN)
        if not is_reentered or not facts:
            return facts[:]
        loop = block.loop
        if loop is None or loop.header is not block:
            return []
        for other in block.predecessors:
            if other.number >= block.number and not block.dominates(other):
                return []
        writes = Writes(loop, self._context.aliased)
        return [fact for fact in facts if not writes.may_change(fact)]

    def _join(self, block: Block, sources: list[Block], may_add_phis: bool) -> list[Instruction]:
        joined: list[Instruction] = []
        for fact in self._at_end[sources[0].number]:
            twins: list[Instruction] = []
            is_same = True
            for source in sources:
                twin = _same_place(fact, self._at_end[source.number])
                if twin is None:
                    break
                twins.append(twin)
                is_same = is_same and twin is fact
            if len(twins) < len(sources):
                continue
            if is_same:
                joined.append(fact)
            elif may_add_phis:
                joined.append(_joined_fact(block, twins))
        return joined

    def _forward(self, load: Instruction, facts: list[Instruction]) -> bool:
        address, size = load.inputs[0], size_of(load.mode)
        for fact in facts:
            if fact.inputs[0] is not address:
                continue
            inside = load.number - fact.number
            if inside < 0 or inside + size > size_of(fact.mode):
                continue
            if (fact.mode > F64 and load.mode != fact.mode) or (inside and fact.mode >= F32):
                continue
            self._builder.position = load.position
            load.replace_with(self._converted(load, fact, inside))
            self._context.count(
                "forward-loads.stores" if fact.opcode == ir.STORE else "forward-loads.loads"
            )
            return True
        return False

    def _converted(self, load: Instruction, fact: Instruction, inside: i64) -> Instruction:
        builder, value = self._builder, _value_of(fact)
        if fact.opcode == ir.LOAD and fact.mode == load.mode:
            return value
        if inside:
            value = builder.with_number(op.SHIFT_RIGHT, unsigned(value.type), value, inside * 8)
        value = builder.as_type(load.type, value)
        return builder.extend(I32, load.mode, value) if load.mode < I32 else value


def _value_of(fact: Instruction) -> Instruction:
    return current(fact.inputs[1]) if fact.opcode == ir.STORE else fact


def _remember(facts: list[Instruction], access: Instruction) -> None:
    if len(facts) == _MOST_FACTS:
        facts.pop(0)
    facts.append(access)


def _same_place(access: Instruction, facts: list[Instruction]) -> Instruction | None:
    address, mode = access.inputs[0], signless(access.mode)
    for fact in facts:
        if fact.inputs[0] is address and fact.number == access.number:
            if signless(fact.mode) == mode:
                return fact
    return None


def _joined_fact(block: Block, twins: list[Instruction]) -> Instruction:
    """The phi is dead code unless some load comes to use it."""
    first = twins[0]
    phi = Instruction(ir.PHI, _value_of(first).type, [_value_of(twin) for twin in twins], block)
    block.phis.append(phi)
    fact = Instruction(ir.STORE, VOID, [first.inputs[0], phi], block)
    fact.mode = signless(first.mode)
    fact.number = first.number
    return fact

"""Checks that a function is well formed: its edges, phis and types, and the dominance of uses."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import find_dominators
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, I64, VOID, size_of
from coachwhip.support.native import Final, final, i64

_SUCCESSOR_COUNTS: Final[dict[int, int]] = {
    ir.JUMP: 1,
    ir.BRANCH: 2,
    ir.RETURN: 0,
    ir.TAIL_CALL: 0,
    ir.UNREACHABLE: 0,
}
# From these passes on, a value may stand for one of another width.
_UNTYPED: Final = ("widths", "literals", "late-frames", "edges", "last")


def verify(function: Function, moment: str) -> None:
    """It works on a copy of the graph's shape, so that verifying cannot change the code."""
    _Verifier(function, moment).run()


@final
class _Verifier:
    def __init__(self, function: Function, moment: str) -> None:
        self._function: Final = function
        self._moment: Final = moment
        self._checks_types: Final = moment not in _UNTYPED
        self._twins: Final[dict[Block, Block]] = {}  # of those that can be reached
        self._places: Final[dict[Instruction, int]] = {}
        self._slots: Final = {address.slot for address in function.slots}

    def _require(self, holds: bool, problem: str) -> None:
        if not holds:
            name = self._function.symbol.name.decode("latin-1")
            raise AssertionError(f"the IR of '{name}' is wrong after {self._moment}: {problem}")

    def run(self) -> None:
        self._require(not self._function.entry.predecessors, "the entry has a predecessor")
        self._copy_shape()
        for block in self._twins:
            for index, instruction in enumerate(block.phis + block.instructions):
                self._require(instruction not in self._places, "an instruction is in two places")
                self._require(instruction.block is block, "an instruction names another block")
                self._places[instruction] = index
        for block in self._twins:
            self._check_edges(block)
            self._check_order(block)
            for phi in block.phis:
                self._check_phi(phi)
            for instruction in block.instructions:
                self._check_inputs(instruction, instruction)

    def _copy_shape(self) -> None:
        shape = Function(self._function.symbol)
        listed = set(self._function.blocks)
        self._twins[self._function.entry] = shape.entry
        waiting = [self._function.entry]
        while waiting:
            block = waiting.pop()
            self._require(block in listed, "a block is missing from the function")
            for successor in block.successors:
                if successor not in self._twins:
                    self._twins[successor] = shape.new_block()
                    waiting.append(successor)
                shape.link(self._twins[block], self._twins[successor])
        find_dominators(shape)

    def _check_edges(self, block: Block) -> None:
        self._require(len(block.instructions) > 0, "a block is empty")
        count = _SUCCESSOR_COUNTS.get(block.terminator().opcode, len(block.successors))
        self._require(
            len(set(block.successors)) == len(block.successors) == count, "wrong successors"
        )
        for successor in block.successors:
            self._require(successor.predecessor_index(block) >= 0, "an edge has only one end")
        reached = [each for each in block.predecessors if each in self._twins]
        self._require(len(reached) == len(self._twins[block].predecessors), "wrong predecessors")

    def _check_order(self, block: Block) -> None:
        previous: i64 = ir.CALL if block is self._function.entry else ir.DELETED
        for instruction in block.instructions:
            opcode = instruction.opcode
            is_last = instruction is block.terminator()
            self._require(ir.is_terminator(opcode) == is_last, "a terminator is out of place")
            self._require(opcode != ir.PHI and ir.DELETED < opcode < ir.CONSTANT, "a stray opcode")
            if opcode == ir.RECEIVE:
                self._require(previous in (ir.CALL, ir.ASSEMBLY, ir.RECEIVE), "nothing to receive")
            previous = opcode

    def _check_phi(self, phi: Instruction) -> None:
        sources = phi.block.predecessors
        self._require(phi.opcode == ir.PHI and len(phi.inputs) == len(sources), "a malformed phi")
        for value, source in zip(phi.inputs, sources, strict=True):
            if source in self._twins:
                self._check_dominance(value, source.terminator())
                self._require(value.type == phi.type or not self._checks_types, "a phi mixes types")

    def _check_inputs(self, part: Instruction, user: Instruction) -> None:
        for value in part.inputs:
            if value.is_folded:
                self._check_inputs(value, user)
            else:
                self._check_dominance(value, user)
        if self._checks_types and not _is_well_typed(part):
            self._require(False, f"opcode {part.opcode} has inputs of the wrong types")

    def _check_dominance(self, value: Instruction, user: Instruction) -> None:
        if value.is_floating():
            self._require(value.opcode != ir.SLOT or value.slot in self._slots, "an unknown slot")
            return
        self._require(value in self._places and value.type != VOID, "an input is not a value")
        if value.block is user.block:
            self._require(self._places[value] < self._places[user], "a use precedes its value")
        else:
            dominates = self._twins[value.block].dominates(self._twins[user.block])
            self._require(dominates, "a value does not dominate its use")


def _is_well_typed(it: Instruction) -> bool:
    opcode, mode = it.opcode, it.mode
    types = [value.type for value in it.inputs]
    if opcode == op.SHIFT_LEFT or opcode == op.SHIFT_RIGHT:  # selection may narrow the count
        return len(types) == 2 and types[0] == it.type == value_type(mode) and types[1] < F32
    if ir.is_binary(opcode) or opcode == ir.EXTREME:
        return types == [it.type, it.type] and value_type(mode) == it.type
    if op.NEGATE <= opcode < op.CONVERT or ir.ROTATE <= opcode <= ir.ABSOLUTE:
        return types == [it.type]
    if opcode == ir.COMPARE or opcode == ir.BRANCH:
        return types == [value_type(mode)] * 2
    if opcode == ir.SELECT:
        return types == [value_type(mode), value_type(mode), it.type, it.type]
    if opcode == ir.EXTEND:
        return len(types) == 1 and types[0] < F32 and size_of(mode) < size_of(it.type)
    if opcode == ir.TRUNCATE:
        return types == [I64] and it.type == I32
    if opcode == ir.REINTERPRET:
        return size_of(types[0]) == size_of(it.type) and types[0] != it.type
    if opcode == op.CONVERT or opcode == ir.SWITCH:
        return types == [value_type(mode)]
    if opcode == ir.LOAD:
        return types == [POINTER]
    return opcode != ir.STORE or types == [POINTER, value_type(mode)]

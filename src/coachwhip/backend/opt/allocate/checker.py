"""Checks an allocation by running the function on names, with none of the allocator's reasoning.

It follows which value each register and spill slot holds through every move, clobber and
definition, to a fixed point over the graph. Each input must then be where the emitter will look.
"""

from __future__ import annotations

from coachwhip.backend.opt.allocate.allocation import NOWHERE, Allocation, Move
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, VOID
from coachwhip.support.native import Final, final, i64

Contents = dict[int, Instruction]  # by location


def check_allocation(function: Function, allocation: Allocation, context: Context) -> None:
    checker = _Checker(function, allocation, context)
    while checker.run(False):
        pass
    checker.run(True)


@final
class _Checker:
    def __init__(self, function: Function, allocation: Allocation, context: Context) -> None:
        self._function: Final = function
        self._allocation: Final = allocation
        self._extension: Final = context.extension
        self._on_entry: Final[dict[Block, Contents]] = {function.entry: {}}
        self._reports = False

    def run(self, reports: bool) -> bool:
        """Return whether any block was found to start with less than was thought."""
        self._reports = reports
        has_changed = False
        for block in self._function.blocks:
            contents = dict(self._on_entry[block])
            for instruction in block.instructions:
                self._step(instruction, contents)
            self._move(self._allocation.on_exit[block.number], contents)
            for successor in block.successors:
                has_changed = self._cross(block, successor, dict(contents)) or has_changed
        return has_changed

    def _cross(self, block: Block, successor: Block, contents: Contents) -> bool:
        self._move(self._allocation.on_entry[successor.number], contents)
        place = successor.predecessor_index(block)
        for phi in successor.phis:
            value = phi.inputs[place]
            if value.opcode != ir.UNDEFINED:
                self._expect(value, self._allocation.location(phi, phi.serial + 1), contents, phi)
        for phi in successor.phis:
            self._define(phi, contents)
        known = self._on_entry.get(successor)
        if known is None:
            self._on_entry[successor] = contents
            return True
        stale = [location for location in known if contents.get(location) is not known[location]]
        for location in stale:
            del known[location]
        return len(stale) > 0

    def _step(self, instruction: Instruction, contents: Contents) -> None:
        point = instruction.serial
        if instruction.opcode != ir.RECEIVE:
            self._move(self._allocation.moves_at[point], contents)
            self._move(self._allocation.moves_at[point + 1], contents)
            self._read(instruction, instruction, contents)
            clobbers = self._clobbers(instruction)
            if clobbers:
                for location in [each for each in contents if each >= 0 and clobbers >> each & 1]:
                    del contents[location]
        if instruction.type != VOID:
            self._define(instruction, contents)

    def _clobbers(self, instruction: Instruction) -> i64:
        if instruction.site is not None:
            return instruction.site.clobbers
        count_register = self._extension.count_register
        if instruction.opcode in (op.SHIFT_LEFT, op.SHIFT_RIGHT) and count_register >= 0:
            return 0 if instruction.inputs[1].is_floating() else i64(1) << count_register
        return 0

    def _read(self, part: Instruction, user: Instruction, contents: Contents) -> None:
        for value in part.inputs:
            if value.is_folded:
                self._read(value, user, contents)
            elif not value.is_floating():
                self._expect(value, self._allocation.location(value, user.serial), contents, user)

    def _expect(
        self, value: Instruction, location: i64, contents: Contents, user: Instruction
    ) -> None:
        if self._reports and contents.get(location) is not value:
            raise self._fault(f"point {user.serial} does not find its input in location {location}")

    def _define(self, value: Instruction, contents: Contents) -> None:
        for location in [each for each in contents if contents[each] is value]:
            del contents[location]
        self._put(value, self._allocation.location(value, value.serial + 1), contents)

    def _put(self, value: Instruction, location: i64, contents: Contents) -> None:
        is_float = value.type >= F32
        if location >= 0 and (self._extension.float_registers >> location & 1 != 0) != is_float:
            raise self._fault(f"a value is in register {location}, which is of the wrong class")
        if location >= 0 and value.type > F64 and self._extension.preserved >> location & 1:
            raise self._fault(f"only half of a value is preserved in register {location}")
        if location != NOWHERE:
            contents[location] = value

    def _move(self, moves: list[Move] | None, contents: Contents) -> None:
        if not moves:
            return
        if len({move.destination for move in moves}) < len(moves):
            raise self._fault("two moves at once have the same destination")
        moved = [m.value if _is_made_afresh(m) else contents.get(m.source) for m in moves]
        for move, value in zip(moves, moved, strict=True):
            contents.pop(move.destination, None)
            if value is not None:
                self._put(value, move.destination, contents)

    def _fault(self, problem: str) -> AssertionError:
        name = self._function.symbol.name.decode("latin-1")
        return AssertionError(f"the registers of '{name}' are allocated wrongly: {problem}")


def _is_made_afresh(move: Move) -> bool:
    return move.source == NOWHERE and (move.value.is_floating() or move.value.opcode == ir.LITERAL)

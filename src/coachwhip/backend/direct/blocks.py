"""Copies and clears blocks of memory, with no help from a library."""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.arch.operand import Memory
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.moves import ParallelMove
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import FRAME, Cell
from coachwhip.codegen.values import ADDRESS, Operand
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, final, i64


@final
class Blocks:
    def __init__(
        self, machine: Machine, registers: Registers, loader: Loader, moves: ParallelMove
    ) -> None:
        self._machine: Final = machine
        self._pointer: Final = machine.description.pointer
        self._registers: Final = registers
        self._loader: Final = loader
        self._moves: Final = moves
        self._destination: Final = Memory()
        self._source: Final = Memory()

    def copy(self, place: Operand, source: Operand | None, size: i64) -> None:
        """Copy from `source`, or clear if there is none."""
        if size <= self._machine.description.inline_copy_limit:
            self.copy_inline(self._address_mode(place, self._destination), source, size)
            return
        operands = [self.address_of(place)]
        if source is not None:
            operands.append(self.address_of(source))
        count = Operand()
        count.set_constant(self._pointer, size)
        self.intrinsic(op.ZERO if source is None else op.COPY, self._pointer, [*operands, count])

    def copy_inline(self, destination: Memory, source: Operand | None, size: i64) -> None:
        origin = None if source is None else self._address_mode(source, self._source)
        self._machine.copy(destination, origin, size)
        self._registers.locked = 0

    def intrinsic(self, operation: i64, type_: i64, operands: list[Operand]) -> i64:
        """Return the register of the result."""
        fixed = self._machine.fixed_registers(operation, False)
        assert fixed is not None
        self._moves.run_fixed(fixed, operands)
        self._machine.fixed_operation(operation, type_)
        return fixed.result

    def address_of(self, block: Operand) -> Operand:
        address = Operand()
        address.take(block)
        address.kind = ADDRESS
        address.type = self._pointer
        return address

    def _address_mode(self, block: Operand, memory: Memory) -> Memory:
        self._loader.pin_address(block)
        spare = self._machine.description.scratch
        if block.cell.storage > FRAME:
            spare = self._registers.allocate(self._pointer)
        return self._loader.address_mode(block, memory, spare)


def operand_of(kind: i64, type_: i64, cell: Cell) -> Operand:
    operand = Operand()
    operand.set_cell(kind, type_, cell)
    return operand

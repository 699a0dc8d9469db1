"""Puts operands into particular registers all at once, as for a call."""

from __future__ import annotations

from coachwhip.arch.machine import REGISTER_LIMIT, Fixed, Machine, bit, lowest
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import UNPLACED
from coachwhip.codegen.values import CELL, CONSTANT, Operand
from coachwhip.platform.scalars import F32
from coachwhip.support.native import Final, final, i64, vec


@final
class ParallelMove:
    def __init__(self, machine: Machine, registers: Registers, loader: Loader) -> None:
        self._machine: Final = machine
        self._registers: Final = registers
        self._loader: Final = loader
        self._sources = vec[Operand]([Operand()] * REGISTER_LIMIT)  # by destination
        self._reads = vec[i64]([0] * REGISTER_LIMIT)  # another register that each one reads
        self._pending: i64 = 0

    def add(self, destination: i64, operand: Operand) -> None:
        if operand.scale:
            # Each move may read only one register, so that what cannot move forms plain cycles.
            loaded = Operand()
            loaded.set_cell(CELL, operand.type, self._loader.temporary(operand))
            operand = loaded
        self._sources[destination] = operand
        self._pending |= bit(destination)

    def run(self, clobbers: i64) -> None:
        """Do the moves, and leave `clobbers`, which has the destinations, empty.

        Whatever those registers hold that has a further use is written back first.
        """
        pending = self._pending
        self._pending = 0
        needed = self._claim_sources(pending)
        self._registers.write_back(clobbers)
        while pending:
            ready = pending & ~needed
            if not ready:
                self._break_cycle(lowest(pending))
            pending &= ~ready
            while ready:
                destination = lowest(ready)
                ready &= ready - 1
                self._loader.load_into(destination, self._sources[destination])
            needed = self._read_by(pending)
        self._registers.forget(clobbers)

    def run_fixed(self, fixed: Fixed, operands: list[Operand]) -> None:
        for index, operand in enumerate(operands):
            self.add(fixed.inputs[index], operand)
        self.run(fixed.clobbers)

    def set_aside(self) -> dict[i64, Operand]:
        """Withdraw the moves added so far, so that another parallel move can come first."""
        waiting: dict[i64, Operand] = {}
        while self._pending:
            destination = lowest(self._pending)
            waiting[destination] = self._sources[destination]
            self._pending &= self._pending - 1
        return waiting

    def take_up(self, waiting: dict[i64, Operand]) -> None:
        for destination, operand in waiting.items():
            self.add(destination, operand)

    def _claim_sources(self, pending: i64) -> i64:
        needed: i64 = 0
        while pending:
            destination = lowest(pending)
            pending &= pending - 1
            operand = self._sources[destination]
            reads: i64 = 0
            if operand.kind != CONSTANT:
                register = operand.cell.register
                if register != UNPLACED and register != destination:
                    reads = bit(register)
                self._registers.consume(operand.cell)
            self._reads[destination] = reads
            needed |= reads
        return needed

    def _read_by(self, pending: i64) -> i64:
        needed: i64 = 0
        while pending:
            needed |= self._reads[lowest(pending)]
            pending &= pending - 1
        return needed

    def _break_cycle(self, destination: i64) -> None:
        """Let one move read from the scratch register. No move in a cycle needs that itself."""
        description = self._machine.description
        cell = self._sources[destination].cell
        scratch = description.float_scratch if cell.type >= F32 else description.scratch
        self._machine.move(cell.type, scratch, cell.register)
        cell.register = scratch
        self._reads[destination] = 0

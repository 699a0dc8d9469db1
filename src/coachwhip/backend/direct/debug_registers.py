"""Follows the register cache, to tell a debugger when a variable's frame slot is out of date."""

from __future__ import annotations

from coachwhip.arch.machine import REGISTER_LIMIT, bit, lowest
from coachwhip.backend.common.debug.locations import Stay
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import VARIABLE, Cell
from coachwhip.codegen.values import NO_CELL
from coachwhip.support.native import Final, final, i64, vec


@final
class Stays:
    """A stay begins at a statement, and ends at another or when its register is given up."""

    def __init__(self, registers: Registers) -> None:
        self._registers: Final = registers
        self.of_cell: Final[dict[Cell, list[Stay]]] = {}
        self._open: i64 = 0
        self._cells = vec[Cell]([NO_CELL] * REGISTER_LIMIT)
        self._starts = vec[i64]([0] * REGISTER_LIMIT)

    def look(self, address: i64) -> None:
        registers = self._registers
        self._close(self._open & ~(registers.watched & registers.dirty), address)
        fresh = registers.dirty & ~self._open
        while fresh:
            register = lowest(fresh)
            fresh &= fresh - 1
            cell = registers.holder(register)
            if cell.storage == VARIABLE:
                self._cells[register] = cell
                self._starts[register] = address
                self._open |= bit(register)
        registers.watched = self._open

    def end_function(self, address: i64) -> None:
        self._close(self._open, address)
        self._registers.watched = 0

    def _close(self, mask: i64, address: i64) -> None:
        registers = self._registers
        self._open &= ~mask
        while mask:
            register = lowest(mask)
            mask &= mask - 1
            start, end = self._starts[register], address
            if not registers.watched & bit(register):
                # It still has the value until the statement's first instruction has run.
                end = max(registers.released_at[register], start + 1)
            if end > start:
                self._add(self._cells[register], Stay(start, end, register))

    def _add(self, cell: Cell, stay: Stay) -> None:
        stays = self.of_cell.get(cell)
        if stays is None:
            self.of_cell[cell] = [stay]
        else:
            stays.append(stay)

"""The write-back cache of variables and temporaries in registers.

Every register that is written comes from `allocate`, or is in a mask given to `forget`, so no cell
can go on claiming a register that has changed. All the registers are caller-saved, so a call
empties the cache, and `setjmp` and `longjmp` need nothing more.
"""

from __future__ import annotations

from coachwhip.arch.machine import REGISTER_LIMIT, Machine, bit, lowest
from coachwhip.arch.operand import Memory
from coachwhip.backend.common.frame import Frame
from coachwhip.codegen.cells import TEMPORARY, UNPLACED, Cell
from coachwhip.codegen.values import NO_CELL
from coachwhip.platform.scalars import F32, I32, size_of
from coachwhip.support.native import Final, append, final, i64, vec

ALL_REGISTERS: Final = -1  # as a mask


@final
class Registers:
    def __init__(self, machine: Machine, frame: Frame) -> None:
        self._machine: Final = machine
        self._description: Final = machine.description
        self._frame: Final = frame
        self._slot: Final = Memory()
        self._holders = vec[Cell]([NO_CELL] * REGISTER_LIMIT)
        self.occupied: i64 = 0
        self.dirty: i64 = 0  # newer than the holder's slot
        self.locked: i64 = 0  # in use by the operation being emitted
        self.clock: i64 = 0  # counts jumps, to tell what was resident at one
        self._temporary: i64 = 0
        self._last_victim: i64 = 0
        self._pool = vec[Cell]()
        self._pool_used: i64 = 0
        self.spills: i64 = 0
        # For debug information: where each watched register was next written back or emptied.
        self.watched: i64 = 0
        self.released_at = vec[i64]([0] * REGISTER_LIMIT)

    def holder(self, register: i64) -> Cell:
        return self._holders[register]

    def _stop_watching(self, register: i64) -> None:
        self.watched &= ~bit(register)
        self.released_at[register] = self._machine.position()

    def class_of(self, type_: i64) -> i64:
        description = self._description
        return description.float_registers if type_ >= F32 else description.integer_registers

    def allocate(self, type_: i64) -> i64:
        """Lock a register that holds nothing, evicting a cell if need be."""
        candidates = self.class_of(type_) & ~self.locked
        free = candidates & ~self.occupied
        if free:
            register = lowest(free)
        else:
            if candidates & ~self.dirty:
                candidates &= ~self.dirty
            later = candidates & -bit(self._last_victim + 1)
            register = self._last_victim = lowest(later if later else candidates)
            self.evict(bit(register))
        self.locked |= bit(register)
        return register

    def reuse_or_allocate(self, register: i64, type_: i64) -> i64:
        """A register for a result: this operand's own, if nothing needs it any more."""
        if bit(register) & ~self.occupied & self.class_of(type_):
            return register
        return self.allocate(type_)

    def bind(self, cell: Cell, register: i64) -> None:
        """Note that an unoccupied register now holds a cell."""
        cell.register = register
        cell.resident_since = self.clock
        self._holders[register] = cell
        self.occupied |= bit(register)
        if cell.storage == TEMPORARY:
            self._temporary |= bit(register)

    def new_temporary(self, type_: i64) -> Cell:
        used = self._pool_used
        if used == len(self._pool):
            self._pool = append(self._pool, Cell(TEMPORARY, type_))
        self._pool_used = used + 1
        cell = self._pool[used]
        cell.type = type_ if type_ > I32 else I32
        cell.uses = 1
        cell.home = cell.register = UNPLACED
        return cell

    def result(self, type_: i64, register: i64) -> Cell:
        """End an operation that has left its result in this register."""
        cell = self.new_temporary(type_)
        self.bind(cell, register)
        self.dirty |= bit(register)
        self.locked = 0
        return cell

    def consume(self, cell: Cell) -> None:
        """Use up a claim on a cell. A dead temporary still names its register, for this one use."""
        if cell.storage == TEMPORARY:
            cell.uses -= 1
            if cell.uses == 0 and cell.register != UNPLACED:
                self._vacate(bit(cell.register))

    def slot(self, cell: Cell) -> Memory:
        """The frame slot of a cell. A temporary gets one here, the first time it needs it."""
        if cell.home == UNPLACED:
            cell.home = self._frame.allocate(size_of(cell.type), size_of(cell.type))
        return self._slot.at(self._description.frame_pointer, cell.home)

    def write_back(self, mask: i64) -> None:
        mask &= self.dirty
        self.dirty &= ~mask
        while mask:
            register = lowest(mask)
            mask &= mask - 1
            cell = self._holders[register]
            self._machine.store(cell.type, self.slot(cell), register)
            self.spills += 1
            if self.watched and self.watched & bit(register):
                self._stop_watching(register)

    def forget(self, mask: i64) -> None:
        """Empty these registers, without writing them back."""
        remaining = mask & self.occupied
        while remaining:
            register = lowest(remaining)
            self._holders[register].register = UNPLACED
            if self.watched & remaining & -remaining:
                self._stop_watching(register)
            remaining &= remaining - 1
        self._vacate(mask)

    def evict(self, mask: i64) -> None:
        self.write_back(mask)
        self.forget(mask)

    def _vacate(self, mask: i64) -> None:
        self.occupied &= ~mask
        self.dirty &= ~mask
        self._temporary &= ~mask

    def forget_newer_than(self, clock: i64) -> None:
        """Keep only what has stayed in its register since a jump, so on every path from there."""
        remaining = self.occupied
        while remaining:
            register = lowest(remaining)
            remaining &= remaining - 1
            if self._holders[register].resident_since > clock:
                self.forget(bit(register))

    def forget_freed_variables(self) -> None:
        remaining = self.occupied
        while remaining:
            register = lowest(remaining)
            remaining &= remaining - 1
            if self._frame.is_free(self._holders[register].home):
                self.forget(bit(register))

    def end_statement(self) -> None:
        self._vacate(self._temporary)
        self._pool_used = 0

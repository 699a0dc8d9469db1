"""Gets operands into registers and address modes.

`load_into` is the one loader. It works for any destination, leaves the cache alone, and changes
nothing else but the machine's scratch register.
"""

from __future__ import annotations

from coachwhip.arch.machine import Machine, bit
from coachwhip.arch.operand import Memory
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import FRAME, UNPLACED, VARIABLE, Cell, Global, RealignedCell
from coachwhip.codegen.values import ADDRESS, CELL, CONSTANT, MEMORY, Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32
from coachwhip.support.native import Final, final, i64


@final
class Loader:
    def __init__(self, machine: Machine, registers: Registers, symbols: Symbols) -> None:
        self._machine: Final = machine
        self._description: Final = machine.description
        self._registers: Final = registers
        self._symbols: Final = symbols
        self._memory: Final = Memory()
        self.reloads_avoided: i64 = 0

    def pin(self, cell: Cell) -> i64:
        """Make a cell resident and lock it there, using up one claim on it."""
        registers = self._registers
        register = cell.register
        if register == UNPLACED:
            register = registers.allocate(cell.type)
            self._machine.load(cell.type, register, registers.slot(cell))
            registers.bind(cell, register)
        else:
            registers.locked |= bit(register)
            self.reloads_avoided += cell.storage  # counts variables, not temporaries
        registers.consume(cell)
        return register

    def pin_address(self, operand: Operand) -> i64:
        """Pin the cells of an address. Return a register of theirs, or the frame pointer."""
        register = self._description.frame_pointer
        if operand.scale:
            register = self.pin(operand.index)
        if operand.cell.storage <= VARIABLE:
            base = self.pin(operand.cell)
            if not operand.scale or not self._registers.occupied & bit(base):
                register = base
        return register

    def register(self, operand: Operand) -> i64:
        """A locked register with the operand's value; occupied if that has a further use."""
        if operand.kind == CELL:
            return self.pin(operand.cell)
        registers = self._registers
        if operand.kind == CONSTANT:
            register = registers.allocate(operand.type)
        else:
            other_operands = registers.locked
            register = self.pin_address(operand)
            if other_operands & bit(register):
                register = registers.allocate(operand.type)
            else:
                register = registers.reuse_or_allocate(register, operand.type)
        self.load_into(register, operand)
        return register

    def register_to_overwrite(self, operand: Operand) -> i64:
        """Like `register`, but a variable that has to be loaded is not cached."""
        if operand.kind != CELL or operand.cell.register != UNPLACED:
            return self.register(operand)
        register = self._registers.allocate(operand.type)
        self.load_into(register, operand)
        self._registers.consume(operand.cell)
        return register

    def load_into(self, destination: i64, operand: Operand) -> None:
        machine = self._machine
        kind = operand.kind
        type_ = operand.type
        if kind == CELL:
            self._load_cell(destination, operand.cell)
        elif kind == CONSTANT and (type_ < F32 or operand.number == 0):
            machine.load_constant(type_, destination, operand.number)
        else:
            is_spare = type_ < F32 and not operand.scale
            spare = destination if is_spare else self._description.scratch
            memory = self.address_mode(operand, self._memory, spare)
            if kind != ADDRESS:
                machine.load(type_, destination, memory)
            elif memory.base != destination or memory.offset or operand.scale:
                machine.load_address(destination, memory)

    def _load_cell(self, destination: i64, cell: Cell) -> None:
        if cell.register == UNPLACED:
            self._machine.load(cell.type, destination, self._registers.slot(cell))
        else:
            self._machine.move(cell.type, destination, cell.register)
            self.reloads_avoided += cell.storage

    def is_in_memory(self, operand: Operand) -> bool:
        if operand.kind == CELL:
            return operand.cell.register == UNPLACED
        return operand.kind == MEMORY or (operand.kind == CONSTANT and operand.type >= F32)

    def prepare_memory(self, operand: Operand) -> None:
        """Claim what `memory` will need for an operand that is in memory."""
        if operand.kind == CELL:
            self._registers.consume(operand.cell)
        elif operand.kind != CONSTANT:
            self.pin_address(operand)

    def memory(self, operand: Operand) -> Memory:
        """The address mode of a prepared operand, for the very next instruction."""
        if operand.kind == CELL:
            return self._registers.slot(operand.cell)
        return self.address_mode(operand, self._memory, self._description.scratch)

    def prepared_memory(self, operand: Operand) -> Memory:
        self.prepare_memory(operand)
        return self.memory(operand)

    def address_mode(self, operand: Operand, memory: Memory, spare: i64) -> Memory:
        """Fill in `memory`, using `spare` for a base that is in no register. An index is pinned."""
        cell = operand.cell
        if operand.kind == CONSTANT:
            self._machine.refer_to(memory, self._symbols.float_constant(operand), 0)
            return memory
        if cell.storage <= VARIABLE:
            if cell.register == UNPLACED:
                self._load_cell(spare, cell)
                memory.at(spare, operand.number)
            else:
                memory.at(cell.register, operand.number)
        elif cell.storage == FRAME:
            memory.at(self._description.frame_pointer, cell.home + operand.number)
        elif isinstance(cell, Global):
            self._refer_to_global(cell, operand, memory, spare)
        elif isinstance(cell, RealignedCell):
            self._realign(cell, memory, spare)
            memory.at(spare, operand.number)
        else:
            self._machine.load_constant(self._description.pointer, spare, operand.number)
            memory.at(spare, 0)
        if operand.scale:
            memory.index = operand.index.register
            memory.shift = (operand.scale >> 1) - (operand.scale >> 3)
        return memory

    def _realign(self, cell: RealignedCell, memory: Memory, register: i64) -> None:
        machine, description = self._machine, self._description
        machine.load_address(register, memory.at(description.frame_pointer, cell.home))
        machine.binary_constant(op.AND, description.pointer, register, register, -cell.alignment)

    def _refer_to_global(
        self, symbol: Global, operand: Operand, memory: Memory, spare: i64
    ) -> None:
        number = self._symbols.number(symbol)
        if self._symbols.may_be_imported(symbol):
            self._machine.load_imported_address(spare, number)
            memory.at(spare, operand.number)
        else:
            self._machine.refer_to(memory, number, operand.number)
            if operand.scale:
                self._machine.load_address(spare, memory)
                memory.at(spare, 0)

    def temporary(self, operand: Operand) -> Cell:
        """Read an operand into a temporary of its own."""
        source = self.register_to_overwrite(operand)
        destination = self._registers.reuse_or_allocate(source, operand.type)
        self._machine.move(operand.type, destination, source)
        return self._registers.result(operand.type, destination)

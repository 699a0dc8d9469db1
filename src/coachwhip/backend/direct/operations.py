"""Arithmetic, comparisons and stores on scalars that fit in a register."""

from __future__ import annotations

from coachwhip.arch.machine import Machine, bit
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.moves import ParallelMove
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import UNPLACED, Cell
from coachwhip.codegen.values import CELL, CONSTANT, MEMORY, Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, U64
from coachwhip.support.native import Final, final, i64


@final
class Operations:
    def __init__(
        self, machine: Machine, registers: Registers, loader: Loader, moves: ParallelMove
    ) -> None:
        self._machine: Final = machine
        self._registers: Final = registers
        self._loader: Final = loader
        self._moves: Final = moves
        self._is_load_store: Final = machine.description.is_load_store
        self._computed: Final = Operand()

    def _is_immediate(self, operand: Operand) -> bool:
        return operand.kind == CONSTANT and self._machine.fits_immediate(
            operand.type, operand.number
        )

    def store(self, place: Operand, value: Operand) -> None:
        loader = self._loader
        if place.kind == CELL:
            self._store_variable(place.cell, value)
        elif self._is_immediate(value):
            self._machine.store_constant(place.type, loader.prepared_memory(place), value.number)
        else:
            source = loader.register(value)
            self._machine.store(place.type, loader.prepared_memory(place), source)
        self._registers.locked = 0

    def _store_variable(self, variable: Cell, value: Operand) -> None:
        """The register with the value becomes the variable's, unless something else needs it."""
        registers = self._registers
        source = self._loader.register_to_overwrite(value)
        if variable.register == source:
            return
        if variable.register != UNPLACED:
            registers.forget(bit(variable.register))
        destination = registers.reuse_or_allocate(source, variable.type)
        self._machine.move(variable.type, destination, source)
        registers.bind(variable, destination)
        registers.dirty |= bit(destination)

    def update(self, operation: i64, place: Operand, right: Operand) -> None:
        machine, loader = self._machine, self._loader
        type_ = place.type
        is_resident = place.kind == CELL and place.cell.register != UNPLACED
        if is_resident and operation <= op.SUBTRACT:
            register = loader.pin(place.cell)
            self._combine(operation, type_, register, right, register)
            self._registers.dirty |= bit(register)
        elif is_resident or not machine.updates_memory(operation, type_):
            place.retain()
            self._computed.set_cell(CELL, type_, self.binary(operation, place, right))
            self.store(place, self._computed)
        elif self._is_immediate(right):
            memory = loader.prepared_memory(place)
            machine.update_memory_constant(operation, type_, memory, right.number)
        else:
            source = loader.register(right)
            if place.kind == CELL and place.cell.register != UNPLACED:
                # The right operand has just brought the variable in.
                self._registers.forget(bit(place.cell.register))
            machine.update_memory(operation, type_, loader.prepared_memory(place), source)
        self._registers.locked = 0

    def binary(self, operation: i64, left: Operand, right: Operand) -> Cell:
        type_ = left.type
        if operation > op.SUBTRACT and type_ <= U64:
            fixed = self._machine.fixed_registers(operation, self._is_immediate(right))
            if fixed is not None:
                self._moves.run_fixed(fixed, [left, right])
                self._machine.fixed_operation(operation, type_)
                return self._registers.result(type_, fixed.result)
        if op.commutes(operation) and _is_last_use_in_register(right):
            left, right = right, left
        if self._is_load_store or (operation == op.ADD and type_ <= U64):
            source = self._loader.register(left)
        else:
            source = self._loader.register_to_overwrite(left)
        destination = self._combine(operation, type_, source, right, UNPLACED)
        return self._registers.result(type_, destination)

    def _combine(
        self, operation: i64, type_: i64, left: i64, right: Operand, destination: i64
    ) -> i64:
        machine, loader = self._machine, self._loader
        is_immediate = self._is_immediate(right)
        is_in_memory = not is_immediate and not self._is_load_store and loader.is_in_memory(right)
        source: i64 = UNPLACED
        if is_in_memory:
            loader.prepare_memory(right)
        elif not is_immediate:
            source = loader.register(right)
        if destination == UNPLACED:
            destination = self._registers.reuse_or_allocate(left, type_)
        if is_immediate:
            machine.binary_constant(operation, type_, destination, left, right.number)
        elif is_in_memory:
            machine.binary_memory(operation, type_, destination, left, loader.memory(right))
        else:
            machine.binary(operation, type_, destination, left, source)
        return destination

    def unary(self, operation: i64, operand: Operand) -> Cell:
        source = self._loader.register_to_overwrite(operand)
        destination = self._registers.reuse_or_allocate(source, operand.type)
        self._machine.unary(operation, operand.type, destination, source)
        return self._registers.result(operand.type, destination)

    def convert(self, type_: i64, operand: Operand) -> Cell:
        loader, registers = self._loader, self._registers
        if I64 <= type_ <= U64 and operand.type < I64 and loader.is_in_memory(operand):
            loader.prepare_memory(operand)
            destination = registers.allocate(type_)
            self._machine.load_widened(destination, operand.type, loader.memory(operand))
        else:
            source = loader.register(operand)
            destination = registers.reuse_or_allocate(source, type_)
            self._machine.convert(type_, destination, operand.type, source)
        return registers.result(type_, destination)

    def compare(self, condition: i64, left: Operand, right: Operand) -> None:
        """Emit the comparison that the machine's `branch` or `set_if` needs."""
        machine, loader = self._machine, self._loader
        type_ = left.type
        if not self._is_immediate(right):
            first = loader.register(left)
            if type_ <= U64 and not self._is_load_store and loader.is_in_memory(right):
                machine.compare_memory(condition, type_, first, loader.prepared_memory(right))
            else:
                machine.compare(condition, type_, first, loader.register(right))
        elif left.kind == MEMORY and not self._is_load_store:
            memory = loader.prepared_memory(left)
            machine.compare_memory_constant(condition, type_, memory, right.number)
        else:
            machine.compare_constant(condition, type_, loader.register(left), right.number)
        self._registers.locked = 0

    def truth(self, condition: i64, type_: i64) -> Cell:
        destination = self._registers.allocate(I32)
        self._machine.set_if(condition, type_, destination)
        return self._registers.result(I32, destination)


def _is_last_use_in_register(operand: Operand) -> bool:
    return operand.kind == CELL and operand.cell.uses == 1 and operand.cell.register != UNPLACED

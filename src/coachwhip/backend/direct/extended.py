"""Operations on F80 values, which are never cached: their temporaries live in the frame."""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import Cell
from coachwhip.codegen.values import Operand
from coachwhip.platform.scalars import F80
from coachwhip.support.native import Final, final, i64


@final
class Extended:
    def __init__(self, machine: Machine, registers: Registers, loader: Loader) -> None:
        self._machine: Final = machine
        self._registers: Final = registers
        self._loader: Final = loader

    def push(self, operand: Operand) -> None:
        if operand.type == F80:
            self._machine.push_extended(self._loader.prepared_memory(operand))
        else:
            self._machine.push_converted(operand.type, self._loader.register(operand))
        self._registers.locked = 0

    def pop(self, type_: i64) -> Cell:
        registers = self._registers
        if type_ != F80:
            destination = registers.allocate(type_)
            self._machine.pop_converted(type_, destination)
            return registers.result(type_, destination)
        cell = registers.new_temporary(F80)
        self._machine.pop_extended(registers.slot(cell))
        return cell

    def convert(self, type_: i64, operand: Operand) -> Cell:
        self.push(operand)
        return self.pop(type_)

    def store(self, place: Operand, value: Operand) -> None:
        self.push(value)
        self._machine.pop_extended(self._loader.prepared_memory(place))
        self._registers.locked = 0

    def operate(self, operation: i64, left: Operand, right: Operand | None) -> None:
        self.push(left)
        if right is not None:
            self.push(right)
        self._machine.operate_extended(operation)

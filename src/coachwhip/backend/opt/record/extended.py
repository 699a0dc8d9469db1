"""Operations on F80 values. They visit the machine's own stack, in order, and are not optimised."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.opcodes import value_type
from coachwhip.backend.opt.record.operands import Operands
from coachwhip.codegen.cells import TEMPORARY, Cell
from coachwhip.codegen.values import Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F80, I32, VOID, size_of
from coachwhip.support.native import Final, final, i64


@final
class Extended:
    def __init__(self, builder: Builder, operands: Operands) -> None:
        self._builder: Final = builder
        self._operands: Final = operands

    def push(self, operand: Operand) -> None:
        if operand.type == F80:
            self.push_from(self._operands.address_of(operand))
        else:
            self._builder.add(ir.PUSH_EXTENDED, VOID, operand.type, [self._operands.read(operand)])

    def push_from(self, address: Instruction) -> None:
        self._builder.add(ir.PUSH_EXTENDED, VOID, F80, [address])

    def pop_to(self, address: Instruction) -> None:
        self._builder.add(ir.POP_EXTENDED, VOID, F80, [address])

    def pop(self, type_: i64) -> Cell:
        operands = self._operands
        if type_ != F80:
            return operands.temporary(
                self._builder.add(ir.POP_EXTENDED, value_type(type_), type_, [])
            )
        address = operands.scratch(size_of(F80), size_of(F80))
        self.pop_to(address)
        return operands.cell_for(TEMPORARY, F80, address)

    def operate(self, operation: i64, left: Operand, right: Operand | None) -> Instruction:
        """A comparison gives 0 or 1; any other result is left on the stack."""
        self.push(left)
        if right is not None:
            self.push(right)
        type_: i64 = I32 if operation >= op.FIRST_CONDITION else VOID
        instruction = self._builder.add(ir.OPERATE_EXTENDED, type_, F80, [])
        instruction.number = operation
        return instruction

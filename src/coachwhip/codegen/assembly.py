"""Inline assembly on the value stack."""

from __future__ import annotations

from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.cells import GLOBAL, TEMPORARY
from coachwhip.codegen.places import Places
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import ADDRESS, BIT_FIELD, CELL, CONSTANT, MEMORY, PLACE, Value
from coachwhip.platform.scalars import BLOCK, F32, F128, I32, size_of
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.codegen.generator import Generator


@final
class Assembly:
    def __init__(self, generator: Generator, stack: ValueStack, places: Places) -> None:
        self._generator: Final = generator
        self._stack: Final = stack
        self._places: Final = places

    def add_operand(self, statement: AssemblyStatement, operand: AssemblyOperand) -> None:
        """Take the place or value on top as the next operand. Outputs come first."""
        stack = self._stack
        value = stack.top
        stack.operand(value)
        statement.operands.append(operand)
        if value.flags & BIT_FIELD and not operand.is_output:
            self._places.load()
            stack.operand(value)
        if value.kind == MEMORY:
            self._drop_index(value)
        elif value.kind == CONSTANT and value.type >= F128:
            self._generator.wide.to_memory(value)
        elif not _is_immediate(value):
            stack.to_cell(value)

    def _drop_index(self, place: Value) -> None:
        if place.scale:
            type_, flags = place.type, place.flags
            self._places.take_address()
            self._stack.to_cell(place)
            place.set_cell(MEMORY, type_, place.cell)
            place.flags = flags

    def run(self, statement: AssemblyStatement) -> None:
        """Emit the statement, assign its outputs and pop its operands."""
        stack = self._stack
        below = stack.depth - len(statement.operands)
        stack.settle(below)
        if stack.reach.is_live:
            slots = [stack.slots[depth] for depth in range(below + 1, stack.depth + 1)]
            for index, operand in enumerate(statement.operands):
                self._hand_over(operand, slots[index], below)
            stack.reach.target.assembly(statement)
            for index, operand in enumerate(statement.operands):
                if operand.is_output:
                    self._assign(operand, slots[index])
        while stack.depth > below:
            stack.drop()

    def push_exit_taken(self, statement: AssemblyStatement) -> None:
        if statement.exit_taken is None:
            self._stack.push_constant(I32, 0)
        else:
            self._places.push_value(statement.exit_taken, I32)

    def _hand_over(self, operand: AssemblyOperand, value: Value, below: i64) -> None:
        if value.flags & BIT_FIELD:
            value = self._copy_bit_field(value)
        elif operand.is_output and value.kind == CELL and value.cell.storage != TEMPORARY:
            self._stack.save_reads_of(value.cell, below)
        operand.value.take(value)
        if value.type != BLOCK:
            operand.size = size_of(value.type)

    def _copy_bit_field(self, place: Value) -> Value:
        """A bit-field has no address, so the statement gets a copy."""
        self._stack.push_copy(place)
        self._places.load()
        self._places.spill()
        return self._stack.top

    def _assign(self, operand: AssemblyOperand, place: Value) -> None:
        result = operand.result
        if result is None and place.flags & BIT_FIELD:
            result = operand.value.cell
        if result is None:
            return
        self._stack.push_copy(place)
        self._stack.top.flags |= PLACE
        self._places.push_value(result, operand.value.type)
        if place.type == BLOCK:
            self._places.store_block(operand.size)
        else:
            self._places.store()
        self._stack.drop()


def _is_immediate(value: Value) -> bool:
    if value.kind == CONSTANT:
        return value.type < F32
    return value.kind == ADDRESS and value.cell.storage == GLOBAL and not value.scale

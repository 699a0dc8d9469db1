"""Gives cells their values and slots, and reads operands.

Every local starts as a slot, which `promote` later turns into SSA values. A cell's `home` is the
index of a temporary's value, or of a local's address. Up to the next label, a variable's
`register` is the index of its value, which saves most loads. An F80 is only ever in memory.
"""

from __future__ import annotations

from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.backend.opt.ir.storage import Scope, Slot
from coachwhip.codegen.cells import (
    FRAME,
    INTERNAL,
    NOWHERE,
    TEMPORARY,
    UNPLACED,
    VARIABLE,
    Cell,
    Global,
)
from coachwhip.codegen.folding import bits_of
from coachwhip.codegen.values import ADDRESS, CELL, CONSTANT, MEMORY, VOLATILE, Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, size_of
from coachwhip.support.native import Final, final, i64


@final
class Operands:
    def __init__(self, builder: Builder, stack_alignment: i64) -> None:
        self._builder: Final = builder
        self._stack_alignment: Final = stack_alignment
        self._values: Final[list[Instruction]] = []
        self._joins: i64 = 1
        self.locals: Final[list[Cell]] = []
        self._scope = builder.function.scope
        self._statement: Scope | None = None
        # For each open scope: the scope and statement around it, and `bytes_in_use` before it.
        self._outer: Final[list[tuple[Scope, Scope | None, i64]]] = []
        self.bytes_in_use: i64 = 0

    def begin_function(self) -> None:
        self._values.clear()
        self.locals.clear()
        self._outer.clear()
        self._scope = self._builder.function.scope
        self._statement = None
        self.bytes_in_use = 0

    # Lifetimes

    def enter_scope(self) -> None:
        self._outer.append((self._scope, self._statement, self.bytes_in_use))
        self._scope = Scope(self._scope if self._statement is None else self._statement)
        self._statement = None

    def leave_scope(self, reclaim: bool) -> None:
        if not self._outer:  # the scope of a function's parameters may outlast an error
            return
        self._scope.is_merged = not reclaim
        if self._statement is not None:
            self._statement.is_merged = not reclaim
        self._scope, self._statement, self.bytes_in_use = self._outer.pop()

    def statement_scope(self) -> Scope:
        if self._statement is None:
            self._statement = Scope(self._scope)
        return self._statement

    def end_statement(self) -> None:
        self._statement = None

    # Cells

    def cell_for(self, storage: i64, type_: i64, value: Instruction) -> Cell:
        cell = Cell(storage, type_)
        cell.home = len(self._values)
        self._values.append(value)
        if storage != TEMPORARY:
            self.locals.append(cell)
        return cell

    def temporary(self, value: Instruction) -> Cell:
        return self.cell_for(TEMPORARY, value.type, value)

    def variable(self, type_: i64) -> Cell:
        return self.cell_for(VARIABLE, type_, self.local(size_of(type_), size_of(type_)))

    def storage(self, size: i64, alignment: i64) -> Cell:
        self.bytes_in_use += size
        return self.cell_for(FRAME, BLOCK, self.local(size, alignment))

    def local(self, size: i64, alignment: i64) -> Instruction:
        return self._aligned_slot(size, alignment, self._scope, True)

    def scratch(self, size: i64, alignment: i64) -> Instruction:
        return self._aligned_slot(size, alignment, self.statement_scope(), False)

    def _aligned_slot(self, size: i64, alignment: i64, scope: Scope, is_named: bool) -> Instruction:
        """An address that is aligned more strictly than the stack is worked out on entry."""
        function = self._builder.function
        slack = max(alignment - self._stack_alignment, i64(0))
        slot = Slot(size + slack, min(alignment, self._stack_alignment), scope)
        slot.is_variable = is_named
        address = function.add_slot(slot)
        if slack:
            entry = Builder(function)
            jump = function.entry.instructions.pop()
            address = entry.with_number(op.AND, POINTER, entry.offset(address, slack), -alignment)
            entry.keep(jump)
        return address

    def value_of(self, cell: Cell) -> Instruction:
        """A cell that was made while code could not be reached has nothing in it."""
        if cell.home == UNPLACED or cell.home >= len(self._values):
            return self._builder.function.undefined(POINTER)
        return self._values[cell.home]

    # Operands

    def _contents(self, cell: Cell) -> Instruction:
        if cell.storage == TEMPORARY:
            return self.value_of(cell)
        if cell.resident_since != self._joins:
            self._remember(cell, self._builder.load(cell.type, self.value_of(cell), 0))
        return self._values[cell.register]

    def _remember(self, variable: Cell, value: Instruction) -> None:
        if variable.home != UNPLACED:
            variable.resident_since = self._joins
        variable.register = len(self._values)
        self._values.append(value)

    def forget_values(self) -> None:
        """Other paths may join this one here."""
        self._joins += 1

    def base_of(self, operand: Operand) -> Instruction:
        """All of an address but its constant offset."""
        builder, cell = self._builder, operand.cell
        if cell.storage <= VARIABLE:
            base = self._contents(cell)
        elif isinstance(cell, Global):
            base = builder.function.address_of(cell)
        elif cell.storage == NOWHERE:
            base = builder.function.constant(POINTER, 0)
        else:
            base = self.value_of(cell)
        if not operand.scale:
            return base
        index = self._contents(operand.index)
        if operand.scale > 1:
            shift = (operand.scale >> 1) - (operand.scale >> 3)
            index = builder.with_number(op.SHIFT_LEFT, POINTER, index, shift)
        return builder.binary(op.ADD, POINTER, base, index)

    def address_of(self, operand: Operand) -> Instruction:
        """Where a block or an F80 is, or the value of an ADDRESS."""
        if operand.kind == CELL:
            return self.value_of(operand.cell)
        if operand.kind == CONSTANT:
            literal = Global(b"", INTERNAL, False)
            literal.alignment = size_of(operand.type)
            literal.literal = bits_of(operand).to_bytes(literal.alignment, "little")
            return self._builder.function.address_of(literal)
        return self._builder.offset(self.base_of(operand), operand.number)

    def read(self, operand: Operand) -> Instruction:
        builder, kind = self._builder, operand.kind
        if kind == CONSTANT:
            return builder.function.constant(value_type(operand.type), operand.number)
        if kind == MEMORY:
            load = builder.load(operand.type, self.base_of(operand), operand.number)
            load.is_volatile = operand.flags & VOLATILE != 0
            return load
        value = self.address_of(operand) if kind == ADDRESS else self._contents(operand.cell)
        return builder.as_type(value_type(operand.type), value)

    def write(self, place: Operand, value: Instruction) -> None:
        builder = self._builder
        if place.kind == CELL:
            type_ = value_type(place.cell.type)
            value = builder.as_type(type_, value)
            builder.store(type_, self.value_of(place.cell), 0, value)
            self._remember(place.cell, value)
            return
        value = builder.as_type(value_type(place.type), value)
        store = builder.store(place.type, self.base_of(place), place.number, value)
        store.is_volatile = place.flags & VOLATILE != 0

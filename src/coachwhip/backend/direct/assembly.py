"""Emits inline assembly.

A statement is a barrier: the register cache is emptied, inputs are loaded from the frame, and
outputs are stored to it. So any register but the stack and frame pointers can be handed out.
"""

from __future__ import annotations

from coachwhip.arch import inline_assembly as where
from coachwhip.arch.cursor import StatementError
from coachwhip.arch.inline_assembly import Location
from coachwhip.arch.machine import bit, lowest
from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.backend.common.assembly.constraints import (
    Placed,
    as_signed,
)
from coachwhip.backend.common.assembly.statements import Statements
from coachwhip.backend.common.frame import frame_cell
from coachwhip.backend.direct.inline import Inline, InlineAssembler
from coachwhip.backend.direct.registers import ALL_REGISTERS
from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.cells import FRAME, VARIABLE, Global
from coachwhip.codegen.values import ADDRESS, CELL, CONSTANT, MEMORY, Operand
from coachwhip.objfile.model import Section
from coachwhip.platform.scalars import (
    F32,
    F64,
    F80,
    I32,
    is_narrow,
    size_of,
)
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64

LARGEST_RESULT: Final = 16


def create(parts: Inline, diagnostics: Diagnostics) -> InlineAssembler:
    return DirectAssembler(parts, diagnostics)


@final
class DirectAssembler(InlineAssembler):
    def __init__(self, parts: Inline, diagnostics: Diagnostics) -> None:
        self._machine: Final = parts.machine
        self._frame: Final = parts.frame
        self._registers: Final = parts.registers
        self._loader: Final = parts.loader
        self._extended: Final = parts.extended
        self._symbols: Final = parts.symbols
        self._pointer: Final = parts.machine.description.pointer
        self._statements: Final = Statements(parts.machine, parts.symbols, diagnostics)
        self._rules: Final = self._statements.rules

    def top_level(self, statement: AssemblyStatement) -> None:
        self._statements.top_level(statement)

    def amend_unwinding(self, start: i64, instructions: bytes) -> bytes:
        return self._statements.amend_unwinding(start, instructions)

    def define_symbols(self) -> None:
        self._statements.assembler.define_symbols()

    def finish(self) -> None:
        self._statements.assembler.finish()

    def statement(self, statement: AssemblyStatement, section: Section) -> None:
        if not statement.is_extended:
            self._statements.assemble(statement, [], None, section)
            return
        try:
            self._extended_statement(statement, section)
        except StatementError as error:
            raise self._statements.report(statement, error) from None

    def _extended_statement(self, statement: AssemblyStatement, section: Section) -> None:
        direct = [self._is_direct(operand.value) for operand in statement.operands]
        allocation = self._statements.allocate(statement, direct)
        operands = allocation.operands
        for placed in operands:
            self._complete_location(placed)
        stacked = self._push_stack_inputs(operands)
        self._registers.evict(ALL_REGISTERS)
        saved = self._save(allocation.changed_registers() & self._rules.preserved)
        self._load_inputs(operands)
        self._statements.assemble(statement, operands, self._exit_slot(statement), section)
        for placed in operands:
            if placed.operand.is_output:
                self._store_output(placed)
        for register, offset in saved:
            self._machine.load(self._saved_type(register), register, self._in_frame(offset))
        self._pop_stack(statement, operands, stacked)

    # Choosing locations

    def _is_direct(self, value: Operand) -> bool:
        if self._machine.description.is_load_store:
            return False  # the instruction may take no offset
        if value.kind != MEMORY:
            return True
        cell = value.cell
        if isinstance(cell, Global):
            return not self._symbols.may_be_imported(cell)
        return cell.storage == FRAME

    def _complete_location(self, placed: Placed) -> None:
        value, location = placed.operand.value, placed.location
        if location.kind == where.IMMEDIATE and value.kind == CONSTANT:
            location.number = as_signed(placed.operand)
        elif location.kind == where.IMMEDIATE:
            self._statements.name_global(location, value)
        elif location.kind == where.MEMORY:
            if value.kind in (CONSTANT, ADDRESS):
                value.set_cell(CELL, value.type, self._loader.temporary(value))
            if not placed.is_direct:
                return
            if isinstance(value.cell, Global):
                self._statements.name_global(location, value)
            else:
                slot = self._registers.slot(value.cell)
                location.register = slot.base
                location.number = slot.offset + (value.number if value.kind == MEMORY else 0)

    # Before the statement

    def _in_frame(self, offset: i64) -> Memory:
        return Memory().at(self._machine.description.frame_pointer, offset)

    def _save(self, mask: i64) -> list[tuple[i64, i64]]:
        saved: list[tuple[i64, i64]] = []
        size = size_of(self._pointer)
        while mask:
            offset = self._frame.allocate(size, size)
            self._machine.store(
                self._saved_type(lowest(mask)), self._in_frame(offset), lowest(mask)
            )
            saved.append((lowest(mask), offset))
            mask &= mask - 1
        return saved

    def _saved_type(self, register: i64) -> i64:
        return F64 if bit(register) & self._rules.floating else self._pointer

    def _push_stack_inputs(self, operands: list[Placed]) -> list[Placed]:
        """Return the inputs that are on the stack of F80 values, from its top."""
        stacked = self._statements.order_stack_inputs(operands)
        for placed in reversed(stacked):
            placed.operand.value.retain()
            self._extended.push(placed.operand.value)
        return stacked

    def _load_inputs(self, operands: list[Placed]) -> None:
        """Floats go first, since loading one may use the scratch register."""
        floats = [
            placed for placed in operands if self._statements.is_in_float_register(placed.location)
        ]
        for placed in floats + [placed for placed in operands if placed not in floats]:
            value, location = placed.operand.value, placed.location
            if location.kind == where.MEMORY and not placed.is_direct:
                if value.kind == CELL:
                    self._machine.load_address(location.register, self._registers.slot(value.cell))
                else:
                    self._load(location.register, value, ADDRESS, self._pointer, 0)
            elif location.kind == where.REGISTER and placed.operand.is_read:
                self._load(
                    location.register, value, value.kind, self._statements.register_type(placed), 0
                )
                if location.high_register != NO_REGISTER and value.kind == MEMORY:
                    word = size_of(self._pointer)
                    self._load(location.high_register, value, MEMORY, self._pointer, word)

    def _load(self, register: i64, value: Operand, kind: i64, type_: i64, offset: i64) -> None:
        if kind == CELL:
            self._machine.load(type_, register, self._registers.slot(value.cell))
        elif kind != MEMORY and type_ >= F32:
            scratch = self._machine.description.scratch
            slot = self._in_frame(self._frame.allocate(8, 8))
            self._loader.load_into(scratch, value)
            self._machine.store(self._pointer, slot, scratch)
            self._machine.load(type_, register, slot)
        else:
            source = Operand()
            source.take(value)
            source.kind = kind
            source.type = type_
            source.number += offset
            self._loader.load_into(register, source)

    def _exit_slot(self, statement: AssemblyStatement) -> Location | None:
        if not statement.exits:
            return None
        slot = Location(size_of(I32))
        slot.register = self._machine.description.frame_pointer
        slot.number = self._frame.allocate(slot.size, slot.size)
        statement.exit_taken = frame_cell(slot.number)
        return slot

    # After it

    def _new_result(self, operand: AssemblyOperand) -> i64:
        size = min(max(operand.size, 1), LARGEST_RESULT)
        offset = self._frame.allocate(size, size)
        operand.result = frame_cell(offset)
        return offset

    def _store_output(self, placed: Placed) -> None:
        operand, location = placed.operand, placed.location
        if location.kind == where.REGISTER:
            offset = self._new_result(operand)
            type_ = self._statements.register_type(placed)
            self._machine.store(type_, self._in_frame(offset), location.register)
            if location.high_register != NO_REGISTER:
                high = self._in_frame(offset + size_of(type_))
                self._machine.store(type_, high, location.high_register)
        elif location.kind == where.MEMORY and operand.value.cell.storage == VARIABLE:
            # A narrow variable is kept extended, so it must be assigned from its low bytes.
            if operand.value.kind == CELL and is_narrow(operand.value.type):
                operand.result = frame_cell(operand.value.cell.home)

    def _pop_stack(
        self, statement: AssemblyStatement, operands: list[Placed], inputs: list[Placed]
    ) -> None:
        """The statement has popped its clobbered or replaced inputs, and pushed its outputs."""
        for placed in self._statements.stack_outputs(operands):
            type_ = placed.operand.value.type
            offset = self._new_result(placed.operand)
            if type_ == F80:
                self._machine.pop_extended(self._in_frame(offset))
            else:
                cell = self._extended.pop(type_)
                self._machine.store(type_, self._in_frame(offset), cell.register)
                self._registers.consume(cell)
        for _ in range(self._statements.left_on_stack(statement, inputs)):
            self._registers.consume(self._extended.pop(F80))

"""Records inline assembly. This module is loaded only for a unit that has some.

A statement whose operands may be in any general register, with at most one output, leaves them to
the allocator. Any other gets the registers that -O0 would choose, like a call. A statement is never
moved or removed, and it is a barrier to memory if it says so or has an operand there.
"""

from __future__ import annotations

from coachwhip.arch import inline_assembly as where
from coachwhip.arch.cursor import StatementError
from coachwhip.arch.inline_assembly import Location
from coachwhip.arch.machine import bit
from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.backend.common.assembly.constraints import Placed, as_signed
from coachwhip.backend.common.assembly.statements import Statements
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Fragment, Instruction, Site
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.backend.opt.record.recorder import Recorder
from coachwhip.backend.opt.unit import InlineAssembly
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import FRAME, Global
from coachwhip.codegen.values import CELL, CONSTANT, MEMORY, VOLATILE, Operand
from coachwhip.objfile.model import Section
from coachwhip.platform.scalars import BLOCK, F32, F80, I32, I64, VOID, size_of

MOST_FREE_OPERANDS = 6
LARGEST_OPERAND = 16


def create(recorder: Recorder) -> InlineAssembly:
    return RecordedAssembly(recorder)


class RecordedAssembly(InlineAssembly):
    def __init__(self, recorder: Recorder) -> None:
        context = recorder.unit.context
        self._recorder = recorder
        self._statements = Statements(context.machine, context.symbols, recorder.unit.diagnostics)
        self._templates: list[bytes] = []

    def top_level(self, statement: AssemblyStatement) -> None:
        self._templates.append(statement.template)
        self._statements.top_level(statement)

    def amend_unwinding(self, start: int, instructions: bytes) -> bytes:
        return self._statements.amend_unwinding(start, instructions)

    def define_symbols(self) -> None:
        self._statements.assembler.define_symbols()

    def finish(self) -> None:
        self._statements.assembler.finish()

    def mentions(self, name: bytes) -> bool:
        return any(name in template for template in self._templates)

    def record(self, statement: AssemblyStatement) -> None:
        self._templates.append(statement.template)
        try:
            Statement(statement, self._statements, self._recorder).record()
        except StatementError as error:
            raise self._statements.report(statement, error) from None


class Statement(Fragment):
    def __init__(self, source: AssemblyStatement, shared: Statements, recorder: Recorder) -> None:
        self._source = source
        self._shared = shared
        self._builder = recorder.builder
        self._operands = recorder.operands
        self._extended = recorder.extended
        self._context = recorder.unit.context
        self._inputs: list[Instruction] = []
        self._registers: list[int] = []
        # What `write` fills in from the place of an input or the result: location, index.
        self._in_registers: list[tuple[Location, int]] = []
        self._in_frame: list[tuple[Location, int]] = []
        # A register that the back end keeps for itself is loaded and stored by way of a slot:
        # register, type, and the slot's index among the inputs.
        self._loaded: list[tuple[int, int, int]] = []
        self._stored: list[tuple[int, int, int]] = []
        self._exit: Location | None = None
        allocation = shared.allocate(source, [self._is_direct(o.value) for o in source.operands])
        self._placed = allocation.operands
        self._changed = allocation.changed_registers()

    def _is_direct(self, value: Operand) -> bool:
        if self._context.description.is_load_store:
            return False  # the instruction may take no offset
        if value.kind != MEMORY:
            return True
        if isinstance(value.cell, Global):
            return not self._context.symbols.may_be_imported(value.cell)
        return value.cell.storage == FRAME and self._operands.value_of(value.cell).opcode == ir.SLOT

    def record(self) -> None:
        for placed in self._placed:
            if placed.location.kind == where.IMMEDIATE:
                self._name_immediate(placed)
        if self._is_free():
            self._record_free()
        else:
            self._record_fixed()

    def _name_immediate(self, placed: Placed) -> None:
        if placed.operand.value.kind == CONSTANT:
            placed.location.number = as_signed(placed.operand)
        else:
            self._shared.name_global(placed.location, placed.operand.value)

    def _add(self, opcode: int, type_: int) -> Instruction:
        instruction = self._builder.add(opcode, type_, type_, self._inputs)
        instruction.fragment = self
        has_memory = any(placed.location.kind == where.MEMORY for placed in self._placed)
        source = self._source
        instruction.is_volatile = (
            has_memory or "memory" in source.clobbers or not source.is_extended
        )
        return instruction

    def _add_input(self, value: Instruction, register: int) -> int:
        self._inputs.append(value)
        self._registers.append(register)
        return len(self._inputs) - 1

    def _new_result(self, placed: Placed) -> Instruction:
        address = self._operands.scratch(LARGEST_OPERAND, LARGEST_OPERAND)
        placed.operand.result = self._operands.cell_for(FRAME, BLOCK, address)
        return address

    def _value_for(self, placed: Placed, offset: int = 0) -> Instruction:
        value, type_ = placed.operand.value, self._shared.register_type(placed)
        if value.kind != MEMORY:
            return self._builder.as_type(value_type(type_), self._operands.read(value))
        load = self._builder.load(type_, self._operands.base_of(value), value.number + offset)
        load.is_volatile = value.flags & VOLATILE != 0
        return load

    # In any registers

    def _is_free(self) -> bool:
        rules, source = self._shared.rules, self._source
        classes = (rules.general, rules.floating)
        operands = [p for p in self._placed if p.location.kind != where.IMMEDIATE]
        if source.exits or self._shared.clobbered(source) or len(operands) > MOST_FREE_OPERANDS:
            return False
        return sum(placed.operand.is_output for placed in operands) <= 1 and all(
            placed.location.kind == where.REGISTER
            and placed.location.high_register == NO_REGISTER
            and not placed.constraint.condition
            and (placed.constraint.same_as >= 0 or placed.constraint.registers in classes)
            for placed in operands
        )

    def _record_free(self) -> None:
        operands = [p for p in self._placed if p.location.kind == where.REGISTER]
        output = next((placed for placed in operands if placed.operand.is_output), None)
        tied = [p for p in operands if p is output or p.constraint.same_as >= 0]
        for placed in tied:
            self._in_registers.append((placed.location, -1))
            if placed.operand.is_read and not self._inputs:
                self._add_input(self._value_for(placed), NO_REGISTER)
        shares_result = len(self._inputs)
        for placed in operands:
            if placed not in tied:
                index = self._add_input(self._value_for(placed), NO_REGISTER)
                self._in_registers.append((placed.location, index))
        result = self._add(ir.FREE_ASSEMBLY, VOID if output is None else self._result_type(output))
        result.number = shares_result
        if output is not None:
            self._store_output(
                result, self._new_result(output), 0, self._shared.register_type(output)
            )

    def _result_type(self, placed: Placed) -> int:
        """An integer is taken whole, since its upper half may be anything."""
        is_float = self._shared.is_in_float_register(placed.location)
        return self._shared.register_type(placed) if is_float else I64

    def _store_output(
        self, value: Instruction, address: Instruction, offset: int, type_: int
    ) -> None:
        self._builder.store(type_, address, offset, self._builder.as_type(value_type(type_), value))

    # In particular registers

    def _record_fixed(self) -> None:
        stacked = self._shared.order_stack_inputs(self._placed)
        for placed in self._placed:
            self._pass(placed)
        for placed in reversed(stacked):
            self._extended.push(placed.operand.value)
        if self._source.exits:
            slot = self._operands.scratch(size_of(I32), size_of(I32))
            self._source.exit_taken = self._operands.cell_for(FRAME, BLOCK, slot)
            self._exit = Location(size_of(I32))
            self._in_frame.append((self._exit, self._add_input(slot, NO_REGISTER)))
        outputs = [part for placed in self._placed for part in self._output_parts(placed)]
        statement = self._add(ir.ASSEMBLY, VOID)
        statement.site = Site(self._registers, self._changed)
        statement.is_volatile = (
            statement.is_volatile or NO_REGISTER in self._registers or bool(stacked)
        )
        self._receive(outputs)
        self._pop_stack(stacked)

    def _pass(self, placed: Placed) -> None:
        location = placed.location
        if location.kind == where.MEMORY:
            self._pass_memory(placed)
        elif location.kind == where.REGISTER and placed.operand.is_read:
            self._pass_in(location.register, self._value_for(placed))
            if location.high_register != NO_REGISTER and placed.operand.value.kind == MEMORY:
                self._pass_in(location.high_register, self._value_for(placed, size_of(POINTER)))

    def _pass_in(self, register: int, value: Instruction) -> None:
        if register in self._context.extension.order:
            self._add_input(value, register)
            return
        slot = self._operands.scratch(LARGEST_OPERAND, LARGEST_OPERAND)
        self._builder.store(value.type, slot, 0, value)
        self._loaded.append((register, value.type, self._add_input(slot, NO_REGISTER)))

    def _pass_memory(self, placed: Placed) -> None:
        value, location = placed.operand.value, placed.location
        if placed.is_direct and value.kind == MEMORY and isinstance(value.cell, Global):
            self._shared.name_global(location, value)
            return
        offset = 0
        if value.kind == MEMORY or value.type >= F80:
            address = self._operands.address_of(value)
            if placed.is_direct and value.kind == MEMORY:
                address, offset = self._operands.base_of(value), value.number
        else:
            address = self._new_result(placed)
            if placed.operand.is_read or value.kind == CELL:
                self._builder.store(value.type, address, 0, self._operands.read(value))
        if placed.is_direct:
            location.number = offset
            self._in_frame.append((location, self._add_input(address, NO_REGISTER)))
        else:
            self._pass_in(location.register, address)

    def _output_parts(self, placed: Placed) -> list[tuple[int, int, Instruction, int]]:
        """The registers to receive: each with its type, and the slot and offset where it goes."""
        location = placed.location
        if not placed.operand.is_output or location.kind != where.REGISTER:
            return []
        address, type_ = self._new_result(placed), self._shared.register_type(placed)
        if location.register not in self._context.extension.order:
            self._stored.append((location.register, type_, self._add_input(address, NO_REGISTER)))
            return []
        parts = [(location.register, type_, address, 0)]
        if location.high_register != NO_REGISTER:
            parts.append((location.high_register, type_, address, size_of(type_)))
        return parts

    def _receive(self, outputs: list[tuple[int, int, Instruction, int]]) -> None:
        receivers = []
        for register, type_, _, _ in outputs:
            is_float = bit(register) & self._shared.rules.floating != 0
            receiver = self._builder.add(ir.RECEIVE, type_ if is_float else I64, VOID, [])
            receiver.number = register
            receivers.append(receiver)
        for receiver, (_, type_, address, offset) in zip(receivers, outputs, strict=True):
            self._store_output(receiver, address, offset, type_)

    def _pop_stack(self, inputs: list[Placed]) -> None:
        """The statement has popped its clobbered or replaced inputs, and pushed its outputs."""
        for placed in self._shared.stack_outputs(self._placed):
            type_, address = placed.operand.value.type, self._new_result(placed)
            if F32 <= type_ < F80:
                self._builder.store(
                    type_, address, 0, self._operands.value_of(self._extended.pop(type_))
                )
            else:
                self._extended.pop_to(address)
        for _ in range(self._shared.left_on_stack(self._source, inputs)):
            self._extended.pop(F80)

    # Emitting

    def may_be_copied(self) -> bool:
        """Not if it may define a label or emit data."""
        return b":" not in self._source.template and b"." not in self._source.template

    def write(self, section: Section, registers: list[int], offsets: list[int]) -> None:
        machine, base = self._context.machine, self._context.description.frame_pointer
        originals = [location.number for location, _ in self._in_frame]
        for location, index in self._in_registers:
            location.register = registers[index]
        for location, index in self._in_frame:
            location.register = base
            location.number += offsets[index]
        for register, type_, index in self._loaded:
            machine.load(type_, register, Memory().at(base, offsets[index]))
        try:
            self._shared.assemble(self._source, self._placed, self._exit, section)
        except StatementError as error:
            raise self._shared.report(self._source, error) from None
        for register, type_, index in self._stored:
            machine.store(type_, Memory().at(base, offsets[index]), register)
        for (location, _), number in zip(self._in_frame, originals, strict=True):
            location.number = number

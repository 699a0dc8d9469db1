"""The part of an inline assembly statement that is the same however its operands get to it."""

from __future__ import annotations

from coachwhip.arch import inline_assembly as where
from coachwhip.arch.cursor import StatementError, text_of
from coachwhip.arch.inline_assembly import ANYWHERE_ON_STACK, Location, inline_rules_for
from coachwhip.arch.machine import UNWIND_DATA_UNIT, Machine, bit
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.arch.syntax import syntax_for
from coachwhip.asm.assembler import Assembler
from coachwhip.asm.directives.sections import conventional_section
from coachwhip.asm.unit import readable
from coachwhip.backend.common.assembly.constraints import Allocation, OperandError, Placed
from coachwhip.backend.common.assembly.template import Template, exit_label
from coachwhip.backend.common.symbols import Symbols
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import Global
from coachwhip.codegen.values import Operand
from coachwhip.objfile.model import Section
from coachwhip.platform.scalars import F32, F64, F128, size_of, unsigned_of_size
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, final, i64


def stack_depth(placed: Placed) -> int:
    return placed.location.register


@final
class Statements:
    def __init__(self, machine: Machine, symbols: Symbols, diagnostics: Diagnostics) -> None:
        object_file = symbols.object_file
        syntax = syntax_for(object_file.elf_machine)
        self.rules: Final = inline_rules_for(object_file.elf_machine)
        self.assembler: Final = Assembler(object_file, syntax, diagnostics, [])
        self._symbols: Final = symbols
        self._word: Final = size_of(machine.description.pointer)
        self._top_level_section = conventional_section(object_file, ".text")
        self._serial = 0
        self._code_unit: Final = machine.description.code_unit

    def top_level(self, statement: AssemblyStatement) -> None:
        self._top_level_section = self.assembler.add_fragment(
            text_of(statement.template), self._top_level_section, statement.position
        )

    def amend_unwinding(self, start: i64, instructions: bytes) -> bytes:
        return self.assembler.amend_unwinding(
            start, instructions, self._code_unit, UNWIND_DATA_UNIT
        )

    def report(self, statement: AssemblyStatement, error: StatementError) -> CompileError:
        position = error.position if isinstance(error, OperandError) else statement.position
        return statement.diagnostics.error(position, readable(str(error)))

    def allocate(self, statement: AssemblyStatement, direct: list[bool]) -> Allocation:
        """`direct` says of each operand whether its memory can be named without a register."""
        counts = {operand.constraint.count(",") + 1 for operand in statement.operands} or {1}
        if len(counts) > 1:
            raise StatementError("the constraints have different numbers of alternatives")
        clobbered = self.clobbered(statement)
        failures: list[OperandError] = []
        for alternative in range(max(counts)):
            allocation = Allocation(self.rules, statement, clobbered, self._word)
            try:
                allocation.allocate(alternative, direct)
            except OperandError as error:
                failures.append(error)
            else:
                return allocation
        raise failures[0]

    def clobbered(self, statement: AssemblyStatement) -> i64:
        rules = self.rules
        mask: i64 = 0
        for clobber in statement.clobbers:
            name = clobber.lstrip("%")
            if name == "memory" or rules.needs_no_care(name) or rules.stack_depth_named(name) >= 0:
                continue
            register = rules.register_named(name)
            if register == NO_REGISTER:
                raise StatementError(f"unknown register '{clobber}' among the clobbers")
            if bit(register) & rules.reserved:
                raise StatementError(f"'{clobber}' is the frame pointer, and cannot be clobbered")
            mask |= bit(register)
        return mask

    def name_global(self, location: Location, value: Operand) -> None:
        cell = value.cell
        assert isinstance(cell, Global)
        location.symbol = self.assembler.name_for(self._symbols.symbol(cell))
        location.number = value.number

    def is_in_float_register(self, location: Location) -> bool:
        return location.kind == where.REGISTER and bit(location.register) & self.rules.floating != 0

    def register_type(self, placed: Placed) -> i64:
        """The type as which an operand moves: its bits are kept, whatever the register's class."""
        type_, size = placed.operand.value.type, placed.location.size
        if self.is_in_float_register(placed.location):
            return F32 if size <= 4 else F64 if size == 8 else F128
        return type_ if type_ < F32 else unsigned_of_size(size)

    def order_stack_inputs(self, operands: list[Placed]) -> list[Placed]:
        """Return the inputs that go on the stack of F80 values, from its top."""
        stacked = [p for p in operands if p.location.kind == where.STACK and p.operand.is_read]
        stacked.sort(key=stack_depth)
        for depth, placed in enumerate(stacked):
            if placed.location.register not in (depth, ANYWHERE_ON_STACK):
                raise OperandError(placed.operand, "inputs must fill the stack from its top")
            placed.location.register = depth
        return stacked

    def stack_outputs(self, operands: list[Placed]) -> list[Placed]:
        outputs = [p for p in operands if p.location.kind == where.STACK and p.operand.is_output]
        return sorted(outputs, key=stack_depth)

    def left_on_stack(self, statement: AssemblyStatement, inputs: list[Placed]) -> int:
        """The statement pops the inputs that it clobbers or replaces. Count the others."""
        popped = [self.rules.stack_depth_named(name.lstrip("%")) for name in statement.clobbers]
        kept = [p for p in inputs if not p.operand.is_output and p.constraint.same_as < 0]
        return len([placed for placed in kept if placed.location.register not in popped])

    def assemble(
        self,
        statement: AssemblyStatement,
        operands: list[Placed],
        exit_slot: Location | None,
        section: Section,
    ) -> None:
        """A jump to a label of C's comes back with its number in a slot, so outputs are stored."""
        rules = self.rules
        if not statement.is_extended:
            text = text_of(statement.template)
            self.assembler.add_to_function(text, section, statement.position)
            return
        serial = self._serial = self._serial + 1
        locations = [placed.location for placed in operands]
        lines = [Template(rules, statement, locations, serial).filled()]
        if exit_slot is not None:
            end = exit_label(serial, 0)
            lines.append(rules.note_exit(0, exit_slot))
            for number in range(1, len(statement.exits) + 1):
                lines += [rules.jump(end), exit_label(serial, number) + ":"]
                lines.append(rules.note_exit(number, exit_slot))
            lines.append(end + ":")
        self.assembler.add_to_function("\n".join(lines), section, statement.position)
        for placed in operands:
            if placed.constraint.condition:
                text = rules.read_condition(placed.constraint.condition, placed.location.register)
                self.assembler.add_fragment(text, section, placed.operand.position)

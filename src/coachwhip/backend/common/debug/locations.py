"""Writes the expressions by which a debugger finds a variable, or the length of an array."""

from __future__ import annotations

from coachwhip.arch.machine import Description
from coachwhip.backend.common.symbols import Symbols
from coachwhip.codegen.cells import NOWHERE, Cell, Global, RealignedCell
from coachwhip.codegen.debug import DebugType, Variable
from coachwhip.objfile import dwarf
from coachwhip.objfile.dwarf_locations import LocationLists
from coachwhip.objfile.dwarf_unit import DwarfUnit
from coachwhip.objfile.model import UNDEFINED, Section
from coachwhip.support.native import Final, final, i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Stay:
    """A stretch of code during which only a register has a variable's value."""

    def __init__(self, start: i64, end: i64, register: i64) -> None:
        self.start: Final = start
        self.end: Final = end
        self.register: Final = register


@final
class Locations:
    def __init__(
        self,
        unit: DwarfUnit,
        description: Description,
        symbols: Symbols,
        stays: dict[Cell, list[Stay]],
    ) -> None:
        self._unit: Final = unit
        self._description: Final = description
        self._symbols: Final = symbols
        self._stays: Final = stays
        self._lists: Final = LocationLists(unit)
        self._code_symbol: i64 = 0
        self._start: i64 = 0
        self._end: i64 = 0

    def enter_function(self, code: Section, start: i64, end: i64) -> None:
        self._code_symbol = code.symbol
        self._start = start
        self._end = end

    def write_frame_base(self, stack_arguments: i64) -> None:
        """The caller's stack pointer, which the unwind table gives at every instruction."""
        self._unit.begin_expression(dwarf.AT_FRAME_BASE)
        self._unit.operation(dwarf.OP_CALL_FRAME_CFA)
        further = stack_arguments - self._description.stack_arguments_offset
        if further:
            self._unit.signed_operation(dwarf.OP_CONSTS, further)
            self._unit.operation(dwarf.OP_MINUS)
        self._unit.end_expression()

    def write_location(self, variable: Variable) -> None:
        """An object that was never emitted, or was optimised out, gets none."""
        unit, cell = self._unit, variable.cell
        if cell.storage == NOWHERE:
            return
        if isinstance(cell, Global):
            if self._symbols.symbol(cell).section == UNDEFINED:
                return
            if cell.is_thread_local and not self._description.thread_offset_relocation:
                return
        stays = self._stays.get(cell)
        if stays is not None:
            self._write_list(variable, stays)
            return
        unit.begin_expression(dwarf.AT_LOCATION)
        self._push_address(cell)
        if variable.offset:
            unit.signed_operation(dwarf.OP_CONSTS, -variable.offset)
            unit.operation(dwarf.OP_MINUS)
        if variable.is_indirect:
            unit.operation(dwarf.OP_DEREF)
        unit.end_expression()

    def _write_list(self, variable: Variable, stays: list[Stay]) -> None:
        lists, is_indirect = self._lists, variable.is_indirect
        slot = variable.cell.home - self._description.stack_arguments_offset
        reached = self._start
        lists.begin(self._code_symbol)
        for stay in stays:
            lists.in_frame(reached, stay.start, slot, is_indirect)
            register: i64 = self._description.dwarf_registers[stay.register]
            lists.in_register(stay.start, stay.end, register, is_indirect)
            reached = stay.end
        lists.in_frame(reached, self._end, slot, is_indirect)
        lists.end()

    def write_upper_bound(self, array: DebugType) -> None:
        unit, size, element_size = self._unit, array.size_cell, array.element_size_cell
        if size is None or (element_size is None and array.element_size <= 0):
            return
        if size.storage == NOWHERE or (
            element_size is not None and element_size.storage == NOWHERE
        ):
            return
        unit.begin_expression(dwarf.AT_COMPUTED_UPPER_BOUND)
        self._push_value(size)
        if element_size is None:
            unit.signed_operation(dwarf.OP_CONSTS, array.element_size)
        else:
            self._push_value(element_size)
        unit.operation(dwarf.OP_DIV)
        unit.operation(dwarf.OP_LIT1)
        unit.operation(dwarf.OP_MINUS)
        unit.end_expression()

    def _push_value(self, cell: Cell) -> None:
        self._push_address(cell)
        self._unit.operation(dwarf.OP_DEREF)

    def _push_address(self, cell: Cell) -> None:
        unit, description = self._unit, self._description
        if not isinstance(cell, Global):
            unit.signed_operation(dwarf.OP_FBREG, cell.home - description.stack_arguments_offset)
            if isinstance(cell, RealignedCell):
                unit.signed_operation(dwarf.OP_CONSTS, -cell.alignment)
                unit.operation(dwarf.OP_AND)
        elif cell.is_thread_local:
            number = self._symbols.number(cell)
            unit.push_thread_address(
                number, description.thread_offset_relocation, description.thread_offset_bias
            )
        else:
            unit.push_address(self._symbols.number(cell))

"""Gives a routine's locals their places.

Managed locals, and those that nested routines use, lie in one frame record. If any is managed the
record is linked into System's list of frames, with a description of them, so that an exception can
finalise them without coming back into the routine.
"""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.values import NO_CELL
from coachwhip.frontend.pascal.calls.foreign import shape_of
from coachwhip.frontend.pascal.declarations.layout import aligned
from coachwhip.frontend.pascal.lowering.statics import Statics
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Body, Variable
from coachwhip.frontend.pascal.model.types import ADDRESS, WORD
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, F80, I64, VOID, is_narrow
from coachwhip.support.native import Final, final

_LINK_SIZE: Final = 2 * WORD  # the frame before, and the description
_RECORD_ALIGNMENT: Final = 16


def _scalar(variable: Variable) -> int:
    return ADDRESS if variable.is_indirect else variable.type.scalar


@final
class Frames:
    def __init__(self, generator: Generator, statics: Statics) -> None:
        self._generator: Final = generator
        self._places: Final = generator.places
        self._stack: Final = generator.stack
        self._statics: Final = statics
        self._body: Body | None = None
        self._record: Cell = NO_CELL
        self._managed: list[Variable] = []

    def _is_in_memory(self, variable: Variable) -> bool:
        if variable.is_indirect:
            return False
        return variable.has_address or self._is_volatile(variable) or variable.type.scalar >= F80

    def _is_volatile(self, variable: Variable) -> bool:
        body = variable.body
        return variable.is_volatile or (body is not None and body.calls_setjmp)

    def enter(self, body: Body) -> None:
        """Receive the parameters, and make the other locals."""
        generator, places = self._generator, self._places
        self._body = body
        for variable in body.inputs:
            scalar = _scalar(variable)
            shape = shape_of(variable.type) if scalar == BLOCK else None
            variable.cell = generator.parameter(scalar, shape, self._is_in_memory(variable))
        generator.begin_body(False)
        for variable in body.inputs:
            if is_narrow(_scalar(variable)):
                generator.extend_parameter(variable.cell, _scalar(variable))
        if body.link is not None and body.has_nested:
            body.link.is_captured = True
        used = [variable for variable in body.locals if variable.uses > 0]
        self._managed = [
            variable
            for variable in used
            if variable.type.is_managed
            and variable.cell is NO_CELL
            and not (variable.is_indirect or variable.is_idle())
        ]
        managed_end = self._lay_out(self._managed, _LINK_SIZE if self._managed else 0)
        captured = [variable for variable in used if variable.is_captured and variable.offset < 0]
        size = self._lay_out(captured, managed_end)
        if size or body.has_nested:
            asked = [variable.least_alignment for variable in self._managed + captured]
            self._record = generator.new_storage(max(size, 1), max([_RECORD_ALIGNMENT, *asked]))
        for variable in used:
            if variable.offset < 0 and variable.cell is NO_CELL:
                if self._is_in_memory(variable):
                    type_ = variable.type
                    size = aligned(type_.size, type_.alignment)
                    variable.cell = generator.new_storage(max(size, 1), variable.alignment())
                else:
                    variable.cell = generator.new_variable(_scalar(variable))
        for variable in body.inputs:
            if variable.offset >= 0:
                self._push_field(variable.offset, _scalar(variable))
                places.push_value(variable.cell, _scalar(variable))
                places.assign()
        if self._managed:
            self._link(managed_end)
        for variable in self._managed:
            if variable.type.has_operators and not variable.is_parameter:
                self._initialise(variable)
        generator.end_statement()

    def _lay_out(self, variables: list[Variable], offset: int) -> int:
        for variable in variables:
            type_ = variable.type
            alignment = WORD if variable.is_indirect else variable.alignment()
            variable.offset = aligned(offset, alignment)
            offset = variable.offset + (WORD if variable.is_indirect else type_.size)
        return offset

    def _push_field(self, offset: int, scalar: int) -> None:
        self._places.push(self._record, BLOCK)
        self._places.select(offset, scalar)

    def push_chain(self) -> None:
        """Push System's pointer to the innermost linked frame, as a place."""
        self._places.push_global(self._statics.variable(b"system._frames", True), ADDRESS)
        self._places.mark_volatile()

    def _link(self, managed_end: int) -> None:
        places = self._places
        self._push_field(_LINK_SIZE, BLOCK)
        places.zero(managed_end - _LINK_SIZE)
        self._push_field(0, ADDRESS)
        self.push_chain()
        places.load()
        places.assign()
        self._push_field(WORD, ADDRESS)
        fields = [(variable.offset, variable.type) for variable in self._managed]
        places.push(self._statics.record_description(fields), BLOCK)
        places.take_address()
        places.assign()
        self.push_chain()
        self._push_field(0, BLOCK)
        places.take_address()
        places.assign()

    def _initialise(self, variable: Variable) -> None:
        self.push_routine(b"system._initializemany")
        self._push_field(variable.offset, BLOCK)
        self._places.take_address()
        self._places.push(self._statics.description(variable.type), BLOCK)
        self._places.take_address()
        self._stack.push_constant(I64, 1)
        self._generator.calls.call(3, VOID, None, False)
        self._stack.drop()

    def unlink(self, record: Cell) -> None:
        self.push_chain()
        self._places.push_value(record, ADDRESS)
        self._places.assign()

    def leave(self) -> None:
        generator, places = self._generator, self._places
        if not self._managed:
            return
        self.unlink(self._record)
        for variable in self._managed:
            is_scalar = variable.type.scalar != BLOCK
            is_string = variable.type.kind == ty.LONG_STRING
            skip = None
            if is_scalar:
                self._push_field(variable.offset, ADDRESS)
                places.load()
                self._stack.push_constant(ADDRESS, 0)
                skip = generator.flow.compare_and_branch(op.EQUAL, True)
            self.push_routine(b"system._clearstring" if is_string else b"system._finalize")
            self._push_field(variable.offset, BLOCK)
            places.take_address()
            if not is_string:
                places.push(self._statics.description(variable.type), BLOCK)
                places.take_address()
            generator.calls.call(1 if is_string else 2, VOID, None, False)
            self._stack.drop()
            if skip is not None:
                generator.reach.place(skip)

    def push_routine(self, name: bytes) -> None:
        self._places.push(self._statics.named(name, True), BLOCK)
        self._places.take_address()

    def push_record(self, owner: Body) -> None:
        """Push the frame record of this routine, or of one around it, as a place."""
        body, places = self._body, self._places
        if body is owner or body is None:
            places.push(self._record, BLOCK)
            return
        assert body.link is not None
        self.push_variable(body.link, False)
        while True:
            places.load()
            places.dereference(BLOCK)
            body = body.routine.outer
            if body is owner or body is None or body.link is None:
                return
            places.select(body.link.offset, ADDRESS)

    def push_variable(self, variable: Variable, is_indirect: bool) -> None:
        places, scalar = self._places, _scalar(variable)
        if variable.link_name:
            symbol = self._statics.variable(variable.link_name, variable.is_per_thread)
            places.push_global(symbol, scalar)
        elif variable.offset < 0:
            places.push(variable.cell, scalar)
        else:
            assert variable.body is not None
            self.push_record(variable.body)
            places.select(variable.offset, scalar)
        if is_indirect:
            places.load()
            places.dereference(variable.type.scalar)
        elif not variable.is_indirect and self._is_volatile(variable):
            places.mark_volatile()

    def record_cell(self) -> Cell:
        return self._record

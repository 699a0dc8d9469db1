"""The codegen API: everything that a front end needs, and all that it may use.

Expressions go through the value stack's collaborators below. Definitions, which are made whether
or not code can be reached, go through the generator itself.
"""

from __future__ import annotations

from coachwhip.codegen.arithmetic import Arithmetic
from coachwhip.codegen.assembly import Assembly
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.bit_fields import BitFields
from coachwhip.codegen.calls import Calls
from coachwhip.codegen.cells import INTERNAL, Cell, Global, Label
from coachwhip.codegen.data import Data
from coachwhip.codegen.flow import Flow
from coachwhip.codegen.places import Places
from coachwhip.codegen.reach import Reach
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.target import Target
from coachwhip.codegen.wide import Wide
from coachwhip.platform.description import Platform
from coachwhip.platform.scalars import (
    BLOCK,
    F80,
    F128,
    I32,
    Shape,
    is_narrow,
    scalar_shape,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64


@final
class Generator:
    def __init__(self, platform: Platform, target: Target) -> None:
        self._target: Final = target
        self.debug: Final = target.debug
        self.wants_debug: Final = target.debug is not None
        self.serves_debugger: Final = target.serves_debugger
        self.optimises: Final = target.optimises
        self.stack_protector: Final = target.stack_protector
        self.rounding_varies: Final = target.rounding_varies
        self.pointer: Final = unsigned_of_size(platform.pointer_size)
        self.reach: Final = Reach(target)
        self.stack: Final = ValueStack(self.reach)
        self.arithmetic: Final = Arithmetic(self, self.stack)
        self.places: Final = Places(self, self.stack, self.arithmetic, self.pointer)
        self.flow: Final = Flow(self.stack, self.arithmetic)
        self.calls: Final = Calls(self, self.stack, self.arithmetic, self.pointer)
        self.bit_fields: Final = BitFields(self.stack, self.arithmetic, self.places)
        self.wide: Final = Wide(self.stack, self.arithmetic, self.places, self.calls)
        self.assembly: Final = Assembly(self, self.stack, self.places)

    # The unit

    def literal(self, contents: bytes, alignment: i64) -> Global:
        """Read-only bytes, which are emitted only if something refers to them."""
        symbol = Global(b"", INTERNAL, False)
        symbol.literal = contents
        symbol.alignment = alignment
        return symbol

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        self._target.define_data(symbol, size, data, read_only)

    def define_common(self, symbol: Global, size: i64) -> None:
        self._target.define_common(symbol, size)

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        self._target.define_alias(symbol, original, is_resolver)

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        self._target.run_at_start_or_exit(function, at_exit, priority)

    def top_level_assembly(self, statement: AssemblyStatement) -> None:
        self._target.top_level_assembly(statement)

    def finish(self) -> None:
        self._target.finish()

    # Functions

    def begin_function(
        self, symbol: Global, result: i64, shape: Shape | None, is_variadic: bool = False
    ) -> None:
        self._target.begin_function(symbol, result, _shape_in_memory(result, shape), is_variadic)
        self.reach.resume()

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        """Receive the next parameter. A narrow one needs `extend_parameter` after `begin_body`."""
        if is_narrow(type_):
            type_ = I32
            has_address = has_address or self.serves_debugger
        return self._target.parameter(
            type_, _shape_in_memory(type_, shape), has_address or type_ >= F80
        )

    def begin_body(self, is_variadic: bool) -> None:
        self._target.begin_body(is_variadic)

    def protect_frame(self) -> None:
        """Guard the function with a stack canary. Call it straight after `begin_body`."""
        self._target.protect_frame()

    def extend_parameter(self, cell: Cell, type_: i64) -> None:
        self.places.push(cell, type_)
        self.places.push_value(cell, I32)
        self.arithmetic.convert(self.stack.top, type_)
        self.places.assign()

    def end_function(self) -> None:
        self._target.end_function()
        self.reach.stop()

    def abandon_expression(self) -> None:
        """After an error: empty the stack, and emit no more code, since none will be used."""
        self.stack.clear()
        self.reach.give_up()

    def export_label(self, label: Label, symbol: Global) -> None:
        self._target.export_label(label, symbol)

    def frame_size(self) -> i64:
        return self._target.frame_size()

    def new_variable(self, type_: i64) -> Cell:
        """Make a scalar local whose address will never be taken."""
        # A variable is kept extended, which a debugger that assigns to a narrow one would undo.
        if type_ >= F80 or (self.serves_debugger and is_narrow(type_)):
            return self.new_storage(size_of(type_), size_of(type_))
        return self._target.new_variable(I32 if is_narrow(type_) else type_)

    def new_storage(self, size: i64, alignment: i64) -> Cell:
        return self._target.new_storage(size, alignment)

    def enter_scope(self) -> None:
        self._target.enter_scope()

    def expect_reentry(self) -> None:
        self._target.expect_reentry()

    def leave_scope(self) -> None:
        self._target.leave_scope(self.stack.depth == 0)

    def end_statement(self) -> None:
        """Free the temporaries, unless this statement is part of an expression."""
        if self.stack.depth == 0:
            self._target.end_statement()


def _shape_in_memory(type_: i64, shape: Shape | None) -> Shape | None:
    return scalar_shape(type_) if F128 <= type_ < BLOCK else shape

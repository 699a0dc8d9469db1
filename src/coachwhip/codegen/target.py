"""The seam between the code generator and whatever consumes its typed operations.

A Target sees cells, labels and operands, and no registers or frame offsets. Reading an operand uses
up one claim on each temporary that it names. Code that cannot be reached is never sent.
"""

from __future__ import annotations

from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import FRAME, VARIABLE, Cell, Global, Label
from coachwhip.codegen.data import Data
from coachwhip.codegen.values import Case, Operand, Value
from coachwhip.platform.scalars import BLOCK, I32, Shape
from coachwhip.support.native import Final, final, i64, mypyc_attr, vec
from coachwhip.support.positions import SourceMap


@mypyc_attr(allow_interpreted_subclasses=True)  # or core would load its subclasses' library
class DebugOutput:
    """A `codegen.debug.DebugTarget`, as those know it that must not load it."""

    def finish(self) -> None:
        """End the unit, once all its symbols are defined."""


@mypyc_attr(allow_interpreted_subclasses=True)  # likewise
class Target:
    """The operations, each with a default that emits nothing."""

    def __init__(self) -> None:
        self.narrows_by_converting = False  # a 64-bit cell cannot be read as a 32-bit operand
        self._results: Final = [
            Cell(FRAME if type_ == BLOCK else VARIABLE, type_) for type_ in range(BLOCK + 1)
        ]
        self.optimises = False  # so it wants hints
        self.debug: DebugOutput | None = None
        self.serves_debugger = False  # the code may change to suit one, as in `CodeOptions`
        self.stack_protector = ""  # which functions to protect, as in `CodeOptions`
        self.rounding_varies = False  # as in `CodeOptions`

    # The unit

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        """Define an object; one without data is all zeros."""

    def define_common(self, symbol: Global, size: i64) -> None:
        """Ask the linker for zeroed space, unless some unit defines the object."""

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        """Give `original` another name, or name the function that it returns when loaded."""

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        """Register a constructor or destructor; a priority of -1 means none."""

    def declare_function(
        self, function: Global, parameters: list[Shape], result: Shape | None, is_variadic: bool
    ) -> None:
        """Give the type of a function that is used but not defined, for WebAssembly's sake."""

    def import_function(self, function: Global, module: bytes, name: bytes) -> None:
        """Say that a WebAssembly module's host supplies a function that has been used."""

    def export_function(self, function: Global, name: bytes) -> None:
        """Offer a function to a WebAssembly module's host."""

    def top_level_assembly(self, statement: AssemblyStatement) -> None:
        """Assemble text that is in no function."""

    def finish(self) -> None:
        """End the unit."""

    # Functions and their locals

    def begin_function(
        self, symbol: Global, result: i64, shape: Shape | None, is_variadic: bool
    ) -> None:
        """Start a function. Its parameters follow, then `begin_body`."""

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        """Receive the next parameter. A narrow one arrives with its upper bits undefined."""
        return Cell(FRAME if has_address else VARIABLE, type_)

    def begin_body(self, is_variadic: bool) -> None:
        pass

    def protect_frame(self) -> None:
        """Make every return check that nothing has overrun the function's storage."""

    def end_function(self) -> None:
        pass

    def frame_size(self) -> i64:
        """How many bytes the function's locals have needed so far."""
        return 0

    def new_variable(self, type_: i64) -> Cell:
        """Make a local without an address, which lasts until its scope is left."""
        return Cell(VARIABLE, type_)

    def new_storage(self, size: i64, alignment: i64) -> Cell:
        """Make a local with an address, which lasts until its scope is left."""
        return Cell(FRAME, BLOCK)

    def new_scratch(self, size: i64, alignment: i64) -> Cell:
        """Make a local with an address, which lasts until the end of the statement."""
        return self._results[BLOCK]

    def enter_scope(self) -> None:
        pass

    def expect_reentry(self) -> None:
        """Control may come back here from later in an open scope, with its later locals alive."""

    def leave_scope(self, reclaim: bool) -> None:
        """With `reclaim`, no operand refers to the scope's locals any more."""

    def end_statement(self) -> None:
        """No temporary or scratch storage is in use any more."""

    # Values

    def release(self, temporary: Cell) -> None:
        """Give up one claim on a temporary without reading it."""

    def load(self, operand: Operand) -> Cell:
        """Read any scalar operand into a temporary."""
        return self._results[operand.type]

    def store(self, place: Operand, value: Operand) -> None:
        """Assign a scalar to a variable, or to memory, truncated to the place's type."""

    def update(self, operation: i64, place: Operand, right: Operand) -> None:
        """Apply a binary operation to a place, in place."""

    def copy(self, place: Operand, source: Operand, size: i64) -> None:
        pass

    def zero(self, place: Operand, size: i64) -> None:
        pass

    def convert(self, type_: i64, operand: Operand) -> Cell:
        """Convert between scalar types. No conversion is between a float and a narrow type."""
        return self._results[type_]

    def unary(self, operation: i64, operand: Operand) -> Cell:
        return self._results[operand.type]

    def binary(self, operation: i64, left: Operand, right: Operand) -> Cell:
        """Both operands have one type that is not narrow, but for the count of a shift."""
        return self._results[left.type]

    def compare(self, condition: i64, left: Operand, right: Operand) -> Cell:
        """Give 1 if the condition holds and 0 if not."""
        return self._results[I32]

    def intrinsic(self, operation: i64, type_: i64, operands: list[Operand]) -> Cell:
        """Do one of the named operations. A narrow result has its upper bits undefined."""
        return self._results[type_]

    def expect(self, operand: Operand, likely: i64) -> Cell:
        """Like `load`, for an integer that nearly always has the value `likely`."""
        return self.load(operand)

    def prefetch(self, address: Operand) -> None:
        """Ask for the memory there to be brought into the cache. Only an optimiser is asked."""

    def thread_address(self, symbol: Global, pointer: i64) -> Cell:
        """The address of the running thread's copy of an object."""
        return self._results[pointer]

    def assembly(self, statement: AssemblyStatement) -> None:
        """Run inline assembly, which may read and write any memory."""

    # Control

    def place(self, label: Label) -> None:
        """Put a label here, after all the jumps to it."""

    def place_entry(self, label: Label) -> None:
        """Put a label here that later code may jump to as well."""

    def export_label(self, label: Label, symbol: Global) -> None:
        """Define `symbol` as the address of an entry label that has been placed."""

    def redirect(self, label: Label, destination: Label) -> None:
        """Send the jumps to `label`, which will never be placed, to `destination`."""

    def jump(self, label: Label) -> None:
        pass

    def jump_indirect(self, address: Operand) -> None:
        pass

    def branch(self, condition: i64, left: Operand, right: Operand, label: Label) -> None:
        pass

    def carry(self, value: Operand) -> None:
        """Take a scalar along the jump or fall that comes next, for `receive` to pick up."""

    def receive(self, type_: i64) -> Cell:
        """Pick up the value that was carried to the label just placed."""
        return self._results[type_]

    def switch(self, value: Operand, cases: list[Case], default: Label) -> None:
        """Jump by value. The cases are in ascending order, and their labels have been placed."""

    # Calls

    def call(
        self,
        stack: vec[Value],
        callee: i64,
        last: i64,
        result: i64,
        shape: Shape | None,
        is_variadic: bool,
        unnamed: i64,
    ) -> Cell:
        """Call `stack[callee]` with the operands after it, up to `last`; `unnamed` match `...`.

        A result with a shape comes back as scratch storage, and a narrow one with its upper bits
        undefined.
        """
        return self._results[BLOCK if shape is not None else result]

    def return_(self, value: Operand | None) -> None:
        pass

    def start_variadic(self, list_address: Operand) -> None:
        """Point an argument list at the current function's unnamed arguments."""

    def next_variadic(self, list_address: Operand, shape: Shape) -> Cell:
        """Step an argument list, and give the address of the argument."""
        return self._results[list_address.type]


@mypyc_attr(allow_interpreted_subclasses=True)
class NativeTarget(Target):
    """One that fills an object file with machine code."""

    def start_debugging(self, sources: SourceMap, path: str, folder: str) -> None:
        """Describe the unit at `path`, which is compiled in `folder`, for a debugger."""

    def counters(self) -> dict[str, int]:
        return {}

    def dumps(self) -> str:
        """What the options asked to be shown of the work."""
        return ""


@final
class CheckTarget(Target):
    """Emits nothing: for `-fsyntax-only`, `sizeof` and code that cannot be reached."""

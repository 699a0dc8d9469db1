"""What lowering tells whoever describes the code to a debugger. Without `-g`, nobody listens."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.frontend.pascal.symbols import Body, Variable
from coachwhip.support.native import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    def static(self, variable: Variable, cell: Cell) -> None:
        pass

    def begin_routine(self, body: Body) -> None:
        pass

    def describe_locals(self, body: Body, record: Cell) -> None:
        """They have their places now. `record` is the frame record."""

    def begin_statements(self) -> None:
        """The parameters have been copied, so a breakpoint on the routine goes here."""

    def statement(self, position: int) -> None:
        pass

    def end_routine(self, body: Body) -> None:
        pass

    def finish(self) -> None:
        pass

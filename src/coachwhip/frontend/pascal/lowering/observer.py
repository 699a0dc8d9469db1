"""What lowering tells of the code beyond the code itself.

Even without `-g` it gives each statement's line, by which a program says where it faulted.
"""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.debug import FUNCTION, DebugTarget, DebugType
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.model.symbols import Body, Variable
from coachwhip.support.native import Final, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    def __init__(self, generator: Generator) -> None:
        target = generator.debug
        self.target: Final = target if isinstance(target, DebugTarget) else DebugTarget()
        self.target.set_language("Pascal")
        self.describes_variables = False

    def static(self, variable: Variable, cell: Cell) -> None:
        pass

    def signature(self, body: Body) -> DebugType:
        return DebugType(FUNCTION)

    def begin_routine(self, body: Body) -> None:
        routine = body.routine
        name = routine.name if routine.owner is None else f"{routine.owner.name}.{routine.name}"
        self.target.begin_function(name.encode(), self.signature(body), routine.position)

    def describe_locals(self, body: Body, record: Cell) -> None:
        """They have their places now. `record` is the frame record."""

    def finish(self) -> None:
        pass

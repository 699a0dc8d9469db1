"""An inline assembly statement, as a Target receives it."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.values import Operand
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64


@final
class AssemblyOperand:
    """An operand and its constraint, in gcc's notation: `=` or `+` makes it an output."""

    def __init__(self, name: str, constraint: str, position: i64) -> None:
        self.name: Final = name
        self.constraint: Final = constraint
        self.position: Final = position
        self.is_output: Final = constraint.startswith(("=", "+"))
        self.is_read: Final = not constraint.startswith("=")
        self.size: i64 = 0
        self.register = ""  # the one that it must be in, if it is to be in a register
        # A place that has not been read, or else a value. It has no index. The Target leaves the
        # claims on its temporaries alone.
        self.value: Final = Operand()
        # Set by the Target: storage with an output's new value, unless it went to memory.
        self.result: Cell | None = None


@final
class AssemblyStatement:
    def __init__(self, template: bytes, position: i64, diagnostics: Diagnostics) -> None:
        self.template: Final = template
        self.position: Final = position
        self.diagnostics: Final = diagnostics
        self.is_extended = False  # whether `%` in the template is special
        self.operands: Final[list[AssemblyOperand]] = []
        self.clobbers: Final[list[str]] = []
        self.exits: Final[list[str]] = []  # the names of the labels that it may jump to
        # Set by the Target: storage with an I32, the number of the exit taken, from 1, or else 0.
        self.exit_taken: Cell | None = None

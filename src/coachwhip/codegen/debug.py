"""What a front end tells a debugger: source types, variables, scopes and lines.

Nothing here belongs to one language or machine, and only a compile with `-g` loads it.
"""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.target import DebugOutput
from coachwhip.support.native import Final, final, i64, mypyc_attr

# Kinds of type. These have a name and a size:
BOOLEAN: Final = 0
SIGNED: Final = 1
UNSIGNED: Final = 2
SIGNED_CHARACTER: Final = 3
UNSIGNED_CHARACTER: Final = 4
REAL: Final = 5
COMPLEX: Final = 6
# These have a base:
POINTER: Final = 7
ALIAS: Final = 8
CONST: Final = 9
VOLATILE: Final = 10
RESTRICT: Final = 11
ATOMIC: Final = 12
SUBRANGE: Final = 13
SET: Final = 14
ARRAY: Final = 15
VECTOR: Final = 16
# These have members; an enumeration's base is its integer type, and a function's its result:
RECORD: Final = 17
UNION: Final = 18
ENUMERATION: Final = 19
FUNCTION: Final = 20

UNKNOWN: Final = -1


@final
class DebugType:
    """A source type. It may be filled in at any time before the unit ends. None stands for void."""

    def __init__(self, kind: i64, name: bytes = b"", size: i64 = UNKNOWN) -> None:
        self.kind: Final = kind
        self.name: Final = name
        self.size = size  # UNKNOWN for a type that was only declared
        self.base: DebugType | None = None
        self.members: Final[list[Member]] = []
        # An array's length; or, if it varies, the local with its size and the size of an element.
        self.count: i64 = UNKNOWN
        self.first: i64 | None = None  # its first index, if the language lets it choose
        self.size_cell: Cell | None = None
        self.element_size: i64 = UNKNOWN
        self.element_size_cell: Cell | None = None
        self.is_prototyped = True
        self.is_variadic = False
        self.place: i64 = UNKNOWN  # the DebugTarget's own note


@final
class Member:
    """A field at offset `number`, an enumerator of value `number`, or a parameter's type."""

    def __init__(self, name: bytes, type_: DebugType | None, number: i64) -> None:
        self.name: Final = name
        self.type: Final = type_
        self.number: Final = number
        self.bit_width: i64 = 0  # a bit-field's; its offset is then in bits


@final
class Variable:
    def __init__(self, name: bytes, type_: DebugType | None, cell: Cell, position: i64) -> None:
        self.name: Final = name
        self.type: Final = type_
        self.cell: Final = cell
        self.position: Final = position
        self.offset: i64 = 0  # into the cell
        self.is_parameter = False
        self.is_indirect = False  # the cell holds the variable's address


@mypyc_attr(allow_interpreted_subclasses=True)
class DebugTarget(DebugOutput):
    """Takes the description of a unit, in step with the code that its Target takes."""

    def set_language(self, language: str) -> None:
        """One of "C89", "C" and "Pascal"."""

    def begin_function(self, name: bytes, signature: DebugType, position: i64) -> None:
        """Follows the Target's `begin_function`."""

    def begin_body(self) -> None:
        """Mark where a breakpoint on the function goes: after its parameters are in place."""

    def end_function(self, position: i64) -> None:
        """Comes just before the Target's `end_function`."""

    def statement(self, position: i64) -> None:
        """Start a stretch of code where a debugger may stop, and read any variable."""

    def enter_scope(self) -> None:
        pass

    def leave_scope(self) -> None:
        pass

    def local(self, variable: Variable) -> None:
        """Add a variable, of any duration, to the innermost scope."""

    def global_(self, variable: Variable) -> None:
        pass

    def keep_type(self, type_: DebugType) -> None:
        """Describe a type even if no variable has it."""

"""Operands, which a Target reads, and the value stack's slots, which hold them."""

from __future__ import annotations

from coachwhip.codegen.cells import NOWHERE, TEMPORARY, Cell, Label
from coachwhip.platform.operations import NONE
from coachwhip.platform.scalars import VOID, Shape
from coachwhip.support.native import Final, final, i64, mypyc_attr

# Kinds of operand
CONSTANT: Final = 0  # `number`; a float's bits; `high` has those past 64
CELL: Final = 1  # the contents of a temporary or variable
ADDRESS: Final = 2  # `cell + index * scale + number`
MEMORY: Final = 3  # what is stored at such an address

# Flags
PLACE: Final = 1  # it can be stored to, and has not been read
VOLATILE: Final = 2
BIT_FIELD: Final = 4
SETTLED: Final = 8  # nothing under it on the stack still waits to read memory

# An operand's offset stays below this, so that every machine can add a frame offset to it.
OFFSET_LIMIT: Final = 1 << 30

NO_CELL: Final = Cell(NOWHERE, VOID)


@mypyc_attr(acyclic=True)
class Operand:
    """A value that needs no computing beyond an address mode.

    In an address, a temporary or variable stands for the pointer that it holds, and any other cell
    for its own address. A value narrower than 32 bits is kept in a cell extended to 32, and an
    operand may be narrower than its cell, which then reads as truncated.
    """

    def __init__(self) -> None:
        self.kind: i64 = CONSTANT
        self.type: i64 = VOID
        self.flags: i64 = 0
        self.number: i64 = 0
        self.high: i64 = 0
        self.cell: Cell = NO_CELL
        self.index: Cell = NO_CELL
        self.scale: i64 = 0  # 0 for no index
        self.shape: Shape | None = None  # of an argument or result that lives in memory

    def set_constant(self, type_: i64, number: i64) -> None:
        self.kind = CONSTANT
        self.type = type_
        self.flags = 0
        self.number = number
        self.scale = 0

    def set_cell(self, kind: i64, type_: i64, cell: Cell) -> None:
        self.kind = kind
        self.type = type_
        self.flags = 0
        self.number = 0
        self.cell = cell
        self.scale = 0

    def take(self, other: Operand) -> None:
        """Become `other`, which gives up its claim on any temporaries."""
        self.kind = other.kind
        self.type = other.type
        self.flags = other.flags & ~SETTLED
        self.number = other.number
        self.scale = other.scale
        if other.kind == CONSTANT:
            self.high = other.high
        else:
            self.cell = other.cell
            if other.scale:
                self.index = other.index

    def retain(self) -> None:
        """Claim one more use of the temporaries that this names."""
        if self.kind != CONSTANT:
            if self.cell.storage == TEMPORARY:
                self.cell.uses += 1
            if self.scale and self.index.storage == TEMPORARY:
                self.index.uses += 1

    def is_same_as(self, other: Operand) -> bool:
        return (
            self.kind == other.kind
            and self.cell is other.cell
            and self.number == other.number
            and self.type == other.type
            and self.scale == other.scale
            and (self.scale == 0 or self.index is other.index)
        )


@final
@mypyc_attr(acyclic=True)
class Value(Operand):
    """A slot of the value stack: an operand, or an operation that waits for its consumer.

    While `operation` is set, the inherited fields are its left operand. A pending conversion keeps
    the type that it converts to in `right.type`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.operation: i64 = NONE
        self.right: Final = Operand()
        self.bit_offset: i64 = 0
        self.bit_width: i64 = 0

    def is_constant(self) -> bool:
        return self.kind == CONSTANT and self.operation == NONE


@final
@mypyc_attr(acyclic=True)
class Case:
    """The values `low` to `high` of a switch, as bit patterns, and where they lead."""

    def __init__(self, low: i64, high: i64, label: Label) -> None:
        self.low: Final = low
        self.high: Final = high
        self.label: Final = label

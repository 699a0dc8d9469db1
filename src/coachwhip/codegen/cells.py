"""The things that operations refer to: storage and labels."""

from __future__ import annotations

from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import Final, final, i64, mypyc_attr

# What a cell is. The first two hold one scalar and have no address.
TEMPORARY: Final = 0  # the result of an operation
VARIABLE: Final = 1  # a local whose address is never taken
FRAME: Final = 2  # a local with an address
GLOBAL: Final = 3
NOWHERE: Final = 4  # the base of an address that is a plain number
REALIGNED: Final = 5  # like FRAME, but aligned more strictly than the stack is

INTERNAL: Final = 0
EXTERNAL: Final = 1
WEAK: Final = 2

# What the source says of a function, as bits. Only an optimiser reads them.
INLINE: Final = 1
ALWAYS_INLINE: Final = 2
NEVER_INLINE: Final = 4
KEPT: Final = 8  # it is emitted even if nothing refers to it
COLD: Final = 16
RETURNS_TWICE: Final = 32
PURE: Final = 64  # it writes no memory
CONST: Final = 128  # nor does it read any that can change
OPAQUE: Final = 256  # its callers assume nothing from its body

UNPLACED: Final = -1

# The C library's functions that return twice, without their leading underscores.
RETURN_TWICE_NAMES: Final = frozenset(
    [b"setjmp", b"sigsetjmp", b"savectx", b"vfork", b"getcontext"]
)


@mypyc_attr(acyclic=True)
class Cell:
    """Somewhere a value is kept. The Target makes all but the globals."""

    def __init__(self, storage: i64, type_: i64) -> None:
        self.storage = storage
        self.type = type_
        # How many operands still name a temporary. The Target counts it down as it reads them.
        self.uses: i64 = 0
        self.extent: i64 = -1  # the size of the object here, if the front end has noted it
        # The Target's own notes, which nothing above it reads.
        self.home: i64 = UNPLACED
        self.register: i64 = UNPLACED
        self.resident_since: i64 = 0


@final
@mypyc_attr(acyclic=True)
class RealignedCell(Cell):
    """Storage at a frame address that is rounded down each time it is used."""

    def __init__(self, offset: i64, alignment: i64) -> None:
        super().__init__(REALIGNED, BLOCK)
        self.home = offset
        self.alignment: Final = alignment


@final
@mypyc_attr(acyclic=True)
class Global(Cell):
    """A function or an object of static duration. One with no name is private to the unit."""

    def __init__(self, name: bytes, linkage: i64, is_function: bool) -> None:
        super().__init__(GLOBAL, BLOCK)
        self.name = name
        self.linkage = linkage
        self.is_function: Final = is_function
        self.is_thread_local = False
        self.is_defined = False  # in this unit, now or by its end
        self.is_retained = False  # by a linker that drops unused sections
        self.visibility = "default"
        self.section = b""
        self.alignment: i64 = 1
        self.traits: i64 = 0
        self.features = b""  # the optional instructions that a function may use, with commas
        self.is_unaddressed = False  # the optimiser has found that no pointer can reach it
        # The bytes of a literal, which the Target emits if any code or data refers to it.
        self.literal: bytes | None = None

    def is_sure_to_exist(self) -> bool:
        """One that is only declared may be made weak later in the unit."""
        return self.linkage == INTERNAL or (self.is_defined and self.linkage != WEAK)

    def returns_twice(self) -> bool:
        return self.traits & RETURNS_TWICE != 0 or self.name.lstrip(b"_") in RETURN_TWICE_NAMES


@final
@mypyc_attr(acyclic=True)
class Label:
    """A point in a function's code."""

    def __init__(self) -> None:
        self.is_used = False  # by a jump that can be reached
        # The Target's own notes.
        self.position: i64 = UNPLACED
        self.first_jump: i64 = UNPLACED
        self.last_jump: i64 = UNPLACED

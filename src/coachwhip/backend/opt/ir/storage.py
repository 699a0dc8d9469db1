"""The memory in a function's frame."""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

# Kinds of slot
LOCAL: Final = 0
INCOMING: Final = 1  # all the arguments that the caller put on the stack
OUTGOING: Final = 2  # those of one call


@final
class Scope:
    """A lifetime. Scopes share memory unless one is inside the other."""

    def __init__(self, parent: Scope | None) -> None:
        self.parent: Final = parent
        self.is_merged = False  # its slots last as long as its parent's
        # Of its own slots, once the frame is laid out
        self.size: i64 = 0
        self.alignment: i64 = 1
        self.start: i64 = -1


@final
class Slot:
    def __init__(self, size: i64, alignment: i64, scope: Scope) -> None:
        self.kind: i64 = LOCAL
        self.size = size
        self.alignment = alignment
        self.scope: Final = scope
        self.is_variable = False  # of the source, and so to be found again after a `longjmp`
        self.escapes = True  # something other than a visible access may reach it
        self.offset: i64 = -1  # from the stack pointer, once the frame is laid out


NO_SLOT: Final = Slot(0, 1, Scope(None))

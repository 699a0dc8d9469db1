"""Output whose addresses are not known yet."""

from __future__ import annotations

from coachwhip.arch.syntax import Expression, Field
from coachwhip.objfile.model import PROGBITS, UNDEFINED, Section, Symbol
from coachwhip.support.native import Final, final, i64


class Gap:
    """Bytes whose number depends on addresses, such as padding or a jump."""

    def __init__(self, position: i64) -> None:
        self.position: Final = position
        self.offset: i64 = 0  # among the fixed bytes of its stream
        self.address: i64 = 0
        self.size: i64 = 0

    def place(self) -> None:
        """Take the size that its own new address calls for."""

    def reconsider(self, generous: bool) -> bool:
        """Look at the addresses of labels, and say whether the layout must be done again.

        If `generous`, take a size that will surely do.
        """
        return False

    def write(self, section: Section, fixups: list[Fixup]) -> None:
        raise NotImplementedError


@final
class Stream:
    """What was assembled into one subsection: fixed bytes, with gaps among them."""

    def __init__(self, section: Section, subsection: int, position: i64) -> None:
        self.section: Final = section
        self.subsection: Final = subsection
        self.position: Final = position
        self.fixed: Final = Section(section.name, section.number, PROGBITS, 0, section.symbol)
        self.gaps: Final[list[Gap]] = []
        # For each count of gaps: what turns an offset after that many into an address.
        self.shifts: Final[list[int]] = [0]
        self.is_placed = False

    def add(self, gap: Gap) -> None:
        gap.offset = len(self.fixed.data)
        self.gaps.append(gap)
        self.shifts.append(0)

    def place(self, start: i64) -> i64:
        """Give everything an address, and return the one after the end."""
        self.is_placed = True
        shift = start
        self.shifts[0] = shift
        for index, gap in enumerate(self.gaps):
            gap.address = gap.offset + shift
            gap.place()
            shift += gap.size
            self.shifts[index + 1] = shift
        return len(self.fixed.data) + shift


@final
class Label:
    """A place in a stream, a name for an expression, or a symbol that is defined elsewhere."""

    def __init__(self, name: str) -> None:
        self.name: Final = name
        self.stream: Stream | None = None
        self.offset: i64 = 0
        self.gaps_before: i64 = 0
        self.expression: Expression | None = None
        self.symbol: Symbol | None = None
        self.position: i64 = 0  # where it was defined
        self.is_referenced = False

    def put_at_end(self, stream: Stream) -> Label:
        self.stream = stream
        self.offset = len(stream.fixed.data)
        self.gaps_before = len(stream.gaps)
        return self

    def section(self) -> i64:
        if self.stream is not None:
            return self.stream.section.number
        return self.symbol.section if self.symbol is not None else UNDEFINED

    def is_placed_in(self, section: i64) -> bool:
        if self.stream is not None and not self.stream.is_placed:
            return False
        return section >= 0 and self.section() == section

    def address(self) -> i64:
        if self.stream is not None:
            return self.offset + self.stream.shifts[self.gaps_before]
        assert self.symbol is not None
        return self.symbol.value


@final
class Fixup:
    """A field to be filled when every label is known."""

    def __init__(self, place: Label, field: Field, expression: Expression, position: i64) -> None:
        self.place: Final = place
        self.field: Final = field
        self.expression: Final = expression
        self.position: Final = position

"""The things whose size is settled by layout."""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError
from coachwhip.arch.syntax import Branch, Expression, Field, Syntax
from coachwhip.asm.expressions import Value, final_number, final_value, not_a_number
from coachwhip.asm.stream import Fixup, Gap, Label
from coachwhip.objfile.leb128 import leb128
from coachwhip.objfile.model import (
    DEFAULT,
    GLOBAL,
    INDIRECT_FUNCTION,
    LOCAL,
    NOBITS,
    Section,
    Symbol,
)
from coachwhip.support.native import Final, final, i64

LARGEST_SECTION: Final = 1 << 31
LARGEST_RESERVATION: Final = 1 << 48
LONGEST_LEB128: Final = 10


def is_within_reach(value: Value, section: i64, is_jump: bool) -> bool:
    """Whether a distance from this section to the value is beyond the linker's power to change."""
    label = value.plus
    if label is None or value.minus is not None or not label.is_placed_in(section):
        return False
    symbol = label.symbol
    if value.operator not in ("", "plt") or (symbol and symbol.kind == INDIRECT_FUNCTION):
        return False
    if symbol is None or symbol.binding == LOCAL:
        return True
    # GNU as takes a jump to mean this very definition, unless it asks to go through the PLT.
    is_direct = not value.operator or symbol.visibility != DEFAULT
    return is_jump and symbol.binding == GLOBAL and is_direct


def write_repeated(section: Section, pattern: bytes, size: int) -> None:
    if section.type == NOBITS:
        if pattern.strip(b"\0"):
            raise StatementError(f"section '{section.name.decode(errors='replace')}' holds no data")
        section.pad(size)
    elif section.size() + size > LARGEST_SECTION:
        raise StatementError("the section would be larger than 2 GB")
    else:
        section.pad(size % len(pattern))
        section.data.write(pattern * (size // len(pattern)))


def _checked_size(size: int) -> int:
    if size > LARGEST_RESERVATION:
        raise StatementError(f"{size} bytes is too many")
    return max(size, 0)


@final
class Alignment(Gap):
    """Padding with a pattern or, given a syntax, with instructions."""

    def __init__(
        self, position: i64, alignment: i64, most: i64, pattern: bytes, syntax: Syntax | None
    ) -> None:
        super().__init__(position)
        self._alignment: Final = alignment
        self._most: Final = most
        self._pattern: Final = pattern
        self._syntax: Final = syntax

    def place(self) -> None:
        size = -self.address & (self._alignment - 1)
        self.size = size if size <= self._most else 0

    def write(self, section: Section, fixups: list[Fixup]) -> None:
        if self._syntax is not None:
            section.data.write(self._syntax.padding(self.size))
        else:
            write_repeated(section, self._pattern, self.size)


@final
class Repetition(Gap):
    def __init__(self, position: i64, count: Expression, pattern: bytes) -> None:
        super().__init__(position)
        self._count: Final = count
        self._pattern: Final = pattern

    def reconsider(self, generous: bool) -> bool:
        before = self.size
        self.size = _checked_size(final_number(self._count) * len(self._pattern))
        return self.size != before

    def write(self, section: Section, fixups: list[Fixup]) -> None:
        if final_number(self._count) < 0:
            raise StatementError("the count is negative")
        write_repeated(section, self._pattern, self.size)


@final
class Origin(Gap):
    """Padding up to an address in the same section."""

    def __init__(self, position: i64, section: i64, target: Expression, pattern: bytes) -> None:
        super().__init__(position)
        self._section: Final = section
        self._target: Final = target
        self._pattern: Final = pattern

    def _wanted_size(self) -> int:
        value = final_value(self._target)
        start = value.plus
        if value.minus is not None or (start is not None and not start.is_placed_in(self._section)):
            raise not_a_number(value)
        return value.offset + int((start.address() if start else 0) - self.address)

    def reconsider(self, generous: bool) -> bool:
        before = self.size
        self.size = _checked_size(self._wanted_size())
        return self.size != before

    def write(self, section: Section, fixups: list[Fixup]) -> None:
        if self._wanted_size() < 0:
            raise StatementError("the location cannot move backwards")
        write_repeated(section, self._pattern, self.size)


@final
class VariableInteger(Gap):
    """A LEB128 number. It never shrinks, so that layout comes to an end."""

    def __init__(self, position: i64, value: Expression, signed: bool) -> None:
        super().__init__(position)
        self._value: Final = value
        self._signed: Final = signed
        self._bytes = b"\0"
        self.size = 1

    def reconsider(self, generous: bool) -> bool:
        before = self.size
        least = LONGEST_LEB128 if generous else before
        self._bytes = leb128(final_number(self._value), self._signed, least)
        self.size = len(self._bytes)
        return self.size != before

    def write(self, section: Section, fixups: list[Fixup]) -> None:
        write_repeated(section, self._bytes, self.size)


@final
class Jump(Gap):
    """Starts short, and grows once its target is seen to be too far."""

    def __init__(self, position: i64, section: i64, branch: Branch, target: Expression) -> None:
        super().__init__(position)
        self._section: Final = section
        self._forms: Final = branch.forms
        self._target: Final = target
        self._choice = 0
        self._value: Value | None = None  # set while the target is within reach
        self.size = len(branch.forms[0][0])

    def _distance(self, value: Value, field: Field) -> int:
        assert value.plus is not None
        place = self.address + self.size - field.size
        return value.offset + int(value.plus.address() + field.bias - place)

    def reconsider(self, generous: bool) -> bool:
        last = len(self._forms) - 1
        if self._choice == last:
            return False
        value = final_value(self._target)
        self._value = value if is_within_reach(value, self._section, True) else None
        field = self._forms[self._choice][1]
        if self._value is None or generous:
            self._choice = last
        elif field.holds(self._distance(value, field)):
            return False
        else:
            self._choice += 1
        self.size = len(self._forms[self._choice][0])
        return True

    def write(self, section: Section, fixups: list[Fixup]) -> None:
        code, field = self._forms[self._choice]
        distance = 0 if self._value is None else self._distance(final_value(self._target), field)
        if self._value is not None and field.holds(distance):
            code = field.filled(code, distance)
        else:
            start = _label_at(section, section.size() + len(code) - field.size)
            fixups.append(Fixup(start, field, self._target, self.position))
        write_repeated(section, code, len(code))


def _label_at(section: Section, offset: i64) -> Label:
    label = Label("")
    symbol = label.symbol = Symbol(b"", -1)
    symbol.section = section.number
    symbol.value = offset
    return label

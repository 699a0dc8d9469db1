"""Structures and unions, with the layout that the compiler gave them."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from coachwhip.api.foreign import passing
from coachwhip.api.foreign.converter import INCOMPLETE, Converter, in_context
from coachwhip.api.foreign.memory import Kept, copy_out, owner_of, read_bytes, store
from coachwhip.api.foreign.numbers import Integer
from coachwhip.api.foreign.passing import Passing
from coachwhip.api.foreign.values import ALLOCATOR_ALIGNMENT, Structure
from coachwhip.platform.scalars import LARGEST_DESCRIBED_SHAPE

# What ctypes is told that a structure is made of, by its alignment
_UNITS: dict[int, Any] = {
    1: ctypes.c_uint8,
    2: ctypes.c_uint16,
    4: ctypes.c_uint32,
    8: ctypes.c_uint64,
}


class Member(NamedTuple):
    name: str  # empty for an anonymous structure or union, or for padding bits
    type: Converter
    offset: int
    first_bit: int = 0
    width: int | None = None  # of a bit-field

    def get(self, address: int, owner: Any) -> Any:
        if self.width is None:
            return self.type.read(address + self.offset, owner)
        assert isinstance(self.type, Integer)
        unit = int.from_bytes(read_bytes(address + self.offset, self._span()), sys.byteorder)
        return self.type.from_bits(unit >> self.first_bit & (1 << self.width) - 1, self.width)

    def set(self, address: int, value: Any, owner: Any) -> None:
        kept: Kept = {}
        place = address + self.offset
        self.type.assignable()
        old = b"" if self.width is None else read_bytes(place, self._span())
        store(place, self.encode(value, kept, place, old), kept, owner)

    def encode(self, value: Any, kept: Kept, place: int, old: bytes | memoryview) -> bytes:
        """`old` starts with the bytes that are there now, which a bit-field shares."""
        try:
            if self.width is None:
                return self.type.encode(value, kept, place)
            assert isinstance(self.type, Integer)
            bits = self.type.checked(value, self.width) << self.first_bit
        except (TypeError, OverflowError) as error:
            raise in_context(error, f"member '{self.name}'") from None
        mask = (1 << self.width) - 1 << self.first_bit
        unit = int.from_bytes(old[: self._span()], sys.byteorder)
        return (unit & ~mask | bits & mask).to_bytes(self._span(), sys.byteorder)

    def show(self, address: int, owner: Any) -> str:
        """Follow no pointer, since it may be a union's idle member or not yet set."""
        return (
            self.type.show(address + self.offset, owner)
            if self.width is None
            else repr(self.get(address, owner))
        )

    def _span(self) -> int:
        return (self.first_bit + (self.width or 0) + 7) // 8


class Record(Converter):
    def __init__(
        self, name: str, size: int, alignment: int, is_union: bool, load: Callable[[], list[Member]]
    ) -> None:
        """`load` gives the members when they are needed, since they may point to the type."""
        super().__init__(name, size, alignment)
        self.is_union = is_union
        self.load = load

    @cached_property
    def layout(self) -> list[Member]:
        members = self.load()
        return [m._replace(type=m.type.const) for m in members] if self.is_const else members

    @cached_property
    def members(self) -> dict[str, Member]:
        """By name, with those of anonymous members."""
        found: dict[str, Member] = {}
        for member in self.layout:
            if member.name:
                found[member.name] = member
            elif isinstance(member.type, Record):
                for name, inner in member.type.members.items():
                    found[name] = inner._replace(offset=member.offset + inner.offset)
        return found

    def properties(self, locate: Callable[[Any], tuple[int, Any]]) -> dict[str, property]:
        """The members, for a class whose instances `locate` turns into an address and an owner."""
        return {
            name: _property(member, locate)
            for name, member in self.members.items()
            if not (name.startswith("_") and name.endswith("_"))  # Python's and ctypes' own
        }

    def make_class(self) -> Any:
        if self.size == INCOMPLETE:
            raise TypeError(f"'{self.name}' is incomplete")
        unit = _UNITS.get(self.alignment, ctypes.c_longdouble)
        storage = [("_whip_storage", unit * (self.size // ctypes.sizeof(unit)))]
        return self.subclass(Structure, {"_fields_": storage, **self.properties(_locate)})

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        if isinstance(value, Structure) and self.matches(value._whip_type):
            return copy_out(value, kept, offset)
        if isinstance(value, Mapping):
            return self._build((), value, kept, offset)
        if isinstance(value, tuple | list):
            return self._build(value, {}, kept, offset)
        raise self.mismatch(value)

    def fill(
        self, address: int, values: Sequence[Any], named: Mapping[str, Any], owner: Any
    ) -> None:
        kept: Kept = {}
        store(address, self._build(values, named, kept, address), kept, owner)

    def _build(
        self, values: Sequence[Any], named: Mapping[str, Any], kept: Kept, offset: int
    ) -> bytes:
        """As in a C initializer, the members that are left out are zeros."""
        in_order = [member for member in self.layout if member.name or member.width is None]
        if len(values) > (min(len(in_order), 1) if self.is_union else len(in_order)):
            raise TypeError(f"too many values for '{self.name}'")
        given = list(zip(in_order, values, strict=False))
        taken = {member.name for member, _ in given}
        for name, value in named.items():
            if name not in self.members:
                raise TypeError(f"'{self.name}' has no member {name!r}")
            if name in taken:
                raise TypeError(f"member '{name}' is given twice")
            given.append((self.members[name], value))
        image = memoryview(bytearray(self.size))
        for member, value in given:
            data = member.encode(value, kept, offset + member.offset, image[member.offset :])
            image[member.offset : member.offset + len(data)] = data
        return bytes(image)

    def decode(self, data: bytes, owner: Any) -> Any:
        value = self.python_class.__new__(self.python_class)
        ctypes.memmove(ctypes.addressof(value), data, self.size)
        return value

    def read(self, address: int, owner: Any) -> Any:
        view = self.python_class.from_address(address)
        view._whip_owner = owner
        return view

    def passing(self) -> Passing:
        classes = self.unqualified.python_class, self.const.python_class
        how = Passing(kind=passing.RECORD, copied=classes)
        if self.alignment <= ALLOCATOR_ALIGNMENT:
            how.gives(self.python_class)
        return how

    def matches(self, other: Converter) -> bool:
        if other.unqualified is self.unqualified:
            return True
        if not isinstance(other, Record) or not super().matches(other):
            return False
        return INCOMPLETE in (self.size, other.size) or self._outline() == other._outline()

    def _outline(self) -> tuple[object, ...]:
        members = [(m.name, m.offset, m.width, m.type.size, m.type.formats) for m in self.layout]
        return self.size, members

    def glue(self) -> str:
        """A declaration with the same layout and the same scalars, and so passed the same way."""
        if self.size == INCOMPLETE:
            raise TypeError(f"'{self.name}' is incomplete")
        keyword = "union" if self.is_union else "struct"
        head = f"{keyword} __attribute__((packed, aligned({self.alignment})))"
        if self.size > LARGEST_DESCRIBED_SHAPE:
            return f"{head} {{ char bytes[{self.size}]; }}"
        lines = []
        next_bit = 0
        for number, member in enumerate(self.layout):
            start = member.offset * 8 + member.first_bit
            name = f"m{number}" if member.name or member.width is None else ""
            width = "" if member.width is None else f" : {member.width}"
            gap = _alignment_from(0 if self.is_union else next_bit, start)
            lines.append(f"{member.type.glue()} {name}{width}{gap};")
            next_bit = start + (member.type.size * 8 if member.width is None else member.width)
        return f"{head} {{ {' '.join(lines)} }}"


def _alignment_from(next_bit: int, start: int) -> str:
    """The least alignment that makes a member of a packed structure skip to `start`."""
    if start <= next_bit:
        return ""
    alignment = 1
    while -next_bit % (8 * alignment) < start - next_bit:
        alignment *= 2
    return f" __attribute__((aligned({alignment})))"


def _locate(value: Structure) -> tuple[int, Any]:
    return ctypes.addressof(value), owner_of(value)


def _property(member: Member, locate: Callable[[Any], tuple[int, Any]]) -> property:
    def set_member(holder: Any, value: Any) -> None:
        address, owner = locate(holder)
        member.set(address, value, owner)

    return property(lambda holder: member.get(*locate(holder)), set_member, doc=member.type.name)

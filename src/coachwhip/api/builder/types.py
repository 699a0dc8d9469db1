"""The builder's types, which mean the same on every target."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from coachwhip.platform import scalars

_LARGEST_OBJECT = 1 << 30


class BuildError(Exception):
    """A misuse of the builder, raised by the call that is at fault."""


@dataclass(frozen=True, repr=False)
class Scalar:
    """The type of `I32`, `F64`, `POINTER` and their fellows."""

    _name: str
    _machine: int  # for POINTER, the widest that it can be

    def __repr__(self) -> str:
        return self._name


I8, U8 = Scalar("I8", scalars.I8), Scalar("U8", scalars.U8)
I16, U16 = Scalar("I16", scalars.I16), Scalar("U16", scalars.U16)
I32, U32 = Scalar("I32", scalars.I32), Scalar("U32", scalars.U32)
I64, U64 = Scalar("I64", scalars.I64), Scalar("U64", scalars.U64)
F32, F64 = Scalar("F32", scalars.F32), Scalar("F64", scalars.F64)
POINTER = Scalar("POINTER", scalars.U64)

INTEGERS = (I8, U8, I16, U16, I32, U32, I64, U64)
FLOATS = (F32, F64)


@dataclass(frozen=True)
class Array:
    element: Type
    length: int

    def __post_init__(self) -> None:
        check_type(self.element, "an array's element")
        if not isinstance(self.length, int) or self.length < 1:
            raise BuildError(f"an array's length must be a positive int, not {self.length!r}")
        _check_size(self)


class Record:
    """Named fields, laid out and passed as C would a structure."""

    def __init__(self, name: str, fields: Mapping[str, Type]) -> None:
        check_name(name)
        if not isinstance(fields, Mapping) or not fields:
            raise BuildError(f"record '{name}' needs a dict of at least one field")
        for field, type_ in fields.items():
            check_name(field)
            check_type(type_, f"field '{field}'")
        self.name = name
        self.fields: Mapping[str, Type] = MappingProxyType(dict(fields))
        _check_size(self)

    def __repr__(self) -> str:
        return f"<Record {self.name}>"


Type = Scalar | Array | Record
Passed = Scalar | Record


@dataclass(frozen=True)
class Signature:
    """A result of None is no result. A variadic function takes more than its parameters."""

    result: Passed | None
    parameters: Sequence[Passed] = ()
    variadic: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.parameters, Sequence):
            raise BuildError(f"parameters must be a list of types, not {self.parameters!r}")
        object.__setattr__(self, "parameters", tuple(self.parameters))
        for type_ in [*self.parameters, self.result or I32]:
            if not isinstance(type_, Passed):
                raise BuildError(f"only a scalar or a record can be passed, not {type_!r}")
        if self.variadic and not self.parameters:
            raise BuildError("a variadic function needs at least one parameter")


def check_name(name: object) -> None:
    if not (isinstance(name, str) and name.isascii() and name.isidentifier()):
        raise BuildError(f"a name is ASCII letters, digits and underscores, not {name!r}")


def check_type(type_: object, what: str) -> None:
    if not isinstance(type_, Type):
        raise BuildError(f"{what} needs a type, not {type_!r}")


def _check_size(type_: Type) -> None:
    if Layout(8).size(type_) >= _LARGEST_OBJECT:
        raise BuildError("a type must be smaller than 1 GB")


def bits_of(type_: Scalar, value: object) -> int:
    """The bit pattern of a constant."""
    if type_ in FLOATS and isinstance(value, int | float):
        try:
            return int.from_bytes(struct.pack("<f" if type_ == F32 else "<d", value), "little")
        except (OverflowError, struct.error):
            pass
    elif type_ in INTEGERS and isinstance(value, int):
        width = scalars.size_of(type_._machine) * 8
        lowest = -(1 << width - 1) if scalars.is_signed(type_._machine) else 0
        if lowest <= value < lowest + (1 << width):
            return value % (1 << width)
    elif type_ == POINTER and value == 0:
        return 0
    raise BuildError(f"{value!r} is not a value of {type_!r}")


class Layout:
    """Where things are, on a target with pointers of some size."""

    def __init__(self, pointer_size: int) -> None:
        self.pointer = scalars.unsigned_of_size(pointer_size)
        self._records: dict[Record, tuple[dict[str, int], int, int]] = {}

    def machine(self, type_: Type | None) -> int:
        if isinstance(type_, Scalar):
            return self.pointer if type_ == POINTER else type_._machine
        return scalars.VOID if type_ is None else scalars.BLOCK

    def size(self, type_: Type) -> int:
        if isinstance(type_, Array):
            return self.size(type_.element) * type_.length
        if isinstance(type_, Record):
            return self._lay_out(type_)[1]
        return scalars.size_of(self.machine(type_))

    def alignment(self, type_: Type) -> int:
        if isinstance(type_, Array):
            return self.alignment(type_.element)
        return self._lay_out(type_)[2] if isinstance(type_, Record) else self.size(type_)

    def offset(self, record: Record, field: str) -> int:
        return self._lay_out(record)[0][field]

    def _lay_out(self, record: Record) -> tuple[dict[str, int], int, int]:
        if record not in self._records:
            offsets, end = {}, 0
            for name, type_ in record.fields.items():
                offsets[name] = end + -end % self.alignment(type_)
                end = offsets[name] + self.size(type_)
            alignment = max(map(self.alignment, record.fields.values()))
            self._records[record] = offsets, end + -end % alignment, alignment
        return self._records[record]

    def parts(self, type_: Array | Record, count: int) -> list[tuple[int, Type]]:
        """The offsets and types of the first fields or elements."""
        if isinstance(type_, Record):
            return [(self.offset(type_, name), part) for name, part in type_.fields.items()][:count]
        size = self.size(type_.element)
        return [(index * size, type_.element) for index in range(min(count, type_.length))]

    def shape(self, type_: Type | None) -> scalars.Shape | None:
        if not isinstance(type_, Record):
            return None
        shape = scalars.Shape(self.size(type_), self.alignment(type_), [])
        if shape.size <= scalars.LARGEST_DESCRIBED_SHAPE:
            self._describe(shape, type_, 0)
        return shape

    def _describe(self, shape: scalars.Shape, type_: Type, start: int) -> None:
        if isinstance(type_, Scalar):
            shape.fields.append((start, self.machine(type_)))
            shape.contents |= scalars.HAS_POINTER * (type_ == POINTER)
        else:
            for offset, part in self.parts(type_, shape.size):
                self._describe(shape, part, start + offset)

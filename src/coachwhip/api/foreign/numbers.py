"""Integers, reals and complex numbers. A value that does not fit is refused, never wrapped."""

from __future__ import annotations

import ctypes
import math
import operator
import sys
from typing import Any

from coachwhip.api.foreign import passing
from coachwhip.api.foreign.converter import Converter
from coachwhip.api.foreign.memory import Kept
from coachwhip.api.foreign.passing import Passing

# By size: the C name, and ctypes' classes for the unsigned and the signed type
_INTEGERS: dict[int, tuple[str, Any, Any]] = {
    1: ("char", ctypes.c_uint8, ctypes.c_int8),
    2: ("short", ctypes.c_uint16, ctypes.c_int16),
    4: ("int", ctypes.c_uint32, ctypes.c_int32),
    8: ("long long", ctypes.c_uint64, ctypes.c_int64),
    16: ("__int128", None, None),
}
_REALS: dict[str, tuple[Any, int]] = {
    "float": (ctypes.c_float, passing.FLOAT),
    "double": (ctypes.c_double, passing.DOUBLE),
    "long double": (ctypes.c_longdouble, passing.OTHER),
}
_LARGEST_COMMON_INTEGER = 2**63 - 1


def _plain(value: Any) -> Any:
    return value.value if isinstance(value, ctypes._SimpleCData) else value


class Integer(Converter):
    def __init__(self, name: str, size: int, is_signed: bool, is_char: bool = False) -> None:
        super().__init__(name, size, size)
        self.is_signed = is_signed
        self.is_byte = size == 1
        self.is_char = is_char  # plain `char`, of which strings are made
        self.glue_type = ("signed " if is_signed else "unsigned ") + _INTEGERS[size][0]
        self.formats = "bBcs" if size == 1 else "hilqnuw" if is_signed else "HILQNuw"

    def make_class(self) -> Any:
        chosen = ctypes.c_char if self.is_char else _INTEGERS[self.size][1 + self.is_signed]
        return chosen or super().make_class()

    def bounds(self, bits: int) -> tuple[int, int]:
        return (-(1 << bits - 1), (1 << bits - 1) - 1) if self.is_signed else (0, (1 << bits) - 1)

    def checked(self, value: Any, bits: int) -> int:
        """The value as an integer that fits in so many bits."""
        given = _plain(value)
        if self.size == 1 and isinstance(given, bytes) and len(given) == 1:
            given = int.from_bytes(given, signed=self.is_signed)
        try:
            number = operator.index(given)
        except TypeError:
            raise self.mismatch(value) from None
        lowest, highest = self.bounds(bits)
        if not lowest <= number <= highest:
            shown = number if number.bit_length() <= 256 else "the number"
            raise OverflowError(f"{shown} is outside '{self.name}' ({lowest} to {highest})")
        return number

    def from_bits(self, number: int, bits: int) -> int:
        return number - (1 << bits) if self.is_signed and number >> bits - 1 else number

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        number = self.checked(value, 8 * self.size)
        return number.to_bytes(self.size, sys.byteorder, signed=self.is_signed)

    def decode(self, data: bytes, owner: Any) -> Any:
        return int.from_bytes(data, sys.byteorder, signed=self.is_signed)

    def passing(self) -> Passing:
        if self.size > 8:
            return Passing(kind=passing.OTHER)
        lowest, highest = self.bounds(8 * self.size)
        kind = passing.SIGNED if self.is_signed else passing.UNSIGNED
        return Passing(kind=kind, lowest=lowest, highest=min(highest, _LARGEST_COMMON_INTEGER))

    def matches(self, other: Converter) -> bool:
        return (other.formats, other.size) == (self.formats, self.size)


class Word(Integer):
    """An integer that matches `...`. Every machine gives it 64 bits, for `%d` and `%llu` alike."""

    def __init__(self) -> None:
        super().__init__("long long", 8, True)

    def bounds(self, bits: int) -> tuple[int, int]:
        return -(1 << bits - 1), (1 << bits) - 1

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        return (self.checked(value, 64) % (1 << 64)).to_bytes(self.size, sys.byteorder)


class Boolean(Integer):
    def __init__(self) -> None:
        super().__init__("_Bool", 1, False)
        self.glue_type = "_Bool"
        self.formats = "?"
        self.is_byte = False

    def make_class(self) -> Any:
        return ctypes.c_bool

    def bounds(self, bits: int) -> tuple[int, int]:
        return 0, 1

    def checked(self, value: Any, bits: int) -> int:
        is_numpy_bool = getattr(getattr(value, "dtype", None), "kind", "") == "b" and not value.ndim
        return super().checked(bool(value) if is_numpy_bool else value, bits)

    def from_bits(self, number: int, bits: int) -> int:
        return bool(number)

    def decode(self, data: bytes, owner: Any) -> Any:
        return any(data)

    def passing(self) -> Passing:
        return Passing(kind=passing.BOOLEAN, highest=1)


class Real(Converter):
    def __init__(self, name: str) -> None:
        self.holder, self.kind = _REALS[name]
        super().__init__(name, ctypes.sizeof(self.holder), ctypes.alignment(self.holder))
        self.glue_type = name
        self.formats = self.holder._type_

    def make_class(self) -> Any:
        return self.holder

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        try:
            number = ctypes.c_double(_plain(value)).value
        except TypeError:
            raise self.mismatch(value) from None
        held = value if type(value) is self.holder else self.holder(number)
        if math.isinf(held.value) and math.isfinite(number):
            raise OverflowError(f"{number} is too large for '{self.name}'")
        return bytes(held)

    def decode(self, data: bytes, owner: Any) -> Any:
        return self.holder.from_buffer_copy(data).value

    def passing(self) -> Passing:
        return Passing(kind=self.kind)


class Complex(Converter):
    def __init__(self, part: Real) -> None:
        super().__init__("_Complex " + part.name, 2 * part.size, part.alignment)
        self.part = part
        self.glue_type = self.name

    def make_class(self) -> Any:
        return self.part.holder * 2

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        if not (hasattr(value, "real") and hasattr(value, "imag")):
            raise self.mismatch(value)
        return b"".join(self.part.encode(part, kept, offset) for part in (value.real, value.imag))

    def decode(self, data: bytes, owner: Any) -> Any:
        return complex(*self.python_class.from_buffer_copy(data))

    def passing(self) -> Passing:
        return Passing(kind=passing.OTHER)

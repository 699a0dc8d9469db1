"""Arrays of known length."""

from __future__ import annotations

import ctypes
from functools import cached_property
from typing import Any, Self

from coachwhip.api.foreign.converter import Converter, utf8
from coachwhip.api.foreign.memory import Kept, copy_out
from coachwhip.api.foreign.values import Array, ConstantArray


class ArrayOf(Converter):
    def __init__(self, name: str, element: Converter, length: int) -> None:
        super().__init__(name, element.size * length, element.alignment)
        self.element = element
        self.length = length
        self.resident = element.resident
        if element.is_const:
            self.is_const = True
            self.unqualified = ArrayOf(name.replace("const ", "", 1), element.unqualified, length)

    @cached_property
    def const(self) -> Self:
        return (
            self
            if self.is_const
            else type(self)("const " + self.name, self.element.const, self.length)
        )

    def glue(self) -> str:
        return f"__typeof__({self.element.glue()}[{self.length}])"

    def make_class(self) -> Any:
        try:
            item = self.element.python_class
        except TypeError:
            item = ctypes.c_ubyte * self.element.size
        base = ConstantArray if self.is_const else Array
        return self.subclass(base, {"_type_": item, "_length_": self.length})

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        """As in a C initializer, the elements that are left out are zeros."""
        element = self.element
        if isinstance(value, Array) and self.matches(value._whip_type):
            return copy_out(value, kept, offset)
        if element.is_byte and isinstance(value, str | bytes | bytearray):
            data = utf8(value) if isinstance(value, str) else bytes(value)
            self._check_count(len(data))
        elif hasattr(value, "__len__") and not isinstance(value, str | dict | set | frozenset):
            self._check_count(len(value))
            places = range(offset, offset + self.size + 1, element.size or 1)
            pairs = zip(value, places, strict=False)
            data = b"".join([element.encode(item, kept, place) for item, place in pairs])
        else:
            raise self.mismatch(value)
        return data.ljust(self.size, b"\0")

    def _check_count(self, count: int) -> None:
        if count > self.length:
            raise OverflowError(f"{count} items do not fit in '{self.name}'")

    def read(self, address: int, owner: Any) -> Any:
        view = self.python_class.from_address(address)
        view._whip_owner = owner
        return view

    def matches(self, other: Converter) -> bool:
        return (
            isinstance(other, ArrayOf)
            and other.length == self.length
            and self.element.matches(other.element)
        )

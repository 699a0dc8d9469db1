"""What every C type must do for its values to cross to Python and back."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

from coachwhip.api.foreign.memory import Kept, read_bytes, store
from coachwhip.api.foreign.passing import NOTHING, Passing

INCOMPLETE = -1  # in place of a size


def _no_library() -> None:
    return None


class Converter:
    """One C type. This class itself serves those that have no counterpart in Python."""

    glue_type = ""
    formats = ""  # the `struct` module's codes for buffer items of this type
    is_byte = False
    is_pointer = False

    def __init__(self, name: str, size: int, alignment: int) -> None:
        self.name = name
        self.size = size
        self.alignment = alignment
        self.is_const = False
        self.unqualified: Converter = self
        self.pointer: Any = None  # the converter of pointers to it
        self.array: Any = None  # and of the latest temporary array of it
        self.resident: Callable[[], Any] = _no_library  # a weak reference to the type's library

    @cached_property
    def const(self) -> Self:
        if self.is_const:
            return self
        twin = copy.copy(self)
        for name in list(vars(twin)):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(twin, name)
        twin.pointer = twin.array = None
        twin.is_const = True
        twin.name = self.name + "const" if self.name.endswith("*") else "const " + self.name
        return twin

    @cached_property
    def python_class(self) -> Any:
        """The ctypes class whose instances hold a value of the type."""
        return self.make_class()

    def make_class(self) -> Any:
        raise self.unsupported()

    def subclass(self, base: type, body: dict[str, Any]) -> Any:
        metaclass: Any = type(base)
        return metaclass(self.name, (base,), {"__slots__": (), "_whip_type": self, **body})

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        """Check a value, and return its bytes, which will be at `offset` among those of `kept`."""
        raise self.unsupported()

    def decode(self, data: bytes, owner: Any) -> Any:
        raise self.unsupported()

    def read(self, address: int, owner: Any) -> Any:
        return self.decode(read_bytes(address, self.size), owner)

    def write(self, address: int, value: Any, owner: Any) -> None:
        self.assignable().initialize(address, value, owner)

    def assignable(self) -> Self:
        if self.is_const:
            raise TypeError(f"cannot assign to '{self.name}'")
        return self

    def initialize(self, address: int, value: Any, owner: Any) -> None:
        kept: Kept = {}
        store(address, self.encode(value, kept, address), kept, owner)

    def show(self, address: int, owner: Any) -> str:
        try:
            return repr(self.read(address, owner))
        except TypeError:
            return "..."

    def glue(self) -> str:
        """A C type that is passed alike, in words that need no declarations."""
        if not self.glue_type:
            raise self.unsupported()
        return self.glue_type

    def passing(self) -> Passing:
        raise self.unsupported()

    def matches(self, other: Converter) -> bool:
        """Whether the types are the same but for `const`, even if declared in different files."""
        return self.unqualified.name == other.unqualified.name

    def unsupported(self) -> TypeError:
        return TypeError(f"values of type '{self.name}' cannot be used from Python")

    def mismatch(self, value: object, what: str = "") -> TypeError:
        converter = getattr(type(value), "_whip_type", self)
        is_plain = not hasattr(value, "_whip_type") or isinstance(value, bytes)
        given = type(value).__name__ if is_plain else f"'{converter.name}'"
        return TypeError(f"expected '{self.name}', not {what or given}")


class Void(Converter):
    glue_type = "void"
    formats = "bBhHiIlLqQnNefdg?cuw"

    def __init__(self) -> None:
        super().__init__("void", INCOMPLETE, 1)

    def passing(self) -> Passing:
        return Passing(kind=NOTHING)


def utf8(text: str) -> bytes:
    """Surrogate escapes become the bytes that they stand for, as in file names."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError as error:
        raise TypeError(f"the string has no UTF-8 form: {error.reason}") from None


def in_context(error: TypeError | OverflowError, context: str) -> Exception:
    """The same error, with a word on where the value was going."""
    kind = TypeError if isinstance(error, TypeError) else OverflowError
    return kind(f"{context}: {error}")

"""Pointers to data, and what Python may give for them."""

from __future__ import annotations

import contextlib
import ctypes
import operator
import sys
from functools import cached_property
from typing import Any

from coachwhip.api.foreign import passing
from coachwhip.api.foreign.arrays import ArrayOf
from coachwhip.api.foreign.buffers import holds
from coachwhip.api.foreign.converter import INCOMPLETE, Converter, Void, utf8
from coachwhip.api.foreign.memory import (
    POINTER_SIZE,
    CodeOwner,
    Kept,
    Owner,
    address_of,
    kept_by,
    owner_of,
    read_bytes,
)
from coachwhip.api.foreign.numbers import Integer
from coachwhip.api.foreign.passing import Passing
from coachwhip.api.foreign.records import Record
from coachwhip.api.foreign.values import (
    Array,
    ConstantArray,
    Pointer,
    String,
    Structure,
    target_of,
    target_owner,
)

Target = tuple[int, Any]  # an address, and what keeps it valid

_Reference: Any = type(ctypes.byref(ctypes.c_int()))
UNTYPED_POINTERS = (ctypes.c_void_p, ctypes.c_char_p, ctypes.c_wchar_p)
_ADDRESS_LIMIT = 1 << 8 * POINTER_SIZE


class Address(Converter):
    """What pointers to data and to functions have in common."""

    glue_type = "void *"
    is_pointer = True

    def __init__(self, name: str) -> None:
        super().__init__(name, POINTER_SIZE, POINTER_SIZE)

    def locate(self, value: Any) -> Target:
        """Check a value that is not None."""
        raise NotImplementedError

    def encode(self, value: Any, kept: Kept, offset: int) -> bytes:
        address = 0
        if value is not None:
            address, _ = kept[offset] = self.locate(value)
        return address.to_bytes(POINTER_SIZE, sys.byteorder)

    def read(self, address: int, owner: Any) -> Any:
        data = read_bytes(address, POINTER_SIZE)
        stored, keeper = kept_by(owner).get(address, (None, None))
        return self.decode(data, keeper if stored == int.from_bytes(data, sys.byteorder) else owner)

    def show(self, address: int, owner: Any) -> str:
        value = ctypes.c_size_t.from_address(address).value
        return hex(value) if value else "None"


class PointerTo(Address):
    def __init__(self, name: str, target: Converter) -> None:
        super().__init__(name)
        self.target = target
        self.resident = target.resident
        self.is_string = isinstance(target, Integer) and target.is_char and target.is_const

    def element(self) -> Converter:
        if self.target.size == INCOMPLETE:
            raise TypeError(f"'{self.name}' points to an incomplete type")
        return self.target

    def make_class(self) -> Any:
        if self.is_const:
            return self.unqualified.python_class
        members = self.target.properties(target_of) if isinstance(self.target, Record) else {}
        return self.subclass(Pointer, members)

    def decode(self, data: bytes, owner: Any) -> Any:
        pointer = self.python_class.from_buffer_copy(data)
        if not pointer._whip_address:
            return None
        pointer._whip_owner = owner
        return self._string(int(pointer), owner) if self.is_string else pointer

    @cached_property
    def _string_class(self) -> Any:
        return type("String", (String,), {"_whip_type": self})

    def _string(self, address: int, owner: Any) -> Any:
        text = self._string_class(ctypes.c_char_p(address).value)
        text._whip_address = address
        if not isinstance(owner, CodeOwner):
            text._whip_owner = owner
        return text

    def at(self, address: int, owner: Any) -> Any:
        pointer = self.python_class(address)
        pointer._whip_owner = owner
        return pointer

    def locate(self, value: Any) -> Target:
        if isinstance(value, Pointer):
            return self._from_pointer(value)
        if isinstance(value, UNTYPED_POINTERS) and not self.target.is_pointer:
            return self._from_untyped(value)
        if isinstance(value, _Reference):
            return _held_address(value), self.storage(value._obj)[1]
        if isinstance(value, ctypes._Pointer):
            return (self.storage(value.contents)[0] if value else 0), Owner(value)
        if isinstance(value, str | list | tuple | dict):
            return self._temporary(value)
        if isinstance(self.target, Void) and (address := function_address(value)) is not None:
            return address, Owner(value)
        return self.storage(value)

    def _from_pointer(self, pointer: Pointer) -> Target:
        """A `T *` for a `T **` goes by reference, as an out parameter."""
        given = pointer._whip_type.target
        if self.target.is_pointer and not self.target.matches(given):
            return self.storage(pointer)
        if not (isinstance(given, Void) or self._may_point_to(given)):
            raise self.mismatch(pointer)
        self._check_const(pointer, given.is_const)
        return int(pointer), target_owner(pointer)

    def _from_untyped(self, value: Any) -> Target:
        if isinstance(value, ctypes.c_char_p):
            if not (isinstance(self.target, Void) or self.target.is_byte):
                raise self.mismatch(value)
        return _held_address(value), Owner(value)

    def _temporary(self, value: Any) -> Target:
        """A copy serves only a pointer to `const`, since C's changes to it would be lost."""
        target = self.target
        if isinstance(value, str):
            if not target.is_byte:
                raise self.mismatch(value)
            return self.storage(utf8(value)) if target.is_const else self._refuse_copy(value)
        if target.size == INCOMPLETE:
            raise self.mismatch(value)
        if not target.is_const and not target.is_pointer:
            return self._refuse_copy(value)
        is_one = isinstance(target, Record) and not isinstance(value, list)
        array = _array_of(target, [value] if is_one else value)
        return ctypes.addressof(array), array

    def _refuse_copy(self, value: Any) -> Target:
        raise self.mismatch(value, f"{type(value).__name__}, which C cannot write to")

    def storage(self, value: Any) -> Target:
        """The memory of the value itself."""
        if isinstance(value, Pointer | Structure | Array):
            given: Converter = value._whip_type
            if isinstance(given, ArrayOf) and not self._may_point_to(given):
                given = given.element
            if not self._may_point_to(given):
                raise self.mismatch(value)
            self._check_const(value, given.is_const)
            owner = Owner(value) if isinstance(value, Pointer) else owner_of(value)
            return self._aligned(ctypes.addressof(value)), owner
        try:
            view = memoryview(value)
        except (TypeError, ValueError):
            raise self.mismatch(value) from None
        if not holds(view, self.target):
            raise self.mismatch(value, f"a buffer of '{view.format}' with shape {view.shape}")
        if not view.c_contiguous:
            raise self.mismatch(value, "a buffer that is not C-contiguous")
        if view.readonly and not self.target.is_const:
            raise self.mismatch(value, f"a read-only buffer ({type(value).__name__})")
        return self._aligned(address_of(view)) if view.nbytes else address_of(view), Owner(view)

    def _may_point_to(self, given: Converter) -> bool:
        return isinstance(self.target, Void) or self.target.matches(given)

    def _check_const(self, value: Any, is_const: bool) -> None:
        if is_const and not self.target.is_const:
            raise self.mismatch(value)

    def _aligned(self, address: int) -> int:
        if address % self.target.alignment:
            raise self.mismatch(
                None, f"memory that is not aligned to {self.target.alignment} bytes"
            )
        return address

    def cast(self, value: Any) -> Target:
        """As in C, nothing about the target is checked."""
        if value is None:
            return 0, self.resident() or Owner()
        if isinstance(value, Pointer):
            return int(value), target_owner(value)
        if isinstance(value, String):
            return self.cast(value.pointer)
        if hasattr(value, "__index__") and not getattr(value, "ndim", 0):
            return checked_address(value), self.resident() or Owner()
        return _ANYTHING.locate(utf8(value) if isinstance(value, str) else value)

    def passing(self) -> Passing:
        target = self.target
        accepted = (target.unqualified, target)
        how = Passing(kind=passing.POINTER, alignment=target.alignment, writes=not target.is_const)
        how.copied = tuple(pointer_to(item).python_class for item in accepted)
        if target.size != INCOMPLETE and (target.formats or isinstance(target, Record | PointerTo)):
            with contextlib.suppress(TypeError):  # ctypes has no class for the widest integers
                how.referenced = tuple(item.python_class for item in accepted)
        if target.formats:
            how.formats = target.formats.encode()
            how.item_size = max(target.size, 0)
            how.constant_arrays = ConstantArray
        how.takes_text = target.is_byte and target.is_const
        if self.is_string:
            how.gives(self._string_class, bytes)
            how.is_string = True
        else:
            how.gives(self.python_class)
        return how

    def matches(self, other: Converter) -> bool:
        if not isinstance(other, PointerTo):
            return False
        is_generic = isinstance(self.target, Void) or isinstance(other.target, Void)
        return is_generic or self.target.matches(other.target)


class OpenArray(Converter):
    """An array of unknown length, which reads as a pointer to its first element."""

    def __init__(self, name: str, element: Converter) -> None:
        super().__init__(name, 0, element.alignment)
        self.element = element

    def glue(self) -> str:
        return f"__typeof__({self.element.glue()}[])"

    def holding(self, values: Any) -> Any:
        """A new array that is as long as its initializer, with a zero after a string."""
        if self.element.is_byte and isinstance(values, str):
            values = utf8(values) + b"\0"
        return _array_of(self.element, values)

    def read(self, address: int, owner: Any) -> Any:
        return pointer_to(self.element.const if self.is_const else self.element).at(address, owner)


def _array_of(element: Converter, values: Any) -> Any:
    return _array_class(element, len(values))(values)


def _array_class(element: Converter, length: int) -> Any:
    """Making a class takes far longer than a call, so the latest one of each element is kept."""
    array = element.array
    if array is None or array.length != length:
        head, bracket, lengths = element.name.partition("[")
        array = element.array = ArrayOf(f"{head}[{length}]{bracket}{lengths}", element, length)
    return array.python_class


def pointer_to(target: Converter) -> PointerTo:
    if target.pointer is None:
        head, bracket, lengths = target.name.partition("[")
        star = " (*)" if bracket else "*" if head.endswith("*") else " *"
        target.pointer = PointerTo(head + star + bracket + lengths, target)
    pointer: PointerTo = target.pointer
    return pointer


def checked_address(value: Any) -> int:
    address = operator.index(value)
    if not -_ADDRESS_LIMIT // 2 <= address < _ADDRESS_LIMIT:
        raise OverflowError("the number is too large for an address")
    return address % _ADDRESS_LIMIT


def function_address(value: Any) -> int | None:
    """Where a function of a library or of ctypes is."""
    if isinstance(value, ctypes._CFuncPtr):  # type: ignore[attr-defined]
        return _held_address(value)
    address: int | None = getattr(identity_of(value), "address", None)
    return address


def identity_of(value: Any) -> Any:
    """The `Identity` of a library's function, or None."""
    return getattr(getattr(value, "__self__", None), "whip_identity", None)


def _held_address(value: Any) -> int:
    """The address that ctypes would pass for the value."""
    return _first_argument(value, 0, 0) or 0


# Of no bytes, `memmove` only returns its first argument. `ctypes.cast` would make a cycle.
_first_argument = ctypes.memmove
_ANYTHING = pointer_to(Void().const)

"""The classes of pointers, structures and arrays. Each C type gets a subclass of one of them."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, SupportsIndex

from coachwhip.api.foreign.memory import Kept, Owner, owner_of, read_bytes, store

if TYPE_CHECKING:
    from coachwhip.api.foreign.arrays import ArrayOf
    from coachwhip.api.foreign.converter import Converter
    from coachwhip.api.foreign.pointers import PointerTo
    from coachwhip.api.foreign.records import Record

ALLOCATOR_ALIGNMENT = 16


def refuse_to_pickle(value: object) -> NoReturn:
    raise TypeError(f"cannot pickle or deep-copy '{type(value).__name__}', which belongs to C")


def _copy(value: Any) -> Any:
    """A structure or array in new memory, as C's assignment would make it."""
    twin = value.__new__(type(value))
    value._whip_type.initialize(ctypes.addressof(twin), value, owner_of(twin))
    return twin


class Pointer(ctypes.Structure):
    """An address of a known type. If it points to a structure, it has that one's members."""

    __slots__ = ("_whip_owner",)
    _fields_ = [("_whip_address", ctypes.c_size_t)]
    _whip_type: ClassVar[PointerTo]
    __reduce__ = refuse_to_pickle

    def __init__(self, value: object = None) -> None:
        """Cast an address, a pointer or a buffer."""
        self._whip_address, self._whip_owner = self._whip_type.cast(value)

    @property
    def _as_parameter_(self) -> int:
        return int(self)

    def __copy__(self) -> Self:
        return type(self)(self)

    def __int__(self) -> int:
        return int(self._whip_address)

    def __bool__(self) -> bool:
        return bool(self._whip_address)

    def __eq__(self, other: object) -> bool:
        return int(self) == int(other) if isinstance(other, Pointer) else NotImplemented

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return f"<{self._whip_type.name} {int(self):#x}>"

    def __bytes__(self) -> bytes:
        """The string that it points to."""
        if self._whip_type.target.size != 1:
            raise TypeError(f"'{self._whip_type.name}' does not point to a string")
        return ctypes.string_at(target_of(self)[0])

    def __add__(self, count: SupportsIndex) -> Self:
        moved = type(self)(self)
        moved._whip_address += operator.index(count) * self._whip_type.element().size
        return moved

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        return _get_items(self._whip_type.element(), *target_of(self), _unbounded(index))

    def __setitem__(self, index: SupportsIndex | slice, value: Any) -> None:
        _set_items(self._whip_type.element(), *target_of(self), _unbounded(index), value)

    __iter__ = None  # indexing would never end

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: Any) -> None: ...


class String(bytes):
    """A copy of the text at a `const char *`, up to its zero. It keeps no library loaded."""

    _whip_type: ClassVar[PointerTo]
    _whip_address: int
    _whip_owner: Any = None  # unless it is the library

    @property
    def pointer(self) -> Any:
        """The pointer that it was read from."""
        owner = self._whip_type.resident() if self._whip_owner is None else self._whip_owner
        if owner is None:
            raise ReferenceError("the library that the string came from has been unloaded")
        return self._whip_type.at(self._whip_address, owner)

    def __reduce__(self) -> tuple[Any, ...]:
        return bytes, (bytes(self),)


class Structure(ctypes.Structure):
    """A structure or union. Its members check what they are given."""

    __slots__ = ("_whip_owner", "_whip_kept")
    _whip_type: ClassVar[Record]
    __copy__, __reduce__ = _copy, refuse_to_pickle

    def __new__(cls, /, *values: Any, **members: Any) -> Self:
        return _allocate(cls, ctypes.Structure.__new__)  # type: ignore[no-any-return]

    def __init__(self, /, *values: Any, **members: Any) -> None:
        if values or members:
            self._whip_type.fill(ctypes.addressof(self), values, members, owner_of(self))

    def __repr__(self) -> str:
        place = ctypes.addressof(self), owner_of(self)
        shown = [f"{name}={item.show(*place)}" for name, item in self._whip_type.members.items()]
        return f"<{self._whip_type.name} {', '.join(shown)}>"


class Array(ctypes.Array):  # type: ignore[type-arg]
    """An array, and a buffer. A slice of it is a list, or `bytes` if its elements are bytes."""

    __slots__ = ("_whip_owner", "_whip_kept")
    _type_ = ctypes.c_ubyte
    _length_ = 0
    _whip_type: ClassVar[ArrayOf]
    __copy__, __reduce__ = _copy, refuse_to_pickle

    def __new__(cls, values: Any = ()) -> Self:
        return _allocate(cls, ctypes.Array.__new__)  # type: ignore[no-any-return]

    def __init__(self, values: Any = ()) -> None:
        self._whip_type.initialize(ctypes.addressof(self), values, owner_of(self))

    def __getitem__(self, index: Any) -> Any:
        place = ctypes.addressof(self), owner_of(self)
        return _get_items(self._whip_type.element, *place, _bounded(index, len(self)))

    def __setitem__(self, index: Any, value: Any) -> None:
        place = ctypes.addressof(self), owner_of(self)
        _set_items(self._whip_type.element, *place, _bounded(index, len(self)), value)

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<{self._whip_type.name} at {ctypes.addressof(self):#x}>"


class ConstantArray(Array):
    __slots__ = ()


def target_of(pointer: Pointer) -> tuple[int, Any]:
    """The address in a pointer that is not null, and the owner of the memory there."""
    address = pointer._whip_address
    if not address:
        raise ValueError(f"'{pointer._whip_type.name}' is null")
    return address, target_owner(pointer)


def target_owner(pointer: Pointer) -> Any:
    if getattr(pointer, "_whip_owner", None) is None:  # ctypes made it, or its library is gone
        pointer._whip_owner = Owner()
    return pointer._whip_owner


def _allocate(cls: Any, new: Any) -> Any:
    """The value keeps its library loaded, since C may store pointers to the library in it."""
    alignment, library = cls._whip_type.alignment, cls._whip_type.resident()
    if alignment <= ALLOCATOR_ALIGNMENT:
        value = new(cls)
        value._whip_owner = library
    else:
        block = ctypes.create_string_buffer(ctypes.sizeof(cls) + alignment)
        value = cls.from_buffer(block, -ctypes.addressof(block) % alignment)
        value._whip_owner = Owner((block, library))
    return value


def _bounded(index: SupportsIndex | slice, length: int) -> int | range:
    try:
        return range(length)[index]
    except IndexError:
        raise IndexError(f"index {index} is outside an array of {length}") from None


def _unbounded(index: SupportsIndex | slice) -> int | range:
    if not isinstance(index, slice):
        return operator.index(index)
    if index.stop is None:
        raise ValueError("a slice of a pointer must say where it stops")
    return range(index.start or 0, index.stop, 1 if index.step is None else index.step)


def _get_items(element: Converter, address: int, owner: Any, index: int | range) -> Any:
    if isinstance(index, int):
        return element.read(address + index * element.size, owner)
    if element.is_byte and index.step == 1:
        return read_bytes(address + index.start, len(index))
    items = [element.read(address + at * element.size, owner) for at in index]
    return bytes(item & 0xFF for item in items) if element.is_byte else items


def _set_items(element: Converter, address: int, owner: Any, index: int | range, new: Any) -> None:
    if isinstance(index, int):
        element.write(address + index * element.size, new, owner)
        return
    if len(new) != len(index):
        raise ValueError(f"cannot assign {len(new)} items to a slice of {len(index)}")
    if element.is_byte and isinstance(new, bytes | bytearray):
        if index.step == 1 and not element.is_const:
            ctypes.memmove(address + index.start, bytes(new), len(new))
            return
        new = [bytes([byte]) for byte in new]
    # Everything is checked and copied before anything changes, since the two may overlap.
    staged = []
    for at, value in zip(index, new, strict=True):
        kept: Kept = {}
        place = address + at * element.size
        staged.append((place, element.assignable().encode(value, kept, place), kept))
    for place, data, kept in staged:
        store(place, data, kept, owner)

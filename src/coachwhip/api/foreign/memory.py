"""Raw memory, and who keeps it alive.

Every value that refers to C memory has an owner: the library, a structure or array that Python
allocated, or an `Owner`. What a pointer in that memory points to is kept alive by the owner too.
"""

from __future__ import annotations

import ctypes
from typing import Any

# For the address of each pointer that Python stored: its value, and its target's owner.
Kept = dict[int, tuple[int, Any]]

POINTER_SIZE = ctypes.sizeof(ctypes.c_void_p)


class Owner:
    """Stands for an object that cannot keep others alive itself, such as a buffer."""

    __slots__ = ("target", "_whip_kept")

    def __init__(self, target: object = None) -> None:
        self.target = target


class CodeOwner:
    """The owner of a library's memory, and of whatever else its C gives pointers to."""


def owner_of(value: Any) -> Any:
    """The owner of the memory that a structure or array occupies."""
    return value if value._b_needsfree_ else getattr(value, "_whip_owner", value)


def kept_by(owner: Any) -> Kept:
    kept: Kept | None = getattr(owner, "_whip_kept", None)
    if kept is None:
        kept = owner._whip_kept = {}
    return kept


def kept_within(owner: Any, address: int, size: int) -> list[int]:
    kept = kept_by(owner)
    if size < len(kept):
        return [place for place in range(address, address + size) if place in kept]
    return [place for place in list(kept) if address <= place < address + size]


def store(address: int, data: bytes, kept: Kept, owner: Any) -> None:
    """Overwrite memory, and let go of what its pointers kept alive."""
    ctypes.memmove(address, data, len(data))
    for place in kept_within(owner, address, len(data)):
        kept_by(owner).pop(place, None)
    kept_by(owner).update(kept)


def copy_out(value: Any, kept: Kept, offset: int) -> bytes:
    """The bytes of a structure or array, whose copy must keep alive what the original does."""
    address, owner = ctypes.addressof(value), owner_of(value)
    for place in kept_within(owner, address, ctypes.sizeof(value)):
        kept[offset + place - address] = kept_by(owner)[place]
    return read_bytes(address, ctypes.sizeof(value))


class _Buffer(ctypes.Structure):
    _fields_ = [("start", ctypes.c_size_t), ("rest", ctypes.c_size_t * 10)]


_BufferPointer = ctypes.POINTER(_Buffer)
_get_buffer = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, _BufferPointer, ctypes.c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, _BufferPointer)(("PyBuffer_Release", ctypes.pythonapi))


def address_of(contiguous: bytes | memoryview) -> int:
    """ctypes' own way refuses a buffer that is read-only."""
    buffer = _Buffer()
    _get_buffer(contiguous, buffer, 0)
    _release_buffer(buffer)
    return int(buffer.start)


def read_bytes(address: int, size: int) -> bytes:
    return ctypes.string_at(address, size) if size < 1 << 31 else _read_many(address, size)


def _read_many(address: int, size: int) -> bytes:
    """`string_at` takes its size as an `int`."""
    return (ctypes.c_char * size).from_address(address).raw

"""What `__has_builtin`, `__has_attribute` and `__has_c_attribute` answer."""

from __future__ import annotations


def has_builtin(name: bytes) -> bool:
    return name == b"__builtin_expect"


def has_attribute(name: bytes) -> bool:
    return name == b"packed"


def c_attribute_version(name: bytes) -> int:
    return 0

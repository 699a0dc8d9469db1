"""Whether a buffer's items are of the type that a pointer expects."""

from __future__ import annotations

import math
import sys
from collections.abc import Generator, Iterator
from typing import Any

from coachwhip.api.foreign.arrays import ArrayOf
from coachwhip.api.foreign.converter import Converter, Void
from coachwhip.api.foreign.numbers import Boolean, Complex, Integer, Real
from coachwhip.api.foreign.records import Record

_NATIVE_ORDER = "<" if sys.byteorder == "little" else ">"

# A scalar's offset, NumPy's letter for its kind, and its size
Leaf = tuple[int, str, int]


def holds(view: memoryview, target: Converter) -> bool:
    shape = view.shape or ()
    lengths: list[int] = []
    while isinstance(target, ArrayOf):
        lengths.append(target.length)
        target = target.element
    if lengths and list(shape[-len(lengths) :]) != lengths:
        return False
    code = view.format.lstrip("@=" + _NATIVE_ORDER)
    if isinstance(target, Void):
        return code != "O"
    if target.is_byte and code[:-1].isdigit() and code.endswith("s"):
        return True
    if view.itemsize != target.size:
        return False
    if isinstance(target, Complex):
        return code == "Z" + target.part.formats
    if isinstance(target, Record):
        fields = getattr(view.obj, "__array_interface__", {}).get("descr", [])
        return code.startswith("T") and list(_described(fields, 0)) == list(_leaves(target, 0))
    if target.is_pointer:
        return code in ("P", "z", "Z") or code.startswith("&")
    return len(code) == 1 and code in target.formats


def _leaves(type_: Converter, offset: int) -> Iterator[Leaf]:
    if isinstance(type_, Record):
        for member in type_.layout:
            if member.width is None:
                yield from _leaves(member.type, offset + member.offset)
            else:
                yield offset + member.offset, "bit-field", 0
    elif isinstance(type_, ArrayOf):
        for index in range(type_.length):
            yield from _leaves(type_.element, offset + index * type_.element.size)
    elif type_.size:
        yield offset, _kind(type_), type_.size


def _kind(scalar: Converter) -> str:
    if isinstance(scalar, Boolean):
        return "b"
    if isinstance(scalar, Integer):
        return "S" if scalar.is_byte else "i" if scalar.is_signed else "u"
    return "f" if isinstance(scalar, Real) else "c" if isinstance(scalar, Complex) else "u"


def _described(fields: list[tuple[Any, ...]], offset: int) -> Generator[Leaf, None, int]:
    """The scalars of a structured item, from its description in NumPy's array interface."""
    for _, layout, *shape in fields:
        for _ in range(math.prod(shape[0]) if shape else 1):
            if isinstance(layout, list):
                offset = yield from _described(layout, offset)
                continue
            code = layout if isinstance(layout, str) else layout[0]
            kind, size = code[1], int("0" + code[2:].partition("[")[0])
            if kind == "S" or (kind in "iu" and size == 1):
                yield from ((offset + index, "S", 1) for index in range(size))
            elif kind != "V":  # which is padding
                yield offset, kind if code[0] in "|" + _NATIVE_ORDER else code, size
            offset += size
    return offset

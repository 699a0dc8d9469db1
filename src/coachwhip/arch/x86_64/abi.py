"""The System V calling convention (x86-64 psABI, section 3.2.3)."""

from __future__ import annotations

from coachwhip.arch.convention import ON_STACK, Convention, Piece
from coachwhip.arch.x86_64.opcodes import R8, R9, RAX, RCX, RDI, RDX, RSI, XMM0
from coachwhip.platform.scalars import (
    F32,
    F64,
    F80,
    F128,
    U64,
    Shape,
    is_float,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64, vec

INTEGER_ARGUMENTS: Final = vec[i64]([RDI, RSI, RDX, RCX, R8, R9])
INTEGER_ARGUMENT_COUNT: Final = 6
FLOAT_ARGUMENT_COUNT: Final = 8

# The classes of an eightbyte
_NO_CLASS: Final = 0
_INTEGER: Final = 1
_SSE: Final = 2
_SSEUP: Final = 3
_X87: Final = 4
_X87UP: Final = 5
_MEMORY: Final = 6


def _merge(first: int, second: int) -> int:
    if first == second or second == _NO_CLASS:
        return first
    if first == _NO_CLASS:
        return second
    if _MEMORY in (first, second):
        return _MEMORY
    if _INTEGER in (first, second):
        return _INTEGER
    return _MEMORY if max(first, second) >= _X87 else _SSE


def _classes_of(type_: i64) -> list[int]:
    if type_ == F80:
        return [_X87, _X87UP]
    if type_ == F128:
        return [_SSE, _SSEUP]
    if is_float(type_):
        return [_SSE]
    return [_INTEGER] if type_ <= U64 else [_INTEGER, _INTEGER]


def classify(shape: Shape) -> list[tuple[i64, i64]] | None:
    """The offset and type of each register's worth of an aggregate; None for class MEMORY."""
    if shape.size > 16:
        return None
    classes = [_NO_CLASS, _NO_CLASS]
    for offset, type_ in shape.fields:
        if offset % size_of(type_):
            return None
        for step, class_ in enumerate(_classes_of(type_)):
            classes[offset // 8 + step] = _merge(classes[offset // 8 + step], class_)
    for offset, size in shape.bit_fields:
        for word in range(offset // 8, (offset + size + 7) // 8):
            classes[word] = _merge(classes[word], _INTEGER)
    if classes == [_X87, _X87UP]:
        return [(0, F80)]
    if classes == [_SSE, _SSEUP]:
        return [(0, F128)]
    if max(classes) >= _X87:
        return None
    parts: list[tuple[i64, i64]] = []
    for word, class_ in enumerate(classes):
        size = min(shape.size - word * 8, i64(8))
        if class_ == _INTEGER:
            parts.append((word * 8, unsigned_of_size(size * 2 - 1)))
        elif class_ != _NO_CLASS:
            parts.append((word * 8, F32 if size <= 4 else F64))
    return parts


def _in_memory(shape: Shape) -> list[Piece] | None:
    """gcc gives mere padding no room on the stack, although it may take registers."""
    return [] if shape.is_padding else None


@final
class SystemV(Convention):
    def __init__(self) -> None:
        super().__init__(stack_alignment=16)

    def scalar(self, type_: i64) -> i64:
        if type_ <= U64:
            if self.integers_used < INTEGER_ARGUMENT_COUNT:
                self.integers_used += 1
                return INTEGER_ARGUMENTS[self.integers_used - 1]
        elif type_ != F80 and self.floats_used < FLOAT_ARGUMENT_COUNT:
            self.floats_used += 1
            return XMM0 + self.floats_used - 1
        return ON_STACK

    def aggregate(self, shape: Shape) -> list[Piece] | None:
        parts = classify(shape)
        if parts is None:
            return _in_memory(shape)
        integers, floats = self.integers_used, self.floats_used
        pieces = [Piece(offset, type_, self.scalar(type_)) for offset, type_ in parts]
        if any(piece.register == ON_STACK for piece in pieces):
            self.integers_used, self.floats_used = integers, floats
            return _in_memory(shape)
        return pieces

    def scalar_result(self, type_: i64) -> i64:
        return RAX if type_ <= U64 else XMM0

    def aggregate_result(self, shape: Shape) -> list[Piece] | None:
        is_complex_x87 = shape.is_complex and shape.fields[0][1] == F80
        parts = shape.fields if is_complex_x87 else classify(shape)
        if parts is None:
            return _in_memory(shape)
        integers, floats = [RDX, RAX], [XMM0 + 1, XMM0]
        return [
            Piece(offset, type_, (floats if is_float(type_) else integers).pop())
            for offset, type_ in parts
        ]

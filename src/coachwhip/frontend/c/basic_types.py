"""The types that a platform gives C, and the rules that pick among them."""

from __future__ import annotations

from coachwhip.frontend.c.types import (
    BOOL,
    COMPLEX,
    FLOAT,
    FLOAT_RANK,
    INCOMPLETE,
    INT_RANK,
    INTEGER,
    POINTER,
    VECTOR,
    VOID,
    CType,
)
from coachwhip.platform import scalars
from coachwhip.platform.description import Platform
from coachwhip.platform.scalars import (
    BLOCK,
    F32,
    F64,
    F80,
    F128,
    I8,
    I16,
    I32,
    I64,
    I128,
    U8,
    U16,
    U32,
    U64,
    U128,
    size_of,
)
from coachwhip.support.native import Final, final, i64


def _integer(name: str, scalar: i64, tie_breaker: i64 = 0) -> CType:
    type_ = CType(INTEGER, scalar, size_of(scalar), None, None)
    type_.name = name
    type_.rank = type_.size * 32 + tie_breaker
    type_.is_promoted = type_.rank >= INT_RANK
    return type_


def _float(name: str, scalar: i64, tie_breaker: i64) -> CType:
    type_ = CType(FLOAT, scalar, size_of(scalar), None, None)
    type_.name = name
    type_.rank = FLOAT_RANK + scalar * 4 + tie_breaker
    type_.is_promoted = True
    return type_


@final
class BasicTypes:
    def __init__(self, platform: Platform, char_is_signed: bool) -> None:
        is_wide = platform.pointer_size == 8
        precision = platform.long_double_precision
        extended: i64 = F64 if precision == 53 else F80 if precision == 64 else F128
        self.void: Final = CType(VOID, scalars.VOID, INCOMPLETE, None, None)
        self.void.name = "void"
        self.boolean: Final = CType(BOOL, U8, 1, None, None)
        self.boolean.name = "_Bool"
        self.char: Final = _integer("char", I8 if char_is_signed else U8)
        self.signed_char: Final = _integer("signed char", I8)
        self.unsigned_char: Final = _integer("unsigned char", U8)
        self.short: Final = _integer("short", I16)
        self.unsigned_short: Final = _integer("unsigned short", U16)
        self.integer: Final = _integer("int", I32)
        self.unsigned: Final = _integer("unsigned int", U32)
        self.long: Final = _integer("long", I64 if is_wide else I32, 1)
        self.unsigned_long: Final = _integer("unsigned long", U64 if is_wide else U32, 1)
        self.long_long: Final = _integer("long long", I64, 2)
        self.unsigned_long_long: Final = _integer("unsigned long long", U64, 2)
        self.int128: Final = _integer("__int128", I128)
        self.unsigned_int128: Final = _integer("unsigned __int128", U128)
        self.single: Final = _float("float", F32, 1)
        self.double: Final = _float("double", F64, 1)
        self.long_double: Final = _float("long double", extended, 2)
        self.float32: Final = _float("_Float32", F32, 3)
        self.float64: Final = _float("_Float64", F64, 3)
        self.float128: Final = _float("_Float128", F128, 3)
        self.float32x: Final = _float("_Float32x", F64, 0)
        self.float64x: Final = _float("_Float64x", extended, 0)
        self.size: Final = self.unsigned_long
        self.difference: Final = self.long
        self.wide_char: Final = self.integer if platform.wchar_is_signed else self.unsigned
        self._derived: Final[dict[tuple[CType, int, int], CType]] = {}
        self.null_pointer: Final = CType(POINTER, self.size.scalar, self.size.size, self.void, None)
        self.null_pointer.name = "nullptr_t"
        self.void_pointer: Final = self.null_pointer.copy(None)
        self.void_pointer.name = ""
        self.void.pointer = self.void_pointer

    def pointer_to(self, target: CType) -> CType:
        pointer = target.pointer
        if pointer is None:
            pointer = CType(POINTER, self.size.scalar, self.size.size, target, None)
            pointer.is_variably_modified = target.is_variably_modified
            target.pointer = pointer
        return pointer

    def complex_of(self, part: CType) -> CType:
        return self._sequence(COMPLEX, part, 2, part.alignment)

    def vector_of(self, lane: CType, length: i64) -> CType:
        return self._sequence(VECTOR, lane, length, min(lane.size * length, i64(16)))

    def _sequence(self, kind: i64, element: CType, length: i64, alignment: i64) -> CType:
        type_ = self._derived.get((element, kind, length))
        if type_ is None:
            type_ = CType(kind, BLOCK, element.size * length, element, None)
            type_.length = length
            type_.alignment = alignment
            self._derived[element, kind, length] = type_
        return type_

    def integer_of_size(self, size: i64, is_signed: bool) -> CType:
        if size == 1:
            return self.signed_char if is_signed else self.unsigned_char
        if size == 2:
            return self.short if is_signed else self.unsigned_short
        if size == 4:
            return self.integer if is_signed else self.unsigned
        if size == self.long.size:
            return self.long if is_signed else self.unsigned_long
        if size == 8:
            return self.long_long if is_signed else self.unsigned_long_long
        return self.int128 if is_signed else self.unsigned_int128

    def promoted(self, type_: CType) -> CType:
        """Apply the integer promotions (C17 6.3.1.1p2) to a real type."""
        if type_.rank < INT_RANK:
            return self.integer
        tag = type_.tag
        if tag is None:
            return type_
        return self.unsigned if tag.underlying is None else tag.underlying

    def of_bit_field(self, declared: CType, width: i64) -> CType:
        """The promoted type of a bit-field's value. As in gcc, a wide one keeps its width."""
        if width < 32 or (width == 32 and declared.is_signed()):
            return self.integer
        if width == 32:
            return self.unsigned
        declared = self.promoted(declared.plain)
        if width == declared.size * 8:
            return declared
        type_ = self._derived.get((declared, INTEGER, width))
        if type_ is None:
            name = f"{declared.name}:{width}"
            type_ = _integer(name, I64 if declared.is_signed() else U64)
            type_.rank = width * 4
            type_.precision = width
            type_.is_promoted = False
            self._derived[declared, INTEGER, width] = type_
        return type_

    def common_part(self, left: CType, right: CType) -> CType:
        """The parts of two arithmetic types' common type. gcc promotes no complex integer."""
        first, second = left.base, right.base
        if not left.kind == right.kind == COMPLEX or max(first.rank, second.rank) >= INT_RANK:
            return self.common(first, second)
        if first.size != second.size:
            return first if first.size > second.size else second
        return second if first.is_signed() else first

    def common(self, left: CType, right: CType) -> CType:
        """The usual arithmetic conversions (C17 6.3.1.8), for two real types."""
        if not left.is_promoted:
            left = self.promoted(left)
        if not right.is_promoted:
            right = self.promoted(right)
        if left.rank < right.rank:
            left, right = right, left
        if left.kind == FLOAT or not left.is_signed() or right.is_signed():
            return left
        if left.rank >> 2 > right.rank >> 2:
            return left
        if left.rank == right.rank:
            return right
        return self.unsigned_long_long if left is self.long_long else self.unsigned_long

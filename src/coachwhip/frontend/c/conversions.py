"""Conversions of the value on top of the stack (C17 6.3, 6.5.4, 6.5.16.1)."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.values import BIT_FIELD, MEMORY, PLACE
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    BOOL,
    COMPLEX,
    CONST,
    FLOAT,
    FUNCTION,
    INTEGER,
    POINTER,
    RECORD,
    VECTOR,
    VOID,
    VOLATILE,
    CType,
    tag_of,
    unqualified,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F128, U8
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

# Why a value is converted as if by assignment. A positive reason is an argument's number.
ASSIGNMENT: Final = 0
INITIALIZATION: Final = -1
RETURN: Final = -2

_LARGEST_HELD: Final = 4096  # a larger volatile object is not worth a copy on the stack


@final
class Conversions:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._types: Final = parser.types
        self._constants: Final = parser.constants
        self._stack: Final = parser.generator.stack
        self._places: Final = parser.generator.places
        self._arithmetic: Final = parser.generator.arithmetic
        self.register_cells: Final[set[Cell]] = set()

    def value(self, type_: CType) -> CType:
        """Read an lvalue, or make a pointer of an array or function (C17 6.3.2.1)."""
        top = self._stack.top
        flags = top.flags
        if not flags & PLACE:
            return type_
        if flags == PLACE and type_.kind < ARRAY and type_.size > 0 and type_.qualifiers <= CONST:
            top.flags = 0
            if self._constants.in_static_initializer and type_.kind <= POINTER:
                self._parser.objects.fold_read(type_)
            return type_.plain
        return self._unusual_value(type_)

    def _unusual_value(self, type_: CType) -> CType:
        top = self._stack.top
        if type_.kind >= ARRAY:
            if self.is_register_storage() and self._parser.cursor.kind != tk.LEFT_BRACKET:
                raise self._parser.cursor.error("address of a register variable requested")
            self._places.take_address()
            return self._types.pointer_to(type_.base if type_.kind == ARRAY else type_)
        if type_.kind == VOID:
            self.discard()
        elif not type_.is_complete():
            raise self._parser.cursor.error(f"invalid use of incomplete type {quoted(type_)}")
        elif type_.qualifiers & ATOMIC:
            from coachwhip.frontend.c import atomics

            atomics.load(self._parser, type_)
        else:
            width = top.bit_width if top.flags & BIT_FIELD else 0
            if type_.qualifiers & VOLATILE:
                self._places.mark_volatile()
            self._places.load()
            if width:
                return self.bit_field_value(type_, width)
            if type_.qualifiers & VOLATILE and type_.scalar >= F128:
                self._read_once(type_.plain)
        return type_.plain

    def _read_once(self, type_: CType) -> None:
        """A value that stays in memory is read as often as it is used, which may be never."""
        if type_.size <= _LARGEST_HELD:
            self.hold(type_)

    def is_register_storage(self) -> bool:
        """Whether the place on top is part of an array or literal that was declared `register`."""
        return len(self.register_cells) > 0 and self._stack.top.cell in self.register_cells

    def bit_field_value(self, declared: CType, width: i64) -> CType:
        type_ = self._types.of_bit_field(declared, width)
        self._arithmetic.convert(self._stack.top, type_.scalar)
        return type_

    def discard(self) -> None:
        self._stack.drop()
        self._stack.push_void()

    def check_scalar(self, type_: CType, position: i64) -> None:
        if type_.kind == VOID:
            raise self.void_value(position)
        if type_.kind > COMPLEX:
            raise self._parser.error(position, f"used {quoted(type_)} where a scalar is required")

    def void_value(self, position: i64) -> CompileError:
        return self._parser.error(position, "void value not ignored as it ought to be")

    def test(self, type_: CType, position: i64) -> None:
        """Replace a value with the test that it is not zero."""
        if not BOOL <= type_.kind <= POINTER:
            from coachwhip.frontend.c import complex_numbers

            self.check_scalar(type_, position)
            complex_numbers.test(self._parser, type_)
        self._arithmetic.test()

    def convert(self, source: CType, target: CType) -> None:
        """Convert between scalar types, which the caller has found to allow it."""
        if source.kind == COMPLEX or target.kind == COMPLEX:
            from coachwhip.frontend.c import complex_numbers

            complex_numbers.convert(self._parser, source, target)
        elif target.kind == BOOL:
            if source.kind != BOOL:
                self._arithmetic.test()
                self._arithmetic.convert(self._stack.top, U8)
        elif source.scalar != target.scalar:
            self._arithmetic.convert(self._stack.top, target.scalar)
        if target.precision:
            self.wrap(target)

    def wrap(self, type_: CType) -> None:
        """Keep only the bits of a wide bit-field's type."""
        self._arithmetic.binary_constant(op.SHIFT_LEFT, 64 - type_.precision)
        self._arithmetic.binary_constant(op.SHIFT_RIGHT, 64 - type_.precision)

    def promote(self, type_: CType) -> CType:
        """Apply the integer promotions to a real value."""
        if type_.is_promoted:
            return type_
        promoted = self._types.promoted(type_)
        if promoted.scalar != type_.scalar:
            self._arithmetic.convert(self._stack.top, promoted.scalar)
        return promoted

    def promote_argument(self, type_: CType, position: i64) -> CType:
        """The default argument promotions (C17 6.5.2.2p6)."""
        if type_.kind == VOID:
            raise self.void_value(position)
        if type_ is self._types.single:
            self.convert(type_, self._types.double)
            return self._types.double
        return self.promote(type_) if type_.kind <= INTEGER else type_

    def cast(self, source: CType, target: CType, position: i64) -> None:
        kind = target.kind
        if kind == VOID:
            self.discard()
        elif source.kind == VOID:
            raise self.void_value(position)
        elif not target.is_complete() and kind < ARRAY:
            raise self._parser.error(position, f"conversion to incomplete type {quoted(target)}")
        elif kind <= COMPLEX and source.kind <= COMPLEX and self._can_cast(source, target):
            if source.size != target.size and (kind == POINTER or source.kind == POINTER):
                self._warn_of_resized_address(source, target, position)
            self.convert(source, target)
        elif kind == VECTOR or source.kind == VECTOR:
            from coachwhip.frontend.c import vectors

            vectors.reinterpret(self._parser, source, target, position)
        elif kind != RECORD or (
            source is not target and not self._parser.initializers.cast_to_union(source, target)
        ):
            message = f"cannot cast {quoted(source)} to {quoted(target)}"
            raise self._parser.error(position, message)

    def _warn_of_resized_address(self, source: CType, target: CType, position: i64) -> None:
        if target.kind == INTEGER and target.tag is None:
            message = "cast from pointer to integer of different size"
            self._parser.warn(position, "pointer-to-int-cast", message)
        elif source.kind == INTEGER and source.tag is None and not self._stack.top.is_constant():
            message = "cast to pointer from integer of different size"
            self._parser.warn(position, "int-to-pointer-cast", message)

    def _can_cast(self, source: CType, target: CType) -> bool:
        if target.kind == POINTER:
            if target is self._types.null_pointer:
                return self._constants.is_null_pointer(source, self._stack.depth)
            return source.kind != FLOAT and source.kind != COMPLEX
        if source is self._types.null_pointer:
            return target.kind == BOOL
        return source.kind != POINTER or target.kind <= INTEGER

    def _can_assign(self, source: CType, target: CType) -> bool:
        """Between scalars of which one is a pointer. As in gcc, only plain integers get by."""
        if source.kind > POINTER or not BOOL <= target.kind <= POINTER or target.tag is not None:
            return False
        if (source.kind == BOOL or source.tag is not None) and not self._is_null(source):
            return False
        return self._can_cast(source, target)

    def assign(self, source: CType, target: CType, reason: i64, position: i64) -> None:
        """Convert as if by assignment to an unqualified type."""
        if source is target and target.kind != VOID:
            return
        kind = target.kind
        if source.kind == VOID:
            raise self.void_value(position)
        if kind == POINTER and source.kind == POINTER and target is not self._types.null_pointer:
            self._check_pointers(source, target, reason, position)
        elif source.is_arithmetic() and target.is_arithmetic():
            self.convert(source, target)
        elif self._can_assign(source, target):
            if kind == INTEGER or (kind == POINTER and not self._is_null(source)):
                made = "integer from pointer" if kind == INTEGER else "pointer from integer"
                message = f"{_action(source, target, reason)} makes {made} without a cast"
                self._parser.warn(position, "int-conversion", message)
            self.convert(source, target)
        elif not self._assign_block(source, target, reason):
            message = f"incompatible types in {_action(source, target, reason)}"
            raise self._parser.error(position, message)

    def _is_null(self, type_: CType) -> bool:
        return self._constants.is_null_pointer(type_, self._stack.depth)

    def _assign_block(self, source: CType, target: CType, reason: i64) -> bool:
        if source.kind == VECTOR and target.kind == VECTOR:
            return source.length == target.length and source.base.scalar + 1 >> 1 == (
                target.base.scalar + 1 >> 1
            )
        if reason <= 0 or target.kind != RECORD or not tag_of(target).is_transparent:
            return False
        members = tag_of(target).members
        first = members[0].type.plain
        if first.kind == POINTER and (source.kind == POINTER or self._is_null(source)):
            self.convert(source, first)
            source = first
        return self._parser.initializers.cast_to_union(source, target)

    def _check_pointers(self, source: CType, target: CType, reason: i64, position: i64) -> None:
        old, new = source.base, target.base
        if old.kind == ARRAY and new.kind == ARRAY:
            old, new = unqualified(old), unqualified(new)
        if old.kind != VOID and new.kind != VOID and not match_unqualified(old.plain, new.plain):
            action = _action(source, target, reason)
            if old.kind == INTEGER and new.kind == INTEGER and old.rank == new.rank:
                message = f"pointer targets differ in signedness in {action}"
                self._parser.warn(position, "pointer-sign", message)
            else:
                message = f"incompatible pointer types in {action}"
                self._parser.warn(position, "incompatible-pointer-types", message)
        elif old.qualifiers & ~new.qualifiers & ~ATOMIC and new.kind != FUNCTION:
            message = f"{_action(source, target, reason)} discards qualifiers from the target type"
            self._parser.warn(position, "discarded-qualifiers", message)

    def to_scratch(self, type_: CType) -> None:
        """Copy a value to storage of its own, and leave that as a place."""
        self._places.push_scratch(type_.scalar, type_.size, type_.alignment)
        scratch = self._stack.top.cell
        self._stack.swap()
        self._parser.assignments.store(type_)
        self._stack.drop()
        self._places.push(scratch, type_.scalar)

    def hold(self, type_: CType) -> None:
        """Make a value independent of whatever is stored later."""
        top = self._stack.top
        self._stack.snapshot(top)
        if top.kind == MEMORY:
            self.to_scratch(type_)
            self._places.load()


def _action(source: CType, target: CType, reason: i64) -> str:
    if reason > 0:
        return f"passing {quoted(source)} as argument {reason} of type {quoted(target)}"
    if reason == RETURN:
        return f"returning {quoted(source)} from a function that returns {quoted(target)}"
    kind = "assignment to" if reason == ASSIGNMENT else "initialization of"
    return f"{kind} {quoted(target)} from {quoted(source)}"

"""The typing rules of the unary and binary operators (C17 6.5.3 to 6.5.12)."""

from __future__ import annotations

from coachwhip.codegen.arithmetic import exact_log2
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c import variable_arrays
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.names import USUAL_SPELLINGS
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    BOOL,
    COMPLEX,
    FLOAT,
    FUNCTION,
    INCOMPLETE,
    INTEGER,
    POINTER,
    VARIABLE,
    VECTOR,
    VOID,
    CType,
    unqualified,
)
from coachwhip.platform import operations as op
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def needs_integers(operator: i64) -> bool:
    return operator == tk.PERCENT or tk.SHIFT_LEFT <= operator <= tk.PIPE


@final
class Operators:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._types: Final = parser.types
        self._conversions: Final = parser.conversions
        self._stack: Final = parser.generator.stack
        self._places: Final = parser.generator.places
        self._arithmetic: Final = parser.generator.arithmetic

    def unary(self, operator: i64, type_: CType, position: i64) -> CType:
        """`+`, `-` or `~`"""
        if type_.kind == COMPLEX:
            from coachwhip.frontend.c import complex_numbers

            return complex_numbers.unary(self._parser, operator, type_)
        if type_.kind == VECTOR:
            from coachwhip.frontend.c import vectors

            return vectors.unary(self._parser, operator, type_, position)
        if not type_.is_real() or (operator == tk.TILDE and type_.kind == FLOAT):
            symbol = USUAL_SPELLINGS[operator].decode()
            raise self._parser.error(position, f"invalid operand {quoted(type_)} to unary {symbol}")
        type_ = self._conversions.promote(type_)
        if operator != tk.PLUS:
            self._arithmetic.unary(op.NEGATE if operator == tk.MINUS else op.COMPLEMENT)
        if type_.precision:
            self._conversions.wrap(type_)
        return type_

    def binary(self, operator: i64, left: CType, right: CType, position: i64) -> CType:
        """Replace the top two values with their result. `operator` is a token's kind."""
        type_ = left
        if left is not right or not left.is_promoted:
            if not left.is_real() or not right.is_real():
                return self._unreal_binary(operator, left, right, position)
            type_ = self._balance(operator, left, right)
        operation = tk.OPERATIONS[operator - tk.STAR]
        if operator >= tk.LESS:
            self._arithmetic.compare(operation)
            return self._types.integer
        if (left.kind == FLOAT or right.kind == FLOAT) and needs_integers(operator):
            raise self.invalid_operands(operator, left, right, position)
        self._arithmetic.binary(operation)
        if type_.precision:
            self._conversions.wrap(type_)
        return type_

    def _balance(self, operator: i64, left: CType, right: CType) -> CType:
        """Convert two real operands to their common type, or a shift's to their own."""
        if operator == tk.SHIFT_LEFT or operator == tk.SHIFT_RIGHT:
            type_ = self._types.promoted(left)
            count = self._types.integer
        else:
            type_ = count = self._types.common(left, right)
        if right is not count:
            self._conversions.convert(right, count)
        if type_.precision:
            self._stack.swap()
            self._conversions.convert(left, type_)
            self._stack.swap()
        elif left.scalar != type_.scalar:
            self._arithmetic.convert(self._stack.under(), type_.scalar)
        return type_

    def _unreal_binary(self, operator: i64, left: CType, right: CType, position: i64) -> CType:
        if left.kind == POINTER or right.kind == POINTER:
            if operator >= tk.LESS:
                return self._compare_pointers(operator, left, right, position)
            if left.kind == POINTER and BOOL <= right.kind <= INTEGER:
                if operator == tk.PLUS or operator == tk.MINUS:
                    self.offset(left, right, operator == tk.MINUS, position)
                    return left
            elif operator == tk.PLUS and left.is_integer():
                self._stack.swap()
                self.offset(right, left, False, position)
                return right
            elif operator == tk.MINUS and left.kind == right.kind and _match(left, right):
                return self._difference(left, position)
        elif left.kind == VECTOR or right.kind == VECTOR:
            from coachwhip.frontend.c import vectors

            return vectors.binary(self._parser, operator, left, right, position)
        elif left.is_arithmetic() and right.is_arithmetic():
            from coachwhip.frontend.c import complex_numbers

            return complex_numbers.binary(self._parser, operator, left, right, position)
        raise self.invalid_operands(operator, left, right, position)

    def invalid_operands(
        self, operator: i64, left: CType, right: CType, position: i64
    ) -> CompileError:
        if left.kind == VOID or right.kind == VOID:
            return self._conversions.void_value(position)
        symbol = USUAL_SPELLINGS[operator].decode()
        message = f"invalid operands to binary {symbol} (have {quoted(left)} and {quoted(right)})"
        return self._parser.error(position, message)

    def offset(self, pointer: CType, count: CType, is_backward: bool, position: i64) -> None:
        """Replace a pointer and a count with the pointer that many elements on (C17 6.5.6p8)."""
        size = pointer.base.size
        arithmetic = self._arithmetic
        if count.size != pointer.size:
            arithmetic.convert(self._stack.top, self._types.difference.scalar)
        if size >= 0 and not is_backward:
            self._places.index(size)
            return
        self._check_stride(pointer, position)
        arithmetic.convert(self._stack.top, pointer.scalar)
        variable_arrays.push_size(self._parser, pointer.base)
        arithmetic.binary(op.MULTIPLY)
        arithmetic.binary(op.SUBTRACT if is_backward else op.ADD)

    def _check_stride(self, pointer: CType, position: i64) -> None:
        target = pointer.base
        if pointer is self._types.null_pointer:
            raise self._parser.error(position, "arithmetic on 'nullptr_t'")
        if target.size == INCOMPLETE and target.kind != VOID and target.kind != FUNCTION:
            message = f"arithmetic on a pointer to incomplete type {quoted(target)}"
            raise self._parser.error(position, message)

    def _difference(self, pointer: CType, position: i64) -> CType:
        self._check_stride(pointer, position)
        arithmetic = self._arithmetic
        result = self._types.difference
        size = pointer.base.size
        if size == 0:
            raise self._parser.error(position, "arithmetic on a pointer to an empty aggregate")
        if self._parser.constants.in_static_initializer and self._parser.jumps.is_label_on_top():
            message = "a difference of label addresses in a static initializer is not supported"
            raise self._parser.error(position, message)
        arithmetic.binary(op.SUBTRACT)
        arithmetic.convert(self._stack.top, result.scalar)
        if size != VARIABLE and exact_log2(abs(size)) >= 0:
            arithmetic.binary_constant(op.SHIFT_RIGHT, exact_log2(abs(size)))
        else:
            variable_arrays.push_size(self._parser, pointer.base)
            arithmetic.convert(self._stack.top, result.scalar)
            arithmetic.binary(op.DIVIDE)
        return result

    def _compare_pointers(self, operator: i64, left: CType, right: CType, position: i64) -> CType:
        parser, stack = self._parser, self._stack
        has_nullptr = left is self._types.null_pointer or right is self._types.null_pointer
        if has_nullptr and operator < tk.EQUAL:
            raise self.invalid_operands(operator, left, right, position)
        if left.kind == right.kind:
            if left is not right and left.base.kind != VOID and right.base.kind != VOID:
                if not _match(left, right):
                    parser.warn(position, "", "comparison of distinct pointer types lacks a cast")
        else:
            is_swapped = left.kind != POINTER
            if is_swapped:
                stack.swap()
            other = left if is_swapped else right
            if not other.is_integer():
                raise self.invalid_operands(operator, left, right, position)
            if not parser.constants.is_null_pointer(other, stack.depth):
                if has_nullptr:
                    raise self.invalid_operands(operator, left, right, position)
                parser.warn(position, "", "comparison between pointer and integer")
            self._arithmetic.convert(stack.top, self._types.size.scalar)
            if is_swapped:
                stack.swap()
        self._arithmetic.compare(tk.OPERATIONS[operator - tk.STAR])
        return self._types.integer


def _match(left: CType, right: CType) -> bool:
    return match_unqualified(unqualified(left.base), unqualified(right.base))

"""Arithmetic, comparisons and conversions on the value stack, with folding and identities."""

from __future__ import annotations

from coachwhip.codegen import folding
from coachwhip.codegen.cells import WEAK, Global
from coachwhip.codegen.folding import real_of
from coachwhip.codegen.reals import Real, combine
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import ADDRESS, CELL, CONSTANT, MEMORY, OFFSET_LIMIT, Value
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import (
    F32,
    F128,
    I32,
    I64,
    U32,
    U64,
    is_float,
    is_narrow,
    is_signed,
    size_of,
)
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.codegen.generator import Generator


def exact_log2(number: i64) -> i64:
    """The power of two that `number` is, or -1."""
    if number <= 0 or number & (number - 1):
        return -1
    power: i64 = 0
    while number > 1:
        number >>= 1
        power += 1
    return power


@final
class Arithmetic:
    def __init__(self, generator: Generator, stack: ValueStack) -> None:
        self._generator: Final = generator
        self._stack: Final = stack
        self._rounding_varies: Final = generator.rounding_varies

    def convert(self, value: Value, type_: i64) -> None:
        """Convert a scalar that is on the stack."""
        if value.operation:
            is_truth = value.operation >= op.FIRST_CONDITION
            if is_truth and type_ == I32:
                return
            self._stack.evaluate(value)
            if is_truth and type_ <= U32:
                value.type = type_
        source = value.type
        if source == type_:
            return
        if value.kind == CONSTANT and not (
            self._rounding_varies and self._rounds(real_of(value), type_)
        ):
            folding.fold_conversion(value, type_)
        elif source <= U64 and type_ <= U64:
            self._convert_integer(value, type_)
        elif source >= F128 or type_ >= F128:
            self._generator.wide.convert(value, type_)
        elif is_narrow(source) or is_narrow(type_):
            self.convert(value, I32)
            self.convert(value, type_)
        else:
            value.set_cell(CELL, type_, self._stack.reach.target.convert(type_, value))

    def _rounds(self, real: Real, type_: i64) -> bool:
        """Whether making a constant of it would preempt the running program's rounding mode."""
        return self._stack.reach.is_live and folding.needs_rounding(real, type_)

    def _result_rounds(self, operation: i64, left: Value, right: Value) -> bool:
        if not is_float(left.type):
            return False
        return self._rounds(combine(operation, real_of(left), real_of(right)), left.type)

    def _convert_integer(self, value: Value, type_: i64) -> None:
        source = value.type
        old_size = size_of(source)
        new_size = size_of(type_)
        if value.kind == ADDRESS and new_size != old_size:
            self._stack.to_cell(value)
        if new_size <= old_size:
            if is_narrow(type_) and value.kind != MEMORY:
                self.extend(value, type_)
            elif new_size < old_size and value.kind == CELL and self._narrows_by_converting():
                value.set_cell(CELL, type_, self._stack.reach.target.convert(type_, value))
            else:
                value.type = type_
        elif is_narrow(type_) and is_signed(source) and not is_signed(type_):
            self._stack.to_cell(value)
            self.extend(value, type_)
        elif type_ >= I64:
            value.set_cell(CELL, type_, self._stack.reach.target.convert(type_, value))
        else:
            self._stack.to_cell(value)
            value.type = type_

    def _narrows_by_converting(self) -> bool:
        return self._stack.reach.target.narrows_by_converting

    def extend(self, value: Value, type_: i64) -> None:
        """Make a narrow value from the low bits of a cell. A store to memory will not need to."""
        value.type = I32
        value.operation = op.CONVERT
        value.right.type = type_

    def unary(self, operation: i64) -> None:
        value = self._stack.top
        if value.operation:
            self._stack.evaluate(value)
        if value.kind == CONSTANT:
            folding.fold_unary(operation, value)
        elif value.type >= F128:
            self._generator.wide.unary(operation)
        else:
            value.set_cell(CELL, value.type, self._stack.reach.target.unary(operation, value))

    def binary(self, operation: i64) -> None:
        """Replace the top two values, of one type but for a shift's count, with their result."""
        stack = self._stack
        left = stack.under()
        right = stack.top
        if right.operation:
            stack.evaluate(right)
        if right.kind == CONSTANT:
            if left.is_constant():
                waits = self._rounding_varies and self._result_rounds(operation, left, right)
                if not waits and folding.fold_binary(operation, left, right, stack.reach.is_live):
                    stack.pop()
                    return
            elif right.type <= U64 and (left.operation >= op.CONVERT or left.type <= U64):
                stack.pop()
                self._apply_constant(operation, left, right.number)
                return
        elif left.is_constant() and op.commutes(operation):
            stack.swap()
            self.binary(operation)
            return
        if left.operation:
            stack.evaluate(left)
        if left.type >= F128:
            self._generator.wide.binary(operation)
            return
        if operation == op.SUBTRACT and _share_a_base(left, right):
            folding.set_bits(left, left.type, int(left.number) - int(right.number))
        else:
            left.operation = operation
            left.right.take(right)
        stack.pop()

    def binary_constant(self, operation: i64, number: i64) -> None:
        """Apply an operation to the integer on top and a constant of its type."""
        stack = self._stack
        top = stack.top
        if top.operation >= op.CONVERT:
            stack.evaluate(top)
        stack.push_constant(top.type, folding.wrapped(top.type, number))
        self.binary(operation)

    def _apply_constant(self, operation: i64, left: Value, number: i64) -> None:
        if -OFFSET_LIMIT < number < OFFSET_LIMIT:
            if operation == op.SUBTRACT:
                operation = op.ADD
                number = -number
            if operation == op.ADD and self._absorb_addend(left, number):
                return
        elif left.kind == ADDRESS and not left.operation and not self._stack.reach.is_live:
            # An address constant, which ends up in a relocation, may be any distance away.
            if operation == op.ADD or operation == op.SUBTRACT:
                distance = int(number) if operation == op.ADD else -int(number)
                offset = folding.signed_word(distance + int(left.number))
                left.number = folding.wrapped(I32 if left.type <= U32 else I64, offset)
                return
        if left.operation:
            self._stack.evaluate(left)
        if operation == op.MULTIPLY or operation >= op.DIVIDE:
            power = exact_log2(number)
            if power >= 0 and operation == op.MULTIPLY:
                operation, number = op.SHIFT_LEFT, power
            elif power >= 0 and not is_signed(left.type):
                if operation == op.DIVIDE:
                    operation, number = op.SHIFT_RIGHT, power
                elif operation == op.REMAINDER:
                    operation, number = op.AND, number - 1
        if number == 0 and operation != op.MULTIPLY and operation != op.AND:
            if operation <= op.SHIFT_RIGHT:
                return
        left.operation = operation
        left.right.set_constant(left.type, folding.wrapped(left.type, number))

    def _absorb_addend(self, left: Value, number: i64) -> bool:
        if left.operation == op.ADD and left.right.kind == CONSTANT:
            if -OFFSET_LIMIT < left.right.number < OFFSET_LIMIT:
                left.right.number = folding.wrapped(left.type, left.right.number + number)
                return True
        elif left.kind == ADDRESS and not left.operation:
            if -OFFSET_LIMIT - number < left.number < OFFSET_LIMIT - number:
                left.number += number
                return True
        return False

    def compare(self, condition: i64) -> None:
        """Replace the top two values, of one type, with a test: an I32 that is 0 or 1."""
        stack = self._stack
        left = stack.under()
        right = stack.top
        if right.operation:
            stack.evaluate(right)
        if right.kind == CONSTANT:
            if right.number == 0 and right.type <= U64 and condition <= op.NOT_EQUAL:
                stack.pop()
                self.test()
                if condition == op.EQUAL:
                    self.negate_test()
                return
            if left.is_constant():
                left.set_constant(I32, i64(folding.fold_comparison(condition, left, right)))
                stack.pop()
                return
        elif left.is_constant():
            stack.swap()
            self.compare(op.mirrored(condition))
            return
        if left.operation:
            stack.evaluate(left)
        if left.type >= F128:
            self._generator.wide.compare(condition)
            return
        if _share_a_base(left, right):
            left.type = right.type = I64
            left.set_constant(I32, i64(folding.fold_comparison(condition, left, right)))
        else:
            left.operation = condition
            left.right.take(right)
        stack.pop()

    def test(self) -> None:
        """Replace the scalar on top with the test that it is not zero."""
        value = self._stack.top
        if value.operation >= op.FIRST_CONDITION:
            return
        if value.operation == op.AND:
            value.operation = op.COMMON_BITS
            return
        if value.operation:
            self._stack.evaluate(value)
        if value.kind == CONSTANT:
            value.set_constant(I32, i64(folding.is_nonzero(value)))
        elif value.kind == ADDRESS and _is_never_null(value, self._stack.reach.is_live):
            value.set_constant(I32, 1)
        elif value.type >= F128:
            self._stack.push_constant(value.type, 0)
            self._generator.wide.compare(op.NOT_EQUAL)
        else:
            value.operation = op.NOT_EQUAL
            value.right.set_constant(value.type, 0)
            if value.type >= F32:
                value.right.high = 0

    def negate_test(self) -> None:
        stack = self._stack
        value = stack.top
        if not value.operation:
            value.number ^= 1
            return
        value.operation = op.negated(value.operation)
        if stack.is_open:
            stack.if_true, stack.if_false = stack.if_false, stack.if_true


def _share_a_base(left: Value, right: Value) -> bool:
    """Whether two values are constant offsets from the address of one global."""
    return (
        left.kind == ADDRESS
        and right.kind == ADDRESS
        and left.cell is right.cell
        and isinstance(left.cell, Global)
        and not left.scale
        and not right.scale
    )


def _is_never_null(address: Value, will_run: bool) -> bool:
    """A constant expression cannot wait to see whether a symbol is made weak."""
    cell = address.cell
    if not isinstance(cell, Global) or address.scale:
        return False
    return cell.is_sure_to_exist() if will_run else cell.linkage != WEAK

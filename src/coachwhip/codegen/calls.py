"""Calls, returns, variadic arguments and intrinsics on the value stack."""

from __future__ import annotations

from coachwhip.codegen.arithmetic import Arithmetic
from coachwhip.codegen.cells import EXTERNAL, Global
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import ADDRESS, CELL, MEMORY, Operand, Value
from coachwhip.platform.scalars import BLOCK, F128, VOID, Shape, is_narrow, scalar_shape
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.codegen.generator import Generator


@final
class Calls:
    def __init__(
        self, generator: Generator, stack: ValueStack, arithmetic: Arithmetic, pointer: i64
    ) -> None:
        self._generator: Final = generator
        self._stack: Final = stack
        self._arithmetic: Final = arithmetic
        self._pointer: Final = pointer
        self._routines: Final[dict[bytes, Global]] = {}

    def describe_block(self, shape: Shape) -> None:
        """Give the shape of the block on top, which is about to be passed."""
        self._stack.top.shape = shape

    def call(
        self, count: i64, result: i64, shape: Shape | None, is_variadic: bool, unnamed: i64 = 0
    ) -> None:
        """Replace a function's address and `count` arguments with the result."""
        stack = self._stack
        last = stack.depth
        callee = last - count
        for depth in range(last, callee - 1, -1):
            self._prepare(stack.slots[depth])
        if callee > 1:
            stack.settle(callee - 1)
        if F128 <= result < BLOCK:
            shape = scalar_shape(result)
        cell = stack.reach.target.call(
            stack.slots, callee, last, result, shape, is_variadic, unnamed
        )
        stack.depth = callee
        value = stack.slots[callee]
        stack.top = value
        if result == VOID:
            value.set_constant(VOID, 0)
        else:
            value.set_cell(MEMORY if result >= F128 else CELL, result, cell)
            if is_narrow(result):
                self._arithmetic.extend(value, result)

    def _prepare(self, value: Value) -> None:
        if value.operation:
            self._stack.evaluate(value)
        elif F128 <= value.type < BLOCK:
            self._generator.wide.to_memory(value)
            value.shape = scalar_shape(value.type)

    def call_routine(
        self, name: bytes, count: i64, result: i64, shape: Shape | None = None
    ) -> None:
        """Replace `count` arguments with the result of a library routine."""
        routine = self._routines.get(name)
        if routine is None:
            routine = self._routines[name] = Global(name, EXTERNAL, True)
        stack = self._stack
        first = stack.depth - count + 1
        stack.push().set_cell(ADDRESS, self._pointer, routine)
        for depth in range(first, first + count):
            stack.push_copy(stack.slots[depth])
        self.call(count, result, shape, False)
        stack.drop_under(count)

    def return_value(self) -> None:
        stack = self._stack
        self._prepare(stack.top)
        stack.reach.target.return_(stack.top)
        stack.pop()
        stack.reach.stop()

    def return_nothing(self) -> None:
        self._stack.reach.target.return_(None)
        self._stack.reach.stop()

    def intrinsic(self, operation: i64, count: i64, type_: i64) -> None:
        """Replace `count` operands with the result of a named operation."""
        stack = self._stack
        operands: list[Operand] = []
        for _ in range(count):
            operands.insert(0, stack.operand(stack.top))
            stack.pop()
        stack.settle(stack.depth)
        cell = stack.reach.target.intrinsic(operation, type_, operands)
        stack.push_void()
        if type_ != VOID:
            stack.top.set_cell(CELL, type_, cell)
            if is_narrow(type_):
                self._arithmetic.extend(stack.top, type_)

    def prefetch(self) -> None:
        """Pop an address, which need not be valid, of memory that will soon be wanted."""
        stack = self._stack
        if stack.reach.target.optimises:
            stack.reach.target.prefetch(stack.operand(stack.top))
        stack.drop()

    def start_variadic(self) -> None:
        """Pop the address of an argument list, and point that at the unnamed arguments."""
        stack = self._stack
        address = stack.operand(stack.top)
        stack.settle(stack.depth - 1)
        stack.reach.target.start_variadic(address)
        stack.pop()

    def next_variadic(self, shape: Shape) -> None:
        """Replace the address of an argument list with that of its next argument."""
        stack = self._stack
        address = stack.operand(stack.top)
        stack.settle(stack.depth - 1)
        address.set_cell(CELL, self._pointer, stack.reach.target.next_variadic(address, shape))

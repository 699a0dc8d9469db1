"""Places on the value stack: naming them, taking their addresses, reading and writing them."""

from __future__ import annotations

from coachwhip.codegen.arithmetic import Arithmetic
from coachwhip.codegen.cells import NOWHERE, VARIABLE, Cell, Global
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import (
    ADDRESS,
    BIT_FIELD,
    CELL,
    CONSTANT,
    MEMORY,
    NO_CELL,
    OFFSET_LIMIT,
    PLACE,
    VOLATILE,
    Value,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, F128, size_of
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.codegen.generator import Generator


@final
class Places:
    def __init__(
        self, generator: Generator, stack: ValueStack, arithmetic: Arithmetic, pointer: i64
    ) -> None:
        self._generator: Final = generator
        self._stack: Final = stack
        self._arithmetic: Final = arithmetic
        self._pointer: Final = pointer

    def push(self, cell: Cell, type_: i64) -> None:
        """Push a local, or a global that is not thread-local, as a place."""
        value = self._stack.push()
        value.set_cell(CELL if cell.storage == VARIABLE else MEMORY, type_, cell)
        value.flags = PLACE

    def push_global(self, symbol: Global, type_: i64) -> None:
        self.push(symbol, type_)
        if symbol.is_thread_local:
            self._stack.top.cell = self._stack.reach.target.thread_address(symbol, self._pointer)

    def push_value(self, cell: Cell, type_: i64) -> None:
        self.push(cell, type_)
        self._stack.top.flags = 0

    def push_scratch(self, type_: i64, size: i64, alignment: i64) -> None:
        """Push a place that lasts until the end of the statement."""
        self.push(self._stack.reach.target.new_scratch(size, alignment), type_)

    def mark_volatile(self) -> None:
        self._stack.top.flags |= VOLATILE

    def take_address(self) -> None:
        """Replace the place on top, or a value that lives in memory, with its address."""
        value = self._stack.top
        if value.kind != MEMORY:
            raise AssertionError("the address of a local that was declared to have none")
        value.type = self._pointer
        value.flags = 0
        value.kind = CONSTANT if value.cell.storage == NOWHERE else ADDRESS

    def dereference(self, type_: i64) -> None:
        """Replace the address on top with the place that it points to."""
        value = self._stack.top
        offset: i64 = 0
        if value.operation == op.ADD and value.right.kind == CONSTANT and value.kind != ADDRESS:
            if -OFFSET_LIMIT < value.right.number < OFFSET_LIMIT:
                offset = value.right.number
                value.operation = op.NONE
        if value.is_constant() and not self._stack.reach.is_live:
            value.cell = NO_CELL
        elif value.is_constant() and -OFFSET_LIMIT < value.number < OFFSET_LIMIT:
            value.cell = NO_CELL
        elif value.operation or value.kind != ADDRESS:
            self._stack.to_cell(value)
            value.number = offset
        value.kind = MEMORY
        value.type = type_
        value.flags = PLACE

    def select(self, offset: i64, type_: i64) -> None:
        """Replace the place or block on top with the place `offset` bytes into it."""
        value = self._stack.top
        volatile = value.flags & VOLATILE
        if -OFFSET_LIMIT - offset < value.number < OFFSET_LIMIT - offset:
            value.number += offset
            value.type = type_
        else:
            self.take_address()
            self._arithmetic.binary_constant(op.ADD, offset)
            self.dereference(type_)
        value.flags = PLACE | volatile

    def select_bits(self, first_bit: i64, width: i64, type_: i64) -> None:
        """Like `select`, for a bit-field that reads and is written as `type_`."""
        self.select(first_bit >> 3, type_)
        value = self._stack.top
        value.flags |= BIT_FIELD
        value.bit_offset = first_bit & 7
        value.bit_width = width

    def index(self, size: i64) -> None:
        """Replace an address and a count of its width with the address that many elements on."""
        stack = self._stack
        base = stack.under()
        count = stack.top
        if count.is_constant() or base.is_constant() or size > 8 or size & (size - 1) or not size:
            self._arithmetic.binary_constant(op.MULTIPLY, size)
            size = 1
            if count.is_constant() or base.is_constant():
                self._arithmetic.convert(count, self._pointer)
                self._arithmetic.binary(op.ADD)
                return
        stack.to_cell(count)
        if base.operation or base.kind != ADDRESS or base.scale:
            stack.to_cell(base)
        base.kind = ADDRESS
        base.index = count.cell
        base.scale = size
        stack.pop()

    def load(self) -> None:
        """Replace the place on top with its value."""
        value = self._stack.top
        flags = value.flags
        if flags & BIT_FIELD:
            self._generator.bit_fields.load()
            return
        value.flags = flags & VOLATILE  # a block is read later, by whatever copies it
        if flags & VOLATILE and value.type < F128:
            self._stack.to_cell(value)

    def store(self) -> None:
        """Assign the scalar on top to the place below it, and leave only the value."""
        stack = self._stack
        place = stack.under()
        value = stack.top
        if place.kind == CELL:
            self._store_variable(place, value)
        elif place.flags & BIT_FIELD:
            self._generator.bit_fields.store()
            return
        elif place.type >= F128:
            self._generator.wide.to_memory(value)
            self.store_block(size_of(place.type))
            return
        else:
            self._store_memory(place, value)
        stack.pop()

    def assign(self) -> None:
        """Like `store`, but leave nothing."""
        self.store()
        self._stack.drop()

    def _store_variable(self, place: Value, value: Value) -> None:
        stack = self._stack
        if stack.depth > 2:
            stack.save_reads_of(place.cell, stack.depth - 2)
        if _updates(place, value):
            stack.reach.target.update(value.operation, place, value.right)
        else:
            stack.reach.target.store(place, stack.operand(value))
        place.flags = 0

    def _store_memory(self, place: Value, value: Value) -> None:
        stack = self._stack
        if stack.depth > 2:
            stack.settle(stack.depth - 2)
        if _updates(place, value) and not place.flags & VOLATILE:
            # The value's claim on the address passes to the result, which reads the place again.
            stack.reach.target.update(value.operation, place, value.right)
            place.flags = 0
            return
        if value.operation != op.CONVERT and not value.is_constant():
            stack.to_cell(value)
        value.retain()
        stack.reach.target.store(place, value)
        place.take(value)
        if value.operation:
            self._arithmetic.extend(place, value.right.type)

    def store_block(self, size: i64) -> None:
        """Copy the block on top to the place below it, and leave only the copy."""
        stack = self._stack
        place = stack.under()
        stack.settle(stack.depth - 2)
        place.retain()
        stack.reach.target.copy(place, stack.top, size)
        place.flags = 0
        stack.pop()

    def zero(self, size: i64) -> None:
        """Pop a place, and clear `size` bytes there."""
        stack = self._stack
        stack.settle(stack.depth - 1)
        stack.reach.target.zero(stack.top, size)
        stack.pop()

    def spill(self) -> None:
        """Move the scalar on top to scratch storage, and leave that as a place."""
        stack = self._stack
        type_ = stack.operand(stack.top).type
        self.push_scratch(type_, size_of(type_), size_of(type_))
        stack.swap()
        scratch = stack.under().cell
        self.assign()
        self.push(scratch, type_)

    def reinterpret(self, type_: i64) -> None:
        """Read the bits of the scalar on top as another type."""
        self.spill()
        self.select(0, type_)
        if type_ != BLOCK:
            self.load()


def _updates(place: Value, value: Value) -> bool:
    """Whether `value` is a binary operation whose left operand is `place`."""
    return op.NONE < value.operation < op.NEGATE and value.is_same_as(place)

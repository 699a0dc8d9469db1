"""The value stack, which delays each operation until its consumer is known.

Memory is read in program order: a delayed read is settled before any store, call or branch. A
variable's value is saved before a store to it, unless a call or branch came between; then it is
read by the operation that consumes it, which no C program can tell.
"""

from __future__ import annotations

from coachwhip.codegen.cells import TEMPORARY, Cell, Label
from coachwhip.codegen.folding import fold_comparison, is_nonzero
from coachwhip.codegen.reach import Reach
from coachwhip.codegen.values import (
    CELL,
    CONSTANT,
    MEMORY,
    PLACE,
    SETTLED,
    Operand,
    Value,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F128, I32, VOID
from coachwhip.support.native import Final, append, final, i64, vec


@final
class ValueStack:
    def __init__(self, reach: Reach) -> None:
        self.reach: Final = reach
        self.top = Value()  # the slot at depth 0 is never used
        self.slots = vec[Value]([self.top])
        self.depth: i64 = 0
        # After `a && b`, the top is the test of `b`, and jumps from `a` wait for their label.
        self.is_open = False
        self.if_true: Label | None = None
        self.if_false: Label | None = None
        self._spare: Final = Operand()

    def push(self) -> Value:
        """Add a slot, for the caller to fill."""
        if self.is_open:
            self.evaluate(self.top)
        depth = self.depth + 1
        self.depth = depth
        if depth == len(self.slots):
            self.slots = append(self.slots, Value())
        value = self.slots[depth]
        value.operation = op.NONE
        self.top = value
        return value

    def push_constant(self, type_: i64, number: i64) -> None:
        value = self.push()
        value.set_constant(type_, number)
        value.high = 0

    def push_void(self) -> None:
        self.push().set_constant(VOID, 0)

    def push_copy(self, original: Value) -> None:
        """Push another reference to a value or place that is on the stack."""
        if original.operation:
            self.evaluate(original)
        value = self.push()
        value.take(original)
        value.retain()
        value.bit_offset = original.bit_offset
        value.bit_width = original.bit_width

    def duplicate(self) -> None:
        self.push_copy(self.top)

    def pop(self) -> None:
        """Remove the top slot, whose operands something has consumed."""
        self.depth -= 1
        self.top = self.slots[self.depth]

    def clear(self) -> None:
        self._close()
        self.depth = 0
        self.top = self.slots[0]

    def drop(self) -> None:
        """Discard the top value."""
        if self.is_open:
            self._place_open_labels()
        self.release(self.top)
        self.pop()

    def release(self, value: Value) -> None:
        self.release_operand(value)
        if value.operation:
            if value.operation != op.CONVERT:
                self.release_operand(value.right)
            value.operation = op.NONE

    def release_operand(self, operand: Operand) -> None:
        if operand.kind != CONSTANT:
            if operand.cell.storage == TEMPORARY:
                self.reach.target.release(operand.cell)
            if operand.scale and operand.index.storage == TEMPORARY:
                self.reach.target.release(operand.index)

    def under(self) -> Value:
        """The value below the top, which the caller may emit code for."""
        if self.is_open:
            self.evaluate(self.top)
        return self.slots[self.depth - 1]

    def swap(self) -> None:
        lower = self.under()
        upper = self.top
        lower.flags &= ~SETTLED
        upper.flags &= ~SETTLED
        self.slots[self.depth - 1] = upper
        self.slots[self.depth] = lower
        self.top = lower

    def drop_under(self, count: i64) -> None:
        """Discard `count` values from below the top."""
        for _ in range(count):
            self.swap()
            self.drop()

    def evaluate(self, value: Value) -> None:
        """Emit a value's pending operation."""
        operation = value.operation
        if self.is_open:
            self._evaluate_open()
            if not value.operation:
                return
        value.operation = op.NONE
        target = self.reach.target
        if operation >= op.FIRST_CONDITION:
            value.set_cell(CELL, I32, target.compare(operation, value, value.right))
        elif operation == op.CONVERT:
            type_ = value.right.type
            value.set_cell(CELL, type_, target.convert(type_, value))
        else:
            value.set_cell(CELL, value.type, target.binary(operation, value, value.right))

    def operand(self, value: Value) -> Operand:
        if value.operation:
            self.evaluate(value)
        return value

    def to_cell(self, value: Value) -> None:
        """Get a scalar into a temporary or variable."""
        if value.operation:
            self.evaluate(value)
        elif value.kind != CELL:
            value.set_cell(CELL, value.type, self.reach.target.load(value))

    def snapshot(self, value: Value) -> None:
        """Read a scalar now, so that nothing later can change it."""
        if value.operation:
            self.evaluate(value)
        elif value.kind != CONSTANT and value.type < F128:
            if value.kind != CELL or value.cell.storage != TEMPORARY:
                value.set_cell(CELL, value.type, self.reach.target.load(value))

    def settle(self, depth: i64) -> None:
        """Do the delayed reads of memory in the slots up to `depth`."""
        if not self.reach.is_live:
            return
        while depth > 0:
            value = self.slots[depth]
            was_settled = value.flags & SETTLED
            if value.operation:
                self.evaluate(value)
            elif value.kind == MEMORY and not value.flags & PLACE and value.type < F128:
                self.to_cell(value)
            value.flags |= SETTLED
            if was_settled:
                return
            depth -= 1

    def save_reads_of(self, variable: Cell, depth: i64) -> None:
        """Make the slots up to `depth` independent of a variable that is about to change."""
        if not self.reach.is_live:
            return
        while depth > 0:
            value = self.slots[depth]
            if value.flags & SETTLED:
                return
            if value.kind != CELL or not value.flags & PLACE:
                self._save_read(value, variable)
            if value.operation and value.operation != op.CONVERT:
                self._save_read(value.right, variable)
            depth -= 1

    def _save_read(self, operand: Operand, variable: Cell) -> None:
        if operand.kind == CONSTANT:
            return
        if operand.cell is variable:
            operand.cell = self._copy_of(variable)
        if operand.scale and operand.index is variable:
            operand.index = self._copy_of(variable)

    def _copy_of(self, variable: Cell) -> Cell:
        self._spare.set_cell(CELL, variable.type, variable)
        return self.reach.target.load(self._spare)

    def branch(self, when: bool, destination: Label | None) -> Label:
        """Pop a test, and jump if its outcome is `when`. Return the label jumped to.

        A test is a pending comparison or an integer constant.
        """
        taken = self.if_true if when else self.if_false
        other = self.if_false if when else self.if_true
        if self.is_open:
            self._close()
        if destination is None:
            destination = Label() if taken is None else taken
        elif taken is not None:
            self.reach.redirect(taken, destination)
        test = self.top
        self.pop()
        if self.depth:
            self.settle(self.depth)
        if not test.operation:
            if is_nonzero(test) == when:
                self.reach.jump(destination)
        elif test.kind == CONSTANT and test.right.kind == CONSTANT:
            if fold_comparison(test.operation, test, test.right) == when:
                self.reach.jump(destination)
        elif self.reach.is_live:
            condition = test.operation if when else op.negated(test.operation)
            destination.is_used = True
            self.reach.output.branch(condition, test, test.right, destination)
        if other is not None:
            self.reach.place(other)
        return destination

    def add_exit(self, outcome: bool, label: Label) -> None:
        """Make the test on top also have `outcome` by way of the jumps to `label`."""
        test = self.top
        if not test.operation:
            # Only a pending operation gets evaluated, so the constant becomes one.
            test.operation = op.NOT_EQUAL
            test.right.set_constant(I32, 0)
        existing = self.if_true if outcome else self.if_false
        if existing is not None:
            self.reach.redirect(existing, label)
        if outcome:
            self.if_true = label
        else:
            self.if_false = label
        self.is_open = True

    def _close(self) -> None:
        self.is_open = False
        self.if_true = self.if_false = None

    def _place_open_labels(self) -> None:
        labels = [self.if_true, self.if_false]
        self._close()
        for label in labels:
            if label is not None:
                self.reach.place(label)

    def _evaluate_open(self) -> None:
        """Turn the jumps of the test on top into 0 or 1."""
        reach = self.reach
        value = self.top
        exits = [(1, self.if_true), (0, self.if_false)]
        self._close()
        self.evaluate(value)
        end = Label()
        for outcome, label in exits:
            if label is not None:
                reach.target.carry(value)
                reach.jump(end)
                reach.place(label)
                value.set_constant(I32, outcome)
        reach.target.carry(value)
        reach.place(end)
        value.set_cell(CELL, I32, reach.target.receive(I32))

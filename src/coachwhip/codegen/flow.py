"""Control flow that takes or leaves values on the stack."""

from __future__ import annotations

from coachwhip.codegen.arithmetic import Arithmetic
from coachwhip.codegen.cells import Label
from coachwhip.codegen.reach import Reach
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import CELL, Case
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, final, i64


@final
class Flow:
    def __init__(self, stack: ValueStack, arithmetic: Arithmetic) -> None:
        self._stack: Final = stack
        self._reach: Final[Reach] = stack.reach
        self._arithmetic: Final = arithmetic

    def jump(self, label: Label) -> None:
        if self._stack.depth:
            self._stack.settle(self._stack.depth)
        self._reach.jump(label)

    def branch(self, when: bool) -> Label:
        """Pop a scalar, and jump to a new label if its truth is `when`."""
        self._arithmetic.test()
        return self._stack.branch(when, None)

    def branch_to(self, when: bool, label: Label) -> None:
        self._arithmetic.test()
        self._stack.branch(when, label)

    def compare_and_branch(self, condition: i64, when: bool) -> Label:
        self._arithmetic.compare(condition)
        return self._stack.branch(when, None)

    def finish_short_circuit(self, outcome: bool, label: Label) -> None:
        """Complete `&&` or `||`, whose left side jumped to `label` to give `outcome`."""
        self._arithmetic.test()
        self._stack.add_exit(outcome, label)

    def carry(self) -> i64:
        """Pop a scalar, to be received after the jump or label that comes next. Give its type."""
        stack = self._stack
        value = stack.operand(stack.top)
        stack.settle(stack.depth - 1)
        self._reach.target.carry(value)
        stack.pop()
        return value.type

    def receive(self, label: Label, type_: i64) -> None:
        """Place a label, and push the scalar that was carried to it."""
        self._reach.place(label)
        value = self._stack.push()
        value.set_cell(CELL, type_, self._reach.target.receive(type_))

    def begin_choice(self) -> Label:
        """Pop a scalar. If it is true, the code up to `otherwise` gives the choice's value."""
        return self.branch(False)

    def otherwise(self, if_false: Label) -> Label:
        end = Label()
        self.carry()
        self.jump(end)
        self._reach.place(if_false)
        return end

    def end_choice(self, end: Label) -> None:
        self.receive(end, self.carry())

    def jump_indirect(self) -> None:
        stack = self._stack
        address = stack.operand(stack.top)
        stack.settle(stack.depth - 1)
        self._reach.target.jump_indirect(address)
        stack.pop()
        self._reach.stop()

    def switch(self, cases: list[Case], default: Label) -> None:
        """Pop an integer and jump by it. The cases are in ascending order."""
        stack = self._stack
        if self._reach.is_live:
            default.is_used = True
            self._reach.output.switch(stack.operand(stack.top), cases, default)
        stack.pop()
        self._reach.stop()

    def expect(self) -> None:
        """Pop an integer, which the one below it nearly always equals."""
        stack = self._stack
        is_known, likely = stack.top.is_constant(), stack.top.number
        stack.drop()
        value = stack.top
        if is_known and self._reach.target.optimises and not value.is_constant():
            stack.operand(value)
            value.set_cell(CELL, value.type, self._reach.target.expect(value, likely))

    def trap(self) -> None:
        self._reach.target.intrinsic(op.TRAP, 0, [])
        self._reach.stop()

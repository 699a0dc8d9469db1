"""`switch` and its labels (C17 6.8.4.2). The dispatch is emitted after the body."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell, Label
from coachwhip.codegen.folding import integer_of, set_bits, signed_word
from coachwhip.codegen.values import Case, Operand
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.jumps import Exit
from coachwhip.frontend.c.types import CType
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Switch:
    def __init__(self, type_: CType, exits: Exit | None) -> None:
        self.type: Final = type_
        self.exits: Final = exits
        self.dispatch: Final = Label()
        self.constant: int | None = None  # the controlling value, if it is known
        self.wide_value: Cell | None = None  # where it is, if no register can hold it
        self.cases: Final[list[tuple[int, int, int, Label]]] = []  # with their positions
        self.default: Label | None = None
        self.is_resolved = False  # a case has matched the constant


@final
class Switches:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._generator: Final = parser.generator
        self._reach: Final = parser.generator.reach
        self._scratch: Final = Operand()
        self.current: Switch | None = None

    def begin(self, type_: CType, position: i64) -> Switch:
        """Pop the controlling value, and leave for the dispatch."""
        parser, generator = self._parser, self._generator
        if not type_.is_integer():
            raise parser.error(position, "switch quantity is not an integer")
        switch = Switch(parser.conversions.promote(type_), parser.jumps.exits)
        if generator.stack.top.is_constant():
            switch.constant = integer_of(generator.stack.top)
            generator.stack.drop()
        elif switch.type.size > 8:
            # The statements of the body would take back anything less lasting.
            switch.wide_value = generator.new_storage(switch.type.size, switch.type.alignment)
            parser.assignments.initialize(switch.wide_value, switch.type)
        else:
            generator.flow.carry()
        generator.flow.jump(switch.dispatch)
        return switch

    def labels(self) -> None:
        """Parse a run of `case` and `default` labels, which share one place."""
        cursor = self._cursor
        switch = self.current
        if switch is None:
            raise cursor.error(f"'{cursor.name().text()}' label is not within a switch statement")
        if self._parser.jumps.exits is not switch.exits:
            self._parser.jumps.check_entry(
                switch.exits, self._parser.jumps.exits, cursor.position()
            )
        label = Label()
        can_match = False
        while cursor.kind == tk.CASE or cursor.kind == tk.DEFAULT:
            if cursor.kind == tk.CASE:
                can_match = self._case(switch, label) or can_match
            elif switch.default is None:
                switch.default = label
                can_match = can_match or not switch.is_resolved
                cursor.advance()
            else:
                raise cursor.error("multiple default labels in one switch")
            cursor.expect(tk.COLON)
        self._reach.place_entry(label, can_match and switch.dispatch.is_used)

    def _case(self, switch: Switch, label: Label) -> bool:
        cursor = self._cursor
        position = cursor.position()
        cursor.advance()
        low = high = self._case_value(switch)
        if cursor.accept(tk.ELLIPSIS):
            high = self._case_value(switch)
        if high < low:
            self._parser.warn(position, "", "empty range specified")
            return False
        switch.cases.append((low, high, position, label))
        if switch.constant is None:
            return True
        switch.is_resolved = switch.is_resolved or low <= switch.constant <= high
        return low <= switch.constant <= high

    def _case_value(self, switch: Switch) -> int:
        set_bits(self._scratch, switch.type.scalar, self._parser.constants.integer("case label"))
        value = integer_of(self._scratch)
        if switch.type.precision:  # as in gcc, a wide bit-field's type has only its own bits
            count: int = 1 << int(switch.type.precision)
            half = count >> 1 if switch.type.is_signed() else 0
            return (value + half) % count - half
        return value

    def finish(self, switch: Switch, end: Label, position: i64) -> None:
        generator = self._generator
        cases = sorted(switch.cases, key=_lowest)
        for index in range(1, len(cases)):
            if cases[index][0] <= cases[index - 1][1]:
                first, second = sorted([cases[index - 1][2], cases[index][2]])
                note = "first used here"
                raise self._parser.diagnostics.error(second, "duplicate case value", first, note)
        default = end if switch.default is None else switch.default
        if switch.constant is not None:
            for low, high, _, label in cases:
                default = label if low <= switch.constant <= high else default
            self._reach.redirect(switch.dispatch, default)
            return
        if self._parser.debugging is not None:
            self._parser.debugging.statement(position)
        if switch.wide_value is None:
            generator.flow.receive(switch.dispatch, switch.type.scalar)
        else:
            self._reach.place(switch.dispatch)
            generator.places.push_value(switch.wide_value, switch.type.scalar)
        if switch.type.size > 8:
            self._compare_one_by_one(switch, default)
            return
        ranges = [Case(signed_word(low), signed_word(high), label) for low, high, _, label in cases]
        generator.flow.switch(ranges, default)

    def _compare_one_by_one(self, switch: Switch, default: Label) -> None:
        generator = self._generator
        stack = generator.stack
        for low, high, _, label in switch.cases:
            stack.duplicate()
            self._push(switch, low)
            below = generator.flow.compare_and_branch(op.LESS, True)
            stack.duplicate()
            self._push(switch, high)
            generator.arithmetic.compare(op.LESS_EQUAL)
            generator.flow.branch_to(True, label)
            self._reach.place(below)
        stack.drop()
        generator.flow.jump(default)

    def _push(self, switch: Switch, value: int) -> None:
        self._generator.stack.push_constant(switch.type.scalar, 0)
        set_bits(self._generator.stack.top, switch.type.scalar, value)


def _lowest(case: tuple[int, int, int, Label]) -> int:
    return case[0]

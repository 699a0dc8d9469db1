"""Lowers each switch to a search, whose leaves are tables, tests of a bit, or comparisons.

A table holds each case's distance from the table itself, so it needs no relocation when loaded.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.frequency import CERTAIN
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, CaseRange, Function, Instruction
from coachwhip.backend.opt.ir.numbers import magnitude
from coachwhip.backend.opt.ir.opcodes import POINTER, unsigned
from coachwhip.codegen.cells import INTERNAL, Global
from coachwhip.codegen.folding import signed_word
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, VOID
from coachwhip.support.native import Final, final, i64

_LONGEST_CHAIN: Final = 3
_SMALLEST_TABLE: Final = 5
_ENTRIES_PER_CASE: Final = 8
_ENTRIES_PER_CASE_FOR_SIZE: Final = 3
_MOST_MASKS: Final = 2


def lower_switches(function: Function, context: Context) -> None:
    order_blocks(function)
    for block in function.blocks[:]:
        if block.terminator().opcode == ir.SWITCH:
            _Switch(function, block, context).lower()


@final
class _Range:
    def __init__(self, low: int, high: int, target: Block) -> None:
        self.low: Final = low
        self.high = high
        self.target: Final = target


@final
class _Switch:
    def __init__(self, function: Function, block: Block, context: Context) -> None:
        switch = block.instructions.pop()
        self._function: Final = function
        self._context: Final = context
        self._builder: Final = Builder(function)
        self._builder.block, self._builder.position = block, switch.position
        self._value: Final = switch.inputs[0]
        self._mode: Final = switch.mode
        self._default = block

    def lower(self) -> None:
        block = self._builder.block
        targets = [self._target(block, index) for index in range(len(block.successors))]
        self._default = targets[0]
        ranges: list[_Range] = []
        for case in block.cases or []:
            low, high = magnitude(self._mode, case.low), magnitude(self._mode, case.high)
            target = targets[case.successor]
            if ranges and ranges[-1].target is target and ranges[-1].high + 1 == low:
                ranges[-1].high = high
            elif target is not self._default:
                ranges.append(_Range(low, high, target))
        for successor in block.successors:
            successor.remove_predecessor(block)
        block.successors, block.cases = [], None
        self._search(ranges)

    def _target(self, block: Block, index: i64) -> Block:
        """One with no phis, so that any number of edges can be added."""
        target = block.successors[index]
        if target.phis:
            return self._function.split_edge(block, index)
        if target.is_only_a_jump() and not target.successors[0].phis and not target.is_unlikely:
            return target.successors[0]
        return target

    def _search(self, ranges: list[_Range]) -> None:
        count = len(ranges)
        span = ranges[-1].high - ranges[0].low + 1 if ranges else 0
        targets = list(dict.fromkeys([each.target for each in ranges]))
        for_size = self._context.options.favours_size
        density = _ENTRIES_PER_CASE_FOR_SIZE if for_size else _ENTRIES_PER_CASE
        if span <= 64 and len(targets) <= _MOST_MASKS and count > len(targets) + 1:
            self._test_bits(ranges, targets)
        elif count <= _LONGEST_CHAIN:
            self._compare_each(ranges)
        elif count >= _SMALLEST_TABLE and span <= count * density:
            self._jump_by_table(ranges, targets)
        else:
            middle = _best_split(ranges)
            upper = self._function.new_block()
            likelihood = CERTAIN * (count - middle) // count
            self._branch(
                op.GREATER_EQUAL, self._mode, self._value, ranges[middle].low, upper, likelihood
            )
            self._search(ranges[:middle])
            self._builder.block = upper
            self._search(ranges[middle:])

    def _branch(
        self, condition: i64, mode: i64, value: Instruction, number: int, target: Block, chance: i64
    ) -> None:
        builder, following = self._builder, self._function.new_block()
        bound = self._function.constant(value.type, signed_word(number))
        builder.branch(condition, mode, [value, bound], target, following)
        builder.block.terminator().number = max(chance, i64(1))
        builder.block = following

    def _distance_from(self, low: int) -> Instruction:
        if not low:
            return self._value
        return self._builder.with_number(op.ADD, self._mode, self._value, signed_word(-low))

    def _compare_each(self, ranges: list[_Range]) -> None:
        for index, each in enumerate(ranges):
            chance = CERTAIN // (len(ranges) - index + 1)
            if each.low == each.high:
                self._branch(op.EQUAL, self._mode, self._value, each.low, each.target, chance)
            else:
                distance, last = self._distance_from(each.low), each.high - each.low
                self._branch(
                    op.LESS_EQUAL, unsigned(self._mode), distance, last, each.target, chance
                )
        self._function.end_with_jump(self._builder.block, self._default)

    def _index_from(self, low: int, high: int, chance_outside: i64) -> Instruction:
        """Leave for the default unless the value is from `low` to `high`."""
        distance = self._distance_from(low)
        mode = unsigned(self._mode)
        self._branch(op.GREATER, mode, distance, high - low, self._default, chance_outside)
        return self._builder.as_type(I64, distance)

    def _test_bits(self, ranges: list[_Range], targets: list[Block]) -> None:
        low = 0 if ranges[0].low >= 0 and ranges[-1].high < 64 else ranges[0].low
        index = self._index_from(low, ranges[-1].high, CERTAIN // 3)
        bit = self._builder.binary(op.SHIFT_LEFT, I64, self._function.constant(I64, 1), index)
        for target in targets:
            runs = [(2 << r.high - low) - (1 << r.low - low) for r in ranges if r.target is target]
            self._branch(op.COMMON_BITS, I64, bit, sum(runs), target, CERTAIN // 2)
        self._function.end_with_jump(self._builder.block, self._default)
        self._context.count("switches.bit-tests")

    def _jump_by_table(self, ranges: list[_Range], targets: list[Block]) -> None:
        builder, function = self._builder, self._function
        low = 0 if 0 <= ranges[0].low <= 2 else ranges[0].low
        index = self._index_from(low, ranges[-1].high, CERTAIN // (len(targets) + 4))
        symbol = Global(b"", INTERNAL, False)
        table = function.address_of(symbol)
        place = builder.binary(
            op.ADD, POINTER, table, builder.with_number(op.SHIFT_LEFT, I64, index, 2)
        )
        distance = builder.extend(I64, I32, builder.load(I32, place, 0))
        address = builder.binary(op.ADD, POINTER, distance, table)
        builder.add(ir.JUMP_INDIRECT, VOID, VOID, [address]).symbol = symbol
        indices = {target: number for number, target in enumerate([self._default, *targets])}
        for target in indices:
            function.link(builder.block, target)
        builder.block.cases = [
            CaseRange(r.low - low, r.high - low, indices[r.target]) for r in ranges
        ]
        self._context.count("switches.tables")


def _best_split(ranges: list[_Range]) -> int:
    """At a gap that is most of the whole span, or else in the middle."""
    span = ranges[-1].high - ranges[0].low
    for index in range(1, len(ranges)):
        if (
            len(ranges) > _SMALLEST_TABLE
            and (ranges[index].low - ranges[index - 1].high) * 4 > span * 3
        ):
            return index
    return len(ranges) // 2

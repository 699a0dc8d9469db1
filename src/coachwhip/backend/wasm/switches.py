"""A switch becomes a binary search that ends in tables and single tests."""

from __future__ import annotations

from coachwhip.backend.wasm.code import TABLE, Block, Code
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.values import Case
from coachwhip.objfile.wasm import opcodes
from coachwhip.platform.scalars import I64, is_signed
from coachwhip.support.native import Final, final, i64

_FEWEST_IN_TABLE: Final = 4
_MOST_SLOTS_A_CASE: Final = 8
_LARGEST_TABLE: Final = 50_000  # browsers take no more than 65,520 entries


@final
class Dispatch:
    """Pops the value, and jumps by it."""

    def __init__(self, code: Code, type_: i64, default: Block) -> None:
        self._code: Final = code
        self._type: Final = type_
        self._value: Final = code.keep(type_)
        self._default: Final = default

    def search(self, cases: list[Case]) -> None:
        code = self._code
        if len(cases) < _FEWEST_IN_TABLE:
            for case in cases:
                self._compare_distance(opcodes.I32_LE_S, case.low, _distance(case.low, case.high))
                code.branch(code.block_of(case.label), False)
            code.jump(self._default)
            return
        span = _distance(cases[0].low, cases[-1].high)
        if span < min(len(cases) * _MOST_SLOTS_A_CASE, _LARGEST_TABLE):
            self._table(cases, span)
            return
        middle = len(cases) // 2
        upper = code.new_block()
        code.get(self._value)
        self._compare(opcodes.I32_GE_S + i64(not is_signed(self._type)), cases[middle].low)
        code.branch(upper, False)
        self.search(cases[:middle])
        code.begin(upper)
        self.search(cases[middle:])

    def _table(self, cases: list[Case], span: int) -> None:
        code, first = self._code, cases[0].low
        if self._type >= I64:
            self._compare_distance(opcodes.I32_GT_S, first, span)
            code.branch(self._default, False)
        self._push_distance(first)
        if self._type >= I64:
            code.emit(opcodes.I32_WRAP_I64)
        destinations = [self._default] * (span + 2)
        for case in cases:
            for slot in range(_distance(first, case.low), _distance(first, case.high) + 1):
                destinations[slot] = code.block_of(case.label)
        code.end(TABLE).successors.extend(destinations)

    def _push_distance(self, origin: i64) -> None:
        self._code.get(self._value)
        if origin:
            self._code.apply(opcodes.I32_SUB, self._type, origin)

    def _compare_distance(self, signed_opcode: i64, origin: i64, limit: int) -> None:
        self._push_distance(origin)
        self._compare(signed_opcode + 1, signed_word(limit))

    def _compare(self, opcode: i64, number: i64) -> None:
        self._code.constant(self._type, number)
        self._code.emit(opcode + opcodes.TO_I64_COMPARISON if self._type >= I64 else opcode)


def _distance(low: i64, high: i64) -> int:
    distance = int(high) - int(low)
    return distance if distance >= 0 else distance + (1 << 64)

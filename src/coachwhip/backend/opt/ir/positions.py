"""Source positions of inlined code, which also say through which calls it came.

Such a position is negative, and indexes a table. There are positions only with `-g`.
"""

from __future__ import annotations

from coachwhip.backend.opt.ir.graph import Function
from coachwhip.support.native import Final, final, i64


@final
class InlinedCall:
    def __init__(self, callee: Function, position: i64) -> None:
        self.callee: Final = callee
        self.position: Final = position
        self.moved: Final[dict[int, int]] = {}  # the new position for each in the callee


@final
class InlinedPositions:
    def __init__(self) -> None:
        self._table: Final[list[tuple[InlinedCall, int]]] = []

    def through(self, call: InlinedCall, position: i64) -> i64:
        if not position or not call.position:
            return position
        if position not in call.moved:
            self._table.append((call, position))
            call.moved[position] = -len(self._table)
        return call.moved[position]

    def unfold(self, position: int) -> tuple[list[tuple[InlinedCall, int]], int]:
        """The calls from the outermost in, each with its plain position, and then the code's."""
        calls: list[tuple[InlinedCall, int]] = []
        waiting: list[tuple[InlinedCall | None, int]] = [(None, position)]
        while True:
            owner, position = waiting.pop()
            if position < 0:
                call, inner = self._table[-position - 1]
                waiting += [(owner, inner), (call, call.position)]
            elif owner is None:
                return calls, position
            else:
                calls.append((owner, position))

"""A memory operand, as an instruction sees it."""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

NO_REGISTER: Final = -1
PC_RELATIVE: Final = -2  # as a base: the operand is `symbol + offset`, reached from the PC
NO_SYMBOL: Final = -1


@final
class Memory:
    """`base + (index << shift) + offset`. Users keep one and refill it for each instruction."""

    def __init__(self) -> None:
        self.base: i64 = NO_REGISTER
        self.index: i64 = NO_REGISTER
        self.shift: i64 = 0
        self.offset: i64 = 0
        # The number of a symbol to add, and the relocation that adds it. Read only when the
        # base is PC_RELATIVE.
        self.symbol: i64 = NO_SYMBOL
        self.relocation: i64 = 0

    def at(self, base: i64, offset: i64) -> Memory:
        self.base = base
        self.index = NO_REGISTER
        self.offset = offset
        return self

"""Orders the blocks, so that the edges that are taken most often need no jump.

Chains of blocks are joined by the heaviest edges first (Pettis and Hansen). The chains keep the
order of the source, but that cold ones go last. A block that would only jump is left out.
"""

from __future__ import annotations

from coachwhip.backend.opt.allocate.allocation import Allocation
from coachwhip.backend.opt.analysis.frequency import edge_frequency
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function
from coachwhip.support.native import Final, final, i64, vec

_NONE: Final = -1
_NUMBER_BITS: Final = 24
_COLDER_BY: Final = 32  # than the block that it branches off from


@final
class Layout:
    def __init__(self, function: Function, allocation: Allocation) -> None:
        count = len(function.blocks)
        self._blocks: Final = function.blocks
        self._function: Final = function
        self._allocation: Final = allocation
        self._destinations = vec[i64]([0] * count)
        self._next = vec[i64]([_NONE] * count)
        self._previous = vec[i64]([_NONE] * count)
        self._other_end = vec[i64](list(range(count)))  # of a chain, for a block at one end

    def destination(self, block: Block) -> Block:
        """Where a jump to the block really goes."""
        return self._blocks[self._destinations[block.number]]

    def is_bare(self, block: Block) -> bool:
        """Whether it has nothing but its terminator."""
        allocation, point = self._allocation, block.instructions[0].serial
        if len(block.instructions) > 1 or allocation.on_entry[block.number]:
            return False
        if allocation.moves_at[point] or allocation.moves_at[point + 1]:
            return False
        return not allocation.on_exit[block.number] and block is not self._function.gate

    def arrange(self) -> list[Block]:
        self._find_destinations()
        for key in sorted(self._edges()):
            number = key >> 1 & ((1 << _NUMBER_BITS) - 1)
            successors = self._blocks[number].successors
            successor = successors[1 - (key & 1) if len(successors) > 1 else 0]
            self._chain(number, self.destination(successor).number)
        ordered: list[Block] = []
        cold: list[Block] = []
        is_cold = vec[i64]([0] * len(self._blocks))
        for block in self._blocks:
            is_cold[block.number] = i64(self._is_cold(block, is_cold))
            if self.destination(block) is block and self._previous[block.number] == _NONE:
                self._add_chain(block.number, cold if is_cold[block.number] else ordered)
        return self._grouped(ordered + cold)

    def _grouped(self, blocks: list[Block]) -> list[Block]:
        """Those that have a frame follow the gate, all together, which keeps unwinding simple."""
        function = self._function
        if function.gate is None:
            return blocks
        early = [block for block in blocks if function.is_before_frame(block)]
        framed = [block for block in blocks if not function.is_before_frame(block)]
        place = early.index(function.gate) + 1
        return early[:place] + framed + early[place:]

    def _find_destinations(self) -> None:
        """Backwards, so that a chain of empty blocks is followed once and a cycle of them stays."""
        blocks, destinations = self._blocks, self._destinations
        for number in range(i64(len(blocks))):
            destinations[number] = number
        for number in range(i64(len(blocks)) - 1, 0, -1):
            block = blocks[number]
            if block.terminator().opcode == ir.JUMP and self.is_bare(block):
                destinations[number] = destinations[block.successors[0].number]
        for number in range(i64(len(blocks))):
            while destinations[number] != destinations[destinations[number]]:
                destinations[number] = destinations[destinations[number]]

    def _edges(self) -> list[int]:
        """Each as one number that sorts the heaviest first, and then by the order of the code."""
        edges: list[int] = []
        for block in self._blocks:
            opcode = block.terminator().opcode
            if self.destination(block) is not block or opcode == ir.JUMP_INDIRECT:
                continue
            for index in range(i64(len(block.successors))):
                successor = block.successors[index]
                target = self.destination(successor)
                if opcode != ir.JUMP and target.number <= block.number:
                    continue  # a loop is best closed by a branch that is taken
                if (
                    target.terminator().opcode == ir.JUMP_INDIRECT
                    and opcode == ir.JUMP
                    and self.is_bare(target)
                ):
                    continue
                weight = edge_frequency(block, successor)
                weight += weight >> 3 if opcode == ir.JUMP else 0  # this saves a whole instruction
                key = (-min(weight, i64(1 << 36)) << _NUMBER_BITS | block.number) << 1
                edges.append(key | (1 - index if opcode != ir.JUMP else 0))
        return edges

    def _chain(self, tail: i64, head: i64) -> None:
        if self._next[tail] != _NONE or self._previous[head] != _NONE:
            return
        first, last = self._other_end[tail], self._other_end[head]
        if first != head:
            self._next[tail] = head
            self._previous[head] = tail
            self._other_end[first] = last
            self._other_end[last] = first

    def _is_cold(self, block: Block, is_cold: vec[i64]) -> bool:
        for source in block.predecessors:
            if source.number < block.number and not is_cold[source.number]:
                if len(source.successors) != 2 or block.frequency * _COLDER_BY > source.frequency:
                    return False
        return block.number > 0

    def _add_chain(self, number: i64, ordered: list[Block]) -> None:
        while number != _NONE:
            ordered.append(self._blocks[number])
            number = self._next[number]

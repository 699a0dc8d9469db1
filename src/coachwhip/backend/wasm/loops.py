"""Puts the blocks of any graph in an order in which each loop is contiguous and has one entry.

The strongly connected components go in topological order. One with a cycle is a loop, whose inside
is ordered in the same way once the edges to its head are ignored. A cycle with several entries gets
a new head, which picks among them by a variable. The cost is the size of the graph times the depth
of its loops, and no code is duplicated.
"""

from __future__ import annotations

from coachwhip.backend.wasm.code import JUMP, TABLE, Block, Code
from coachwhip.platform.scalars import I32
from coachwhip.support.native import Final, final, i64

_LONGEST_CHAIN: Final = 8  # of empty blocks that a jump is sent past; they may form a cycle


@final
class Ordering:
    def __init__(self, code: Code) -> None:
        self._code: Final = code
        self.order: Final[list[Block]] = []
        self.loops: Final[list[Block]] = []  # their heads, in the order in which they end
        self._waiting: Final[list[Block]] = []  # components, with the next at the end
        self._last_region: i64 = 0

    def run(self) -> None:
        self._skip_empty_blocks()
        waiting = self._waiting
        self._find_components(self._code.blocks[0])
        open_loops: list[tuple[Block, int]] = []  # each ends when that many components are left
        while waiting:
            block = waiting.pop()
            cycle = block.cycle
            if cycle is None:
                self._place(block)
            else:
                block.cycle = None
                head = self._head_of(cycle)
                open_loops.append((head, len(waiting)))
                self._find_components(head)
            while open_loops and open_loops[-1][1] == len(waiting):
                head = open_loops.pop()[0]
                head.loop_end = len(self.order)
                self.loops.append(head)

    def _place(self, block: Block) -> None:
        block.position = len(self.order)
        self.order.append(block)

    def _skip_empty_blocks(self) -> None:
        for block in self._code.blocks:
            successors = block.successors
            for index in range(len(successors)):
                successor = successors[index]
                steps: i64 = 0
                while successor.start == successor.end and successor.exit == JUMP:
                    if steps == _LONGEST_CHAIN:
                        break
                    successor = successors[index] = successor.successors[0]
                    steps += 1

    def _find_components(self, root: Block) -> None:
        """Tarjan's algorithm, on the region of `root`. Each component becomes a region."""
        region = root.region
        first_region = self._last_region + 1
        visited = [root]
        path = [root]
        unassigned = [root]
        root.number = root.lowest = 1
        has_cycle = False
        while path:
            block = path[-1]
            if block.edges_seen < len(block.successors):
                successor = block.successors[block.edges_seen]
                block.edges_seen += 1
                if successor.region != region or successor is root:
                    continue
                if successor.number:
                    block.lowest = min(block.lowest, successor.number)
                    block.is_in_cycle = has_cycle = True
                else:
                    visited.append(successor)
                    path.append(successor)
                    unassigned.append(successor)
                    successor.number = successor.lowest = len(visited)
                continue
            path.pop()
            if block.lowest < block.number:
                path[-1].lowest = min(path[-1].lowest, block.lowest)
                path[-1].is_in_cycle = True
            else:
                self._take_component(block, unassigned)
        if has_cycle:
            _note_arrivals(visited, first_region)

    def _take_component(self, first: Block, unassigned: list[Block]) -> None:
        self._last_region += 1
        cycle: list[Block] | None = [] if first.is_in_cycle else None
        while True:
            member = unassigned.pop()
            member.region = self._last_region
            member.number = member.edges_seen = 0
            if cycle is not None:
                cycle.append(member)
            if member is first:
                break
        first.cycle = cycle
        self._waiting.append(first)

    def _head_of(self, cycle: list[Block]) -> Block:
        entries = [block for block in cycle if block.arrivals is not None]
        head = entries[0] if len(entries) == 1 else self._join_entries(cycle, entries)
        for block in cycle:
            block.arrivals = None
            block.is_in_cycle = False
        return head

    def _join_entries(self, cycle: list[Block], entries: list[Block]) -> Block:
        code = self._code
        selector = code.new_local(I32)
        head = code.new_block()
        head.region = cycle[0].region
        code.begin(head)
        code.get(selector)
        code.end(TABLE).successors.extend(entries)
        from_outside: dict[Block, Block] = {}
        from_inside: dict[Block, Block] = {}
        sources: set[Block] = set()
        for number, entry in enumerate(entries):
            from_outside[entry] = self._selecting(selector, number, head)
            self._place(from_outside[entry])
            from_inside[entry] = self._selecting(selector, number, head)
            from_inside[entry].region = head.region
            sources.update(entry.arrivals or [])
        for source in sources:
            _retarget(source, from_outside)
        for source in cycle:
            _retarget(source, from_inside)
        return head

    def _selecting(self, selector: i64, number: i64, head: Block) -> Block:
        code = self._code
        block = code.new_block()
        code.begin(block)
        code.constant(I32, number)
        code.set(selector)
        code.jump(head)
        return block


def _note_arrivals(blocks: list[Block], first_region: i64) -> None:
    for block in blocks:
        for successor in block.successors:
            if successor.is_in_cycle and first_region <= successor.region != block.region:
                if successor.arrivals is None:
                    successor.arrivals = []
                successor.arrivals.append(block)


def _retarget(block: Block, replacements: dict[Block, Block]) -> None:
    for index, successor in enumerate(block.successors):
        block.successors[index] = replacements.get(successor, successor)

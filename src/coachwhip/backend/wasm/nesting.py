"""Writes ordered blocks as structured control flow.

A backward jump names a `loop`, and a forward one a `block` that ends just before its destination.
That begins at the first such jump, or as much earlier as it takes to nest properly.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.backend.wasm.code import BRANCH, JUMP, RETURN, TABLE, Block, Code
from coachwhip.backend.wasm.loops import Ordering
from coachwhip.codegen.cells import UNPLACED
from coachwhip.objfile.leb128 import write_uleb128
from coachwhip.objfile.wasm import opcodes
from coachwhip.objfile.wasm.model import Relocation
from coachwhip.support.native import Final, final, i64, u8


@final
class _Construct:
    """A `block` or `loop` around the blocks from `start` up to `end`."""

    def __init__(self, opcode: i64, destination: Block, start: i64, end: i64, inner: i64) -> None:
        self.opcode: Final = opcode
        self.destination: Final = destination
        self.start: Final = start
        self.end: Final = end
        self.inner: Final = inner  # the number of the next that has the same start


@final
class Nesting:
    def __init__(self, code: Code) -> None:
        ordering = Ordering(code)
        ordering.run()
        self._code: Final = code
        self._order: Final = ordering.order
        self._constructs: Final[list[_Construct]] = []
        self._open: Final[list[_Construct]] = []
        for block in self._order:
            _note_forward_jumps(block)
        self._make_constructs(ordering.loops)

    def _make_constructs(self, loops: list[Block]) -> None:
        outermost: list[_Construct] = []  # of those that have ended
        next_loop: i64 = 0
        for end in range(len(self._order) + 1):
            while next_loop < len(loops) and loops[next_loop].loop_end == end:
                head = loops[next_loop]
                self._enclose(opcodes.LOOP, head, head.position, end, outermost)
                next_loop += 1
            if end < len(self._order):
                block = self._order[end]
                if block.first_source != UNPLACED:
                    self._enclose(opcodes.BLOCK, block, block.first_source, end, outermost)

    def _enclose(
        self, opcode: i64, destination: Block, start: i64, end: i64, outermost: list[_Construct]
    ) -> None:
        while outermost and outermost[-1].end > start:
            start = min(start, outermost.pop().start)
        first = self._order[start]
        construct = _Construct(opcode, destination, start, end, first.last_opened)
        first.last_opened = len(self._constructs)
        self._constructs.append(construct)
        outermost.append(construct)

    def write(self, out: BytesWriter, relocations: list[Relocation]) -> None:
        """A return becomes a jump to the end of whatever encloses all this."""
        instructions = self._code.out.getvalue()
        for block in self._order:
            self._open_constructs(out, block)
            shift = len(out) - block.start
            for index in range(block.first_relocation, block.end_relocation):
                relocation = self._code.relocations[index]
                relocation.offset += shift
                relocations.append(relocation)
            out.write(instructions[block.start : block.end])
            self._leave(out, block)
            while self._open and self._open[-1].end == block.position + 1:
                self._open.pop()
                out.append(opcodes.END)
        out.append(opcodes.UNREACHABLE)  # a validator thinks that the last loop may fall out

    def _open_constructs(self, out: BytesWriter, block: Block) -> None:
        number = block.last_opened
        while number != UNPLACED:
            construct = self._constructs[number]
            self._open.append(construct)
            construct.destination.depth = len(self._open)
            out.append(u8(construct.opcode))
            out.append(opcodes.NO_TYPE)
            number = construct.inner

    def _leave(self, out: BytesWriter, block: Block) -> None:
        successors = block.successors
        if block.exit == JUMP or block.exit == BRANCH:
            if block.exit == BRANCH:
                if block.is_negated:
                    out.append(opcodes.I32_EQZ)
                out.append(opcodes.BR_IF)
                self._name(out, successors[0])
            if successors[-1].position != block.position + 1:
                out.append(opcodes.BR)
                self._name(out, successors[-1])
        elif block.exit == TABLE:
            out.append(opcodes.BR_TABLE)
            write_uleb128(out, len(successors) - 1)
            for successor in successors:
                self._name(out, successor)
        elif block.exit == RETURN:
            out.append(opcodes.BR)
            write_uleb128(out, len(self._open))
        else:
            out.append(opcodes.UNREACHABLE)

    def _name(self, out: BytesWriter, destination: Block) -> None:
        write_uleb128(out, len(self._open) - destination.depth)


def _note_forward_jumps(block: Block) -> None:
    successors = block.successors
    following = block.position + 1
    if block.exit == BRANCH and successors[0].position == following:
        successors.reverse()
        block.is_negated = not block.is_negated
    count: i64 = len(successors)
    if count and block.exit != TABLE and successors[-1].position == following:
        count -= 1
    for index in range(count):
        successor = successors[index]
        if successor.position >= following and successor.first_source == UNPLACED:
            successor.first_source = block.position

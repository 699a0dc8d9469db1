"""Turns labels and jumps into blocks and edges. A label's `position` is the index of its block."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, CaseRange, Instruction
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.backend.opt.ir.storage import Slot
from coachwhip.codegen.cells import UNPLACED, Global, Label
from coachwhip.codegen.values import Case
from coachwhip.platform.scalars import I32, I64, VOID, size_of
from coachwhip.support.native import Final, final, i64


@final
class Flow:
    def __init__(self, builder: Builder) -> None:
        self._builder: Final = builder
        self._limbo: Final = Block()  # where the builder is while no block is open
        self._carriers: Final[dict[int, Instruction]] = {}
        # Every indirect jump goes by way of one block, or the edges could be quadratic.
        self._dispatch: Label | None = None
        self._exported: Final[list[tuple[Label, Global]]] = []

    def begin_function(self) -> None:
        """The entry block is left to what receives the arguments."""
        function = self._builder.function
        self._carriers.clear()
        self._exported.clear()
        self._dispatch = None
        self._builder.block = function.new_block()
        function.end_with_jump(function.entry, self._builder.block)

    def end_function(self) -> None:
        if self._dispatch is not None:
            self._place_dispatch(self._dispatch)
        builder = self._builder
        for block in builder.function.blocks:
            if not block.instructions or not ir.is_terminator(block.terminator().opcode):
                builder.block = block
                builder.add(ir.UNREACHABLE, VOID, VOID, [])
        self._limbo.discard()

    def _block_of(self, label: Label) -> Block:
        function = self._builder.function
        if label.position == UNPLACED:
            label.position = len(function.blocks)
            function.new_block()
        return function.blocks[label.position]

    def end_block(self, opcode: i64, mode: i64, inputs: list[Instruction]) -> Instruction:
        terminator = self._builder.add(opcode, VOID, mode, inputs)
        self._builder.block = self._limbo
        return terminator

    def _link(self, successor: Block) -> None:
        if self._builder.block is not self._limbo:
            self._builder.function.link(self._builder.block, successor)

    def jump(self, label: Label) -> None:
        self._link(self._block_of(label))
        self.end_block(ir.JUMP, VOID, [])

    def place(self, label: Label) -> None:
        self.jump(label)
        self._builder.block = self._block_of(label)

    def redirect(self, label: Label, destination: Label) -> None:
        self._builder.function.end_with_jump(self._block_of(label), self._block_of(destination))

    def branch(
        self, condition: i64, mode: i64, operands: list[Instruction], label: Label, expected: i64
    ) -> None:
        """`expected` is 1 or 0 if the condition nearly always or never holds."""
        builder, function = self._builder, self._builder.function
        if builder.block is self._limbo:
            return
        taken, following = self._block_of(label), function.new_block()
        following.is_unlikely = expected == 1
        builder.branch(condition, mode, operands, taken, following)
        if expected == 0:
            function.split_edge(builder.block, 0).is_unlikely = True
        builder.block = following

    def switch(self, value: Instruction, mode: i64, cases: list[Case], default: Label) -> None:
        block = self._builder.block
        self._link(self._block_of(default))
        indices = {self._block_of(default): 0}
        block.cases = []
        for case in cases:
            target = self._block_of(case.label)
            if target not in indices:
                indices[target] = len(indices)
                self._link(target)
            block.cases.append(CaseRange(case.low, case.high, indices[target]))
        self.end_block(ir.SWITCH, mode, [value])

    # Values that are carried to a label go by way of a slot, like any variable.

    def carrier(self, type_: i64) -> Instruction:
        carrier = self._carriers.get(type_)
        if carrier is None:
            function = self._builder.function
            slot = Slot(size_of(type_), size_of(type_), function.scope)
            carrier = self._carriers[type_] = function.add_slot(slot)
        return carrier

    def carry(self, value: Instruction) -> None:
        builder = self._builder
        builder.store(value.type, self.carrier(value.type), 0, value)
        if value.opcode == ir.CONSTANT and value.type == I64:  # it may be received as narrower
            builder.store(I32, self.carrier(I32), 0, builder.function.constant(I32, value.number))

    def receive(self, type_: i64) -> Instruction:
        return self._builder.load(value_type(type_), self.carrier(value_type(type_)), 0)

    # Indirect jumps

    def export(self, label: Label, symbol: Global) -> None:
        self._exported.append((label, symbol))
        self._builder.function.labels.append(symbol)

    def jump_indirect(self, address: Instruction) -> None:
        if self._dispatch is None:
            self._dispatch = Label()
        self._builder.store(POINTER, self.carrier(POINTER), 0, address)
        self.jump(self._dispatch)

    def _place_dispatch(self, dispatch: Label) -> None:
        """A label's address is that of a block which only the dispatch leads to."""
        builder = self._builder
        builder.block = self._block_of(dispatch)
        for label, symbol in self._exported:
            landing = builder.function.new_block()
            landing.label = symbol
            builder.function.end_with_jump(landing, self._block_of(label))
            self._link(landing)
        self.end_block(ir.JUMP_INDIRECT, VOID, [self.receive(POINTER)])

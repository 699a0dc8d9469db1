"""Functions as control-flow graphs of instructions in SSA form.

Values have no lists of their uses. A pass gives an instruction a `replacement`, or deletes it, and
one `Function.sweep` then brings every input and block up to date. No two edges join the same pair
of blocks, and a phi has one input for each predecessor, in order.
"""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.opcodes import POINTER
from coachwhip.backend.opt.ir.storage import NO_SLOT, Scope, Slot
from coachwhip.codegen.cells import INTERNAL, Global
from coachwhip.codegen.folding import wrapped
from coachwhip.objfile.model import Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F128, I32, VOID, Shape
from coachwhip.support.native import Final, final, i64, mypyc_attr

NO_GLOBAL: Final = Global(b"", INTERNAL, False)


@mypyc_attr(allow_interpreted_subclasses=True)
class Fragment:
    """The text of an inline assembly statement, which waits to learn where its operands are."""

    def may_be_copied(self) -> bool:
        raise NotImplementedError

    def write(self, section: Section, registers: list[int], offsets: list[int]) -> None:
        """The registers are of the inputs and then the result; the offsets, of slot inputs."""
        raise NotImplementedError


@final
class Site:
    """The particular registers of an instruction such as a call."""

    def __init__(self, registers: list[int], clobbers: i64) -> None:
        self.registers: Final = registers  # for each input; NO_REGISTER for one that is only named
        self.clobbers: Final = clobbers
        self.result: i64 = NO_REGISTER
        self.variadic_floats: i64 = -1  # how many float registers a variadic call fills
        self.scope: Scope | None = None  # of a call, for the slots of a body that replaces it
        self.shape: Shape | None = None


@final
class Instruction:
    """An operation, and the value that it gives."""

    def __init__(self, opcode: i64, type_: i64, inputs: list[Instruction], block: Block) -> None:
        self.opcode = opcode
        self.type = type_
        self.mode = type_
        self.condition: i64 = op.NONE
        self.number: i64 = 0
        self.shift: i64 = 0
        self.inputs = inputs
        self.block = block
        self.symbol: Global = NO_GLOBAL
        self.slot: Slot = NO_SLOT
        self.site: Site | None = None
        self.fragment: Fragment | None = None
        self.position: i64 = 0  # in the source
        # A memory access that must be left as it is, or assembly that may access memory.
        self.is_volatile = False
        self.is_folded = False  # after selection: it is part of the instruction that uses it
        self.replacement: Instruction | None = None
        self.uses: i64 = 0  # as dead-code removal last counted them
        self.mark: i64 = 0  # each pass's own note
        self.serial: i64 = 0  # tells values apart in a hash; in the allocator, its point

    def is_floating(self) -> bool:
        return self.opcode >= ir.CONSTANT

    def is_number(self, number: i64) -> bool:
        return self.opcode == ir.CONSTANT and self.number == number

    def has_constant(self, opcode: i64) -> bool:
        """Whether it is this operation, with a constant on its right."""
        return self.opcode == opcode and self.inputs[1].opcode == ir.CONSTANT

    def input_in(self, register: i64) -> Instruction | None:
        """The argument of a call, or the result of a return, that is in a register."""
        assert self.site is not None
        registers = self.site.registers
        for index in range(i64(self.opcode == ir.CALL), i64(len(registers))):
            if registers[index] == register:
                return self.inputs[index]
        return None

    def has_effect(self) -> bool:
        opcode = self.opcode
        return opcode >= ir.STORE or op.COPY <= opcode < ir.EXTEND or self.is_volatile

    def become(self, opcode: i64, mode: i64, inputs: list[Instruction]) -> None:
        self.opcode = opcode
        self.mode = mode
        self.inputs = inputs
        self.number = 0
        self.condition = op.NONE

    def replace_with(self, value: Instruction) -> None:
        self.replacement = value
        self.delete()

    def delete(self) -> None:
        self.opcode = ir.DELETED
        self.inputs = _NO_INPUTS

    def update_inputs(self) -> None:
        index: i64 = 0
        for value in self.inputs:
            if value.replacement is not None:
                self.inputs[index] = current(value)
            elif value.is_folded:
                value.update_inputs()
            index += 1

    def copy_to(self, block: Block) -> Instruction:
        """A twin with the same inputs, which the caller puts in the block's list."""
        twin = Instruction(self.opcode, self.type, self.inputs[:], block)
        twin.mode = self.mode
        twin.condition = self.condition
        twin.number = self.number
        twin.shift = self.shift
        twin.site = self.site
        twin.fragment = self.fragment
        twin.position = self.position
        twin.is_volatile = self.is_volatile
        twin.uses = self.uses
        return twin


_NO_INPUTS: Final[list[Instruction]] = []


def current(value: Instruction) -> Instruction:
    """What now stands for a value."""
    last = value
    while last.replacement is not None:
        last = last.replacement
    while value.replacement is not None:
        following = value.replacement
        value.replacement = last
        value = following
    return last


@final
@mypyc_attr(acyclic=True)
class CaseRange:
    """The values `low` to `high` of a switch, and the index of the successor that they lead to."""

    def __init__(self, low: i64, high: i64, successor: i64) -> None:
        self.low: Final = low
        self.high: Final = high
        self.successor: Final = successor


@final
class Loop:
    def __init__(self, header: Block) -> None:
        self.header: Final = header
        self.parent: Loop | None = None
        self.depth: i64 = 1
        self.blocks: Final[list[Block]] = []  # in order, with those of inner loops
        self.is_innermost = True

    def contains(self, block: Block) -> bool:
        loop = block.loop
        while loop is not None and loop.depth > self.depth:
            loop = loop.parent
        return loop is self


@final
class Block:
    def __init__(self) -> None:
        self.phis: list[Instruction] = []
        self.instructions: list[Instruction] = []  # the last is a terminator
        self.predecessors: list[Block] = []
        self.successors: list[Block] = []
        self.cases: list[CaseRange] | None = None
        self.label: Global | None = None  # names its address, for an indirect jump
        self.is_unlikely = False
        self.mark: i64 = 0  # each pass's own note
        self._last_found: i64 = 0
        # From the analyses
        self.number: i64 = 0  # its place in reverse postorder
        self.dominator: Block | None = None
        self.tree_start: i64 = 0  # its place in a preorder of the dominator tree
        self.tree_end: i64 = 0
        self.loop: Loop | None = None
        self.frequency: i64 = 0
        self.likelihood: i64 = 0  # of the first successor of a branch

    def terminator(self) -> Instruction:
        return self.instructions[len(self.instructions) - 1]

    def dominates(self, other: Block) -> bool:
        return self.tree_start <= other.tree_start < self.tree_end

    def is_header(self) -> bool:
        return self.loop is not None and self.loop.header is self

    def is_only_a_jump(self) -> bool:
        return (
            len(self.instructions) == 1 and self.instructions[0].opcode == ir.JUMP and not self.phis
        )

    def append(self, instruction: Instruction) -> None:
        """Add an instruction before the terminator."""
        instruction.block = self
        self.instructions.insert(len(self.instructions) - 1, instruction)

    def predecessor_index(self, predecessor: Block) -> i64:
        """The search spreads from the last find, so visiting them all in order is linear."""
        predecessors = self.predecessors
        count: i64 = len(predecessors)
        above = min(self._last_found, count)
        below = above - 1
        while above < count or below >= 0:
            if above < count and predecessors[above] is predecessor:
                self._last_found = above
                return above
            if below >= 0 and predecessors[below] is predecessor:
                self._last_found = below
                return below
            above += 1
            below -= 1
        return -1

    def successor_index(self, successor: Block) -> i64:
        for index in range(i64(len(self.successors))):
            if self.successors[index] is successor:
                return index
        return -1

    def remove_predecessor(self, predecessor: Block) -> None:
        """The last predecessor takes its place."""
        index = self.predecessor_index(predecessor)
        self.predecessors[index] = self.predecessors[-1]
        self.predecessors.pop()
        for phi in self.phis:
            if phi.opcode == ir.PHI:
                phi.inputs[index] = phi.inputs[-1]
                phi.inputs.pop()

    def hand_successors_to(self, heir: Block) -> None:
        for successor in self.successors:
            index = successor.predecessor_index(self)
            successor.predecessors[index] = heir
        heir.successors = self.successors
        heir.cases = self.cases
        self.successors = []
        self.cases = None

    def discard(self) -> None:
        """Break the cycles through a block that is no longer used, so that its memory is freed."""
        for phi in self.phis:
            phi.delete()
        self.phis.clear()
        self.instructions.clear()
        self.predecessors.clear()
        self.successors.clear()
        self.loop = self.dominator = None


NO_BLOCK: Final = Block()

# How much is known of the shape of a function's graph. Each level includes those before it.
NOTHING: Final = 0
ORDER: Final = 1
DOMINATORS: Final = 2
LOOPS: Final = 3
FREQUENCIES: Final = 4


@final
class Function:
    def __init__(self, symbol: Global) -> None:
        self.symbol: Final = symbol
        self.entry: Final = Block()
        self.blocks = [self.entry]
        self.slots: list[Instruction] = []
        self.scope: Final = Scope(None)
        self.loops: list[Loop] = []  # inner ones first
        self.known: i64 = NOTHING
        self.labels: Final[list[Global]] = []  # those whose addresses are taken
        self.tidied: i64 = 0  # a bit for each tidying pass that has run since the last change
        self.inlining_depth: i64 = 0  # of the calls within calls that were inlined into it
        self.gate: Block | None = None  # the frame is made at its end, if not on entry
        self.is_protected = False
        self.calls_setjmp = False
        # If it is variadic: where it saves registers, and what its named parameters took up.
        self.variadic_area: Instruction | None = None
        self.named_arguments: tuple[i64, i64, i64] = (0, 0, 0)
        self._constants: Final[list[dict[int, Instruction]]] = [{} for _ in range(I32, F128 + 1)]
        self._globals: Final[dict[Global, Instruction]] = {}
        self._undefined: Final[dict[int, Instruction]] = {}
        self._serial: i64 = 0

    def is_before_frame(self, block: Block) -> bool:
        """It needs the dominators."""
        gate = self.gate
        return gate is not None and (block is gate or not gate.dominates(block))

    # Floating values. There is one instruction for each.

    def constant(self, type_: i64, number: i64) -> Instruction:
        if type_ == I32 or type_ == F32:
            number = wrapped(I32, number)
        known = self._constants[type_ - I32]
        constant = known.get(number)
        if constant is None:
            constant = known[number] = Instruction(ir.CONSTANT, type_, _NO_INPUTS, NO_BLOCK)
            constant.number = number
        return constant

    def address_of(self, symbol: Global) -> Instruction:
        address = self._globals.get(symbol)
        if address is None:
            address = Instruction(ir.GLOBAL, POINTER, _NO_INPUTS, NO_BLOCK)
            address.symbol = symbol
            address.serial = self._next_serial()
            self._globals[symbol] = address
        return address

    def undefined(self, type_: i64) -> Instruction:
        value = self._undefined.get(type_)
        if value is None:
            value = self._undefined[type_] = Instruction(ir.UNDEFINED, type_, _NO_INPUTS, NO_BLOCK)
        return value

    def add_slot(self, slot: Slot) -> Instruction:
        address = Instruction(ir.SLOT, POINTER, _NO_INPUTS, NO_BLOCK)
        address.slot = slot
        address.serial = self._next_serial()
        self.slots.append(address)
        return address

    def _next_serial(self) -> i64:
        self._serial += 1
        return self._serial

    # Blocks and edges

    def new_block(self) -> Block:
        block = Block()
        self.blocks.append(block)
        self.known = NOTHING
        return block

    def link(self, block: Block, successor: Block) -> None:
        """Add an edge. The caller adds an input to each of the successor's phis."""
        block.successors.append(successor)
        successor.predecessors.append(block)
        self.known = NOTHING

    def end_with_jump(self, block: Block, successor: Block) -> None:
        block.instructions.append(Instruction(ir.JUMP, VOID, [], block))
        self.link(block, successor)

    def redirect(self, block: Block, old: Block, new: Block) -> None:
        """Move the end of an edge. The caller adds an input to each of the new successor's phis."""
        index = block.successor_index(old)
        block.successors[index] = new
        old.remove_predecessor(block)
        new.predecessors.append(block)
        self.known = NOTHING

    def keep_successor(self, block: Block, kept: Block) -> None:
        """Turn the block's terminator into a jump."""
        for successor in block.successors:
            if successor is not kept:
                successor.remove_predecessor(block)
        block.successors = [kept]
        block.cases = None
        block.terminator().become(ir.JUMP, VOID, [])
        self.known = NOTHING

    def split_block(self, block: Block, index: i64) -> Block:
        """Move the instructions from `index` on, and the edges out, to a block with no way in."""
        rest = self.new_block()
        rest.instructions = block.instructions[index:]
        del block.instructions[index:]
        for instruction in rest.instructions:
            instruction.block = rest
        block.hand_successors_to(rest)
        return rest

    def split_edge(self, block: Block, index: i64) -> Block:
        """Put an empty block on the edge to the successor with this index."""
        successor = block.successors[index]
        middle = self.new_block()
        middle.instructions.append(Instruction(ir.JUMP, VOID, [], middle))
        middle.predecessors.append(block)
        middle.successors.append(successor)
        place = successor.predecessor_index(block)
        successor.predecessors[place] = middle
        block.successors[index] = middle
        return middle

    def sweep(self) -> None:
        for block in self.blocks:
            if block.phis:
                _sweep(block.phis)
            _sweep(block.instructions)

    def sweep_phis(self) -> None:
        """Enough for a pass that updated each instruction after those that dominate it."""
        for block in self.blocks:
            if block.phis:
                _sweep(block.phis)


def _sweep(instructions: list[Instruction]) -> None:
    has_deleted = False
    for instruction in instructions:
        instruction.update_inputs()
        has_deleted = has_deleted or instruction.opcode == ir.DELETED
    if has_deleted:
        instructions[:] = [each for each in instructions if each.opcode != ir.DELETED]

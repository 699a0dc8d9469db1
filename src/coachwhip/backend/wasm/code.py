"""One function's instructions as they arrive, cut into blocks, and its locals.

A result stays on the machine's stack until the next instruction. If that is its only reader, it
never needs a local.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.codegen.cells import TEMPORARY, UNPLACED, VARIABLE, Cell, Label
from coachwhip.codegen.values import CONSTANT, NO_CELL, Operand
from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.objfile.wasm import opcodes
from coachwhip.objfile.wasm.encoding import signed_32
from coachwhip.objfile.wasm.model import PADDED_ZERO, Relocation, Symbol
from coachwhip.platform.scalars import F32, I32, I64, size_of
from coachwhip.support.native import Final, append, final, i64, u8, vec

# How a block ends, and its successors
TRAP: Final = 0
RETURN: Final = 1  # with any result on the stack
JUMP: Final = 2
BRANCH: Final = 3  # the first if the value on the stack is not zero, or else the second
TABLE: Final = 4  # the one that the value on the stack picks, or else the last


def rank_of(type_: i64) -> i64:
    """0 to 3 for i32, i64, f32 and f64, which is the order of their opcodes."""
    if type_ < I64:
        return 0
    return 1 if type_ < F32 else type_ - F32 + 2


def value_type(type_: i64) -> i64:
    return opcodes.I32_TYPE - rank_of(type_)


@final
class Block:
    def __init__(self) -> None:
        self.start: i64 = 0
        self.end: i64 = 0
        self.first_relocation: i64 = 0
        self.end_relocation: i64 = 0
        self.exit: i64 = TRAP
        self.is_negated = False  # a branch is taken on zero
        self.successors: Final[list[Block]] = []
        # For finding loops
        self.region: i64 = 0
        self.number: i64 = 0
        self.lowest: i64 = 0
        self.edges_seen: i64 = 0
        self.cycle: list[Block] | None = None  # the blocks of the loop that this one stands for
        self.is_in_cycle = False
        self.arrivals: list[Block] | None = None  # what jumps here from outside its loop
        # For nesting
        self.position: i64 = 0
        self.loop_end: i64 = 0
        self.first_source: i64 = UNPLACED
        self.last_opened: i64 = UNPLACED
        self.depth: i64 = 0


@final
class Code:
    def __init__(self) -> None:
        self.out: Final = BytesWriter()
        self.relocations: Final[list[Relocation]] = []
        self.blocks: Final[list[Block]] = []
        self.local_types: Final = BytesWriter()  # the parameters come first
        self._block: Block | None = None
        self._unsaved = NO_CELL  # the temporary that is on the stack
        self._scratch_locals = vec[i64]()  # four to a row, by rank
        self._scratch_counts: Final = vec[i64]([0, 0, 0, 0])
        self._scratch_rows: i64 = 0
        self._saved_in_block: Final[set[i64]] = set()  # the locals of this block's temporaries
        self._spent_locals: Final[list[list[i64]]] = [[], [], [], []]  # by rank

    def reset(self) -> None:
        for block in self.blocks:
            block.successors.clear()  # the collector may be off
        self.out.truncate(0)
        self.local_types.truncate(0)
        self.relocations.clear()
        self.blocks.clear()
        self._unsaved = NO_CELL
        self._scratch_rows = 0
        self._block = None
        self.end_statement()
        self.begin(self.new_block())

    # Locals

    def new_local(self, type_: i64) -> i64:
        self.local_types.append(u8(value_type(type_)))
        return len(self.local_types) - 1

    def new_variable(self, type_: i64) -> Cell:
        cell = Cell(VARIABLE, type_)
        cell.home = self.new_local(type_)
        return cell

    def scratch_local(self, type_: i64) -> i64:
        """A local for the rest of the statement."""
        rank = rank_of(type_)
        if self._spent_locals[rank]:
            return self._spent_locals[rank].pop()
        row = self._scratch_counts[rank]
        self._scratch_counts[rank] = row + 1
        if row == self._scratch_rows:
            self._scratch_rows += 1
            for slot in range(row * 4, row * 4 + 4):
                if slot == len(self._scratch_locals):
                    self._scratch_locals = append(self._scratch_locals, 0)
                self._scratch_locals[slot] = UNPLACED
        local = self._scratch_locals[row * 4 + rank]
        if local == UNPLACED:
            local = self.new_local(type_)
            self._scratch_locals[row * 4 + rank] = local
        return local

    def end_statement(self) -> None:
        self.save_result()
        for rank in range(4):
            self._scratch_counts[rank] = 0
            self._spent_locals[rank].clear()
        self._saved_in_block.clear()

    def spend(self, operand: Operand) -> None:
        """Give up the claims of an operand that has been read, so that long statements fit."""
        if operand.kind != CONSTANT:
            self._spend(operand.cell)
            if operand.scale:
                self._spend(operand.index)

    def _spend(self, cell: Cell) -> None:
        if cell.storage == TEMPORARY:
            cell.uses -= 1
            # One from an earlier block may be read again, on a loop's next turn.
            if cell.uses == 0 and cell.home in self._saved_in_block:
                self._saved_in_block.remove(cell.home)
                self._spent_locals[rank_of(cell.type)].append(cell.home)

    def result(self, type_: i64) -> Cell:
        """Name the value that is alone on the stack."""
        cell = self._unsaved = Cell(TEMPORARY, type_)
        cell.uses = 1
        return cell

    def save_result(self) -> None:
        """After this, any temporary may be read any number of times."""
        if self._unsaved is not NO_CELL:
            self._save(opcodes.LOCAL_SET)

    def _save(self, opcode: i64) -> None:
        cell = self._unsaved
        self._unsaved = NO_CELL
        cell.home = self.scratch_local(cell.type)
        self._saved_in_block.add(cell.home)
        self.emit_with(opcode, cell.home)

    def is_on_stack(self, cell: Cell) -> bool:
        return cell is self._unsaved

    def release(self, cell: Cell) -> None:
        self._spend(cell)
        if cell is self._unsaved and cell.uses == 0:
            self._unsaved = NO_CELL
            self.emit(opcodes.DROP)

    def read(self, cell: Cell) -> None:
        if cell is not self._unsaved:
            if cell.home != UNPLACED:
                self.get(cell.home)
            elif cell.storage == TEMPORARY:
                raise AssertionError("a temporary was read without a claim")
            else:  # a jump has passed over the code that would have given it a value
                self.constant(cell.type, 0)
        elif cell.uses > 1:
            self._save(opcodes.LOCAL_TEE)
        else:
            self._unsaved = NO_CELL

    def keep(self, type_: i64) -> i64:
        """Pop the stack into a local for the rest of the statement."""
        local = self.scratch_local(type_)
        self.set(local)
        return local

    # Instructions

    def emit(self, opcode: i64) -> None:
        self.save_result()
        self.out.append(u8(opcode))

    def emit_with(self, opcode: i64, immediate: i64) -> None:
        self.emit(opcode)
        if immediate < 0x80:
            self.out.append(u8(immediate))
        else:
            write_uleb128(self.out, immediate)

    def emit_relocated(
        self, opcode: i64, type_: i64, symbol: Symbol, addend: i64 = 0, signature: bytes = b""
    ) -> None:
        self.emit(opcode)
        self.relocations.append(Relocation(type_, len(self.out), symbol, addend, signature))
        self.out.write(PADDED_ZERO)

    def get(self, local: i64) -> None:
        self.emit_with(opcodes.LOCAL_GET, local)

    def set(self, local: i64) -> None:
        self.emit_with(opcodes.LOCAL_SET, local)

    def constant(self, type_: i64, bits: i64) -> None:
        self.emit(opcodes.I32_CONST + rank_of(type_))
        if type_ < F32:
            write_sleb128(self.out, signed_32(bits) if type_ < I64 else bits)
        else:
            for byte in range(size_of(type_)):
                self.out.append(u8(bits >> byte * 8 & 0xFF))

    def integer(self, opcode: i64, type_: i64) -> None:
        """The arithmetic that `opcode` does for i32."""
        self.emit(opcode if type_ < I64 else opcode + opcodes.TO_I64_ARITHMETIC)

    def apply(self, opcode: i64, type_: i64, number: i64) -> None:
        self.constant(type_, number)
        self.integer(opcode, type_)

    def add(self, number: i64) -> None:
        if number:
            self.apply(opcodes.I32_ADD, I32, number)

    # Blocks

    def new_block(self) -> Block:
        block = Block()
        self.blocks.append(block)
        return block

    def block_of(self, label: Label) -> Block:
        if label.position == UNPLACED:
            label.position = len(self.blocks)
            return self.new_block()
        return self.blocks[label.position]

    def begin(self, block: Block) -> None:
        """Any block that is still open falls into this one."""
        if self._block is not None:
            self.jump(block)
        block.start = len(self.out)
        block.first_relocation = len(self.relocations)
        self._block = block

    def end(self, exit_: i64) -> Block:
        self.save_result()
        block = self._block
        assert block is not None
        block.end = len(self.out)
        block.end_relocation = len(self.relocations)
        block.exit = exit_
        self._saved_in_block.clear()
        self._block = None
        return block

    def end_function(self) -> None:
        if self._block is not None:
            self.end(TRAP)

    def jump(self, destination: Block) -> None:
        self.end(JUMP).successors.append(destination)

    def branch(self, destination: Block, is_negated: bool) -> None:
        block = self.end(BRANCH)
        following = self.new_block()
        block.is_negated = is_negated
        block.successors.append(destination)
        block.successors.append(following)
        self.begin(following)

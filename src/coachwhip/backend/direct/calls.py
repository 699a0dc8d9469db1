"""The caller's side of the calling convention."""

from __future__ import annotations

from coachwhip.arch.convention import ON_STACK, Piece
from coachwhip.arch.machine import Machine
from coachwhip.arch.operand import NO_SYMBOL, Memory
from coachwhip.backend.common.frame import Frame
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.direct.blocks import Blocks, operand_of
from coachwhip.backend.direct.extended import Extended
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.moves import ParallelMove
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import Cell, Global
from coachwhip.codegen.values import ADDRESS, MEMORY, NO_CELL, Operand, Value
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, F80, F128, I32, I64, U64, VOID, Shape, size_of
from coachwhip.support.native import Final, final, i64, vec


def padded_size(shape: Shape) -> i64:
    """Room for an aggregate that is stored or loaded by whole registers."""
    return (shape.size + 7) & -8


@final
class Calls:
    def __init__(
        self,
        machine: Machine,
        frame: Frame,
        registers: Registers,
        loader: Loader,
        moves: ParallelMove,
        blocks: Blocks,
        extended: Extended,
        symbols: Symbols,
    ) -> None:
        self._machine: Final = machine
        self._description: Final = machine.description
        self._convention: Final = machine.convention
        self._frame: Final = frame
        self._registers: Final = registers
        self._loader: Final = loader
        self._moves: Final = moves
        self._blocks: Final = blocks
        self._extended: Final = extended
        self._symbols: Final = symbols
        self._memory: Final = Memory()
        self._stacked: Final[list[tuple[i64, Operand]]] = []
        self._in_pieces: Final[list[tuple[list[Piece], Operand]]] = []

    def call(
        self,
        stack: vec[Value],
        callee: i64,
        last: i64,
        result: i64,
        shape: Shape | None,
        is_variadic: bool,
        unnamed: i64,
    ) -> Cell:
        description, convention = self._description, self._convention
        convention.begin()
        block = NO_CELL
        pieces: list[Piece] | None = None
        if shape is not None:
            block = self.new_block(shape)
            pieces = convention.aggregate_result(shape)
            if pieces is None:
                address = operand_of(ADDRESS, description.pointer, block)
                self._moves.add(convention.result_address(), address)
        for depth in range(callee + 1, last + 1):
            convention.is_unnamed = depth > last - unnamed
            self._pass(stack[depth])
        symbol = self._callee_symbol(stack[callee])
        stack_mark = self._pass_in_memory() if self._stacked or self._in_pieces else NO_CELL
        self._moves.run(description.integer_registers | description.float_registers)
        self._machine.call(symbol, is_variadic)
        if convention.stack_size:
            self._free_stack(stack_mark)
        if shape is not None:
            self.store_pieces(pieces or [], block)
            return block
        return NO_CELL if result == VOID else self.receive(result)

    def receive(self, type_: i64) -> Cell:
        """Pick up a scalar from where results are returned."""
        if type_ == F80:
            return self._extended.pop(F80)
        return self._registers.result(type_, self._convention.scalar_result(type_))

    def new_block(self, shape: Shape) -> Cell:
        return self._frame.scratch(padded_size(shape), max(shape.alignment, 8))

    def _callee_symbol(self, callee: Operand) -> i64:
        cell = callee.cell
        if callee.kind == ADDRESS and isinstance(cell, Global):
            if callee.number == 0 and not callee.scale:
                return self._symbols.number(cell)
        self._moves.add(self._description.callee_register, callee)
        return NO_SYMBOL

    def _pass(self, argument: Operand) -> None:
        """Classify an argument. What needs the parallel move for itself waits its turn."""
        convention = self._convention
        type_ = argument.type
        if type_ < F128:
            register = convention.scalar(type_)
            if register == ON_STACK:
                self._stacked.append(
                    (convention.on_stack(size_of(type_), size_of(type_)), argument)
                )
            else:
                self._moves.add(register, argument)
            return
        shape = argument.shape
        assert shape is not None
        if convention.by_reference(shape):
            self._pass(self._blocks.address_of(self._copy_of(argument, shape)))
            return
        pieces = convention.aggregate(shape)
        if pieces is None:
            offset = convention.on_stack(shape.size, convention.stack_alignment_of(shape))
            self._stacked.append((offset, argument))
            return
        if pieces and pieces[-1].register == ON_STACK:
            argument = self._copy_of(argument, shape)
            rest = operand_of(MEMORY, U64, argument.cell)
            rest.number = pieces[-1].offset
            self._stacked.append((convention.on_stack(8, 8), rest))
            pieces = pieces[:-1]
        self._in_pieces.append((pieces, argument))

    def _copy_of(self, argument: Operand, shape: Shape) -> Operand:
        copy = operand_of(MEMORY, BLOCK, self.new_block(shape))
        copy.shape = shape
        waiting = self._moves.set_aside()
        self._blocks.copy(copy, argument, shape.size)
        self._moves.take_up(waiting)
        return copy

    def _pass_in_memory(self) -> Cell:
        """Return the temporary that has the stack pointer, if that had to be realigned."""
        stack_mark = self._reserve_stack()
        for offset, argument in self._stacked:
            self._store_argument(offset, argument)
        for pieces, argument in self._in_pieces:
            self.move_pieces(pieces, argument)
        self._stacked.clear()
        self._in_pieces.clear()
        return stack_mark

    def _stack_bytes(self) -> i64:
        alignment = self._convention.least_stack_alignment
        return (self._convention.stack_size + alignment - 1) & -alignment

    def _adjust_stack(self, operation: i64, number: i64) -> None:
        pointer = self._description.stack_pointer
        self._machine.binary_constant(
            operation, self._description.pointer, pointer, pointer, number
        )

    def _reserve_stack(self) -> Cell:
        convention, description = self._convention, self._description
        if not convention.stack_size:
            return NO_CELL
        stack_mark = NO_CELL
        if convention.stack_alignment > convention.least_stack_alignment:
            stack_mark = self._registers.new_temporary(description.pointer)
            slot = self._registers.slot(stack_mark)
            self._machine.store(description.pointer, slot, description.stack_pointer)
        self._adjust_stack(op.SUBTRACT, self._stack_bytes())
        if stack_mark is not NO_CELL:
            self._adjust_stack(op.AND, -convention.stack_alignment)
        return stack_mark

    def _free_stack(self, stack_mark: Cell) -> None:
        description = self._description
        if stack_mark is NO_CELL:
            self._adjust_stack(op.ADD, self._stack_bytes())
        else:
            slot = self._registers.slot(stack_mark)
            self._machine.load(description.pointer, description.stack_pointer, slot)

    def _store_argument(self, offset: i64, argument: Operand) -> None:
        machine, registers = self._machine, self._registers
        slot = self._memory.at(self._description.stack_pointer, offset)
        shape = argument.shape
        if argument.type < F80:
            source = self._loader.register(argument)
            least: i64 = I64 if self._description.extends_words else I32
            machine.store(max(argument.type, least), slot, source)
            registers.locked = 0
        elif argument.type == F80:
            self._extended.push(argument)
            machine.pop_extended(slot)
        else:
            assert shape is not None
            if shape.size <= self._description.inline_copy_limit:
                self._blocks.copy_inline(slot, argument, shape.size)
                return
            pointer = self._description.pointer
            register = registers.allocate(pointer)
            machine.load_address(register, slot)
            place = operand_of(MEMORY, BLOCK, registers.result(pointer, register))
            waiting = self._moves.set_aside()
            self._blocks.copy(place, argument, shape.size)
            self._moves.take_up(waiting)

    def move_pieces(self, pieces: list[Piece], block: Operand) -> None:
        """Add the moves that put an aggregate in its registers."""
        shape = block.shape
        assert shape is not None
        if any(piece.offset + size_of(piece.type) > shape.size for piece in pieces):
            padded = operand_of(MEMORY, BLOCK, self.new_block(shape))
            self._blocks.copy(padded, block, shape.size)
            block = padded
        for piece in reversed(pieces):
            part = Operand()
            part.take(block)
            part.retain()
            part.number += piece.offset
            part.type = piece.type
            if piece.type == F80:
                self._extended.push(part)
            else:
                self._moves.add(piece.register, part)
        self._registers.consume(block.cell)
        if block.scale:
            self._registers.consume(block.index)

    def store_pieces(self, pieces: list[Piece], block: Cell) -> None:
        part = operand_of(MEMORY, BLOCK, block)
        for piece in pieces:
            part.number = piece.offset
            slot = self._loader.memory(part)
            if piece.type == F80:
                self._machine.pop_extended(slot)
            else:
                self._machine.store(piece.type, slot, piece.register)

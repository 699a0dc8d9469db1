"""The callee's side of the calling convention: entry, parameters and returns."""

from __future__ import annotations

from coachwhip.arch.convention import ON_STACK, Piece
from coachwhip.arch.machine import FORWARD, Machine, bit
from coachwhip.arch.operand import Memory
from coachwhip.backend.common.frame import Frame, frame_cell
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.direct.blocks import Blocks, operand_of
from coachwhip.backend.direct.calls import Calls, padded_size
from coachwhip.backend.direct.extended import Extended
from coachwhip.backend.direct.jumps import Jumps
from coachwhip.backend.direct.moves import ParallelMove
from coachwhip.backend.direct.registers import ALL_REGISTERS, Registers
from coachwhip.codegen.cells import EXTERNAL, FRAME, INTERNAL, VARIABLE, Cell, Global, Label
from coachwhip.codegen.values import CELL, MEMORY, NO_CELL, Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, F80, F128, Shape, size_of
from coachwhip.support.native import Final, append, final, i64, vec


@final
class Functions:
    def __init__(
        self,
        machine: Machine,
        frame: Frame,
        registers: Registers,
        moves: ParallelMove,
        blocks: Blocks,
        extended: Extended,
        calls: Calls,
        jumps: Jumps,
        symbols: Symbols,
    ) -> None:
        self._machine: Final = machine
        self._description: Final = machine.description
        self._convention: Final = machine.convention
        self._frame: Final = frame
        self._registers: Final = registers
        self._moves: Final = moves
        self._blocks: Final = blocks
        self._extended: Final = extended
        self._calls: Final = calls
        self._jumps: Final = jumps
        self._symbols: Final = symbols
        self._overrun_handler: Final = Global(b"__stack_chk_fail", EXTERNAL, True)
        self._canary: Memory | None = None
        self._exit: Label | None = None
        self.symbol = Global(b"", INTERNAL, True)
        self.start: i64 = 0
        self.epilogue_ends = vec[i64]()
        self._result_pieces: list[Piece] | None = None
        self._result_address = NO_CELL
        self._variadic_area: i64 = 0
        self.stack_arguments: i64 = 0
        # The parameters whose copy is still to be made: where to, where from, and the size.
        self._referenced: Final[list[tuple[Cell, Cell, i64]]] = []

    def begin(self, result: Shape | None, is_variadic: bool) -> None:
        self._frame.reset()
        self._canary = self._exit = None
        self._convention.begin()
        self.start = self._machine.position()
        self.epilogue_ends = vec[i64]()
        self.stack_arguments = self._machine.prologue(is_variadic)
        if result is not None:
            self._result_pieces = self._convention.aggregate_result(result)
            if self._result_pieces is None:
                register = self._convention.result_address()
                self._result_address = self._receive(self._description.pointer, False, register)

    def scalar_parameter(self, type_: i64, has_address: bool) -> Cell:
        return self._receive(type_, has_address, self._convention.scalar(type_))

    def _receive(self, type_: i64, has_address: bool, register: i64) -> Cell:
        """A parameter stays in the register that it came in, until something needs that."""
        size = size_of(type_)
        cell = Cell(FRAME if has_address else VARIABLE, type_)
        if register == ON_STACK:
            cell.home = self._on_stack(size, size)
            return cell
        if has_address or not bit(register) & self._registers.class_of(type_):
            cell.home = self._frame.storage(size, size).home
            self._machine.store(type_, self._registers.slot(cell), register)
        else:
            cell.home = self._frame.allocate_local(size, size)
            self._registers.bind(cell, register)
            self._registers.dirty |= bit(register)
        return cell

    def aggregate_parameter(self, shape: Shape) -> Cell:
        convention = self._convention
        if convention.by_reference(shape):
            cell = self._new_local(shape)
            address = self.scalar_parameter(self._description.pointer, False)
            self._referenced.append((cell, address, shape.size))
            return cell
        pieces = convention.aggregate(shape)
        if pieces is None:
            return frame_cell(self._on_stack(shape.size, convention.stack_alignment_of(shape)))
        cell = self._new_local(shape)
        if pieces and pieces[-1].register == ON_STACK:
            rest = operand_of(MEMORY, BLOCK, cell)
            rest.number = pieces[-1].offset
            self._blocks.copy(rest, operand_of(MEMORY, BLOCK, frame_cell(self._on_stack(8, 8))), 8)
            pieces = pieces[:-1]
        self._calls.store_pieces(pieces, cell)
        return cell

    def _new_local(self, shape: Shape) -> Cell:
        return self._frame.storage(padded_size(shape), max(shape.alignment, 8))

    def copy_referenced_parameters(self) -> None:
        """A copy may need registers, so it waits until every argument has been received."""
        while self._referenced:
            cell, address, size = self._referenced.pop()
            source = operand_of(MEMORY, BLOCK, address)
            self._blocks.copy(operand_of(MEMORY, BLOCK, cell), source, size)

    def _on_stack(self, size: i64, alignment: i64) -> i64:
        offset = self._convention.on_stack(size, alignment)
        return self.stack_arguments + offset

    def save_variadic_registers(self) -> None:
        size = self._description.variadic_area_size
        self._variadic_area = self._frame.allocate_local(size, 16)
        self._machine.save_variadic_registers(self._variadic_area)

    def protect_frame(self) -> None:
        self._canary = Memory().at(self._description.frame_pointer, self._frame.canary())
        self._machine.store_stack_guard(self._canary)

    def _check_canary(self, canary: Memory) -> None:
        """The handler never returns, so the register cache need not know of its call."""
        machine = self._machine
        machine.compare_stack_guard(canary)
        machine.branch(op.EQUAL, self._description.pointer, FORWARD)
        intact = machine.position()
        machine.call(self._symbols.number(self._overrun_handler), False)
        machine.patch_jump(intact, machine.position())

    def share_epilogue(self) -> None:
        """Leave by the end of the function only, so that a debugger can stop there."""
        self._exit = Label()

    def start_variadic(self, list_address: Operand) -> None:
        self._moves.run_fixed(self._machine.variadic_registers(), [list_address])
        self._machine.start_variadic(self._variadic_area)

    def next_variadic(self, list_address: Operand, shape: Shape) -> Cell:
        fixed = self._machine.variadic_registers()
        self._moves.run_fixed(fixed, [list_address])
        self._machine.next_variadic(shape, self._frame.allocate(32, 16))
        return self._registers.result(self._description.pointer, fixed.result)

    def add_result_move(self, value: Operand) -> i64:
        """Start a scalar on its way to where results are returned. Give the registers for that."""
        if value.type == F80:
            self._extended.push(value)
            return 0
        register = self._convention.scalar_result(value.type)
        self._moves.add(register, value)
        return bit(register)

    def return_(self, value: Operand | None) -> None:
        if self._canary is not None:
            self._check_canary(self._canary)
        clobbers: i64 = 0
        if value is not None and value.type < F128:
            clobbers = self.add_result_move(value)
        elif value is not None:
            clobbers = self._add_aggregate_moves(value)
        if self._exit is None:
            self._registers.dirty = 0  # nothing will read the frame again
            self._moves.run(clobbers)
            self._leave()
        else:
            self._moves.run(clobbers)
            self._jumps.jump(self._exit)
            self._exit.is_used = True

    def _leave(self) -> None:
        self._machine.epilogue()
        self.epilogue_ends = append(self.epilogue_ends, self._machine.position() - self.start)

    def _add_aggregate_moves(self, value: Operand) -> i64:
        pieces, shape = self._result_pieces, value.shape
        assert shape is not None
        if pieces is not None:
            self._calls.move_pieces(pieces, value)
            return self._description.integer_registers | self._description.float_registers
        self._blocks.copy(operand_of(MEMORY, BLOCK, self._result_address), value, shape.size)
        pointer = self._description.pointer
        return self.add_result_move(operand_of(CELL, pointer, self._result_address))

    def end(self) -> None:
        if self._exit is not None and self._exit.is_used:
            self._jumps.place(self._exit)
            self._leave()
        alignment = self._convention.least_stack_alignment
        self._machine.patch_frame_size(self.start, (self._frame.size + alignment - 1) & -alignment)
        self._registers.forget(ALL_REGISTERS)
        self._registers.end_statement()

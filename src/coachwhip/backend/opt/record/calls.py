"""Both sides of the calling convention.

Arguments and results are taken apart here, so the passes see only scalars in numbered registers and
one slot of stack arguments. Inlining then just matches register to register, and slot to slot.
"""

from __future__ import annotations

from coachwhip.arch.convention import ON_STACK, Piece
from coachwhip.arch.machine import Machine, bit
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.analysis.aliases import LEAVES_ALONE, ONLY_READS
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction, Site
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.backend.opt.ir.storage import INCOMING, OUTGOING, Slot
from coachwhip.backend.opt.record.extended import Extended
from coachwhip.backend.opt.record.flow import Flow
from coachwhip.backend.opt.record.operands import Operands
from coachwhip.codegen.cells import CONST, FRAME, PURE, Cell
from coachwhip.codegen.values import NO_CELL, Operand, Value
from coachwhip.platform.scalars import BLOCK, F32, F80, F128, I32, I64, VOID, Shape, size_of
from coachwhip.support.native import Final, final, i64, vec

_WORD: Final = 8
_JOINED_ARGUMENT_SIZE: Final = 32


@final
class Calls:
    def __init__(
        self, machine: Machine, builder: Builder, operands: Operands, flow: Flow, extended: Extended
    ) -> None:
        self._machine: Final = machine
        self._description: Final = machine.description
        self._convention: Final = machine.convention
        self._builder: Final = builder
        self._operands: Final = operands
        self._flow: Final = flow
        self._extended: Final = extended
        # The current function
        self._received: i64 = 0
        self._incoming: Instruction | None = None
        self._result_pieces: list[Piece] | None = None
        self._result_address: Instruction | None = None
        # The call or return being made
        self._inputs: list[Instruction] = []
        self._registers: list[int] = []
        self._outgoing: Instruction | None = None
        self._lends_memory = False  # for an argument or the result

    # Values in registers

    def _is_float_register(self, register: i64) -> bool:
        return bit(register) & self._description.float_registers != 0

    def _pass_in(self, register: i64, value: Instruction) -> None:
        if value.type >= F32 and not self._is_float_register(register):
            value = self._builder.as_type(I32 if value.type == F32 else I64, value)
        self._inputs.append(value)
        self._registers.append(register)

    def _receiver(self, register: i64, type_: i64, is_piece: bool) -> Instruction:
        """Only a whole integer is sure to be extended as the machine expects."""
        if not self._is_float_register(register):
            if type_ >= F32 or (is_piece and self._description.extends_words):
                type_ = I64
        receiver = Instruction(ir.RECEIVE, value_type(type_), [], self._builder.block)
        receiver.number = register
        return receiver

    def _new_block(self, shape: Shape) -> Instruction:
        return self._operands.scratch(_padded_size(shape), max(shape.alignment, _WORD))

    def _copy_of(self, address: Instruction, shape: Shape) -> Instruction:
        copy = self._new_block(shape)
        self._builder.copy(copy, address, shape.size)
        return copy

    def _pass_pieces(self, pieces: list[Piece], address: Instruction, shape: Shape) -> None:
        builder = self._builder
        if any(piece.offset + size_of(piece.type) > shape.size for piece in pieces):
            address = self._copy_of(address, shape)
        for piece in reversed(pieces):
            if piece.type == F80:
                self._extended.push_from(builder.offset(address, piece.offset))
            elif piece.register == ON_STACK:
                self._pass_on_stack(builder.load(piece.type, address, piece.offset), _WORD)
            else:
                self._pass_in(piece.register, builder.load(piece.type, address, piece.offset))

    def _store_piece(self, piece: Piece, value: Instruction, address: Instruction) -> None:
        value = self._builder.as_type(value_type(piece.type), value)
        self._builder.store(piece.type, address, piece.offset, value)

    # The callee

    def begin_function(self, result: Shape | None) -> None:
        self._convention.begin()
        self._received = 0
        self._incoming = self._result_address = None
        if result is not None:
            self._result_pieces = self._convention.aggregate_result(result)
            if self._result_pieces is None:
                register = self._convention.result_address()
                self._result_address = self._on_entry(register, POINTER, False)

    def _on_entry(self, register: i64, type_: i64, is_piece: bool) -> Instruction:
        receiver = self._receiver(register, type_, is_piece)
        receiver.block = self._builder.function.entry
        receiver.block.instructions.insert(self._received, receiver)
        self._received += 1
        return self._builder.as_type(value_type(type_), receiver)

    def _on_stack(self, size: i64, alignment: i64) -> Instruction:
        function = self._builder.function
        if self._incoming is None:
            self._incoming = function.add_slot(Slot(0, _WORD, function.scope))
            self._incoming.slot.kind = INCOMING
        offset = self._convention.on_stack(size, alignment)
        self._incoming.slot.size = self._convention.stack_size
        return self._builder.offset(self._incoming, offset)

    def _scalar_argument(self, type_: i64) -> Instruction:
        register = self._convention.scalar(type_)
        if register != ON_STACK:
            return self._on_entry(register, type_, False)
        return self._builder.load(type_, self._on_stack(size_of(type_), size_of(type_)), 0)

    def scalar_parameter(self, type_: i64, has_address: bool) -> Cell:
        operands, size = self._operands, size_of(type_)
        if type_ == F80:
            return operands.cell_for(FRAME, BLOCK, self._on_stack(size, size))
        cell = operands.storage(size, size) if has_address else operands.variable(type_)
        self._builder.store(type_, operands.value_of(cell), 0, self._scalar_argument(type_))
        return cell

    def aggregate_parameter(self, shape: Shape) -> Cell:
        convention, operands = self._convention, self._operands
        if convention.by_reference(shape):
            cell = operands.storage(shape.size, shape.alignment)
            self._builder.copy(operands.value_of(cell), self._scalar_argument(POINTER), shape.size)
            return cell
        pieces = convention.aggregate(shape)
        if pieces is None:
            address = self._on_stack(shape.size, convention.stack_alignment_of(shape))
            return operands.cell_for(FRAME, BLOCK, address)
        cell = operands.storage(_padded_size(shape), max(shape.alignment, _WORD))
        for piece in pieces:
            if piece.register == ON_STACK:
                value = self._builder.load(piece.type, self._on_stack(_WORD, _WORD), 0)
            else:
                value = self._on_entry(piece.register, piece.type, True)
            self._store_piece(piece, value, operands.value_of(cell))
        return cell

    def begin_variadic_body(self) -> None:
        function, named = self._builder.function, self._convention
        area = Slot(self._description.variadic_area_size, 16, function.scope)
        function.variadic_area = function.add_slot(area)
        function.named_arguments = (named.integers_used, named.floats_used, named.stack_size)

    def start_variadic(self, list_address: Instruction) -> None:
        self._builder.add(ir.START_VARIADIC, VOID, VOID, [list_address])

    def next_variadic(self, list_address: Instruction, shape: Shape) -> Instruction:
        spare = self._operands.scratch(_JOINED_ARGUMENT_SIZE, 16)
        step = self._builder.add(ir.NEXT_VARIADIC, POINTER, POINTER, [list_address, spare])
        fixed = self._machine.variadic_registers()
        site = step.site = Site([*fixed.inputs, NO_REGISTER], fixed.clobbers)
        site.result = fixed.result
        site.shape = shape
        return step

    def return_(self, value: Operand | None) -> None:
        self._inputs, self._registers = [], []
        if value is None:
            pass
        elif value.type >= F128:
            self._return_aggregate(value)
        elif value.type == F80:
            self._extended.push(value)
        else:
            self._pass_in(self._convention.scalar_result(value.type), self._operands.read(value))
        self._flow.end_block(ir.RETURN, VOID, self._inputs).site = Site(self._registers, 0)

    def _return_aggregate(self, value: Operand) -> None:
        shape, address = value.shape, self._operands.address_of(value)
        assert shape is not None
        if self._result_address is not None:
            self._builder.copy(self._result_address, address, shape.size)
            self._pass_in(self._convention.scalar_result(POINTER), self._result_address)
        elif self._result_pieces is not None:
            self._pass_pieces(self._result_pieces, address, shape)

    # The caller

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
        convention = self._convention
        convention.begin()
        self._inputs = [self._operands.read(stack[callee])]
        self._registers = [self._description.callee_register]
        self._outgoing = None
        pieces = None if shape is None else convention.aggregate_result(shape)
        block = None if shape is None else self._new_block(shape)
        self._lends_memory = block is not None and pieces is None
        if block is not None and pieces is None:
            self._pass_in(convention.result_address(), block)
        for depth in range(callee + 1, last + 1):
            convention.is_unnamed = depth > last - unnamed
            self._pass(stack[depth])
        self._make_call(is_variadic)
        if block is None:
            return NO_CELL if result == VOID else self._receive_scalar(result)
        self._receive_pieces(pieces or [], block)
        return self._operands.cell_for(FRAME, BLOCK, block)

    def _make_call(self, is_variadic: bool) -> None:
        builder, convention = self._builder, self._convention
        if self._outgoing is not None:
            self._outgoing.slot.size = convention.stack_size
            self._outgoing.slot.alignment = convention.stack_alignment
            self._inputs.append(self._outgoing)
            self._registers.append(NO_REGISTER)
        site = Site(self._registers, -1)
        site.scope = self._operands.statement_scope()
        if is_variadic:
            site.variadic_floats = convention.floats_used
        call = builder.add(ir.CALL, VOID, VOID, self._inputs)
        call.site = site
        symbol = self._inputs[0].symbol
        if symbol.traits & (PURE | CONST) and self._outgoing is None and not self._lends_memory:
            call.number = LEAVES_ALONE if symbol.traits & CONST else ONLY_READS
        if symbol.returns_twice():
            builder.function.calls_setjmp = True
            self._operands.forget_values()

    def _receive_scalar(self, type_: i64) -> Cell:
        if type_ == F80:
            return self._extended.pop(F80)
        receiver = self._receiver(self._convention.scalar_result(type_), type_, False)
        self._builder.keep(receiver)
        return self._operands.temporary(receiver)

    def _receive_pieces(self, pieces: list[Piece], block: Instruction) -> None:
        in_registers = [piece for piece in pieces if piece.type != F80]
        receivers = [self._receiver(piece.register, piece.type, True) for piece in in_registers]
        self._builder.block.instructions.extend(receivers)
        for piece, receiver in zip(in_registers, receivers, strict=True):
            self._store_piece(piece, receiver, block)
        for piece in pieces:
            if piece.type == F80:
                self._extended.pop_to(self._builder.offset(block, piece.offset))

    def _pass(self, argument: Operand) -> None:
        convention, shape = self._convention, argument.shape
        if argument.type < F80:
            self._pass_scalar(self._operands.read(argument))
            return
        address = self._operands.address_of(argument)
        if argument.type == F80:
            self._builder.copy(self._place_on_stack(16, 16), address, size_of(F80))
            return
        assert shape is not None
        if convention.by_reference(shape):
            self._pass_scalar(self._copy_of(address, shape))
            self._lends_memory = True
            return
        pieces = convention.aggregate(shape)
        if pieces is None:
            place = self._place_on_stack(shape.size, convention.stack_alignment_of(shape))
            self._builder.copy(place, address, shape.size)
        else:
            self._pass_pieces(pieces, address, shape)

    def _pass_scalar(self, value: Instruction) -> None:
        register = self._convention.scalar(value.type)
        if register == ON_STACK:
            self._pass_on_stack(value, size_of(value.type))
        else:
            self._pass_in(register, value)

    def _pass_on_stack(self, value: Instruction, size: i64) -> None:
        if value.type == I32 and self._description.extends_words:
            value = self._builder.extend(I64, I32, value)
        self._builder.store(value.type, self._place_on_stack(size, size), 0, value)

    def _place_on_stack(self, size: i64, alignment: i64) -> Instruction:
        if self._outgoing is None:
            slot = Slot(0, _WORD, self._operands.statement_scope())
            slot.kind = OUTGOING
            self._outgoing = self._builder.function.add_slot(slot)
        return self._builder.offset(self._outgoing, self._convention.on_stack(size, alignment))


def _padded_size(shape: Shape) -> i64:
    """Room for an aggregate that is stored or loaded by whole registers."""
    return (shape.size + _WORD - 1) & -_WORD

"""Moves values between registers and spill slots, and makes floating ones."""

from __future__ import annotations

from coachwhip.arch.machine import bit
from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.backend.opt.allocate.allocation import NOWHERE, Move
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.emit.frames import FrameLayout
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.codegen.folding import wrapped
from coachwhip.codegen.values import Operand
from coachwhip.platform.scalars import F32, F64, F128, I64, U32
from coachwhip.support.native import Final, final, i64


def whole_type(value: Instruction) -> i64:
    """An integer moves with all of its register, so that what is known of the upper half holds."""
    return value.type if value.type >= F32 else i64(I64)


@final
class Mover:
    def __init__(self, frames: FrameLayout, context: Context) -> None:
        self._frames: Final = frames
        self._machine: Final = context.machine
        self._extension: Final = context.extension
        self._symbols: Final = context.symbols
        self._scratch: Final = context.description.scratch
        self._float_scratch: Final = context.description.float_scratch
        self._memory: Final = Memory()
        self._held: i64 = NO_REGISTER  # the scratch register that a cycle is using

    def scratch_for(self, type_: i64) -> i64:
        return self._float_scratch if type_ >= F32 else self._scratch

    def refer_to(self, address: Instruction, offset: i64, memory: Memory) -> Memory:
        """Fill in the operand for a slot, a symbol of this module, or a float constant."""
        if address.opcode == ir.SLOT:
            return self._frames.slot(address.slot, address.number + offset, memory)
        if address.opcode == ir.GLOBAL:
            self._machine.refer_to(
                memory, self._symbols.number(address.symbol), address.number + offset
            )
        else:
            constant = Operand()
            constant.set_constant(
                address.type, wrapped(U32 if address.type == F32 else I64, address.number)
            )
            self._machine.refer_to(memory, self._symbols.float_constant(constant), 0)
        return memory

    def make(self, register: i64, value: Instruction) -> None:
        machine, opcode = self._machine, value.opcode
        if opcode == ir.LITERAL:
            self.make(register, value.inputs[0])
        elif opcode == ir.CONSTANT and (value.type < F32 or value.number == 0):
            machine.load_constant(value.type, register, value.number)
        elif opcode == ir.CONSTANT:
            machine.load(value.type, register, self.refer_to(value, 0, self._memory))
        elif opcode == ir.GLOBAL and self._symbols.may_be_imported(value.symbol):
            machine.load_imported_address(register, self._symbols.number(value.symbol))
        elif opcode != ir.UNDEFINED:
            machine.load_address(register, self.refer_to(value, 0, self._memory))

    def move(self, source: i64, destination: i64, value: Instruction) -> None:
        machine, type_ = self._machine, whole_type(value)
        if source == destination:
            return
        if destination < 0:
            self._store(source, destination, value)
        elif source >= 0:
            machine.move(type_, destination, source)
        elif source == NOWHERE:
            self.make(destination, value)
        else:
            machine.load(type_, destination, self._frames.spill_slot(source, self._memory))

    def _store(self, source: i64, destination: i64, value: Instruction) -> None:
        machine, type_, memory = self._machine, whole_type(value), self._memory
        if source < 0 and type_ == F128:
            self._store_halves(source, destination)
            return
        if source == NOWHERE and value.opcode == ir.CONSTANT:
            if self._extension.stores_constant(I64, value.number):
                machine.store_constant(
                    I64, self._frames.spill_slot(destination, memory), value.number
                )
                return
            source, type_ = self._scratch, I64
            machine.load_constant(I64, source, value.number)
        elif source == NOWHERE:
            source = self._scratch
            self.make(source, value)
        elif source < 0:
            type_ = F64 if self._held == self._scratch else I64
            machine.load(type_, self.scratch_for(type_), self._frames.spill_slot(source, memory))
            source = self.scratch_for(type_)
        machine.store(type_, self._frames.spill_slot(destination, memory), source)

    def _store_halves(self, source: i64, destination: i64) -> None:
        """An F128 that is made afresh is zero."""
        word = self._float_scratch if self._held == self._scratch else self._scratch
        type_: i64 = I64 if word == self._scratch else F64
        for half in range(i64(2)):
            if source == NOWHERE:
                self._machine.load_constant(type_, word, 0)
            else:
                self._machine.load(
                    type_, word, self._frames.spill_slot(source - half, self._memory)
                )
            self._machine.store(
                type_, self._frames.spill_slot(destination - half, self._memory), word
            )

    def move_at_once(self, moves: list[Move]) -> None:
        """What is made afresh comes last, since it reads nothing and may use a scratch register."""
        if len(moves) == 1:
            self.move(moves[0].source, moves[0].destination, moves[0].value)
            return
        pending = [m for m in moves if m.source != NOWHERE and m.source != m.destination]
        while pending:
            blocked = self._do_unblocked(pending)
            if len(blocked) == len(pending):
                self._break_cycle(blocked)
            pending = blocked
        self._held = NO_REGISTER
        for move in moves:
            if move.source == NOWHERE:
                self.move(NOWHERE, move.destination, move.value)

    def _do_unblocked(self, pending: list[Move]) -> list[Move]:
        read_registers: i64 = 0
        read_slots: set[int] = set()
        for move in pending:
            if move.source >= 0:
                read_registers |= bit(move.source)
            else:
                read_slots.add(move.source)
        blocked: list[Move] = []
        for move in pending:
            destination = move.destination
            if destination >= 0:
                is_read = read_registers & bit(destination) != 0
            else:
                is_read = destination in read_slots
            if is_read:
                blocked.append(move)
            else:
                self.move(move.source, destination, move.value)
        return blocked

    def _break_cycle(self, cycles: list[Move]) -> None:
        first = cycles[0]
        self._held = NO_REGISTER
        self.move(first.source, self.scratch_for(first.value.type), first.value)
        self._held = self.scratch_for(first.value.type)
        cycles[0] = Move(self._held, first.destination, first.value)

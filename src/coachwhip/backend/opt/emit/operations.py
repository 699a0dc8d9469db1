"""Emits the instructions that compute, compare and access memory, in the registers that they got.

Where the allocator left an operand in a spill slot, it is read from there. A scratch register
stands in for a destination that would be overwritten before it is read.
"""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.backend.opt.allocate.allocation import Allocation
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.emit.frames import FrameLayout
from coachwhip.backend.opt.emit.moves import Mover
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.numbers import bit_length
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F80, I32, I64, VOID
from coachwhip.support.native import Final, final, i64


@final
class Operations:
    def __init__(
        self, allocation: Allocation, frames: FrameLayout, mover: Mover, context: Context
    ) -> None:
        self._allocation: Final = allocation
        self._frames: Final = frames
        self._mover: Final = mover
        self._machine: Final = context.machine
        self._extension: Final = context.extension
        self._is_load_store: Final = context.description.is_load_store
        self._memory: Final = Memory()
        self._source: Final = Memory()
        self.point: i64 = 0

    def location(self, value: Instruction) -> i64:
        return self._allocation.location(value, self.point)

    def _in_register(self, value: Instruction, spare: i64) -> i64:
        location = self.location(value)
        if location >= 0:
            return location
        self._mover.move(location, spare, value)
        return spare

    def _address(self, address: Instruction, offset: i64, memory: Memory) -> Memory:
        if address.is_floating():
            return self._mover.refer_to(address, offset, memory)
        if not address.is_folded:
            return memory.at(self.location(address), offset)
        return self._terms(address, offset, memory)

    def _terms(self, address: Instruction, offset: i64, memory: Memory) -> Memory:
        self._address(address.inputs[0], offset + address.number, memory)
        if len(address.inputs) > 1:
            memory.index = self.location(address.inputs[1])
            memory.shift = address.shift
        return memory

    def _is_in_memory(self, value: Instruction) -> bool:
        return value.is_folded or value.is_floating() or self.location(value) < 0

    def _memory_of(self, value: Instruction) -> Memory:
        """That of a folded load, a float constant or a spilled value."""
        if value.is_folded:
            return self._address(value.inputs[0], value.number, self._memory)
        if value.is_floating():
            return self._mover.refer_to(value, 0, self._memory)
        return self._frames.spill_slot(self.location(value), self._memory)

    def emit(self, it: Instruction) -> None:
        opcode, machine = it.opcode, self._machine
        result: i64 = NO_REGISTER
        if it.type != VOID:
            result = self._allocation.location(it, self.point + 1)
        if opcode == ir.LOAD:
            self._load(it, result, self._address(it.inputs[0], it.number, self._memory))
        elif opcode == ir.STORE or opcode == ir.UPDATE:
            self._store(it, self._address(it.inputs[0], it.number, self._memory))
        elif ir.is_binary(opcode):
            self._binary(it, result)
        elif opcode == ir.PREFETCH:
            self._extension.prefetch(self._address(it.inputs[0], it.number, self._memory))
        elif opcode == ir.LITERAL:
            if result >= 0:
                self._mover.make(result, it)
        elif opcode == ir.ADDRESS:
            self._extension.add_scaled(it.type, result, self._terms(it, 0, self._memory))
        elif opcode == ir.EXTEND and self._is_in_memory(it.inputs[0]):
            self._load(it, result, self._memory_of(it.inputs[0]))
        elif opcode == ir.COMPARE:
            machine.set_if(self.compare(it), it.mode, result)
        elif opcode == ir.SELECT:
            if_true, if_false = self.location(it.inputs[2]), self.location(it.inputs[3])
            self._extension.select(self.compare(it), it.mode, it.type, result, if_true, if_false)
        elif opcode == ir.EXTREME:
            first, second = self.location(it.inputs[0]), self.location(it.inputs[1])
            self._extension.extreme(it.condition, it.type, result, first, second)
        elif opcode == ir.COPY_BLOCK or opcode == ir.ZERO_BLOCK:
            source = self._address(it.inputs[1], 0, self._source) if len(it.inputs) > 1 else None
            machine.copy(self._address(it.inputs[0], 0, self._memory), source, it.number)
        elif opcode >= ir.PUSH_EXTENDED:
            self._extended(it, result)
        else:
            self._unary(it, result, self.location(it.inputs[0]))

    def _load(self, it: Instruction, result: i64, memory: Memory) -> None:
        if it.type == I64 and it.mode < I64:
            self._machine.load_widened(result, it.mode, memory)
        else:
            self._machine.load(it.mode, result, memory)

    def _store(self, it: Instruction, memory: Memory) -> None:
        machine, value = self._machine, it.inputs[1]
        if it.opcode == ir.UPDATE and value.is_floating():
            machine.update_memory_constant(it.condition, it.mode, memory, value.number)
        elif it.opcode == ir.UPDATE:
            machine.update_memory(it.condition, it.mode, memory, self.location(value))
        elif value.is_floating():
            bits: i64 = it.mode if it.mode < F32 else I32 if it.mode == F32 else I64
            machine.store_constant(bits, memory, value.number)
        else:
            machine.store(it.mode, memory, self.location(value))

    def _unary(self, it: Instruction, result: i64, source: i64) -> None:
        opcode, extension = it.opcode, self._extension
        if opcode == ir.EXTEND:
            extension.extend(it.type, result, it.mode, source)
        elif opcode == ir.TRUNCATE:
            self._machine.convert(I32, result, I64, source)
        elif opcode == op.CONVERT:
            self._machine.convert(it.number, result, it.mode, source)
        elif opcode == ir.REINTERPRET:
            extension.reinterpret(it.type, result, source)
        elif opcode == ir.ROTATE:
            extension.rotate(it.type, result, source, it.number)
        elif opcode == ir.SQUARE_ROOT:
            extension.square_root(it.type, result, source)
        elif opcode == ir.ABSOLUTE:
            extension.absolute(it.type, result, source)
        else:
            extension.unary(opcode, it.mode, result, source)

    def _binary(self, it: Instruction, result: i64) -> None:
        machine, opcode, mode = self._machine, it.opcode, it.mode
        left, right = it.inputs[0], it.inputs[1]
        if self._is_load_store and (left.is_folded or right.is_folded):
            self._combined(it, result)
        elif right.opcode == ir.CONSTANT and mode < F32:
            self._extension.binary_constant(
                opcode, mode, result, self._in_register(left, result), right.number
            )
        elif opcode == op.SHIFT_LEFT or opcode == op.SHIFT_RIGHT:
            self._extension.shift(opcode, mode, result, self.location(left), self.location(right))
        elif self._is_load_store:
            machine.binary(opcode, mode, result, self.location(left), self.location(right))
        else:
            self._in_place(it, result, left, right)

    def _in_place(
        self, it: Instruction, result: i64, left: Instruction, right: Instruction
    ) -> None:
        """On a machine whose arithmetic overwrites its left operand."""
        machine, opcode, mode = self._machine, it.opcode, it.mode
        if op.commutes(opcode) and not self._is_in_memory(right) and self.location(left) != result:
            if self.location(right) == result or self._is_in_memory(left):
                left, right = right, left
        if not self._is_in_memory(right):
            other = self.location(right)
            is_read = other == result and self.location(left) != result
            work = self._mover.scratch_for(mode) if is_read else result
            machine.binary(opcode, mode, work, self._in_register(left, work), other)
            machine.move(mode, result, work)
            return
        memory = self._memory_of(right)
        is_read = memory.base == result or memory.index == result
        if not is_read or self.location(left) == result:
            machine.binary_memory(opcode, mode, result, self._in_register(left, result), memory)
        elif op.commutes(opcode):
            machine.load(mode, result, memory)
            machine.binary(opcode, mode, result, result, self.location(left))
        else:
            work = self._mover.scratch_for(mode)
            machine.binary_memory(opcode, mode, work, self.location(left), memory)
            machine.move(mode, result, work)

    def _combined(self, it: Instruction, result: i64) -> None:
        extension, left, right = self._extension, it.inputs[0], it.inputs[1]
        if left.is_folded:
            source, first = self.location(left.inputs[0]), left.inputs[1].number
            extension.extract(it.type, result, source, first, bit_length(right.number))
            return
        base, first = self.location(left), self.location(right.inputs[0])
        if right.opcode == op.MULTIPLY:
            second = self.location(right.inputs[1])
            extension.multiply_add(it.opcode, it.type, result, base, first, second)
        else:
            extension.binary_shifted(
                it.opcode, it.type, result, base, first, right.inputs[1].number
            )

    def compare(self, test: Instruction) -> i64:
        """Emit the comparison that a test needs, and give the condition that then stands for it."""
        machine, condition, mode = self._machine, test.condition, test.mode
        left, right = test.inputs[0], test.inputs[1]
        if right.opcode == ir.CONSTANT:
            if self._is_in_memory(left):
                machine.compare_memory_constant(
                    condition, mode, self._memory_of(left), right.number
                )
            else:
                machine.compare_constant(condition, mode, self.location(left), right.number)
            return condition
        if self._is_in_memory(left) and not self._is_in_memory(right):
            left, right, condition = right, left, op.mirrored(condition)
        first = self._in_register(left, self._mover.scratch_for(mode))
        if self._is_in_memory(right):
            machine.compare_memory(condition, mode, first, self._memory_of(right))
        else:
            machine.compare(condition, mode, first, self.location(right))
        return condition

    def _extended(self, it: Instruction, result: i64) -> None:
        machine = self._machine
        if it.opcode == ir.OPERATE_EXTENDED:
            machine.operate_extended(it.number)
            if it.type != VOID:
                machine.set_if(it.number, F80, result)
        elif it.mode != F80:
            if it.opcode == ir.PUSH_EXTENDED:
                machine.push_converted(it.mode, self.location(it.inputs[0]))
            else:
                machine.pop_converted(it.mode, result)
        elif it.opcode == ir.PUSH_EXTENDED:
            machine.push_extended(self._address(it.inputs[0], 0, self._memory))
        else:
            machine.pop_extended(self._address(it.inputs[0], 0, self._memory))

"""Loads and stores. An instruction adds only 12 bits to one register, so most modes need more."""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER, PC_RELATIVE, Memory
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.formats import fits_12_bits, i_type, low_part, s_type
from coachwhip.arch.riscv64.registers import BASE, F0, OPERAND, SCRATCH, SP, SPARE, ZERO
from coachwhip.platform.scalars import U8, U16, U32, size_of, unsigned_of_size
from coachwhip.support.native import Final, final, i64

INLINE_COPY_LIMIT: Final = 64


def _width_field(type_: i64) -> i64:
    size = size_of(type_)
    return (size >> 1) - (size >> 3) << 12


@final
class Access:
    """A float may be in a register of either class, as the calling convention has it."""

    def __init__(self, code: Encoder) -> None:
        self._code: Final = code

    def load(self, type_: i64, destination: i64, memory: Memory) -> None:
        """Even an unsigned 32-bit value is extended by its top bit."""
        opcode = _width_field(type_)
        if type_ == U8 or type_ == U16:
            opcode |= rv.UNSIGNED_LOAD
        self.read(opcode | (rv.LOAD_FP if destination >= F0 else rv.LOAD), destination, memory)

    def load_widened(self, destination: i64, type_: i64, memory: Memory) -> None:
        if type_ == U32:
            self.read(rv.LW | rv.UNSIGNED_LOAD, destination, memory)
        else:
            self.load(type_, destination, memory)

    def read(self, opcode: i64, destination: i64, memory: Memory) -> None:
        """A load, or ADDI for the address itself."""
        code = self._code
        spare: i64 = destination if destination < F0 and destination != SP else SPARE
        if memory.base == PC_RELATIVE:
            word = i_type(opcode, destination, spare, 0)
            code.pc_relative(spare, memory.relocation, memory.symbol, memory.offset, word)
            return
        base = self._base(memory, spare)
        offset = low_part(memory.offset)
        if opcode != rv.ADDI or base != destination or offset:
            code.immediate(opcode, destination, base, offset)

    def store(self, type_: i64, memory: Memory, source: i64) -> None:
        code = self._code
        opcode = _width_field(type_) | (rv.STORE_FP if source >= F0 else rv.STORE)
        if memory.base == PC_RELATIVE:
            word = s_type(opcode, source, BASE, 0)
            code.pc_relative(BASE, memory.relocation, memory.symbol, memory.offset, word)
        else:
            code.emit(s_type(opcode, source, self._base(memory, SPARE), memory.offset))

    def _base(self, memory: Memory, spare: i64) -> i64:
        """A register with all of the address but the low part of its offset."""
        code = self._code
        base = memory.base
        if not fits_12_bits(memory.offset):
            code.constant(BASE, memory.offset - low_part(memory.offset))
            code.registers(rv.ADD, BASE, BASE, base)
            base = BASE
        index = memory.index
        if index == NO_REGISTER:
            return base
        if memory.shift:
            scaled: i64 = SPARE if spare == base else spare
            code.immediate(rv.SLLI, scaled, index, memory.shift)
            index = scaled
        code.registers(rv.ADD, spare, base, index)
        return spare

    def copy(self, destination: Memory, source: Memory | None, size: i64) -> None:
        """Linux lets a program access misaligned words, so the alignment is not needed."""
        self._simplify(destination, SCRATCH)
        if source is not None:
            self._simplify(source, SPARE)
        while size > 0:
            type_ = unsigned_of_size(size)
            if source is not None:
                self.load(type_, OPERAND, source)
                source.offset += size_of(type_)
            self.store(type_, destination, ZERO if source is None else OPERAND)
            destination.offset += size_of(type_)
            size -= size_of(type_)

    def _simplify(self, memory: Memory, spare: i64) -> None:
        is_near = -0x800 <= memory.offset < 0x800 - INLINE_COPY_LIMIT
        if memory.base == PC_RELATIVE or memory.index != NO_REGISTER or not is_near:
            self.read(rv.ADDI, spare, memory)
            memory.at(spare, 0)

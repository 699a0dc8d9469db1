"""Appends instructions to a section, each in its shortest form."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.machine import FORWARD
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import relocation_types as relocations
from coachwhip.arch.riscv64.compression import (
    C_J,
    NO_SHORT_FORM,
    SHORT_BRANCH_REACH,
    SHORT_JUMP_REACH,
    cb_immediate,
    cj_immediate,
    compressed,
    short_branch,
)
from coachwhip.arch.riscv64.formats import (
    BRANCH_REACH,
    JUMP_REACH,
    b_immediate,
    b_type,
    constant_instructions,
    fits_12_bits,
    i_type,
    j_type,
    r_type,
    u_type,
)
from coachwhip.arch.riscv64.registers import BASE, RA, ZERO
from coachwhip.arch.riscv64.veneers import RiscvVeneers
from coachwhip.objfile.binary import put16, put32
from coachwhip.objfile.model import ObjectFile, Section
from coachwhip.support.native import Final, final, i64, u8


@final
class Encoder:
    def __init__(self, object_file: ObjectFile, section: Section) -> None:
        self.object_file: Final = object_file
        self.section = section
        self.out: BytesWriter = section.data
        self.veneers: Final = RiscvVeneers(section)
        self.instruction_count: i64 = 0
        self._is_unbroken = False

    def switch_to(self, section: Section) -> None:
        self.section = self.veneers.section = section
        self.out = section.data

    def position(self) -> i64:
        return len(self.out)

    def next_position(self) -> i64:
        """Where the next instruction will be: after an island of veneers, if one is due."""
        if len(self.out) > self.veneers.deadline and not self._is_unbroken:
            self.veneers.review()
        return len(self.out)

    def begin_sequence(self) -> i64:
        """Keep islands out of the next few instructions, and return where those start."""
        start = self.next_position()
        self._is_unbroken = True
        return start

    def end_sequence(self) -> None:
        self._is_unbroken = False

    def emit(self, word: i64) -> None:
        self.next_position()
        short = compressed(word)
        if short == NO_SHORT_FORM:
            self._put_long(word)
        else:
            self._put_short(short)

    def _put_long(self, word: i64) -> None:
        self.instruction_count += 1
        put32(self.out, word)

    def _put_short(self, half: i64) -> None:
        self.instruction_count += 1
        put16(self.out, half)

    def registers(self, opcode: i64, rd: i64, rs1: i64, rs2: i64) -> None:
        self.emit(r_type(opcode, rd, rs1, rs2))

    def immediate(self, opcode: i64, rd: i64, rs1: i64, value: i64) -> None:
        self.emit(i_type(opcode, rd, rs1, value))

    def move(self, rd: i64, rs1: i64) -> None:
        if rd != rs1:
            self.immediate(rv.ADDI, rd, rs1, 0)

    def constant(self, rd: i64, value: i64) -> None:
        if fits_12_bits(value):
            self.immediate(rv.ADDI, rd, ZERO, value)
        else:
            for word in constant_instructions(rd, value):
                self.emit(word)

    def constant_register(self, spare: i64, value: i64) -> i64:
        if value == 0:
            return ZERO
        self.constant(spare, value)
        return spare

    def pc_relative(self, upper: i64, relocation: i64, symbol: i64, addend: i64, word: i64) -> None:
        """AUIPC into `upper`, then `word`, whose relocation finds the first by a label on it."""
        section = self.section
        label = self.object_file.unnamed_symbol()
        label.section = section.number
        position = label.value = self.next_position()
        is_store = word & rv.OPCODE_MASK in (rv.STORE, rv.STORE_FP)
        lower: i64 = relocations.R_PCREL_LO12_S if is_store else relocations.R_PCREL_LO12_I
        section.relocate(position, relocation, symbol, addend)
        section.relocate(position + 4, lower, label.number, 0)
        self._put_long(u_type(rv.AUIPC, upper, 0))
        self._put_long(word)

    def call(self, symbol: i64) -> None:
        position = self.next_position()
        self.section.relocate(position, relocations.R_CALL_PLT, symbol, 0)
        self._put_long(u_type(rv.AUIPC, RA, 0))
        self._put_long(i_type(rv.JALR, RA, RA, 0))

    # A destination is FORWARD, to be patched through `veneers`, or else lies behind.

    def jump(self, destination: i64) -> None:
        position = self.next_position()
        if destination == FORWARD:
            self.veneers.watch(position, rv.JAL)
            self._put_long(rv.JAL)
        else:
            self._jump_back(destination - position)

    def _jump_back(self, distance: i64) -> None:
        if distance >= -SHORT_JUMP_REACH:
            self._put_short(C_J | cj_immediate(distance))
        elif distance >= -JUMP_REACH:
            self._put_long(j_type(rv.JAL, ZERO, distance))
        else:
            self._put_long(u_type(rv.AUIPC, BASE, distance))
            self._put_long(i_type(rv.JALR, ZERO, BASE, distance))

    def branch(self, opcode: i64, rs1: i64, rs2: i64, destination: i64) -> None:
        position = self.next_position()
        distance = destination - position
        if destination == FORWARD:
            word = b_type(opcode, rs1, rs2, 0)
            self.veneers.watch(position, word)
            self._put_long(word)
        elif distance >= -SHORT_BRANCH_REACH and short_branch(opcode, rs1, rs2) != NO_SHORT_FORM:
            self._put_short(short_branch(opcode, rs1, rs2) | cb_immediate(distance))
        elif distance >= -BRANCH_REACH:
            self._put_long(b_type(opcode, rs1, rs2, distance))
        else:
            self._put_long(b_type(opcode ^ rv.INVERTED, rs1, rs2, 0))
            self._jump_back(distance - 4)
            self.land(position)

    def skip(self, opcode: i64, rs1: i64, rs2: i64) -> i64:
        """Inside a sequence, branch forward to where `land` is given the result."""
        position = self.position()
        self._put_long(b_type(opcode, rs1, rs2, 0))
        return position

    def land(self, branch: i64) -> None:
        bits = b_immediate(self.position() - branch)
        for index in range(branch, branch + 4):
            self.out[index] |= u8(bits & 0xFF)
            bits >>= 8

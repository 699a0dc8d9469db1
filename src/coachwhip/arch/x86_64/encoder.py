"""Turns an instruction form and its operands into bytes (Intel SDM volume 2, chapter 2).

A form is one integer: the opcode byte, its escape map, a mandatory prefix and the flags below.
Registers are the hardware's numbers; only the low four bits are encoded, so the SSE registers can
follow the general ones as 16 to 31.
"""

from __future__ import annotations

from librt.strings import BytesWriter, write_i32_le, write_i64_le

from coachwhip.arch.operand import NO_REGISTER, NO_SYMBOL, PC_RELATIVE, Memory
from coachwhip.objfile.model import Section
from coachwhip.platform.scalars import as_i32
from coachwhip.support.native import Final, final, i32, i64, u8

MAP_0F: Final = 1 << 8
MAP_0F38: Final = 2 << 8
MAP_0F3A: Final = 3 << 8
MAP_MASK: Final = 3 << 8
REX_W: Final = 1 << 10
BYTE_REG: Final = 1 << 11  # ModRM.reg is a byte register, so 4 to 7 need a REX prefix
BYTE_RM: Final = 1 << 12  # likewise ModRM.rm
PREFIX_66: Final = 1 << 13
PREFIX_F2: Final = 1 << 14
PREFIX_F3: Final = 1 << 15
PREFIX_MASK: Final = PREFIX_66 | PREFIX_F2 | PREFIX_F3

REX: Final = 0x40
RM_SIB: Final = 4
RM_DISPLACEMENT_ONLY: Final = 5


def fits_byte(value: i64) -> bool:
    return -0x80 <= value < 0x80


def fits_dword(value: i64) -> bool:
    return -0x8000_0000 <= value < 0x8000_0000


@final
class Encoder:
    """Appends instructions to a section."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.out: BytesWriter = section.data
        self.instruction_count: i64 = 0

    def switch_to(self, section: Section) -> None:
        self.section = section
        self.out = section.data

    def position(self) -> i64:
        return len(self.out)

    def byte(self, value: i64) -> None:
        self.out.append(u8(value & 0xFF))

    def word(self, value: i64) -> None:
        self.byte(value)
        self.byte(value >> 8)

    def dword(self, value: i64) -> None:
        write_i32_le(self.out, i32(as_i32(value)))

    def qword(self, value: i64) -> None:
        write_i64_le(self.out, value)

    def relocated_dword(self, relocation: i64, symbol: i64, addend: i64) -> None:
        self.section.relocate(len(self.out), relocation, symbol, addend)
        write_i32_le(self.out, 0)

    def plain(self, form: i64) -> None:
        """An instruction with no ModRM byte."""
        self.instruction_count += 1
        _opcode(self.out, form, 0)

    def register_in_opcode(self, form: i64, register: i64) -> None:
        """The forms written `+r`, such as PUSH and MOV with an immediate."""
        rex: i64 = register >> 3 & 1
        if form & BYTE_RM and register >= 4:
            rex |= REX
        self.instruction_count += 1
        _opcode(self.out, form + (register & 7), rex)

    def registers(self, form: i64, reg: i64, rm: i64) -> None:
        """An instruction whose ModRM byte names two registers, or a `/digit` and one."""
        out = self.out
        rex: i64 = (reg >> 1 & 4) | (rm >> 3 & 1)
        if (form & BYTE_REG and reg >= 4) or (form & BYTE_RM and rm >= 4):
            rex |= REX
        self.instruction_count += 1
        _opcode(out, form, rex)
        out.append(u8(0xC0 | (reg & 7) << 3 | rm & 7))

    def memory(self, form: i64, reg: i64, operand: Memory, immediate_size: i64) -> None:
        """An instruction with a memory operand, which `immediate_size` bytes will follow."""
        out = self.out
        base = operand.base
        index = operand.index
        offset = operand.offset
        rex: i64 = reg >> 1 & 4
        if form & BYTE_REG and reg >= 4:
            rex |= REX
        if base >= 8:
            rex |= 1
        if index >= 8:
            rex |= 2
        self.instruction_count += 1
        _opcode(out, form, rex)
        modrm: i64 = (reg & 7) << 3
        if base < 0:
            self._memory_without_base(modrm, operand, immediate_size)
            return
        if offset != 0 or base & 7 == RM_DISPLACEMENT_ONLY:
            modrm |= 0x40 if fits_byte(offset) else 0x80
        if index == NO_REGISTER and base & 7 != RM_SIB:
            out.append(u8(modrm | base & 7))
        else:
            out.append(u8(modrm | RM_SIB))
            out.append(u8(_scaled_index(operand) | base & 7))
        if modrm & 0x40:
            out.append(u8(offset & 0xFF))
        elif modrm & 0x80:
            write_i32_le(out, i32(offset))

    def _memory_without_base(self, modrm: i64, operand: Memory, immediate_size: i64) -> None:
        if operand.base == NO_REGISTER:
            self.byte(modrm | RM_SIB)
            self.byte(_scaled_index(operand) | RM_DISPLACEMENT_ONLY)
            self.dword(operand.offset)
            return
        assert operand.base == PC_RELATIVE
        self.byte(modrm | RM_DISPLACEMENT_ONLY)
        if operand.symbol == NO_SYMBOL:
            self.dword(operand.offset)
        else:
            # The processor counts from the end of the instruction, a relocation from its field.
            addend = operand.offset - 4 - immediate_size
            self.relocated_dword(operand.relocation, operand.symbol, addend)


def _scaled_index(operand: Memory) -> i64:
    if operand.index == NO_REGISTER:
        return RM_SIB << 3
    return operand.shift << 6 | (operand.index & 7) << 3


def _opcode(out: BytesWriter, form: i64, rex: i64) -> None:
    if form & PREFIX_MASK:
        if form & PREFIX_66:
            out.append(0x66)
        if form & (PREFIX_F2 | PREFIX_F3):
            out.append(u8(0xF2) if form & PREFIX_F2 else u8(0xF3))
    if form & REX_W:
        rex |= 8
    if rex:
        out.append(u8(REX | rex))
    if form & MAP_MASK:
        out.append(0x0F)
        if form & MAP_MASK != MAP_0F:
            out.append(u8(0x38) if form & MAP_MASK == MAP_0F38 else u8(0x3A))
    out.append(u8(form & 0xFF))

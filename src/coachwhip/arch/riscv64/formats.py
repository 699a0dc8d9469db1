"""The 32-bit instruction formats (unprivileged ISA, sections 2.2 and 2.3).

Each function joins an opcode's fixed bits to its operands. An immediate must be known to fit.
"""

from __future__ import annotations

from coachwhip.arch.riscv64.opcodes import ADDI, ADDIW, LUI, SLLI
from coachwhip.arch.riscv64.registers import ZERO
from coachwhip.platform.scalars import as_i32
from coachwhip.support.native import Final, i64

BRANCH_REACH: Final = 1 << 12
JUMP_REACH: Final = 1 << 20


def fits_12_bits(value: i64) -> bool:
    return -0x800 <= value < 0x800


def low_part(value: i64) -> i64:
    """The signed 12 bits that an instruction adds after LUI or AUIPC."""
    return ((value & 0xFFF) ^ 0x800) - 0x800


def r_type(opcode: i64, rd: i64, rs1: i64, rs2: i64) -> i64:
    return opcode | (rd & 31) << 7 | (rs1 & 31) << 15 | (rs2 & 31) << 20


def i_type(opcode: i64, rd: i64, rs1: i64, immediate: i64) -> i64:
    return opcode | (rd & 31) << 7 | rs1 << 15 | i_immediate(immediate)


def s_type(opcode: i64, rs2: i64, rs1: i64, offset: i64) -> i64:
    return opcode | rs1 << 15 | (rs2 & 31) << 20 | s_immediate(offset)


def b_type(opcode: i64, rs1: i64, rs2: i64, distance: i64) -> i64:
    return opcode | rs1 << 15 | rs2 << 20 | b_immediate(distance)


def u_type(opcode: i64, rd: i64, value: i64) -> i64:
    """LUI or AUIPC of all of `value` but its `low_part`."""
    return opcode | rd << 7 | u_immediate(value)


def j_type(opcode: i64, rd: i64, distance: i64) -> i64:
    return opcode | rd << 7 | j_immediate(distance)


def i_immediate(value: i64) -> i64:
    return (value & 0xFFF) << 20


def s_immediate(value: i64) -> i64:
    return (value & 0xFE0) << 20 | (value & 0x1F) << 7


def b_immediate(value: i64) -> i64:
    return (value & 0x1000) << 19 | (value & 0x7E0) << 20 | (value & 0x1E) << 7 | value >> 4 & 0x80


def u_immediate(value: i64) -> i64:
    return ((value & 0xFFFF_FFFF) + 0x800) & 0xFFFF_F000


def j_immediate(value: i64) -> i64:
    high = (value & 0x10_0000) << 11 | value & 0xF_F000
    return high | (value & 0x7FE) << 20 | (value & 0x800) << 9


def constant_instructions(rd: i64, value: i64) -> list[i64]:
    """Instructions that build any value in `rd` alone: its top, then 12 more bits at a time."""
    low = low_part(value)
    if value == low:
        return [i_type(ADDI, rd, ZERO, value)]
    if value == as_i32(value):
        words = [u_type(LUI, rd, value)]
        add: i64 = ADDIW
    else:
        upper = (value >> 12) + i64(low < 0)
        shift: i64 = 12
        while not upper & 1:
            upper >>= 1
            shift += 1
        words = constant_instructions(rd, upper)
        words.append(i_type(SLLI, rd, rd, shift))
        add = ADDI
    if low:
        words.append(i_type(add, rd, rd, low))
    return words

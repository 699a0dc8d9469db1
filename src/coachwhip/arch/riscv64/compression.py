"""The 16-bit forms of instructions (unprivileged ISA, chapter 16).

Each stands for one 32-bit instruction, so everything is encoded in full and then offered here.
"""

from __future__ import annotations

from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.formats import low_part
from coachwhip.arch.riscv64.registers import RA, SP, ZERO
from coachwhip.support.native import Final, i64

NO_SHORT_FORM: Final = 0  # which is not an instruction
SHORT_BRANCH_REACH: Final = 1 << 8
SHORT_JUMP_REACH: Final = 1 << 11

C_ADDI4SPN: Final = 0x0000
C_FLD: Final = 0x2000
C_LW: Final = 0x4000
C_LD: Final = 0x6000
C_ADDI: Final = 0x0001
C_NOP: Final = C_ADDI
C_ADDIW: Final = 0x2001
C_LI: Final = 0x4001
C_ADDI16SP: Final = 0x6101
C_LUI: Final = 0x6001
C_SRLI: Final = 0x8001
C_SRAI: Final = 0x8401
C_ANDI: Final = 0x8801
C_SUB: Final = 0x8C01
C_XOR: Final = 0x8C21
C_OR: Final = 0x8C41
C_AND: Final = 0x8C61
C_SUBW: Final = 0x9C01
C_ADDW: Final = 0x9C21
C_J: Final = 0xA001
C_BEQZ: Final = 0xC001
C_BNEZ: Final = 0xE001
C_SLLI: Final = 0x0002
C_JR: Final = 0x8002
C_MV: Final = 0x8002
C_EBREAK: Final = 0x9002
C_JALR: Final = 0x9002
C_ADD: Final = 0x9002
_STORE: Final = 0x8000  # makes C.LW into C.SW
_FROM_SP: Final = 0x0002  # makes C.LW into C.LWSP


def is_popular(register: i64) -> bool:
    """Whether it is one of the eight registers that a three-bit field can name."""
    return register & 0x18 == 8


def cb_immediate(value: i64) -> i64:
    high = (value & 0x100) << 4 | (value & 0x18) << 7 | (value & 0xC0) >> 1
    return high | (value & 6) << 2 | (value & 0x20) >> 3


def cj_immediate(value: i64) -> i64:
    high = (value & 0xB40) << 1 | (value & 0x10) << 7 | (value & 0x400) >> 2
    return high | (value & 0x80) >> 1 | (value & 0xE) << 2 | (value & 0x20) >> 3


def ci_immediate(value: i64) -> i64:
    return (value & 0x20) << 7 | (value & 0x1F) << 2


def short_branch(opcode: i64, rs1: i64, rs2: i64) -> i64:
    """C.BEQZ or C.BNEZ, without its distance."""
    if rs2 != ZERO or not is_popular(rs1) or opcode & ~rv.INVERTED != rv.BEQ:
        return NO_SHORT_FORM
    form: i64 = C_BEQZ if opcode == rv.BEQ else C_BNEZ
    return form | (rs1 & 7) << 7


def compressed(word: i64) -> i64:
    """The short form of any instruction but a branch or JAL."""
    major = word & rv.OPCODE_MASK
    rd = word >> 7 & 31
    rs1 = word >> 15 & 31
    if major == rv.LOAD or major == rv.LOAD_FP:
        return _access(word & rv.FUNCT3_MASK, 0, rd, rs1, word >> 20)
    if major == rv.STORE or major == rv.STORE_FP:
        load = word & rv.FUNCT3_MASK ^ rv.STORE ^ rv.LOAD
        return _access(load, _STORE, word >> 20 & 31, rs1, word >> 20 & 0xFE0 | rd)
    if word & rv.FUNCT3_MASK == rv.ADDI:
        return _add_immediate(rd, rs1, low_part(word >> 20))
    if major & ~rv.WORD == rv.OP:
        return _registers(word & rv.FUNCT7_MASK, rd, rs1, word >> 20 & 31)
    if major & ~rv.WORD == rv.OP_IMM:
        return _in_place(word, rd) if rd == rs1 and rd != ZERO else NO_SHORT_FORM
    if major == rv.LUI:
        upper = (word >> 12 ^ 0x8_0000) - 0x8_0000
        if rd != ZERO and rd != SP and upper != 0 and _fits_6_bits(upper):
            return C_LUI | rd << 7 | ci_immediate(upper)
    elif major == rv.JALR and word >> 20 == 0 and rs1 != ZERO and rd <= RA:
        form: i64 = C_JR if rd == ZERO else C_JALR
        return form | rs1 << 7
    return C_EBREAK if word == rv.EBREAK else NO_SHORT_FORM


def _fits_6_bits(value: i64) -> bool:
    return -32 <= value < 32


def _access(load: i64, direction: i64, data: i64, base: i64, offset: i64) -> i64:
    """A load, or the store that matches it. A negative offset arrives as a large one."""
    if load == rv.LW:
        form: i64 = C_LW
        size: i64 = 4
    elif load == rv.LD or load == rv.FLD:
        form = C_LD if load == rv.LD else C_FLD
        size = 8
    else:
        return NO_SHORT_FORM
    form |= direction
    # The offset's highest bits take the places of the lowest, which are zero.
    if base == SP and not offset & ~(63 * size):
        folded = offset & 0x3F | offset >> 6
        if direction:
            return form | _FROM_SP | folded << 7 | data << 2
        if data != ZERO or load == rv.FLD:
            return form | _FROM_SP | data << 7 | ci_immediate(folded)
    elif is_popular(base) and is_popular(data) and not offset & ~(31 * size):
        low = offset & 4 | offset >> 5 & 6
        return form | (offset & 0x38) << 7 | (base & 7) << 7 | low << 4 | (data & 7) << 2
    return NO_SHORT_FORM


def _add_immediate(rd: i64, rs1: i64, value: i64) -> i64:
    if rd == ZERO:
        return C_NOP if rs1 == ZERO and value == 0 else NO_SHORT_FORM
    if rs1 == ZERO:
        return C_LI | rd << 7 | ci_immediate(value) if _fits_6_bits(value) else NO_SHORT_FORM
    if value == 0:
        return C_MV | rd << 7 | rs1 << 2
    if rd == rs1 and _fits_6_bits(value):
        return C_ADDI | rd << 7 | ci_immediate(value)
    if rs1 == SP and rd == SP and not (value + 0x200) & ~0x3F0:
        high = (value & 0x200) << 3 | (value & 0x10) << 2
        return C_ADDI16SP | high | (value & 0x40) >> 1 | (value & 0x180) >> 4 | (value & 0x20) >> 3
    if rs1 == SP and is_popular(rd) and not value & ~0x3FC:
        high = (value & 0x30) << 7 | (value & 0x3C0) << 1
        return C_ADDI4SPN | high | (value & 4) << 4 | (value & 8) << 2 | (rd & 7) << 2
    return NO_SHORT_FORM


def _in_place(word: i64, rd: i64) -> i64:
    opcode = word & rv.FUNCT3_MASK
    value = low_part(word >> 20)
    if opcode == rv.ADDIW and _fits_6_bits(value):
        return C_ADDIW | rd << 7 | ci_immediate(value)
    if opcode == rv.SLLI and value != 0:
        return C_SLLI | rd << 7 | ci_immediate(value)
    if opcode == rv.ANDI and _fits_6_bits(value):
        form: i64 = C_ANDI
    elif opcode == rv.SRLI and value & 63 != 0:
        form = C_SRLI if value < 64 else C_SRAI
    else:
        return NO_SHORT_FORM
    return form | (rd & 7) << 7 | ci_immediate(value) if is_popular(rd) else NO_SHORT_FORM


def _registers(opcode: i64, rd: i64, rs1: i64, rs2: i64) -> i64:
    if opcode == rv.ADD and rs1 == ZERO:
        return C_MV | rd << 7 | rs2 << 2 if rd != ZERO and rs2 != ZERO else NO_SHORT_FORM
    if rd == rs2 and opcode & ~rv.WORD != rv.SUB:
        rs1, rs2 = rs2, rs1
    if rd != rs1 or rs2 == ZERO:
        return NO_SHORT_FORM
    if opcode == rv.ADD:
        return C_ADD | rd << 7 | rs2 << 2
    if opcode == rv.ADDW:
        form: i64 = C_ADDW
    elif opcode == rv.SUB or opcode == rv.SUBW:
        form = C_SUB if opcode == rv.SUB else C_SUBW
    elif opcode == rv.AND or opcode == rv.OR:
        form = C_AND if opcode == rv.AND else C_OR
    elif opcode == rv.XOR:
        form = C_XOR
    else:
        return NO_SHORT_FORM
    if is_popular(rd) and is_popular(rs2):
        return form | (rd & 7) << 7 | (rs2 & 7) << 2
    return NO_SHORT_FORM

"""The fixed bits of the instructions that compiled code uses (unprivileged ISA, chapter 24)."""

from __future__ import annotations

from coachwhip.support.native import Final

# Major opcodes
OPCODE_MASK: Final = 0x7F
LOAD: Final = 0x03
LOAD_FP: Final = 0x07
MISC_MEM: Final = 0x0F
OP_IMM: Final = 0x13
AUIPC: Final = 0x17
STORE: Final = 0x23
STORE_FP: Final = 0x27
AMO: Final = 0x2F
OP: Final = 0x33
LUI: Final = 0x37
OP_32: Final = 0x3B
OP_FP: Final = 0x53
BRANCH: Final = 0x63
JALR: Final = 0x67
JAL: Final = 0x6F
SYSTEM: Final = 0x73

FUNCT3_MASK: Final = 7 << 12 | OPCODE_MASK
FUNCT7_MASK: Final = 0x7F << 25 | FUNCT3_MASK

# Modifiers
WORD: Final = OP ^ OP_32  # makes ADD into ADDW, and so on
REGISTER_OPERAND: Final = OP ^ OP_IMM  # makes ADDI into ADD
INVERTED: Final = 1 << 12  # of a branch
UNSIGNED_BRANCH: Final = 2 << 12
UNSIGNED_LOAD: Final = 4 << 12
DOUBLE: Final = 1 << 25  # makes FADD.S into FADD.D
ROUND_TO_ZERO: Final = 1 << 12
ROUND_DYNAMIC: Final = 7 << 12
ATOMIC_DOUBLEWORD: Final = 1 << 12  # makes LR.W into LR.D
ACQUIRE: Final = 1 << 26
RELEASE: Final = 1 << 25

LB: Final = LOAD
LW: Final = LOAD | 2 << 12
LD: Final = LOAD | 3 << 12
FLW: Final = LOAD_FP | 2 << 12
FLD: Final = LOAD_FP | 3 << 12
SB: Final = STORE
SD: Final = STORE | 3 << 12
FSW: Final = STORE_FP | 2 << 12

ADDI: Final = OP_IMM
SLLI: Final = OP_IMM | 1 << 12
SLTI: Final = OP_IMM | 2 << 12
SLTIU: Final = OP_IMM | 3 << 12
XORI: Final = OP_IMM | 4 << 12
SRLI: Final = OP_IMM | 5 << 12
SRAI: Final = SRLI | 1 << 30
ORI: Final = OP_IMM | 6 << 12
ANDI: Final = OP_IMM | 7 << 12
ADDIW: Final = ADDI | WORD
NOP: Final = ADDI

ADD: Final = OP
SUB: Final = OP | 1 << 30
SLL: Final = SLLI | REGISTER_OPERAND
SLT: Final = SLTI | REGISTER_OPERAND
SLTU: Final = SLTIU | REGISTER_OPERAND
XOR: Final = XORI | REGISTER_OPERAND
SRL: Final = SRLI | REGISTER_OPERAND
SRA: Final = SRAI | REGISTER_OPERAND
OR: Final = ORI | REGISTER_OPERAND
AND: Final = ANDI | REGISTER_OPERAND
ADDW: Final = ADD | WORD
SUBW: Final = SUB | WORD

MUL: Final = OP | 1 << 25
MULH: Final = MUL | 1 << 12
MULHU: Final = MUL | 3 << 12
DIV: Final = MUL | 4 << 12
DIVU: Final = MUL | 5 << 12
REM: Final = MUL | 6 << 12
REMU: Final = MUL | 7 << 12

BEQ: Final = BRANCH
BNE: Final = BEQ | INVERTED
BLT: Final = BRANCH | 4 << 12
BGE: Final = BLT | INVERTED
BLTU: Final = BLT | UNSIGNED_BRANCH
BGEU: Final = BGE | UNSIGNED_BRANCH

FENCE_RW_RW: Final = MISC_MEM | 0x33 << 20
EBREAK: Final = SYSTEM | 1 << 20

AMOADD_W: Final = AMO | 2 << 12
AMOSWAP_W: Final = AMOADD_W | 1 << 27
LR_W: Final = AMOADD_W | 2 << 27
SC_W: Final = AMOADD_W | 3 << 27

FADD_S: Final = OP_FP
FSUB_S: Final = OP_FP | 0x01 << 27
FMUL_S: Final = OP_FP | 0x02 << 27
FDIV_S: Final = OP_FP | 0x03 << 27
FSGNJ_S: Final = OP_FP | 0x04 << 27
FSGNJN_S: Final = FSGNJ_S | 1 << 12
FLE_S: Final = OP_FP | 0x14 << 27
FLT_S: Final = FLE_S | 1 << 12
FEQ_S: Final = FLE_S | 2 << 12
FCVT_S_D: Final = OP_FP | 0x08 << 27 | 1 << 20
FCVT_D_S: Final = OP_FP | 0x08 << 27 | DOUBLE
# In these two, the field of rs2 says which integer: 0 to 3 for W, WU, L and LU.
FCVT_W_S: Final = OP_FP | 0x18 << 27
FCVT_S_W: Final = OP_FP | 0x1A << 27
FMV_X_W: Final = OP_FP | 0x1C << 27
FMV_W_X: Final = OP_FP | 0x1E << 27

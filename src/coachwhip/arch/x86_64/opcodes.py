"""The registers and instruction forms that generated code uses, under the Intel manual's names."""

from __future__ import annotations

from coachwhip.arch.x86_64.encoder import (
    BYTE_REG,
    BYTE_RM,
    MAP_0F,
    PREFIX_66,
    PREFIX_F2,
    PREFIX_F3,
    REX_W,
)
from coachwhip.platform.scalars import F32, I16, I32, I64
from coachwhip.support.native import Final, i64

RAX: Final = 0
RCX: Final = 1
RDX: Final = 2
RSP: Final = 4
RBP: Final = 5
RSI: Final = 6
RDI: Final = 7
R8: Final = 8
R9: Final = 9
R10: Final = 10
R11: Final = 11
XMM0: Final = 16
XMM15: Final = 31

# The /digit of the arithmetic group. It is also bits 3 to 5 of the forms with two registers.
ADD: Final = 0
OR: Final = 1
AND: Final = 4
SUB: Final = 5
XOR: Final = 6
CMP: Final = 7
ARITHMETIC_RM_R: Final = 0x01
ARITHMETIC_R_RM: Final = 0x03
ARITHMETIC_RM_IMM: Final = 0x81
ARITHMETIC_RM_IMM8: Final = 0x83

# The /digit of the unary group
TEST: Final = 0
NOT: Final = 2
NEG: Final = 3
MUL: Final = 4
IMUL: Final = 5
DIV: Final = 6
IDIV: Final = 7
UNARY_RM: Final = 0xF7

# The /digit of the shift group
SHL: Final = 4
SHR: Final = 5
SAR: Final = 7
SHIFT_RM_IMM8: Final = 0xC1
SHIFT_RM_CL: Final = 0xD3

# Condition codes; flipping the low bit negates one.
BELOW: Final = 0x2
ABOVE_EQUAL: Final = 0x3
EQUAL: Final = 0x4
NOT_EQUAL: Final = 0x5
BELOW_EQUAL: Final = 0x6
ABOVE: Final = 0x7
SIGN: Final = 0x8
NO_SIGN: Final = 0x9
PARITY: Final = 0xA
LESS: Final = 0xC
GREATER_EQUAL: Final = 0xD
LESS_EQUAL: Final = 0xE
GREATER: Final = 0xF

MOV_RM_R: Final = 0x89
MOV_R_RM: Final = 0x8B
MOV_R_IMM: Final = 0xB8
MOV_RM_IMM: Final = 0xC7
MOVZX_R_RM8: Final = MAP_0F | BYTE_RM | 0xB6
MOVZX_R_RM16: Final = MAP_0F | 0xB7
MOVSX_R_RM8: Final = MAP_0F | BYTE_RM | 0xBE
MOVSX_R_RM16: Final = MAP_0F | 0xBF
MOVSXD: Final = REX_W | 0x63
LEA: Final = 0x8D
TEST_RM_R: Final = 0x85
IMUL_R_RM: Final = MAP_0F | 0xAF
IMUL_R_RM_IMM: Final = 0x69
IMUL_R_RM_IMM8: Final = 0x6B
CDQ: Final = 0x99
BSF: Final = MAP_0F | 0xBC
BSR: Final = MAP_0F | 0xBD
BSWAP: Final = MAP_0F | 0xC8
BIT_RM_IMM8: Final = MAP_0F | 0xBA
BTC: Final = 7
XCHG_RM_R: Final = 0x87
XADD: Final = MAP_0F | 0xC1
CMPXCHG: Final = MAP_0F | 0xB1
LOCK: Final = 0xF0
FENCE: Final = MAP_0F | 0xAE
MFENCE: Final = 6
REP_MOVSB: Final = PREFIX_F3 | 0xA4
REP_STOSB: Final = PREFIX_F3 | 0xAA
SETCC: Final = MAP_0F | BYTE_RM | 0x90
JCC_REL8: Final = 0x70
JCC_REL32: Final = MAP_0F | 0x80
JMP_REL8: Final = 0xEB
JMP_REL32: Final = 0xE9
CALL_REL32: Final = 0xE8
INDIRECT_RM: Final = 0xFF
CALL: Final = 2
JMP: Final = 4
PUSH_R: Final = 0x50
PUSH_IMM: Final = 0x68
POP_R: Final = 0x58
LEAVE: Final = 0xC9
RET: Final = 0xC3
NOP: Final = 0x90
UD2: Final = MAP_0F | 0x0B
FS_OVERRIDE: Final = 0x64
OPERAND_SIZE_OVERRIDE: Final = 0x66

# SSE. The forms named _S take `scalar` to choose between single and double precision.
MOVS_R_RM: Final = MAP_0F | 0x10
MOVS_RM_R: Final = MAP_0F | 0x11
MOVUPS_R_RM: Final = MAP_0F | 0x10
MOVUPS_RM_R: Final = MAP_0F | 0x11
MOVAPS: Final = MAP_0F | 0x28
XORPS: Final = MAP_0F | 0x57
ADDS: Final = MAP_0F | 0x58
MULS: Final = MAP_0F | 0x59
SUBS: Final = MAP_0F | 0x5C
DIVS: Final = MAP_0F | 0x5E
CVTS2S: Final = MAP_0F | 0x5A
CVTSI2S: Final = MAP_0F | 0x2A
CVTTS2SI: Final = MAP_0F | 0x2C
UCOMISS: Final = MAP_0F | 0x2E
COMISS: Final = MAP_0F | 0x2F
MOVQ_X_RM: Final = PREFIX_66 | REX_W | MAP_0F | 0x6E
MOVQ_RM_X: Final = PREFIX_66 | REX_W | MAP_0F | 0x7E

# By length: the forms that the Intel SDM recommends under NOP, then two with more prefixes.
NOPS: Final = [
    b"",
    b"\x90",
    b"\x66\x90",
    b"\x0f\x1f\0",
    b"\x0f\x1f\x40\0",
    b"\x0f\x1f\x44\0\0",
    b"\x66\x0f\x1f\x44\0\0",
    b"\x0f\x1f\x80\0\0\0\0",
    b"\x0f\x1f\x84\0\0\0\0\0",
    b"\x66\x0f\x1f\x84\0\0\0\0\0",
    b"\x66\x2e\x0f\x1f\x84\0\0\0\0\0",
    b"\x66\x66\x2e\x0f\x1f\x84\0\0\0\0\0",
]


def wide(type_: i64) -> i64:
    """The form flag for an operation on whole registers of an integer type."""
    return REX_W if type_ >= I64 else 0


def sized(form: i64, type_: i64) -> i64:
    """The form for exactly this integer type. Byte forms have the opcode's low bit clear."""
    if type_ >= I32:
        return form | wide(type_)
    return form | PREFIX_66 if type_ >= I16 else form - 1 | BYTE_REG | BYTE_RM


def scalar(form: i64, type_: i64) -> i64:
    return form | (PREFIX_F3 if type_ == F32 else PREFIX_F2)

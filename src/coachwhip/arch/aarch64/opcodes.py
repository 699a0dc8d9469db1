"""Registers, conditions and the fixed bits of instructions (Arm ARM, chapters C4 and C6).

Only the low five bits of a register are encoded, so the SIMD registers follow the others from 32.
"""

from __future__ import annotations

from coachwhip.support.native import Final

X0: Final = 0
X1: Final = 1
X2: Final = 2
X3: Final = 3
RESULT_ADDRESS: Final = 8
CALLEE: Final = 9
SCRATCH: Final = 15  # the back end's
# The machine's own: one for a value on its way, one for an address that does not fit.
IP0: Final = 16
IP1: Final = 17
FP: Final = 29
LR: Final = 30
SP: Final = 31
ZR: Final = 31  # where an instruction does not take SP
V0: Final = 32
FLOAT_SCRATCH: Final = V0 + 29
V31: Final = V0 + 31

# Conditions. The low bit negates.
EQ: Final = 0
NE: Final = 1
HS: Final = 2
LO: Final = 3
MI: Final = 4
HI: Final = 8
LS: Final = 9
GE: Final = 10
LT: Final = 11
GT: Final = 12
LE: Final = 13

SF: Final = 1 << 31  # 64-bit operands
SET_FLAGS: Final = 1 << 29  # of an addition or subtraction
DOUBLE: Final = 1 << 22  # of a floating-point operation

# With an immediate
ADD_IMMEDIATE: Final = 0x1100_0000
SUB_IMMEDIATE: Final = 0x5100_0000
SHIFT_12: Final = 1 << 22
LOGICAL_IMMEDIATE: Final = 0x1800_0000  # turns a logical operation on registers into this form
MOVN: Final = 0x1280_0000
MOVZ: Final = 0x5280_0000
MOVK: Final = 0x7280_0000
SBFM: Final = 0x1300_0000
UBFM: Final = 0x5300_0000
ADRP: Final = 0x9000_0000

# With three registers
ADD: Final = 0x0B00_0000
SUB: Final = 0x4B00_0000
EXTENDED: Final = 1 << 21  # of those two; this form takes SP
UXTW: Final = 2
UXTX: Final = 3
AND: Final = 0x0A00_0000
ORR: Final = 0x2A00_0000
ORN: Final = 0x2A20_0000
EOR: Final = 0x4A00_0000
ANDS: Final = 0x6A00_0000
UDIV: Final = 0x1AC0_0800
SDIV: Final = 0x1AC0_0C00
LSLV: Final = 0x1AC0_2000
LSRV: Final = 0x1AC0_2400
ASRV: Final = 0x1AC0_2800
MUL: Final = 0x1B00_7C00
MSUB: Final = 0x1B00_8000
SMULL: Final = 0x9B20_7C00
UMULL: Final = 0x9BA0_7C00
SMULH: Final = 0x9B40_7C00
UMULH: Final = 0x9BC0_7C00
CSINC: Final = 0x1A80_0400
FMUL: Final = 0x1E20_0800
FDIV: Final = 0x1E20_1800
FADD: Final = 0x1E20_2800
FSUB: Final = 0x1E20_3800
FCMP: Final = 0x1E20_2000
FCMPE: Final = 0x1E20_2010
ORR_VECTOR: Final = 0x4EA0_1C00

# With two
RBIT: Final = 0x5AC0_0000
REV_32: Final = 0x5AC0_0800
REV_64: Final = 0xDAC0_0C00
CLZ: Final = 0x5AC0_1000
FNEG: Final = 0x1E21_4000
FCVT_TO_SINGLE: Final = 0x1E62_4000
FCVT_TO_DOUBLE: Final = 0x1E22_C000
SCVTF: Final = 0x1E22_0000
UCVTF: Final = 0x1E23_0000
FCVTZS: Final = 0x1E38_0000
FCVTZU: Final = 0x1E39_0000

# With one, or none
MOVI_ZERO: Final = 0x6F00_E400
MRS_TPIDR_EL0: Final = 0xD53B_D040
NOP: Final = 0xD503_201F
DMB_ISH: Final = 0xD503_3BBF
BRK_1000: Final = 0xD420_7D00

# Branches
B: Final = 0x1400_0000
BL: Final = 0x9400_0000
B_COND: Final = 0x5400_0000
CBZ: Final = 0x3400_0000
CBNZ: Final = 0x3500_0000
BR: Final = 0xD61F_0000
BLR: Final = 0xD63F_0000
RET: Final = 0xD65F_0000

# Loads and stores: what moves, with the logarithm of its size from bit 30 ...
STR: Final = 0x3800_0000
LDR: Final = 0x3840_0000
LDRS_64: Final = 0x3880_0000
LDRS_32: Final = 0x38C0_0000
SIMD: Final = 1 << 26
QUAD: Final = 1 << 23  # with SIMD and a size of 0
# ... and how it is addressed
UNSIGNED_OFFSET: Final = 1 << 24
UNSCALED: Final = 0
POST_INDEX: Final = 0x400
REGISTER_OFFSET: Final = 0x0020_6800

STP_PRE_INDEX: Final = 0xA980_0000
LDP_POST_INDEX: Final = 0xA8C0_0000
LDAXR: Final = 0x085F_FC00
STLXR: Final = 0x0800_FC00

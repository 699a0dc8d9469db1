"""Value types and instructions (WebAssembly Core Specification 2.0, sections 5.3 and 5.4)."""

from coachwhip.support.native import Final

NO_TYPE: Final = 0x40
I32_TYPE: Final = 0x7F
I64_TYPE: Final = 0x7E
F32_TYPE: Final = 0x7D
F64_TYPE: Final = 0x7C
FUNCTION_REFERENCE: Final = 0x70
FUNCTION_TYPE: Final = 0x60

UNREACHABLE: Final = 0x00
BLOCK: Final = 0x02
LOOP: Final = 0x03
END: Final = 0x0B
BR: Final = 0x0C
BR_IF: Final = 0x0D
BR_TABLE: Final = 0x0E
RETURN: Final = 0x0F
CALL: Final = 0x10
CALL_INDIRECT: Final = 0x11
DROP: Final = 0x1A
SELECT: Final = 0x1B
LOCAL_GET: Final = 0x20
LOCAL_SET: Final = 0x21
LOCAL_TEE: Final = 0x22
GLOBAL_GET: Final = 0x23
GLOBAL_SET: Final = 0x24

# Each of these three is followed by its like for i64, f32 and f64.
I32_LOAD: Final = 0x28
I32_STORE: Final = 0x36
I32_CONST: Final = 0x41
I32_LOAD8_S: Final = 0x2C  # then 8_u, 16_s and 16_u
I32_STORE8: Final = 0x3A
I32_STORE16: Final = 0x3B

# An instruction whose name ends in `_S` is followed by the unsigned one.
I32_EQZ: Final = 0x45
I32_EQ: Final = 0x46
I32_NE: Final = 0x47
I32_LT_S: Final = 0x48
I32_GT_S: Final = 0x4A
I32_LE_S: Final = 0x4C
I32_GE_S: Final = 0x4E
TO_I64_COMPARISON: Final = 0x0B  # what to add to those
F32_EQ: Final = 0x5B
F32_LT: Final = 0x5D  # then gt, le and ge
TO_F64_COMPARISON: Final = 0x06

I32_CLZ: Final = 0x67
I32_CTZ: Final = 0x68
I32_ADD: Final = 0x6A
I32_SUB: Final = 0x6B
I32_MUL: Final = 0x6C
I32_DIV_S: Final = 0x6D
I32_REM_S: Final = 0x6F
I32_AND: Final = 0x71
I32_OR: Final = 0x72
I32_XOR: Final = 0x73
I32_SHL: Final = 0x74
I32_SHR_S: Final = 0x75
I32_SHR_U: Final = 0x76
TO_I64_ARITHMETIC: Final = 0x12
F32_NEG: Final = 0x8C
F32_ADD: Final = 0x92
F32_SUB: Final = 0x93
F32_MUL: Final = 0x94
F32_DIV: Final = 0x95
TO_F64_ARITHMETIC: Final = 0x0E

I32_WRAP_I64: Final = 0xA7
I64_EXTEND_I32_S: Final = 0xAC
F32_CONVERT_I32_S: Final = 0xB2  # then from i64
F32_DEMOTE_F64: Final = 0xB6
F64_CONVERT_I32_S: Final = 0xB7  # likewise
F64_PROMOTE_F32: Final = 0xBB
I32_EXTEND8_S: Final = 0xC0
I32_EXTEND16_S: Final = 0xC1

# These come after the prefix.
PREFIX: Final = 0xFC
I32_TRUNC_SAT_F32_S: Final = 0  # then from f64
I64_TRUNC_SAT_F32_S: Final = 4  # likewise
MEMORY_COPY: Final = 10
MEMORY_FILL: Final = 11

"""The call frame instructions of unwind tables (DWARF 5, section 7.24)."""

from __future__ import annotations

from coachwhip.support.native import Final

# The first three carry an operand in their low six bits.
ADVANCE_LOC: Final = 0x40
OFFSET: Final = 0x80
RESTORE: Final = 0xC0
ADVANCE_LOC1: Final = 0x02
ADVANCE_LOC2: Final = 0x03
ADVANCE_LOC4: Final = 0x04
OFFSET_EXTENDED: Final = 0x05
RESTORE_EXTENDED: Final = 0x06
UNDEFINED: Final = 0x07
SAME_VALUE: Final = 0x08
REGISTER: Final = 0x09
REMEMBER_STATE: Final = 0x0A
RESTORE_STATE: Final = 0x0B
DEF_CFA: Final = 0x0C
DEF_CFA_REGISTER: Final = 0x0D
DEF_CFA_OFFSET: Final = 0x0E
OFFSET_EXTENDED_SF: Final = 0x11
DEF_CFA_SF: Final = 0x12
DEF_CFA_OFFSET_SF: Final = 0x13
VAL_OFFSET_SF: Final = 0x15
INLINE_OPERAND_LIMIT: Final = 0x40

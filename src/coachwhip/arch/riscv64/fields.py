"""The places in instructions that hold part of an address, for the linker and the assembler."""

from __future__ import annotations

from coachwhip.arch.riscv64.compression import (
    SHORT_BRANCH_REACH,
    SHORT_JUMP_REACH,
    cb_immediate,
    cj_immediate,
)
from coachwhip.arch.riscv64.formats import (
    BRANCH_REACH,
    JUMP_REACH,
    b_immediate,
    i_immediate,
    j_immediate,
    s_immediate,
    u_immediate,
)
from coachwhip.support.native import Final, i64

I_TYPE: Final = 1
S_TYPE: Final = 2
U_TYPE: Final = 3
B_TYPE: Final = 4
J_TYPE: Final = 5
CB_TYPE: Final = 6
CJ_TYPE: Final = 7


def field_size(field: i64) -> i64:
    return 2 if field >= CB_TYPE else 4


def field_mask(field: i64) -> i64:
    return 0xFFFF_F000 if field == U_TYPE else field_bits(field, -1)


def field_bits(field: i64, value: i64) -> i64:
    if field == I_TYPE:
        return i_immediate(value)
    if field == S_TYPE:
        return s_immediate(value)
    if field == U_TYPE:
        return u_immediate(value)
    if field == B_TYPE:
        return b_immediate(value)
    if field == J_TYPE:
        return j_immediate(value)
    return cb_immediate(value) if field == CB_TYPE else cj_immediate(value)


def field_reaches(field: i64, value: i64) -> bool:
    """The two low parts take what an upper part leaves of any value."""
    if field <= S_TYPE:
        return True
    if field == U_TYPE:
        return -0x8000_0800 <= value < 0x7FFF_F800
    if field <= J_TYPE:
        reach: i64 = BRANCH_REACH if field == B_TYPE else JUMP_REACH
    else:
        reach = SHORT_BRANCH_REACH if field == CB_TYPE else SHORT_JUMP_REACH
    return -reach <= value < reach and not value & 1

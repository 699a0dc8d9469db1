"""Register numbers, and the parts that some play in compiled code.

The floating-point registers follow the integer ones as 32 to 63; only five bits are encoded.
"""

from __future__ import annotations

from coachwhip.support.native import Final

ZERO: Final = 0
RA: Final = 1
SP: Final = 2
TP: Final = 4
T0: Final = 5
T1: Final = 6
T2: Final = 7
S0: Final = 8
A0: Final = 10
A1: Final = 11
A2: Final = 12
T3: Final = 28
T6: Final = 31
F0: Final = 32
FA0: Final = F0 + 10

ARGUMENT_COUNT: Final = 8  # of each class

# The stated scratch registers, in which the back end may hand over an operand.
SCRATCH: Final = T0
FLOAT_SCRATCH: Final = F0
# These are the machine's own, and hold nothing from one operation to the next, but that
# OPERAND lasts from a comparison to its branch.
BASE: Final = T1  # an address, or the upper part of one
OPERAND: Final = T2  # a constant, or a value from memory
SPARE: Final = T3

# What may be allocated: a0-a7 and t4-t6; fa0-fa7, ft8 and ft9. The lowest have compressed forms.
INTEGER_REGISTERS: Final = 0xFF << A0 | 0b111 << 29
FLOAT_REGISTERS: Final = 0xFF << FA0 | 0b11 << F0 + 28
# What a call may change of the registers that any back end allocates: those, and ft1-ft7.
CALL_CLOBBERED: Final = INTEGER_REGISTERS | FLOAT_REGISTERS | 0xFE << F0

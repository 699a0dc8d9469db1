"""The operations on machine types, from the code generator down to each machine.

Whether an operation is signed, unsigned or floating is said by its operands' type. Integer
arithmetic wraps.
"""

from __future__ import annotations

from coachwhip.support.native import Final, i64

NONE: Final = 0

# Binary operations; those up to XOR commute.
ADD: Final = 1
MULTIPLY: Final = 2
AND: Final = 3
OR: Final = 4
XOR: Final = 5
SUBTRACT: Final = 6
SHIFT_LEFT: Final = 7
SHIFT_RIGHT: Final = 8
DIVIDE: Final = 9
REMAINDER: Final = 10
MULTIPLY_HIGH: Final = 11  # the upper half of the product

# Unary operations
NEGATE: Final = 12
COMPLEMENT: Final = 13
SWAP_BYTES: Final = 14
LEADING_ZEROS: Final = 15  # undefined for zero, like the next
TRAILING_ZEROS: Final = 16
CONVERT: Final = 17

# Conditions. Each is next to its negation, which a NaN makes different from its opposite.
EQUAL: Final = 18
NOT_EQUAL: Final = 19
LESS: Final = 20
NOT_LESS: Final = 21
GREATER: Final = 22
NOT_GREATER: Final = 23
LESS_EQUAL: Final = 24
NOT_LESS_EQUAL: Final = 25
GREATER_EQUAL: Final = 26
NOT_GREATER_EQUAL: Final = 27
NO_COMMON_BITS: Final = 28
COMMON_BITS: Final = 29
FIRST_CONDITION: Final = EQUAL

# Intrinsics, with their operands and results. The atomic ones are sequentially consistent.
COPY: Final = 30  # destination, source, size
ZERO: Final = 31  # destination, size
ALLOCATE: Final = 32  # size -> address of that much stack
SAVE_STACK: Final = 33  # -> mark
RESTORE_STACK: Final = 34  # mark
FRAME_ADDRESS: Final = 35  # -> address of the saved frame pointer and return address
TRAP: Final = 36
FENCE: Final = 37
ATOMIC_EXCHANGE: Final = 38  # address, value -> old value
ATOMIC_ADD: Final = 39  # address, value -> old value
ATOMIC_COMPARE_EXCHANGE: Final = 40  # address, expected, desired -> old value


def commutes(operation: i64) -> bool:
    return operation <= XOR


def negated(condition: i64) -> i64:
    return condition ^ 1


def mirrored(condition: i64) -> i64:
    """The condition that holds of the same operands in the other order."""
    return condition ^ 2 if LESS <= condition <= NOT_GREATER_EQUAL else condition

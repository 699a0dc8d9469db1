"""The operations of the IR, beyond the arithmetic and intrinsics of `platform.operations`.

A value's `type` is I32, I64 or a float type, and has no sign. An instruction's `mode` is the type
that it works on, with the sign where that matters: of its operands, or of the memory accessed.
"""

from __future__ import annotations

from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, U32, U64
from coachwhip.support.native import Final, i64

POINTER: Final = I64

DELETED: Final = op.NONE

# Computations, which depend only on their inputs
EXTEND: Final = 64  # the low `mode` bits of the input
TRUNCATE: Final = 65
REINTERPRET: Final = 66  # the same bits, as an integer or as a float
ROTATE: Final = 67  # to the left, by `number`
SQUARE_ROOT: Final = 68
ABSOLUTE: Final = 69  # of a float
EXTREME: Final = 70  # of two floats, the first if it is `condition` than the second, or else that
COMPARE: Final = 71  # 1 if `condition` holds of the two inputs, or else 0
SELECT: Final = 72  # the third input if `condition` holds of the first two, or else the fourth
OVERFLOWS: Final = 73  # 1 if the operation `number` on the two inputs does not fit in `mode`
ADDRESS: Final = 74  # after selection: input + (second input << `shift`) + `number`
LITERAL: Final = 75  # after selection: a floating value, in a register

PHI: Final = 76  # `number` has bits that are known to be clear in it
RECEIVE: Final = 77  # register `number`, on entry or straight after a call or assembly
LOAD: Final = 78  # at input + `number`
THREAD_ADDRESS: Final = 79

# Effects
STORE: Final = 80  # the second input, at the first + `number`
UPDATE: Final = 81  # after selection: like STORE, but applies the operation `condition` in place
COPY_BLOCK: Final = 82  # `number` bytes, to the first input from the second
ZERO_BLOCK: Final = 83
PREFETCH: Final = 84  # at input + `number`
CALL: Final = 85  # the first input; `number` is what it may do to memory, as `aliases.py` lists
ASSEMBLY: Final = 86  # with operands in fixed registers
FREE_ASSEMBLY: Final = 87  # in any registers; `number` is 1 if the first input shares the result's
START_VARIADIC: Final = 88
NEXT_VARIADIC: Final = 89
# The stack of F80 values. With `mode` F80 the input is an address; otherwise they convert.
PUSH_EXTENDED: Final = 90
POP_EXTENDED: Final = 91
OPERATE_EXTENDED: Final = 92  # the operation or condition `number`

# Terminators
JUMP: Final = 93
# To the first successor if `condition` holds of the two inputs; `number` may be the likelihood.
BRANCH: Final = 94
SWITCH: Final = 95  # by the block's `cases`, or else to the first successor
JUMP_INDIRECT: Final = 96  # if the block has `cases`, they are the table `symbol`
MAY_RAISE: Final = 97  # to the second successor if the call or volatile load before it raises
RETURN: Final = 98
TAIL_CALL: Final = 99
UNREACHABLE: Final = 100

# Floating values: they are in no block, and can be had anywhere.
CONSTANT: Final = 101  # `number`, sign-extended; a float's bits
GLOBAL: Final = 102  # the address of `symbol`; after selection, plus `number`
SLOT: Final = 103  # likewise, of `slot`
UNDEFINED: Final = 104


def is_binary(opcode: i64) -> bool:
    return op.ADD <= opcode <= op.MULTIPLY_HIGH


def is_computation(opcode: i64) -> bool:
    return op.ADD <= opcode <= op.CONVERT or EXTEND <= opcode <= LITERAL


def is_terminator(opcode: i64) -> bool:
    return JUMP <= opcode <= UNREACHABLE


def value_type(mode: i64) -> i64:
    """The type of the values that hold a scalar."""
    if mode > U64:
        return mode
    return I32 if mode <= U32 else I64


def signless(mode: i64) -> i64:
    """The mode to use where the sign makes no difference, so that like things look alike."""
    return (mode - 1) | 1 if mode <= U64 else mode


def unsigned(mode: i64) -> i64:
    return signless(mode) + 1

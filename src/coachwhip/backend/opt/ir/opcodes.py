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
ADDRESS: Final = 73  # after selection: input + (second input << `shift`) + `number`
LITERAL: Final = 74  # after selection: a floating value, in a register

PHI: Final = 75  # `number` has bits that are known to be clear in it
RECEIVE: Final = 76  # register `number`, on entry or straight after a call or assembly
LOAD: Final = 77  # at input + `number`
THREAD_ADDRESS: Final = 78

# Effects
STORE: Final = 79  # the second input, at the first + `number`
UPDATE: Final = 80  # after selection: like STORE, but applies the operation `condition` in place
COPY_BLOCK: Final = 81  # `number` bytes, to the first input from the second
ZERO_BLOCK: Final = 82
PREFETCH: Final = 83  # at input + `number`
CALL: Final = 84  # the first input; `number` is what it may do to memory, as `aliases.py` lists
ASSEMBLY: Final = 85  # with operands in fixed registers
FREE_ASSEMBLY: Final = 86  # in any registers; `number` is 1 if the first input shares the result's
START_VARIADIC: Final = 87
NEXT_VARIADIC: Final = 88
# The stack of F80 values. With `mode` F80 the input is an address; otherwise they convert.
PUSH_EXTENDED: Final = 89
POP_EXTENDED: Final = 90
OPERATE_EXTENDED: Final = 91  # the operation or condition `number`

# Terminators
JUMP: Final = 92
# To the first successor if `condition` holds of the two inputs; `number` may be the likelihood.
BRANCH: Final = 93
SWITCH: Final = 94  # by the block's `cases`, or else to the first successor
JUMP_INDIRECT: Final = 95  # if the block has `cases`, they are the table `symbol`
RETURN: Final = 96
TAIL_CALL: Final = 97
UNREACHABLE: Final = 98

# Floating values: they are in no block, and can be had anywhere.
CONSTANT: Final = 99  # `number`, sign-extended; a float's bits
GLOBAL: Final = 100  # the address of `symbol`; after selection, plus `number`
SLOT: Final = 101  # likewise, of `slot`
UNDEFINED: Final = 102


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

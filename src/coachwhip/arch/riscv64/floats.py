"""Arithmetic on `float` and `double`, and moves between the two classes of register."""

from __future__ import annotations

from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.registers import F0, ZERO
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64
from coachwhip.support.native import i64


def in_format(opcode: i64, type_: i64) -> i64:
    return opcode | rv.DOUBLE if type_ == F64 else opcode


def move(code: Encoder, type_: i64, destination: i64, source: i64) -> None:
    if destination < F0:
        if source < F0:
            code.move(destination, source)
        else:
            code.registers(in_format(rv.FMV_X_W, type_), destination, source, ZERO)
    elif source < F0:
        code.registers(in_format(rv.FMV_W_X, type_), destination, source, ZERO)
    elif destination != source:
        code.registers(in_format(rv.FSGNJ_S, type_), destination, source, source)


def negate(code: Encoder, type_: i64, destination: i64, source: i64) -> None:
    code.registers(in_format(rv.FSGNJN_S, type_), destination, source, source)


def binary(
    code: Encoder, operation: i64, type_: i64, destination: i64, left: i64, right: i64
) -> None:
    if operation == op.ADD:
        opcode: i64 = rv.FADD_S
    elif operation == op.MULTIPLY:
        opcode = rv.FMUL_S
    else:
        opcode = rv.FSUB_S if operation == op.SUBTRACT else rv.FDIV_S
    code.registers(in_format(opcode, type_) | rv.ROUND_DYNAMIC, destination, left, right)


def convert(code: Encoder, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
    """I32, U32, I64 and U64 are in the order in which FCVT numbers them."""
    integer: i64 = 0
    if type_ < F32:
        opcode = in_format(rv.FCVT_W_S, source_type) | rv.ROUND_TO_ZERO
        integer = type_ - I32
    elif source_type < F32:
        is_exact = type_ == F64 and source_type < I64
        opcode = in_format(rv.FCVT_S_W, type_) | (0 if is_exact else rv.ROUND_DYNAMIC)
        integer = source_type - I32
    else:
        opcode = rv.FCVT_D_S if type_ == F64 else rv.FCVT_S_D | rv.ROUND_DYNAMIC
    code.registers(opcode, destination, source, integer)

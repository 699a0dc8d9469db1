"""Arithmetic and conversions. A constant that fits no instruction goes through IP0."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.encoder import ADDEND_LIMIT, Encoder
from coachwhip.arch.aarch64.immediates import DOES_NOT_FIT, bit_mask
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, U8, as_i32, is_signed
from coachwhip.support.native import i64


def size_flag(type_: i64) -> i64:
    return a.SF if type_ >= I64 else 0


def precision_flag(type_: i64) -> i64:
    return a.DOUBLE if type_ == F64 else 0


def integer_form(operation: i64, type_: i64) -> i64:
    if operation == op.ADD:
        return a.ADD
    if operation == op.SUBTRACT:
        return a.SUB
    if operation == op.MULTIPLY:
        return a.MUL
    if operation <= op.XOR:
        return a.AND if operation == op.AND else a.ORR if operation == op.OR else a.EOR
    if operation == op.SHIFT_LEFT:
        return a.LSLV
    if operation == op.SHIFT_RIGHT:
        return a.ASRV if is_signed(type_) else a.LSRV
    return a.SDIV if is_signed(type_) else a.UDIV


def _float_form(operation: i64) -> i64:
    if operation == op.ADD:
        return a.FADD
    if operation == op.SUBTRACT:
        return a.FSUB
    return a.FMUL if operation == op.MULTIPLY else a.FDIV


def binary(code: Encoder, operation: i64, type_: i64, rd: i64, left: i64, right: i64) -> None:
    size = size_flag(type_)
    if type_ >= F32:
        code.three(_float_form(operation) | precision_flag(type_), rd, left, right)
    elif operation <= op.DIVIDE:
        code.three(integer_form(operation, type_) | size, rd, left, right)
    elif operation == op.REMAINDER:
        code.three(integer_form(op.DIVIDE, type_) | size, a.IP1, left, right)
        code.four(a.MSUB | size, rd, a.IP1, right, left)
    elif size:
        code.three(a.SMULH if is_signed(type_) else a.UMULH, rd, left, right)
    else:
        code.three(a.SMULL if is_signed(type_) else a.UMULL, rd, left, right)
        code.bit_field(a.UBFM | a.SF, rd, rd, 32, 63)


def binary_constant(
    code: Encoder, operation: i64, type_: i64, rd: i64, left: i64, number: i64
) -> None:
    size = size_flag(type_)
    if not size:
        number = as_i32(number)
    if operation == op.ADD or operation == op.SUBTRACT:
        if -ADDEND_LIMIT < number < ADDEND_LIMIT or left == a.SP:
            code.add_constant(size, rd, left, number if operation == op.ADD else -number)
            return
    elif operation == op.SHIFT_LEFT or operation == op.SHIFT_RIGHT:
        top: i64 = 63 if size else 31
        number &= top
        if operation == op.SHIFT_LEFT:
            code.bit_field(a.UBFM | size, rd, left, -number & top, top - number)
        else:
            code.bit_field((a.SBFM if is_signed(type_) else a.UBFM) | size, rd, left, number, top)
        return
    elif op.AND <= operation <= op.XOR:
        mask = bit_mask(number, size != 0)
        if mask != DOES_NOT_FIT:
            code.logical_immediate(integer_form(operation, type_) | size, rd, left, mask)
            return
    code.move_constant(size, a.IP0, number)
    binary(code, operation, type_, rd, left, a.IP0)


def unary(code: Encoder, operation: i64, type_: i64, rd: i64, source: i64) -> None:
    size = size_flag(type_)
    if type_ >= F32:
        code.two(a.FNEG | precision_flag(type_), rd, source)
    elif operation == op.NEGATE:
        code.three(a.SUB | size, rd, a.ZR, source)
    elif operation == op.COMPLEMENT:
        code.three(a.ORN | size, rd, a.ZR, source)
    elif operation == op.SWAP_BYTES:
        code.two(a.REV_64 if size else a.REV_32, rd, source)
    elif operation == op.LEADING_ZEROS:
        code.two(a.CLZ | size, rd, source)
    else:
        code.two(a.RBIT | size, rd, source)
        code.two(a.CLZ | size, rd, rd)


def convert(code: Encoder, type_: i64, rd: i64, source_type: i64, source: i64) -> None:
    if type_ >= F32 and source_type >= F32:
        code.two(a.FCVT_TO_DOUBLE if type_ == F64 else a.FCVT_TO_SINGLE, rd, source)
    elif type_ >= F32:
        form: i64 = a.SCVTF if is_signed(source_type) else a.UCVTF
        code.two(form | size_flag(source_type) | precision_flag(type_), rd, source)
    elif source_type >= F32:
        form = a.FCVTZS if is_signed(type_) else a.FCVTZU
        code.two(form | size_flag(type_) | precision_flag(source_type), rd, source)
    elif type_ < I32:
        form = a.SBFM if is_signed(type_) else a.UBFM
        code.bit_field(form, rd, source, 0, 7 if type_ <= U8 else 15)
    elif is_signed(source_type):
        code.bit_field(a.SBFM | a.SF, rd, source, 0, 31)
    else:
        code.three(a.ORR, rd, a.ZR, source)

"""Integer arithmetic. A 32-bit value, signed or not, is kept sign-extended to 64 bits."""

from __future__ import annotations

from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.formats import fits_12_bits
from coachwhip.arch.riscv64.registers import BASE, OPERAND, SPARE, ZERO
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, U8, U32, as_i32, is_signed, size_of
from coachwhip.support.native import i64


def in_register_form(type_: i64, number: i64) -> i64:
    return number if type_ >= I64 else as_i32(number)


def _opcode(operation: i64, type_: i64) -> i64:
    if operation == op.AND:
        return rv.AND
    if operation == op.OR:
        return rv.OR
    if operation == op.XOR:
        return rv.XOR
    if operation == op.ADD:
        opcode: i64 = rv.ADD
    elif operation == op.SUBTRACT:
        opcode = rv.SUB
    elif operation == op.MULTIPLY:
        opcode = rv.MUL
    elif operation == op.SHIFT_LEFT:
        opcode = rv.SLL
    elif operation == op.SHIFT_RIGHT:
        opcode = rv.SRA if is_signed(type_) else rv.SRL
    elif operation == op.DIVIDE:
        opcode = rv.DIV if is_signed(type_) else rv.DIVU
    elif operation == op.REMAINDER:
        opcode = rv.REM if is_signed(type_) else rv.REMU
    else:
        opcode = rv.MULH if is_signed(type_) else rv.MULHU
    return opcode if type_ >= I64 else opcode | rv.WORD


def binary(
    code: Encoder, operation: i64, type_: i64, destination: i64, left: i64, right: i64
) -> None:
    if operation != op.MULTIPLY_HIGH or type_ >= I64:
        code.registers(_opcode(operation, type_), destination, left, right)
        return
    code.immediate(rv.SLLI, SPARE, left, 32)
    code.immediate(rv.SLLI, OPERAND, right, 32)
    code.registers(_opcode(operation, type_ + I64 - I32), destination, SPARE, OPERAND)
    code.immediate(rv.SRAI, destination, destination, 32)


def binary_constant(
    code: Encoder, operation: i64, type_: i64, destination: i64, left: i64, number: i64
) -> None:
    number = in_register_form(type_, number)
    if operation == op.SHIFT_LEFT or operation == op.SHIFT_RIGHT:
        number &= 63 if type_ >= I64 else 31
    elif operation == op.SUBTRACT and fits_12_bits(number) and number != -0x800:
        operation = op.ADD
        number = -number
    elif operation >= op.SUBTRACT or operation == op.MULTIPLY or not fits_12_bits(number):
        binary(code, operation, type_, destination, left, code.constant_register(OPERAND, number))
        return
    code.immediate(_opcode(operation, type_) ^ rv.REGISTER_OPERAND, destination, left, number)


def convert(code: Encoder, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
    if type_ == U8:
        code.immediate(rv.ANDI, destination, source, 0xFF)
    elif type_ < I32:
        _extend(code, type_, destination, source)
    elif type_ < I64:
        code.immediate(rv.ADDIW, destination, source, 0)
    elif source_type == U32:
        _extend(code, U32, destination, source)
    else:
        code.move(destination, source)


def _extend(code: Encoder, type_: i64, destination: i64, source: i64) -> None:
    spare_bits = 64 - 8 * size_of(type_)
    code.immediate(rv.SLLI, destination, source, spare_bits)
    code.immediate(rv.SRAI if is_signed(type_) else rv.SRLI, destination, destination, spare_bits)


def unary(code: Encoder, operation: i64, type_: i64, destination: i64, source: i64) -> None:
    if operation == op.NEGATE:
        code.registers(_opcode(op.SUBTRACT, type_), destination, ZERO, source)
    elif operation == op.COMPLEMENT:
        code.immediate(rv.XORI, destination, source, -1)
    elif operation == op.SWAP_BYTES:
        _swap_bytes(code, type_, destination, source)
    else:
        _count_zeros(code, operation == op.LEADING_ZEROS, type_, destination, source)


def _swap_bytes(code: Encoder, type_: i64, destination: i64, source: i64) -> None:
    code.begin_sequence()
    code.move(OPERAND, source)
    code.constant(SPARE, size_of(type_))
    again = code.position()
    code.immediate(rv.ANDI, BASE, OPERAND, 0xFF)
    code.immediate(rv.SRLI, OPERAND, OPERAND, 8)
    code.immediate(_opcode(op.SHIFT_LEFT, type_) ^ rv.REGISTER_OPERAND, destination, destination, 8)
    code.registers(rv.OR, destination, destination, BASE)
    code.immediate(rv.ADDI, SPARE, SPARE, -1)
    code.branch(rv.BNE, SPARE, ZERO, again)
    code.end_sequence()


def _count_zeros(
    code: Encoder, is_leading: bool, type_: i64, destination: i64, source: i64
) -> None:
    """RV64GC has no such instruction, so this is a binary search, by shifts of half the width."""
    width = 8 * size_of(type_)
    away = _opcode(op.SHIFT_RIGHT if is_leading else op.SHIFT_LEFT, type_ + i64(is_signed(type_)))
    code.begin_sequence()
    code.move(OPERAND, source)
    code.constant(destination, width - 1)
    code.constant(SPARE, width // 2)
    again = code.position()
    code.registers(away, BASE, OPERAND, SPARE)
    too_far = code.skip(rv.BEQ, BASE, ZERO)
    code.move(OPERAND, BASE)
    code.registers(rv.SUB, destination, destination, SPARE)
    code.land(too_far)
    code.immediate(rv.SRLI, SPARE, SPARE, 1)
    code.branch(rv.BNE, SPARE, ZERO, again)
    code.end_sequence()

"""Divides by a constant with a multiplication and shifts (Granlund and Montgomery, 1994)."""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.numbers import magnitude, width_of
from coachwhip.backend.opt.ir.opcodes import unsigned
from coachwhip.codegen.folding import signed_word
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, I64, U64, is_signed
from coachwhip.support.native import i64


def divide_by_constants(function: Function, context: Context) -> None:
    builder = Builder(function)
    has_divided = False
    for block in function.blocks:
        if not any(_has_constant_divisor(instruction) for instruction in block.instructions):
            continue
        for instruction in builder.rebuild(block):
            if not _has_constant_divisor(instruction):
                builder.keep(instruction)
            elif context.options.favours_size:
                builder.keep(instruction)
                context.count("divide-constants.declined.larger")
            else:
                builder.position = instruction.position
                instruction.replace_with(_without_division(instruction, builder))
                context.count("divide-constants.divided")
                has_divided = True
    if has_divided:
        function.sweep()


def _has_constant_divisor(it: Instruction) -> bool:
    if (it.opcode != op.DIVIDE and it.opcode != op.REMAINDER) or it.type >= F32:
        return False
    return it.inputs[1].opcode == ir.CONSTANT and abs(magnitude(it.mode, it.inputs[1].number)) > 1


def _without_division(it: Instruction, builder: Builder) -> Instruction:
    dividend, divisor = it.inputs[0], magnitude(it.mode, it.inputs[1].number)
    if is_signed(it.mode):
        quotient = _signed_quotient(dividend, abs(divisor), builder)
        if divisor < 0:
            quotient = builder.unary(op.NEGATE, quotient)
    else:
        quotient = _unsigned_quotient(dividend, divisor, builder)
    if it.opcode == op.DIVIDE:
        return quotient
    product = builder.binary(op.MULTIPLY, it.type, quotient, it.inputs[1])
    return builder.binary(op.SUBTRACT, it.type, dividend, product)


def _multiplier(divisor: int, width: int, precision: int) -> tuple[int, int]:
    """The least `m` and `s` with `n // divisor == n * m >> width + s` for `precision` bits."""
    shift = 0
    while True:
        power = 1 << (width + shift)
        multiplier = -(-power // divisor)
        if (multiplier * divisor - power) << precision <= power:
            return multiplier, shift
        shift += 1


def _high_product(
    mode: i64, value: Instruction, multiplier: int, shift: i64, builder: Builder
) -> Instruction:
    """The upper half of the product, shifted further."""
    if value.type == I64:
        high = builder.with_number(op.MULTIPLY_HIGH, mode, value, signed_word(multiplier))
        return builder.with_number(op.SHIFT_RIGHT, mode, high, shift)
    product = builder.with_number(op.MULTIPLY, I64, builder.extend(I64, mode, value), multiplier)
    wide: i64 = I64 if is_signed(mode) else U64
    return builder.as_type(I32, builder.with_number(op.SHIFT_RIGHT, wide, product, 32 + shift))


def _unsigned_quotient(value: Instruction, divisor: int, builder: Builder) -> Instruction:
    mode = unsigned(value.type)
    width: int = width_of(mode)
    if divisor >> (width - 1):
        bound = builder.function.constant(value.type, signed_word(divisor))
        return builder.as_type(value.type, builder.compare(op.GREATER_EQUAL, mode, value, bound))
    multiplier, shift = _multiplier(divisor, width, width)
    if not multiplier >> width:
        return _high_product(mode, value, multiplier, shift, builder)
    # The multiplier has one bit too many, so that part of the product is added afterwards.
    high = _high_product(mode, value, multiplier - (1 << width), 0, builder)
    half = builder.with_number(
        op.SHIFT_RIGHT, mode, builder.binary(op.SUBTRACT, mode, value, high), 1
    )
    return builder.with_number(
        op.SHIFT_RIGHT, mode, builder.binary(op.ADD, mode, half, high), shift - 1
    )


def _signed_quotient(value: Instruction, divisor: int, builder: Builder) -> Instruction:
    mode = value.type
    width: int = width_of(mode)
    sign = builder.with_number(op.SHIFT_RIGHT, mode, value, width - 1)
    if divisor & (divisor - 1) == 0:
        power = divisor.bit_length() - 1
        ones = value if power == 1 else sign
        bias = builder.with_number(op.SHIFT_RIGHT, unsigned(mode), ones, width - power)
        return builder.with_number(
            op.SHIFT_RIGHT, mode, builder.binary(op.ADD, mode, value, bias), power
        )
    multiplier, shift = _multiplier(divisor, width, width - 1)
    if mode == I32 or not multiplier >> (width - 1):
        rounded_down = _high_product(mode, value, multiplier, shift, builder)
    else:
        high = builder.binary(
            op.ADD, mode, _high_product(mode, value, multiplier, 0, builder), value
        )
        rounded_down = builder.with_number(op.SHIFT_RIGHT, mode, high, shift)
    return builder.binary(op.SUBTRACT, mode, rounded_down, sign)

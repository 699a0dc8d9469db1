"""The rules by which `simplify` folds and rewrites arithmetic.

A rule gives None if it has nothing to say, the instruction itself if it changed that in place, or
else a value to use instead. Integers wrap, so no rule counts on overflow being undefined, and no
rule changes a floating-point result. A constant ends up on the right.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import all_bits, is_never_negative, possible_bits
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.numbers import (
    bit_length,
    folded,
    log2,
    low_mask,
    operand_of,
    shifted_left,
    shifted_right,
    width_of,
)
from coachwhip.backend.opt.ir.opcodes import unsigned
from coachwhip.backend.opt.rules.bounds import common_range, distance_into
from coachwhip.backend.opt.rules.extensions import simplify_extension, simplify_truncation
from coachwhip.backend.opt.rules.floats import simplify_float
from coachwhip.codegen.folding import fold_binary, fold_conversion, fold_unary, is_in_range, real_of
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, I64, is_signed
from coachwhip.support.native import i64


def simplified(it: Instruction, builder: Builder, context: Context) -> Instruction | None:
    opcode = it.opcode
    if opcode == ir.EXTEND:
        return simplify_extension(it, builder)
    if opcode == ir.TRUNCATE:
        return simplify_truncation(it, builder)
    if not ir.is_binary(opcode):
        return _unary(it, builder)
    left, right = it.inputs[0], it.inputs[1]
    if left.opcode == ir.CONSTANT and right.opcode == ir.CONSTANT:
        return _fold(it, left, right, builder)
    if op.commutes(opcode) and (left.opcode == ir.CONSTANT or _is_base(right, left)):
        return _rewrite(it, opcode, right, left)
    if it.type >= F32:
        return None
    if right.opcode == ir.CONSTANT:
        return _with_constant(it, left, right.number, builder)
    if opcode == op.OR or opcode == op.XOR:
        if context.extension.rotates and _make_rotation(it, left, right):
            return it
    return _with_variable(it, left, right, builder)


def _is_base(value: Instruction, other: Instruction) -> bool:
    return value.opcode in (ir.GLOBAL, ir.SLOT) and not other.is_floating()


def _rewrite(it: Instruction, opcode: i64, left: Instruction, right: Instruction) -> Instruction:
    it.become(opcode, it.type if opcode < op.SHIFT_RIGHT else it.mode, [left, right])
    return it


def _rewrite_with(
    it: Instruction, opcode: i64, left: Instruction, number: i64, builder: Builder
) -> Instruction:
    return _rewrite(it, opcode, left, builder.function.constant(it.type, number))


def _fold(
    it: Instruction, left: Instruction, right: Instruction, builder: Builder
) -> Instruction | None:
    if it.type >= F32:
        result = operand_of(it.mode, left.number)
        if not fold_binary(it.opcode, result, operand_of(it.mode, right.number), True):
            return None
        return builder.function.constant(it.type, result.number)
    if right.number == 0 and (it.opcode == op.DIVIDE or it.opcode == op.REMAINDER):
        return None
    number = folded(it.opcode, it.mode, left.number, right.number)
    return builder.function.constant(it.type, number)


def _unary(it: Instruction, builder: Builder) -> Instruction | None:
    opcode, value = it.opcode, it.inputs[0]
    if value.opcode == opcode and value.inputs[0].type == it.type:
        if opcode in (op.NEGATE, op.COMPLEMENT, op.SWAP_BYTES, ir.REINTERPRET):
            return value.inputs[0]
    if value.opcode != ir.CONSTANT:
        return simplify_float(it, builder) if it.type >= F32 else None
    if opcode == ir.ABSOLUTE:
        return builder.function.constant(it.type, value.number & low_mask(width_of(it.type) - 1))
    if opcode == ir.REINTERPRET:
        return builder.function.constant(it.type, value.number)
    if opcode == ir.ROTATE:
        high = folded(op.SHIFT_RIGHT, unsigned(it.type), value.number, -it.number)
        return builder.function.constant(it.type, shifted_left(value.number, it.number) | high)
    if opcode > op.CONVERT:
        return None
    operand = operand_of(it.mode, value.number)
    if opcode == op.CONVERT:
        if it.mode >= F32 and not is_in_range(real_of(operand), it.number):
            return None  # it may raise a flag, which in Pascal is an exception
        fold_conversion(operand, it.number)
    else:
        fold_unary(opcode, operand)
    return builder.function.constant(it.type, operand.number)


def _with_constant(
    it: Instruction, left: Instruction, number: i64, builder: Builder
) -> Instruction | None:
    opcode, mode = it.opcode, it.mode
    if opcode == op.SUBTRACT:
        return _rewrite_with(it, op.ADD, left, folded(op.SUBTRACT, mode, 0, number), builder)
    if opcode == op.SHIFT_LEFT or opcode == op.SHIFT_RIGHT:
        return _shift(it, left, number & (width_of(mode) - 1), builder)
    if opcode == op.DIVIDE or opcode == op.REMAINDER:
        return _division(it, left, number, builder)
    if opcode == op.MULTIPLY_HIGH:
        return None
    if number == 0:
        return it.inputs[1] if opcode == op.AND or opcode == op.MULTIPLY else left
    if left.has_constant(opcode):
        combined = folded(opcode, mode, left.inputs[1].number, number)
        return _rewrite_with(it, opcode, left.inputs[0], combined, builder)
    if opcode == op.MULTIPLY:
        return _multiplication(it, left, number, builder)
    if opcode == op.AND:
        return _mask(it, left, number, builder)
    if opcode == op.XOR and number == -1:
        it.become(op.COMPLEMENT, it.type, [left])
        return it
    if opcode == op.XOR and number == 1 and left.opcode == ir.COMPARE:
        return builder.compare(op.negated(left.condition), left.mode, *_operands(left))
    if opcode == op.ADD and left.opcode == op.SUBTRACT and left.inputs[0].opcode == ir.CONSTANT:
        total = builder.function.constant(
            it.type, folded(op.ADD, mode, left.inputs[0].number, number)
        )
        return _rewrite(it, op.SUBTRACT, total, left.inputs[1])
    return it.inputs[1] if opcode == op.OR and number == -1 else None


def _operands(it: Instruction) -> tuple[Instruction, Instruction]:
    return it.inputs[0], it.inputs[1]


def _multiplication(
    it: Instruction, left: Instruction, number: i64, builder: Builder
) -> Instruction | None:
    if log2(it.mode, number) >= 0:
        return _rewrite_with(it, op.SHIFT_LEFT, left, log2(it.mode, number), builder)
    if number == -1:
        it.become(op.NEGATE, it.type, [left])
        return it
    if left.has_constant(op.SHIFT_LEFT) and left.uses == 1:
        factor = folded(op.SHIFT_LEFT, it.mode, number, left.inputs[1].number)
        return _rewrite_with(it, op.MULTIPLY, left.inputs[0], factor, builder)
    return _distribute(it, left, number, builder)


def _distribute(
    it: Instruction, left: Instruction, number: i64, builder: Builder
) -> Instruction | None:
    """Bring the constant out of `(x + c) * number`, since it can become an access's offset."""
    if it.type != I64 or not left.has_constant(op.ADD) or left.uses > 1:
        return None
    offset = folded(it.opcode, it.mode, left.inputs[1].number, number)
    scaled = builder.with_number(it.opcode, it.mode, left.inputs[0], number)
    return _rewrite_with(it, op.ADD, scaled, offset, builder)


def _mask(it: Instruction, left: Instruction, mask: i64, builder: Builder) -> Instruction | None:
    bits = possible_bits(left)
    if not bits & ~mask:
        return left
    if not bits & mask:
        return builder.function.constant(it.type, 0)
    if left.opcode == ir.EXTEND and left.inputs[0].type == it.type:
        if not mask & all_bits(it.type) & ~low_mask(width_of(left.mode)):
            return _rewrite_with(it, op.AND, left.inputs[0], mask, builder)
    if left.opcode == op.OR:
        for index in range(i64(2)):
            if not possible_bits(left.inputs[index]) & mask:
                return _rewrite_with(it, op.AND, left.inputs[1 - index], mask, builder)
    if left.has_constant(op.SHIFT_RIGHT) and is_signed(left.mode) and left.uses == 1:
        count = left.inputs[1].number & (width_of(it.type) - 1)
        if not mask & all_bits(it.type) & ~shifted_right(all_bits(it.type), count):
            logical = builder.binary(op.SHIFT_RIGHT, unsigned(it.type), *_operands(left))
            return _rewrite_with(it, op.AND, logical, mask, builder)
    return None


def _shift(it: Instruction, left: Instruction, count: i64, builder: Builder) -> Instruction | None:
    opcode, width = it.opcode, width_of(it.type)
    if count == 0:
        return left
    if count != it.inputs[1].number:
        return _rewrite_with(it, opcode, left, count, builder)
    if opcode == op.SHIFT_RIGHT and is_signed(it.mode) and is_never_negative(left):
        it.mode = unsigned(it.mode)
        return it
    if not possible_bits(it):
        return builder.function.constant(it.type, 0)
    if left.has_constant(opcode) and left.mode == it.mode:
        total = count + (left.inputs[1].number & (width - 1))
        return _rewrite_with(it, opcode, left.inputs[0], total, builder) if total < width else None
    if opcode == op.SHIFT_LEFT:
        if left.has_constant(op.SHIFT_RIGHT) and left.inputs[1].number == count:
            return _rewrite_with(it, op.AND, left.inputs[0], ~low_mask(count), builder)
        return _distribute(it, left, count, builder)
    if left.has_constant(op.SHIFT_LEFT) and left.inputs[1].number == count:
        if not is_signed(it.mode):
            return _rewrite_with(it, op.AND, left.inputs[0], low_mask(width - count), builder)
    if left.opcode == op.OR and not is_signed(it.mode):
        for index in range(i64(2)):
            if bit_length(possible_bits(left.inputs[index])) <= count:
                return _rewrite_with(it, opcode, left.inputs[1 - index], count, builder)
    return None


def _division(
    it: Instruction, left: Instruction, number: i64, builder: Builder
) -> Instruction | None:
    if number == 1:
        return left if it.opcode == op.DIVIDE else builder.function.constant(it.type, 0)
    if is_signed(it.mode):
        if number <= 0 or not is_never_negative(left):
            return None
        it.mode = unsigned(it.mode)
    power = log2(it.mode, number)
    if power < 0:
        return None
    if it.opcode == op.DIVIDE:
        return _rewrite_with(it, op.SHIFT_RIGHT, left, power, builder)
    return _rewrite_with(it, op.AND, left, low_mask(power), builder)


def _with_variable(
    it: Instruction, left: Instruction, right: Instruction, builder: Builder
) -> Instruction | None:
    opcode = it.opcode
    if left is right:
        if opcode == op.SUBTRACT or opcode == op.XOR:
            return builder.function.constant(it.type, 0)
        if opcode == op.AND or opcode == op.OR:
            return left
    if left.opcode == ir.COMPARE and right.opcode == ir.COMPARE and op.AND <= opcode <= op.OR:
        flip = i64(opcode == op.OR)
        found = common_range(left, left.condition ^ flip, right, right.condition ^ flip)
        if found is None:
            return None
        distance, span = distance_into(left.inputs[0], found, builder)
        return builder.compare(op.LESS_EQUAL ^ flip, unsigned(distance.type), distance, span)
    if (opcode == op.OR or opcode == op.XOR) and _have_one_mask(left, right):
        combined = builder.binary(opcode, it.type, left.inputs[0], right.inputs[0])
        return _rewrite(it, op.AND, combined, left.inputs[1])
    if opcode == op.ADD:
        return _addition(it, left, right, builder)
    if opcode == op.SUBTRACT:
        return _subtraction(it, left, right, builder)
    if opcode == op.SHIFT_LEFT or opcode == op.SHIFT_RIGHT:
        return _variable_shift(it, left, right, builder)
    return None


def _variable_shift(
    it: Instruction, left: Instruction, right: Instruction, builder: Builder
) -> Instruction | None:
    """Only the low bits of the count are read."""
    opcode, last = it.opcode, width_of(it.type) - 1
    is_arithmetic = opcode == op.SHIFT_RIGHT and is_signed(it.mode)
    if left.is_number(0) or (is_arithmetic and left.is_number(-1)):
        return left
    count = right.inputs[0] if right.opcode == ir.EXTEND else right
    if count.opcode == op.SUBTRACT and count.uses == 1 and count.inputs[0].is_number(last + 1):
        negated = builder.unary(op.NEGATE, count.inputs[1])
        return _rewrite(it, opcode, left, builder.as_type(it.type, negated))
    if count.has_constant(op.AND) and count.inputs[1].number & last == last:
        if count is right or count.type == I32:
            return _rewrite(it, opcode, left, builder.as_type(it.type, count.inputs[0]))
    return None


def _have_one_mask(left: Instruction, right: Instruction) -> bool:
    if not left.has_constant(op.AND) or not right.has_constant(op.AND):
        return False
    return left.inputs[1] is right.inputs[1] and left.uses == 1 and right.uses == 1


def _addition(
    it: Instruction, left: Instruction, right: Instruction, builder: Builder
) -> Instruction | None:
    if right.opcode == op.NEGATE:
        return _rewrite(it, op.SUBTRACT, left, right.inputs[0])
    if left.opcode == op.SUBTRACT and left.inputs[1] is right:
        return left.inputs[0]
    if right.opcode == op.SUBTRACT and right.inputs[1] is left:
        return right.inputs[0]
    if _is_spare_offset(left):
        return _rewrite(
            it, op.ADD, builder.binary(op.ADD, it.type, left.inputs[0], right), left.inputs[1]
        )
    if _is_spare_offset(right):
        return _rewrite(
            it, op.ADD, builder.binary(op.ADD, it.type, left, right.inputs[0]), right.inputs[1]
        )
    return None


def _is_spare_offset(value: Instruction) -> bool:
    """Whether it adds a constant that is better added last."""
    return value.has_constant(op.ADD) and (value.uses == 1 or value.inputs[0].opcode == ir.SLOT)


def _subtraction(
    it: Instruction, left: Instruction, right: Instruction, builder: Builder
) -> Instruction | None:
    if left.is_number(0):
        it.become(op.NEGATE, it.type, [right])
        return it
    if right.opcode == op.NEGATE:
        return _rewrite(it, op.ADD, left, right.inputs[0])
    if left.opcode == op.ADD:
        if left.inputs[0] is right or left.inputs[1] is right:
            return left.inputs[1] if left.inputs[0] is right else left.inputs[0]
        if left.has_constant(op.ADD) and right.has_constant(op.ADD):
            if left.inputs[0] is right.inputs[0]:
                return _rewrite(it, op.SUBTRACT, left.inputs[1], right.inputs[1])
    if right.opcode == op.SUBTRACT and right.inputs[0] is left:
        return right.inputs[1]
    return None


def _make_rotation(it: Instruction, left: Instruction, right: Instruction) -> bool:
    if left.opcode == op.SHIFT_RIGHT:
        left, right = right, left
    if not left.has_constant(op.SHIFT_LEFT) or not right.has_constant(op.SHIFT_RIGHT):
        return False
    count, width = left.inputs[1].number, width_of(it.type)
    if left.inputs[0] is not right.inputs[0] or is_signed(right.mode) or not 0 < count < width:
        return False
    if right.inputs[1].number != width - count:
        return False
    it.become(ir.ROTATE, it.type, [left.inputs[0]])
    it.number = count
    return True

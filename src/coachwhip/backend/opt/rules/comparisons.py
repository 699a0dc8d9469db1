"""The rules by which `simplify` decides and rewrites the tests of comparisons and branches."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.bits import possible_bits
from coachwhip.backend.opt.analysis.conditions import UNKNOWN, outcome_in, outcome_in_range
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder, comparison_mode, is_ordering
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.numbers import folded, holds, log2, magnitude, operand_of, width_of
from coachwhip.backend.opt.ir.opcodes import unsigned
from coachwhip.backend.opt.rules.bounds import common_range, distance_into
from coachwhip.codegen import reals
from coachwhip.codegen.folding import fold_comparison, real_of, wrapped
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, I64, U32, is_signed
from coachwhip.support.native import Final, i64

_MOST_REWRITES: Final = 4


def simplify_test(test: Instruction, builder: Builder) -> i64:
    """Give the outcome of the condition on the first two inputs, or improve it in place."""
    for _ in range(i64(_MOST_REWRITES)):
        left, right = test.inputs[0], test.inputs[1]
        if left.type >= F32:
            return _float_outcome(test.condition, left, right)
        if left.opcode == ir.CONSTANT and right.opcode != ir.CONSTANT:
            _retest(test, op.mirrored(test.condition), test.mode, right, left)
            continue
        outcome = outcome_of(test, left, right)
        if outcome == UNKNOWN:
            outcome = outcome_in(builder.block, test, left, right)
        if outcome != UNKNOWN or not _improve(test, left, right, builder):
            return outcome
    return UNKNOWN


def simplify_selection(selection: Instruction, builder: Builder) -> Instruction:
    outcome = simplify_test(selection, builder)
    if_true, if_false = selection.inputs[2], selection.inputs[3]
    if outcome != UNKNOWN or if_true is if_false:
        return if_true if outcome else if_false
    return selection


def outcome_of(test: Instruction, left: Instruction, right: Instruction) -> i64:
    """What `test`'s condition gives for these integers, if their forms alone decide it."""
    condition, mode = test.condition, test.mode
    if right.opcode != ir.CONSTANT:
        if left.is_number(0) and is_ordering(condition) and not is_signed(mode):
            return outcome_in_range(0, 1, op.mirrored(condition), 0)
        is_same = left is right and condition < op.NO_COMMON_BITS
        return i64(holds(condition, mode, 0, 0)) if is_same else UNKNOWN
    number = right.number
    if left.opcode == ir.CONSTANT:
        return i64(holds(condition, mode, left.number, number))
    if left.opcode == ir.SLOT or (left.opcode == ir.GLOBAL and left.symbol.is_sure_to_exist()):
        is_null_test = number == 0 and condition <= op.NOT_EQUAL
        return i64(condition == op.NOT_EQUAL) if is_null_test else UNKNOWN
    bits = possible_bits(left)
    if condition >= op.NO_COMMON_BITS:
        return UNKNOWN if bits & number else i64(condition == op.NO_COMMON_BITS)
    if not bits >> (width_of(mode) - 1):
        return outcome_in_range(0, bits, condition, magnitude(mode, number))
    if number == 0 and not is_signed(mode):
        return outcome_in_range(0, 1, condition, 0)
    return UNKNOWN


def _float_outcome(condition: i64, left: Instruction, right: Instruction) -> i64:
    if right.opcode != ir.CONSTANT:
        if left.opcode != ir.CONSTANT:
            return UNKNOWN
        return _float_outcome(op.mirrored(condition), right, left)
    bound = operand_of(right.type, right.number)
    if left.opcode == ir.CONSTANT:
        return i64(fold_comparison(condition, operand_of(left.type, left.number), bound))
    real, plain = real_of(bound), condition & ~1
    never_holds = real.kind == reals.NOT_A_NUMBER
    if real.kind == reals.INFINITE:
        never_holds = plain == (op.LESS if real.negative else op.GREATER)
    elif real.is_zero() and plain == op.LESS:
        never_holds = left.opcode == ir.ABSOLUTE
    return condition & 1 if never_holds else UNKNOWN


def _retest(
    test: Instruction, condition: i64, mode: i64, left: Instruction, right: Instruction
) -> bool:
    test.condition = condition
    test.mode = comparison_mode(condition, mode)
    test.inputs[0] = left
    test.inputs[1] = right
    return True


def _improve(test: Instruction, left: Instruction, right: Instruction, builder: Builder) -> bool:
    condition = test.condition
    if right.opcode != ir.CONSTANT:
        if not _is_widened(left) or not _is_widened(right) or left.mode != right.mode:
            return condition >= op.NO_COMMON_BITS and _test_range(test, left, right, builder)
        return _retest(test, condition, _narrow_mode(test, left), left.inputs[0], right.inputs[0])
    number = right.number
    if _is_widened(left) and wrapped(left.mode, number) == number:
        narrow = builder.function.constant(I32, number)
        return _retest(test, condition, _narrow_mode(test, left), left.inputs[0], narrow)
    if is_ordering(condition):
        if number == 0 and not is_signed(test.mode) and op.GREATER <= condition < op.GREATER_EQUAL:
            is_nonzero = condition == op.GREATER or condition == op.NOT_LESS_EQUAL
            return _retest(test, op.NOT_EQUAL if is_nonzero else op.EQUAL, test.mode, left, right)
        return False
    if condition >= op.NO_COMMON_BITS:
        return False
    return _improve_equality(test, left, number, builder)


def _test_range(test: Instruction, left: Instruction, right: Instruction, builder: Builder) -> bool:
    """The two comparisons of `(c >= '0') & (c <= '9')` are one."""
    if left.opcode != ir.COMPARE or right.opcode != ir.COMPARE:
        return False
    found = common_range(left, left.condition, right, right.condition)
    if found is None:
        return False
    last = builder.block.instructions.pop() if test.opcode == ir.BRANCH else None
    distance, span = distance_into(left.inputs[0], found, builder)
    if last is not None:
        builder.keep(last)
    condition: i64 = op.LESS_EQUAL if test.condition == op.COMMON_BITS else op.GREATER
    return _retest(test, condition, unsigned(distance.type), distance, span)


def _is_widened(value: Instruction) -> bool:
    if value.opcode != ir.EXTEND:
        return False
    return value.type == I64 and value.mode >= I32 and value.inputs[0].type == I32


def _narrow_mode(test: Instruction, extension: Instruction) -> i64:
    """Extending by the sign keeps both orders, and extending with zeros gives the unsigned one."""
    return I32 if is_signed(test.mode) and is_signed(extension.mode) else U32


def _improve_equality(test: Instruction, left: Instruction, number: i64, builder: Builder) -> bool:
    condition, opcode = test.condition, left.opcode
    if opcode == ir.COMPARE and 0 <= number <= 1:
        agrees = (condition == op.EQUAL) == (number == 1)
        inner = left.condition if agrees else op.negated(left.condition)
        if left.mode < F32 or test.opcode != ir.SELECT:
            return _retest(test, inner, left.mode, left.inputs[0], left.inputs[1])
    if not ir.is_binary(opcode) or left.uses > 1:
        return False
    first, second = left.inputs[0], left.inputs[1]
    if (
        number != 0
        and opcode == op.AND
        and second.is_number(number)
        and log2(test.mode, number) >= 0
    ):
        common: i64 = op.COMMON_BITS if condition == op.EQUAL else op.NO_COMMON_BITS
        return _retest(test, common, test.mode, first, second)
    if number == 0 and opcode == op.REMAINDER and second.opcode == ir.CONSTANT:
        if second.number > 0 and log2(test.mode, second.number) >= 0:
            common = op.NO_COMMON_BITS if condition == op.EQUAL else op.COMMON_BITS
            mask = builder.function.constant(left.type, second.number - 1)
            return _retest(test, common, test.mode, first, mask)
    if number == 0 and opcode == op.AND:
        common = op.NO_COMMON_BITS if condition == op.EQUAL else op.COMMON_BITS
        return _retest(test, common, test.mode, first, second)
    if number == 0 and (opcode == op.SUBTRACT or opcode == op.XOR):
        return _retest(test, condition, test.mode, first, second)
    if opcode == op.ADD and second.opcode == ir.CONSTANT and first.opcode != ir.PHI:
        difference = folded(op.SUBTRACT, unsigned(test.mode), number, second.number)
        bound = builder.function.constant(left.type, difference)
        return _retest(test, condition, test.mode, first, bound)
    return False

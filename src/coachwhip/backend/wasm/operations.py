"""Arithmetic, conversions and comparisons. Each leaves its result on the machine's stack."""

from __future__ import annotations

from coachwhip.backend.wasm.code import Code
from coachwhip.backend.wasm.operands import Operands
from coachwhip.codegen.values import CELL, CONSTANT, Operand
from coachwhip.objfile.wasm import opcodes
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I64, U64, is_narrow, is_signed, size_of
from coachwhip.support.native import Final, final, i64

# By operation, from ADD to REMAINDER
_ARITHMETIC: Final = bytes(
    [
        *(opcodes.I32_ADD, opcodes.I32_MUL, opcodes.I32_AND, opcodes.I32_OR, opcodes.I32_XOR),
        *(opcodes.I32_SUB, opcodes.I32_SHL, opcodes.I32_SHR_S),
        *(opcodes.I32_DIV_S, opcodes.I32_REM_S),
    ]
)
_FLOAT_ARITHMETIC: Final = {
    op.ADD: opcodes.F32_ADD,
    op.SUBTRACT: opcodes.F32_SUB,
    op.MULTIPLY: opcodes.F32_MUL,
    op.DIVIDE: opcodes.F32_DIV,
    op.NEGATE: opcodes.F32_NEG,
}
# By condition, from EQUAL to NOT_GREATER_EQUAL
_COMPARISONS: Final = bytes(
    [
        *(opcodes.I32_EQ, opcodes.I32_NE, opcodes.I32_LT_S, opcodes.I32_GE_S),
        *(opcodes.I32_GT_S, opcodes.I32_LE_S, opcodes.I32_LE_S, opcodes.I32_GT_S),
        *(opcodes.I32_GE_S, opcodes.I32_LT_S),
    ]
)
_LOW_HALF: Final = 0xFFFF_FFFF


@final
class Operations:
    def __init__(self, code: Code, operands: Operands) -> None:
        self._code: Final = code
        self._operands: Final = operands

    def convert(self, type_: i64, operand: Operand) -> None:
        code, source = self._code, operand.type
        if source < F32 and type_ < F32:
            self._operands.push_as(operand, type_)
            if is_narrow(type_):
                self._operands.extend(type_)
            return
        self._operands.push(operand)
        if source < F32:
            first: i64 = opcodes.F32_CONVERT_I32_S if type_ == F32 else opcodes.F64_CONVERT_I32_S
            code.emit(first + 2 * i64(source >= I64) + i64(not is_signed(source)))
        elif type_ < F32:  # the plain conversions would trap out of range
            first = opcodes.I32_TRUNC_SAT_F32_S if type_ < I64 else opcodes.I64_TRUNC_SAT_F32_S
            code.emit_with(opcodes.PREFIX, first + 2 * (source - F32) + i64(not is_signed(type_)))
        elif type_ != source:
            code.emit(opcodes.F32_DEMOTE_F64 if type_ == F32 else opcodes.F64_PROMOTE_F32)

    def unary(self, operation: i64, operand: Operand) -> None:
        code, type_ = self._code, operand.type
        self._operands.push(operand)
        if type_ >= F32:
            self._float(operation, type_)
        elif operation == op.NEGATE:
            code.apply(opcodes.I32_MUL, type_, -1)
        elif operation == op.COMPLEMENT:
            code.apply(opcodes.I32_XOR, type_, -1)
        elif operation == op.SWAP_BYTES:
            self._swap_bytes(type_)
        else:
            is_leading = operation == op.LEADING_ZEROS
            code.integer(opcodes.I32_CLZ if is_leading else opcodes.I32_CTZ, type_)

    def _swap_bytes(self, type_: i64) -> None:
        code = self._code
        value = code.keep(type_)
        code.constant(type_, 0)
        for byte in range(size_of(type_)):
            code.apply(opcodes.I32_SHL, type_, 8)
            code.get(value)
            code.apply(opcodes.I32_SHR_U, type_, byte * 8)
            code.apply(opcodes.I32_AND, type_, 0xFF)
            code.integer(opcodes.I32_OR, type_)

    def binary(self, operation: i64, left: Operand, right: Operand) -> None:
        type_ = left.type
        if op.commutes(operation) and self._is_on_stack(right) and type_ < F32:
            left, right = right, left
        self._operands.push_as(left, type_)
        self._operands.push_as(right, type_)
        if type_ >= F32:
            self._float(operation, type_)
        elif operation == op.MULTIPLY_HIGH:
            assert type_ == U64
            self._multiply_high()
        else:
            is_unsigned = operation >= op.SHIFT_RIGHT and not is_signed(type_)
            self._code.integer(i64(_ARITHMETIC[operation - op.ADD]) + i64(is_unsigned), type_)

    def _is_on_stack(self, operand: Operand) -> bool:
        return operand.kind == CELL and self._code.is_on_stack(operand.cell)

    def _float(self, operation: i64, type_: i64) -> None:
        opcode: i64 = _FLOAT_ARITHMETIC[operation]
        self._code.emit(opcode + opcodes.TO_F64_ARITHMETIC if type_ == F64 else opcode)

    def _multiply_high(self) -> None:
        """Long multiplication in digits of 32 bits. No sum here can overflow."""
        code = self._code
        right = code.keep(U64)
        left = code.keep(U64)
        self._multiply_halves(left, False, right, False)
        code.apply(opcodes.I32_SHR_U, U64, 32)
        self._multiply_halves(left, True, right, False)
        code.integer(opcodes.I32_ADD, U64)
        middle = code.keep(U64)
        self._push_half(middle, False)
        self._multiply_halves(left, False, right, True)
        code.integer(opcodes.I32_ADD, U64)
        code.apply(opcodes.I32_SHR_U, U64, 32)
        self._push_half(middle, True)
        code.integer(opcodes.I32_ADD, U64)
        self._multiply_halves(left, True, right, True)
        code.integer(opcodes.I32_ADD, U64)

    def _multiply_halves(self, left: i64, left_high: bool, right: i64, right_high: bool) -> None:
        self._push_half(left, left_high)
        self._push_half(right, right_high)
        self._code.integer(opcodes.I32_MUL, U64)

    def _push_half(self, local: i64, is_high: bool) -> None:
        self._code.get(local)
        if is_high:
            self._code.apply(opcodes.I32_SHR_U, U64, 32)
        else:
            self._code.apply(opcodes.I32_AND, U64, _LOW_HALF)

    def compare(self, condition: i64, left: Operand, right: Operand) -> None:
        """Leave 0 or 1."""
        code = self._code
        if self.test(condition, left, right):
            code.emit(opcodes.I32_EQZ)
        elif left.type < I64 and (condition == op.COMMON_BITS or _is_truth(condition, right)):
            code.emit(opcodes.I32_EQZ)
            code.emit(opcodes.I32_EQZ)

    def test(self, condition: i64, left: Operand, right: Operand) -> bool:
        """Leave an i32, and return whether it is zero that means that the condition holds."""
        code, type_ = self._code, left.type
        is_negation = condition & 1 != 0
        if condition >= op.NO_COMMON_BITS or (type_ < F32 and _is_truth(condition, right)):
            if condition >= op.NO_COMMON_BITS:
                self.binary(op.AND, left, right)
            else:
                self._operands.push(left)
            if type_ < I64:
                return not is_negation
            code.emit(opcodes.I32_EQZ + opcodes.TO_I64_COMPARISON)
            return is_negation
        if self._is_on_stack(right):
            left, right, condition = right, left, op.mirrored(condition)
        self._operands.push_as(left, type_)
        self._operands.push_as(right, type_)
        if type_ >= F32:
            opcode: i64 = opcodes.F32_EQ
            if condition >= op.LESS:
                opcode = opcodes.F32_LT + ((condition - op.LESS) >> 1)
            code.emit(opcode + opcodes.TO_F64_COMPARISON if type_ == F64 else opcode)
            return is_negation
        opcode = i64(_COMPARISONS[condition - op.EQUAL])
        opcode += i64(condition >= op.LESS and not is_signed(type_))
        code.emit(opcode + opcodes.TO_I64_COMPARISON if type_ >= I64 else opcode)
        return False


def _is_truth(condition: i64, right: Operand) -> bool:
    return condition <= op.NOT_EQUAL and right.kind == CONSTANT and right.number == 0

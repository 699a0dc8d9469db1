"""Arithmetic on 128-bit integers and floats, lowered to words and to library routines.

Such a value is a constant or lives in memory. The routines have libgcc's names, so that our objects
link with either library.
"""

from __future__ import annotations

from coachwhip.codegen.arithmetic import Arithmetic
from coachwhip.codegen.calls import Calls
from coachwhip.codegen.cells import Cell
from coachwhip.codegen.places import Places
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import CONSTANT, MEMORY, Value
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import (
    F32,
    F64,
    F80,
    F128,
    I32,
    I64,
    I128,
    U64,
    U128,
    is_float,
    is_signed,
)
from coachwhip.support.native import Final, final, i64

_LOW: Final = 0
_HIGH: Final = 8
_SIGN_BIT: Final = -(1 << 63)

_MODES: Final[dict[int, bytes]] = {
    F32: b"sf",
    F64: b"df",
    F80: b"xf",
    F128: b"tf",
    I64: b"di",
    U64: b"di",
    I128: b"ti",
    U128: b"ti",
}
_FLOAT_ROUTINES: Final[dict[int, bytes]] = {
    op.ADD: b"__addtf3",
    op.SUBTRACT: b"__subtf3",
    op.MULTIPLY: b"__multf3",
    op.DIVIDE: b"__divtf3",
    op.EQUAL: b"__eqtf2",
    op.LESS: b"__lttf2",
    op.GREATER: b"__gttf2",
    op.LESS_EQUAL: b"__letf2",
    op.GREATER_EQUAL: b"__getf2",
}
# The unsigned routine, then the signed one.
_INTEGER_ROUTINES: Final[dict[int, tuple[bytes, bytes]]] = {
    op.DIVIDE: (b"__udivti3", b"__divti3"),
    op.REMAINDER: (b"__umodti3", b"__modti3"),
    op.SHIFT_LEFT: (b"__ashlti3", b"__ashlti3"),
    op.SHIFT_RIGHT: (b"__lshrti3", b"__ashrti3"),
}


@final
class Wide:
    def __init__(
        self, stack: ValueStack, arithmetic: Arithmetic, places: Places, calls: Calls
    ) -> None:
        self._stack: Final = stack
        self._arithmetic: Final = arithmetic
        self._places: Final = places
        self._calls: Final = calls

    def to_memory(self, value: Value) -> None:
        if value.kind == CONSTANT:
            self._push_word(value, _LOW)
            self._push_word(value, _HIGH)
            value.set_cell(MEMORY, value.type, self._join_words())

    def convert(self, value: Value, type_: i64) -> None:
        stack = self._stack
        source = value.type
        if source >= I128 and type_ >= I128:
            value.type = type_
            return
        stack.push_copy(value)
        stack.release(value)
        value.set_constant(I32, 0)
        if is_float(source) or is_float(type_):
            self._convert_by_routine(source, type_)
        elif source >= I128:
            stack.top.type = U64
        else:
            self._arithmetic.convert(stack.top, I64 if is_signed(source) else U64)
            stack.snapshot(stack.top)
            if is_signed(source):
                stack.duplicate()
                self._arithmetic.binary_constant(op.SHIFT_RIGHT, 63)
            else:
                stack.push_constant(U64, 0)
            self._push_joined(type_)
        value.take(stack.top)
        stack.pop()
        self._arithmetic.convert(value, type_)

    def _convert_by_routine(self, source: i64, type_: i64) -> None:
        if source < I64:
            source = I64
            self._arithmetic.convert(self._stack.top, I64)
        if type_ < I64:
            type_ = I64
        modes = _MODES[source] + _MODES[type_]
        if not is_float(source):
            name = (b"__float" if is_signed(source) else b"__floatun") + modes
        elif not is_float(type_):
            name = (b"__fix" if is_signed(type_) else b"__fixuns") + modes
        else:
            name = (b"__extend" if type_ == F128 else b"__trunc") + modes + b"2"
        self._calls.call_routine(name, 1, type_)

    def unary(self, operation: i64) -> None:
        stack = self._stack
        value = stack.top
        type_ = value.type
        if type_ == F128:
            self._push_word(value, _LOW)
            self._push_word(value, _HIGH)
            self._arithmetic.binary_constant(op.XOR, _SIGN_BIT)
            self._push_joined(type_)
            stack.drop_under(1)
        elif operation == op.NEGATE:
            stack.push_constant(type_, 0)
            stack.swap()
            self.binary(op.SUBTRACT)
        else:
            stack.push_constant(type_, -1)
            stack.top.high = -1
            self.binary(op.XOR)

    def binary(self, operation: i64) -> None:
        stack = self._stack
        left, right = stack.under(), stack.top
        type_ = left.type
        if type_ == F128:
            self._calls.call_routine(_FLOAT_ROUTINES[operation], 2, type_)
            return
        if operation >= op.SHIFT_LEFT:
            if operation <= op.SHIFT_RIGHT:
                self._arithmetic.convert(right, I32)
            unsigned, signed = _INTEGER_ROUTINES[operation]
            self._calls.call_routine(signed if is_signed(type_) else unsigned, 2, type_)
            return
        self._combine(operation, left, _LOW, right, _LOW)
        if operation == op.MULTIPLY:
            self._combine(op.MULTIPLY_HIGH, left, _LOW, right, _LOW)
            for left_word, right_word in (_LOW, _HIGH), (_HIGH, _LOW):
                self._combine(op.MULTIPLY, left, left_word, right, right_word)
                self._arithmetic.binary(op.ADD)
        else:
            self._combine(operation, left, _HIGH, right, _HIGH)
            if operation == op.ADD or operation == op.SUBTRACT:
                self._push_carry(operation, left, right)
                self._arithmetic.binary(operation)
        self._push_joined(type_)
        stack.drop_under(2)

    def _push_carry(self, operation: i64, left: Value, right: Value) -> None:
        """The low word carries or borrows if its result has wrapped past its left operand."""
        self._combine(operation, left, _LOW, right, _LOW)
        self._push_word(left, _LOW)
        self._arithmetic.compare(op.LESS if operation == op.ADD else op.GREATER)
        self._arithmetic.convert(self._stack.top, U64)

    def compare(self, condition: i64) -> None:
        stack, arithmetic = self._stack, self._arithmetic
        left, right = stack.under(), stack.top
        plain = condition & ~1
        if left.type == F128:
            self._calls.call_routine(_FLOAT_ROUTINES[plain], 2, I32)
            stack.push_constant(I32, 0)
            arithmetic.compare(condition)
            return
        self._compare_words(op.EQUAL, left, right, _HIGH)
        self._compare_words(plain, left, right, _LOW)
        arithmetic.binary(op.AND)
        if plain != op.EQUAL:
            is_less = plain == op.LESS or plain == op.LESS_EQUAL
            self._compare_words(op.LESS if is_less else op.GREATER, left, right, _HIGH)
            arithmetic.binary(op.OR)
        stack.snapshot(stack.top)
        stack.drop_under(2)
        arithmetic.test()
        if condition != plain:
            arithmetic.negate_test()

    def _compare_words(self, condition: i64, left: Value, right: Value, word: i64) -> None:
        for value in left, right:
            self._push_word(value, word)
            if word == _HIGH and value.type == I128:
                self._stack.top.type = I64
        self._arithmetic.compare(condition)

    def _combine(
        self, operation: i64, left: Value, left_word: i64, right: Value, right_word: i64
    ) -> None:
        self._push_word(left, left_word)
        self._push_word(right, right_word)
        self._arithmetic.binary(operation)

    def _push_word(self, value: Value, word: i64) -> None:
        if value.kind == CONSTANT:
            self._stack.push_constant(U64, value.high if word == _HIGH else value.number)
        else:
            self._stack.push_copy(value)
            self._places.select(word, U64)
            self._places.load()

    def _join_words(self) -> Cell:
        """Pop a low and a high word into scratch storage."""
        scratch = self._stack.reach.target.new_scratch(16, 16)
        for word in _HIGH, _LOW:
            self._places.push(scratch, U64)
            self._places.select(word, U64)
            self._stack.swap()
            self._places.assign()
        return scratch

    def _push_joined(self, type_: i64) -> None:
        self._places.push_value(self._join_words(), type_)

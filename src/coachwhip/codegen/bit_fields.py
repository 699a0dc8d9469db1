"""Reads and writes bit-fields, touching only the bytes that they lie in.

So a packed field at the end of a page is safe, and a neighbour that is not a bit-field can be
written by another thread (C17 3.14).
"""

from __future__ import annotations

from coachwhip.codegen.arithmetic import Arithmetic
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.places import Places
from coachwhip.codegen.stack import ValueStack
from coachwhip.codegen.values import Value
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, U32, U64, is_signed, size_of, unsigned_of_size
from coachwhip.support.native import Final, final, i64


@final
class BitFields:
    def __init__(self, stack: ValueStack, arithmetic: Arithmetic, places: Places) -> None:
        self._stack: Final = stack
        self._arithmetic: Final = arithmetic
        self._places: Final = places

    def load(self) -> None:
        arithmetic = self._arithmetic
        field = self._stack.top
        type_, first, width = field.type, field.bit_offset, field.bit_width
        work: i64 = U32 if first + width <= 32 else U64
        for offset, unit in _units(first + width):
            self._push_unit(field, offset, unit)
            self._places.load()
            arithmetic.convert(self._stack.top, work)
            self._shift_left(offset * 8 - first)
            if offset:
                arithmetic.binary(op.OR)
        self._stack.drop_under(1)
        self._keep_low_bits(width, work, type_)

    def store(self) -> None:
        stack, arithmetic = self._stack, self._arithmetic
        field = stack.under()
        value = stack.top
        type_, first, width = field.type, field.bit_offset, field.bit_width
        work: i64 = U32 if first + width <= 32 else U64
        arithmetic.convert(value, work)
        stack.snapshot(value)
        mask = ((1 << int(width)) - 1) << int(first)
        for offset, unit in _units(first + width):
            unit_mask = signed_word(mask >> int(offset * 8))
            self._push_unit(field, offset, unit)
            stack.duplicate()
            self._places.load()
            arithmetic.convert(stack.top, work)
            arithmetic.binary_constant(op.AND, ~unit_mask)
            stack.push_copy(value)
            self._shift_left(first - offset * 8)
            arithmetic.binary_constant(op.AND, unit_mask)
            arithmetic.binary(op.OR)
            arithmetic.convert(stack.top, unit)
            self._places.assign()
        stack.drop_under(1)
        self._keep_low_bits(width, work, type_)

    def _push_unit(self, field: Value, offset: i64, unit: i64) -> None:
        self._stack.push_copy(field)
        self._places.select(offset, unit)

    def _shift_left(self, count: i64) -> None:
        if count > 0:
            self._arithmetic.binary_constant(op.SHIFT_LEFT, count)
        elif count < 0:
            self._arithmetic.binary_constant(op.SHIFT_RIGHT, -count)

    def _keep_low_bits(self, width: i64, work: i64, type_: i64) -> None:
        """Extend the low bits of the value on top, by the sign that the field was declared with."""
        arithmetic = self._arithmetic
        value = self._stack.top
        if is_signed(type_):
            spare = size_of(work) * 8 - width
            self._shift_left(spare)
            arithmetic.convert(value, I32 if work == U32 else I64)
            self._shift_left(-spare)
        else:
            arithmetic.binary_constant(op.AND, signed_word((1 << int(width)) - 1))
        if value.operation and size_of(type_) < size_of(work):
            self._stack.evaluate(value)
        if size_of(type_) < 4 and not value.is_constant():
            value.type = type_  # already extended
        elif value.type != type_:
            arithmetic.convert(value, type_)


def _units(bits: i64) -> list[tuple[i64, i64]]:
    """The offsets and types of the accesses that cover exactly the bytes of `bits` bits."""
    units: list[tuple[i64, i64]] = []
    size = (bits + 7) >> 3
    offset: i64 = 0
    while offset < size:
        unit = unsigned_of_size(size - offset)
        units.append((offset, unit))
        offset += size_of(unit)
    return units

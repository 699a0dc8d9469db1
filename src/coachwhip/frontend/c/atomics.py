"""Access to atomic objects (C17 6.2.6.1p9, 6.5.16.2p3). All of it is sequentially consistent.

A value of 1, 2, 4 or 8 bytes is handled as an integer with the same bits. Any other goes by address
to the library, which takes a lock.
"""

from __future__ import annotations

from coachwhip.codegen.cells import Label
from coachwhip.codegen.values import Value
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.conversions import ASSIGNMENT
from coachwhip.frontend.c.types import FLOAT, INTEGER, POINTER, CType
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, U8, VOID, unsigned_of_size
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_SEQUENTIAL: Final = 5


def is_lock_free(size: i64) -> bool:
    return size in (1, 2, 4, 8)


def _is_word(type_: CType) -> bool:
    return type_.kind <= POINTER and type_.kind != FLOAT


def _to_bits(parser: Parser, type_: CType) -> None:
    if not _is_word(type_):
        parser.conversions.to_scratch(type_)
        parser.generator.places.select(0, unsigned_of_size(type_.size))
        parser.generator.places.load()


def _from_bits(parser: Parser, type_: CType) -> None:
    if not _is_word(type_):
        parser.generator.places.reinterpret(type_.scalar)
        parser.generator.places.load()


def _bits_type(type_: CType) -> i64:
    return type_.scalar if _is_word(type_) else unsigned_of_size(type_.size)


def _call_library(parser: Parser, name: bytes, size: i64, places: list[Value], result: i64) -> None:
    generator = parser.generator
    generator.stack.push_constant(generator.pointer, size)
    for place in places:
        generator.stack.push_copy(place)
        generator.places.take_address()
    orders = 1 if result == VOID else 2
    for _ in range(orders):
        generator.stack.push_constant(I32, _SEQUENTIAL)
    generator.calls.call_routine(name, 1 + len(places) + orders, result)


def _fetch_through_library(parser: Parser, name: bytes, type_: CType, count: i64) -> None:
    """Replace `count` places with the value that a routine writes to one more."""
    generator = parser.generator
    stack = generator.stack
    generator.places.push_scratch(type_.scalar, type_.size, type_.alignment)
    places = [stack.slots[stack.depth - back] for back in reversed(range(count + 1))]
    _call_library(parser, name, type_.size, places, VOID)
    stack.drop()
    generator.places.load()
    stack.drop_under(count)


def load(parser: Parser, type_: CType) -> None:
    """Replace a place with its value."""
    places = parser.generator.places
    if not is_lock_free(type_.size):
        _fetch_through_library(parser, b"__atomic_load", type_, 1)
        return
    places.select(0, _bits_type(type_))
    places.mark_volatile()
    parser.generator.stack.settle(parser.generator.stack.depth)
    _order_load(parser)
    places.load()
    _order_load(parser)
    _from_bits(parser, type_)


def _order_load(parser: Parser) -> None:
    if not parser.platform.orders_loads:
        parser.generator.calls.intrinsic(op.FENCE, 0, VOID)
        parser.generator.stack.drop()


def exchange(parser: Parser, type_: CType) -> None:
    """Replace a place and a new value with the old value."""
    generator = parser.generator
    if not is_lock_free(type_.size):
        parser.conversions.to_scratch(type_)
        _fetch_through_library(parser, b"__atomic_exchange", type_, 2)
        return
    _to_bits(parser, type_)
    _address_under(parser)
    generator.calls.intrinsic(op.ATOMIC_EXCHANGE, 2, _bits_type(type_))
    _from_bits(parser, type_)


def _address_under(parser: Parser) -> None:
    parser.generator.stack.swap()
    parser.generator.places.take_address()
    parser.generator.stack.swap()


def store(parser: Parser, type_: CType) -> None:
    """Replace a place and a value with the value."""
    stack = parser.generator.stack
    parser.conversions.hold(type_.plain)
    stack.swap()
    stack.push_copy(stack.under())
    exchange(parser, type_.plain)
    stack.drop()


def compare_exchange(parser: Parser, type_: CType) -> None:
    """Replace a place, the place of the expected value and a new value with a test for success.

    On failure, the expected value becomes the one that was found.
    """
    generator = parser.generator
    stack, places = generator.stack, generator.places
    place, expected = stack.slots[stack.depth - 2], stack.under()
    if not is_lock_free(type_.size):
        parser.conversions.to_scratch(type_)
        operands = [place, expected, stack.top]
        _call_library(parser, b"__atomic_compare_exchange", type_.size, operands, U8)
        stack.drop_under(3)
        generator.arithmetic.convert(stack.top, I32)
        return
    bits = _bits_type(type_)
    _to_bits(parser, type_)
    desired = stack.top
    stack.push_copy(expected)
    places.select(0, bits)
    places.load()
    stack.snapshot(stack.top)
    wanted = stack.top
    stack.push_copy(place)
    places.take_address()
    stack.push_copy(wanted)
    stack.push_copy(desired)
    generator.calls.intrinsic(op.ATOMIC_COMPARE_EXCHANGE, 3, bits)
    found = stack.top
    for value in found, wanted:
        stack.push_copy(value)
        generator.arithmetic.convert(stack.top, max(bits, I32))
    generator.arithmetic.compare(op.EQUAL)
    stack.duplicate()
    succeeded = generator.flow.branch(True)
    stack.push_copy(expected)
    places.select(0, bits)
    stack.push_copy(found)
    places.assign()
    generator.reach.place(succeeded)
    stack.drop_under(5)


def update(
    parser: Parser, operator: i64, target: CType, right: CType, wants_old: bool, position: i64
) -> None:
    """Replace a place and a right operand with the place's old or new value.

    The operator TILDE stands for "not and".
    """
    generator = parser.generator
    stack = generator.stack
    type_ = target.plain
    parser.conversions.hold(right)
    if type_.kind == INTEGER and type_.size <= 8 and right.is_integer():
        if operator == tk.PLUS or operator == tk.MINUS:
            _add(parser, operator, type_, right, wants_old)
            return
    # Only storage is sure to last around the loop.
    parser.conversions.to_scratch(right)
    operand = stack.top
    stack.swap()
    generator.places.take_address()
    generator.places.spill()
    address = stack.top
    _push_place(parser, address, type_)
    load(parser, type_)
    parser.conversions.to_scratch(type_)
    old = stack.top
    stack.settle(stack.depth)
    again = Label()
    generator.reach.place_entry(again, False)
    _push_place(parser, address, type_)
    stack.push_copy(old)
    _push_new_value(parser, operator, old, type_, operand, right, position)
    compare_exchange(parser, type_)
    generator.flow.branch_to(False, again)
    if wants_old:
        stack.push_copy(old)
        generator.places.load()
    else:
        _push_new_value(parser, operator, old, type_, operand, right, position)
    stack.drop_under(3)


def _push_place(parser: Parser, address: Value, type_: CType) -> None:
    parser.generator.stack.push_copy(address)
    parser.generator.places.load()
    parser.generator.places.dereference(type_.scalar)


def _push_new_value(
    parser: Parser,
    operator: i64,
    old: Value,
    type_: CType,
    operand: Value,
    right: CType,
    position: i64,
) -> None:
    for place in old, operand:
        parser.generator.stack.push_copy(place)
        parser.generator.places.load()
    is_negated = operator == tk.TILDE
    result = parser.operators.binary(
        tk.AMPERSAND if is_negated else operator, type_, right, position
    )
    if is_negated:
        result = parser.operators.unary(tk.TILDE, result, position)
    parser.conversions.assign(result, type_, ASSIGNMENT, position)


def _add(parser: Parser, operator: i64, type_: CType, right: CType, wants_old: bool) -> None:
    generator = parser.generator
    stack = generator.stack
    work = parser.types.promoted(type_)
    parser.conversions.convert(right, work)
    if operator == tk.MINUS:
        generator.arithmetic.unary(op.NEGATE)
    stack.snapshot(stack.top)
    stack.swap()
    generator.places.take_address()
    stack.push_copy(stack.under())
    generator.calls.intrinsic(op.ATOMIC_ADD, 2, type_.scalar)
    if wants_old:
        stack.drop_under(1)
        return
    parser.conversions.convert(type_, work)
    generator.arithmetic.binary(op.ADD)
    parser.conversions.convert(work, type_)

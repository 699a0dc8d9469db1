"""Built-in functions on integers: counting and swapping bits, and checked arithmetic."""

from __future__ import annotations

from coachwhip.codegen.values import BIT_FIELD
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import INTEGER, CType
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

_OPERATIONS: Final = {"add": op.ADD, "sub": op.SUBTRACT, "mul": op.MULTIPLY}
_LENGTHS: Final = ("", "l", "ll")


def _by_suffix(call: Call, suffix: str, is_signed: bool) -> CType:
    types = call.types
    if suffix == "ll":
        return types.long_long if is_signed else types.unsigned_long_long
    if suffix == "l":
        return types.long if is_signed else types.unsigned_long
    return types.integer if is_signed else types.unsigned


def _argument(call: Call, stem: str, is_signed: bool) -> CType:
    type_ = call.converted(_by_suffix(call, call.word[len(stem) :], is_signed))
    call.stack.snapshot(call.stack.top)
    return type_


def _as_int(call: Call) -> CType:
    call.arithmetic.convert(call.stack.top, I32)
    return call.types.integer


def _absolute(call: Call) -> CType:
    """Complement and add one, if the sign is set."""
    type_ = call.converted(_by_suffix(call, call.word.removesuffix("abs"), True))
    stack, arithmetic = call.stack, call.arithmetic
    stack.snapshot(stack.top)
    stack.duplicate()
    arithmetic.binary_constant(op.SHIFT_RIGHT, type_.size * 8 - 1)
    stack.swap()
    stack.push_copy(stack.under())
    arithmetic.binary(op.XOR)
    stack.swap()
    arithmetic.binary(op.SUBTRACT)
    return type_


def _count_zeros(call: Call) -> CType:
    _argument(call, "clz", False)
    call.arithmetic.unary(op.LEADING_ZEROS if call.word.startswith("clz") else op.TRAILING_ZEROS)
    return _as_int(call)


def _first_set(call: Call) -> CType:
    """The top bit is set to keep the count defined, and a zero argument masks the result."""
    type_ = _argument(call, "ffs", False)
    arithmetic = call.arithmetic
    call.stack.duplicate()
    arithmetic.binary_constant(op.OR, i64(-1) << (type_.size * 8 - 1))
    arithmetic.unary(op.TRAILING_ZEROS)
    _as_int(call)
    arithmetic.binary_constant(op.ADD, 1)
    call.stack.swap()
    arithmetic.test()
    arithmetic.unary(op.NEGATE)
    arithmetic.binary(op.AND)
    return call.types.integer


def _redundant_sign_bits(call: Call) -> CType:
    type_ = _argument(call, "clrsb", True)
    arithmetic = call.arithmetic
    call.stack.duplicate()
    arithmetic.binary_constant(op.SHIFT_RIGHT, type_.size * 8 - 1)
    arithmetic.binary(op.XOR)
    arithmetic.binary_constant(op.SHIFT_LEFT, 1)
    arithmetic.binary_constant(op.OR, 1)
    arithmetic.unary(op.LEADING_ZEROS)
    return _as_int(call)


def _population(call: Call) -> CType:
    """Add up the bits in pairs, fours and bytes, and then the bytes by one multiplication."""
    is_parity = call.word.startswith("parity")
    type_ = _argument(call, "parity" if is_parity else "popcount", False)
    arithmetic = call.arithmetic
    for shift, mask in (1, 0x55), (2, 0x33), (4, 0x0F):
        call.stack.duplicate()
        arithmetic.binary_constant(op.SHIFT_RIGHT, shift)
        arithmetic.binary_constant(op.AND, mask * 0x0101010101010101)
        call.stack.swap()
        arithmetic.binary_constant(op.AND, mask * 0x0101010101010101)
        arithmetic.binary(op.ADD)
    arithmetic.binary_constant(op.MULTIPLY, 0x0101010101010101)
    arithmetic.binary_constant(op.SHIFT_RIGHT, type_.size * 8 - 8)
    if is_parity:
        arithmetic.binary_constant(op.AND, 1)
    return _as_int(call)


def _swap_bytes(call: Call) -> CType:
    type_ = call.converted(call.types.integer_of_size(int(call.word[len("bswap") :]) // 8, False))
    work = call.types.unsigned if type_.size == 2 else type_
    call.parser.conversions.convert(type_, work)
    call.arithmetic.unary(op.SWAP_BYTES)
    call.arithmetic.binary_constant(op.SHIFT_RIGHT, (work.size - type_.size) * 8)
    call.parser.conversions.convert(work, type_)
    return type_


def _checked_operand(call: Call, fixed: CType | None) -> CType:
    type_ = call.value() if fixed is None else call.converted(fixed)
    if not type_.is_integer():
        raise call.error("needs integers")
    return type_


def _overflow(call: Call) -> CType:
    """Work in a type twice as wide, and see whether the result survives being cut down."""
    stem = call.word.partition("_")[0]
    fixed = None if stem in _OPERATIONS else _by_suffix(call, stem[4:], stem[0] == "s")
    stack, conversions = call.stack, call.parser.conversions
    left = _checked_operand(call, fixed)
    first = stack.top
    right = _checked_operand(call, fixed)
    second = stack.top
    stores = not call.word.endswith("_p")
    if stores:
        result = call.place()
    else:
        call.next()
        result = call.parser.expressions.assignment()
        if stack.top.flags & BIT_FIELD:
            raise call.error("is not supported for a bit-field")
        result = conversions.value(result)
    place = stack.top
    if result.kind != INTEGER:
        raise call.error("needs an integer result")
    widest = max(left.size, right.size, result.size)
    if widest > 8:
        raise call.error("is not supported for 128-bit integers")
    work = call.types.integer_of_size(16 if widest == 8 else 8, True)
    for value, type_ in (first, left), (second, right):
        stack.push_copy(value)
        conversions.convert(type_, work)
    call.arithmetic.binary(_OPERATIONS[stem if fixed is None else stem[1:4]])
    stack.snapshot(stack.top)
    exact = stack.top
    if stores:
        call.parser.constants.effects += 1
        stack.push_copy(place)
    stack.push_copy(exact)
    conversions.convert(work, result)
    if stores:
        call.places.store()
    conversions.convert(result, work)
    call.arithmetic.compare(op.NOT_EQUAL)
    conversions.convert(call.types.integer, call.types.boolean)
    stack.drop_under(3)
    return call.types.boolean


EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    **{stem + length: _count_zeros for stem in ("clz", "ctz") for length in _LENGTHS},
    **{stem + length: _population for stem in ("popcount", "parity") for length in _LENGTHS},
    **{length + "abs": _absolute for length in _LENGTHS},
    **{"ffs" + length: _first_set for length in _LENGTHS},
    **{"clrsb" + length: _redundant_sign_bits for length in _LENGTHS},
    **{"bswap" + bits: _swap_bytes for bits in ("16", "32", "64")},
    **{f"{stem}_overflow{end}": _overflow for stem in _OPERATIONS for end in ("", "_p")},
    **{
        f"{sign}{stem}{length}_overflow": _overflow
        for sign in "su"
        for stem in _OPERATIONS
        for length in _LENGTHS
    },
}

"""Built-in functions behind <math.h>'s constants, classification and quiet comparisons."""

from __future__ import annotations

from coachwhip.codegen import folding, reals
from coachwhip.codegen.values import Value
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import FLOAT, CType
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, U32, U64
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

_SUFFIXES: Final = ("", "f", "l", "q", "f32", "f64", "f128", "f32x", "f64x")
_COMPARISONS: Final = {
    "isgreater": op.GREATER,
    "isgreaterequal": op.GREATER_EQUAL,
    "isless": op.LESS,
    "islessequal": op.LESS_EQUAL,
    "islessgreater": op.NOT_EQUAL,
}


def _type_after(call: Call, stem: str) -> CType:
    return call.parser.primaries.float_type(call.word[len(stem) :].encode())


def _push_real(call: Call, type_: CType, real: reals.Real) -> CType:
    call.give(type_, 0)
    folding.set_real(call.stack.top, type_.scalar, real)
    return type_


def _infinity(call: Call) -> CType:
    stem = "inf" if call.word.startswith("inf") else "huge_val"
    return _push_real(call, _type_after(call, stem), reals.infinity())


def _not_a_number(call: Call) -> CType:
    is_quiet = not call.word.startswith("nans")
    type_ = _type_after(call, "nan" if is_quiet else "nans")
    call.next()
    digits = call.parser.primaries.plain_string().decode("latin-1") or "0"
    try:
        payload = int(digits, 16 if digits[:2] in ("0x", "0X") else 8 if digits[0] == "0" else 10)
    except ValueError:
        raise call.error("needs a number in its string") from None
    return _push_real(call, type_, reals.not_a_number(type_.scalar, payload, is_quiet))


# Signs


def _push_sign_word(call: Call, place: Value, type_: CType) -> i64:
    """Push the place of the word that has a float's sign, and return the sign's bit in it."""
    position = reals.FORMATS[type_.scalar].sign_position
    call.stack.push_copy(place)
    call.places.select(position // 64 * 8, U32 if position % 64 < 32 else U64)
    return position % 64


def _take_sign(call: Call, type_: CType) -> None:
    """Replace a float with its sign bit."""
    if call.stack.top.is_constant():
        call.stack.top.set_constant(I32, i64(folding.real_of(call.stack.top).negative))
        return
    call.places.spill()
    bit = _push_sign_word(call, call.stack.top, type_)
    call.places.load()
    call.stack.drop_under(1)
    call.arithmetic.binary_constant(op.SHIFT_RIGHT, bit)
    call.arithmetic.convert(call.stack.top, I32)
    call.arithmetic.binary_constant(op.AND, 1)


def _set_sign(call: Call, type_: CType) -> None:
    """Replace a float and a sign bit with the float that has that sign."""
    stack = call.stack
    number = stack.under()
    if number.is_constant() and stack.top.is_constant():
        real = folding.real_of(number)
        is_right = real.negative == (stack.top.number != 0)
        folding.set_real(number, type_.scalar, real if is_right else real.negated())
        stack.drop()
        return
    stack.swap()
    call.places.spill()
    sign, place = stack.under(), stack.top
    bit = _push_sign_word(call, place, type_)
    word = stack.top.type
    stack.duplicate()
    call.places.load()
    call.arithmetic.binary_constant(op.AND, folding.signed_word(~(1 << int(bit))))
    stack.push_copy(sign)
    call.arithmetic.convert(stack.top, word)
    call.arithmetic.binary_constant(op.SHIFT_LEFT, bit)
    call.arithmetic.binary(op.OR)
    call.places.assign()
    call.places.load()
    stack.drop_under(1)


def _make_absolute(call: Call, type_: CType) -> CType:
    call.stack.push_constant(I32, 0)
    _set_sign(call, type_)
    return type_


def _absolute(call: Call) -> CType:
    return _make_absolute(call, call.converted(_type_after(call, "fabs")))


def _copy_sign(call: Call) -> CType:
    type_ = call.converted(_type_after(call, "copysign"))
    _take_sign(call, call.converted(type_))
    _set_sign(call, type_)
    return type_


def _float_argument(call: Call) -> CType:
    type_ = call.value()
    if type_.kind != FLOAT:
        raise call.error("needs a floating-point argument")
    call.parser.conversions.hold(type_)
    return type_


def _sign_bit(call: Call) -> CType:
    _take_sign(call, _float_argument(call))
    call.arithmetic.test()
    return call.types.integer


# Classification


def _push_comparison(call: Call, value: Value, condition: i64, other: Value | reals.Real) -> None:
    call.stack.push_copy(value)
    if isinstance(other, Value):
        call.stack.push_copy(other)
    else:
        call.stack.push_constant(value.type, 0)
        folding.set_real(call.stack.top, value.type, other)
    call.arithmetic.compare(condition)


def _and_compare(call: Call, value: Value, condition: i64, other: Value | reals.Real) -> None:
    """Join to the test on top as `&&` does, since ordering a NaN would raise FE_INVALID."""
    is_known = call.stack.top.is_constant()
    if is_known and not call.stack.top.number:
        return
    skipped = call.generator.flow.branch(False)
    _push_comparison(call, value, condition, other)
    if not is_known:
        call.generator.flow.finish_short_circuit(False, skipped)


def _push_is_finite(call: Call, magnitude: Value) -> None:
    _push_comparison(call, magnitude, op.EQUAL, magnitude)
    _push_comparison(call, magnitude, op.NOT_EQUAL, reals.infinity())
    call.arithmetic.binary(op.AND)


def _push_is_normal(call: Call, magnitude: Value) -> None:
    format_ = reals.FORMATS[magnitude.type]
    least = reals.scaled(False, format_.leading_bit, 2, format_.least_power)
    _push_is_finite(call, magnitude)
    call.arithmetic.test()
    _and_compare(call, magnitude, op.GREATER_EQUAL, least)


def _classify(call: Call) -> CType:
    type_ = _float_argument(call)
    stack = call.stack
    if call.word.startswith("isnan"):
        _push_comparison(call, stack.top, op.NOT_EQUAL, stack.top)
    elif call.word.startswith("isinf"):
        value = stack.top
        _push_comparison(call, value, op.EQUAL, reals.infinity())
        _push_comparison(call, value, op.EQUAL, reals.infinity(True))
        call.arithmetic.binary(op.SUBTRACT if call.word == "isinf_sign" else op.OR)
    else:
        _make_absolute(call, type_)
        if call.word == "isnormal":
            _push_is_normal(call, stack.top)
        else:
            _push_is_finite(call, stack.top)
    stack.drop_under(1)
    return call.types.integer


def _classify_fully(call: Call) -> CType:
    """Start from the subnormal class, and add the difference to whichever other one holds."""
    nan, infinite, normal, subnormal, zero = [call.constant() for _ in range(5)]
    _make_absolute(call, _float_argument(call))
    magnitude = call.stack.top
    call.give(call.types.integer, subnormal)
    for index, number in enumerate([nan, infinite, zero, normal]):
        if index == 0:
            _push_comparison(call, magnitude, op.NOT_EQUAL, magnitude)
        elif index == 3:
            _push_is_normal(call, magnitude)
        else:
            limit = reals.infinity() if index == 1 else reals.from_integer(0)
            _push_comparison(call, magnitude, op.EQUAL, limit)
        call.arithmetic.binary_constant(op.MULTIPLY, number - subnormal)
        call.arithmetic.binary(op.ADD)
    call.stack.drop_under(1)
    return call.types.integer


def _compare_quietly(call: Call) -> CType:
    stack, conversions = call.stack, call.parser.conversions
    left, right = call.value(), call.value()
    if not left.is_real() or not right.is_real() or FLOAT not in (left.kind, right.kind):
        raise call.error("needs floating-point arguments")
    common = call.types.common(left, right)
    for type_ in left, right:
        stack.swap()
        conversions.convert(type_, common)
        conversions.hold(common)
    first, second = stack.under(), stack.top
    for value in first, second:
        _push_comparison(call, value, op.NOT_EQUAL, value)
    call.arithmetic.binary(op.OR)
    if call.word != "isunordered":
        call.arithmetic.test()
        call.arithmetic.negate_test()
        _and_compare(call, first, _COMPARISONS[call.word], second)
    stack.drop_under(2)
    return call.types.integer


def _integer_power(call: Call) -> CType:
    type_ = call.converted(_type_after(call, "powi"))
    call.converted(call.types.integer)
    name = [b"__powisf2", b"__powidf2", b"__powixf2", b"__powitf2"][type_.scalar - F32]
    call.generator.calls.call_routine(name, 2, type_.scalar)
    return type_


EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    **{stem + end: _infinity for stem in ("inf", "huge_val") for end in _SUFFIXES},
    **{stem + end: _not_a_number for stem in ("nan", "nans") for end in _SUFFIXES},
    **{"fabs" + end: _absolute for end in _SUFFIXES},
    **{"copysign" + end: _copy_sign for end in _SUFFIXES},
    **{"signbit" + end: _sign_bit for end in _SUFFIXES[:3]},
    **{"powi" + end: _integer_power for end in _SUFFIXES[:3]},
    **{stem + end: _classify for stem in ("isnan", "isinf", "finite") for end in _SUFFIXES[:3]},
    **dict.fromkeys(["isinf_sign", "isfinite", "isnormal"], _classify),
    **dict.fromkeys([*_COMPARISONS, "isunordered"], _compare_quietly),
    "fpclassify": _classify_fully,
}

"""The intrinsics of ordinals, sets and real numbers."""

from __future__ import annotations

import math

from coachwhip.codegen import reals
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.intrinsics.invocation import Invocation
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, library_call, retyped
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    BitField,
    Choice,
    Constant,
    Expression,
    RealConstant,
    Store,
    Unary,
)
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.frontend.pascal.rules.values import check_no_gaps
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, F80, I64, U32, U64
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_PI_DIGITS: Final = "3141592653589793238462643383279"
_ROOT_BITS: Final = 128
_REAL_NAMES: Final = {F32: "Single", F64: "Double", F80: "Extended"}


@final
class Numbers:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def expand(self, call: Invocation) -> Expression | None:
        name, build, standard = call.name, self._build, self._standard
        if name == "inc" or name == "dec":
            return self._increment(call, tk.PLUS if name == "inc" else tk.MINUS)
        if name == "ord":
            value = self._ordinal(call)
            type_ = standard.integer(value.type.size, value.type.is_signed())
            if value.type.kind == ty.ENUMERATION:
                type_ = standard.longint
            return retyped(value, type_)
        if name == "chr":
            call.count(1, 1)
            return retyped(call.converted(0, standard.byte), standard.char)
        if name == "succ" or name == "pred":
            value = self._ordinal(call)
            if not self._parser.is_on(sw.DELPHI):
                check_no_gaps(self._parser, value.type, f"have a {name.title()}", call.position)
            return self._stepped(
                value, tk.PLUS if name == "succ" else tk.MINUS, build.integer(1), call
            )
        if name == "odd":
            call.count(1, 1)
            bit = self._parser.operators.integers(op.AND, call.integer(0), build.word(1), 0)
            return self._parser.operators.compare_ordinals(op.NOT_EQUAL, bit, build.word(0))
        if name == "abs":
            return self._magnitude(self._number(call))
        if name == "sqr":
            return self._square(self._number(call), call.position)
        if name == "trunc" or name == "round":
            return self._whole(call)
        if name == "sqrt":
            value = call.only_value()
            is_integer = value.type.kind == ty.INTEGER and value.type.scalar != U64
            if is_integer and standard.has_real_traps and not isinstance(value, Constant):
                return library_call("SqrtInteger", [build.wide(value)], standard.extended)
            call.arguments[0] = value
            return self._root(self._real(call))
        if name == "pi":
            call.count(0, 0)
            digits = reals.scaled(False, int(_PI_DIGITS), 10, 1 - len(_PI_DIGITS))
            return build.real(standard.extended, digits)
        if name == "include" or name == "exclude":
            call.count(2, 2)
            set_ = call.variable(0)
            if set_.type.kind != ty.SET:
                raise call.mismatch(set_, "a set")
            return self._parser.sets.change(set_, call.value(1), name == "include", call.position)
        return None

    def _ordinal(self, call: Invocation) -> Expression:
        return self._parser.conversions.ordinal(call.only_value(), call.position)

    def _increment(self, call: Invocation, token: int) -> Expression:
        call.count(1, 2)
        steps: list[Expression] = []
        amount = call.value(1) if len(call.arguments) == 2 else self._build.integer(1)
        if not amount.type.is_ordinal():
            raise call.mismatch(amount, "an integer")
        if amount.has_call:
            amount = self._build.hold(amount, steps)
        if amount.type.kind != ty.INTEGER:
            amount = self._build.wide(amount)
        field = call.arguments[0]
        self._parser.warnings.updated(field)
        if isinstance(field, BitField):
            whole = self._build.hold_place(field.whole, steps)
            field = BitField(field.type, whole, self._build.hold(field.first, steps), field.width)
            value = self._stepped(field, token, amount, call)
            return after(steps, self._parser.assignments.assign(field, value, call.position))
        place = self._build.hold_place(call.variable(0), steps)
        if place.type.kind == ty.POINTER:
            pointer = retyped(place, self._standard.pointer_to(ty.element_of(place.type)))
            value = self._parser.operators.binary(token, pointer, amount, call.position)
        elif place.type.is_ordinal():
            value = self._stepped(place, token, amount, call)
        else:
            routine = self._parser.overloads.operator(call.name, [place], None)
            if routine is None or len(call.arguments) == 2:
                raise call.mismatch(place, "an ordinal or a pointer")
            value = self._parser.calls.call_routine(routine, [place], call.position)
            return after(steps, self._parser.assignments.store(place, value, call.position))
        return after(steps, Store(place, value))

    def _stepped(
        self, value: Expression, token: int, amount: Expression, call: Invocation
    ) -> Expression:
        parser, type_ = self._parser, value.type
        number = retyped(value, self._standard.integer(type_.size, type_.is_signed()))
        result = parser.operators.binary(token, number, amount, call.position)
        if isinstance(result, Constant) and type_.kind == ty.INTEGER:
            return result
        if isinstance(result, Constant):
            result = Constant(type_, result.value)
        parser.conversions.check_constant(result, type_.low, type_.high, call.position)
        return retyped(self._build.in_range(result, type_.low, type_.high, call.position), type_)

    def _number(self, call: Invocation) -> Expression:
        value = call.only_value()
        if value.type.is_variant():
            return self._parser.conversions.convert(value, self._standard.extended, call.position)
        if value.type.kind != ty.INTEGER and value.type.kind != ty.REAL:
            raise call.mismatch(value, "a number")
        if value.type.scale or isinstance(value, RealConstant):
            return self._parser.conversions.real(value, self._standard.extended)
        return value

    def _magnitude(self, value: Expression) -> Expression:
        build, standard, type_ = self._build, self._standard, value.type
        if isinstance(value, Constant):
            size = abs(value.value)
            if size > standard.int64.high:
                return build.integer(size)
            is_long = self._promoted(type_, False).size == 8 or size > standard.longint.high
            return Constant(standard.int64 if is_long else standard.longint, size)
        if isinstance(value, RealConstant):
            return RealConstant(type_, value.value.negated()) if value.value.negative else value
        steps: list[Expression] = []
        if type_.kind == ty.REAL:
            value = build.reusable(value, steps)
            return after(steps, self._parser.expansions.magnitude(value))
        value = build.reusable(retyped(value, self._promoted(type_, False)), steps)
        is_negative = build.compare(op.LESS, value, build.word(0))
        return after(steps, Choice(is_negative, Unary(op.NEGATE, value), value))

    def _square(self, value: Expression, position: int) -> Expression:
        parser, type_ = self._parser, value.type
        if isinstance(value, (Constant, RealConstant)):
            return parser.operators.binary(tk.STAR, value, value, position)
        if type_.kind == ty.INTEGER:
            type_ = self._promoted(type_, True)
            value = retyped(value, type_)
        steps: list[Expression] = []
        value = self._build.reusable(value, steps)
        if type_.size == 8 or parser.is_on(sw.OVERFLOW_CHECKS):
            square = parser.operators.binary(tk.STAR, value, value, position)
            return after(steps, parser.conversions.convert(square, type_, position))
        return after(steps, Binary(type_, op.MULTIPLY, value, value))

    def _promoted(self, type_: Type, keeps_unsigned: bool) -> Type:
        standard = self._standard
        if type_.scalar == U32 or type_.scalar == U64:
            return standard.qword if keeps_unsigned else standard.int64
        return standard.int64 if type_.scalar == I64 else standard.longint

    def _real(self, call: Invocation) -> Expression:
        value = call.only_value()
        if value.type.kind == ty.REAL and not value.type.scale:
            return value
        return self._parser.conversions.convert(value, self._standard.extended, call.position)

    def _whole(self, call: Invocation) -> Expression:
        value, int64 = self._real(call), self._standard.int64
        if isinstance(value, RealConstant) and value.value.kind == reals.FINITE:
            real = value.value
            whole, rest = divmod(real.numerator, real.denominator)
            if call.name == "round" and 2 * rest + (whole & 1) > real.denominator:
                whole += 1
            whole = -whole if real.negative else whole
            if int64.low <= whole <= int64.high:
                return self._build.word(whole)
        if call.name == "trunc":
            return self._parser.expansions.truncated(value, call.position)
        if value.type.scalar == F32:
            value = self._parser.conversions.real(value, self._standard.double)
        return library_call("Round" + _REAL_NAMES[value.type.scalar], [value], int64)

    def _root(self, value: Expression) -> Expression:
        if isinstance(value, RealConstant):
            real = value.value
            if real.kind == reals.FINITE and not real.negative:
                root = math.isqrt(real.numerator * real.denominator << 2 * _ROOT_BITS)
                exact = reals.Real(reals.FINITE, False, root, real.denominator << _ROOT_BITS)
                return self._build.real(self._standard.extended, exact)
        return library_call("Sqrt" + _REAL_NAMES[value.type.scalar], [value], value.type)

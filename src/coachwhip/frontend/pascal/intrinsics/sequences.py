"""The intrinsics of strings and arrays."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.expressions.costs import IMPOSSIBLE
from coachwhip.frontend.pascal.intrinsics.invocation import Invocation
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, library_call
from coachwhip.frontend.pascal.model.tree import (
    Aggregate,
    Brackets,
    Characters,
    Constant,
    Expression,
    Length,
    Part,
    Sequence,
    StringConstant,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Container, Type, element_of
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.frontend.pascal.values.wide_strings import is_wide
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Sequences:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def expand(self, call: Invocation) -> Expression | None:
        name, build = call.name, self._build
        if name in ("length", "copy") and call.arguments and call.arguments[0].type.is_variant():
            call.arguments[0] = call.converted(0, self._standard.ansistring)
        if name == "length":
            return self._length(call)
        if name == "high" or name == "low":
            return self._bound(call, name == "high")
        if name == "setlength":
            return self._set_length(call)
        if name == "copy":
            return self._copy(call)
        if name == "concat":
            call.count(1, 1000)
            return self._concat(call)
        if name == "delete":
            call.count(3, 3)
            return self._edit("Delete", call, call.variable(0), [call.integer(1), call.integer(2)])
        if name == "insert":
            call.count(3, 3)
            target = call.variable(1)
            if target.type.kind == ty.DYNAMIC_ARRAY:
                source = self._elements(call.arguments[0], target.type, call.position)
            elif target.type.is_wide_string():
                source = [call.converted(0, target.type)]
            else:
                source = [call.text(0)]
            return self._edit("Insert", call, target, [*source, call.integer(2)])
        if name == "setstring":
            call.count(3, 3)
            target = call.variable(0)
            address = call.converted(1, self._standard.pointer_to(element_of(target.type)))
            return self._edit("SetString", call, target, [address, call.integer(2)])
        if name == "slice":
            call.count(2, 2)
            array = call.value(0)
            low = array.type.low
            index = array.type.index if isinstance(array.type, Container) else ty.NO_TYPE
            first = Constant(index if index.is_ordinal() else self._standard.int64, low)
            last = build.plus(call.integer(1), low - 1)
            return self._parser.indexing.slice(array, first, last, call.position)
        return None

    def _concat(self, call: Invocation) -> Expression:
        result = call.arguments[0]
        for argument in call.arguments[1:]:
            if isinstance(result, Brackets) and isinstance(argument, Brackets):
                result = Brackets(result.items + argument.items, call.position)
            else:
                result = self._parser.operators.binary(tk.PLUS, result, argument, call.position)
        return result

    def _length(self, call: Invocation) -> Expression:
        build, standard = self._build, self._standard
        value = call.only_type_or_value()
        type_, text = value.type, constant_text(value)
        if text is not None or type_.kind == ty.CHARACTER:
            return build.word(1 if text is None else len(text))
        if type_.kind == ty.ARRAY:
            return build.word(type_.high - type_.low + 1)
        if isinstance(value, StringConstant):
            return build.word(len(value.value) // 2)
        if not call.is_about_type():
            value = call.value(0) if type_.kind == ty.PROCEDURAL else value
            type_ = value.type
            if type_.kind == ty.SHORT_STRING:
                return Part(standard.byte, value, 0)
            if type_.kind == ty.LONG_STRING or type_.kind == ty.DYNAMIC_ARRAY:
                return Length(standard.int64, value)
            if type_.kind == ty.OPEN_ARRAY:
                self._check_has_bound(call, value)
                return build.plus(build.high_bound(value), 1)
            if ty.is_characters(type_, ty.POINTER):
                return library_call("Measure", [value, build.word(-1)], standard.int64)
            if is_wide(type_):
                return Length(standard.int64, self._parser.wide_strings.string(value))
        raise call.mismatch(value, "a string or an array")

    def _bound(self, call: Invocation, is_high: bool) -> Expression:
        build = self._build
        value = call.only_type_or_value()
        type_ = value.type
        kind, bound = type_.kind, type_.high if is_high else type_.low
        if kind == ty.BOOLEAN and type_.is_signed():
            return Constant(type_, -int(is_high))
        if type_.is_ordinal():
            return Constant(type_, bound)
        if isinstance(type_, Container) and (kind == ty.ARRAY or kind == ty.SET):
            index = type_.index if kind == ty.ARRAY else type_.element
            return build.integer(bound) if index.kind == ty.INTEGER else Constant(index, bound)
        if ty.SHORT_STRING <= kind <= ty.OPEN_ARRAY:
            is_long = kind == ty.LONG_STRING or kind == ty.LITERAL
            if not is_high:
                return build.integer(int(is_long))
            if kind == ty.SHORT_STRING and not isinstance(value, VariableUse):
                return build.integer(bound)
            if not call.is_about_type():
                self._check_has_bound(call, value)
                return self._length(call) if is_long else build.high_bound(value)
        raise call.mismatch(value, "an ordinal, an array, a string or a set")

    def _check_has_bound(self, call: Invocation, value: Expression) -> None:
        if isinstance(value, VariableUse) and value.variable.bound is not None:
            body = value.variable.body
            if body is not None and body.routine.signature.follows_c:
                raise call.error(
                    f"a 'cdecl' routine is not told the size of '{value.variable.name}'"
                )

    def _edit(
        self, action: str, call: Invocation, place: Expression, rest: list[Expression]
    ) -> Expression:
        """Call the library's routine for the kind of string or array in `place`."""
        build, kind = self._build, place.type.kind
        address = build.address(place)
        if kind == ty.LONG_STRING:
            return library_call(
                action + ("Wide" if is_wide(place.type) else "Long"), [address, *rest]
            )
        if kind == ty.SHORT_STRING:
            return library_call(action + "Short", [address, build.high_bound(place), *rest])
        if kind != ty.DYNAMIC_ARRAY or action == "SetString":
            raise call.mismatch(place, "a string or a dynamic array")
        return library_call(action + "Array", [address, build.description(place.type), *rest])

    def _set_length(self, call: Invocation) -> Expression:
        build, int64 = self._build, self._standard.int64
        call.count(2, 100)
        place = call.variable(0)
        type_, dimensions = place.type, 0
        while type_.kind == ty.DYNAMIC_ARRAY:
            type_, dimensions = element_of(type_), dimensions + 1
        call.count(2, 1 + max(dimensions, 1))
        if not dimensions:
            return self._edit("Resize", call, place, [call.integer(1)])
        count = len(call.arguments) - 1
        parts = [(index * ty.WORD, call.integer(index + 1)) for index in range(count)]
        lengths = build.address(Aggregate(ty.array_of(int64, int64, 1, count), parts))
        return self._edit("Resize", call, place, [lengths, build.word(count)])

    def _elements(self, source: Expression, array: Type, position: int) -> list[Expression]:
        """An element or an array of them, as the arguments for an open array."""
        parser, element = self._parser, element_of(array)
        is_array = isinstance(source, Brackets) or ty.ARRAY <= source.type.kind <= ty.OPEN_ARRAY
        if not is_array or parser.conversions.cost(source, element) != IMPOSSIBLE:
            source = Brackets([(source, None)], position)
        wanted = Container(ty.OPEN_ARRAY, element, 0, 1, self._standard.untyped.scalar)
        return parser.arguments.open_array(source, wanted, position)

    def join_arrays(self, arrays: list[Expression], position: int) -> Expression:
        build, type_ = self._build, arrays[0].type
        result = build.temporary(type_)
        arguments = [build.address(result), build.description(type_), *arrays]
        return Sequence(library_call("JoinArrays", arguments), result)

    def _copy(self, call: Invocation) -> Expression:
        build, standard = self._build, self._standard
        call.count(1, 3)
        source = call.value(0)
        type_ = source.type
        is_array = type_.kind == ty.DYNAMIC_ARRAY
        call.count(1 if is_array else 2, 3)
        given = len(call.arguments)
        start = call.integer(1) if given > 1 else build.word(0)
        count = call.integer(2) if given > 2 else build.word(standard.int64.high)
        if is_array:
            result = build.temporary(type_)
            return after([self._edit("Copy", call, result, [source, start, count])], result)
        if is_wide(type_):
            source = self._parser.wide_strings.string(source)
            result = build.temporary(standard.unicodestring)
            return after([self._edit("Copy", call, result, [source, start, count])], result)
        if not self._parser.strings.is_text(type_):
            raise call.mismatch(source, "a string or a dynamic array")
        is_short = type_.kind == ty.SHORT_STRING or (
            type_.kind not in (ty.LONG_STRING, ty.POINTER)
            and not self._parser.is_on(sw.LONG_STRINGS)
            and max(type_.size, len(constant_text(source) or b"")) < 256
        )
        result = build.temporary(standard.shortstring if is_short else standard.ansistring)
        return after([self._edit("Copy", call, result, [Characters(source), start, count])], result)

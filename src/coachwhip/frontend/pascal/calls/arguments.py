"""Turns the arguments of a call into what the machine passes: values, addresses and bounds."""

from __future__ import annotations

from coachwhip.frontend.pascal.calls.foreign import unnamed_arguments
from coachwhip.frontend.pascal.expressions.costs import IMPOSSIBLE
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, library_call
from coachwhip.frontend.pascal.model.tree import (
    Aggregate,
    Brackets,
    ByValue,
    Constant,
    Expression,
    Length,
    Part,
    RoutineUse,
    Slice,
    StringConstant,
)
from coachwhip.frontend.pascal.model.types import (
    NO_TYPE,
    WORD,
    Parameter,
    Signature,
    Type,
    element_of,
)
from coachwhip.frontend.pascal.rules.variables import check_untyped_argument
from coachwhip.frontend.pascal.statements.assignments import is_variable
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.frontend.pascal.values.wide_strings import is_wide
from coachwhip.platform.scalars import BLOCK, U32
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

# The tags of `TVarRec`
_TAGS: Final = {
    ty.INTEGER: 0,
    ty.ENUMERATION: 0,
    ty.BOOLEAN: 1,
    ty.CHARACTER: 2,
    ty.REAL: 3,
    ty.SHORT_STRING: 4,
    ty.POINTER: 5,
    ty.NIL: 5,
    ty.PROCEDURAL: 5,
    ty.CLASS: 7,
    ty.CLASS_REFERENCE: 8,
    ty.LONG_STRING: 11,
    ty.INTERFACE: 14,
}
_PCHAR_TAG: Final = 6
_WIDE_CHARACTER_TAG: Final = 9
_PWIDECHAR_TAG: Final = 10
_CURRENCY_TAG: Final = 12
_VARIANT_TAG: Final = 13
_INT64_TAG: Final = 16
_QWORD_TAG: Final = 17
_UNICODE_TAG: Final = 18


@final
class Arguments:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions

    def passed(
        self, signature: Signature, arguments: list[Expression], name: str, position: int
    ) -> list[Expression]:
        parameters = signature.parameters
        count = len(arguments)
        if signature.is_variadic and count > len(parameters):
            named = self.passed(signature, arguments[: len(parameters)], name, position)
            return named + unnamed_arguments(self._parser, arguments[len(parameters) :], position)
        if count > len(parameters) or (count < len(parameters) and not parameters[count].default):
            wanted = f"{len(parameters)} argument" + ("" if len(parameters) == 1 else "s")
            raise self._parser.error(position, f"'{name}' takes {wanted}, not {count}")
        values: list[Expression] = []
        for index, parameter in enumerate(parameters):
            argument = arguments[index] if index < count else parameter.default
            assert argument is not None
            if parameter.mode >= ty.VAR:
                self._pass_variable(parameter, argument, values, position)
            elif parameter.type.kind == ty.OPEN_ARRAY:
                pair = self.open_array(argument, parameter.type, position)
                values += pair if parameter.has_bound else pair[:1]
            elif parameter.mode <= ty.CONST and signature.is_as_in_c(parameter.type):
                values.append(
                    ByValue(self._conversions.convert(argument, parameter.type, position))
                )
            elif parameter.type.kind == ty.UNTYPED:
                values.append(self._untyped(argument, position))
            else:
                value = self._conversions.convert(argument, parameter.type, position)
                values.append(self._build.address(value) if parameter.is_indirect else value)
                if parameter.has_bound:
                    values.append(self._build.high_bound(value))
        return values

    def _untyped(self, argument: Expression, position: int) -> Expression:
        if isinstance(argument, RoutineUse) and self._parser.calls.plain_type(argument) is NO_TYPE:
            argument.is_address = True  # it stands for its code
            return self._parser.calls.plain_value(argument)
        value = self._conversions.value(argument, position)
        if isinstance(value, StringConstant) and value.type.kind == ty.LITERAL:
            return StringConstant(self._standard.pchar, value.value)
        check_untyped_argument(self._parser, value, position)
        if is_variable(value):
            value = self._parser.assignments.place(value, position)
        return self._build.address(value)

    def _pass_variable(
        self, parameter: Parameter, argument: Expression, values: list[Expression], position: int
    ) -> None:
        parser, build, wanted = self._parser, self._build, parameter.type
        if isinstance(argument, RoutineUse) and not argument.is_address:
            argument = self._parser.calls.plain_value(argument)
        place = argument
        if wanted.kind != ty.OPEN_ARRAY or not (
            isinstance(argument, (Slice, Brackets)) or argument.type.kind == ty.DYNAMIC_ARRAY
        ):
            place = parser.assignments.writable(argument, position)
            if parser.overloads.argument_cost(parameter, argument) == IMPOSSIBLE:
                what = f"a variable of type {wanted.described()} for '{parameter.name}'"
                raise self._conversions.mismatch(argument, what, position)
        if wanted.kind == ty.OPEN_ARRAY:
            first, last = self.open_array(place, wanted, position)
            if parameter.mode == ty.OUT and element_of(wanted).is_managed:
                details = [first, build.description(element_of(wanted)), last]
                first = self._emptying("EmptiedMany", details)
            values += [first, last] if parameter.has_bound else [first]
            return
        emptied = place.type if wanted.kind == ty.UNTYPED else wanted
        if parameter.mode == ty.OUT and emptied.is_managed:
            details = [build.address(place), build.description(emptied)]
            values.append(self._emptying("Emptied", details))
        else:
            values.append(build.address(place))
        if parameter.has_bound:
            values.append(build.high_bound(place))

    def _emptying(self, routine: str, details: list[Expression]) -> Expression:
        call = library_call(routine, details, self._standard.pointer)
        call.empties_argument = True
        return call

    def open_array(self, argument: Expression, wanted: Type, position: int) -> list[Expression]:
        """The address and the last index. The second has no call, so it is evaluated later."""
        build, conversions, element = self._build, self._conversions, element_of(wanted)
        if isinstance(argument, Brackets):
            if conversions.is_array_of_const(wanted):
                argument = self._array_of_const(argument, element)
            else:
                argument = conversions.array(argument, element)
        if not isinstance(argument, Slice):
            argument = conversions.value(argument, position)
        source = argument.type
        if conversions.cost(argument, wanted) == IMPOSSIBLE:
            raise conversions.mismatch(argument, wanted.described(), position)
        if isinstance(argument, Slice):
            return [argument.address, argument.high]
        steps: list[Expression] = []
        if element is self._standard.char and source.is_string():
            text = constant_text(argument)
            if text is not None:
                return [StringConstant(self._standard.pchar, text), build.word(len(text) - 1)]
            string = build.hold(conversions.convert(argument, self._standard.ansistring, 0), steps)
            return [after(steps, string), build.plus(Length(self._standard.int64, string), -1)]
        if not ty.ARRAY <= source.kind <= ty.OPEN_ARRAY or ty.are_equal(source, element):
            return [build.address(conversions.convert(argument, element, position)), build.word(0)]
        if source.kind == ty.DYNAMIC_ARRAY:
            array = build.reusable(argument, steps)
            return [after(steps, array), build.high_bound(array)]
        return [build.address(argument), build.plus(build.high_bound(argument), -source.low)]

    def _array_of_const(self, items: Brackets, record: Type) -> Expression:
        build, standard, conversions = self._build, self._standard, self._conversions
        parts: list[tuple[int, Expression]] = []
        for index, (item, last) in enumerate(items.items):
            value = conversions.operand(item, items.position)
            type_ = value.type
            if ty.is_characters(type_, ty.ARRAY) or (type_.kind == ty.ARRAY and is_wide(type_)):
                type_ = standard.pointer_to(element_of(type_))
                value = build.address(value)
            elif type_.kind == ty.LITERAL:
                type_ = standard.ansistring
                value = conversions.convert(value, type_, items.position)
            tag = _VARIANT_TAG if type_.is_variant() else _TAGS.get(type_.kind, -1)
            if tag < 0 or last is not None:
                raise conversions.mismatch(value, "what an array of const can hold", items.position)
            if type_.kind == ty.INTEGER and type_.scalar > U32:
                tag = _INT64_TAG if type_.is_signed() else _QWORD_TAG
                value = build.address(self._parser.assignments.copy(value, type_))
            elif type_.scale > 1:
                tag = _CURRENCY_TAG
                value = build.address(self._parser.assignments.copy(value, type_))
            elif type_.is_wide_string():
                tag = _UNICODE_TAG
            elif type_.kind == ty.REAL:
                value = build.address(self._parser.assignments.copy(value, standard.extended))
            elif type_.kind == ty.BOOLEAN:
                value = conversions.convert(value, standard.boolean, items.position)
            elif type_.kind == ty.SHORT_STRING or tag == _VARIANT_TAG:
                value = build.address(value)
            elif type_.kind == ty.CHARACTER and type_.size > 1:
                tag = _WIDE_CHARACTER_TAG
            elif type_.kind == ty.POINTER and element_of(type_).kind == ty.CHARACTER:
                tag = _PCHAR_TAG if element_of(type_).size == 1 else _PWIDECHAR_TAG
            elif type_.scalar == BLOCK:
                value = Part(standard.pointer, value, 0)
            offset = index * record.size
            parts += [(offset, Constant(standard.int64, tag)), (offset + WORD, build.wide(value))]
        return Aggregate(ty.array_of(record, standard.int64, 0, len(items.items) - 1), parts)

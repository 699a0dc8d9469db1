"""What may be changed, and the counting of references when it is."""

from __future__ import annotations

from coachwhip.frontend.pascal.expressions.conversions import is_bits
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import (
    is_place,
    is_result,
    is_same_place,
    library_call,
    variable_under,
)
from coachwhip.frontend.pascal.model.tree import (
    BitField,
    Call,
    Characters,
    Concatenation,
    Convert,
    Element,
    Expression,
    Part,
    RoutineUse,
    Sequence,
    Store,
    StringConstant,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.frontend.pascal.rules.variables import check_stored
from coachwhip.frontend.pascal.values import variants
from coachwhip.frontend.pascal.values.bit_packing import writing
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def _is_cast_of_place(node: Expression) -> bool:
    if not isinstance(node, Convert):
        return False
    source, target = node.operand.type, node.type
    return source.size == target.size and (is_bits(source) == is_bits(target))


def is_variable(node: Expression) -> bool:
    """Whether it can be passed by reference."""
    if isinstance(node, Convert):
        return _is_cast_of_place(node) and is_variable(node.operand)
    return is_place(node) and not is_result(node)


@final
class Assignments:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._build: Final = parser.build

    def place(self, node: Expression, position: int) -> Expression:
        """The place that `node` names, through any casts."""
        if isinstance(node, Convert) and _is_cast_of_place(node):
            return self._build.part(node.type, self.place(node.operand, position), 0)
        if isinstance(node, BitField):
            raise self._parser.error(position, "a bit-packed value has no address")
        if isinstance(node, RoutineUse) or not is_place(node):
            raise self._parser.error(position, "expected a variable")
        self._parser.warnings.placed(node)
        return node

    def writable(self, node: Expression, position: int) -> Expression:
        """Like `place`, for one that is about to change."""
        parser = self._parser
        check_stored(parser, node, position)
        place = self.place(node, position)
        variable = variable_under(place)
        if variable is not None:
            if variable.is_read_only:
                raise parser.error(position, f"'{variable.name}' is constant")
            if variable.is_counter:
                raise parser.error(position, f"'{variable.name}' is counting a 'for' loop")
            if parser.body.try_depth:
                variable.is_volatile = True
        return self._unshared(place, position)

    def _unshared(self, place: Expression, position: int) -> Expression:
        """A long string is copied before one of its characters changes, if it is shared."""
        if isinstance(place, Sequence):
            return Sequence(place.first, self._unshared(place.value, position))
        if isinstance(place, Part) and place.whole.type.kind == ty.CHARACTER:
            return Part(place.type, self._unshared(place.whole, position), place.offset)
        if not isinstance(place, Element) or place.array.type.kind != ty.LONG_STRING:
            return place
        characters = self._parser.expansions.unshared(self.writable(place.array, position))
        return Element(place.type, characters, place.index, place.low)

    def assign(self, target: Expression, value: Expression, position: int) -> Expression:
        if isinstance(target, BitField):
            self.writable(target.whole, position)
            value = self._parser.conversions.convert(value, target.type, position)
            return writing(self._parser.standard, target, value)
        if isinstance(target, Convert) and self._parser.is_turbo() and is_place(target.operand):
            if target.operand.type.is_ordinal() and target.type.size < target.operand.type.size:
                target = self._build.part(target.type, target.operand, 0)
        return self.store(self.writable(target, position), value, position)

    def assign_in_place(self, target: VariableUse, position: int) -> Expression:
        """Read the value. A function makes it in a local that it cannot see, with no `Copy`."""
        parser, variable = self._parser, target.variable
        mentions = variable.mentions
        value = parser.expressions.expression()
        if isinstance(value, RoutineUse):
            value = parser.conversions.value(value, position)
        is_own = variable is parser.body.result or not (variable.link_name or variable.is_indirect)
        is_seen = variable.mentions > mentions or variable.is_captured or variable.has_address
        if is_own and not is_seen and isinstance(value, Sequence) and value.type is target.type:
            call, result = value.first, value.value
            if isinstance(call, Call) and isinstance(result, VariableUse) and call.fills_result:
                result.variable.uses -= 1
                arguments = [self._build.address(self.writable(target, position))]
                return Call(call.type, call.callee, arguments + call.arguments[1:], True)
        return self.assign(target, value, position)

    def store(self, place: Expression, value: Expression, position: int) -> Expression:
        parser, build, type_ = self._parser, self._build, place.type
        kind = type_.kind
        if type_.is_string() and (kind != value.type.kind or kind == ty.SHORT_STRING):
            value = parser.conversions.value(value, position)
            is_shared = kind == ty.LONG_STRING and (
                value.type.kind == kind or isinstance(value, StringConstant)
            )
            if parser.strings.is_text(value.type) and not is_shared:
                return parser.strings.store(place, value)
        elif kind >= ty.UNTYPED or kind == ty.OPEN_ARRAY:
            raise parser.error(position, f"{type_.described()} cannot be assigned to")
        if kind != ty.LONG_STRING or not ty.are_equal(value.type, type_):
            value = parser.conversions.convert(value, type_, position)
        if kind == ty.SHORT_STRING:
            return parser.strings.store(place, value)
        if not type_.is_managed:
            return Store(place, value)
        address = build.address(place)
        joined = parser.wide_strings.joined_into(address, value) if type_.is_wide_string() else None
        if joined is not None:
            return joined
        if isinstance(value, Concatenation):
            if len(value.parts) != 2 or not is_same_place(place, value.parts[0]):
                return parser.strings.store(place, value)
            value.result.uses -= 1
            if value.parts[1].type.kind == ty.CHARACTER:
                return library_call("AppendCharacter", [address, value.parts[1]])
            return library_call("Append", [address, Characters(value.parts[1])])
        if type_.scalar == BLOCK:
            value = variants.as_stored(parser, value, type_, position)
            routine = "Take" if is_result(value) else "Copy"
            routine = "CopyByParts" if type_.has_operators else routine
            return library_call(routine, [address, build.address(value), build.description(type_)])
        name = "String" if kind == ty.LONG_STRING else "Interface"
        details: list[Expression] = []
        if kind == ty.DYNAMIC_ARRAY:
            name, details = "Array", [build.description(type_)]
        if is_result(value):
            return library_call("Take" + name, [address, build.address(value), *details])
        return library_call("Assign" + name, [address, value, *details])

    def copy(self, value: Expression, type_: Type) -> Expression:
        """A temporary with the value."""
        result = self._build.temporary(type_)
        return Sequence(self.store(result, value, self._parser.scanner.position), result)

    def initialize(self, place: Expression) -> Expression:
        build = self._build
        arguments = [build.address(place), build.description(place.type), build.word(1)]
        return library_call("InitializeMany", arguments)

    def discarded(self, call: Expression) -> Expression:
        """A result that nothing uses is given up at once, where a destructor could tell."""
        type_ = call.type
        can_tell = type_.is_managed and type_.kind != ty.LONG_STRING and not type_.has_operators
        return self.finalize(call) if can_tell and is_result(call) else call

    def finalize(self, place: Expression) -> Expression:
        """Give up what a managed variable refers to, and leave it empty."""
        build = self._build
        if place.type.kind == ty.LONG_STRING:
            return library_call("ClearString", [build.address(place)])
        return library_call("Finalize", [build.address(place), build.description(place.type)])

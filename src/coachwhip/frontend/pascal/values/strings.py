"""Conversion, concatenation and comparison of strings, and of what is like one."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import is_same_place, library_call, retyped
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.tree import (
    AddressOf,
    Aggregate,
    Characters,
    Concatenation,
    Constant,
    Expression,
    Part,
    Sequence,
    StringConstant,
)
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def constant_text(node: Expression) -> bytes | None:
    if isinstance(node, StringConstant):
        return None if ty.element_of(node.type).size == 2 else node.value
    if isinstance(node, Constant) and node.type.kind == ty.CHARACTER and node.value < 256:
        return bytes([node.value])
    return None


def join(
    standard: Standard, address: Expression, capacity: Expression | None, parts: list[Expression]
) -> Expression:
    """Store the parts in a long string, or in a short one of some capacity."""
    piece = 2 * ty.WORD
    block = ty.array_of(standard.int64, standard.int64, 1, 2 * len(parts))
    pieces = Aggregate(block, [(n * piece, Characters(part)) for n, part in enumerate(parts)])
    arguments = [address, AddressOf(standard.pointer, pieces), Constant(standard.int64, len(parts))]
    if capacity is None:
        return library_call("Join", arguments)
    return library_call("JoinShort", [*arguments, capacity])


@final
class Strings:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def usual_type(self) -> Type:
        """What `string` means."""
        standard = self._standard
        return standard.ansistring if self._parser.is_on(sw.LONG_STRINGS) else standard.shortstring

    def literal(self, text: bytes) -> Expression:
        if len(text) == 1:
            return Constant(self._standard.char, text[0])
        return StringConstant(self._standard.literal, text)

    def is_text(self, type_: Type) -> bool:
        return (
            type_.is_string()
            or (type_.kind == ty.CHARACTER and type_.size == 1)
            or ty.is_characters(type_, ty.POINTER)
            or ty.is_characters(type_, ty.ARRAY)
            or ty.is_characters(type_, ty.OPEN_ARRAY)
        )

    def characters(self, node: Expression, position: int) -> Expression:
        conversions = self._parser.conversions
        node = conversions.operand(node, position)
        if not self.is_text(node.type):
            node = conversions.convert(node, self._standard.ansistring, position)
        return Characters(node)

    def convert(self, node: Expression, target: Type) -> Expression:
        text = constant_text(node)
        if text is not None:
            if target.kind == ty.SHORT_STRING or target.kind == ty.ARRAY:
                text = text[: target.size - int(target.kind == ty.SHORT_STRING)]
            return StringConstant(target, text)
        if target.kind == ty.POINTER:
            return retyped(self._build.address(node), target)
        result = self._build.temporary(target)
        return Sequence(self.store(result, node), result)

    def store(self, place: Expression, text: Expression) -> Expression:
        """Assign anything like a string, by copying its characters."""
        build, kind = self._build, place.type.kind
        address = build.address(place)
        if kind == ty.ARRAY:
            return library_call("Pad", [address, build.word(place.type.size), Characters(text)])
        capacity = build.high_bound(place) if kind == ty.SHORT_STRING else None
        if isinstance(text, Concatenation) and (capacity is not None or text.type.kind == kind):
            text.result.uses -= 1
            last = text.parts[-1]
            is_append = len(text.parts) == 2 and is_same_place(place, text.parts[0])
            if capacity is not None and is_append and last.type.kind == ty.CHARACTER:
                return library_call("AppendToShort", [address, capacity, last])
            return join(self._standard, address, capacity, text.parts)
        if capacity is None:
            return library_call("SetLong", [address, Characters(text)])
        return library_call("SetShort", [address, capacity, Characters(text)])

    def concatenate(self, left: Expression, right: Expression) -> Expression:
        first, second = constant_text(left), constant_text(right)
        if first is not None and second is not None:
            return StringConstant(self._standard.literal, first + second)
        is_long = self._makes_long(left.type) or self._makes_long(right.type)
        type_ = self._standard.ansistring if is_long else self._standard.shortstring
        parts: list[Expression] = []
        for operand in (left, right):
            if isinstance(operand, Concatenation):
                operand.result.uses -= 1
                parts.extend(operand.parts)
            else:
                parts.append(operand)
        if isinstance(left, Concatenation) and left.type is type_:
            left.result.uses += 1
            return Concatenation(parts, left.result)
        return Concatenation(parts, self._build.temporary(type_).variable)

    def _makes_long(self, type_: Type) -> bool:
        if type_.kind == ty.SHORT_STRING or type_.kind == ty.CHARACTER:
            return False
        return type_.kind == ty.LONG_STRING or self._parser.is_on(sw.LONG_STRINGS)

    def compare(self, condition: int, left: Expression, right: Expression) -> Expression:
        build, standard = self._build, self._standard
        first, second = constant_text(left), constant_text(right)
        if first is not None and second is not None:
            order = build.word(int(first > second) - int(first < second))
            return self._parser.operators.compare_ordinals(condition, order, build.word(0))
        if second == b"" and left.type.kind == ty.LONG_STRING:
            return build.compare(condition, retyped(left, standard.pointer), build.nil())
        if second == b"" and left.type.kind == ty.SHORT_STRING:
            return build.compare(condition, Part(standard.byte, left, 0), build.word(0))
        name = "Differ" if condition <= op.NOT_EQUAL else "Order"
        outcome = library_call(name, [Characters(left), Characters(right)], standard.int64)
        return build.compare(condition, outcome, build.word(0))

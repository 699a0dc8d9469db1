"""Set constructors and operators. A set of up to 32 bits is a number, and a larger one a block."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, all_of, is_place, library_call, retyped
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    Brackets,
    Constant,
    Element,
    Expression,
    Sequence,
    ShortCircuit,
    Store,
    Unary,
)
from coachwhip.frontend.pascal.model.types import NO_TYPE, Container, Ordinal, Type, element_of
from coachwhip.frontend.pascal.rules.values import check_set_members
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_MOST_RANGES_TO_TEST: Final = 4
_ROUTINES: Final = {tk.PLUS: "SetUnion", tk.MINUS: "SetDifference", tk.STAR: "SetIntersection"}


def _first_byte(type_: Type) -> int:
    return type_.first_byte if isinstance(type_, Container) else 0


def _ranges(members: int) -> list[tuple[int, int]]:
    ranges: list[tuple[int, int]] = []
    while members:
        lowest = members & -members
        carried = members + lowest
        ranges.append((lowest.bit_length() - 1, (carried & -carried).bit_length() - 2))
        members &= carried
    return ranges


@final
class Sets:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._working_types: Final[dict[tuple[Type, bool], Type]] = {}

    def _working_type(self, element: Type, high: int) -> Type:
        """The type of 4 or 32 bytes in which sets of such elements are computed."""
        assert isinstance(element, Ordinal)
        base = element.base if element.kind == ty.ENUMERATION else element
        key = (base, high < 32)
        if key not in self._working_types:
            members = Ordinal(base.kind, base.name, base.size, 0, 31 if high < 32 else 255)
            members.base = element.base
            self._working_types[key] = ty.set_of(members, 0)
        return self._working_types[key]

    def _items(self, node: Brackets) -> list[tuple[Expression, Expression]]:
        conversions = self._parser.conversions
        items: list[tuple[Expression, Expression]] = []
        for first, last in node.items:
            low = conversions.ordinal(first, node.position)
            high = low if last is None else conversions.ordinal(last, node.position)
            items.append((low, high))
            for end in (low, high):
                if not ty.are_related_ordinals(end.type, items[0][0].type):
                    raise conversions.mismatch(end, items[0][0].type.described(), node.position)
        return items

    def constructor(self, node: Brackets) -> Expression:
        build = self._build
        items = self._items(node)
        if not items:
            return Constant(self._standard.empty_set, 0)
        check_set_members(self._parser, items, node.position)
        members = highest = 0
        computed: list[tuple[Expression, Expression]] = []
        for low, high in items:
            if isinstance(low, Constant) and isinstance(high, Constant):
                for end in (low, high):
                    self._parser.conversions.check_constant(end, 0, 255, node.position)
                first, last = low.value & 255, high.value & 255
                if first <= last:
                    members |= (2 << last) - (1 << first)
                    highest = max(highest, last)
            else:
                computed.append((low, high))
                highest = max(highest, high.type.high)
        type_ = self._working_type(items[0][0].type, highest)
        if not computed:
            return Constant(type_, members)
        result = build.temporary(type_)
        steps: list[Expression] = [Store(result, Constant(type_, members))]
        for low, high in computed:
            if low is high:
                steps.append(self.change(result, low, True, node.position))
            else:
                place = [build.address(result), build.word(type_.size)]
                steps.append(library_call("SetRange", [*place, build.wide(low), build.wide(high)]))
        return after(steps, result)

    def convert(self, node: Expression, target: Type) -> Expression:
        build, source = self._build, node.type
        first = _first_byte(target)
        if isinstance(node, Constant):
            return Constant(
                target, node.value & (1 << 8 * (first + target.size)) - (1 << 8 * first)
            )
        if source.scalar != BLOCK and target.scalar != BLOCK:
            return retyped(node, target)
        if source.size == target.size and _first_byte(source) == first:
            return node if source.scalar == target.scalar else build.part(target, node, 0)
        result = build.temporary(target)
        arguments: list[Expression] = []
        for side in (result, node):
            layout = [build.word(_first_byte(side.type)), build.word(side.type.size)]
            arguments += [build.address(side), *layout]
        return Sequence(library_call("SetResize", arguments), result)

    def binary(self, token: int, left: Expression, right: Expression) -> Expression | None:
        first, second = element_of(left.type), element_of(right.type)
        if first is NO_TYPE or second is NO_TYPE:
            first = second = second if first is NO_TYPE else first
        if first is NO_TYPE:
            type_ = left.type
        elif ty.are_related_ordinals(first, second):
            type_ = self._working_type(first, max(left.type.high, right.type.high))
        else:
            return None
        left, right = self.convert(left, type_), self.convert(right, type_)
        if token in (tk.PLUS, tk.MINUS, tk.STAR, tk.SYMMETRIC_DIFFERENCE):
            return self._combine(token, left, right)
        if token == tk.LESS_EQUAL:
            return self._is_empty(self._combine(tk.MINUS, left, right), True)
        if token == tk.GREATER_EQUAL:
            return self._is_empty(self._combine(tk.MINUS, right, left), True)
        if token == tk.EQUAL or token == tk.NOT_EQUAL:
            difference = self._combine(tk.SYMMETRIC_DIFFERENCE, left, right)
            return self._is_empty(difference, token == tk.EQUAL)
        return None

    def _combine(self, token: int, left: Expression, right: Expression) -> Expression:
        build, type_ = self._build, left.type
        if isinstance(left, Constant) and isinstance(right, Constant):
            a, b = left.value, right.value
            results = {tk.PLUS: a | b, tk.MINUS: a & ~b, tk.STAR: a & b}
            return Constant(type_, results.get(token, a ^ b))
        if type_.scalar != BLOCK:
            if token == tk.MINUS:
                right = Unary(op.COMPLEMENT, right)
            operation = {tk.PLUS: op.OR, tk.SYMMETRIC_DIFFERENCE: op.XOR}.get(token, op.AND)
            return Binary(type_, operation, left, right)
        result = build.temporary(type_)
        addresses = [build.address(result), build.address(left), build.address(right)]
        return Sequence(library_call(_ROUTINES.get(token, "SetMismatch"), addresses), result)

    def _is_empty(self, value: Expression, wanted: bool) -> Expression:
        build = self._build
        if isinstance(value, Constant):
            return build.truth((value.value == 0) == wanted)
        if value.type.scalar == BLOCK:
            value = library_call("SetBits", [build.address(value)], self._standard.int64)
        return build.compare(op.EQUAL if wanted else op.NOT_EQUAL, value, build.word(0))

    def contains(self, member: Expression, set_: Expression, position: int) -> Expression:
        """`member in set_`."""
        build, conversions = self._build, self._parser.conversions
        steps: list[Expression] = []
        if member.type.kind == ty.INTEGER and self._parser.is_turbo():
            member = retyped(member, self._standard.byte)
        elif member.type.kind == ty.INTEGER and member.type.size == 8 and is_place(member):
            tested = self._standard.integer(4, member.type.is_signed())  # all that fpc looks at
            member = build.in_range(member, tested.low, tested.high, position)
        if isinstance(set_, Brackets):
            items = self._items(set_)
            is_constant = all([isinstance(end, Constant) for item in items for end in item])
            if not is_constant and len(items) < 64:
                self._check_member(member, items[0][0].type, position)
                return after(steps, self._is_among(build.hold(member, steps), items))
        set_ = conversions.operand(set_, position)
        type_ = set_.type
        if type_.kind != ty.SET:
            raise conversions.mismatch(set_, "a set", position)
        self._check_member(member, element_of(type_), position)
        if isinstance(set_, Constant):
            if isinstance(member, Constant):
                return build.truth(0 <= member.value < 256 and set_.value >> member.value & 1 != 0)
            ranges = _ranges(set_.value)
            if len(ranges) <= _MOST_RANGES_TO_TEST:
                ends: list[tuple[Expression, Expression]]
                ends = [(build.word(low), build.word(high)) for low, high in ranges]
                member = build.reusable(member, steps)
                return after(steps, self._is_among(member, ends))
        member = build.reusable(member, steps)
        set_ = build.reusable(set_, steps) if set_.has_call else set_
        word, mask = self._bit(set_, member)
        test = build.compare(op.NOT_EQUAL, Binary(mask.type, op.AND, word, mask), build.word(0))
        low = 8 * _first_byte(type_)
        high = low + 8 * type_.size - 1
        if low > 0 or high < 255 or member.type.scalar != self._standard.byte.scalar:
            test = ShortCircuit(test.type, False, build.is_within(member, low, high), test)
        return after(steps, test)

    def _check_member(self, member: Expression, element: Type, position: int) -> None:
        if element is not NO_TYPE and not ty.are_related_ordinals(member.type, element):
            raise self._parser.conversions.mismatch(member, element.described(), position)

    def _is_among(
        self, member: Expression, items: list[tuple[Expression, Expression]]
    ) -> Expression:
        build, boolean = self._build, self._standard.boolean
        wide = build.wide(member)
        result: Expression | None = None
        for low, high in items:
            if isinstance(low, Constant) and isinstance(high, Constant) and low.value <= high.value:
                test = build.is_within(member, low.value, high.value)
            elif low is high:
                test = build.compare(op.EQUAL, wide, low)
            else:
                above = build.compare(op.GREATER_EQUAL, wide, low)
                test = ShortCircuit(boolean, False, above, build.compare(op.LESS_EQUAL, wide, high))
            result = test if result is None else ShortCircuit(boolean, True, result, test)
        return result or build.truth(False)

    def _bit(self, set_: Expression, member: Expression) -> tuple[Expression, Expression]:
        """The scalar that holds a member's bit, and a mask for that."""
        build, longword = self._build, self._standard.longword
        number = retyped(member, longword)
        if set_.type.scalar == BLOCK:
            index = build.wide(Binary(longword, op.SHIFT_RIGHT, number, build.word(3)))
            set_ = Element(self._standard.byte, set_, index, _first_byte(set_.type))
            number = Binary(longword, op.AND, number, build.word(7))
        return set_, Binary(longword, op.SHIFT_LEFT, Constant(longword, 1), number)

    def change(self, place: Expression, member: Expression, add: bool, position: int) -> Expression:
        """`Include` or `Exclude`. A member that the set has no room for changes nothing."""
        build, type_ = self._build, place.type
        self._check_member(member, element_of(type_), position)
        steps: list[Expression] = []
        member = build.reusable(build.in_range(member, type_.low, type_.high, position), steps)
        if type_.scalar == BLOCK:
            member = retyped(member, self._standard.byte)
        word, mask = self._bit(build.hold_place(place, steps), member)
        if add:
            change = Store(word, Binary(mask.type, op.OR, word, mask))
        else:
            change = Store(word, Binary(mask.type, op.AND, word, Unary(op.COMPLEMENT, mask)))
        if type_.scalar != BLOCK or type_.size == 32:
            return after(steps, change)
        low = 8 * _first_byte(type_)
        fits = build.is_within(member, low, low + 8 * type_.size - 1)
        return all_of([*steps, ShortCircuit(fits.type, False, fits, Sequence(change, fits))])

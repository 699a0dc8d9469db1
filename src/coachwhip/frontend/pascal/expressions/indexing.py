"""Elements and slices of arrays and strings, and the checks of their indexes."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import (
    RANGE_ERROR,
    after,
    is_place,
    retyped,
    variable_under,
)
from coachwhip.frontend.pascal.model.symbols import (
    DEFAULT_PROPERTY,
    Property,
)
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    BitField,
    Checked,
    Constant,
    Convert,
    Element,
    Expression,
    Length,
    Slice,
    StringConstant,
)
from coachwhip.frontend.pascal.model.types import (
    Container,
    element_of,
)
from coachwhip.frontend.pascal.rules.values import check_pointer_math
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Indexing:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions
        self._designators: Final = parser.designators

    def indexes(self, node: Expression) -> Expression:
        parser, scanner = self._parser, self._scanner
        type_ = node.type
        default = parser.member_of(type_, DEFAULT_PROPERTY) if type_.kind != ty.ARRAY else None
        if isinstance(default, Property):
            return parser.members.use_property(default, node, scanner.position)
        while True:
            scanner.advance()
            position = scanner.position
            index = self._conversions.ordinal(parser.expressions.expression(), position)
            if parser.accept(tk.DOTS):
                last = parser.expressions.value_of(
                    index.type if index.type.kind else self._standard.int64
                )
                node = self.slice(node, index, last, position)
            else:
                node = self.element(node, index, position)
            if scanner.kind != tk.COMMA:
                parser.expect(tk.CLOSE_BRACKET)
                return node
            parser.expressions.grow()

    def slice(self, array: Expression, first: Expression, last: Expression, at: int) -> Expression:
        build = self._build
        steps: list[Expression] = []
        first = build.hold(first, steps)
        count = self._parser.operators.integers(
            op.SUBTRACT, build.wide(last), build.wide(first), at
        )
        high = build.hold(build.wide(count), steps)
        start = self.element(array, first, at, False)
        if isinstance(start, BitField):
            raise self._parser.error(at, "a bit-packed array cannot be sliced")
        variable = variable_under(array)
        if array.type.kind == ty.LONG_STRING and variable is not None and not variable.is_read_only:
            start = self._parser.assignments.writable(start, at)  # the callee may change it
        type_ = Container(ty.OPEN_ARRAY, start.type, 0, 1, self._standard.untyped.scalar)
        return Slice(type_, after(steps, build.address(start)), high)

    def element(
        self, array: Expression, index: Expression, position: int, is_checked: bool = True
    ) -> Expression:
        parser, build, conversions = self._parser, self._build, self._conversions
        if isinstance(array, StringConstant) and array.type.kind == ty.LITERAL:
            if isinstance(index, Constant) and index.value == 0:
                return Constant(self._standard.char, len(array.value) & 255)
            array = StringConstant(self._standard.ansistring, array.value)
            if isinstance(index, Constant) and 1 <= index.value <= len(array.value):
                character = Constant(self._standard.char, array.value[index.value - 1])
                character.place = Element(character.type, array, build.wide(index), 1)
                return character
        elif isinstance(array, Constant) and array.type.kind == ty.CHARACTER:
            array = StringConstant(self._standard.ansistring, bytes([array.value & 255]))
        type_ = array.type
        kind = type_.kind
        if kind == ty.POINTER and element_of(type_).kind == ty.ARRAY and parser.is_on(sw.DELPHI):
            return self.element(self._designators.dereference(array), index, position)
        is_indexed = kind == ty.POINTER or ty.SHORT_STRING <= kind <= ty.OPEN_ARRAY
        if not isinstance(type_, Container) or not is_indexed:
            raise conversions.mismatch(array, "an array or a string", position)
        wanted = type_.index if kind == ty.ARRAY else self._standard.int64
        if not ty.are_related_ordinals(index.type, wanted):
            raise conversions.mismatch(index, "an index of type " + wanted.described(), position)
        if kind == ty.POINTER:
            check_pointer_math(parser, type_, position)
        elif kind == ty.LONG_STRING and isinstance(index, Constant) and index.value == 0:
            parser.error(position, "a long string has no element 0; use Length or SetLength")
        low = 1 if kind == ty.LONG_STRING else type_.low
        if index.type.kind == ty.BOOLEAN:
            index = conversions.convert(index, self._standard.boolean, position)
        if kind == ty.ARRAY or (kind == ty.SHORT_STRING and not type_.is_open):
            if is_checked:
                conversions.check_constant(index, low, type_.high, position)
                index = build.in_range(index, low, type_.high, position)
        elif kind != ty.POINTER and is_checked and parser.is_on(sw.RANGE_CHECKS):
            return self._checked_element(array, index, low, position)
        if type_.bits:
            skipped = build.plus(build.wide(index), -low)
            first = Binary(skipped.type, op.MULTIPLY, skipped, build.word(type_.bits))
            return BitField(type_.element, array, first, type_.bits)
        return Element(type_.element, array, build.wide(index), low)

    def _checked_element(
        self, array: Expression, index: Expression, low: int, position: int
    ) -> Expression:
        build, qword = self._build, self._standard.qword
        steps: list[Expression] = []
        index = build.reusable(index, steps)
        if isinstance(array, Convert) or not is_place(array):
            array = build.reusable(array, steps)
        else:
            array = build.hold_place(array, steps)
        if array.type.is_managed:
            count: Expression = Length(self._standard.int64, array)
        else:
            count = build.plus(build.high_bound(array), 1)
        index = build.wide(index)
        test = build.compare(op.LESS, retyped(build.plus(index, -low), qword), count)
        checked = Checked(test, index, RANGE_ERROR, position)
        return after(steps, Element(element_of(array.type), array, checked, low))

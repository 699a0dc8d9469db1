"""Implicit conversions: which are possible, at what cost, and how each is made."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.expressions.costs import (
    BY_OPERATOR,
    EQUAL,
    EXACT,
    FIFTH,
    FIRST,
    FOURTH,
    IMPOSSIBLE,
    SECOND,
    SIXTH,
    THIRD,
    ordinal_cost,
    real_cost,
)
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import library_call, retyped
from coachwhip.frontend.pascal.model.symbols import Routine
from coachwhip.frontend.pascal.model.tree import (
    Aggregate,
    Binary,
    Brackets,
    Constant,
    Convert,
    Expression,
    Part,
    RealConstant,
    RoutineUse,
    Sequence,
    Slice,
    StringConstant,
    TypeUse,
    Unary,
)
from coachwhip.frontend.pascal.model.types import NO_TYPE, Signature, Structure, Type, element_of
from coachwhip.frontend.pascal.rules.warnings import OUT_OF_RANGE
from coachwhip.frontend.pascal.values import fixed_point, variants
from coachwhip.frontend.pascal.values.wide_strings import is_wide
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, U64
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def is_bits(type_: Type) -> bool:
    """Whether its values fit an integer register."""
    return type_ is not NO_TYPE and type_.scalar <= U64


def is_untyped_pointer(type_: Type) -> bool:
    return type_.kind == ty.POINTER and element_of(type_).kind == ty.UNTYPED


def _wide_text_cost(source: Type, target: Type) -> int:
    """For a possible conversion from or to something of wide characters."""
    if target.kind == ty.POINTER:
        is_near = source.kind == ty.CHARACTER or source.kind == ty.ARRAY
        return [FIRST, SECOND, THIRD][int(not is_near) + int(is_wide(target))]
    if target.kind == ty.CHARACTER or target.kind == ty.ARRAY:
        return FIRST
    if not is_wide(target):
        if source.kind == ty.LONG_STRING:
            return SECOND if target.kind == ty.LONG_STRING else THIRD
        return FOURTH if source.kind == ty.CHARACTER and target.kind != ty.LONG_STRING else THIRD
    if is_wide(source):
        return FIRST
    return {ty.SHORT_STRING: FIFTH, ty.LONG_STRING: FOURTH}.get(source.kind, THIRD)


def _may_need_frame(routine: Routine) -> bool:
    outer = routine.outer
    if outer is None:
        return False
    return any([each.is_captured for each in outer.locals]) or _may_need_frame(outer.routine)


@final
class Conversions:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def value(self, node: Expression, position: int) -> Expression:
        """What an expression means where nothing in particular is wanted of it."""
        parser = self._parser
        if isinstance(node, Slice):
            raise parser.error(position, "a part of an array can only be passed as an open array")
        if node.type is not NO_TYPE:
            return node
        if isinstance(node, RoutineUse):
            if node.is_address and _may_need_frame(node.candidates[0]):
                what = "a plain pointer to a nested routine that may use outer variables"
                raise parser.error(node.position, what + " is not supported")
            node = parser.calls.plain_value(node)
        elif isinstance(node, Brackets):
            node = parser.sets.constructor(node)
        elif isinstance(node, TypeUse):
            named = node.named
            if isinstance(named, Structure) and named.kind == ty.INTERFACE:
                return parser.interfaces.identifier(named)
            if not isinstance(named, Structure) or named.kind != ty.CLASS:
                raise parser.error(position, f"'{named.described()}' is a type, not a value")
            node = self._build.table(named)
        if node.type is NO_TYPE:
            raise parser.error(position, "a procedure gives no value")
        return node

    def operand(self, node: Expression, position: int) -> Expression:
        """Like `value`, but in Borland's modes a procedural variable stands for its result."""
        node = self.value(node, position)
        if node.type.kind == ty.PROCEDURAL and self._is_called(node.type):
            return self._parser.calls.call_value(node, [], position)
        return node

    def _is_called(self, type_: Type) -> bool:
        return (
            isinstance(type_, Signature)
            and self._parser.is_on(sw.BARE_PROCEDURES)
            and type_.result is not NO_TYPE
            and not type_.needs_arguments()
        )

    def mismatch(self, node: Expression, wanted: str, position: int) -> CompileError:
        found = node.type.described()
        if isinstance(node, RoutineUse):
            found = node.candidates[0].signature.described()
        elif isinstance(node, Brackets):
            found = "a list in brackets"
        return self._parser.error(position, f"expected {wanted}, but this is {found}")

    def ordinal(self, node: Expression, position: int) -> Expression:
        node = self.operand(node, position)
        if node.type.is_variant():
            return self.convert(node, self._standard.int64, position)
        if not node.type.is_ordinal():
            raise self.mismatch(node, "an ordinal", position)
        return node

    # What is possible

    def cost(self, node: Expression, target: Type) -> int:
        source = node.type
        if source is NO_TYPE:
            return self._pending_cost(node, target)
        if source is target:
            return EXACT
        cost = self.built_in_cost(node, target)
        if cost == IMPOSSIBLE and isinstance(source, Signature) and self._is_called(source):
            cost = self.cost(Expression(source.result, True), target)
            cost += int(cost != IMPOSSIBLE)
        if cost == IMPOSSIBLE and self._parser.overloads.converter(node, target) is not None:
            return BY_OPERATOR
        if cost == IMPOSSIBLE and not self._parser.overloads.is_converting:
            return BY_OPERATOR if variants.can_convert(source, target) else cost
        return cost

    def _pending_cost(self, node: Expression, target: Type) -> int:
        if isinstance(node, RoutineUse):
            if self._parser.calls.matching(node, target) is not None:
                return EQUAL
            result = self._parser.calls.plain_type(node)
            if result is NO_TYPE or (node.is_address and target.kind == ty.PROCEDURAL):
                return IMPOSSIBLE
            return self.cost(Expression(result, True), target)
        if isinstance(node, TypeUse):
            named = node.named
            has_value = named.kind == ty.CLASS or named.kind == ty.INTERFACE
            return self.cost(self.value(node, 0), target) if has_value else IMPOSSIBLE
        if not isinstance(node, Brackets):
            return IMPOSSIBLE
        if target.kind not in (ty.SET, ty.OPEN_ARRAY, ty.DYNAMIC_ARRAY):
            return BY_OPERATOR if self._parser.overloads.converter(node, target) else IMPOSSIBLE
        if self.is_array_of_const(target):
            return FIFTH
        worst = EQUAL
        for first, last in node.items:
            cost = self.cost(first, element_of(target))
            if cost == IMPOSSIBLE or (last is not None and target.kind != ty.SET):
                return IMPOSSIBLE
            worst = max(worst, cost)
        return worst + [ty.OPEN_ARRAY, ty.SET, ty.DYNAMIC_ARRAY].index(target.kind)

    def is_array_of_const(self, type_: Type) -> bool:
        element = element_of(type_)
        return element.kind == ty.RECORD and element is self._standard.declared("tvarrec").type

    def built_in_cost(self, node: Expression, target: Type) -> int:
        source, kind = node.type, target.kind
        if ty.are_equal(source, target):
            return EQUAL
        if kind <= ty.ENUMERATION:
            if not ty.are_related_ordinals(source, target):
                return self.text_cost(node, target) if is_wide(target) else IMPOSSIBLE
            return ordinal_cost(source, target)
        if kind == ty.REAL:
            return real_cost(source, target)
        if kind == ty.OPEN_ARRAY:
            return self._open_array_cost(node, element_of(target))
        if kind == ty.SET:
            is_set = source is self._standard.empty_set or (
                source.kind == ty.SET
                and ty.are_related_ordinals(element_of(source), element_of(target))
            )
            return FIRST if is_set else IMPOSSIBLE
        if isinstance(source, Structure) and source.kind == kind:
            return FIRST if ty.descends(source, target.original) else IMPOSSIBLE
        if kind == ty.INTERFACE and ty.implementation(source, target) is not None:
            return SECOND if ty.conforms(source, target) else IMPOSSIBLE
        cost = self.text_cost(node, target)
        return self._address_cost(source, target) if cost == IMPOSSIBLE else cost

    def _open_array_cost(self, node: Expression, element: Type) -> int:
        source = node.type
        if ty.ARRAY <= source.kind <= ty.OPEN_ARRAY and ty.are_equal(element_of(source), element):
            if ty.element_bits(source):
                return IMPOSSIBLE
            return SECOND if source.kind == ty.DYNAMIC_ARRAY else FIRST
        if (
            isinstance(node, StringConstant)
            and source.is_string()
            and element is self._standard.char
        ):
            return SECOND
        if ty.are_equal(source, element):
            return THIRD
        return FIFTH if self._fits(node, element) else IMPOSSIBLE

    def _fits(self, node: Expression, element: Type) -> bool:
        is_literal = isinstance(node, (Constant, StringConstant)) and element.kind != ty.ARRAY
        return is_literal and 0 <= self.built_in_cost(node, element) < FIFTH

    def text_cost(self, node: Expression, target: Type) -> int:
        source = node.type
        if is_wide(source) or is_wide(target):
            can_convert = self._parser.wide_strings.can_convert(node, target)
            return _wide_text_cost(source, target) if can_convert else IMPOSSIBLE
        is_character = source.kind == ty.CHARACTER and source.size == 1
        if target.is_string():
            is_long = target.kind == ty.LONG_STRING
            if source.kind == ty.LITERAL:
                return EQUAL if is_long == self._parser.is_on(sw.LONG_STRINGS) else FIRST
            if source.is_string():
                return EQUAL if source.kind == target.kind else THIRD if is_long else SIXTH
            if ty.is_characters(source, ty.POINTER):
                return SECOND if is_long else FOURTH
            if self._parser.strings.is_text(source):
                return SECOND if is_long else FIRST
        elif ty.is_characters(target, ty.POINTER):
            if source.kind == ty.LITERAL:
                return SECOND
            if is_character and isinstance(node, Constant):
                return FIRST
            if ty.is_characters(source, ty.ARRAY) and source.low == 0:
                return FIRST
            if ty.is_characters(source, ty.OPEN_ARRAY):
                return FIRST
        elif ty.is_characters(target, ty.ARRAY):
            if source.is_string() or is_character or ty.is_characters(source, ty.POINTER):
                return SECOND if is_character else FIRST
        elif is_untyped_pointer(target) and source.kind == ty.LITERAL:
            return FIFTH
        return IMPOSSIBLE

    def _address_cost(self, source: Type, target: Type) -> int:
        kind = target.kind
        is_reference = ty.POINTER <= kind <= ty.PROCEDURAL or kind == ty.DYNAMIC_ARRAY
        if source.kind == ty.NIL and is_reference:
            if ty.CLASS <= kind <= ty.INTERFACE and self._parser.is_on(sw.DELPHI):
                return SECOND
            return EXACT if is_untyped_pointer(target) else SECOND if is_wide(target) else FIRST
        if is_untyped_pointer(source) and is_reference and target.scalar != BLOCK:
            return FIRST if kind == ty.POINTER and not is_wide(target) else SECOND
        if is_untyped_pointer(target) and source.scalar != BLOCK:
            if source.kind == ty.POINTER or source.kind == ty.PROCEDURAL:
                return SECOND if element_of(source).kind == ty.CHARACTER else FIRST
            if ty.POINTER <= source.kind <= ty.INTERFACE:
                return SECOND
            if source.kind == ty.DYNAMIC_ARRAY:
                return FIFTH
        inner, wanted = element_of(source), element_of(target)
        if source.kind == kind and (kind == ty.POINTER or kind == ty.CLASS_REFERENCE):
            if ty.descends(inner, wanted):
                return FIRST
        is_decay = kind == ty.DYNAMIC_ARRAY or (kind == ty.POINTER and source.low == 0)
        if source.kind == ty.ARRAY and is_decay and ty.are_equal(inner, wanted):
            return IMPOSSIBLE if ty.element_bits(source) else FIFTH
        return IMPOSSIBLE

    # Converting

    def convert(self, node: Expression, target: Type, position: int) -> Expression:
        parser = self._parser
        if node.type is target:
            return node
        if isinstance(node, RoutineUse):
            routine = parser.calls.matching(node, target)
            if routine is not None:
                return parser.calls.procedural_value(node, routine, target)
            if target.kind == ty.PROCEDURAL and self.cost(node, target) == IMPOSSIBLE:
                needs_at = not node.is_address and not parser.is_on(sw.BARE_PROCEDURES)
                wanted = target.spelled_out() + (" with '@' before it" if needs_at else "")
                if node.is_address and parser.is_on(sw.BARE_PROCEDURES) and target.scalar == BLOCK:
                    wanted += " with no '@' before it"
                raise self.mismatch(node, wanted, position)
        elif isinstance(node, Brackets) and target.kind == ty.DYNAMIC_ARRAY:
            return self.dynamic_array(self.array(node, element_of(target)), target)
        elif isinstance(node, Brackets) and target.kind != ty.SET:
            converter = parser.overloads.converter(node, target)
            if converter is not None:
                return parser.calls.call_routine(converter, [node], position)
        node = self.value(node, position)
        if self.built_in_cost(node, target) != IMPOSSIBLE:
            return self._apply(node, target, position)
        converter = parser.overloads.converter(node, target)
        if converter is not None:
            converted = parser.calls.call_routine(converter, [node], position)
            return self._apply(converted, target, position)
        if variants.can_convert(node.type, target):
            return variants.convert(parser, node, target, position)
        if isinstance(node, Constant) and node.type.kind == ty.INTEGER and not node.value:
            if target.kind == ty.POINTER and parser.is_on(sw.DELPHI):
                return Constant(target, 0)
        if self._is_called(node.type):
            return self.convert(self.operand(node, position), target, position)
        if target.kind == ty.INTEGER and node.type.kind == ty.REAL:
            found = f"expected {target.described()}, but this is {node.type.described()}"
            raise parser.error(position, found + "; 'div', Round and Trunc give integers")
        raise self.mismatch(node, target.described(), position)

    def _apply(self, node: Expression, target: Type, position: int) -> Expression:
        source, kind = node.type, target.kind
        if kind == ty.BOOLEAN:
            return self.boolean(node, target)
        if kind <= ty.ENUMERATION and source.is_ordinal():
            self.check_constant(node, target.low, target.high, position)
            return retyped(self._build.in_range(node, target.low, target.high, position), target)
        if kind == ty.REAL:
            return self.real(node, target)
        if kind == ty.SET:
            return self._parser.sets.convert(node, target)
        if (is_wide(source) or is_wide(target)) and self.text_cost(node, target) != IMPOSSIBLE:
            return self._parser.wide_strings.convert(node, target, position)
        if source.kind != kind and self.text_cost(node, target) != IMPOSSIBLE:
            return self._parser.strings.convert(node, target)
        if kind == ty.INTERFACE and source.kind == ty.CLASS:
            return self._parser.interfaces.of_instance(node, target)
        if kind == ty.DYNAMIC_ARRAY and source.kind == ty.ARRAY:
            return self.dynamic_array(node, target)
        if target.scalar != BLOCK:
            return retyped(self._build.address(node) if source.kind == ty.ARRAY else node, target)
        if source.kind == ty.NIL:
            return Aggregate(target, [(0, node), (ty.WORD, node)])
        return Part(target, node, 0) if kind == ty.OBJECT else node

    def check_constant(self, node: Expression, low: int, high: int, position: int) -> None:
        if isinstance(node, Constant) and not low <= node.value <= high:
            parser = self._parser
            message = f"{node.value} is outside the range {low}..{high}"
            if parser.is_on(sw.RANGE_CHECKS) or node.type.kind == ty.ENUMERATION:
                raise parser.error(position, message)
            parser.warnings.warn(OUT_OF_RANGE, position, message)

    def boolean(self, node: Expression, target: Type) -> Expression:
        truth = -1 if target.is_signed() else 1
        if isinstance(node, Constant):
            return Constant(target, truth if node.value else 0)
        if node.type.is_signed() or target.is_signed():
            node = Binary(self._standard.boolean, op.NOT_EQUAL, node, Constant(node.type, 0))
        node = retyped(node, target)
        return Unary(op.NEGATE, node) if truth < 0 else node

    def real(self, node: Expression, target: Type) -> Expression:
        if isinstance(node, Constant):
            return RealConstant(target, reals.from_integer(node.value))
        if isinstance(node, RealConstant):
            constant = RealConstant(target, node.value)
            return self.rounded(constant) if target.scale else constant
        if node.type.scale or target.scale:
            return fixed_point.convert(self._standard, node, target)
        return node if node.type is target else Convert(target, node)

    def array(self, node: Brackets, element: Type) -> Expression:
        """A static array with the items of a list, whose references it borrows."""
        parts: list[tuple[int, Expression]] = []
        for item, last in node.items:
            if last is not None:
                raise self._parser.error(node.position, "only a set can be given a range")
            item = self.convert(item, element, node.position)
            if element.kind == ty.SHORT_STRING:
                item = self._parser.assignments.copy(item, element)
            parts.append((len(parts) * element.size, item))
        return Aggregate(ty.array_of(element, self._standard.int64, 0, len(parts) - 1), parts)

    def dynamic_array(self, array: Expression, target: Type) -> Expression:
        build = self._build
        count = array.type.high - array.type.low + 1
        if not count:
            return Constant(target, 0)
        result = build.temporary(target)
        arguments = [build.address(result), build.description(target), build.address(array)]
        return Sequence(library_call("ArrayFrom", [*arguments, build.word(count)]), result)

    def rounded(self, node: Expression) -> Expression:
        if not isinstance(node, RealConstant):
            return node
        if node.type.scale:
            count = fixed_point.count_of(node).value
            exact = reals.Real(reals.FINITE, count < 0, abs(count), node.type.scale)
            return RealConstant(node.type, exact)
        format_ = reals.FORMATS[node.type.scalar]
        return RealConstant(node.type, format_.decode(format_.encode(node.value)))

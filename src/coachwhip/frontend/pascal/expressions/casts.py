"""Type casts, which convert a value where the language says how, and otherwise keep its bits."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.expressions.conversions import is_bits
from coachwhip.frontend.pascal.expressions.costs import IMPOSSIBLE
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, is_place, library_call, retyped
from coachwhip.frontend.pascal.model.symbols import CLASS_METHOD, METHOD, Routine
from coachwhip.frontend.pascal.model.tree import (
    Brackets,
    Constant,
    Expression,
    Part,
    RealConstant,
    RoutineUse,
    StringConstant,
    TypeUse,
)
from coachwhip.frontend.pascal.model.types import Signature, Structure, Type
from coachwhip.frontend.pascal.rules.values import check_cast
from coachwhip.frontend.pascal.values import fixed_point
from coachwhip.frontend.pascal.values.wide_strings import is_wide
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Casts:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions

    def cast(self, node: Expression, target: Type, position: int) -> Expression:
        """`Target(node)`, which is a place if `node` is one of the same size."""
        parser, conversions = self._parser, self._conversions
        if isinstance(node, Brackets):
            explicit = parser.overloads.operator("explicit", [node], target)
            if explicit is not None:
                return parser.calls.call_routine(explicit, [node], position)
        if (
            isinstance(node, (RoutineUse, Brackets))
            and conversions.cost(node, target) != IMPOSSIBLE
        ):
            return conversions.convert(node, target, position)
        if isinstance(node, RoutineUse) and target.kind == ty.PROCEDURAL:
            if node.is_address or parser.calls.plain_type(node).kind == ty.NOTHING:
                node = parser.calls.procedural_value(node, node.candidates[0], target)
        elif isinstance(node, RoutineUse) and target.kind == ty.RECORD and self._is_bound(node):
            method = node.candidates[0]  # as in `TMethod(@Run)`
            pair = Signature(method.signature.parameters, method.signature.result, ty.OF_OBJECT)
            node = parser.calls.procedural_value(node, method, pair)
        node = conversions.value(node, position)
        if target.kind != ty.PROCEDURAL and target.scalar != BLOCK:
            node = conversions.operand(node, position)
        if node.type is target:
            return node
        return self._converted(node, target, position) or self._reinterpreted(
            node, target, position
        )

    def _is_bound(self, use: RoutineUse) -> bool:
        """Whether it is the address of a method, along with an instance or a class."""
        if not use.is_address or self._parser.is_on(sw.BARE_PROCEDURES):
            return False
        kind = use.candidates[0].kind
        return kind == CLASS_METHOD or (kind == METHOD and not isinstance(use.instance, TypeUse))

    def _converted(self, node: Expression, target: Type, position: int) -> Expression | None:
        """The casts that change how a value is stored."""
        parser, build, conversions, source = self._parser, self._build, self._conversions, node.type
        if source.kind == ty.LITERAL and target.kind == ty.INTEGER:
            if isinstance(node, StringConstant) and len(node.value) == target.size:
                return retyped(build.word(int.from_bytes(node.value, "little")), target)
        if source.is_wide_string() and target.kind == ty.POINTER and is_wide(target):
            return library_call("PChar", [node], target)
        if source.kind == ty.LONG_STRING and ty.is_characters(target, ty.POINTER):
            return library_call("PChar", [node], target)
        if target.kind == ty.SHORT_STRING and source.kind == ty.SHORT_STRING:
            return node if target.high >= source.high else parser.assignments.copy(node, target)
        is_same_array = source.kind == target.kind == ty.ARRAY
        if not is_same_array and conversions.text_cost(node, target) != IMPOSSIBLE:
            if target.kind != ty.ARRAY or source.size != target.size:
                return conversions.convert(node, target, position)
        if target.kind == ty.REAL and source.kind in (ty.REAL, ty.INTEGER):
            if not self._keeps_bits(node, target):
                return conversions.rounded(conversions.real(node, target))
        if source.kind == ty.SET and conversions.built_in_cost(node, target) != IMPOSSIBLE:
            if source.size != target.size or not is_place(node):
                return parser.sets.convert(node, target)
        if source.kind == target.kind == ty.BOOLEAN and source.scalar != target.scalar:
            return conversions.boolean(node, target)
        if target.kind == ty.INTERFACE and ty.implementation(source, target) is not None:
            return parser.interfaces.of_instance(node, target)
        return None

    def _keeps_bits(self, number: Expression, real: Type) -> bool:
        """Delphi's mode does not convert between numbers of one size that are stored unalike."""
        source = number.type
        if not self._parser.is_on(sw.DELPHI) or source.size != real.size:
            return False
        return source.kind == ty.INTEGER or (source.scale != real.scale and is_place(number))

    def _reinterpreted(self, node: Expression, target: Type, position: int) -> Expression:
        """The casts that keep the bits, unless the user has an operator for them."""
        parser, build, conversions, source = self._parser, self._build, self._conversions, node.type
        if is_bits(source) and is_bits(target):
            check_cast(parser, node, target, position)
        if isinstance(target, Structure) and target.kind == ty.CLASS and is_bits(source):
            if source.kind != ty.INTERFACE and parser.is_on(sw.OBJECT_CHECKS):
                return self._checked(node, target, position)
        if ty.CLASS in (source.kind, target.kind) and source.size != target.size:
            if source.kind != ty.UNTYPED and not isinstance(node, Constant):
                if not parser.is_on(sw.DELPHI):
                    raise self._impossible(source, target, position)
        if target.kind == ty.CLASS and source.kind == ty.INTERFACE:
            return library_call("InstanceOf", [node], target)
        if isinstance(node, RealConstant) and source.scale:
            node = fixed_point.count_of(node)
        operator = self._operator(node, target)
        if operator is not None:
            return parser.calls.call_routine(operator, [node], position)
        if is_bits(source) and is_bits(target):
            return retyped(node, target)
        if source.size == target.size or source.kind in (ty.UNTYPED, ty.OPEN_ARRAY):
            return build.part(target, node, 0)
        if ty.descends(source, target) or ty.descends(target, source):
            return Part(target, node, 0)
        if conversions.cost(node, target) != IMPOSSIBLE:
            return conversions.convert(node, target, position)
        if source.kind == ty.PROCEDURAL and target.kind == ty.POINTER:
            return Part(target, node, 0)
        raise self._impossible(source, target, position)

    def _impossible(self, source: Type, target: Type, position: int) -> CompileError:
        message = f"{source.described()} cannot be cast to {target.described()}"
        return self._parser.error(position, message)

    def _operator(self, node: Expression, target: Type) -> Routine | None:
        overloads, conversions = self._parser.overloads, self._conversions
        if not self._standard.has_converters or max(node.type.kind, target.kind) <= ty.POINTER:
            return None
        operator = overloads.operator("explicit", [node], target)
        operator = operator or overloads.converter(node, target)
        if operator is None and target.kind == ty.SHORT_STRING:
            operator = overloads.operator("explicit", [node], self._standard.shortstring)
        return (
            operator if operator and conversions.built_in_cost(node, target) == IMPOSSIBLE else None
        )

    def _checked(self, node: Expression, class_: Structure, position: int) -> Expression:
        build = self._build
        details = [build.table(class_), build.source_place(position)]
        if node.type.kind == ty.CLASS_REFERENCE:  # as with Free Pascal, it stays one
            return library_call("DescendantTable", [node, *details], class_.reference)
        if not is_place(node) or node.type.size != class_.size:
            return library_call("As", [node, *details], class_)
        steps: list[Expression] = []
        place = build.hold_place(node, steps)
        return after(
            [*steps, library_call("As", [place, *details], class_)], build.part(class_, place, 0)
        )

"""Names in expressions, and the chain of selectors that may follow one."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import (
    variable_under,
)
from coachwhip.frontend.pascal.model.symbols import (
    CONSTRUCTOR,
    Alias,
    Body,
    Field,
    Intrinsic,
    Property,
    Routine,
    Scope,
    Symbol,
    TypeName,
    Variable,
)
from coachwhip.frontend.pascal.model.tree import (
    AddressOf,
    Constant,
    Convert,
    Dereference,
    Expression,
    Part,
    RoutineUse,
    StringConstant,
    TypeUse,
)
from coachwhip.frontend.pascal.model.types import (
    NO_TYPE,
    Signature,
    Structure,
    element_of,
)
from coachwhip.frontend.pascal.rules.helpers import check_not_helper
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values import variants
from coachwhip.frontend.pascal.values.bit_packing import field_of
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Designators:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions
        self.wants_routine = False  # `@` came before the designator that starts here
        self.statement_position = 0
        self.is_unevaluated = False  # only the type or the address of what is read matters

    def designator(self) -> Expression:
        parser, position = self._parser, self._scanner.position
        wants_routine, self.wants_routine = self.wants_routine, False
        if parser.accept_word("inherited"):
            return self.selectors(parser.members.inherited(position), position)
        if self._scanner.key == "fail" and parser.body.routine.kind == CONSTRUCTOR:
            self._scanner.advance()  # here it is a reserved word
            return parser.intrinsics.expand("fail", position)
        first_word = self._scanner.key
        symbol = parser.symbol()
        scope = parser.found_in
        node: Expression | None = None
        is_qualified = isinstance(symbol, Routine) and first_word != symbol.name.lower()
        if isinstance(symbol, Routine) and not is_qualified:
            node = self._own_result(symbol, scope, wants_routine, position)
        if node is None:
            instance = scope.instance
            if instance is None and scope.structure is not None:
                instance = self.self_value() or TypeUse(scope.structure)
            node = self.meaning(symbol, instance, None if is_qualified else scope, position)
            if isinstance(node, RoutineUse):
                node.is_on_self = scope.instance is None
        return self.selectors(node, position)

    def _own_result(
        self, routine: Routine, scope: Scope, wants_routine: bool, position: int
    ) -> Expression | None:
        """Inside a function, its name may stand for its result."""
        parser, token = self._parser, self._scanner.kind
        if token == tk.OPEN or scope.instance is not None:
            return None
        is_selected = token == tk.DOT or token == tk.OPEN_BRACKET or token == tk.CARET
        if wants_routine and not is_selected and parser.is_on(sw.BORLAND):
            return None
        body: Body | None = parser.body
        while body is not None and body.routine.name.lower() != routine.name.lower():
            body = body.routine.outer
        if body is None or body.result is None or body.routine.owner is not routine.owner:
            return None
        if parser.is_on(sw.BORLAND) and position != self.statement_position:
            if not routine.signature.needs_arguments() or parser.is_on(sw.DELPHI):
                return None
        if position == self.statement_position and not is_selected:
            if not tk.ASSIGN <= token <= tk.SLASH_ASSIGN:
                return None
        return self._variable(body.result, position)

    def _variable(self, variable: Variable, position: int) -> Expression:
        use = self._build.use(variable)
        if variable.is_unset:
            self._parser.warnings.named(use, position)
        return use

    def method_body(self) -> Body:
        body = self._parser.body
        while body.routine.outer is not None:
            body = body.routine.outer
        return body

    def self_value(self) -> Expression | None:
        variable = self.method_body().self_
        return None if variable is None else self._build.use(variable)

    def meaning(
        self, symbol: Symbol, instance: Expression | None, scope: Scope | None, position: int
    ) -> Expression:
        parser = self._parser
        if isinstance(symbol, Variable):
            return self._variable(symbol, position)
        if isinstance(symbol, Alias):
            if isinstance(symbol.meaning, StringConstant) and symbol.type.kind == ty.LITERAL:
                if len(symbol.meaning.value) > 255 and not parser.is_on(sw.LONG_STRINGS):
                    parser.error(position, f"'{symbol.name}' is too long for use without {{$H+}}")
            variable = variable_under(symbol.meaning)
            if variable is not None:
                self._build.use(variable)
            return symbol.meaning
        if isinstance(symbol, Routine):
            candidates = parser.overloads.candidates(symbol, scope)
            if symbol.owner is not None and len(candidates) > 1:
                candidates = self._callable(candidates, instance or TypeUse(symbol.owner))
            return RoutineUse(candidates, instance, position)
        if isinstance(symbol, Intrinsic):
            return parser.intrinsics.expand(symbol.name, position)
        if isinstance(symbol, TypeName):
            return TypeUse(symbol.type)
        if isinstance(symbol, Property):
            return parser.members.use_property(symbol, instance, position)
        if not isinstance(symbol, Field):
            raise parser.error(position, "the addresses of labels are not supported")
        if isinstance(instance, TypeUse):  # as in `SizeOf(T.Field)` and `@T.Field`
            if self.is_unevaluated and symbol.width:
                return field_of(self._standard, symbol.type, self._build.nil(), 0, symbol.width)
            if self.is_unevaluated:
                return self._build.pointed_to(symbol.type, self._build.nil(), symbol.offset)
        if instance is None or not isinstance(instance.type, Structure):
            raise parser.error(position, f"'{symbol.name}' needs an instance")
        if instance.type.kind == ty.CLASS:
            return self._build.pointed_to(symbol.type, instance, symbol.offset)
        if symbol.width:
            first = 8 * symbol.offset + symbol.first_bit
            return field_of(self._standard, symbol.type, instance, first, symbol.width)
        if symbol.name == "VVariant":
            return Part(variants.field_type(parser, symbol, position), instance, symbol.offset)
        return Part(symbol.type, instance, symbol.offset)

    def accessor(self, symbol: Symbol, instance: Expression | None, position: int) -> Expression:
        """What a property reads or writes, which need not be visible where the property is used."""
        if isinstance(symbol, Routine):
            return RoutineUse(self._parser.overloads.candidates(symbol, None), instance, position)
        return self.meaning(symbol, instance, None, position)

    def _callable(self, methods: list[Routine], instance: Expression) -> list[Routine]:
        """An overload that is private or protected takes no part in a call from outside."""
        through = instance.named if isinstance(instance, TypeUse) else instance.type
        if through.kind == ty.CLASS_REFERENCE:
            through = ty.element_of(through)
        return [each for each in methods if self._parser.can_call(each, through)] or methods

    def selectors(self, node: Expression, position: int) -> Expression:
        parser, scanner = self._parser, self._scanner
        while True:
            token = scanner.kind
            if token == tk.OPEN:
                node = self._call(node, position)
            elif token == tk.DOT:
                scanner.advance()
                position = scanner.position
                node = parser.members.member(node)
            elif token == tk.OPEN_BRACKET:
                node = parser.indexing.indexes(self._conversions.operand(node, position))
            elif token == tk.CARET:
                node = self.dereference(self._pointer(node, position))
                scanner.advance()
            else:
                return node
            parser.expressions.grow()

    def _call(self, node: Expression, position: int) -> Expression:
        parser = self._parser
        arguments = parser.expressions.arguments()
        if isinstance(node, RoutineUse):
            return parser.calls.call(node, arguments)
        if isinstance(node, TypeUse):
            if len(arguments) != 1:
                raise parser.error(position, "a type cast takes one value")
            check_not_helper(parser, node.named, position)
            return parser.casts.cast(arguments[0], node.named, position)
        if not isinstance(node.type, Signature):
            raise self._conversions.mismatch(node, "something to call", position)
        return parser.calls.call_value(node, arguments, position)

    def _pointer(self, node: Expression, position: int) -> Expression:
        """What stands before `^`. It may be a type, as in `SizeOf(PThing^)`."""
        if isinstance(node, TypeUse) and node.named.kind == ty.POINTER:
            return Constant(node.named, 0)
        if isinstance(node, RoutineUse) and not node.is_address:
            if self._parser.calls.plain_type(node) is NO_TYPE:
                raise self._parser.error(position, "'^' after a procedure's name is not supported")
        return self._conversions.operand(node, position)

    def dereference(self, pointer: Expression) -> Expression:
        if pointer.type.kind == ty.NIL:
            return Dereference(self._standard.untyped, pointer)
        if pointer.type.kind != ty.POINTER:
            raise self._conversions.mismatch(pointer, "a pointer", self._scanner.position)
        if isinstance(pointer, AddressOf) and self._parser.is_on(sw.TYPED_ADDRESSES):
            return pointer.place
        if isinstance(pointer, Convert) and isinstance(pointer.operand, AddressOf):
            place = pointer.operand.place
            if place.type.kind == ty.OPEN_ARRAY and place.type is element_of(pointer.type):
                return place  # which alone knows its bound
        return Dereference(element_of(pointer.type), pointer)

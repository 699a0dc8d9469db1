"""Names in expressions, and the selectors after them: fields, properties, indexes and calls."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal import variants
from coachwhip.frontend.pascal.bit_packing import field_of
from coachwhip.frontend.pascal.building import RANGE_ERROR, after, is_place, retyped, variable_under
from coachwhip.frontend.pascal.rules.helpers import check_inherited, check_not_helper
from coachwhip.frontend.pascal.rules.values import check_pointer_math
from coachwhip.frontend.pascal.rules.variables import storing_problem
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.symbols import (
    CONSTRUCTOR,
    DEFAULT_PROPERTY,
    PROTECTED,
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
from coachwhip.frontend.pascal.tree import (
    AddressOf,
    Binary,
    BitField,
    Brackets,
    Checked,
    Constant,
    Convert,
    Dereference,
    Element,
    Expression,
    Length,
    Part,
    RoutineUse,
    Slice,
    StringConstant,
    TypeUse,
)
from coachwhip.frontend.pascal.types import (
    NO_TYPE,
    Container,
    Ordinal,
    Signature,
    Structure,
    Type,
    element_of,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final
from coachwhip.support.suggestions import did_you_mean

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def _is_typed_address(node: Convert) -> bool:
    return (
        isinstance(node.operand, AddressOf) and not node.type.name and node.type.kind == ty.POINTER
    )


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
            return self.selectors(self._inherited(position), position)
        if self._scanner.key == "fail" and parser.body.routine.kind == CONSTRUCTOR:
            self._scanner.advance()  # here it is a reserved word
            return parser.intrinsics.expand("fail", position)
        first_word = self._scanner.key
        symbol = parser.symbol()
        scope = parser.found_in
        node: Expression | None = None
        if isinstance(symbol, Routine) and first_word == symbol.name.lower():  # no unit came first
            node = self._own_result(symbol, scope, wants_routine, position)
        if node is None:
            instance = scope.instance
            if instance is None and scope.structure is not None:
                instance = self.self_value() or TypeUse(scope.structure)
            node = self._meaning(symbol, instance, scope, position)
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

    def _meaning(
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
            return RoutineUse(parser.overloads.candidates(symbol, scope), instance, position)
        if isinstance(symbol, Intrinsic):
            return parser.intrinsics.expand(symbol.name, position)
        if isinstance(symbol, TypeName):
            return TypeUse(symbol.type)
        if isinstance(symbol, Property):
            return self._property(symbol, instance, position)
        if not isinstance(symbol, Field):
            raise parser.error(position, "the addresses of labels are not supported")
        if isinstance(instance, TypeUse):  # as in `SizeOf(T.Field)` and `@T.Field`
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

    def _inherited(self, position: int) -> Expression:
        parser, body = self._parser, self.method_body()
        method, owner = body.routine, body.routine.owner
        if owner is None:
            raise parser.error(position, "'inherited' is only for methods")
        check_inherited(parser, owner, position)
        is_bare = self._scanner.kind != tk.IDENTIFIER
        name = method.name if is_bare else parser.identifier()
        symbol = self._inherited_member(owner, name.lower())
        if is_bare and method.message and owner.parent is not None:
            handler = owner.parent.handlers.get(method.message)
            return self._pass_on_message(body, handler, position)
        if is_bare and (not isinstance(symbol, Routine) or "abstract" in symbol.directives):
            return Constant(NO_TYPE, 0)
        if symbol is None:
            raise parser.error(position, f"no ancestor of {owner.name} has '{name}'")
        node = self._meaning(symbol, self.self_value() or TypeUse(owner), None, position)
        if isinstance(node, RoutineUse):
            node.is_static = owner.extended is None or method.kind == CONSTRUCTOR
            if is_bare:
                given = [variable for variable in body.locals if variable.is_parameter]
                arguments: list[Expression] = [self._build.use(each) for each in given]
                alike = [
                    each for each in node.candidates if each.signature.matches(method.signature)
                ]
                node.candidates[:] = alike or node.candidates
                if parser.overloads.best(node.candidates, arguments) is None:
                    if parser.is_on(sw.DELPHI):
                        return Constant(NO_TYPE, 0)
                return parser.calls.call(node, arguments)
        return node

    def _pass_on_message(self, body: Body, handler: Routine | None, position: int) -> Expression:
        instance = self.self_value()
        assert instance is not None
        if handler is None:
            is_named = body.routine.message.startswith(b"'")
            default = self._parser.member_of(instance.type, "defaulthandler" + "str" * is_named)
            assert isinstance(default, Routine)
            handler = default
        use = RoutineUse([handler], instance, position)
        use.is_static = bool(handler.message)
        given = next(variable for variable in body.locals if variable.is_parameter)
        message = self._build.part(handler.signature.parameters[0].type, self._build.use(given), 0)
        return self._parser.calls.call(use, [message])

    def _inherited_member(self, owner: Structure, key: str) -> Symbol | None:
        """A helper looks in what it extends, then in its own parent, then in the ancestors."""
        parser, extended = self._parser, owner.extended
        if extended is None:
            return None if owner.parent is None else parser.member_of(owner.parent, key)
        symbol = extended.members.get(key) if isinstance(extended, Structure) else None
        if symbol is None and owner.parent is not None:
            symbol = owner.parent.find(key)
        if symbol is None and isinstance(extended, Structure) and extended.parent is not None:
            symbol = parser.member_of(extended.parent, key)
        return symbol

    def selectors(self, node: Expression, position: int) -> Expression:
        parser, scanner = self._parser, self._scanner
        while True:
            token = scanner.kind
            if token == tk.OPEN:
                node = self._call(node, position)
            elif token == tk.DOT:
                scanner.advance()
                position = scanner.position
                node = self.member(node)
            elif token == tk.OPEN_BRACKET:
                node = self._indexes(self._conversions.operand(node, position))
            elif token == tk.CARET:
                node = self._dereference(self._pointer(node, position))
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

    def _dereference(self, pointer: Expression) -> Expression:
        if pointer.type.kind == ty.NIL:
            return Dereference(self._standard.untyped, pointer)
        if pointer.type.kind != ty.POINTER:
            raise self._conversions.mismatch(pointer, "a pointer", self._scanner.position)
        if isinstance(pointer, AddressOf) and self._parser.is_on(sw.TYPED_ADDRESSES):
            return pointer.place
        return Dereference(element_of(pointer.type), pointer)

    # Members

    def member(self, node: Expression) -> Expression:
        """Read the name of a member of `node`."""
        parser, scanner = self._parser, self._scanner
        position = scanner.position
        if not isinstance(node, TypeUse):
            node = self._conversions.operand(node, position)
            is_followed = node.type.kind == ty.POINTER and parser.is_on(sw.DELPHI)
            is_followed = is_followed and isinstance(element_of(node.type), Structure)
            if is_followed and parser.member_of(node.type, scanner.key) is None:
                node = self._dereference(node)
        type_ = node.named if isinstance(node, TypeUse) else node.type
        if tk.is_reserved_word(scanner.kind):  # after a dot, no word is reserved
            scanner.kind = tk.IDENTIFIER
        owner = element_of(type_) if type_.kind == ty.CLASS_REFERENCE else type_
        if isinstance(owner, Structure) and parser.generics.is_next(owner):
            return self._meaning(parser.generics.specialisation(owner), node, None, position)
        name = parser.identifier()
        if isinstance(node, TypeUse) and isinstance(type_, Ordinal):
            for member, number in type_.base.members:
                if member.lower() == name.lower():
                    return Constant(type_, number)
        if (
            isinstance(node, TypeUse)
            and type_.kind == ty.DYNAMIC_ARRAY
            and name.lower() == "create"
            and parser.member_of(type_, "create") is None
        ):
            items = Brackets([(item, None) for item in parser.expressions.arguments()], position)
            return self._conversions.convert(items, type_, position)
        if type_.kind == ty.LITERAL:
            owner = parser.strings.usual_type()
            node = self._conversions.convert(node, owner, position)
        elif type_.kind == ty.NIL or (isinstance(node, Convert) and _is_typed_address(node)):
            owner = self._standard.pointer
            node = retyped(node, owner)
        symbol = parser.member_of(owner, name.lower())
        if symbol is None:
            raise self._no_member(owner, name, position)
        if not parser.can_see(symbol, owner):
            what = "protected in" if symbol.visibility & PROTECTED else "private to"
            raise parser.error(position, f"'{name}' is {what} {owner.described()}")
        if isinstance(node, TypeUse) and not isinstance(symbol, (Alias, TypeName)):
            check_not_helper(parser, type_, position)
        own = self.self_value() if isinstance(node, TypeUse) and type_.kind == ty.OBJECT else None
        if own is None or not ty.descends(own.type, owner):
            return self._meaning(symbol, node, None, position)
        node = self._meaning(symbol, own, None, position)
        if isinstance(node, RoutineUse):
            node.is_static = True
        return node

    def _no_member(self, type_: Type, name: str, position: int) -> CompileError:
        advice = "; put '^' before the dot" if type_.kind == ty.POINTER else ""
        if isinstance(type_, Structure):
            advice = did_you_mean(name, [member.name for member in type_.members.values()])
        return self._parser.error(position, f"{type_.described()} has no member '{name}'{advice}")

    def _property(self, property_: Property, instance: Expression | None, at: int) -> Expression:
        """Read it, or, if an assignment comes next, parse that too."""
        parser, scanner = self._parser, self._scanner
        arguments: list[Expression] = []
        if property_.signature.parameters:
            parser.expect(tk.OPEN_BRACKET)
            while not arguments or parser.accept(tk.COMMA):
                arguments.append(parser.expressions.expression())
            parser.expect(tk.CLOSE_BRACKET)
            is_list = property_.signature.parameters[0].type.kind == ty.OPEN_ARRAY
            if is_list and instance is not None and instance.type.is_variant():
                arguments = [Brackets([(index, None) for index in arguments], at)]
        if property_.index is not None:
            arguments.append(property_.index)
        token = scanner.kind
        if not tk.ASSIGN <= token <= tk.SLASH_ASSIGN:
            return self._read(property_, instance, arguments, at)
        writer = property_.writer
        if writer is None:
            raise parser.error(at, f"the property '{property_.name}' cannot be written")
        steps: list[Expression] = []
        current: Expression = self._build.nil()
        if token != tk.ASSIGN:
            if instance is not None and instance.has_call:
                instance = self._build.reusable(instance, steps)
            current = self._read(property_, instance, arguments, at)
        value = parser.statements.assigned_value(current)
        if isinstance(writer, Field) and instance is not None and instance.type.scalar == BLOCK:
            if storing_problem(instance):  # Free Pascal lets a property's own field be set
                instance = Dereference(instance.type, self._build.address(instance))
        target = self._meaning(writer, instance, None, at)
        if isinstance(target, RoutineUse):
            return after(steps, parser.calls.call(target, [*arguments, value]))
        return after(steps, parser.assignments.assign(target, value, at))

    def _read(
        self, property_: Property, instance: Expression | None, arguments: list[Expression], at: int
    ) -> Expression:
        if property_.reader is None:
            raise self._parser.error(at, f"the property '{property_.name}' cannot be read")
        node = self._meaning(property_.reader, instance, None, at)
        if isinstance(node, RoutineUse):
            return self._parser.calls.call(node, arguments)
        node.is_property = True
        return node

    def named_member(self, instance: Expression, key: str, position: int) -> Expression | None:
        """The value of a member that takes no arguments, if there is one."""
        symbol = self._parser.member_of(instance.type, key)
        if symbol is None:
            return None
        if isinstance(symbol, Property):
            return self._read(symbol, instance, [], position)
        node = self._meaning(symbol, instance, None, position)
        return self._parser.calls.call(node, []) if isinstance(node, RoutineUse) else node

    # Indexes

    def _indexes(self, node: Expression) -> Expression:
        parser, scanner = self._parser, self._scanner
        type_ = node.type
        default = parser.member_of(type_, DEFAULT_PROPERTY) if type_.kind != ty.ARRAY else None
        if isinstance(default, Property):
            return self._property(default, node, scanner.position)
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
            if isinstance(index, Constant) and 1 <= index.value <= len(array.value):
                return Constant(self._standard.char, array.value[index.value - 1])
            array = StringConstant(self._standard.ansistring, array.value)
        elif isinstance(array, Constant) and array.type.kind == ty.CHARACTER:
            array = StringConstant(self._standard.ansistring, bytes([array.value & 255]))
        type_ = array.type
        kind = type_.kind
        if kind == ty.POINTER and element_of(type_).kind == ty.ARRAY and parser.is_on(sw.DELPHI):
            return self.element(self._dereference(array), index, position)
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

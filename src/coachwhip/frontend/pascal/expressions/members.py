"""What comes after a dot or `inherited`: fields, methods and properties."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import (
    after,
    retyped,
)
from coachwhip.frontend.pascal.model.symbols import (
    CONSTRUCTOR,
    PROTECTED,
    Alias,
    Body,
    Field,
    Property,
    Routine,
    Symbol,
    TypeName,
)
from coachwhip.frontend.pascal.model.tree import (
    AddressOf,
    Brackets,
    Constant,
    Convert,
    Dereference,
    Expression,
    RoutineUse,
    TypeUse,
)
from coachwhip.frontend.pascal.model.types import (
    NO_TYPE,
    Ordinal,
    Structure,
    Type,
    element_of,
)
from coachwhip.frontend.pascal.rules.helpers import check_inherited, check_not_helper
from coachwhip.frontend.pascal.rules.variables import storing_problem
from coachwhip.frontend.pascal.scanning import tokens as tk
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
class Members:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions
        self._designators: Final = parser.designators

    def member(self, node: Expression) -> Expression:
        """Read the name of a member of `node`."""
        parser, scanner = self._parser, self._scanner
        position = scanner.position
        if not isinstance(node, TypeUse):
            node = self._conversions.operand(node, position)
            is_followed = node.type.kind == ty.POINTER and parser.is_on(sw.DELPHI)
            is_followed = is_followed and isinstance(element_of(node.type), Structure)
            if is_followed and parser.member_of(node.type, scanner.key) is None:
                node = self._designators.dereference(node)
        type_ = node.named if isinstance(node, TypeUse) else node.type
        if tk.is_reserved_word(scanner.kind):  # after a dot, no word is reserved
            scanner.kind = tk.IDENTIFIER
        owner = element_of(type_) if type_.kind == ty.CLASS_REFERENCE else type_
        if isinstance(owner, Structure) and parser.generics.is_next(owner):
            return self._designators.meaning(
                parser.generics.specialisation(owner), node, None, position
            )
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
        own = (
            self._designators.self_value()
            if isinstance(node, TypeUse) and type_.kind == ty.OBJECT
            else None
        )
        if own is None or not ty.descends(own.type, owner):
            return self._designators.meaning(symbol, node, None, position)
        node = self._designators.meaning(symbol, own, None, position)
        if isinstance(node, RoutineUse):
            node.is_static = True
        return node

    def _no_member(self, type_: Type, name: str, position: int) -> CompileError:
        advice = "; put '^' before the dot" if type_.kind == ty.POINTER else ""
        if isinstance(type_, Structure):
            advice = did_you_mean(name, [member.name for member in type_.members.values()])
        return self._parser.error(position, f"{type_.described()} has no member '{name}'{advice}")

    # Properties

    def use_property(self, property_: Property, instance: Expression | None, at: int) -> Expression:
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
        target = self._designators.accessor(writer, instance, at)
        if isinstance(target, RoutineUse):
            return after(steps, parser.calls.call(target, [*arguments, value]))
        return after(steps, parser.assignments.assign(target, value, at))

    def _read(
        self, property_: Property, instance: Expression | None, arguments: list[Expression], at: int
    ) -> Expression:
        if property_.reader is None:
            raise self._parser.error(at, f"the property '{property_.name}' cannot be read")
        node = self._designators.accessor(property_.reader, instance, at)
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
        node = self._designators.meaning(symbol, instance, None, position)
        return self._parser.calls.call(node, []) if isinstance(node, RoutineUse) else node

    # Inherited members

    def inherited(self, position: int) -> Expression:
        parser, body = self._parser, self._designators.method_body()
        method, owner = body.routine, body.routine.owner
        if owner is None:
            raise parser.error(position, "'inherited' is only for methods")
        check_inherited(parser, owner, position)
        is_bare = self._scanner.kind != tk.IDENTIFIER
        symbol: Symbol | None
        if not is_bare and owner.parent is not None and parser.generics.is_next(owner.parent):
            symbol = parser.generics.specialisation(owner.parent)
            name = symbol.name
        else:
            name = method.name if is_bare else parser.identifier()
            symbol = self._inherited_member(owner, name.lower())
        if is_bare and method.message and owner.parent is not None:
            handler = owner.parent.handlers.get(method.message)
            return self._pass_on_message(body, handler, position)
        if is_bare and (not isinstance(symbol, Routine) or "abstract" in symbol.directives):
            return Constant(NO_TYPE, 0)
        if symbol is None:
            raise parser.error(position, f"no ancestor of {owner.name} has '{name}'")
        node = self._designators.meaning(
            symbol, self._designators.self_value() or TypeUse(owner), None, position
        )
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
        instance = self._designators.self_value()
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

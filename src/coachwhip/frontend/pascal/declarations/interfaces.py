"""Interfaces: which methods of a class provide one, and the values that refer to one.

A value points to a hidden field of the instance. That points to the field's own offset, and the
methods follow. So the caller works out `Self`, and a method needs no second entry point.
"""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, library_call, retyped
from coachwhip.frontend.pascal.model.symbols import METHOD, Field, Property, Routine
from coachwhip.frontend.pascal.model.tree import (
    Aggregate,
    Binary,
    Choice,
    Constant,
    Dereference,
    Expression,
    StringConstant,
)
from coachwhip.frontend.pascal.model.types import WORD, Implementation, Signature, Structure, Type
from coachwhip.frontend.pascal.rules.members import hides_overloads
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_LARGE_PRIME: Final = (1 << 127) - 1


def guid_of(text: bytes) -> int | None:
    """From `{XXXXXXXX-XXXX-XXXX-XXXX-XXXXXXXXXXXX}`, whose first three parts are numbers."""
    parts = text[1:-1].decode("latin-1").split("-")
    if [len(part) for part in parts] != [8, 4, 4, 4, 12] or text[:1] + text[-1:] != b"{}":
        return None
    if "".join(parts).strip("0123456789abcdefABCDEF"):
        return None
    pieces = [bytes.fromhex(part) for part in parts]
    return int.from_bytes(b"".join([piece[::-1] for piece in pieces[:3]] + pieces[3:]), "little")


def _can_provide(given: Signature, wanted: Signature) -> bool:
    """`const` does for `constref` where both pass an address, as with a GUID."""
    if not given.takes_same_as(wanted, False) or not ty.are_equal(given.result, wanted.result):
        return False
    if given.matches(wanted) and not given.passes_like(wanted):
        return False
    for index, mine in enumerate(given.parameters):
        theirs = wanted.parameters[index]
        is_alike = {mine.mode, theirs.mode} == {ty.CONST, ty.CONST_REFERENCE}
        if mine.mode != theirs.mode and not (is_alike and mine.type.scalar == BLOCK):
            return False
    return True


def _enter(class_: Structure, fresh: Implementation) -> None:
    others = [each for each in class_.implemented if each.interface is not fresh.interface]
    class_.implemented[:] = [*others, fresh]


@final
class Interfaces:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        # From clauses such as `procedure IA.F = G`: by class, interface and method
        self._resolutions: Final[dict[tuple[Structure, Type, str], str]] = {}
        self._delegations: Final[dict[tuple[Structure, Type], Property]] = {}  # not yet entered

    # Declarations

    def read_guid(self, interface: Structure) -> None:
        """One that has none is told apart by its name."""
        parser = self._parser
        name = interface.table_name
        if parser.accept(tk.OPEN_BRACKET):
            position, name = parser.scanner.position, parser.expressions.text()
            interface.guid_text = name
            parser.expect(tk.CLOSE_BRACKET)
            if interface.is_managed and guid_of(name) is None:
                raise parser.error(position, "this is not a GUID")
        interface.guid = guid_of(name) or int.from_bytes(name, "little") % _LARGE_PRIME

    def method_resolution(self, class_: Structure) -> bool:
        """Read a clause that says which method stands for one of an interface, if one is next."""
        parser, scanner = self._parser, self._parser.scanner
        if not scanner.is_dot_after_next():
            return False
        scanner.advance()
        interface = parser.symbol().type
        parser.expect(tk.DOT)
        key = (class_, interface, parser.identifier().lower())
        parser.expect(tk.EQUAL)
        self._resolutions[key] = parser.identifier().lower()
        parser.expect(tk.SEMICOLON)
        return True

    def implement(self, class_: Structure, interface: Structure, offset: int, at: int) -> None:
        methods = [self._provider(class_, interface, wanted, at) for wanted in interface.virtuals]
        _enter(class_, Implementation(interface, offset, methods))

    def read_delegation(self, class_: Structure | None, property_: Property) -> None:
        """Read the interfaces after `implements`."""
        parser, reader = self._parser, property_.reader
        is_getter = isinstance(reader, Routine) and reader.kind == METHOD
        if class_ is None or not (is_getter or isinstance(reader, Field)):
            raise parser.error(property_.position, "'implements' needs a field or method to read")
        if property_.signature.parameters or property_.index is not None:
            raise parser.error(property_.position, "a property with 'implements' has no index")
        while True:
            position, interface = parser.scanner.position, parser.types.named()
            if interface.kind != ty.INTERFACE or not ty.conforms(property_.type, interface):
                message = f"{property_.type.described()} does not implement {interface.described()}"
                raise parser.error(position, message)
            if self._delegations.setdefault((class_, interface), property_) is not property_:
                raise parser.error(position, f"another property implements {interface.name}")
            if not parser.accept(tk.COMMA):
                return

    def delegated(self, class_: Structure, interface: Structure) -> bool:
        """Enter a listed interface, if a property implements it."""
        property_ = self._delegations.pop((class_, interface), None)
        if property_ is None:
            return False
        if any([key[0] is class_ and key[1] is interface for key in self._resolutions]):
            message = f"{interface.name} has both a property and clauses for its methods"
            raise self._parser.error(property_.position, message)
        implementation = Implementation(interface, 0, [])
        implementation.delegate = property_
        _enter(class_, implementation)
        return True

    def check_delegations(self, class_: Structure) -> None:
        for (owner, interface), property_ in self._delegations.items():
            if owner is class_:
                message = f"{class_.name} does not list {interface.name} among its interfaces"
                raise self._parser.error(property_.position, message)

    def _provider(
        self, class_: Structure, interface: Structure, wanted: Routine, position: int
    ) -> Routine:
        key = wanted.name.lower()
        method = self._method_like(
            class_, self._resolutions.get((class_, interface, key), key), wanted
        )
        if method is None and len([m for m in interface.virtuals if m.name.lower() == key]) > 1:
            method = self._method_like(class_, key, wanted)  # the clause is for a namesake
        if method is None:
            message = f"{class_.name} has no '{wanted.name}' like that of {interface.name}"
            raise self._parser.error(position, message)
        return method

    def _method_like(self, class_: Structure, key: str, wanted: Routine) -> Routine | None:
        owner: Structure | None = class_
        is_hidden = False
        while owner is not None:
            first = method = owner.members.get(key)
            while isinstance(method, Routine):
                if method.kind == METHOD and _can_provide(method.signature, wanted.signature):
                    if not is_hidden or "overload" in method.directives:
                        return method
                method = method.previous
            is_hidden = is_hidden or (isinstance(first, Routine) and hides_overloads(first))
            owner = owner.parent
        return None

    # Values

    def guid(self, number: int) -> Expression:
        qword = self._standard.qword
        parts: list[tuple[int, Expression]] = [
            (0, Constant(qword, number & qword.high)),
            (WORD, Constant(qword, number >> 64)),
        ]
        return Aggregate(self._standard.declared("tguid").type, parts)

    def identifier(self, interface: Structure) -> Expression:
        """What its name means as a value: a GUID, or a CORBA interface's string."""
        if interface.is_managed:
            return self.guid(interface.guid)
        return StringConstant(self._standard.literal, interface.guid_text)

    def spells_guid(self, node: Expression, target: Type) -> bool:
        is_text = isinstance(node, StringConstant) and guid_of(node.value) is not None
        return is_text and target is self._standard.declared("tguid").type

    def method(self, value: Expression, slot: int) -> Expression:
        pointer = self._standard.pointer
        return self._build.pointed_to(pointer, Dereference(pointer, value), (1 + slot) * WORD)

    def instance(self, value: Expression) -> Expression:
        """`value` is not nil, and may be evaluated twice."""
        pointer = self._standard.pointer
        offset = Dereference(pointer, Dereference(pointer, value))
        return Binary(pointer, op.SUBTRACT, retyped(value, pointer), offset)

    def of_instance(self, instance: Expression, interface: Type) -> Expression:
        """It counts as no reference until it is assigned."""
        build = self._build
        found = ty.implementation(instance.type, interface)
        assert found is not None
        if found.delegate is not None:
            holder = build.temporary(self._standard.declared("iunknown").type)
            details = [build.address(self.guid(found.interface.guid)), build.address(holder)]
            return library_call("HeldInterface", [instance, *details], interface)
        steps: list[Expression] = []
        address = retyped(build.reusable(instance, steps), self._standard.pointer)
        exists = build.compare(op.NOT_EQUAL, address, build.nil())
        field = Choice(exists, build.plus(address, found.offset), address)
        return after(steps, retyped(field, interface))

    def query(self, token: int, instance: Expression, interface: Structure, at: int) -> Expression:
        """`is` or `as`."""
        build = self._build
        pointer = self._standard.pointer
        steps: list[Expression] = []
        instance = build.hold(instance, steps)
        arguments = [instance, build.address(self.guid(interface.guid))]
        found = library_call("FindInterface", arguments, pointer)
        if token == tk.IS:
            return after(steps, build.compare(op.NOT_EQUAL, found, build.nil()))
        if interface.is_managed:
            holder = build.address(build.temporary(interface))
            found = library_call("QueryInterface", [*arguments, holder], pointer)
        place = build.source_place(at)
        return after(steps, library_call("AsInterface", [found, instance, place], interface))

    def ask(self, token: int, value: Expression, interface: Structure, at: int) -> Expression:
        """The same between counted interfaces, where `QueryInterface` alone decides."""
        build, pointer = self._build, self._standard.pointer
        guid = build.address(self.guid(interface.guid))
        if token == tk.IS:
            return library_call("Offers", [value, guid], self._standard.boolean)
        steps: list[Expression] = []
        value = build.hold(value, steps)
        found = library_call(
            "Asked", [value, guid, build.address(build.temporary(interface))], pointer
        )
        place = build.source_place(at)
        return after(steps, library_call("AsInterface", [found, value, place], interface))

"""The table that an instance points to, and the lists which hang from that."""

from __future__ import annotations

from coachwhip.codegen.cells import Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.calls.calling import FIRST_METHOD
from coachwhip.frontend.pascal.lowering.descriptions import managed_parts
from coachwhip.frontend.pascal.lowering.statics import Statics, as_short, as_words
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Field, Property, Routine
from coachwhip.frontend.pascal.model.types import WORD, Structure, Type
from coachwhip.support.native import Final, final

_ENTRY_SIZE: Final = 6 * WORD  # of System's `TInterfaceEntry`
_DELEGATE_SIZE: Final = 4 * WORD  # and of its `TDelegate`
_COUNT_SIZE: Final = 4  # of the count in its `TPublishedList`


def _guid(interface: Structure) -> bytes:
    return interface.guid.to_bytes(2 * WORD, "little")


def _finalised_parts(structure: Structure) -> list[tuple[int, Type]]:
    """A class gives up its own fields before those that it inherits."""
    parent = structure.parent
    if parent is None or structure.kind != ty.CLASS:
        return managed_parts(structure.fields)
    return managed_parts(structure.fields[len(parent.fields) :]) + _finalised_parts(parent)


@final
class Tables:
    def __init__(self, generator: Generator, statics: Statics) -> None:
        self._generator: Final = generator
        self._statics: Final = statics

    def define(self, structure: Structure) -> None:
        """As in System's `TTable`."""
        data, statics = Data(), self._statics
        data.put_bytes(0, as_words([structure.instance_size, -structure.instance_size]))
        if structure.parent is not None:
            data.put_address(2 * WORD, WORD, statics.named(structure.parent.table_name, False), 0)
        name = ".".join([each.name for each in structure.enclosing()])
        names = as_short(name.encode()) + as_short(structure.unit_name.encode())
        data.put_address(3 * WORD, WORD, self._generator.literal(names, 1), 0)
        managed = _finalised_parts(structure)
        if managed:
            data.put_address(4 * WORD, WORD, statics.record_description(managed), 0)
        if structure.implemented:
            data.put_address(5 * WORD, WORD, self._interfaces(structure), 0)
        if structure.published or structure.publishes:
            data.put_address(6 * WORD, WORD, statics.information(structure), 0)
        if structure.handlers:
            data.put_address(7 * WORD, WORD, self._handlers(structure), 0)
        self._put_published(data, 8 * WORD, structure)
        self._put_methods(data, FIRST_METHOD, structure, structure.virtuals)
        symbol = statics.named(structure.table_name, False)
        symbol.alignment = WORD
        size = FIRST_METHOD + len(structure.virtuals) * WORD
        self._generator.define_data(symbol, size, data, True)

    def _put_methods(self, data: Data, at: int, owner: Structure, methods: list[Routine]) -> None:
        """Each is the one that `owner` overrides it with."""
        for index, declared in enumerate(methods):
            method = declared if declared.slot < 0 else owner.virtuals[declared.slot]
            name = b"system._abstracterror" if "abstract" in method.directives else method.link_name
            data.put_address(at + index * WORD, WORD, self._statics.named(name, True), 0)

    def _put_name(self, data: Data, at: int, name: bytes) -> None:
        data.put_address(at, WORD, self._generator.literal(as_short(name), 1), 0)

    def _handlers(self, class_: Structure) -> Global:
        """As in System's `THandler`."""
        data = Data()
        for index, (message, method) in enumerate(class_.handlers.items()):
            start = 3 * WORD * index
            self._put_methods(data, start, class_, [method])
            if message.startswith(b"'"):
                self._put_name(data, start + WORD, message[1:])
            else:
                data.put_integer(start + 2 * WORD, WORD, int(message))
        return self._statics.private_table(data, 3 * WORD * len(class_.handlers) + WORD)

    def _put_published(self, data: Data, at: int, class_: Structure) -> None:
        """The addresses of two of System's `TPublishedList`: of methods, and of fields."""
        members = class_.published_members
        if not members:
            return
        routines = [each for each in members if isinstance(each, Routine)]
        methods = [each for each in routines if each.kind in (sy.METHOD, sy.CLASS_METHOD)]
        names = list(class_.members)  # an overload is listed where its name first came
        methods.sort(key=lambda method: names.index(method.name.lower()))
        fields = [each for each in members if isinstance(each, Field)]
        if methods:
            data.put_address(at, WORD, self._members(class_, [*methods]), WORD - _COUNT_SIZE)
        if fields:
            data.put_address(at + WORD, WORD, self._members(class_, [*fields]), WORD - _COUNT_SIZE)

    def _members(self, class_: Structure, members: list[Field | Routine]) -> Global:
        """Padding comes before the count, so that the addresses after it are aligned."""
        data, start = Data(), WORD
        data.put_integer(WORD - _COUNT_SIZE, _COUNT_SIZE, len(members))
        for member in members:
            self._put_name(data, start, member.name.encode())
            if isinstance(member, Field):
                data.put_integer(start + WORD, WORD, member.offset)
            else:
                self._put_methods(data, start + WORD, class_, [member])
            start += 2 * WORD
        return self._statics.private_table(data, start)

    def _interfaces(self, class_: Structure) -> Global:
        """As in System's `TInterfaceEntry`. Each class has its own, which know its overrides."""
        data, start = Data(), 0
        for each in class_.implemented:
            interface = each.interface
            size = _ENTRY_SIZE + (_DELEGATE_SIZE if each.delegate else len(each.methods) * WORD)
            step = 0 if each is class_.implemented[-1] else size
            data.put_bytes(start, _guid(interface) + as_words([step]))
            if interface.guid_text:
                self._put_name(data, start + 3 * WORD, interface.guid_text)
            data.put_bytes(start + 4 * WORD, as_words([int(interface.is_managed), each.offset]))
            if each.delegate is not None:
                self._put_delegate(data, start + _ENTRY_SIZE, class_, each.delegate, interface)
            self._put_methods(data, start + _ENTRY_SIZE, class_, each.methods)
            start += size
        return self._statics.private_table(data, start)

    def _put_delegate(
        self, data: Data, at: int, class_: Structure, property_: Property, interface: Structure
    ) -> None:
        reader, inner = property_.reader, ty.implementation(property_.type, interface)
        if isinstance(reader, Routine):
            self._put_methods(data, at, class_, [reader])
        elif isinstance(reader, Field):
            data.put_integer(at, WORD, reader.offset)
        is_instance = property_.type.kind == ty.CLASS
        flags = bytes([int(isinstance(reader, Field)), int(is_instance)]).ljust(WORD, b"\0")
        data.put_bytes(at + WORD, flags + _guid(interface if inner is None else inner.interface))

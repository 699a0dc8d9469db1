"""What a unit has in memory before it runs: variables, literals, method tables and descriptions."""

from __future__ import annotations

import os

from coachwhip.codegen.cells import EXTERNAL, INTERNAL, WEAK, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.reals import FORMATS
from coachwhip.frontend.pascal import fixed_point
from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.calls import FIRST_METHOD
from coachwhip.frontend.pascal.standard import Standard
from coachwhip.frontend.pascal.symbols import Routine, Variable
from coachwhip.frontend.pascal.tree import (
    Aggregate,
    Constant,
    Expression,
    LinkAddress,
    RealConstant,
    StringConstant,
    TypeInformation,
    VariableUse,
)
from coachwhip.frontend.pascal.typed_constants import static_address
from coachwhip.frontend.pascal.types import WORD, Container, Ordinal, Structure, Type
from coachwhip.support.native import Final, final
from coachwhip.support.positions import SourceMap

HEADER_SIZE: Final = 2 * WORD  # a count of references and a length lie before a string or array
_UNCOUNTED: Final = -1

# Kinds of description, as in System's `TKind`
_PLAIN: Final = 0
_STRING: Final = 1
_DYNAMIC_ARRAY: Final = 2
_ARRAY: Final = 3
_RECORD: Final = 4
_UNFINISHED: Final = 5
_INTERFACE: Final = 6


def _words(numbers: list[int]) -> bytes:
    return b"".join([number.to_bytes(WORD, "little", signed=True) for number in numbers])


def _describe(type_: Type, words: list[int], starts: dict[Type, int]) -> int:
    """Add a kind, a size, a count and pairs of an offset and the distance to a description."""
    if type_ in starts:
        return starts[type_]
    start = starts[type_] = len(words)
    parts: list[tuple[int, Type]] = []
    kind, count = _PLAIN, 0
    if type_.is_managed:
        kind = _STRING if type_.kind == ty.LONG_STRING else _UNFINISHED
        if type_.kind == ty.INTERFACE:
            kind = _INTERFACE
        elif isinstance(type_, Structure):
            parts = [(each.offset, each.type) for each in type_.fields if each.type.is_managed]
            kind, count = _RECORD, len(parts)
        elif type_.kind == ty.ARRAY or type_.kind == ty.DYNAMIC_ARRAY:
            parts = [(0, ty.element_of(type_))]
            kind = _ARRAY if type_.kind == ty.ARRAY else _DYNAMIC_ARRAY
            count = type_.high - type_.low + 1
    words += [kind, type_.size, count, *[0] * 2 * len(parts)]
    for index, (offset, part) in enumerate(parts):
        words[start + 3 + 2 * index] = offset
        distance = (_describe(part, words, starts) - start) * WORD
        words[start + 4 + 2 * index] = distance
    return start


def set_bytes(constant: Constant) -> bytes:
    type_ = constant.type
    first = type_.first_byte if isinstance(type_, Container) else 0
    return constant.value.to_bytes(40, "little")[first : first + type_.size]


@final
class Statics:
    def __init__(self, generator: Generator, standard: Standard, sources: SourceMap) -> None:
        self._foreign_names: Final = standard.foreign_names
        self._deferred: Final = standard.deferred
        self.wanted: Final[list[bytes]] = []  # of those, the ones that have been referred to
        self._generator: Final = generator
        self._sources: Final = sources
        self._library: Final = standard.library
        self._has_threads: Final = standard.has_threads
        self._globals: Final[dict[bytes, Global]] = {}
        self._names: Final[dict[Type, Global]] = {}
        self._descriptions: Final[dict[Type, Global]] = {}

    def named(self, name: bytes, is_function: bool) -> Global:
        symbol = self._globals.get(name)
        if symbol is None:
            symbol = self._globals[name] = Global(name, EXTERNAL, is_function)
            if name not in self._foreign_names or name.startswith(b"system."):
                symbol.visibility = "hidden"
            if name in self._deferred:
                # Each unit has its own copy of the code, but they must share tables and variables.
                symbol.is_defined = True
                symbol.linkage = INTERNAL if is_function else WEAK
                self.wanted.append(name)
        return symbol

    def variable(self, name: bytes, is_per_thread: bool) -> Global:
        symbol = self.named(name, False)
        symbol.is_thread_local = is_per_thread and self._has_threads
        return symbol

    def announce(self, name: bytes, is_function: bool, is_exported: bool) -> Global:
        """Note that this unit defines something, before any code refers to it."""
        symbol = self.named(name, is_function)
        symbol.is_defined = True
        symbol.linkage = EXTERNAL if is_exported else INTERNAL
        return symbol

    # Literals

    def text(self, constant: StringConstant) -> tuple[Global | None, int]:
        """Where a string constant is, as its type lays it out. An empty long string is nil."""
        type_, text = constant.type, constant.value
        unit = 2 if ty.element_of(type_).size == 2 else 1
        if type_.kind == ty.LONG_STRING:
            if not text:
                return None, 0
            counted = _words([_UNCOUNTED, len(text) // unit]) + text + bytes(unit)
            return self._generator.literal(counted, WORD), HEADER_SIZE
        return self._generator.literal(_laid_out(constant) + bytes(unit), unit), 0

    def source_place(self, position: int) -> Global | None:
        """None in our own units, whose errors System traces to the user's call."""
        location = self._sources.locate(position)
        if location.path.startswith(self._library):
            return None
        text = f"{os.path.basename(location.path)}:{location.line}\0"
        return self._generator.literal(os.fsencode(text), 1)

    def description(self, type_: Type) -> Global:
        symbol = self._descriptions.get(type_)
        if symbol is None:
            words: list[int] = []
            _describe(type_, words, {})
            symbol = self._descriptions[type_] = self._generator.literal(_words(words), WORD)
        return symbol

    def record_description(self, fields: list[tuple[int, Type]]) -> Global:
        words = [_RECORD, 0, len(fields), *[0] * 2 * len(fields)]
        starts: dict[Type, int] = {}
        for index, (offset, type_) in enumerate(fields):
            distance = _describe(type_, words, starts) * WORD
            words[3 + 2 * index], words[4 + 2 * index] = offset, distance
        return self._generator.literal(_words(words), WORD)

    def names(self, enumeration: Type) -> Global:
        """A count, then each value and its name as a short string."""
        assert isinstance(enumeration, Ordinal)
        base = enumeration.base
        if base not in self._names:
            entries = [_words([value]) + _short(name.encode()) for name, value in base.members]
            table = _words([len(entries)]) + b"".join(entries)
            self._names[base] = self._generator.literal(table, WORD)
        return self._names[base]

    def information(self, type_: Type) -> Global:
        from coachwhip.frontend.pascal.lowering.type_information import information

        return information(self._generator, self, type_)

    # Definitions

    def define_variable(self, variable: Variable) -> None:
        symbol, type_ = self.variable(variable.link_name, variable.is_per_thread), variable.type
        symbol.alignment = type_.alignment
        data: Data | None = None
        if variable.initial is not None:
            data = Data()
            self._put(data, 0, variable.initial)
        is_constant = variable.is_read_only and data is not None and not variable.has_address
        self._generator.define_data(symbol, max(type_.size, 1), data, is_constant)

    def _put(self, data: Data, offset: int, value: Expression) -> None:
        type_ = value.type
        if isinstance(value, Aggregate) and type_.kind == ty.DYNAMIC_ARRAY:
            if value.parts:
                data.put_address(offset, WORD, self._constant_array(value), HEADER_SIZE)
        elif isinstance(value, Aggregate):
            for inner, part in value.parts:
                self._put(data, offset + inner, part)
        elif isinstance(value, RealConstant) and type_.scale:
            self._put(data, offset, fixed_point.count_of(value))
        elif isinstance(value, RealConstant):
            bits = FORMATS[type_.scalar].encode(value.value)
            data.put_bytes(offset, bits.to_bytes(type_.size, "little"))
        elif isinstance(value, Constant) and type_.kind == ty.SET:
            data.put_bytes(offset, set_bytes(value))
        elif isinstance(value, StringConstant) and type_.kind in (ty.SHORT_STRING, ty.ARRAY):
            data.put_bytes(offset, _laid_out(value))
        else:
            address = static_address(value)
            assert address is not None
            symbol, number = self._base(address[0])
            if symbol is None:
                data.put_integer(offset, type_.size, signed_word(address[1]))
            else:
                data.put_address(offset, WORD, symbol, number + address[1])

    def _base(self, base: Expression | None) -> tuple[Global | None, int]:
        if isinstance(base, StringConstant):
            return self.text(base)
        if isinstance(base, TypeInformation):
            return self.information(base.subject), 0
        if isinstance(base, VariableUse):
            return self.named(base.variable.link_name, False), 0
        return self.named(base.name, base.is_function) if isinstance(base, LinkAddress) else None, 0

    def _constant_array(self, array: Aggregate) -> Global:
        data = Data()
        data.put_bytes(0, _words([_UNCOUNTED, len(array.parts)]))
        for offset, part in array.parts:
            self._put(data, HEADER_SIZE + offset, part)
        symbol = Global(b"", INTERNAL, False)
        symbol.is_defined = True
        symbol.alignment = HEADER_SIZE
        size = HEADER_SIZE + len(array.parts) * ty.element_of(array.type).size
        self._generator.define_data(symbol, size, data, False)
        return symbol

    def define_table(self, structure: Structure) -> None:
        """As in System's `TTable`."""
        data = Data()
        data.put_bytes(0, _words([structure.instance_size, -structure.instance_size]))
        if structure.parent is not None:
            data.put_address(2 * WORD, WORD, self.named(structure.parent.table_name, False), 0)
        name = ".".join([each.name for each in structure.enclosing()])
        data.put_address(3 * WORD, WORD, self._generator.literal(_short(name.encode()), 1), 0)
        managed = [(each.offset, each.type) for each in structure.fields if each.type.is_managed]
        if managed:
            data.put_address(4 * WORD, WORD, self.record_description(managed), 0)
        if structure.implemented:
            data.put_address(5 * WORD, WORD, self._interfaces(structure), 0)
        if structure.published or structure.publishes:
            data.put_address(6 * WORD, WORD, self.information(structure), 0)
        if structure.handlers:
            data.put_address(7 * WORD, WORD, self._handlers(structure), 0)
        self._put_methods(data, FIRST_METHOD, structure.virtuals)
        symbol = self.named(structure.table_name, False)
        symbol.alignment = WORD
        size = FIRST_METHOD + len(structure.virtuals) * WORD
        self._generator.define_data(symbol, size, data, True)

    def _put_methods(self, data: Data, offset: int, methods: list[Routine]) -> None:
        for slot, method in enumerate(methods):
            is_abstract = "abstract" in method.directives
            code = self.named(b"system._abstracterror" if is_abstract else method.link_name, True)
            data.put_address(offset + slot * WORD, WORD, code, 0)

    def _handlers(self, class_: Structure) -> Global:
        """As in System's `THandler`."""
        data = Data()
        for index, (message, method) in enumerate(class_.handlers.items()):
            start = 3 * WORD * index
            self._put_methods(
                data, start, [method if method.slot < 0 else class_.virtuals[method.slot]]
            )
            if message.startswith(b"'"):
                name = self._generator.literal(_short(message[1:]), 1)
                data.put_address(start + WORD, WORD, name, 0)
            else:
                data.put_integer(start + 2 * WORD, WORD, int(message))
        return self._private_table(data, 3 * WORD * len(class_.handlers) + WORD)

    def _private_table(self, data: Data, size: int) -> Global:
        symbol = Global(b"", INTERNAL, False)
        symbol.is_defined = True
        symbol.alignment = WORD
        self._generator.define_data(symbol, size, data, True)
        return symbol

    def _interfaces(self, class_: Structure) -> Global:
        """As in System's `TInterfaceEntry`. Each class has its own, which know its overrides."""
        data = Data()
        start = 0
        for each in class_.implemented:
            size = (4 + len(each.methods)) * WORD
            is_last = each is class_.implemented[-1]
            guid = each.interface.guid.to_bytes(2 * WORD, "little")
            data.put_bytes(start, guid + _words([0 if is_last else size, each.offset]))
            methods = [m if m.slot < 0 else class_.virtuals[m.slot] for m in each.methods]
            self._put_methods(data, start + 4 * WORD, methods)
            start += size
        return self._private_table(data, start)


def _short(text: bytes) -> bytes:
    return bytes([min(len(text), 255)]) + text[:255]


def _laid_out(constant: StringConstant) -> bytes:
    if constant.type.kind == ty.SHORT_STRING:
        return _short(constant.value)
    size = constant.type.size if constant.type.kind == ty.ARRAY else 0
    return constant.value.ljust(size, b"\0")

"""What a unit has in memory before it runs: variables, literals and descriptions."""

from __future__ import annotations

import os

from coachwhip.codegen.cells import EXTERNAL, INTERNAL, WEAK, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.reals import FORMATS
from coachwhip.frontend.pascal.declarations.typed_constants import static_address
from coachwhip.frontend.pascal.lowering.descriptions import Descriptions
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.symbols import Variable
from coachwhip.frontend.pascal.model.tree import (
    Aggregate,
    Constant,
    Expression,
    LinkAddress,
    RealConstant,
    StringConstant,
    TypeInformation,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import WORD, Container, Ordinal, Type
from coachwhip.frontend.pascal.values import fixed_point
from coachwhip.support.native import Final, final
from coachwhip.support.positions import SourceMap

HEADER_SIZE: Final = 2 * WORD  # a count of references and a length lie before a string or array
_UNCOUNTED: Final = -1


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
            counted = as_words([_UNCOUNTED, len(text) // unit]) + text + bytes(unit)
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
            descriptions = Descriptions()
            descriptions.of_type(type_)
            symbol = self._descriptions[type_] = self._defined(descriptions)
        return symbol

    def record_description(self, fields: list[tuple[int, Type]]) -> Global:
        descriptions = Descriptions()
        descriptions.of_fields(0, fields)
        return self._defined(descriptions)

    def _defined(self, descriptions: Descriptions) -> Global:
        contents = as_words(descriptions.words)
        if not descriptions.operators:
            return self._generator.literal(contents, WORD)
        data, done = Data(), 0
        for index, routine in sorted(descriptions.operators):
            data.put_bytes(done, contents[done : index * WORD])
            data.put_address(index * WORD, WORD, self.named(routine, True), 0)
            done = (index + 1) * WORD
        data.put_bytes(done, contents[done:])
        return self.private_table(data, len(contents))

    def names(self, enumeration: Type) -> Global:
        """A count, then each value and its name as a short string."""
        assert isinstance(enumeration, Ordinal)
        base = enumeration.base
        if base not in self._names:
            entries = [as_words([value]) + as_short(name.encode()) for name, value in base.members]
            table = as_words([len(entries)]) + b"".join(entries)
            self._names[base] = self._generator.literal(table, WORD)
        return self._names[base]

    def information(self, type_: Type) -> Global:
        from coachwhip.frontend.pascal.lowering.type_information import information

        return information(self._generator, self, type_)

    # Definitions

    def define_variable(self, variable: Variable) -> None:
        symbol, type_ = self.variable(variable.link_name, variable.is_per_thread), variable.type
        symbol.alignment = variable.alignment()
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
                data.put_address(offset, WORD, symbol, signed_word(number + address[1]))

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
        data.put_bytes(0, as_words([_UNCOUNTED, len(array.parts)]))
        for offset, part in array.parts:
            self._put(data, HEADER_SIZE + offset, part)
        symbol = Global(b"", INTERNAL, False)
        symbol.is_defined = True
        symbol.alignment = HEADER_SIZE
        size = HEADER_SIZE + len(array.parts) * ty.element_of(array.type).size
        self._generator.define_data(symbol, size, data, False)
        return symbol

    def private_table(self, data: Data, size: int) -> Global:
        symbol = Global(b"", INTERNAL, False)
        symbol.is_defined = True
        symbol.alignment = WORD
        self._generator.define_data(symbol, size, data, True)
        return symbol


def as_words(numbers: list[int]) -> bytes:
    return b"".join([number.to_bytes(WORD, "little", signed=True) for number in numbers])


def as_short(text: bytes) -> bytes:
    return bytes([min(len(text), 255)]) + text[:255]


def _laid_out(constant: StringConstant) -> bytes:
    if constant.type.kind == ty.SHORT_STRING:
        return as_short(constant.value)
    size = constant.type.size if constant.type.kind == ty.ARRAY else 0
    return constant.value.ljust(size, b"\0")

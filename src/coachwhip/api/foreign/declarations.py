"""What one compiled file declares, with its types turned into converters."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from functools import cached_property, partial

from coachwhip.api.foreign.arrays import ArrayOf
from coachwhip.api.foreign.converter import Converter, Void
from coachwhip.api.foreign.functions import FunctionPointer, Signature
from coachwhip.api.foreign.numbers import Boolean, Complex, Integer, Real
from coachwhip.api.foreign.pointers import OpenArray, pointer_to
from coachwhip.api.foreign.records import Member, Record
from coachwhip.api.foreign.resident import Resident
from coachwhip.frontend.c import scopes, tokens, types
from coachwhip.frontend.c.parser import Parser
from coachwhip.frontend.c.queries import Constant, is_plain_macro, meaning
from coachwhip.frontend.c.scopes import Binding, Tag
from coachwhip.frontend.c.spelling import spelled
from coachwhip.frontend.c.types import CType
from coachwhip.platform import scalars


class Declarations:
    def __init__(self, parser: Parser, resident: Callable[[], Resident | None]) -> None:
        self._names = parser.names
        self._types = parser.types
        self._preprocessor = parser.preprocessor
        self._resident = resident
        self._converters: dict[CType, Converter] = {}
        self._lock = threading.RLock()  # even a look-up adds to the compiler's tables

    def binding(self, name: str) -> Binding | None:
        with self._lock:
            return self._names.intern(name.encode()).binding

    def bindings(self) -> Iterator[Binding]:
        with self._lock:
            names = list(self._names.names)
        return (name.binding for name in names if name.binding is not None)

    def is_keyword(self, name: str) -> bool:
        with self._lock:
            return self._names.intern(name.encode()).kind != tokens.IDENTIFIER

    def tagged(self, name: str) -> CType | None:
        with self._lock:
            tag = self._names.intern(name.encode()).tag
        return None if tag is None else tag.type

    def names(self) -> set[str]:
        with self._lock:
            names = list(self._names.names)
        return {name.text() for name in names if name.binding or name.tag or is_plain_macro(name)}

    def has_macro(self, name: str) -> bool:
        with self._lock:
            return is_plain_macro(self._names.intern(name.encode()))

    def meaning(self, text: str) -> Binding | Constant | CType:
        """What a name, a constant expression or a type name stands for. Raises `CompileError`."""
        with self._lock:
            return meaning(self._preprocessor, text.encode())

    def converter(self, type_: CType) -> Converter:
        with self._lock:
            if type_ not in self._converters:
                self._converters[type_] = made = self._convert(type_)
                made.resident = self._resident
            return self._converters[type_]

    def _convert(self, type_: CType) -> Converter:
        if type_.kind == types.ARRAY:
            element = self.converter(type_.base)
            if type_.size < 0:
                return OpenArray(spelled(type_), element)
            return ArrayOf(spelled(type_), element, type_.length)
        if type_.plain is not type_:
            plain = self.converter(type_.plain)
            return plain.const if type_.qualifiers & types.CONST else plain
        if type_.kind == types.POINTER:
            target = self.converter(type_.base)
            if isinstance(target, Signature):
                return FunctionPointer(spelled(type_), target)
            return pointer_to(target.element if isinstance(target, OpenArray) else target)
        if type_.kind == types.FUNCTION:
            return self._signature(type_)
        if type_.kind == types.RECORD:
            tag = types.tag_of(type_)
            name = (
                self._typedef_names.get(tag, spelled(type_)) if tag.name is None else spelled(type_)
            )
            is_union = tag.keyword == tokens.UNION
            return Record(name, type_.size, type_.alignment, is_union, partial(self._members, tag))
        return Void() if type_.kind == types.VOID else self._number(type_)

    def _number(self, type_: CType) -> Converter:
        name = spelled(type_)
        if type_.kind == types.BOOL:
            return Boolean()
        if type_.kind == types.INTEGER and type_.size > 0:
            return Integer(name, type_.size, type_.is_signed(), name == "char")
        reals = {scalars.F32: "float", scalars.F64: "double"}
        reals.setdefault(self._types.long_double.scalar, "long double")
        if type_.kind == types.FLOAT and type_.scalar in reals:
            return Real(reals[type_.scalar])
        if type_.kind == types.COMPLEX and isinstance(part := self.converter(type_.base), Real):
            return Complex(part)
        # Python has no such values, but a structure that holds one can still be passed.
        other = Converter(name, type_.size, type_.alignment)
        other.glue_type = name if type_.size > 0 else ""
        if type_.kind == types.VECTOR:
            lane = self.converter(type_.base).glue_type
            other.glue_type = f"__typeof__({lane} __attribute__((vector_size({type_.size}))))"
        return other

    def _signature(self, function: CType) -> Signature:
        signature = types.signature_of(function)
        parameters = []
        for parameter in signature.parameters:
            type_ = parameter.type.plain
            if type_.tag is not None and type_.tag.is_transparent:
                type_ = type_.tag.members[0].type
            if type_ is self._types.single and not signature.has_prototype:
                type_ = self._types.double
            parameters.append((parameter.name.text(), self.converter(type_)))
        result = self.converter(function.base.plain)
        return Signature(spelled(function), result, parameters, signature.is_variadic)

    def _members(self, tag: Tag) -> list[Member]:
        return [
            Member(
                "" if member.name is None else member.name.text(),
                self.converter(member.type),
                member.offset,
                member.first_bit,
                None if member.width < 0 else member.width,
            )
            for member in tag.members
        ]

    @cached_property
    def _typedef_names(self) -> dict[Tag, str]:
        """The first typedef of each tagged type, which names one that has no tag."""
        typedefs = [item for item in self.bindings() if item.kind == scopes.TYPEDEF]
        typedefs.sort(key=lambda item: -item.position)
        return {item.type.tag: item.name.text() for item in typedefs if item.type.tag is not None}

"""A C header as a unit. The C front end reads it, and each name is converted when it is used."""

from __future__ import annotations

import os

from coachwhip.api.compilation import Compilation
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.codegen.cells import INTERNAL
from coachwhip.codegen.reals import FORMATS
from coachwhip.frontend.c import scopes, tokens
from coachwhip.frontend.c import types as c
from coachwhip.frontend.c.queries import Constant as CConstant
from coachwhip.frontend.c.queries import is_plain_macro, meaning
from coachwhip.frontend.c.spelling import spelled
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.symbols import (
    ORDINARY,
    Alias,
    Field,
    Routine,
    Supplier,
    Symbol,
    TypeName,
    Unit,
    Unsupported,
    Variable,
)
from coachwhip.frontend.pascal.model.tree import Constant, Expression, RealConstant, StringConstant
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Signature, Structure, Type
from coachwhip.platform.scalars import BLOCK, F32, F64, F80
from coachwhip.support.diagnostics import CompileError

_TAG_PREFIXES = {tokens.STRUCT: "struct_", tokens.UNION: "union_", tokens.ENUM: "enum_"}


class _NoSuchType(Exception):
    """Pascal has nothing like this C type."""


class Header(Supplier):
    """Raises `CompileError` if the header is missing or wrong."""

    def __init__(
        self, name: str, path: str, folder: str, settings: PascalSettings, standard: Standard
    ) -> None:
        text = os.fsencode(f'#include "{path}"\n')
        compilation = Compilation(settings.for_c(), os.path.join(folder, "<uses>"), text)
        compilation.check()
        assert compilation.parser is not None
        self.paths = compilation.headers(True)
        self.texts = [header.text or b"" for header in compilation.preprocessor.dependencies]
        self.unit = Unit(name)
        self.unit.scope.supplier = self
        self._parser = compilation.parser
        self._standard = standard
        self._symbols: dict[str, Symbol] = {}
        # Two headers that include a third share its structures.
        self._records = standard.foreign_records
        self._tags: dict[str, c.CType] = {}
        self._spellings: dict[str, list[str]] = {}  # by their lower case
        self._macros_with_parameters: set[str] = set()  # in lower case
        for each in self._parser.names.names:
            if each.macro is not None and each.macro.takes_arguments:
                self._macros_with_parameters.add(each.text().lower())
            is_ordinary = each.binding is not None or is_plain_macro(each)
            spellings = [each.text()] if is_ordinary else []
            if each.tag is not None:
                tagged = [_TAG_PREFIXES[each.tag.keyword] + each.text()]
                tagged += [] if is_ordinary else [each.text()]
                self._tags.update(dict.fromkeys(tagged, each.tag.type))
                spellings += tagged
            for spelling in spellings:
                self._spellings.setdefault(spelling.lower(), []).append(spelling)

    def supply(self, key: str, written: str) -> Symbol | None:
        """Of names that differ only by case, the one that is written exactly."""
        spellings = self._spellings.get(key)
        if spellings is None:
            target = self.supply(key[1:], written[1:]) if key.startswith("p") else None
            if isinstance(target, TypeName):
                return TypeName(written, self._pointer_to(target.type), 0)
            if key in self._macros_with_parameters:
                return Unsupported(written, "is a macro with parameters; write what it expands to")
            return None
        if written not in spellings and len(spellings) > 1:
            return Unsupported(written, f"could be {' or '.join(spellings)}; write it as C does")
        name = written if written in spellings else spellings[0]
        if name not in self._symbols:
            try:
                self._symbols[name] = self._symbol(name)
            except CompileError:
                return Unsupported(name, "is a macro that is no constant, type or name")
            except _NoSuchType as problem:
                return Unsupported(name, f"needs the type '{problem}', which Pascal lacks")
        return self._symbols[name]

    def _symbol(self, name: str) -> Symbol:
        found = self._tags.get(name) or meaning(self._parser.preprocessor, name.encode())
        if isinstance(found, c.CType):
            type_ = self._type(found)
            type_.name = type_.name or name
            return TypeName(name, type_, 0)
        if isinstance(found, CConstant):
            return Alias(name, self._constant(found), 0)
        symbol = scopes.symbol_of(found)
        if symbol.linkage == INTERNAL or symbol.is_thread_local:
            return Unsupported(name, "is static or thread-local in C, which is not supported")
        self._standard.foreign_names.add(symbol.name)
        if found.type.kind == c.FUNCTION:
            routine = Routine(name, self._signature(found.type), 0, ORDINARY)
            routine.link_name = symbol.name
            return routine
        variable = Variable(name, self._type(found.type), 0, None)
        variable.link_name = symbol.name
        variable.is_read_only = bool(found.type.qualifiers & c.CONST)
        return variable

    def _constant(self, constant: CConstant) -> Expression:
        standard, type_ = self._standard, self._type(constant.type)
        if constant.is_text and type_.size == 1:
            return StringConstant(standard.literal, constant.data)
        if constant.is_text:
            raise _NoSuchType("wide string")
        if type_.kind == ty.REAL:
            bits = int.from_bytes(constant.data, "little")
            return RealConstant(type_, FORMATS[type_.scalar].decode(bits))
        number = int.from_bytes(constant.data, "little", signed=type_.is_signed())
        if type_.kind == ty.INTEGER:
            type_ = standard.smallest_integer(number, number)
        return Constant(type_, number)

    def _type(self, type_: c.CType) -> Type:
        standard, kind = self._standard, type_.kind
        if kind == c.VOID:
            return standard.untyped
        if kind == c.BOOL:
            return standard.boolean
        if kind == c.INTEGER and 0 < type_.size <= 8:
            is_char = type_.plain.name == "char"
            return standard.char if is_char else standard.integer(type_.size, type_.is_signed())
        if kind == c.FLOAT and type_.scalar in (F32, F64, F80):
            return {F32: standard.single, F64: standard.double}.get(type_.scalar, standard.extended)
        if kind == c.POINTER:
            try:
                target = self._type(type_.base)
            except _NoSuchType:
                return standard.pointer
            return target if type_.base.kind == c.FUNCTION else self._pointer_to(target)
        if kind == c.FUNCTION:
            return self._signature(type_)
        if kind == c.RECORD:
            return self._record(type_.plain)
        if kind == c.ARRAY and (element := self._type(type_.base)).size == type_.base.size:
            array = ty.array_of(element, standard.int64, 0, max(type_.length, 0) - 1)
            if type_.length <= 0:  # only the program knows the length, so any index will do
                array.high = standard.longint.high
            return array
        raise _NoSuchType(spelled(type_))

    def _pointer_to(self, target: Type) -> Type:
        standard = self._standard
        if target is standard.char or target is standard.untyped:
            return standard.pchar if target is standard.char else standard.pointer
        return standard.pointer_to(target)

    def _signature(self, function: c.CType) -> Signature:
        given = c.signature_of(function)
        parameters = [
            Parameter(each.name.text(), self._type(each.type), ty.BY_VALUE, 0)
            for each in given.parameters
        ]
        result = NO_TYPE if function.base.kind == c.VOID else self._type(function.base)
        signature = Signature(parameters, result, ty.PLAIN)
        signature.follows_c = True
        signature.is_variadic = given.is_variadic or not given.has_prototype
        return signature

    def _record(self, type_: c.CType) -> Structure:
        tag = c.tag_of(type_)
        place = self._parser.diagnostics.sources.locate(tag.position)
        name = "" if tag.name is None else tag.name.text()
        key = f"{name or tag.position} {os.path.realpath(place.path)} {place.line} {type_.size}"
        record = self._records.get(key)
        if record is None:
            record = self._records[key] = Structure(ty.RECORD, name, self.unit.key)
            record.size = record.instance_size = max(type_.size, 0)
            record.alignment = type_.alignment
            record.is_complete = type_.size >= 0
            self._add_fields(record, tag, 0)
        return record

    def _add_fields(self, record: Structure, tag: scopes.Tag, start: int) -> None:
        for member in tag.members:
            if member.name is None:
                if member.type.kind == c.RECORD:
                    self._add_fields(record, c.tag_of(member.type), start + member.offset)
                continue
            name = member.name.text()
            while name.lower() in record.members:
                name += "_"
            try:
                type_ = self._type(member.type)
            except _NoSuchType:
                type_ = Type(ty.RECORD, spelled(member.type), member.type.size, 1, BLOCK)
            field = record.members[name.lower()] = Field(name, type_, 0, start + member.offset)
            if member.width > 0:
                field.first_bit, field.width = member.first_bit, member.width
            record.fields.append(field)

"""Declarations of properties, and of what they are read and written through."""

from __future__ import annotations

from coachwhip.codegen.reals import FORMATS
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import (
    DEFAULT_PROPERTY,
    NO_DEFAULT,
    Field,
    Property,
    Routine,
    Symbol,
)
from coachwhip.frontend.pascal.model.tree import Constant, RealConstant
from coachwhip.frontend.pascal.model.types import NO_TYPE, Signature, Structure, Type
from coachwhip.frontend.pascal.rules import properties as rules
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform.scalars import F32
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def _starts_as_zero(type_: Type) -> bool:
    """Whether fpc takes 0 for the default of a property that states none."""
    return ty.SHORT_STRING <= type_.kind <= ty.LONG_STRING or (
        type_.kind == ty.REAL and not type_.scale
    )


@final
class Properties:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner

    def declaration(self, structure: Structure | None, is_of_class: bool = False) -> Property:
        parser, scanner = self._parser, self._scanner
        if structure is not None or scanner.kind == tk.PROPERTY:
            scanner.advance()
        position = scanner.position
        name = parser.identifier()
        parameters = parser.headings.parameters(tk.OPEN_BRACKET, tk.CLOSE_BRACKET)
        if parser.accept(tk.COLON):
            result = Property(name, Signature(parameters, parser.types.named(), ty.PLAIN), position)
            if _starts_as_zero(result.type):
                result.default = 0
        else:
            inherited = None if structure is None else structure.find(name.lower())
            if not isinstance(inherited, Property):
                raise parser.error(position, f"no ancestor has a property '{name}'")
            result = Property(name, inherited.signature, position)
            result.reader, result.writer = inherited.reader, inherited.writer
            result.index, result.default = inherited.index, inherited.default
            result.stored, result.is_stored = inherited.stored, inherited.is_stored
        self._specifiers(result, structure, is_of_class)
        rules.check_property(parser, result, structure, is_of_class)
        parser.expect(tk.SEMICOLON)
        if structure is not None:
            self._roles(result, structure)
        if scanner.next_is((b";", b"'")):
            parser.skip_hints()
        parser.declare(result)
        return result

    def _specifiers(
        self, property_: Property, structure: Structure | None, is_of_class: bool
    ) -> None:
        parser, scanner = self._parser, self._scanner
        while scanner.kind == tk.IDENTIFIER:
            if is_of_class and scanner.key == "stored":
                parser.error(scanner.position, "a class property is never stored")
            if parser.accept_word("read"):
                property_.reader = self._accessor(property_, True)
            elif parser.accept_word("write"):
                property_.writer = self._accessor(property_, False)
            elif parser.accept_word("index"):
                index = property_.index = parser.expressions.bound()
                if not -1 << 31 <= index.value < 1 << 32:
                    parser.error(property_.position, "a property's index must fit in 32 bits")
            elif parser.accept_word("default"):
                self._default(property_)
            elif parser.accept_word("nodefault"):
                property_.default = NO_DEFAULT
            elif parser.accept_word("stored"):
                self._stored(property_)
            elif parser.accept_word("implements"):
                parser.interfaces.read_delegation(structure, property_)
            else:
                break

    def _default(self, property_: Property) -> None:
        """Type information has 32 bits for it."""
        parser, type_, position = self._parser, property_.type, self._scanner.position
        value = parser.expressions.value_of(type_)
        if not rules.can_have_default(type_):
            parser.error(position, f"a property of type {type_.described()} cannot have a default")
        elif isinstance(value, RealConstant):
            property_.default = FORMATS[F32].encode(value.value)
        elif isinstance(value, Constant):
            property_.default = value.value
        else:
            parser.error(position, "expected a constant")

    def _roles(self, property_: Property, structure: Structure) -> None:
        """After the semicolon: `default` and `enumerator`, each of which gives it a second name."""
        parser, scanner = self._parser, self._scanner
        if scanner.key == "default" and scanner.next_is((b";",)):
            rules.check_default(parser, property_, structure)
            parser.accept_word("default")
            parser.expect(tk.SEMICOLON)
            structure.members[DEFAULT_PROPERTY] = property_
        if scanner.key == "enumerator" and not scanner.next_is((b":", b",")):
            scanner.advance()
            structure.members["enumerator " + parser.identifier().lower()] = property_
            parser.expect(tk.SEMICOLON)

    def _stored(self, property_: Property) -> None:
        parser, scanner = self._parser, self._scanner
        property_.stored, property_.is_stored = None, True
        if isinstance(parser.find(scanner.key), (Field, Routine)):
            property_.stored = parser.symbol()
        elif scanner.kind != tk.SEMICOLON and scanner.key not in ("default", "nodefault"):
            value = parser.expressions.value()
            property_.is_stored = not isinstance(value, Constant) or value.value != 0

    def _accessor(self, property_: Property, is_reader: bool) -> Symbol:
        parser, position = self._parser, self._scanner.position
        symbol = parser.symbol()
        while isinstance(symbol, Field) and self._scanner.kind in (tk.DOT, tk.OPEN_BRACKET):
            symbol = self._inner_field(symbol)
        if isinstance(symbol, Routine):
            return symbol
        if not isinstance(symbol, (Field, sy.Variable)) or not ty.are_equal(
            symbol.type, property_.type
        ):
            what = "function" if is_reader else "procedure"
            raise parser.error(position, f"expected a {what}, or a field of the property's type")
        return symbol

    def _inner_field(self, field: Field) -> Field:
        parser, type_ = self._parser, field.type
        inner_type, offset = NO_TYPE, 0
        if parser.accept(tk.DOT):
            key = parser.identifier().lower()
            inner = type_.find(key) if isinstance(type_, Structure) else None
            if isinstance(inner, Field) and type_.kind != ty.CLASS and not inner.width:
                inner_type, offset = inner.type, inner.offset
        elif type_.kind == ty.ARRAY and not ty.element_bits(type_):
            parser.expect(tk.OPEN_BRACKET)
            while type_.kind == ty.ARRAY and not ty.element_bits(type_):
                inner_type = ty.element_of(type_)
                offset += (parser.expressions.bound().value - type_.low) * inner_type.size
                type_ = inner_type if parser.accept(tk.COMMA) else NO_TYPE
            if type_ is not NO_TYPE:
                raise parser.error(self._scanner.position, "expected a part of the field")
            parser.expect(tk.CLOSE_BRACKET)
        if inner_type is NO_TYPE:
            raise parser.error(self._scanner.position, "expected a part of the field")
        return Field(field.name, inner_type, field.position, field.offset + offset)

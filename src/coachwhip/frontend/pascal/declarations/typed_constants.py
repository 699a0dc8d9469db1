"""The initial values of typed constants and variables."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.codegen.folding import signed_word
from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal.declarations.interfaces import guid_of
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Field
from coachwhip.frontend.pascal.model.tree import (
    AddressOf,
    Aggregate,
    Binary,
    Constant,
    Convert,
    Dereference,
    Element,
    Expression,
    LinkAddress,
    Part,
    RealConstant,
    StringConstant,
    TypeInformation,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.frontend.pascal.rules.values import check_field_order
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.bit_packing import packed_parts
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, u8

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def static_address(value: Expression) -> tuple[Expression | None, int] | None:
    """An address that the linker can work out: a variable, name or literal, and an offset."""
    if isinstance(value, Constant):
        return None, value.value
    if isinstance(value, (LinkAddress, StringConstant, TypeInformation)):
        return value, 0
    if isinstance(value, Convert) and value.operand.type.size == ty.WORD <= value.type.size:
        return static_address(value.operand)
    if isinstance(value, AddressOf):
        return _static_place(value.place, 0)
    if isinstance(value, Binary) and isinstance(value.right, Constant):
        base = static_address(value.left)
        if base is not None and value.operation in (op.ADD, op.SUBTRACT):
            return base[0], base[1] + value.right.value * (1 if value.operation == op.ADD else -1)
    return None


def _static_place(place: Expression, offset: int) -> tuple[Expression | None, int] | None:
    if isinstance(place, Part):
        return _static_place(place.whole, offset + place.offset)
    if isinstance(place, Element) and isinstance(place.index, Constant):
        offset += (place.index.value - place.low) * place.type.size
        return _static_place(place.array, offset) if place.array.type.scalar == BLOCK else None
    if isinstance(place, Dereference) and isinstance(place.address, Constant):
        return None, place.address.value + offset
    if not isinstance(place, VariableUse) or place.variable.is_per_thread:
        return None
    return (place, offset) if place.variable.link_name else None


def is_fixed_address(place: Expression) -> bool:
    if isinstance(place, Part):
        return is_fixed_address(place.whole)
    if isinstance(place, Element):
        is_inside = place.array.type.scalar == BLOCK and isinstance(place.index, Constant)
        return is_inside and is_fixed_address(place.array)
    return not isinstance(place, Dereference) or isinstance(place.address, Constant)


def is_constant(value: Expression) -> bool:
    if isinstance(value, Aggregate):
        return all([is_constant(part) for _, part in value.parts])
    return isinstance(value, RealConstant) or static_address(value) is not None


def _append_number(table: BytesWriter, number: i64, size: i64) -> None:
    for index in range(size):
        table.append(u8(number >> 8 * index & 0xFF))


@final
class TypedConstants:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner

    def value(self, type_: Type) -> Expression:
        parser = self._parser
        if type_.size > limits.LARGEST_VARIABLE:
            raise parser.error(
                self._scanner.position, "a constant of more than 2 GB is not supported"
            )
        parser.descend()
        value = self._value(type_)
        parser.depth -= 1
        return value

    def _value(self, type_: Type) -> Expression:
        parser, position = self._parser, self._scanner.position
        if self._scanner.kind == tk.OPEN:
            if type_.kind == ty.ARRAY or type_.kind == ty.DYNAMIC_ARRAY:
                return self._array(type_, tk.CLOSE)
            if isinstance(type_, Structure) and type_.scalar == BLOCK:
                return self._record(type_)
        if type_.kind == ty.DYNAMIC_ARRAY and self._scanner.kind == tk.OPEN_BRACKET:
            return self._array(type_, tk.CLOSE_BRACKET)
        value = parser.expressions.expression()
        if isinstance(value, StringConstant) and ty.is_characters(type_, ty.ARRAY):
            if len(constant_text(value) or b"") > type_.size:
                parser.error(position, f"this string has more than {type_.size} characters")
        if type_.kind == ty.RECORD and parser.interfaces.spells_guid(value, type_):
            return parser.interfaces.guid(guid_of(constant_text(value) or b"") or 0)
        value = parser.conversions.convert(value, type_, position)
        if isinstance(value, StringConstant) and constant_text(value) is not None:
            return parser.strings.convert(value, type_)
        if not is_constant(value):
            raise parser.error(position, "expected a constant")
        return value

    def _array(self, array: Type, closer: int) -> Expression:
        parser, element, position = self._parser, element_of(array), self._scanner.position
        self._scanner.advance()
        bits = ty.element_bits(array)
        # A table of numbers is kept as its bytes, which take a hundredth of the memory of nodes.
        is_table = array.kind == ty.ARRAY and element.is_ordinal() and not bits
        table = BytesWriter()
        parts: list[tuple[int, Expression]] = []
        given = 0
        if self._scanner.kind != closer:
            while not given or parser.accept(tk.COMMA):
                value = self.value(element)
                if is_table and not parts and isinstance(value, Constant):
                    _append_number(table, signed_word(value.value), element.size)
                else:
                    parts.append((given * element.size, value))
                given += 1
        parser.expect(closer)
        count = array.high - array.low + 1
        if array.kind == ty.ARRAY and given != count:
            parser.error(position, f"expected {count} elements, but there are {given}")
        if is_table:
            parts.insert(0, (0, StringConstant(array, table.getvalue())))
        if bits:
            packed = [(index * bits, bits, part[1]) for index, part in enumerate(parts)]
            parts = packed_parts(parser.standard, packed)
        return Aggregate(array, parts)

    def _record(self, record: Structure) -> Expression:
        parser = self._parser
        parser.expect(tk.OPEN)
        parts: list[tuple[int, Expression]] = []
        packed: list[tuple[int, int, Expression]] = []
        given: list[Field] = []
        if record.table_offset >= 0:
            parts.append((record.table_offset, parser.build.table(record)))
        while self._scanner.kind != tk.CLOSE:
            position = self._scanner.position
            name = parser.identifier()
            field = record.find(name.lower())
            if not isinstance(field, Field):
                raise parser.error(position, f"{record.described()} has no field '{name}'")
            if field in given:
                raise parser.error(position, f"'{name}' already has a value")
            check_field_order(parser, record, given, field, position)
            given.append(field)
            parser.expect(tk.COLON)
            if field.width:
                first = 8 * field.offset + field.first_bit
                packed.append((first, field.width, self.value(field.type)))
            else:
                parts.append((field.offset, self.value(field.type)))
            if not parser.accept(tk.SEMICOLON):
                break
        parser.expect(tk.CLOSE)
        return Aggregate(record, parts + packed_parts(parser.standard, packed))

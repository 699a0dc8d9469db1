"""Calls that follow C's rules, where those differ from ours: records by value, and `...`."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import retyped
from coachwhip.frontend.pascal.model.tree import Brackets, ByValue, Expression, RealConstant
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.platform.scalars import (
    BLOCK,
    F32,
    HAS_POINTER,
    HAS_UNION,
    I32,
    LARGEST_DESCRIBED_SHAPE,
    U8,
    Shape,
)
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def shape_of(record: Type) -> Shape:
    shape = Shape(record.size, record.alignment, [])
    if record.size <= LARGEST_DESCRIBED_SHAPE:
        _describe(shape, record, 0)
    return shape


def _describe(shape: Shape, type_: Type, offset: int) -> None:
    if type_.scalar != BLOCK:
        if type_.kind > ty.REAL and type_.kind != ty.SET:
            shape.contents |= HAS_POINTER
        shape.fields.append((offset, type_.scalar))
    elif isinstance(type_, Structure):
        end = 0
        for field in type_.fields:
            if field.width:
                size = (field.first_bit + field.width + 7) >> 3
                shape.bit_fields.append((offset + field.offset, size))
                continue
            if field.offset < end:
                shape.contents |= HAS_UNION
            end = field.offset + field.type.size
            _describe(shape, field.type, offset + field.offset)
    elif type_.kind == ty.ARRAY and not ty.element_bits(type_):
        element = element_of(type_)
        for inner in range(0, type_.size, max(element.size, 1)):
            _describe(shape, element, offset + inner)
    else:
        shape.fields.extend([(offset + index, U8) for index in range(type_.size)])


def unnamed_arguments(parser: Parser, given: list[Expression], position: int) -> list[Expression]:
    """What goes to a C function's `...`, after C's promotions. A list stands for its items."""
    standard, conversions = parser.standard, parser.conversions
    if len(given) == 1 and isinstance(given[0], Brackets):
        given = [item for item, _ in given[0].items]
    values: list[Expression] = []
    for argument in given:
        value = conversions.operand(argument, position)
        type_ = value.type
        if type_.kind == ty.LITERAL or ty.is_characters(type_, ty.ARRAY):
            value = conversions.convert(value, standard.pchar, position)
        elif type_.kind == ty.LONG_STRING:
            value = parser.casts.cast(value, standard.pchar, position)
        elif type_.kind == ty.RECORD:
            value = ByValue(value)
        elif type_.scalar == BLOCK:
            raise conversions.mismatch(value, "something that C can take", position)
        elif type_.scalar == F32 or isinstance(value, RealConstant):
            value = conversions.real(value, standard.double)
        elif type_.scalar < I32:
            value = retyped(value, standard.longint)
        values.append(value)
    return values

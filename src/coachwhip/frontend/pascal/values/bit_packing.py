"""Fields and elements that take only as many bits as their values need."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import library_call, retyped
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.tree import AddressOf, BitField, Constant, Expression, Part
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.support.native import Final

# How closely an array or a structure is packed
UNPACKED: Final = 0
BYTES: Final = 1
BITS: Final = 2


def bits_for(type_: Type) -> int:
    """How many a packed value takes, or 0 if it takes whole bytes as usual."""
    if not type_.is_ordinal():
        return 0
    if type_.kind == ty.BOOLEAN:
        return 1
    if type_.is_signed():
        return max((~type_.low).bit_length(), type_.high.bit_length() * (type_.high > 0)) + 1
    return max(type_.high.bit_length(), 1)


def _arguments(standard: Standard, field: BitField) -> list[Expression]:
    address = AddressOf(standard.pointer, field.whole)
    return [address, field.first, Constant(standard.int64, field.width)]


def reading(standard: Standard, field: BitField) -> Expression:
    name = "SignedBits" if field.type.is_signed() else "Bits"
    return retyped(library_call(name, _arguments(standard, field), standard.int64), field.type)


def writing(standard: Standard, field: BitField, value: Expression) -> Expression:
    return library_call("PutBits", [*_arguments(standard, field), retyped(value, standard.int64)])


def packed_parts(
    standard: Standard, values: list[tuple[int, int, Expression]]
) -> list[tuple[int, Expression]]:
    """The bytes of a typed constant, from the first bit, width and value of each packed part."""
    contents: dict[int, int] = {}
    for first, width, value in values:
        bits = (value.value if isinstance(value, Constant) else 0) & (1 << width) - 1
        bits <<= first & 7
        for index in range(((first & 7) + width + 7) >> 3):
            offset = (first >> 3) + index
            contents[offset] = contents.get(offset, 0) | bits >> 8 * index & 255
    return [(offset, Constant(standard.byte, byte)) for offset, byte in contents.items()]


def packed_array(element: Type, index: Type) -> Type:
    array = ty.array_of(element, index, index.low, index.high)
    bits = bits_for(element)
    if bits and bits != 8 * element.size:
        array.bits = bits
        array.size = ((index.high - index.low + 1) * bits + 7) >> 3
        array.alignment = 1
    return array


def field_of(
    standard: Standard, type_: Type, whole: Expression, first: int, width: int
) -> BitField:
    return BitField(type_, Part(standard.untyped, whole, 0), Constant(standard.int64, first), width)

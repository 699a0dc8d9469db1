"""How values are passed (tool conventions, BasicCABI.md).

An aggregate that holds one scalar travels as that scalar, and an empty one not at all. Any other
goes by the address of a copy. A scalar of 128 bits is passed as two i64s, and returned in memory.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.backend.wasm.code import value_type
from coachwhip.objfile.wasm import opcodes
from coachwhip.objfile.wasm.encoding import signature_of
from coachwhip.platform.scalars import (
    BLOCK,
    F128,
    HAS_FLEXIBLE_ARRAY,
    U128,
    VOID,
    Shape,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, i64, u8

VARIADIC_SLOT: Final = 4  # the least size and alignment of an unnamed argument


def passed_as(shape: Shape) -> i64:
    """A scalar type; or VOID for nothing, U128 for two words, and BLOCK for an address."""
    leaves = len(shape.fields) + len(shape.bit_fields) - shape.unnamed_bit_fields
    if shape.size == 0 or (shape.unnamed_bit_fields and not leaves):
        return VOID
    if leaves != 1 or shape.vector_count or shape.contents & HAS_FLEXIBLE_ARRAY:
        return BLOCK
    type_ = shape.fields[0][1] if shape.fields else unsigned_of_size(shape.natural_alignment)
    if size_of(type_) != shape.size:
        return BLOCK
    return U128 if type_ >= F128 else type_


def returned_as(type_: i64, shape: Shape | None) -> i64:
    """A scalar type, VOID, or BLOCK for memory whose address is the first argument."""
    if shape is None:
        return type_
    type_ = passed_as(shape)
    return BLOCK if type_ == U128 else type_


def result_type(returned: i64) -> i64:
    return opcodes.NO_TYPE if returned == VOID or returned == BLOCK else value_type(returned)


def add_parameter(types: BytesWriter, passed: i64) -> None:
    if passed == U128:
        types.append(opcodes.I64_TYPE)
        types.append(opcodes.I64_TYPE)
    elif passed != VOID:
        types.append(u8(opcodes.I32_TYPE if passed == BLOCK else value_type(passed)))


def declared_signature(parameters: list[Shape], result: Shape | None, is_variadic: bool) -> bytes:
    types = BytesWriter()
    returned = returned_as(VOID, result)
    if returned == BLOCK:
        add_parameter(types, BLOCK)
    for parameter in parameters:
        add_parameter(types, passed_as(parameter))
    if is_variadic:
        add_parameter(types, BLOCK)
    return signature_of(types.getvalue(), result_type(returned))

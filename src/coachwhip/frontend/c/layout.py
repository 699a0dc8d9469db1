"""Where the members of a structure or union go, by the System V rules that gcc follows."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.scopes import Tag
from coachwhip.frontend.c.types import (
    ARRAY,
    COMPLEX,
    POINTER,
    RECORD,
    VECTOR,
    CType,
    Member,
    tag_of,
)
from coachwhip.platform.description import Platform
from coachwhip.platform.scalars import (
    BLOCK,
    F64,
    F128,
    HAS_COMPLEX,
    HAS_EMPTY_ELEMENTS,
    HAS_FLEXIBLE_ARRAY,
    HAS_PACKED_RECORD,
    HAS_POINTER,
    HAS_UNION,
    HAS_ZERO_LENGTH_ARRAY,
    LARGEST_DESCRIBED_SHAPE,
    Shape,
    is_float,
    scalar_shape,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import i64


def aligned(offset: i64, alignment: i64) -> i64:
    return (offset + alignment - 1) & -alignment


def lay_out(
    tag: Tag, is_packed: bool, least_alignment: i64, packing: i64, platform: Platform
) -> None:
    """Place the members and complete the type. `packing` is `#pragma pack`'s limit, or 0."""
    next_bit: i64 = 0
    end: i64 = 0
    alignment = max(least_alignment, i64(1))
    for member in tag.members:
        if tag.keyword == tk.UNION:
            next_bit = 0
        asked = member.alignment
        packed = is_packed or member.is_packed
        if packing and member.width >= 0:
            packed = False  # for a bit-field, gcc lets the pragma overrule the attribute
        member.alignment = max(i64(1) if packed else member.type.alignment, asked)
        limit = packing if member.width != 0 else i64(0)
        if limit:
            member.alignment = min(member.alignment, limit)
        if member.width < 0:
            member.offset = aligned((next_bit + 7) >> 3, member.alignment)
            next_bit = (member.offset + max(member.type.size, i64(0))) * 8
        else:
            if asked:
                next_bit = aligned(next_bit, (min(asked, limit) if limit else asked) * 8)
            next_bit = _place_bit_field(member, next_bit, packed or packing != 0)
        if member.width < 0 or member.name is not None:
            alignment = max(alignment, member.alignment)
        elif platform.unnamed_bit_fields_align:
            if member.width == 0:  # which no packing affects
                member.alignment = max(member.alignment, member.type.alignment)
            alignment = max(alignment, member.alignment)
        end = max(end, next_bit)
    tag.type.complete(aligned((end + 7) >> 3, alignment), alignment, BLOCK, 0)


def _place_bit_field(member: Member, bit: i64, may_straddle: bool) -> i64:
    unit = member.type.alignment * 8
    straddles = (bit & (unit - 1)) + member.width > max(member.type.size * 8 & -unit, i64(0))
    if member.width == 0 or (straddles and not may_straddle):
        bit = aligned(bit, unit)
    member.offset = bit >> 3
    member.first_bit = bit & 7
    return bit + member.width


def shape_of(type_: CType) -> Shape:
    if type_.scalar != BLOCK:
        return scalar_shape(type_.scalar)
    tag = type_.tag
    if tag is not None and tag.shape is not None:
        return tag.shape
    shape = Shape(type_.size, type_.plain.alignment, [])
    if type_.size <= max(LARGEST_DESCRIBED_SHAPE, 2 * shape.alignment):
        _describe(shape, type_, 0, {})
    shape.is_complex = type_.kind == COMPLEX
    if tag is not None:
        shape.natural_alignment = max([1, *[_own_alignment(member) for member in tag.members]])
        shape.is_padding = _is_padding(tag)
        tag.shape = shape
    return shape


def _is_padding(tag: Tag) -> bool:
    pending, seen = [tag], {tag}
    while pending:
        for member in pending.pop().members:
            type_ = member.type
            if type_.size <= 0 or (member.width >= 0 and member.name is None):
                continue
            while type_.kind == ARRAY:
                type_ = type_.base
            if type_.kind != RECORD:
                return False
            if (inner := tag_of(type_)) not in seen:
                seen.add(inner)
                pending.append(inner)
    return True


def _own_alignment(member: Member) -> i64:
    return member.alignment if member.width < 0 else max(member.alignment, member.type.alignment)


def _describe(shape: Shape, type_: CType, offset: i64, visits: dict[tuple[Tag, int], int]) -> None:
    if type_.kind == RECORD:
        tag = tag_of(type_)
        # Unions and empty structures can lay one type at one offset any number of times. No
        # convention tells two of them from more.
        count = visits.get((tag, offset), 0)
        if count == 2:
            return
        visits[tag, offset] = count + 1
        if tag.keyword == tk.UNION:
            shape.contents |= HAS_UNION if type_.size else HAS_EMPTY_ELEMENTS
        for member in tag.members:
            if member.width < 0:
                _describe(shape, member.type, offset + member.offset, visits)
            elif member.width or (tag.keyword == tk.UNION and type_.size):
                # gcc overlooks one of zero width only in a structure.
                size = (member.first_bit + max(member.width, i64(1)) + 7) >> 3
                shape.bit_fields.append((offset + member.offset, size))
                shape.unnamed_bit_fields += i64(member.name is None)
        if type_.size and shape.fields and type_.plain.alignment < size_of(shape.fields[0][1]):
            shape.contents |= HAS_PACKED_RECORD
    elif type_.kind == VECTOR:
        shape.vector_count += 1
        shape.fields.append((offset, _vector_type(type_)))
    elif type_.kind == ARRAY or type_.kind == COMPLEX:
        if type_.kind == COMPLEX:
            shape.contents |= HAS_COMPLEX
        if type_.length <= 0:
            shape.contents |= HAS_FLEXIBLE_ARRAY if type_.length else HAS_ZERO_LENGTH_ARRAY
        elif type_.size == 0:
            shape.contents |= HAS_EMPTY_ELEMENTS
            _describe(shape, type_.base, offset, visits)
        else:
            for index in range(type_.length):
                _describe(shape, type_.base, offset + index * type_.base.size, visits)
    else:
        if type_.kind == POINTER:
            shape.contents |= HAS_POINTER
        shape.fields.append((offset, type_.scalar))


def _vector_type(vector: CType) -> i64:
    """A vector travels as the float of its size would, whatever its lanes are."""
    if vector.size == 8 or vector.size == 16:
        return F64 if vector.size == 8 else F128
    if vector.size < 8 and is_float(vector.base.scalar):
        return vector.base.scalar
    return unsigned_of_size(vector.size)

"""C's types (C17 6.2.5). Whatever an operation needs to know of a type is one field read."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.frontend.c.names import Name
from coachwhip.platform.scalars import BLOCK, Shape
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.scopes import Binding, Tag

# Kinds, in an order that lets a class of them be tested by range.
VOID: Final = 0
BOOL: Final = 1
INTEGER: Final = 2  # enumerations too
FLOAT: Final = 3
POINTER: Final = 4
COMPLEX: Final = 5
VECTOR: Final = 6
RECORD: Final = 7
ARRAY: Final = 8
FUNCTION: Final = 9

# Qualifiers
CONST: Final = 1
VOLATILE: Final = 2
RESTRICT: Final = 4
ATOMIC: Final = 8

# In place of a size or a length
INCOMPLETE: Final = -1
VARIABLE: Final = -2

# An integer's rank is four times its width, plus a tie-breaker. Every float ranks above them.
INT_RANK: Final = 128
FLOAT_RANK: Final = 1024


@final
class CType:
    """A type. Its qualified and realigned variants all have the same `plain` type."""

    def __init__(
        self, kind: i64, scalar: i64, size: i64, base: CType | None, plain: CType | None
    ) -> None:
        self.kind: Final = kind
        self.scalar = scalar  # the machine type
        self.size = size
        self.alignment: i64 = size if size > 0 else 1
        self.qualifiers: i64 = 0
        self.rank: i64 = 0
        self.length: i64 = 0  # of an array or vector
        self.precision: i64 = 0  # of the value of a bit-field wider than `int`, or else 0
        self.is_variably_modified = False
        self.is_promoted = False  # an arithmetic type that is its own common type with itself
        self.name = ""
        self.tag: Tag | None = None
        self.signature: Signature | None = None
        self.bound: Bound | None = None
        self.pointer: CType | None = None  # to this type
        self.next_variant: CType | None = None
        # What it points to, holds or returns.
        self.base: Final[CType] = self if base is None else base
        self.plain: Final[CType] = self if plain is None else plain
        # How far a walk over its parts can recurse. None follows a pointer into a structure.
        self.depth: i64 = 0
        if base is not None and (kind != POINTER or base.kind != RECORD):
            self.depth = base.plain.depth + 1

    def is_integer(self) -> bool:
        return BOOL <= self.kind <= INTEGER

    def is_real(self) -> bool:
        return BOOL <= self.kind <= FLOAT

    def is_arithmetic(self) -> bool:
        return BOOL <= self.kind <= FLOAT or self.kind == COMPLEX

    def is_scalar(self) -> bool:
        return BOOL <= self.kind <= COMPLEX

    def is_signed(self) -> bool:
        return self.scalar & 1 != 0

    def is_complete(self) -> bool:
        """Whether it is an object type whose size is known, if only at run time."""
        return self.size != INCOMPLETE

    def holds(self, value: int, field_width: int = 0) -> bool:
        """Whether an integer type, or a bit-field of it, can represent the value."""
        width = field_width or (1 if self.kind == BOOL else int(self.size) * 8)
        if self.is_signed():
            return (~value if value < 0 else value).bit_length() < width
        return value >= 0 and value.bit_length() <= width

    def element(self) -> CType:
        """What an array of any number of dimensions is made of; any other type itself."""
        type_ = self
        while type_.kind == ARRAY:
            type_ = type_.base
        return type_

    def variant(self, qualifiers: i64, alignment: i64) -> CType:
        """Find or make the variant of a type that is not an array."""
        plain = self.plain
        found: CType | None = plain
        while found is not None:
            if found.qualifiers == qualifiers and found.alignment == alignment:
                return found
            found = found.next_variant
        made = plain.copy(plain)
        made.qualifiers = qualifiers
        made.alignment = alignment
        made.next_variant = plain.next_variant
        plain.next_variant = made
        return made

    def copy(self, plain: CType | None) -> CType:
        base = None if self.base is self else self.base
        made = CType(self.kind, self.scalar, self.size, base, plain)
        made.alignment = self.alignment
        made.rank = self.rank
        made.length = self.length
        made.precision = self.precision
        made.is_variably_modified = self.is_variably_modified
        made.name = self.name
        made.tag = self.tag
        made.signature = self.signature
        made.bound = self.bound
        return made

    def complete(self, size: i64, alignment: i64, scalar: i64, rank: i64) -> None:
        """Give a tagged type, and the variants made while it was incomplete, their layout."""
        variant: CType | None = self
        while variant is not None:
            variant.size = size
            variant.alignment = max(alignment, variant.alignment)
            variant.scalar = scalar
            variant.rank = rank
            variant = variant.next_variant


@final
class Signature:
    """A function type's parameters. Without a prototype, those of an old-style definition."""

    def __init__(self, parameters: list[Binding], has_prototype: bool, is_variadic: bool) -> None:
        self.parameters: Final = parameters
        self.has_prototype: Final = has_prototype
        self.is_variadic: Final = is_variadic
        # What else the parameter list declared, which the function's body can see.
        self.inner_tags: list[Tag] | None = None


@final
class Bound:
    """The length of a variable-length array."""

    def __init__(self, token_index: i64) -> None:
        self.token_index: Final = token_index  # of its expression; -1 for `[*]`
        self.size: Cell | None = None  # storage with the array's size in bytes


@final
class Member:
    def __init__(self, name: Name | None, type_: CType, position: i64) -> None:
        self.name: Final = name
        self.type: Final = type_
        self.position: Final = position
        self.index: i64 = 0  # in its tag's members; of the anonymous one that it is inside, if any
        self.offset: i64 = 0
        self.first_bit: i64 = 0  # from `offset`
        self.width: i64 = -1  # of a bit-field
        self.alignment: i64 = 0  # as asked for, and after layout as given
        self.is_packed = False
        self.is_enclosed_array = False  # another member follows, so it cannot be overallocated
        self.written_as: Binding | None = None  # the typedef that its specifiers named


def qualified(type_: CType, qualifiers: i64) -> CType:
    """Add qualifiers. An array's go to its elements (C17 6.7.3p10)."""
    if qualifiers & ~type_.qualifiers == 0 or type_.kind == FUNCTION:
        return type_
    if type_.kind == ARRAY:
        return with_element(type_, qualified(type_.base, qualifiers))
    alignment = type_.alignment
    size = type_.size
    if qualifiers & ATOMIC and 0 < size <= 16 and size & (size - 1) == 0:
        alignment = max(alignment, size)
    return type_.variant(type_.qualifiers | qualifiers, alignment)


def unqualified(type_: CType) -> CType:
    return with_element(type_, unqualified(type_.base)) if type_.kind == ARRAY else type_.plain


def realigned(type_: CType, alignment: i64) -> CType:
    if type_.kind != ARRAY:
        return type_.variant(type_.qualifiers, alignment)
    array = type_.copy(None)
    array.alignment = alignment
    return array


def array_of(element: CType, length: i64) -> CType:
    size = length if length < 0 else VARIABLE if element.size < 0 else length * element.size
    array = CType(ARRAY, BLOCK, size, element, None)
    array.alignment = element.alignment
    array.length = length
    array.is_variably_modified = element.is_variably_modified or length == VARIABLE
    return array


def with_element(array: CType, element: CType) -> CType:
    made = array_of(element, array.length)
    made.alignment = array.alignment
    made.bound = array.bound
    return made


def function_returning(result: CType, signature: Signature) -> CType:
    function = CType(FUNCTION, BLOCK, INCOMPLETE, result, None)
    function.signature = signature
    function.is_variably_modified = result.is_variably_modified
    return function


def signature_of(function: CType) -> Signature:
    signature = function.signature
    assert signature is not None
    return signature


def tag_of(type_: CType) -> Tag:
    tag = type_.tag
    assert tag is not None
    return tag


def shape_or_none(type_: CType) -> Shape | None:
    """How a calling convention sees a type that is passed as a block."""
    if type_.scalar != BLOCK:
        return None
    from coachwhip.frontend.c.layout import shape_of

    return shape_of(type_)

"""Pascal's types, with their layout."""

from __future__ import annotations

from coachwhip.platform import scalars
from coachwhip.platform.scalars import BLOCK, U64, VOID
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.model.symbols import Field, Property, Routine, Symbol
    from coachwhip.frontend.pascal.model.tree import Expression

WORD: Final = 8  # the size of a pointer
ADDRESS: Final = U64

# Kinds of type. The first four are the ordinals.
INTEGER: Final = 0
BOOLEAN: Final = 1
CHARACTER: Final = 2
ENUMERATION: Final = 3
REAL: Final = 4
POINTER: Final = 5
NIL: Final = 6
CLASS: Final = 7
CLASS_REFERENCE: Final = 8
INTERFACE: Final = 9
PROCEDURAL: Final = 10
SHORT_STRING: Final = 11
LONG_STRING: Final = 12
LITERAL: Final = 13  # of a string constant, which becomes whatever kind of string is wanted
ARRAY: Final = 14
DYNAMIC_ARRAY: Final = 15
OPEN_ARRAY: Final = 16
SET: Final = 17
RECORD: Final = 18
OBJECT: Final = 19
FILE: Final = 20
TEXT: Final = 21
UNTYPED: Final = 22  # of an untyped parameter, and of what an untyped pointer points to
NOTHING: Final = 23  # of what has no value, or none until its use is known

# How a parameter is passed
BY_VALUE: Final = 0
CONST: Final = 1
CONST_REFERENCE: Final = 2
VAR: Final = 3
OUT: Final = 4

# The operators by which a record manages itself, in the order of System's `TOperators`
MANAGEMENT: Final = (
    *("operator initialize", "operator finalize"),
    *("operator addref", "operator copy"),
)

# What is passed along with a call of a procedural value
PLAIN: Final = 0
OF_OBJECT: Final = 1
NESTED: Final = 2


class Type:
    def __init__(self, kind: int, name: str, size: int, alignment: int, scalar: int) -> None:
        self.kind: Final = kind
        self.name = name  # empty if it has none
        self.tag = ""  # a name that no other type has, if it was declared
        self.size = size
        self.alignment = alignment
        self.scalar = scalar  # its machine type
        self.is_managed = kind == LONG_STRING or kind == DYNAMIC_ARRAY
        self.has_operators = False  # it is, or holds, a record with `Initialize` or the like
        # The values of an ordinal, the indexes of an array or the members of a set.
        self.low = 0
        self.high = 0
        self.scale = 0  # how many of what a fixed-point type stores make one
        self.depth = 0  # how many levels of other types it is made of
        self.original: Type = self  # for `type T = type U`, that of U

    def described(self) -> str:
        return self.name or self.spelled_out()

    def identity(self) -> str:
        return self.tag or self.described()

    def full_name(self) -> str:
        """As it shows in the name of a specialisation."""
        return f"{self.tag.partition('.')[0] or 'System'}.{self.described()}"

    def spelled_out(self) -> str:
        return "an unnamed type"

    def is_ordinal(self) -> bool:
        return self.kind <= ENUMERATION

    def is_string(self) -> bool:
        """Of bytes."""
        return SHORT_STRING <= self.kind <= LITERAL and not self.is_wide_string()

    def is_variant(self) -> bool:
        """The unit Variants declares it, as a record with operators."""
        record = self.original
        return (
            isinstance(record, Structure) and record.name == "Variant" and record.unit == "variants"
        )

    def is_wide_string(self) -> bool:
        return self.kind == LONG_STRING and element_of(self).size == 2

    def is_signed(self) -> bool:
        return self.low < 0

    def fits_signed(self) -> bool:
        """fpc takes a subrange such as `0..100` for a part of the signed type of its size."""
        return self.high < 1 << 8 * self.size - 1

    def includes(self, other: Type) -> bool:
        return self.low <= other.low and other.high <= self.high


NO_TYPE: Final = Type(NOTHING, "no value", 0, 1, VOID)
# Of what a reported error left undefined. A message that names it would only repeat that error.
UNKNOWN: Final = Type(RECORD, "<unknown>", 1, 1, BLOCK)


def _depth_over(parts: list[Type]) -> int:
    """No walk of a type goes on into a class or an interface that it mentions."""
    return 1 + max([0] + [part.depth for part in parts if part.kind not in (CLASS, INTERFACE)])


def integer_scalar(size: int, is_signed: bool) -> int:
    return scalars.unsigned_of_size(size) - int(is_signed)


def size_for_range(low: int, high: int) -> int:
    for size in (1, 2, 4):
        half = 1 << size * 8 - 1
        if (low >= 0 and high < 2 * half) or (-half <= low and high < half):
            return size
    return 8


@final
class Ordinal(Type):
    def __init__(self, kind: int, name: str, size: int, low: int, high: int) -> None:
        super().__init__(kind, name, size, size, integer_scalar(size, low < 0))
        self.low = low
        self.high = high
        self.base: Ordinal = self  # what a subrange is a part of
        self.members: list[tuple[str, int]] = []  # of an enumeration

    def spelled_out(self) -> str:
        if self.members:
            return f"({self.members[0][0]}, ...)"
        return f"{self.low}..{self.high}"


@final
class Container(Type):
    """A pointer, class reference, array, string, set or typed file: a type with an element."""

    def __init__(self, kind: int, element: Type, size: int, alignment: int, scalar: int) -> None:
        super().__init__(kind, "", size, alignment, scalar)
        self.element = element
        is_link = kind in (POINTER, CLASS_REFERENCE) and isinstance(element, Structure)
        self.depth = 1 if is_link else _depth_over([element])
        self.index = NO_TYPE  # of a static array
        self.first_byte = 0  # a packed set leaves out the bytes before this one
        self.bits = 0  # of each element of a bit-packed array
        self.has_arithmetic = True  # of a pointer, whatever `{$pointermath}` says where it is used
        self.is_open = False  # a short string parameter whose capacity is passed with it

    def identity(self) -> str:
        return self.tag or self.name or f"{self.spelled_out()}({self.element.identity()})"

    def spelled_out(self) -> str:
        element = self.element.name or "..."
        if self.kind == ARRAY:
            return f"array[{self.low}..{self.high}] of {element}"
        if self.kind == SHORT_STRING:
            return f"string[{self.high}]"
        prefixes = {POINTER: "^", CLASS_REFERENCE: "class of ", SET: "set of ", FILE: "file of "}
        return prefixes.get(self.kind, "array of ") + element


def reference_to(kind: int, element: Type) -> Container:
    return Container(kind, element, WORD, WORD, ADDRESS)


def array_of(element: Type, index: Type, low: int, high: int) -> Container:
    array = Container(ARRAY, element, (high - low + 1) * element.size, element.alignment, BLOCK)
    array.index = index
    array.low = low
    array.high = high
    array.is_managed, array.has_operators = element.is_managed, element.has_operators
    return array


def short_string(character: Type, capacity: int) -> Container:
    string = Container(SHORT_STRING, character, capacity + 1, 1, BLOCK)
    string.high = capacity
    return string


def set_of(element: Type, packing: int) -> Container:
    """A set within bits 0 to 31 is a scalar, unless `packing` leaves out its first bytes."""
    first, size = 0, 4 if element.high < 32 else 32
    if packing:
        first = element.low >> 3 & -packing
        size = ((element.high >> 3) + packing & -packing) - first
        size += int(size == 3)
    scalar = integer_scalar(size, False) if element.high < 32 and not first else BLOCK
    alignment = WORD if size > 4 else size
    result = Container(SET, element, size, alignment, scalar)
    result.first_byte = first
    result.low = element.low
    result.high = element.high
    return result


def element_of(type_: Type) -> Type:
    return type_.element if isinstance(type_, Container) else NO_TYPE


def element_bits(type_: Type) -> int:
    return type_.bits if isinstance(type_, Container) else 0


def is_characters(type_: Type, kind: int) -> bool:
    """Whether it is a pointer to, or an array of, `Char`."""
    element = element_of(type_)
    is_character = element.kind == CHARACTER and element.size == 1
    return type_.kind == kind and is_character and not element_bits(type_)


@final
class Structure(Type):
    """A record, object, class or interface."""

    def __init__(self, kind: int, name: str, unit: str) -> None:
        is_class = kind == CLASS or kind == INTERFACE
        size, alignment = (WORD, WORD) if is_class else (0, 1)
        super().__init__(kind, name, size, alignment, ADDRESS if is_class else BLOCK)
        self.unit: Final = unit
        self.parent: Structure | None = None
        self.outer: Structure | None = None  # whose declaration this one is inside
        self.extended: Type | None = None  # what a helper adds its members to
        self.members: Final[dict[str, Symbol]] = {}
        self.fields: Final[list[Field]] = []  # with the inherited ones
        self.virtuals: Final[list[Routine]] = []
        self.implemented: Final[list[Implementation]] = []  # with the inherited ones
        self.guid = 0  # an interface's 16 bytes, as a little-endian number
        self.guid_text = b""  # as it was written
        self.unit_name = ""
        self.instance_size = 0
        self.table_offset = -1  # where an instance points to its method table, if it does
        self.table_name = b""
        self.handlers: Final[dict[bytes, Routine]] = {}  # by message, with the inherited ones
        self.published: Final[dict[str, Property]] = {}  # with the inherited ones
        self.published_members: Final[list[Symbol]] = []  # its own methods and fields
        self.publishes = False  # its members, unless they say otherwise
        self.is_complete = False
        self.is_sealed = False
        self.is_abstract = False
        self.is_forward = False  # it has been named, but its declaration has not begun
        self.interfaces: Final[list[Structure]] = []  # that it or an ancestor lists
        self.reference: Final = reference_to(CLASS_REFERENCE, self)

    def spelled_out(self) -> str:
        return "record"

    def find(self, key: str) -> Symbol | None:
        owner: Structure | None = self
        while owner is not None:
            symbol = owner.members.get(key)
            if symbol is not None:
                return symbol
            owner = owner.parent
        return None

    def measure_depth(self) -> None:
        inherited = 0 if self.parent is None else self.parent.depth + 1
        self.depth = max(inherited, _depth_over([field.type for field in self.fields]))

    def enclosing(self) -> list[Structure]:
        """Those whose members a method sees, the innermost last."""
        return [self] if self.outer is None else [*self.outer.enclosing(), self]

    def distance_to(self, ancestor: Type) -> int:
        """How many generations lie between them, or -1."""
        distance = 0
        owner: Structure | None = self
        while owner is not None and owner is not ancestor:
            owner = owner.parent
            distance += 1
        return -1 if owner is None else distance


@final
class Implementation:
    """How a class provides an interface."""

    def __init__(self, interface: Structure, offset: int, methods: list[Routine]) -> None:
        self.interface: Final = interface
        self.offset: Final = offset  # of the hidden field that a value of the interface points to
        self.methods: Final = methods
        self.delegate: Property | None = None  # with `implements`; then it has no field or methods


def implementation(class_: Type, interface: Type) -> Implementation | None:
    found: Implementation | None = None
    for each in class_.implemented if isinstance(class_, Structure) else []:
        if each.interface is interface or (found is None and descends(each.interface, interface)):
            found = each
    return found


def descends(type_: Type, ancestor: Type) -> bool:
    return isinstance(type_, Structure) and type_.distance_to(ancestor) >= 0


def conforms(type_: Type, constraint: Type) -> bool:
    """Whether it descends from it, or is a class that lists that very interface."""
    if not isinstance(type_, Structure) or not isinstance(constraint, Structure):
        return False
    if type_.parent is None and not type_.is_complete and type_.kind == constraint.kind:
        return constraint.parent is None or not type_.is_forward  # its ancestors are not known yet
    return descends(type_, constraint) or constraint in type_.interfaces


@final
class Parameter:
    def __init__(self, name: str, type_: Type, mode: int, position: int) -> None:
        self.name = name
        self.type: Final = type_
        self.mode: Final = mode
        self.position: Final = position
        self.default: Expression | None = None
        # Whether the argument's address is passed. The callee copies a block passed by value.
        self.is_indirect: Final = mode >= CONST_REFERENCE or type_.scalar == BLOCK
        self.has_bound = type_.kind == OPEN_ARRAY or (
            isinstance(type_, Container) and type_.is_open
        )

    def described(self) -> str:
        return ["", "const ", "constref ", "var ", "out "][self.mode] + self.type.described()


@final
class Signature(Type):
    """A routine's parameters and result, and the type of a procedural variable."""

    def __init__(self, parameters: list[Parameter], result: Type, context: int) -> None:
        is_plain = context == PLAIN
        size, scalar = (WORD, ADDRESS) if is_plain else (2 * WORD, BLOCK)
        super().__init__(PROCEDURAL, "", size, WORD, scalar)
        self.parameters: Final = parameters
        self.result: Final = result
        self.depth = _depth_over([result, *[parameter.type for parameter in parameters]])
        self.context: Final = context
        self.follows_c = False  # it is `cdecl` or `external`
        self.is_variadic = False

    def spelled_out(self) -> str:
        text = "(" + ", ".join([parameter.described() for parameter in self.parameters]) + ")"
        if self.result is NO_TYPE:
            text = "procedure" + text
        else:
            text = f"function{text}: {self.result.described()}"
        return text + ["", " of object", " is nested"][self.context]

    def returns_in_memory(self) -> bool:
        """Whether the caller passes a place for the result, as a first parameter."""
        result = self.result
        return (result.scalar == BLOCK or result.is_managed) and not self.is_as_in_c(result)

    def is_as_in_c(self, type_: Type) -> bool:
        """Whether a value of this type is a block that is passed as C passes structures."""
        return self.follows_c and type_.kind == RECORD and not type_.is_managed and type_.size > 0

    def passes_like(self, other: Signature) -> bool:
        """For one that it matches: whether the same machine code can call both."""
        if self.follows_c == other.follows_c:
            return self.is_variadic == other.is_variadic
        foreign = self if self.follows_c else other
        for parameter in self.parameters:
            if parameter.mode <= CONST and foreign.is_as_in_c(parameter.type):
                return False
        return not foreign.is_as_in_c(self.result) and not foreign.is_variadic

    def needs_arguments(self) -> bool:
        return len(self.parameters) > 0 and self.parameters[0].default is None

    def takes_same_as(self, other: Signature, with_modes: bool) -> bool:
        if len(self.parameters) != len(other.parameters):
            return False
        for index, mine in enumerate(self.parameters):
            theirs = other.parameters[index]
            if not are_equal(mine.type, theirs.type) or (with_modes and mine.mode != theirs.mode):
                return False
        return True

    def matches(self, other: Signature) -> bool:
        return self.takes_same_as(other, True) and are_equal(self.result, other.result)


def are_equal(first: Type, second: Type) -> bool:
    """Whether a variable of one type may be passed as a `var` parameter of the other."""
    if first.original is second.original:
        return True
    if first.kind != second.kind or first.size != second.size:
        return False
    same_range = first.low == second.low and first.high == second.high
    if isinstance(first, Ordinal) and isinstance(second, Ordinal):
        return same_range and (first.kind != ENUMERATION or first.base is second.base)
    if isinstance(first, Signature) and isinstance(second, Signature):
        is_alike = first.context == second.context and first.matches(second)
        return is_alike and first.passes_like(second)
    if isinstance(first, Container) and isinstance(second, Container):
        if first.element.depth >= first.depth:  # it was declared later, so may lead back here
            return same_range and first.element.original is second.element.original
        return same_range and first.bits == second.bits and are_equal(first.element, second.element)
    return first.kind == REAL and first.scale == second.scale


def are_related_ordinals(first: Type, second: Type) -> bool:
    if isinstance(first, Ordinal) and isinstance(second, Ordinal) and first.kind == second.kind:
        return first.kind != ENUMERATION or first.base is second.base
    return False

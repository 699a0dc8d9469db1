"""What names stand for, and the scopes that hold them."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell, Label
from coachwhip.codegen.values import NO_CELL
from coachwhip.frontend.pascal.model.types import NO_TYPE, Signature, Structure, Type
from coachwhip.support.native import TYPE_CHECKING, Final, final, mypyc_attr

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.generics.templates import Template
    from coachwhip.frontend.pascal.model.tree import Expression, Statement

PUBLIC: Final = 0
PROTECTED: Final = 1
PRIVATE: Final = 2
STRICT_PROTECTED: Final = 3
STRICT_PRIVATE: Final = 4

DEFAULT_PROPERTY: Final = "default property"  # a second name that a structure has for it
NO_DEFAULT: Final = -1 << 31  # as the default value of a property

# Kinds of routine
ORDINARY: Final = 0
METHOD: Final = 1
CONSTRUCTOR: Final = 2
DESTRUCTOR: Final = 3
CLASS_METHOD: Final = 4
STATIC_METHOD: Final = 5


class Symbol:
    def __init__(self, name: str, type_: Type, position: int) -> None:
        self.name = name
        self.type = type_
        self.position = position
        self.owner: Structure | None = None  # of a member
        self.visibility = PUBLIC


@final
class TypeName(Symbol):
    pass


@final
class Intrinsic(Symbol):
    """A routine that is expanded where it is called."""


@final
class Unsupported(Symbol):
    """A name that is known, but cannot be used."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(name, NO_TYPE, 0)
        self.problem: Final = problem


@final
class Alias(Symbol):
    """A constant, or a variable that is `absolute`."""

    def __init__(self, name: str, meaning: Expression, position: int) -> None:
        super().__init__(name, meaning.type, position)
        self.meaning: Final = meaning


@final
class Variable(Symbol):
    def __init__(self, name: str, type_: Type, position: int, body: Body | None) -> None:
        super().__init__(name, type_, position)
        self.body = body  # None if it is static
        self.link_name = b""
        self.initial: Expression | None = None  # of a static one
        self.bound: Variable | None = None  # holds `High` of an open array or string
        self.least_alignment = 1  # from `{$codealign}`
        self.is_parameter = False
        self.is_indirect = False  # its storage holds its address
        self.is_read_only = False
        self.is_exported = False
        self.is_per_thread = False
        self.is_counter = False  # of a `for` loop that is being parsed
        self.is_typed_constant = False
        self.is_unset = False  # a local, at this point of the text
        self.has_address = False
        self.is_captured = False  # by a nested routine
        self.is_volatile = False  # it changes inside `try`
        self.mentions = 1  # in expressions; it starts at 0 where none may be needed
        self.uses = 1  # how many expressions have this temporary
        # Where lowering puts a local: in a cell of its own, or in its routine's frame record.
        self.cell: Cell = NO_CELL
        self.offset = -1

    def alignment(self) -> int:
        return max(self.type.alignment, self.least_alignment)

    def is_idle(self) -> bool:
        """As with Free Pascal, no operator runs for a variable that nothing names."""
        return self.mentions == 0 and self.type.has_operators


@final
class Field(Symbol):
    def __init__(self, name: str, type_: Type, position: int, offset: int) -> None:
        super().__init__(name, type_, position)
        self.offset = offset
        self.first_bit = 0  # from `offset`
        self.width = 0  # in bits, if it is packed


@final
class Routine(Symbol):
    def __init__(self, name: str, signature: Signature, position: int, kind: int) -> None:
        super().__init__(name, signature, position)
        self.signature = signature
        self.kind = kind
        self.link_name = b""
        self.previous: Routine | None = None  # of the same name in the same scope
        self.own_visibility = PUBLIC  # `visibility` is its name's: that of the most open overload
        self.outer: Body | None = None  # what a nested routine is inside
        self.slot = -1  # in the method table
        self.directives: Final[set[str]] = set()
        self.public_names: Final[list[bytes]] = []
        self.message = b""  # that it handles: a number's digits, or a quote and a name
        self.convention = ""  # unless it is the usual one
        self.result_name = ""  # an operator's
        self.lacks_result = False  # a function's heading may leave out what was declared before
        self.is_defined = False
        self.is_exported = False

    def has_self(self) -> bool:
        return METHOD <= self.kind <= CLASS_METHOD

    def takes_table(self) -> bool:
        """Whether a hidden parameter tells the outermost call from an inherited one."""
        return self.kind == CONSTRUCTOR or self.kind == DESTRUCTOR


@final
class Property(Symbol):
    def __init__(self, name: str, signature: Signature, position: int) -> None:
        super().__init__(name, signature.result, position)
        self.signature: Final = signature
        self.reader: Symbol | None = None
        self.writer: Symbol | None = None
        self.index: Expression | None = None
        self.stored: Symbol | None = None  # a field or method that decides
        self.is_stored = True  # without one
        self.default = NO_DEFAULT


@final
class GotoLabel(Symbol):
    def __init__(self, name: str, position: int, body: Body) -> None:
        super().__init__(name, NO_TYPE, position)
        self.body: Final = body
        self.label: Final = Label()
        self.region = -1  # the part of a `try` statement that it is in, once it is placed
        self.jumps: Final[list[tuple[int, int]]] = []  # the region and position of each `goto`


@mypyc_attr(allow_interpreted_subclasses=True)
class Supplier:
    """Has the names of a C header, which are too many to declare."""

    def supply(self, key: str, written: str) -> Symbol | None:
        raise NotImplementedError


@final
class Scope:
    """Names of its own, or else the members of `structure`, reached through `instance`."""

    def __init__(
        self, structure: Structure | None = None, instance: Expression | None = None
    ) -> None:
        self.symbols: Final[dict[str, Symbol]] = {} if structure is None else structure.members
        self.structure: Final = structure
        self.instance: Final = instance
        self.supplier: Supplier | None = None


@final
class Unit(Symbol):
    """A unit or a program, and what there is to emit for it."""

    def __init__(self, name: str) -> None:
        super().__init__(name, NO_TYPE, 0)
        self.key = name.lower()
        self.prefix = self.key  # of its link names
        self.is_program = False  # or a library
        self.is_library = False
        self.has_generics = False
        self.templates: Final[dict[str, list[Template]]] = {}  # their bodies, by routine name
        self.scope = Scope()
        self.interface_uses: Final[list[Unit]] = []
        self.implementation_uses: Final[list[Unit]] = []
        self.statics: Final[list[Variable]] = []
        self.structures: Final[list[Structure]] = []  # those with method tables
        self.bodies: Final[list[Body]] = []  # each comes before those nested in it
        self.public_names: Final[list[tuple[bytes, Routine]]] = []
        self.public_variables: Final[dict[bytes, Variable]] = {}  # by a second name
        # The routines that start the specialisations which it names, and the one that calls them.
        self.starts: Final[dict[bytes, None]] = {}
        self.starter: Body | None = None


@final
class Body:
    """The code of a routine, and its locals."""

    def __init__(self, routine: Routine) -> None:
        self.routine: Final = routine
        self.inputs: Final[list[Variable]] = []  # what the machine passes, hidden ones included
        self.locals: Final[list[Variable]] = []
        self.result: Variable | None = None
        self.self_: Variable | None = None
        self.table: Variable | None = None  # see `Routine.takes_table`
        self.link: Variable | None = None  # the address of the outer routine's frame record
        self.statements: Final[list[Statement]] = []
        self.epilogue: Final[list[Statement]] = []  # where `Exit` goes
        self.labels: Final[list[GotoLabel]] = []
        self.has_nested = False
        self.calls_setjmp = False
        self.raises = False  # or calls a routine that never returns
        self.begin_position = routine.position
        self.end_position = routine.position
        # While it is parsed:
        self.busy_temporaries: Final[list[Variable]] = []
        self.free_temporaries: Final[list[Variable]] = []
        self.loop_depth = 0
        self.try_depth = 0
        self.handler_depth = 0
        self.region = 0

"""What names mean (C17 6.2.1). A meaning hangs on its `Name` until its scope closes."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell, Global
from coachwhip.codegen.values import NO_CELL, Operand
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.types import CType, Member
from coachwhip.platform.scalars import Shape
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.attributes import Attributes

# Kinds of binding
LOCAL: Final = 0  # `cell` is the object
INDIRECT: Final = 1  # `cell` holds the object's address
STATIC: Final = 2  # `symbol` is the object
FUNCTION: Final = 3
ENUMERATOR: Final = 4
TYPEDEF: Final = 5

# How far a function, or an object of static duration, has got
DECLARED: Final = 0
TENTATIVE: Final = 1
INLINE_ONLY: Final = 2  # it has a body, but that is not its external definition
DEFINED: Final = 3


@final
class Binding:
    """An ordinary identifier's meaning."""

    def __init__(self, kind: i64, name: Name, type_: CType, position: i64) -> None:
        self.kind = kind
        self.name: Final = name
        self.type = type_
        self.position = position
        self.depth: i64 = 0
        self.shadowed: Binding | None = None
        self.declared_after: Binding | None = None  # in the blocks that are open
        self.cell: Cell = NO_CELL
        self.symbol: Global | None = None
        self.number: i64 = 0  # an enumerator's value
        self.attributes: Attributes | None = None
        self.is_used = False
        self.is_register = False
        self.is_parameter = False
        self.is_addressed_early = False  # by the length of a later parameter
        self.has_linkage = False
        self.state: i64 = DECLARED
        self.is_needed = False  # by code or data that is emitted
        self.is_inline = False
        self.is_noreturn = False
        self.forces_definition = False  # some declaration makes an inline body external
        self.forces_gnu_definition = False  # likewise, by the rules of `gnu_inline`
        self.is_implicit = False
        self.body: Body | None = None
        self.constant: Operand | None = None  # the value of a scalar that can never change
        self.is_constexpr = False
        self.passed_as: CType | None = None  # of a parameter, if not its own type
        self.written_as: Binding | None = None  # the typedef that its specifiers named
        self.written_type: CType | None = None  # of a parameter, before it became a pointer


@final
class Body:
    """A function's definition, whose tokens wait until it is known to be needed."""

    def __init__(self, type_: CType, start: i64, position: i64) -> None:
        self.type: Final = type_
        self.start: Final = start
        self.position: Final = position
        self.private_copy: Global | None = None  # what calls reach, lacking an external definition
        self.packing: i64 = 0


@final
class Tag:
    """A structure, union or enumeration."""

    def __init__(self, keyword: i64, name: Name | None, type_: CType, position: i64) -> None:
        self.keyword: Final = keyword
        self.name: Final = name
        self.type: Final = type_
        self.first_position: Final = position
        self.position = position  # of its definition, once it has one
        self.depth: i64 = 0
        self.shadowed: Tag | None = None
        self.is_defined = False  # from its opening brace on
        self.members: list[Member] = []
        self.by_name: dict[Name, Member] = {}  # with those of anonymous members
        self.has_const_member = False
        self.is_transparent = False
        self.shape: Shape | None = None
        self.underlying: CType | None = None  # an enumeration's integer type
        self.has_fixed_type = False
        self.enumerators: list[Binding] = []


def symbol_of(binding: Binding) -> Global:
    symbol = binding.symbol
    assert symbol is not None
    return symbol


@final
class Scopes:
    def __init__(self) -> None:
        self.depth: i64 = 0  # 0 is file scope
        # What the open block scopes declare: a chain of bindings, and tags with the innermost last.
        self._latest: Binding | None = None
        self.tags: Final[list[Tag]] = []
        self._deepest: i64 = 0  # nothing is declared in a scope deeper than this

    def enter(self) -> None:
        self.depth += 1

    def leave(self) -> None:
        self.depth -= 1
        if self._deepest > self.depth:
            self._forget_deeper_than(self.depth)

    def _forget_deeper_than(self, depth: i64) -> None:
        self._deepest = depth
        binding = self._latest
        while binding is not None and binding.depth > depth:
            binding.name.binding = binding.shadowed
            self._latest, binding.declared_after = binding.declared_after, None
            binding = self._latest
        tags = self.tags
        while tags and tags[-1].depth > depth:
            tag = tags.pop()
            assert tag.name is not None
            tag.name.tag = tag.shadowed

    def declare(self, binding: Binding) -> None:
        name = binding.name
        binding.depth = self.depth
        binding.shadowed = name.binding
        name.binding = binding
        if self.depth:
            self._chain(binding)

    def _chain(self, binding: Binding) -> None:
        binding.declared_after, self._latest = self._latest, binding
        self._deepest = self.depth

    def declare_tag(self, tag: Tag) -> None:
        name = tag.name
        tag.depth = self.depth
        if name is not None:
            tag.shadowed = name.tag
            name.tag = tag
            if self.depth:
                self.tags.append(tag)
                self._deepest = self.depth

    def declared_here(self, name: Name) -> Binding | None:
        binding = name.binding
        return binding if binding is not None and binding.depth == self.depth else None

    def innermost(self) -> list[Binding]:
        """What the current block has declared, in order."""
        return self._declared_from(self.depth)

    def _declared_from(self, depth: i64) -> list[Binding]:
        found: list[Binding] = []
        binding = self._latest
        while binding is not None and binding.depth >= depth:
            found.append(binding)
            binding = binding.declared_after
        found.reverse()
        return found

    def hide_blocks(self) -> tuple[list[Binding], list[Tag]]:
        """Let only file scope be seen, until `show_blocks` gets what this returns."""
        hidden = (self._declared_from(1), list(self.tags))
        self._forget_deeper_than(0)
        return hidden

    def show_blocks(self, hidden: tuple[list[Binding], list[Tag]]) -> None:
        self.tags.extend(hidden[1])
        self._deepest = self.depth
        for binding in hidden[0]:
            binding.name.binding = binding
            self._chain(binding)
        for tag in self.tags:
            assert tag.name is not None
            tag.name.tag = tag

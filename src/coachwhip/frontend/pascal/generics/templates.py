"""What is kept of a generic's text, and of each use of it."""

from __future__ import annotations

from coachwhip.frontend.pascal.model.symbols import Body, Routine, Scope, Symbol, Unit
from coachwhip.frontend.pascal.model.types import NO_TYPE, Structure
from coachwhip.frontend.pascal.scanning.scanner import Scanner
from coachwhip.support.native import Final, final


@final
class Opening:
    """A routine's heading up to the end of its name."""

    def __init__(self, token: int, is_of_class: bool) -> None:
        self.token: Final = token
        self.is_of_class: Final = is_of_class
        self.name = ""
        self.position = 0
        self.owner: Structure | None = None
        # For a method of a generic type: that type, and the types inside it that lead to the owner.
        self.generic: Generic | None = None
        self.path: Final[list[str]] = []


@final
class TypeParameters:
    def __init__(self) -> None:
        self.names: Final[list[tuple[str, int]]] = []  # with their positions
        self.is_constrained = False

    def keys(self) -> list[str]:
        return [name.lower() for name, _ in self.names]


@final
class Template:
    """A place in the source to parse from again, with what was in scope there."""

    def __init__(self, scanner: Scanner, scopes: list[Scope], opening: Opening | None) -> None:
        self.scanner: Final = scanner.fork()
        self.scopes: Final = list(scopes)
        self.opening: Final = opening  # None for a type
        self.parameters = TypeParameters()

    @property
    def arity(self) -> int:
        return len(self.parameters.names)


@final
class Generic(Symbol):
    """It is declared under its name and `<`, so a plain type can have the same name."""

    def __init__(
        self, name: str, position: int, template: Template, unit: Unit, outer: Specialisation | None
    ) -> None:
        super().__init__(name + "<", NO_TYPE, position)
        self.template: Final = template
        self.unit: Final = unit
        self.outer: Final = outer  # of the generic type that it is a member of
        self.structure: Structure | None = None  # that it is a member of
        self.link_name = ""
        self.previous: Generic | None = None  # of the same name in the same scope
        self.specialisations: Final[dict[str, Specialisation]] = {}


@final
class Specialisation:
    def __init__(self, generic: Generic, name: str, position: int) -> None:
        self.generic: Final = generic
        self.name: Final = name
        self.position: Final = position  # of its first use
        self.scope: Final = Scope()  # of the parameters
        self.symbol: Symbol | None = None
        self.starts: dict[bytes, None] = {}  # as for a unit, its own last
        self.bodies: Final[dict[Routine, Body]] = {}  # those that have no text

    def scopes(self) -> list[Scope]:
        outer = self.generic.outer
        return [self.scope] if outer is None else [*outer.scopes(), self.scope]

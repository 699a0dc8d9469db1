"""The functions and objects of a file, and the marks that stand for them until it is complete.

A symbol's name, linkage and type may all be settled after code has used it. So text holds the
number of a reference between two NULs, which no other text contains.
"""

from __future__ import annotations

from coachwhip.codegen.cells import EXTERNAL, INTERNAL, UNPLACED, WEAK, Global
from coachwhip.codegen.data import Data
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

MARK: Final = "\0"

# What defines an entity. Of two with one name, a later kind takes the place of COMMON.
NOTHING: Final = 0
COMMON: Final = 1
DATA: Final = 2
CODE: Final = 3
ALIAS: Final = 4
LABEL: Final = 5


@final
class Entity:
    """What one unit knows of a symbol; after `Symbols.end_unit`, `meant` is what it stands for."""

    def __init__(self, symbol: Global, mark: str) -> None:
        self.symbol: Final = symbol
        self.mark: Final = mark  # for a pointer to its bytes
        self.calls: Final[dict[str, str]] = {}  # the mark for a callee of each signature
        self.meant: Entity = self
        self.kind: i64 = NOTHING
        self.linkage: i64 = EXTERNAL
        self.name = ""  # in C
        self.is_kept = False  # whether or not code or data refers to it
        self.is_reached = False
        self.attributes: Final[list[str]] = []  # any of which makes a definition needed
        self.signature = ""  # with @ for the name
        self.pieces: list[str] = []  # a definition's text: by turns C, and a reference's number
        self.size: i64 = 0  # or a label's number
        self.data: Data | None = None
        self.is_read_only = False
        self.original: Entity | None = None


@final
class Symbols:
    def __init__(self) -> None:
        self.entities: Final[list[Entity]] = []
        self.references: Final[list[tuple[Entity, str]]] = []  # with a call's signature
        self.definitions: Final[list[Entity]] = []
        self._unit_start = 0
        self._shared: Final[dict[bytes, Entity]] = {}
        self._literals: Final[dict[tuple[bytes, int], Entity]] = {}

    def entity(self, symbol: Global) -> Entity:
        if symbol.home == UNPLACED:
            symbol.home = len(self.entities)
            entity = Entity(symbol, f"{MARK}{len(self.references)}{MARK}")
            self.entities.append(entity)
            self.references.append((entity, ""))
        return self.entities[symbol.home]

    def callee(self, symbol: Global, signature: str) -> str:
        entity = self.entity(symbol)
        mark = entity.calls.get(signature)
        if mark is None:
            mark = entity.calls[signature] = f"{MARK}{len(self.references)}{MARK}"
            self.references.append((entity, signature))
        return mark

    def define(self, symbol: Global, kind: i64) -> Entity:
        entity = self.entity(symbol)
        if entity.kind == NOTHING:
            self.definitions.append(entity)
        entity.kind = kind
        return entity

    def end_unit(self) -> None:
        """Match the unit's names with its own private definitions, or else with other units'."""
        entities = self.entities[self._unit_start :]
        self._unit_start = len(self.entities)
        private: dict[bytes, Entity] = {}
        for entity in entities:
            symbol = entity.symbol
            entity.linkage = symbol.linkage
            if symbol.literal is not None:
                self._define_literal(entity, symbol.literal)
            elif symbol.linkage == INTERNAL and entity.kind != NOTHING:
                private[symbol.name] = entity
        for entity in entities:
            name = entity.symbol.name
            if name and entity.kind == NOTHING and name in private:
                entity.meant = private[name]
            elif name and (entity.linkage != INTERNAL or entity.kind == NOTHING):
                self._share(entity)

    def _define_literal(self, entity: Entity, contents: bytes) -> None:
        entity.meant = self._literals.setdefault((contents, entity.symbol.alignment), entity)
        if entity.meant is entity:
            self.define(entity.symbol, DATA)
            data = Data()
            data.put_bytes(0, contents)
            entity.data, entity.size, entity.is_read_only = data, len(contents), True

    def _share(self, entity: Entity) -> None:
        name = entity.symbol.name
        other = self._shared.setdefault(name, entity)
        if other is entity:
            return
        if min(_strength(entity), _strength(other)) == _STRONG:
            raise plain_error(f"multiple definition of '{name.decode('utf-8', 'replace')}'")
        is_larger = entity.kind == other.kind == COMMON and entity.size > other.size
        if _strength(entity) > _strength(other) or is_larger:
            entity, other = other, entity
            self._shared[name] = other
        entity.meant = other


_STRONG: Final = 4


def _strength(entity: Entity) -> i64:
    if entity.kind == NOTHING:
        return i64(entity.linkage != WEAK)
    if entity.linkage == WEAK:
        return 2
    return 3 if entity.kind == COMMON else _STRONG


def resolved(entity: Entity) -> Entity:
    while entity.meant is not entity:
        entity = entity.meant
    return entity

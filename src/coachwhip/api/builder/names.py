"""What operations refer to. A `Module` or a `Code` makes each, and is its owner."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from coachwhip.api.builder.types import Scalar, Signature, Type


@dataclass(frozen=True, eq=False, repr=False)
class Function:
    _owner: object
    name: str
    signature: Signature
    _is_exported: bool

    def __repr__(self) -> str:
        return f"<Function {self.name}>"


@dataclass(frozen=True, eq=False, repr=False)
class Global:
    _owner: object
    name: str
    type: Type
    _initial: Initial = None
    _is_exported: bool = False
    _is_constant: bool = False
    _is_defined: bool = True

    def __repr__(self) -> str:
        return f"<Global {self.name or 'string'}>"


@dataclass(frozen=True, eq=False, repr=False)
class Local:
    _owner: object
    type: Type

    def __repr__(self) -> str:
        return f"<Local {self.type!r}>"


class Label:
    def __init__(self, owner: object, number: int) -> None:
        self._owner = owner
        self._number = number
        self._stack: list[Scalar] | None = None  # once control is known to arrive
        self._is_placed = False
        self._successors: list[Label] = []

    def __repr__(self) -> str:
        return f"<Label {self._number}>"


Initial = int | float | bytes | Function | Global | Sequence["Initial"] | None

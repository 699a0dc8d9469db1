"""Tells System where the managed parts of a type are, as in its `TDescription`."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Field, Routine
from coachwhip.frontend.pascal.model.types import WORD, Structure, Type
from coachwhip.support.native import Final, final

# As in System's `TKind`
_PLAIN: Final = 0
_STRING: Final = 1
_DYNAMIC_ARRAY: Final = 2
_ARRAY: Final = 3
_RECORD: Final = 4
_UNFINISHED: Final = 5
_INTERFACE: Final = 6
_CUSTOM: Final = 7
_UNFINISHED_OBJECT: Final = 8

_HAS_OPERATORS: Final = 1 << 32  # the field after the kind


def managed_parts(fields: list[Field]) -> list[tuple[int, Type]]:
    return [(field.offset, field.type) for field in fields if field.type.is_managed]


@final
class Descriptions:
    """Each is a kind, a size, a count, and pairs of an offset and the distance to a description."""

    def __init__(self) -> None:
        self.words: Final[list[int]] = []
        self.operators: Final[list[tuple[int, bytes]]] = []  # words that hold a routine's address
        self._starts: Final[dict[Type, int]] = {}

    def of_type(self, type_: Type) -> int:
        """Add one unless it is there, and give the index of its first word."""
        if type_ in self._starts:
            return self._starts[type_]
        start = self._starts[type_] = len(self.words)
        flag = _HAS_OPERATORS * int(type_.has_operators)
        if not type_.is_managed:
            self._add(_PLAIN, type_.size, 0, [])
        elif type_.kind == ty.ARRAY or type_.kind == ty.DYNAMIC_ARRAY:
            kind = _ARRAY if type_.kind == ty.ARRAY else _DYNAMIC_ARRAY
            count = type_.high - type_.low + 1
            self._add(kind | flag, type_.size, count, [(0, ty.element_of(type_))])
        elif isinstance(type_, Structure) and type_.kind != ty.INTERFACE:
            if any([key in type_.members for key in ty.MANAGEMENT]):
                self._add_operators(type_)
            self.of_fields(type_.size, managed_parts(type_.fields))
        else:
            kinds = {
                ty.LONG_STRING: _STRING,
                ty.INTERFACE: _INTERFACE,
                ty.OBJECT: _UNFINISHED_OBJECT,
            }
            self._add(kinds.get(type_.kind, _UNFINISHED), type_.size, 0, [])
        return start

    def of_fields(self, size: int, parts: list[tuple[int, Type]]) -> None:
        flag = _HAS_OPERATORS * int(any([part.has_operators for _, part in parts]))
        self._add(_RECORD | flag, size, len(parts), parts)

    def _add_operators(self, record: Structure) -> None:
        """Its one part is the description of the fields, which follows the operators."""
        self.words.extend([_CUSTOM | _HAS_OPERATORS, record.size, 1, 0])
        self.words.append((5 + len(ty.MANAGEMENT)) * WORD)
        for key in ty.MANAGEMENT:
            operator = record.members.get(key)
            if isinstance(operator, Routine):
                self.operators.append((len(self.words), operator.link_name))
            self.words.append(0)

    def _add(self, kind: int, size: int, count: int, parts: list[tuple[int, Type]]) -> None:
        words, start = self.words, len(self.words)
        words += [kind, size, count, *[0] * 2 * len(parts)]
        for index, (offset, part) in enumerate(parts):
            distance = (self.of_type(part) - start) * WORD
            words[start + 3 + 2 * index], words[start + 4 + 2 * index] = offset, distance

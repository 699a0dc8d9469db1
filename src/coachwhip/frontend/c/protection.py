"""Which functions get a stack canary.

The prologue is emitted before the body is parsed, so this looks ahead over the tokens, and errs on
the side of protecting.
"""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.scopes import TYPEDEF
from coachwhip.frontend.c.types import ARRAY, RECORD, CType, Signature, tag_of
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_ALLOCATORS: Final = (b"alloca", b"__builtin_alloca", b"__builtin_alloca_with_align")


@final
class Protection:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._names: Final = parser.names
        self._is_strong: Final = parser.generator.stack_protector == "strong"
        self._allocators: Final = [parser.names.intern(spelling) for spelling in _ALLOCATORS]
        self._verdicts: Final[dict[CType, bool]] = {}

    def is_wanted(self, signature: Signature, end: i64) -> bool:
        """For the body from the cursor to `end`, whose addressed names have been marked."""
        functions = self._parser.functions
        if self._is_strong and functions.addresses_everything:
            return True
        for parameter in signature.parameters:
            if self._holds_array(parameter.type):
                return True
            if self._is_strong and parameter.name.addressed_in == functions.number:
                return True
        cursor = self._cursor
        was_specifier = False
        for index in range(cursor.at, end):
            token = cursor.token_at(index)
            kind = token & tk.KIND_MASK
            is_specifier = kind >= tk.FIRST_SPECIFIER
            if kind == tk.IDENTIFIER:
                is_specifier = self._parser.specifiers.starts_type(token)
                if cursor.kind_at(index + 1) == tk.LEFT_PAREN:
                    if self._names.name_of(token) in self._allocators:
                        return True
            if is_specifier and not was_specifier and self._declares_buffer(index, end):
                return True
            was_specifier = is_specifier
        return False

    def _declares_buffer(self, start: i64, end: i64) -> bool:
        """Whether the declaration or type name at `start` may make something to overrun."""
        cursor = self._cursor
        depth: i64 = 0
        base_holds_array = is_pointer = in_initializer = False
        for index in range(start, end):
            kind = cursor.kind_at(index)
            if kind == tk.LEFT_PAREN or kind == tk.LEFT_BRACE or kind == tk.LEFT_BRACKET:
                if kind == tk.LEFT_BRACKET and not in_initializer:
                    return True
                depth += 1
            elif tk.RIGHT_PAREN <= kind <= tk.RIGHT_BRACKET:
                depth -= 1
                if depth < 0:
                    is_literal = cursor.kind_at(index + 1) == tk.LEFT_BRACE
                    return is_literal and (self._is_strong or base_holds_array)
            elif depth == 0 and (kind == tk.COMMA or kind == tk.SEMICOLON):
                if base_holds_array and not is_pointer:
                    return True
                if kind == tk.SEMICOLON:
                    return False
                is_pointer = in_initializer = False
            elif in_initializer:
                continue
            elif kind == tk.IDENTIFIER:
                if self._is_strong and self._is_addressed(index):
                    return True
                base_holds_array = base_holds_array or self._names_holder_of_array(index)
            elif kind == tk.TYPEOF or kind == tk.TYPEOF_UNQUAL or kind == tk.AUTO_TYPE:
                base_holds_array = True
            elif depth == 0:
                if kind == tk.STATIC or kind == tk.EXTERN:
                    return False
                is_pointer = is_pointer or kind == tk.STAR
                in_initializer = kind == tk.ASSIGN
        return False

    def _is_addressed(self, index: i64) -> bool:
        name = self._names.name_of(self._cursor.token_at(index))
        return name.addressed_in == self._parser.functions.number

    def _names_holder_of_array(self, index: i64) -> bool:
        name = self._names.name_of(self._cursor.token_at(index))
        if tk.STRUCT <= self._cursor.kind_at(index - 1) <= tk.UNION:
            return name.tag is not None and self._holds_array(name.tag.type)
        binding = name.binding
        return binding is not None and binding.kind == TYPEDEF and self._holds_array(binding.type)

    def _holds_array(self, type_: CType) -> bool:
        if type_.kind != RECORD or not type_.is_complete():
            return type_.kind == ARRAY
        verdict = self._verdicts.get(type_)
        if verdict is None:
            verdict = self._verdicts[type_] = _has_array_inside(type_)
        return verdict


def _has_array_inside(record: CType) -> bool:
    waiting = [record]
    seen = {record}
    while waiting:
        for member in tag_of(waiting.pop()).members:
            if member.type.kind == ARRAY:
                return True
            if member.type.kind == RECORD and member.type not in seen:
                seen.add(member.type)
                waiting.append(member.type)
    return False

"""Works out from its tokens which strings a format argument can be.

Builds make an error of a format that may vary, so whatever could be constant counts as that.
"""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.literals import decode_quoted, encoding_prefix
from coachwhip.frontend.c.scopes import ENUMERATOR
from coachwhip.frontend.c.types import ARRAY, CONST, POINTER
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_ABSENT: Final = -1
# Which arguments of each translating function are the untranslated format, from 0.
_TRANSLATORS: Final = {
    b"gettext": [0],
    b"dgettext": [1],
    b"dcgettext": [1],
    b"ngettext": [0, 1],
    b"dngettext": [1, 2],
    b"dcngettext": [1, 2],
}


@final
class FormatSources:
    def __init__(self, parser: Parser, start: i64, end: i64) -> None:
        """The expression has been parsed, so its tokens are sound."""
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self.literals: Final[list[bytes]] = []
        self.are_all_literals = True
        self.may_vary = False
        self._waiting: Final[list[tuple[i64, i64]]] = [(start, end)]
        while self._waiting:
            start, end = self._waiting.pop()
            if start < end and not self._take_apart(start, end):
                self.are_all_literals = False
                self.may_vary = self.may_vary or not self._may_be_constant(start, end)

    def _take_apart(self, start: i64, end: i64) -> bool:
        cursor = self._cursor
        if self._find(tk.COMMA, start, end) != _ABSENT:
            return False
        question = self._find(tk.QUESTION, start, end)
        if question != _ABSENT:
            colon = self._find(tk.COLON, question + 1, end)
            if colon == question + 1 or not self._names_an_object(start, question):
                return False
            self._waiting.extend([(colon + 1, end), (question + 1, colon)])
        elif cursor.kind_at(start) == tk.STRING:
            return self._add_literal(start, end)
        elif cursor.kind_at(start) != tk.LEFT_PAREN:
            return self._add_translation(start, end)
        else:
            closer = self._find(tk.RIGHT_PAREN, start + 1, end)
            if closer == end - 1:
                self._waiting.append((start + 1, closer))
            elif self._parser.specifiers.starts_type(cursor.token_at(start + 1)):
                self._waiting.append((closer + 1, end))
            else:
                return False
        return True

    def _find(self, wanted: i64, start: i64, end: i64) -> i64:
        """The index of the first such token that is in no brackets, nor between `?` and `:`."""
        depth: i64 = 0
        open_questions: i64 = 0
        for index in range(start, end):
            kind = self._cursor.kind_at(index)
            if kind == wanted and depth == 0 and open_questions == 0:
                return index
            if kind in (tk.LEFT_PAREN, tk.LEFT_BRACKET, tk.LEFT_BRACE):
                depth += 1
            elif kind in (tk.RIGHT_PAREN, tk.RIGHT_BRACKET, tk.RIGHT_BRACE):
                depth -= 1
            elif depth == 0 and kind == tk.QUESTION:
                open_questions += 1
            elif depth == 0 and kind == tk.COLON:
                open_questions -= 1
        return _ABSENT

    def _spelling(self, index: i64) -> bytes:
        return self._parser.names.name_of(self._cursor.token_at(index)).spelling

    def _add_literal(self, start: i64, end: i64) -> bool:
        pieces: list[bytes] = []
        for index in range(start, end):
            if self._cursor.kind_at(index) != tk.STRING:
                return False
            if encoding_prefix(self._spelling(index)) not in (b"", b"u8"):
                return False
            pieces.append(decode_quoted(self._spelling(index), 1))
        self.literals.append(b"".join(pieces))
        return True

    def _add_translation(self, start: i64, end: i64) -> bool:
        cursor = self._cursor
        if cursor.kind_at(start) != tk.IDENTIFIER or cursor.kind_at(start + 1) != tk.LEFT_PAREN:
            return False
        formats = _TRANSLATORS.get(self._spelling(start))
        if formats is None or self._find(tk.RIGHT_PAREN, start + 2, end) != end - 1:
            return False
        start += 2
        for number in range(formats[-1] + 1):
            comma = self._find(tk.COMMA, start, end - 1)
            argument_end = end - 1 if comma == _ABSENT else comma
            if number in formats:
                self._waiting.append((start, argument_end))
            start = argument_end + 1
        return True

    def _names_an_object(self, start: i64, end: i64) -> bool:
        for index in range(start, end):
            if self._cursor.kind_at(index) == tk.IDENTIFIER:
                binding = self._parser.names.name_of(self._cursor.token_at(index)).binding
                if binding is not None and binding.kind < ENUMERATOR:
                    return True
        return False

    def _may_be_constant(self, start: i64, end: i64) -> bool:
        for index in range(start, end):
            token = self._cursor.token_at(index)
            if token & tk.KIND_MASK == tk.STRING:
                return True
            if token & tk.KIND_MASK == tk.IDENTIFIER:
                binding = self._parser.names.name_of(token).binding
                if binding is not None and binding.type.kind in (ARRAY, POINTER):
                    if binding.type.element().qualifiers & CONST:
                        return True
        return not self._names_an_object(start, end)

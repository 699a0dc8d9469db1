"""`#embed` and `__has_embed` (C23 6.10.4): a file's bytes as a list of integers."""

from __future__ import annotations

from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.definitions import closing_parenthesis
from coachwhip.frontend.c.preprocessor.headers import read_file
from coachwhip.frontend.c.preprocessor.markers import is_word
from coachwhip.frontend.c.tokens import (
    COLON,
    COMMA,
    END,
    KIND_MASK,
    LEFT_PAREN,
    NAME_SHIFT,
    POSITION_SHIFT,
    SMALL_INTEGER,
    SPACE_BEFORE,
    position_of,
)
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor

NOT_FOUND: Final = 0
FOUND: Final = 1
EMPTY: Final = 2
LARGEST_RESOURCE: Final = 64 << 20
PARAMETERS: Final = ["limit", "prefix", "suffix", "if_empty"]


@final
class Embedding:
    def __init__(self, preprocessor: Preprocessor, name: bytes, position: i64) -> None:
        self.preprocessor: Final = preprocessor
        self.name: Final = name
        self.position: Final = position
        self._clauses: Final[dict[str, TokenBuffer]] = {}

    def status(self, line: TokenBuffer, start: i64) -> int:
        self._read_parameters(line, start)
        header = self.preprocessor.inputs.find(self.name, False, self.position)
        if header is None or any(name not in PARAMETERS for name in self._clauses):
            return NOT_FOUND
        return FOUND if self._contents(header.path, 1) else EMPTY

    def embed(self, line: TokenBuffer, start: i64) -> None:
        self._read_parameters(line, start)
        for name in self._clauses:
            if name not in PARAMETERS:
                raise self._error(self.position, f"unsupported #embed parameter '{name}'")
        header = self.preprocessor.inputs.require(self.name, False, self.position)
        if header is None:
            return
        contents = self._contents(header.path, LARGEST_RESOURCE + 1)
        if len(contents) > LARGEST_RESOURCE:
            raise self._error(self.position, "#embed takes at most 64 MB; give it a limit")
        if not contents:
            self._push_clause("if_empty")
            return
        self._push_clause("suffix")
        queue = self.preprocessor.queue
        place = self.position << POSITION_SHIFT
        for byte in contents[::-1]:
            queue.push(byte << NAME_SHIFT | SMALL_INTEGER | place)
            queue.push(COMMA | place)
        queue.take()
        queue.space_first(SPACE_BEFORE)
        self._push_clause("prefix")

    def _push_clause(self, name: str) -> None:
        if name in self._clauses:
            clause = self._clauses[name]
            self.preprocessor.queue.push_run(clause.items, 0, clause.count)

    def _contents(self, path: str, most: int) -> bytes:
        if "limit" in self._clauses:
            limit = self.preprocessor.conditions.value_of(self._clauses["limit"], "embed")
            if limit < 0:
                raise self._error(self.position, "the limit of #embed must not be negative")
            most = min(most, limit)
        return read_file(path, most, self.preprocessor.diagnostics, self.position)

    def _read_parameters(self, line: TokenBuffer, at: i64) -> None:
        tokens = line.items
        names = self.preprocessor.names
        while at < line.count:
            position = position_of(tokens[at])
            if not is_word(tokens[at]):
                raise self._error(position, "expected the name of an #embed parameter")
            name = names.text_of(tokens[at])
            if name.startswith("__") and name.endswith("__"):
                name = name[2:-2]
            if at + 3 < line.count and tokens[at + 1] & KIND_MASK == COLON:
                at += 3
                name += "::" + names.text_of(tokens[at])
            if name in self._clauses:
                raise self._error(position, f"duplicate #embed parameter '{name}'")
            clause = self._clauses[name] = TokenBuffer()
            at += 1
            if tokens[at] & KIND_MASK == LEFT_PAREN:
                at = self._read_clause(line, at, clause)
            elif name in PARAMETERS:
                raise self._error(position, f"expected '(' after '{name}'")

    def _read_clause(self, line: TokenBuffer, opening: i64, clause: TokenBuffer) -> i64:
        end = closing_parenthesis(line.items, opening)
        if end == line.count:
            raise self._error(position_of(line.items[opening]), "missing ')' in #embed parameter")
        for at in range(opening + 1, end):
            clause.add(line.items[at])
        clause.add(END | position_of(line.items[end]) << POSITION_SHIFT)
        clause.count -= 1
        return end + 1

    def _error(self, position: i64, message: str) -> CompileError:
        return self.preprocessor.diagnostics.error(position, message)

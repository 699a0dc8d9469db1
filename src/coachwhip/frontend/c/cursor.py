"""The parser's place in the preprocessor's output.

The tokens of the current external declaration all stay in the window, so the parser can look ahead
and come back by index.
"""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.names import USUAL_SPELLINGS, Name
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import FIRST_EXPANSION

NESTING_LIMIT: Final = 1000
TOO_DEEP: Final = f"nesting is too deep; the limit is {NESTING_LIMIT} levels"
_WORTH_DISCARDING: Final = 16384


@final
class Cursor:
    def __init__(self, preprocessor: Preprocessor) -> None:
        self._preprocessor: Final = preprocessor
        self.window: Final = preprocessor.output
        self._names: Final = preprocessor.names
        self._diagnostics: Final = preprocessor.diagnostics
        self._kept: i64 = 0  # the tokens before this index are there for good
        self.at: i64 = -1
        self.token: i64 = 0
        self.kind: i64 = tk.END
        self.nesting: i64 = 0

    def advance(self) -> None:
        window = self.window
        index = self.at + 1
        if index < window.count and 0 <= index < i64(len(window.items)):
            self._move_to(index, window.items[index])
        else:
            self.seek(index)

    def seek(self, index: i64) -> None:
        self._move_to(index, self.token_at(index))

    def _move_to(self, index: i64, token: i64) -> None:
        self.at = index
        self.token = token
        self.kind = token & tk.KIND_MASK

    def token_at(self, index: i64) -> i64:
        if index >= self.window.count:
            self._fill_to(index)
        return self.window.items[index]

    def _fill_to(self, index: i64) -> None:
        while index >= self.window.count:
            self._preprocessor.fill()

    def kind_at(self, index: i64) -> i64:
        return self.token_at(index) & tk.KIND_MASK

    def peek(self) -> i64:
        """The kind of the token after this one."""
        return self.token_at(self.at + 1) & tk.KIND_MASK

    def position(self) -> i64:
        return self.token >> tk.POSITION_SHIFT

    def name(self) -> Name:
        return self._names.name_of(self.token)

    def accept(self, kind: i64) -> bool:
        if self.kind != kind:
            return False
        self.advance()
        return True

    def expect(self, kind: i64) -> None:
        if self.kind != kind:
            raise self.expected(f"'{USUAL_SPELLINGS[kind].decode()}'")
        self.advance()

    def identifier(self) -> Name:
        if self.kind != tk.IDENTIFIER:
            raise self.expected("an identifier")
        name = self.name()
        self.advance()
        return name

    def error(self, message: str) -> CompileError:
        return self._diagnostics.error(self.position(), message)

    def expected(self, what: str) -> CompileError:
        text = self._names.text_of(self.token)
        if self.kind == tk.END:
            return self.error(f"expected {what} at end of input")
        if self.kind == tk.PRAGMA:
            return self.error(f"expected {what} before '#pragma'")
        if self.kind != tk.STRAY:
            position = self._end_of_last_line() if what.endswith("';'") else self.position()
            return self._diagnostics.error(position, f"expected {what} before '{text}'")
        if text.lstrip("LuU8")[:1] in ("'", '"'):
            return self.error(f"missing terminating {text.lstrip('LuU8')[0]} character")
        if not text.isprintable():
            text = "".join([f"\\{byte:o}" for byte in text.encode("utf-8", "surrogateescape")])
        return self.error(f"stray '{text}' in program")

    def _end_of_last_line(self) -> i64:
        """If this token starts a line, the place just after the one before it; or else its own."""
        sources = self._diagnostics.sources
        previous = self.token_at(max(self.at - 1, i64(0)))
        position = tk.position_of(previous)
        if position >= FIRST_EXPANSION:
            return self.position()
        before, here = sources.locate(position), sources.locate(self.position())
        if before.line == here.line and before.path == here.path:
            return self.position()
        file = sources.file_at(position)
        spelling = self._names.spelling_of(previous)
        is_as_written = file.text.startswith(spelling, position - file.start)
        return position + len(spelling) if is_as_written else position

    def descend(self) -> None:
        """Count a level of recursion, which compiled code would not notice until it crashed."""
        self.nesting += 1
        if self.nesting > NESTING_LIMIT:
            raise self.error(TOO_DEEP)

    def ascend(self) -> None:
        self.nesting -= 1

    def find(self, index: i64, first: i64, second: i64, third: i64) -> i64:
        """The index of the next token of one of three kinds, or else of the end."""
        while True:
            self._fill_to(index)
            tokens, count = self.window.items, self.window.count
            while index < count:
                kind = tokens[index] & tk.KIND_MASK
                if kind in (first, second, third, tk.END):
                    return index
                index += 1

    def closer_of(self, index: i64, opener: i64, closer: i64) -> i64:
        """The index of the `closer` that matches an `opener` just before `index`."""
        depth: i64 = 1
        while True:
            index = self.find(index, opener, closer, closer)
            kind = self.kind_at(index)
            if kind == closer:
                depth -= 1
                if depth == 0:
                    return index
            elif kind == opener:
                depth += 1
            else:
                self.seek(index)
                self.expect(closer)
            index += 1

    def skip_parentheses(self) -> None:
        self.seek(self.closer_of(self.at + 1, tk.LEFT_PAREN, tk.RIGHT_PAREN) + 1)

    def keep_past_tokens(self) -> None:
        self._kept = self.at

    def discard_past_tokens(self) -> None:
        """Let the window reuse what has been read. No index but a kept one is valid after this."""
        distance = self.at - self._kept
        if distance >= _WORTH_DISCARDING:
            window = self.window
            items = window.items
            for index in range(self.at, window.count):
                items[index - distance] = items[index]
            window.count -= distance
            self.at = self._kept

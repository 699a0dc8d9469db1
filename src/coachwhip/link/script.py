"""The words of linker scripts and version scripts."""

from __future__ import annotations

import os

from coachwhip.objfile.source import ByteSource
from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import BYTE_ORDER_MARK, with_newlines

_PUNCTUATION: Final = "(){};,"


@final
class ScriptReader:
    """Splits a script into names, quoted names and punctuation, and skips its comments."""

    def __init__(self, source: ByteSource) -> None:
        self.name: Final = source.name
        self.text: Final = os.fsdecode(with_newlines(source.load().removeprefix(BYTE_ORDER_MARK)))
        self.position: i64 = 0
        self.was_quoted = False

    def at_end(self) -> bool:
        self._skip_blanks()
        return self.position >= len(self.text)

    def accept(self, punctuation: str) -> bool:
        if self.at_end() or self.text[self.position] != punctuation:
            return False
        self.position += 1
        return True

    def expect(self, punctuation: str) -> None:
        if not self.accept(punctuation):
            raise self.error(f"expected '{punctuation}'")

    def word(self, also_ends: str = "") -> str:
        text = self.text
        self.was_quoted = self.accept('"')
        start = self.position
        if self.was_quoted:
            self._skip_past('"', "quoted name")
            return text[start : self.position - 1]
        enders = _PUNCTUATION + also_ends
        while self.position < len(text):
            character = text[self.position]
            if character.isspace() or character in enders or text.startswith("/*", self.position):
                break
            self.position += 1
        if self.position == start:
            raise self.error("expected a name")
        return text[start : self.position]

    def error(self, problem: str) -> CompileError:
        line = self.text.count("\n", 0, self.position) + 1
        return plain_error(f"{self.name}:{line}: {problem}")

    def _skip_blanks(self) -> None:
        text = self.text
        while self.position < len(text):
            character = text[self.position]
            if character.isspace():
                self.position += 1
            elif character == "#":
                end = text.find("\n", self.position)
                self.position = len(text) if end < 0 else end
            elif text.startswith("/*", self.position):
                self.position += 2
                self._skip_past("*/", "comment")
            else:
                break

    def _skip_past(self, ending: str, what: str) -> None:
        end = self.text.find(ending, self.position)
        if end < 0:
            raise self.error(f"unterminated {what}")
        self.position = end + len(ending)

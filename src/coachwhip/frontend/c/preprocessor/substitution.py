"""Putting arguments into a macro's body, with `#`, `##` and `__VA_OPT__` (C17 6.10.3.1 to 3)."""

from __future__ import annotations

from coachwhip.frontend.c.names import NameTable
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.macros import Macro
from coachwhip.frontend.c.preprocessor.markers import (
    ELIDABLE_COMMA,
    MARKER,
    OPTIONAL,
    PARAMETER,
    PASTE,
    PLACEMARKER,
    RAW_PARAMETER,
    STRINGIFIED_PARAMETER,
    is_word,
)
from coachwhip.frontend.c.preprocessor.token_reader import TokenReader
from coachwhip.frontend.c.tokens import (
    CHARACTER,
    COMMA,
    IDENTIFIER,
    KIND_MASK,
    POSITION_SHIFT,
    SPACE_BEFORE,
    STRAY,
    STRING,
    name_number,
    position_of,
)
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64, vec

# Each argument has four bounds, which are indices in the arena, and some spacing.
RAW_START: Final = 0
RAW_END: Final = 1
EXPANDED_START: Final = 2
EXPANDED_END: Final = 3
SPACING: Final = 4  # SPACE_BEFORE and SPACE_AFTER, left by macros that expanded to nothing
BOUNDS_PER_ARGUMENT: Final = 5
ABSENT: Final = -1  # every bound of variable arguments that were left out, comma and all

SPACE_AFTER: Final = SPACE_BEFORE << 1
PLACE_AND_SPACE: Final = -1 << POSITION_SHIFT | SPACE_BEFORE


@final
class Substitution:
    def __init__(
        self, reader: TokenReader, diagnostics: Diagnostics, is_gnu: bool, assembler: bool
    ) -> None:
        self.reader: Final = reader
        self.names: Final = reader.names
        self.diagnostics: Final = diagnostics
        # Two stacks, shared by all the invocations in progress.
        self.arena: Final = TokenBuffer()
        self.bounds: Final = TokenBuffer()
        self._is_gnu: Final = is_gnu
        self._assembler: Final = assembler
        self._has_markers = False

    def add_argument(self, start: i64, end: i64) -> None:
        bounds = self.bounds
        bounds.reserve(BOUNDS_PER_ARGUMENT)
        at = bounds.count
        bounds.items[at + RAW_START] = bounds.items[at + EXPANDED_START] = start
        bounds.items[at + RAW_END] = bounds.items[at + EXPANDED_END] = end
        bounds.items[at + SPACING] = 0
        bounds.count = at + BOUNDS_PER_ARGUMENT

    def substitute(self, macro: Macro, frame: i64, base: i64) -> i64:
        """Add the replacement to the arena, and return the spacing owed to whatever follows it."""
        start = self.arena.count
        self._has_markers = False
        self._add_body(macro, 0, len(macro.body), frame, base << POSITION_SHIFT)
        if self._has_markers:
            return self._resolve_markers(start)
        return 0

    def _add_body(self, macro: Macro, at: i64, end: i64, frame: i64, shift: i64) -> None:
        body = macro.body
        arena = self.arena
        while at < end:
            token = body[at] + shift
            kind = token & KIND_MASK
            at += 1
            if kind < MARKER:
                arena.add(token)
            elif kind == PARAMETER:
                bound = _bounds_of(token, frame)
                spacing = self.bounds.items[bound + SPACING]
                self._add_argument_tokens(bound + EXPANDED_START, token | spacing & SPACE_BEFORE)
                # After a __VA_OPT__ may come a `##`, which this would keep from its operand.
                if spacing & SPACE_AFTER and not _is_paste(body, at):
                    self._add_marker(PLACEMARKER | SPACE_BEFORE)
            elif kind == RAW_PARAMETER:
                self._add_argument_tokens(_bounds_of(token, frame) + RAW_START, token)
            elif kind == STRINGIFIED_PARAMETER:
                bound = _bounds_of(token, frame) + RAW_START
                self._add_string(self.bounds.items[bound], self.bounds.items[bound + 1], token)
            elif kind == PASTE:
                self._add_marker(token)
            elif kind == ELIDABLE_COMMA:
                if self._keeps_comma(macro, frame):
                    self.arena.add(token & ~KIND_MASK | COMMA)
                if not _is_paste(body, at + 1):
                    self._add_as_written(_bounds_of(body[at], frame))
                    at += 1
            else:
                self._add_optional(macro, at, token, frame, shift)
                at += name_number(token)

    def _add_argument_tokens(self, bound: i64, parameter: i64) -> None:
        start = self.bounds.items[bound]
        end = self.bounds.items[bound + 1]
        if start == end:
            self._add_marker(PLACEMARKER | parameter & SPACE_BEFORE)
            return
        arena = self.arena
        arena.reserve(end - start)
        items = arena.items
        count = arena.count
        items[count] = items[start] & ~SPACE_BEFORE | parameter & SPACE_BEFORE
        for at in range(start + 1, end):
            count += 1
            items[count] = items[at]
        arena.count = count + 1

    def _add_as_written(self, bound: i64) -> None:
        """After `, ##`, the arguments have their own spacing, and not the parameter's."""
        for at in range(self.bounds.items[bound + RAW_START], self.bounds.items[bound + RAW_END]):
            self.arena.add(self.arena.items[at])

    def _add_marker(self, marker: i64) -> None:
        self._has_markers = True
        self.arena.add(marker)

    def _keeps_comma(self, macro: Macro, frame: i64) -> bool:
        """`, ## __VA_ARGS__` loses its comma when the arguments are absent, not merely empty."""
        last = frame + (len(macro.parameters) - 1) * BOUNDS_PER_ARGUMENT
        start = self.bounds.items[last + RAW_START]
        if len(macro.parameters) == 1 and self._is_gnu:
            return start != self.bounds.items[last + RAW_END]
        return start != ABSENT

    def _add_optional(self, macro: Macro, at: i64, token: i64, frame: i64, shift: i64) -> None:
        arena = self.arena
        start = arena.count
        last = frame + (len(macro.parameters) - 1) * BOUNDS_PER_ARGUMENT
        if self.bounds.items[last + EXPANDED_START] != self.bounds.items[last + EXPANDED_END]:
            self._add_body(macro, at, at + name_number(token), frame, shift)
        if token & KIND_MASK != OPTIONAL:
            self._resolve_markers(start)
            end = arena.count
            arena.count = start
            self._add_string(start, end, token)
        elif arena.count == start:
            self._add_marker(PLACEMARKER | token & SPACE_BEFORE)
        else:
            arena.items[start] = arena.items[start] & ~SPACE_BEFORE | token & SPACE_BEFORE

    def _add_string(self, start: i64, end: i64, operator: i64) -> None:
        pieces: list[bytes] = []
        for at in range(start, end):
            token = self.arena.items[at]
            if token & SPACE_BEFORE and at > start:
                pieces.append(b" ")
            spelling = self.names.spelling_of(token)
            kind = token & KIND_MASK
            if kind in (STRING, CHARACTER) or (kind == STRAY and b'"' in spelling):
                spelling = escaped(spelling)
            pieces.append(spelling)
        text = b"".join(pieces)
        if text.endswith(b"\\") and (len(text) - len(text.rstrip(b"\\"))) % 2:
            message = "invalid string literal, ignoring final '\\'"
            self.diagnostics.warn(position_of(operator), "", message)
            text = text[:-1]
        self.arena.add(self.names.token(STRING, b'"' + text + b'"') | operator & PLACE_AND_SPACE)

    def _resolve_markers(self, start: i64) -> i64:
        """Paste and drop placemarkers, in place. Return the spacing of those dropped at the end."""
        items = self.arena.items
        end = self.arena.count
        count = at = start
        space: i64 = 0
        while at < end:
            token = items[at]
            at += 1
            while at < end and items[at] & KIND_MASK == PASTE:
                pasted = self._paste(token, items[at], items[at + 1])
                if pasted == 0:
                    items[count] = token | space
                    count += 1
                    space = 0
                token = pasted or items[at + 1]
                at += 2
            if token & KIND_MASK == PLACEMARKER:
                space |= token & SPACE_BEFORE
            else:
                items[count] = token | space
                count += 1
                space = 0
        self.arena.count = count
        return space

    def _paste(self, left: i64, operator: i64, right: i64) -> i64:
        """Return the token made of two; in assembly source, 0 if they stay apart."""
        if right & KIND_MASK == PLACEMARKER:
            return left
        if left & KIND_MASK == PLACEMARKER:
            return right & ~SPACE_BEFORE | left & SPACE_BEFORE
        text = self.names.spelling_of(left) + self.names.spelling_of(right)
        place = left & SPACE_BEFORE | position_of(operator) << POSITION_SHIFT
        if is_word(left) and is_word(right):
            return self.names.word_token(text, 0, len(text), IDENTIFIER) | place
        token = self.reader.read(text, 0)
        if self.reader.end == len(text):
            return token | place
        if self._assembler:
            return 0
        operands = f"'{self.names.text_of(left)}' and '{self.names.text_of(right)}'"
        message = f"pasting {operands} does not give a valid preprocessing token"
        raise self.diagnostics.error(position_of(operator), message)


def _is_paste(body: vec[i64], at: i64) -> bool:
    return at < len(body) and body[at] & KIND_MASK == PASTE


def _bounds_of(parameter: i64, frame: i64) -> i64:
    return frame + name_number(parameter) * BOUNDS_PER_ARGUMENT


def escaped(text: bytes) -> bytes:
    """Return the text as it must be written inside a string literal."""
    return text.replace(b"\\", b"\\\\").replace(b'"', b'\\"').replace(b"\n", b"\\n")


def spelled(names: NameTable, tokens: vec[i64], start: i64, end: i64) -> bytes:
    """Return the tokens' text, with one space wherever there was any."""
    pieces: list[bytes] = []
    for at in range(start, end):
        if tokens[at] & SPACE_BEFORE and at > start:
            pieces.append(b" ")
        pieces.append(names.spelling_of(tokens[at]))
    return b"".join(pieces)

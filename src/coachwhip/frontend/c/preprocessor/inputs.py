"""The stack of files being read: `#include`, include guards, and what precedes the main file."""

from __future__ import annotations

import os

from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.headers import (
    NO_FOLDER,
    Header,
    HeaderSearch,
    identity_of,
    read_file,
)
from coachwhip.frontend.c.preprocessor.lexer import DIRECTIVE, FILE_END, Lexer
from coachwhip.frontend.c.preprocessor.macros import is_defined
from coachwhip.frontend.c.preprocessor.markers import FILE_ENTER, FILE_RETURN, REFILL
from coachwhip.frontend.c.preprocessor.skipping import line_end
from coachwhip.frontend.c.preprocessor.substitution import spelled
from coachwhip.frontend.c.tokens import (
    GREATER,
    KIND_MASK,
    LESS,
    POSITION_SHIFT,
    STRING,
    position_of,
)
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64
from coachwhip.support.positions import (
    BYTE_ORDER_MARK,
    FIRST_EXPANSION,
    UTF_16_MARKS,
    SourceFile,
    with_newlines,
)

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor

BATCH: Final = 1024  # the most tokens that the lexer reads at a time
DEEPEST_INCLUDE: Final = 200
TRIGRAPH_ENDS: Final = b"=(/)'<!>-"
TRIGRAPH_MEANINGS: Final = b"#[\\]^{|}~"


@final
class Conditional:
    """An `#if` whose `#endif` is yet to come."""

    def __init__(self, directive: i64, is_settled: bool) -> None:
        self.directive = directive  # the token that names its latest directive
        self.is_settled = is_settled  # no later group may be taken
        self.has_else = False


@final
class Inclusion:
    def __init__(self, file: SourceFile, lexer: Lexer, header: Header | None) -> None:
        self.file: Final = file
        self.lexer: Final = lexer
        self.header: Final = header
        self.conditionals: Final[list[Conditional]] = []
        self.keeps_tokens = True  # not so under -imacros
        # The file is guarded if its only outermost item is a conditional that tests `guard`.
        self.outermost_items: i64 = 0
        self.guard: Name | None = None

    def is_system(self) -> bool:
        return self.file.regions[-1].is_system


@final
class Inputs:
    def __init__(self, preprocessor: Preprocessor) -> None:
        self.preprocessor: Final = preprocessor
        self.queue: Final = preprocessor.queue
        self.diagnostics: Final = preprocessor.diagnostics
        self.search: Final = HeaderSearch(preprocessor.options)
        self.main_path = ""
        self.lexer = Lexer(preprocessor.reader, b"", 0, False)
        self.current = Inclusion(SourceFile("", b"", 0, 0, False), self.lexer, None)
        self._outer: Final[list[Inclusion]] = []
        self._waiting: list[tuple[str, str, bytes]] = []  # each a role, a path and any text
        self._once: Final[set[tuple[int, int]]] = set()
        self._listed: Final[set[str]] = set()

    def begin(self, path: str, text: bytes, built_in: bytes, command_line: bytes) -> None:
        options = self.preprocessor.options
        self.main_path = path
        waiting = [("system", "<built-in>", built_in)]
        if not options.preprocessed:
            waiting.append(("text", "<command-line>", command_line))
            waiting.extend([("macros", name, b"") for name in options.macro_includes])
            if self.preprocessor.dialect.hosted:
                waiting.append(("optional", "stdc-predef.h", b""))
            waiting.extend([("include", name, b"") for name in options.forced_includes])
        waiting.append(("text", path, text))
        self._waiting = waiting[::-1]

    def refill(self) -> bool:
        """Obey a directive or queue more tokens, unless the file has ended."""
        lexer = self.lexer
        if lexer.stop == FILE_END:
            return False
        if lexer.stop == DIRECTIVE:
            self.preprocessor.directives.run()
            return True
        items = self.queue.items
        start: i64 = len(items) - BATCH - 1
        end = lexer.scan(items, start, start + BATCH, False)
        if end > start and len(self.current.conditionals) == 0:
            self.current.outermost_items += 1
        items[end] = REFILL
        self.queue.at = start if self.current.keeps_tokens else end
        return True

    def advance(self) -> bool:
        """Refill from this file or the next. Return False at the end of the input."""
        if self.refill():
            return True
        self._close()
        if self._outer:
            self._resume(self._outer.pop())
            self._mark(FILE_RETURN, self.lexer.position())
            return True
        if not self._waiting:
            return False
        left_header = self.current.header is not None
        self._open_waiting()
        if left_header:
            self._mark(FILE_RETURN, 0)
        return True

    def include_level(self) -> int:
        return len(self._outer)

    def include(self, name: bytes, is_next: bool, is_once: bool, position: i64) -> None:
        header = self.require(name, is_next, position)
        if header is None or header.identity in self._once:
            return
        if is_once:
            self._once.add(header.identity)
        if header.guard is not None and is_defined(header.guard):
            return
        if len(self._outer) == DEEPEST_INCLUDE:
            message = f"#include nested more than {DEEPEST_INCLUDE} deep"
            raise self.diagnostics.error(position, message)
        outer = self.current
        self._outer.append(outer)
        self._open_header(header, position, outer.is_system())
        self.current.keeps_tokens = outer.keeps_tokens

    def include_only_once(self) -> None:
        header = self.current.header
        identity = header.identity if header else identity_of(self.main_path, False)
        if identity is not None:
            self._once.add(identity)

    def header_name_in(self, line: TokenBuffer, user: str) -> tuple[bytes, i64]:
        """Return the header name that the line's first tokens spell, and how many they are."""
        names = self.preprocessor.names
        first = line.items[0]
        if first & KIND_MASK == STRING and names.spelling_of(first).startswith(b'"'):
            return names.spelling_of(first), 1
        if first & KIND_MASK != LESS:
            message = f'{user} expects "FILENAME" or <FILENAME>'
            raise self.diagnostics.error(position_of(first), message)
        for at in range(line.count):
            if line.items[at] & KIND_MASK == GREATER:
                return b"<" + spelled(names, line.items, 1, at) + b">", at + 1
        raise self.diagnostics.error(position_of(first), "missing terminating > character")

    def find(self, delimited: bytes, is_next: bool, position: i64) -> Header | None:
        """Look for `<name>` or `"name"` from the current file."""
        name = os.fsdecode(delimited[1:-1])
        if not name:
            raise self.diagnostics.error(position, "empty file name")
        current = self.current
        if is_next and current.header is not None:
            return self.search.in_folders(name, current.header.folder + 1)
        if delimited.startswith(b"<"):
            return self.search.in_folders(name, self.search.first_bracket)
        header = self.search.beside(os.path.dirname(current.file.path), name, current.is_system())
        return header or self.search.in_folders(name, 0)

    def require(self, delimited: bytes, is_next: bool, position: i64) -> Header | None:
        """Find a file and list it as a dependency. Only under -MG may it be missing."""
        header = self.find(delimited, is_next, position)
        self._depend_on(header, os.fsdecode(delimited[1:-1]), position)
        return header

    def _depend_on(self, header: Header | None, name: str, position: i64) -> None:
        if header is None:
            if not self.preprocessor.options.missing_headers_are_generated:
                message = f"{name}: No such file or directory"
                advice = self.search.advice(name, self.preprocessor.platform)
                raise self.diagnostics.error(position, message, 0, advice)
            header = Header(name, NO_FOLDER, False, (0, 0))
        if header.path not in self._listed:
            self._listed.add(header.path)
            self.preprocessor.dependencies.append(header)

    def _open_waiting(self) -> None:
        role, path, text = self._waiting.pop()
        if role in ("system", "text"):
            self._open(path, self._translated(path, text, 0), 0, role == "system", None)
            return
        if role == "optional":
            header = self.search.in_folders(path, self.search.first_bracket)
        else:
            header = self.search.beside("", path, False) or self.search.in_folders(path, 0)
        if header is not None or role != "optional":
            self._depend_on(header, path, 0)
        if header is None or header.identity in self._once:
            self._open("<command-line>", b"", 0, False, None)
        else:
            self._open_header(header, 0, False)
            self.current.keeps_tokens = role != "macros"

    def _open_header(self, header: Header, position: i64, is_system: bool) -> None:
        if header.text is None:
            text = read_file(header.path, FIRST_EXPANSION, self.diagnostics, position)
            header.text = self._translated(header.path, text, position)
        position = self.diagnostics.sources.outermost(position)
        self._open(header.path, header.text, position, is_system or header.is_system, header)
        self._mark(FILE_ENTER, self.lexer.base)

    def _translated(self, path: str, text: bytes, position: i64) -> bytes:
        """Do translation phase 1. Text that needs nothing done is not copied."""
        if text.startswith(UTF_16_MARKS):
            raise self.diagnostics.error(position, f"{path} is in UTF-16; save it as UTF-8")
        text = with_newlines(text.removeprefix(BYTE_ORDER_MARK))
        dialect = self.preprocessor.dialect
        if not dialect.gnu and dialect.year < 2023 and b"??" in text:
            for end, meaning in zip(TRIGRAPH_ENDS, TRIGRAPH_MEANINGS, strict=True):
                text = text.replace(b"??%c" % end, b"%c" % meaning)
        return text

    def _open(
        self, path: str, text: bytes, position: i64, is_system: bool, header: Header | None
    ) -> None:
        file = self.diagnostics.sources.add_file(path, text, position, is_system)
        lexer = Lexer(self.preprocessor.reader, text, file.start, self.preprocessor.keeps_layout)
        if text.startswith(b"#!"):
            lexer.at = line_end(text, 0)
        self._resume(Inclusion(file, lexer, header))

    def _resume(self, inclusion: Inclusion) -> None:
        self.current = inclusion
        self.lexer = inclusion.lexer

    def _close(self) -> None:
        current = self.current
        if current.conditionals:
            directive = current.conditionals[-1].directive
            message = f"unterminated #{self.preprocessor.names.text_of(directive)}"
            raise self.diagnostics.error(position_of(directive), message)
        if current.header is not None and current.outermost_items == 1:
            current.header.guard = current.guard

    def _mark(self, kind: i64, position: i64) -> None:
        if self.preprocessor.keeps_layout:
            self.queue.push(kind | position << POSITION_SHIFT)

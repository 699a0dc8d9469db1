"""The text that -E and -dM write."""

from __future__ import annotations

import os

from librt.strings import BytesWriter

from coachwhip.frontend.c.names import Name, NameTable
from coachwhip.frontend.c.preprocessor.macros import SUBSTITUTE, Macro
from coachwhip.frontend.c.preprocessor.markers import (
    ELIDABLE_COMMA,
    FILE_ENTER,
    FILE_RETURN,
    MARKER,
    NEWLINE,
    OPTIONAL,
    PASTE,
    STRINGIFIED_OPTIONAL,
    STRINGIFIED_PARAMETER,
)
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.frontend.c.preprocessor.substitution import escaped
from coachwhip.frontend.c.tokens import (
    END,
    KIND_MASK,
    PRAGMA,
    SPACE_BEFORE,
    name_number,
    position_of,
)
from coachwhip.support.native import Final, final, i64

MOST_BLANK_LINES: Final = 8  # a longer gap gets a line marker
LONERS: Final = b"()[]{},;?~"  # these never join with a neighbour


def preprocessed_text(preprocessor: Preprocessor, line_markers: bool) -> bytes:
    """Preprocess the file that has been begun, and return text that means the same."""
    preprocessor.keeps_layout = True
    printer = _Printer(preprocessor, line_markers)
    output = preprocessor.output
    while True:
        output.count = 0
        preprocessor.fill()
        if output.items[0] & KIND_MASK == END:
            return printer.finish()
        for at in range(output.count):
            printer.write(output.items[at])


@final
class _Printer:
    def __init__(self, preprocessor: Preprocessor, line_markers: bool) -> None:
        self.names: Final = preprocessor.names
        self.reader: Final = preprocessor.reader
        self.sources: Final = preprocessor.diagnostics.sources
        self.line_markers: Final = line_markers
        self.out: Final = BytesWriter()
        # What a reader of the output would take the current line to be
        self.path = ""
        self.line: i64 = 0
        self.is_system = False
        self.previous = b""  # the last token on the current line
        self._mark(preprocessor.inputs.main_path, 1, False, b"")

    def write(self, token: i64) -> None:
        kind = token & KIND_MASK
        if kind == NEWLINE:
            self._end_line()
        elif kind in (FILE_ENTER, FILE_RETURN):
            self._change_file(position_of(token), kind == FILE_ENTER)
        elif kind == PRAGMA:
            self._end_line()
            self._start_line(position_of(token))
            self.previous = b"#pragma " + self.names.spelling_of(token)
            self.out.write(self.previous)
            self._end_line()
        else:
            spelling = self.names.spelling_of(token)
            if len(self.previous) == 0:
                column = self._start_line(position_of(token))
                self.out.write(b" " * max(column - 1, 1 if spelling == b"#" else 0))
            elif token & SPACE_BEFORE or self._would_join(self.previous, spelling):
                self.out.write(b" ")
            self.out.write(spelling)
            self.previous = spelling

    def finish(self) -> bytes:
        self._end_line()
        return self.out.getvalue()

    def _would_join(self, left: bytes, right: bytes) -> bool:
        if _is_loner(left[-1]) or _is_loner(right[0]):
            return False
        text = left + right
        if text.startswith((b"/*", b"//")) or text in (b"..", b"%:%"):
            return True
        self.reader.read(text, 0)
        return self.reader.end != len(left)

    def _end_line(self) -> None:
        if len(self.previous):
            self.out.write(b"/**/\n" if self.previous.endswith(b"\\") else b"\n")
            self.previous = b""
            self.line += 1

    def _start_line(self, position: i64) -> i64:
        """Bring the output to the line of `position`, and return its column."""
        position = self.sources.outermost(position)
        location = self.sources.locate(position)
        if self.line_markers:
            is_system = self.sources.in_system_header(position)
            gap = location.line - self.line
            is_same_file = location.path == self.path and is_system == self.is_system
            if is_same_file and 0 <= gap <= MOST_BLANK_LINES:
                self.out.write(b"\n" * gap)
                self.line = location.line
            else:
                self._mark(location.path, location.line, is_system, b"")
        return location.column

    def _change_file(self, position: i64, is_entering: bool) -> None:
        self._end_line()
        if position == 0:
            self._mark("<command-line>", 1, False, b" 2")
            return
        if is_entering:
            included_at = self.sources.file_at(position).included_at
            if included_at:
                self._start_line(included_at)
            else:
                self._mark("<command-line>", 1, False, b"")
        location = self.sources.locate(position)
        line = location.line if is_entering else location.line + 1
        is_system = self.sources.in_system_header(position)
        self._mark(location.path, line, is_system, b" 1" if is_entering else b" 2")

    def _mark(self, path: str, line: i64, is_system: bool, flag: bytes) -> None:
        if self.line_markers:
            flags = flag + b" 3 4" if is_system else flag
            self.out.write(b'# %d "%b"%b\n' % (line, escaped(os.fsencode(path)), flags))
        self.path = path
        self.line = line
        self.is_system = is_system


def _is_loner(byte: i64) -> bool:
    for index in range(len(LONERS)):
        if LONERS[index] == byte:
            return True
    return False


def macro_definitions(preprocessor: Preprocessor) -> bytes:
    """Preprocess the file that has been begun, and list the macros defined at its end."""
    output = preprocessor.output
    while output.count == 0 or output.items[0] & KIND_MASK != END:
        output.count = 0
        preprocessor.fill()
    lines: list[bytes] = []
    for name in preprocessor.names.names:
        if name.macro is not None and name.macro.action <= SUBSTITUTE:
            lines.append(_definition(preprocessor.names, name, name.macro))
    return b"".join(sorted(lines))


def _definition(names: NameTable, name: Name, macro: Macro) -> bytes:
    parameters = [names.names[number].spelling for number in macro.parameters]
    head = b",".join(parameters)
    if macro.is_variadic:
        head = head.removesuffix(b"__VA_ARGS__") + b"..."
    if macro.takes_arguments:
        head = b"(" + head + b")"
    return b"#define " + name.spelling + head + b" " + _body(names, macro, parameters) + b"\n"


def _body(names: NameTable, macro: Macro, parameters: list[bytes]) -> bytes:
    pieces: list[bytes] = []
    optional_end = -1
    for index, token in enumerate(macro.body):
        kind = token & KIND_MASK
        if token & SPACE_BEFORE:
            pieces.append(b" ")
        if kind in (STRINGIFIED_PARAMETER, STRINGIFIED_OPTIONAL):
            pieces.append(b"#")
        if kind < MARKER:
            pieces.append(names.spelling_of(token))
        elif kind in (PASTE, ELIDABLE_COMMA):
            pieces.append(b"##" if kind == PASTE else b", ##")
        elif kind in (OPTIONAL, STRINGIFIED_OPTIONAL):
            pieces.append(b"__VA_OPT__(")
            optional_end = index + name_number(token)
        else:
            pieces.append(parameters[name_number(token)])
        if index == optional_end:
            pieces.append(b")")
    return b"".join(pieces)

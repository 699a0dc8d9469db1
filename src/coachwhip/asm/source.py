"""Splits assembly into statements, without their comments."""

from __future__ import annotations

from coachwhip.arch.cursor import SPACE, Cursor, StatementError, text_of
from coachwhip.asm.literals import read_string
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import BYTE_ORDER_MARK, UTF_16_MARKS, SourceFile


@final
class Statement:
    def __init__(self, text: str, position: i64) -> None:
        self.text: Final = text
        self.position: Final = position


class LocatedError(Exception):
    """An error found away from the statement that caused it."""

    def __init__(self, position: int, message: str) -> None:
        super().__init__(message)
        self.position = position


def statements_of_file(file: SourceFile, comment: str) -> list[Statement]:
    if file.text.startswith(UTF_16_MARKS):
        raise LocatedError(file.start, "the file is in UTF-16; save it as UTF-8")
    start = len(BYTE_ORDER_MARK) if file.text.startswith(BYTE_ORDER_MARK) else 0
    return _Splitter(text_of(file.text[start:]), file.start + start, file, comment).split()


def statements_at(text: str, position: i64, comment: str) -> list[Statement]:
    """The statements of a text that is in no file, all said to be at one position."""
    return _Splitter(text, position, None, comment).split()


@final
class _Splitter:
    def __init__(self, text: str, start: i64, file: SourceFile | None, comment: str) -> None:
        self._comment: Final = comment
        self._text: Final = text
        self._start: Final = start
        self._file: Final = file
        self._statements: Final[list[Statement]] = []
        self._pieces: Final[list[str]] = []  # of the statement in hand, between comments
        self._first: i64 = -1  # where its text begins
        self._open_comment: i64 = -1

    def split(self) -> list[Statement]:
        offset: i64 = 0
        for line in self._text.split("\n"):
            if self._open_comment < 0 and not ("#" in line or ";" in line or "/" in line):
                self._add(line, offset)
            else:
                self._scan(line, offset)
            self._end_statement()
            offset += len(line) + 1
        if self._open_comment >= 0:
            raise LocatedError(self._position(self._open_comment), "unterminated comment")
        return self._statements

    def _position(self, offset: i64) -> i64:
        return self._start if self._file is None else self._start + offset

    def _add(self, piece: str, offset: i64) -> None:
        if self._first < 0:
            stripped = piece.lstrip(SPACE)
            if not stripped:
                return
            self._first = offset + len(piece) - len(stripped)
            piece = stripped
        self._pieces.append(piece)

    def _end_statement(self) -> None:
        if self._first >= 0:
            text = " ".join(self._pieces).rstrip(SPACE)
            self._statements.append(Statement(text, self._position(self._first)))
            self._pieces.clear()
            self._first = -1

    def _scan(self, line: str, offset: i64) -> None:
        if line.startswith("#") and self._open_comment < 0:
            self._line_marker(line, offset + len(line) + 1)
            return
        start = index = self._after_comment(line, 0) if self._open_comment >= 0 else 0
        while index < len(line):
            character = line[index]
            pair = line[index : index + 2] if character == "/" else ""
            if character in "\"'":
                index = end_of_quotation(line, index)
            elif pair == "//" or (character == "#" and self._is_comment(line[start:index])):
                break
            elif character == ";" or pair == "/*":
                self._add(line[start:index], offset + start)
                if pair:
                    self._open_comment = offset + index
                    start = index = self._after_comment(line, index + 2)
                else:
                    self._end_statement()
                    start = index = index + 1
            else:
                index += 1
        self._add(line[start:index], offset + start)

    def _is_comment(self, before: str) -> bool:
        """Whether a `#` starts one. Where it marks a number, it does so only before a statement."""
        return self._comment == "#" or (self._first < 0 and not before.strip(SPACE))

    def _after_comment(self, line: str, index: i64) -> i64:
        end = line.find("*/", index)
        if end < 0:
            return len(line)
        self._open_comment = -1
        return end + 2

    def _line_marker(self, line: str, next_line: i64) -> None:
        """Obey the preprocessor's `# 12 "file"`. Any other such line is a comment."""
        number, _, rest = line[1:].strip(SPACE).partition(" ")
        file = self._file
        if file is None or not (number.isdigit() and len(number) < 10 and rest.startswith('"')):
            return
        try:
            path = read_string(Cursor(rest)).decode(errors="surrogateescape")
        except StatementError:
            return
        offset = self._position(next_line) - file.start
        if path and offset <= len(file.text):
            file.start_region(offset, path, int(number), False)


def end_of_quotation(text: str, index: i64) -> i64:
    """Skip a string, or a character constant, whose closing quote is optional."""
    if text[index] == "'":
        index += 3 if text[index + 1 : index + 2] == "\\" else 2
        return index + 1 if text[index : index + 1] == "'" else index
    index += 1
    while index < len(text) and text[index] != '"':
        index += 2 if text[index] == "\\" else 1
    return index + 1

"""`.file` and `.loc`, which tie instructions to lines of source."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, is_digit
from coachwhip.arch.syntax import Field
from coachwhip.asm.expressions import LayoutNumber
from coachwhip.asm.literals import integer, read_name, read_string
from coachwhip.asm.stream import Label
from coachwhip.asm.unit import Unit
from coachwhip.objfile import line_table
from coachwhip.objfile.line_table import LineTable
from coachwhip.support.native import Final, final, i64

MARKS: Final = {
    "basic_block": line_table.SET_BASIC_BLOCK,
    "prologue_end": line_table.SET_PROLOGUE_END,
    "epilogue_begin": line_table.SET_EPILOGUE_BEGIN,
}
MOST_FILES: Final = 1 << 20
LARGEST_NUMBER: Final = 0xFFFF_FFFF


@final
class Row:
    def __init__(self, place: Label, file: i64, line: i64, column: i64) -> None:
        self.place: Final = place
        self.file: Final = file
        self.line: Final = line
        self.column: Final = column
        self.is_statement = True
        self.discriminator: i64 = 0
        self.marks = b""
        self.resets_view = False


@final
class View(LayoutNumber):
    """How many rows before this one have its address. gcc's location lists refer to that."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows: Final = rows
        self._index: Final = len(rows)

    def value(self) -> int:
        rows = self._rows
        first = self._index
        address = rows[first].place.address()
        while first and not rows[first].resets_view and rows[first - 1].place.address() == address:
            first -= 1
        return self._index - first


@final
class LineDirectives:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self._table: Final = LineTable(4)
        self._rows: Final[dict[int, list[Row]]] = {}  # by section
        self._is_statement = True

    def obey(self, name: str, cursor: Cursor) -> bool:
        if name == ".loc":
            self._location(cursor)
        elif name != ".file":
            return False
        elif cursor.at('"'):
            self._unit.object_file.source_name = read_string(cursor)
        else:
            self._file(cursor)
        return True

    def _file(self, cursor: Cursor) -> None:
        """`number ["directory"] "name" [md5 value]`. Only DWARF 5 has a file 0."""
        number = self._unit.number_between(cursor, 0, MOST_FILES, "a file's number")
        directory, path = b"", read_string(cursor)
        if cursor.at('"'):
            directory, path = path, read_string(cursor)
        if cursor.accept("md5"):
            self._unit.number(cursor)
        if number == 0:
            self._table.version = 5
            self._table.directory = directory
        elif directory and not path.startswith(b"/"):
            path = directory + b"/" + path
        self._table.files[number] = path

    def _location(self, cursor: Cursor) -> None:
        """`file line [column] [options]`"""
        file, line = _count(cursor), _count(cursor)
        if file not in self._table.files:
            raise StatementError(f"no '.file' has the number {file}")
        row = Row(self._unit.here(), file, line, _count(cursor) if is_digit(cursor.peek()) else 0)
        rows = self._rows.setdefault(row.place.section(), [])
        while not cursor.at_end():
            self._option(row, rows, read_name(cursor), cursor)
        row.is_statement = self._is_statement
        rows.append(row)

    def _option(self, row: Row, rows: list[Row], name: str, cursor: Cursor) -> None:
        if name == "view":
            if cursor.accept("-") or is_digit(cursor.peek()):
                row.resets_view = _count(cursor) == 0
            else:
                label = self._unit.labels.to_define(read_name(cursor), self._unit.position)
                label.expression = View(rows)
        elif name == "is_stmt":
            self._is_statement = _count(cursor) != 0
        elif name == "discriminator":
            row.discriminator = _count(cursor)
        elif name in MARKS:
            row.marks += bytes([MARKS[name]])
        else:
            raise StatementError(f"unknown option '{name}' of '.loc'")

    def finish(self) -> None:
        object_file = self._unit.object_file
        # A compiler that leaves the table to us makes the section, and refers to its start.
        is_awaited = any(
            section.name == b".debug_line" and section.size() == 0
            for section in object_file.sections
        )
        if not self._rows and not (self._table.files and is_awaited):
            return
        for number, rows in self._rows.items():
            sequence = self._table.sequence(object_file.sections[number])
            for row in sorted(rows, key=_address):
                sequence.set_statement(row.is_statement)
                if row.discriminator:
                    sequence.set_discriminator(row.discriminator)
                for mark in row.marks:
                    sequence.mark(mark)
                sequence.add(row.place.address(), row.file, row.line, row.column)
        syntax = self._unit.syntax
        size = syntax.frames.pointer_size
        self._table.write(object_file, size, syntax.relocation(Field(size), "", False))


def _address(row: Row) -> int:
    return row.place.address()


def _count(cursor: Cursor) -> int:
    if not is_digit(cursor.peek()):
        raise cursor.expected("a number")
    value = integer(cursor.word())
    if value > LARGEST_NUMBER:
        raise StatementError(f"the number {value} is too large")
    return value

"""The state that instructions and directives share, and the filling of fields at the end."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Branch, Expression, Field, Host, Syntax
from coachwhip.asm.expression_parser import ExpressionParser
from coachwhip.asm.expressions import Reference, Value, final_value, known_number
from coachwhip.asm.gaps import Alignment, Jump, is_within_reach
from coachwhip.asm.labels import Labels
from coachwhip.asm.layout import lay_out
from coachwhip.asm.source import LocatedError
from coachwhip.asm.stream import Fixup, Label, Stream
from coachwhip.objfile.binary import overwrite
from coachwhip.objfile.model import EXECUTE, NOBITS, THREAD_LOCAL, ObjectFile, Section
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64

GLOBAL_OFFSET_TABLE: Final = "_GLOBAL_OFFSET_TABLE_"
LITERAL_POOL: Final = 1 << 62  # the subsection that follows all others


def readable(message: str) -> str:
    """Undo the reading of source as bytes, for a message that quotes it."""
    return message.encode(errors="surrogateescape").decode(errors="replace")


@final
class Unit(Host):
    def __init__(
        self,
        object_file: ObjectFile,
        syntax: Syntax,
        diagnostics: Diagnostics,
        include_directories: list[str],
    ) -> None:
        self.object_file: Final = object_file
        self.syntax: Final = syntax
        self.diagnostics: Final = diagnostics
        self.labels: Final = Labels(object_file)
        self.position: i64 = 0  # that of the statement in hand
        self._include_directories: Final = include_directories
        self._parser: Final = ExpressionParser(self.labels)
        self._streams: Final[dict[tuple[int, int], Stream]] = {}
        self._stream: Stream | None = None
        self.fixups: Final[list[Fixup]] = []
        self._effects: i64 = 0

    def stream(self) -> Stream:
        assert self._stream is not None
        return self._stream

    def stream_for(self, section: Section, subsection: int) -> Stream:
        key = (int(section.number), subsection)
        if key not in self._streams:
            self._streams[key] = Stream(section, subsection, self.position)
        return self._streams[key]

    def switch_to(self, stream: Stream) -> None:
        self._stream = stream

    def here(self) -> Label:
        return Label("").put_at_end(self.stream())

    def write(self, data: bytes) -> None:
        self.output().data.write(data)

    def output(self) -> Section:
        return self.stream().fixed

    def expression(self, cursor: Cursor) -> Expression:
        return self._parser.parse(cursor, self.stream())

    def constant(self, expression: Expression) -> int | None:
        return known_number(expression)

    def number(self, cursor: Cursor) -> int:
        """Read an expression whose value is needed at once."""
        value = known_number(self.expression(cursor))
        if value is None:
            raise StatementError("a number is needed here, and this one is not known yet")
        return value

    def number_between(self, cursor: Cursor, lowest: int, highest: int, what: str) -> int:
        value = self.number(cursor)
        if not lowest <= value <= highest:
            raise StatementError(f"{what} must be from {lowest} to {highest}, not {value}")
        return value

    def fill_later(self, field: Field, expression: Expression) -> None:
        place = self.here()
        place.offset -= field.size
        self.fixups.append(Fixup(place, field, expression, self.position))
        self._effects += 1

    def branch(self, branch: Branch, target: Expression) -> None:
        stream = self.stream()
        stream.add(Jump(self.position, stream.section.number, branch, target))
        self._effects += 1

    def literal(self, size: i64, value: Expression) -> Expression:
        section = self.stream().section
        section.alignment = max(section.alignment, size)
        pool = self.stream_for(section, LITERAL_POOL)
        pool.add(Alignment(self.position, size, size, b"\0", None))
        place = Label("").put_at_end(pool)
        pool.fixed.pad(size)
        self.fixups.append(Fixup(place, Field(size), value, self.position))
        return Reference(place)

    def warn(self, message: str) -> None:
        self.diagnostics.warn(self.position, "", readable(message))
        self._effects += 1

    def effects(self) -> i64:
        """A count that stays the same across a statement that only writes constant bytes."""
        return self._effects + self._parser.names_read

    def read_file(self, name: bytes) -> tuple[str, bytes]:
        """Find a file for `.include` or `.incbin`, and return its path and contents."""
        spelling = name.decode(errors="surrogateescape")
        directories = [] if spelling.startswith("/") else self._include_directories
        for path in [spelling] + [f"{directory}/{spelling}" for directory in directories]:
            try:
                with open(path, "rb") as file:
                    return path, file.read()
            except (FileNotFoundError, ValueError):
                continue
            except OSError as error:
                raise StatementError(f"cannot read '{path}': {error.strerror}") from None
        raise StatementError(f"cannot find '{spelling}'")

    def flush(self, is_last: bool) -> None:
        """Append what has been assembled to the sections. Later subsections wait for the end."""
        ready = [key for key in self._streams if is_last or key[1] == 0]
        streams = [self._streams.pop(key) for key in ready]
        starts = {stream.section: stream.section.size() for stream in streams}
        lay_out(streams, self.fixups)
        for section, start in starts.items():
            if section.flags & EXECUTE and section.size():
                section.alignment = max(section.alignment, self.syntax.code_alignment)
            self.object_file.assembled.setdefault(section.number, {})[start] = section.size()
        self._stream = None

    def resolve_fixups(self) -> None:
        for fixup in self.fixups:
            try:
                self._resolve(fixup, final_value(fixup.expression))
            except StatementError as error:
                raise LocatedError(fixup.position, str(error)) from None

    def _resolve(self, fixup: Fixup, value: Value) -> None:
        section = self.object_file.sections[fixup.place.section()]
        address = fixup.place.address()
        field = fixup.field
        target = value.plus
        if section.type == NOBITS:
            raise StatementError(f"section '{section.name.decode(errors='replace')}' holds no data")
        if value.is_number() and not field.is_branch:
            _store(section, address, field, value.offset)
        elif target is None:
            raise StatementError("no relocation can express this; it needs a symbol to add")
        elif field.pc_relative and is_within_reach(value, section.number, False):
            distance = int(target.address() + field.bias - address)
            _store(section, address, field, value.offset + distance)
        else:
            self._relocate(section, address, field, value)

    def _relocate(self, section: Section, address: i64, field: Field, value: Value) -> None:
        target, base = value.plus, value.minus
        assert target is not None
        addend = value.offset + int(field.bias)
        if base is not None:
            if base.section() != section.number or field.pc_relative:
                self._require_defined(base)
                raise StatementError(
                    f"no relocation can subtract '{base.name}' from '{target.name}' here"
                )
            addend += int(address - base.address())
        operator = value.operator
        if target.name == GLOBAL_OFFSET_TABLE and not operator:
            operator = "gotpc"
        type_ = self.syntax.relocation(field, operator, field.pc_relative or base is not None)
        symbol = self.symbol_number(target)
        if field.is_thread_local or self.syntax.is_thread_local(operator):
            self.object_file.symbols[symbol].kind = THREAD_LOCAL
        if not Field(8, signed=True).holds(addend):
            raise StatementError("the offset does not fit in 64 bits")
        section.relocate(address, type_, symbol, addend)

    def symbol_number(self, label: Label) -> i64:
        self._require_defined(label)
        return self.labels.symbol(label).number

    def _require_defined(self, label: Label) -> None:
        if self.labels.is_missing(label):
            raise StatementError(f"the local label '{label.name}' is not defined")


def out_of_range(value: int, field: Field) -> StatementError:
    if field.is_branch:
        return StatementError(f"the target is too far for this jump: {value} bytes")
    if type(field) is not Field:
        return StatementError(f"the value {value} does not fit in this instruction")
    return StatementError(f"the value {value} does not fit in {8 * field.size} bits")


def _store(section: Section, address: i64, field: Field, value: int) -> None:
    if not field.holds(value):
        raise out_of_range(value, field)
    blank = bytes([section.data[address + index] for index in range(field.size)])
    overwrite(section.data, address, field.filled(blank, value))

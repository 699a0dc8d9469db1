"""The `.cfi_` directives, which describe how to unwind a procedure."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Field
from coachwhip.asm.directives.frame_amendments import FrameAmendments
from coachwhip.asm.directives.frame_rules import RuleEncoder, read_operands, read_register
from coachwhip.asm.expressions import Reference, final_value
from coachwhip.asm.literals import read_name
from coachwhip.asm.source import LocatedError
from coachwhip.asm.stream import Label, Stream
from coachwhip.asm.unit import Unit
from coachwhip.objfile import frames
from coachwhip.objfile.frames import FrameTable, Pointer, Procedure
from coachwhip.support.native import Final, final

POINTER_SIZES: Final = {2: 2, 3: 4, 4: 8}  # by format; 0 means the machine's own


@final
class _Description:
    """A procedure whose addresses are not known yet."""

    def __init__(self, unit: Unit, is_simple: bool) -> None:
        conventions = unit.syntax.frames
        self.procedure: Final = Procedure(conventions)
        if is_simple:
            self.procedure.entry_rules = b""
        frame_offset = 0 if is_simple else int(conventions.entry_offset)
        self.encoder: Final = RuleEncoder(frame_offset, conventions.data_alignment)
        self.start: Final = unit.here()
        self.position: Final = unit.position
        self.end = self.start
        self.rules: Final[list[tuple[Label, bytes]]] = []
        self.pointers: Final[dict[str, tuple[int, Label]]] = {}


@final
class FrameDirectives:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self._described: Final[list[_Description]] = []
        # By section: a procedure may be interrupted by its cold part, which is another.
        self._open: Final[dict[int, _Description]] = {}
        self.amendments: Final = FrameAmendments(unit)
        self.compiled_function: Stream | None = None  # where an `asm` statement in one starts

    def obey(self, name: str, cursor: Cursor) -> bool:
        if not name.startswith(".cfi_"):
            return False
        section = self._unit.stream().section.number
        description = self._open.get(section)
        if name == ".cfi_sections":
            cursor.rest()  # debuggers read .eh_frame too
        elif name == ".cfi_startproc":
            if description is not None:
                raise StatementError("the last procedure has no '.cfi_endproc'")
            self._open[section] = _Description(self._unit, cursor.accept("simple"))
        elif description is None and self._unit.stream() is self.compiled_function:
            self.amendments.add(name, cursor)
        elif description is None:
            raise StatementError(f"'{name}' without '.cfi_startproc'")
        elif name == ".cfi_endproc":
            description.end = self._unit.here()
            self._described.append(self._open.pop(section))
        elif not self._describe(description, name, cursor):
            rule = description.encoder.encode(name, read_operands(self._unit, name, cursor))
            description.rules.append((self._unit.here(), rule))
        return True

    def _describe(self, description: _Description, name: str, cursor: Cursor) -> bool:
        if name == ".cfi_signal_frame":
            description.procedure.is_signal_frame = True
        elif name == ".cfi_return_column":
            description.procedure.return_column = read_register(self._unit, cursor)
        elif name in (".cfi_personality", ".cfi_lsda"):
            encoding = self._unit.number_between(cursor, 0, 0xFF, "the encoding")
            if encoding != frames.OMITTED:
                cursor.expect(",")
                description.pointers[name] = (encoding, self._unit.labels.named(read_name(cursor)))
        else:
            return False
        return True

    def finish(self) -> None:
        for description in self._open.values():
            raise LocatedError(description.position, "this procedure has no '.cfi_endproc'")
        if not self._described:
            return
        table = FrameTable(self._unit.object_file, self._unit.syntax.frames)
        for description in self._described:
            try:
                self._write(table, description)
            except StatementError as error:
                raise LocatedError(description.position, str(error)) from None

    def _write(self, table: FrameTable, description: _Description) -> None:
        procedure = description.procedure
        procedure.personality = self._pointer(description, ".cfi_personality")
        procedure.language_data = self._pointer(description, ".cfi_lsda")
        start = reached = description.start.address()
        for label, rule in description.rules + [(description.end, b"")]:
            if label.address() < reached:
                raise StatementError("this procedure's directives are in different subsections")
            reached = label.address()
            if rule:
                procedure.add(reached - start, rule)
        section = self._unit.object_file.sections[description.start.section()]
        table.add(procedure, section.symbol, start, reached - start)

    def _pointer(self, description: _Description, name: str) -> Pointer | None:
        if name not in description.pointers:
            return None
        unit = self._unit
        encoding, label = description.pointers[name]
        value = final_value(Reference(label))
        format_ = encoding & frames.FORMAT_MASK
        size = POINTER_SIZES.get(format_) if format_ else int(unit.syntax.frames.pointer_size)
        application = encoding & frames.APPLICATION_MASK
        if size is None or application > frames.PC_RELATIVE or value.plus is None:
            raise StatementError(f"this form of '{name}' is not supported")
        relocation = unit.syntax.relocation(Field(size), "", application == frames.PC_RELATIVE)
        return Pointer(encoding, size, relocation, unit.symbol_number(value.plus), value.offset)

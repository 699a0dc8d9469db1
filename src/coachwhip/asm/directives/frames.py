"""The `.cfi_` directives, which describe how to unwind a procedure."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, is_digit
from coachwhip.arch.syntax import Field
from coachwhip.asm.expressions import Reference, final_value
from coachwhip.asm.literals import read_name
from coachwhip.asm.source import LocatedError
from coachwhip.asm.stream import Label
from coachwhip.asm.unit import Unit
from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.objfile import frames
from coachwhip.objfile.frames import FrameTable, Pointer, Procedure, register_rule, saved_at_rule
from coachwhip.objfile.leb128 import leb128
from coachwhip.support.native import Final, final, i64

REGISTER_RULES: Final = {
    ".cfi_restore": cfa.RESTORE_EXTENDED,
    ".cfi_undefined": cfa.UNDEFINED,
    ".cfi_same_value": cfa.SAME_VALUE,
    ".cfi_def_cfa_register": cfa.DEF_CFA_REGISTER,
}
POINTER_SIZES: Final = {2: 2, 3: 4, 4: 8}  # by format; 0 means the machine's own


@final
class _Description:
    """A procedure whose addresses are not known yet."""

    def __init__(self, procedure: Procedure, start: Label, position: i64) -> None:
        self.procedure: Final = procedure
        self.start: Final = start
        self.position: Final = position
        self.end = start
        self.rules: Final[list[tuple[Label, bytes]]] = []
        self.pointers: Final[dict[str, tuple[int, Label]]] = {}
        self.frame_offset = 0
        self.remembered: Final[list[int]] = []


@final
class FrameDirectives:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self._described: Final[list[_Description]] = []
        # By section: a procedure may be interrupted by its cold part, which is another.
        self._open: Final[dict[int, _Description]] = {}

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
            self._open[section] = self._start(cursor.accept("simple"))
        elif description is None:
            raise StatementError(f"'{name}' without '.cfi_startproc'")
        elif name == ".cfi_endproc":
            description.end = self._unit.here()
            self._described.append(self._open.pop(section))
        elif not self._describe(description, name, cursor):
            description.rules.append((self._unit.here(), self._rule(description, name, cursor)))
        return True

    def _start(self, is_simple: bool) -> _Description:
        unit = self._unit
        description = _Description(Procedure(unit.syntax.frames), unit.here(), unit.position)
        if is_simple:
            description.procedure.entry_rules = b""
        else:
            description.frame_offset = unit.syntax.frames.entry_offset
        return description

    def _describe(self, description: _Description, name: str, cursor: Cursor) -> bool:
        if name == ".cfi_signal_frame":
            description.procedure.is_signal_frame = True
        elif name == ".cfi_return_column":
            description.procedure.return_column = self._register(cursor)
        elif name in (".cfi_personality", ".cfi_lsda"):
            encoding = self._unit.number_between(cursor, 0, 0xFF, "the encoding")
            if encoding != frames.OMITTED:
                cursor.expect(",")
                description.pointers[name] = (encoding, self._unit.labels.named(read_name(cursor)))
        else:
            return False
        return True

    def _rule(self, description: _Description, name: str, cursor: Cursor) -> bytes:
        if name in (".cfi_def_cfa", ".cfi_def_cfa_offset", ".cfi_adjust_cfa_offset"):
            return self._frame_rule(description, name, cursor)
        if name in (".cfi_offset", ".cfi_rel_offset", ".cfi_val_offset"):
            return self._saved_rule(description, name, cursor)
        if name in REGISTER_RULES:
            rules = register_rule(REGISTER_RULES[name], self._register(cursor))
            while cursor.accept(","):
                rules += register_rule(REGISTER_RULES[name], self._register(cursor))
            return rules
        if name == ".cfi_register":
            rule = register_rule(cfa.REGISTER, self._register(cursor))
            cursor.expect(",")
            return rule + leb128(self._register(cursor), False)
        if name == ".cfi_remember_state":
            description.remembered.append(description.frame_offset)
            return bytes([cfa.REMEMBER_STATE])
        if name == ".cfi_restore_state":
            if not description.remembered:
                raise StatementError("'.cfi_restore_state' without '.cfi_remember_state'")
            description.frame_offset = description.remembered.pop()
            return bytes([cfa.RESTORE_STATE])
        if name == ".cfi_escape":
            values = [self._unit.number(cursor) & 0xFF]
            while cursor.accept(","):
                values.append(self._unit.number(cursor) & 0xFF)
            return bytes(values)
        raise StatementError(f"unknown directive '{name}'")

    def _frame_rule(self, description: _Description, name: str, cursor: Cursor) -> bytes:
        register = b""
        if name == ".cfi_def_cfa":
            register = leb128(self._register(cursor), False)
            cursor.expect(",")
        offset = self._unit.number(cursor)
        if name == ".cfi_adjust_cfa_offset":
            offset += description.frame_offset
        description.frame_offset = offset
        if offset >= 0:
            opcode = cfa.DEF_CFA if register else cfa.DEF_CFA_OFFSET
            return bytes([opcode]) + register + leb128(offset, False)
        opcode = cfa.DEF_CFA_SF if register else cfa.DEF_CFA_OFFSET_SF
        return bytes([opcode]) + register + leb128(self._factored(offset), True)

    def _saved_rule(self, description: _Description, name: str, cursor: Cursor) -> bytes:
        register = self._register(cursor)
        cursor.expect(",")
        offset = self._unit.number(cursor)
        if name == ".cfi_rel_offset":
            offset -= description.frame_offset
        factored = self._factored(offset)
        if name == ".cfi_val_offset":
            return register_rule(cfa.VAL_OFFSET_SF, register) + leb128(factored, True)
        return saved_at_rule(register, factored)

    def _factored(self, offset: int) -> int:
        factor = int(self._unit.syntax.frames.data_alignment)
        if offset % factor:
            raise StatementError(f"the offset {offset} is not a multiple of {abs(factor)}")
        return offset // factor

    def _register(self, cursor: Cursor) -> int:
        if is_digit(cursor.peek()) or cursor.at("("):
            return self._unit.number_between(cursor, 0, 0xFF, "a register's number")
        cursor.accept("%")
        return self._unit.syntax.dwarf_register(read_name(cursor).lower())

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

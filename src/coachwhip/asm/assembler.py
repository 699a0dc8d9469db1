"""Assembles text in the syntax of GNU as: a whole file, or fragments among compiled code."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, is_digit
from coachwhip.arch.syntax import Syntax, syntax_for
from coachwhip.asm.directives.data import DataDirectives
from coachwhip.asm.directives.frames import FrameDirectives
from coachwhip.asm.directives.lines import LineDirectives
from coachwhip.asm.directives.sections import SectionDirectives, conventional_section
from coachwhip.asm.directives.symbols import SymbolDirectives
from coachwhip.asm.literals import integer, read_name
from coachwhip.asm.reader import Reader
from coachwhip.asm.source import LocatedError, Statement, statements_at, statements_of_file
from coachwhip.asm.unit import Unit, readable
from coachwhip.objfile.model import ObjectFile, Section, Symbol
from coachwhip.platform.description import Platform
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import SourceFile, with_newlines

# Hints for listings, and for a linker's folding of identical functions.
IGNORED_DIRECTIVES: Final = [".addrsig", ".addrsig_sym", ".list", ".nolist", ".title", ".version"]


def assemble(
    files: list[tuple[str, bytes]],
    platform: Platform,
    diagnostics: Diagnostics,
    include_directories: list[str],
) -> ObjectFile:
    """Assemble files, each a path and its contents, as one text.

    Raises `CompileError`; warnings are left in `diagnostics`.
    """
    if platform.is_wasm:
        raise diagnostics.plain_error("assembly language is not supported for WebAssembly")
    syntax = syntax_for(platform.elf_machine)
    object_file = ObjectFile(syntax.elf_machine, b"")
    assembler = Assembler(object_file, syntax, diagnostics, include_directories)
    try:
        sources = diagnostics.sources
        assembler.add_files([sources.add_file(path, with_newlines(text)) for path, text in files])
        assembler.finish()
    except Exception as fault:
        diagnostics.place_fault(fault, assembler.position())
        raise
    return object_file


@final
class Assembler:
    """Appends to an object file, whose symbols it shares.

    A fragment is laid out before the call returns, so a compiler can go on from the end of
    the section. Names and macros last from one to the next, and `finish` fills fields.
    """

    def __init__(
        self,
        object_file: ObjectFile,
        syntax: Syntax,
        diagnostics: Diagnostics,
        include_directories: list[str],
    ) -> None:
        unit = Unit(object_file, syntax, diagnostics, include_directories)
        self._unit: Final = unit
        self._reader: Final = Reader(unit)
        self._data: Final = DataDirectives(unit)
        self._sections: Final = SectionDirectives(unit)
        self._symbols: Final = SymbolDirectives(unit)
        self._frames: Final = FrameDirectives(unit)
        self._lines: Final = LineDirectives(unit)
        # Compilers repeat themselves: the bytes of statements that depend on nothing else.
        self._known: Final[dict[str, bytes]] = {}

    def add_files(self, files: list[SourceFile]) -> None:
        try:
            text = conventional_section(self._unit.object_file, ".text")
            comment = self._unit.syntax.comment
            statements = [item for file in files for item in statements_of_file(file, comment)]
            self._run(statements, text, files[0].start)
        except (StatementError, LocatedError) as error:
            raise self._report(error) from None

    def add_fragment(self, text: str, section: Section, position: i64) -> Section:
        """Assemble text at the end of a section, and return the section in which it ends."""
        try:
            self._run(statements_at(text, position, self._unit.syntax.comment), section, position)
            last = self._unit.stream().section
            self._unit.flush(False)
        except (StatementError, LocatedError) as error:
            raise self._report(error) from None
        return last

    def add_to_function(self, text: str, section: Section, position: i64) -> None:
        """Assemble a fragment within a compiled function, whose unwind rules it may add to."""
        self._frames.compiled_function = self._unit.stream_for(section, 0)
        self.add_fragment(text, section, position)
        self._frames.compiled_function = None

    def amend_unwinding(
        self, start: i64, instructions: bytes, code_alignment: int, data_alignment: int
    ) -> bytes:
        """Add the `.cfi_` directives of the function at `start` to its call frame instructions."""
        if not self._frames.amendments.waiting:
            return instructions
        try:
            return self._frames.amendments.merge(
                start, instructions, code_alignment, data_alignment
            )
        except LocatedError as error:
            raise self._report(error) from None

    def position(self) -> i64:
        """Of the last statement that was read."""
        return self._unit.position

    def name_for(self, symbol: Symbol) -> str:
        """A name by which later text can refer to the symbol, which need not have one."""
        return self._unit.labels.name_for(symbol)

    def define_symbols(self) -> None:
        """Lay out what remains, and give the object file's symbols their places."""
        try:
            self._unit.flush(True)
            self._unit.labels.define_symbols()
        except LocatedError as error:
            raise self._report(error) from None

    def finish(self) -> None:
        """Fill fields and write tables, once every symbol of the object file is defined."""
        self.define_symbols()
        try:
            self._symbols.finish()
            self._unit.resolve_fixups()
            self._frames.finish()
            self._lines.finish()
            self._unit.labels.define_symbols()
        except LocatedError as error:
            raise self._report(error) from None

    def _report(self, error: Exception) -> CompileError:
        position = error.position if isinstance(error, LocatedError) else self._unit.position
        return self._unit.diagnostics.error(position, readable(str(error)))

    def _run(self, statements: list[Statement], section: Section, position: i64) -> None:
        unit = self._unit
        unit.position = position
        unit.switch_to(unit.stream_for(section, 0))
        self._reader.push(statements)
        while (statement := self._reader.next()) is not None:
            known = self._known.get(statement.text)
            if known is not None:
                unit.write(known)
                continue
            unit.position = statement.position
            cursor = Cursor(statement.text)
            while not cursor.at_end():
                self._statement(cursor)

    def _statement(self, cursor: Cursor) -> None:
        """Read a label, or else all the rest."""
        start = cursor.index
        is_number = is_digit(cursor.peek())
        name = read_name(cursor) if cursor.at('"') else cursor.word()
        if name and cursor.accept(":"):
            self._define_label(name, is_number)
            return
        if name and not is_number and cursor.accept("="):
            self._assign(name, cursor)
        elif not self._reader.call_macro(name.lower(), cursor):
            self._operation(name.lower(), cursor, start)
        cursor.expect_end()

    def _define_label(self, name: str, is_number: bool) -> None:
        unit = self._unit
        if is_number:
            label = unit.labels.define_numbered(integer(name.lstrip("0") or "0"))
        else:
            label = unit.labels.to_define(name, unit.position)
        label.put_at_end(unit.stream())

    def _assign(self, name: str, cursor: Cursor) -> None:
        value = self._unit.expression(cursor)
        if name == ".":
            self._data.move_to(value, b"\0")
        else:
            self._symbols.assign(name, value, True)

    def _operation(self, name: str, cursor: Cursor, start: i64) -> None:
        unit = self._unit
        output = unit.output().data
        size = len(output)
        effects = unit.effects()
        name = unit.syntax.directive_aliases.get(name, name)
        if not name.startswith("."):
            cursor.index = start
            unit.syntax.instruction(unit, cursor)
        elif not self._data.obey(name, cursor):
            self._directive(name, cursor)
            return
        if start == 0 and unit.effects() == effects and 0 < len(output) - size <= 16:
            self._known[cursor.text] = bytes([output[index] for index in range(size, len(output))])

    def _directive(self, name: str, cursor: Cursor) -> None:
        if name == ".macro":
            self._known.clear()  # it may take an instruction's name
        if name in IGNORED_DIRECTIVES:
            cursor.rest()
        elif not (
            self._lines.obey(name, cursor)
            or self._frames.obey(name, cursor)
            or self._symbols.obey(name, cursor)
            or self._sections.obey(name, cursor)
            or self._reader.obey(name, cursor)
        ):
            if not self._unit.syntax.directive(name, cursor):
                raise StatementError(f"unknown directive '{name}'")
            self._known.clear()  # it may change how instructions are encoded

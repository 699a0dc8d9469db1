"""Writes the entries for a unit, its functions and their variables, once the code is complete."""

from __future__ import annotations

from coachwhip.arch.machine import Description
from coachwhip.backend.common.debug.lines import Lines
from coachwhip.backend.common.debug.locations import Locations, Stay
from coachwhip.backend.common.debug.types import TypeEntries
from coachwhip.backend.common.symbols import Symbols
from coachwhip.codegen.cells import INTERNAL, Cell, Global
from coachwhip.codegen.debug import DebugType, Variable
from coachwhip.objfile import dwarf
from coachwhip.objfile.dwarf_unit import DwarfUnit
from coachwhip.objfile.model import PROGBITS, Section
from coachwhip.platform.scalars import size_of
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import SourceMap
from coachwhip.support.version import VERSION

_LANGUAGES: Final = {"C89": dwarf.LANG_C89, "C": dwarf.LANG_C99, "Pascal": dwarf.LANG_PASCAL83}


@final
class Scope:
    def __init__(self, start: i64) -> None:
        self.start: Final = start
        self.end = start
        self.variables: Final[list[Variable]] = []
        self.inner: Final[list[Scope]] = []


@final
class Function:
    def __init__(
        self,
        symbol: Global,
        name: bytes,
        signature: DebugType,
        position: i64,
        code: Section,
        body: Scope,
    ) -> None:
        self.symbol: Final = symbol
        self.name: Final = name
        self.signature: Final = signature
        self.position: Final = position
        self.code: Final = code
        self.body: Final = body
        self.stack_arguments: i64 = 0  # their distance above the frame pointer
        self.inlined: Final[list[Inlined]] = []  # each after the one that it is inside


@final
class Inlined:
    """A call that the optimiser replaced with the callee's code."""

    def __init__(self, callee: Global, name: bytes, position: i64, depth: i64) -> None:
        self.callee: Final = callee
        self.name: Final = name
        self.position: Final = position
        self.depth: Final = depth  # how many others it is inside
        self.spans: Final[list[tuple[int, int]]] = []


@final
class Entries:
    def __init__(
        self,
        description: Description,
        symbols: Symbols,
        lines: Lines,
        stays: dict[Cell, list[Stay]],
    ) -> None:
        self._description: Final = description
        self._symbols: Final = symbols
        self._lines: Final = lines
        self._unit: Final = DwarfUnit(
            symbols.object_file,
            size_of(description.pointer),
            description.absolute_relocation,
            description.offset_relocation,
        )
        self._locations: Final = Locations(self._unit, description, symbols, stays)
        self._types: Final = TypeEntries(self._unit, self._locations)
        self._origins: Final[dict[Global, int]] = {}  # the entries that inlined calls refer to

    def begin_unit(self, path: str, folder: str, language: str, functions: list[Function]) -> None:
        unit, lines = self._unit, self._lines
        path = _original_path(lines.sources, path)
        lines.file_number(path)
        line_table = self._symbols.object_file.section(b".debug_line", PROGBITS, 0)
        unit.begin(dwarf.TAG_COMPILE_UNIT, True)
        unit.string(dwarf.AT_PRODUCER, f"coachwhip {VERSION}".encode())
        unit.unsigned(dwarf.AT_LANGUAGE, _LANGUAGES[language])
        unit.string(dwarf.AT_NAME, lines.recorded_path(path))
        unit.string(dwarf.AT_COMP_DIR, lines.recorded_path(folder))
        unit.offset(dwarf.AT_STMT_LIST, line_table, line_table.size())
        code = {function.code.number: function.code for function in functions}
        unit.whole_sections(list(code.values()))
        unit.end()

    def end_unit(self, kept_types: list[DebugType]) -> None:
        for type_ in kept_types:
            self._types.write(type_)
        self._types.write_waiting()
        self._unit.end_children()
        self._unit.finish()
        relocation = self._description.absolute_relocation
        self._lines.table.write(self._symbols.object_file, self._unit.address_size, relocation)

    def write_global(self, variable: Variable) -> None:
        self._write_variable(variable)
        self._types.write_waiting()

    def write_function(self, function: Function) -> None:
        unit, body = self._unit, function.body
        for call in function.inlined:
            self._write_origin(call)
        unit.begin(dwarf.TAG_SUBPROGRAM, True)
        self._declare(function.name, function.symbol, function.position)
        if function.signature.is_prototyped:
            unit.flag(dwarf.AT_PROTOTYPED)
        self._types.refer_to(function.signature.base)
        size = self._symbols.symbol(function.symbol).size
        unit.code_range(function.code, body.start, body.start + size)
        self._locations.enter_function(function.code, body.start, body.start + size)
        self._locations.write_frame_base(function.stack_arguments)
        unit.end()
        for variable in body.variables:
            if variable.is_parameter:
                self._write_variable(variable)
        self._types.write_ellipsis(function.signature)
        self._write_inlined(function)
        self._write_contents(body, function.code)
        self._types.write_waiting()

    def _write_origin(self, call: Inlined) -> None:
        if call.callee not in self._origins:
            self._origins[call.callee] = self._unit.begin(dwarf.TAG_SUBPROGRAM, False)
            self._declare(call.name, call.callee, 0)
            self._unit.unsigned(dwarf.AT_INLINE, dwarf.INL_INLINED)
            self._unit.end()

    def _write_inlined(self, function: Function) -> None:
        unit = self._unit
        depth: i64 = 0
        for call in function.inlined:
            for _ in range(depth - call.depth):
                unit.end_children()
            depth = call.depth + 1
            place = self._lines.sources.locate(call.position)
            unit.begin(dwarf.TAG_INLINED_SUBROUTINE, True)
            unit.reference(dwarf.AT_ABSTRACT_ORIGIN, self._origins[call.callee])
            unit.code_ranges(function.code, call.spans)
            unit.unsigned(dwarf.AT_CALL_FILE, self._lines.file_number(place.path))
            unit.unsigned(dwarf.AT_CALL_LINE, place.line)
            unit.end()
        for _ in range(depth):
            unit.end_children()

    def _write_contents(self, scope: Scope, code: Section) -> None:
        unit = self._unit
        for variable in scope.variables:
            if not variable.is_parameter:
                self._write_variable(variable)
        for inner in scope.inner:
            unit.begin(dwarf.TAG_LEXICAL_BLOCK, True)
            unit.code_range(code, inner.start, inner.end)
            unit.end()
            self._write_contents(inner, code)
        unit.end_children()

    def _write_variable(self, variable: Variable) -> None:
        tag: i64 = dwarf.TAG_FORMAL_PARAMETER if variable.is_parameter else dwarf.TAG_VARIABLE
        self._unit.begin(tag, False)
        self._declare(variable.name, variable.cell, variable.position)
        self._types.refer_to(variable.type)
        self._locations.write_location(variable)
        self._unit.end()

    def _declare(self, name: bytes, cell: Cell, position: i64) -> None:
        unit = self._unit
        if name:
            unit.string(dwarf.AT_NAME, name)
        if position:
            place = self._lines.sources.locate(position)
            unit.unsigned(dwarf.AT_DECL_FILE, self._lines.file_number(place.path))
            unit.unsigned(dwarf.AT_DECL_LINE, place.line)
        if isinstance(cell, Global) and cell.linkage != INTERNAL:
            unit.flag(dwarf.AT_EXTERNAL)


def _original_path(sources: SourceMap, path: str) -> str:
    """Preprocessed text names its source in a first line marker."""
    for file in sources.files:
        if file.path == path and len(file.regions) > 1:
            if file.text.startswith((b'# 0 "', b'# 1 "')):
                return file.regions[1].path
    return path

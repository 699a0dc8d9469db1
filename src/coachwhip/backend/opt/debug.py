"""The optimiser's debug information. It only watches, so `-g` never changes the code.

Each instruction carries the position of its statement, and those become the line table. A variable
has a location if it stayed in a slot of its function's own frame; any other is optimised out.
"""

from __future__ import annotations

from coachwhip.backend.direct.debug_entries import Entries, Scope
from coachwhip.backend.direct.debug_entries import Function as Described
from coachwhip.backend.direct.debug_lines import Lines
from coachwhip.backend.opt.emit.emitter import Emitter
from coachwhip.backend.opt.emit.frames import FrameLayout
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.record.recorder import Recorder
from coachwhip.backend.opt.unit import Observer
from coachwhip.codegen.cells import FRAME, NOWHERE, Cell
from coachwhip.codegen.debug import DebugTarget, DebugType, Variable
from coachwhip.objfile.model import ALLOC, EXECUTE, PROGBITS
from coachwhip.support.positions import SourceMap


def create(recorder: Recorder, sources: SourceMap, path: str, folder: str) -> DebugTarget:
    writer = Writer(recorder, sources)
    recorder.unit.observer = writer
    return OptimisedDebug(recorder, writer, path, folder)


class Source:
    """What the front end said of a function."""

    def __init__(self, name: bytes, signature: DebugType, position: int) -> None:
        self.name = name
        self.signature = signature
        self.position = position
        self.variables: list[Variable] = []
        self.addresses: list[tuple[Cell, Instruction]] = []  # of its locals


class Writer(Observer):
    def __init__(self, recorder: Recorder, sources: SourceMap) -> None:
        context = recorder.unit.context
        text = context.symbols.object_file.section(b".text", PROGBITS, ALLOC | EXECUTE)
        self._arguments_offset = context.description.stack_arguments_offset
        self.lines = Lines(sources, context.options.debug_prefix_maps, text)
        self.sources: dict[Function, Source] = {}
        self.described: list[Described] = []

    def emitted(self, function: Function, emitter: Emitter, frames: FrameLayout) -> None:
        source = self.sources.pop(function, None)
        if source is None:
            return
        body = Scope(emitter.draft.start)
        body.variables.extend(source.variables)
        described = Described(
            function.symbol, source.name, source.signature, source.position, emitter.section, body
        )
        described.stack_arguments = self._arguments_offset
        self.described.append(described)
        self._add_lines(emitter, source.position)
        surviving = set(function.slots)
        for cell, address in source.addresses:
            if address in surviving:
                cell.storage = FRAME
                cell.home = address.slot.offset - frames.frame.arguments + self._arguments_offset

    def _add_lines(self, emitter: Emitter, position: int) -> None:
        lines, draft = self.lines, emitter.draft
        lines.begin_function(emitter.section, draft.start, position)
        for index, (offset, statement) in enumerate(emitter.lines):
            lines.add(draft.position_of(offset, index > 0), statement)
            if index == 0:
                lines.end_prologue()


class OptimisedDebug(DebugTarget):
    def __init__(self, recorder: Recorder, writer: Writer, path: str, folder: str) -> None:
        self._recorder = recorder
        self._builder = recorder.builder
        self._writer = writer
        self._path = path
        self._folder = folder
        self._language = "C"
        self._source: Source | None = None
        self._globals: list[Variable] = []
        self._kept_types: list[DebugType] = []

    def set_language(self, language: str) -> None:
        self._language = language

    def begin_function(self, name: bytes, signature: DebugType, position: int) -> None:
        self._source = Source(name, signature, position)
        self._writer.sources[self._builder.function] = self._source
        self._builder.position = 0

    def end_function(self, position: int) -> None:
        assert self._source is not None
        operands = self._recorder.operands
        for cell in operands.locals:
            self._source.addresses.append((cell, operands.value_of(cell)))
            cell.storage = NOWHERE

    def statement(self, position: int) -> None:
        self._builder.position = position

    def local(self, variable: Variable) -> None:
        assert self._source is not None
        self._source.variables.append(variable)

    def global_(self, variable: Variable) -> None:
        self._globals.append(variable)

    def keep_type(self, type_: DebugType) -> None:
        self._kept_types.append(type_)

    def finish(self) -> None:
        context, writer = self._recorder.unit.context, self._writer
        writer.lines.finish()
        entries = Entries(context.description, context.symbols, writer.lines, {})
        entries.begin_unit(self._path, self._folder, self._language, writer.described)
        for variable in self._globals:
            entries.write_global(variable)
        for function in writer.described:
            entries.write_function(function)
        entries.end_unit(self._kept_types)

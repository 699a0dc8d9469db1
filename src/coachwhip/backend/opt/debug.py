"""The optimiser's debug information. It only watches, so `-g` never changes the code.

Each instruction carries the position of its statement, and those become the line table and the
extents of inlined calls. A variable has a location if it stayed in a slot of its function's own
frame; any other is optimised out.
"""

from __future__ import annotations

from coachwhip.backend.common.debug.entries import Entries, Inlined, Scope
from coachwhip.backend.common.debug.entries import Function as Described
from coachwhip.backend.common.debug.lines import Lines
from coachwhip.backend.opt.emit.emitter import Emitter
from coachwhip.backend.opt.emit.frames import FrameLayout
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.positions import InlinedCall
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


class Nest:
    """An inlined call, and those inside it."""

    def __init__(self, entry: Inlined) -> None:
        self.entry = entry
        self.inner: dict[InlinedCall, Nest] = {}


class Writer(Observer):
    def __init__(self, recorder: Recorder, sources: SourceMap) -> None:
        context = recorder.unit.context
        text = context.symbols.object_file.section(b".text", PROGBITS, ALLOC | EXECUTE)
        self._arguments_offset = context.description.stack_arguments_offset
        self._positions = context.positions
        self.lines = Lines(sources, context.options.debug_prefix_maps, text)
        self.sources: dict[Function, Source] = {}
        self.described: list[Described] = []

    def emitted(self, function: Function, emitter: Emitter, frames: FrameLayout) -> None:
        source = self.sources.get(function)
        if source is None:
            return
        body = Scope(emitter.draft.start)
        body.variables.extend(source.variables)
        described = Described(
            function.symbol, source.name, source.signature, source.position, emitter.section, body
        )
        described.stack_arguments = self._arguments_offset
        self.described.append(described)
        self._add_lines(emitter, described)
        surviving = set(function.slots)
        for cell, address in source.addresses:
            if address in surviving:
                cell.storage = FRAME
                cell.home = address.slot.offset - frames.frame.arguments + self._arguments_offset

    def _add_lines(self, emitter: Emitter, described: Described) -> None:
        lines, draft = self.lines, emitter.draft
        lines.begin_function(emitter.section, draft.start, described.position)
        starts = [draft.position_of(at, index > 0) for index, (at, _) in enumerate(emitter.lines)]
        ends = [*starts[1:], emitter.section.size()]
        unfolded = {position: self._positions.unfold(position) for _, position in emitter.lines}
        outermost: dict[InlinedCall, Nest] = {}
        for index, (_, position) in enumerate(emitter.lines):
            calls, statement = unfolded[position]
            lines.add(starts[index], statement)
            if index == 0:
                lines.end_prologue()
            if starts[index] < ends[index]:
                self._cover(outermost, calls, starts[index], ends[index])
        waiting = list(outermost.values())
        while waiting:
            nest = waiting.pop()
            described.inlined.append(nest.entry)
            waiting += nest.inner.values()

    def _cover(
        self,
        nests: dict[InlinedCall, Nest],
        calls: list[tuple[InlinedCall, int]],
        start: int,
        end: int,
    ) -> None:
        """Add a span of code to each of the calls that it came through."""
        described = [(call, at) for call, at in calls if call.callee in self.sources]
        for depth, (call, position) in enumerate(described):
            if call not in nests:
                name = self.sources[call.callee].name
                nests[call] = Nest(Inlined(call.callee.symbol, name, position, depth))
            spans = nests[call].entry.spans
            spans.append((spans.pop()[0] if spans and spans[-1][1] == start else start, end))
            nests = nests[call].inner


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

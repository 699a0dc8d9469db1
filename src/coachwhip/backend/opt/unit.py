"""Keeps a unit's functions until it is complete, then optimises and emits those that are needed."""

from __future__ import annotations

from coachwhip.arch.extension import Extension, frame_instructions
from coachwhip.arch.machine import Machine, bit
from coachwhip.arch.parts import create_part
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.common.unwind import UnwindTable
from coachwhip.backend.opt import pipeline
from coachwhip.backend.opt.allocate.allocation import Allocation
from coachwhip.backend.opt.allocate.checker import check_allocation
from coachwhip.backend.opt.analysis.effects import only_reads, unaddressed_variables
from coachwhip.backend.opt.context import Context, Definition
from coachwhip.backend.opt.emit.emitter import Emitter
from coachwhip.backend.opt.emit.frames import FrameLayout
from coachwhip.backend.opt.ir.graph import Function
from coachwhip.backend.opt.passes.inline import obstacle_to_inlining, size_of_body
from coachwhip.backend.opt.pipeline import Pipeline
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import INTERNAL, KEPT, UNPLACED, Global
from coachwhip.codegen.options import CodeOptions
from coachwhip.objfile.model import ObjectFile
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class InlineAssembly:
    """What the optimiser knows of inline assembly. Most units have none, and never load it."""

    def record(self, statement: AssemblyStatement) -> None:
        raise NotImplementedError

    def top_level(self, statement: AssemblyStatement) -> None:
        raise NotImplementedError

    def amend_unwinding(self, start: i64, instructions: bytes) -> bytes:
        raise NotImplementedError

    def define_symbols(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def mentions(self, name: bytes) -> bool:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Hears of each function as it is emitted. This one does nothing about it."""

    def emitted(self, function: Function, emitter: Emitter, frames: FrameLayout) -> None:
        pass


@final
class Unit:
    def __init__(
        self,
        machine: Machine,
        object_file: ObjectFile,
        options: CodeOptions,
        diagnostics: Diagnostics,
    ) -> None:
        extension = create_part(object_file.elf_machine, "extension", machine)
        assert isinstance(extension, Extension)
        context = Context(extension, Symbols(object_file, machine.description, options), options)
        self.context: Final = context
        self.diagnostics: Final = diagnostics
        self.pipeline: Final = Pipeline(context)
        self.assembly: InlineAssembly | None = None
        self.observer = Observer()
        self.named_by_data: Final[set[Global]] = set()
        self._unwind: Final = UnwindTable(machine, object_file)
        self._largest_frame: i64 = 0

    def counters(self) -> dict[str, int]:
        return {
            **{event: tally.times for event, tally in self.context.census.items()},
            "instructions": self.context.machine.instruction_count(),
            "largest-frame": self._largest_frame,
        }

    def add(self, function: Function) -> None:
        if not self.diagnostics.failed():
            self.pipeline.inspect(function, pipeline.RECORDED)
            self.pipeline.run(self.pipeline.prepare, function)
            self.context.define(function)

    def finish(self) -> bool:
        """Return whether there is an object, which there is not after an error."""
        if self.diagnostics.failed():
            return False
        context = self.context
        for definition in context.definitions.values():
            definition.is_root = self._is_root(definition.function)
            definition.callees = context.functions_named_in(definition.function)
        needed = self._callees_first()
        for definition in needed:
            for callee in definition.callees:
                callee.references += 1
        if context.options.level > 1 and self.assembly is None:
            self._find_unaddressed([definition.function for definition in needed])
        for definition in needed:
            self._optimise(definition)
        for definition in self._callees_first():
            self._emit(definition)
        if self.assembly is not None:
            self.assembly.define_symbols()
        context.symbols.finish()
        if self.assembly is not None:
            self.assembly.finish()
        return True

    def _is_root(self, function: Function) -> bool:
        """One that has a symbol by now is named by data, an alias or a constructor's entry."""
        symbol = function.symbol
        if symbol.linkage != INTERNAL or symbol.traits & KEPT or symbol.home != UNPLACED:
            return True
        is_mentioned = self.assembly is not None and self.assembly.mentions(symbol.name)
        return is_mentioned or len(function.labels) > 0

    def _find_unaddressed(self, functions: list[Function]) -> None:
        others = self.named_by_data | self.context.aliased
        names = {symbol.name for symbol in others if symbol.name}
        for symbol in unaddressed_variables(functions):
            symbol.is_unaddressed = symbol not in others and symbol.name not in names

    def _callees_first(self) -> list[Definition]:
        """The functions that the roots can reach, in postorder."""
        context = self.context
        for definition in context.definitions.values():
            definition.is_visited = False
        ordered: list[Definition] = []
        waiting = [(each, False) for each in context.definitions.values() if each.is_root][::-1]
        while waiting:
            definition, is_finished = waiting.pop()
            if is_finished:
                ordered.append(definition)
            elif not definition.is_visited:
                definition.is_visited = True
                waiting.append((definition, True))
                waiting += [(each, False) for each in definition.callees[::-1]]
        return ordered

    def _optimise(self, definition: Definition) -> None:
        function = definition.function
        self.pipeline.run(self.pipeline.optimise, function)
        definition.size = size_of_body(function)
        definition.obstacle = obstacle_to_inlining(function, self.context)
        definition.callees = self.context.functions_named_in(function)
        if self.context.options.level > 1 and self.context.is_final(function.symbol):
            definition.only_reads = only_reads(function)
        definition.is_ready = True

    def _emit(self, definition: Definition) -> None:
        function, context = definition.function, self.context
        context.extension.use_features(function.symbol.features.split(b","))
        self.pipeline.run(self.pipeline.lower, function)
        self.pipeline.inspect(function, pipeline.LAST)
        frames = FrameLayout(function, context)
        allocation = Allocation(function, self._usable_registers(frames), context)
        allocation.run()
        if context.options.verifies:
            check_allocation(function, allocation, context)
        frames.lay_out(allocation.slot_count, allocation.changed)
        if frames.frame.has_frame_pointer or allocation.needs_frame_early():
            function.gate = None
        emitter = Emitter(function, allocation, frames, context)
        emitter.emit()
        start, section = emitter.draft.start, emitter.section
        context.symbols.define(function.symbol, section, start, section.size() - start)
        notes = [
            (emitter.draft.position_of(at, False) - start, note) for at, note in frames.frame.notes
        ]
        unwinding = frame_instructions(notes, context.description.code_unit)
        if self.assembly is not None:
            unwinding = self.assembly.amend_unwinding(start, unwinding)
        self._unwind.add_described_function(section, start, section.size() - start, unwinding)
        self.observer.emitted(function, emitter, frames)
        definition.clobbers = allocation.changed | emitter.result_registers
        self._largest_frame = max(self._largest_frame, frames.frame.arguments)
        context.count("functions")
        context.add("frame-bytes", frames.frame.arguments)

    def _usable_registers(self, frames: FrameLayout) -> i64:
        usable: i64 = 0
        for register in self.context.extension.order:
            usable |= bit(register)
        if frames.frame.has_frame_pointer:
            usable &= ~bit(self.context.description.frame_pointer)
        return usable

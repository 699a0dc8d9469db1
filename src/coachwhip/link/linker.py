"""The linker's pipeline."""

from __future__ import annotations

import os

from coachwhip.arch.linking import LinkingMachine, linking_machine
from coachwhip.link.dynamic import DynamicSection
from coachwhip.link.exports import decide_exports, is_dynamic
from coachwhip.link.frames import SECTION_NAME, Frames
from coachwhip.link.image import add_build_id, sign, write_image
from coachwhip.link.layout import Layout
from coachwhip.link.loadable import Loadable
from coachwhip.link.model import DEFINED, InputSection
from coachwhip.link.options import RELOCATABLE, SHARED, LinkOptions
from coachwhip.link.provided import DSO_HANDLE, Boundaries, Definition, allocate_commons
from coachwhip.link.resolution import DEFAULT_ENTRY, check_references, resolve
from coachwhip.link.scan import Scanner
from coachwhip.link.sections import gather_sections, mergeable_strings, modernize_constructors
from coachwhip.link.symbols import SymbolTable
from coachwhip.link.tables import Tables
from coachwhip.objfile import model
from coachwhip.objfile.source import readable
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64


def link(options: LinkOptions) -> bytes:
    """The bytes of the output file. Warnings are left in `options.warnings`."""
    result = _Link(options, linking_machine(options.platform)).run()
    if options.fatal_warnings and options.warnings:
        raise plain_error(f"{options.warnings[0]} (warnings are fatal)")
    return result


def link_loadable(options: LinkOptions) -> Loadable:
    """Link a library for a running process, where its own definitions beat those of the process."""
    options.kind = SHARED
    options.symbolic = options.bind_now = options.host_runs_constructors = True
    options.allow_text_relocations = False
    options.undefined.append(DSO_HANDLE)
    job = _Link(options, linking_machine(options.platform))
    data = job.run()
    assert job.layout is not None
    return Loadable(data, job.table, job.layout)


@final
class _Link:
    def __init__(self, options: LinkOptions, machine: LinkingMachine) -> None:
        self.options: Final = options
        self.machine: Final = machine
        self.table: Final = SymbolTable(options)
        self.definitions: Final = [Definition(text, self.table) for text in options.definitions]
        self.layout: Layout | None = None

    def run(self) -> bytes:
        options = self.options
        table = self.table
        resolve(options, self.machine, table)
        frames = Frames(table.objects)
        if options.kind == RELOCATABLE:
            return self._combine(frames)

        has_loader_tables = is_dynamic(options, table)
        boundaries = self._define_symbols(has_loader_tables)
        versions = decide_exports(options, table)
        check_references(options, table)
        self._choose_sections(frames)

        tables = Tables(options, self.machine, table.internal)
        Scanner(options, self.machine, table, tables).scan()
        tables.close()
        if self.machine.call_reach:
            from coachwhip.link.far_calls import reserve_veneers

            reserve_veneers([*table.objects, table.internal], self.machine)
        dynamic = DynamicSection(options, table, tables, versions) if has_loader_tables else None
        frame_index = self._add_frame_index(frames)
        note = add_build_id(table.internal, options.build_id) if options.build_id else None

        layout = self.layout = self._lay_out(tables)
        boundaries.place(layout)
        tables.fill(0 if dynamic is None else dynamic.section.address)
        if dynamic is not None:
            dynamic.fill(layout)
        if frame_index is not None:
            frame_index.data = frames.index(frame_index.address)
        image = write_image(options, table, tables, layout, self._entry(layout))
        if note is not None:
            sign(image, note, options.build_id)
        return image.getvalue()

    def _combine(self, frames: Frames) -> bytes:
        from coachwhip.link.relocatable import combine_objects

        if self.options.gc_sections:
            raise plain_error("'--gc-sections' is not supported with '-r'")
        for definition in self.definitions:
            definition.resolve()
        frames.prune(self.machine)
        return combine_objects(self.table, self.machine)

    def _define_symbols(self, has_loader_tables: bool) -> Boundaries:
        allocate_commons(self.table, self.options.kind != SHARED)
        boundaries = Boundaries(self.table, has_loader_tables, self.machine.got_base)
        for definition in self.definitions:
            definition.resolve()
        return boundaries

    def _choose_sections(self, frames: Frames) -> None:
        for file in self.table.objects:
            for section in file.sections:
                modernize_constructors(section)
        if self.options.gc_sections:
            self._collect_garbage(frames)
        frames.prune(self.machine)
        strings = mergeable_strings(self.table.objects)
        if strings:
            from coachwhip.link.strings import merge_strings

            merge_strings(strings, self.machine)

    def _collect_garbage(self, frames: Frames) -> None:
        from coachwhip.link.garbage import collect_garbage

        options = self.options
        roots = [options.entry or DEFAULT_ENTRY, options.init_function, options.fini_function]
        roots += options.undefined + options.required
        roots += [definition.symbol.name for definition in self.definitions]
        dropped = collect_garbage(self.table, frames, roots)
        if options.print_gc_sections:
            options.reports.extend(
                f"removing unused section '{readable(item.name)}' in file '{item.file.name}'"
                for item in dropped
                if item.size
            )

    def _add_frame_index(self, frames: Frames) -> InputSection | None:
        if not frames.tables:
            return None
        owner = self.table.internal
        owner.add_section(SECTION_NAME, model.PROGBITS, model.ALLOC, 4).size = 4  # the end marker
        index = owner.add_section(b".eh_frame_hdr", model.PROGBITS, model.ALLOC, 4)
        index.size = frames.index_size()
        return index

    def _lay_out(self, tables: Tables) -> Layout:
        options = self.options
        table = self.table
        inputs = [item for file in table.objects for item in file.sections if item.is_live]
        inputs += [item for item in table.internal.sections if item.size]
        sections = gather_sections(inputs, options.bind_now)
        layout = Layout(sections, options, self.machine, self._needs_executable_stack())
        tls = layout.tls
        tables.tls_start = layout.base + tls.offset
        tables.thread_pointer = self.machine.thread_pointer(
            tables.tls_start, tls.memory_size, tls.alignment
        )
        if options.map_file:
            from coachwhip.link.link_map import describe_layout

            options.map_text = describe_layout(layout, table)
        return layout

    def _needs_executable_stack(self) -> bool:
        if self.options.executable_stack is not None:
            return self.options.executable_stack
        for file in self.table.objects:
            if file.wants_executable_stack:
                self.options.warnings.append(f"{file.name}: requires an executable stack")
                return True
        return False

    def _entry(self, layout: Layout) -> i64:
        options = self.options
        name = options.entry or DEFAULT_ENTRY
        symbol = self.table.globals.get(name)
        if symbol is not None and symbol.state == DEFINED:
            return symbol.address()
        if options.kind == SHARED and not options.entry:
            return 0
        try:
            return int(os.fsdecode(name), 0) % 2**63
        except ValueError:
            text = layout.find(b".text")
        address = 0 if text is None else text.header.address
        options.warnings.append(
            f"cannot find entry symbol '{readable(name)}'; defaulting to {hex(address)}"
        )
        return address

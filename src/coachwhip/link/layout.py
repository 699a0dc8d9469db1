"""Give sections their addresses, and describe them to the loader as segments.

Whatever is loaded has the same offset in the file as in memory. Each change of permissions starts
a new page, so that no data is executable.
"""

from __future__ import annotations

from librt.strings import BytesWriter, write_i64_le

from coachwhip.arch.linking import LinkingMachine
from coachwhip.link.model import MAX_SIZE, OutputSection
from coachwhip.link.options import LinkOptions
from coachwhip.objfile import elf, model
from coachwhip.objfile.binary import align_up, put32
from coachwhip.objfile.elf import SectionHeader
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

PT_LOAD: Final = 1
PT_DYNAMIC: Final = 2
PT_INTERP: Final = 3
PT_NOTE: Final = 4
PT_PHDR: Final = 6
PT_TLS: Final = 7
PT_GNU_EH_FRAME: Final = 0x6474E550
PT_GNU_STACK: Final = 0x6474E551
PT_GNU_RELRO: Final = 0x6474E552

EXECUTABLE: Final = 1
WRITABLE: Final = 2
READABLE: Final = 4

_MAX_FILE_SIZE: Final = 1 << 32


@final
class Segment:
    def __init__(self, type_: i64, permissions: i64, sections: list[OutputSection]) -> None:
        self.type: Final = type_
        self.permissions: Final = permissions
        self.sections: Final = sections
        self.offset: i64 = 0
        self.file_size: i64 = 0
        self.memory_size: i64 = 0
        self.alignment: i64 = 1
        for section in sections:
            self.alignment = max(self.alignment, section.header.alignment)

    def measure(self) -> None:
        """Cover the sections, from `offset` on."""
        for section in self.sections:
            header = section.header
            if self.type == PT_TLS or not _is_thread_zeros(header):
                self.memory_size = header.offset + header.size - self.offset
                if header.type != model.NOBITS:
                    self.file_size = self.memory_size


def _permissions(header: SectionHeader) -> i64:
    is_writable = header.flags & (model.WRITE | model.TLS) != 0
    is_code = header.flags & model.EXECUTE != 0
    return READABLE | (WRITABLE if is_writable else 0) | (EXECUTABLE if is_code else 0)


def _is_thread_zeros(header: SectionHeader) -> bool:
    """Such a section takes room in each thread's block, and none in the image."""
    return header.type == model.NOBITS and header.flags & model.TLS != 0


@final
class Layout:
    def __init__(
        self,
        sections: list[OutputSection],
        options: LinkOptions,
        machine: LinkingMachine,
        executable_stack: bool,
    ) -> None:
        self.sections: Final = sections
        self.loaded: Final = [item for item in sections if item.header.flags & model.ALLOC]
        self.page_size: Final = max(options.page_size, machine.page_size)
        self.loads: Final = self._plan_loads()
        thread_local = [item for item in self.loaded if item.header.flags & model.TLS]
        self.tls: Final = Segment(PT_TLS, READABLE, thread_local)
        protected = [item for item in self.loaded if item.is_relro and options.relro]
        self.relro: Final = Segment(PT_GNU_RELRO, READABLE, protected)
        self.segments: Final = self._plan_segments(options.stack_size, executable_stack)
        self.base: Final = self._choose_base(options, machine)
        self.file_size: i64 = 0
        self._place_loaded()
        self._place_unloaded()

    def find(self, name: bytes) -> OutputSection | None:
        for section in self.loaded:
            if section.header.name == name:
                return section
        return None

    def program_headers(self) -> bytes:
        out = BytesWriter()
        for segment in self.segments:
            address = 0 if segment.type == PT_GNU_STACK else self.base + segment.offset
            put32(out, segment.type)
            put32(out, segment.permissions)
            write_i64_le(out, segment.offset)
            write_i64_le(out, address)
            write_i64_le(out, address)
            write_i64_le(out, segment.file_size)
            write_i64_le(out, segment.memory_size)
            write_i64_le(out, segment.alignment)
        return out.getvalue()

    def _plan_loads(self) -> list[Segment]:
        runs: list[tuple[int, list[OutputSection]]] = [(READABLE, [])]  # the headers come first
        for section in self.loaded:
            permissions = _permissions(section.header)
            if permissions != runs[-1][0] and (section.header.size or permissions & WRITABLE):
                runs.append((permissions, []))
            runs[-1][1].append(section)
        loads = [Segment(PT_LOAD, run[0], run[1]) for run in runs]
        for load in loads:
            load.alignment = max(load.alignment, self.page_size)
        return loads

    def _plan_segments(self, stack_size: i64, executable_stack: bool) -> list[Segment]:
        segments: list[Segment] = []
        interpreter = self.find(b".interp")
        if interpreter is not None:
            segments.append(Segment(PT_PHDR, READABLE, []))
            segments.append(Segment(PT_INTERP, READABLE, [interpreter]))
        segments.extend(self.loads)
        for section in self.loaded:
            header = section.header
            if header.type == elf.SHT_DYNAMIC:
                segments.append(Segment(PT_DYNAMIC, READABLE | WRITABLE, [section]))
            elif header.type == model.NOTE:
                segments.append(Segment(PT_NOTE, READABLE, [section]))
            elif header.name == b".eh_frame_hdr":
                segments.append(Segment(PT_GNU_EH_FRAME, READABLE, [section]))
        stack = Segment(PT_GNU_STACK, READABLE | WRITABLE | (1 if executable_stack else 0), [])
        stack.memory_size = stack_size
        stack.alignment = 16
        return [*segments, stack, *[item for item in (self.tls, self.relro) if item.sections]]

    def _choose_base(self, options: LinkOptions, machine: LinkingMachine) -> i64:
        base = options.image_base
        if base < 0:
            base = 0 if options.is_position_independent() else machine.image_base
        for load in self.loads:
            base = align_up(base, load.alignment)
        return base

    def _place_loaded(self) -> None:
        table_size = len(self.segments) * elf.PROGRAM_HEADER_SIZE
        position = elf.HEADER_SIZE + table_size
        self.loads[0].file_size = self.loads[0].memory_size = position
        for load in self.loads:
            if load is not self.loads[0]:
                position = load.offset = align_up(position, self.page_size)
            position = self._place_run(load, position)
            load.measure()
            self.file_size = load.offset + load.file_size
        for segment in self.segments:
            if segment.type == PT_PHDR:
                segment.offset = elf.HEADER_SIZE
                segment.file_size = segment.memory_size = table_size
                segment.alignment = 8
            elif segment.type != PT_LOAD and segment.sections:
                segment.offset = segment.sections[0].header.offset
                segment.measure()
        self._round_relro()

    def _place_run(self, load: Segment, position: i64) -> i64:
        thread_end: i64 = 0
        for section in load.sections:
            header = section.header
            if self.tls.sections and section is self.tls.sections[0]:
                position = align_up(position, self.tls.alignment)
            if _is_thread_zeros(header):
                thread_end = self._place(section, max(position, thread_end))
            else:
                position = self._place(section, position)
            if self.relro.sections and section is self.relro.sections[-1]:
                position = align_up(position, self.page_size)
        return position

    def _round_relro(self) -> None:
        """The loader protects only whole pages, so the segment ends with one."""
        relro = self.relro
        if relro.sections:
            end = align_up(relro.offset + relro.memory_size, self.page_size)
            relro.memory_size = end - relro.offset
            relro.alignment = 1
            load = self.loads[-1]
            load.memory_size = max(load.memory_size, end - load.offset)

    def _place_unloaded(self) -> None:
        for section in self.sections[len(self.loaded) :]:
            end = self._place(section, self.file_size)
            if section.header.type != model.NOBITS:
                self.file_size = end
        if self.file_size > _MAX_FILE_SIZE:
            raise plain_error("the output would be larger than 4 GB")

    def _place(self, section: OutputSection, position: i64) -> i64:
        header = section.header
        header.offset = align_up(position, header.alignment)
        header.address = self.base + header.offset if header.flags & model.ALLOC else 0
        if not 0 <= header.size < MAX_SIZE - header.offset:
            raise plain_error("the output would not fit in the address space")
        for member in section.members:
            member.file_offset = header.offset + member.address
            member.address += header.address
        return header.offset + header.size

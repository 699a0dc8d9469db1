"""Lays out a module's memory and writes it.

The stack comes first, so that an overflow leaves memory and traps. Data follows, then the heap.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.link.wasm.liveness import Program
from coachwhip.link.wasm.loader import Inputs
from coachwhip.link.wasm.options import ModuleOptions
from coachwhip.objfile.binary import align_up, pad_to
from coachwhip.objfile.source import readable
from coachwhip.objfile.wasm import encoding, model, opcodes
from coachwhip.objfile.wasm.encoding import (
    PAGE_SIZE,
    Encoder,
    constant_expression,
    section,
    sized,
    unsigned,
    vector,
)
from coachwhip.objfile.wasm.model import Chunk, Symbol
from coachwhip.support.diagnostics import plain_error

_LOWEST_ADDRESS = 1024  # compilers count on there being no object below it
_FUNCTION_NAMES = 1  # a part of the section called "name"


def link(options: ModuleOptions) -> bytes:
    program = Program(options, Inputs(options))
    if options.warnings and options.fatal_warnings:
        raise plain_error(f"{options.warnings[0]} (warnings are fatal)")
    return _Module(options, program).encode()


class _Module:
    def __init__(self, options: ModuleOptions, program: Program) -> None:
        self._options = options
        self._program = program
        self._encoder = Encoder()
        self._stack_top = _LOWEST_ADDRESS + options.stack_size
        self._segments = sorted(program.segments, key=_segment_order)
        self._memory_size = self._place_data()
        self._number_symbols()
        self._table = self._fill_table()

    def _number_symbols(self) -> None:
        program = self._program
        for index, function in enumerate(program.imports.values()):
            function.index = index
        for index, body in enumerate(program.functions, len(program.imports)):
            body.place = index
        for symbol in program.symbols:
            assert symbol.chunk is not None
            if symbol.kind == model.FUNCTION:
                symbol.index = symbol.chunk.place
            else:
                symbol.address = symbol.chunk.place + symbol.offset

    def _fill_table(self) -> list[Symbol]:
        slots: dict[int, Symbol] = {}  # aliases share one, so that their addresses are equal
        for function in self._program.table:
            if slots.setdefault(function.index, function) is function:
                function.address = len(slots)
            function.address = slots[function.index].address
        return list(slots.values())

    def _place_data(self) -> int:
        """Return the initial size of memory."""
        options = self._options
        end = self._stack_top
        bounds = dict.fromkeys((b"__dso_handle", b"__global_base", b"__stack_high"), end)
        for segment in self._segments:
            segment.place = align_up(end, segment.alignment)
            end = segment.place + len(segment.contents)
            bounds.setdefault(b"__start_" + segment.name, segment.place)
            bounds[b"__stop_" + segment.name] = end
        heap = align_up(end, 16)
        size = options.initial_memory or align_up(heap, PAGE_SIZE)
        if heap > size or size > (options.maximum_memory or 1 << 32):
            raise plain_error(f"the stack and data take {heap} bytes, more than memory may have")
        bounds |= {b"__stack_low": _LOWEST_ADDRESS, b"__data_end": end}
        bounds |= {b"__heap_base": heap, b"__heap_end": size}
        for name, symbol in self._program.bounds.items():
            symbol.address = bounds[name]
        return size

    def encode(self) -> bytes:
        options, program, encoder = self._options, self._program, self._encoder
        imports = [encoder.function_import(function) for function in program.imports.values()]
        memories = [_limits(self._memory_size // PAGE_SIZE, options.maximum_memory // PAGE_SIZE)]
        if options.import_memory:
            names = sized(model.DEFAULT_MODULE) + sized(b"memory")
            imports.append(names + unsigned(encoding.EXTERNAL_MEMORY) + memories.pop())
        table = bytes([opcodes.FUNCTION_REFERENCE]) + _limits(len(self._table) + 1, 0)
        globals_ = [bytes([opcodes.I32_TYPE, 1]) + constant_expression(self._stack_top)]
        exports = self._exports(globals_)
        sections = [
            section(encoding.IMPORT_SECTION, vector(imports)),
            encoder.function_section(program.functions),
            section(encoding.TABLE_SECTION, vector([table])),
            section(encoding.MEMORY_SECTION, vector(memories)),
            section(encoding.GLOBAL_SECTION, vector(globals_)),
            section(encoding.EXPORT_SECTION, vector(exports)),
            encoding.element_section(self._table),
            encoder.code_section(program.functions),
            self._data_section(),
            b"" if options.strip_all else self._name_section(),
        ]
        return encoding.MAGIC + encoder.type_section() + b"".join(sections)

    def _exports(self, globals_: list[bytes]) -> list[bytes]:
        """Data is exported as a global that holds its address."""
        exports = {} if self._options.import_memory else {b"memory": (encoding.EXTERNAL_MEMORY, 0)}
        if self._options.export_table:
            exports[model.FUNCTION_TABLE] = (encoding.EXTERNAL_TABLE, 0)
        for name, symbol in self._program.exports.items():
            if name in exports:
                raise plain_error(f"two exports are named '{readable(name)}'")
            if symbol.kind == model.FUNCTION:
                exports[name] = (encoding.EXTERNAL_FUNCTION, symbol.index)
            else:
                exports[name] = (encoding.EXTERNAL_GLOBAL, len(globals_))
                globals_.append(bytes([opcodes.I32_TYPE, 0]) + constant_expression(symbol.address))
        return [sized(name) + unsigned(kind) + unsigned(n) for name, (kind, n) in exports.items()]

    def _data_section(self) -> bytes:
        """A memory of the module's own starts as zeros. One that is imported may not."""
        out = BytesWriter()
        for segment in self._segments:
            if self._options.import_memory or not _is_zero(segment):
                pad_to(out, segment.place - self._stack_top)
                self._encoder.write_chunk(out, segment)
        segment_bytes = b"\0" + constant_expression(self._stack_top) + sized(out.getvalue())
        return section(encoding.DATA_SECTION, vector([segment_bytes]))

    def _name_section(self) -> bytes:
        names = [*self._program.imports, *(body.name for body in self._program.functions)]
        entries = [unsigned(i) + sized(readable(name).encode()) for i, name in enumerate(names)]
        return encoding.custom_section(b"name", section(_FUNCTION_NAMES, vector(entries)))


def _is_zero(segment: Chunk) -> bool:
    return not segment.relocations and segment.contents.count(0) == len(segment.contents)


def _segment_order(segment: Chunk) -> tuple[bool, bytes]:
    """Zeros go last. The parts of a section that C can name stay together."""
    if segment.name.startswith(b"."):
        return _is_zero(segment), b""
    return False, segment.name


def _limits(least: int, most: int) -> bytes:
    return b"\1" + unsigned(least) + unsigned(most) if most else b"\0" + unsigned(least)

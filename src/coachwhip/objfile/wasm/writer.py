"""Writes a relocatable object, which is also a valid module."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.objfile.binary import align_up
from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.objfile.wasm import encoding, model, opcodes
from coachwhip.objfile.wasm.encoding import (
    Encoder,
    custom_section,
    section,
    sized,
    unsigned,
    vector,
)
from coachwhip.objfile.wasm.model import Chunk, Symbol, WasmObject
from coachwhip.support.native import Final, i64, u8

_FEATURES: Final = (b"bulk-memory", b"nontrapping-fptoint", b"sign-ext")


def write_object(unit: WasmObject) -> bytes:
    encoder = Encoder()
    imported = [s for s in unit.symbols if s.kind == model.FUNCTION and s.chunk is None]
    memory_size = _place(unit, imported)
    table = _fill_table(unit)
    imports = _environment(memory_size, len(table) + 1)
    imports += [encoder.function_import(function) for function in imported]
    exports = [
        sized(symbol.host_name) + unsigned(encoding.EXTERNAL_FUNCTION) + unsigned(symbol.index)
        for symbol in unit.symbols
        if symbol.flags & model.EXPORTED
    ]
    sections = [
        section(encoding.IMPORT_SECTION, vector(imports)),
        encoder.function_section(unit.functions),
        section(encoding.EXPORT_SECTION, vector(exports)),
        encoding.element_section(table),
        encoder.code_section(unit.functions),
        _data_section(encoder, unit.segments),
    ]
    sections.insert(0, encoder.type_section())
    data_index = len(sections) - 1
    sections += [
        _linking_section(unit),
        _relocation_section(b"reloc.CODE", data_index - 1, unit.functions, encoder),
        _relocation_section(b"reloc.DATA", data_index, unit.segments, encoder),
        custom_section(b"target_features", vector([b"+" + sized(name) for name in _FEATURES])),
    ]
    return encoding.MAGIC + b"".join(sections)


def _place(unit: WasmObject, imported: list[Symbol]) -> i64:
    """Give symbols the values that they would have in a module of their own. Return its size."""
    for index, function in enumerate(imported):
        function.index = index
    for index, body in enumerate(unit.functions):
        body.place = len(imported) + index
    end: i64 = 0
    for segment in unit.segments:
        segment.place = align_up(end, segment.alignment)
        end = segment.place + len(segment.contents)
    for index, symbol in enumerate(unit.symbols):
        symbol.number = index
        chunk = symbol.chunk
        if chunk is not None and symbol.kind == model.FUNCTION:
            symbol.index = chunk.place
        elif chunk is not None:
            symbol.address = chunk.place + symbol.offset
    return end


def _fill_table(unit: WasmObject) -> list[Symbol]:
    table: list[Symbol] = []
    for chunk in unit.functions + unit.segments:
        for relocation in chunk.relocations:
            if model.TABLE_INDEX_SLEB <= relocation.type <= model.TABLE_INDEX_I32:
                if not relocation.symbol.address:
                    table.append(relocation.symbol)
                    relocation.symbol.address = len(table)
    return table


def _environment(memory_size: i64, table_size: i64) -> list[bytes]:
    pages = align_up(memory_size, encoding.PAGE_SIZE) // encoding.PAGE_SIZE
    memory = bytes([encoding.EXTERNAL_MEMORY, 0]) + unsigned(pages)
    table = bytes([encoding.EXTERNAL_TABLE, opcodes.FUNCTION_REFERENCE, 0]) + unsigned(table_size)
    mutable_word = bytes([encoding.EXTERNAL_GLOBAL, opcodes.I32_TYPE, 1])
    module = sized(model.DEFAULT_MODULE)
    return [
        module + sized(b"__linear_memory") + memory,
        module + sized(model.FUNCTION_TABLE) + table,
        module + sized(model.STACK_POINTER) + mutable_word,
    ]


def _data_section(encoder: Encoder, segments: list[Chunk]) -> bytes:
    out = BytesWriter()
    write_uleb128(out, len(segments))
    for segment in segments:
        out.append(0)
        out.write(encoding.constant_expression(segment.place))
        write_uleb128(out, len(segment.contents))
        encoder.write_chunk(out, segment)
    return section(encoding.DATA_SECTION, out.getvalue())


def _linking_section(unit: WasmObject) -> bytes:
    segments = [
        sized(segment.name) + unsigned(int(segment.alignment).bit_length() - 1) + b"\0"
        for segment in unit.segments
    ]
    constructors = [
        unsigned(priority) + unsigned(function.number) for priority, function in unit.constructors
    ]
    parts = [
        unsigned(encoding.LINKING_VERSION),
        section(encoding.SYMBOL_TABLE, _symbol_table(unit)),
        section(encoding.SEGMENT_INFO, vector(segments)),
        section(encoding.INIT_FUNCS, vector(constructors)),
    ]
    return custom_section(b"linking", b"".join(parts))


def _symbol_table(unit: WasmObject) -> bytes:
    segment_numbers = {segment: number for number, segment in enumerate(unit.segments)}
    out = BytesWriter()
    write_uleb128(out, len(unit.symbols))
    for symbol in unit.symbols:
        chunk = symbol.chunk
        out.append(u8(symbol.kind))
        write_uleb128(out, symbol.flags | (model.UNDEFINED if chunk is None else 0))
        if symbol.kind != model.DATA:
            write_uleb128(out, symbol.index)
        if symbol.kind == model.DATA or chunk is not None or symbol.flags & model.EXPLICIT_NAME:
            write_uleb128(out, len(symbol.name))
            out.write(symbol.name)
        if symbol.kind == model.DATA and chunk is not None:
            write_uleb128(out, segment_numbers[chunk])
            write_uleb128(out, symbol.offset)
            write_uleb128(out, symbol.size)
    return out.getvalue()


def _relocation_section(name: bytes, target: i64, chunks: list[Chunk], encoder: Encoder) -> bytes:
    out = BytesWriter()
    write_uleb128(out, target)
    write_uleb128(out, sum([len(chunk.relocations) for chunk in chunks]))
    for chunk in chunks:
        for relocation in chunk.relocations:
            out.append(u8(relocation.type))
            write_uleb128(out, chunk.position + relocation.offset)
            if relocation.type == model.TYPE_INDEX_LEB:
                write_uleb128(out, encoder.type_index(relocation.signature))
            else:
                write_uleb128(out, relocation.symbol.number)
            if model.has_addend(relocation.type):
                write_sleb128(out, relocation.addend)
    return custom_section(name, out.getvalue())

"""Reads a relocatable object, ours or clang's. Debugging sections are passed over."""

from __future__ import annotations

from bisect import bisect_right

from coachwhip.objfile.source import ByteSource
from coachwhip.objfile.wasm import encoding, model, opcodes
from coachwhip.objfile.wasm.model import Chunk, Relocation, Symbol, WasmObject

_SYMBOL_KINDS = {
    encoding.EXTERNAL_FUNCTION: model.FUNCTION,
    encoding.EXTERNAL_TABLE: model.TABLE,
    encoding.EXTERNAL_GLOBAL: model.GLOBAL,
}
# The kind of symbol that each relocation takes
_TARGET_KINDS = {
    model.FUNCTION_INDEX_LEB: model.FUNCTION,
    model.TABLE_INDEX_SLEB: model.FUNCTION,
    model.TABLE_INDEX_I32: model.FUNCTION,
    model.MEMORY_ADDR_LEB: model.DATA,
    model.MEMORY_ADDR_SLEB: model.DATA,
    model.MEMORY_ADDR_I32: model.DATA,
    model.TYPE_INDEX_LEB: model.TABLE,
    model.GLOBAL_INDEX_LEB: model.GLOBAL,
    model.TABLE_NUMBER_LEB: model.TABLE,
}
_RETAINED_SEGMENT = 4
_LARGEST_ALIGNMENT_POWER = 28


def read_object(source: ByteSource) -> WasmObject:
    if not source.head.startswith(encoding.MAGIC):
        raise source.error("file is not a WebAssembly object; compile it with --target=wasm32-wasi")
    try:
        return _Reader(source).read()
    except LookupError:
        raise source.error("file is truncated or corrupt") from None


def defined_names(source: ByteSource) -> list[bytes]:
    symbols = read_object(source).symbols
    return [s.name for s in symbols if s.chunk is not None and not s.flags & model.LOCAL]


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def has_more(self) -> bool:
        return self.at < len(self.data)

    def number(self, is_signed: bool = False) -> int:
        value = 0
        for shift in range(0, 35, 7):
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value - (0x80 << shift) if is_signed and byte & 0x40 else value
        raise IndexError

    def count(self) -> range:
        return range(self.number())

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        if self.at > len(self.data):
            raise IndexError
        return self.data[self.at - size : self.at]

    def skip_limits(self) -> None:
        for _ in range(1 + (self.number() & 1)):
            self.number()


class _Reader:
    def __init__(self, source: ByteSource) -> None:
        self._source = source
        self._unit = WasmObject(source.name)
        self._types: list[bytes] = []
        # For each kind of symbol: a module, a name and a signature
        self._imports: dict[int, list[tuple[bytes, bytes, bytes]]] = {
            kind: [] for kind in _SYMBOL_KINDS.values()
        }
        self._signatures: list[bytes] = []
        self._exports: dict[int, bytes] = {}
        self._chunks: dict[int, list[Chunk]] = {}  # by the position of their section
        self._table = Symbol(model.TABLE, model.FUNCTION_TABLE, model.UNDEFINED)
        self._is_relocatable = False

    def read(self) -> WasmObject:
        readers = {
            encoding.CUSTOM_SECTION: self._custom,
            encoding.TYPE_SECTION: self._read_types,
            encoding.IMPORT_SECTION: self._read_imports,
            encoding.FUNCTION_SECTION: self._read_signatures,
            encoding.EXPORT_SECTION: self._read_exports,
        }
        file = _Cursor(self._source.load())
        file.at = len(encoding.MAGIC)
        position = 0
        while file.has_more():
            identifier, cursor = file.number(), _Cursor(file.sized())
            if identifier == encoding.CODE_SECTION:
                self._chunks[position] = self._read_code(cursor)
            elif identifier == encoding.DATA_SECTION:
                self._chunks[position] = self._read_data(cursor)
            elif identifier in readers:
                readers[identifier](cursor)
            position += 1
        if not self._is_relocatable:
            raise self._source.error("file is a linked module, not a relocatable object")
        return self._unit

    def _refuse(self, feature: str) -> Exception:
        return self._source.error(f"{feature} cannot be linked")

    def _read_types(self, cursor: _Cursor) -> None:
        for _ in cursor.count():
            if cursor.number() != opcodes.FUNCTION_TYPE:
                raise self._refuse("garbage-collected types")
            parts = encoding.sized(cursor.sized()) + encoding.sized(cursor.sized())
            self._types.append(bytes([opcodes.FUNCTION_TYPE]) + parts)

    def _read_imports(self, cursor: _Cursor) -> None:
        for _ in cursor.count():
            module, name, kind = cursor.sized(), cursor.sized(), cursor.number()
            if kind == encoding.EXTERNAL_MEMORY:
                cursor.skip_limits()
                continue
            if kind not in _SYMBOL_KINDS:
                raise self._refuse("exception handling")
            type_ = cursor.number()
            if kind == encoding.EXTERNAL_TABLE:
                cursor.skip_limits()
            elif kind == encoding.EXTERNAL_GLOBAL:
                cursor.number()
            signature = self._types[type_] if kind == encoding.EXTERNAL_FUNCTION else b""
            self._imports[_SYMBOL_KINDS[kind]].append((module, name, signature))

    def _read_signatures(self, cursor: _Cursor) -> None:
        self._signatures = [self._types[cursor.number()] for _ in cursor.count()]

    def _read_exports(self, cursor: _Cursor) -> None:
        for _ in cursor.count():
            name, kind, index = cursor.sized(), cursor.number(), cursor.number()
            if kind == encoding.EXTERNAL_FUNCTION:
                self._exports[index] = name

    def _read_code(self, cursor: _Cursor) -> list[Chunk]:
        for index in cursor.count():
            self._unit.functions.append(_chunk(cursor, self._signatures[index]))
        return self._unit.functions

    def _read_data(self, cursor: _Cursor) -> list[Chunk]:
        for _ in cursor.count():
            if cursor.number() != 0 or cursor.number() != opcodes.I32_CONST:
                raise self._refuse("passive or 64-bit data")
            cursor.number()
            cursor.at += 1
            self._unit.segments.append(_chunk(cursor, b""))
        return self._unit.segments

    def _custom(self, cursor: _Cursor) -> None:
        name = cursor.sized()
        if name == b"linking":
            self._linking(cursor)
        elif name.startswith(b"reloc.") and (chunks := self._chunks.get(cursor.number())):
            self._relocations(cursor, chunks)

    def _linking(self, cursor: _Cursor) -> None:
        unit = self._unit
        self._is_relocatable = True
        if cursor.number() != encoding.LINKING_VERSION:
            raise self._refuse("this version of the object format")
        while cursor.has_more():
            kind, part = cursor.number(), _Cursor(cursor.sized())
            if kind == encoding.SYMBOL_TABLE:
                unit.symbols.extend(self._symbol(part) for _ in part.count())
            elif kind == encoding.SEGMENT_INFO:
                for index in part.count():
                    self._describe_segment(part, unit.segments[index])
            elif kind == encoding.INIT_FUNCS:
                for _ in part.count():
                    unit.constructors.append((part.number(), unit.symbols[part.number()]))

    def _describe_segment(self, cursor: _Cursor, segment: Chunk) -> None:
        segment.name = cursor.sized()
        power = cursor.number()
        if power > _LARGEST_ALIGNMENT_POWER:
            raise self._refuse(f"data that is aligned to 2^{power} bytes")
        segment.alignment = 1 << power
        if cursor.number() & _RETAINED_SEGMENT:
            anchor = Symbol(model.DATA, segment.name, model.LOCAL | model.NO_STRIP)
            anchor.define(segment)
            self._unit.symbols.append(anchor)

    def _symbol(self, cursor: _Cursor) -> Symbol:
        symbol = Symbol(cursor.number(), b"", cursor.number())
        is_defined = not symbol.flags & model.UNDEFINED
        if symbol.kind == model.DATA:
            symbol.name = cursor.sized()
            if is_defined:
                symbol.chunk = self._unit.segments[cursor.number()]
                symbol.offset, symbol.size = cursor.number(), cursor.number()
            return symbol
        index = cursor.number()
        if symbol.kind == model.SECTION:
            symbol.flags = model.LOCAL
        elif not is_defined:
            symbol.module, symbol.host_name, symbol.signature = self._imports[symbol.kind][index]
            symbol.name = cursor.sized() if symbol.flags & model.EXPLICIT_NAME else symbol.host_name
        elif symbol.kind == model.FUNCTION:
            body = self._unit.functions[index - len(self._imports[model.FUNCTION])]
            symbol.define(body)
            symbol.name = cursor.sized()
            symbol.host_name = self._exports.get(index, b"")
            body.name = body.name or symbol.name
        else:
            raise self._refuse("an object's own globals, tables and tags")
        return symbol

    def _relocations(self, cursor: _Cursor, chunks: list[Chunk]) -> None:
        starts = [chunk.position for chunk in chunks]
        for _ in cursor.count():
            type_, offset, index = cursor.number(), cursor.number(), cursor.number()
            if type_ not in _TARGET_KINDS:
                raise self._refuse(f"position-independent or threaded code (relocation {type_})")
            addend = cursor.number(is_signed=True) if model.has_addend(type_) else 0
            chunk = chunks[bisect_right(starts, offset) - 1]
            offset -= chunk.position
            is_type = type_ == model.TYPE_INDEX_LEB
            symbol = self._table if is_type else self._unit.symbols[index]
            signature = self._types[index] if is_type else symbol.signature
            width = 4 if type_ in (model.TABLE_INDEX_I32, model.MEMORY_ADDR_I32) else 5
            if (
                symbol.kind != _TARGET_KINDS[type_]
                or not 0 <= offset <= len(chunk.contents) - width
            ):
                raise IndexError
            chunk.relocations.append(Relocation(type_, offset, symbol, addend, signature))


def _chunk(cursor: _Cursor, signature: bytes) -> Chunk:
    chunk = Chunk(b"", cursor.sized(), [], signature)
    chunk.position = cursor.at - len(chunk.contents)
    return chunk

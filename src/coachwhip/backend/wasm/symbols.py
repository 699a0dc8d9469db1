"""Turns globals into the object's symbols. Each function and object is a chunk of its own."""

from __future__ import annotations

from coachwhip.codegen import cells
from coachwhip.codegen.cells import UNPLACED, Global
from coachwhip.codegen.data import Data
from coachwhip.objfile.wasm import glue, model, opcodes
from coachwhip.objfile.wasm.encoding import signature_of, signed_32
from coachwhip.objfile.wasm.model import Chunk, Relocation, Symbol, WasmObject
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

_WORD: Final = bytes([opcodes.I32_TYPE])


@final
class Symbols:
    def __init__(self, unit: WasmObject) -> None:
        self._unit: Final = unit
        self._by_name: Final[dict[bytes, i64]] = {}
        self._named: Final[list[Global]] = []
        self._literals: Final[dict[bytes, Symbol]] = {}
        self._aliases: Final[list[tuple[Symbol, Symbol]]] = []
        self._hooks: Final[list[tuple[Symbol, bool, int]]] = []
        self._adapters: Final[dict[tuple[Symbol, bytes], Symbol]] = {}
        self.stack_pointer: Final = self._add(Symbol(model.GLOBAL, model.STACK_POINTER, 0))
        self.table: Final = Symbol(model.TABLE, model.FUNCTION_TABLE, 0)

    def _add(self, symbol: Symbol) -> Symbol:
        symbol.number = len(self._unit.symbols)
        self._unit.symbols.append(symbol)
        return symbol

    def _unnamed(self, kind: i64) -> Symbol:
        return self._add(Symbol(kind, f".L{len(self._unit.symbols)}".encode(), model.LOCAL))

    def symbol(self, symbol: Global) -> Symbol:
        if symbol.home == UNPLACED:
            kind: i64 = model.FUNCTION if symbol.is_function else model.DATA
            if symbol.literal is not None:
                symbol.home = self._literal(symbol.literal, symbol.alignment).number
            elif not symbol.name:
                symbol.home = self._unnamed(kind).number
            else:
                if symbol.name not in self._by_name:
                    self._by_name[symbol.name] = self._add(Symbol(kind, symbol.name, 0)).number
                symbol.home = self._by_name[symbol.name]
                self._named.append(symbol)
        return self._unit.symbols[symbol.home]

    def _literal(self, contents: bytes, alignment: i64) -> Symbol:
        symbol = self._literals.get(contents)
        if symbol is None:
            symbol = self._literals[contents] = self.read_only(contents)
        assert symbol.chunk is not None
        symbol.chunk.alignment = max(symbol.chunk.alignment, alignment)
        return symbol

    def read_only(self, contents: bytes) -> Symbol:
        symbol = self._unnamed(model.DATA)
        self._define_segment(symbol, Chunk(b".rodata." + symbol.name, contents, []))
        return symbol

    def _define_segment(self, symbol: Symbol, segment: Chunk) -> None:
        symbol.kind = model.DATA
        symbol.define(segment)
        self._unit.segments.append(segment)

    def define_function(self, function: Global, body: Chunk) -> None:
        symbol = self.symbol(function)
        symbol.kind = model.FUNCTION
        symbol.define(body)
        self._unit.functions.append(body)

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        defined = self.symbol(symbol)
        contents = b"" if data is None else data.contents.getvalue()
        relocations: list[Relocation] = []
        if data is not None:
            for offset in sorted(data.addresses):
                target, addend = data.addresses[offset]
                relocations.append(
                    Relocation(
                        model.MEMORY_ADDR_I32, offset, self.symbol(target), signed_32(addend)
                    )
                )
        is_zero = not relocations and not contents.strip(b"\0")
        prefix = b".rodata." if read_only else b".bss." if is_zero else b".data."
        name = symbol.section or prefix + defined.name
        segment = Chunk(name, contents.ljust(size, b"\0"), relocations)
        segment.alignment = symbol.alignment
        self._define_segment(defined, segment)

    def define_label(self, label: Global, labels: Symbol, number: i64) -> None:
        """Code has no addresses, so a label has that of a byte which stands for it."""
        symbol = self.symbol(label)
        symbol.kind = model.DATA
        symbol.chunk = labels.chunk
        symbol.offset = number

    def define_alias(self, symbol: Global, original: Global) -> None:
        self._aliases.append((self.symbol(symbol), self.symbol(original)))

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        priority = model.DEFAULT_PRIORITY if priority < 0 else priority
        self._hooks.append((self.symbol(function), at_exit, priority))

    # The end of the unit

    def finish(self) -> None:
        for _ in self._aliases:  # one may name another
            unresolved = [pair for pair in self._aliases if pair[0].chunk is None]
            if not unresolved:
                break
            for alias, original in unresolved:
                if original.chunk is not None:
                    alias.kind = original.kind
                    alias.define(original.chunk)
        for function, at_exit, priority in self._hooks:
            start = self._registering(function) if at_exit else function
            self._unit.constructors.append((priority, self._adapted(start, glue.PROCEDURE)))
        for named in self._named:
            self._set_flags(named)
        self._define_entry()
        self._infer_signatures()
        for chunk in self._unit.functions + self._unit.segments:
            for relocation in chunk.relocations:
                self._settle(relocation)
        for symbol in self._unit.symbols:
            if symbol.chunk is None and symbol.flags & model.LOCAL:  # a label in dead code
                self._define_segment(symbol, Chunk(b".rodata", b"\0", []))
            elif symbol.kind == model.FUNCTION and not symbol.signature:
                symbol.signature = glue.PROCEDURE  # a linker looks only at those that are called

    def _set_flags(self, named: Global) -> None:
        symbol = self.symbol(named)
        if named.linkage == cells.WEAK:
            symbol.flags |= model.WEAK
        elif named.linkage == cells.INTERNAL and symbol.chunk is not None:
            symbol.flags |= model.LOCAL
        if named.visibility in ("hidden", "internal"):
            symbol.flags |= model.HIDDEN
        if named.is_retained and symbol.chunk is not None:
            symbol.flags |= model.NO_STRIP

    def _infer_signatures(self) -> None:
        """A function with no prototype gets that of its longest call, so no argument is lost."""
        longest: dict[Symbol, bytes] = {}
        for function in self._unit.functions:
            for relocation in function.relocations:
                callee = relocation.symbol
                if relocation.type == model.FUNCTION_INDEX_LEB and not callee.signature:
                    if len(relocation.signature) > len(longest.get(callee, b"")):
                        longest[callee] = relocation.signature
        for callee, signature in longest.items():
            callee.signature = signature

    def _settle(self, relocation: Relocation) -> None:
        """Only now is it certain which symbols are functions, and what their signatures are."""
        symbol = relocation.symbol
        if relocation.type == model.FUNCTION_INDEX_LEB:
            if symbol.kind != model.FUNCTION:
                raise plain_error(f"WebAssembly cannot call '{_text(symbol)}', which is data")
            relocation.symbol = self._adapted(symbol, relocation.signature)
        elif symbol.kind == model.FUNCTION and model.has_addend(relocation.type):
            if symbol.chunk is None and symbol.flags & model.LOCAL:
                return
            if relocation.addend:
                raise plain_error(f"WebAssembly has no address inside function '{_text(symbol)}'")
            is_in_data = relocation.type == model.MEMORY_ADDR_I32
            relocation.type = model.TABLE_INDEX_I32 if is_in_data else model.TABLE_INDEX_SLEB

    def _adapted(self, function: Symbol, signature: bytes) -> Symbol:
        if function.signature == signature:
            return function
        if (function, signature) not in self._adapters:
            self._adapters[function, signature] = self._add_glue(glue.adapter(function, signature))
        return self._adapters[function, signature]

    def _add_glue(self, function: Symbol) -> Symbol:
        assert function.chunk is not None
        self._unit.functions.append(function.chunk)
        return self._add(function)

    def _registering(self, destructor: Symbol) -> Symbol:
        """A constructor that asks the C library to run a destructor."""
        code = glue.Glue()
        code.address(self._adapted(destructor, signature_of(_WORD, opcodes.NO_TYPE)))
        code.zero(opcodes.I32_TYPE)
        code.zero(opcodes.I32_TYPE)
        at_exit = self.symbol(Global(b"__cxa_atexit", cells.EXTERNAL, True))
        code.call(at_exit, signature_of(_WORD * 3, opcodes.I32_TYPE))
        code.emit(opcodes.DROP)
        return self._add_glue(code.finish(destructor.name + b".register", glue.PROCEDURE))

    def _define_entry(self) -> None:
        """The C library calls `main` by a name that says whether it has parameters."""
        if b"main" not in self._by_name:
            return
        main = self._unit.symbols[self._by_name[b"main"]]
        if main.kind != model.FUNCTION or main.chunk is None or main.flags & model.LOCAL:
            return
        parameters = _WORD * 2 if glue.parts_of(main.signature)[0] else b""
        name = b"__main_argc_argv" if parameters else b"__main_void"
        body = self._adapted(main, signature_of(parameters, opcodes.I32_TYPE)).chunk
        assert body is not None
        self._add(Symbol(model.FUNCTION, name, main.flags & model.WEAK | model.HIDDEN)).define(body)


def _text(symbol: Symbol) -> str:
    return symbol.name.decode("utf-8", "replace")

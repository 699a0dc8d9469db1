"""Finds what the exports need, and points each relocation in that at a definition or an import."""

from __future__ import annotations

from coachwhip.link.wasm.loader import Inputs
from coachwhip.link.wasm.options import ModuleOptions
from coachwhip.objfile.source import readable
from coachwhip.objfile.wasm import glue, model
from coachwhip.objfile.wasm.model import Chunk, Relocation, Symbol
from coachwhip.platform.wasm32 import why_missing
from coachwhip.support.diagnostics import CompileError, Diagnostic, plain_error
from coachwhip.support.warning_options import ERROR

CONSTRUCTORS = b"__wasm_call_ctors"
# The addresses that the layout decides, beside the bounds of each section that C names
BOUNDS = (
    b"__dso_handle __global_base __data_end __heap_base __heap_end __stack_low __stack_high".split()
)
_MOST_ERRORS = 20


class Program:
    def __init__(self, options: ModuleOptions, inputs: Inputs) -> None:
        self._options = options
        self._inputs = inputs
        self._origins = {
            chunk: unit.name for unit in inputs.objects for chunk in unit.functions + unit.segments
        }
        self._undefined = self._describe_undefined()
        self._found: dict[Symbol, Symbol] = {}
        self._waiting: list[Chunk] = []
        self._adapters: dict[tuple[Symbol, bytes], Symbol] = {}
        self._errors: dict[bytes, str] = {}
        self._live: dict[Chunk, None] = {}
        self._constructors = self._call_constructors()
        self.symbols: dict[Symbol, None] = {}  # the definitions that are referred to
        self.imports: dict[bytes, Symbol] = {}
        self.bounds: dict[bytes, Symbol] = {}
        self.table: dict[Symbol, None] = {}
        self.exports: dict[bytes, Symbol] = {}
        self._mark_roots()
        self._mark_the_rest()
        has_constructors = any(unit.constructors for unit in inputs.objects)
        if has_constructors and self._constructors.chunk not in self._live:
            self._export(b"_initialize", self._use(self._constructors))
            self._mark_the_rest()
        if self._errors:
            messages = list(self._errors.values())[:_MOST_ERRORS]
            raise CompileError([Diagnostic(ERROR, message) for message in messages])
        chunks = [chunk for chunk in self._origins | self._live if chunk in self._live]
        self.functions = [chunk for chunk in chunks if chunk.signature]
        self.segments = [chunk for chunk in chunks if not chunk.signature]

    def _describe_undefined(self) -> dict[bytes, Symbol]:
        """For each name, a reference to it, and if possible one that says where to import it."""
        undefined: dict[bytes, Symbol] = {}
        for unit in self._inputs.objects:
            for symbol in unit.symbols:
                if symbol.chunk is None and (symbol.name not in undefined or _is_import(symbol)):
                    undefined[symbol.name] = symbol
        return undefined

    def _call_constructors(self) -> Symbol:
        code = glue.Glue()
        pairs = [pair for unit in self._inputs.objects for pair in unit.constructors]
        for _, function in sorted(pairs, key=lambda pair: pair[0]):
            code.call(function, glue.PROCEDURE)
        symbol = code.finish(CONSTRUCTORS, glue.PROCEDURE)
        self._inputs.definitions[CONSTRUCTORS] = symbol
        return symbol

    def _mark_roots(self) -> None:
        options, definitions = self._options, self._inputs.definitions
        if options.entry and options.entry not in definitions:
            raise plain_error(
                f"entry symbol '{readable(options.entry)}' is not defined;"
                " a module without one needs -Wl,--no-entry"
            )
        for name in [options.entry, *options.exports, *options.optional_exports]:
            if name in definitions or name in BOUNDS:
                self._export(name, self._use(definitions.get(name) or self._bound(name)))
            elif name in options.exports:
                raise plain_error(f"cannot export '{readable(name)}', which is not defined")
        for name in options.undefined:
            if name in definitions:
                self._use(definitions[name])
        for unit in self._inputs.objects:
            for symbol in unit.symbols:
                if symbol.chunk is None or self._definition(symbol) is not symbol:
                    continue
                if self._is_exported(symbol):
                    self._export(symbol.host_name or symbol.name, self._use(symbol))
                elif symbol.flags & model.NO_STRIP:
                    self._use(symbol)

    def _is_exported(self, symbol: Symbol) -> bool:
        if symbol.flags & (model.EXPORTED | model.LOCAL):
            return bool(symbol.flags & model.EXPORTED)
        is_visible = not symbol.flags & model.HIDDEN
        return self._options.export_all or (self._options.export_dynamic and is_visible)

    def _export(self, name: bytes, symbol: Symbol) -> None:
        if self.exports.setdefault(name, symbol) is not symbol:
            raise plain_error(f"two exports are named '{readable(name)}'")

    def _definition(self, symbol: Symbol) -> Symbol | None:
        return symbol if symbol.flags & model.LOCAL else self._inputs.definitions.get(symbol.name)

    def _use(self, symbol: Symbol) -> Symbol:
        if symbol.chunk is not None:
            self.symbols[symbol] = None
            self._keep(symbol.chunk)
        return symbol

    def _keep(self, chunk: Chunk) -> None:
        if chunk not in self._live:
            self._live[chunk] = None
            self._waiting.append(chunk)

    def _mark_the_rest(self) -> None:
        while self._waiting:
            chunk = self._waiting.pop()
            for relocation in chunk.relocations:
                self._bind(relocation, chunk)

    def _bind(self, relocation: Relocation, user: Chunk) -> None:
        symbol = self._found.get(relocation.symbol)
        if symbol is None:
            symbol = self._found[relocation.symbol] = self._resolve(relocation.symbol, user)
        if symbol.kind == model.FUNCTION:
            exists = symbol.chunk is not None or symbol.name in self.imports
            if relocation.type != model.FUNCTION_INDEX_LEB:
                if exists:
                    self.table[symbol] = None
            elif not exists:
                symbol = self._use(glue.trap(symbol.name + b".undefined", relocation.signature))
            elif symbol.signature != relocation.signature:
                symbol = self._adapt(symbol, relocation.signature, user)
        relocation.symbol = symbol

    def _resolve(self, symbol: Symbol, user: Chunk) -> Symbol:
        """What comes back undefined, and is no import or bound, has the value 0."""
        name = symbol.name
        if name in (model.STACK_POINTER, model.FUNCTION_TABLE):
            return symbol
        definition = self._definition(symbol)
        if definition is not None:
            if definition.kind != symbol.kind:
                self._fail(symbol, user, f"'{readable(name)}' is both a function and data")
            return self._use(definition)
        if symbol.kind == model.DATA and (name in BOUNDS or self._keep_section(name)):
            return self._bound(name)
        if symbol.kind == model.FUNCTION and _is_import(self._undefined[name]):
            return self.imports.setdefault(name, self._undefined[name])
        if not symbol.flags & model.WEAK:
            if symbol.kind == model.FUNCTION and self._options.allow_undefined:
                return self.imports.setdefault(name, symbol)
            reason = why_missing(readable(name))
            message = f"undefined reference to '{readable(name)}'"
            self._fail(symbol, user, f"{message}: {reason}" if reason else message)
        return Symbol(symbol.kind, name + b".weak", model.LOCAL)

    def _bound(self, name: bytes) -> Symbol:
        return self.bounds.setdefault(name, Symbol(model.DATA, name, 0))

    def _keep_section(self, bound: bytes) -> bool:
        section = bound.removeprefix(b"__start_" if bound.startswith(b"__start_") else b"__stop_")
        segments = [c for c in self._origins if c.name == section != bound and not c.signature]
        for segment in segments:
            self._keep(segment)
        return bool(segments)

    def _adapt(self, function: Symbol, signature: bytes, user: Chunk) -> Symbol:
        if (function, signature) not in self._adapters:
            self._options.warnings.append(
                f"{self._place(user)}'{readable(function.name)}' is called as"
                f" {glue.spelled(signature)}, but is {glue.spelled(function.signature)}"
            )
            self._found[function] = function
            self._adapters[function, signature] = self._use(glue.adapter(function, signature))
        return self._adapters[function, signature]

    def _fail(self, symbol: Symbol, user: Chunk, message: str) -> None:
        self._errors.setdefault(symbol.name, self._place(user) + message)

    def _place(self, user: Chunk) -> str:
        function = f"in function '{readable(user.name)}': " if user.signature else ""
        return f"{self._origins[user]}: {function}" if user in self._origins else function


def _is_import(symbol: Symbol) -> bool:
    return bool(symbol.flags & model.EXPLICIT_NAME) or symbol.module != model.DEFAULT_MODULE

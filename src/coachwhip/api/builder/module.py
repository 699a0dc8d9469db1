"""A module's functions and data, and what can be made from them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from coachwhip.api import toolchain
from coachwhip.api.backends import create_backend
from coachwhip.api.builder.code import Code
from coachwhip.api.builder.lowering import Body, Lowering
from coachwhip.api.builder.names import Function, Global, Initial
from coachwhip.api.builder.types import (
    I8,
    POINTER,
    U8,
    Array,
    BuildError,
    Record,
    Scalar,
    Signature,
    Type,
    bits_of,
    check_name,
    check_type,
)
from coachwhip.api.settings import Settings
from coachwhip.api.sources import Path, Translator
from coachwhip.codegen.target import Target
from coachwhip.objfile.elf_writer import write_object
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.positions import SourceMap

if TYPE_CHECKING:
    from coachwhip.api.foreign.library import Library

_Thing = TypeVar("_Thing", Function, Global)


class Module:
    """One unit of a program, for any target. `source` is the file that line numbers refer to."""

    def __init__(self, source: Path = "module") -> None:
        self._source = os.fsdecode(source)
        self._things: list[Function | Global] = []
        self._names: set[str] = set()
        self._strings: dict[bytes, Global] = {}
        self._bodies: dict[Function, Body] = {}
        self._open: list[Function] = []

    # Declaring

    def _add(self, thing: _Thing) -> _Thing:
        check_name(thing.name)
        if thing.name in self._names:
            raise BuildError(f"'{thing.name}' is declared twice")
        self._names.add(thing.name)
        self._things.append(thing)
        return thing

    def function(self, name: str, signature: Signature, *, export: bool = True) -> Function:
        """Declare a function. One that is never defined comes from a library."""
        if not isinstance(signature, Signature):
            raise BuildError(f"function '{name}' needs a Signature, not {signature!r}")
        return self._add(Function(self, name, signature, export))

    def variable(
        self,
        name: str,
        type_: Type,
        initial: Initial = None,
        *,
        constant: bool = False,
        export: bool = True,
    ) -> Global:
        """Define a global variable. What `initial` leaves out is zero."""
        check_type(type_, f"variable '{name}'")
        try:
            initial = self._checked(type_, initial)
        except BuildError as error:
            raise BuildError(f"in the initial value of '{name}': {error}") from None
        return self._add(Global(self, name, type_, initial, export, constant))

    def _checked(self, type_: Type, value: Initial) -> Initial:
        """A copy, which later changes to the caller's lists cannot spoil."""
        if value is None:
            return None
        if isinstance(value, Function | Global) and type_ == POINTER:
            if value._owner is not self:
                raise BuildError(f"{value!r} belongs to another module")
            return value
        if isinstance(type_, Scalar):
            bits_of(type_, value)
            return value
        if isinstance(value, str) or not isinstance(value, Sequence):
            raise BuildError(f"{type_!r} takes a list, not {value!r}")
        if len(value) > (type_.length if isinstance(type_, Array) else len(type_.fields)):
            raise BuildError(f"{len(value)} values are too many for {type_!r}")
        if isinstance(type_, Record):
            return [*map(self._checked, type_.fields.values(), value)]
        if isinstance(value, bytes) and type_.element in (I8, U8):
            return value
        return [self._checked(type_.element, item) for item in value]

    def external(self, name: str, type_: Type) -> Global:
        """Declare a global variable that a library defines."""
        check_type(type_, f"variable '{name}'")
        return self._add(Global(self, name, type_, _is_exported=True, _is_defined=False))

    def string(self, text: str | bytes) -> Global:
        """Constant bytes, or text as UTF-8, with a NUL at the end."""
        if not isinstance(text, str | bytes):
            raise BuildError(f"a string is made from str or bytes, not {text!r}")
        data = text.encode("utf-8", "surrogateescape") if isinstance(text, str) else text
        if data not in self._strings:
            type_ = Array(U8, len(data) + 1)
            self._strings[data] = Global(self, "", type_, data, _is_constant=True)
            self._things.append(self._strings[data])
        return self._strings[data]

    @contextmanager
    def define(self, function: Function) -> Iterator[Code]:
        """Give a function its body, in a `with` statement. Several may be open at once."""
        if not isinstance(function, Function) or function._owner is not self:
            raise BuildError(f"{function!r} is not a function of this module")
        if function in self._bodies or function in self._open:
            raise BuildError(f"'{function.name}' is defined twice")
        if function.signature.variadic:
            raise BuildError(f"'{function.name}' is variadic, so it can be called but not defined")
        code = Code(function)
        self._open.append(function)
        try:
            yield code
            self._bodies[function] = code._finish()
        finally:
            code._is_open = False
            self._open.remove(function)

    # Results

    def compile(
        self,
        *,
        target: str | None = None,
        opt: int | str = 0,
        debug: bool = False,
        shared: bool = False,
    ) -> bytes:
        """Return an object file; with `shared`, one that is fit for a shared library."""
        flags = _target_flags(target) + ["-fPIC"] * shared
        settings = Translator({"opt": opt, "debug": debug, "flags": flags}).settings()
        diagnostics = Diagnostics(SourceMap(), settings.warnings)
        if settings.platform.is_wasm:
            from coachwhip.backend.wasm.backend import WasmBackend

            wasm = WasmBackend(self._source)
            self._replay(settings, wasm, diagnostics)
            return wasm.encode()
        backend, model = create_backend(settings.platform, settings.code, diagnostics, self._source)
        self._replay(settings, backend, diagnostics)
        return write_object(model)

    def link(
        self,
        output: Path,
        *,
        target: str | None = None,
        opt: int | str = 0,
        debug: bool = False,
        shared: bool = False,
        libraries: Iterable[Path] = (),
    ) -> None:
        """Write a program that starts at `main`, or a shared library. It may use the C library."""
        data = self.compile(target=target, opt=opt, debug=debug, shared=shared)
        flags = _target_flags(target)
        toolchain.link(
            data, output, shared=shared, libraries=libraries, flags=flags, filename=self._source
        )

    def load(
        self, *, opt: int | str = 0, debug: bool = False, libraries: Iterable[Path] = ()
    ) -> Library:
        """Link the module into this process. What it exports are the result's attributes."""
        from coachwhip.api.builder.declarations import FLAGS, declarations
        from coachwhip.api.foreign.loading import load

        data = self.compile(opt=opt, debug=debug, shared=True)
        text = declarations([t for t in self._things if t._is_exported and self._defines(t)])
        sources, name = [data, text.encode()], f"<{self._source}>"
        return load(sources, libraries=libraries, debug=debug, flags=FLAGS, filename=name)

    def c_source(self, *, target: str | None = None) -> str:
        """Return the module as one file of C."""
        from coachwhip.backend.csource.output import CFile
        from coachwhip.backend.csource.writer import Writer

        settings = Translator({"flags": _target_flags(target)}).settings()
        diagnostics = Diagnostics(SourceMap(), settings.warnings)
        file = CFile(settings.platform)
        self._replay(settings, Writer(file, diagnostics), diagnostics)
        return file.text().decode("ascii")

    def _defines(self, thing: Function | Global) -> bool:
        return thing._is_defined if isinstance(thing, Global) else thing in self._bodies

    def _replay(self, settings: Settings, target: Target, diagnostics: Diagnostics) -> None:
        if self._open:
            raise BuildError(f"the definition of '{self._open[-1].name}' has not ended")
        for thing in self._things:
            if not thing._is_exported and not self._defines(thing):
                raise BuildError(f"'{thing.name}' is not exported, and was never defined")
        last_line = max([line for body in self._bodies.values() for line in body.lines], default=1)
        source = diagnostics.sources.add_file(self._source, b"\n" * last_line)
        Lowering(settings.platform, target, source.start).run(self._things, self._bodies)
        if diagnostics.failed():
            raise CompileError(diagnostics.reported)


def _target_flags(target: str | None) -> list[str]:
    return [] if target is None else [f"--target={target}"]

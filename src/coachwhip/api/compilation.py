"""One source file on its way to an object."""

from __future__ import annotations

from coachwhip.api.settings import Settings
from coachwhip.codegen.target import CheckTarget, Target
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.model import ObjectFile
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import TYPE_CHECKING, Final, final
from coachwhip.support.positions import SourceMap
from coachwhip.support.stats import Stats

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Compilation:
    """Holds all the state of one translation. Call one of the methods that translate, once.

    Each raises `CompileError` if any error was reported. Warnings are left in `diagnostics`.
    """

    def __init__(self, settings: Settings, path: str, text: bytes) -> None:
        self.settings: Final = settings
        self.path: Final = path
        self.text: Final = text
        self.diagnostics: Final = Diagnostics(SourceMap(), settings.warnings)
        self.stats: Final = Stats()
        self.dumps = ""  # after translation, what `--dump-ir` and `--dump-cfg` asked for
        self.parser: Parser | None = None  # after translation, for what file scope declared
        self.preprocessor: Final = Preprocessor(
            settings.platform, settings.dialect, settings.preprocessor, self.diagnostics
        )

    def preprocess(self, line_markers: bool = True) -> bytes:
        from coachwhip.frontend.c.preprocessor.printer import preprocessed_text

        self.preprocessor.begin(self.path, self.text)
        text = preprocessed_text(self.preprocessor, line_markers)
        self.end_phase("preprocess")
        return text

    def list_macros(self) -> bytes:
        from coachwhip.frontend.c.preprocessor.printer import macro_definitions

        self.preprocessor.begin(self.path, self.text)
        text = macro_definitions(self.preprocessor)
        self.end_phase("preprocess")
        return text

    def check(self) -> None:
        self.translate(CheckTarget())

    def compile(self) -> bytes:
        """Return the bytes of an object."""
        if self.settings.platform.is_wasm:
            return self._compile_to_wasm()
        return self.encode(self.compile_to_model())

    def _compile_to_wasm(self) -> bytes:
        # By name, because a compiled call would load its library along with this one.
        module = __import__("coachwhip.backend.wasm.backend", fromlist=["WasmBackend"])
        backend = module.WasmBackend(self.path)
        self.translate(backend)
        data: bytes = backend.encode()
        self.end_phase("encode-object")
        return data

    def compile_to_model(self) -> ObjectFile:
        from coachwhip.api.backends import create_backend

        platform, options = self.settings.platform, self.settings.code
        if platform.is_wasm:
            raise self.diagnostics.plain_error("assembly language is not supported for WebAssembly")
        backend, object_file = create_backend(platform, options, self.diagnostics, self.path)
        self.translate(backend)
        self.stats.add(backend.counters())
        self.dumps = backend.dumps()
        return object_file

    def translate(self, target: Target) -> None:
        from coachwhip.frontend.c.unit import translate

        self.end_phase("set-up")
        self.parser = translate(self.preprocessor, target, self.path, self.text)
        self.end_phase("translate")

    def encode(self, object_file: ObjectFile) -> bytes:
        data = write_object(object_file)
        self.end_phase("encode-object")
        return data

    def end_phase(self, name: str) -> None:
        self.stats.end_lap(name)
        if self.diagnostics.failed():
            raise CompileError(self.diagnostics.reported)

    def headers(self, with_system_headers: bool) -> list[str]:
        """The files that were included, in order."""
        read = self.preprocessor.dependencies
        return [header.path for header in read if with_system_headers or not header.is_system]

    def counters(self) -> dict[str, int]:
        return {
            **self.stats.values,
            "tokens": self.preprocessor.tokens_delivered,
            "headers": len(self.preprocessor.dependencies),
            "names": len(self.preprocessor.names.names),
        }

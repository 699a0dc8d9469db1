"""The sources and options that the library's functions take, as settings and objects."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, TypedDict, TypeVar

from coachwhip.api.code_flags import apply_code_flag, apply_flag_with_value
from coachwhip.api.compilation import Compilation
from coachwhip.api.files import PASCAL_SUFFIXES, is_pascal_source, read_file
from coachwhip.api.ignored_flags import check_is_harmless
from coachwhip.api.settings import Settings
from coachwhip.objfile import elf
from coachwhip.objfile.archive import WASM_MAGIC
from coachwhip.support.diagnostics import CompileError, Diagnostic, plain_error

Path = str | os.PathLike[str]
Source = str | bytes | os.PathLike[str]
Item = TypeVar("Item")

TEXT_NAME = "<string>"
ASSEMBLY_SUFFIXES = (".s", ".S", ".sx")
SOURCE_SUFFIXES = (".c", ".h", ".i", *ASSEMBLY_SUFFIXES, *PASCAL_SUFFIXES)
LINKER_SUFFIXES = (".o", ".a", ".so")


class Options(TypedDict, total=False):
    """The keyword arguments of every function that reads C."""

    include_dirs: Iterable[Path]
    defines: Mapping[str, str | int | float | None]
    opt: int | str
    debug: bool
    flags: Iterable[str]
    filename: Path
    on_warning: Callable[[Diagnostic], object]


class Input(NamedTuple):
    """Text or an object with the name that messages give it, or else a file."""

    name: str
    contents: bytes | None = None

    def is_for_linker(self) -> bool:
        if self.contents is not None:
            return self.contents.startswith((elf.MAGIC, WASM_MAGIC))
        return self.name.endswith(LINKER_SUFFIXES) or ".so." in os.path.basename(self.name)

    def is_assembly(self) -> bool:
        return self.name.endswith(ASSEMBLY_SUFFIXES)

    def is_pascal(self) -> bool:
        return is_pascal_source(self.name)


def input_of(source: Source, name: str) -> Input:
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_file_name(source)):
        return Input(os.fsdecode(source))
    if isinstance(source, str):
        return Input(name, source.encode("utf-8", "surrogateescape"))
    if isinstance(source, bytes):
        return Input(name, source)
    raise TypeError(f"a source must be str, bytes or a path, not {type(source).__name__}")


def _is_file_name(text: str) -> bool:
    unversioned = text.rstrip(".0123456789") if ".so." in text else text
    has_suffix = unversioned.endswith(SOURCE_SUFFIXES + LINKER_SUFFIXES)
    return has_suffix and not text.startswith("#") and not any(mark in text for mark in "\n;}")


def inputs_of(sources: Source | Iterable[Source], name: str) -> list[Input]:
    """Texts after the first have numbers in their names."""
    if isinstance(sources, str | bytes | os.PathLike) or not isinstance(sources, Iterable):
        sources = [sources]
    inputs: list[Input] = []
    stem, suffix = (name[:-1], ">") if name.endswith(">") else os.path.splitext(name)
    texts = 0
    for source in sources:
        inputs.append(input_of(source, f"{stem}-{texts + 1}{suffix}" if texts else name))
        texts += inputs[-1].contents is not None
    return inputs


def listed(values: Iterable[Item], parameter: str) -> list[Item]:
    """A lone string would be taken for its characters."""
    if isinstance(values, str | bytes | os.PathLike):
        raise TypeError(f"{parameter} must be a list, not {type(values).__name__}")
    return list(values)


def items_of(mapping: Mapping[str, Item], parameter: str) -> list[tuple[str, Item]]:
    if not isinstance(mapping, Mapping) or not all(isinstance(name, str) for name in mapping):
        raise TypeError(f"{parameter} must be a dict whose keys are str")
    return list(mapping.items())


class Translator:
    """Applies one call's options to each of its inputs."""

    def __init__(self, options: Options) -> None:
        for name in options.keys() - Options.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        self.filename = os.fsdecode(options.get("filename", TEXT_NAME))
        self.on_warning = options.get("on_warning")
        self.flags = [f"-O{options.get('opt', 0)}", "-g" if options.get("debug") else "-g0"]
        self.flags += map(os.fsdecode, listed(options.get("flags", ()), "flags"))
        folders = listed(options.get("include_dirs", ()), "include_dirs")
        self.folders = [os.fsdecode(folder) for folder in folders]
        defines = items_of(options.get("defines", {}), "defines")
        self.macros = [_definition(*pair) for pair in defines]

    def settings(self) -> Settings:
        settings = Settings()
        settings.preprocessor.include_folders += self.folders
        settings.preprocessor.macros += self.macros
        remaining = self.flags[::-1]
        others = []
        while remaining:
            flag = remaining.pop()
            if flag.startswith(("-Wl,", "-Wa,", "-Wp,")) or not (
                apply_code_flag(settings, flag) or apply_flag_with_value(settings, flag, remaining)
            ):
                others.append(flag)
        for flag in others:
            check_is_harmless(flag, settings.platform.default_flags)
        settings.complete()
        return settings

    @contextmanager
    def compiling(self, source: Input) -> Iterator[Compilation]:
        """Warnings go to `on_warning`, or into the error if there is one."""
        if source.is_pascal():
            raise plain_error(
                f"{source.name} is Pascal, which only `load` takes, as its first source"
            )
        settings = self.settings()
        settings.preprocessor.assembler = source.is_assembly()
        settings.preprocessor.preprocessed = source.name.endswith(".i")
        text = read_file(source.name) if source.contents is None else source.contents
        compilation = Compilation(settings, source.name, text)
        try:
            yield compilation
        except CompileError:
            if compilation.diagnostics.failed():
                raise CompileError(compilation.diagnostics.reported) from None
            raise
        except RecursionError:
            raise plain_error(f"{source.name}: too deeply nested for Python's stack") from None
        for diagnostic in compilation.diagnostics.reported:
            self.warn(diagnostic)

    def warn(self, diagnostic: Diagnostic) -> None:
        if self.on_warning is not None:
            self.on_warning(diagnostic)

    def compile(self, source: Input) -> tuple[bytes, Compilation]:
        with self.compiling(source) as compilation:
            data = _assemble(compilation) if source.is_assembly() else compilation.compile()
        return data, compilation


def _definition(name: str, value: str | int | float | None) -> tuple[str, str]:
    text = name if value is None else f"{name}={int(value) if isinstance(value, int) else value}"
    if "\n" in text:
        raise ValueError(f"the definition of {name!r} has more than one line")
    return "D", text


def _assemble(compilation: Compilation) -> bytes:
    from coachwhip.asm.assembler import assemble

    settings = compilation.settings
    text = compilation.text if compilation.path.endswith(".s") else compilation.preprocess()
    folders = settings.preprocessor.include_folders
    files = [(compilation.path, text)]
    object_file = assemble(files, settings.platform, compilation.diagnostics, folders)
    compilation.end_phase("assemble")
    return compilation.encode(object_file)

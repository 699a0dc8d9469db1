"""`whip cc -E`, `whip cc -c` and linking, as functions that print nothing and keep nothing."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Unpack

from coachwhip.api.files import protect_inputs, write_file
from coachwhip.api.link_line import LinkSettings, link_line
from coachwhip.api.linking import link_options
from coachwhip.api.settings import Settings
from coachwhip.api.sources import (
    Input,
    Options,
    Path,
    Source,
    Translator,
    input_of,
    inputs_of,
    listed,
)
from coachwhip.link import linker
from coachwhip.link.options import LinkOptions
from coachwhip.support.diagnostics import Diagnostic, plain_error
from coachwhip.support.warning_options import WARNING


def preprocess(source: Source, *, line_markers: bool = True, **options: Unpack[Options]) -> str:
    """Return what `whip cc -E` prints. Bytes that are not UTF-8 become surrogate escapes."""
    translator = Translator(options)
    with translator.compiling(input_of(source, translator.filename)) as compilation:
        text = compilation.preprocess(line_markers)
    return text.decode("utf-8", "surrogateescape")


def compile(source: Source, **options: Unpack[Options]) -> bytes:
    """Return the object that `whip cc -c` writes."""
    translator = Translator(options)
    return translator.compile(input_of(source, translator.filename))[0]


def link(
    inputs: Source | Iterable[Source],
    output: Path | None = None,
    *,
    shared: bool = False,
    static: bool = False,
    libraries: Iterable[Path] = (),
    library_dirs: Iterable[Path] = (),
    linker_flags: Iterable[str] = (),
    **options: Unpack[Options],
) -> bytes:
    """Return the program or shared library that `whip cc` makes, and write it to any `output`."""
    translator = Translator(options)
    job = LinkJob(translator.settings(), libraries, library_dirs)
    job.link.shared = shared
    job.link.static = static
    job.flags += listed(linker_flags, "linker_flags")
    path = "a.out" if output is None else os.fsdecode(output)
    for item in inputs_of(inputs, translator.filename):
        if item.is_for_linker():
            job.add(item)
        else:
            data, compilation = translator.compile(item)
            job.add(Input(item.name, data))
            paths = compilation.diagnostics.sources.paths_read() + compilation.headers(True)
            job.files_read += [p for p in paths if item.contents is None or p != item.name]
    data = job.run(path, translator.warn)
    if output is not None:
        protect_inputs(job.files_read, [path])
        write_file(path, data, executable=True)
    return data


class LinkJob:
    """The inputs of a link, which can give its options any number of times."""

    def __init__(
        self, settings: Settings, libraries: Iterable[Path], library_dirs: Iterable[Path]
    ) -> None:
        self.settings = settings
        self.link = LinkSettings()
        self.link.library_folders.extend(map(os.fsdecode, listed(library_dirs, "library_dirs")))
        self.libraries = [_library_argument(item) for item in listed(libraries, "libraries")]
        self.names: list[str] = []
        self.objects: dict[str, bytes] = {}
        self.flags: list[str] = []
        self.files_read: list[str] = []

    def add(self, item: Input) -> None:
        name = _not_a_flag(item.name)
        self.names.append(name)
        if item.contents is not None:
            self.objects[name] = item.contents

    def run(self, output: str, warn: Callable[[Diagnostic], None]) -> bytes:
        if self.settings.platform.is_wasm:
            return self._link_module(output, warn)
        options = self.options(output)
        _refuse_reports(options)
        data = linker.link(options)
        self._note_files(options.files_read)
        report_warnings(options.warnings, warn)
        return data

    def _link_module(self, output: str, warn: Callable[[Diagnostic], None]) -> bytes:
        from coachwhip.api import wasm
        from coachwhip.link.wasm.linker import link

        options = wasm.link_options(self._arguments(output), self.objects)
        module = link(options)
        self._note_files(options.files_read)
        report_warnings(options.warnings, warn)
        return module

    def _note_files(self, names: list[str]) -> None:
        self.files_read += [name for name in names if name not in self.objects]

    def options(self, output: str) -> LinkOptions:
        return link_options(self.settings, self._arguments(output), self.objects)

    def _arguments(self, output: str) -> list[str]:
        if not self.names:
            raise plain_error("no input files")
        inputs = self.flags + self.names + self.libraries
        return link_line(self.settings, self.link, inputs, output)


def report_warnings(messages: list[str], warn: Callable[[Diagnostic], None]) -> None:
    for message in messages:
        warn(Diagnostic(WARNING, message))


def _refuse_reports(options: LinkOptions) -> None:
    if (
        options.map_file
        or options.dependency_file
        or options.trace
        or options.print_gc_sections
        or options.show_version
        or options.only_show_version
        or options.only_show_help
    ):
        raise plain_error("the linker's reports are available only from the command line")


def _library_argument(library: Path) -> str:
    """A name such as "z" or ":libz.so.1" is searched for; anything else is a file."""
    if isinstance(library, str) and "/" not in library:
        return "-l" + library
    return _not_a_flag(os.fsdecode(library))


def _not_a_flag(path: str) -> str:
    return "./" + path if path.startswith("-") else path

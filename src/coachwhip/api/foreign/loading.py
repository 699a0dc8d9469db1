"""`load`: from source to a library in this process."""

from __future__ import annotations

import os
import weakref
from collections.abc import Container, Iterable, Mapping
from typing import Any, Unpack

from coachwhip.api.foreign.arrays import ArrayOf
from coachwhip.api.foreign.converter import Converter, in_context
from coachwhip.api.foreign.declarations import Declarations
from coachwhip.api.foreign.functions import FunctionPointer, Signature
from coachwhip.api.foreign.library import Library
from coachwhip.api.foreign.pointers import (
    OpenArray,
    Target,
    checked_address,
    function_address,
    pointer_to,
)
from coachwhip.api.foreign.resident import Resident
from coachwhip.api.process.module import Module
from coachwhip.api.settings import folders_from_environment
from coachwhip.api.sources import (
    Input,
    Options,
    Path,
    Source,
    Translator,
    inputs_of,
    items_of,
    listed,
)
from coachwhip.api.toolchain import LinkJob, report_warnings
from coachwhip.codegen.cells import EXTERNAL, INTERNAL
from coachwhip.frontend.c import scopes
from coachwhip.link.linker import link_loadable
from coachwhip.link.options import LinkOptions
from coachwhip.platform.targets import host_platform
from coachwhip.support.diagnostics import plain_error


def load(
    source: Source | Iterable[Source],
    *,
    language: str | None = None,
    libraries: Iterable[Path] = (),
    library_dirs: Iterable[Path] = (),
    symbols: Mapping[str, Any] | None = None,
    release_gil: bool | Iterable[str] = False,
    **options: Unpack[Options],
) -> Library:
    """Compile C, or a Pascal library, and link it into this process. It is not sandboxed at all.

    `source` is text or a path, or a list of them. The code may use the C and maths libraries,
    `libraries`, and `symbols`: Python callables or buffers for names that it only declares.
    `release_gil` names the functions that let other threads run meanwhile, or is True for all.
    """
    translator = Translator(options)
    inputs = inputs_of(source, translator.filename)
    if language not in (None, "c", "pascal"):
        raise ValueError(f"language must be 'c' or 'pascal', not {language!r}")
    if inputs and (language == "pascal" or (language is None and inputs[0].is_pascal())):
        from coachwhip.api.pascal.loading import as_c, raise_exception

        inputs[:1], wanted = as_c(inputs[0], translator)
        libraries = [*listed(libraries, "libraries"), *wanted]
        symbols = {**(symbols or {}), "whip_raise": raise_exception}
    translator.flags.append("-fPIC")
    job = LinkJob(translator.settings(), libraries, library_dirs)
    if job.settings.platform is not host_platform():
        raise plain_error(f"code for {job.settings.platform.triple} cannot be loaded here")
    resident = Resident(_releasing(release_gil), job.settings.code.debug)
    files = _add_inputs(job, inputs, translator, resident)
    _prepare_link(job, files)
    job.flags += [_supply(*pair, files, resident) for pair in items_of(symbols or {}, "symbols")]
    _check_releasing(resident.releasing, files)

    linked = _link_options(job)
    module = Module(link_loadable(linked))
    report_warnings(linked.warnings, translator.warn)
    if job.settings.code.debug:
        module.show_to_debuggers(_link_options(job))
    resident.start(module)
    return Library(resident, files)


def _add_inputs(
    job: LinkJob, inputs: list[Input], translator: Translator, resident: Resident
) -> list[Declarations]:
    """Compile those that need it, and give what each C file declares."""
    files = []
    for item in inputs:
        if item.is_for_linker():
            job.add(item)
            continue
        data, compilation = translator.compile(item)
        job.add(Input(item.name, data))
        if compilation.parser is not None:
            files.append(Declarations(compilation.parser, weakref.ref(resident)))
    return files


class _Everything:
    def __contains__(self, name: object) -> bool:
        return True


def _releasing(release_gil: bool | Iterable[str]) -> Container[str]:
    if isinstance(release_gil, bool):
        return _Everything() if release_gil else frozenset()
    return frozenset(listed(release_gil, "release_gil"))


def _check_releasing(releasing: Container[str], files: list[Declarations]) -> None:
    for name in releasing if isinstance(releasing, frozenset) else ():
        if not any(file.binding(name) for file in files):
            raise ValueError(f"release_gil names '{name}', which the source does not declare")


def _prepare_link(job: LinkJob, files: list[Declarations]) -> None:
    """Keep even the libraries and archive members that only Python will call."""
    job.link.shared = True
    job.link.start_files = False
    job.flags += ["--no-undefined", "--no-as-needed"]
    given = [name for name in job.names + job.libraries if name not in job.objects]
    if given:
        declared = [binding.symbol for file in files for binding in file.bindings()]
        wanted = [s.name for s in declared if s and s.linkage == EXTERNAL and not s.is_defined]
        job.flags += ["--undefined=" + os.fsdecode(name) for name in wanted]
    job.libraries.append("-lm")


def _link_options(job: LinkJob) -> LinkOptions:
    """The dynamic loader must find each library where the linker did."""
    options = job.options("library")
    files = [name for name in job.names + job.libraries if name not in job.objects]
    folders = [os.path.dirname(name) for name in files if not name.startswith("-l")]
    folders += job.link.library_folders + folders_from_environment("LIBRARY_PATH")
    options.run_paths.extend(dict.fromkeys(map(os.path.abspath, folders)))
    return options


def _supply(name: str, value: Any, files: list[Declarations], resident: Resident) -> str:
    """Return the linker's flag that gives the name the address of the value."""
    declared = [
        (file, binding)
        for file in files
        if (binding := file.binding(name)) and binding.symbol and binding.symbol.linkage != INTERNAL
    ]
    for _, binding in declared:
        symbol = scopes.symbol_of(binding)
        if symbol.is_thread_local or (symbol.is_defined and symbol.linkage == EXTERNAL):
            state = "declares thread-local" if symbol.is_thread_local else "defines itself"
            raise ValueError(f"symbols names '{name}', which the source {state}")
    try:
        if isinstance(value, int):
            address = checked_address(value)
        elif declared:
            address, keeper = _locate(declared[0][0].converter(declared[0][1].type), value)
            resident.supplied.append(keeper)
        elif (found := function_address(value)) is not None:
            address = found
            resident.supplied.append(value)
        else:
            raise ValueError(f"symbols names '{name}', which is not declared at file scope")
    except (TypeError, OverflowError) as error:
        raise in_context(error, f"symbol '{name}'") from None
    label = os.fsdecode(scopes.symbol_of(declared[0][1]).name) if declared else name
    return f"--defsym={label}={address}"


def _locate(type_: Converter, value: Any) -> Target:
    if isinstance(type_, Signature):
        return FunctionPointer(type_.name, type_).locate(value, keep=True)
    item = type_.element if isinstance(type_, ArrayOf | OpenArray) else type_
    address, keeper = pointer_to(item).storage(value)
    if memoryview(value).nbytes < type_.size:
        raise TypeError(f"the buffer is too small for '{type_.name}'")
    return address, keeper

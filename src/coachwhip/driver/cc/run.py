"""`whip run [FLAGS] FILE [ARGUMENTS]`: compile a program and become it.

It is loaded into this process if it cannot tell the difference, and otherwise executed from memory.
"""

from __future__ import annotations

import os
import sys

from coachwhip.api.files import read_file
from coachwhip.api.link_line import LinkSettings, link_line
from coachwhip.api.linking import link_options
from coachwhip.api.process.module import Module
from coachwhip.api.process.program import become
from coachwhip.api.settings import Settings
from coachwhip.driver.cc.arguments import ArgumentParser
from coachwhip.driver.cc.build import Build, compile_and_link
from coachwhip.driver.cc.command import LINK, LINKER_FLAG, C, Command, Input
from coachwhip.driver.cc.linking import link_to_bytes
from coachwhip.driver.execution import execute, undo_python_set_up
from coachwhip.link.linker import link_loadable
from coachwhip.platform.targets import is_native
from coachwhip.support.diagnostics import CompileError, plain_error


def compile_and_run(arguments: list[str]) -> int:
    """Returns only if there is no program to run, or it is WebAssembly."""
    parser = ArgumentParser(arguments)
    inputs = parser.command.inputs
    while parser.remaining and (not inputs or inputs[-1].language == LINKER_FLAG):
        parser.take_one()
    command = parser.finish()
    if command.questions:
        return compile_and_link(arguments)
    _check(command)
    platform = command.settings.platform
    words = [inputs[-1].display_name(), *parser.remaining[::-1]]
    if platform.is_wasm or words[0].endswith(".wasm"):
        return _run_module(command, words)
    may_load = is_native(platform) and _may_load(command)
    command.settings.code.shared = command.settings.code.shared or may_load
    _complete_inputs(command)
    build = Build(command)
    if not build.translate_sources():
        return 1
    undo_python_set_up()
    module = _load(command, build.objects) if may_load else None
    if module is not None:
        build.show_stats()
        become(module, words)
    program = link_to_bytes(command.settings, build.link_arguments(words[0]), build.objects)
    build.show_stats()
    execute(program, words, platform, command.settings.sysroot)


def _run_module(command: Command, words: list[str]) -> int:
    from coachwhip.driver import wasm

    if words[0].endswith(".wasm"):
        return wasm.run(read_file(words[0]), words)
    _complete_inputs(command)
    build = Build(command)
    if not build.translate_sources():
        return 1
    module = wasm.link_to_bytes(build.link_arguments("a.wasm"), build.objects)
    build.show_stats()
    return wasm.run(module, words)


def _check(command: Command) -> None:
    if not command.inputs or command.inputs[-1].language == LINKER_FLAG:
        raise plain_error("no file to run; usage: whip run [FLAGS] FILE [ARGUMENTS]")
    if command.stage != LINK or command.output or command.link.shared or command.link.relocatable:
        raise plain_error("`whip run` writes no file; use `whip cc` for that")


def _may_load(command: Command) -> bool:
    """Whether the flags leave the kind of program open, and the interpreter is out of its way."""
    link = command.link
    return (
        link.pie
        and link.start_files
        and link.default_libraries
        and not (link.static or link.static_pie or command.settings.sysroot or command.verbose)
        and all(item.path.startswith("-l") for item in command.inputs[:-1])
        and command.settings.platform is Settings().platform
        and "faulthandler" not in sys.modules
    )


def _complete_inputs(command: Command) -> None:
    """Put the file before the libraries that it needs, which include the maths library."""
    inputs = command.inputs
    file = inputs.pop()
    inputs.insert(0, file if file.is_source() or file.path.endswith(".o") else Input(file.path, C))
    if command.link.default_libraries:
        inputs.append(Input("-lm", LINKER_FLAG))
    for folder in [] if command.settings.platform.is_wasm else command.link.library_folders:
        inputs.append(Input("-rpath=" + os.path.abspath(folder), LINKER_FLAG))


def _load(command: Command, objects: dict[str, bytes]) -> Module | None:
    """None if it has to be a real program. Linking it as one will report any errors."""
    link = LinkSettings()
    link.shared = True
    link.start_files = False
    link.library_folders.extend(command.link.library_folders + command.link.prefixes)
    inputs = ["--no-undefined", *[item.display_name() for item in command.inputs]]
    arguments = link_line(command.settings, link, inputs, "program")
    try:
        options = link_options(command.settings, arguments, objects)
        loadable = link_loadable(options)
        if loadable.must_be_program or b"main" not in loadable.exports or options.warnings:
            return None
        module = Module(loadable)
    except CompileError:
        return None
    if command.settings.code.debug:
        module.show_to_debuggers(link_options(command.settings, arguments, objects))
    return module

"""`whip run [FLAGS] FILE [ARGUMENTS]`: compile a program and become it."""

from __future__ import annotations

import os

from coachwhip.driver.cc.arguments import ArgumentParser
from coachwhip.driver.cc.build import Build, compile_and_link
from coachwhip.driver.cc.command import LINK, LINKER_FLAG, C, Command, Input
from coachwhip.driver.cc.linking import link_to_bytes
from coachwhip.platform.targets import is_native
from coachwhip.support.diagnostics import plain_error


def compile_and_run(arguments: list[str]) -> int:
    """Returns only if there is no program to run."""
    parser = ArgumentParser(arguments)
    inputs = parser.command.inputs
    while parser.remaining and (not inputs or inputs[-1].language == LINKER_FLAG):
        parser.take_one()
    command = parser.finish()
    if command.questions:
        return compile_and_link(arguments)
    _prepare(command)
    build = Build(command)
    if not build.translate_sources():
        return 1
    name = inputs[0].display_name()
    program = link_to_bytes(command.settings, build.link_arguments(name), build.objects)
    build.show_stats()

    # A file in memory leaves nothing to clean up, so this process can give way to the program.
    with open(os.memfd_create("program"), "wb") as file:
        file.write(program)
        file.flush()
        readable = os.open(f"/proc/self/fd/{file.fileno()}", os.O_RDONLY)
    settings = command.settings
    if is_native(settings.platform):
        os.execve(readable, [name, *parser.remaining[::-1]], os.environ)
    from coachwhip.driver.targets import emulator_command

    os.set_inheritable(readable, True)
    emulator = emulator_command(settings.platform, settings.sysroot)
    words = [*emulator, "-0", name, f"/proc/self/fd/{readable}", *parser.remaining[::-1]]
    os.execv(words[0], words)


def _prepare(command: Command) -> None:
    """Put the file before the libraries that it needs, which include the maths library."""
    inputs = command.inputs
    if not inputs or inputs[-1].language == LINKER_FLAG:
        raise plain_error("no file to run; usage: whip run [FLAGS] FILE [ARGUMENTS]")
    if command.stage != LINK or command.output or command.link.shared or command.link.relocatable:
        raise plain_error("`whip run` writes no file; use `whip cc` for that")
    file = inputs.pop()
    inputs.insert(0, file if file.is_source() or file.path.endswith(".o") else Input(file.path, C))
    if command.link.default_libraries:
        inputs.append(Input("-lm", LINKER_FLAG))

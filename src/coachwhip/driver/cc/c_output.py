"""`whip cc --emit=c`: all the sources as one C file."""

from __future__ import annotations

from coachwhip.backend.csource.output import CFile
from coachwhip.backend.csource.writer import Writer
from coachwhip.driver.cc.build import Build
from coachwhip.driver.cc.command import ASSEMBLER, ASSEMBLER_WITH_CPP
from coachwhip.driver.cc.outputs import STANDARD_OUTPUT
from coachwhip.support.diagnostics import plain_error


def write_c(build: Build) -> bool:
    command = build.command
    if not command.sources():
        raise plain_error("--emit=c needs a C source file")
    for source in command.sources():
        if source.language in (ASSEMBLER, ASSEMBLER_WITH_CPP):
            raise plain_error(f"'{source.path}' is assembly, which cannot be written as C")
    file = CFile(command.settings.platform)
    command.c_writer = lambda diagnostics: Writer(file, diagnostics)
    command.jobs = 1
    if not build.translate_sources():
        return False
    build.add_output(command.output or STANDARD_OUTPUT, file.text())
    return True

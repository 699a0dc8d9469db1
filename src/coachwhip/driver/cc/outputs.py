"""The names of the files that a command writes."""

from __future__ import annotations

import os

from coachwhip.api.files import protect_inputs
from coachwhip.driver.cc.command import (
    ASSEMBLY,
    C_HEADER,
    C_SOURCE,
    CHECK,
    LINK,
    LINKER_FLAG,
    OBJECT,
    PREPROCESS,
    Command,
    Input,
)
from coachwhip.driver.make_rules import quote_for_make
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

STANDARD_OUTPUT: Final = "-"


def program_path(command: Command) -> str:
    return command.output or "a.out"


def output_path(command: Command, source: Input) -> str:
    """Where the translation of `source` goes; empty if it goes to no file."""
    if command.stage == PREPROCESS:
        return "" if command.dependencies.instead_of_output else command.output or STANDARD_OUTPUT
    if command.stage == ASSEMBLY:
        return command.output or _stem(source.path) + ".s"
    if command.stage == OBJECT and source.language == C_HEADER:
        return command.output or source.path + ".gch"
    if command.stage == OBJECT:
        return command.output or _stem(source.path) + ".o"
    return ""


def dependency_path(command: Command, source: Input) -> str:
    options = command.dependencies
    if options.file or not options.wanted:
        return options.file if options.wanted else ""
    if options.instead_of_output:
        return command.output or STANDARD_OUTPUT
    if command.output:
        return os.path.splitext(command.output)[0] + ".d"
    return _stem(source.path) + ".d"


def dependency_targets(command: Command, source: Input) -> list[str]:
    if command.dependencies.targets:
        return command.dependencies.targets
    if command.output and command.stage != PREPROCESS:
        return [quote_for_make(command.output)]
    return ["-" if source.path == "-" else quote_for_make(_stem(source.path) + ".o")]


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def check_outputs(command: Command) -> None:
    """Refuse a command that would destroy an input, or write several things to one file."""
    sources = command.sources()
    if command.output and len(sources) > 1 and command.stage not in (CHECK, C_SOURCE, LINK):
        raise plain_error("cannot specify '-o' with '-c', '-S' or '-E' with multiple files")
    inputs = [given.path for given in command.inputs if given.language != LINKER_FLAG]
    outputs = [{LINK: program_path(command), C_SOURCE: command.output}.get(command.stage, "")]
    for source in sources:
        outputs += [output_path(command, source), dependency_path(command, source)]
    protect_inputs(inputs + command.unlinked_headers, outputs)
